//! The one way to the coach and back, so that no advice is shown without its mark.

use super::App;
use super::host::Host;
use super::requests::with_screen;
use super::stack::ScreenId;
use crate::app::tasks::{CoachAnswer, CoachTask, Done, Task};
use crate::data::settings::Settings;
use crate::media::language::text;

/// Puts a screen's question to the coach. The first that would cost a game its place among the
/// unaided is turned down, with the reason.
pub fn ask(app: &mut App, host: &mut dyn Host, asker: ScreenId, task: CoachTask) {
    let game = app.session.game();
    let settings = &app.preferences.settings;
    let has_a_place = game.is_unaided() && game.moves() > 0 && !app.session.is_retry(game);
    if has_a_place
        && !settings.told_of_aids
        && task.aid().is_some_and(|aid| game.is_changed_by(aid))
    {
        app.preferences.change(host, Settings { told_of_aids: true, ..settings.clone() });
        with_screen(app, host, asker, |screen, cx| {
            screen.receive(Done::Coach(CoachAnswer::Withheld), cx)
        });
        app.status.warn(text!(AidWarning), host.now());
        return;
    }
    let ticket = app.stack.coach_ticket_for(host, asker, task.aid());
    host.start(ticket, Task::Coach(task));
}

/// Notes any advice that the next frame will show.
pub fn note_advice(app: &mut App) {
    if let Some(aid) = app.stack.take_aid() {
        app.session.note(aid);
    }
}

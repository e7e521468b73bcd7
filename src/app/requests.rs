//! Doing what screens ask for, and bringing them their answers.

use std::time::Duration;

use super::host::Host;
use super::stack::ScreenId;
use super::{App, context, session, standing};
use crate::app::screens::{
    Context, Feedback, GameAction, Navigation, Request, Requests, Screen, SettingsChange, Work,
};
use crate::app::tasks::{CoachAnswer, Done, FileAnswer, Task, Ticket};
use crate::data::settings::Settings;
use crate::data::store::requests::{Answer, Query};
use crate::media::language::text;
use crate::media::sound::Sound;
use crate::model::game::{Game, Kind, Sprint};

/// What the player hears of a new volume: the merge into 64.
const VOLUME_SAMPLE: Sound = Sound::Merge(6);

/// Calls a screen, if it is still open, and does what it asks. False if that was nothing.
pub fn with_screen(
    app: &mut App,
    host: &mut dyn Host,
    id: ScreenId,
    call: impl FnOnce(&mut dyn Screen, &Context) -> Requests,
) -> bool {
    let cx = context(&app.session, &app.preferences, app.scaffold(), host);
    let Some(screen) = app.stack.screen(id) else { return false };
    let requests = call(screen, &cx);
    let has_asked = !requests.is_empty();
    perform_or_ask(app, host, id, requests);
    has_asked
}

/// Does all of `requests`, or none of them until the player has answered a question.
fn perform_or_ask(app: &mut App, host: &mut dyn Host, asker: ScreenId, requests: Requests) {
    match requests.iter().find_map(|request| standing::question(&app.session, request)) {
        Some(question) => {
            let screen = question.before(requests, app.session.game());
            app.stack.push(Box::new(screen));
        }
        None => perform_all(app, host, asker, requests),
    }
}

fn perform_all(app: &mut App, host: &mut dyn Host, asker: ScreenId, requests: Requests) {
    for request in requests {
        perform(app, host, asker, request);
    }
}

/// Brings an answer to whoever waits for it. Some matter even if the screen that asked has closed.
pub fn deliver(app: &mut App, host: &mut dyn Host, ticket: Ticket, done: Done) {
    let now = host.now();
    if let Done::Coach(CoachAnswer::Solving(share)) = done {
        app.status.solving(share, now);
        return;
    }
    let asker = app.stack.redeem(ticket);
    match done {
        Done::File(FileAnswer::Picture(path, picture)) => {
            app.status.end_reply();
            if let Err(cause) = app.preferences.receive_picture(host, path, picture) {
                app.status.warn(text!(CannotShowPicture, cause), now);
            }
        }
        Done::Failed(cause) => {
            tell(app, host, asker, Done::Coach(CoachAnswer::Withheld));
            app.status.warn(cause, now);
        }
        Done::File(FileAnswer::Exported(Ok(path))) => {
            app.status.written(text!(Exported, path), now);
        }
        Done::Copied(Ok(())) => app.status.written(text!(Copied), now),
        Done::File(FileAnswer::Exported(Err(cause))) | Done::Copied(Err(cause)) => {
            app.status.warn(text!(CannotExport, cause), now);
        }
        done => {
            note_answer(app, ticket, &done, now);
            tell(app, host, asker, done);
        }
    }
}

/// Takes from an answer what the app itself must know.
fn note_answer(app: &mut App, ticket: Ticket, done: &Done, now: Duration) {
    match done {
        Done::Stored(Ok(Answer::Records(records, _))) => {
            let was_watched = app.session.take_records(records);
            if was_watched {
                app.status.warn(text!(TilesWatched), now);
            }
        }
        Done::Coach(_) => {
            app.stack.note_advice(ticket);
            app.status.end(&text!(WebNoCoach));
        }
        // What was wrong with the last file or paste says nothing of this one.
        Done::Pasted(_) | Done::File(_) => app.status.end_reply(),
        _ => {}
    }
}

fn tell(app: &mut App, host: &mut dyn Host, asker: Option<ScreenId>, done: Done) {
    if let Some(asker) = asker {
        with_screen(app, host, asker, |screen, cx| screen.receive(done, cx));
    }
}

/// Does one thing for the screen `asker`.
pub fn perform(app: &mut App, host: &mut dyn Host, asker: ScreenId, request: Request) {
    match request {
        Request::Agreed(requests) => perform_all(app, host, asker, requests),
        Request::Navigation(navigation) => navigate(app, host, navigation),
        Request::Feedback(Feedback::Say(text)) => app.status.say(text, host.now()),
        Request::Feedback(Feedback::Warn(text)) => app.status.warn(text, host.now()),
        Request::Feedback(Feedback::Sound(sound)) => app.sound(host, sound),
        Request::Game(action) => act_on_game(app, host, action),
        Request::Work(work) => start_work(app, host, asker, work),
        Request::Settings(SettingsChange::To(settings)) => change_settings(app, host, *settings),
        Request::Settings(SettingsChange::FullScreen) => toggle_full_screen(app, host),
        Request::Settings(SettingsChange::Background(file)) => {
            app.preferences.try_picture(host, file);
        }
    }
}

/// Goes to full screen or back, or says that it can't.
pub fn toggle_full_screen(app: &mut App, host: &mut dyn Host) {
    let has_toggled = host.toggle_full_screen();
    if !has_toggled {
        app.status.say(text!(NoFullScreen), host.now());
    }
}

/// Opens or closes screens.
pub fn navigate(app: &mut App, host: &mut dyn Host, navigation: Navigation) {
    match navigation {
        Navigation::Open(screen) => {
            app.stack.push(screen);
            enter(app, host);
        }
        Navigation::Close => {
            app.stack.pop(host);
            enter(app, host);
        }
        Navigation::Resume => {
            while !app.stack.is_at_game() {
                app.stack.pop(host);
            }
            enter(app, host);
        }
        Navigation::ResumeWith(command) => {
            navigate(app, host, Navigation::Resume);
            app.with_top(host, |screen, cx| screen.command(command, cx));
        }
        Navigation::Accept(requests) => {
            app.stack.pop(host);
            perform_or_ask(app, host, app.stack.top_id(), requests);
        }
        Navigation::Decline(requests) => {
            app.stack.pop(host);
            if requests.iter().any(Request::asks_coach) {
                tell(app, host, Some(app.stack.top_id()), Done::Coach(CoachAnswer::Withheld));
            }
        }
        Navigation::Quit => app.is_running = false,
    }
}

fn start_work(app: &mut App, host: &mut dyn Host, asker: ScreenId, work: Work) {
    match work {
        Work::AskCoach(task) => {
            let ticket = app.stack.coach_ticket_for(host, asker, task.aid());
            host.start(ticket, Task::Coach(*task));
        }
        Work::AskCoachAndWait(task) => {
            let ticket = app.stack.awaited_ticket_for(asker);
            host.start(ticket, Task::Coach(*task));
        }
        Work::CancelCoach => app.stack.cancel_coach(host, asker),
        Work::File(task) => host.start(app.stack.ticket_for(asker), Task::File(*task)),
        Work::FileAndWait(task) => {
            let ticket = app.stack.awaited_ticket_for(asker);
            host.start(ticket, Task::File(*task));
        }
        Work::Read(query) => {
            let ticket = app.stack.ticket_for(asker);
            read(app, host, ticket, query);
        }
        Work::ReadAndWait(query) => {
            let ticket = app.stack.awaited_ticket_for(asker);
            read(app, host, ticket, query);
        }
        Work::Write(write) => host.write(*write),
        Work::Copy(text) => host.copy(text),
        Work::Paste => host.paste(app.stack.ticket_for(asker)),
    }
}

fn read(app: &mut App, host: &mut dyn Host, ticket: Ticket, query: Query) {
    // The answer must take in everything up to now.
    for write in app.session.take_writes() {
        host.write(write);
    }
    host.ask(ticket, query);
}

fn act_on_game(app: &mut App, host: &mut dyn Host, action: GameAction) {
    match action {
        GameAction::Play(direction) => app.session.play(direction, false, host.clocks()),
        GameAction::Autoplay(direction) => app.session.play(direction, true, host.clocks()),
        GameAction::Record(direction, tile) => app.session.record(direction, tile, host.clocks()),
        GameAction::Undo => app.session.undo(host.timestamp()),
        GameAction::Note(change) => change(app.session.notes()),
        GameAction::Sprint(goal) => app.session.notes().sprint = Some(Sprint::to(goal)),
        GameAction::StopClock => {
            app.session.pause(host.clocks());
        }
        GameAction::StartClock => app.session.resume(host.clocks()),
        GameAction::Watch(game) => app.session.watch(*game, host.timestamp()),
        GameAction::QuickSave => app.session.quick_save(),
        GameAction::RaiseBests(bests) => app.session.bests.merge(*bests),
        GameAction::SwitchTo(game) => switch_to(app, host, *game),
        GameAction::Deal(size, rule, Some(seed)) => {
            switch_to(app, host, Game::new(size, rule, seed));
        }
        GameAction::DealTutored(size, rule) => {
            let game = session::fresh_game(size, rule, host.fresh_seed(), host.timestamp());
            app.session.tutored = Some(game.id());
            switch_to(app, host, game);
            app.status.say(text!(TutorWatches), host.now());
        }
        GameAction::Deal(size, rule, None) => {
            let game = session::fresh_game(size, rule, host.fresh_seed(), host.timestamp());
            switch_to(app, host, game);
        }
    }
}

fn switch_to(app: &mut App, host: &mut dyn Host, game: Game) {
    app.status.end_reply();
    let has_kept_the_last = app.session.replace(game, host.timestamp());
    if has_kept_the_last {
        app.status.say(text!(Kept), host.now());
    }
    navigate(app, host, Navigation::Resume);
}

fn change_settings(app: &mut App, host: &mut dyn Host, mut settings: Settings) {
    let scale = settings.scale;
    let is_new_scale = scale != app.preferences.settings.scale;
    let is_new_volume = settings.volume != app.preferences.settings.volume;
    if is_new_volume {
        settings.muted = false;
    }
    if is_new_scale {
        settings.window = None;
    }
    app.preferences.change(host, settings);
    if is_new_volume {
        app.sound(host, VOLUME_SAMPLE);
    }
    if is_new_scale {
        let has_resized = host.resize(scale);
        if !has_resized {
            app.status.say(text!(ScaleLater), host.now());
        }
    }
}

/// Reads the records, if the game under way must be held against them.
pub fn check_game(app: &mut App, host: &mut dyn Host) {
    let is_needed = app.session.take_need_for_records();
    if !is_needed {
        return;
    }
    // A friend's game can be watched at the next key, and what that costs must be known by then.
    let ticket = if app.session.game().kind() == Kind::Brought {
        app.stack.awaited_ticket_for(app.stack.top_id())
    } else {
        Ticket::NOBODY
    };
    read(app, host, ticket, Query::Records);
}

/// Tells the topmost screen that it has come to the top.
fn enter(app: &mut App, host: &mut dyn Host) {
    // Other screens show the board, so a sprint can't stay paused under them.
    if !app.stack.is_at_game() && !app.stack.top().is_closing() {
        app.session.resume(host.clocks());
    }
    app.with_top(host, |screen, cx| screen.enter(cx));
}

//! Doing what screens ask for, and bringing them their answers.

use super::host::Host;
use super::{App, coach, context};
use crate::app::screens::{Context, Request, Requests, Screen};
use crate::app::tasks::{Done, Ticket};
use crate::data::store::requests::{Answer, Query};
use crate::media::language::text;
use crate::media::sound::Sound;
use crate::model::game::{Game, Sprint};

/// Calls a screen, if it is still open, and does what it asks. False if that was nothing.
pub fn with_screen(
    app: &mut App,
    host: &mut dyn Host,
    ticket: Ticket,
    call: impl FnOnce(&mut dyn Screen, &Context) -> Requests,
) -> bool {
    let cx = context(&app.session, &app.preferences, app.scaffold(), host);
    let requests = app.stack.screen(ticket).map(|screen| call(screen, &cx)).unwrap_or_default();
    let has_asked = !requests.is_empty();
    requests.into_iter().for_each(|request| perform(app, host, ticket, request));
    has_asked
}

/// Brings an answer to whoever waits for it.
pub fn deliver(app: &mut App, host: &mut dyn Host, ticket: Ticket, done: Done) {
    // These outlive the screens that ask for them.
    match done {
        Done::Picture(path, picture) => {
            if let Err(cause) = app.preferences.receive_picture(host, path, picture) {
                app.status.warn(text!(CannotShowPicture, cause), host.now());
            }
        }
        Done::Failed(cause) => {
            deliver(app, host, ticket, Done::Withheld);
            app.status.warn(cause, host.now());
        }
        Done::Solving(share) => app.status.solving(share, host.now()),
        Done::Exported(Ok(path)) => app.status.written(text!(Exported, path), host.now()),
        Done::Exported(Err(cause)) => app.status.warn(text!(CannotExport, cause), host.now()),
        Done::Copied(Ok(())) => app.status.written(text!(Copied), host.now()),
        Done::Copied(Err(cause)) => app.status.warn(text!(CannotExport, cause), host.now()),
        done => {
            if let Done::Stored(Ok(Answer::Records(records, _))) = &done {
                app.session.learn(records);
            }
            let Some(screen) = app.stack.addressee(ticket) else { return };
            app.stack.answered(ticket);
            with_screen(app, host, screen, |screen, cx| screen.receive(done, cx));
        }
    }
}

/// Does one thing for the screen `asker`.
pub fn perform(app: &mut App, host: &mut dyn Host, asker: Ticket, request: Request) {
    let (now, timestamp) = (host.now(), host.timestamp());
    match request {
        Request::Open(screen) => {
            app.stack.push(screen);
            enter(app, host);
        }
        Request::Close => {
            app.stack.pop(host);
            enter(app, host);
        }
        Request::Resume => {
            while app.stack.pop(host) {}
            enter(app, host);
        }
        Request::Quit => app.is_running = false,
        Request::Say(text) => app.status.say(text, now),
        Request::Warn(text) => app.status.warn(text, now),
        Request::Run(task) if task.is_for_coach() => coach::ask(app, host, asker, *task),
        Request::Run(task) => host.start(asker, *task),
        Request::Watch(game) => app.session.watch(*game, timestamp),
        Request::Cancel => _ = app.stack.question(host, asker, None),
        Request::RunAndWait(task) => host.start(app.stack.await_answer(asker), *task),
        Request::Read(query) => {
            // The answer must take in everything up to now.
            app.session.take_writes().into_iter().for_each(|write| host.write(write));
            host.ask(asker, query);
        }
        Request::ReadAndWait(query) => {
            let ticket = app.stack.await_answer(asker);
            perform(app, host, ticket, Request::Read(query));
        }

        Request::Play(direction) => app.session.play(direction, false, host.clocks()),
        Request::Autoplay(direction) => app.session.play(direction, true, host.clocks()),
        Request::Record(direction, tile) => app.session.record(direction, tile, host.clocks()),
        Request::Sprint(goal) => app.session.notes().sprint = Some(Sprint::to(goal)),
        Request::StopClock => _ = app.session.pause(host.clocks()),
        Request::StartClock => app.session.resume(host.clocks()),
        Request::Undo => app.session.undo(timestamp),
        Request::Note(change) => change(app.session.notes()),
        Request::Write(write) => host.write(*write),
        Request::QuickSave => app.session.quick_save(),
        Request::RaiseBests(bests) => app.session.bests.merge(*bests),
        Request::TakeUp(game) => {
            let is_new = game.is_untouched();
            if app.session.replace(*game, timestamp) {
                app.status.say(text!(Kept), now);
            }
            perform(app, host, asker, Request::Resume);
            if is_new {
                check_seed(app, host);
            }
        }
        Request::Deal(size, rule, seed) => {
            let mut game = Game::new(size, rule, seed.unwrap_or_else(|| host.fresh_seed()));
            if seed.is_none() {
                // Nobody has seen a fresh seed, so the records need not be asked.
                (game.notes.begun, game.notes.last_played) = (timestamp, timestamp);
            }
            perform(app, host, asker, Request::TakeUp(game.into()));
        }
        Request::Change(settings) => {
            let (mut settings, old) = (*settings, &app.preferences.settings);
            let new_scale = Some(settings.scale).filter(|&scale| scale != old.scale);
            let is_new_volume = settings.volume != old.volume;
            settings.muted &= !is_new_volume;
            settings.window = settings.window.filter(|_| new_scale.is_none());
            app.preferences.change(host, settings);
            if is_new_volume {
                app.sound(host, Sound::Merge(6));
            }
            if new_scale.is_some_and(|scale| !host.resize(scale)) {
                app.status.say(text!(ScaleLater), now);
            }
        }
        Request::Sound(sound) => app.sound(host, sound),
        Request::Copy(text) => host.copy(text),
        Request::Paste => host.paste(asker),
        Request::Pass(command) => _ = app.with_top(host, |screen, cx| screen.command(command, cx)),
        Request::TryPicture(path) => app.preferences.try_picture(host, path),
    }
}

/// Asks the records whether the seed of the game that has just begun was played before.
pub fn check_seed(app: &mut App, host: &mut dyn Host) {
    app.session.is_unchecked = true;
    perform(app, host, Ticket::default(), Request::Read(Query::Records));
}

fn enter(app: &mut App, host: &mut dyn Host) {
    // Other screens show the board.
    if !app.stack.is_at_game() && !app.stack.top().is_closing() {
        app.session.resume(host.clocks());
    }
    app.with_top(host, |screen, cx| screen.enter(cx));
}

//! The game's loop: init, draw, play, judge.

mod choices;
mod coaching;
mod files;
pub mod host;
mod input;
mod menu;
mod pages;
mod preferences;
mod replay;
mod review;
mod screen;
mod session;
mod status;
mod table;
pub mod task;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::time::Duration;

use crate::game::Game;
use crate::records::Bests;
use crate::rules::{Rule, Size};
use crate::settings::Language;
use crate::store::requests::{Found, Report, Write};
use crate::ui::{Scene, Theme};
use coaching::Coaching;
use host::{Event, Host};
use input::{Keyboard, Mouse};
use preferences::Preferences;
use screen::Screen;
use session::Session;
use status::Status;
use table::Asking;
use task::Done;

/// The time from one frame of motion to the next.
const FRAME_TIME: Duration = Duration::from_micros(16_500);

/// What the command line asks for. All of it is for this run only, but the background.
#[derive(Debug, Default)]
pub struct Options {
    /// A game to start instead of the last one.
    pub game: Option<Game>,
    /// Best scores that came with it.
    pub bests: Bests,
    /// The last game is resumed only if it has this size and rule.
    pub size: Option<Size>,
    pub rule: Option<Rule>,
    pub theme: Option<&'static Theme>,
    pub language: Option<Language>,
    pub scale: Option<u8>,
    pub background: Option<PathBuf>,
    /// The system's locale, as in `zh-CN`.
    pub locale: String,
}

/// Runs the game until its window closes.
pub fn run(host: &mut dyn Host, options: Options, found: Found) -> Result<(), String> {
    let mut app = init(host, options, found);
    while app.is_running {
        draw(&mut app, host)?;
        play(&mut app, host);
        judge(&mut app, host);
    }
    Ok(())
}

pub struct App {
    pub is_running: bool,
    session: Session,
    preferences: Preferences,
    coaching: Coaching,
    asking: Asking,
    /// The screens over the game, the topmost last.
    screens: Vec<Screen>,
    footer: Status,
    keyboard: Keyboard,
    mouse: Mouse,
    /// The frame on screen, and when it was made.
    shown: Option<Scene>,
    drawn_at: Duration,
}

/// Resumes the last game or starts the one that was asked for.
pub fn init(host: &mut dyn Host, options: Options, found: Found) -> App {
    let preferences = Preferences::new(host, found.settings, &options);
    let mut bests = found.bests;
    bests.merge(options.bests);
    let suits = |game: &Game| {
        options.size.is_none_or(|size| size == game.size())
            && options.rule.is_none_or(|rule| rule == game.start().rule)
    };
    let (size, rule) = (options.size.unwrap_or_default(), options.rule.unwrap_or_default());
    let (next, replaced) = match (options.game, found.game) {
        (Some(asked), last) => (asked, last),
        (None, Some(last)) if suits(&last) => (last, None),
        (None, last) => (Game::new(size, rule, host.fresh_seed()), last),
    };
    let mut app = App {
        is_running: true,
        session: Session::new(host, next, bests),
        preferences,
        coaching: Coaching::default(),
        asking: Asking::default(),
        screens: Vec::new(),
        footer: Status::default(),
        keyboard: Keyboard::default(),
        mouse: Mouse::default(),
        shown: None,
        drawn_at: host.now(),
    };
    replaced.into_iter().for_each(|game| app.keep(host, game));
    found.reports.into_iter().for_each(|report| app.hear(host, report));
    app
}

/// Shows the frame, unless it is the one on screen or more input is already waiting.
pub fn draw(app: &mut App, host: &mut dyn Host) -> Result<(), String> {
    if host.has_event() && host.now() < app.drawn_at + FRAME_TIME && app.shown.is_some() {
        return Ok(());
    }
    app.drawn_at = host.now();
    let scene = app.scene(app.drawn_at);
    if app.shown.as_ref() != Some(&scene) {
        host.show(&scene)?;
        app.shown = Some(scene);
    }
    if app.screens.is_empty() {
        app.asking.was_drawn(app.session.game(), app.drawn_at);
    }
    app.session.settle(host);
    Ok(())
}

/// Sleeps until something happens, and acts on it.
pub fn play(app: &mut App, host: &mut dyn Host) {
    match host.next_event(app.deadline()) {
        Event::KeyDown(press) => {
            if app.keyboard.press(press, host.now()) {
                app.press(host, press, false);
            }
        }
        Event::KeyUp(place) => app.keyboard.release(place),
        Event::FocusLost => (app.keyboard, app.mouse) = Default::default(),
        Event::Pointer(pointer, point) => app.point(host, pointer, point),
        Event::Wheel(notches) => app.scroll(host, notches),
        Event::Tick => app.tick(host),
        Event::Stored(report) => app.hear(host, report),
        Event::Done(Done::Advice(board, rule, advice)) => app.coaching.hear(board, rule, advice),
        Event::Done(Done::Picture(path, picture)) => app.receive_picture(host, path, picture),
        Event::Done(Done::Exported(path, outcome)) => app.exported(host, &path, outcome),
        Event::Done(done) => app.screens.iter_mut().for_each(|screen| screen.hear(&done)),
        Event::Close => app.is_running = false,
    }
}

/// Sees where the game now stands: raises the best score, records an end, saves.
pub fn judge(app: &mut App, host: &mut dyn Host) {
    app.session.settle(host);
    app.coaching.follow(host, app.session.game());
}

impl App {
    /// When the loop must wake though nothing has happened. `None` lets it sleep for good.
    fn deadline(&self) -> Option<Duration> {
        let motion = self.preferences.settings.motion;
        let (animation, step) = match self.screens.last() {
            None => (self.session.animation(), self.coaching.next_move_at()),
            Some(Screen::Replay(replay)) => (replay.animation(), replay.next_step_at()),
            Some(_) => (None, None),
        };
        let is_moving = animation.is_some_and(|moving| moving.at(self.drawn_at, motion).1 < 1.0);
        let next_frame = is_moving.then_some(self.drawn_at + FRAME_TIME);
        [next_frame, step, self.keyboard.repeat_at()].into_iter().flatten().min()
    }

    fn tick(&mut self, host: &mut dyn Host) {
        if let Some(press) = self.keyboard.repeat(host.now()) {
            self.press(host, press, true);
        }
        match self.screens.last_mut() {
            None => self.autoplay(host),
            Some(Screen::Replay(replay)) => replay.tick(host.now()),
            Some(_) => {}
        }
    }

    fn hear(&mut self, host: &mut dyn Host, report: Report) {
        match report {
            Report::Bests(bests) => self.session.bests.merge(bests),
            report => self.footer.report(&report, self.language(), host.now()),
        }
    }

    /// Puts a game that is being replaced among the past games, and says so.
    fn keep(&mut self, host: &mut dyn Host, game: Game) {
        if crate::records::worth_keeping(&game) {
            host.write(Write::Keep(game));
            self.tell(host, crate::ui::Phrase::Kept, &[]);
        }
    }
}

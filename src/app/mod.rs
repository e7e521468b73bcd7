//! The game without its window: it takes one event at a time, and never waits. It owns the stack of
//! screens, the game under way and the status line.
//!
//! It never knows a platform. All that it needs of one is the [`Host`] trait.

mod coach;
mod controls;
pub mod device;
mod glide;
pub mod host;
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub mod page_input;
mod pointer;
mod preferences;
mod requests;
pub mod screens;
pub mod session;
mod stack;
mod status;
pub mod tasks;
#[cfg(test)]
mod tests;
mod touch;

use std::time::Duration;

use crate::app::device::Device;
use crate::app::screens::{Context, Requests, Screen, Steering};
use crate::app::session::Session;
use crate::data::location::Location;
use crate::data::settings::Settings;
use crate::data::store::requests::{Found, Report};
use crate::media::gfx::{Projection, Viewport};
use crate::media::input::Command;
use crate::media::input::Keymap;
use crate::media::language::{Language, Text, text};
use crate::media::sound::{Gate, Sound};
use crate::model::game::Game;
use crate::model::records::Bests;
use crate::model::rules::{Rule, Size};
use crate::ui::scaffold::{Message, Scaffold};
use crate::ui::{Attention, Scene, Theme};
use controls::Controls;
use host::{Event, Host};
use preferences::Preferences;
use stack::Stack;
use status::Status;

/// What the command line asks for. All of it is for this run only, but the background.
#[derive(Debug, Default)]
pub struct Options {
    /// A game to start instead of the last one.
    pub game: Option<Game>,
    /// Whether it may be somebody else's. The host finds out before the loop starts.
    pub is_from_outside: bool,
    /// What the player should know of how it was read.
    pub note: Option<Text>,
    /// Best scores that came with it.
    pub bests: Bests,
    /// The last game is resumed only if it has this size and rule.
    pub size: Option<Size>,
    pub rule: Option<Rule>,
    pub theme: Option<&'static Theme>,
    pub language: Option<&'static Language>,
    pub scale: Option<u32>,
    pub background: Option<Location>,
    /// The system's languages in the order of preference, as in `zh-CN`.
    pub locales: Vec<String>,
    pub device: Device,
}

/// Everything that is kept from one event to the next.
pub struct App {
    pub is_running: bool,
    pub session: Session,
    preferences: Preferences,
    stack: Stack,
    status: Status,
    controls: Controls,
    gate: Gate,
    /// The frame on screen, and how it lies in the window.
    shown: Option<(Scene, Projection)>,
}

/// Resumes the last game or starts the one that was asked for.
pub fn init(host: &mut dyn Host, options: Options, found: Found) -> App {
    let preferences = Preferences::new(host, found.settings, &options);
    let is_new = options.game.as_ref().is_some_and(Game::is_untouched);
    let mut bests = found.bests;
    bests.merge(options.bests);
    let suits = |game: &Game| {
        options.size.is_none_or(|size| size == game.size())
            && options.rule.is_none_or(|rule| rule == game.start().rule)
    };
    let (size, rule) = (options.size.unwrap_or_default(), options.rule.unwrap_or_default());
    let (first, asked) = match (options.game, found.game) {
        (None, Some(last)) if suits(&last) => (last, None),
        (asked, last) => {
            let asked = asked.unwrap_or_else(|| Game::new(size, rule, host.fresh_seed()));
            last.map_or((asked.clone(), None), |last| (last, Some(asked)))
        }
    };
    let mut app = App {
        is_running: true,
        session: Session::new(first, bests, host.timestamp()),
        preferences,
        stack: Stack::new(),
        status: Status::default(),
        controls: Controls::default(),
        gate: Gate::default(),
        shown: None,
    };
    if asked.is_some_and(|game| app.session.replace(game, host.timestamp())) {
        app.status.say(text!(Kept), host.now());
    }
    if found.is_first_run {
        let key = app.keymap(Vec::new()).name(Command::Theme).unwrap_or_default();
        app.status.say(text!(Welcome, key), host.now());
    }
    options.note.into_iter().for_each(|note| app.status.warn(note, host.now()));
    found.reports.into_iter().for_each(|report| app.take_report(host, report));
    if is_new {
        requests::check_seed(&mut app, host);
    }
    judge(&mut app, host);
    app
}

/// Acts on one event.
fn play(app: &mut App, host: &mut dyn Host, event: Event) {
    match event {
        Event::Resized => {}
        Event::Device(device) => app.preferences.device = device,
        Event::Stored(report) => app.take_report(host, report),
        Event::Done(ticket, done) => requests::deliver(app, host, ticket, done),
        Event::Silence(cause) => app.preferences.silence = cause,
        Event::Tick => {
            controls::repeat(app, host);
            glide::go_on(app, host);
        }
        Event::Input(input) if app.stack.holds(&input) => {
            if input == host::Input::Close {
                app.status.warn(text!(ClosingLater), host.now());
            }
        }
        Event::Input(input) => controls::take(app, host, input),
    }
}

/// Lets the screen follow what has happened in the game, and hands over what must be saved.
fn judge(app: &mut App, host: &mut dyn Host) {
    loop {
        let events = app.session.take_events();
        Sound::of(&events, app.session.game().board())
            .into_iter()
            .for_each(|sound| app.sound(host, sound));
        // What the screen asks for may make more happen, as autoplay's move does.
        if !app.with_top(host, |screen, cx| screen.update(&events, cx)) {
            break;
        }
    }
    coach::note_advice(app);
    app.session.take_writes().into_iter().for_each(|write| host.write(write));
}

fn context<'a>(
    session: &'a Session,
    preferences: &'a Preferences,
    scaffold: Scaffold,
    host: &dyn Host,
) -> Context<'a> {
    let (settings, look) = (&preferences.settings, preferences.look());
    Context {
        session,
        settings,
        look,
        scaffold,
        keys: Keymap::of_game(&settings.bindings, &preferences.layout),
        device: &preferences.device,
        is_classic: preferences.is_classic(session.game()),
        silence: preferences.silence.as_ref(),
        now: host.now(),
        timestamp: host.timestamp(),
    }
}

impl App {
    /// Plays and judges an event, and any input that was waiting for it. Returns
    /// [`App::wake_at`].
    pub fn handle(&mut self, host: &mut dyn Host, event: Event) -> Option<Duration> {
        let mut next = Some(event);
        while let Some(event) = next.filter(|_| self.is_running) {
            play(self, host, event);
            judge(self, host);
            next = self.stack.next_held();
        }
        self.wake_at(host)
    }

    /// The frame for a window of this size, unless that is the one on screen.
    pub fn draw(&mut self, host: &dyn Host, viewport: Viewport) -> Option<&(Scene, Projection)> {
        self.preferences.viewport = viewport;
        let frame = Some((self.scene(host), self.projection()));
        if self.shown == frame {
            return None;
        }
        self.shown = frame;
        self.shown.as_ref()
    }

    /// Keeps the size that the player has given the window, for the next start.
    pub fn remember_size(&mut self, host: &mut dyn Host, size: Viewport) {
        let settings = Settings { window: Some(size), ..self.preferences.settings.clone() };
        self.preferences.change(host, settings);
    }

    /// For the gallery, which shows each screen in every look.
    #[cfg(any(test, feature = "workbench"))]
    pub fn settings(&mut self) -> &mut Settings {
        &mut self.preferences.settings
    }

    fn projection(&self) -> Projection {
        self.preferences.projection(self.stack.is_at_game().then(|| self.session.game()))
    }

    fn scaffold(&self) -> Scaffold {
        // A page can't ask as it closes, so it offers a backup for as long as saving fails.
        let offer = (self.preferences.device.is_browser() && self.status.is_failing())
            .then_some(Command::Backup);
        let status = self.status.message().map(|message| Message { offer, ..message });
        Scaffold { frame: self.projection().frame, status }
    }

    /// What the keys do on the topmost screen, which has buttons for `offered`.
    fn keymap(&self, offered: Vec<Command>) -> Keymap<'_> {
        let Preferences { settings, layout, .. } = &self.preferences;
        let is_game = self.stack.top().steering() == Steering::Game;
        Keymap { bindings: &settings.bindings, layout, is_game, offered }
    }

    fn scene(&self, host: &dyn Host) -> Scene {
        let cx = context(&self.session, &self.preferences, self.scaffold(), host);
        let attention = Attention { scroll: self.stack.scroll(), ..self.controls.attention() };
        let (view, keys) = (self.stack.top().view(&cx), self.keymap(Vec::new()));
        Scene::of(&view, cx.look.clone(), cx.scaffold.frame, keys, attention)
    }

    /// When it needs an [`Event::Tick`] though nothing has happened. `None` lets it sleep for good.
    pub fn wake_at(&self, host: &dyn Host) -> Option<Duration> {
        let cx = context(&self.session, &self.preferences, self.scaffold(), host);
        let repeat = self.controls.repeat_at().filter(|_| !self.stack.is_waiting());
        let glide = self.controls.glide.as_ref().map(glide::Glide::wake_at);
        [self.stack.top().wake_at(&cx), repeat, glide].into_iter().flatten().min()
    }

    /// Calls the topmost screen and does what it asks. False if that was nothing.
    fn with_top(
        &mut self,
        host: &mut dyn Host,
        call: impl FnOnce(&mut dyn Screen, &Context) -> Requests,
    ) -> bool {
        requests::with_screen(self, host, self.stack.top_ticket(), call)
    }

    fn sound(&mut self, host: &mut dyn Host, sound: Sound) {
        let settings = &self.preferences.settings;
        if settings.has_sound() && self.gate.admits(sound, host.now()) {
            host.sound(sound, settings.volume);
        }
    }

    fn take_report(&mut self, host: &dyn Host, report: Report) {
        match report {
            Report::Bests(bests) => self.session.bests.merge(*bests),
            report => self.status.report(report, host.now()),
        }
    }
}

//! The game without its window: it takes one event at a time, and never waits. It owns the stack of
//! screens, the game under way and the status line.
//!
//! It never knows a platform. All that it needs of one is the [`Host`] trait.

mod controls;
pub mod device;
mod glide;
pub mod host;
mod known;
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub mod narration;
#[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
pub mod page_input;
mod pointer;
mod preferences;
mod requests;
pub mod screens;
pub mod session;
mod stack;
mod standing;
mod status;
pub mod tasks;
#[cfg(test)]
mod tests;
mod touch;

use std::time::Duration;

use crate::app::device::Device;
use crate::app::screens::follow::{Follow, is_followed};
use crate::app::screens::{Context, GameAction, Requests, Screen, Steering, open};
use crate::app::session::Session;
use crate::data::location::Location;
use crate::data::settings::Settings;
use crate::data::store::requests::{Found, Report};
use crate::media::gfx::{Projection, Viewport};
use crate::media::input::{Command, Keymap};
use crate::media::language::{Language, Text, text};
use crate::media::sound::{Gate, Sound};
use crate::model::game::Game;
use crate::model::records::Bests;
use crate::model::rules::{Rule, Size};
use crate::ui::scaffold::Scaffold;
use crate::ui::{Attention, Scene, Theme};
use controls::Controls;
use glide::Glide;
use host::{Event, Host, Input};
use narration::Narrator;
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
    /// False once the program is to end.
    pub is_running: bool,
    /// The game under way.
    pub session: Session,
    /// What a screen reader has yet to hear.
    pub narrator: Narrator,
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
    let asked = asked_game(host, &options, found.game.as_ref());
    let mut bests = found.bests;
    bests.merge(options.bests);
    // The last game is taken up even if another is asked for, so that it goes to the past games.
    let (first, replacement) = match (found.game, asked) {
        (Some(last), asked) => (last, asked),
        (None, Some(asked)) => (asked, None),
        (None, None) => (fresh_game(host, &options), None),
    };
    let mut app = App {
        is_running: true,
        session: Session::new(first, bests, host.timestamp()),
        preferences,
        narrator: Narrator::default(),
        stack: Stack::new(),
        status: Status::default(),
        controls: Controls::default(),
        gate: Gate::default(),
        shown: None,
    };
    if let Some(game) = replacement {
        let switch = vec![GameAction::SwitchTo(Box::new(game)).into()];
        app.with_top(host, |_, _| switch);
    } else if is_followed(app.session.game()) && !app.session.game().board().is_over() {
        // On the play screen the next move would make up a tile.
        app.with_top(host, |_, _| open(Follow::default()));
    }
    if found.is_first_run && !app.preferences.device.is_browser() {
        let key = app.keymap(Vec::new()).name(Command::Theme).unwrap_or_default();
        app.status.say(text!(Welcome, key), host.now());
    }
    if let Some(note) = options.note {
        app.status.notify(note, host.now());
    }
    for report in found.reports {
        app.take_report(host, report);
    }
    judge(&mut app, host);
    app
}

/// The game that the options ask for in place of the last one, if they do.
fn asked_game(host: &mut dyn Host, options: &Options, last: Option<&Game>) -> Option<Game> {
    if options.game.is_some() {
        return options.game.clone();
    }
    let last = last?;
    let has_size = options.size.is_none_or(|size| size == last.size());
    let has_rule = options.rule.is_none_or(|rule| rule == last.start().rule);
    if has_size && has_rule { None } else { Some(fresh_game(host, options)) }
}

fn fresh_game(host: &mut dyn Host, options: &Options) -> Game {
    let size = options.size.unwrap_or_default();
    let rule = options.rule.unwrap_or_default();
    session::fresh_game(size, rule, host.fresh_seed(), host.timestamp())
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
        Event::Input(input) if app.stack.must_hold(&input) => {
            if input == Input::Close {
                app.status.warn(text!(ClosingLater), host.now());
            }
            app.stack.hold(input);
        }
        Event::Input(input) => controls::take(app, host, input),
    }
}

/// Judges the board, lets the screen follow what has happened, and hands over what must be saved.
fn judge(app: &mut App, host: &mut dyn Host) {
    loop {
        app.session.verdict = app.session.game().board().judge();
        let events = app.session.take_events();
        if let Some(sound) = Sound::of(&events, app.session.game().board()) {
            app.sound(host, sound);
        }
        if app.preferences.device.is_browser() {
            app.narrator.note(&events, app.session.game());
        }
        // What the screen asks for may make more happen, as autoplay's move does.
        let has_asked = app.with_top(host, |screen, cx| screen.update(&events, cx));
        if !has_asked {
            break;
        }
    }
    touch::note_screen(app, host);
    // Advice costs something only now that the next frame will show it.
    if let Some(aid) = app.stack.take_aid() {
        app.session.note(aid);
    }
    requests::check_game(app, host);
    for write in app.session.take_writes() {
        host.write(write);
    }
}

/// What screens may look at. It borrows only parts of the app, so that a screen can change meanwhile.
fn context<'a>(
    session: &'a Session,
    preferences: &'a Preferences,
    scaffold: Scaffold,
    host: &dyn Host,
) -> Context<'a> {
    let settings = &preferences.settings;
    Context {
        session,
        settings,
        look: preferences.look(),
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
        while let Some(event) = next
            && self.is_running
        {
            play(self, host, event);
            judge(self, host);
            next = self.stack.next_held().map(Event::Input);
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
    #[cfg(test)]
    pub fn settings(&mut self) -> &mut Settings {
        &mut self.preferences.settings
    }

    /// The question that the topmost screen asks, for scripted players.
    #[cfg(any(test, feature = "workbench"))]
    pub fn question(&self) -> Option<Text> {
        self.stack.top().question()
    }

    fn projection(&self) -> Projection {
        let played = self.stack.is_at_game().then_some(self.session.game());
        self.preferences.projection(played)
    }

    fn scaffold(&self) -> Scaffold {
        let mut status = self.status.message();
        // A page can't ask as it closes, so it offers a backup for as long as saving fails.
        if let Some(message) = &mut status
            && self.preferences.device.is_browser()
            && self.status.is_failing()
        {
            message.offer = Some(Command::Backup);
        }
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
        let view = self.stack.top().view(&cx);
        let keys = self.keymap(Vec::new());
        Scene::of(&view, cx.look.clone(), cx.scaffold.frame, keys, attention)
    }

    /// When it needs an [`Event::Tick`] though nothing has happened. `None` lets it sleep for good.
    pub fn wake_at(&self, host: &dyn Host) -> Option<Duration> {
        let cx = context(&self.session, &self.preferences, self.scaffold(), host);
        let repeat = if self.stack.is_waiting() { None } else { self.controls.repeat_at() };
        let glide = self.controls.glide.as_ref().map(Glide::wake_at);
        [self.stack.top().wake_at(&cx), repeat, glide].into_iter().flatten().min()
    }

    /// Calls the topmost screen and does what it asks. False if that was nothing.
    fn with_top(
        &mut self,
        host: &mut dyn Host,
        call: impl FnOnce(&mut dyn Screen, &Context) -> Requests,
    ) -> bool {
        requests::with_screen(self, host, self.stack.top_id(), call)
    }

    fn sound(&mut self, host: &mut dyn Host, sound: Sound) {
        let settings = &self.preferences.settings;
        if !settings.has_sound() {
            return;
        }
        let is_admitted = self.gate.admits(sound, host.now());
        if is_admitted {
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

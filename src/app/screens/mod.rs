//! The screens. Each is one file with its state, its widgets and what its commands do.
//!
//! A screen reads a [`Context`] and changes only itself: whatever else it wants done, it answers
//! with a [`Request`].

pub mod backup;
mod branches;
mod calendar;
pub mod closing;
mod coaching;
pub mod confirm;
mod daily;
mod editor;
mod files;
pub mod follow;
mod game;
mod game_form;
pub mod help;
mod keys;
mod learn;
mod menu;
mod my_games;
mod new_game;
mod one_move;
mod opening;
mod parts;
pub mod play;
mod race_result;
mod replay;
mod request;
mod result;
mod review;
mod settings;
mod share;
mod sprint_result;
mod timing;
mod yardstick;

use std::time::Duration;

use crate::app::device::Device;
use crate::app::session::Session;
use crate::app::tasks::Done;
use crate::data::settings::Settings;
use crate::media::input::keys::Press;
use crate::media::input::{Command, Keymap};
use crate::media::language::Text;
use crate::model::game::{Game, GameEvent, Timestamp};
use crate::model::stopwatch::Now;
use crate::ui::scaffold::Scaffold;
use crate::ui::{Look, Widget, numbers};
pub use request::*;

/// What every screen's file needs.
mod prelude {
    pub use std::time::Duration;

    pub use super::request::*;
    pub use super::{Context, Screen, Steering};
    pub use crate::app::tasks::{CoachAnswer, CoachTask, Done, FileAnswer, FileTask};
    pub use crate::data::store::requests::{Answer, Query};
    pub use crate::media::input::Command;
    pub use crate::media::input::keys::Press;
    pub(crate) use crate::media::language::{Phrase, Text, text};
    pub use crate::model::game::Game;
    pub use crate::model::rules::{Direction, Size};
    pub use crate::ui::board::{BoardView, board};
    pub use crate::ui::kit::*;
    pub use crate::ui::list::{self, Cursor, Pick};
    pub use crate::ui::{Ink, charts, numbers};
}

/// What a screen may look at.
pub struct Context<'a> {
    pub session: &'a Session,
    pub settings: &'a Settings,
    pub look: Look,
    pub scaffold: Scaffold,
    /// What the keys do on the play screen.
    pub keys: Keymap<'a>,
    pub device: &'a Device,
    /// Whether the play screen has the EasyX game's layout.
    pub is_classic: bool,
    /// Why there is no sound, if that is known.
    pub silence: Option<&'a Text>,
    /// The loop's clock.
    pub now: Duration,
    /// The calendar's time.
    pub timestamp: Timestamp,
}

impl Context<'_> {
    /// The game under way.
    pub fn game(&self) -> &Game {
        self.session.game()
    }

    /// Where links lead, if the web page's address is known.
    pub fn web_address(&self) -> Option<&str> {
        let address = self.device.page_address.as_ref().unwrap_or(&self.settings.web_address);
        if address.is_empty() { None } else { Some(address) }
    }

    /// How long one move takes on screen.
    pub fn motion(&self) -> Duration {
        if self.device.is_still { Duration::ZERO } else { self.settings.motion.duration() }
    }

    /// Both of the host's clocks.
    pub fn clocks(&self) -> Now {
        Now { steady: self.now, calendar: self.timestamp }
    }

    /// A game's aids, as the records have them.
    pub fn aids(&self, game: &Game) -> Text {
        numbers::aids(game.marks_of(game.line()), self.session.is_retry(game))
    }

    /// A request to change the settings in this way.
    pub fn change(&self, change: impl FnOnce(&mut Settings)) -> Request {
        let mut settings = self.settings.clone();
        change(&mut settings);
        SettingsChange::To(Box::new(settings)).into()
    }
}

/// What the keys and the wheel mean on a screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Steering {
    /// The player's bindings.
    Game,
    /// Arrows step, and the wheel goes up and down.
    List,
    /// Arrows step, and the wheel goes back and forth.
    Timeline,
    /// Arrows step, and the wheel changes the cell under the pointer.
    Cells,
}

/// One screen. Esc closes it and F1 opens the help over it without its being asked.
pub trait Screen {
    /// What it holds.
    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a>;

    /// Acts on a key or a click.
    fn command(&mut self, command: Command, cx: &Context) -> Requests;

    /// What the keys and the wheel mean on it.
    fn steering(&self) -> Steering {
        Steering::List
    }

    /// Whether it has a use of its own for Back, Help, Paste, Save or Load.
    fn claims(&self, _: Command) -> bool {
        false
    }

    /// The question that it asks, if it is nothing but a question.
    fn question(&self) -> Option<Text> {
        None
    }

    /// Whether this is the screen that closes the window.
    fn is_closing(&self) -> bool {
        false
    }

    /// Called when it opens, and again whenever a screen over it closes.
    fn enter(&mut self, _: &Context) -> Requests {
        Vec::new()
    }

    /// The first look at a key, for a screen that takes typing. `None` lets the key go its way.
    fn key(&mut self, _: Press, _: &Context) -> Option<Requests> {
        None
    }

    /// Takes all that its field holds, from a phone's keyboard.
    fn typed(&mut self, _: &str) -> Requests {
        Vec::new()
    }

    /// Takes the answer to one of its own tasks or queries.
    fn receive(&mut self, _: Done, _: &Context) -> Requests {
        Vec::new()
    }

    /// Called on the topmost screen in every turn of the loop, with what has happened in the game.
    fn update(&mut self, _: &[GameEvent], _: &Context) -> Requests {
        Vec::new()
    }

    /// When it needs a turn though nothing has happened, given the last frame's time.
    fn wake_at(&self, _: &Context) -> Option<Duration> {
        None
    }
}

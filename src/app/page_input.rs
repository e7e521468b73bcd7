//! What only a web page gives the game, and what only a page asks of it.

use super::App;
use super::controls::obey;
use super::host::{Host, Input};
use super::requests::navigate;
pub use super::stack::ScreenId;
use super::touch;
pub use super::touch::Touch;
use crate::app::screens::backup::BackupScreen;
use crate::app::screens::confirm::Confirm;
use crate::app::screens::{Navigation, open};
use crate::app::tasks::Done;
use crate::data::location::Location;
use crate::media::input::Command;
use crate::media::input::keys::Press;
use crate::media::language::{Phrase, Text, text};
use crate::model::game::Kind;

/// Something that happened in a page, apart from the keys and the mouse.
#[derive(Clone, Debug, PartialEq)]
pub enum PageInput {
    /// What a finger did. The number tells it from the other fingers.
    Touch(i32, Touch),
    /// A command from a screen reader, a gamepad or the browser's Back.
    Command(Command),
    /// All that a text field now holds.
    Typed(String),
    /// A file or a link, as it was read.
    Opened(Box<Done>),
    /// A file for the background.
    Picture(Location),
    /// The page is out of sight, and may be ended without another word.
    Hidden,
    /// The downloads that had failed have come after all.
    Downloaded,
    /// This browser deletes the games of a player who stays away, who should now be told.
    StorageExpires,
}

impl From<PageInput> for Input {
    fn from(input: PageInput) -> Input {
        Input::FromPage(input)
    }
}

/// Acts on something that happened in the page.
pub(super) fn take(app: &mut App, host: &mut dyn Host, input: PageInput) {
    match input {
        PageInput::Touch(finger, touch) => touch::take(app, host, finger, touch),
        PageInput::Command(command) => obey_if_offered(app, host, command),
        PageInput::Typed(typed) => {
            // What was said of the text before is no longer true.
            app.status.move_on(host.now());
            app.with_top(host, |screen, _| screen.typed(&typed));
        }
        PageInput::Opened(done) => {
            navigate(app, host, Navigation::Resume);
            app.with_top(host, |screen, cx| screen.receive(*done, cx));
        }
        PageInput::Picture(file) => app.preferences.try_picture(host, file),
        PageInput::Hidden => {
            let has_paused = app.session.pause(host.clocks());
            // Other screens would show the paused sprint's board.
            if has_paused {
                navigate(app, host, Navigation::Resume);
            }
        }
        PageInput::Downloaded => app.status.end(&text!(WebNoDownload)),
        PageInput::StorageExpires => {
            let advice = Confirm {
                question: text!(WebKeepGames),
                board: *app.session.game().board(),
                yes: (Phrase::Backup, open(BackupScreen::default())),
            };
            navigate(app, host, Navigation::Open(Box::new(advice)));
        }
    }
}

/// The screen may have changed since a command was offered, and then it must do nothing.
fn obey_if_offered(app: &mut App, host: &mut dyn Host, command: Command) {
    let offered: Vec<Command> = app.scene(host).commands().collect();
    let command = app.keymap(offered.clone()).standing_for(command);
    let needs_no_button = matches!(command, Command::Back | Command::Move(_) | Command::Paste);
    if needs_no_button || offered.contains(&command) {
        obey(app, host, command);
    }
}

impl App {
    /// How many screens are open over the game.
    pub fn depth(&self) -> usize {
        self.stack.depth()
    }

    /// How many times the browser's Back closes something before it leaves the page. A question
    /// on the play screen counts too.
    pub fn things_to_close(&self) -> usize {
        let is_asking = self.stack.is_at_game() && self.shown_commands().contains(&Command::Yes);
        if is_asking { 1 } else { self.depth() }
    }

    /// The screen on top.
    pub fn screen(&self) -> ScreenId {
        self.stack.top_id()
    }

    /// Whether the player has the sound on.
    pub fn has_sound(&self) -> bool {
        self.preferences.settings.has_sound()
    }

    /// Whether both the player's setting and the system's let things move.
    pub fn has_motion(&self) -> bool {
        !self.preferences.device.is_still && !self.preferences.settings.motion.duration().is_zero()
    }

    /// Whether the player has finished a game of their own, and has gone on to another screen.
    pub fn is_past_own_game(&self) -> bool {
        let game = self.session.game();
        let is_own = game.kind() != Kind::Brought && game.moves() > 0;
        !self.stack.is_at_game() && is_own && game.board().is_over()
    }

    /// Whether a key means anything, so that the browser must not act on it too.
    pub fn has_use_for(&self, key: Press) -> bool {
        self.keymap(self.shown_commands()).command(key).is_some()
    }

    /// What the screen's text field holds.
    pub fn typed(&self, host: &dyn Host) -> String {
        self.scene(host).typed
    }

    /// What the status line says.
    pub fn status_line(&self) -> Option<Text> {
        self.status.message().map(|message| message.text)
    }

    fn shown_commands(&self) -> Vec<Command> {
        match &self.shown {
            Some((scene, _)) => scene.commands().collect(),
            None => Vec::new(),
        }
    }
}

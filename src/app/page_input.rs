//! What only a web page asks of the game: commands by name, things that are dropped on it, and
//! words for a screen reader.

use super::App;
use super::controls::obey;
use super::host::Host;
use super::requests::navigate;
use crate::app::screens::Navigation;
use crate::app::tasks::Done;
use crate::data::location::Location;
use crate::media::input::Command;
use crate::media::input::keys::Press;
use crate::media::language::{Text, text};
use crate::model::game::{Game, Move};
use crate::model::rules::value_of;
use crate::ui::advice;

/// Something that the player did past the frame and the keys.
#[derive(Clone, Debug, PartialEq)]
pub enum PageInput {
    /// From a screen reader, a gamepad or the browser's Back.
    Command(Command),
    /// All that a text field now holds.
    Typed(String),
    /// A file or a link, as it was read.
    Opened(Box<Done>),
    /// A file for the background.
    Picture(Location),
    /// The page is out of sight, and may be ended without another word.
    Hidden,
}

pub(super) fn take(app: &mut App, host: &mut dyn Host, outside: PageInput) {
    let resume = |app: &mut App, host: &mut dyn Host| navigate(app, host, Navigation::Resume);
    match outside {
        PageInput::Command(command) if app.offers(host, command) => obey(app, host, command),
        PageInput::Command(_) => {}
        PageInput::Typed(typed) => _ = app.with_top(host, |screen, _| screen.typed(&typed)),
        PageInput::Opened(done) => {
            resume(app, host);
            app.with_top(host, |screen, cx| screen.receive(*done, cx));
        }
        PageInput::Picture(file) => app.preferences.try_picture(host, file),
        PageInput::Hidden => {
            // Other screens show a sprint's board.
            if app.session.pause(host.clocks()) {
                resume(app, host);
            }
        }
    }
}

impl App {
    /// How many screens are open over the game.
    pub fn depth(&self) -> usize {
        self.stack.depth()
    }

    /// Whether the player has the sound on.
    pub fn has_sound(&self) -> bool {
        self.preferences.settings.has_sound()
    }

    /// Whether a key means anything, so that the browser must not act on it too.
    pub fn has_use_for(&self, key: Press) -> bool {
        let offered = self.shown.iter().flat_map(|(scene, _)| scene.commands());
        self.keymap(offered.collect()).command(key).is_some()
    }

    /// Whether a command makes sense now. The screen may have changed since it was offered.
    fn offers(&self, host: &dyn Host, command: Command) -> bool {
        let is_always = matches!(command, Command::Back | Command::Move(_) | Command::Paste);
        is_always || self.scene(host).commands().any(|offered| offered == command)
    }

    /// What the status line says.
    pub fn news(&self) -> Option<Text> {
        self.status.message().map(|message| message.text)
    }
}

/// A game's last move in a few words.
pub fn spoken_move(game: &Game) -> Option<Text> {
    let before = game.moves().checked_sub(1)?;
    let (way, tile) = (game.line().history.get(before)?.direction(), game.last_spawn()?);
    let made = Move::new(&game.position_at(before).board, way).top_merge();
    let [row, column] = game.size().place(tile.cell).map(|place| place + 1);
    let said = [
        Some(text!(SpokenWay, way = advice::word(way))),
        made.map(|rank| text!(SpokenMerge, tile = value_of(rank), score = game.score())),
        Some(text!(SpokenTile, tile = value_of(tile.rank), row, column)),
        game.board().is_over().then_some(text!(GameOver)),
    ];
    Some(advice::sentences(said.into_iter().flatten()))
}

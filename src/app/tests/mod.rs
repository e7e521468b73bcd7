//! The real loop on the scripted host.

mod aids;
mod backup;
mod clock;
mod coaching;
mod daily;
mod earned;
mod editor;
mod input;
mod learning;
mod menus;
mod mixing;
mod model;
mod my_games;
mod oblong;
mod playing;
mod racing;
mod records;
mod result;
mod saving;
mod sharing;
mod syncing;
mod touch;
mod truth;

use std::path::Path;

use super::host::{Input, Pointer};
use super::*;
use crate::data::store::tests::games as stored_games;
use crate::dev::testing::games::typed;
use crate::dev::testing::memory_disk::MemoryDisk;
use crate::dev::testing::script::Player;
use crate::media::gfx::Point;
use crate::media::input::keys::{Key, Press};
use crate::media::language::Phrase;
use crate::model::records::Records;
use crate::model::rules::Direction;
use crate::ui::motion::FRAME_TIME;

const WORDS: &str = include_str!("../../../languages/en.txt");
const ARROWS: [&str; 4] = ["Left", "Up", "Right", "Down"];
const ROUND: &str = "Left Up Right Down ";

fn seeded() -> Game {
    Game::new(Size::default(), Rule::Classic, 7)
}

/// [`seeded`] after so many of [`ROUND`].
fn after_rounds(rounds: usize) -> Game {
    let mut game = seeded();
    for direction in Direction::ALL.repeat(rounds) {
        game.play(direction);
    }
    game
}

/// A window on `game`, for a player who knows what help costs.
fn start(game: Game) -> Player {
    let mut player = start_on(&MemoryDisk::default(), game);
    player.accepts_help = true;
    player
}

fn start_on(disk: &MemoryDisk, game: Game) -> Player {
    Player::new(disk, Options { game: Some(game), ..Options::default() })
}

fn resume(disk: &MemoryDisk) -> Player {
    Player::new(disk, Options::default())
}

fn press(name: &str) -> Press {
    let key = Key::from_name(name).unwrap();
    Press { place: key, label: key, ctrl: false }
}

impl Player {
    pub fn set_background(&mut self, path: &Path) {
        self.app.preferences.try_picture(&mut self.host, Location(path.into()));
    }

    fn game(&self) -> &Game {
        self.app.session.game()
    }

    fn is_asleep(&self) -> bool {
        self.app.wake_at(&self.host).is_none()
    }

    fn best(&self) -> u64 {
        self.app.session.bests.of(self.game().size())
    }

    fn says(&self, words: &str) -> bool {
        self.scene().says(words)
    }

    /// Whether a phrase is on screen in English, whatever its placeholders stand for.
    fn shows(&self, phrase: Phrase) -> bool {
        let start = format!("{phrase:?} = ");
        let template = WORDS.lines().find_map(|line| line.strip_prefix(&start)).unwrap();
        let fixed = template.split(['{', '}']).step_by(2).map(str::trim);
        let pieces: Vec<_> = fixed.filter(|piece| piece.contains(char::is_alphabetic)).collect();
        assert!(!pieces.is_empty(), "{phrase:?} has no words of its own");
        pieces.iter().all(|piece| self.says(piece))
    }

    /// Whether the button for a command shows this key.
    fn shows_key(&self, command: Command, key: &str) -> bool {
        let scene = self.scene();
        let mut buttons = scene.parts.iter().filter(|part| part.command == Some(command));
        buttons.any(|button| scene.texts().any(|(text, at)| text == key && button.area.holds(at)))
    }

    /// Whether a hint is on the play screen, in any theme but the classic one.
    fn shows_hint(&self) -> bool {
        let labels = [Phrase::ShowOdds, Phrase::HideHint].map(|label| self.scene().say(label));
        self.scene().parts.iter().any(|part| labels.contains(&part.label))
    }

    fn records(&mut self) -> Records {
        self.host.store.records().unwrap()
    }

    fn paste(&mut self, text: impl Into<String>) -> &mut Player {
        self.host.clipboard = text.into();
        self.keys("Ctrl+V")
    }

    /// The games that the data folder lists, but the one under way.
    fn past_games(&mut self) -> Vec<Game> {
        let mut games = stored_games(&mut self.host.store);
        games.retain(|game| game.id() != self.game().id());
        games
    }
}

//! The real loop on the scripted host.

mod coaching;
mod input;
mod menus;
mod playing;
mod saving;

use std::path::Path;

use super::host::{Event, Input, Pointer};
use super::*;
use crate::gfx::Point;
use crate::input::keys::{Key, Press};
use crate::rules::Direction;
use crate::testing::gallery::typed;
use crate::testing::memory_disk::MemoryDisk;
use crate::testing::script::{Player, Script};

const ROUND: &str = "Left Up Right Down ";

fn seeded() -> Game {
    Game::new(Size::default(), Rule::Classic, 7)
}

/// [`seeded`] after so many of [`ROUND`].
fn after_rounds(rounds: usize) -> Game {
    let mut game = seeded();
    Direction::ALL.repeat(rounds).into_iter().for_each(|direction| _ = game.play(direction));
    game
}

fn start(game: Game) -> Player {
    start_on(&MemoryDisk::default(), game)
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
        self.app.preferences.try_picture(&mut self.host, path.into());
    }

    fn game(&self) -> &Game {
        self.app.session.game()
    }

    fn is_asleep(&self) -> bool {
        self.app.deadline(&self.host).is_none()
    }

    fn best(&self) -> u64 {
        self.app.session.bests.of(self.game().size())
    }

    fn says(&self, words: &str) -> bool {
        self.scene().says(words)
    }

    fn send(&mut self, events: impl IntoIterator<Item = Input>) -> &mut Player {
        self.host.events.extend(events.into_iter().map(Event::Input));
        self.wait(0)
    }

    /// A touchpad's tap, down and up at once, on the frontmost text that is `words`.
    fn click(&mut self, words: &str) -> &mut Player {
        let (_, area) = self.scene().texts().rfind(|(text, _)| *text == words).expect(words);
        let middle = Point { x: area.x + area.width / 2, y: area.y + area.height / 2 };
        self.send([Pointer::Down, Pointer::Up].map(|pointer| Input::Pointer(pointer, middle)))
    }

    fn past_games(&mut self) -> Vec<Game> {
        let past = self.host.store.records().unwrap().past;
        past.iter().map(|game| self.host.store.past_game(game.id).unwrap()).collect()
    }
}

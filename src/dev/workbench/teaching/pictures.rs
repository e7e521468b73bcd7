//! Pictures of hints on real boards, for somebody to judge who knows nothing of the coach.

use std::fs;
use std::path::Path;

use super::FIRST_SEED;
use crate::app::Options;
use crate::dev::testing::memory_disk::MemoryDisk;
use crate::dev::testing::players::{corner_player, key_cycler, played};
use crate::dev::testing::script::Player;
use crate::dev::workbench::Outcome;
use crate::media::gfx::Canvas;
use crate::model::game::Game;
use crate::model::rules::Dice;
use crate::ui::{Theme, export};

/// The phone that the pictures are of.
const WIDTH: usize = 390;
const HEIGHT: usize = 844;
/// A game is played for at most so many moves, and shown at any of them.
const MOST_MOVES: usize = 900;

/// Writes `count` pictures. Every third is of a key cycler's game, and the rest of a corner player's.
pub fn hints(folder: &Path, count: u64) -> Outcome {
    fs::create_dir_all(folder)?;
    let dice = &mut Dice::new(FIRST_SEED);
    for number in 1..=count {
        let play = |moves| {
            played(FIRST_SEED + number, moves, |board, key| {
                if number % 3 == 0 { key_cycler(board, key) } else { corner_player(board, 1) }
            })
        };
        let length = play(MOST_MOVES).moves();
        let picture = hint_in(play(dice.below(length)))?;
        fs::write(folder.join(format!("hint-{number:02}.png")), picture)?;
    }
    Ok(())
}

fn hint_in(mut game: Game) -> Result<Vec<u8>, png::EncodingError> {
    // A game that has had help already gets its hint without a question.
    game.notes.aids.hints = true;
    let options = Options { game: Some(game), theme: Some(&Theme::ALL[1]), ..Options::default() };
    let mut player = Player::new(&MemoryDisk::default(), options);
    let scene = player.on_phone(WIDTH, HEIGHT).keys("H").scene();
    let mut canvas = Canvas::default();
    scene.paint(&mut canvas);
    export::png(&canvas.pixels, scene.frame.width as usize)
}

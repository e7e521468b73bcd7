//! Every screen, reached by keys as a player would reach it: for picture tests and the manual.

use super::script::Player;
use crate::app::Options;
use crate::coach::{Coach, Level};
use crate::format::{Opened, text};
use crate::game::{Game, Timestamp};
use crate::language::Language;
use crate::language::Phrase;
use crate::records::Bests;
use crate::rules::{Dice, Direction, Rule, Size};
use crate::store::Store;
use crate::store::requests::Write;
use crate::testing::memory_disk::MemoryDisk;
use crate::ui::{Scene, Theme};

/// Enough for any motion to end.
const SETTLE: u64 = 500;

/// A game by the coach, who moves at random one time in `slip`.
pub fn coached(seed: u64, moves: usize, slip: usize) -> Game {
    let (mut game, mut dice) = (Game::new(Size::default(), Rule::Classic, seed), Dice::new(seed));
    let mut coach = Coach::new(Level::Quick);
    while game.moves() < moves
        && let Some(best) = coach.advise(game.board(), Rule::Classic).best()
    {
        game.play(if dice.below(slip) == 0 { Direction::ALL[dice.below(4)] } else { best });
    }
    game
}

/// A game that starts from a typed board.
pub fn typed(board: &str) -> Game {
    Opened::Text(text::parse(board).expect(board)).into_save(Rule::Classic, 0).game
}

/// A board whose tiles double from cell to cell, from `first` up and round again.
pub fn ladder(side: usize, first: usize) -> Game {
    let tile = |cell: usize| {
        format!(
            "{}{}",
            1_u64 << ((first - 1 + cell) % 48 + 1),
            [" ", "/"][usize::from((cell + 1).is_multiple_of(side))]
        )
    };
    typed(&((0..side * side - 1).map(tile).collect::<String>() + "0"))
}

/// A data folder after two weeks of play.
pub struct Gallery {
    disk: MemoryDisk,
}

impl Gallery {
    pub fn new() -> Gallery {
        let disk = MemoryDisk::default();
        let (mut store, mut bests) = (Store::open(disk.clone()).0, Bests::default());
        for day in 0..14 {
            let mut game = coached(day, 400 + 90 * day as usize, 12 + 9 * day as usize);
            let notes = &mut game.notes;
            notes.begun = Timestamp(1_796_990_000_000 + day * 86_400_000);
            (notes.last_played, notes.marks.undo, notes.marks.hints) =
                (notes.begun, day % 4 == 1, day % 5 == 1);
            game.notes.millis_played = 800 * game.moves() as u64;
            bests.raise(game.size(), game.score());
            store.accept(Write::Keep(game));
        }
        let mut today = coached(1024, 900, 200);
        today.notes.millis_played = 800 * today.moves() as u64;
        store.accept(Write::Autosave(today, bests));
        store.flush().expect("the disk in memory has room");
        Gallery { disk }
    }

    /// A window on a copy of the folder.
    pub fn player(
        &self,
        game: Option<Game>,
        theme: &'static Theme,
        language: &'static Language,
    ) -> Player {
        let disk = MemoryDisk::default();
        disk.state().files = self.disk.state().files.clone();
        Player::new(
            &disk,
            Options { game, theme: Some(theme), language: Some(language), ..Options::default() },
        )
    }

    /// Each screen and its name.
    pub fn screens(
        &self,
        theme: &'static Theme,
        language: &'static Language,
    ) -> Vec<(&'static str, Scene)> {
        let last_move =
            |top_row| Some(typed(&format!("{top_row}/8 16 32 64/16 32 64 128/32 64 128 256")));
        let tour = [
            ("game", None, ""),
            ("hint", None, "H"),
            ("ask", None, "N"),
            ("warning", None, "F9"),
            ("won", Some(typed("1024 1024 4 2/64 16 8 0/8 4 0 0/2 0 0 0")), "Left"),
            ("over", last_move("8 8 32 64"), "Left"),
            ("tiles", Some(ladder(4, 1)), "F5"),
            ("3x3", Some(ladder(3, 14)), "F5"),
            ("8x8", Some(ladder(8, 1)), "F5"),
            ("menu", None, "Esc"),
            ("new", None, "Esc Down Enter 2 0 4 8"),
            ("past", None, "Esc Down Down Down Enter"),
            ("past-game", None, "Esc Down Down Down Enter Enter"),
            ("records", None, "Esc Down Down Down Down Enter"),
            ("replay", None, "Esc Down Down Down Down Down Enter Space 6"),
            ("review", Some(coached(5, 400, 30)), "Esc Down Down Down Down Down Down Enter"),
            ("settings", None, "Esc Up Up Up Enter"),
            ("keys", None, "Esc Up Up Up Enter Up Up Enter Enter"),
            ("help", None, "F1"),
        ];
        let arrivals = [
            Phrase::ToMove,
            Phrase::BestMove,
            Phrase::AskNew,
            Phrase::NoQuickSave,
            Phrase::YouWin,
            Phrase::GameOver,
            Phrase::Saved,
            Phrase::Saved,
            Phrase::Saved,
            Phrase::Resume,
            Phrase::Start,
            Phrase::PastGames,
            Phrase::BringBack,
            Phrase::RecentScores,
            Phrase::HintJump,
            Phrase::Costliest,
            Phrase::Scanlines,
            Phrase::PressAKey,
            Phrase::HelpDrag,
        ];
        let visit = |((name, game, keys), sign): ((&'static str, _, _), Phrase)| {
            let scene = self.player(game, theme, language).keys(keys).wait(SETTLE).scene().clone();
            assert!(scene.says(&scene.say(sign)), "the keys for {name} lead elsewhere");
            (name, scene)
        };
        tour.into_iter().zip(arrivals).map(visit).collect()
    }
}

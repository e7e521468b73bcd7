//! The game that a command starts from: a file, a typed board, or the flags alone.

use std::path::Path;

use super::args::{GameFlags, Shape, Source};
use super::{Failure, tell};
use crate::data::error::FileError;
use crate::data::format::{self, Opened, Save};
use crate::model::game::Game;
use crate::model::rules::Rule;
use crate::platform::desktop::{files, fresh_seed};

impl GameFlags {
    /// The game that the flags alone describe.
    pub fn new_game(self) -> Game {
        Game::new(
            self.size.unwrap_or_default(),
            self.rule.unwrap_or_default(),
            self.seed.unwrap_or_else(fresh_seed),
        )
    }

    /// The rule for a board, which brings none.
    pub(super) fn rule_for_a_board(self) -> Rule {
        self.rule.unwrap_or_default()
    }

    /// The seed for a board. It is not a fresh one, so that the same command gives the same game.
    pub(super) fn seed_for_a_board(self) -> u64 {
        self.seed.unwrap_or(0)
    }

    /// The game that starts from what was read. A note on how that was read is printed.
    pub(super) fn start(self, opened: Opened) -> Save {
        if let Some(note) = opened.note() {
            tell(&note.to_string());
        }
        let save = opened.into_save(self.rule_for_a_board(), self.seed_for_a_board());
        Save { best: save.game.raise(save.best), ..save }
    }

    /// What was read, with `--size` as the answer to whether it is an oblong board.
    pub(super) fn shaped(self, read: Result<Opened, FileError>) -> Result<Opened, String> {
        match read {
            Ok(opened) => Ok(opened),
            Err(FileError::Unshaped(doubt)) => {
                let (board, mistake) = *doubt;
                let size = board.size();
                if self.size == Some(size) {
                    Ok(Opened::Text(board, None))
                } else {
                    Err(format!("{mistake}. If it is a {size} board, pass --size {size}"))
                }
            }
            Err(error) => Err(error.to_string()),
        }
    }

    /// Refuses a flag that could only be ignored.
    fn check(self, game: &Game) -> Result<(), Failure> {
        let start = game.start();
        let (flag, found) = if self.size.is_some_and(|size| size != game.size()) {
            ("--size", format!("the board is {}", game.size()))
        } else if self.rule.is_some_and(|rule| rule != start.rule) {
            ("--rule", format!("the save has the rule {}", start.rule.name()))
        } else if self.seed.is_some_and(|seed| seed != start.seed) {
            ("--seed", format!("the save has the seed {}", start.seed))
        } else {
            return Ok(());
        };
        Err(Failure::Usage(format!("{flag} does not fit: {found}")))
    }
}

impl Source {
    /// What was given, if anything.
    pub(super) fn open(&self, flags: GameFlags) -> Result<Option<Opened>, Failure> {
        let opened = match (&self.file, &self.board) {
            (Some(path), _) => {
                flags.shaped(files::open(path)).map_err(|error| Failure::about(path, error))?
            }
            (None, Some(text)) => flags
                .shaped(format::decode(text.as_bytes()))
                .map_err(|error| Failure::Other(format!("--board: {error}")))?,
            (None, None) => return Ok(None),
        };
        let save = opened.clone().into_save(flags.rule_for_a_board(), flags.seed_for_a_board());
        flags.check(&save.game)?;
        Ok(Some(opened))
    }

    /// What was given, or else a new game.
    pub(super) fn game(&self, flags: GameFlags) -> Result<Save, Failure> {
        match self.open(flags)? {
            Some(opened) => Ok(flags.start(opened)),
            None => Ok(Save { game: flags.new_game(), best: 0 }),
        }
    }
}

/// The game in a file.
pub fn game_in(path: &Path, Shape { size }: Shape) -> Result<Save, Failure> {
    Source { file: Some(path.into()), board: None }.game(GameFlags { size, ..GameFlags::default() })
}

//! The game that a command starts from: a file, a typed board, or the flags alone.

use std::path::Path;

use super::Failure;
use super::args::{GameFlags, Shape, Source};
use crate::data::error::FileError;
use crate::data::format::{self, Opened, Save};
use crate::model::game::Game;
use crate::platform::desktop::{files, fresh_seed};

impl GameFlags {
    pub fn new_game(self) -> Game {
        Game::new(
            self.size.unwrap_or_default(),
            self.rule.unwrap_or_default(),
            self.seed.unwrap_or_else(fresh_seed),
        )
    }

    /// A board brings no seed. It gets 0, so that the same command gives the same game.
    pub(super) fn start(self, opened: Opened) -> Save {
        opened.note().into_iter().for_each(|note| super::tell(&note.to_string()));
        let save = opened.into_save(self.rule.unwrap_or_default(), self.seed.unwrap_or(0));
        Save { best: save.game.raise(save.best), ..save }
    }

    /// What was read, with `--size` as the answer to whether it is an oblong board.
    pub(super) fn shaped(self, read: Result<Opened, FileError>) -> Result<Opened, String> {
        match read {
            Err(FileError::Unshaped(doubt)) if self.size == Some(doubt.0.size()) => {
                Ok(Opened::Text(doubt.0, None))
            }
            Err(FileError::Unshaped(doubt)) => Err(format!(
                "{}. If it is a {size} board, pass --size {size}",
                doubt.1,
                size = doubt.0.size()
            )),
            read => read.map_err(|error| error.to_string()),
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
        let (rule, seed) = (flags.rule.unwrap_or_default(), flags.seed.unwrap_or(0));
        flags.check(&opened.clone().into_save(rule, seed).game).map(|()| Some(opened))
    }

    /// What was given, or else a new game.
    pub(super) fn game(&self, flags: GameFlags) -> Result<Save, Failure> {
        Ok(self
            .open(flags)?
            .map_or_else(|| Save { game: flags.new_game(), best: 0 }, |opened| flags.start(opened)))
    }
}

/// The game in a file.
pub fn game_in(path: &Path, Shape { size }: Shape) -> Result<Save, Failure> {
    Source { file: Some(path.into()), board: None }.game(GameFlags { size, ..GameFlags::default() })
}

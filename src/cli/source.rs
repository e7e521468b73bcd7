//! The game that a command starts from: a file, a typed board, or the flags alone.

use std::path::Path;

use super::Failure;
use super::args::{GameFlags, Source};
use crate::format::{self, Opened, Save};
use crate::game::Game;
use crate::host::fresh_seed;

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
            (Some(path), _) => open_file(path)?,
            (None, Some(text)) => format::decode(text.as_bytes())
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

fn open_file(path: &Path) -> Result<Opened, Failure> {
    crate::host::files::open(path).map_err(|error| Failure::about(path, error))
}

/// The game in a file.
pub fn game_in(path: &Path) -> Result<Save, Failure> {
    open_file(path).map(|opened| GameFlags::default().start(opened))
}

//! What a file that a player brings turned out to be, and the game that starts from it.

use super::{EasyX, Save};
use crate::media::language::Text;
use crate::model::game::{Game, Setup, Start};
use crate::model::records::Bests;
use crate::model::rules::{Board, Rule};

/// What a file that a player brings turned out to be.
#[derive(Clone, Debug, PartialEq)]
pub enum Opened {
    /// A save of this game.
    Save(Box<Save>),
    /// A `2048.dat`.
    EasyX(EasyX),
    /// A board, with what the player should know of how it was read.
    Text(Board, Option<Text>),
    /// A board or a deal that brings its own rule and seed, and has no moves yet.
    Start(Start),
    /// A game's code or a replay.
    Game(Box<Game>),
    /// A game under way in another program.
    Position { board: Board, score: u32 },
}

impl Opened {
    /// A game that was shared before its first move is nobody's yet: it is a new game of its seed.
    pub(super) fn of_game(game: Game) -> Opened {
        if game.is_worth_keeping() {
            Opened::Game(Box::new(game))
        } else {
            Opened::Start(*game.start())
        }
    }

    /// The game that the file starts, and the best score in it. `rule` and `seed` are for a board
    /// that brings none.
    pub fn into_save(self, rule: Rule, seed: u64) -> Save {
        let start = |setup| Game::from_start(Start { setup, rule, seed });
        match self {
            Opened::Save(save) => *save,
            Opened::EasyX(EasyX { board, score, best }) => {
                Save { game: start(Setup::Imported { board, score }), best: best.into() }
            }
            Opened::Text(board, _) => Save { game: start(Setup::Typed(board)), best: 0 },
            Opened::Start(start) => Save { game: Game::from_start(start), best: 0 },
            Opened::Game(game) => brought(*game),
            Opened::Position { board, score } => brought(start(Setup::Imported { board, score })),
        }
    }

    /// What was left out or may be meant otherwise.
    pub fn note(&self) -> Option<Text> {
        match self {
            Opened::Text(_, note) => note.clone(),
            _ => None,
        }
    }

    /// Whether it is a save, which may be the player's own or anybody's.
    pub fn may_be_anothers(&self) -> bool {
        matches!(self, Opened::Save(_))
    }

    /// The game for a window, with the best scores that the window takes over. A `2048.dat` is the
    /// player's own old game. A save may be anybody's, so its best score stays in it.
    pub fn for_window(self, rule: Rule, seed: u64) -> (Game, Bests) {
        let is_easyx = matches!(self, Opened::EasyX(_));
        let has_a_past = !matches!(self, Opened::Text(..) | Opened::Start(_));
        let Save { mut game, best } = self.into_save(rule, seed);
        if has_a_past {
            game.notes.aids.load = true;
        }
        let mut bests = Bests::default();
        if is_easyx {
            bests.raise(game.size(), game.raise(best));
        }
        (game, bests)
    }
}

/// Somebody else's game.
fn brought(mut game: Game) -> Save {
    game.bring();
    game.notes.told_of_win = game.board().has_goal();
    Save { game, best: 0 }
}

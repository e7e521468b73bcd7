//! What the coach has to say about a board, in finished words.

use super::widget::{row, words};
use super::{Command, Ink, Text, Widget};
use crate::model::rules::{Cell, Direction};

/// A hint, or the tutor's stop before a blunder.
#[derive(Clone, Debug, PartialEq)]
pub struct HintView {
    /// A few words, such as "Go left."
    pub title: Text,
    /// The reason, in a sentence or two.
    pub words: Text,
    /// Whether the coach is worried, which also turns the marks red.
    pub is_warning: bool,
    /// The move that an arrow points out.
    pub arrow: Option<Direction>,
    /// The cells that the words speak of.
    pub marked: Vec<Cell>,
    /// The cells where something is to come, which get a dashed frame.
    pub places: Vec<Cell>,
    /// A word for each of the four moves, or for none.
    pub moves: Vec<MoveWord>,
    /// Labels and commands of up to three buttons, which replace the usual ones.
    pub answers: Vec<(Text, Command)>,
}

/// What the coach thinks of one move.
#[derive(Clone, Debug, PartialEq)]
pub struct MoveWord {
    pub direction: Direction,
    /// One short word, such as "best".
    pub word: Text,
    pub ink: Ink,
}

impl HintView {
    /// Words alone, with nothing drawn on the board.
    pub fn new(title: impl Into<Text>, words: impl Into<Text>) -> HintView {
        HintView {
            title: title.into(),
            words: words.into(),
            is_warning: false,
            arrow: None,
            marked: Vec::new(),
            places: Vec::new(),
            moves: Vec::new(),
            answers: Vec::new(),
        }
    }

    /// The word for each move, side by side.
    pub fn move_words<'a>(&self) -> Widget<'a> {
        let labelled = |rated: &MoveWord| {
            let label = vec![rated.direction.arrow().into(), rated.word.clone()];
            words(Text::Joined(label, " ")).ink(rated.ink)
        };
        row(self.moves.iter().map(labelled)).wrapping()
    }
}

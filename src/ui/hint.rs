//! What the coach has to say about a board, in finished words.

use super::board::BoardView;
use super::design::SNUG;
use super::speech::{Mood, Speech};
use super::widget::{card, column, row, words};
use super::{Command, Ink, Phrase, Text, Widget};
use crate::media::gfx::Frame;
use crate::model::rules::{Board, Cell, Direction};

/// The order that the four moves are listed in.
pub const LISTED: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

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
    /// What the Hint button says meanwhile.
    pub button: Phrase,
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
            button: Phrase::Hint,
        }
    }

    /// Its words as the coach says them.
    pub fn speech(&self) -> Speech {
        let mood = if self.is_warning { Mood::Worried } else { Mood::Calm };
        Speech::new(mood, self.words.clone()).titled(self.title.clone())
    }

    /// The coach, saying them.
    pub fn bubble<'a>(&self, frame: Frame) -> Widget<'a> {
        self.speech().view(frame)
    }

    /// A board with its arrow and its marks.
    pub fn on<'a>(&self, board: Board) -> BoardView<'a> {
        BoardView {
            arrow: self.arrow,
            marked: self.marked.clone(),
            places: self.places.clone(),
            is_warning: self.is_warning,
            ..BoardView::of(board)
        }
    }

    /// The word for each move, side by side as far as there is room.
    pub fn move_words<'a>(&self) -> Widget<'a> {
        // They wrap two by two.
        let pair = |pair: &[MoveWord]| {
            row(pair.iter().map(|rated| rated.chip().grow())).gap(2.0 * SNUG).wrapping().stretch()
        };
        row(self.moves.chunks(2).map(pair)).gap(2.0 * SNUG).wrapping()
    }

    /// The same, one under the other.
    pub fn move_words_down<'a>(&self) -> Widget<'a> {
        column(self.moves.iter().map(MoveWord::chip)).gap(SNUG)
    }
}

impl MoveWord {
    /// The move's arrow and its word.
    pub fn label(&self) -> Text {
        Text::Joined(vec![self.direction.arrow().into(), self.word.clone()], " ")
    }

    /// The same on a card. A click makes the move.
    fn chip<'a>(&self) -> Widget<'a> {
        let label = words(self.label()).ink(self.ink).centre().most_lines(1);
        card([label]).padding(SNUG, SNUG).on(Command::Move(self.direction))
    }
}

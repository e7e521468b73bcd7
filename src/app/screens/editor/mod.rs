//! Setting up a board, with the coach's answer beside it.

mod live_hint;

use super::follow::Follow;
use super::opening;
use super::prelude::*;
use crate::data::error::FileError;
use crate::data::format::pasted::Pasted;
use crate::data::settings::cycle;
use crate::model::game::{Aid, GameEvent, Kind, Setup, Start};
use crate::model::rules::{Board, Cell, Rank, Rule, TOP_RANK, value_of};
use crate::ui::advice;
use crate::ui::board::Cells;
pub use live_hint::LiveHint;

/// Typed digits reach the tile 131072, the largest that a game on 4x4 can make.
const LARGEST_TYPED: Rank = 17;

/// The smallest tile whose number begins with these digits.
fn tile_spelled(digits: &str) -> Option<Rank> {
    (0..=LARGEST_TYPED).find(|&rank| value_of(rank).to_string().starts_with(digits))
}

/// The cell beside `cell`. A step over an edge comes back in on the other side.
pub fn step(cell: Cell, direction: Direction, size: Size) -> Cell {
    let [mut row, mut col] = size.place(cell);
    match direction {
        Direction::Left => col += size.cols() - 1,
        Direction::Up => row += size.rows() - 1,
        Direction::Right => col += 1,
        Direction::Down => row += 1,
    }
    (row % size.rows()) * size.cols() + col % size.cols()
}

/// The screen on which a board is set up.
pub struct Editor {
    board: Board,
    rule: Rule,
    cell: Cell,
    /// The digits typed into the cell so far.
    typed: String,
    coach: LiveHint,
    /// Whether the coach holds back its advice.
    is_silent: bool,
    /// Whether the player has asked for advice although it marks the game under way.
    is_asked: bool,
}

impl Editor {
    /// Opens it on the game under way. A game that is being followed goes on being followed.
    pub fn open_on(game: &Game) -> Requests {
        let last_turn = match game.moves() {
            0 => None,
            moves => game.line().history.get(moves - 1),
        };
        let is_followed =
            game.kind() == Kind::SetUp && last_turn.is_some_and(|turn| turn.is_recorded());
        if is_followed {
            return open(Follow::default());
        }
        open(Editor::new(*game.board(), game.start().rule))
    }

    /// Closes the topmost screen and opens an editor in its place.
    pub fn open_instead(board: Board, rule: Rule) -> Requests {
        let editor = Box::new(Editor::new(board, rule));
        vec![Navigation::Close.into(), Navigation::Open(editor).into()]
    }

    pub fn new(board: Board, rule: Rule) -> Editor {
        Editor {
            board,
            rule,
            cell: 0,
            typed: String::new(),
            coach: LiveHint::default(),
            is_silent: true,
            is_asked: false,
        }
    }

    fn change(&mut self, step: isize) {
        let rank = usize::from(self.board.ranks()[self.cell]).saturating_add_signed(step);
        self.board.put(self.cell, rank.min(TOP_RANK.into()) as Rank);
    }

    fn resize(&mut self, size: Size) {
        self.board = self.board.resized(size);
        self.cell = 0;
    }

    /// Makes this board the game under way.
    fn start_game(&self) -> Request {
        let start = Start { setup: Setup::Typed(self.board), rule: self.rule, seed: 0 };
        GameAction::SwitchTo(Box::new(Game::from_start(start))).into()
    }
}

impl Screen for Editor {
    fn steering(&self) -> Steering {
        Steering::Cells
    }

    fn claims(&self, command: Command) -> bool {
        command == Command::Paste
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let shown = BoardView { cells: Cells::Choose(self.cell), ..BoardView::of(self.board) };
        let steps = [sign_button("-", Command::Leap(1)), sign_button("+", Command::Leap(-1))];
        let size = [
            button_as(self.board.size(), Command::NextSize),
            sign_button("+↓", Command::NextRows),
            sign_button("+→", Command::NextCols),
        ];
        let size = row(size.map(Widget::stretch)).gap(2.0).wrapping();
        let tools = [
            row(steps.map(Widget::grow)),
            button(Command::Clear),
            button(Command::Rotate),
            button(Command::Mirror),
            size,
        ];
        let coach = if self.is_silent {
            column([button(Command::Hint)]).spread()
        } else {
            advice::bars(self.coach.hint())
        };
        let body = cx.scaffold.with_tools(board(shown), coach, tools);
        let note = self.coach.summary().unwrap_or(text!(EditorKeys));
        cx.scaffold.of(Phrase::EditBoard, body, [Command::Play, Command::Follow].map(button), note)
    }

    /// Digits spell a tile, and as few as tell it from smaller ones are enough: `1` is 16, `10` 1024.
    fn key(&mut self, press: Press, _: &Context) -> Option<Requests> {
        let digit = press.digit()?;
        self.typed.push(digit);
        if tile_spelled(&self.typed).is_none() {
            self.typed = digit.into();
        }
        if let Some(rank) = tile_spelled(&self.typed) {
            self.board.put(self.cell, rank);
        }
        Some(Vec::new())
    }

    fn update(&mut self, _: &[GameEvent], cx: &Context) -> Requests {
        // Advice that would mark the game under way waits until it is asked for.
        let is_costly = cx.game().counts() && cx.game().is_changed_by(Aid::Board(self.board));
        self.is_silent = is_costly && !self.is_asked;
        if self.is_silent {
            self.coach.stop()
        } else {
            self.coach.update(self.board, self.rule, cx)
        }
    }

    fn receive(&mut self, done: Done, _: &Context) -> Requests {
        self.coach.receive(&done);
        match done {
            Done::Coach(CoachAnswer::Withheld) => self.is_asked = false,
            Done::Pasted(Pasted { opened: Some(Ok(opened)), .. }) => {
                let pasted = opened.into_save(self.rule, 0).game;
                *self = Editor::new(*pasted.board(), self.rule);
            }
            Done::Pasted(Pasted { opened: Some(Err(FileError::Unshaped(doubt))), .. }) => {
                return opening::ask_size(doubt.0, Editor::open_instead(doubt.0, self.rule));
            }
            Done::Pasted(Pasted { opened: Some(Err(cause)), .. }) => {
                return warn(text!(CannotPaste, cause));
            }
            Done::Pasted(_) => return warn(text!(CannotPaste, cause = text!(NoBoardHere))),
            _ => {}
        }
        Vec::new()
    }

    fn command(&mut self, command: Command, _: &Context) -> Requests {
        let size = self.board.size();
        if command != Command::Hover(self.cell) {
            self.typed.clear();
        }
        match command {
            Command::Move(direction) => self.cell = step(self.cell, direction, size),
            Command::Choose => self.cell = (self.cell + 1) % size.cells(),
            Command::Cell(cell) if cell == self.cell => self.change(1),
            Command::Cell(cell) => self.cell = cell,
            Command::Turn(cell, way) => {
                self.cell = cell;
                self.change(way);
            }
            Command::Leap(way) => self.change(-way),
            Command::Hint => self.is_asked = true,
            Command::Delete => self.board.put(self.cell, 0),
            Command::NextSize => self.resize(cycle(&Size::usual(), &size, 1)),
            Command::NextRows => self.resize(size.stepped(1, 0)),
            Command::NextCols => self.resize(size.stepped(0, 1)),
            Command::Clear => self.board = Board::empty(size),
            Command::Rotate => self.board = self.board.turned(),
            Command::Mirror => self.board = self.board.mirrored(),
            Command::Copy => return vec![Work::Copy(self.board.to_string()).into()],
            Command::Paste => return vec![Work::Paste.into()],
            Command::Play | Command::Follow if self.board.top_rank() == 0 => {
                return say(Text::Sentence(text!(NoTiles).into()));
            }
            Command::Play => return vec![self.start_game()],
            Command::Follow => {
                let follow = Navigation::Open(Box::new(Follow::default()));
                return vec![self.start_game(), follow.into()];
            }
            _ => {}
        }
        Vec::new()
    }
}

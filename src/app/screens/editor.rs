//! Setting up a board, with the coach's answer beside it.

use super::follow::Follow;
use super::opening;
use super::prelude::*;
use crate::data::error::FileError;
use crate::data::format::pasted::Pasted;
use crate::data::settings::cycle;
use crate::model::coach::hint::Hint;
use crate::model::game::{Aid, GameEvent, Kind, Setup, Start};
use crate::model::rules::{Board, Cell, Rank, Rule, TOP_RANK, value_of};
use crate::ui::advice;
use crate::ui::board::Cells;

/// The coach's answer for whichever board a screen shows.
#[derive(Default)]
pub struct Answering(Option<(Board, Option<Hint>)>);

impl Answering {
    /// Asks, if `board` is a new one.
    pub fn update(&mut self, board: Board, rule: Rule, cx: &Context) -> Requests {
        if self.0.is_some_and(|(asked, _)| asked == board) {
            return Vec::new();
        }
        self.0 = Some((board, None));
        vec![if board.top_rank() > 0 {
            CoachTask::Hint(board, rule, cx.settings.coach).into()
        } else {
            Work::CancelCoach.into()
        }]
    }

    pub fn receive(&mut self, done: &Done) {
        if let (Some((_, known)), Done::Coach(CoachAnswer::Hint(hint, _))) = (&mut self.0, done) {
            *known = Some(*hint);
        }
    }

    fn stop(&mut self) -> Requests {
        self.0.take().map(|_| Work::CancelCoach.into()).into_iter().collect()
    }

    pub fn hint(&self) -> Option<&Hint> {
        self.0.as_ref()?.1.as_ref()
    }

    /// The answer in a sentence.
    pub fn summary(&self, rule: Rule) -> Option<Text> {
        Some(advice::summary(self.hint()?, &self.0?.0, rule))
    }
}

/// The cell beside `cell`, round and round.
pub fn step(cell: Cell, direction: Direction, size: Size) -> Cell {
    let (rows, cols) = (size.rows(), size.cols());
    let (down, across) = [(0, cols - 1), (rows - 1, 0), (0, 1), (1, 0)][direction as usize];
    (cell / cols + down) % rows * cols + (cell + across) % cols
}

pub struct Editor {
    board: Board,
    rule: Rule,
    cell: Cell,
    /// The digits typed into the cell so far.
    typed: String,
    coach: Answering,
    /// Whether the coach holds back, and whether the player has asked it not to.
    is_silent: bool,
    is_asked: bool,
}

impl Editor {
    /// Opens it on the game under way. A game that is being followed goes on being followed.
    pub fn open_on(game: &Game) -> Requests {
        if game.kind() == Kind::SetUp
            && game.moves() > 0
            && game.line().history.get(game.moves() - 1).is_some_and(|turn| turn.is_recorded())
        {
            return open(Follow::default());
        }
        open(Editor::new(*game.board(), game.start().rule))
    }

    pub fn new(board: Board, rule: Rule) -> Editor {
        Editor {
            board,
            rule,
            cell: 0,
            typed: String::new(),
            coach: Answering::default(),
            is_silent: true,
            is_asked: false,
        }
    }

    fn change(&mut self, step: isize) {
        let rank = usize::from(self.board.ranks()[self.cell]).saturating_add_signed(step);
        self.board.put(self.cell, rank.min(TOP_RANK.into()) as Rank);
    }

    fn resize(&mut self, size: Size) {
        (self.board, self.cell) = (self.board.resized(size), 0);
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
        let tools = [Command::Clear, Command::Rotate, Command::Mirror].map(button);
        let size = [
            button_as(self.board.size(), Command::NextSize),
            sign_button("+↓", Command::NextRows),
            sign_button("+→", Command::NextCols),
        ];
        let size = row(size.map(Widget::stretch)).gap(2.0).wrapping();
        let tools = [row(steps.map(Widget::grow))].into_iter().chain(tools).chain([size]);
        let coach = if self.is_silent {
            column([button(Command::Hint)]).spread()
        } else {
            advice::bars(self.coach.hint())
        };
        let body = cx.scaffold.with_tools(board(shown), coach, tools);
        let note = self.coach.summary(self.rule).unwrap_or(text!(EditorKeys));
        cx.scaffold.of(Phrase::EditBoard, body, [Command::Play, Command::Follow].map(button), note)
    }

    /// Digits spell a tile, and as few as tell it from smaller ones are enough: `1` is 16, `10` 1024.
    fn key(&mut self, press: Press, _: &Context) -> Option<Requests> {
        let digit = press.digit()?;
        let tile =
            |typed: &str| (0..=17).find(|&rank| value_of(rank).to_string().starts_with(typed));
        self.typed.push(digit);
        if tile(&self.typed).is_none() {
            self.typed = digit.into();
        }
        tile(&self.typed).into_iter().for_each(|rank| self.board.put(self.cell, rank));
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
                *self = Editor::new(*opened.into_save(self.rule, 0).game.board(), self.rule)
            }
            Done::Pasted(Pasted { opened: Some(Err(FileError::Unshaped(doubt))), .. }) => {
                let replace = [Navigation::Close.into()]
                    .into_iter()
                    .chain(open(Editor::new(doubt.0, self.rule)));
                return opening::ask_size(doubt.0, replace.collect());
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
            Command::Row(cell) if cell == self.cell => self.change(1),
            Command::Row(cell) => self.cell = cell,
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
            Command::Play | Command::Follow => {
                let game = Game::from_start(Start {
                    setup: Setup::Typed(self.board),
                    rule: self.rule,
                    seed: 0,
                });
                let follow =
                    if command == Command::Follow { open(Follow::default()) } else { Vec::new() };
                return [GameAction::SwitchTo(game.into()).into()]
                    .into_iter()
                    .chain(follow)
                    .collect();
            }
            _ => {}
        }
        Vec::new()
    }
}

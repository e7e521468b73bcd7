//! Setting up a board, with the coach's answer beside it.

use super::follow::Follow;
use super::prelude::*;
use crate::coach::hint::Hint;
use crate::format::pasted::Pasted;
use crate::game::{GameEvent, Kind, Setup, Start};
use crate::rules::{Board, Cell, Rank, Rule, TOP_RANK, value_of};
use crate::settings::cycle;
use crate::ui::advice;
use crate::ui::board::Grid;

pub const BOARD: Rect = Rect::new(8, 40, 291, 291);
const CLEAR: Control = Control::Letter('X');
const TURN: Control = Control::Letter('R');
const MIRROR: Control = Control::Letter('I');
const FOLLOW: Control = Control::Letter('F');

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
            Task::Hint(board, rule, cx.settings.coach).into()
        } else {
            Request::Cancel
        }]
    }

    pub fn receive(&mut self, done: &Done) {
        if let (Some((_, known)), Done::Hint(hint, _)) = (&mut self.0, done) {
            *known = Some(*hint);
        }
    }

    /// The card beside the board, and the sentence under it. Gives the best move.
    pub fn draw(&self, scene: &mut Scene, rule: Rule) -> Option<Direction> {
        scene.card(Rect::new(303, 40, 89, 128));
        let (board, Some(hint)) = self.0? else { return None };
        scene.hint(Rect::new(308, 46, 79, 118), &hint);
        scene.paragraph(
            advice::summary(&hint, &board, rule),
            Rect::new(8, 370, 384, 28),
            Align::Left,
            scene.theme().text,
        );
        hint.best()
    }
}

/// The cell beside `cell`, round and round.
pub fn step(cell: Cell, direction: Direction, size: Size) -> Cell {
    let side = size.side();
    let (down, across) = [(0, side - 1), (side - 1, 0), (0, 1), (1, 0)][direction as usize];
    (cell / side + down) % side * side + (cell + across) % side
}

pub struct Editor {
    board: Board,
    rule: Rule,
    cell: Cell,
    /// The digits typed into the cell so far.
    typed: String,
    coach: Answering,
}

impl Editor {
    /// Opens it on the game under way, for which the coach's answer is a hint. A game that is being
    /// followed goes on being followed.
    pub fn open_on(game: &Game) -> Requests {
        if game.kind() == Kind::SetUp
            && game.moves() > 0
            && game.line().history.get(game.moves() - 1).is_some_and(|turn| turn.is_recorded())
        {
            return open(Follow::default());
        }
        let hinted =
            game.is_worth_keeping().then_some(Request::Note(|notes| notes.aids.hints = true));
        hinted.into_iter().chain(open(Editor::new(*game.board(), game.start().rule))).collect()
    }

    pub fn new(board: Board, rule: Rule) -> Editor {
        Editor { board, rule, cell: 0, typed: String::new(), coach: Answering::default() }
    }

    fn change(&mut self, step: isize) {
        let rank = usize::from(self.board.ranks()[self.cell]).saturating_add_signed(step);
        self.board.put(self.cell, rank.min(TOP_RANK.into()) as Rank);
    }

    fn resize(&mut self, size: Size) {
        let (old, side) = (std::mem::replace(&mut self.board, Board::empty(size)), size.side());
        for (row, ranks) in old.ranks().chunks(old.size().side()).take(side).enumerate() {
            ranks
                .iter()
                .take(side)
                .enumerate()
                .for_each(|(column, &rank)| self.board.put(row * side + column, rank));
        }
        self.cell = 0;
    }
}

impl Screen for Editor {
    fn keymap(&self) -> Keymap {
        Keymap::Cells
    }

    fn takes_paste(&self) -> bool {
        true
    }

    fn draw(&self, scene: &mut Scene, _: &Context) {
        scene.page(
            Phrase::EditBoard,
            &[Button::new(Phrase::Play, Control::Enter), Button::new(Phrase::Follow, FOLLOW)],
        );
        board::draw(scene, BOARD, &self.board, None);
        let grid = Grid::new(BOARD, self.board.size());
        (0..self.board.size().cells())
            .for_each(|cell| scene.button(grid.cell(cell), Control::Row(cell)));
        scene.cell_cursor(grid.cell(self.cell));
        if self.coach.draw(scene, self.rule).is_none() {
            scene.small_print(Phrase::EditorKeys);
        }
        for (x, sign, way) in [(303, "-", 1), (349, "+", -1)] {
            scene.push_button(
                Rect::new(x, 173, 43, 28),
                &Button::new(sign, Control::Leap(way)),
                false,
            );
        }
        let buttons = [
            Button::new(Phrase::Clear, CLEAR),
            Button::new(Phrase::Turn, TURN),
            Button::new(Phrase::Mirror, MIRROR),
            Button::new(self.board.size(), Control::Tab),
        ];
        for (y, button) in (206..).step_by(32).zip(&buttons) {
            scene.push_button(Rect::new(303, y, 89, 28), button, false);
        }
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
        self.coach.update(self.board, self.rule, cx)
    }

    fn receive(&mut self, done: Done, _: &Context) -> Requests {
        self.coach.receive(&done);
        match done {
            Done::Pasted(Pasted { opened: Some(Ok(opened)), .. }) => {
                *self = Editor::new(*opened.into_save(self.rule, 0).game.board(), self.rule)
            }
            Done::Pasted(Pasted { opened: Some(Err(cause)), .. }) => {
                return warn(text!(CannotPaste, cause));
            }
            Done::Pasted(_) => return warn(text!(CannotPaste, cause = text!(NoBoardHere))),
            _ => {}
        }
        Vec::new()
    }

    fn control(&mut self, control: Control, _: &Context) -> Requests {
        let size = self.board.size();
        if control != Control::Hover(self.cell) {
            self.typed.clear();
        }
        match control {
            Control::Step(direction) => self.cell = step(self.cell, direction, size),
            Control::Space => self.cell = (self.cell + 1) % size.cells(),
            Control::Row(cell) if cell == self.cell => self.change(1),
            Control::Row(cell) => self.cell = cell,
            Control::Turn(cell, way) => {
                self.cell = cell;
                self.change(way);
            }
            Control::Leap(way) => self.change(-way),
            Control::Delete => self.board.put(self.cell, 0),
            Control::Tab => self.resize(cycle(&Size::ALL, &size, 1)),
            CLEAR => self.board = Board::empty(size),
            TURN => self.board = self.board.turned(),
            MIRROR => self.board = self.board.mirrored(),
            Control::Act(Action::Copy) => return vec![Request::Copy(self.board.to_string())],
            Control::Act(Action::Paste) => return vec![Request::Paste],
            Control::Enter | FOLLOW if self.board.top_rank() == 0 => {
                return say(Text::Sentence(text!(NoTiles).into()));
            }
            Control::Enter | FOLLOW => {
                let game = Game::from_start(Start {
                    setup: Setup::Typed(self.board),
                    rule: self.rule,
                    seed: 0,
                });
                let follow = if control == FOLLOW { open(Follow::default()) } else { Vec::new() };
                return [Request::TakeUp(game.into())].into_iter().chain(follow).collect();
            }
            _ => {}
        }
        Vec::new()
    }
}

//! Following a game that is played elsewhere: make the move, then say where the new tile came.
//!
//! It is the game under way, so it is saved like any other.

use super::editor::{Editor, LiveHint, step};
use super::prelude::*;
use crate::model::game::GameEvent;
use crate::model::rules::{Board, Cell, Rank, Spawn};
use crate::ui::advice;
use crate::ui::board::Cells;

/// The ranks of the two tiles that can appear.
const TWO: Rank = 1;
const FOUR: Rank = 2;
/// How much of the screen the board takes.
const BOARD_SHARE: f32 = 0.74;

/// A move that waits for its new tile.
#[derive(Clone, Copy)]
struct HalfMove {
    direction: Direction,
    /// The board after the slide.
    board: Board,
    cursor: Cell,
}

impl HalfMove {
    /// `None` if the move is blocked.
    fn new(before: &Board, direction: Direction) -> Option<HalfMove> {
        let board = before.slide(direction)?.board;
        let cursor = board.empty_cells().next()?;
        Some(HalfMove { direction, board, cursor })
    }
}

/// The screen that follows a game.
#[derive(Default)]
pub struct Follow {
    half_move: Option<HalfMove>,
    coach: LiveHint,
}

impl Follow {
    /// Ends the move with its new tile, unless the cell is taken.
    fn place(&mut self, cell: Cell, rank: Rank) -> Requests {
        let Some(HalfMove { direction, board, .. }) = self.half_move else { return Vec::new() };
        if board.ranks()[cell] != 0 {
            return Vec::new();
        }
        self.half_move = None;
        vec![GameAction::Record(direction, Spawn { cell, rank }).into()]
    }

    fn ask_for_move<'a>(&'a self, cx: &Context) -> Widget<'a> {
        let arrow = self.coach.hint().and_then(|hint| hint.advice());
        let shown = board(BoardView { arrow, ..BoardView::of(*cx.game().board()) });
        let panel = [advice::bars(self.coach.hint()).grow(), prompt(Phrase::FollowMove, cx)];
        cx.scaffold.with_panel(shown.on(Command::Tiles), BOARD_SHARE, panel)
    }
}

fn ask_for_tile<'a>(half_move: HalfMove, cx: &Context) -> Widget<'a> {
    let cursor = half_move.cursor;
    let mut view = BoardView::of(half_move.board);
    let mut panel = vec![prompt(Phrase::FollowTile, cx)];
    if cx.scaffold.frame.is_touch() {
        // Half a cell is too small for a finger, so each tile gets a button.
        view.cells = Cells::Choose(cursor);
        let two = button_as("2", Command::PutTile(cursor, TWO));
        let four = button_as("4", Command::PutTile(cursor, FOUR));
        panel.push(row([two.grow(), four.grow()]));
    } else {
        view.cells = Cells::Fill(cursor);
    }
    cx.scaffold.with_panel(board(view), BOARD_SHARE, panel)
}

fn prompt<'a>(phrase: Phrase, cx: &Context) -> Widget<'a> {
    card([cx.scaffold.told(phrase)]).grow()
}

impl Screen for Follow {
    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let (body, note) = match self.half_move {
            Some(half_move) => (ask_for_tile(half_move, cx), None),
            None => (self.ask_for_move(cx), self.coach.summary()),
        };
        let buttons = [Command::Undo, Command::Edit].map(button);
        cx.scaffold.of(Phrase::Follow, body, buttons, note.unwrap_or("".into()))
    }

    fn key(&mut self, press: Press, _: &Context) -> Option<Requests> {
        let cursor = self.half_move?.cursor;
        let rank = match press.digit()? {
            '2' => TWO,
            '4' => FOUR,
            _ => return None,
        };
        Some(self.place(cursor, rank))
    }

    fn update(&mut self, _: &[GameEvent], cx: &Context) -> Requests {
        self.coach.update(*cx.game().board(), cx.game().start().rule, cx)
    }

    fn receive(&mut self, done: Done, _: &Context) -> Requests {
        self.coach.receive(&done);
        Vec::new()
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        let game = cx.game();
        match (command, &mut self.half_move) {
            (Command::Move(way), None) => self.half_move = HalfMove::new(game.board(), way),
            (Command::Move(way), Some(half)) => half.cursor = step(half.cursor, way, game.size()),
            (Command::Cell(tapped), Some(half)) => half.cursor = tapped,
            (Command::PutTile(cell, rank), Some(_)) => return self.place(cell, rank),
            (Command::Choose, Some(half)) => {
                let cursor = half.cursor;
                return self.place(cursor, TWO);
            }
            (Command::Undo | Command::Delete, Some(_)) => self.half_move = None,
            (Command::Undo | Command::Delete, None) => return vec![GameAction::Undo.into()],
            (Command::Edit, _) => return Editor::open_instead(*game.board(), game.start().rule),
            _ => {}
        }
        Vec::new()
    }
}

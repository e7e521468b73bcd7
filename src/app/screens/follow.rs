//! Following a game that is played elsewhere: make the move, then say where the new tile came.
//!
//! It is the game under way, so it is saved like any other.

use super::editor::{Editor, LiveHint, step};
use super::prelude::*;
use crate::model::game::{Attempt, GameEvent, Kind};
use crate::model::rules::{Board, Cell, Rank, Spawn};
use crate::ui::board::Cells;
use crate::ui::design;

/// The ranks of the two tiles that can appear.
const TWO: Rank = 1;
const FOUR: Rank = 2;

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

    fn ask_for_move<'a>(&self, page: Page<'a>, cx: &Context) -> Page<'a> {
        let arrow = self.coach.hint().and_then(|hint| hint.advice());
        let shown = board(BoardView { arrow, ..BoardView::of(*cx.game().board()) });
        let speech =
            self.coach.speech().unwrap_or(Speech::new(Mood::Thinking, Phrase::CoachThinks));
        page.coached(&speech, shown.on(Command::Tiles))
            .buttons([footer(words(Phrase::FollowMove).centre(), cx)])
    }
}

/// Whether a game is one that is being followed: its last new tile was placed by the player.
pub fn is_followed(game: &Game) -> bool {
    let is_own_setup = game.kind() == Kind::SetUp && game.notes.attempt != Attempt::TakenOver;
    let Some(last) = game.moves().checked_sub(1) else { return false };
    is_own_setup && game.line().history.get(last).is_some_and(|turn| turn.is_recorded())
}

fn ask_for_tile<'a>(half_move: HalfMove, page: Page<'a>, cx: &Context) -> Page<'a> {
    let cursor = half_move.cursor;
    let mut view = BoardView::of(half_move.board);
    let mut tiles = row([]);
    if cx.scaffold.frame.is_touch() {
        // Half a cell is too small for a finger, so each tile gets a button.
        view.cells = Cells::Choose(cursor);
        let two = button_as("2", Command::PutTile(cursor, TWO));
        let four = button_as("4", Command::PutTile(cursor, FOUR));
        tiles = row([two.grow(), four.grow()]);
    } else {
        view.cells = Cells::Fill(cursor);
    }
    let question = Speech::new(Mood::Calm, Phrase::FollowTile);
    page.coached(&question, board(view)).buttons([footer(tiles, cx)])
}

/// The buttons under what a step needs. It is as high in both steps, so that the board stays put.
fn footer<'a>(step: Widget<'a>, cx: &Context) -> Widget<'a> {
    let height = design::control_height(cx.scaffold.frame) as f32;
    let undo = button(Command::Undo).icon(Icon::Undo);
    let edit = button(Command::Edit).icon(Icon::Edit);
    let step = column([step]).centred().at_least(height);
    column([step, buttons([undo, edit])]).grow()
}

impl Screen for Follow {
    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let page = cx.scaffold.page(Phrase::Follow);
        match self.half_move {
            Some(half_move) => ask_for_tile(half_move, page, cx).view(),
            None => self.ask_for_move(page, cx).view(),
        }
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

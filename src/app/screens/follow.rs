//! Following a game that is played elsewhere: make the move, then say where the new tile came.
//!
//! It is the game under way, so it is saved like any other.

use super::editor::{Answering, Editor, step};
use super::prelude::*;
use crate::model::game::GameEvent;
use crate::model::rules::{Board, Cell, Spawn};
use crate::ui::advice;
use crate::ui::board::Cells;

#[derive(Default)]
pub struct Follow {
    /// The move that waits for its tile, the board after it, and the cell under the cursor.
    slid: Option<(Direction, Board, Cell)>,
    coach: Answering,
}

impl Follow {
    fn place(&mut self, cell: Cell, rank: u8) -> Requests {
        let slid = self.slid.take_if(|(_, board, _)| board.ranks()[cell] == 0);
        slid.map(|(direction, ..)| GameAction::Record(direction, Spawn { cell, rank }).into())
            .into_iter()
            .collect()
    }
}

impl Screen for Follow {
    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let game = cx.game();
        let ask = |phrase: Phrase| card([cx.scaffold.told(phrase)]).grow();
        let (body, note) = if let Some((_, slid, cursor)) =
            self.slid.filter(|_| cx.scaffold.frame.is_touch())
        {
            // Half a cell is too small for a finger.
            let shown = board(BoardView { cells: Cells::Choose(cursor), ..BoardView::of(slid) });
            let tiles = [0, 1]
                .map(|n| button_as(2_usize << n, Command::PutTile(cursor, n as u8 + 1)).grow());
            (cx.scaffold.with_panel(shown, 0.74, [ask(Phrase::FollowTile), row(tiles)]), None)
        } else if let Some((_, slid, cursor)) = self.slid {
            let shown = board(BoardView { cells: Cells::Fill(cursor), ..BoardView::of(slid) });
            (cx.scaffold.with_panel(shown, 0.74, [ask(Phrase::FollowTile)]), None)
        } else {
            let arrow = self.coach.hint().and_then(|hint| hint.advice());
            let shown =
                board(BoardView { arrow, ..BoardView::of(*game.board()) }).on(Command::Tiles);
            let panel = [advice::bars(self.coach.hint()).grow(), ask(Phrase::FollowMove)];
            (cx.scaffold.with_panel(shown, 0.74, panel), self.coach.summary(game.start().rule))
        };
        let buttons = [Command::Undo, Command::Edit].map(button);
        cx.scaffold.of(Phrase::Follow, body, buttons, note.unwrap_or("".into()))
    }

    fn key(&mut self, press: Press, _: &Context) -> Option<Requests> {
        let (.., cell) = self.slid?;
        Some(self.place(
            cell,
            1 + ['2', '4'].iter().position(|&digit| press.digit() == Some(digit))? as u8,
        ))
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
        match (command, &mut self.slid) {
            (Command::Move(way), None) => {
                self.slid = game
                    .board()
                    .slide(way)
                    .and_then(|slid| Some((way, slid.board, slid.board.empty_cells().next()?)));
            }
            (Command::Move(way), Some((.., cell))) => *cell = step(*cell, way, game.size()),
            (Command::Row(tapped), Some((.., cell))) => *cell = tapped,
            (Command::PutTile(cell, rank), Some(_)) => {
                return self.place(cell, rank);
            }
            (Command::Choose, &mut Some((.., cell))) => return self.place(cell, 1),
            (Command::Undo | Command::Delete, Some(_)) => self.slid = None,
            (Command::Undo | Command::Delete, None) => return vec![GameAction::Undo.into()],
            (Command::Edit, _) => {
                return [Navigation::Close.into()]
                    .into_iter()
                    .chain(open(Editor::new(*game.board(), game.start().rule)))
                    .collect();
            }
            _ => {}
        }
        Vec::new()
    }
}

//! Following a game that is played elsewhere: make the move, then say where the new tile came.
//!
//! It is the game under way, so it is saved like any other.

use super::editor::{Answering, BOARD, Editor, step};
use super::prelude::*;
use crate::game::GameEvent;
use crate::rules::{Board, Cell, Spawn};
use crate::ui::board::Grid;

const UNDO: Control = Control::Letter('U');
const EDIT: Control = Control::Letter('E');

#[derive(Default)]
pub struct Follow {
    /// The move that waits for its tile, the board after it, and the cell under the cursor.
    slid: Option<(Direction, Board, Cell)>,
    coach: Answering,
}

impl Follow {
    fn place(&mut self, cell: Cell, rank: u8) -> Requests {
        let slid = self.slid.take_if(|(_, board, _)| board.ranks()[cell] == 0);
        slid.map(|(direction, ..)| Request::Record(direction, Spawn { cell, rank }))
            .into_iter()
            .collect()
    }
}

impl Screen for Follow {
    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let (theme, game) = (scene.theme(), cx.game());
        scene.page(
            Phrase::Follow,
            &[Button::new(Phrase::Undo, UNDO), Button::new(Phrase::EditBoard, EDIT)],
        );
        let (words, top) =
            if self.slid.is_some() { (Phrase::FollowTile, 40) } else { (Phrase::FollowMove, 172) };
        scene.card(Rect::new(303, top, 89, 331 - top));
        scene.paragraph(words, Rect::new(308, top + 5, 80, 154), Align::Left, theme.text);
        let Some((_, slid, cursor)) = &self.slid else {
            board::draw(scene, BOARD, game.board(), None);
            scene.button(BOARD, Control::Tiles);
            return self
                .coach
                .draw(scene, game.start().rule)
                .into_iter()
                .for_each(|best| board::point(scene, BOARD, game.size(), best));
        };
        board::draw(scene, BOARD, slid, None);

        let grid = Grid::new(BOARD, game.size());
        for cell in slid.empty_cells() {
            let area = grid.cell(cell);
            let two = Rect { height: area.height * 3 / 5, ..area };
            scene.fill(area, theme.ground);
            for (part, label, rank) in [
                (two, "2", 1),
                (Rect { y: two.bottom(), height: area.height - two.height, ..area }, "4", 2),
            ] {
                scene.push_button(
                    part,
                    &Button::new(label, Control::Page(2 * cell + rank - 1)),
                    false,
                );
            }
        }
        scene.cell_cursor(grid.cell(*cursor));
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

    fn control(&mut self, control: Control, cx: &Context) -> Requests {
        let game = cx.game();
        match (control, &mut self.slid) {
            (Control::Step(way) | Control::Act(Action::Move(way)), None) => {
                self.slid = game
                    .board()
                    .slide(way)
                    .and_then(|slid| Some((way, slid.board, slid.board.empty_cells().next()?)));
            }
            (Control::Step(way), Some((.., cell))) => *cell = step(*cell, way, game.size()),
            (Control::Page(choice), Some(_)) => {
                return self.place(choice / 2, 1 + choice as u8 % 2);
            }
            (Control::Enter | Control::Space, &mut Some((.., cell))) => return self.place(cell, 1),
            (UNDO | Control::Delete, Some(_)) => self.slid = None,
            (UNDO | Control::Delete, None) => return vec![Request::Undo],
            (EDIT, _) => {
                return [Request::Close]
                    .into_iter()
                    .chain(open(Editor::new(*game.board(), game.start().rule)))
                    .collect();
            }
            _ => {}
        }
        Vec::new()
    }
}

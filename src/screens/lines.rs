//! All the lines of one game.

use std::cmp::Reverse;

use super::game;
use super::prelude::*;
use crate::game::Line;

pub struct Lines {
    game: Game,
    /// The best first.
    lines: Vec<Line>,
    cursor: Cursor,
}

impl Lines {
    pub fn new(game: Game) -> Lines {
        let mut lines: Vec<Line> = game.lines().cloned().collect();
        lines.sort_by_key(|line| Reverse(line.merit()));
        Lines { game, lines, cursor: Cursor::default() }
    }
}

impl Screen for Lines {
    fn draw(&self, scene: &mut Scene, _: &Context) {
        let buttons = [
            Button::new(Phrase::PlayOn, Control::Enter),
            Button::new(Phrase::Replay, Control::Letter('P')),
            Button::new(Phrase::Review, Control::Letter('H')),
        ];
        scene.page(Phrase::Lines, &buttons);
        let columns = [
            ("".into(), 12, Align::Left),
            (text!(Score), 56, Align::Right),
            (text!(Moves), 48, Align::Right),
            (text!(Aids), 54, Align::Right),
        ];
        scene.table(
            Rect { width: 208, ..CONTENT },
            &columns,
            self.lines.len(),
            self.cursor,
            |row| {
                let line = &self.lines[row];
                let here = if line == self.game.line() { "→" } else { "" };
                vec![
                    here.into(),
                    numbers::points(line.score, 9).into(),
                    line.moves().into(),
                    numbers::marks(line.marks, false).into(),
                ]
            },
        );
        let line = &self.lines[self.cursor.selected];
        board::draw(scene, Rect::new(222, 40, 170, 170), &line.end().board, None);
        let about = Rect::new(222, 216, 170, 120);
        scene.card(about);
        let shared = line.history.shared_with(&self.game.line().history);
        let words = if line == self.game.line() {
            text!(LineInPlay)
        } else {
            text!(LineParts, number = shared + 1)
        };
        scene.paragraph(words, about.inset(8), Align::Left, scene.theme().text);
        scene.facts(
            Rect { y: 312, ..about.inset(8) },
            16,
            [(text!(Aids), numbers::aids(line.marks, false))],
        );
        scene.small_print(Phrase::MarksLegend);
    }

    fn control(&mut self, control: Control, cx: &Context) -> Requests {
        self.cursor.control(control, self.lines.len());
        let game = || self.game.on_line(&self.lines[self.cursor.selected]);
        match control {
            Control::Enter | Control::Row(_) => game::play_on(&game()),
            Control::Letter('P') => game::replay(&game(), cx),
            Control::Letter('H') => game::review(&game(), cx),
            _ => Vec::new(),
        }
    }
}

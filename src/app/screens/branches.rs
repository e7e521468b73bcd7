//! All the lines of one game.

use std::cmp::Reverse;

use super::game;
use super::prelude::*;
use crate::model::game::Line;

/// The screen that lists a game's lines.
pub struct Branches {
    game: Game,
    /// The best first.
    lines: Vec<Line>,
    cursor: Cursor,
}

impl Branches {
    pub fn new(game: Game) -> Branches {
        let mut lines: Vec<Line> = game.lines().cloned().collect();
        lines.sort_by_key(|line| Reverse(line.merit()));
        Branches { game, lines, cursor: Cursor::default() }
    }
}

impl Screen for Branches {
    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let columns = vec![
            ("".into(), 2, Align::Left),
            (text!(Score), 9, Align::Right),
            (text!(Moves), 7, Align::Right),
            (text!(Aids), 7, Align::Right),
        ];
        let table = list::table(&self.cursor, columns, self.lines.len(), |row| {
            let line = &self.lines[row];
            let here = if line == self.game.line() { "→" } else { "" };
            let score = numbers::points(line.score, 9);
            let marks = numbers::marks(line.marks, false);
            vec![here.into(), score.into(), line.moves().into(), marks.into()]
        });
        let line = &self.lines[self.cursor.selected];
        let about = if line == self.game.line() {
            text!(LineInPlay)
        } else {
            let shared = line.history.shared_with(&self.game.line().history);
            text!(LineParts, number = shared + 1)
        };
        let details = card([words(about), fact(Phrase::Aids, numbers::aids(line.marks, false))]);
        let body = cx.scaffold.browser(table, &line.end().board, 0.44, details.spread());
        let buttons = [Command::PlayOn, Command::Replay, Command::Review].map(button);
        cx.scaffold.of(Phrase::Lines, body, buttons, Phrase::MarksLegend)
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        let command = self.cursor.tapped(command, cx.scaffold.frame);
        self.cursor.follow(command, self.lines.len());
        let game = || self.game.on_line(&self.lines[self.cursor.selected]);
        match command {
            Command::PlayOn | Command::Row(_) => game::play_on(&game()),
            Command::Replay => game::replay(&game(), cx),
            Command::Review => game::review(&game(), cx),
            _ => Vec::new(),
        }
    }
}

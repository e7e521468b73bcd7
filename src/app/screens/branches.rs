//! The versions of one game: each line that going back has given it.

use std::cmp::Reverse;

use super::game;
use super::parts::{game_row, help_label, listed};
use super::prelude::*;
use crate::model::game::Line;

/// The screen that lists a game's versions.
pub struct Branches {
    game: Game,
    /// The best first.
    lines: Vec<Line>,
    cursor: Cursor,
}

/// The lines that a player would call versions. A game also keeps the part of a line that came
/// before its first help, for the records, and that is none.
pub fn versions(game: &Game) -> impl Iterator<Item = &Line> {
    let is_only_a_beginning = |line: &Line| {
        let mut helped = game.lines().filter(|other| other.marks.weight() > line.marks.weight());
        helped.any(|other| line.history.shared_with(&other.history) == line.moves())
    };
    game.lines().filter(move |&line| line == game.line() || !is_only_a_beginning(line))
}

impl Branches {
    /// The versions of `game`.
    pub fn new(game: Game) -> Branches {
        let mut lines: Vec<Line> = versions(&game).cloned().collect();
        lines.sort_by_key(|line| Reverse(line.merit()));
        Branches { game, lines, cursor: Cursor::default() }
    }

    fn row<'a>(&self, place: usize) -> Widget<'a> {
        let line = &self.lines[place];
        let about =
            listed(vec![text!(MoveCount, moves = line.moves()), help_label(line.marks, false)]);
        let is_in_play = line == self.game.line();
        let sign = is_in_play.then(|| Icon::Play.view(1).ink(Ink::Good));
        game_row(line.end().board.top_rank(), line.score.to_string(), sign, about)
    }
}

impl Screen for Branches {
    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let line = &self.lines[self.cursor.selected];
        let about = if line == self.game.line() {
            text!(LineInPlay)
        } else {
            let shared = line.history.shared_with(&self.game.line().history);
            text!(LineParts, number = shared + 1)
        };
        let chosen = row([small_board(line.end().board), words(about).grow()]).middle();
        cx.scaffold
            .page(Phrase::Lines)
            .lead([card([chosen])])
            .body([list::list(&self.cursor, self.lines.len(), |place| self.row(place))])
            .buttons([Command::PlayOn, Command::Replay, Command::Review].map(button))
            .view()
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        // The pointer crosses other rows on its way to the buttons, so only a click chooses one.
        if !matches!(command, Command::Hover(_)) {
            self.cursor.follow(command, self.lines.len());
        }
        let game = || self.game.on_line(&self.lines[self.cursor.selected]);
        match command {
            Command::PlayOn => game::play_on(&game()),
            Command::Replay => game::replay(&game(), cx),
            Command::Review => game::review(&game(), cx),
            _ => Vec::new(),
        }
    }
}

//! A line on the terminal that counts the work of a long command.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::media::language::text;
use crate::model::coach;
use crate::model::game::Game;
use crate::ui::numbers;

/// Has the coach solve a game's board size, if it does that, and shows how far it is.
pub fn prepare_coach(game: &Game, from_move: usize) {
    let line = line();
    coach::prepare(&game.position_at(from_move).board, game.start().rule, |share| {
        line.set_message(text!(Solving, share = numbers::percent(share)).to_string());
    });
}

/// A line for a message and the time so far.
pub fn line() -> ProgressBar {
    drawn_as("{msg}, {elapsed}")
}

/// A bar that fills as games are worked through.
pub struct Bar(ProgressBar);

impl Bar {
    /// `work` says what is done with the games.
    pub fn new(work: &'static str) -> Bar {
        Bar(drawn_as("{msg} {wide_bar} {pos}/{len} games, {elapsed}").with_message(work))
    }

    /// Shows how many games are done, and of how many.
    pub fn show(&self, done: usize, count: usize) {
        self.0.update(|state| {
            state.set_len(count as u64);
            state.set_pos(done as u64);
        });
    }
}

/// It is drawn on standard error if that is a terminal, and wiped when it is dropped.
fn drawn_as(template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the templates are fixed");
    ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear)
}

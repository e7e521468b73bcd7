//! A line on the terminal that counts the work of a long command.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::media::language::text;
use crate::model::game::Game;
use crate::ui::numbers;

/// Has the coach solve a game's board size, if it does that, and shows how far it is.
pub fn prepare_coach(game: &Game, from_move: usize) {
    let line = line();
    crate::model::coach::prepare(&game.position_at(from_move).board, game.start().rule, |share| {
        line.set_message(text!(Solving, share = numbers::percent(share)).to_string());
    });
}

/// Drawn on standard error if that is a terminal, and wiped when it is dropped.
pub fn line() -> ProgressBar {
    let style = ProgressStyle::with_template("{msg}, {elapsed}");
    ProgressBar::no_length()
        .with_style(style.expect("the template is fixed"))
        .with_finish(ProgressFinish::AndClear)
}

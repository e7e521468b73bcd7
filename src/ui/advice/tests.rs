//! What the coach says on boards where it once went wrong.

use super::*;
use crate::model::coach::hint::{Hint, Leaning};
use crate::model::coach::judge::{Judge, Measure};
use crate::model::coach::reasons::Reason;
use crate::model::rules::Rule;
use crate::model::rules::tests::board;

fn hint_on(text: &str) -> Hint {
    let board = board(text);
    Hint::of(&board, Rule::Classic, Leaning::on_board(&board), &mut Judge::new(Measure::Auto))
}

fn said_on(text: &str) -> String {
    hint_in_one(&hint_on(text)).to_string()
}

#[test]
fn a_hint_says_what_its_move_merges_and_marks_those_tiles() {
    let text = "0 0 2 0/4 0 0 2/8 16 32 4/1024 256 64 64";
    assert!(said_on(text).starts_with("Go left. The 64s become 128, next to your 256."));
    assert_eq!(hint(&hint_on(text)).marked, [14, 15]);
}

#[test]
fn a_hint_tells_the_merges_that_are_sure_to_follow() {
    assert_eq!(
        said_on("0 0 0 0/2 0 0 0/4 2 0 0/512 256 128 128"),
        "Go left. The 128s become 256, next to another 256. Then left makes 512, and left makes 1024."
    );
}

#[test]
fn a_forced_move_is_called_forced() {
    let text = "0 0 0 0/2 4 8 2/4 16 32 8/512 128 64 16";
    assert!(said_on(text).starts_with("Go up. It is your only move. Bring 512 back"));
    let words: Vec<_> = hint(&hint_on(text)).moves.iter().map(|own| own.word.to_string()).collect();
    assert_eq!(words, ["forced", "blocked", "blocked", "blocked"]);
}

#[test]
fn a_gap_is_named_in_the_line_that_has_it() {
    let faced = board("2 8 4 0/8 32 16 4/32 128 64 16/1024 4 8 2");
    let all = Reason::all(&faced, Rule::Classic, Direction::Right, Direction::Up);
    let said = sentences(all.into_iter().map(|fault| reason(Direction::Right, fault))).to_string();
    assert!(said.contains("Going right leaves a gap in the left column."), "{said}");
}

#[test]
fn a_move_away_from_the_corner_is_explained_by_the_full_line_that_holds_it() {
    let by_row = said_on("0 0 0 0/0 0 0 0/8 2 0 0/128 32 16 8");
    assert!(by_row.starts_with("Go right."), "{by_row}");
    assert!(by_row.contains("the bottom row is full, so your 128 can't slide"), "{by_row}");
    let by_column = said_on("8 0 0 0/16 0 0 0/32 2 0 0/128 8 0 0");
    assert!(by_column.contains("the left column is full, so your 128 can't slide"), "{by_column}");
}

//! How good the hints are, and how much they say.

use std::hint::black_box;

use cpu_time::ProcessTime;

use super::{FIRST_SEED, Mean, RULE, share};
use crate::model::coach::Level;
use crate::model::coach::autoplay::Series;
use crate::model::coach::hint::{Hint, Leaning};
use crate::model::coach::judge::{Judge, Measure};
use crate::model::coach::purpose::NOTABLE;
use crate::model::coach::slides::{largest_made, largest_ready};
use crate::model::coach::verdict::{Grade, is_lift};
use crate::model::game::{Game, Setup};
use crate::model::rules::{Board, Rank, Size};
use crate::platform::desktop::threads;
use crate::ui::advice;
use crate::ui::numbers::tile_name;

/// One board in so many is asked about.
const EVERY: usize = 7;
const RANK_OF_512: Rank = 9;

fn boards(games: &[Game]) -> Vec<Board> {
    let mut boards = Vec::new();
    for game in games {
        boards.extend((0..game.moves()).step_by(EVERY).map(|place| game.position_at(place).board));
    }
    boards
}

fn hint(board: &Board, judge: &mut Judge) -> Hint {
    Hint::of(board, RULE, Leaning::on_board(board), judge)
}

/// Whether the advice keeps the corner, says what it achieves, and blames a needless lift.
pub fn on_boards(games: &[Game]) {
    let judge = &mut Judge::new(Measure::Auto);
    let mut leaves = Vec::new();
    let mut says = Vec::new();
    let mut blames = Vec::new();
    for board in boards(games) {
        let hint = hint(&board, judge);
        let Some(advised) = hint.advice() else { continue };
        if let Some(is_said) = names_its_tiles(&hint) {
            says.push(is_said);
        }
        let (lifts, keepers): (Vec<_>, Vec<_>) =
            hint.verdict.open().partition(|&(way, _)| is_lift(&board, way));
        if lifts.is_empty() || keepers.is_empty() {
            continue;
        }
        leaves.push(is_lift(&board, advised));
        if board.top_rank() == RANK_OF_512 {
            blames.extend(lifts.iter().map(|(_, rating)| rating.grade >= Grade::Mistake));
        }
    }
    println!("advice that leaves a corner which it could keep: {}", share(leaves));
    println!("hints that name the merge of 16 or more that they make or set up: {}", share(says));
    println!("needless lifts of 512 that are a mistake or worse: {}", share(blames));
}

/// Whether a hint's words have the halves of a notable tile that its move makes or sets up, or that
/// tile itself. `None` if there is no such tile.
fn names_its_tiles(hint: &Hint) -> Option<bool> {
    let board = &hint.verdict.board;
    let advised = hint.advice()?;
    let mut tiles = vec![largest_made(board, advised)];
    let ready = largest_ready(&board.slide(advised)?.board);
    if ready > largest_ready(board) {
        tiles.push(ready);
    }
    tiles.retain(|&tile| tile >= NOTABLE);
    if tiles.is_empty() {
        return None;
    }
    let said = advice::hint_in_one(hint).to_string();
    let is_named = |&tile: &Rank| {
        said.contains(&format!(" {}s ", tile_name(tile - 1)))
            || said.contains(&format!("two {}s", tile_name(tile - 1)))
            || said.contains(&format!("makes {}", tile_name(tile)))
    };
    Some(tiles.iter().any(is_named))
}

/// With the weights unpacked, and a new judge for each hint, as the window has.
pub fn timed(games: &[Game]) {
    let mut times = Vec::new();
    for board in boards(games) {
        let began = ProcessTime::now();
        black_box(hint(&board, &mut Judge::new(Measure::Auto)));
        times.push(began.elapsed());
    }
    times.sort_unstable();
    // The two slowest are those that unpack the judge's and the expert's weights.
    let loaded = &times[..times.len().saturating_sub(2)];
    if let Some(slowest) = loaded.last() {
        let median = loaded[loaded.len() / 2];
        println!("CPU time of {} hints: median {median:.1?}, slowest {slowest:.1?}", loaded.len());
    }
}

/// The score of whole games that follow every hint.
pub fn followed(games: u64) {
    let series = Series {
        setup: Setup::Dealt(Size::default()),
        rule: RULE,
        first_seed: FIRST_SEED,
        games: games as usize,
        level: Level::Hint,
        opening: Vec::new(),
        goal: None,
        max_moves: usize::MAX,
    };
    let ends = series.play(threads(usize::MAX), drop);
    let score = Mean::of(&ends.iter().map(|end| end.score as f64).collect::<Vec<_>>());
    let wins = share(ends.iter().map(|end| end.max_tile >= 2048));
    println!("following the hints: mean score {score:.0}, 2048 in {wins}");
}

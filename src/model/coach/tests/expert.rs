//! The expert and `club`: their tables, their strength, and that their answers repeat.

use crate::dev::testing::games::{coached, typed};
use crate::dev::testing::threads;
use crate::model::coach::autoplay::{GameEnd, Series};
use crate::model::coach::packed::{Mover, Packed};
use crate::model::coach::{Coach, Level, odds};
use crate::model::game::Setup;
use crate::model::rules::tests::{board, random_board};
use crate::model::rules::{Board, Dice, Direction, Rule, Size};

fn series(side: usize, games: usize, max_moves: usize) -> Series {
    Series {
        setup: Setup::Dealt(Size::new(side).unwrap()),
        opening: Vec::new(),
        goal: None,
        rule: Rule::Original,
        first_seed: 1,
        games,
        level: Level::Quick,
        max_moves,
    }
}

/// How many of these games made a tile.
fn count_reaching(games: &[GameEnd], tile: u64) -> usize {
    games.iter().filter(|game| game.max_tile >= tile).count()
}

fn assert_tables_agree<const ROWS: usize, const COLS: usize>(board: &Board) {
    // Two 32768s make a tile that four bits can't hold, and the tables then keep a 32768.
    let pack = |board: &Board| {
        let capped: Vec<_> = board.ranks().iter().map(|&rank| rank.min(15)).collect();
        Packed::<ROWS, COLS>::as_it_is(&Board::from_ranks(board.size(), &capped).unwrap())
    };
    let real = Direction::ALL.map(|way| match board.slide(way) {
        Some(slid) => (pack(&slid.board), slid.points as u32),
        None => (pack(board), 0),
    });
    assert_eq!(Mover::<ROWS, COLS>::new().slides(pack(board)), real, "{board:?}");
}

#[test]
fn the_tables_agree_with_the_real_slide_on_all_rows_and_columns() {
    for row in 0..65_536_usize {
        let mut across = Board::empty(Size::default());
        let mut down = across;
        for place in 0..4 {
            across.put(row % 4 * 4 + place, (row >> (4 * place) & 15) as u8);
            down.put(place * 4 + row % 4, (row >> (4 * place) & 15) as u8);
        }
        assert_tables_agree::<4, 4>(&across);
        assert_tables_agree::<4, 4>(&down);
    }
    let mut dice = Dice::new(1);
    for _ in 0..5000 {
        assert_tables_agree::<2, 4>(&random_board(Size::of(2, 4), &mut dice));
        assert_tables_agree::<3, 4>(&random_board(Size::of(3, 4), &mut dice));
        assert_tables_agree::<3, 3>(&random_board(Size::SQUARES[0], &mut dice));
        assert_tables_agree::<4, 4>(&random_board(Size::SQUARES[1], &mut dice));
    }
}

#[test]
fn advice_is_given_for_exactly_the_open_moves_on_any_size_with_any_tiles() {
    let mut coach = Coach::new(Level::Quick);
    let mut dice = Dice::new(2);
    // 2x4 is solved whole, which takes seconds, and has a test of its own.
    let sizes: Vec<_> = Size::all().filter(|size| size.cells() != 8).collect();
    for size in sizes.repeat(30) {
        let mut board = random_board(size, &mut dice);
        let raise = [0, 11, 13, 44][dice.below(4)];
        for cell in 0..size.cells() {
            if dice.below(3) > 0 {
                board.put(cell, board.ranks()[cell] + raise);
            }
        }
        let advice = coach.advise(&board, Rule::Classic);
        for way in Direction::ALL {
            assert_eq!(
                advice.value(way).is_some_and(|value| value >= 0.0 && value.is_finite()),
                board.slide(way).is_some(),
                "{board:?}"
            );
        }
    }
    assert_eq!(coach.advise(&board("2 4 2/4 2 4/2 4 2"), Rule::Classic).best(), None);
}

#[test]
fn an_answer_does_not_depend_on_what_was_asked_before() {
    let game = coached(1, 300, 50);
    let mut used = Coach::new(Level::Normal);
    for board in (280..300).map(|moves| game.position_at(moves).board) {
        assert_eq!(
            used.advise(&board, Rule::Classic),
            Coach::new(Level::Normal).advise(&board, Rule::Classic)
        );
    }
}

#[test]
fn the_coach_builds_on_past_32768() {
    let mut game = typed("65536 32768 16384 8192/512 1024 2048 4096/256 128 64 32/4 4 8 16");
    let mut coach = Coach::new(Level::Normal);
    for _ in 0..30 {
        game.play(coach.choose(game.board(), game.start().rule).unwrap());
    }
    assert_eq!(game.board().top_rank(), 17);
}

#[test]
fn a_16384_is_downgraded_until_the_endgame() {
    let packed = |top_rows: &str| Packed::<4>::new(&board(&format!("{top_rows}/0 4 0 0/0 0 2 0")));
    let seen_as_8192 = packed("8192 4096 2048 1024/0 0 0 512");
    assert_eq!(packed("16384 8192 4096 2048/0 0 0 512"), seen_as_8192);
    let endgame = packed("16384 8192 4096 2048/0 0 0 1024");
    assert_eq!(endgame.unwrap().top_rank(), 14);
    assert_eq!(packed("32768 16384 8192 4096/0 0 0 1024"), endgame);
}

#[test]
fn the_endgame_often_makes_32768() {
    let setup = Setup::Typed(board("16384 8192 4096 2048/0 0 0 1024/0 4 0 0/0 0 2 0"));
    let games =
        Series { setup, goal: Some(15), ..series(4, 60, usize::MAX) }.play(threads(2), drop);
    let wins = count_reaching(&games, 32_768);
    assert!(wins >= 15, "{wins} of 60");
}

#[test]
fn even_the_quick_coach_is_strong_and_threads_change_nothing() {
    let mean = |series: Series| {
        series.play(threads(2), drop).iter().map(|game| game.score).sum::<u64>()
            / series.games as u64
    };
    assert!(mean(series(3, 200, usize::MAX)) > 4000);
    assert!(mean(series(4, 6, usize::MAX)) > 100_000);
    assert!(series(5, 2, 8500).play(threads(2), drop).iter().all(|game| game.moves == 8500));
    for side in 6..=8 {
        assert_eq!(series(side, 1, 1500).play(threads(1), drop)[0].moves, 1500);
    }
    assert_eq!(series(4, 5, 300).play(threads(1), drop), series(4, 5, 300).play(threads(3), drop));
}

#[test]
fn club_is_fixed_and_wins_about_three_games_in_four() {
    let games = Series { level: Level::Club, goal: Some(11), ..series(4, 300, usize::MAX) }
        .play(threads(2), drop);
    assert_eq!(count_reaching(&games, 2048), 234);
    assert_eq!(games[0].score, 20_128);
}

#[test]
fn the_odds_are_what_autoplay_gives() {
    let board = board("0 2 0 4/8 32 4 0/16 64 128 2/1024 512 256 8");
    for way in Direction::ALL {
        let Some(odds) = odds::after(&board, Rule::Original, way, 1000) else {
            assert_eq!(board.slide(way), None);
            continue;
        };
        let from_here = Series {
            setup: Setup::Typed(board),
            opening: vec![way],
            level: Level::Club,
            goal: Some(11),
            ..series(4, 1000, usize::MAX)
        };
        let share = count_reaching(&from_here.play(threads(2), drop), 2048) as f32 / 1000.0;
        assert!((odds - share).abs() < 0.06, "{way:?}: {share} {odds}");
    }
}

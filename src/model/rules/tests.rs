use std::collections::HashSet;

use super::Direction::{Down, Left, Right, Up};
use super::*;

/// A board from its top rows; the rest are empty.
pub fn board(rows: &str) -> Board {
    let cells: Vec<_> =
        rows.split(['/', ' ']).map(|value| rank_of(value.parse().unwrap()).unwrap()).collect();
    let side = rows.split('/').next().unwrap().split(' ').count();
    let mut board = Board::empty(Size::of(side, side));
    for (cell, rank) in cells.into_iter().enumerate() {
        board.put(cell, rank);
    }
    board
}

/// Small tiles and many gaps, so that merges are common.
pub fn random_board(size: Size, dice: &mut Dice) -> Board {
    let ranks: Vec<_> = (0..size.cells()).map(|_| dice.below(5) as Rank).collect();
    Board::from_ranks(size, &ranks).unwrap()
}

fn from_rows(rows: Vec<Vec<u64>>) -> Board {
    let ranks: Vec<_> = rows.concat().into_iter().filter_map(rank_of).collect();
    Board::from_ranks(Size::of(rows.len(), rows[0].len()), &ranks).unwrap()
}

/// A quarter turn clockwise, which takes each direction to the next.
fn turned(board: &Board) -> Board {
    let column = |n| board.rows().iter().rev().map(|row| row[n]).collect();
    from_rows((0..board.size().cols()).map(column).collect())
}

fn mirrored(board: &Board) -> Board {
    from_rows(board.rows().into_iter().map(|row| row.into_iter().rev().collect()).collect())
}

/// The rule said another way, on values: drop the gaps, pair off from the left, pad.
fn slide_left_by_the_book(rows: Vec<Vec<u64>>) -> (Vec<Vec<u64>>, u64) {
    let mut points = 0;
    let slide = |row: Vec<u64>| {
        let tiles: Vec<_> = row.iter().copied().filter(|&value| value > 0).collect();
        let pairs = || tiles.chunk_by(|one, other| one == other).flat_map(|run| run.chunks(2));
        points += pairs().filter(|pair| pair.len() == 2).flatten().sum::<u64>();
        pairs().map(|pair| pair.iter().sum()).chain([0; 8]).take(row.len()).collect()
    };
    (rows.into_iter().map(slide).collect(), points)
}

#[test]
fn merges_that_other_games_get_wrong() {
    let cases = [
        ("8 8 16 0", Left, "16 16 0 0", 16),
        ("2 2 2 2", Right, "0 0 4 4", 8),
        ("0 4 4 4", Right, "0 0 4 8", 8),
        ("2 2 4 4", Right, "0 0 4 8", 12),
        ("2 2 0 4", Left, "4 4 0 0", 4),
        ("131072 131072 0 0", Left, "262144 0 0 0", 262_144),
    ];
    for (before, direction, after, points) in cases {
        let mut before = board(before);
        let mut after = board(after);
        for turn in 0..4 {
            let slid = before.slide(Direction::ALL[(direction as usize + turn) % 4]).unwrap();
            assert_eq!((slid.board, slid.points), (after, points));
            before = turned(&before);
            after = turned(&after);
        }
    }
}

#[test]
fn top_tiles_slide_but_do_not_merge() {
    let top = value_of(TOP_RANK);
    let slid = board(&format!("0 {top} {top} 0")).slide(Left).unwrap();
    assert_eq!((slid.board, slid.points), (board(&format!("{top} {top} 0 0")), 0));
}

#[test]
fn the_slide_agrees_with_the_book_in_every_direction_and_mirror() {
    let mut dice = Dice::new(1);
    for size in Size::all().collect::<Vec<_>>().repeat(100) {
        let mut before = random_board(size, &mut dice);
        let slide = |board: &Board, way| {
            board.slide(way).map_or((*board, 0), |slid| (slid.board, slid.points))
        };
        assert_eq!((before.turned(), before.mirrored()), (turned(&before), mirrored(&before)));
        let (mut after, points) = slide(&before, Left);
        assert_eq!((after.rows(), points), slide_left_by_the_book(before.rows()));
        assert_eq!(
            after.rows().concat().iter().sum::<u64>(),
            before.rows().concat().iter().sum::<u64>()
        );
        assert_eq!(slide(&mirrored(&before), Right), (mirrored(&after), points));
        for direction in [Up, Right, Down] {
            before = turned(&before);
            after = turned(&after);
            assert_eq!(slide(&before, direction), (after, points));
        }
    }
}

#[test]
fn the_judge_tells_four_states_apart() {
    let mergeable = board("2 4 2 4/4 2 4 2/2 4 2 4/4 2 8 8");
    for board in [mergeable, mirrored(&turned(&mergeable))] {
        assert_eq!((board.judge(), board.is_over()), (Verdict::FullButMergeable, false));
    }
    assert_eq!(board("2 4 2/4 2 4/2 4 2").judge(), Verdict::Lost);
    assert_eq!(board("2 4 2/4 2 4/2 4 0").judge(), Verdict::RoomLeft);
    let last_gasp = board("2 4 2/4 2 4/2 4 4096");
    assert_eq!((last_gasp.judge(), last_gasp.is_over()), (Verdict::Won, true));
}

#[test]
fn every_size_is_won_with_its_goal_and_not_before() {
    for size in Size::all() {
        let mut board = Board::empty(size);
        board.put(0, size.goal() - 1);
        assert_eq!(board.judge(), Verdict::RoomLeft, "{size}");
        board.put(0, size.goal());
        assert_eq!(board.judge(), Verdict::Won, "{size}");
    }
    assert_eq!(board("512 0 0").judge(), Verdict::Won);
    assert_eq!(board("1024 0 0 0").judge(), Verdict::RoomLeft);
}

fn spawns(rule: Rule) -> Vec<Spawn> {
    let mut spawner = Spawner::new(rule, 3);
    (0..400_000).map(|_| spawner.spawn(&mut board("2 0 2/0 2 0/2 0 2")).unwrap()).collect()
}

#[test]
fn tiles_appear_at_the_stated_odds_on_any_empty_cell() {
    // The margin is three standard errors; 1/9 and 1/10 lie seven times as far apart.
    for (rule, odds) in
        [(Rule::Classic, 1.0 / 9.0), (Rule::Original, 0.1), (Rule::Streak, 21.0 / 332.0)]
    {
        let spawns = spawns(rule);
        let share = |is: &dyn Fn(&&Spawn) -> bool| {
            spawns.iter().filter(is).count() as f32 / spawns.len() as f32
        };
        assert!((share(&|spawn| spawn.rank == 2) - odds).abs() < 0.0015, "{rule:?}");
        assert!((rule.share_of_fours() - odds).abs() < 1e-6);
        for cell in [1, 3, 5, 7] {
            assert!((share(&|spawn| spawn.cell == cell) - 0.25).abs() < 0.003, "{rule:?}");
        }
    }
}

#[test]
fn a_streak_is_eleven_twos_or_more_and_then_ends_21_times_in_101() {
    let spawns = spawns(Rule::Streak);
    let mut streaks: Vec<_> = spawns.split(|spawn| spawn.rank == 2).map(<[_]>::len).collect();
    streaks.pop();
    assert_eq!(streaks.iter().min(), Some(&11));
    let shortest = streaks.iter().filter(|&&twos| twos == 11).count() as f64 / streaks.len() as f64;
    assert!((shortest - 21.0 / 101.0).abs() < 0.007, "{shortest}");
}

/// The positions that can follow any two starting tiles. Those with one tile sum are counted
/// together, as each move adds 2 or 4 to it.
fn count_positions(size: Size, up_to_symmetry: bool) -> usize {
    let key = |board: &Board| board.ranks().iter().fold(0, |key, &rank| key << 4 | u64::from(rank));
    let smallest = |board: Board| {
        let turns = std::iter::successors(Some(board), |board| Some(turned(board))).take(4);
        turns.flat_map(|board| [key(&board), key(&mirrored(&board))]).min().unwrap()
    };
    let with_tile = |board: Board| {
        let cells: Vec<_> = board.empty_cells().collect();
        cells.into_iter().flat_map(|cell| [(cell, 1), (cell, 2)]).map(move |(cell, rank)| {
            let mut board = board;
            board.put(cell, rank);
            board
        })
    };
    let mut layers = vec![HashSet::new(); 1100];
    let add = |layers: &mut [HashSet<u64>], board: Board| {
        let sum: u64 = board.ranks().iter().map(|&rank| value_of(rank)).sum();
        layers[sum as usize / 2].insert(if up_to_symmetry { smallest(board) } else { key(&board) });
    };
    for board in with_tile(Board::empty(size)).flat_map(with_tile) {
        add(&mut layers, board);
    }
    let mut count = 0;
    for layer in 0..layers.len() {
        let keys = std::mem::take(&mut layers[layer]);
        for key in &keys {
            let ranks: Vec<_> =
                (0..size.cells()).rev().map(|cell| (key >> (4 * cell) & 15) as Rank).collect();
            let board = Board::from_ranks(size, &ranks).unwrap();
            let slid = Direction::ALL.into_iter().filter_map(|direction| board.slide(direction));
            for board in slid.flat_map(|slid| with_tile(slid.board)) {
                add(&mut layers, board);
            }
        }
        count += keys.len();
    }
    count
}

#[test]
fn the_published_count_of_2x2_positions() {
    assert_eq!(count_positions(Size::of(2, 2), false), 662);
    assert_eq!(count_positions(Size::of(2, 2), true), 110);
}

#[test]
#[ignore = "takes minutes: cargo test --release --lib 3x3_positions -- --ignored"]
fn the_published_count_of_3x3_positions() {
    assert_eq!(count_positions(Size::of(3, 3), true), 48_713_519);
}

#[test]
fn each_size_has_a_name_a_byte_and_a_place_of_its_own_and_a_goal_that_2s_can_make() {
    for (place, size) in Size::all().enumerate() {
        assert_eq!(
            (Size::from_name(&size.to_string()), Size::from_byte(size.byte())),
            (Some(size), Some(size))
        );
        assert_eq!(size.index(), place);
        assert!(usize::from(size.goal()) <= size.cells());
    }
    assert_eq!(["1x4", "2x9", "x", "4", "3x4x5"].map(Size::from_name), [None; 5]);
    assert_eq!(
        ["2x2", "2x4", "3x3", "3x4"].map(|name| value_of(Size::from_name(name).unwrap().goal())),
        [16, 256, 512, 2048]
    );
}

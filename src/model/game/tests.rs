use super::*;
use crate::dev::testing::games::{branch_off, typed};
use crate::model::rules::Direction::{Down, Left, Right, Up};
use crate::model::rules::{Dice, value_of};

/// A game of `moves` moves, or fewer if it ends, made by going round and round.
pub fn played(side: usize, seed: u64, moves: usize) -> Game {
    let mut game = Game::new(Size::new(side).unwrap(), Rule::Classic, seed);
    let mut directions = Direction::ALL.into_iter().cycle();
    while game.moves() < moves && !game.board().is_over() {
        game.play(directions.next().unwrap());
    }
    game
}

#[test]
fn the_score_follows_from_the_tiles_and_the_spawned_fours() {
    for (seed, size) in (0..).zip(Size::SQUARES.repeat(6)) {
        let mut game = Game::new(size, Rule::ALL[seed as usize / 6 % 3], seed);
        let mut dice = Dice::new(seed);
        let mut fours = game.board().ranks().iter().filter(|&&rank| rank == 2).count() as u64;
        assert_eq!(game.board().room(), size.cells() - 2);
        for _ in 0..600 {
            let moved = game.play(Direction::ALL[dice.below(4)]);
            fours += u64::from(moved && game.last_spawn().unwrap().rank == 2);
            let worth = |&rank: &u8| value_of(rank) * u64::from(rank.saturating_sub(1));
            assert_eq!(
                game.score(),
                game.board().ranks().iter().map(worth).sum::<u64>() - 4 * fours
            );
        }
    }
}

#[test]
fn a_blocked_move_changes_nothing_not_even_the_next_tile() {
    let mut game = typed("2 4 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    game.play(Right);
    game.undo();
    let before = game.clone();
    assert!(!game.play(Left));
    assert!(!game.play(Up));
    assert_eq!((&game, &game.now), (&before, &before.now));
    assert!(game.redo());
}

#[test]
fn undo_after_a_blocked_key_goes_back_before_the_merge() {
    let start = typed("2 2 8 16/8 16 32 64/16 32 64 128/32 64 128 256");
    let mut game = start.clone();
    assert!(game.play(Left));
    assert!(!game.play(Down));
    assert!(game.undo());
    assert_eq!((game.board(), game.score(), game.moves()), (start.board(), 0, 0));
    assert!(!game.undo());
    assert!(game.notes.aids.undo);
}

#[test]
fn any_mix_of_moves_undos_and_redos_equals_its_moves_played_straight() {
    let mut game = played(8, 5, 0);
    let mut dice = Dice::new(5);
    let mut line = vec![game.now.clone()];
    for _ in 0..3000 {
        match dice.below(100) {
            // Far enough to cross a chunk of the history.
            0 => {
                for _ in 0..dice.below(300) {
                    game.undo();
                }
            }
            1 => {
                for _ in 0..dice.below(300) {
                    game.redo();
                }
            }
            _ => {
                let direction = Direction::ALL[dice.below(4)];
                for direction in [direction, Left, Up, Right, Down] {
                    let mut next = line[game.moves()].clone();
                    let place = game.moves() + 1;
                    assert_eq!(game.play(direction), next.play(direction).is_some());
                    if game.moves() == place && line.get(place) != Some(&next) {
                        line.splice(place.., [next]);
                    }
                }
            }
        }
        assert_eq!((&game.now, game.length()), (&line[game.moves()], line.len() - 1));
    }
    assert!(line.len() > 1000);
}

#[test]
fn a_clone_is_not_touched_by_what_the_game_does_next() {
    let mut game = played(8, 1, 1000);
    let clone = game.clone();
    game.seek(300);

    for n in 0..400 {
        game.play(Direction::ALL[n * 3 % 4]);
    }
    assert_eq!(clone, played(8, 1, 1000));
}

#[test]
fn typed_and_autoplayed_games_raise_no_best_score() {
    let mut game = typed("2 2 0/0 0 0/0 0 0");
    game.play(Left);
    assert_eq!(game.raise(1), 1);
    game = played(4, 1, 50);
    assert_eq!((game.raise(1), game.raise(99_999)), (game.score(), 99_999));
    assert!(Direction::ALL.into_iter().any(|way| game.play_as(way, true)));
    assert_eq!(game.raise(1), 1);
}

#[test]
fn the_seed_of_the_day_is_the_utc_date() {
    let seed = |seconds: u64| identity::daily_seed(Timestamp(seconds * 1000).date());
    assert_eq!(
        [seed(0), seed(1_709_251_199), seed(1_709_251_200)],
        [19_700_101, 20_240_229, 20_240_301]
    );
    assert_eq!(
        [seed(4_107_542_400), identity::daily_seed(Timestamp(u64::MAX).date())],
        [21_000_301, 99_991_231]
    );
}

#[test]
fn past_the_limit_the_shortest_detours_go_and_never_the_best_or_the_unaided_line() {
    let mut game = played(8, 1, 20);
    branch_off(&mut game, 1);
    for n in 0..3000 {
        game.play(Direction::ALL[n % 4]);
    }
    let unaided = played(8, 1, 20).line().clone();
    let best = game.line().clone();
    for _ in 0..2500 {
        branch_off(&mut game, 2);
    }
    assert_eq!(game.lines().count(), lines::MAX_LINES);
    assert!(game.lines().any(|line| *line == unaided) && *game.best_line() == best);
}

#[test]
fn a_recorded_tile_is_kept_by_redo_and_playing_on_draws_fresh_ones() {
    let mut game = typed("2 0 0/0 0 0/0 0 0");
    assert!(!game.record(Right, Spawn { cell: 2, rank: 1 }));
    assert!(!game.record(Left, Spawn { cell: 8, rank: 1 }));
    assert!(game.record(Right, Spawn { cell: 6, rank: 2 }));
    assert!(game.undo());
    assert!(game.redo());
    assert_eq!(game.board().rows(), [[0, 0, 2], [0, 0, 0], [4, 0, 0]]);
    assert!(game.play(Up));
    assert!(game.turns().map(Turn::is_recorded).eq([true, false]));
}

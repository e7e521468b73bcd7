//! A seed fixes a game for good. These values must never change.

use pixel2048::{Direction, Game, Rule, Size};

/// The values come from a second program, written from `docs/rules.md`'s procedure.
#[test]
fn a_hundred_keys_give_the_same_games_in_every_release() {
    let games = [
        (4, Rule::Classic, 0, (100, 1016, 1626)),
        (4, Rule::Original, 20_261_225, (100, 1084, 2460)),
        (4, Rule::Streak, u64::MAX, (98, 984, 2662)),
        (3, Rule::Classic, 1, (35, 208, 322)),
        (8, Rule::Original, 2, (100, 860, 11826)),
    ];
    for (side, rule, seed, expected) in games {
        let mut game = Game::new(Size::new(side).unwrap(), rule, seed);
        for direction in Direction::ALL.repeat(25) {
            game.play(direction);
        }
        let tiles_by_place: u64 =
            game.board().rows().concat().iter().zip(0..).map(|(tile, place)| tile * place).sum();
        assert_eq!((game.moves(), game.score(), tiles_by_place), expected, "seed {seed}");
    }
}

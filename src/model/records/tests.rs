use super::*;
use crate::model::game::tests::played;

fn at(mut game: Game, millis: u64) -> Summary {
    game.notes.begun = Timestamp(millis);
    game.notes.last_played = Timestamp(millis);
    Summary::of(&game, millis.to_string())
}

fn arranged(games: impl IntoIterator<Item = Summary>) -> Records {
    let mut records = Records { games: games.into_iter().collect(), ..Records::default() };
    records.arrange();
    records
}

#[test]
fn the_oldest_go_by_their_own_dates_but_never_a_record_a_star_or_from_the_totals() {
    let moves = |n: u64| if n < 10 { 60 } else { 2 };
    let mut records = arranged((0..30).map(|n| n * 7 % 30).map(|n| at(played(4, n, moves(n)), n)));
    for game in &mut records.games {
        game.is_starred = game.seed == 11;
    }
    let totals = records.totals(Size::default());
    assert_eq!(records.trim(16, None), ["13", "12", "10"]);
    assert_eq!((records.totals(Size::default()), totals.games), (totals, 30));
}

#[test]
fn the_game_just_left_stays_though_the_clock_was_set_back() {
    let others = (1..=200).map(|n| at(played(4, n, 9), 5000 + n));
    let mut records = arranged(others.chain([at(played(4, 0, 1), 7)]));
    let dropped = records.trim(150, Some(Timestamp(8)));
    assert!(dropped.len() > 30 && !dropped.contains(&"7".into()));
}

#[test]
fn an_unsettled_game_is_a_retry_if_its_seed_was_played_or_watched_before() {
    let friends = |seed, watched| {
        let mut game = played(4, seed, 9);
        game.bring();
        game.notes.watched = watched;
        at(game, 1)
    };
    let own =
        [(1, 2), (1, 3), (2, 4), (3, 5), (4, 6)].map(|(seed, time)| at(played(4, seed, 30), time));
    let records = arranged(
        [friends(2, Some(Timestamp(1))), friends(3, None), friends(4, Some(Timestamp(9)))]
            .into_iter()
            .chain(own),
    );
    let retries: Vec<_> =
        records.games.iter().filter(|game| game.is_retry).map(|game| game.last_played.0).collect();
    assert_eq!(retries, [4, 3]);
    assert_eq!(
        [Table::Unaided, Table::Aided].map(|table| records.top_ten(Size::default(), table).len()),
        [3, 2]
    );
}

#[test]
fn a_streak_counts_days_played_on_the_day_and_the_result_is_the_first_try() {
    let noon = |day: u64| 1_798_200_000_000 - (25 - day) * 86_400_000;
    let daily = |day: u64, on, moves| at(played(4, 20_261_200 + day, moves), noon(on));
    let records = arranged([
        daily(24, 24, 5),
        daily(24, 25, 50),
        daily(23, 23, 5),
        daily(22, 23, 5),
        daily(21, 21, 5),
    ]);
    let day = |day| jiff::civil::date(2026, 12, day);
    assert_eq!([24, 25, 26].map(|today| records.streak(day(today))), [2, 2, 0]);
    assert_eq!(
        [24, 25].map(|n| records.daily_result(day(n)).map(|result| result.moves)),
        [Some(5), None]
    );
}

#[test]
fn a_first_try_stays_one_beside_an_earlier_game_with_its_tiles() {
    let first = |moves, millis: u64| {
        let mut game = played(4, 20_261_225, moves);
        game.notes.attempt = Attempt::First;
        at(game, 1_798_200_000_000 + millis)
    };
    let records = arranged([first(60, 9), first(30, 1), first(25, 99)]);
    assert!(records.games.iter().all(|game| !game.is_retry));
    assert_eq!(records.daily_result(jiff::civil::date(2026, 12, 25)).unwrap().moves, 60);
}

#[test]
fn a_game_that_was_left_after_four_moves_is_not_in_the_top_ten() {
    let records = arranged([at(played(4, 1, 4), 1), at(played(4, 2, 20), 2)]);
    let top = records.top_ten(Size::default(), Table::Unaided);
    assert_eq!(top.iter().map(|(game, _)| game.seed).collect::<Vec<_>>(), [2]);
}

//! A result that was earned is a fact, and whatever would end a game's standing asks first.

use jiff::civil::{Date, date};

use super::*;
use crate::app::host::Event;
use crate::app::tasks::Done;
use crate::data::format::code;
use crate::dev::testing::games::{coached, keys_to_512};
use crate::model::game::Kind;
use crate::model::records::Table;

pub(super) const TODAY: Date = date(2026, 12, 25);
pub(super) const TODAYS_SEED: u64 = 20_261_225;
const HOUR: u64 = 3_600_000;

/// A friend's game of today, as a code to paste.
pub(super) fn friends_daily() -> String {
    code::encode(&coached(TODAYS_SEED, 80, 1000))
}

/// A window that opens so many milliseconds after noon, on today's game.
fn on_todays_game(disk: &MemoryDisk, millis: u64) -> Player {
    let mut player = Player::at(disk, Options::default(), millis);
    player.menu(&[Phrase::Today]).keys("Enter");
    player
}

impl Player {
    fn days_result(&mut self) -> Option<u64> {
        self.wait(200).records().daily_result(TODAY).map(|result| result.score)
    }

    fn asks(&self, question: Phrase) -> bool {
        self.app.question() == Some(question.into())
    }
}

#[test]
fn an_idle_window_does_not_take_the_days_result() {
    let disk = MemoryDisk::default();
    let mut idle = on_todays_game(&disk, 0);
    let score = on_todays_game(&disk, 5000).keys(&ROUND.repeat(9)).game().score();
    assert_eq!(idle.wait(9000).keys("Left Down").days_result(), Some(score));
    assert!(idle.keys(&ROUND.repeat(20)).game().score() > score);
    assert_eq!(idle.days_result(), Some(score));
}

#[test]
fn watching_a_friends_game_of_the_day_asks_and_leaves_the_result() {
    let mut player = on_todays_game(&MemoryDisk::default(), 0);
    let score = player.keys(&ROUND.repeat(9)).game().score();
    assert!(player.paste(friends_daily()).click(Phrase::Watch).asks(Phrase::AskWatch));
    player.keys("Enter").wait(2000).back_to_game().menu(&[Phrase::Today, Phrase::PlayOn]);
    assert!(player.shows(Phrase::TilesWatched));
    assert!(player.keys(&ROUND.repeat(3)).game().score() > score);
    assert_eq!(player.days_result(), Some(score));
    assert_eq!(player.records().top_ten(Size::default(), Table::Unaided)[0].1.score, score);
}

#[test]
fn watching_before_playing_the_day_asks_and_a_no_costs_nothing() {
    for (answer, has_result) in [("Esc", true), ("Enter", false)] {
        let mut player = resume(&MemoryDisk::default());
        assert!(player.paste(friends_daily()).click(Phrase::Watch).asks(Phrase::AskWatchDaily));
        player.keys(answer).back_to_game().menu(&[Phrase::Today, Phrase::Start]).keys(ROUND);
        assert_eq!(player.days_result().is_some(), has_result, "{answer}");
    }
}

#[test]
fn every_help_in_the_days_game_asks_and_a_no_costs_nothing() {
    type Way = fn(&mut Player) -> &mut Player;
    let ways: [(Phrase, Way); 7] = [
        (Phrase::AskHint, |player| player.keys("H")),
        (Phrase::AskHint, |player| player.keys("E H")),
        (Phrase::AskAutoplay, |player| player.keys("P")),
        (Phrase::AskUndo, |player| player.keys("U")),
        (Phrase::AskLoad, |player| player.keys("F9")),
        (Phrase::AskReview, |player| {
            player.menu(&[Phrase::MyGames, Phrase::ThisGame, Phrase::Review])
        }),
        (Phrase::AskPlayOn, |player| {
            player.menu(&[
                Phrase::MyGames,
                Phrase::ThisGame,
                Phrase::Replay,
                Phrase::PlayOnFromHere,
            ])
        }),
    ];
    for (question, ask) in ways {
        let mut player = on_todays_game(&MemoryDisk::default(), 0);
        assert!(ask(player.keys("F5").keys(ROUND)).asks(question), "{question:?}");
        let score =
            player.click(Phrase::Cancel).back_to_game().keys(&ROUND.repeat(3)).game().score();
        assert_eq!(player.days_result(), Some(score), "{question:?}");

        ask(&mut player).keys("Enter").wait(1000).keys("X").back_to_game().keys(&ROUND.repeat(9));
        assert!(!player.game().is_unaided(), "{question:?}");
        assert_eq!(player.days_result(), Some(score), "{question:?}");
    }
}

#[test]
fn a_hint_before_the_first_move_asks_and_a_move_says_no_and_is_made() {
    let mut player = on_todays_game(&MemoryDisk::default(), 0);
    assert!(player.keys("H").shows(Phrase::AskHint));
    let mut expected = Game::new(Size::default(), Rule::Classic, TODAYS_SEED);
    for direction in Direction::ALL {
        expected.play(direction);
    }
    assert_eq!(player.keys(ROUND).game().board(), expected.board());
    assert!(player.game().is_unaided());
}

#[test]
fn the_days_seed_under_another_rule_costs_nothing() {
    let mut player = start(Game::new(Size::default(), Rule::Streak, TODAYS_SEED));
    player.keys(ROUND).wait(9).menu(&[Phrase::Today, Phrase::Start]).keys(&ROUND.repeat(3));
    assert_eq!(player.days_result(), Some(player.game().score()));
}

#[test]
fn a_hint_that_never_came_leaves_no_mark() {
    let mut player = start(after_rounds(3));
    player.host.is_busy = true;
    let ticket = player.keys("H").host.drop_oldest();
    player.host.events.push_back(Event::Done(ticket, Done::Failed(text!(WebNoCoach))));
    assert!(player.wait(0).shows(Phrase::WebNoCoach));
    assert!(player.keys(ROUND).game().is_unaided());
}

#[test]
fn a_records_time_is_fixed_when_its_game_ends() {
    let mut player = start(seeded());
    player.keys("Left").wait(10_000).keys(&ROUND.repeat(200)).wait(28_000);
    player.keys("U").keys("U U U U").keys("Down Right").menu(&[Phrase::MyGames]);
    assert!(player.says("0:10"));
    let records = player.records();
    let (game, result) = records.top_ten(Size::default(), Table::Unaided)[0];
    assert_eq!(game.millis_of(result), Some(10_000));
    assert_eq!(game.millis_played, 38_000);
}

#[test]
fn a_first_try_from_another_machine_takes_no_result_away() {
    let folder = tempfile::tempdir().unwrap();
    let file = on_todays_game(&MemoryDisk::default(), 0).keys(ROUND).back_up(folder.path());
    let mut player = on_todays_game(&MemoryDisk::default(), HOUR);
    let score = player.keys(&ROUND.repeat(9)).game().score();
    assert_eq!(player.restore(&file).days_result(), Some(score));
}

#[test]
fn a_friends_game_is_not_changed_by_playing_on_in_it() {
    let link = "PX2048:AQQAAAsAACcK7OwsOzs7Ozs7OwDj1CZg";
    let mut player = start(seeded());
    let theirs = player.paste(link).game().clone();
    assert_eq!(theirs.score(), 240);
    assert!(player.keys("U U").keys(&ROUND.repeat(9)).game().score() > 240);
    assert_eq!(player.game().kind(), Kind::SetUp);
    assert_eq!(player.best(), 0);
    assert_eq!(player.past_games(), [theirs]);
    let race = player.paste(link).click(Phrase::Race).game();
    assert_eq!(race.rival.as_ref().unwrap().score, 240);
    assert!(race.is_unaided());
}

#[test]
fn a_game_that_was_shared_before_its_first_move_is_a_new_game_with_its_seed() {
    let mut player = resume(&MemoryDisk::default());
    let game = player.paste(code::encode(&seeded())).keys(&ROUND.repeat(3)).game().clone();
    assert_eq!(game.board(), after_rounds(3).board());
    assert!(game.is_unaided());
    assert_eq!(player.best(), game.score());
}

#[test]
fn a_deleted_sprint_is_in_no_rank_and_is_no_time_to_beat() {
    let mut player = start(seeded());
    let run = |player: &mut Player, seed, millis| {
        let keys = keys_to_512(seed);
        player.back_to_game().sprint(seed).keys(keys[0]).wait(millis);
        player.keys(&keys[1..].join(" ")).wait(1000);
    };
    run(&mut player, 5, 40_000);
    run(&mut player, 6, 30_000);
    player.keys("Enter").menu(&[Phrase::MyGames, Phrase::PastGames]).keys("Enter Del Enter");
    run(&mut player, 8, 35_900);
    assert!(player.says("number 1 of your 2 sprints"));
    assert!(player.says("0:04.1 faster"));
    assert_eq!(player.best_times(), [35_900, 40_000]);
}

#[test]
fn nothing_replaces_a_sprint_under_way_without_asking() {
    let ways: [fn(&mut Player) -> &mut Player; 5] = [
        |player| player.keys("N"),
        |player| player.keys("F9"),
        |player| player.paste("seed 9"),
        |player| player.menu(&[Phrase::Today, Phrase::Start]),
        |player| player.menu(&[Phrase::NewGame, Phrase::PlainGame, Phrase::Start]),
    ];
    for (way, replace) in ways.into_iter().enumerate() {
        let mut player = start(after_rounds(3));
        let sprint = player.keys("F5").sprint(5).keys(ROUND).game().id();
        assert!(replace(&mut player).asks(Phrase::AskLeaveSprint), "{way}");
        assert!(player.click(Phrase::Cancel).back_to_game().game().is_sprinting(), "{way}");
        assert_ne!(replace(&mut player).keys("Enter").game().id(), sprint, "{way}");
    }
}

#[test]
fn a_link_that_opens_the_window_asks_before_it_replaces_a_paused_sprint() {
    let disk = MemoryDisk::default();
    start_on(&disk, seeded()).sprint(5).keys(ROUND).send([Input::Stop]);
    let mut player = start_on(&disk, after_rounds(3));
    assert!(player.asks(Phrase::AskLeaveSprint));
    assert!(player.wait(9000).keys("Esc").game().is_paused());
}

#[test]
fn the_calendar_starts_the_new_days_game_after_midnight() {
    let mut player = Player::at(&MemoryDisk::default(), Options::default(), 12 * HOUR - 60_000);
    player.menu(&[Phrase::Today]).wait(120_000).click(Phrase::Start);
    assert_eq!(player.game().start().seed, TODAYS_SEED + 1);
}

//! The one rule for what counts.

use super::*;
use crate::model::game::GameId;
use crate::model::records::{Summary, Table};
use crate::model::rules::Dice;

const OPENING: &str = "Left Down Left Down Right Down Left Down Left Down Right Down Up ";

fn summary(player: &mut Player, id: GameId) -> Summary {
    let games = player.wait(200).records().games;
    games.into_iter().find(|game| game.id == id).unwrap()
}

/// A window on a game that has gone some way unaided, and that game's identity.
fn unaided() -> (Player, GameId) {
    let mut player = start(seeded());
    let id = player.keys(OPENING).game().id();
    (player, id)
}

#[test]
fn the_first_aid_that_would_cost_a_game_its_place_is_told_of_and_not_given() {
    for ask in ["H", "E H"] {
        let disk = MemoryDisk::default();
        let mut player = start_on(&disk, seeded());
        assert!(player.keys(OPENING).keys(ask).says("no longer counts as unaided"), "{ask}");
        assert!(!player.says("odds of"), "{ask}");
        assert!(!player.game().notes.aids.hints, "{ask}");
        drop(player);
        assert!(resume(&disk).keys(ask).game().notes.aids.hints, "{ask}");
    }
}

#[test]
fn a_review_of_the_running_game_marks_it_everywhere_and_keeps_its_unaided_part() {
    let (mut player, id) = unaided();
    let score = player
        .menu(&[Phrase::ThisGame, Phrase::Review])
        .keys("Left Space")
        .back_to_game()
        .menu(&[Phrase::ThisGame])
        .game()
        .score();
    assert!(player.says("aids hint"));
    assert!(player.click("Share").says("aids: hint"));
    let game = summary(player.back_to_game().keys(&ROUND.repeat(3)), id);
    assert!(game.best.marks.hints);
    assert!(game.outcome_in(Table::Unaided).unwrap().score == score);
}

#[test]
fn a_hint_on_a_pasted_copy_marks_the_game_that_was_left() {
    let (mut player, id) = unaided();
    player.keys("Ctrl+C").keys("Ctrl+V").keys("H").menu(&[Phrase::PastGames]).keys("Enter Enter");
    assert!(player.game().id() == id);
    assert!(player.keys(ROUND).game().line().marks.hints);
}

#[test]
fn a_stray_e_marks_nothing_however_the_board_is_turned() {
    let (mut player, _) = unaided();
    assert!(!player.keys("E").says("odds of"));
    assert!(!player.keys("R").keys("I").says("odds of"));
    assert!(player.keys("X 2").says("odds of"));
    assert!(player.keys("Esc").keys(ROUND).game().is_unaided());
}

#[test]
fn a_race_is_a_retry_from_the_first_move_after_watching_the_friend() {
    let mut player = start(Game::new(Size::default(), Rule::Classic, 1));
    player.host.clipboard = crate::data::format::code::encode(&after_rounds(20));
    let id = player.keys("Ctrl+V").wait(9).click("Race").wait(9).keys(OPENING).game().id();
    player.wait(9).menu(&[Phrase::PastGames]).keys("Enter").click("Replay").back_to_game();
    assert!(!summary(&mut player, id).is_retry);
    assert!(summary(player.keys(ROUND), id).is_retry);
    assert!(player.keys("Esc").says("aids retry"));
}

#[test]
fn the_first_try_stays_the_first_when_the_clock_is_set_back() {
    let disk = MemoryDisk::default();
    let ids = [900_000_000, 800_000_000, 5].map(|millis| {
        let options = Options { game: Some(seeded()), ..Options::default() };
        Player::at(&disk, options, millis).wait(9).keys(OPENING).game().id()
    });
    assert_eq!(ids.map(|id| summary(&mut resume(&disk), id).is_retry), [false, true, true]);
}

#[test]
fn a_game_left_after_four_moves_is_in_no_share() {
    let mut player = start(after_rounds(20));
    player.keys("N Enter").keys(ROUND).keys("N Enter");
    let reached = player.host.store.records().unwrap().reached(Size::default());
    assert!(reached.iter().all(|&(_, games)| games == 1), "{reached:?}");
}

#[test]
fn a_lost_race_says_so_first_though_the_score_is_a_new_best() {
    let mut player = start(crate::dev::testing::games::coached(7, 600, 1000).raced(false));
    assert!(player.keys(&ROUND.repeat(200)).wait(2000).says("Race lost"));
    assert!(!player.says("New best"));
}

/// What is seen is read off the frames, and what is marked off the game.
#[test]
fn random_commands_show_no_advice_without_a_mark_and_make_no_mark_without_advice() {
    let keys =
        ["Left", "Down", "Right", "Up", "H", "H", "E", "Esc", "Esc", "Enter", "I", "F1", "T"];
    let mut marked = 0;
    let mut spared = 0;
    for seed in 0..60 {
        let dice = &mut Dice::new(seed);
        let mut has_seen = false;
        let mut player =
            start_on(&MemoryDisk::default(), Game::new(Size::SQUARES[2], Rule::Classic, seed));
        let id = player.keys(ROUND).game().id();
        for _ in 0..14 {
            player.host.is_busy = dice.below(3) == 0;
            match dice.below(12) {
                0 if player.app.stack.is_at_game() => {
                    player.menu(&[Phrase::ThisGame, Phrase::Review])
                }
                _ => player.keys(keys[dice.below(keys.len())]),
            };
            if player.game().id() != id {
                break;
            }
            // On 5x5 the bars of a hint and the chart of a review both name the expert.
            has_seen |= player.says("expert");
            assert_eq!(player.game().notes.aids.hints, has_seen, "seed {seed}");
        }
        (marked, spared) = (marked + u32::from(has_seen), spared + u32::from(!has_seen));
    }
    assert!(marked > 10, "{marked} {spared}");
    assert!(spared > 10, "{marked} {spared}");
}

//! The one rule for what counts.

use super::*;
use crate::model::game::GameId;
use crate::model::records::{Summary, Table};
use crate::model::rules::Dice;
use crate::ui::numbers;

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
fn a_hint_asks_once_in_each_game_and_undo_and_loading_never_in_an_ordinary_one() {
    let mut player = start_on(&MemoryDisk::default(), seeded());
    for _ in 0..2 {
        assert!(player.keys(OPENING).keys("H").shows(Phrase::AskHint));
        assert!(player.click(Phrase::ShowHint).game().notes.aids.hints);
        assert_eq!(player.keys(ROUND).keys("H").app.question(), None);
        player.keys("N Enter");
    }
    for keys in ["U", "F9"] {
        assert_eq!(player.keys(ROUND).keys("F5").keys(keys).app.question(), None, "{keys}");
        player.keys("N Enter");
    }
}

#[test]
fn a_review_of_the_running_game_marks_it_everywhere_and_keeps_its_unaided_part() {
    let (mut player, id) = unaided();
    let score = player
        .menu(&[Phrase::MyGames, Phrase::ThisGame, Phrase::Review])
        .back_to_game()
        .menu(&[Phrase::MyGames, Phrase::ThisGame])
        .game()
        .score();
    assert!(player.game().notes.aids.hints);
    let aids = player.scene().say(numbers::aids(player.game().notes.aids, false));
    assert!(player.says(&aids));
    assert!(player.click(Phrase::Share).click(Phrase::CopyResult).host.clipboard.contains(&aids));
    let game = summary(player.back_to_game().keys(&ROUND.repeat(3)), id);
    assert!(game.best.marks.hints);
    assert!(game.outcome_in(Table::Unaided).unwrap().score == score);
}

#[test]
fn a_stray_e_marks_nothing() {
    let (mut player, _) = unaided();
    assert!(player.keys("E").keys("R").keys("I").keys("Esc").keys(ROUND).game().is_unaided());
}

#[test]
fn a_race_is_aided_from_the_first_move_after_watching_the_friend() {
    let mut player = start(Game::new(Size::default(), Rule::Classic, 1));
    player.host.clipboard = crate::data::format::code::encode(&after_rounds(20));
    let id = player.keys("Ctrl+V").wait(9).click(Phrase::Race).wait(9).keys(OPENING).game().id();
    let score = player.game().score();
    player.wait(9).menu(&[Phrase::MyGames, Phrase::PastGames]).keys("Enter").click(Phrase::Replay);
    assert!(player.shows(Phrase::AskWatch));
    let game = summary(player.keys("Enter").back_to_game().keys(&ROUND.repeat(3)), id);
    assert!(game.best.marks.hints);
    assert_eq!(game.outcome_in(Table::Unaided).unwrap().score, score);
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
    assert!(player.keys(&ROUND.repeat(200)).wait(2000).shows(Phrase::RaceLost));
    assert!(!player.shows(Phrase::NewBest));
}

/// What is seen is read off the frames, and what is marked off the game.
#[test]
fn random_commands_show_no_advice_without_a_mark_and_make_no_mark_without_advice() {
    let keys = ["Left", "Down", "Right", "Up", "H", "H Enter", "Esc", "Esc Esc", "F1 Esc"];
    let mut marked = 0;
    let mut spared = 0;
    for seed in 0..60 {
        let dice = &mut Dice::new(seed);
        let mut has_seen = false;
        let mut player =
            start_on(&MemoryDisk::default(), Game::new(Size::SQUARES[2], Rule::Classic, seed));
        let id = player.keys("T").keys(ROUND).game().id();
        for _ in 0..14 {
            player.host.is_busy = dice.below(3) == 0;
            player.keys(keys[dice.below(keys.len())]);
            if player.game().id() != id {
                break;
            }
            has_seen |= player.shows_hint();
            assert_eq!(player.game().notes.aids.hints, has_seen, "seed {seed}");
        }
        if has_seen {
            marked += 1;
        } else {
            spared += 1;
        }
    }
    assert!(marked > 10, "{marked} {spared}");
    assert!(spared > 10, "{marked} {spared}");
}

//! Hints, autoplay, reviews and the tutor, as a player meets them.

use super::*;
use crate::app::screens::GameAction;
use crate::data::format::journal;
use crate::dev::testing::games::coached;
use crate::model::coach::{Coach, Level};

/// Right is the advice here, and up a blunder.
const CORNERED: &str = "0 0 0 0/2 0 0 0/16 8 4 0/1024 256 64 32";
const LIFT: &str = "Going up pulls your 1024 out of its corner.";

/// Whether the texts on screen hold these words, wherever their lines break.
fn tells(player: &Player, words: &str) -> bool {
    player.texts().join(" ").contains(words)
}

fn shows_hint(player: &Player) -> bool {
    tells(player, "Go ") || tells(player, "Both are fine")
}

/// A review of a game whose one move was that blunder.
fn reviewing_the_lift(disk: &MemoryDisk) -> Player {
    let mut game = typed(CORNERED);
    game.play(Direction::Up);
    let mut player = start_on(disk, game);
    player.accepts_help = true;
    open_review(&mut player);
    player
}

fn open_review(player: &mut Player) -> &mut Player {
    player.menu(&[Phrase::MyGames, Phrase::ThisGame, Phrase::Review])
}

#[test]
fn a_hint_is_whole_in_every_layout_marks_the_line_and_goes_with_the_next_move() {
    let mut player = start(typed(CORNERED));
    assert!(tells(player.keys("H"), "Go right."));
    assert!(tells(&player, LIFT));
    player.keys("T");
    for (width, height) in [(800, 800), (1200, 660), (450, 960)] {
        assert!(tells(player.resize(width, height), LIFT));
    }
    assert!(!shows_hint(player.keys("Right")));
    assert!(player.game().line().marks.hints);
}

#[test]
fn the_second_press_gives_the_odds_where_there_are_any_and_the_next_hides_the_hint() {
    let mut player = start(typed(CORNERED));
    assert!(!tells(player.keys("H"), "%"));
    assert!(tells(player.keys("H"), "a steady player makes 2048 in"));
    assert!(!shows_hint(player.keys("H")));

    let mut player = start(Game::new(Size::of(5, 5), Rule::Classic, 1));
    assert!(shows_hint(player.keys("H")));
    assert!(!shows_hint(player.keys("H")));
}

#[test]
fn play_goes_on_while_the_coach_thinks_and_a_late_answer_is_dropped() {
    let mut player = start(typed("2 0 0/0 0 0/0 0 4"));
    player.host.is_busy = true;
    assert_eq!(player.keys("H Left").game().moves(), 1);
    player.keys("H").host.answer_oldest();
    assert!(!shows_hint(player.wait(100)), "that answer is about the first board");
    player.host.answer_oldest();
    assert!(shows_hint(player.wait(0)));
}

#[test]
fn a_second_press_while_the_coach_loads_does_not_cancel_the_hint() {
    let mut player = start(typed(CORNERED));
    player.host.is_busy = true;
    let before = player.texts().join(" ");
    assert_ne!(player.keys("H H").texts().join(" "), before, "it says that it is loading");
    player.host.answer_oldest();
    assert!(shows_hint(player.wait(0)));
}

#[test]
fn autoplay_asks_keeps_its_speed_stops_at_any_key_and_raises_no_best_score() {
    let mut player = start(seeded());
    let best = player.keys(&ROUND.repeat(3)).best();
    let moves = player.game().moves();
    assert_eq!(player.keys("P").wait(1000).game().moves(), moves);
    assert_eq!(player.keys("Enter").wait(1990).game().moves(), moves + 16);
    assert_eq!(player.keys("X").wait(2000).game().moves(), moves + 16);
    assert!(player.keys(ROUND).game().score() > best);
    assert_eq!(player.best(), best);
    assert_eq!(player.game().best_line().score, best, "the player's own part is kept");

    while player.game().moves() > moves {
        player.keys("U");
    }
    let is_down_next = player.game().next_direction() == Some(Direction::Down);
    player.keys(if is_down_next { "Up" } else { "Down" }).keys(&ROUND.repeat(9));
    assert!(player.best() > best, "without its moves a line counts");
    assert!(player.game().line().marks.hints);
}

#[test]
fn autoplay_ends_with_the_game() {
    let mut player = start(typed("2 4 8/16 32 64/128 256 0"));
    assert!(player.keys("P").wait(60_000).game().board().is_over());
    assert!(player.is_asleep());
}

#[test]
fn a_moment_is_listed_and_kept_for_practice_and_each_try_gets_its_own_answer() {
    let disk = MemoryDisk::default();
    let mut player = reviewing_the_lift(&disk);
    assert!(tells(&player, LIFT));
    assert!(tells(player.keys("Enter"), "Can you find a better move?"));
    assert!(tells(player.keys("Up"), "That is a blunder."));
    assert!(tells(player.keys("Enter Right"), "Yes, right!"));
    assert!(!tells(&player, LIFT));
    assert!(tells(player.keys("Space Enter"), "Go right."));
    assert!(tells(player.keys("Enter"), "Your game"));
    drop(player);
    let kept = journal::decode(&disk.state().files["practice.bin"]).unwrap().puzzles;
    assert_eq!(kept.len(), 1);
    assert_eq!(kept[0].board, *typed(CORNERED).board());
}

#[test]
fn in_every_move_enter_goes_to_the_next_mistake_and_only_play_on_changes_the_game() {
    let mut player = reviewing_the_lift(&MemoryDisk::default());
    assert!(tells(player.keys("Right"), "Move 1: blunder"));
    assert!(tells(&player, "It is better to go right."));
    assert_eq!(player.keys("Enter").game().moves(), 1);
    player.click(Phrase::PlayOn).keys("Right");
    assert_eq!(player.game().moves(), 1);
    assert_eq!(player.game().lines().count(), 2);
}

#[test]
fn a_review_that_was_left_is_cancelled_and_not_taken_for_the_next() {
    let mut player = start(coached(5, 100, 8));
    player.host.is_busy = true;
    open_review(&mut player).keys("Esc").click(Phrase::Review).host.answer_oldest();
    assert!(tells(player.wait(0), "I'm looking at your moves."));
    assert_eq!(player.host.cancelled.len(), 1);
}

#[test]
fn a_game_without_moves_has_no_review() {
    assert!(open_review(&mut start(seeded())).shows(Phrase::NothingToReview));
}

/// A window with the tutor, on a board where it would stop up.
fn tutored() -> Player {
    let disk = MemoryDisk::default();
    disk.state().files.insert("settings.toml".into(), b"tutor = true".into());
    let mut player = start_on(&disk, typed(CORNERED));
    player.wait(0);
    player
}

#[test]
fn the_tutor_stops_a_blunder_without_the_answer_and_only_then_marks_the_game() {
    let mut player = tutored();
    assert!(!player.game().notes.aids.hints);
    assert_eq!(player.keys("Up").game().moves(), 0);
    assert!(tells(&player, LIFT));
    assert!(!tells(&player, "right"));
    assert!(player.game().notes.aids.hints);
    assert!(tells(player.keys("H"), "Go right."));
}

#[test]
fn a_stopped_move_can_be_thought_over_or_played_anyway() {
    let mut player = tutored();
    assert!(!tells(player.keys("Up Enter"), LIFT));
    assert_eq!(player.game().moves(), 0);
    assert_eq!(player.keys("Right").game().moves(), 1);

    let mut player = tutored();
    assert_eq!(player.keys("Up Space").game().moves(), 1);
    assert_ne!(player.game().board().rows()[3][0], 1024);
}

#[test]
fn fast_keys_never_run_through_a_stop() {
    let mut player = tutored();
    player.keys("Up Right Right");
    for _ in 0..10 {
        player.wait(200).keys("Right");
    }
    assert_eq!(player.wait(1000).keys("Up").game().moves(), 0);
    assert_eq!(player.wait(1000).keys("Right").game().moves(), 1);
}

#[test]
fn a_key_that_comes_before_the_check_is_held_and_then_stopped_or_played() {
    let mut player = tutored();
    player.keys("Right");
    player.host.is_busy = true;
    assert_eq!(player.keys("U Up").game().moves(), 0);
    assert!(!tells(&player, LIFT));
    player.host.is_busy = false;
    assert!(tells(player.wait(1000), LIFT));

    player.wait(1000).host.is_busy = true;
    assert_eq!(player.keys("Right Left").game().moves(), 1);
    player.host.is_busy = false;
    assert_eq!(player.wait(0).game().moves(), 2);
}

#[test]
fn a_game_that_is_dealt_with_the_tutor_has_it_without_the_setting() {
    let mut player = start(seeded());
    let play_screen = player.app.stack.top_id();
    let deal = GameAction::DealTutored(Size::default(), Rule::Classic);
    requests::perform(&mut player.app, &mut player.host, play_screen, deal.into());
    assert!(player.wait(0).shows(Phrase::TutorWatches));
    for key in ARROWS.repeat(500) {
        if tells(player.wait(1000).keys(key), "Wait!") {
            return;
        }
    }
    panic!("going round and round is never stopped");
}

#[test]
fn the_tutor_is_off_unless_it_is_asked_for() {
    let mut player = start(typed(CORNERED));
    assert_eq!(player.wait(0).keys("Up").game().moves(), 1);
    assert!(!player.game().notes.aids.hints);
}

#[test]
fn only_the_first_2048_without_help_is_celebrated_as_the_first() {
    let disk = MemoryDisk::default();
    let mut coach = Coach::new(Level::Quick);
    for (seed, is_first) in [(1, true), (2, false)] {
        let mut game = Game::new(Size::default(), Rule::Classic, seed);
        let winning_move = loop {
            let way = coach.choose(game.board(), Rule::Classic).unwrap();
            if game.board().slide(way).unwrap().board.has_goal() {
                break way;
            }
            game.play(way);
        };
        let options = Options { game: Some(game), ..Options::default() };
        let mut player = Player::at(&disk, options, seed * 100_000);
        player.keys(ARROWS[winning_move as usize]).wait(2000);
        assert_eq!(player.shows(Phrase::FirstWin), is_first);
        assert_eq!(player.shows(Phrase::YouWin), !is_first);
    }
}

use super::*;
use crate::testing::gallery::coached;

fn shows_hint(player: &Player) -> bool {
    player.scene().texts().any(|(text, _)| text == "best")
}

#[test]
fn a_hint_compares_the_directions_marks_the_game_and_goes_with_the_next_move() {
    let mut player = start(typed("2 4 8 16/0 0 0 0/0 0 0 0/0 0 0 0"));
    assert!(
        shows_hint(player.keys("H")) && player.says("blocked") && player.game().notes.marks.hints
    );
    assert!(!shows_hint(player.click("best")) && player.game().moves() == 1);
}

#[test]
fn play_goes_on_while_the_coach_thinks_and_a_late_answer_is_dropped() {
    let mut player = start(seeded());
    player.host.is_busy = true;
    assert_eq!(player.keys("H").keys(ROUND).game().board(), after_rounds(1).board());
    player.keys("H").host.answer_oldest();
    assert!(!shows_hint(player.wait(100)), "that answer is about the first board");
    player.host.answer_oldest();
    assert!(shows_hint(player.wait(0)));
}

#[test]
fn a_review_that_was_left_is_not_taken_for_the_next() {
    let mut player = start(after_rounds(3));
    player.host.is_busy = true;
    player.keys("Esc").click("Review").keys("Esc Esc").keys(ROUND).keys("Esc").click("Review");
    player.host.answer_oldest();
    assert!(player.wait(0).says("The coach is looking: move 0"));
    assert_eq!(player.host.cancelled.len(), 1);
}

#[test]
fn autoplay_keeps_its_speed_stops_at_any_key_and_raises_no_best_score() {
    let mut player = start(seeded());
    let (best, moves) = (player.keys(&ROUND.repeat(3)).best(), player.game().moves());
    assert_eq!(player.keys("P").wait(1990).game().moves(), moves + 16);
    assert_eq!(player.keys("X").wait(2000).game().moves(), moves + 16);
    assert!(player.keys(ROUND).game().score() > best && player.best() == best);
    assert_eq!(player.past_games()[0].score(), best, "the player's own part is kept");
}

#[test]
fn autoplay_ends_with_the_game() {
    let mut player = start(typed("2 4 8/16 32 64/128 256 0"));
    assert!(player.keys("P").wait(60_000).says("Game over") && player.is_asleep());
}

#[test]
fn a_review_waits_then_shows_the_costliest_move_and_offers_it_again() {
    let game = coached(5, 100, 8);
    let mut player = start(game.clone());
    player.host.is_busy = true;
    assert!(player.keys("Esc").click("Review").says("The coach is looking"));
    player.host.is_busy = false;
    assert!(player.wait(0).says("accuracy") && player.says("better"));
    let review =
        crate::coach::review::Review::of(&game, 2, |_| std::ops::ControlFlow::Continue(()))
            .unwrap();
    let second = review.costliest(2)[1];
    assert_eq!(
        player.keys("Down").click("try again").game().board(),
        &game.position_at(second).board
    );
    assert!(start(seeded()).keys("Esc").click("Review").says("No moves to review"));
}

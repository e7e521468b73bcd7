use super::*;
use crate::dev::testing::games::coached;

const CORNERED: &str = "0 0 0 0/2 0 0 0/16 8 4 0/1024 256 64 32";

fn shows_hint(player: &Player) -> bool {
    player.says("odds of")
}

#[test]
fn a_hint_gives_odds_and_a_reason_marks_the_line_and_goes_with_the_next_move() {
    let mut player = start(typed(CORNERED));
    assert!(
        player.keys("H").says("odds of 2048")
            && player.says("Right is best. Up lifts 1024 out of its corner.")
    );
    assert!(!shows_hint(player.click("→")) && player.game().line().marks.hints);
    assert!(start(Game::new(Size::SQUARES[2], Rule::Classic, 1)).keys("H").says("expert"));
    let disk = MemoryDisk::default();
    disk.state().files.insert("settings.toml".into(), b"coach = 'expert'".into());
    assert!(!shows_hint(start_on(&disk, typed(CORNERED)).keys("H")));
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
fn a_review_that_was_left_is_cancelled_and_not_taken_for_the_next() {
    let mut player = start(after_rounds(3));
    player.host.is_busy = true;
    player
        .menu(&[Phrase::MyGames, Phrase::ThisGame, Phrase::Review])
        .keys("Esc")
        .click("Review")
        .host
        .answer_oldest();
    assert!(player.wait(0).says("Move 0 of") && player.host.cancelled.len() == 1);
}

#[test]
fn autoplay_warns_keeps_its_speed_stops_at_any_key_and_raises_no_best_score() {
    let mut player = start(seeded());
    let (best, moves) = (player.keys(&ROUND.repeat(3)).best(), player.game().moves());
    assert!(player.keys("P").wait(1000).says("won't count") && player.game().moves() == moves);
    assert_eq!(player.keys("P").wait(1990).game().moves(), moves + 16);
    assert_eq!(player.keys("X").wait(2000).game().moves(), moves + 16);
    assert!(player.keys(ROUND).game().score() > best && player.best() == best);
    assert_eq!(player.game().best_line().score, best, "the player's own part is kept");

    while player.game().moves() > moves {
        player.keys("U");
    }
    let theirs = player.game().next_direction();
    let own =
        [Direction::Down, Direction::Up].into_iter().find(|&way| Some(way) != theirs).unwrap();
    player.keys(&format!("{own:?}")).keys(&ROUND.repeat(9));
    assert!(
        player.best() > best && player.game().line().marks.hints,
        "without its moves a line counts, as aided"
    );
}

#[test]
fn autoplay_ends_with_the_game() {
    let mut player = start(typed("2 4 8/16 32 64/128 256 0"));
    assert!(player.keys("P").wait(60_000).says("rank") && player.is_asleep());
}

#[test]
fn a_turning_point_is_shown_tried_and_comes_back_in_practice() {
    let (disk, mut game) = (MemoryDisk::default(), typed(CORNERED));
    assert!(game.play(Direction::Up));
    let mut player = start_on(&disk, game);
    assert!(
        player.menu(&[Phrase::MyGames, Phrase::ThisGame, Phrase::Review]).says("1 turning point")
    );
    assert!(player.says("leaving the corner, 1 time") && player.keys("L").says("Keep it"));
    assert!(player.keys("Esc N").says("Here you played up") && !player.says("lifts"));
    assert!(
        player.keys("Right").says("Well done") && player.says("Up lifts 1024 out of its corner.")
    );
    assert!(
        player.says("Your odds of 2048 fall")
            && player.wait(9000).says("6 moves on")
            && player.is_asleep()
    );
    assert_eq!((player.keys("Enter Right").game().moves(), player.game().lines().count()), (1, 2));
    drop(player);

    let mut player = resume(&disk);
    assert!(
        player.menu(&[Phrase::Learn, Phrase::TodaysPractice]).says("1 board")
            && player.says("corner given up")
    );
    player.keys("Up");
    let puzzles =
        crate::data::format::journal::decode(&disk.state().files["practice.bin"]).unwrap().puzzles;
    assert_eq!((puzzles[0].tries, puzzles[0].solved_in_a_row), (1, 0));
    assert!(
        start(seeded())
            .menu(&[Phrase::MyGames, Phrase::ThisGame, Phrase::Review])
            .says("No moves to review")
    );
}

#[test]
fn a_hint_gives_its_plan_in_every_look_but_the_classic_one() {
    let mut player = start(typed("0 0 0 0/0 0 0 0/2 0 0 2/256 128 64 8"));
    let plan = "Make another 64 in the dashed cell, and the chain folds into 512.";
    assert!(!player.keys("H").says(plan) && player.keys("T Left U H").says(plan));
    assert!(player.resize(1200, 660).says(plan) && player.resize(450, 960).says(plan));
}

#[test]
fn a_review_can_be_stopped_with_what_it_has() {
    let mut player = start(coached(5, 100, 8));
    player.host.is_busy = true;
    player.menu(&[Phrase::MyGames, Phrase::ThisGame, Phrase::Review]).host.answer_oldest();
    player.host.answer_next();
    assert!(player.wait(0).says("playing the moves out") && player.keys("Space").says("Stopped"));
    assert!(player.keys("Right").says("Move 1"));
}

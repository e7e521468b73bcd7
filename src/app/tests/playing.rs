use super::*;

const ALMOST_OVER: &str = "8 16 32 64/16 32 64 128/32 64 128 256";

#[test]
fn a_whole_game_through_the_loop_is_the_game_of_its_seed() {
    let disk = MemoryDisk::default();
    let (mut script, found) = Script::new(&disk);
    script.type_keys(&ROUND.repeat(200));
    run(&mut script, Options { game: Some(seeded()), ..Options::default() }, found).unwrap();
    drop(script);
    let (mut player, expected) = (resume(&disk), after_rounds(200));
    assert!(expected.board().is_over() && player.says("Game over"));
    assert_eq!((player.game().board(), player.best()), (expected.board(), expected.score()));
    assert_eq!(player.keys("Enter").game().moves(), 0);
    assert_eq!(player.past_games().len(), 1);
}

#[test]
fn game_over_comes_with_the_last_tile_and_can_be_undone() {
    let mut player = start(typed(&format!("8 8 32 64/{ALMOST_OVER}")));
    assert!(!player.says("Game over") && player.keys("Left").says("Game over"));
    let last = player.game().board().rows()[0][3];
    assert!(player.wait(200).scene().texts().any(|(text, _)| text == last.to_string()));
    assert!(!player.keys("U").says("Game over") && player.keys("R").says("Game over"));
}

#[test]
fn a_win_on_the_last_move_is_shown_and_then_the_end() {
    let mut player = start(typed(&format!("1024 1024 8 16/{ALMOST_OVER}")));
    assert!(player.keys("Left").says("You win!") && !player.says("Game over"));

    assert!(player.wait(500).keys("Enter").says("Game over"));
}

#[test]
fn a_fast_typist_sees_the_win_loses_no_key_and_is_told_once() {
    let (disk, mut expected) =
        (MemoryDisk::default(), typed("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0"));
    let mut player = start_on(&disk, expected.clone());
    for (name, direction) in ROUND.split(' ').zip(Direction::ALL).cycle().take(12) {
        assert!(player.keys(name).keys("Space Enter Esc").wait(30).says("You win!"));
        expected.play(direction);
    }
    assert_eq!(player.game().board(), expected.board());
    assert!(!player.wait(500).click("Enter play on").says("You win!"));
    assert!(!player.keys(&"U ".repeat(20)).keys("Left").says("You win!"));
    drop(player);
    assert!(!resume(&disk).says("You win!"));
}

#[test]
fn a_win_offers_a_new_game() {
    let mut player = start(typed("256 256 0/0 0 0/0 0 0"));
    assert_eq!(player.keys("Left").wait(500).click("N new game").game().moves(), 0);
    assert_eq!(player.past_games()[0].score(), 512);
}

#[test]
fn undo_and_loading_reroll_nothing_and_lower_no_best_score() {
    let mut player = start(after_rounds(10));
    let after = player.keys("F5").keys(ROUND).game().clone();
    for back in ["U Backspace Ctrl+Z U", "F9"] {
        assert_eq!(player.keys(back).game().board(), after_rounds(10).board());
        assert_eq!(
            (player.best(), player.keys(ROUND).game().board()),
            (after.score(), after.board())
        );
    }
    assert_eq!(player.keys("U U R Ctrl+Y").game().board(), after.board());
    assert!(player.keys("R").says("Nothing to redo"));
}

#[test]
fn a_stray_n_asks_first_and_costs_no_key() {
    let mut player = start(after_rounds(5));
    assert!(
        player.keys("N").says("Start a new game?") && !player.keys("Esc").says("Start a new game?")
    );
    assert_eq!(player.keys("N").keys(ROUND).game().board(), after_rounds(6).board());
    assert_ne!(player.keys("N T Enter").game().moves(), 0, "T is a no");
    assert_eq!(player.keys("N Enter").game().moves(), 0);
    assert_eq!(
        player.keys("Esc").click("Past games").keys("Enter Enter").game().board(),
        after_rounds(6).board()
    );
}

#[test]
fn motion_starts_in_the_first_frame_runs_at_60_a_second_and_then_the_loop_sleeps() {
    let mut player = start(typed("0 0 8 8/0 0 0 0/0 0 0 0/0 0 0 0"));
    let place =
        |player: &Player| player.scene().texts().find(|(text, _)| *text == "8").unwrap().1.x;
    let (resting, frames) = (place(&player), player.host.frames);
    assert!(place(player.keys("Left")) < resting && player.says("+16"));
    assert_eq!(player.wait(120).host.frames - frames, 8);
    assert!(player.is_asleep());
    assert_eq!(player.wait(10_000).host.frames - frames, 8);
}

//! A game from its first move to its result.

use super::*;
use crate::ui::Role;

const ALMOST_OVER: &str = "8 16 32 64/16 32 64 128/32 64 128 256";

#[test]
fn a_whole_game_through_the_loop_is_the_game_of_its_seed() {
    let disk = MemoryDisk::default();
    start_on(&disk, seeded()).keys(&ROUND.repeat(200));
    let mut player = resume(&disk);
    let expected = after_rounds(200);
    assert!(expected.board().is_over());
    assert!(player.shows(Phrase::GameOver));
    assert_eq!(player.game().board(), expected.board());
    assert_eq!(player.best(), expected.score());
    assert_eq!(player.keys("Enter").game().moves(), 0);
    assert_eq!(player.past_games().len(), 1);
}

#[test]
fn game_over_comes_with_the_last_tile_and_can_be_undone() {
    let mut player = start(typed(&format!("8 8 32 64/{ALMOST_OVER}")));
    assert!(!player.shows(Phrase::GameOver));
    assert!(player.keys("Left").shows(Phrase::GameOver));
    let last = player.game().board().rows()[0][3];
    assert!(player.wait(200).scene().texts().any(|(text, _)| text == last.to_string()));
    assert!(!player.keys("U").shows(Phrase::GameOver));
    assert!(player.keys("R").shows(Phrase::GameOver));
}

#[test]
fn a_win_on_the_last_move_is_shown_and_then_the_end() {
    let mut player = start(typed(&format!("1024 1024 8 16/{ALMOST_OVER}")));
    assert!(player.keys("Left").wait(200).shows(Phrase::YouWin));
    assert!(!player.shows(Phrase::GameOver));

    assert!(player.wait(500).keys("Enter").shows(Phrase::GameOver));
}

#[test]
fn a_fast_typist_sees_the_win_loses_no_key_and_is_told_once() {
    let disk = MemoryDisk::default();
    let mut expected = typed("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
    let mut player = start_on(&disk, expected.clone());
    for (name, direction) in ROUND.split(' ').zip(Direction::ALL).cycle().take(12) {
        player.keys(name).keys("Space Enter Esc").wait(30);
        expected.play(direction);
        // The merge that wins is shown before the notice.
        assert!(expected.moves() == 1 || player.shows(Phrase::YouWin));
    }
    assert_eq!(player.game().board(), expected.board());
    assert!(!player.wait(500).click(Phrase::PlayOn).shows(Phrase::YouWin));
    assert!(!player.keys(&"U ".repeat(20)).keys("Left").shows(Phrase::YouWin));
    drop(player);
    assert!(!resume(&disk).shows(Phrase::YouWin));
}

#[test]
fn the_last_board_stays_in_view_and_a_fast_typist_cant_skip_the_result() {
    let mut player = start(seeded());
    assert!(!player.keys(&ROUND.repeat(200)).wait(1000).shows(Phrase::Share));
    assert!(player.keys("Enter Enter N Left Esc").says("your first game on 4x4"));
    assert!(player.shows(Phrase::NewBest));
    assert!(player.keys("H").shows(Phrase::YourGame));
    player.keys("Esc");
    assert!(player.wait(9000).is_asleep());
    assert!(player.keys("C").shows(Phrase::CopyCode));
    assert!(!player.keys("Esc U").game().board().is_over());
    assert!(player.keys("R").wait(2000).shows(Phrase::Share));
    assert_eq!(player.keys("Enter").game().moves(), 0);
}

#[test]
fn moments_are_marked_and_heard_and_with_motion_off_nothing_moves() {
    let disk = MemoryDisk::default();
    disk.state().files.insert("settings.toml".into(), b"motion = 'off'".into());
    let mut player = start_on(&disk, typed("2048 2048 0 0/0 0 0 0/0 0 0 0/0 0 0 0"));
    assert!(player.keys("Up").is_asleep());
    assert!(player.wait(500).keys("Left").says("You made 4096!"));
    assert!(player.is_asleep());
    assert!(!player.wait(2000).keys("M Down M").wait(500).keys("Right").shows(Phrase::NewTop));
    assert_eq!(player.host.sounds, [Sound::Blocked, Sound::Milestone, Sound::Slide]);

    let mut player = start(typed("8 0 0/0 0 0/0 0 0"));
    let place =
        |player: &Player| player.scene().texts().find(|(text, _)| *text == "8").unwrap().1.x;
    let resting = place(&player);
    assert!(place(player.keys("Left").wait(30)) < resting);
    assert!(place(player.wait(200)) == resting);
    assert!(player.is_asleep());
}

#[test]
fn only_the_first_run_tells_of_the_themes_and_3x3_has_a_goal_that_it_can_reach() {
    let disk = MemoryDisk::default();
    assert!(resume(&disk).shows(Phrase::Welcome));
    assert!(!resume(&disk).shows(Phrase::Welcome));
    assert!(start(typed("2 0 0/0 0 0/0 0 0")).keys("T F1").says("Make 512 to win"));
}

#[test]
fn a_win_offers_a_new_game() {
    let mut player = start(typed("256 256 0/0 0 0/0 0 0"));
    assert_eq!(player.keys("Left").wait(500).click(Phrase::NewGame).game().moves(), 0);
    assert_eq!(player.past_games()[0].score(), 512);
}

#[test]
fn undo_and_loading_reroll_nothing_and_lower_no_best_score() {
    let mut player = start(after_rounds(10));
    let after = player.keys("F5").keys(ROUND).game().clone();
    for back in ["U Backspace Ctrl+Z U", "F9"] {
        assert_eq!(player.keys(back).game().board(), after_rounds(10).board());
        assert_eq!(player.best(), after.score());
        assert_eq!(player.keys(ROUND).game().board(), after.board());
    }
    assert_eq!(player.keys("U U R Ctrl+Y").game().board(), after.board());
    assert!(player.keys("R").shows(Phrase::NothingToRedo));
}

#[test]
fn a_stray_n_asks_first_and_costs_no_key() {
    let mut player = start(after_rounds(5));
    assert!(player.keys("N").shows(Phrase::AskNew));
    assert!(!player.keys("Esc").shows(Phrase::AskNew));
    assert_eq!(player.keys("N").keys(ROUND).game().board(), after_rounds(6).board());
    assert_ne!(player.keys("N T Enter").game().moves(), 0, "T is a no");
    assert_eq!(player.keys("N Enter").game().moves(), 0);
    assert_eq!(
        player
            .menu(&[Phrase::MyGames, Phrase::PastGames])
            .keys("Enter")
            .click(Phrase::BringBack)
            .game()
            .board(),
        after_rounds(6).board()
    );
}

#[test]
fn motion_starts_in_the_first_frame_runs_at_60_a_second_and_then_the_loop_sleeps() {
    let mut player = start(typed("0 0 8 8/0 0 0 0/0 0 0 0/0 0 0 0"));
    let place =
        |player: &Player| player.scene().texts().find(|(text, _)| *text == "8").unwrap().1.x;
    let resting = place(&player);
    let frames = player.host.frames;
    assert!(place(player.keys("Left")) < resting);
    assert!(player.says("+16"));
    let length = Settings::default().motion.duration();
    // The script wakes the loop once more, for the autosave.
    let expected = length.div_duration_f32(FRAME_TIME).ceil() as usize + 1;
    assert!(FRAME_TIME <= Duration::from_secs(1) / 60);
    assert_eq!(player.wait(120).host.frames - frames, expected);
    assert!(player.is_asleep());
    assert_eq!(player.wait(10_000).host.frames - frames, expected);
}

#[test]
fn the_news_of_a_win_leaves_the_board_with_the_next_move() {
    for theme in ["", "T"] {
        let mut player = start(typed("1024 1024 0 0/0 0 0 0/0 0 0 0/0 0 0 0"));
        let scene = player.keys(theme).keys("Left Down").scene();
        let board = scene.parts.iter().find(|part| part.role == Role::Board).unwrap().area;
        assert!(
            scene.texts().any(|(text, area)| text == "You win!" && area.shared(board).is_none())
        );
    }
}

#[test]
fn a_hint_takes_the_place_of_a_warning() {
    let mut player = start(typed("0 0 2/0 0 0/0 0 4"));
    assert!(player.keys("Ctrl+V").shows(Phrase::CannotPaste));
    assert!(!player.keys("H").shows(Phrase::CannotPaste));
}

//! The autosave and the quick save, also on a disk that fails.

use super::*;
use crate::data::format::Save;
use crate::data::store::peek;

#[test]
fn a_move_and_the_best_score_are_on_disk_within_a_tenth_of_a_second() {
    let disk = MemoryDisk::default();
    let mut player = start_on(&disk, seeded());
    player.keys(&ROUND.repeat(5)).wait(100);
    assert_eq!(
        peek(&disk, false),
        Ok(Save { game: player.game().clone(), best: after_rounds(5).score() })
    );
}

#[test]
fn undo_and_redo_reach_across_a_restart_and_a_quick_load() {
    let disk = MemoryDisk::default();
    start_on(&disk, seeded()).keys(&ROUND.repeat(5)).keys("U U F5");
    let mut player = resume(&disk);
    for first in ["", "F9"] {
        assert_eq!(player.keys(first).keys("R R").game().board(), after_rounds(5).board());
        assert_eq!(player.keys(&"U ".repeat(20)).game().board(), seeded().board());
    }
    assert!(player.game().notes.aids.undo);
    assert!(player.game().notes.aids.load);
}

#[test]
fn a_replaced_game_is_kept_whatever_replaced_it() {
    let ways: [fn(&MemoryDisk); 4] = [
        |disk| {
            Player::at(disk, Options::default(), 1).keys("N Enter");
        },
        |disk| {
            let mut player = Player::at(disk, Options::default(), 1);
            player.menu(&[Phrase::NewGame, Phrase::PlainGame, Phrase::Size, Phrase::Start]);
        },
        |disk| drop(start_on(disk, typed("2 0 0/0 0 0/0 0 0"))),
        |disk| drop(Player::new(disk, Options { size: Size::new(5), ..Options::default() })),
    ];
    for replace in ways {
        let disk = MemoryDisk::default();
        let game = start_on(&disk, seeded()).keys("F5").keys(&ROUND.repeat(5)).game().clone();
        replace(&disk);
        let mut player = resume(&disk);
        assert_eq!(player.game().moves(), 0);
        assert_eq!(player.app.session.bests.of(game.size()), game.score());
        assert_eq!(
            player
                .keys("Esc")
                .click(Phrase::MyGames)
                .click(Phrase::PastGames)
                .keys("Enter")
                .click(Phrase::BringBack)
                .game(),
            &game
        );
    }
}

#[test]
fn f9_on_a_missing_empty_or_cut_file_says_so_and_touches_nothing() {
    let whole = Save { game: after_rounds(2), best: 0 }.encode();
    for (bytes, words) in [
        (None, "no quick save"),
        (Some(&whole[..0]), "cut short"),
        (Some(&whole[..90]), "checksum"),
    ] {
        let disk = MemoryDisk::default();
        if let Some(bytes) = bytes {
            disk.state().files.insert("quick.p2048".into(), bytes.to_vec());
        }
        let mut player = start_on(&disk, after_rounds(5));
        let before = (player.game().clone(), disk.state().files.clone());
        assert!(player.keys("F9").wait(500).says(words), "{words}");
        assert_eq!((player.game().clone(), disk.state().files.clone()), before);
    }
}

#[test]
fn play_goes_on_while_saving_fails_and_the_footer_says_both_ends_of_it() {
    let disk = MemoryDisk::default();
    let mut player = start_on(&disk, seeded());
    disk.state().failing = 0..usize::MAX;
    assert!(
        player.keys(ROUND).wait(9000).keys(ROUND).keys("F5").says("Can't save: the disk is full")
    );
    disk.state().failing = 0..0;
    assert!(!player.wait(1100).shows(Phrase::SavingFails));
    for quick in [false, true] {
        assert_eq!(peek(&disk, quick).unwrap().game.board(), after_rounds(2).board());
    }
}

#[test]
fn the_player_is_told_of_damage_a_second_window_and_a_mistake_in_the_settings() {
    let disk = MemoryDisk::default();
    start_on(&disk, after_rounds(3));
    disk.state().files.insert("autosave.p2048".into(), vec![0; 99]);
    let mut first = resume(&disk);
    assert_eq!(first.game().board(), after_rounds(3).board());
    assert!(first.keys(ROUND).shows(Phrase::Recovered));
    assert!(resume(&disk).shows(Phrase::SecondWindow));
    drop(first);
    disk.state().files.insert("settings.toml".into(), b"\ntheme = 3".into());
    assert!(resume(&disk).keys("T").says("line 2"));
    assert_eq!(disk.state().files["settings.toml"], b"\ntheme = 3");
}

#[test]
fn keys_after_f9_wait_for_a_slow_disk_and_apply_in_order_to_the_loaded_game() {
    let mut player = start(seeded());
    player.keys("F5").keys(&ROUND.repeat(3));
    player.host.is_disk_slow = true;
    assert_eq!(player.keys("F9").keys(ROUND).wait(5000).game().board(), after_rounds(3).board());
    player.host.is_disk_slow = false;
    assert_eq!(player.wait(0).game().board(), after_rounds(1).board());

    player.host.is_disk_slow = true;
    assert!(
        player.keys("Esc").click(Phrase::MyGames).keys("Esc").shows(Phrase::Resume),
        "Esc never waits"
    );
}

#[test]
fn an_unsaved_game_is_said_on_every_screen_and_closing_asks_and_offers_another_place() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = start(after_rounds(5));
    player.host.pictures_folder = folder.path().into();
    let game = player.fill_disk().keys(ROUND).game().clone();
    assert!(player.keys("N Enter").wait(200).shows(Phrase::SavingFails));
    assert!(!player.shows(Phrase::Kept));
    assert!(player.keys("F1").shows(Phrase::SavingFails));
    for entries in [
        &[][..],
        &[Phrase::MyGames, Phrase::ThisGame, Phrase::Replay],
        &[Phrase::MyGames, Phrase::PastGames],
    ] {
        assert!(player.back_to_game().menu(entries).shows(Phrase::SavingFails), "{entries:?}");
    }
    assert!(player.send([Input::Close]).says("1 game could not be saved"));
    assert!(player.app.is_running);
    assert!(player.click(Phrase::SaveElsewhere).click(Phrase::WriteHere).shows(Phrase::Exported));
    let file = folder.path().read_dir().unwrap().next().unwrap().unwrap().path();
    assert_eq!(Save::decode(&std::fs::read(file).unwrap()).unwrap().game, game);
    assert!(!player.click(Phrase::CloseAnyway).app.is_running);
}

#[test]
fn a_close_that_waits_for_f9_says_so_and_follows_it() {
    let mut player = start(after_rounds(3));
    player.keys("F5");
    player.host.is_disk_slow = true;
    assert!(player.keys("F9").send([Input::Close]).shows(Phrase::ClosingLater));
    player.host.is_disk_slow = false;
    assert!(!player.wait(0).app.is_running);
}

#[test]
fn loading_a_games_own_first_board_and_leaving_keeps_its_moves() {
    let mut player = start(seeded());
    player.keys("F5").keys(ROUND).keys("F9").keys("N Enter");
    assert_eq!(player.past_games()[0].best_line().score, after_rounds(1).score());
}

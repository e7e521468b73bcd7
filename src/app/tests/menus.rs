//! The menu, and the screens behind it.

use super::*;
use crate::data::format::Save;
use crate::data::settings::Motion;
use crate::media::language::LANGUAGES;
use crate::ui::export;

#[test]
fn a_new_game_takes_a_size_a_rule_and_a_typed_seed() {
    let mut player = start(seeded());
    player
        .keys("Esc")
        .click(Phrase::NewGame)
        .click("4x4")
        .click(Phrase::Classic)
        .keys("1 2 9 Backspace Num3 Enter");
    assert_eq!(player.game().start(), Game::new(Size::SQUARES[2], Rule::Original, 123).start());
    assert!(player.menu(&[Phrase::NewGame]).keys(&"9 ".repeat(20)).shows(Phrase::SeedTooLarge));
}

#[test]
fn a_click_on_the_seed_field_gives_a_cursor_and_no_game() {
    let mut player = start(seeded());
    assert_eq!(player.menu(&[Phrase::NewGame, Phrase::AnySeed]).game().start().seed, 7);
    assert_eq!(player.keys("4 2 Enter").game().start().seed, 42);
}

#[test]
fn a_speed_between_two_steps_goes_to_the_next_and_a_taken_key_is_said() {
    let disk = MemoryDisk::default();
    disk.state().files.insert("settings.toml".into(), b"autoplay_speed = 77".into());
    let mut player = resume(&disk);
    assert!(player.menu(&[Phrase::Settings, Phrase::AutoplaySpeed]).says("200/s"));
    assert!(
        player
            .click(Phrase::Keys)
            .click(Phrase::MoveLeft)
            .keys("H")
            .says("H was the key for \"Hint\", which now has A")
    );
}

#[test]
fn records_list_each_size_with_its_marks_and_time() {
    let mut player = start(seeded());
    player
        .keys(&ROUND.repeat(5))
        .wait(20_000)
        .keys("H")
        .keys("Left Down U N Enter")
        .menu(&[Phrase::Records])
        .keys("V");
    assert!(player.scene().texts().any(|(cell, _)| cell == "H"), "the mark of a hint");
    for words in ["0:20", "2026-12-25", "recent scores"] {
        assert!(player.says(words), "{words}");
    }
    assert!(player.click("5x5").shows(Phrase::NoGamesYet));
    assert!(player.keys("Left Enter").shows(Phrase::BringBack));
}

#[test]
fn a_replay_plays_pauses_steps_jumps_and_branches() {
    let game = after_rounds(10);
    let mut player = start(game.clone());
    let shows = |player: &Player, moves| player.scene().boards[0] == game.position_at(moves).board;
    assert!(shows(player.menu(&[Phrase::ThisGame, Phrase::Replay]).wait(1000), 4));
    assert!(shows(player.keys("Space").wait(1000), 4));
    assert!(shows(player.keys("Right Right Left"), 5));
    assert!(shows(player.keys("Up Space").wait(1000), 13));
    assert!(shows(player.keys("Space End"), game.moves()));
    assert!(shows(player.keys("5"), game.moves() / 2));
    assert_eq!(
        player.click(Phrase::PlayOnFromHere).click(Phrase::PlayOn).game().board(),
        &game.position_at(game.moves() / 2).board
    );
    assert!(player.game().notes.aids.undo);
    assert!(player.game().length() == game.moves());
}

#[test]
fn settings_are_changed_in_the_game_and_remembered() {
    let disk = MemoryDisk::default();
    let mut player = resume(&disk);
    player
        .keys("T")
        .menu(&[Phrase::Settings])
        .click(Phrase::Motion)
        .click(Phrase::Scale)
        .click(Phrase::Scanlines)
        .click("8/s");
    assert!(player.click(Phrase::Language).click("English").says("设置"));
    drop(player);
    let settings = resume(&disk).app.preferences.settings.clone();
    assert_eq!(settings.theme.name, "pixel");
    assert_eq!(settings.motion, Motion::Slow);
    assert_eq!(settings.scale, Some(1));
    assert_eq!(settings.scanlines, true);
    assert_eq!(settings.autoplay_speed, 20);
    assert_eq!(settings.language, Some(&LANGUAGES[1]));
}

#[test]
fn flags_hold_for_one_run_and_the_locale_picks_the_language() {
    let disk = MemoryDisk::default();
    let options = Options {
        theme: Some(&Theme::ALL[1]),
        locales: vec!["zh-CN".into()],
        ..Options::default()
    };
    assert!(Player::new(&disk, options).says("撤销"));
    let player = resume(&disk);
    assert!(player.shows(Phrase::ToMove));
    assert!(player.scene().look.theme.name == "classic");
}

#[test]
fn the_hints_follow_the_bindings() {
    let disk = MemoryDisk::default();
    start_on(&disk, seeded())
        .keys("Esc")
        .click(Phrase::Settings)
        .click(Phrase::Keys)
        .click(Phrase::MoveUp)
        .keys("I")
        .click(Phrase::Undo)
        .keys("Q");
    let mut player = resume(&disk);
    assert!(player.says("ISAD"));
    assert!(player.texts().contains(&"Q"));
    assert!(player.keys("F1").says("Q Backspace"));
    assert_eq!(player.keys("Esc Down W U").game().moves(), 1);
    assert_eq!(player.keys("I Q Q").game().moves(), 0);
}

#[test]
fn files_are_picked_without_a_terminal() {
    let disk = MemoryDisk::default();
    let folder = tempfile::tempdir().unwrap();
    let write = |name, bytes: Vec<u8>| std::fs::write(folder.path().join(name), bytes).unwrap();
    write("friend.p2048", Save { game: after_rounds(3), best: 0 }.encode());
    write("sky.png", export::png(&[0x00_00FF], 1).unwrap());
    write("torn.png", b"torn".into());
    let mut player = resume(&disk);
    player.host.pictures_folder = folder.path().into();
    assert_eq!(
        player
            .keys("Esc")
            .click(Phrase::NewGame)
            .click(Phrase::OpenFile)
            .click("friend.p2048")
            .game()
            .board(),
        after_rounds(3).board()
    );
    player
        .menu(&[Phrase::Settings, Phrase::Background])
        .click("sky.png")
        .click(Phrase::Background)
        .click("torn.png");
    assert!(player.shows(Phrase::NotAPicture), "the working one stays");
    assert!(player.scene().look.picture.is_some(), "the working one stays");
    drop(player);
    let mut player = resume(&disk);
    assert!(player.scene().look.picture.is_some());
    assert!(
        player
            .keys("Esc")
            .click(Phrase::Settings)
            .click(Phrase::NoBackground)
            .scene()
            .look
            .picture
            .is_none()
    );
}

#[test]
fn quit_ends_the_loop() {
    assert!(!start(seeded()).keys("Esc").click(Phrase::Quit).app.is_running);
}

#[test]
fn a_drag_along_the_replays_bar_seeks_even_when_it_strays() {
    let mut player = start(after_rounds(10));
    let at = |pointer, x, y| Input::Pointer(pointer, Point { x, y });
    player.menu(&[Phrase::ThisGame, Phrase::Replay]).keys("Space");
    player.send([
        at(Pointer::Down, 50, 330),
        at(Pointer::Moved, 200, 100),
        at(Pointer::Up, 200, 100),
    ]);
    assert_eq!(player.keys("P Enter").game().moves(), after_rounds(10).moves() / 2);
}

#[test]
fn a_refused_resize_is_kept_for_the_next_start() {
    let mut player = start(seeded());
    assert!(
        !player.keys("Esc").click(Phrase::Settings).click(Phrase::Scale).shows(Phrase::ScaleLater)
    );
    player.host.can_resize = false;
    assert!(player.click(Phrase::Scale).shows(Phrase::ScaleLater));
    assert!(player.says("2x"));
}

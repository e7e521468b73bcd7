//! The menu, and the screens behind it.

use super::*;
use crate::data::format::Save;
use crate::data::settings::Motion;
use crate::media::language::LANGUAGES;
use crate::ui::{Part, export};

#[test]
fn a_new_game_takes_a_size_a_rule_and_a_typed_seed() {
    let mut player = start(seeded());
    player.menu(&[Phrase::NewGame, Phrase::PlainGame]);
    assert!(!player.says("Seed"), "the seed is folded away");
    player.click("4x4").click(Phrase::MoreOptions).click(Phrase::Rule);
    player.keys("1 2 9 Backspace Num3 Enter");
    assert_eq!(player.game().start(), Game::new(Size::SQUARES[2], Rule::Original, 123).start());
    player.menu(&[Phrase::MyGames, Phrase::ThisGame]);
    assert!(player.says("123") && player.says("1 in 10"));
    player.back_to_game().menu(&[Phrase::NewGame, Phrase::PlainGame]).keys(&"9 ".repeat(20));
    assert!(player.says("A seed can't be larger"));
}

#[test]
fn a_board_that_is_too_small_for_a_sprint_says_so_and_starts_nothing() {
    let mut player = start(Game::new(Size::of(2, 4), Rule::Classic, 7));
    player.menu(&[Phrase::NewGame, Phrase::Sprint]).keys("Enter");
    assert!(player.says("A 2x4 board is too small for a sprint"));
    assert_eq!(player.game().start().seed, 7);
    assert!(player.keys("Left Enter").game().notes.sprint.is_some());
}

#[test]
fn the_volume_stops_at_both_ends_and_its_arrows_stay_put() {
    let mut player = start(seeded());
    player.menu(&[Phrase::Settings]).go_to(Phrase::Volume);
    let arrows = |player: &Player| -> Vec<_> {
        let is_arrow = |part: &&Part| matches!(part.command, Some(Command::Turn(..)));
        player.scene().parts.iter().filter(is_arrow).map(|part| part.area).collect()
    };
    let at_first = arrows(&player);
    assert_eq!(player.keys(&"Left ".repeat(5)).app.settings().volume, 0);
    assert_eq!(arrows(&player), at_first);
    assert_eq!(player.keys(&"Right ".repeat(12)).app.settings().volume, 10);
}

#[test]
fn a_finger_alone_can_save_load_redo_and_start_autoplay() {
    let mut player = start(after_rounds(3));
    let this_game = |player: &mut Player, tool: Phrase| {
        player.wait(500).click(Phrase::Menu).wait(500).click(Phrase::MyGames).wait(500);
        player.click(Phrase::ThisGame).wait(500).click(tool).back_to_game().game().moves()
    };
    let moves = this_game(player.on_phone(390, 844), Phrase::Save);
    assert_eq!(this_game(player.click(Phrase::Undo), Phrase::Redo), moves);
    assert_eq!(this_game(player.keys(ROUND), Phrase::Load), moves);
    player.menu(&[Phrase::MyGames, Phrase::ThisGame, Phrase::Autoplay]);
    assert!(player.says("Start autoplay?"));
}

#[test]
fn enter_answers_the_question_that_a_focused_button_has_raised() {
    let mut player = start(after_rounds(3));
    player.keys("T");
    while player.scene().lit != Some(Command::New) {
        player.keys("Tab");
    }
    assert_eq!(player.keys("Enter").scene().lit, Some(Command::Yes));
    assert_eq!(player.keys("Enter").game().moves(), 0);
}

#[test]
fn a_click_on_the_seed_field_gives_a_cursor_and_no_game() {
    let mut player = start(seeded());
    assert_eq!(
        player
            .menu(&[Phrase::NewGame, Phrase::PlainGame, Phrase::MoreOptions, Phrase::AnySeed])
            .game()
            .start()
            .seed,
        7
    );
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
fn a_replay_plays_pauses_steps_jumps_and_branches() {
    let game = after_rounds(10);
    let mut player = start(game.clone());
    let shows = |player: &Player, moves| player.scene().boards[0] == game.position_at(moves).board;
    assert!(shows(player.menu(&[Phrase::MyGames, Phrase::ThisGame, Phrase::Replay]).wait(1000), 4));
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
        .click(Phrase::AutoplaySpeed);
    assert!(player.click(Phrase::Language).click("English").says("设置"));
    drop(player);
    let settings = resume(&disk).app.preferences.settings.clone();
    assert_eq!(settings.theme.name, "pixel");
    assert_eq!(settings.motion, Motion::Slow);
    assert_eq!(settings.scale, Some(1));
    assert!(settings.scanlines);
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
            .click(Phrase::FromPosition)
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
    player.menu(&[Phrase::MyGames, Phrase::ThisGame, Phrase::Replay]).keys("Space");
    let bar = player.middle_of(Command::Timeline).y;
    player.send([
        at(Pointer::Down, 50, bar),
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

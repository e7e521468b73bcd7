//! Keys, the pointer and the wheel.

use super::*;
use crate::dev::testing::gallery::Gallery;
use crate::media::gfx::TextSize;
use crate::media::language::ENGLISH;
use crate::model::rules::Dice;
use crate::ui::{Part, Role};

fn roomy() -> Game {
    Game::new(Size::SQUARES[5], Rule::Classic, 7)
}

#[test]
fn keys_give_the_same_game_at_any_speed_and_by_any_name() {
    for (gap, names) in [(0, ROUND), (10, "A W D S"), (400, "Num4 Num8 Num6 Num2")] {
        let mut player = start(seeded());
        for name in names.split_whitespace().cycle().take(52) {
            player.keys(name).wait(gap);
        }
        assert!(player.game().turns().eq(after_rounds(13).turns()), "{gap} ms apart");
    }
}

#[test]
fn moves_go_by_place_and_commands_by_label() {
    let at = |place, label| {
        [
            Input::KeyDown(Press { label: Key::Sign(label), ..press(place) }),
            Input::KeyUp(press(place).place),
        ]
    };
    let mut player = start(typed("0 0 0/0 2 0/0 0 0"));
    assert_eq!(player.send(at("W", 'Z')).game().board().rows()[0][1], 2);
    assert_eq!(player.send(at("F", 'U')).game().moves(), 0);
}

#[test]
fn a_held_arrow_repeats_at_our_rate_whatever_the_system_sends() {
    for system_repeats in [0, 1, 3] {
        let mut player = start(roomy());
        player.keys(&ROUND.repeat(30));
        let before = player.game().moves();
        player.send([Input::KeyDown(press("U"))]);
        for _ in 0..100 {
            player.send(vec![Input::KeyDown(press("U")); system_repeats]).wait(10);
        }
        assert_eq!(before - player.game().moves(), 8, "at 0, then from 350 ms every 100");
    }
    let mut player = start(roomy());
    assert!(player.send([Input::KeyDown(press("Left"))]).wait(1000).game().moves() > 2);
}

#[test]
fn holding_left_and_tapping_down_gives_exactly_one_down() {
    let mut player = start(roomy());
    player.send([Input::KeyDown(press("Left"))]).wait(600).keys("Down").wait(2000);
    assert_eq!(player.game().turns().filter(|turn| turn.direction() == Direction::Down).count(), 1);
}

#[test]
fn n_and_f9_never_repeat() {
    let mut player = start(seeded());
    let seed = player.send([Input::KeyDown(press("N"))]).game().start().seed;
    assert_eq!(player.send([Input::KeyDown(press("N"))]).wait(2000).game().start().seed, seed);
    player.keys("F5").send([Input::KeyDown(press("F9"))]).keys(ROUND);
    assert_ne!(player.send([Input::KeyDown(press("F9"))]).wait(2000).game().moves(), 0);
}

#[test]
fn no_key_sticks_when_the_focus_goes() {
    let mut player = start(roomy());
    player.send([Input::KeyDown(press("Left")), Input::FocusLost]).wait(2000);
    assert_eq!(player.game().moves(), 1);
    assert!(player.is_asleep());
    assert_eq!(player.keys("Right Left").game().moves(), 3);
}

#[test]
fn a_drag_on_the_board_is_one_move_and_hints_can_be_tapped() {
    let mut player = start(seeded());
    for (x, y) in [(-1, 0), (0, -1), (1, 0), (0, 1)] {
        let at = |pointer, far: i32| {
            Input::Pointer(pointer, Point { x: 150 + x * far, y: 200 + y * far })
        };
        player.send([
            at(Pointer::Down, 0),
            at(Pointer::Moved, 5),
            at(Pointer::Moved, 40),
            at(Pointer::Moved, 90),
            at(Pointer::Up, 90),
        ]);
    }
    assert!(player.game().turns().eq(after_rounds(1).turns()));
    assert_eq!(player.click(Phrase::HintUndo).game().moves(), after_rounds(1).moves() - 1);
    assert!(player.click(Phrase::HintSave).shows(Phrase::Saved));
    assert!(player.click(Phrase::F1Help).shows(Phrase::HowToPlay));
}

#[test]
fn random_input_never_panics_or_loses_a_game() {
    let keys = "Left Up Right Down Left Down Down Enter Enter Esc Esc Space \
        F1 F5 F9 N U R T H P 1 7 PgDn End Home Tab K O E F M C Ctrl+C Ctrl+V";
    let keys: Vec<_> = keys.split(' ').collect();
    for seed in 0..8 {
        let disk = MemoryDisk::default();
        let mut dice = Dice::new(seed);
        let folder = tempfile::tempdir().unwrap();

        let mut player = start_on(&disk, Game::new(Size::SQUARES[0], Rule::Classic, 7));
        let mut best = 0;
        for _ in 0..600 {
            // The file pages stay out of it: they would wander through this machine's folders.
            player.host.pictures_folder = folder.path().join("missing");
            // The coach answers only now and then, which keeps this quick.
            player.host.drop_cancelled();
            player.host.is_busy = dice.below(24) > 0 || player.game().size() != Size::SQUARES[0];
            let before = player.game().clone();
            let point = Point { x: dice.below(440) as i32 - 20, y: dice.below(440) as i32 - 20 };
            match dice.below(20) {
                0..4 => {
                    let pointer = [Pointer::Down, Pointer::Moved, Pointer::Up][dice.below(3)];
                    player.send([Input::Pointer(pointer, point)])
                }
                4 => player.send([Input::Wheel(dice.below(5) as isize - 2), Input::FocusLost]),
                5 => player.wait(dice.below(600) as u64),
                _ => player.keys(keys[dice.below(keys.len())]),
            };
            if !player.app.is_running {
                drop(player);
                player = resume(&disk);
                assert_eq!(player.game(), &before);
            }
            let holds = |game: &Game| game.holds(&before);
            assert!(
                before.moves() == 0
                    || holds(player.game())
                    || player.past_games().iter().any(holds),
                "seed {seed}"
            );
            assert!(player.app.session.bests.of(Size::SQUARES[0]) >= best);
            best = player.app.session.bests.of(Size::SQUARES[0]);
        }
    }
}

#[test]
fn a_drag_beside_or_below_the_board_is_a_move() {
    for (theme, x, y) in [(0, 200, 25), (0, 150, 372), (0, -90, 200), (1, 150, 372)] {
        let mut player = start(typed("0 0 2/0 0 0/0 0 0"));
        let at = |pointer, x| Input::Pointer(pointer, Point { x, y });
        player.keys(&"T ".repeat(theme)).send([at(Pointer::Down, x), at(Pointer::Up, x - 40)]);
        assert_eq!(player.game().moves(), 1, "{x}, {y}");
    }
}

#[test]
fn moves_on_ijkl_or_a_dvorak_layout_take_no_command_away() {
    let disk = MemoryDisk::default();
    let keys = b"[keys]\nup = 'I'\nleft = 'J'\ndown = 'K'\nright = ['L', 'D']";
    disk.state().files.insert("settings.toml".into(), keys.into());
    let mut player = start_on(&disk, after_rounds(3));
    player.keys("N Enter");
    assert!(
        player
            .menu(&[Phrase::MyGames, Phrase::PastGames])
            .keys("Enter")
            .shows_key(Command::Star, "Ctrl+K")
    );
    assert!(!player.keys("K").shows(Phrase::Unstar));
    assert!(player.keys("Ctrl+K").shows(Phrase::Unstar));
    let e = Press { label: Key::Sign('E'), ..press("D") };
    assert!(player.send([Input::KeyLabels(vec![e])]).keys("F1").says("Ctrl+E"));
    player.back_to_game();
    assert!(player.send([Input::KeyDown(Press { ctrl: true, ..e })]).shows(Phrase::Follow));
}

#[test]
fn tab_reaches_every_button_of_every_screen_and_brings_it_into_view() {
    Gallery::new().tour(&Theme::ALL[1], ENGLISH, |name, player| {
        player.app.settings().text = TextSize::Large;
        let parts = player.wait(0).scene().parts.iter().filter(|part| part.role == Role::Button);
        let mut left: Vec<_> = parts.map(|button| button.command).collect();
        // The first Tab may be taken as the key to bind.
        for _ in 0..=left.len() {
            let focus = player.keys("Tab").app.controls.focus;
            let is_shown = |part: &Part| part.command == focus && part.visible == Some(part.area);
            left.retain(|command| *command != focus || !player.scene().parts.iter().any(is_shown));
        }
        assert_eq!(left, [], "{name}");
    });
}

#[test]
fn the_editor_is_reached_by_the_pointer_alone() {
    let disk = MemoryDisk::default();
    disk.state().files.insert("settings.toml".into(), b"[keys]\nedit = []".into());
    let mut player = start_on(&disk, seeded());
    player.click(Phrase::HintMenu).click(Phrase::NewGame).click(Phrase::FromPosition);
    assert!(player.click(Phrase::EditBoard).shows(Phrase::EditorKeys));
}

#[test]
fn a_page_that_is_too_high_scrolls_by_wheel_and_by_key() {
    let mut player = start(seeded());
    player.app.settings().text = TextSize::Large;
    assert!(!player.keys("F1").shows(Phrase::FullScreen));
    assert!(player.keys("PgDn PgDn").shows(Phrase::FullScreen));
    assert!(player.send([Input::Wheel(-20)]).shows(Phrase::HowToPlay));
}

//! Fingers on the board, on buttons, on lists and on cells.

use super::*;
use crate::app::page_input::{PageInput, Touch};
use crate::dev::testing::gallery::PHONES;
use crate::media::gfx::Rect;
use crate::media::input::Command;
use crate::model::rules::Direction::{Down, Left, Right};
use crate::ui::{Part, Role};

/// Long enough for a screen to take taps, and for a finger to count as resting.
const A_WHILE: u64 = 1000;

fn at(x: i32, y: i32) -> Point {
    Point { x, y }
}

fn playing(game: Game) -> Player {
    let mut player = start(game);
    player.on_phone(390, 844).wait(A_WHILE);
    player
}

/// The longest list there is, on a small phone, where many of its rows are out of view.
fn at_settings() -> Player {
    let mut player = start(seeded());
    player.menu(&[Phrase::Settings]).on_phone(360, 568).wait(A_WHILE);
    player
}

impl Player {
    fn touch(&mut self, finger: i32, touch: Touch) -> &mut Player {
        self.send([PageInput::Touch(finger, touch).into()])
    }

    /// A finger that is down goes to a point in four steps.
    fn drag_to(&mut self, finger: i32, from: Point, to: Point) -> &mut Player {
        for step in 1..=4 {
            let x = from.x + (to.x - from.x) * step / 4;
            let y = from.y + (to.y - from.y) * step / 4;
            self.wait(10).touch(finger, Touch::Moved(at(x, y)));
        }
        self
    }

    fn swipe(&mut self, finger: i32, from: Point, to: Point) -> &mut Player {
        self.touch(finger, Touch::Down(from)).drag_to(finger, from, to).touch(finger, Touch::Up(to))
    }

    pub(super) fn tap(&mut self, point: Point) -> &mut Player {
        self.touch(0, Touch::Down(point)).wait(40).touch(0, Touch::Up(point))
    }

    /// A finger comes down at the first height, and takes `millis` for each step to the next.
    fn stroke(&mut self, heights: &[i32], millis: u64) -> &mut Player {
        const X: i32 = 40;
        self.touch(0, Touch::Down(at(X, heights[0])));
        for &y in heights {
            self.wait(millis).touch(0, Touch::Moved(at(X, y)));
        }
        self.touch(0, Touch::Up(at(X, heights[heights.len() - 1])))
    }

    fn part_for(&self, command: Command) -> Option<&Part> {
        self.scene().parts.iter().find(|part| part.command == Some(command))
    }

    pub(super) fn middle_of(&self, command: Command) -> Point {
        let middle = self.part_for(command).unwrap().area.centre(0, 0);
        at(middle.x, middle.y)
    }

    /// Where the top of a row is, if any of it is in view.
    fn top_of(&self, row: usize) -> Option<i32> {
        let part = self.part_for(Command::Row(row))?;
        part.visible.map(|_| part.area.y)
    }

    /// The places of the parts whose commands are of one kind.
    fn areas(&self, is_wanted: fn(Command) -> bool) -> Vec<Rect> {
        let parts = self.scene().parts.iter();
        parts.filter(|part| part.command.is_some_and(is_wanted)).map(|part| part.area).collect()
    }

    #[track_caller]
    fn assert_has_played(&self, moves: &[Direction]) {
        let mut game = seeded();
        for &direction in moves {
            assert!(game.play(direction));
        }
        assert_eq!(self.game().board(), game.board());
    }
}

fn is_cell(command: Command) -> bool {
    matches!(command, Command::Cell(_))
}

fn is_day(command: Command) -> bool {
    matches!(command, Command::Day(_))
}

#[test]
fn a_resting_thumb_stops_no_swipe_and_presses_nothing() {
    let mut player = playing(seeded());
    let thumb = player.middle_of(Command::Undo);
    player.touch(1, Touch::Down(thumb)).wait(A_WHILE);
    player.swipe(2, at(200, 400), at(140, 400));
    // In all it creeps further than a swipe goes.
    player.touch(1, Touch::Moved(at(thumb.x + 10, thumb.y)));
    player.swipe(3, at(200, 400), at(200, 460));
    player.touch(1, Touch::Up(at(thumb.x + 20, thumb.y)));
    player.assert_has_played(&[Left, Down]);
}

#[test]
fn two_thumbs_in_turn_make_two_moves() {
    for is_second_early in [false, true] {
        let mut player = playing(seeded());
        player.touch(1, Touch::Down(at(120, 400)));
        if is_second_early {
            player.touch(2, Touch::Down(at(260, 400)));
        }
        player.drag_to(1, at(120, 400), at(60, 400));
        if !is_second_early {
            player.touch(2, Touch::Down(at(260, 400)));
        }
        player.drag_to(2, at(260, 400), at(320, 400));
        player.touch(1, Touch::Up(at(60, 400))).touch(2, Touch::Up(at(320, 400)));
        player.assert_has_played(&[Left, Right]);
    }
}

#[test]
fn a_pinch_makes_no_move() {
    for step in [3, 30] {
        let mut player = playing(seeded());
        player.touch(1, Touch::Down(at(170, 400))).wait(30).touch(2, Touch::Down(at(220, 400)));
        for spread in (step..=90).step_by(step as usize) {
            player.touch(1, Touch::Moved(at(170 - spread, 400)));
            player.touch(2, Touch::Moved(at(220 + spread, 400))).wait(16);
        }
        player.touch(1, Touch::Up(at(80, 400))).touch(2, Touch::Up(at(310, 400)));
        player.assert_has_played(&[]);
    }
}

#[test]
fn a_drag_from_the_edge_moves_only_once_the_system_has_left_it_alone() {
    let mut player = playing(seeded());
    let edge = at(386, 400);
    player.touch(1, Touch::Down(edge)).drag_to(1, edge, at(300, 400)).touch(1, Touch::Cancelled);
    player.assert_has_played(&[]);
    player.swipe(2, edge, at(300, 400)).assert_has_played(&[Left]);
}

#[test]
fn a_screen_ignores_a_tap_that_comes_as_it_appears() {
    let mut player = playing(seeded());
    let back = player.keys("Esc").middle_of(Command::Back);
    assert_eq!(player.wait(100).tap(back).app.depth(), 1);
    assert_eq!(player.wait(A_WHILE).tap(back).app.depth(), 0);
}

#[test]
fn a_double_tap_on_one_button_presses_it_twice() {
    let mut player = playing(after_rounds(2));
    let moves = player.game().moves();
    let undo = player.middle_of(Command::Undo);
    assert_eq!(player.tap(undo).wait(80).tap(undo).game().moves(), moves - 2);
}

#[test]
fn the_second_click_of_a_double_one_presses_nothing_on_the_next_screen() {
    let mut player = start(seeded());
    // The menu's second row opens another list, which has a row at the same place.
    let row = player.keys("Esc").middle_of(Command::Row(1));
    let click = [Input::Pointer(Pointer::Down, row), Input::Pointer(Pointer::Up, row)];
    let opened = player.send(click.clone()).scene().clone();
    assert!(opened.command_at(row).is_some());
    assert_eq!(player.wait(100).send(click).scene().parts, opened.parts);
}

#[test]
fn a_screen_reader_is_told_of_moves_blocked_moves_and_undo() {
    let mut player = playing(typed("2 2 0/4 0 0/8 0 0"));
    let mut hears = |keys| {
        let words = player.keys(keys).app.narrator.take();
        words.map(|words| player.scene().say(words)).unwrap_or_default()
    };
    assert_eq!(hears("Up"), "Up is blocked.");
    assert!(hears("Left").starts_with("Left. Made 4, score 4. New "));
    assert_eq!(hears("U"), "Move taken back. Score 0.");
    assert_eq!(hears(""), "");
}

#[test]
fn a_list_follows_a_slow_finger_by_the_pixel_and_stops_at_its_top() {
    let mut player = at_settings();
    let top = player.top_of(3).unwrap();
    assert_eq!(player.stroke(&[400, 370, 337], 400).wait(2000).top_of(3), Some(top - 63));
    assert_eq!(player.stroke(&[300, 330, 500], 1000).wait(2000).top_of(3), Some(top));
    // The keys bring the chosen row back.
    assert_eq!(player.stroke(&[400, 200], 1000).top_of(1), None);
    assert!(player.keys("Down").top_of(1).is_some());
}

#[test]
fn a_flung_list_glides_to_its_end_and_sleeps() {
    let mut flung = at_settings();
    flung.stroke(&[400, 340, 280, 220], 16).wait(1000);
    let mut dragged = at_settings();
    dragged.stroke(&[400, -2000], 60_000);
    assert!(flung.is_asleep());
    assert_eq!(flung.top_of(0), None);
    assert_eq!(flung.scene().parts, dragged.scene().parts);
}

#[test]
fn a_touch_stops_a_glide_and_chooses_nothing() {
    let mut player = at_settings();
    let settings = player.app.settings().clone();
    let lifted = player.stroke(&[400, 390, 380, 370], 16).top_of(4);
    let stopped = player.wait(50).stroke(&[350], 0).top_of(4);
    assert!(stopped < lifted);
    assert!(player.is_asleep());
    assert_eq!(player.wait(2000).top_of(4), stopped);
    assert_eq!(*player.app.settings(), settings);
}

#[test]
fn a_finger_beside_a_mouse_slides_no_row_out_of_its_list() {
    let mut player = start(seeded());
    player.menu(&[Phrase::Settings, Phrase::Keys]);
    let top = player.top_of(3).unwrap();
    assert_eq!(player.stroke(&[250, 220], 1000).top_of(3), Some(top - 30));
    let parts = &player.scene().parts;
    let list = parts.iter().find(|part| part.role == Role::List).unwrap().area;
    let rows = parts.iter().filter(|part| matches!(part.command, Some(Command::Row(_))));
    assert!(rows.filter_map(|row| row.visible).all(|row| list.holds(row)));
}

#[test]
fn a_finger_can_hit_each_cell_of_any_board_in_the_editor() {
    for (width, height) in PHONES {
        for size in Size::all() {
            let mut player = start(Game::new(size, Rule::Classic, 7));
            let cells = player.keys("E").on_phone(width, height).areas(is_cell);
            assert_eq!(cells.len(), size.cells());
            for cell in cells {
                let is_within = cell.x >= 0 && cell.right() <= player.scene().frame.width;
                let is_large = cell.width.min(cell.height) >= 44;
                assert!(is_within && is_large, "{size} at {width}x{height}");
            }
        }
    }
}

#[test]
fn keys_bring_the_chosen_cell_of_a_high_page_into_view() {
    let mut player = start(Game::new(Size::new(8).unwrap(), Rule::Classic, 7));
    player.keys("E").on_phone(375, 500);
    let is_whole = |player: &Player, cell| {
        player.part_for(Command::Cell(cell)).is_some_and(|part| part.visible == Some(part.area))
    };
    player.keys("Right Left");
    assert!(is_whole(&player, 0) && !is_whole(&player, 56));
    player.keys(&"Down ".repeat(7));
    assert!(is_whole(&player, 56) && !is_whole(&player, 0));
    player.keys(&"Up ".repeat(7));
    assert!(is_whole(&player, 0));
}

#[test]
fn a_phone_on_its_side_shows_all_weeks_of_the_calendar() {
    let mut player = start(seeded());
    player.menu(&[Phrase::Today, Phrase::OtherDays]).on_phone(844, 390);
    assert_eq!(player.scene().overflow, None);
    // The month before, November 2026, has days in six weeks.
    assert_eq!(player.keys("PgUp").scene().overflow, None);
}

#[test]
fn the_days_of_the_calendar_stand_in_columns() {
    for (width, height) in [(360, 640), (390, 844), (844, 390)] {
        let mut player = start(seeded());
        player.menu(&[Phrase::Today, Phrase::OtherDays]).keys("PgUp").on_phone(width, height);
        let lefts: Vec<_> = player.areas(is_day).iter().map(|day| day.x).collect();
        assert_eq!(lefts.len(), 30);
        assert_eq!(lefts[..23], lefts[7..], "{width}x{height}");
    }
}

#[test]
fn a_week_of_the_calendar_fits_the_narrowest_phone() {
    let mut player = start(seeded());
    let days = player.menu(&[Phrase::Today, Phrase::OtherDays]).on_phone(320, 568).areas(is_day);
    let room = player.scene().frame.area().inset(2);
    assert_eq!(days.len(), 25);
    assert!(days.iter().all(|&day| day.width >= 44 && room.holds(day)));
}

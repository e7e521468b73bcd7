//! A finger on lists and on cells.

use super::*;
use crate::media::gfx::Rect;
use crate::media::input::Command;

/// The settings on a small phone, where half of their rows are out of view.
fn at_settings() -> Player {
    let mut player = start(seeded());
    player.menu(&[Phrase::Settings]).on_phone(360, 640);
    player
}

impl Player {
    /// A finger comes down at the first height, and takes `millis` for each step to the next.
    fn stroke(&mut self, heights: &[i32], millis: u64) -> &mut Player {
        let at = |y| Point { x: 40, y };
        self.send([Input::Touch(Pointer::Down, at(heights[0]))]);
        for &y in heights {
            self.wait(millis).send([Input::Touch(Pointer::Moved, at(y))]);
        }
        self.send([Input::Touch(Pointer::Up, at(heights[heights.len() - 1]))])
    }

    /// Where the top of a row is, if any of it is in view.
    fn top_of(&self, row: usize) -> Option<i32> {
        let part = self.scene().parts.iter().find(|it| it.command == Some(Command::Row(row)))?;
        part.visible.map(|_| part.area.y)
    }
}

#[test]
fn a_list_follows_a_slow_finger_by_the_pixel_and_stops_at_its_top() {
    let mut player = at_settings();
    let top = player.top_of(3).unwrap();
    assert_eq!(player.stroke(&[500, 470, 437], 400).wait(2000).top_of(3), Some(top - 63));
    assert_eq!(player.top_of(0), None);
    assert_eq!(player.stroke(&[400, 430, 600], 1000).wait(2000).top_of(3), Some(top));
    // The keys bring the chosen row back.
    assert!(player.stroke(&[500, 400], 1000).keys("Down").top_of(1).is_some());
}

#[test]
fn a_flung_list_glides_to_its_end_and_sleeps() {
    let (mut flung, mut dragged) = (at_settings(), at_settings());
    flung.stroke(&[500, 470, 440, 410], 16).wait(600);
    dragged.stroke(&[500, -2000], 60_000);
    assert!(flung.is_asleep() && flung.top_of(0).is_none());
    assert_eq!(flung.scene().parts, dragged.scene().parts);
}

#[test]
fn a_finger_can_hit_each_cell_of_any_board_in_the_editor() {
    for (width, height) in crate::dev::testing::gallery::PHONES {
        for size in Size::all() {
            let mut player = start(Game::new(size, Rule::Classic, 7));
            let scene = player.keys("E").on_phone(width, height).scene();
            let cells = scene.parts.iter().filter(|it| matches!(it.command, Some(Command::Row(_))));
            let is_large = |cell: &Rect| cell.width.min(cell.height) >= 44;
            let is_within = |cell: &Rect| cell.x >= 0 && cell.right() <= scene.frame.width;
            let hit = cells.map(|cell| cell.area).filter(is_large).filter(is_within);
            assert_eq!(hit.count(), size.cells(), "{size} at {width}x{height}");
        }
    }
}

#[test]
fn a_touch_stops_a_glide_and_chooses_nothing() {
    let mut player = at_settings();
    let settings = player.app.settings().clone();
    let lifted = player.stroke(&[500, 490, 480, 470], 16).top_of(4);
    let stopped = player.wait(50).stroke(&[450], 0).top_of(4);
    assert!(stopped < lifted && player.is_asleep());
    assert!(player.wait(2000).top_of(4) == stopped && *player.app.settings() == settings);
}

#[test]
fn a_finger_beside_a_mouse_slides_no_row_out_of_its_list() {
    let mut player = start(seeded());
    player.menu(&[Phrase::Settings, Phrase::Keys]);
    let top = player.top_of(3).unwrap();
    assert_eq!(player.stroke(&[250, 220], 1000).top_of(3), Some(top - 30));
    let parts = &player.scene().parts;
    let list = parts.iter().find(|it| it.role == crate::ui::Role::List).unwrap().area;
    let rows = parts.iter().filter(|it| matches!(it.command, Some(Command::Row(_))));
    assert!(rows.filter_map(|row| row.visible).all(|row| list.holds(row)));
}

#[test]
fn a_phone_on_its_side_shows_all_weeks_of_the_calendar() {
    let mut player = start(seeded());
    player.menu(&[Phrase::Today]).on_phone(844, 390);
    // November 2026 has days in six weeks.
    for keys in ["", "PgUp"] {
        assert_eq!(player.keys(keys).scene().overflow, None);
    }
}

#[test]
fn the_days_of_the_calendar_stand_in_columns() {
    for (width, height) in [(360, 640), (390, 844), (844, 390)] {
        let mut player = start(seeded());
        let scene = player.menu(&[Phrase::Today]).keys("PgUp").on_phone(width, height).scene();
        let days = scene.parts.iter().filter(|it| matches!(it.command, Some(Command::Row(_))));
        let lefts: Vec<_> = days.map(|day| day.area.x).collect();
        assert_eq!((lefts.len(), &lefts[..23]), (30, &lefts[7..]), "{width}x{height}");
    }
}

#[test]
fn a_small_phone_has_each_record_on_one_line() {
    let mut player = start(after_rounds(5));
    player.menu(&[Phrase::Records]);
    for (table, width, last) in [(Phrase::Aided, 360, "aids"), (Phrase::Unaided, 320, "date")] {
        let scene = player.click(table).on_phone(width, 640).scene();
        let top_of = |head| scene.texts().find(|(text, _)| *text == head).unwrap().1.y;
        assert_eq!(top_of(last), top_of("score"));
        assert_eq!(scene.says("date aids"), table == Phrase::Aided);
    }
}

#[test]
fn a_week_of_the_calendar_fits_the_narrowest_phone() {
    let mut player = start(seeded());
    let scene = player.menu(&[Phrase::Today]).on_phone(320, 568).scene();
    let days = scene.parts.iter().filter(|it| matches!(it.command, Some(Command::Row(_))));
    let fits = |day: &Rect| day.width >= 44 && scene.frame.area().inset(2).holds(*day);
    assert_eq!(days.map(|day| day.area).filter(fits).count(), 25);
}

#[test]
fn keys_bring_the_chosen_cell_of_a_high_page_into_view() {
    let mut player = start(Game::new(Size::new(8).unwrap(), Rule::Classic, 7));
    player.keys("E").on_phone(640, 360);
    let is_whole = |player: &Player, cell| {
        let mut parts = player.scene().parts.iter();
        parts.any(|it| it.command == Some(Command::Row(cell)) && it.visible == Some(it.area))
    };
    assert!(is_whole(&player, 0) && !is_whole(&player, 56));
    assert!(is_whole(player.keys(&"Down ".repeat(7)), 56) && !is_whole(&player, 0));
    assert!(is_whole(player.keys(&"Up ".repeat(7)), 0));
}

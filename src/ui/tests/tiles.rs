//! Tiles, and what is drawn over them.

use std::collections::HashSet;

use super::faults::Faults;
use super::{blank, painted};
use crate::dev::testing::games::typed;
use crate::media::gfx::color::contrast;
use crate::media::gfx::{Canvas, Point, Rect};
use crate::model::game::Move;
use crate::model::rules::{Board, Direction, Size, TOP_RANK};
use crate::ui::art::Colors;
use crate::ui::board::{BoardView, Grid};
use crate::ui::motion::Pose;
use crate::ui::scene::Shape;
use crate::ui::{Scene, Theme, classic, sprites, tile};

fn drawn(theme: &'static Theme, view: &BoardView, room: Rect) -> (Scene, Grid) {
    let mut scene = blank(theme);
    let grid = Grid::new(room, view.board.size(), &scene);
    view.draw(&mut scene, grid);
    (scene, grid)
}

fn pixels_in(canvas: &Canvas, area: Rect) -> Vec<u32> {
    let row = |y: i32| &canvas.row(y as usize)[area.x as usize..area.right() as usize];
    (area.y..area.bottom()).flat_map(row).copied().collect()
}

#[test]
fn no_tile_looks_like_an_empty_cell_nor_a_huge_one_like_a_2() {
    for theme in Theme::ALL.iter().filter(|theme| theme.fills.len() > 1) {
        assert!((1..=TOP_RANK).all(|rank| theme.fill(rank) != theme.hollow), "{}", theme.name);
        // Four shades must go round; on them a tile's size shows in its number alone.
        if theme.edges.is_none() {
            assert!(
                (12..=TOP_RANK).all(|rank| theme.fill(rank) != theme.fill(1)),
                "{}",
                theme.name
            );
        }
    }
}

#[test]
fn no_two_tiles_of_a_4x4_game_look_alike_even_without_their_numbers() {
    // The classic theme has nothing but numbers.
    for theme in Theme::ALL.iter().filter(|&theme| theme != Theme::CLASSIC) {
        let mut faces = HashSet::new();
        for rank in 1..=17 {
            let mut scene = blank(theme);
            tile::draw_alone(&mut scene, Rect::new(5, 5, 72, 72), rank);
            scene.shapes.retain(|shape| !matches!(shape, Shape::Text { .. }));
            faces.insert(painted(&scene).pixels);
        }
        assert_eq!(faces.len(), 17, "{}", theme.name);
    }
}

#[test]
fn every_tile_fits_its_cell_and_is_readable_on_every_size_in_every_theme() {
    let mut faults = Faults::default();
    for theme in Theme::ALL {
        for size in Size::all() {
            let mut names = HashSet::from(["0".to_owned()]);
            for rank in 1..=TOP_RANK {
                let mut board = Board::empty(size);
                board.put(0, rank);
                let (scene, grid) = drawn(theme, &BoardView::of(board), classic::BOARD);
                let (name, area) = scene.texts().next_back().unwrap();
                assert!(grid.cell(0).inset(2).holds(area), "{name} on {size} in {}", theme.name);
                assert!(names.insert(name.to_owned()), "{name} on {size} in {}", theme.name);
                faults.check_text(theme.name, &scene);
            }
        }
    }
    faults.assert_none();
}

#[test]
fn numbers_on_a_small_board_stand_well_apart() {
    let board = *typed("512 128 256 512/0 0 0 0/0 0 0 0/0 0 0 0").board();
    for theme in Theme::ALL {
        for side in 84..200 {
            let (scene, _) = drawn(theme, &BoardView::of(board), Rect::new(0, 0, side, side));
            let numbers: Vec<_> = scene.texts().filter(|&(text, _)| text != "0").collect();
            assert_eq!(numbers.len(), 4, "{} at {side}", theme.name);
            for pair in numbers.windows(2) {
                assert!(pair[1].1.x - pair[0].1.right() >= 6, "{} at {side}", theme.name);
            }
        }
    }
}

#[test]
fn the_arrow_covers_no_number() {
    for theme in Theme::ALL {
        for size in Size::usual() {
            for rank in [5, 8, 11] {
                let board = Board::from_ranks(size, &vec![rank; size.cells()]).unwrap();
                let (plain, _) = drawn(theme, &BoardView::of(board), classic::BOARD);
                let without = painted(&plain);
                for direction in Direction::ALL {
                    let view = BoardView { arrow: Some(direction), ..BoardView::of(board) };
                    let with = painted(&drawn(theme, &view, classic::BOARD).0);
                    assert!(with != without);
                    for (_, number) in plain.texts() {
                        let is_clear = pixels_in(&with, number) == pixels_in(&without, number);
                        assert!(is_clear, "{direction:?} on {size} in {}", theme.name);
                    }
                }
            }
        }
    }
}

#[test]
fn most_of_a_marked_cell_changes_in_the_classic_theme() {
    let board = *typed("512 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0").board();
    let (plain, grid) = drawn(Theme::CLASSIC, &BoardView::of(board), classic::BOARD);
    let view = BoardView { marked: vec![0, 1], ..BoardView::of(board) };
    let (marked, _) = drawn(Theme::CLASSIC, &view, classic::BOARD);
    for cell in [0, 1] {
        let before = pixels_in(&painted(&plain), grid.cell(cell));
        let after = pixels_in(&painted(&marked), grid.cell(cell));
        let changed = before.iter().zip(&after).filter(|(before, after)| before != after).count();
        assert!(2 * changed > before.len(), "{changed}");
    }
}

#[test]
fn each_tile_up_to_131072_has_its_own_picture() {
    let mut pictures = HashSet::new();
    for number in 0..sprites::COUNT {
        let mut canvas = Canvas::default();
        sprites::art(number).draw(&mut canvas, Point::default(), 1, Colors::Own);
        pictures.insert(canvas.pixels);
    }
    assert_eq!(pictures.len(), 17);
}

#[test]
fn colour_blind_neighbours_differ_in_lightness() {
    let theme = Theme::ALL.iter().find(|theme| theme.name == "colorblind").unwrap();
    for rank in 1..TOP_RANK {
        assert!(contrast(theme.fill(rank), theme.fill(rank + 1)) > 3.0, "{rank}");
    }
}

#[test]
fn a_tile_slides_forward_only_and_ends_where_the_board_has_it() {
    let before = *typed("0 0 0 8/0 0 0 0/0 0 0 0/0 0 0 0").board();
    let moved = Move::new(&before, Direction::Left);
    let after = before.slide(Direction::Left).unwrap().board;
    let place = |moving| {
        let view = BoardView { pose: Pose::of(moving), ..BoardView::of(after) };
        let (scene, _) = drawn(Theme::CLASSIC, &view, classic::BOARD);
        let (_, number) = scene.texts().find(|&(text, _)| text == "8").unwrap();
        number.x
    };
    let places: Vec<_> =
        (0..=10).map(|tenths| place(Some((&moved, tenths as f32 / 10.0)))).collect();
    assert!(places.is_sorted_by(|earlier, later| earlier >= later), "{places:?}");
    assert!(places[1] < places[0], "{places:?}");
    assert_eq!(places[0], place(None) + 3 * 75);
    assert_eq!(places[10], place(None));
}

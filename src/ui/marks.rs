//! What points at something on a board: frames around cells, the cursor and a hint's arrow.

use std::ops::Range;

use super::board::Grid;
use super::{Ink, Scene};
use crate::media::gfx::Rect;
use crate::model::rules::Direction;

/// The ground-coloured edge that parts a mark from what is under it.
const HALO: i32 = 2;
/// The thickness of the band along the wall that an arrow points at.
const WALL: i32 = 3;
/// Between an arrow and any number.
const CLEARANCE: i32 = 5;
const DASHES: i32 = 7;

fn line_around(cell: Rect) -> i32 {
    if cell.width < 40 { 2 } else { 3 }
}

/// A frame around a cell. It lies on the lines, clear of the number.
pub fn frame(scene: &mut Scene, cell: Rect, ink: Ink) {
    let theme = scene.theme();
    let line = line_around(cell);
    scene.outline(cell.inset(-line), 2 * line - 1, theme.ground);
    scene.outline(cell.inset(-line), line, theme.color(ink));
}

/// A dashed frame inside a cell, where no grid line is in its way.
pub fn dashes(scene: &mut Scene, cell: Rect) {
    let line = line_around(cell);
    let frame = cell.inset(line - 1);
    let color = scene.theme().accent;
    scene.outline(cell, 2 * line, scene.theme().ground);
    for dash in (0..DASHES).step_by(2) {
        let across = Rect { height: line, ..frame.column(dash, DASHES) };
        let down = Rect::new(frame.x, frame.y + across.x - frame.x, line, across.width);
        scene.fill(across, color);
        scene.fill(Rect { y: frame.bottom() - line, ..across }, color);
        scene.fill(down, color);
        scene.fill(Rect { x: frame.right() - line, ..down }, color);
    }
}

/// The mark around the chosen cell.
pub fn cursor(scene: &mut Scene, cell: Rect) {
    let theme = scene.theme();
    scene.outline(cell.inset(-4), 7, theme.ground);
    scene.outline(cell.inset(-3), 4, theme.accent);
}

/// Lights up the wall that `direction` moves toward.
pub fn wall(scene: &mut Scene, grid: Grid, direction: Direction, ink: Ink) {
    let length = grid.area.width.max(grid.area.height);
    let band = slice(grid.area, direction, 0..WALL, length).shared(grid.area);
    draw_with_halo(scene, band.as_slice(), ink);
}

/// Points at that wall along a grid line. The head is as large as leaves all `numbers` free.
pub fn arrow(scene: &mut Scene, grid: Grid, direction: Direction, ink: Ink, numbers: &[Rect]) {
    let line = match direction {
        Direction::Left | Direction::Right => grid.middle_row_line(),
        Direction::Up | Direction::Down => grid.middle_column_line(),
    };
    let covers_number =
        |part: &Rect| numbers.iter().any(|number| number.shared(part.inset(-CLEARANCE)).is_some());
    for steps in (1..=grid.pitch / 8).rev() {
        let parts = arrow_parts(line, direction, steps);
        if !parts.iter().any(covers_number) {
            return draw_with_halo(scene, &parts, ink);
        }
    }
}

fn draw_with_halo(scene: &mut Scene, parts: &[Rect], ink: Ink) {
    let theme = scene.theme();
    for part in parts {
        scene.fill(part.inset(-HALO), theme.ground);
    }
    for &part in parts {
        scene.fill(part, theme.color(ink));
    }
}

/// A head of so many steps at one end of a grid line, and the shaft.
fn arrow_parts(line: Rect, direction: Direction, steps: i32) -> Vec<Rect> {
    let thickness = line.width.min(line.height);
    let mut parts = Vec::new();
    let mut depth = WALL + HALO;
    for step in 0..steps {
        parts.push(slice(line, direction, depth..depth + 2, thickness % 2 + 2 + 4 * step));
        depth += 2;
    }
    if steps > 1 {
        parts.push(slice(line, direction, depth..depth + 3 * steps, thickness + 2 * (steps / 5)));
    }
    parts
}

/// A slice across `area` that is `width` wide, so deep in from the end that `direction` leads to.
fn slice(area: Rect, direction: Direction, depth: Range<i32>, width: i32) -> Rect {
    let upright = area.centre(depth.len() as i32, width);
    let level = area.centre(width, depth.len() as i32);
    match direction {
        Direction::Left => Rect { x: area.x + depth.start, ..upright },
        Direction::Up => Rect { y: area.y + depth.start, ..level },
        Direction::Right => Rect { x: area.right() - depth.end, ..upright },
        Direction::Down => Rect { y: area.bottom() - depth.end, ..level },
    }
}

//! The board, at rest or in the middle of a move.
//!
//! The move itself is long made: motion is only a way of drawing it, given how much time has gone.

use super::theme::Tiles;
use super::{Align, Scene, tile};
use crate::game::Move;
use crate::gfx::{Font, Point, Rect};
use crate::rules::{Board, Cell, Direction, Size};

/// The board's place in the frame: four cells of 75 pixels and the last line.
pub const AREA: Rect = Rect::new(0, 50, 303, 303);
/// A board narrower than this is a preview, with thin lines and plain tiles.
const FULL_SIZE: i32 = 260;

/// The width of the lines between cells.
pub fn line_width(is_preview: bool) -> i32 {
    if is_preview { 2 } else { 3 }
}
/// The share of a move's time in which tiles slide. In the rest they pop and the new one grows.
const SLIDING: f32 = 0.6;

/// A move and how far its motion has come, from 0 to 1.
pub type Moving<'a> = Option<(&'a Move, f32)>;

/// Where the cells of a board lie.
#[derive(Clone, Copy)]
pub struct Grid {
    pub area: Rect,
    pitch: i32,
    side: i32,
    line: i32,
}

impl Grid {
    /// Equal cells, as large as `room` allows.
    pub fn new(room: Rect, size: Size) -> Grid {
        let side = size.side() as i32;
        let line = line_width(room.width < FULL_SIZE);
        let pitch = (room.width - line) / side;
        Grid { area: room.centre(pitch * side + line, pitch * side + line), pitch, side, line }
    }

    /// The inside of a cell.
    pub fn cell(self, cell: Cell) -> Rect {
        let (row, column, inside) =
            (cell as i32 / self.side, cell as i32 % self.side, self.pitch - self.line);
        let (x, y) = (self.area.x + column * self.pitch, self.area.y + row * self.pitch);
        Rect::new(x + self.line, y + self.line, inside, inside)
    }

    /// The line between rows that is nearest the middle.
    pub fn middle_line(self) -> Rect {
        Rect { y: self.area.y + self.side / 2 * self.pitch, height: self.line, ..self.area }
    }
}

/// Draws `board` in `room`.
pub fn draw(scene: &mut Scene, room: Rect, board: &Board, moving: Moving) {
    draw_leaning(scene, room, board, moving, Point::default());
}

/// The same with every tile shifted a little, as after a blocked move.
pub fn draw_leaning(scene: &mut Scene, room: Rect, board: &Board, moving: Moving, lean: Point) {
    let grid = Grid::new(room, board.size());
    let tiles = || board.ranks().iter().copied().enumerate().filter(|&(_, rank)| rank > 0);
    let mut placed = Vec::new();
    match moving.filter(|(_, progress)| *progress < 1.0) {
        None => placed.extend(tiles().map(|(cell, rank)| (grid.cell(cell), rank, 0))),
        Some((moved, progress)) if progress < SLIDING => {
            // Fast at first, so that even the first frame shows which way things go.
            let eased = 1.0 - (1.0 - progress / SLIDING).powi(2);
            let between = |from: i32, to: i32| from + ((to - from) as f32 * eased).round() as i32;
            placed.extend(moved.paths.iter().map(|path| {
                let (from, to) = (grid.cell(path.from), grid.cell(path.to));
                (Rect { x: between(from.x, to.x), y: between(from.y, to.y), ..from }, path.rank, 0)
            }));
        }
        Some((moved, progress)) => {
            let left = (1.0 - progress) / (1.0 - SLIDING) * grid.pitch as f32;
            let swell = |cell| match moved.paths.iter().filter(|path| path.to == cell).count() {
                0 => -(left / 3.0) as i32,
                1 => 0,
                _ => (left / 12.0).ceil() as i32,
            };
            placed.extend(tiles().map(|(cell, rank)| (grid.cell(cell), rank, swell(cell))));
            placed.sort_by_key(|&(.., swell)| swell);
        }
    }
    placed.iter_mut().for_each(|(area, ..)| (area.x, area.y) = (area.x + lean.x, area.y + lean.y));
    tray(scene, grid, &placed.iter().map(|&(area, ..)| area).collect::<Vec<_>>());
    placed.into_iter().for_each(|(area, rank, swell)| {
        tile::draw(scene, area, rank, swell, room.width < FULL_SIZE)
    });
}

/// The lines, and the cells that no tile is over.
fn tray(scene: &mut Scene, grid: Grid, tiles: &[Rect]) {
    let theme = scene.theme();
    let bare = scene.look.picture.is_some();
    if theme.tiles == Tiles::Ruled || bare {
        for offset in (0..=grid.side).map(|line| line * grid.pitch) {
            scene.fill(Rect { x: grid.area.x + offset, width: grid.line, ..grid.area }, theme.grid);
            scene
                .fill(Rect { y: grid.area.y + offset, height: grid.line, ..grid.area }, theme.grid);
        }
    } else {
        scene.fill(grid.area, theme.grid);
    }
    for cell in (0..grid.side * grid.side).map(|cell| grid.cell(cell as Cell)) {
        let near = |one: i32, other: i32| (one - other).abs() < cell.width * 3 / 4;
        let covered = tiles.iter().any(|tile| near(tile.x, cell.x) && near(tile.y, cell.y));
        if theme.tiles == Tiles::Ruled && !covered && cell.height >= 20 {
            let font = if cell.height > 50 { Font::BODY } else { Font::SMALL };
            scene.text("0", cell, font, Align::Centre, scene.dim());
        } else if theme.tiles != Tiles::Ruled && !bare {
            scene.fill(cell, theme.hollow);
            // Where no shade is left for an empty cell, a dot shows its place.
            if theme.hollow == theme.grid {
                scene.fill(cell.centre(grid.line, grid.line), theme.track());
            }
        }
    }
}

/// Lights up the wall that `direction` moves toward and points at it.
pub fn point(scene: &mut Scene, room: Rect, size: Size, direction: Direction) {
    let (area, theme) = (Grid::new(room, size).area, scene.theme());
    // A band along the wall, `depth` in from it.
    let band = |depth: i32, thickness: i32, length: i32| {
        let (across, down) = (area.centre(length, thickness), area.centre(thickness, length));
        match direction {
            Direction::Left => Rect { x: area.x + depth, ..down },
            Direction::Up => Rect { y: area.y + depth, ..across },
            Direction::Right => Rect { x: area.right() - depth - thickness, ..down },
            Direction::Down => Rect { y: area.bottom() - depth - thickness, ..across },
        }
    };
    // Short enough to stay clear of the numbers on 3x3 and 4x4.
    let head = (0..6).map(|n| band(6 + 2 * n, 2, 3 + 4 * n));
    let shaft = band(18, 6, 11);
    let arrow: Vec<Rect> = head.chain([shaft, band(0, 4, area.width)]).collect();
    for (margin, color) in [(-2, theme.ground), (0, theme.accent)] {
        arrow.iter().for_each(|part| scene.fill(part.inset(margin), color));
    }
}

//! The board, at rest or in the middle of a move.
//!
//! The move itself is long made: motion is only a way of drawing it, given how much time has gone.

use taffy::style_helpers::length;

use super::layout::Height;
use super::motion::Pose;
use super::paint::{Behind, Painter};
use super::widget::{Paint, sign_button};
use super::{Align, Command, Ink, Phrase, Role, Scene, Widget, numbers, tile};
use crate::media::gfx::{Font, Frame, Point, Rect};
use crate::media::theme::Tiles;
use crate::model::game::Move;
use crate::model::rules::{Board, Cell, Direction, Size};

/// The widest that a notice over the board is.
const NOTICE: i32 = 281;
/// Cells narrower than this have no room for a picture.
const FULL_CELL: i32 = 32;

/// The width of the lines between cells.
pub fn line_width(is_preview: bool) -> i32 {
    if is_preview { 2 } else { 3 }
}
/// The share of a move's time in which tiles slide. In the rest they pop and the new one grows.
const SLIDING: f32 = 0.6;

/// A move and how far its motion has come, from 0 to 1.
pub type Moving<'a> = Option<(&'a Move, f32)>;

/// What can be done with a board's cells.
#[derive(Clone, Copy)]
pub enum Cells {
    Nothing,
    /// Any can be chosen, and this one is.
    Choose(Cell),
    /// An empty one can take a 2 or a 4, as `Command::PutTile(cell, rank)`.
    Fill(Cell),
}

/// A board, and what is shown on it.
pub struct BoardView<'a> {
    pub board: Board,
    pub pose: Pose<'a>,
    /// The move that an arrow points out.
    pub arrow: Option<Direction>,
    pub cells: Cells,
    /// The tiles to look at, which get a frame.
    pub marked: Vec<Cell>,
    /// Where something is to come. These get a frame in dashes.
    pub places: Vec<Cell>,
}

impl BoardView<'_> {
    /// The board at rest.
    pub fn of(board: Board) -> Self {
        BoardView {
            board,
            pose: Pose::default(),
            arrow: None,
            cells: Cells::Nothing,
            marked: Vec::new(),
            places: Vec::new(),
        }
    }

    /// The width and height in which a finger can hit each cell, if it has to.
    pub fn room_for_finger(&self, frame: Frame) -> Option<[i32; 2]> {
        let (size, is_tapped) = (self.board.size(), matches!(self.cells, Cells::Choose(_)));
        let side = |cells: usize| cells as i32 * frame.finger + line_width(false);
        (is_tapped && frame.is_touch()).then(|| [size.cols(), size.rows()].map(side))
    }
}

/// As large as its room allows. Its children are notices over it.
pub fn board(view: BoardView) -> Widget {
    // In less, its numbers could not be read.
    let size = view.board.size();
    let cell = (84.0 / size.side() as f32).max(16.0);
    let [width, height] = [size.cols(), size.rows()].map(|cells| length(cell * cells as f32));
    let board = Widget::new(Role::Board, Paint::Board(view.into())).named(Phrase::Board);
    board.styled(|style| style.min_size = taffy::Size { width, height })
}

impl Widget<'_> {
    /// Takes at most these shares of the page's width and height.
    pub fn square(self, across: f32, down: f32) -> Self {
        Widget { square: Some([across, down]), ..self }
    }
}

impl Painter<'_> {
    pub(super) fn board(&mut self, view: &BoardView, widget: &Widget, area: Rect) {
        self.scene.boards.push(view.board);
        let side = area.width.min(area.height);
        let is_square = view.board.size().is_square();
        let room = if is_square { Rect { y: area.y, ..area.centre(side, side) } } else { area };
        let grid = Grid::new(room, view.board.size(), self.scene.frame);
        draw(&mut self.scene, room, &view.board, view.pose.moving, view.pose.lean);
        view.marked.iter().for_each(|&cell| mark(&mut self.scene, grid.cell(cell), true));
        view.places.iter().for_each(|&cell| mark(&mut self.scene, grid.cell(cell), false));
        view.arrow.into_iter().for_each(|way| point(&mut self.scene, grid.area, way));
        match view.cells {
            Cells::Nothing => {}
            Cells::Choose(cursor) => {
                for (cell, &rank) in view.board.ranks().iter().enumerate() {
                    let (name, choose) = (numbers::tile_name(rank), Some(Command::Row(cell)));
                    // A finger on a line must hit something too.
                    let line = if self.scene.frame.is_touch() { grid.line } else { 0 };
                    let Rect { x, y, width, height } = grid.cell(cell);
                    let area = Rect::new(x - line / 2, y - line / 2, width + line, height + line);
                    self.scene.part(Role::Choice, name, area, choose);
                }
                self.cell_cursor(grid.cell(cursor));
            }
            Cells::Fill(cursor) => {
                view.board.empty_cells().for_each(|cell| self.two_or_four(cell, grid.cell(cell)));
                self.cell_cursor(grid.cell(cursor));
            }
        }
        for notice in &widget.children {
            let room = Rect { y: 0, ..grid.middle_line().centre(NOTICE.min(area.width - 6), 0) };
            let mut placed = self.place(notice, room, Height::OfContent);
            placed.lower(grid.middle_line().centre(room.width, placed.area.height).y);
            self.paint(notice, &placed, Behind::Ground);
        }
        view.pose.draw_particles(&mut self.scene, grid);
    }

    fn two_or_four(&mut self, cell: Cell, area: Rect) {
        let two = Rect { height: area.height / 2, ..area };
        let four = Rect { y: two.bottom(), height: area.height - two.height, ..area };
        self.scene.fill(area, self.scene.theme().ground);
        for (n, (part, sign)) in [(two, "2"), (four, "4")].into_iter().enumerate() {
            let button = sign_button(sign, Command::PutTile(cell, n as u8 + 1));
            self.button_at(&Widget { role: Role::Choice, ..button }.padding(0.0, 0.0), part);
        }
    }
}

/// Where the cells of a board lie.
#[derive(Clone, Copy)]
pub struct Grid {
    pub area: Rect,
    pitch: i32,
    rows: i32,
    cols: i32,
    line: i32,
    /// With thin lines and plain tiles.
    is_preview: bool,
}

impl Grid {
    /// Equal cells, as large as `room` allows.
    pub fn new(room: Rect, size: Size, frame: Frame) -> Grid {
        let (rows, cols, side) = (size.rows() as i32, size.cols() as i32, size.side() as i32);
        let length = (room.width * side / cols).min(room.height * side / rows);
        let is_preview =
            5 * length < 3 * frame.width.min(frame.height) || length < side * FULL_CELL;
        let line = line_width(is_preview);
        let pitch = ((room.width - line) / cols).min((room.height - line) / rows);
        let area = room.centre(pitch * cols + line, pitch * rows + line);
        Grid { area, pitch, rows, cols, line, is_preview }
    }

    /// The inside of a cell.
    pub fn cell(self, cell: Cell) -> Rect {
        let (row, column, inside) =
            (cell as i32 / self.cols, cell as i32 % self.cols, self.pitch - self.line);
        let (x, y) = (self.area.x + column * self.pitch, self.area.y + row * self.pitch);
        Rect::new(x + self.line, y + self.line, inside, inside)
    }

    /// The line between rows that is nearest the middle.
    pub fn middle_line(self) -> Rect {
        Rect { y: self.area.y + self.rows / 2 * self.pitch, height: self.line, ..self.area }
    }
}

/// Draws `board` in `room`, with every tile shifted by `lean`, as after a blocked move.
pub fn draw(scene: &mut Scene, room: Rect, board: &Board, moving: Moving, lean: Point) {
    let grid = Grid::new(room, board.size(), scene.frame);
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
    placed
        .into_iter()
        .for_each(|(area, rank, swell)| tile::draw(scene, area, rank, swell, grid.is_preview));
}

/// The lines, and the cells that no tile is over.
fn tray(scene: &mut Scene, grid: Grid, tiles: &[Rect]) {
    let theme = scene.theme();
    let bare = scene.look.picture.is_some();
    if theme.tiles == Tiles::Ruled || bare {
        for offset in (0..=grid.cols).map(|line| line * grid.pitch) {
            scene.fill(Rect { x: grid.area.x + offset, width: grid.line, ..grid.area }, theme.grid);
        }
        for offset in (0..=grid.rows).map(|line| line * grid.pitch) {
            scene
                .fill(Rect { y: grid.area.y + offset, height: grid.line, ..grid.area }, theme.grid);
        }
    } else {
        scene.fill(grid.area, theme.grid);
    }
    for cell in (0..grid.rows * grid.cols).map(|cell| grid.cell(cell as Cell)) {
        let near = |one: i32, other: i32| (one - other).abs() < cell.width * 3 / 4;
        let covered = tiles.iter().any(|tile| near(tile.x, cell.x) && near(tile.y, cell.y));
        if theme.tiles == Tiles::Ruled && !covered && cell.height >= 20 {
            let font = if cell.height > 50 { Font::BODY } else { Font::SMALL };
            scene.text("0", cell, font, Align::Centre, scene.color(Ink::Dim));
        } else if theme.tiles != Tiles::Ruled && !bare {
            scene.fill(cell, theme.hollow);
            // Where no shade is left for an empty cell, a dot shows its place.
            if theme.hollow == theme.grid {
                scene.fill(cell.centre(grid.line, grid.line), theme.track());
            }
        }
    }
}

/// A frame around a cell, whole or in dashes. It lies on the lines, clear of the number.
fn mark(scene: &mut Scene, cell: Rect, is_whole: bool) {
    let (theme, frame) = (scene.theme(), cell.inset(-2));
    let width = if cell.width < 40 { 2 } else { 3 };
    scene.outline(frame, width + 1, theme.ground);
    if is_whole {
        return scene.outline(frame, width, theme.good);
    }
    for n in (0..7).step_by(2) {
        let dash = frame.column(n, 7);
        let (y, height) = (frame.y + dash.x - frame.x, dash.width);
        for [x, edge] in [[frame.x, frame.y], [frame.right() - width, frame.bottom() - width]] {
            scene.fill(Rect { y: edge, height: width, ..dash }, theme.accent);
            scene.fill(Rect::new(x, y, width, height), theme.accent);
        }
    }
}

/// Lights up the wall that `direction` moves toward and points at it.
fn point(scene: &mut Scene, area: Rect, direction: Direction) {
    let theme = scene.theme();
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
    let wall = [area.height, area.width][direction as usize % 2];
    let arrow: Vec<Rect> = head.chain([shaft, band(0, 4, wall)]).collect();
    for (margin, color) in [(-2, theme.ground), (0, theme.accent)] {
        arrow.iter().for_each(|part| scene.fill(part.inset(margin), color));
    }
}

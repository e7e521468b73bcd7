//! The board, at rest or in the middle of a move.
//!
//! The move itself is long made: motion is only a way of drawing it, given how much time has gone.

use taffy::style_helpers::length;

use super::layout::Height;
use super::motion::{Pose, SLIDING, eased};
use super::paint::{Behind, Painter};
use super::tile::{self, Tile};
use super::widget::{Paint, sign_button};
use super::{Align, Command, Ink, Phrase, Role, Scene, Widget, marks, numbers};
use crate::media::gfx::{Font, Frame, Rect};
use crate::media::theme::Tiles;
use crate::model::game::Move;
use crate::model::rules::{Board, Cell, Direction, Rank, Size};

/// The widest that a notice over the board is.
const NOTICE: i32 = 281;
/// Cells narrower than this have no room for a picture.
const FULL_CELL: i32 = 32;
/// In a narrower cell, a number could not be read.
const SMALLEST_CELL: f32 = 16.0;
const SMALLEST_BOARD: f32 = 84.0;
/// The width of the classic grid's lines.
pub const RULED_LINE: i32 = 3;
const PREVIEW_LINE: i32 = 2;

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
    /// Whether the marks and the arrow warn.
    pub is_warning: bool,
    /// Whether the tiles are drawn pale, to show that the game is over.
    pub is_faded: bool,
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
            is_warning: false,
            is_faded: false,
        }
    }

    /// The width and height in which a finger can hit each cell, if it has to.
    pub fn room_for_finger(&self, frame: Frame) -> Option<[i32; 2]> {
        if !frame.is_touch() || !matches!(self.cells, Cells::Choose(_)) {
            return None;
        }
        let size = self.board.size();
        Some([size.cols(), size.rows()].map(|cells| cells as i32 * frame.finger + RULED_LINE))
    }

    fn cursor(&self) -> Option<Cell> {
        match self.cells {
            Cells::Nothing => None,
            Cells::Choose(cursor) | Cells::Fill(cursor) => Some(cursor),
        }
    }

    /// Draws the tiles with their marks and the arrow.
    pub(super) fn draw(&self, scene: &mut Scene, grid: Grid) {
        // With a single colour, a frame would only be a thicker line. The cell is lit instead.
        let mut inverted = Vec::new();
        if scene.theme().fills.len() == 1 && !grid.is_preview && !self.pose.is_sliding() {
            inverted = self.marked.clone();
            if let Some(cursor) = self.cursor() {
                inverted.push(cursor);
            }
        }
        let mut tiles = self.tiles(grid, &inverted);
        for tile in &mut tiles {
            tile.area.x += self.pose.lean.x;
            tile.area.y += self.pose.lean.y;
        }
        draw_tray(scene, grid, &tiles);
        for &cell in &inverted {
            scene.fill(grid.cell(cell), scene.theme().ground);
            scene.fill(grid.cell(cell).inset(tile::INVERTED_MARGIN), scene.theme().text);
        }
        let mut numbers = Vec::new();
        for tile in tiles {
            if let Some(number) = tile.draw(scene) {
                numbers.push(number);
            }
        }
        let arrow_ink = if self.is_warning { Ink::Bad } else { Ink::Accent };
        if let Some(direction) = self.arrow {
            marks::wall(scene, grid, direction, arrow_ink);
        }
        let ink = if self.is_warning { Ink::Bad } else { Ink::Good };
        for &cell in self.marked.iter().filter(|cell| !inverted.contains(cell)) {
            marks::frame(scene, grid.cell(cell), ink);
        }
        for &cell in &self.places {
            marks::dashes(scene, grid.cell(cell));
        }
        if let Some(direction) = self.arrow {
            marks::arrow(scene, grid, direction, arrow_ink, &numbers);
        }
    }

    /// Where the tiles are at this moment, from the back to the front.
    fn tiles(&self, grid: Grid, inverted: &[Cell]) -> Vec<Tile> {
        let tile_at = |cell: Cell, rank: Rank| Tile {
            area: grid.cell(cell),
            rank,
            swell: 0,
            is_preview: grid.is_preview,
            is_faded: self.is_faded,
            is_inverted: inverted.contains(&cell),
        };
        let mut tiles = Vec::new();
        if let Some((moved, progress)) = self.pose.moving
            && progress < SLIDING
        {
            // Fast at first, so that even the first frame shows which way things go.
            let gone = eased(progress / SLIDING);
            let between = |from: i32, to: i32| from + ((to - from) as f32 * gone).round() as i32;
            for path in &moved.paths {
                let mut tile = tile_at(path.from, path.rank);
                let end = grid.cell(path.to);
                tile.area.x = between(tile.area.x, end.x);
                tile.area.y = between(tile.area.y, end.y);
                tiles.push(tile);
            }
            return tiles;
        }
        for (cell, &rank) in self.board.ranks().iter().enumerate() {
            if rank > 0 {
                let swell = swell(self.pose.moving, cell, rank, grid.pitch);
                tiles.push(Tile { swell, ..tile_at(cell, rank) });
            }
        }
        tiles.sort_by_key(|tile| tile.swell);
        tiles
    }
}

/// How much larger a tile is drawn after the slide. A new one grows from small, and a merged one
/// pops, the more the larger it is.
fn swell(moving: Moving, cell: Cell, rank: Rank, pitch: i32) -> i32 {
    let Some((moved, progress)) = moving else { return 0 };
    let left = (1.0 - progress) / (1.0 - SLIDING) * pitch as f32;
    match moved.paths.iter().filter(|path| path.to == cell).count() {
        0 => -(left / 3.0) as i32,
        1 => 0,
        _ => (left * (0.03 + 0.012 * f32::from(rank.min(12)))).ceil() as i32,
    }
}

/// As large as its room allows. Its children are notices over it.
pub fn board(view: BoardView) -> Widget {
    let size = view.board.size();
    let cell = (SMALLEST_BOARD / size.side() as f32).max(SMALLEST_CELL);
    let [width, height] = [size.cols(), size.rows()].map(|cells| length(cell * cells as f32));
    let board = Widget::new(Role::Board, Paint::Board(view.into())).named(Phrase::Board);
    board.styled(|style| style.min_size = taffy::Size { width, height })
}

impl Widget<'_> {
    /// The height of a board that is `width` wide. Anything else is taken for a square.
    pub(super) fn board_height_at(&self, width: f32) -> f32 {
        let Paint::Board(view) = &self.paint else { return width };
        let size = view.board.size();
        (width * size.rows() as f32 / size.cols() as f32).ceil()
    }
}

impl Painter<'_> {
    pub(super) fn board(&mut self, view: &BoardView, widget: &Widget, area: Rect) {
        self.scene.boards.push(view.board);
        let side = area.width.min(area.height);
        let is_square = view.board.size().is_square();
        let room = if is_square { Rect { y: area.y, ..area.centre(side, side) } } else { area };
        let grid = Grid::new(room, view.board.size(), &self.scene);
        view.draw(&mut self.scene, grid);
        match view.cells {
            Cells::Nothing => {}
            Cells::Choose(_) => self.offer_cells(&view.board, grid),
            Cells::Fill(_) => {
                for cell in view.board.empty_cells() {
                    self.two_or_four(cell, grid.cell(cell));
                }
            }
        }
        if let Some(cursor) = view.cursor() {
            self.scene.chosen = Some(grid.cell(cursor).inset(-RULED_LINE));
            marks::cursor(&mut self.scene, grid.cell(cursor));
        }
        for notice in &widget.children {
            let line = grid.middle_row_line();
            let room = Rect { y: 0, ..line.centre(NOTICE.min(area.width - 6), 0) };
            let mut placed = self.place(notice, room, Height::OfContent);
            placed.lower(line.centre(room.width, placed.area.height).y);
            self.paint(notice, &placed, Behind::Ground);
        }
        view.pose.draw_particles(&mut self.scene, grid);
    }

    fn offer_cells(&mut self, board: &Board, grid: Grid) {
        // A finger on a line must hit something too.
        let line = if self.scene.frame.is_touch() { grid.line } else { 0 };
        for (cell, &rank) in board.ranks().iter().enumerate() {
            let Rect { x, y, width, height } = grid.cell(cell);
            let area = Rect::new(x - line / 2, y - line / 2, width + line, height + line);
            self.scene.part(
                Role::Choice,
                numbers::tile_name(rank),
                area,
                Some(Command::Cell(cell)),
            );
        }
    }

    fn two_or_four(&mut self, cell: Cell, area: Rect) {
        let upper = Rect { height: area.height / 2, ..area };
        let lower = Rect { y: upper.bottom(), height: area.height - upper.height, ..area };
        self.scene.fill(area, self.scene.theme().ground);
        for (rank, half) in [(1, upper), (2, lower)] {
            let button = sign_button(&numbers::tile_name(rank), Command::PutTile(cell, rank));
            self.paint_at(&Widget { role: Role::Choice, ..button }.padding(0.0, 0.0), half);
        }
    }
}

/// Where the cells of a board lie.
#[derive(Clone, Copy)]
pub struct Grid {
    pub area: Rect,
    /// From one cell to the next.
    pub pitch: i32,
    rows: i32,
    cols: i32,
    line: i32,
    /// With thin lines and plain tiles.
    is_preview: bool,
}

impl Grid {
    /// Equal cells, as large as `room` allows.
    pub fn new(room: Rect, size: Size, scene: &Scene) -> Grid {
        let rows = size.rows() as i32;
        let cols = size.cols() as i32;
        let cell = (room.width / cols).min(room.height / rows);
        let short_side = scene.frame.width.min(scene.frame.height);
        let is_preview = 5 * cell * rows.max(cols) < 2 * short_side || cell < FULL_CELL;
        let line = if is_preview {
            PREVIEW_LINE
        } else if scene.theme().tiles == Tiles::Ruled {
            RULED_LINE
        } else {
            (cell / 15).clamp(RULED_LINE, 6)
        };
        let pitch = ((room.width - line) / cols).min((room.height - line) / rows);
        let area = room.centre(pitch * cols + line, pitch * rows + line);
        Grid { area, pitch, rows, cols, line, is_preview }
    }

    /// The inside of a cell.
    pub fn cell(self, cell: Cell) -> Rect {
        let x = self.area.x + cell as i32 % self.cols * self.pitch;
        let y = self.area.y + cell as i32 / self.cols * self.pitch;
        let inside = self.pitch - self.line;
        Rect::new(x + self.line, y + self.line, inside, inside)
    }

    /// The line between rows that is nearest the middle.
    pub fn middle_row_line(self) -> Rect {
        self.row_line(self.rows / 2)
    }

    /// The same between columns.
    pub fn middle_column_line(self) -> Rect {
        self.column_line(self.cols / 2)
    }

    fn row_line(self, line: i32) -> Rect {
        Rect { y: self.area.y + line * self.pitch, height: self.line, ..self.area }
    }

    fn column_line(self, line: i32) -> Rect {
        Rect { x: self.area.x + line * self.pitch, width: self.line, ..self.area }
    }
}

/// The lines, and the cells that no tile is over.
fn draw_tray(scene: &mut Scene, grid: Grid, tiles: &[Tile]) {
    let theme = scene.theme();
    let is_ruled = theme.tiles == Tiles::Ruled && !grid.is_preview;
    let shows_picture = scene.look.picture.is_some() && !grid.is_preview;
    if is_ruled && !shows_picture {
        // The board may lie on a card.
        scene.fill(grid.area, theme.ground);
    }
    if is_ruled || shows_picture {
        for line in 0..=grid.cols {
            scene.fill(grid.column_line(line), theme.grid);
        }
        for line in 0..=grid.rows {
            scene.fill(grid.row_line(line), theme.grid);
        }
    } else {
        scene.rounded(grid.area, if theme.is_monochrome() { theme.ground } else { theme.grid });
    }
    for cell in 0..grid.rows * grid.cols {
        let cell = grid.cell(cell as Cell);
        if is_ruled {
            let is_near = |one: i32, other: i32| (one - other).abs() < cell.width * 3 / 4;
            let covers = |tile: &Tile| is_near(tile.area.x, cell.x) && is_near(tile.area.y, cell.y);
            if !tiles.iter().any(covers) {
                let font = if cell.height > 50 { Font::BODY } else { Font::SMALL };
                scene.text("0", cell, font, Align::Centre, scene.color(Ink::Dim));
            }
        } else if !shows_picture {
            scene.rounded(cell, if theme.is_monochrome() { theme.card } else { theme.hollow });
            // Where no shade is left for an empty cell, a dot shows its place.
            if theme.hollow == theme.grid {
                scene.fill(cell.centre(grid.line, grid.line), theme.track());
            }
        }
    }
}

//! One tile in any theme at any size.

use super::art::Colors;
use super::board::RULED_LINE;
use super::numbers::{shortened, tile_name};
use super::{Align, Scene, Theme, sprites};
use crate::media::gfx::color::mix;
use crate::media::gfx::{Color, Font, Point, Rect};
use crate::media::sound::FIRST_MILESTONE;
use crate::media::theme::Tiles;
use crate::model::rules::{Rank, value_of};

/// Past the last picture they start over at night, with a star for each time round.
const NIGHT: Color = 0x05040C;
const STAR: Color = 0xFFDC48;
/// How near to the ground a faded tile is, in 256ths.
const FADE: u32 = 168;
/// From 2048 up, a block has a shining rim.
const FIRST_WITH_RIM: Rank = 11;
/// Between the grid and the fill of an inverted tile.
pub const INVERTED_MARGIN: i32 = 3;
/// The height of a digit before it is stretched.
const DIGIT: i32 = 7;

/// From the largest down. Long numbers grow narrow before they grow short, and stay bold.
const FONTS: [Font; 15] = [
    Font::arcade(7, 7),
    Font::arcade(5, 5),
    Font::arcade(4, 5),
    Font::arcade(4, 4),
    Font::arcade(3, 4),
    Font::arcade(3, 4).slim(),
    Font::arcade(3, 3),
    Font::arcade(2, 3),
    Font::arcade(2, 3).slim(),
    Font::arcade(2, 2),
    Font::arcade(2, 2).slim(),
    Font::arcade(1, 2),
    Font::arcade(1, 2).slim(),
    Font::arcade(1, 1),
    Font::arcade(1, 1).slim(),
];

/// The classic screen's numbers are never stretched further than four times, nor to 3 by 4.
fn suits_classic(font: Font) -> bool {
    font.height() < 4 * DIGIT || font == Font::arcade(4, 4)
}

/// A tile in its place.
#[derive(Clone, Copy)]
pub struct Tile {
    pub area: Rect,
    pub rank: Rank,
    /// How much larger it is on every side. Its number keeps the size that suits `area`, so that it
    /// doesn't jump about while the tile moves.
    pub swell: i32,
    /// Whether it is on a small board, where it is plain.
    pub is_preview: bool,
    /// Whether it is dark on light, which marks it in a theme of one colour.
    pub is_inverted: bool,
    /// Whether its colour has drained away, as at the end of a game.
    pub is_faded: bool,
}

/// Draws a tile that is on no board.
pub fn draw_alone(scene: &mut Scene, area: Rect, rank: Rank) {
    Tile { area, rank, swell: 0, is_preview: false, is_inverted: false, is_faded: false }
        .draw(scene);
}

impl Tile {
    /// Draws it, and returns where its number went if there was room for that.
    pub fn draw(self, scene: &mut Scene) -> Option<Rect> {
        let theme = scene.theme();
        let fill = self.fill(theme);
        let ink = theme.ink(fill);
        let face = self.draw_body(scene, fill);
        // A new tile gets its number once it has nearly grown.
        if self.swell < -face.width / 12 {
            return None;
        }
        let is_classic = theme.tiles == Tiles::Ruled && !self.is_preview;
        let margin = (face.width / if is_classic { 9 } else { 12 }).max(2);
        let mut room = face.centre(face.width - 2 * margin, face.height * 3 / 7);
        match theme.tiles {
            _ if self.is_preview => room.height = if face.width < 30 { DIGIT } else { 2 * DIGIT },
            Tiles::Ruled => {}
            Tiles::Blocks => room = face.centre(room.width, face.height / 2),
            Tiles::Dotted => draw_dots(scene, face, 1 + i32::from(self.rank - 1) % 6, ink),
            Tiles::Pictures => room = self.draw_picture(scene, face, room),
        }
        if self.is_preview {
            room = face.centre(room.width, room.height);
        }
        let (name, font) = label(self.rank, room, is_classic)?;
        Some(scene.text(name, room, font, Align::Centre, ink))
    }

    /// How many times the pictures have started over.
    fn rounds(self) -> i32 {
        i32::from(self.rank - 1) / sprites::COUNT as i32
    }

    fn fill(self, theme: &Theme) -> Color {
        if self.is_inverted {
            theme.text
        } else if self.is_preview && theme.fills.len() == 1 {
            // Without lines between them, tiles need a fill, and the large ones stand out by it.
            if self.rank >= FIRST_MILESTONE { theme.text } else { theme.raised }
        } else if self.is_faded && theme.edges.is_none() && !theme.is_monochrome() {
            mix(theme.fill(self.rank), theme.ground, FADE)
        } else if theme.tiles == Tiles::Pictures && self.rounds() > 0 {
            NIGHT
        } else {
            theme.fill(self.rank)
        }
    }

    /// Draws all but what is on it, and returns the room for that.
    fn draw_body(self, scene: &mut Scene, fill: Color) -> Rect {
        let theme = scene.theme();
        let body = self.area.inset(-self.swell);
        if self.is_preview {
            scene.rounded(body, fill);
            return self.area;
        }
        if theme.tiles == Tiles::Ruled {
            scene.outline(body.inset(-RULED_LINE), RULED_LINE, theme.grid);
            if self.is_inverted {
                scene.fill(body.inset(INVERTED_MARGIN), fill);
            } else if fill != theme.ground || scene.look.picture.is_none() {
                // Left unfilled, the cell shows the player's picture.
                scene.fill(body, fill);
            }
            return self.area;
        }
        let lip = (body.width / 20).clamp(1, 4);
        let [lit, shaded] = match theme.edges {
            _ if fill == NIGHT => [STAR; 2],
            Some(edges) => edges,
            None => [mix(fill, 0xFFFFFF, 100), theme.shade_of(fill)],
        };
        let face = Rect { height: body.height - lip, ..body };
        scene.rounded(body, shaded);
        if self.rank >= FIRST_WITH_RIM || theme.edges.is_some() {
            scene.rounded(face, lit);
            scene.rounded(face.inset((lip / 2).max(1)), fill);
        } else {
            scene.rounded(face, fill);
            scene.fill(Rect::new(face.x + 3, face.y + 1, face.width - 6, 1), lit);
        }
        Rect { height: self.area.height - lip, ..self.area }
    }

    /// Draws the picture above the number if both fit, and returns the number's room.
    fn draw_picture(self, scene: &mut Scene, face: Rect, room: Rect) -> Rect {
        let height = (face.height * 3 / 8 / DIGIT).max(1) * DIGIT;
        let scale = (face.height - height - 10) / sprites::SIDE;
        if scale < 1 {
            return room;
        }
        let side = scale * sprites::SIDE;
        let both = face.centre(side, side + scale + height);
        let art = sprites::art(usize::from(self.rank - 1) % sprites::COUNT);
        scene.art(art, Point { x: both.x, y: both.y }, scale, Colors::Own);
        for star in 0..self.rounds() {
            scene.fill(Rect::new(face.x + 4, face.y + 4 + 6 * star, 3, 3), STAR);
        }
        Rect { y: both.bottom() - height, height, ..room }
    }
}

/// The number in full where that is readable, else shortened. `None` only on a preview's tiles.
fn label(rank: Rank, room: Rect, is_classic: bool) -> Option<(String, Font)> {
    let fits =
        |name: &str, font: Font| font.width(name) <= room.width && font.height() <= room.height;
    let largest_for = |name: &str| {
        FONTS.into_iter().find(|&font| fits(name, font) && (!is_classic || suits_classic(font)))
    };
    let full = value_of(rank).to_string();
    // Where a taller font has room, a shortened number in that is easier to read.
    let lowest = if room.height >= 2 * DIGIT { 2 * DIGIT } else { DIGIT };
    if let Some(font) = largest_for(&full)
        && font.height() >= lowest
    {
        return Some((full, font));
    }
    let name = tile_name(rank);
    if let Some(font) = largest_for(&name) {
        return Some((name, font));
    }
    let name = [name, shortened(rank)].into_iter().find(|name| fits(name, Font::TINY))?;
    Some((name, Font::TINY))
}

fn draw_dots(scene: &mut Scene, face: Rect, count: i32, color: Color) {
    let dot = (face.width / 14).max(1);
    let row = face.centre((2 * count - 1) * dot, dot);
    for place in 0..count {
        scene
            .fill(Rect::new(row.x + 2 * place * dot, face.bottom() - 2 * dot - 1, dot, dot), color);
    }
}

//! One tile in any theme at any size.

use super::numbers::tile_name;
use super::scene::Shape;
use super::{Align, Scene, sprites};
use crate::media::gfx::color::mix;
use crate::media::gfx::{Color, Font, Point, Rect};
use crate::media::theme::Tiles;
use crate::model::rules::{Rank, value_of};

/// Past the last picture they start over at night, with a star for each time round.
const NIGHT: Color = 0x05040C;
const STAR: Color = 0xFFDC48;

/// From the largest down. Long numbers grow narrow before they grow short, and stay bold.
const FONTS: [Font; 9] = [
    Font::arcade(4, 4),
    Font::arcade(3, 3),
    Font::arcade(2, 3),
    Font::arcade(2, 3).slim(),
    Font::arcade(2, 2),
    Font::arcade(2, 2).slim(),
    Font::arcade(1, 2),
    Font::arcade(1, 2).slim(),
    Font::arcade(1, 1),
];

/// Draws a tile that fills `area` grown by `swell` on every side. Its number keeps the size that
/// suits `area`, so that it doesn't jump about while the tile moves.
pub fn draw(scene: &mut Scene, area: Rect, rank: Rank, swell: i32, is_preview: bool) {
    let theme = scene.theme();
    let rounds = i32::from(rank - 1) / sprites::COUNT as i32;
    let at_night = theme.tiles == Tiles::Pictures && rounds > 0;
    let fill = if at_night { NIGHT } else { theme.fill(rank) };
    let (body, ink) = (area.inset(-swell), theme.ink(fill));
    if theme.tiles == Tiles::Ruled {
        let line = super::board::line_width(is_preview);
        scene.outline(body.inset(-line), line, theme.grid);
        // Left unfilled, the cell shows the player's picture.
        if fill != theme.ground || scene.look.picture.is_none() {
            scene.fill(body, fill);
        }
    } else {
        let shades = [mix(fill, 0xFFFFFF, 90), mix(fill, 0x000000, 80)];
        block(scene, body, fill, if at_night { [STAR; 2] } else { theme.edges.unwrap_or(shades) });
    }
    if swell < -area.width / 12 {
        return;
    }
    let mut room = area.centre(area.width - 2 * (area.width / 9).max(2), area.height * 3 / 7);
    match theme.tiles {
        Tiles::Ruled | Tiles::Blocks => {}
        Tiles::Pictures | Tiles::Dotted if is_preview => {}
        Tiles::Dotted => dots(scene, area, 1 + i32::from(rank - 1) % 6, ink),
        Tiles::Pictures => {
            room.height = if area.height >= 54 { 14 } else { 7 };
            let scale = ((area.height - room.height - 8) / sprites::SIDE).max(1);
            let (side, gap) = (scale * sprites::SIDE, 1 + scale / 2);
            let both = area.centre(side, side + gap + room.height);
            let sprite = usize::from(rank - 1) % sprites::COUNT;
            if both.height > area.height {
                return;
            }
            scene.shapes.push(Shape::Sprite {
                sprite,
                at: Point { x: both.x, y: both.y },
                scale,
                tint: None,
            });
            room.y = both.y + side + gap;
            for star in 0..rounds {
                scene.fill(Rect::new(area.x + 4, area.y + 4 + 6 * star, 3, 3), STAR);
            }
        }
    }
    if is_preview {
        // Numbers of one size are easier to take in at a glance.
        room = area.centre(
            area.width - if area.width < 20 { 2 } else { 4 },
            if area.width < 44 { 7 } else { 14 },
        );
    }
    if let Some((name, font)) = label(rank, room) {
        scene.text(&name, room, font, Align::Centre, ink);
    }
}

/// The number in full where that is readable, else shortened. `None` only on a preview's tiles.
fn label(rank: Rank, room: Rect) -> Option<(String, Font)> {
    let fitted = |name: String, fonts: &[Font]| {
        let fits = |font: &&Font| font.width(&name) <= room.width && font.height() <= room.height;
        fonts.iter().find(fits).map(|&font| (name.clone(), font))
    };
    let tall = &FONTS[..FONTS.len() - usize::from(room.height >= 14)];
    fitted(value_of(rank).to_string(), tall)
        .or_else(|| fitted(tile_name(rank), &FONTS))
        .or_else(|| fitted(tile_name(rank), &[Font::arcade(1, 1).slim(), Font::TINY]))
        .or_else(|| fitted(super::numbers::shortened(rank), &[Font::TINY]))
}

/// A raised block with its corners clipped.
fn block(scene: &mut Scene, area: Rect, fill: Color, [lit, shaded]: [Color; 2]) {
    let edge = if area.width >= 48 { 2 } else { 1 };
    let across = Rect { x: area.x + edge, width: area.width - 2 * edge, height: edge, ..area };
    let down = Rect { y: area.y + edge, width: edge, height: area.height - 2 * edge, ..area };
    scene.fill(area.inset(edge), fill);
    scene.fill(across, lit);
    scene.fill(down, lit);
    scene.fill(Rect { y: area.bottom() - edge, ..across }, shaded);
    scene.fill(Rect { x: area.right() - edge, ..down }, shaded);
}

fn dots(scene: &mut Scene, area: Rect, count: i32, color: Color) {
    let dot = (area.width / 14).max(1);
    let row = area.centre((2 * count - 1) * dot, dot);
    for n in 0..count {
        scene.fill(Rect::new(row.x + 2 * n * dot, area.bottom() - 2 * dot - 2, dot, dot), color);
    }
}

//! The application's icon: the classic grid with 2, 0, 4 and 8 in it.

use super::Theme;
use crate::media::gfx::{Canvas, Color, FRAME, Font, Point, Rect};

/// The icon's pixels, row by row, on a square of `32 * scale`. `scale` is at most 12.
pub fn pixels(scale: i32) -> Vec<Color> {
    let theme = Theme::CLASSIC;
    let side = 32 * scale;
    let font = Font::arcade(scale, scale);
    let mut canvas = Canvas::default();
    canvas.fill(Rect::new(0, 0, side, side), theme.grid);
    for (place, digit) in (0..).zip(["2", "0", "4", "8"]) {
        let x = (2 + place % 2 * 15) * scale;
        let y = (2 + place / 2 * 15) * scale;
        canvas.fill(Rect::new(x, y, 13 * scale, 13 * scale), theme.ground);
        font.draw(&mut canvas, digit, Point { x: x + 3 * scale, y: y + 3 * scale }, theme.text);
    }
    let rows = canvas.pixels.chunks(FRAME as usize).take(side as usize);
    rows.flat_map(|row| &row[..side as usize]).copied().collect()
}

//! Pixels as rectangles of one colour. For a board these are a sixtieth of the bytes.

use super::{Color, Rect};

/// A rectangle of one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    pub area: Rect,
    pub color: Color,
}

/// Covers `area`, whose `pixels` go row by row, with patches that don't overlap. `None` if that
/// takes more than `most`.
pub fn patches(pixels: &[Color], area: Rect, most: usize) -> Option<Vec<Patch>> {
    let mut rows = (area.y..).zip(pixels.chunks(area.width.max(1) as usize)).peekable();
    let mut patches = Vec::new();
    while let Some((y, row)) = rows.next() {
        let repeats = std::iter::from_fn(|| rows.next_if(|(_, next)| *next == row)).count();
        let mut x = area.x;
        for run in row.chunk_by(|one, next| one == next) {
            let area = Rect::new(x, y, run.len() as i32, 1 + repeats as i32);
            patches.push(Patch { area, color: run[0] });
            x = area.right();
        }
        if patches.len() > most {
            return None;
        }
    }
    Some(patches)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::{Canvas, FRAME};
    use crate::rules::Dice;

    #[test]
    fn patches_cover_every_pixel_once_in_its_own_colour() {
        let (mut dice, mut picture) = (Dice::new(1), Canvas::default());
        for color in 1..30 {
            let [x, y, width, height] = [0; 4].map(|_| dice.below(300) as i32);
            picture.fill(Rect::new(x, y, width, height), color);
        }
        let area = Rect::new(0, 50, FRAME, FRAME - 50);
        let pixels = &picture.pixels[50 * FRAME as usize..];
        let found = patches(pixels, area, 1000).unwrap();
        let mut copy = Canvas::default();
        found.iter().for_each(|patch| copy.fill(patch.area, patch.color));
        assert!(copy.pixels.ends_with(pixels));
        let covered: i32 = found.iter().map(|patch| patch.area.width * patch.area.height).sum();
        assert_eq!(covered as usize, pixels.len());
        assert_eq!(patches(pixels, area, found.len() - 1), None);
    }
}

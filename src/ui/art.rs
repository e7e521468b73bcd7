//! Pixel art: square pictures with one letter to a pixel.

use super::Theme;
use crate::media::gfx::{Canvas, Color, Point, Rect};

/// The letter of a pixel that is left as it is.
const CLEAR: u8 = b'.';
const DARKEST: Color = 0x1B1A2E;

const PALETTE: [(u8, Color); 15] = [
    (b'k', DARKEST),
    (b'w', 0xFFFFFF),
    (b's', 0xB4C0D4),
    (b'r', 0xE83848),
    (b'R', 0x9C1C38),
    (b'o', 0xF88C28),
    (b'y', 0xFFDC48),
    (b'Y', 0xD89C20),
    (b'g', 0x58C048),
    (b'G', 0x247840),
    (b'c', 0x84ECF8),
    (b'b', 0x3898E8),
    (b'n', 0x6C4024),
    (b't', 0xCC8C4C),
    (b'p', 0xFF98B8),
];

/// One picture of a band, in which several stand side by side with a space between them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Art {
    pub band: &'static [&'static str],
    pub place: usize,
}

/// The colours that a picture is drawn in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Colors {
    /// Its own, with a dark line around it, so that it stands out from any ground.
    Own,
    /// One, which leaves a silhouette.
    One(Color),
    /// Three, for a theme that has few.
    Shades { dark: Color, middle: Color, light: Color },
}

impl Colors {
    /// A picture's own colours, where the theme has colours to spare.
    pub fn in_theme(theme: &Theme) -> Colors {
        if theme.edges.is_some() {
            Colors::Shades { dark: theme.text, middle: theme.dim, light: theme.track() }
        } else if theme.is_monochrome() {
            Colors::Shades { dark: theme.ground, middle: theme.dim, light: theme.text }
        } else {
            Colors::Own
        }
    }

    fn of_letter(self, letter: u8) -> Color {
        match (self, letter) {
            (Colors::One(color), _) => color,
            (Colors::Shades { dark, .. }, b'k' | b'R' | b'n') => dark,
            (Colors::Shades { light, .. }, b'w' | b'y' | b'c') => light,
            (Colors::Shades { middle, .. }, _) => middle,
            (Colors::Own, _) => {
                let found = PALETTE.iter().find(|(name, _)| *name == letter);
                found.map_or(DARKEST, |&(_, color)| color)
            }
        }
    }
}

impl Art {
    /// Its width and height.
    pub fn side(self) -> i32 {
        self.band.len() as i32
    }

    /// Draws it with its top left at `at`, each pixel `scale` wide.
    pub fn draw(self, canvas: &mut Canvas, at: Point, scale: i32, colors: Colors) {
        let square =
            |dot: Point| Rect::new(at.x + dot.x * scale, at.y + dot.y * scale, scale, scale);
        let dots = self.dots();
        if colors == Colors::Own {
            for &(dot, _) in &dots {
                canvas.fill(square(dot).inset(-1), DARKEST);
            }
        }
        for (dot, letter) in dots {
            canvas.fill(square(dot), colors.of_letter(letter));
        }
    }

    /// The pixels that it colours, and their letters.
    fn dots(self) -> Vec<(Point, u8)> {
        let side = self.band.len();
        let start = self.place * (side + 1);
        let mut dots = Vec::new();
        for (y, line) in (0..).zip(self.band) {
            for (x, &letter) in (0..).zip(&line.as_bytes()[start..start + side]) {
                if letter != CLEAR {
                    dots.push((Point { x, y }, letter));
                }
            }
        }
        dots
    }
}

//! Text from the embedded pixel fonts.
//!
//! fontdue draws each glyph once, at the size where its squares fall on whole pixels. Larger text
//! repeats those pixels, so there is never a grey edge. Nothing is parsed before it is needed.

use std::sync::OnceLock;

use super::{Canvas, Color, Point, Rect};

/// Drawn for a character that the fonts lack, as a file's name may hold.
const STAND_IN: char = '□';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Face {
    Small,
    Body,
    Arcade,
    Tiny,
}

/// A face and how its pixels are stretched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Font {
    face: Face,
    wide: i32,
    tall: i32,
    slim: bool,
}

/// One font file, and those of its glyphs that have been drawn.
struct Sheet {
    font: fontdue::Font,
    glyphs: Vec<OnceLock<Glyph>>,
}

struct Glyph {
    advance: i32,
    /// From the top left of the line.
    ink: Vec<Point>,
}

impl Face {
    /// The size at which the face is crisp, the row under its capitals, and its line's height.
    fn measures(self) -> (f32, i32, i32) {
        match self {
            Face::Small => (12.0, 10, 12),
            Face::Body => (16.0, 14, 16),
            Face::Arcade => (8.0, 8, 7),
            Face::Tiny => (5.0, 5, 5),
        }
    }

    fn sheet(self, chinese: bool) -> Option<&'static Sheet> {
        static FILES: [&[u8]; 5] = [
            include_bytes!("../../fonts/small-latin.ttf"),
            include_bytes!("../../fonts/small-chinese.ttf"),
            include_bytes!("../../fonts/body-latin.otf"),
            include_bytes!("../../fonts/body-chinese.otf"),
            include_bytes!("../../fonts/arcade.ttf"),
        ];
        static SHEETS: [OnceLock<Option<Sheet>>; 5] = [const { OnceLock::new() }; 5];
        let index = 2 * self as usize + usize::from(chinese);
        let load = || {
            let settings = fontdue::FontSettings { scale: self.measures().0, ..Default::default() };
            let font = fontdue::Font::from_bytes(FILES[index], settings).ok()?;
            Some(Sheet { glyphs: (0..font.glyph_count()).map(|_| OnceLock::new()).collect(), font })
        };
        SHEETS.get(index)?.get_or_init(load).as_ref()
    }

    fn glyph(self, character: char) -> Option<&'static Glyph> {
        if self == Face::Tiny {
            return tiny(character);
        }
        let Sheet { font, glyphs } = self.sheet(character >= '\u{2E80}')?;
        let index = Some(font.lookup_glyph_index(character)).filter(|&index| index != 0)?;
        Some(glyphs[usize::from(index)].get_or_init(|| {
            let (size, baseline, _) = self.measures();
            let (metrics, coverage) = font.rasterize_indexed(index, size);
            let (width, top) =
                (metrics.width as i32, baseline - metrics.ymin - metrics.height as i32);
            let ink = (0..).zip(coverage).filter(|(_, coverage)| *coverage >= 128);
            let ink = ink.map(|(n, _)| Point { x: metrics.xmin + n % width, y: top + n / width });
            Glyph { advance: metrics.advance_width.round() as i32, ink: ink.collect() }
        }))
    }
}

/// Digits and `KMGT` of 3 by 5 pixels, an octal digit to a row, for the tiles of previews.
fn tiny(character: char) -> Option<&'static Glyph> {
    const ROWS: [u16; 14] = [
        0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717,
        0o56465, 0o57755, 0o74557, 0o72222,
    ];
    static GLYPHS: OnceLock<[Glyph; 14]> = OnceLock::new();
    let glyph = |rows: u16| {
        let ink =
            (0..15).filter(|n| rows >> (14 - n) & 1 == 1).map(|n| Point { x: n % 3, y: n / 3 });
        Glyph { advance: 4, ink: ink.collect() }
    };
    Some(&GLYPHS.get_or_init(|| ROWS.map(glyph))["0123456789KMGT".find(character)?])
}

impl Font {
    /// 5 pixels high.
    pub const TINY: Font = Font { face: Face::Tiny, ..Font::SMALL };
    /// 12 pixels high.
    pub const SMALL: Font = Font { face: Face::Small, wide: 1, tall: 1, slim: false };
    /// 16 pixels high.
    pub const BODY: Font = Font { face: Face::Body, ..Font::SMALL };
    /// 24 pixels high.
    pub const LARGE: Font = Font { wide: 2, tall: 2, ..Font::SMALL };

    /// The bold face of the tiles, 7 by 7 before stretching. It has digits and `KMGT`.
    pub const fn arcade(wide: i32, tall: i32) -> Font {
        Font { face: Face::Arcade, wide, tall, slim: false }
    }

    /// The same with digits one column narrower.
    pub const fn slim(self) -> Font {
        Font { slim: true, ..self }
    }

    /// The height of a line.
    pub fn height(self) -> i32 {
        self.face.measures().2 * self.tall
    }

    /// The width of `text`.
    pub fn width(self, text: &str) -> i32 {
        let advances: i32 = self.glyphs(text).map(|(_, advance, _)| advance).sum();
        // The arcade face ends each glyph with a blank column, which would spoil centring.
        (advances - i32::from(matches!(self.face, Face::Arcade | Face::Tiny))).max(0) * self.wide
    }

    /// Whether the font can draw `character`.
    #[cfg(test)]
    pub fn has(self, character: char) -> bool {
        self.face.glyph(character).is_some()
    }

    /// Draws one line with its top left at `at`.
    pub fn draw(self, canvas: &mut Canvas, text: &str, at: Point, color: Color) {
        let mut pen = 0;
        for (glyph, advance, dropped) in self.glyphs(text) {
            for dot in glyph.ink.iter().filter(|dot| dot.x != dropped) {
                let column = pen + dot.x - i32::from(dot.x > dropped);
                let (x, y) = (at.x + column * self.wide, at.y + dot.y * self.tall);
                canvas.fill(Rect::new(x, y, self.wide, self.tall), color);
            }
            pen += advance;
        }
    }

    /// Each glyph, its advance, and the column that it loses.
    fn glyphs(self, text: &str) -> impl Iterator<Item = (&'static Glyph, i32, i32)> {
        // For each digit, the column that it can spare without a stroke going thin.
        const SPARE: [i32; 10] = [3, 0, 3, 2, 6, 3, 3, 0, 3, 3];
        text.chars().filter_map(move |character| {
            let glyph = self.face.glyph(character).or_else(|| self.face.glyph(STAND_IN))?;
            Some(match character.to_digit(10).filter(|_| self.slim) {
                Some(digit) => (glyph, glyph.advance - 1, SPARE[digit as usize]),
                None => (glyph, glyph.advance, i32::MAX),
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The threshold in `glyph` would hide a font drawn at the wrong size; this would not.
    #[test]
    fn every_glyph_falls_on_whole_pixels() {
        let files = [Face::Small, Face::Body].map(|face| [(face, false), (face, true)]).concat();
        for (face, chinese) in files.into_iter().chain([(Face::Arcade, false)]) {
            let font = &face.sheet(chinese).unwrap().font;
            for &character in font.chars().keys() {
                let (_, coverage) = font.rasterize(character, face.measures().0);
                let grey = coverage.iter().find(|level| (8..248).contains(*level));
                assert_eq!(grey, None, "{character} in {face:?}");
            }
        }
    }
}

//! Where a character's pixels come from: a font, the spare glyphs for file names, or its number.
//!
//! fontdue draws each glyph once, at the size where its squares fall on whole pixels. It parses a
//! whole font at once, so each is a small subset, and none is touched before it is needed.

use std::sync::OnceLock;

use fontdue::FontSettings;

use super::Point;
use crate::assets::{File, inflate, packed};

/// The spare glyphs come in blocks of so many characters, and there are as many blocks.
const BLOCK: usize = 256;
/// A spare glyph's rows, and how many of them stand above the baseline.
const SPARE_ROWS: usize = 16;
const SPARE_ASCENT: i32 = 14;

/// A character's pixels.
#[derive(Clone)]
pub struct Glyph {
    pub advance: i32,
    /// From the left end of the baseline, row by row.
    pub ink: Vec<Point>,
}

/// One font file, and those of its glyphs that have been drawn.
pub struct Sheet {
    pub file: File,
    /// The size at which it is crisp.
    size: f32,
    parsed: OnceLock<Option<Parsed>>,
}

struct Parsed {
    font: fontdue::Font,
    glyphs: Vec<OnceLock<Glyph>>,
}

impl Sheet {
    pub const fn new(file: File, size: f32) -> Sheet {
        Sheet { file, size, parsed: OnceLock::new() }
    }

    pub fn glyph(&self, character: char) -> Option<&Glyph> {
        let Parsed { font, glyphs } = self.parsed.get_or_init(|| self.parse()).as_ref()?;
        let index = font.lookup_glyph_index(character);
        // Every font's first glyph stands for the characters that it lacks.
        if index == 0 {
            return None;
        }
        Some(glyphs[usize::from(index)].get_or_init(|| self.rasterize(font, character)))
    }

    fn parse(&self) -> Option<Parsed> {
        let settings =
            FontSettings { scale: self.size, load_substitutions: false, collection_index: 0 };
        let font = fontdue::Font::from_bytes(self.file.inflated()?, settings).ok()?;
        let glyphs = (0..font.glyph_count()).map(|_| OnceLock::new()).collect();
        Some(Parsed { font, glyphs })
    }

    fn rasterize(&self, font: &fontdue::Font, character: char) -> Glyph {
        let (metrics, coverage) = font.rasterize(character, self.size);
        let width = metrics.width as i32;
        let top = -metrics.ymin - metrics.height as i32;
        let mut ink = Vec::new();
        for (dot, level) in (0..).zip(coverage) {
            debug_assert!(!(8..248).contains(&level), "{character} is off the pixel grid");
            if level >= 128 {
                ink.push(Point { x: metrics.xmin + dot % width, y: top + dot / width });
            }
        }
        Glyph { advance: metrics.advance_width.round() as i32, ink }
    }
}

/// A glyph for a character that no phrase has, as a file's name may. Letters have 16 pixels, and the
/// rest 12 where the small font has them.
pub fn spare(character: char) -> Option<Glyph> {
    let block = spare_block(character as usize / BLOCK)?;
    let place = character as usize % BLOCK;
    let advance = i32::from(*block.get(place)?);
    if advance == 0 {
        return None;
    }
    let (rows, _) = block[BLOCK..].as_chunks();
    let mut ink = Vec::new();
    for (y, &row) in (-SPARE_ASCENT..).zip(&rows[place * SPARE_ROWS..][..SPARE_ROWS]) {
        for x in 0..16 {
            if u16::from_be_bytes(row) & (0x8000 >> x) != 0 {
                ink.push(Point { x, y });
            }
        }
    }
    Some(Glyph { advance, ink })
}

/// The file has 257 offsets, then a gzip member for each block: its characters' widths, and then
/// for each 16 rows of 16 bits. A block without any glyph is empty.
fn spare_block(number: usize) -> Option<&'static [u8]> {
    static BLOCKS: [OnceLock<Vec<u8>>; BLOCK] = [const { OnceLock::new() }; BLOCK];
    let file = packed!("fonts/names.bin");
    file.request();
    let file = file.bytes()?;
    let read = || {
        let (offsets, _) = file.as_chunks();
        let from = u32::from_le_bytes(offsets[number]) as usize;
        let to = u32::from_le_bytes(offsets[number + 1]) as usize;
        if from == to { Vec::new() } else { inflate(&mut &file[from..to]) }
    };
    Some(BLOCKS.get(number)?.get_or_init(read))
}

/// Digits, `a` to `f` and `KMGT` of 3 by 5 pixels, for the tiles of previews.
pub fn tiny(character: char) -> Option<Glyph> {
    // Each octal digit is one row.
    #[rustfmt::skip]
    const ROWS: [u16; 20] = [
        0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717,
        0o25755, 0o65656, 0o34443, 0o65556, 0o74647, 0o74644, 0o56465, 0o57755, 0o74557, 0o72222,
    ];
    let rows = ROWS["0123456789abcdefKMGT".find(character)?];
    let mut ink = Vec::new();
    for dot in 0..15 {
        if rows & (0o40000 >> dot) != 0 {
            ink.push(Point { x: dot % 3, y: dot / 3 - 5 });
        }
    }
    Some(Glyph { advance: 4, ink })
}

/// A character that has no glyph, as its number in two rows, so that no two look the same.
pub fn numbered(character: char) -> Glyph {
    let length = if character > '\u{FFFF}' { 6 } else { 4 };
    let digits = format!("{:0length$x}", u32::from(character));
    let in_a_row = length as i32 / 2;
    let mut ink = Vec::new();
    for (place, digit) in (0..).zip(digits.chars().filter_map(tiny)) {
        let left = 1 + place % in_a_row * digit.advance;
        let baseline = if place < in_a_row { -5 } else { 1 };
        for dot in digit.ink {
            ink.push(Point { x: left + dot.x, y: baseline + dot.y });
        }
    }
    Glyph { advance: 4 * in_a_row + 2, ink }
}

//! Where a character's pixels come from: a font, the spare glyphs for file names, or its number.
//!
//! fontdue draws each glyph once, at the size where its squares fall on whole pixels. It parses a
//! whole font at once, so each is a small subset, and none is touched before it is needed.

use std::sync::OnceLock;

use fontdue::FontSettings;

use super::Point;
use crate::assets::{File, inflate, packed};

#[derive(Clone)]
pub struct Glyph {
    pub advance: i32,
    /// From the left end of the baseline.
    pub ink: Vec<Point>,
}

/// One font file, and those of its glyphs that have been drawn.
pub struct Sheet {
    pub file: File,
    /// The size at which it is crisp.
    size: f32,
    parsed: OnceLock<Option<(fontdue::Font, Vec<OnceLock<Glyph>>)>>,
}

impl Sheet {
    pub const fn new(file: File, size: f32) -> Sheet {
        Sheet { file, size, parsed: OnceLock::new() }
    }

    pub fn glyph(&self, character: char) -> Option<&Glyph> {
        let parse = || {
            let settings =
                FontSettings { scale: self.size, load_substitutions: false, collection_index: 0 };
            let font = fontdue::Font::from_bytes(self.file.inflated()?, settings).ok()?;
            let glyphs = (0..font.glyph_count()).map(|_| OnceLock::new()).collect();
            Some((font, glyphs))
        };
        let (font, glyphs) = self.parsed.get_or_init(parse).as_ref()?;
        let index = Some(font.lookup_glyph_index(character)).filter(|&index| index != 0)?;
        Some(glyphs[usize::from(index)].get_or_init(|| {
            let (metrics, coverage) = font.rasterize_indexed(index, self.size);
            debug_assert!(
                !coverage.iter().any(|level| (8..248).contains(level)),
                "{character} is off the pixel grid"
            );
            let (width, top) = (metrics.width as i32, -metrics.ymin - metrics.height as i32);
            let ink = (0..).zip(coverage).filter(|(_, coverage)| *coverage >= 128);
            let ink = ink.map(|(n, _)| Point { x: metrics.xmin + n % width, y: top + n / width });
            Glyph { advance: metrics.advance_width.round() as i32, ink: ink.collect() }
        }))
    }
}

/// A glyph for a character that no phrase has, as a file's name may. Letters have 16 pixels, and the
/// rest 12 where the small font has them. The file has 257 offsets, then a gzip member for each 256
/// characters: their widths, then 16 rows of 16 bits each.
pub fn spare(character: char) -> Option<Glyph> {
    let file = packed!("fonts/names.bin");
    file.request();
    let file = file.bytes()?;
    static BLOCKS: [OnceLock<Vec<u8>>; 256] = [const { OnceLock::new() }; 256];
    let (block, place) = (character as usize / 256, character as usize % 256);
    let bytes = BLOCKS.get(block)?.get_or_init(|| {
        let [from, to] =
            [block, block + 1].map(|n| u32::from_le_bytes(file.as_chunks().0[n]) as usize);
        if from == to { Vec::new() } else { inflate(&mut &file[from..to]) }
    });
    let advance = bytes.get(place).copied().filter(|&advance| advance > 0)?.into();
    let rows = (-14..).zip(bytes[256 + 32 * place..][..32].as_chunks().0);
    let ink = rows.flat_map(|(y, row)| {
        (0..16).filter(|x| u16::from_be_bytes(*row) << x >= 0x8000).map(move |x| Point { x, y })
    });
    Some(Glyph { advance, ink: ink.collect() })
}

/// Digits, `a` to `f` and `KMGT` of 3 by 5 pixels, for the tiles of previews.
pub fn tiny(character: char) -> Option<Glyph> {
    // An octal digit to a row.
    #[rustfmt::skip]
    const ROWS: [u16; 20] = [
        0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717,
        0o25755, 0o65656, 0o34443, 0o65556, 0o74647, 0o74644, 0o56465, 0o57755, 0o74557, 0o72222,
    ];
    let rows = ROWS["0123456789abcdefKMGT".find(character)?];
    let ink =
        (0..15).filter(|n| rows >> (14 - n) & 1 == 1).map(|n| Point { x: n % 3, y: n / 3 - 5 });
    Some(Glyph { advance: 4, ink: ink.collect() })
}

/// A character that has no glyph, as its number in two rows, so that no two look the same.
pub fn numbered(character: char) -> Glyph {
    let digits = format!(
        "{:0width$x}",
        u32::from(character),
        width = if character > '\u{FFFF}' { 6 } else { 4 }
    );
    let half = digits.len() as i32 / 2;
    let placed = (0..).zip(digits.chars().filter_map(tiny)).flat_map(|(n, digit)| {
        digit
            .ink
            .into_iter()
            .map(move |dot| Point { x: dot.x + 1 + n % half * 4, y: dot.y + n / half * 6 - 5 })
    });
    Glyph { advance: 4 * half + 2, ink: placed.collect() }
}

//! Text in the embedded pixel fonts. Larger text repeats their pixels, so no edge is ever grey.

use std::borrow::Cow;

use super::glyphs::{self, Glyph, Sheet};
use super::{Canvas, Color, Point, Rect};
use crate::assets::{File, compressed};

/// The small and the body font of some characters.
pub struct Script {
    small: Sheet,
    body: Sheet,
}

impl Script {
    /// The characters of these two files.
    pub const fn new(small: File, body: File) -> Script {
        Script { small: Sheet::new(small, 12.0), body: Sheet::new(body, 16.0) }
    }

    /// Has a web page fetch both files.
    pub fn request(&self) {
        self.small.file.request();
        self.body.file.request();
    }

    /// Whether both files are there.
    pub fn is_ready(&self) -> bool {
        self.small.file.bytes().is_some() && self.body.file.bytes().is_some()
    }
}

impl PartialEq for Script {
    fn eq(&self, other: &Script) -> bool {
        std::ptr::eq(self, other)
    }
}

impl std::fmt::Debug for Script {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Script")
    }
}

/// ASCII and the arrows, which all languages share.
static COMMON: Script =
    Script::new(compressed!(true; "fonts/small.ttf"), compressed!(true; "fonts/body.otf"));
static ARCADE: Sheet = Sheet::new(compressed!(true; "fonts/arcade.ttf"), 8.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Face {
    Small,
    Body,
    Arcade,
    Tiny,
}

impl Face {
    /// The row under the capitals, before stretching.
    fn baseline(self) -> i32 {
        match self {
            Face::Small => 10,
            Face::Body => 14,
            Face::Arcade => 8,
            Face::Tiny => 5,
        }
    }

    fn line_height(self) -> i32 {
        match self {
            Face::Small => 12,
            Face::Body => 16,
            Face::Arcade => 7,
            Face::Tiny => 5,
        }
    }
}

/// For each digit, the column that it can spare without a stroke going thin.
const SPARE_COLUMNS: [i32; 10] = [3, 0, 3, 2, 6, 3, 3, 0, 3, 3];

/// A glyph as one font sets it.
struct Letter {
    glyph: Cow<'static, Glyph>,
    advance: i32,
    /// The column that a slim digit loses.
    dropped: Option<i32>,
}

/// A face, how its pixels are stretched, and where its other characters come from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    face: Face,
    wide: i32,
    tall: i32,
    is_slim: bool,
    is_bold: bool,
    script: Option<&'static Script>,
}

impl Font {
    /// 5 pixels high, with digits and `KMGT`.
    pub const TINY: Font = Font { face: Face::Tiny, ..Font::SMALL };
    /// 12 pixels high.
    pub const SMALL: Font =
        Font { face: Face::Small, wide: 1, tall: 1, is_slim: false, is_bold: false, script: None };
    /// 16 pixels high.
    pub const BODY: Font = Font { face: Face::Body, ..Font::SMALL };
    /// 24 pixels high.
    pub const LARGE: Font = Font { wide: 2, tall: 2, ..Font::SMALL };

    /// The bold face of the tiles, 7 by 7 before stretching. It has digits and `KMGT%+-.`.
    pub const fn arcade(wide: i32, tall: i32) -> Font {
        Font { face: Face::Arcade, wide, tall, ..Font::SMALL }
    }

    /// The same with digits one column narrower.
    pub const fn slim(self) -> Font {
        Font { is_slim: true, ..self }
    }

    /// The same with its upright strokes one pixel thicker.
    pub const fn bold(self) -> Font {
        Font { is_bold: true, ..self }
    }

    /// The same with a language's own characters.
    pub fn with(self, script: &'static Script) -> Font {
        Font { script: Some(script), ..self }
    }

    /// The height of a line.
    pub fn height(self) -> i32 {
        self.face.line_height() * self.tall
    }

    /// The width of `text`.
    pub fn width(self, text: &str) -> i32 {
        let advances: i32 = text.chars().map(|character| self.letter(character).advance).sum();
        // These faces end each glyph with a blank column, which would spoil centring.
        (advances - i32::from(matches!(self.face, Face::Arcade | Face::Tiny))).max(0) * self.wide
    }

    /// Whether the font and its script can draw `character`.
    #[cfg(test)]
    pub fn has(self, character: char) -> bool {
        self.own_glyph(character).is_some()
    }

    /// Draws one line with its top left at `at`.
    pub fn draw(self, canvas: &mut Canvas, text: &str, at: Point, color: Color) {
        let mut pen = 0;
        for character in text.chars() {
            let letter = self.letter(character);
            let ink = &letter.glyph.ink;
            for (place, dot) in ink.iter().enumerate() {
                let column = match letter.dropped {
                    Some(dropped) if dot.x == dropped => continue,
                    Some(dropped) if dot.x > dropped => dot.x - 1,
                    _ => dot.x,
                };
                // Bold leaves a gap of one pixel open, or an m would be a block.
                let closes_gap = ink.get(place + 1) == Some(&Point { x: dot.x + 2, y: dot.y });
                let thickness = if self.is_bold && !closes_gap { 2 } else { 1 };
                let x = at.x + (pen + column) * self.wide;
                let y = at.y + (self.face.baseline() + dot.y) * self.tall;
                canvas.fill(Rect::new(x, y, thickness * self.wide, self.tall), color);
            }
            pen += letter.advance;
        }
    }

    fn own_glyph(self, character: char) -> Option<&'static Glyph> {
        let is_common = character.is_ascii() || ('←'..='↓').contains(&character);
        let script = if is_common { &COMMON } else { self.script? };
        match self.face {
            Face::Small => script.small.glyph(character),
            // A language whose forms the body font lacks has only the small one.
            Face::Body => script.body.glyph(character).or_else(|| script.small.glyph(character)),
            Face::Arcade => ARCADE.glyph(character),
            Face::Tiny => None,
        }
    }

    fn letter(self, character: char) -> Letter {
        let glyph = match self.own_glyph(character) {
            Some(own) => Cow::Borrowed(own),
            None => Cow::Owned(self.other_glyph(character)),
        };
        let mut letter = Letter { advance: glyph.advance, glyph, dropped: None };
        if self.is_slim
            && let Some(digit) = character.to_digit(10)
        {
            letter.advance -= 1;
            letter.dropped = Some(SPARE_COLUMNS[digit as usize]);
        }
        // Only the body font's narrow letters have a column to spare between them.
        if self.is_bold && (self.face != Face::Body || letter.advance > self.face.line_height() / 2)
        {
            letter.advance += 1;
        }
        letter
    }

    fn other_glyph(self, character: char) -> Glyph {
        let found = match self.face {
            Face::Tiny => glyphs::tiny(character),
            _ => glyphs::spare(character),
        };
        found.unwrap_or_else(|| glyphs::numbered(character))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_in_ten_languages_have_glyphs_and_no_two_characters_look_the_same() {
        let named = "天空臺灣そらカタ働하늘ñßçœŚЖёї傩鯥∞亳毫晚晩\u{3000}";
        assert!(named.chars().all(|character| glyphs::spare(character).is_some()));
        let drawn = |character: char| {
            let mut canvas = Canvas::default();
            Font::BODY.draw(&mut canvas, &character.to_string(), Point::default(), 1);
            canvas.pixels
        };
        let all: Vec<_> = format!("{named}अआ😀😁\x1B\x07").chars().map(drawn).collect();
        assert_eq!(all.iter().collect::<std::collections::HashSet<_>>().len(), all.len());
    }
}

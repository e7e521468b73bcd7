//! The themes. To add one, add it to [`Theme::ALL`]; tests then hold it to the contrast rule.

use crate::media::gfx::Color;
use crate::media::gfx::color::{READABLE, contrast, mix};
use crate::media::language::Phrase;
use crate::model::rules::Rank;

/// How the board and its tiles are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tiles {
    /// Numbers between grid lines, and a dim 0 in empty cells.
    Ruled,
    /// Raised blocks.
    Blocks,
    /// Blocks with a row of dots, so that no two neighbours in value differ by colour alone.
    Dotted,
    /// Blocks with a picture above the number.
    Pictures,
}

/// How the play screen is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayLayout {
    Classic,
    Cards,
}

/// What a colour is for. The theme says which it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Plain,
    Dim,
    Accent,
    Good,
    Bad,
}

/// A set of colours and a way of drawing tiles.
#[derive(Debug, PartialEq, Eq)]
pub struct Theme {
    /// The name on the command line and in the settings file.
    pub name: &'static str,
    /// The name on screen.
    pub title: Phrase,
    pub tiles: Tiles,
    pub layout: PlayLayout,
    pub ground: Color,
    pub text: Color,
    pub dim: Color,
    /// Selections, notices and what else should catch the eye.
    pub accent: Color,
    /// The grid lines, or the tray under blocks.
    pub grid: Color,
    /// An empty cell.
    pub hollow: Color,
    /// Panels. Where it is the ground, they are outlined.
    pub card: Color,
    /// Buttons, and the chosen row.
    pub raised: Color,
    /// The unfilled part of a bar.
    pub shadow: Color,
    /// For what is well, and what is not, on a card.
    pub good: Color,
    pub bad: Color,
    /// From the tile 2 up, and then round again.
    pub fills: &'static [Color],
    /// A tile's number takes whichever of the two reads better.
    pub inks: [Color; 2],
    /// The lit and the shaded edge of a block, where the theme may not mix its own shades.
    pub edges: Option<[Color; 2]>,
}

/// From cream through fire and night to the gold of 2048, and then in neon.
#[rustfmt::skip]
const RAMP: &[Color] = &[
    0xF2E6CE, 0xF2D29A, 0xF7A960, 0xF27E48, 0xD23C3C, 0xB4326C, 0x8C3AA0, 0x5E4CC8, 0x2A6AD2,
    0x0F807E, 0xFFC61E, 0x6CE884, 0x5CE4F4, 0xB4A4FF, 0xFF94D8, 0xFFFFFF, 0x565478,
];

impl Theme {
    /// The desktop's default.
    pub const CLASSIC: &Theme = &Theme::ALL[0];
    /// The one with pictures on its tiles.
    #[cfg(test)]
    pub const PIXEL: &Theme = &Theme::ALL[1];
    /// The web page's default.
    pub const ARCADE: &Theme = &Theme::ALL[2];

    /// Every theme.
    #[rustfmt::skip]
    pub const ALL: &[Theme] = &[
        Theme {
            name: "classic", title: Phrase::ThemeClassic, layout: PlayLayout::Classic,
            tiles: Tiles::Ruled,
            ground: 0x000000, text: 0x00FF00, dim: 0x008A00, accent: 0x00FF00,
            grid: 0x00FF00, hollow: 0x003000,
            card: 0x002000, raised: 0x004400, shadow: 0x004400, good: 0x00FF00, bad: 0x00FF00, inks: [0x00FF00, 0x000000], edges: None,
            fills: &[0x000000],
        },
        Theme {
            name: "pixel", title: Phrase::ThemePixel, layout: PlayLayout::Cards,
            tiles: Tiles::Pictures,
            ground: 0x1B1A2E, text: 0xF4F0E6, dim: 0xB0AED4, accent: 0xFFD25E,
            grid: 0x100F1E, hollow: 0x2A2946,
            card: 0x2A2946, raised: 0x3E3C68, shadow: 0x100F1E, good: 0x7CE890, bad: 0xFF9084, inks: [0x1B1A2E, 0xFFFFFF], edges: None,
            fills: RAMP,
        },
        Theme {
            name: "arcade", title: Phrase::ThemeArcade, layout: PlayLayout::Cards,
            tiles: Tiles::Blocks,
            ground: 0x1B1A2E, text: 0xF4F0E6, dim: 0xB0AED4, accent: 0xFFD25E,
            grid: 0x100F1E, hollow: 0x2A2946,
            card: 0x2A2946, raised: 0x3E3C68, shadow: 0x100F1E, good: 0x7CE890, bad: 0xFF9084, inks: [0x1B1A2E, 0xFFFFFF], edges: None,
            fills: RAMP,
        },
        Theme {
            name: "amber", title: Phrase::ThemeAmber, layout: PlayLayout::Cards,
            tiles: Tiles::Ruled,
            ground: 0x140A00, text: 0xFFB000, dim: 0xC08400, accent: 0xFFCC55,
            grid: 0xB07600, hollow: 0x3A2400,
            card: 0x2A1A02, raised: 0x4A2E00, shadow: 0x644000, good: 0xFFE6AC, bad: 0xFF8438, inks: [0xFFC440, 0x140A00], edges: None,
            fills: &[
                0x221400, 0x301C00, 0x402600, 0x523000, 0x643C00, 0x744600, 0xC88400, 0xDA9400,
                0xECA200, 0xFFB000, 0xFFD880, 0xFFE6AC, 0xFFF2D4, 0xFF9040, 0xF07828, 0xFFA878,
                0xFFFFFF,
            ],
        },
        Theme {
            name: "handheld", title: Phrase::ThemeHandheld, layout: PlayLayout::Cards, tiles: Tiles::Dotted,
            ground: 0xD4E8A0, text: 0x12240F, dim: 0x3A5C30, accent: 0x12240F,
            grid: 0x3A5C30, hollow: 0x3A5C30,
            card: 0xD4E8A0, raised: 0x8CB060, shadow: 0x3A5C30, good: 0x12240F, bad: 0x12240F, inks: [0x12240F, 0xD4E8A0],
            edges: Some([0xD4E8A0, 0x12240F]),
            fills: &[
                0xD4E8A0, 0xD4E8A0, 0xD4E8A0, 0x8CB060, 0x8CB060, 0x8CB060, 0x12240F, 0x12240F,
                0x12240F, 0x12240F, 0x12240F, 0x12240F, 0x8CB060, 0x8CB060, 0x8CB060, 0xD4E8A0, 0xD4E8A0, 0xD4E8A0,
            ],
        },
        Theme {
            name: "paper", title: Phrase::ThemePaper, layout: PlayLayout::Cards,
            tiles: Tiles::Blocks,
            ground: 0xFAF6EC, text: 0x2E2820, dim: 0x685E50, accent: 0x8C2A12,
            grid: 0xB4A690, hollow: 0xD2C6B2,
            card: 0xEFE7D6, raised: 0xE2D6BE, shadow: 0xB4A690, good: 0x24663A, bad: 0xA8281C, inks: [0x2E2820, 0xFFFFFF], edges: None,
            fills: &[
                0xFFFCF4, 0xF6E6C0, 0xF8BE84, 0xF49A68, 0xC44A30, 0xA02838, 0xF2DC78, 0xC4D878,
                0x84C49C, 0x80B8DC, 0xFFC81E, 0x3C64A8, 0x70489C, 0x28705C, 0x884C28, 0xA83878,
                0x403830,
            ],
        },
        Theme {
            name: "colorblind", title: Phrase::ThemeColorblind, layout: PlayLayout::Cards,
            tiles: Tiles::Dotted,
            ground: 0x101418, text: 0xFFFFFF, dim: 0xA4B0BC, accent: 0xF0E442,
            grid: 0x000000, hollow: 0x242A32,
            card: 0x242A32, raised: 0x3A4450, shadow: 0x000000, good: 0x8CCCFF, bad: 0xFFB640, inks: [0x000000, 0xFFFFFF], edges: None,
            // Light and dark by turns, in blues and yellows, which all common kinds can part.
            fills: &[
                0xFFFFFF, 0x0068A8, 0xF0E442, 0x8A4A00, 0x9CD4F8, 0x50586A, 0xFFB640, 0x283C9C,
                0xD0D0D0, 0x686000,
                0x56E0D0, 0x7A2860, 0xFFC8E0, 0x005850, 0xC8B8FF, 0xA02800, 0xB0E890, 0x484848,
            ],
        },
    ];

    /// The theme after this one, round and round.
    pub fn next(&self) -> &'static Theme {
        let place = Theme::ALL.iter().position(|theme| theme == self).unwrap_or(0);
        &Theme::ALL[(place + 1) % Theme::ALL.len()]
    }

    /// The colour of an ink on the ground.
    pub fn color(&self, ink: Ink) -> Color {
        match ink {
            Ink::Plain => self.text,
            Ink::Dim => self.dim,
            Ink::Accent => self.accent,
            Ink::Good => self.good,
            Ink::Bad => self.bad,
        }
    }

    /// The colour of an ink on `behind`. One that would be too faint there comes nearer to the text's.
    pub fn color_on(&self, ink: Ink, behind: Color) -> Color {
        let color = self.color(ink);
        let halfway = mix(color, self.text, 128);
        if contrast(color, behind) >= READABLE {
            color
        } else if self.edges.is_none() && contrast(halfway, behind) >= READABLE {
            halfway
        } else {
            self.text
        }
    }

    /// The colour of the edge under a button or a block of this colour.
    pub fn shade_of(&self, fill: Color) -> Color {
        match self.edges {
            Some(_) => self.dim,
            None => mix(fill, 0x000000, 84),
        }
    }

    /// Whether it has one hue, as an old monitor has.
    pub fn is_monochrome(&self) -> bool {
        self.tiles == Tiles::Ruled
    }

    /// The colour of a tile.
    pub fn fill(&self, rank: Rank) -> Color {
        let place = usize::from(rank - 1);
        let count = self.fills.len();
        if place < count {
            return self.fills[place];
        }
        // Past the last colour the upper half goes round, so that no huge tile looks like a small one.
        let turning = (count / 2).next_multiple_of(2).clamp(1, count);
        self.fills[count - turning + (place - count) % turning]
    }

    /// The unfilled part of a bar, on a card or on the ground.
    pub fn track(&self) -> Color {
        if self.edges.is_some() || self.is_monochrome() { self.raised } else { self.shadow }
    }

    /// The colour of a number on `fill`.
    pub fn ink(&self, fill: Color) -> Color {
        let [one, other] = self.inks;
        if contrast(one, fill) >= contrast(other, fill) { one } else { other }
    }

    /// How strongly a background picture may show, in 256ths, so that text keeps its contrast
    /// even over the picture's whitest and blackest parts.
    pub fn picture_strength(&self) -> u32 {
        let readable = |share: &u32| {
            let behind = [0x000000, 0xFFFFFF].map(|extreme| mix(self.ground, extreme, *share));
            let reads = |ink| behind.iter().all(|&behind| contrast(ink, behind) >= READABLE);
            reads(self.text) && reads(self.accent)
        };
        (0..=128).step_by(4).take_while(readable).last().unwrap_or(0)
    }
}

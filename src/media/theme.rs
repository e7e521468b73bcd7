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
    /// Panels and buttons. Where it is the ground, they are outlined.
    pub card: Color,
    /// Under a button.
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

impl Theme {
    /// Every theme, the default first.
    #[rustfmt::skip]
    pub const ALL: &[Theme] = &[
        Theme {
            name: "classic", title: Phrase::ThemeClassic, layout: PlayLayout::Classic,
            tiles: Tiles::Ruled,
            ground: 0x000000, text: 0x00FF00, dim: 0x008A00, accent: 0x00FF00,
            grid: 0x00FF00, hollow: 0x003000,
            card: 0x000000, shadow: 0x008A00, good: 0x00FF00, bad: 0x00FF00, inks: [0x00FF00, 0x000000], edges: None,
            fills: &[0x000000],
        },
        Theme {
            name: "pixel", title: Phrase::ThemePixel, layout: PlayLayout::Cards,
            tiles: Tiles::Pictures,
            ground: 0x1B1A2E, text: 0xF4F0E6, dim: 0x9C9AC0, accent: 0xFFD25E,
            grid: 0x100F1E, hollow: 0x2A2946,
            card: 0x2A2946, shadow: 0x100F1E, good: 0x7CE890, bad: 0xFF8478, inks: [0x1B1A2E, 0xFFFFFF], edges: None,
            fills: &[
                0xF2E6CE, 0xDDF0C0, 0xFFE0A8, 0xA8E0D0, 0xFFC8D4, 0x9CD4F8, 0x2C62B0, 0x2E7A4E,
                0xFFF0F0, 0x6A3E8E, 0xB82A44, 0x24406E, 0x8A4A2C, 0x1E6C78, 0x35306E, 0x4C1E50,
                0x7CB8FF,
            ],
        },
        Theme {
            name: "arcade", title: Phrase::ThemeArcade, layout: PlayLayout::Cards,
            tiles: Tiles::Blocks,
            ground: 0x14182A, text: 0xF0F4FF, dim: 0x92A0C4, accent: 0x6CE8F0,
            grid: 0x0A0C18, hollow: 0x242A48,
            card: 0x242A48, shadow: 0x0A0C18, good: 0x7CE890, bad: 0xFF8C94, inks: [0x10121F, 0xFFFFFF], edges: None,
            fills: &[
                0xF0E8DC, 0xFFD27A, 0xFA8C54, 0xC4384E, 0x8C2C80, 0x5836A8, 0x3058D0, 0x48ACF8,
                0x38C078, 0xACF070, 0xFFE830, 0xFF84C0, 0x1C7480, 0xB898FF, 0x9A4A1C, 0x70F4E0,
                0x4C5878,
            ],
        },
        Theme {
            name: "amber", title: Phrase::ThemeAmber, layout: PlayLayout::Cards,
            tiles: Tiles::Ruled,
            ground: 0x140A00, text: 0xFFB000, dim: 0xC08400, accent: 0xFFCC55,
            grid: 0xB07600, hollow: 0x3A2400,
            card: 0x2A1A02, shadow: 0x644000, good: 0xFFE6AC, bad: 0xFF8438, inks: [0xFFC440, 0x140A00], edges: None,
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
            card: 0xD4E8A0, shadow: 0x3A5C30, good: 0x12240F, bad: 0x12240F, inks: [0x12240F, 0xD4E8A0],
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
            card: 0xEFE7D6, shadow: 0xB4A690, good: 0x24663A, bad: 0xA8281C, inks: [0x2E2820, 0xFFFFFF], edges: None,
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
            card: 0x242A32, shadow: 0x000000, good: 0x8CCCFF, bad: 0xFFB640, inks: [0x000000, 0xFFFFFF], edges: None,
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
        Theme::ALL.iter().skip_while(|theme| *theme != self).nth(1).unwrap_or(&Theme::ALL[0])
    }

    /// The colour of an ink on a card.
    pub fn color(&self, ink: Ink) -> Color {
        [self.text, self.dim, self.accent, self.good, self.bad][ink as usize]
    }

    /// The colour of a tile.
    pub fn fill(&self, rank: Rank) -> Color {
        // Past the last colour the upper half goes round, so that no huge tile looks like a small one.
        let (place, count) = (usize::from(rank - 1), self.fills.len());
        let turning = (count / 2).next_multiple_of(2).clamp(1, count);
        self.fills[place.checked_sub(count).map_or(place, |past| count - turning + past % turning)]
    }

    /// The unfilled part of a bar, on a card or on the ground.
    pub fn track(&self) -> Color {
        match self.edges {
            Some(_) => self.fills[3],
            None if self.card == self.ground => self.hollow,
            None => self.shadow,
        }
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

//! The size that screens are laid out at, which follows from the window's.

use super::{FRAME, Fit, Rect, Viewport};

/// The least that a frame's short side is: in a window of 400 pixels, text is half as large again.
const SHORTEST: usize = FRAME as usize * 2 / 3;
/// Past this many times its short side, in tenths, a longer frame would only be emptier.
const LONGEST: usize = 24;
/// From this many times its short side, in tenths, a frame is wide or tall.
const OBLONG: i32 = 14;
/// The short side of the narrowest common phone.
const NARROW_PHONE: i32 = 360;

/// A frame's size in its own pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub width: i32,
    pub height: i32,
    /// The least width and height of whatever can be tapped. 0 where there is a mouse.
    pub finger: i32,
}

/// The three shapes that every screen has a layout for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    Square,
    Wide,
    Tall,
}

/// How large text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum TextSize {
    Normal,
    /// The fonts are pixel fonts, so they grow by a frame of fewer, larger pixels.
    Large,
}

impl Frame {
    /// The EasyX game's.
    pub const CLASSIC: Frame = Frame { width: FRAME, height: FRAME, finger: 0 };

    /// The frame that has a window's shape.
    pub fn filling(window: Viewport, fit: Fit, text: TextSize) -> Frame {
        let room = window.width.min(window.height).max(1);
        let factor = (room / FRAME as usize).max(1);
        let short = match (text, fit) {
            (TextSize::Normal, Fit::Fill) => room.min(FRAME as usize),
            (TextSize::Normal, Fit::Whole) => room / factor,
            (TextSize::Large, Fit::Fill) => SHORTEST,
            (TextSize::Large, Fit::Whole) => room / (factor * 3).div_ceil(2),
        };
        let short = short.max(SHORTEST);
        let side = |side: usize| (side * short / room).clamp(short, short * LONGEST / 10) as i32;
        Frame { width: side(window.width), height: side(window.height), finger: 0 }
    }

    /// Which of the three shapes it has.
    pub fn aspect(self) -> Aspect {
        if 10 * self.width >= OBLONG * self.height {
            Aspect::Wide
        } else if 10 * self.height >= OBLONG * self.width {
            Aspect::Tall
        } else {
            Aspect::Square
        }
    }

    /// Whether there is room only for what matters most, as with large text.
    pub fn is_small(self) -> bool {
        self.width.min(self.height) < NARROW_PHONE
    }

    /// Whether it is played with a finger.
    pub fn is_touch(self) -> bool {
        self.finger > 0
    }

    /// All of it.
    pub fn area(self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }
}

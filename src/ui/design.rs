//! The sizes that every screen shares, in pixels of the frame. The colours are the theme's.

use crate::media::gfx::{Aspect, Font, Frame};

/// Between things that belong together, such as a title and its explanation.
pub const SNUG: f32 = 2.0;
/// Between neighbours.
pub const GAP: f32 = 6.0;
/// Inside a card's edge, and around a page.
pub const PADDING: f32 = 8.0;
/// Wider than this, a line is hard to read and a button looks stretched.
pub const WIDEST_COLUMN: f32 = 440.0;
/// The edge under a button, which it sinks onto when it is pressed.
pub const LIP: i32 = 3;

/// Where a finger covers no more pixels than this, as on a tablet, each is about two CSS pixels.
const FINGER_ON_A_TABLET: i32 = 24;

/// The sizes of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lettering {
    /// 12 pixels. Only the play screen of a very small phone falls back on it.
    Small,
    /// 16 pixels on a phone, and 12 where the frame's pixels are shown large.
    Plain,
    /// 16 pixels, for the sentence that matters.
    Body,
    /// The plain size in bold.
    Strong,
    /// 16 pixels in bold.
    Heading,
    /// 24 pixels.
    Large,
}

impl Lettering {
    /// The font that it has in a frame.
    pub fn font(self, frame: Frame) -> Font {
        match self {
            Lettering::Small => Font::SMALL,
            Lettering::Plain if is_compact(frame) => Font::SMALL,
            Lettering::Plain | Lettering::Body => Font::BODY,
            Lettering::Strong => Lettering::Plain.font(frame).bold(),
            Lettering::Heading => Font::BODY.bold(),
            Lettering::Large => Font::LARGE,
        }
    }
}

/// Whether a frame is shown so large, on a desktop or a tablet, that its parts may be smaller.
pub fn is_compact(frame: Frame) -> bool {
    frame.finger <= FINGER_ON_A_TABLET && frame.aspect() != Aspect::Tall
}

/// The height of a button or a row with one line of text.
pub fn control_height(frame: Frame) -> i32 {
    let for_the_eye = if is_compact(frame) { 28 } else { 38 };
    for_the_eye.max(frame.finger)
}

/// From one line of text to the next.
pub fn line_height(font: Font) -> i32 {
    font.height() + 2
}

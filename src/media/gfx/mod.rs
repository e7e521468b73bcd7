//! Pixels: the `u32` canvas, text, and the fit of a frame into a window.

mod canvas;
pub mod color;
mod font;
mod frame;
mod glyphs;
mod viewport;

pub use canvas::{Canvas, FRAME, Point, Rect};
pub use color::Color;
pub use font::{Font, Script};
pub use frame::{Aspect, Frame, TextSize};
pub use viewport::{Fit, Monitor, Projection, Viewport, WindowSize};

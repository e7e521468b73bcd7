//! Pixels: the `u32` canvas, text, pictures from files, and the fit of a frame into a window.

mod canvas;
pub mod color;
mod font;
mod glyphs;

mod viewport;

pub use canvas::{Canvas, FRAME, Point, Rect};
pub use color::Color;
pub use font::{Font, Script};

pub use viewport::{Fit, Monitor, Projection, Viewport, WindowSize};

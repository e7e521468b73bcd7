//! The frame's pixels. All drawing comes down to rectangles, clipped here.

use super::{Color, Frame};

/// The classic frame's width and height, and the unit of a window's scale.
pub const FRAME: i32 = 400;

/// In a build for size, a row of this many pixels is copied faster than it is filled.
const WORTH_COPYING: i32 = 16;

/// A place in the frame, or near it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

/// A rectangle of pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    /// The rectangle with its top left at `x`, `y`.
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Rect {
        Rect { x, y, width, height }
    }

    /// The first column past it.
    pub fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row past it.
    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// Smaller by `margin` on every side, or larger if that is negative.
    pub fn inset(self, margin: i32) -> Rect {
        Rect::new(
            self.x + margin,
            self.y + margin,
            self.width - 2 * margin,
            self.height - 2 * margin,
        )
    }

    /// A rectangle of the given size in the middle of this one.
    pub fn centre(self, width: i32, height: i32) -> Rect {
        let x = self.x + (self.width - width) / 2;
        let y = self.y + (self.height - height) / 2;
        Rect::new(x, y, width, height)
    }

    /// The `n`th of `count` equal parts from left to right.
    pub fn column(self, n: i32, count: i32) -> Rect {
        let edge = |n| self.x + self.width * n / count;
        Rect { x: edge(n), width: edge(n + 1) - edge(n), ..self }
    }

    /// The least that holds both.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn with(self, other: Rect) -> Rect {
        let x = self.x.min(other.x);
        let y = self.y.min(other.y);
        Rect::new(x, y, self.right().max(other.right()) - x, self.bottom().max(other.bottom()) - y)
    }

    /// The pixels that the two share, if any.
    pub fn shared(self, other: Rect) -> Option<Rect> {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        let right = self.right().min(other.right());
        let bottom = self.bottom().min(other.bottom());
        (x < right && y < bottom).then_some(Rect::new(x, y, right - x, bottom - y))
    }

    /// Whether all of `other` is inside.
    pub fn holds(self, other: Rect) -> bool {
        self.x <= other.x
            && self.y <= other.y
            && other.right() <= self.right()
            && other.bottom() <= self.bottom()
    }

    /// Whether the pixel at `point` is inside.
    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }
}

/// A frame, row by row.
#[derive(Clone, PartialEq, Eq)]
pub struct Canvas {
    pub frame: Frame,
    pub pixels: Vec<Color>,
    /// The part of the frame that is drawn in.
    pub clip: Rect,
}

impl Default for Canvas {
    fn default() -> Canvas {
        let frame = Frame::CLASSIC;
        let pixels = vec![0; (FRAME * FRAME) as usize];
        Canvas { frame, pixels, clip: frame.area() }
    }
}

impl std::fmt::Debug for Canvas {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Canvas")
    }
}

impl Canvas {
    /// Takes on another size. Its pixels are then to be painted afresh.
    pub fn resize(&mut self, frame: Frame) {
        self.frame = frame;
        self.clip = frame.area();
        let count = (frame.width * frame.height) as usize;
        if self.pixels.len() != count {
            // The old ones go first, so that their memory serves again.
            self.pixels = Vec::new();
            self.pixels = vec![0; count];
        }
    }

    /// One row of pixels.
    pub fn row(&self, y: usize) -> &[Color] {
        let width = self.frame.width as usize;
        &self.pixels[y * width..][..width]
    }

    /// Fills as much of `rect` as lies in the clip.
    pub fn fill(&mut self, rect: Rect, color: Color) {
        let Some(rect) = rect.shared(self.clip) else { return };
        let stride = self.frame.width as usize;
        let width = rect.width as usize;
        let first = rect.y as usize * stride + rect.x as usize;
        self.pixels[first..first + width].fill(color);
        for row in 1..rect.height as usize {
            let start = first + row * stride;
            if rect.width < WORTH_COPYING {
                self.pixels[start..start + width].fill(color);
            } else {
                self.pixels.copy_within(first..first + width, start);
            }
        }
    }
}

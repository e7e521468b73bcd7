//! The frame's pixels. All drawing comes down to rectangles, clipped here.

use super::Color;

/// The frame's width and height.
pub const FRAME: i32 = 400;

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
        let (x, y) = (self.x + (self.width - width) / 2, self.y + (self.height - height) / 2);
        Rect::new(x, y, width, height)
    }

    /// The `n`th of `count` equal parts from left to right.
    pub fn column(self, n: i32, count: i32) -> Rect {
        let edge = |n| self.x + self.width * n / count;
        Rect { x: edge(n), width: edge(n + 1) - edge(n), ..self }
    }

    /// Whether the two share a pixel.
    pub fn overlaps(self, other: Rect) -> bool {
        self.x < other.right()
            && other.x < self.right()
            && self.y < other.bottom()
            && other.y < self.bottom()
    }

    /// Whether the pixel at `point` is inside.
    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }
}

/// A frame, row by row.
#[derive(Clone, PartialEq, Eq)]
pub struct Canvas {
    pub pixels: Vec<Color>,
}

impl Default for Canvas {
    fn default() -> Canvas {
        Canvas { pixels: vec![0; (FRAME * FRAME) as usize] }
    }
}

impl std::fmt::Debug for Canvas {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Canvas")
    }
}

impl Canvas {
    /// Fills as much of `rect` as lies in the frame.
    pub fn fill(&mut self, rect: Rect, color: Color) {
        let clip = |edge: i32| edge.clamp(0, FRAME) as usize;
        let (left, right) = (clip(rect.x), clip(rect.right().max(rect.x)));
        let mut rows = (clip(rect.y)..clip(rect.bottom())).map(|row| row * FRAME as usize);
        let Some(first) = rows.next() else { return };
        self.pixels[first + left..first + right].fill(color);
        // Copying is several times faster than filling, in a build for size.
        rows.for_each(|row| self.pixels.copy_within(first + left..first + right, row + left));
    }
}

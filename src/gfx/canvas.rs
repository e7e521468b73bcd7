//! The frame's pixels. All drawing comes down to rectangles, clipped here.

use super::{Color, Frame};

/// The classic frame's width and height, and the unit of a window's scale.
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

    /// The pixels that the two share, if any.
    pub fn shared(self, other: Rect) -> Option<Rect> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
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
}

impl Default for Canvas {
    fn default() -> Canvas {
        Canvas { frame: Frame::CLASSIC, pixels: vec![0; (FRAME * FRAME) as usize] }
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
        self.pixels.resize((frame.width * frame.height) as usize, 0);
    }

    /// One row of pixels.
    pub fn row(&self, y: usize) -> &[Color] {
        let width = self.frame.width as usize;
        &self.pixels[y * width..][..width]
    }

    /// Fills as much of `rect` as lies in the frame.
    pub fn fill(&mut self, rect: Rect, color: Color) {
        let Some(rect) = rect.shared(self.frame.area()) else { return };
        let (left, right) = (rect.x as usize, rect.right() as usize);
        let mut rows = (rect.y..rect.bottom()).map(|row| (row * self.frame.width) as usize);
        let Some(first) = rows.next() else { return };
        self.pixels[first + left..first + right].fill(color);
        // Copying is several times faster than filling, in a build for size.
        rows.for_each(|row| self.pixels.copy_within(first + left..first + right, row + left));
    }
}

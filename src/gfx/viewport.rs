//! The frame in a window: grown by a whole factor and centred, or shrunk where it would be cut.

use super::color::{channels, from_channels, mix};
use super::{Canvas, Color, FRAME, Point};

const SIDE: usize = FRAME as usize;

/// The size of a window's inside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub width: usize,
    pub height: usize,
}

impl Viewport {
    /// The window that shows the frame at `scale`, or else at the largest factor that leaves a
    /// fifth of the screen's shorter side free.
    pub fn for_scale(scale: Option<u32>, screen: impl FnOnce() -> Option<Viewport>) -> Viewport {
        let suited = || screen().map_or(1, |screen| screen.width.min(screen.height) * 4 / 5 / SIDE);
        let side = SIDE * scale.map_or_else(suited, |scale| scale as usize).max(1);
        Viewport { width: side, height: side }
    }

    /// The frame's left edge, top edge and side in the window.
    fn frame(self) -> (usize, usize, usize) {
        let room = self.width.min(self.height);
        let side = if room < SIDE { room } else { room - room % SIDE };
        ((self.width - side) / 2, (self.height - side) / 2, side)
    }

    /// Where in the frame a point of the window lies.
    pub fn locate(self, point: Point) -> Point {
        let (left, top, side) = self.frame();
        let along =
            |at: i32, edge: usize| ((at - edge as i32) * FRAME).div_euclid(side.max(1) as i32);
        Point { x: along(point.x, left), y: along(point.y, top) }
    }

    /// Fills `window` with the frame and a border around it.
    pub fn project(self, frame: &Canvas, border: Color, scanlines: bool, window: &mut Vec<Color>) {
        window.resize(self.width * self.height, border);
        let (left, top, side) = self.frame();
        let scale = side / SIDE;
        for y in 0..self.height {
            let start = y * self.width;
            let Some(y) = y.checked_sub(top).filter(|&y| y < side) else {
                window[start..][..self.width].fill(border);
                continue;
            };
            if scale > 1 && y % scale > 0 {
                window.copy_within(start - self.width..start, start);
            } else {
                let row = &mut window[start..][..self.width];
                row[..left].fill(border);
                row[left + side..].fill(border);
                project_row(frame, y, &mut row[left..left + side]);
            }
            // At scale 1 a scanline is a whole row of the text, so it is kept faint.
            if scanlines && scale > 0 && (y + 1) % scale.max(2) == 0 {
                let depth = if scale == 1 { 28 } else { 72 };
                window[start..][..self.width].iter_mut().for_each(|dot| *dot = mix(*dot, 0, depth));
            }
        }
    }
}

fn project_row(frame: &Canvas, y: usize, row: &mut [Color]) {
    let side = row.len();
    let source = |y: usize| &frame.pixels[y * SIDE..][..SIDE];
    match side / SIDE {
        0 => {
            // Averaging keeps thin strokes that picking single pixels would drop.
            let span = |at: usize| at * SIDE / side..((at + 1) * SIDE).div_ceil(side);
            for (x, dot) in row.iter_mut().enumerate() {
                let covered = span(y).flat_map(|y| &source(y)[span(x)]).map(|&dot| channels(dot));
                let sums =
                    covered.fold([0; 3], |sum, dot| [0, 1, 2].map(|c| sum[c] + dot[c] as usize));
                *dot = from_channels(sums.map(|sum| (sum / (span(x).len() * span(y).len())) as u8));
            }
        }
        1 => row.copy_from_slice(source(y)),
        scale => {
            row.chunks_exact_mut(scale).zip(source(y / scale)).for_each(|(run, &dot)| run.fill(dot))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Rect;

    fn corners() -> Canvas {
        let mut frame = Canvas::default();
        for (x, y) in [(0, 0), (396, 0), (0, 396), (396, 396)] {
            frame.fill(Rect::new(x, y, 4, 4), 0xFF_FFFF);
        }
        frame
    }

    fn projected(width: usize, height: usize, scanlines: bool) -> Vec<Color> {
        let mut window = vec![1; 99];
        Viewport { width, height }.project(&corners(), 7, scanlines, &mut window);
        window
    }

    #[test]
    fn the_frame_grows_by_whole_factors_and_is_centred() {
        let window = projected(1000, 900, false);
        assert_eq!(window.iter().filter(|&&dot| dot == 0xFF_FFFF).count(), 4 * 8 * 8);
        assert_eq!(window.iter().position(|&dot| dot != 7), Some(50 * 1000 + 100));
        assert_eq!(window.iter().filter(|&&dot| dot != 7).count(), 800 * 800);
        let viewport = Viewport { width: 1000, height: 900 };
        assert_eq!(viewport.locate(Point { x: 899, y: 49 }), Point { x: 399, y: -1 });
    }

    #[test]
    fn a_shrunken_window_shows_every_corner() {
        let window = projected(300, 200, false);
        for (x, y) in [(50, 0), (249, 0), (50, 199), (249, 199)] {
            assert_eq!(window[y * 300 + x], 0xFF_FFFF);
        }
        for (width, height) in [(0, 0), (1, 1), (0, 5), (399, 4000)] {
            assert_eq!(projected(width, height, true).len(), width * height);
        }
    }

    #[test]
    fn scanlines_darken_the_last_row_of_each_pixel() {
        let window = projected(1200, 1200, true);
        let column: Vec<bool> = (0..6).map(|y| window[y * 1200] < 0xFF_FFFF).collect();
        assert_eq!(column, [false, false, true, false, false, true]);
    }

    #[test]
    fn the_default_size_suits_the_screen() {
        for (width, height, side) in [(1024, 600, 400), (1920, 1080, 800), (3840, 2160, 1600)] {
            assert_eq!(Viewport::for_scale(None, || Some(Viewport { width, height })).width, side);
        }
    }
}

//! The frame in a window: grown to fill it or by a whole factor, or shrunk where it would be cut.

use std::ops::Range;

use super::color::{channels, from_channels, mix};
use super::{Canvas, Color, FRAME, Frame, Point, Rect};

const SIDE: usize = FRAME as usize;
/// The dots an inch at which a window system draws things at their plain size.
const USUAL_DPI: f32 = 96.0;
/// How much a scanline darkens, in 256ths.
const SCANLINE: u32 = 72;
const FAINT_SCANLINE: u32 = 28;

/// The size of a window's inside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub width: usize,
    pub height: usize,
}

/// How the frame grows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Fit {
    /// As far as the window allows. Only where two pixels of the frame meet are they blended.
    #[default]
    Fill,
    Whole,
}

/// The size that a window is asked to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowSize {
    /// So many frames, or what suits the screen.
    Scale(Option<u32>),
    /// As the player left it.
    Exactly(Viewport),
}

/// What a window system knows of the monitor that the window opens on.
#[derive(Clone, Copy)]
pub struct Monitor {
    pub size: Viewport,
    /// Dots an inch, where the player has said how large things should be.
    pub dpi: Option<f32>,
}

impl WindowSize {
    /// The automatic size leaves a fifth of the monitor free, and is no more than twice the frame
    /// in the player's own units.
    pub fn on(self, monitor: impl FnOnce() -> Option<Monitor>) -> Viewport {
        let scale = match self {
            WindowSize::Scale(Some(scale)) => scale as usize,
            WindowSize::Scale(None) => monitor().map_or(1, Monitor::suited_scale),
            WindowSize::Exactly(size) => {
                let most = monitor().map_or(size, |monitor| monitor.size);
                let width = size.width.min(most.width);
                let height = size.height.min(most.height);
                return Viewport { width, height };
            }
        };
        let side = SIDE * scale.max(1);
        Viewport { width: side, height: side }
    }
}

impl Monitor {
    fn suited_scale(self) -> usize {
        let fitting = self.size.width.min(self.size.height) * 4 / 5 / SIDE;
        match self.dpi {
            Some(dpi) => fitting.min((2.0 * dpi / USUAL_DPI).round() as usize),
            None => fitting,
        }
    }
}

impl Viewport {
    /// All of it.
    pub fn area(self) -> Rect {
        Rect::new(0, 0, self.width as i32, self.height as i32)
    }
}

/// How a frame is put into a window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projection {
    pub viewport: Viewport,
    pub frame: Frame,
    pub fit: Fit,
    pub border: Color,
    pub scanlines: bool,
}

impl Projection {
    /// The frame's place in the window.
    pub fn place(self) -> Rect {
        let window = self.viewport.area();
        let Frame { width, height, .. } = self.frame;
        // The side that has least room sets the factor, as a fraction.
        let is_narrow = window.width * height <= window.height * width;
        let (room, side) = if is_narrow { (window.width, width) } else { (window.height, height) };
        // A frame for large text is rounded down only if it was chosen for a whole factor.
        let may_round = width.min(height) >= FRAME || room % side < room / side;
        let is_whole = self.fit == Fit::Whole && room >= side && may_round;
        let room = if is_whole { room - room % side } else { room };
        window.centre(width * room / side, height * room / side)
    }

    /// The same for a fingertip of so many of the window's pixels.
    pub fn touched(self, finger: u32) -> Projection {
        let finger = (finger * self.frame.width as u32).div_ceil(self.place().width.max(1) as u32);
        Projection {
            frame: Frame { finger: finger.min(FRAME as u32 / 4) as i32, ..self.frame },
            ..self
        }
    }

    /// Where in the frame a point of the window lies.
    pub fn locate(self, point: Point) -> Point {
        let place = self.place();
        let along = |at: i32, side, room: i32| at.saturating_mul(side).div_euclid(room.max(1));
        Point {
            x: along(point.x - place.x, self.frame.width, place.width),
            y: along(point.y - place.y, self.frame.height, place.height),
        }
    }

    /// Whether the frame fills the window at a whole factor, so that repeating its pixels is all.
    pub fn only_repeats(self) -> bool {
        let place = self.place();
        place == self.viewport.area() && place.width % self.frame.width == 0 && !self.scanlines
    }

    /// Makes `pixels` what the window shows, row by row.
    pub fn project(self, canvas: &Canvas, pixels: &mut Vec<Color>) {
        let place = self.place();
        let stride = self.viewport.width;
        if place != self.viewport.area() {
            pixels.clear();
        }
        pixels.resize(stride * self.viewport.height, self.border);
        let across = Stretch { frame: self.frame.width as usize, window: place.width as usize };
        let down = Stretch { frame: self.frame.height as usize, window: place.height as usize };
        let sources: Vec<_> = (0..across.window).map(|x| across.source(x)).collect();
        let mut widened = Widened { line: &[], dots: vec![0; sources.len()], sources };
        for y in 0..down.window {
            let row = &mut pixels[(place.y as usize + y) * stride + place.x as usize..];
            let row = &mut row[..across.window];
            if across.window < across.frame || down.window < down.frame {
                for (x, dot) in row.iter_mut().enumerate() {
                    *dot = average(canvas, across.span(x), down.span(y));
                }
                continue;
            }
            let (line, share) = down.source(y);
            row.copy_from_slice(widened.of(canvas.row(line)));
            if share > 0 && canvas.row(line) != canvas.row(line + 1) {
                let next = widened.of(canvas.row(line + 1));
                for (dot, &next) in row.iter_mut().zip(next) {
                    *dot = mix(*dot, next, share);
                }
            }
            if self.scanlines
                && let Some(depth) = down.scanline(y)
            {
                for dot in row {
                    *dot = mix(*dot, 0, depth);
                }
            }
        }
    }
}

/// One side of the frame, and its length in the window.
#[derive(Clone, Copy)]
struct Stretch {
    frame: usize,
    window: usize,
}

impl Stretch {
    /// The pixel of the frame that a grown one begins on, and how many 256ths of it lie on the next.
    fn source(self, at: usize) -> (usize, u32) {
        let first = at * self.frame / self.window;
        let past = ((at + 1) * self.frame).saturating_sub((first + 1) * self.window);
        (first, (past * 256 / self.frame) as u32)
    }

    /// How much a scanline darkens a row of the window, if one lies on it.
    fn scanline(self, at: usize) -> Option<u32> {
        // Under twice the size a scanline is a whole row of the text, so it is kept faint.
        if self.window < 2 * self.frame {
            return (at % 2 == 1).then_some(FAINT_SCANLINE);
        }
        let (line, _) = self.source(at);
        let (next_line, _) = self.source(at + 1);
        (next_line > line).then_some(SCANLINE)
    }

    /// The pixels of the frame that a shrunken one covers.
    fn span(self, at: usize) -> Range<usize> {
        at * self.frame / self.window..((at + 1) * self.frame).div_ceil(self.window)
    }
}

/// One line of the frame at the window's width.
struct Widened<'a> {
    /// The [`Stretch::source`] of each column.
    sources: Vec<(usize, u32)>,
    line: &'a [Color],
    dots: Vec<Color>,
}

impl<'a> Widened<'a> {
    /// Most lines look like the one above, and comparing is far quicker than widening.
    fn of(&mut self, line: &'a [Color]) -> &[Color] {
        if self.line != line {
            self.line = line;
            for (dot, &(x, share)) in self.dots.iter_mut().zip(&self.sources) {
                *dot = if share == 0 { line[x] } else { mix(line[x], line[x + 1], share) };
            }
        }
        &self.dots
    }
}

/// Averaging keeps thin strokes that picking single pixels would drop.
fn average(canvas: &Canvas, columns: Range<usize>, rows: Range<usize>) -> Color {
    let count = columns.len() * rows.len();
    let mut sums = [0; 3];
    for y in rows {
        for &dot in &canvas.row(y)[columns.clone()] {
            for (sum, channel) in sums.iter_mut().zip(channels(dot)) {
                *sum += usize::from(channel);
            }
        }
    }
    from_channels(sums.map(|sum| (sum / count) as u8))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::media::gfx::TextSize::{Large, Normal};
    use crate::model::rules::Dice;

    const WHITE: Color = 0xFF_FFFF;

    fn corners() -> Canvas {
        let mut frame = Canvas::default();
        for (x, y) in [(0, 0), (396, 0), (0, 396), (396, 396)] {
            frame.fill(Rect::new(x, y, 4, 4), WHITE);
        }
        frame
    }

    fn projection(width: usize, height: usize, fit: Fit, scanlines: bool) -> Projection {
        Projection {
            viewport: Viewport { width, height },
            frame: Frame::CLASSIC,
            fit,
            border: 7,
            scanlines,
        }
    }

    fn projected(projection: Projection, frame: &Canvas) -> Vec<Color> {
        let mut window = vec![1; 99];
        projection.project(frame, &mut window);
        window
    }

    #[test]
    fn a_whole_fit_grows_by_whole_factors_and_is_centred() {
        let whole = projection(1000, 900, Fit::Whole, false);
        let window = projected(whole, &corners());
        assert_eq!(window.iter().filter(|&&dot| dot == WHITE).count(), 4 * 8 * 8);
        assert_eq!(window.iter().position(|&dot| dot != 7), Some(50 * 1000 + 100));
        assert_eq!(window.iter().filter(|&&dot| dot != 7).count(), 800 * 800);
        assert_eq!(whole.locate(Point { x: 899, y: 49 }), Point { x: 399, y: -1 });
    }

    #[test]
    fn a_filled_window_gives_every_line_the_same_light() {
        let filled = projection(790, 790, Fit::Fill, false);
        for x in (0..400).step_by(19) {
            let mut frame = Canvas::default();
            frame.fill(Rect::new(x, 30, 1, 9), 0xFF);
            let window = projected(filled, &frame);
            assert!(
                window[65 * 790..][..790].iter().sum::<u32>().abs_diff(255 * 790 / 400) < 4,
                "{x}"
            );
        }
    }

    #[test]
    fn a_shrunken_window_shows_every_corner() {
        let window = projected(projection(300, 200, Fit::Fill, false), &corners());
        for (x, y) in [(50, 0), (249, 0), (50, 199), (249, 199)] {
            assert_eq!(window[y * 300 + x], WHITE);
        }
        for (width, height) in [(0, 0), (1, 1), (0, 5), (399, 4000)] {
            assert_eq!(
                projected(projection(width, height, Fit::Fill, true), &corners()).len(),
                width * height
            );
        }
    }

    #[test]
    fn scanlines_darken_the_last_row_of_each_pixel() {
        let window = projected(projection(1200, 1200, Fit::Fill, true), &corners());
        let column: Vec<bool> = (0..6).map(|y| window[y * 1200] < WHITE).collect();
        assert_eq!(column, [false, false, true, false, false, true]);
    }

    #[test]
    fn a_frame_fills_a_window_of_any_usual_shape_and_large_text_is_half_as_large_again() {
        let mut dice = Dice::new(1);
        for fit in [Fit::Fill, Fit::Whole].repeat(300) {
            let width = 400 + dice.below(2000);
            let height = 400 + dice.below(2000);
            let [normal, large] = [Normal, Large].map(|text| {
                let frame = Frame::filling(Viewport { width, height }, fit, text);
                let place = Projection { frame, ..projection(width, height, fit, false) }.place();
                let is_usual = width.max(height) <= 2 * width.min(height);
                assert!(!is_usual || 10 * place.width as usize >= 7 * width, "{width}x{height}");
                place.width as f32 / frame.width as f32
            });
            assert!(large >= 1.49 * normal, "{width}x{height} {fit:?}: {normal} {large}");
        }
    }

    #[test]
    fn the_default_size_suits_the_screen() {
        for (width, height, dpi, side) in [
            (1024, 600, None, 400),
            (1920, 1080, None, 800),
            (3840, 2160, None, 1600),
            (3840, 2160, Some(144.0), 1200),
        ] {
            assert_eq!(
                WindowSize::Scale(None)
                    .on(|| Some(Monitor { size: Viewport { width, height }, dpi }))
                    .width,
                side
            );
        }
    }
}

//! What has changed since the last frame.

use std::rc::Rc;

use super::{Canvas, Color, FRAME, Rect};

/// The last frame's rows. Those like the one above share it, which saves two fifths of a copy.
pub struct LastFrame(Vec<Rc<[Color]>>);

impl Default for LastFrame {
    /// All black, as a new canvas is.
    fn default() -> LastFrame {
        LastFrame(vec![Rc::from([0; FRAME as usize]); FRAME as usize])
    }
}

impl LastFrame {
    /// Takes on `frame`, and gives the smallest rectangle around what changed, if anything did.
    pub fn update(&mut self, frame: &Canvas) -> Option<Rect> {
        let (mut changed, mut above) = (None, None::<Rc<[Color]>>);
        for ((y, row), kept) in (0..).zip(frame.pixels.chunks(FRAME as usize)).zip(&mut self.0) {
            let span = changed_span(kept, row);
            if let Some((first, last)) = span {
                let (left, right, top, _) = changed.unwrap_or((first, last, y, y));
                changed = Some((first.min(left), last.max(right), top, y));
            }
            match above.filter(|above| **above == *row) {
                Some(above) => *kept = above,
                None if span.is_some() => *kept = row.into(),
                None => {}
            }
            above = Some(kept.clone());
        }
        let (left, right, top, bottom) = changed?;
        Some(Rect::new(left as i32, top, (right - left + 1) as i32, bottom - top + 1))
    }
}

/// The first and the last column in which two rows differ.
fn changed_span(one: &[Color], other: &[Color]) -> Option<(usize, usize)> {
    // Comparing whole rows is far quicker than searching them.
    if one == other {
        return None;
    }
    let dots = || one.iter().zip(other);
    Some((dots().position(|(a, b)| a != b)?, dots().rposition(|(a, b)| a != b)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_is_found_once_and_rows_that_are_alike_are_kept_once() {
        let (mut last, mut frame) = (LastFrame::default(), Canvas::default());
        frame.fill(Rect::new(390, 7, 1, 1), 1);
        frame.fill(Rect::new(3, 300, 5, 100), 1);
        assert_eq!(last.update(&frame), Some(Rect::new(3, 7, 388, 393)));
        assert_eq!(last.update(&frame), None);
        assert_eq!(last.0.chunk_by(Rc::ptr_eq).count(), 4);
        frame.fill(Rect::new(4, 350, 1, 1), 0);
        assert_eq!(last.update(&frame), Some(Rect::new(4, 350, 1, 1)));
    }
}

//! Which rows of a frame have changed, without the 640 KB that a copy of the last one would take.

use std::hash::Hash;

use super::{Canvas, FRAME, Rect};

/// A checksum of each row of the last frame.
#[derive(Default)]
pub struct LastFrame(Vec<u32>);

impl LastFrame {
    /// Takes on `frame`, and gives its rows from the first to the last that changed.
    pub fn update(&mut self, frame: &Canvas) -> Option<Rect> {
        let sums = frame.pixels.chunks(FRAME as usize).map(|row| {
            let mut sum = crc32fast::Hasher::new();
            Hash::hash_slice(row, &mut sum);
            sum.finalize()
        });
        let before = std::mem::replace(&mut self.0, sums.collect());
        let is_changed = |&y: &i32| before.get(y as usize) != self.0.get(y as usize);
        let (top, bottom) = ((0..FRAME).find(is_changed)?, (0..FRAME).rfind(is_changed)?);
        Some(Rect::new(0, top, FRAME, bottom - top + 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_is_found_once_from_its_first_row_to_its_last() {
        let (mut sums, mut frame) = (LastFrame::default(), Canvas::default());
        assert_eq!(sums.update(&frame), Some(Rect::new(0, 0, FRAME, FRAME)));
        frame.fill(Rect::new(399, 7, 1, 1), 1);
        frame.fill(Rect::new(0, 398, 5, 2), 1);
        assert_eq!(sums.update(&frame), Some(Rect::new(0, 7, FRAME, 393)));
        assert_eq!(sums.update(&frame), None);
    }
}

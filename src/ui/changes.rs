//! Where two frames differ, so that a web page need not paint all of each.
//!
//! Finding that out takes as long as painting a whole frame. What it saves is the browser's work: in
//! a move on a phone, about a quarter of the pixels are converted and handed over, sixty times a second.

use super::Scene;
use super::scene::Shape;
use crate::media::gfx::Rect;

/// How many shapes further on one is looked for in the frame before.
const LOOK_AHEAD: usize = 96;

impl Scene {
    /// Bands of the frame, from the top down, outside which it is the same as `before`.
    pub fn changes(&self, before: &Scene) -> Vec<Rect> {
        if self.look != before.look || self.frame != before.frame {
            return vec![self.frame.area()];
        }
        let mut bands: Vec<Rect> = Vec::new();
        for shape in unshared(&before.shapes, &self.shapes) {
            let Some(mut area) = shape.reach().shared(self.frame.area()) else { continue };
            let first = bands.partition_point(|band| band.bottom() < area.y);
            let end = bands.partition_point(|band| band.y <= area.bottom());
            for touched in bands.drain(first..end) {
                area = area.with(touched);
            }
            bands.insert(first, area);
        }
        bands
    }
}

/// The shapes that only one of two frames has. Where none of these lies, the frames are the same,
/// since the other shapes come in the same order in both.
fn unshared<'a>(old: &'a [Shape], new: &'a [Shape]) -> Vec<&'a Shape> {
    let tail = old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
    let mut rest = &old[..old.len() - tail];
    let mut changed = Vec::new();
    for shape in &new[..new.len() - tail] {
        match rest.iter().take(LOOK_AHEAD).position(|old| old == shape) {
            Some(place) => {
                changed.extend(&rest[..place]);
                rest = &rest[place + 1..];
            }
            None => changed.push(shape),
        }
    }
    changed.extend(rest);
    changed
}

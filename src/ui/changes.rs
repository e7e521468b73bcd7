//! Where two frames differ, so that a web page need not paint all of each.

use super::Scene;
use super::scene::Shape;
use crate::media::gfx::Rect;

/// How many shapes further on one is looked for in the frame before.
const LOOK_AHEAD: usize = 64;

impl Scene {
    /// Bands of the frame, from the top down, outside which it is the same as `before`.
    pub fn changes(&self, before: &Scene) -> Vec<Rect> {
        if (&self.look, self.frame) != (&before.look, before.frame) {
            return vec![self.frame.area()];
        }
        let changed = unshared(&before.shapes, &self.shapes).into_iter();
        let mut bands: Vec<Rect> = Vec::new();
        for mut area in changed.filter_map(|shape| shape.reach().shared(self.frame.area())) {
            let first = bands.partition_point(|band| band.bottom() < area.y);
            let end = bands.partition_point(|band| band.y <= area.bottom());
            area = bands.drain(first..end).fold(area, Rect::with);
            bands.insert(first, area);
        }
        bands
    }
}

/// Shapes that both have in one order paint the same, wherever none of these others lies.
fn unshared<'a>(old: &'a [Shape], new: &'a [Shape]) -> Vec<&'a Shape> {
    let tail = old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
    let (mut rest, mut changed) = (&old[..old.len() - tail], Vec::new());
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

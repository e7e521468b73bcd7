//! Commands, the keys that give them, the repeat of keys, and drags.

mod bindings;
mod command;
mod keymap;
pub mod keys;

use std::time::Duration;

use crate::media::gfx::Point;
use crate::model::rules::Direction;
pub use bindings::Bindings;
pub use command::Command;
pub use keymap::Keymap;
use keys::{Key, Press};

const REPEAT_DELAY: Duration = Duration::from_millis(350);
const REPEAT_PERIOD: Duration = Duration::from_millis(100);
/// How far a drag goes before it is a move, in pixels of the frame.
const DRAG: i32 = 16;

/// The held keys. Systems repeat them each in their own way or not at all, so their repeats are
/// dropped and ours are timed here.
#[derive(Default)]
pub struct Keyboard {
    held: Vec<Key>,
    repeating: Option<(Press, Duration)>,
}

impl Keyboard {
    /// False if the key was down already.
    pub fn press(&mut self, press: Press, now: Duration) -> bool {
        let is_new = !self.held.contains(&press.place);
        if is_new {
            self.held.push(press.place);
            self.repeating = Some((press, now + REPEAT_DELAY));
        }
        is_new
    }

    pub fn release(&mut self, place: Key) {
        self.held.retain(|&held| held != place);
        self.repeating.take_if(|(press, _)| press.place == place);
    }

    pub fn repeat_at(&self) -> Option<Duration> {
        self.repeating.map(|(_, at)| at)
    }

    /// The key whose repeat is due. After a stall there is one repeat, not a burst.
    pub fn repeat(&mut self, now: Duration) -> Option<Press> {
        let (press, at) = self.repeating.as_mut().filter(|(_, at)| *at <= now)?;
        *at = (*at + REPEAT_PERIOD).max(now + REPEAT_PERIOD / 2);
        Some(*press)
    }

    /// The held key has done its work, as one that opened a screen has.
    pub fn stop_repeating(&mut self) {
        self.repeating = None;
    }
}

/// The same for a finger, which sets out less straight: it must lead one way clearly, or have ended.
pub fn swipe(from: Point, to: Point, has_ended: bool) -> Option<Direction> {
    let (across, down) = ((to.x - from.x).abs(), (to.y - from.y).abs());
    drag(from, to).filter(|_| has_ended || across.abs_diff(down) as i32 >= DRAG / 2)
}

/// The move that a drag makes, once it has gone far enough.
pub fn drag(from: Point, to: Point) -> Option<Direction> {
    let (across, down) = (to.x - from.x, to.y - from.y);
    match (across.abs() > down.abs(), across > 0, down > 0) {
        _ if across.abs().max(down.abs()) < DRAG => None,
        (true, true, _) => Some(Direction::Right),
        (true, false, _) => Some(Direction::Left),
        (false, _, true) => Some(Direction::Down),
        (false, _, false) => Some(Direction::Up),
    }
}

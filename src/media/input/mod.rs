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
    repeating: Option<Repeat>,
}

/// The key that repeats, and when it next does.
#[derive(Clone, Copy)]
struct Repeat {
    press: Press,
    due: Duration,
}

impl Keyboard {
    /// Notes that a key has gone down. False if it was down already.
    pub fn press(&mut self, press: Press, now: Duration) -> bool {
        let is_new = !self.held.contains(&press.place);
        if is_new {
            self.held.push(press.place);
            self.repeating = Some(Repeat { press, due: now + REPEAT_DELAY });
        }
        is_new
    }

    /// Notes that the key in this place has come up.
    pub fn release(&mut self, place: Key) {
        self.held.retain(|&held| held != place);
        if self.repeating.is_some_and(|repeat| repeat.press.place == place) {
            self.repeating = None;
        }
    }

    /// When the held key next repeats.
    pub fn repeat_at(&self) -> Option<Duration> {
        self.repeating.map(|repeat| repeat.due)
    }

    /// The key whose repeat is due. After a stall there is one repeat, not a burst.
    pub fn repeat(&mut self, now: Duration) -> Option<Press> {
        let repeat = self.repeating.as_mut()?;
        if now < repeat.due {
            return None;
        }
        repeat.due = (repeat.due + REPEAT_PERIOD).max(now + REPEAT_PERIOD / 2);
        Some(repeat.press)
    }

    /// Ends the repeat of a key that has done its work, such as one that opened a screen.
    pub fn stop_repeating(&mut self) {
        self.repeating = None;
    }
}

/// The move that a drag makes, once it has gone far enough.
pub fn drag(from: Point, to: Point) -> Option<Direction> {
    let across = to.x - from.x;
    let down = to.y - from.y;
    if across.abs().max(down.abs()) < DRAG {
        None
    } else if across.abs() > down.abs() {
        Some(if across > 0 { Direction::Right } else { Direction::Left })
    } else {
        Some(if down > 0 { Direction::Down } else { Direction::Up })
    }
}

/// The move that a finger makes. It sets out less straight than a mouse, so it must lead one way
/// clearly, or have ended.
pub fn swipe(from: Point, to: Point, has_ended: bool) -> Option<Direction> {
    let across = (to.x - from.x).abs();
    let down = (to.y - from.y).abs();
    let is_clear = (across - down).abs() >= DRAG / 2;
    if is_clear || has_ended { drag(from, to) } else { None }
}

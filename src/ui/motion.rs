//! Time as drawing sees it.

use std::time::Duration;

use crate::game::{GameEvent, Move};

/// The time from one frame of motion to the next.
pub const FRAME_TIME: Duration = Duration::from_micros(16_500);

/// The last move, and when it was made.
pub struct Animation {
    pub moved: Move,
    pub began: Duration,
}

impl Animation {
    /// Keeps `animation` on the last move among `events`.
    pub fn follow(animation: &mut Option<Animation>, events: &[GameEvent], now: Duration) {
        for event in events {
            match event {
                GameEvent::Slid(moved) => {
                    *animation = Some(Animation { moved: moved.clone(), began: now })
                }
                GameEvent::Jumped => *animation = None,
                _ => {}
            }
        }
    }

    /// The move and how far it has come. It runs a frame ahead, so the first frame shows movement.
    pub fn at(&self, now: Duration, length: Duration) -> (&Move, f32) {
        let gone = now.saturating_sub(self.began) + FRAME_TIME;
        (&self.moved, gone.div_duration_f32(length).min(1.0))
    }
}

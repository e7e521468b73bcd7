//! A page or a list under a finger, and how it glides on once that has let go.

use std::time::Duration;

use super::App;
use super::controls::{obey, scroll};
use super::host::Host;
use crate::media::input::Command;
use crate::ui::motion::FRAME_TIME;
use crate::ui::{Part, Role, Scene};

/// A finger's speed is its average over about so many seconds.
const RECENT: f32 = 0.05;
/// A glide goes as far as its first speed would in so many seconds.
const CARRY: f32 = 0.33;
/// A finger that is slower than this, in pixels a second, was placing the page and not flinging it.
const FLUNG: f32 = 200.0;
/// A glide that is slower than this has ended.
const AT_REST: f32 = 70.0;

/// How fast a page was scrolling down at one time.
#[derive(Clone, Copy)]
pub struct Speed {
    pixels_a_second: f32,
    at: Duration,
}

impl Speed {
    /// The speed of a finger that has just come down.
    pub fn none(now: Duration) -> Speed {
        Speed { pixels_a_second: 0.0, at: now }
    }

    /// Takes in that the finger has gone so far since the last time.
    pub fn note(&mut self, by: i32, now: Duration) {
        let passed = now.saturating_sub(self.at).as_secs_f32();
        let kept = self.pixels_a_second * (1.0 - passed / RECENT).max(0.0);
        self.pixels_a_second = kept + by as f32 / passed.max(RECENT);
        self.at = now;
    }
}

/// A page that moves by itself.
pub struct Glide {
    speed: Speed,
    /// The parts as they lay before the last step. If they have not moved, a list has ended.
    before: Vec<Part>,
}

impl Glide {
    /// When its next step is due.
    pub fn wake_at(&self) -> Duration {
        self.speed.at + FRAME_TIME
    }
}

fn has_list(scene: &Scene) -> bool {
    scene.parts.iter().any(|part| part.role == Role::List)
}

/// Scrolls the page of `scene` by so many pixels, and past its end a list.
pub fn follow(app: &mut App, host: &mut dyn Host, scene: &Scene, by: i32) {
    let before = app.stack.scroll();
    scroll(app, scene, by);
    let rest = by - (app.stack.scroll() - before);
    if rest != 0 && has_list(scene) {
        obey(app, host, Command::Slide(rest));
    }
}

/// Lets the page glide on, if the finger left it fast enough.
pub fn let_go(app: &mut App, speed: Speed) {
    if speed.pixels_a_second.abs() > FLUNG && !app.preferences.device.is_still {
        app.controls.glide = Some(Glide { speed, before: Vec::new() });
    }
}

/// Takes a glide as far as it has come by now.
pub fn go_on(app: &mut App, host: &mut dyn Host) {
    let Some(glide) = app.controls.glide.take() else { return };
    let now = host.now();
    let passed = now.saturating_sub(glide.speed.at).as_secs_f32();
    let slowed = glide.speed.pixels_a_second * libm::expf(-passed / CARRY);
    let by = ((glide.speed.pixels_a_second - slowed) * CARRY).round() as i32;
    if by == 0 {
        app.controls.glide = Some(glide);
        return;
    }
    let scene = app.scene(host);
    follow(app, host, &scene, by);
    let can_scroll = has_list(&scene) || scene.overflow.is_some();
    if can_scroll && slowed.abs() > AT_REST && scene.parts != glide.before {
        let speed = Speed { pixels_a_second: slowed, at: now };
        app.controls.glide = Some(Glide { speed, before: scene.parts });
    }
}

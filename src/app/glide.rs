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
/// In pixels a second: a slower finger was placing the page, and a slower glide has ended.
const FLUNG: f32 = 200.0;
const AT_REST: f32 = 70.0;

/// In pixels a second down the page, at one time.
#[derive(Clone, Copy)]
pub struct Speed(f32, Duration);

impl Speed {
    pub fn none(now: Duration) -> Speed {
        Speed(0.0, now)
    }

    /// Takes in that the finger has gone so far since the last time.
    pub fn note(&mut self, by: i32, now: Duration) {
        let passed = now.saturating_sub(self.1).as_secs_f32();
        let kept = self.0 * (1.0 - passed / RECENT).max(0.0);
        *self = Speed(kept + by as f32 / passed.max(RECENT), now);
    }
}

/// A page that moves by itself.
pub struct Glide {
    speed: Speed,
    /// What was where before the last step. Only the layout knows where a list ends.
    before: Vec<Part>,
}

impl Glide {
    pub fn wake_at(&self) -> Duration {
        self.speed.1 + FRAME_TIME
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
    let glides = speed.0.abs() > FLUNG && !app.preferences.device.is_still;
    app.controls.glide = glides.then_some(Glide { speed, before: Vec::new() });
}

/// Takes a glide as far as it has come by now.
pub fn go_on(app: &mut App, host: &mut dyn Host) {
    let (now, Some(Glide { speed: Speed(old, then), before })) =
        (host.now(), app.controls.glide.take())
    else {
        return;
    };
    let new = old * libm::expf(-now.saturating_sub(then).as_secs_f32() / CARRY);
    let by = ((old - new) * CARRY).round() as i32;
    if by == 0 {
        return app.controls.glide = Some(Glide { speed: Speed(old, then), before });
    }
    let scene = app.scene(host);
    follow(app, host, &scene, by);
    let can_scroll = has_list(&scene) || scene.overflow.is_some();
    let goes_on = can_scroll && new.abs() > AT_REST && scene.parts != before;
    app.controls.glide = goes_on.then_some(Glide { speed: Speed(new, now), before: scene.parts });
}

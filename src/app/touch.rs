//! From fingers to commands. Each finger is followed on its own, so a resting thumb stops no swipe
//! and two thumbs can take turns. A tap acts when it is let go, as until then it may become a swipe.

use std::time::Duration;

use super::App;
use super::controls::obey;
use super::glide::{self, Speed};
use super::host::Host;
use super::pointer::{self, SETTLING};
use super::stack::ScreenId;
use crate::media::gfx::{Point, Viewport};
use crate::media::input::{Command, swipe};
use crate::model::rules::Direction;

/// Fingers that come down within this time of each other may be a pinch.
const TOGETHER: Duration = Duration::from_millis(200);
/// How far a pinch's second finger must have gone the other way, in pixels of the frame.
const PINCHED: i32 = 4;
/// The system may take over a drag that begins within so many pixels of the window's edge.
const EDGE: i32 = 20;

/// What one finger has done.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only a page has fingers"))]
pub enum Touch {
    /// It has come down here, in the window's pixels.
    Down(Point),
    /// It has gone on to here.
    Moved(Point),
    /// It has lifted here.
    Up(Point),
    /// The system has taken it for a gesture of its own.
    Cancelled,
}

/// The fingers that are down, and the screen under them.
#[derive(Default)]
pub struct Fingers {
    down: Vec<Finger>,
    screen: Option<ScreenId>,
    /// A finger that came down before this time was aimed at the screen before.
    settled_at: Duration,
}

/// A finger that is down.
#[derive(Clone, Copy)]
struct Finger {
    id: i32,
    /// Where it set out from, and where it is, in pixels of the frame.
    from: Point,
    at: Point,
    since: Duration,
    /// The direction that leads into the window, if it came down at an edge.
    inward: Option<Direction>,
    /// Whether another finger has acted while this one lay still. It then taps nothing.
    is_resting: bool,
    gesture: Gesture,
}

#[derive(Clone, Copy)]
enum Gesture {
    Undecided,
    /// It has gone far enough for a swipe, and waits one event for the other half of a pinch.
    MayPinch,
    /// It has done its work: one touch makes one move.
    Spent,
    Seeking,
    Scrolling(Speed),
}

impl Fingers {
    fn remove(&mut self, id: i32) -> Option<Finger> {
        let place = self.down.iter().position(|finger| finger.id == id)?;
        Some(self.down.remove(place))
    }

    /// The gesture of a finger that has set out in a direction, if it is part of a pinch or may be.
    fn look_for_pinch(&mut self, finger: &Finger, way: Direction) -> Option<Gesture> {
        let partner = self
            .down
            .iter_mut()
            .find(|other| other.is_undecided() && other.since.abs_diff(finger.since) <= TOGETHER)?;
        if partner.progress(way) <= -PINCHED {
            partner.gesture = Gesture::Spent;
            return Some(Gesture::Spent);
        }
        match finger.gesture {
            Gesture::Undecided => Some(Gesture::MayPinch),
            _ => None,
        }
    }

    /// Another finger has acted, so these are resting or yet to set out.
    fn stand_by(&mut self, now: Duration) {
        for finger in &mut self.down {
            finger.is_resting = true;
            // A resting thumb creeps, which must not add up to a swipe.
            if now > finger.since + TOGETHER {
                finger.from = finger.at;
            }
            // Two fingers would scroll a page twice as far.
            if matches!(finger.gesture, Gesture::Scrolling(_) | Gesture::Seeking) {
                finger.gesture = Gesture::Spent;
            }
        }
    }
}

impl Finger {
    fn is_undecided(&self) -> bool {
        matches!(self.gesture, Gesture::Undecided | Gesture::MayPinch)
    }

    /// How far it has gone in a direction.
    fn progress(&self, way: Direction) -> i32 {
        match way {
            Direction::Left => self.from.x - self.at.x,
            Direction::Right => self.at.x - self.from.x,
            Direction::Up => self.from.y - self.at.y,
            Direction::Down => self.at.y - self.from.y,
        }
    }
}

/// Notes which screen is on top, so that it can ignore a tap that comes as it appears.
pub fn note_screen(app: &mut App, host: &dyn Host) {
    let screen = app.stack.top_id();
    let fingers = &mut app.controls.fingers;
    if fingers.screen.is_some_and(|known| known != screen) {
        fingers.settled_at = host.now() + SETTLING;
    }
    fingers.screen = Some(screen);
}

/// Acts on what the finger that the browser calls `id` has done.
pub fn take(app: &mut App, host: &mut dyn Host, id: i32, touch: Touch) {
    let known = app.controls.fingers.remove(id);
    match (touch, known) {
        (Touch::Down(at), _) => {
            let finger = come_down(app, host, id, at);
            app.controls.fingers.down.push(finger);
        }
        (Touch::Moved(at), Some(mut finger)) => {
            follow(app, host, &mut finger, at, false);
            app.controls.fingers.down.push(finger);
        }
        (Touch::Up(at), Some(mut finger)) => follow(app, host, &mut finger, at, true),
        (Touch::Cancelled, _) | (_, None) => {}
    }
    // A button looks pressed for as long as letting go would press it.
    let fingers = &app.controls.fingers.down;
    let pressing = fingers.iter().rfind(|finger| finger.is_undecided() && !finger.is_resting);
    app.controls.mouse.at = pressing.map(|finger| finger.from);
    app.controls.mouse.is_pressed = pressing.is_some();
}

fn come_down(app: &mut App, host: &dyn Host, id: i32, in_window: Point) -> Finger {
    let at = app.projection().locate(in_window);
    // A finger that stops a glide holds the page, and taps nothing.
    let gesture = match app.controls.glide.take() {
        Some(_) => Gesture::Scrolling(Speed::none(host.now())),
        None => Gesture::Undecided,
    };
    let inward = inward(in_window, app.preferences.viewport);
    Finger { id, from: at, at, since: host.now(), inward, is_resting: false, gesture }
}

/// The direction that leads into the window from a point at its edge.
fn inward(at: Point, window: Viewport) -> Option<Direction> {
    let area = window.area();
    if at.x < EDGE {
        Some(Direction::Right)
    } else if at.x >= area.right() - EDGE {
        Some(Direction::Left)
    } else if at.y < EDGE {
        Some(Direction::Down)
    } else if at.y >= area.bottom() - EDGE {
        Some(Direction::Up)
    } else {
        None
    }
}

fn follow(app: &mut App, host: &mut dyn Host, finger: &mut Finger, to: Point, has_lifted: bool) {
    // Until it has been decided on, the page has followed none of its way.
    let followed = if finger.is_undecided() { finger.from } else { finger.at };
    finger.at = app.projection().locate(to);
    if finger.is_undecided() {
        decide(app, host, finger, has_lifted);
    }
    match &mut finger.gesture {
        Gesture::Seeking => pointer::seek(app, host, finger.from, finger.at),
        Gesture::Scrolling(speed) => {
            let by = followed.y - finger.at.y;
            if by != 0 {
                let scene = app.scene(host);
                glide::follow(app, host, &scene, by);
            }
            speed.note(by, host.now());
            if has_lifted {
                glide::let_go(app, *speed);
            }
        }
        Gesture::Undecided | Gesture::MayPinch | Gesture::Spent => {}
    }
}

/// Finds out what a finger means, if it has gone far enough or has lifted.
fn decide(app: &mut App, host: &mut dyn Host, finger: &mut Finger, has_lifted: bool) {
    let Some(way) = swipe(finger.from, finger.at, has_lifted) else {
        if has_lifted {
            tap(app, host, finger);
        }
        return;
    };
    if let Some(gesture) = app.controls.fingers.look_for_pinch(finger, way) {
        finger.gesture = gesture;
        if !has_lifted || !finger.is_undecided() {
            return;
        }
    }

    let scene = app.scene(host);
    let under = scene.command_at(finger.from);
    let is_across = matches!(way, Direction::Left | Direction::Right);
    let has_tiles = scene.commands().any(|command| command == Command::Tiles);
    // Where the page is too high, up and down beside the board must scroll it.
    let is_for_tiles = scene.overflow.is_none() || is_across || under == Some(Command::Tiles);
    if is_across && matches!(under, Some(Command::Seek(_))) {
        finger.gesture = Gesture::Seeking;
    } else if !has_tiles || !is_for_tiles {
        finger.gesture = Gesture::Scrolling(Speed::none(host.now()));
    } else if finger.inward == Some(way) && !has_lifted {
        // The system may yet take it for Back, so the move waits until the finger lifts.
        return;
    } else {
        finger.gesture = Gesture::Spent;
        obey(app, host, Command::Move(way));
    }
    app.controls.fingers.stand_by(host.now());
}

fn tap(app: &mut App, host: &mut dyn Host, finger: &Finger) {
    if finger.is_resting || finger.since < app.controls.fingers.settled_at {
        return;
    }
    let command = app.scene(host).command_at(finger.from);
    if let Some(command) = command
        && command != Command::Tiles
    {
        app.controls.fingers.stand_by(host.now());
        pointer::press(app, host, command, finger.from, finger.since);
    }
}

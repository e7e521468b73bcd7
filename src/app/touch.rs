//! From a finger to commands. A tap acts when it is let go, as until then it may become a swipe.

use std::time::Duration;

use super::App;
use super::controls::obey;
use super::glide::{self, Speed};
use super::host::{Host, Pointer};
use crate::app::tasks::Ticket;
use crate::media::gfx::Point;
use crate::media::input::{Command, swipe};
use crate::model::rules::Direction;

/// How long a screen that has just appeared ignores taps.
const SETTLING: Duration = Duration::from_millis(300);

/// The screen under the fingers.
#[derive(Default)]
pub struct Fingers {
    screen: Option<Ticket>,
    /// A finger that came down before this time was aimed at the screen before.
    settled_at: Duration,
}

impl Fingers {
    /// Notes which screen is on top, so that it can ignore a tap that comes as it appears.
    pub fn note_screen(&mut self, screen: Ticket, now: Duration) {
        if self.screen.is_some_and(|known| known != screen) {
            self.settled_at = now + SETTLING;
        }
        self.screen = Some(screen);
    }
}

/// The finger that is down, and where it came down.
#[derive(Clone, Copy)]
pub struct Finger {
    from: Point,
    gesture: Gesture,
}

#[derive(Clone, Copy)]
enum Gesture {
    Undecided,
    /// One touch makes one move.
    Spent,
    Seeking,
    /// The height up to which it has been followed.
    Scrolling(i32, Speed),
}

/// Acts on the finger at a point of the window.
pub fn touch(app: &mut App, host: &mut dyn Host, pointer: Pointer, at: Point) {
    let at = app.projection().locate(at);
    // A finger that stops a glide holds the page, and taps nothing.
    let down = (pointer == Pointer::Down).then(|| match app.controls.glide.take() {
        Some(_) => Finger { from: at, gesture: Gesture::Scrolling(at.y, Speed::none(host.now())) },
        None => Finger { from: at, gesture: Gesture::Undecided },
    });
    let Some(Finger { from, mut gesture }) = down.or(app.controls.finger) else { return };
    let is_lifted = pointer == Pointer::Up;
    if let Gesture::Undecided = gesture {
        match swipe(from, at, is_lifted) {
            Some(way) => gesture = begin(app, host, from, way),
            None if is_lifted => tap(app, host, from),
            None => {}
        }
    }
    match &mut gesture {
        Gesture::Seeking => {
            if let Some(seek @ Command::Seek(_)) =
                app.scene(host).command_at(Point { x: at.x, ..from })
            {
                obey(app, host, seek);
            }
        }
        Gesture::Scrolling(followed, speed) => {
            let by = std::mem::replace(followed, at.y) - at.y;
            if by != 0 {
                let scene = app.scene(host);
                glide::follow(app, host, &scene, by);
            }
            speed.note(by, host.now());
            if is_lifted {
                glide::let_go(app, *speed);
            }
        }
        Gesture::Undecided | Gesture::Spent => {}
    }
    // A button looks pressed for as long as letting go would press it.
    let is_pressing = matches!(gesture, Gesture::Undecided) && !is_lifted;
    let controls = &mut app.controls;
    (controls.mouse.at, controls.mouse.is_pressed) = (is_pressing.then_some(from), is_pressing);
    controls.finger = (!is_lifted).then_some(Finger { from, gesture });
}

fn tap(app: &mut App, host: &mut dyn Host, at: Point) {
    let command = app.scene(host).command_at(at).filter(|&command| command != Command::Tiles);
    command.into_iter().for_each(|command| obey(app, host, command));
}

/// Decides what a finger does that has set out from `from`.
fn begin(app: &mut App, host: &mut dyn Host, from: Point, way: Direction) -> Gesture {
    let scene = app.scene(host);
    let (under, is_across) =
        (scene.command_at(from), matches!(way, Direction::Left | Direction::Right));
    // Where the page is too high, up and down beside the board must scroll it.
    let is_for_tiles = scene.overflow.is_none() || is_across || under == Some(Command::Tiles);
    if is_across && matches!(under, Some(Command::Seek(_))) {
        Gesture::Seeking
    } else if is_for_tiles && scene.commands().any(|command| command == Command::Tiles) {
        obey(app, host, Command::Move(way));
        Gesture::Spent
    } else {
        Gesture::Scrolling(from.y, Speed::none(host.now()))
    }
}

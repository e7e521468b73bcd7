//! From a finger to commands. A tap acts when it is let go, as until then it may become a swipe.

use super::App;
use super::controls::{obey, scroll};
use super::host::{Host, Pointer};
use crate::gfx::Point;
use crate::input::{Command, swipe};
use crate::rules::Direction;
use crate::ui::{Role, Scene};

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
    Scrolling(i32),
}

/// Acts on the finger at a point of the window.
pub fn touch(app: &mut App, host: &mut dyn Host, pointer: Pointer, at: Point) {
    let at = app.projection().locate(at);
    let down =
        (pointer == Pointer::Down).then_some(Finger { from: at, gesture: Gesture::Undecided });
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
        Gesture::Scrolling(followed) => *followed -= follow(app, host, *followed - at.y),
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
        Gesture::Scrolling(from.y)
    }
}

/// Scrolls the page, and past its end a list by whole rows. Returns how much of `by` that took.
fn follow(app: &mut App, host: &mut dyn Host, by: i32) -> i32 {
    let scene = app.scene(host);
    let before = app.stack.scroll();
    scroll(app, &scene, by);
    let by_page = app.stack.scroll() - before;
    let Some(height) = row_height(&scene) else { return by };
    let rows = (by - by_page) / height;
    if rows != 0 {
        obey(app, host, Command::Slide(rows as isize));
    }
    by_page + rows * height
}

fn row_height(scene: &Scene) -> Option<i32> {
    let mut parts = scene.parts.iter().skip_while(|part| part.role != Role::List);
    Some(parts.find(|part| matches!(part.command, Some(Command::Row(_))))?.area.height.max(1))
}

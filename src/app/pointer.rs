//! From the pointer and its wheel to commands.

use super::App;
use super::controls::{obey, scroll};
use super::host::{Host, Pointer};
use crate::app::screens::Steering;
use crate::media::gfx::Point;
use crate::media::input::{Command, drag};
use crate::model::rules::Direction;
use crate::ui::Role;

/// How far a notch of the wheel scrolls a page, in pixels of the frame.
const NOTCH: i32 = 28;

/// What the pointer is doing.
#[derive(Default)]
pub struct Mouse {
    /// Where it is, until a key is pressed.
    pub at: Option<Point>,
    pub is_pressed: bool,
    drag: Option<Drag>,
}

/// What a drag does, and where it began.
#[derive(Clone, Copy)]
enum Drag {
    Tiles(Point),
    Timeline(Point),
}

/// Acts on the pointer at a point of the window.
pub fn point(app: &mut App, host: &mut dyn Host, pointer: Pointer, at: Point) {
    let at = app.projection().locate(at);
    // Made afresh, since the screen may have changed since it was last drawn.
    let scene = app.scene(host);
    let mouse = &mut app.controls.mouse;
    mouse.at = Some(at);
    mouse.is_pressed = pointer == Pointer::Down || mouse.is_pressed && pointer != Pointer::Up;
    let dragging = if mouse.is_pressed { mouse.drag } else { mouse.drag.take() };
    match (pointer, dragging, scene.command_at(at)) {
        // On a screen with tiles to move, a drag may begin anywhere that means nothing else.
        (Pointer::Down, _, None | Some(Command::Tiles)) => {
            let has_tiles = scene.commands().any(|command| command == Command::Tiles);
            mouse.drag = has_tiles.then_some(Drag::Tiles(at));
        }
        (Pointer::Down, _, Some(clicked)) => {
            mouse.drag = matches!(clicked, Command::Seek(_)).then_some(Drag::Timeline(at));
            app.controls.focus = None;
            obey(app, host, clicked);
        }
        (_, Some(Drag::Tiles(from)), _) => {
            if let Some(direction) = drag(from, at) {
                mouse.drag = None;
                obey(app, host, Command::Move(direction));
            }
        }
        (_, Some(Drag::Timeline(from)), _) => {
            if let Some(seek @ Command::Seek(_)) = scene.command_at(Point { x: at.x, ..from }) {
                obey(app, host, seek);
            }
        }
        (Pointer::Moved, _, Some(Command::Row(row) | Command::Turn(row, _))) => {
            app.with_top(host, |screen, cx| screen.command(Command::Hover(row), cx));
        }
        _ => {}
    }
}

/// Acts on notches of the wheel: for the list or the cell under the pointer, or else for the page.
pub fn turn_wheel(app: &mut App, host: &mut dyn Host, notches: isize) {
    let (scene, at) = (app.scene(host), app.controls.mouse.at);
    let is_over_list = at.is_some_and(|at| scene.parts_at(at).any(|part| part.role == Role::List));
    let [back, on] = match (app.stack.top().steering(), at.and_then(|at| scene.command_at(at))) {
        (Steering::Cells, Some(Command::Row(cell))) => {
            return obey(app, host, Command::Turn(cell, -notches));
        }
        _ if scene.overflow.is_some() && !is_over_list => {
            return scroll(app, &scene, NOTCH.saturating_mul(notches as i32));
        }
        (Steering::Game, _) => return,
        (Steering::Cells, _) => [Command::Leap(-1), Command::Leap(1)],
        (Steering::List, _) => [Direction::Up, Direction::Down].map(Command::Move),
        (Steering::Timeline, _) => [Command::Earlier, Command::Later],
    };
    (0..notches.unsigned_abs()).for_each(|_| obey(app, host, if notches > 0 { on } else { back }));
}

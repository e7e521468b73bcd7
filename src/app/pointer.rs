//! From the mouse and its wheel to commands.

use std::time::Duration;

use super::App;
use super::controls::{obey, scroll};
use super::host::{Host, Pointer};
use super::stack::ScreenId;
use crate::app::screens::Steering;
use crate::media::gfx::Point;
use crate::media::input::{Command, drag};
use crate::model::rules::Direction;
use crate::ui::Role;

/// A press that comes this soon after something has appeared was not aimed at it.
pub const SETTLING: Duration = Duration::from_millis(300);
/// The two presses of a double click or tap lie within so many pixels of the frame.
const SAME_SPOT: i32 = 16;
/// How far a notch of the wheel scrolls a page, in pixels of the frame.
const NOTCH: i32 = 28;

/// What the mouse is doing.
#[derive(Default)]
pub struct Mouse {
    /// Where it is, until a key is pressed.
    pub at: Option<Point>,
    pub is_pressed: bool,
    drag: Option<Drag>,
    last_press: Option<ButtonPress>,
}

/// What a drag does, and where it began.
#[derive(Clone, Copy)]
enum Drag {
    Tiles(Point),
    Timeline(Point),
}

/// A click or a tap on something.
#[derive(Clone, Copy)]
struct ButtonPress {
    screen: ScreenId,
    command: Command,
    at: Point,
    time: Duration,
}

impl ButtonPress {
    /// Whether this is the second half of a double press, whose first has changed what lies there.
    fn is_stray_after(self, first: ButtonPress) -> bool {
        let distance = (self.at.x - first.at.x).abs().max((self.at.y - first.at.y).abs());
        let is_double = self.time < first.time + SETTLING && distance <= SAME_SPOT;
        is_double && (self.screen != first.screen || self.command != first.command)
    }
}

/// Obeys a click or a tap that came down at `time`, unless it is the stray half of a double one.
pub fn press(app: &mut App, host: &mut dyn Host, command: Command, at: Point, time: Duration) {
    let press = ButtonPress { screen: app.stack.top_id(), command, at, time };
    if app.controls.mouse.last_press.is_some_and(|first| press.is_stray_after(first)) {
        return;
    }
    app.controls.mouse.last_press = Some(ButtonPress { time: host.now(), ..press });
    app.controls.focus = None;
    obey(app, host, command);
}

/// Follows a drag along a timeline, even where it has strayed above or below that.
pub fn seek(app: &mut App, host: &mut dyn Host, from: Point, to: Point) {
    let on_timeline = Point { x: to.x, y: from.y };
    if let Some(seek @ Command::Seek(_)) = app.scene(host).command_at(on_timeline) {
        obey(app, host, seek);
    }
}

/// Acts on the mouse at a point of the window.
pub fn point(app: &mut App, host: &mut dyn Host, pointer: Pointer, in_window: Point) {
    let at = app.projection().locate(in_window);
    app.controls.mouse.at = Some(at);
    match (pointer, app.controls.mouse.drag) {
        (Pointer::Down, _) => come_down(app, host, at),
        (_, Some(Drag::Tiles(from))) => {
            if let Some(direction) = drag(from, at) {
                app.controls.mouse.drag = None;
                obey(app, host, Command::Move(direction));
            }
        }
        (_, Some(Drag::Timeline(from))) => seek(app, host, from, at),
        (Pointer::Moved, None) => hover(app, host, at),
        (Pointer::Up, None) => {}
    }
    if pointer == Pointer::Up {
        app.controls.mouse.is_pressed = false;
        app.controls.mouse.drag = None;
    }
}

fn come_down(app: &mut App, host: &mut dyn Host, at: Point) {
    // The scene is made afresh, since the screen may have changed since it was last drawn.
    let scene = app.scene(host);
    let mouse = &mut app.controls.mouse;
    mouse.is_pressed = true;
    mouse.drag = None;
    match scene.command_at(at) {
        // On a screen with tiles to move, a drag may begin anywhere that means nothing else.
        None | Some(Command::Tiles) => {
            if scene.commands().any(|command| command == Command::Tiles) {
                mouse.drag = Some(Drag::Tiles(at));
            }
        }
        Some(command) => {
            if matches!(command, Command::Seek(_)) {
                mouse.drag = Some(Drag::Timeline(at));
            }
            let now = host.now();
            press(app, host, command, at, now);
        }
    }
}

fn hover(app: &mut App, host: &mut dyn Host, at: Point) {
    use Command::{Cell, Day, Row, Turn};
    if let Some(Row(place) | Day(place) | Cell(place) | Turn(place, _)) =
        app.scene(host).command_at(at)
    {
        app.with_top(host, |screen, cx| screen.command(Command::Hover(place), cx));
    }
}

/// Acts on notches of the wheel: for the list or the cell under the mouse, or else for the page.
pub fn turn_wheel(app: &mut App, host: &mut dyn Host, notches: isize) {
    let scene = app.scene(host);
    let steering = app.stack.top().steering();
    let at = app.controls.mouse.at;
    if steering == Steering::Cells
        && let Some(at) = at
        && let Some(Command::Cell(cell) | Command::Row(cell)) = scene.command_at(at)
    {
        return obey(app, host, Command::Turn(cell, -notches));
    }
    let is_over_list = at.is_some_and(|at| scene.parts_at(at).any(|part| part.role == Role::List));
    if scene.overflow.is_some() && !is_over_list {
        return scroll(app, &scene, NOTCH.saturating_mul(notches as i32));
    }
    let command = match steering {
        Steering::Game => return,
        Steering::Cells => Command::Leap(notches.signum()),
        Steering::List if notches > 0 => Command::Move(Direction::Down),
        Steering::List => Command::Move(Direction::Up),
        Steering::Timeline if notches > 0 => Command::Later,
        Steering::Timeline => Command::Earlier,
    };
    for _ in 0..notches.unsigned_abs() {
        obey(app, host, command);
    }
}

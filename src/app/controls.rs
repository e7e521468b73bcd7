//! From keys and the pointer to controls, and those that mean the same on every screen.

use std::time::Duration;

use super::App;
use super::host::{Host, Input, Pointer};
use crate::gfx::Point;
use crate::input::keys::{Action, Key, Press};
use crate::input::{Keyboard, drag};
use crate::language::text;
use crate::rules::Direction;
use crate::screens::help::Help;
use crate::screens::{Keymap, Request, open};
use crate::ui::Control;

/// What the keys and the mouse's button are doing.
#[derive(Default)]
pub struct Controls {
    keyboard: Keyboard,
    mouse: Mouse,
    /// Where the pointer is, until a key is pressed.
    pub pointer: Option<Point>,
    pub is_pressed: bool,
}

#[derive(Clone, Copy, Default)]
enum Mouse {
    #[default]
    Idle,
    DraggingTiles(Point),
    Scrubbing(Point),
}

impl Controls {
    pub fn repeat_at(&self) -> Option<Duration> {
        self.keyboard.repeat_at()
    }
}

/// Acts on something that the player did.
pub fn take(app: &mut App, host: &mut dyn Host, input: Input) {
    match input {
        Input::KeyDown(key) if app.controls.keyboard.press(key, host.now()) => {
            press(app, host, key)
        }
        Input::KeyDown(_) => {}
        Input::KeyUp(place) => app.controls.keyboard.release(place),
        Input::FocusLost => app.controls = Controls::default(),
        Input::Pointer(pointer, at) => {
            let at = app.shown.as_ref().map_or(at, |(_, projection)| projection.locate(at));
            point(app, host, pointer, at)
        }
        Input::Wheel(notches) => {
            let [back, on] = match app.stack.top().keymap() {
                Keymap::Game => return,
                Keymap::Cells => {
                    let under = app.controls.pointer.and_then(|at| app.scene(host).control_at(at));
                    let turn = if let Some(Control::Row(cell)) = under {
                        Control::Turn(cell, -notches)
                    } else {
                        Control::Leap(notches)
                    };
                    return control(app, host, turn);
                }
                Keymap::List => [Direction::Up, Direction::Down],
                Keymap::Timeline => [Direction::Left, Direction::Right],
            };
            let step = Control::Step(if notches > 0 { on } else { back });
            (0..notches.unsigned_abs()).for_each(|_| control(app, host, step));
        }
        Input::Close if app.stack.top().is_closing() => {}
        Input::Close => {
            _ = app.with_top(host, |_, _| open(crate::screens::closing::Closing::default()))
        }
        Input::FullScreen => control(app, host, Control::Act(Action::FullScreen)),
        Input::Stop => app.is_running = false,
    }
}

/// Presses the held key again, if that is due.
pub fn repeat(app: &mut App, host: &mut dyn Host) {
    if !app.stack.is_waiting()
        && let Some(key) = app.controls.keyboard.repeat(host.now())
    {
        press(app, host, key);
    }
}

fn press(app: &mut App, host: &mut dyn Host, key: Press) {
    app.controls.pointer = None;
    let mut is_taken = false;
    app.with_top(host, |screen, cx| {
        screen.key(key, cx).inspect(|_| is_taken = true).unwrap_or_default()
    });
    let meant = meaning(app, key).filter(|_| !is_taken);
    let repeats = matches!(
        meant,
        Some(
            Control::Act(Action::Move(_) | Action::Undo | Action::Redo)
                | Control::Step(_)
                | Control::Leap(_)
        )
    );
    let screen = app.stack.top_ticket();
    meant.into_iter().for_each(|meant| control(app, host, meant));
    if !repeats || app.stack.top_ticket() != screen {
        app.controls.keyboard.stop_repeating();
    }
}

fn meaning(app: &App, press: Press) -> Option<Control> {
    let action = app.preferences.settings.bindings.action(press);
    let in_game = app.stack.top().keymap() == Keymap::Game;
    Some(match (press.place, action) {
        (Key::Escape, _) => Control::Escape,
        (Key::Enter, _) => Control::Enter,
        (Key::Function(1), _) => Control::Help,
        (_, Some(action)) if in_game => Control::Act(action),
        (Key::Space, _) => Control::Space,
        _ if in_game => return None,
        (Key::Arrow(direction), _) | (_, Some(Action::Move(direction))) => Control::Step(direction),
        (Key::PageUp, _) => Control::Leap(-1),
        (Key::PageDown, _) => Control::Leap(1),
        (Key::Home, _) => Control::Seek(0),
        (Key::End, _) => Control::Seek(1000),
        (
            _,
            Some(
                action @ (Action::Theme
                | Action::Mute
                | Action::FullScreen
                | Action::Copy
                | Action::Paste),
            ),
        ) => Control::Act(action),
        _ if let Key::Sign(letter @ 'A'..='Z') = press.label => Control::Letter(letter),
        (Key::Delete | Key::Backspace, _) => Control::Delete,
        (Key::Tab, _) => Control::Tab,
        _ => Control::Seek(100 * press.digit()?.to_digit(10)? as usize),
    })
}

fn point(app: &mut App, host: &mut dyn Host, pointer: Pointer, at: Point) {
    // Made afresh, since the screen may have changed since it was last drawn.
    app.controls.pointer = Some(at);
    app.controls.is_pressed =
        pointer == Pointer::Down || app.controls.is_pressed && pointer != Pointer::Up;
    let scene = app.scene(host);
    match (pointer, app.controls.mouse, scene.control_at(at)) {
        (Pointer::Down, _, Some(Control::Tiles)) => app.controls.mouse = Mouse::DraggingTiles(at),
        (Pointer::Down, _, clicked) => {
            let is_timeline = matches!(clicked, Some(Control::Seek(_)));
            app.controls.mouse = if is_timeline { Mouse::Scrubbing(at) } else { Mouse::Idle };
            clicked.into_iter().for_each(|clicked| control(app, host, clicked));
        }
        (_, Mouse::DraggingTiles(from), _) => {
            if let Some(direction) = drag(from, at) {
                app.controls.mouse = Mouse::Idle;
                control(app, host, Control::Act(Action::Move(direction)));
            }
        }
        (_, Mouse::Scrubbing(from), _) => {
            if let Some(seek @ Control::Seek(_)) = scene.control_at(Point { x: at.x, ..from }) {
                control(app, host, seek);
            }
        }
        (Pointer::Moved, _, Some(Control::Row(row) | Control::Turn(row, _))) => {
            app.with_top(host, |screen, cx| screen.control(Control::Hover(row), cx));
        }
        _ => {}
    }
    if pointer == Pointer::Up {
        app.controls.mouse = Mouse::Idle;
    }
}

fn control(app: &mut App, host: &mut dyn Host, control: Control) {
    app.status.move_on(host.now());
    let is_at_game = app.stack.is_at_game();
    if is_at_game
        && matches!(
            control,
            Control::Help | Control::Act(Action::Theme | Action::Mute | Action::FullScreen)
        )
    {
        // The play screen takes any control as the answer to its question.
        app.with_top(host, |screen, cx| screen.control(control, cx));
    }
    if control == Control::Act(Action::FullScreen) {
        if !host.toggle_full_screen() {
            app.status.say(text!(NoFullScreen), host.now());
        }
        return;
    }
    app.with_top(host, |screen, cx| match control {
        Control::Act(Action::Mute) => {
            let is_on = cx.settings.muted || cx.settings.volume == 0;
            let said = if is_on {
                cx.silence.map_or(text!(SoundOn), |cause| text!(NoSound, cause = cause.clone()))
            } else {
                text!(SoundOff)
            };
            vec![
                cx.change(|settings| {
                    (settings.muted, settings.volume) = (!is_on, settings.volume.max(1))
                }),
                Request::Say(said),
            ]
        }
        Control::Escape if !is_at_game => vec![Request::Close],
        Control::Help => open(Help),
        // Other screens leave the clipboard to the game.
        Control::Act(Action::Paste) if !screen.takes_paste() => {
            vec![Request::Resume, Request::Pass(control)]
        }
        Control::Act(Action::Theme) => {
            let theme = cx.settings.theme.next();
            vec![
                cx.change(|settings| settings.theme = theme),
                Request::Say(text!(ThemeIs, theme = theme.title)),
            ]
        }
        control => screen.control(control, cx),
    });
}

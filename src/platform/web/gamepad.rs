//! A gamepad, as keys and commands. It can only be polled, and is so only while one is connected.

use std::cell::Cell;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Gamepad, GamepadButton};

use super::{input, js, outside};
use crate::app::host::Input;
use crate::app::page_input::PageInput;
use crate::media::input::Command;
use crate::media::input::keys::{Key, Press};
use crate::model::rules::Direction::{Down, Left, Right, Up};

/// How far a stick is pushed to count, and how far it must come back.
const PUSHED: f64 = 0.6;
const RELEASED: f64 = 0.3;
/// The first of the pad's four directions in the standard layout: up, down, left, right.
const PAD: u32 = 12;

#[derive(Clone, Copy)]
enum Does {
    Key(Key),
    Command(Command),
}

/// By their numbers in the standard layout.
const BUTTONS: [(u32, Does); 10] = [
    (0, Does::Key(Key::Enter)),
    (1, Does::Key(Key::Escape)),
    (2, Does::Command(Command::Undo)),
    (3, Does::Command(Command::Hint)),
    (5, Does::Key(Key::Tab)),
    (9, Does::Key(Key::Escape)),
    (PAD, Does::Key(Key::Arrow(Up))),
    (PAD + 1, Does::Key(Key::Arrow(Down))),
    (PAD + 2, Does::Key(Key::Arrow(Left))),
    (PAD + 3, Does::Key(Key::Arrow(Right))),
];

thread_local! {
    /// A bit for each button that is down. `None` while nothing is polled.
    static HELD: Cell<Option<u32>> = const { Cell::new(None) };
    static POLL: Function = js::callback(poll);
}

/// A bit for each of its buttons that is down. The left stick counts as the pad.
fn held_on(pad: &Gamepad, before: u32) -> u32 {
    let is_down = |(button, _): &(JsValue, u32)| button.unchecked_ref::<GamepadButton>().pressed();
    let buttons: u32 = pad.buttons().iter().zip(0..16).filter(is_down).map(|(_, n)| 1 << n).sum();
    let [x, y] = [0, 1].map(|axis| pad.axes().get(axis).as_f64().unwrap_or(0.0));
    let pushes = || [-y, y, -x, x].into_iter().zip(PAD..);
    // A stick that slants keeps its first direction until it has come back.
    let kept = pushes().find(|&(push, bit)| before & 1 << bit != 0 && push > RELEASED);
    let most = pushes().filter(|&(push, _)| push > PUSHED).max_by(|a, b| a.0.total_cmp(&b.0));
    buttons | kept.or(most).map_or(0, |(_, bit)| 1 << bit)
}

fn poll() {
    let pads = js::window().navigator().get_gamepads().into_iter().flat_map(|pads| pads.to_vec());
    let before = HELD.get().unwrap_or(0);
    let held = pads
        .filter(JsValue::is_object)
        .map(|pad| held_on(pad.unchecked_ref(), before))
        .reduce(|a, b| a | b);
    HELD.set(held);
    for (bit, does) in BUTTONS {
        match (before & 1 << bit != 0, held.unwrap_or(0) & 1 << bit != 0, does) {
            (false, true, Does::Key(key)) => {
                input(Input::KeyDown(Press { place: key, label: key, ctrl: false }))
            }
            (true, false, Does::Key(key)) => input(Input::KeyUp(key)),
            (false, true, Does::Command(command)) => outside(PageInput::Command(command)),
            _ => {}
        }
    }
    if held.is_some() {
        _ = POLL.with(|poll| js::window().request_animation_frame(poll));
    }
}

pub fn listen() {
    let start = || _ = HELD.get().is_none().then(poll);
    js::listen(&js::window(), "gamepadconnected", move |_: JsValue| start());
    // Browsers without HTTPS hide them.
    _ = js::navigator_has("getGamepads").then(start);
}

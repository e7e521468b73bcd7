//! A gamepad, as keys and commands. It sends no events, so it is polled while one is connected.

use std::cell::Cell;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Gamepad, GamepadButton};

use super::{js, page};
use crate::app::host::Input;
use crate::app::page_input::PageInput;
use crate::media::input::Command;
use crate::media::input::keys::{Key, Press};
use crate::model::rules::Direction;

/// How far a stick is pushed to count, and how far it must come back.
const PUSHED: f64 = 0.6;
const RELEASED: f64 = 0.3;

/// The numbers of the pad's four directions in the standard layout.
const UP: u32 = 12;
const DOWN: u32 = 13;
const LEFT: u32 = 14;
const RIGHT: u32 = 15;

#[derive(Clone, Copy)]
enum Meaning {
    Key(Key),
    Command(Command),
}

/// The buttons by their numbers in the standard layout: A, B, X, Y, the right shoulder and Start.
const BUTTONS: [(u32, Meaning); 10] = [
    (0, Meaning::Key(Key::Enter)),
    (1, Meaning::Key(Key::Escape)),
    (2, Meaning::Command(Command::Undo)),
    (3, Meaning::Command(Command::Hint)),
    (5, Meaning::Key(Key::Tab)),
    (9, Meaning::Key(Key::Escape)),
    (UP, Meaning::Key(Key::Arrow(Direction::Up))),
    (DOWN, Meaning::Key(Key::Arrow(Direction::Down))),
    (LEFT, Meaning::Key(Key::Arrow(Direction::Left))),
    (RIGHT, Meaning::Key(Key::Arrow(Direction::Right))),
];

/// The buttons that are down, as a bit for each number.
#[derive(Clone, Copy, Default)]
struct Held(u32);

impl Held {
    fn has(self, button: u32) -> bool {
        self.0 & (1 << button) != 0
    }

    fn add(&mut self, button: u32) {
        self.0 |= 1 << button;
    }
}

thread_local! {
    /// `None` while nothing is polled.
    static HELD: Cell<Option<Held>> = const { Cell::new(None) };
    static POLL: Function = js::callback(poll);
}

fn connected_pads() -> Vec<Gamepad> {
    let Ok(places) = js::window().navigator().get_gamepads() else { return Vec::new() };
    places.iter().filter(JsValue::is_object).map(JsValue::unchecked_into).collect()
}

fn is_pressed(pad: &Gamepad, button: u32) -> bool {
    let state = pad.buttons().get(button);
    state.is_object() && state.unchecked_ref::<GamepadButton>().pressed()
}

/// The direction of the pad that the left stick stands for.
fn stick(pad: &Gamepad, before: Held) -> Option<u32> {
    let axis = |number| pad.axes().get(number).as_f64().unwrap_or(0.0);
    let mut furthest = None;
    let mut most = PUSHED;
    for (button, push) in [(UP, -axis(1)), (DOWN, axis(1)), (LEFT, -axis(0)), (RIGHT, axis(0))] {
        // A stick that slants keeps its first direction until it has come back.
        if before.has(button) && push > RELEASED {
            return Some(button);
        }
        if push > most {
            furthest = Some(button);
            most = push;
        }
    }
    furthest
}

fn poll() {
    let pads = connected_pads();
    let before = HELD.take().unwrap_or_default();
    let mut held = Held::default();
    for pad in &pads {
        for (button, _) in BUTTONS {
            if is_pressed(pad, button) {
                held.add(button);
            }
        }
        if let Some(button) = stick(pad, before) {
            held.add(button);
        }
    }
    for (button, meaning) in BUTTONS {
        if held.has(button) != before.has(button) {
            send(meaning, held.has(button));
        }
    }
    if !pads.is_empty() {
        HELD.set(Some(held));
        _ = POLL.with(|poll| js::window().request_animation_frame(poll));
    }
}

fn send(meaning: Meaning, is_down: bool) {
    match meaning {
        Meaning::Key(key) if is_down => {
            page::send_input(Input::KeyDown(Press { place: key, label: key, ctrl: false }));
        }
        Meaning::Key(key) => page::send_input(Input::KeyUp(key)),
        Meaning::Command(command) if is_down => page::send_input(PageInput::Command(command)),
        Meaning::Command(_) => {}
    }
}

/// Polls the gamepads whenever there are any.
pub fn listen() {
    js::listen(&js::window(), "gamepadconnected", |_: JsValue| {
        if HELD.get().is_none() {
            poll();
        }
    });
    poll();
}

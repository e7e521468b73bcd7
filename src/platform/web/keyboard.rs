//! Keys. The browser keeps its own shortcuts, and Tab, which goes through the mirror's buttons.

use wasm_bindgen::JsValue;
use web_sys::{Element, KeyboardEvent};

use super::{js, page};
use crate::app::host::Input;
use crate::media::input::keys::{Key, Press};

/// The key that reloads a page. A player who presses it here means to save, on any screen.
const F5: Key = Key::Function(5);

/// The key that a US keyboard has at the event's place.
fn place(event: &KeyboardEvent) -> Option<Key> {
    let mut code = event.code();
    // A phone's keyboard has no places, but does name its Enter.
    if code.is_empty() || code == "Unidentified" {
        code = event.key();
    }
    let name = match code.as_str() {
        "Escape" => "Esc",
        "NumpadEnter" => "Enter",
        "PageUp" => "PgUp",
        "PageDown" => "PgDn",
        "Insert" => "Ins",
        "Delete" => "Del",
        "Minus" => "-",
        "Equal" => "=",
        "BracketLeft" => "[",
        "BracketRight" => "]",
        "Semicolon" => ";",
        "Quote" => "'",
        "Comma" => ",",
        "Period" => ".",
        "Slash" => "/",
        "Tab" | "F11" | "F12" => return None,
        other => {
            let starts = ["Key", "Digit", "Arrow"];
            starts.iter().find_map(|start| other.strip_prefix(start)).unwrap_or(other)
        }
    };
    Key::from_name(&name.replace("Numpad", "Num"))
}

fn press(event: &KeyboardEvent) -> Option<Press> {
    let place = place(event)?;
    let label = match (place, Key::from_name(&event.key())) {
        (Key::Sign(_), Some(letter @ Key::Sign('A'..='Z'))) => letter,
        _ => place,
    };
    Some(Press { place, label, ctrl: event.ctrl_key() || event.meta_key() })
}

/// Whether a press is neither for the browser nor for the element that has the focus.
fn is_for_game(press: Press, event: &KeyboardEvent) -> bool {
    if event.alt_key() {
        return false;
    }
    let focus = js::target::<Element>(event).map(|element| element.tag_name());
    match (focus.as_deref(), press.place) {
        (Some("INPUT"), Key::Enter | Key::Escape) => true,
        (Some("INPUT"), Key::Function(_)) => !press.ctrl,
        (Some("INPUT"), _) | (Some("BUTTON"), Key::Enter | Key::Space) => false,
        // Ctrl+V is not among these, as it comes as a paste, which needs no permission.
        _ if press.ctrl => {
            let is_ours = matches!(press.label, Key::Sign('Z' | 'Y' | 'C' | 'B') | Key::Arrow(_));
            is_ours && !event.shift_key()
        }
        _ => true,
    }
}

fn key_down(event: KeyboardEvent) {
    let Some(press) = press(&event) else { return };
    if !is_for_game(press, &event) {
        return;
    }
    page::with(|page| {
        page.host.speaker.wake();
        if press.place == F5 || page.app.has_use_for(press) {
            event.prevent_default();
        }
    });
    page::send_input(Input::KeyDown(press));
    // A Mac tells of no key's release while Cmd is down, and a phone's keyboard may tell of none.
    if event.meta_key() || js::is_in_field(&event) {
        page::send_input(Input::KeyUp(press.place));
    }
}

/// Gives the game its keys from now on.
pub fn listen() {
    js::listen(&js::window(), "keydown", key_down);
    js::listen(&js::window(), "keyup", |event: KeyboardEvent| {
        if let Some(place) = place(&event) {
            page::send_input(Input::KeyUp(place));
        }
    });
    js::listen(&js::window(), "blur", |_: JsValue| page::send_input(Input::FocusLost));
}

//! Keys. The browser keeps its own shortcuts, and Tab, which goes through the mirror's buttons.

use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::{input, js, page};
use crate::app::host::Input;
use crate::media::input::keys::{Key, Press};

/// The key that a US keyboard has at a place, by the browser's name for that.
fn key_at(code: &str) -> Option<Key> {
    let name = match code {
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
        _ => ["Key", "Digit", "Arrow"]
            .iter()
            .find_map(|start| code.strip_prefix(start))
            .unwrap_or(code),
    };
    Key::from_name(&name.replace("Numpad", "Num"))
}

/// The press, unless it is for the browser or for the element that has the focus.
fn press(event: &KeyboardEvent) -> Option<Press> {
    let (place, ctrl) = (key_at(&event.code())?, event.ctrl_key() || event.meta_key());
    let is_letter = |key: &Key| matches!((place, key), (Key::Sign(_), Key::Sign('A'..='Z')));
    let label = Key::from_name(&event.key()).filter(is_letter).unwrap_or(place);
    let focus = event.target().and_then(|it| it.dyn_into::<Element>().ok()).map(|it| it.tag_name());
    let is_ours = match focus.as_deref() {
        _ if event.alt_key() => false,
        Some("INPUT") => matches!(place, Key::Enter | Key::Escape),
        Some("BUTTON") if matches!(place, Key::Enter | Key::Space) => false,
        // Ctrl+V comes as a paste, which needs no permission.
        _ => {
            !ctrl
                || !event.shift_key()
                    && matches!(label, Key::Sign('Z' | 'Y' | 'C' | 'B') | Key::Arrow(_))
        }
    };
    is_ours.then_some(Press { place, label, ctrl })
}

pub fn listen() {
    js::listen(&js::window(), "keydown", |event: KeyboardEvent| {
        let Some(press) = press(&event) else { return };
        let is_used = page::with(|page| {
            page.host.speaker.wake();
            page.app.has_use_for(press)
        });
        if is_used == Some(true) {
            event.prevent_default();
        }
        input(Input::KeyDown(press));
        // A Mac tells of no key's release while Cmd is down.
        if event.meta_key() {
            input(Input::KeyUp(press.place));
        }
    });
    js::listen(&js::window(), "keyup", |event: KeyboardEvent| {
        key_at(&event.code()).into_iter().for_each(|place| input(Input::KeyUp(place)));
    });
    js::listen(&js::window(), "blur", |_: web_sys::Event| input(Input::FocusLost));
}

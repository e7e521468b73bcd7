//! From the key codes and key symbols that X11 and Wayland share to the game's keys.

use std::ops::RangeInclusive;

use x11_dl::keysym::*;

use crate::app::host::Input;
use crate::media::input::keys::{Key, Press};
use crate::model::rules::Direction;

/// The modifier bits, which are the same in X11 and in every usual Wayland keymap.
const CONTROL: u32 = 1 << 2;
const ALT: u32 = 1 << 3;
const LOGO: u32 = 1 << 6;
/// XKB numbers keys this much higher than the kernel.
pub const XKB_OFFSET: u32 = 8;

/// The kernel's codes from Q's place to that of the slash, among which all letters lie.
const TYPING_BLOCK: RangeInclusive<u32> = 16..=53;
/// The keypad's digits, in the order of their symbols with Num Lock off, from Home to Insert.
const KEYPAD_DIGITS: [u8; 10] = [7, 4, 8, 6, 2, 9, 3, 1, 5, 0];

/// Remembers the keys that are down, so that each goes up as what it was, even if the layout changes.
#[derive(Default)]
pub struct Keyboard {
    /// The place of each such key, by its code.
    held: Vec<(u32, Key)>,
}

impl Keyboard {
    /// Notes a key going down. `code` is the kernel's, and `symbol` is what the layout has there
    /// without Shift or locks.
    pub fn down(&mut self, code: u32, symbol: u32, modifiers: u32) -> Option<Input> {
        if modifiers & ALT != 0 && named(symbol) == Some(Key::Enter) {
            // Held down, it would go in and out of full screen with every repeat.
            if self.held.contains(&(code, Key::Enter)) {
                return None;
            }
            self.held.push((code, Key::Enter));
            return Some(Input::FullScreen);
        }
        // Other chords with these keys belong to the desktop.
        if modifiers & (ALT | LOGO) != 0 {
            return None;
        }
        let press = press(code, symbol, modifiers & CONTROL != 0)?;
        self.held.retain(|&(held, _)| held != code);
        self.held.push((code, press.place));
        Some(Input::KeyDown(press))
    }

    /// Notes a key going up.
    pub fn up(&mut self, code: u32) -> Option<Input> {
        let index = self.held.iter().position(|&(held, _)| held == code)?;
        let (_, place) = self.held.remove(index);
        Some(Input::KeyUp(place))
    }
}

/// The letters of the typing block, given the symbol for each of the kernel's codes.
pub fn labels(symbol: impl Fn(u32) -> u32) -> Input {
    Input::KeyLabels(TYPING_BLOCK.filter_map(|code| press(code, symbol(code), false)).collect())
}

fn press(code: u32, symbol: u32, ctrl: bool) -> Option<Press> {
    if let Some(key) = named(symbol) {
        return Some(Press { place: key, label: key, ctrl });
    }
    let sign =
        char::from_u32(symbol).filter(char::is_ascii_graphic).map(|sign| sign.to_ascii_uppercase());
    let letter = sign.filter(char::is_ascii_alphabetic).map(Key::Sign);
    // On-screen keyboards number their keys from 1, so a letter among the digits has no real place.
    let is_misplaced = letter.is_some() && code < *TYPING_BLOCK.start();
    let real_place = if is_misplaced { None } else { Key::at_scan_code(code) };
    let place = real_place.or(sign.map(Key::Sign))?;
    Some(Press { place, label: letter.unwrap_or(place), ctrl })
}

#[expect(non_upper_case_globals, reason = "X11's own names")]
fn named(symbol: u32) -> Option<Key> {
    Some(match symbol {
        XK_Left..=XK_Down => Key::Arrow(Direction::ALL[(symbol - XK_Left) as usize]),
        XK_F1..=XK_F12 => Key::Function((symbol - XK_F1 + 1) as u8),
        XK_KP_0..=XK_KP_9 => Key::Numpad((symbol - XK_KP_0) as u8),
        XK_KP_Home..=XK_KP_Insert => Key::Numpad(KEYPAD_DIGITS[(symbol - XK_KP_Home) as usize]),
        XK_Return | XK_KP_Enter => Key::Enter,
        XK_Escape => Key::Escape,
        XK_space => Key::Space,
        XK_BackSpace => Key::Backspace,
        XK_Tab => Key::Tab,
        XK_Home => Key::Home,
        XK_End => Key::End,
        XK_Page_Up => Key::PageUp,
        XK_Page_Down => Key::PageDown,
        XK_Insert => Key::Insert,
        XK_Delete => Key::Delete,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_has_its_us_place_and_its_own_latin_letter() {
        let known = |code, symbol| {
            press(code, symbol, false).map(|key| format!("{} {}", key.place, key.label))
        };
        assert_eq!(known(17, XK_z).unwrap(), "W Z", "AZERTY");
        assert_eq!(known(17, XK_comma).unwrap(), "W W", "Dvorak");
        assert_eq!(known(17, XK_Cyrillic_tse).unwrap(), "W W", "Russian");
        assert_eq!(known(3, XK_eacute).unwrap(), "2 2", "AZERTY's digits");
        assert_eq!(known(3, XK_w).unwrap(), "W W", "an on-screen keyboard");
        assert_eq!(known(75, XK_KP_Left).unwrap(), "Num4 Num4");
        assert_eq!(known(58, XK_Caps_Lock), None);
    }
}

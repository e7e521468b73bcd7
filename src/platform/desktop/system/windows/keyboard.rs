//! From Windows' key messages to the game's keys.

use winapi::shared::minwindef::{LPARAM, WPARAM};
use winapi::um::winuser::*;

use crate::media::input::keys::{Key, Press};
use crate::model::rules::Direction;

/// The scan codes of the numeric keypad's digits, which mean the same with Num Lock off.
const NUMPAD: [u32; 10] = [0x52, 0x4F, 0x50, 0x51, 0x4B, 0x4C, 0x4D, 0x47, 0x48, 0x49];

/// A scan code has eight bits, and a ninth that parts the arrows and their neighbours from the
/// keypad's keys.
const SCAN_CODE_BITS: u32 = 0x1FF;

/// The key in a message's two parameters.
pub fn press(virtual_key: WPARAM, details: LPARAM) -> Option<Press> {
    let virtual_key = virtual_key as i32;
    let scan_code = (details >> 16) as u32 & SCAN_CODE_BITS;
    let letter = char::from_u32(virtual_key as u32).filter(char::is_ascii_uppercase).map(Key::Sign);
    let numpad =
        NUMPAD.iter().position(|&code| code == scan_code).map(|digit| Key::Numpad(digit as u8));
    let place = numpad.or(named(virtual_key)).or(Key::at_scan_code(scan_code)).or(letter)?;
    // SAFETY: takes a plain number.
    let ctrl = unsafe { GetKeyState(VK_CONTROL) } < 0;
    Some(Press { place, label: letter.unwrap_or(place), ctrl })
}

fn named(virtual_key: i32) -> Option<Key> {
    Some(match virtual_key {
        VK_LEFT..=VK_DOWN => Key::Arrow(Direction::ALL[(virtual_key - VK_LEFT) as usize]),
        VK_F1..=VK_F12 => Key::Function((virtual_key - VK_F1 + 1) as u8),
        VK_RETURN => Key::Enter,
        VK_ESCAPE => Key::Escape,
        VK_SPACE => Key::Space,
        VK_BACK => Key::Backspace,
        VK_TAB => Key::Tab,
        VK_HOME => Key::Home,
        VK_END => Key::End,
        VK_PRIOR => Key::PageUp,
        VK_NEXT => Key::PageDown,
        VK_INSERT => Key::Insert,
        VK_DELETE => Key::Delete,
        _ => return None,
    })
}

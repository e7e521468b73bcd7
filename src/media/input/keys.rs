//! Keys by name.

use std::fmt;

use crate::model::rules::Direction;

/// A key that the game can tell apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A capital letter, a digit or a sign.
    Sign(char),
    /// A digit of the numeric keypad.
    Numpad(u8),
    /// F1 to F12.
    Function(u8),
    Arrow(Direction),
    Enter,
    Escape,
    Space,
    Backspace,
    Tab,
    Home,
    End,
    PageUp,
    PageDown,
    Insert,
    Delete,
}

const NAMED: [(Key, &str); 15] = [
    (Key::Arrow(Direction::Left), "Left"),
    (Key::Arrow(Direction::Up), "Up"),
    (Key::Arrow(Direction::Right), "Right"),
    (Key::Arrow(Direction::Down), "Down"),
    (Key::Enter, "Enter"),
    (Key::Escape, "Esc"),
    (Key::Space, "Space"),
    (Key::Backspace, "Backspace"),
    (Key::Tab, "Tab"),
    (Key::Home, "Home"),
    (Key::End, "End"),
    (Key::PageUp, "PgUp"),
    (Key::PageDown, "PgDn"),
    (Key::Insert, "Ins"),
    (Key::Delete, "Del"),
];

impl Key {
    /// The key with this name, in any case.
    pub fn from_name(name: &str) -> Option<Key> {
        if let &[sign @ b'!'..=b'~'] = name.as_bytes() {
            return Some(Key::Sign(sign.to_ascii_uppercase().into()));
        }
        let numbered = (0..=9).map(Key::Numpad).chain((1..=12).map(Key::Function));
        let mut keys = numbered.chain(NAMED.map(|(key, _)| key));
        keys.find(|key| key.to_string().eq_ignore_ascii_case(name))
    }

    /// The key in the typing block of a US keyboard that has this PC scan code. Linux numbers
    /// these keys the same way.
    #[cfg(any(target_os = "linux", windows))]
    pub fn at_scan_code(code: u32) -> Option<Key> {
        let rows =
            [(2, "1234567890-="), (16, "QWERTYUIOP[]"), (30, "ASDFGHJKL;'"), (44, "ZXCVBNM,./")];
        for (first_code, signs) in rows {
            if let Some(place) = code.checked_sub(first_code)
                && let Some(sign) = signs.chars().nth(place as usize)
            {
                return Some(Key::Sign(sign));
            }
        }
        None
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Key::Sign(sign) => write!(f, "{sign}"),
            Key::Numpad(digit) => write!(f, "Num{digit}"),
            Key::Function(number) => write!(f, "F{number}"),
            _ => {
                let named = NAMED.iter().find(|(key, _)| key == self);
                f.write_str(named.map_or("", |(_, name)| name))
            }
        }
    }
}

/// One press of a key, known both ways: moves go by place, so that WASD keeps its shape on every
/// layout, and commands go by label, so that U is the key with U on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    /// The key that a US keyboard has there.
    pub place: Key,
    /// The Latin letter that the player's layout has there, or else the same as `place`.
    pub label: Key,
    pub ctrl: bool,
}

impl Press {
    /// The digit that this press types, if any.
    pub fn digit(self) -> Option<char> {
        match self.place {
            Key::Sign(digit @ '0'..='9') => Some(digit),
            Key::Numpad(digit) => char::from_digit(digit.into(), 10),
            _ => None,
        }
    }
}

/// A key with or without Ctrl.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub key: Key,
    pub ctrl: bool,
}

impl Chord {
    /// A key without Ctrl.
    pub fn plain(key: Key) -> Chord {
        Chord { key, ctrl: false }
    }

    /// Reads a name such as `U`, `F5` or `Ctrl+Z`.
    pub fn from_name(name: &str) -> Option<Chord> {
        let name = name.trim().to_ascii_uppercase();
        match name.strip_prefix("CTRL+") {
            Some(key) => Some(Chord { key: Key::from_name(key)?, ctrl: true }),
            None => Some(Chord::plain(Key::from_name(&name)?)),
        }
    }

    /// Whether the menus need this key, so that it can't be bound.
    pub fn is_reserved(self) -> bool {
        matches!(self.key, Key::Escape | Key::Enter | Key::Function(1))
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.ctrl { "Ctrl+" } else { "" }, self.key)
    }
}

//! Keys by name, and what the player has bound them to.

use std::fmt;

use crate::language::Phrase;
use crate::rules::Direction;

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
        let signs = ('!'..='~').filter(|sign| !sign.is_ascii_lowercase()).map(Key::Sign);
        let numbered = (0..=9).map(Key::Numpad).chain((1..=12).map(Key::Function));
        let mut keys = signs.chain(numbered).chain(NAMED.map(|(key, _)| key));
        keys.find(|key| key.to_string().eq_ignore_ascii_case(name))
    }

    /// The key in the typing block of a US keyboard that has this PC scan code. Linux numbers
    /// these keys the same way.
    #[cfg(any(target_os = "linux", windows))]
    pub fn at_scan_code(code: u32) -> Option<Key> {
        let rows =
            [(2, "1234567890-="), (16, "QWERTYUIOP[]"), (30, "ASDFGHJKL;'"), (44, "ZXCVBNM,./")];
        let in_row = |(first, row): (u32, &str)| row.chars().nth(code.checked_sub(first)? as usize);
        rows.into_iter().find_map(in_row).map(Key::Sign)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Key::Sign(sign) => write!(f, "{sign}"),
            Key::Numpad(digit) => write!(f, "Num{digit}"),
            Key::Function(number) => write!(f, "F{number}"),
            _ => {
                f.write_str(NAMED.iter().find(|(key, _)| key == self).map_or("", |(_, name)| name))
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

    /// The chord that this press is, as far as `action` goes.
    pub fn chord_for(self, action: Action) -> Chord {
        let key = if matches!(action, Action::Move(_)) { self.place } else { self.label };
        Chord { key, ctrl: self.ctrl }
    }
}

/// A key with or without Ctrl.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chord {
    pub key: Key,
    pub ctrl: bool,
}

impl Chord {
    /// Reads a name such as `U`, `F5` or `Ctrl+Z`.
    pub fn from_name(name: &str) -> Option<Chord> {
        let name = name.trim().to_ascii_uppercase();
        let plain = name.strip_prefix("CTRL+");
        Some(Chord { key: Key::from_name(plain.unwrap_or(&name))?, ctrl: plain.is_some() })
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

/// What a key can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    Save,
    Load,
    New,
    Undo,
    Redo,
    Theme,
    Hint,
    Autoplay,
    Edit,
    Copy,
    Paste,
    Mute,
    FullScreen,
}

/// Each action, its name in the settings file and on screen, and its usual keys. Moves come first, so that they
/// win where a layout puts a command's letter in their place.
const ACTIONS: [(Action, &str, Phrase, &str); 17] = [
    (Action::Move(Direction::Up), "up", Phrase::MoveUp, "W Up Num8"),
    (Action::Move(Direction::Down), "down", Phrase::MoveDown, "S Down Num2"),
    (Action::Move(Direction::Left), "left", Phrase::MoveLeft, "A Left Num4"),
    (Action::Move(Direction::Right), "right", Phrase::MoveRight, "D Right Num6"),
    (Action::Save, "save", Phrase::QuickSave, "F5"),
    (Action::Load, "load", Phrase::QuickLoad, "F9"),
    (Action::New, "new", Phrase::NewGame, "N"),
    (Action::Undo, "undo", Phrase::Undo, "U Backspace Ctrl+Z"),
    (Action::Redo, "redo", Phrase::Redo, "R Ctrl+Y"),
    (Action::Theme, "theme", Phrase::NextTheme, "T"),
    (Action::Hint, "hint", Phrase::Hint, "H"),
    (Action::Autoplay, "autoplay", Phrase::Autoplay, "P"),
    (Action::Edit, "edit", Phrase::EditBoard, "E"),
    (Action::Copy, "copy", Phrase::CopyBoard, "Ctrl+C"),
    (Action::Paste, "paste", Phrase::Paste, "Ctrl+V"),
    (Action::Mute, "mute", Phrase::Mute, "M"),
    (Action::FullScreen, "full_screen", Phrase::FullScreen, "F11"),
];

impl Action {
    /// Every action, in the order that lists show them.
    pub fn all() -> impl Iterator<Item = Action> {
        ACTIONS.into_iter().map(|(action, ..)| action)
    }

    /// The name in the settings file.
    pub fn name(self) -> &'static str {
        ACTIONS[self.index()].1
    }

    /// The name on screen.
    pub fn title(self) -> Phrase {
        ACTIONS[self.index()].2
    }

    fn index(self) -> usize {
        Action::all().position(|action| action == self).unwrap_or_default()
    }
}

/// The keys of every action. No key has two actions; the first key is the one shown on screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings([Vec<Chord>; ACTIONS.len()]);

impl Default for Bindings {
    fn default() -> Bindings {
        Bindings(ACTIONS.map(|(.., keys)| keys.split(' ').filter_map(Chord::from_name).collect()))
    }
}

impl Bindings {
    /// The keys of one action.
    pub fn keys(&self, action: Action) -> &[Chord] {
        &self.0[action.index()]
    }

    /// The keys of one action, by name.
    pub fn names(&self, action: Action) -> String {
        self.keys(action).iter().map(Chord::to_string).collect::<Vec<_>>().join(" ")
    }

    /// The action that a press stands for.
    pub fn action(&self, press: Press) -> Option<Action> {
        Action::all().find(|&action| self.keys(action).contains(&press.chord_for(action)))
    }

    /// Gives `action` exactly these keys, taking them from any other action.
    pub fn set(&mut self, action: Action, chords: Vec<Chord>) {
        self.0.iter_mut().for_each(|keys| keys.retain(|key| !chords.contains(key)));
        self.0[action.index()] = chords;
    }

    /// Puts `chord` in the place of the action's first key. An action that had `chord` gets that
    /// key in exchange, so that none is left without.
    pub fn rebind(&mut self, action: Action, chord: Chord) {
        let old = self.keys(action).first().copied();
        let holder = self.0.iter_mut().flatten().find(|key| **key == chord);
        match (holder, old) {
            (Some(holder), Some(old)) => *holder = old,
            (_, None) => return self.set(action, vec![chord]),
            (None, Some(_)) => {}
        }
        self.0[action.index()][0] = chord;
    }
}

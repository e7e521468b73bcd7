//! From keys to commands, and back. Labels ask the same function as presses, so they can't differ.

use super::Command::{self, *};
use super::bindings::Bindings;
use super::keys::{Chord, Key, Press};

/// What every screen takes, where none of its buttons has the key.
const EVERYWHERE: [Command; 9] =
    [Back, Help, NextButton, Choose, Delete, Leap(-1), Leap(1), Seek(0), Seek(1000)];
/// The game's commands that work on other screens too.
const SHARED: [Command; 5] = [Theme, Mute, FullScreen, Copy, Paste];

/// What the keys do on one screen.
#[derive(Clone)]
pub struct Keymap<'a> {
    pub bindings: &'a Bindings,
    /// The keys that are known to have another letter than on a US keyboard.
    pub layout: &'a [Press],
    /// Whether all of the player's bindings are in force.
    pub is_game: bool,
    /// The commands of the screen's buttons.
    pub offered: Vec<Command>,
}

impl<'a> Keymap<'a> {
    /// The play screen's.
    pub fn of_game(bindings: &'a Bindings, layout: &'a [Press]) -> Keymap<'a> {
        Keymap { bindings, layout, is_game: true, offered: Vec::new() }
    }

    /// What a press asks for. A move keeps its key, and a command whose letter lies there is
    /// reached with Ctrl.
    pub fn command(&self, press: Press) -> Option<Command> {
        let bound = self.bindings.command(press);
        if self.is_game && bound.is_some() {
            return bound;
        }
        let chord = match (bound, press.place) {
            (Some(Move(way)), Key::Sign(_) | Key::Numpad(_)) => Chord::plain(Key::Arrow(way)),
            _ => Chord { key: press.label, ctrl: press.ctrl },
        };
        let is_shared = |command: &Command| self.is_game || SHARED.contains(command);
        let with_key = |chord| {
            let own = self.offered.iter().copied().chain(EVERYWHERE);
            own.chain(Command::bindable().filter(is_shared)).find(|&command| {
                !matches!(command, Move(_)) && self.bindings.keys(command).contains(&chord)
            })
        };
        let is_move =
            matches!(self.bindings.command(Press { ctrl: false, ..press }), Some(Move(_)));
        match chord.key {
            _ if let Some(command) = with_key(chord) => Some(command),
            Key::Sign(_) if press.ctrl && is_move => with_key(Chord::plain(press.label)),
            _ if self.is_game => None,
            Key::Arrow(way) => Some(Move(way)),
            _ => Some(Seek(100 * press.digit()?.to_digit(10)? as usize)),
        }
    }

    /// The keys that give `command`, by the letters that are on them.
    pub fn keys(&self, command: Command) -> impl Iterator<Item = Chord> {
        self.bindings.keys(command).iter().filter_map(move |&Chord { key, ctrl }| {
            let is_that_key = |known: &&Press| known.chord_for(command).key == key;
            let known = self.layout.iter().find(is_that_key).copied();
            let press = known.unwrap_or(Press { place: key, label: key, ctrl });
            let works = |&ctrl: &bool| self.command(Press { ctrl, ..press }) == Some(command);
            Some(Chord { key: press.label, ctrl: [ctrl, true].into_iter().find(works)? })
        })
    }

    /// The first of them, as buttons and hints show it.
    pub fn name(&self, command: Command) -> Option<String> {
        self.keys(command).next().map(|chord| match chord.key {
            Key::Arrow(way) if !chord.ctrl => way.arrow().into(),
            _ => chord.to_string().replace("Backspace", "Bksp"),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::rules::Direction;

    fn press(place: char, label: char, ctrl: bool) -> Press {
        Press { place: Key::Sign(place), label: Key::Sign(label), ctrl }
    }

    #[test]
    fn a_command_whose_key_a_move_has_taken_is_labelled_and_reached_with_ctrl() {
        let mut bindings = Bindings::default();
        bindings.rebind(Move(Direction::Down), Chord::plain(Key::Sign('K')));
        let past =
            Keymap { is_game: false, offered: vec![Star], ..Keymap::of_game(&bindings, &[]) };
        assert_eq!(past.command(press('K', 'K', false)), Some(Move(Direction::Down)));
        assert_eq!(past.command(press('K', 'K', true)), Some(Star));
        assert_eq!(past.name(Star).unwrap(), "Ctrl+K");

        let dvorak = [press('D', 'E', false)];
        let game = Keymap::of_game(&bindings, &dvorak);
        assert_eq!(game.command(press('D', 'E', false)), Some(Move(Direction::Right)));
        assert_eq!(game.command(press('D', 'E', true)), Some(Edit));
        assert_eq!(
            [Edit, Move(Direction::Right)].map(|it| game.name(it).unwrap()),
            ["Ctrl+E", "E"]
        );
        assert_eq!(game.command(press('N', 'N', true)), None);
    }
}

//! From keys to commands, and back. Labels ask the same function as presses, so they can't differ.

use super::Command::{self, *};
use super::bindings::Bindings;
use super::keys::{Chord, Key, Press};

/// What every screen takes, where none of its buttons has the key.
const EVERYWHERE: [Command; 9] =
    [Back, Help, NextButton, Choose, Delete, Leap(-1), Leap(1), Seek(0), Seek(1000)];
/// The game's commands that work on other screens too.
const SHARED: [Command; 7] = [Save, Load, Theme, Mute, FullScreen, Copy, Paste];

/// What the keys do on one screen.
#[derive(Clone)]
pub struct Keymap<'a> {
    /// The player's own keys.
    pub bindings: &'a Bindings,
    /// The keys that are known to have another letter than on a US keyboard.
    pub layout: &'a [Press],
    /// Whether all of the player's bindings are in force.
    pub is_game: bool,
    /// The commands of the screen's buttons.
    pub offered: Vec<Command>,
}

impl<'a> Keymap<'a> {
    /// The play screen's keymap.
    pub fn of_game(bindings: &'a Bindings, layout: &'a [Press]) -> Keymap<'a> {
        Keymap { bindings, layout, is_game: true, offered: Vec::new() }
    }

    /// What a press asks for. A move keeps its key, and a command whose letter lies there is
    /// reached with Ctrl.
    pub fn command(&self, press: Press) -> Option<Command> {
        let bound = self.bindings.command(press);
        if let Some(command) = bound
            && self.is_game
        {
            return Some(self.standing_for(command));
        }
        // On other screens, the letters that move tiles are arrows.
        let chord = match (bound, press.place) {
            (Some(Move(way)), Key::Sign(_) | Key::Numpad(_)) => Chord::plain(Key::Arrow(way)),
            _ => Chord { key: press.label, ctrl: press.ctrl },
        };
        if let Some(command) = self.command_with(chord) {
            return Some(command);
        }
        let without_ctrl = self.bindings.command(Press { ctrl: false, ..press });
        let is_taken_by_move = matches!(without_ctrl, Some(Move(_)));
        match chord.key {
            Key::Sign(_) if press.ctrl && is_taken_by_move => {
                self.command_with(Chord::plain(press.label))
            }
            _ if self.is_game => None,
            Key::Arrow(way) => Some(Move(way)),
            _ => {
                let tenths = press.digit()?.to_digit(10)? as usize;
                Some(Seek(tenths * 100))
            }
        }
    }

    /// What a bound command's key stands for here: the hint's is the review's, where that is offered.
    pub fn standing_for(&self, command: Command) -> Command {
        if command == Hint && self.offered.contains(&Review) { Review } else { command }
    }

    /// The command other than a move that has this chord. The screen's buttons come first.
    fn command_with(&self, chord: Chord) -> Option<Command> {
        let bound = Command::bindable().filter(|command| self.is_game || SHARED.contains(command));
        let mut commands = self.offered.iter().copied().chain(EVERYWHERE).chain(bound);
        let found = commands
            .find(|&command| !matches!(command, Move(_)) && self.chords(command).contains(&chord));
        Some(self.standing_for(found?))
    }

    /// The chords that are meant for a command, whether or not they reach it on this screen.
    fn chords(&self, command: Command) -> &'a [Chord] {
        self.bindings.keys(if command == Review { Hint } else { command })
    }

    /// The keys that give `command`, by the letters that are on them.
    pub fn keys(&self, command: Command) -> impl Iterator<Item = Chord> {
        self.chords(command).iter().filter_map(move |&chord| self.as_labelled(command, chord))
    }

    /// How one of a command's chords is pressed on this keyboard and screen, if it can be.
    fn as_labelled(&self, command: Command, Chord { key, ctrl }: Chord) -> Option<Chord> {
        let known = self.layout.iter().find(|known| known.chord_for(command).key == key);
        let press = known.copied().unwrap_or(Press { place: key, label: key, ctrl });
        for ctrl in [ctrl, true] {
            if self.command(Press { ctrl, ..press }) == Some(command) {
                return Some(Chord { key: press.label, ctrl });
            }
        }
        None
    }

    /// The first of a command's keys, as buttons and hints show it.
    pub fn name(&self, command: Command) -> Option<String> {
        let chord = self.keys(command).next()?;
        Some(match chord.key {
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
        assert_eq!(game.name(Edit).unwrap(), "Ctrl+E");
        assert_eq!(game.name(Move(Direction::Right)).unwrap(), "E");
        assert_eq!(game.command(press('N', 'N', true)), None);
    }

    #[test]
    fn the_key_that_is_bound_to_the_hint_opens_a_review_where_one_is_offered() {
        let mut bindings = Bindings::default();
        bindings.rebind(Hint, Chord::plain(Key::Sign('J')));
        let game = Keymap::of_game(&bindings, &[]);
        assert_eq!(game.command(press('J', 'J', false)), Some(Hint));
        for is_game in [true, false] {
            let offering = Keymap { is_game, offered: vec![Review], ..game.clone() };
            assert_eq!(offering.command(press('J', 'J', false)), Some(Review));
            assert_eq!(offering.command(press('H', 'H', false)), None);
            assert_eq!(offering.name(Review).unwrap(), "J");
        }
    }
}

//! The keys that the player has given to the game's commands.

use super::Command;
use super::keys::{Chord, Press};

/// The keys of every command that can be bound. No key has two commands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(Vec<(Command, Vec<Chord>)>);

impl Default for Bindings {
    fn default() -> Bindings {
        Bindings(
            Command::bindable().map(|command| (command, command.usual_keys().into())).collect(),
        )
    }
}

impl Press {
    /// The chord that this press is, as far as `command` goes.
    pub fn chord_for(self, command: Command) -> Chord {
        let key = if matches!(command, Command::Move(_)) { self.place } else { self.label };
        Chord { key, ctrl: self.ctrl }
    }
}

impl Bindings {
    /// The keys of any command.
    pub fn keys(&self, command: Command) -> &[Chord] {
        let bound = self.0.iter().find(|(known, _)| *known == command);
        bound.map_or_else(|| command.usual_keys(), |(_, keys)| keys)
    }

    /// The keys of one command, by name.
    pub fn names(&self, command: Command) -> String {
        self.keys(command).iter().map(Chord::to_string).collect::<Vec<_>>().join(" ")
    }

    /// The command that a press is bound to.
    pub fn command(&self, press: Press) -> Option<Command> {
        let is_pressed = |(command, keys): &&(_, Vec<_>)| keys.contains(&press.chord_for(*command));
        self.0.iter().find(is_pressed).map(|(command, _)| *command)
    }

    /// Gives `command` exactly these keys, taking them from any other command.
    pub fn set(&mut self, command: Command, chords: Vec<Chord>) {
        for (known, keys) in &mut self.0 {
            keys.retain(|key| *known != command && !chords.contains(key));
            keys.extend(chords.iter().filter(|_| *known == command));
        }
    }

    /// Puts `chord` in the place of the command's first key. A command that had `chord` gets that
    /// key in exchange, so that none is left without.
    pub fn rebind(&mut self, command: Command, chord: Chord) {
        let Some(&old) = self.keys(command).first() else { return self.set(command, vec![chord]) };
        for key in self.0.iter_mut().flat_map(|(_, keys)| keys) {
            if *key == old {
                *key = chord;
            } else if *key == chord {
                *key = old;
            }
        }
    }
}

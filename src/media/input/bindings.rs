//! The keys that the player has given to the game's commands.

use super::Command;
use super::keys::{Chord, Press};

/// The keys of every command that can be bound. No key has two commands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bindings(Vec<Binding>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Binding {
    command: Command,
    keys: Vec<Chord>,
}

impl Default for Bindings {
    fn default() -> Bindings {
        let usual = |command: Command| Binding { command, keys: command.usual_keys().to_vec() };
        Bindings(Command::bindable().map(usual).collect())
    }
}

impl Press {
    /// The chord that this press is for `command`: a move goes by place, and all else by label.
    pub fn chord_for(self, command: Command) -> Chord {
        let key = if matches!(command, Command::Move(_)) { self.place } else { self.label };
        Chord { key, ctrl: self.ctrl }
    }
}

impl Bindings {
    /// The keys of any command.
    pub fn keys(&self, command: Command) -> &[Chord] {
        match self.0.iter().find(|binding| binding.command == command) {
            Some(binding) => &binding.keys,
            None => command.usual_keys(),
        }
    }

    /// The keys of one command, by name.
    pub fn names(&self, command: Command) -> String {
        let names: Vec<String> = self.keys(command).iter().map(Chord::to_string).collect();
        names.join(" ")
    }

    /// The command that a press is bound to.
    pub fn command(&self, press: Press) -> Option<Command> {
        for Binding { command, keys } in &self.0 {
            if keys.contains(&press.chord_for(*command)) {
                return Some(*command);
            }
        }
        None
    }

    /// Gives `command` exactly these keys, taking them from any other command.
    pub fn set(&mut self, command: Command, chords: Vec<Chord>) {
        for binding in &mut self.0 {
            if binding.command == command {
                binding.keys = chords.clone();
            } else {
                binding.keys.retain(|key| !chords.contains(key));
            }
        }
    }

    /// Puts `chord` in the place of the command's first key. A command that had `chord` gets that
    /// key in exchange, so that none is left without.
    pub fn rebind(&mut self, command: Command, chord: Chord) {
        let Some(&old) = self.keys(command).first() else {
            self.set(command, vec![chord]);
            return;
        };
        for key in self.0.iter_mut().flat_map(|binding| &mut binding.keys) {
            if *key == old {
                *key = chord;
            } else if *key == chord {
                *key = old;
            }
        }
    }
}

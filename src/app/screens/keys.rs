//! Binding keys to actions.

use super::prelude::*;
use crate::media::input::Bindings;
use crate::media::input::keys::Key;

/// The list of actions, each with its keys.
#[derive(Default)]
pub struct KeysScreen {
    cursor: Cursor,
    /// The command that gets the next key.
    awaiting: Option<Command>,
}

fn label(command: Command) -> Text {
    command.label().map_or("".into(), Text::from)
}

impl Screen for KeysScreen {
    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let row = |row| {
            let Some(command) = Command::bindable().nth(row) else {
                return item(Phrase::UsualKeys).view();
            };
            let keys = if self.awaiting == Some(command) {
                text!(PressAKey)
            } else {
                cx.settings.bindings.names(command).into()
            };
            item(label(command)).value(keys).view()
        };
        let rows = list::list(&self.cursor, Command::bindable().count() + 1, row);
        cx.scaffold.page(Phrase::Keys).body([words(Phrase::KeysKeys).centre(), rows]).view()
    }

    fn key(&mut self, press: Press, cx: &Context) -> Option<Requests> {
        let command = self.awaiting?;
        self.awaiting = None;
        if press.place == Key::Escape {
            return Some(Vec::new());
        }
        let chord = press.chord_for(command);
        if chord.is_reserved() {
            return Some(say(text!(KeyReserved, key = chord.to_string())));
        }
        let before = &cx.settings.bindings;
        let mut bindings = before.clone();
        bindings.rebind(command, chord);
        let mut requests = vec![cx.change(|settings| settings.bindings = bindings.clone())];
        let has_lost_the_key =
            |&other: &Command| other != command && bindings.keys(other) != before.keys(other);
        if let Some(other) = Command::bindable().find(has_lost_the_key) {
            let keys = bindings.keys(other).first().map_or("-".into(), |key| key.to_string());
            let warning = text!(KeyTaken, key = chord.to_string(), action = label(other), keys);
            requests.push(Feedback::Warn(warning).into());
        }
        Some(requests)
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        if self.awaiting.is_some() && matches!(command, Command::Hover(_)) {
            return Vec::new();
        }
        self.awaiting = None;
        let Some(Pick::Choose(row)) = self.cursor.follow(command, Command::bindable().count() + 1)
        else {
            return Vec::new();
        };
        self.awaiting = Command::bindable().nth(row);
        match self.awaiting {
            Some(_) => Vec::new(),
            None => vec![cx.change(|settings| settings.bindings = Bindings::default())],
        }
    }
}

//! Binding keys to actions.

use super::prelude::*;
use crate::input::keys::Bindings;

#[derive(Default)]
pub struct KeysPage {
    cursor: Cursor,
    /// The action that gets the next key.
    awaiting: Option<Action>,
}

impl Screen for KeysPage {
    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let row = |action: Action| {
            let is_awaited = self.awaiting == Some(action);
            let keys = if is_awaited {
                text!(PressAKey)
            } else {
                cx.settings.bindings.names(action).into()
            };
            Row::Valued(action.title().into(), keys)
        };
        let rows: Vec<_> = Action::all().map(row).chain([Row::Plain(text!(UsualKeys))]).collect();
        scene.page(Phrase::Keys, &[]);
        scene.list(&rows, self.cursor, None);
        scene.small_print(Phrase::KeysKeys);
    }

    fn key(&mut self, press: Press, cx: &Context) -> Option<Requests> {
        let action = self.awaiting.take()?;
        Some(match press.chord_for(action) {
            _ if press.place == Key::Escape => Vec::new(),
            chord if chord.is_reserved() => say(text!(KeyReserved, key = chord.to_string())),
            chord => {
                let mut bindings = cx.settings.bindings.clone();
                bindings.rebind(action, chord);
                let other = Action::all().find(|&other| {
                    other != action && bindings.keys(other) != cx.settings.bindings.keys(other)
                });
                let news = other.map(|other| {
                    Request::Warn(text!(
                        KeyTaken,
                        key = chord.to_string(),
                        action = other.title(),
                        keys = crate::ui::classic::key_name(&bindings, other)
                    ))
                });
                [cx.change(|settings| settings.bindings = bindings)]
                    .into_iter()
                    .chain(news)
                    .collect()
            }
        })
    }

    fn control(&mut self, control: Control, cx: &Context) -> Requests {
        if self.awaiting.is_some() && matches!(control, Control::Hover(_)) {
            return Vec::new();
        }
        self.awaiting = None;
        let Some(Pick::Choose(row)) = self.cursor.control(control, Action::all().count() + 1)
        else {
            return Vec::new();
        };
        self.awaiting = Action::all().nth(row);
        match self.awaiting {
            Some(_) => Vec::new(),
            None => vec![cx.change(|settings| settings.bindings = Bindings::default())],
        }
    }
}

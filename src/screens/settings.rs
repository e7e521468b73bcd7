//! The settings page: the rows of the settings' table, and the way to the keys.

use super::files::{Files, Purpose};
use super::keys::KeysPage;
use super::prelude::*;
use crate::settings::{Setting, Settings, TABLE};

#[derive(Default)]
pub struct SettingsPage(Cursor);

enum Choice {
    Turn(&'static Setting),
    Keys,
    Background,
    NoBackground,
}

fn rows(settings: &Settings) -> (Vec<Row>, Vec<Choice>) {
    let mut rows = Vec::new();
    for (setting, title) in TABLE.iter().filter_map(|setting| Some((setting, setting.title?))) {
        let value = (setting.show)(settings);
        if title == Phrase::Background {
            rows.push((Row::Plain(text!(Keys)), Choice::Keys));
            rows.push((Row::Valued(title.into(), value), Choice::Background));
        } else {
            rows.push((Row::Dial(title.into(), value), Choice::Turn(setting)));
        }
    }
    if settings.background.is_some() {
        rows.push((Row::Plain(text!(NoBackground)), Choice::NoBackground));
    }
    rows.into_iter().unzip()
}

impl Screen for SettingsPage {
    fn enter(&mut self, cx: &Context) -> Requests {
        // Only a sound finds out whether there can be any.
        cx.silence
            .is_none()
            .then_some(Request::Sound(crate::sound::Sound::Slide))
            .into_iter()
            .collect()
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        scene.page(Phrase::Settings, &[]);
        scene.list(&rows(cx.settings).0, self.0, None);
        scene.small_print(match cx.silence {
            Some(cause) => text!(NoSound, cause = cause.clone()),
            None if cx.settings.muted => text!(SoundOff),
            None => text!(DialKeys),
        });
    }

    fn control(&mut self, control: Control, cx: &Context) -> Requests {
        let choices = rows(cx.settings).1;
        let Some(pick) = self.0.control(control, choices.len()) else { return Vec::new() };
        let (row, step) = pick.turn();
        match (&choices[row], pick) {
            (Choice::Turn(setting), _) => vec![cx.change(|all| (setting.turn)(all, step))],
            (_, Pick::Turn(..)) => Vec::new(),
            (Choice::Keys, _) => open(KeysPage::default()),
            (Choice::Background, _) => open(Files::new(Purpose::Background)),
            (Choice::NoBackground, _) => vec![cx.change(|all| all.background = None)],
        }
    }
}

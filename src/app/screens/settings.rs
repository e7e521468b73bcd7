//! The settings screen: the rows of the settings' table, and the way to the keys.

use super::files::{Files, Purpose};
use super::keys::KeysScreen;
use super::prelude::*;
use crate::data::settings::{Setting, TABLE};
use crate::media::sound::Sound;

/// The screen of the settings.
#[derive(Default)]
pub struct SettingsScreen {
    cursor: Cursor,
}

enum Choice {
    Turn(&'static Setting),
    Keys,
    Background(&'static Setting),
    NoBackground,
}

fn choices(cx: &Context) -> Vec<(Phrase, Choice)> {
    let mut choices = Vec::new();
    for setting in TABLE.iter() {
        let Some(title) = setting.title else { continue };
        if title == Phrase::Background {
            choices.extend([(Phrase::Keys, Choice::Keys), (title, Choice::Background(setting))]);
        } else {
            choices.push((title, Choice::Turn(setting)));
        }
    }
    if cx.settings.background.is_some() {
        choices.push((Phrase::NoBackground, Choice::NoBackground));
    }
    choices.retain(|(title, _)| match title {
        Phrase::Scale | Phrase::Fit | Phrase::Scanlines => !cx.device.is_browser(),
        Phrase::Keys => !cx.scaffold.frame.is_touch(),
        _ => true,
    });
    choices
}

impl Screen for SettingsScreen {
    fn enter(&mut self, cx: &Context) -> Requests {
        if cx.silence.is_some() {
            return Vec::new();
        }
        // Only playing a sound finds out whether there can be any.
        vec![Feedback::Sound(Sound::Slide).into()]
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let choices = choices(cx);
        let rows = list::list(&self.cursor, choices.len(), move |row| match choices[row] {
            (title, Choice::Turn(setting)) => list::dial(row, title, (setting.show)(cx.settings)),
            (title, Choice::Background(setting)) => {
                list::valued(title, list::entry((setting.show)(cx.settings)).centre())
            }
            (title, _) => list::entry(title),
        });
        let note = match cx.silence {
            Some(cause) => text!(NoSound, cause = cause.clone()),
            None if cx.settings.muted => text!(SoundOff),
            None => text!(DialKeys),
        };
        cx.scaffold.of(
            Phrase::Settings,
            cx.scaffold.beside_board(rows, cx.game().board()),
            [],
            note,
        )
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        let choices = choices(cx);
        let Some(pick) = self.cursor.follow(command, choices.len()) else { return Vec::new() };
        let (row, step) = pick.turn();
        match (&choices[row].1, pick) {
            (Choice::Turn(setting), _) => vec![cx.change(|all| (setting.turn)(all, step))],
            (_, Pick::Turn(..)) => Vec::new(),
            (Choice::Keys, _) => open(KeysScreen::default()),
            (Choice::Background(_), _) => Files::pick(Purpose::Background, cx),
            (Choice::NoBackground, _) => vec![cx.change(|all| all.background = None)],
        }
    }
}

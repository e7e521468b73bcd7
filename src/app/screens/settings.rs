//! The settings screen: the rows of the settings' table, and the ways to the keys and the backup.

use super::backup::BackupScreen;
use super::files::{Files, Purpose};
use super::keys::KeysScreen;
use super::prelude::*;
use crate::data::settings::{Control, Label, Setting, TABLE};
use crate::media::sound::Sound;

/// The screen of the settings.
#[derive(Default)]
pub struct SettingsScreen {
    cursor: Cursor,
}

#[derive(Clone, Copy)]
enum Row {
    Setting(&'static Setting, Label),
    NoBackground,
    FullScreen,
    Keys,
    Backup,
}

fn rows(cx: &Context) -> Vec<Row> {
    let mut rows = Vec::new();
    for setting in TABLE {
        let Some(label) = setting.label else { continue };
        let is_for_window = matches!(label.title, Phrase::Scale | Phrase::Fit | Phrase::Scanlines);
        if !is_for_window || !cx.device.is_browser() {
            rows.push(Row::Setting(setting, label));
        }
    }
    if cx.settings.background.is_some() {
        rows.push(Row::NoBackground);
    }
    rows.push(Row::FullScreen);
    if !cx.scaffold.frame.is_touch() {
        rows.push(Row::Keys);
    }
    rows.push(Row::Backup);
    rows
}

/// What a setting does. The volume's row says instead why nothing is heard, if that is so.
fn explanation(label: Label, cx: &Context) -> Text {
    match cx.silence {
        _ if label.title != Phrase::Volume => label.means.into(),
        Some(cause) => text!(NoSound, cause = cause.clone()),
        None if cx.settings.muted => text!(SoundOff),
        None => label.means.into(),
    }
}

fn view_of<'a>(row: Row, place: usize, cx: &Context) -> Widget<'a> {
    let leads_on =
        |name: Phrase, means: Phrase| item(name).explained(means).after(Icon::Next.view(1));
    let content = match row {
        Row::Setting(setting, label) => {
            let content = item(label.title).explained(explanation(label, cx));
            let value = (setting.show)(cx.settings);
            match label.control {
                Control::Dial => content.dial(place, value),
                Control::Switch => content.ticked(value == text!(On)),
                Control::Picture => content.value(value),
            }
        }
        Row::NoBackground => item(Phrase::NoBackground),
        Row::FullScreen => item(Phrase::FullScreen).explained(Phrase::FullScreenMeans),
        Row::Keys => leads_on(Phrase::Keys, Phrase::KeysMeans),
        Row::Backup => leads_on(Phrase::Backup, Phrase::BackupMeans),
    };
    content.view()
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
        let rows = rows(cx);
        let list =
            list::list(&self.cursor, rows.len(), move |place| view_of(rows[place], place, cx));
        cx.scaffold.page(Phrase::Settings).body([list]).view()
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        let rows = rows(cx);
        let Some(pick) = self.cursor.follow(command, rows.len()) else { return Vec::new() };
        let (place, step) = pick.turn();
        match rows[place] {
            Row::Setting(setting, label) if label.control != Control::Picture => {
                vec![cx.change(|all| (setting.turn)(all, step))]
            }
            _ if matches!(pick, Pick::Turn(..)) => Vec::new(),
            Row::Setting(..) => Files::pick(Purpose::Background, cx),
            Row::NoBackground => vec![cx.change(|all| all.background = None)],
            Row::FullScreen => vec![SettingsChange::FullScreen.into()],
            Row::Keys => open(KeysScreen::default()),
            Row::Backup => open(BackupScreen::default()),
        }
    }
}

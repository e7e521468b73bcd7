//! Writing everything into one file, and merging such a file in.

use super::files::{Files, Purpose};
use super::prelude::*;
use super::share::files_go;
use crate::data::format::backup::EXTENSION;
use crate::data::store::requests::Restored;

#[derive(Default)]
pub struct BackupScreen(Cursor);

/// Takes up a restored backup's settings, and its game unless one is under way here.
pub fn take_up(Restored { games, latest, settings }: Restored, cx: &Context) -> Requests {
    let latest = latest.filter(|game| game.is_worth_keeping() && !cx.game().is_worth_keeping());
    vec![
        cx.change(|own| *own = own.filled_from(&settings)),
        latest.map_or(Navigation::Resume.into(), |game| GameAction::SwitchTo(game.into()).into()),
        Feedback::Say(text!(Restored, games)).into(),
    ]
}

impl Screen for BackupScreen {
    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let menu = list::menu(&self.0, [Phrase::WriteBackup, Phrase::RestoreBackup]);
        let body = cx.scaffold.down([menu, card([cx.scaffold.told(Phrase::BackupMeans)]).grow()]);
        cx.scaffold.of(Phrase::Backup, body, [], files_go(cx))
    }

    fn receive(&mut self, done: Done, cx: &Context) -> Requests {
        match done {
            Done::Stored(Ok(Answer::Backup(bytes))) => {
                // With its checksum in its name, it replaces no other backup.
                let stamp = crate::data::format::checksum(&bytes);
                let name = format!("2048-{}-{stamp:08x}.{EXTENSION}", cx.timestamp.date());
                vec![FileTask::Write(name, bytes).into()]
            }
            Done::Stored(Err(cause)) => warn(text!(CannotExport, cause)),
            _ => Vec::new(),
        }
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        match self.0.choose(command, 2) {
            Some(0) => vec![
                Feedback::Say(text!(Exporting)).into(),
                Work::ReadAndWait(Query::Backup).into(),
            ],
            Some(_) => Files::pick(Purpose::Game, cx),
            None => Vec::new(),
        }
    }
}

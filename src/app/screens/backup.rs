//! Writing everything into one file, and merging such a file in.

use super::files::{Files, Purpose};
use super::parts::{Entry, entry_list};
use super::prelude::*;
use super::share::files_go;
use crate::data::format::backup::EXTENSION;
use crate::data::format::checksum;
use crate::data::store::requests::{LeftOut, MadeBackup, Restored};

/// A message names this many files, and counts the rest.
const NAMES_SHOWN: usize = 2;

#[derive(Clone, Copy)]
enum Action {
    Make,
    Restore,
}

fn entries() -> Vec<Entry<Action>> {
    vec![
        Entry::new(Icon::Share, Phrase::WriteBackup, Phrase::WriteBackupMeans, Action::Make),
        Entry::new(
            Icon::Folder,
            Phrase::RestoreBackup,
            Phrase::RestoreBackupMeans,
            Action::Restore,
        ),
    ]
}

/// The screen that writes and restores backups.
#[derive(Default)]
pub struct BackupScreen {
    cursor: Cursor,
    /// What the last backup lacks. The status line is taken by where that went.
    left_out: Vec<LeftOut>,
}

/// Takes up a restored backup's settings, and the game to go on with.
pub fn take_up(restored: Restored, cx: &Context) -> Requests {
    let mut requests = vec![cx.change(|own| *own = own.filled_from(&restored.settings))];
    match restored.latest {
        Some(game) => requests.push(GameAction::SwitchTo(Box::new(game)).into()),
        None => requests.push(Navigation::Resume.into()),
    }
    // While saving fails, the status line says that, and nothing may be called restored.
    if !restored.is_saved {
        return requests;
    }
    let feedback = if restored.left_out.is_empty() {
        Feedback::Say(text!(Restored, games = restored.games))
    } else {
        Feedback::Warn(text!(RestoredInPart, names = names(&restored.left_out)))
    };
    requests.push(feedback.into());
    requests
}

fn names(files: &[LeftOut]) -> Text {
    let shown: Vec<&str> = files.iter().take(NAMES_SHOWN).map(|file| file.name.as_str()).collect();
    let names = shown.join(", ");
    match files.len() - shown.len() {
        0 => names.into(),
        more => text!(NamesAndMore, names, more),
    }
}

impl Screen for BackupScreen {
    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let speech = if self.left_out.is_empty() {
            Speech::new(Mood::Calm, files_go(cx))
        } else {
            Speech::new(Mood::Worried, text!(BackupLeftOut, names = names(&self.left_out)))
        };
        let page = cx.scaffold.page(Phrase::Backup).lead([speech.view(cx.scaffold.frame)]);
        page.body([entry_list(&self.cursor, entries())]).view()
    }

    fn receive(&mut self, done: Done, cx: &Context) -> Requests {
        match done {
            Done::Stored(Ok(Answer::Backup(MadeBackup { bytes, left_out, .. }))) => {
                self.left_out = left_out;
                // With its checksum in its name, it replaces no other backup.
                let name =
                    format!("2048-{}-{:08x}.{EXTENSION}", cx.timestamp.date(), checksum(&bytes));
                vec![FileTask::Write(name, bytes).into()]
            }
            Done::Stored(Err(cause)) => warn(text!(CannotBackUp, cause)),
            _ => Vec::new(),
        }
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        let entries = entries();
        let Some(row) = self.cursor.choose(command, entries.len()) else { return Vec::new() };
        match entries[row].action {
            Action::Make => {
                let making = Feedback::Say(text!(MakingBackup));
                vec![making.into(), Work::ReadAndWait(Query::Backup).into()]
            }
            Action::Restore => Files::pick(Purpose::Game, cx),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use super::*;
    use crate::app::Options;
    use crate::data::store::disk::Disk;
    use crate::dev::testing::memory_disk::MemoryDisk;
    use crate::dev::testing::script::Player;

    fn back_up(player: &mut Player, folder: &Path) {
        player.host.pictures_folder = folder.into();
        player.menu(&[Phrase::Settings, Phrase::Backup, Phrase::WriteBackup]);
    }

    fn restore(player: &mut Player, folder: &Path) {
        player.host.pictures_folder = folder.into();
        // The backup is the only row after the folder above.
        player.menu(&[Phrase::Settings, Phrase::Backup, Phrase::RestoreBackup]).keys("End Enter");
    }

    #[test]
    fn the_screen_names_what_a_backup_left_out() {
        let folder = tempfile::tempdir().unwrap();
        let disk = MemoryDisk::default();
        let mut player = Player::new(&disk, Options::default());
        for name in ["practice.bin", "games/one.p2048", "games/two.p2048"] {
            disk.replace(name, b"").unwrap();
        }
        back_up(&mut player, folder.path());
        assert!(player.scene().says("practice.bin, games/one.p2048 and 1 more"));
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn the_board_goes_on_from_a_later_backup_and_not_back_to_an_earlier_one() {
        let [early, late] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let mut here = Player::new(&MemoryDisk::default(), Options::default());
        back_up(here.keys("Left Up Right Down"), early.path());
        here.back_to_game();

        let mut elsewhere = Player::at(&MemoryDisk::default(), Options::default(), 5000);
        restore(&mut elsewhere, early.path());
        back_up(elsewhere.keys("Left Up Right Down"), late.path());
        assert!(elsewhere.app.session.game().moves() > here.app.session.game().moves());

        for folder in [&late, &early] {
            restore(&mut here, folder.path());
            assert!(here.scene().says("is restored"));
            assert_eq!(here.app.session.game().board(), elsewhere.app.session.game().board());
            assert_eq!(here.app.session.game().lines().count(), 1);
        }
    }
}

//! `backup` and `restore`.

use std::fs::File;
use std::io;
use std::path::Path;

use super::{Failure, args, data_folder, progress, tell};
use crate::data::error::FileError;
use crate::data::format::backup::{self, Backup};
use crate::data::settings::{Settings, file};
use crate::data::store::requests::{Found, LeftOut, Report, Restored, Subject, Write};
use crate::data::store::{self, Store};
use crate::platform::desktop::files;
use crate::platform::desktop::folder::Folder;

/// Writes a backup, and names on standard error what it had to leave out.
pub fn backup(asked: args::Backup) -> Result<String, Failure> {
    let folder = data_folder(asked.data_dir)?;
    // An empty backup of a mistyped folder would look like safety.
    if !folder.0.is_dir() {
        return Err(Failure::about(&folder.0, "there is no such data folder"));
    }
    let bar = progress::Bar::new("packing");
    let made = store::peek_backup(&folder, &|done, count| bar.show(done, count));
    drop(bar);
    let made = made.map_err(|cause| Failure::about(&folder.0, cause))?;
    files::export(&asked.out, &made.bytes).map_err(|cause| Failure::about(&asked.out, cause))?;
    tell_left_out(&made.left_out);
    Ok(format!("backed up {}\n", games(made.games)))
}

/// Merges a backup into the data folder, as the window would.
pub fn restore(asked: args::Restore) -> Result<String, Failure> {
    // The folder is opened only after this, so a bad file leaves not even a lock behind.
    let backup = read_backup(&asked.file).map_err(|cause| Failure::about(&asked.file, cause))?;
    let folder = data_folder(asked.data_dir)?;
    let path = folder.0.clone();
    let (mut store, found) = Store::open(folder);
    let Found { game, bests, settings, mut reports, .. } = found;
    let is_beside_a_window = reports.contains(&Report::SecondWindow);
    if let Some(game) = game
        && !is_beside_a_window
    {
        store.accept(Write::Autosave(game, Box::new(bests)));
    }

    let bar = progress::Bar::new("writing");
    let restored = store.restore(backup, &|done, count| bar.show(done, count));
    drop(bar);
    let restored = restored.map_err(|cause| Failure::about(&path, cause))?;
    take_up_settings(&mut store, &settings, &restored);
    match restored.latest {
        Some(_) if is_beside_a_window => {
            tell("the open window keeps its game, and the backup's is among the past games");
        }
        Some(game) => store.accept(Write::Autosave(game, Box::new(bests))),
        None => {}
    }
    store
        .flush()
        .map_err(|cause| Failure::about(&path, format!("not all is restored: {cause}")))?;

    tell_left_out(&restored.left_out);
    reports.extend(store.take_reports());
    tell_reports(reports);
    Ok(format!("restored: {} new or further on\n", games(restored.games)))
}

fn read_backup(path: &Path) -> Result<Backup, FileError> {
    let bytes = if path == Path::new("-") {
        backup::read(io::stdin().lock(), 0)?
    } else {
        let file = File::open(path)?;
        backup::read(&file, file.metadata()?.len())?
    };
    let bar = progress::Bar::new("checking");
    Backup::decode(&bytes, &|done, count| bar.show(done, count))
}

fn take_up_settings(store: &mut Store<Folder>, own: &Settings, restored: &Restored) {
    let filled = own.filled_from(&restored.settings);
    store.accept(Write::Settings(file::changes(own, &filled)));
}

fn games(count: usize) -> String {
    if count == 1 { "1 game".into() } else { format!("{count} games") }
}

fn tell_left_out(files: &[LeftOut]) {
    for LeftOut { name, cause } in files {
        tell(&format!("left out {name}: {cause}"));
    }
}

/// Says what was wrong with the folder that was restored into.
fn tell_reports(reports: Vec<Report>) {
    let mut notes = Vec::new();
    for report in reports {
        let note = match report {
            Report::WorkedAround(cause) => format!("nothing is lost, but check {cause}"),
            Report::LeftAlone(subject, cause) => {
                format!("{} is left alone: {cause}", name_of(subject))
            }
            Report::Damaged { .. } => "a damaged autosave was set aside".into(),
            _ => continue,
        };
        // A file may be reported when it is read, and again when it would be written.
        if !notes.contains(&note) {
            tell(&note);
            notes.push(note);
        }
    }
}

fn name_of(subject: Subject) -> &'static str {
    match subject {
        Subject::Autosave => "the autosave",
        Subject::QuickSave => "the quick save",
        Subject::Bests => "best.bin",
        Subject::Settings => "settings.toml",
        Subject::Practice => "practice.bin",
    }
}

//! Looking through the player's folders for a picture or a game.

use super::prelude::*;
use crate::data::format::{Save, backup, replay, save};
use crate::data::location::{Listed, Location};

/// What a file is being picked for.
pub enum Purpose {
    Background,
    Game,
    /// A folder for these games, which the data folder refuses.
    Rescue(Vec<Game>),
}

/// The screen that lists one folder.
pub struct Files {
    purpose: Purpose,
    folder: Option<Location>,
    above: Option<Location>,
    /// The folder above, if there is one, and then what is in this one.
    entries: Vec<Listed>,
    cursor: Cursor,
}

impl Files {
    /// Lets the player pick a file: from this screen's list, or in a browser from the system's,
    /// which answers a request for a list with the file itself.
    pub fn pick(purpose: Purpose, cx: &Context) -> Requests {
        let files = Files {
            purpose,
            folder: None,
            above: None,
            entries: Vec::new(),
            cursor: Cursor::default(),
        };
        if cx.device.is_browser() { vec![files.listing(None).into()] } else { open(files) }
    }

    fn list(&self, folder: Option<Location>) -> Requests {
        vec![Work::FileAndWait(self.listing(folder).into()).into()]
    }

    fn listing(&self, folder: Option<Location>) -> FileTask {
        let extensions: &[&str] = match self.purpose {
            Purpose::Background => &["png", "jpg", "jpeg", "jpe", "jfif"],
            Purpose::Rescue(_) | Purpose::Game => &[
                save::EXTENSION,
                backup::EXTENSION,
                "dat",
                "txt",
                "csv",
                "tsv",
                "json",
                replay::EXTENSION,
            ],
        };
        FileTask::List(folder, extensions)
    }
}

/// Writes each game to a file of its own in `folder`, and closes the screen.
fn rescue(games: &[Game], folder: &Location, cx: &Context) -> Requests {
    let mut requests = Vec::new();
    for game in games {
        let save = Save { game: game.clone(), best: cx.session.bests.of(game.size()) };
        let name = format!("2048-{:016x}-{}.{}", game.id().0, game.length(), save::EXTENSION);
        let export = FileTask::Export {
            save: save.into(),
            look: cx.look.clone(),
            folder: Some(folder.clone()),
            name,
        };
        requests.push(export.into());
    }
    requests.push(Navigation::Close.into());
    requests
}

impl Screen for Files {
    fn enter(&mut self, _: &Context) -> Requests {
        if self.folder.is_none() { self.list(None) } else { Vec::new() }
    }

    fn receive(&mut self, done: Done, cx: &Context) -> Requests {
        match done {
            Done::File(FileAnswer::Listed(Ok(listing))) => {
                self.entries = listing.entries;
                if let Some(location) = listing.above.clone() {
                    self.entries.insert(0, Listed { location, is_folder: true });
                }
                self.folder = Some(listing.folder);
                self.above = listing.above;
                self.cursor = Cursor::default();
                Vec::new()
            }
            Done::File(FileAnswer::Listed(Err(cause))) => warn(text!(CannotLoad, cause)),
            done => super::opening::receive(done, cx),
        }
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let row = |row: usize| {
            let Listed { location, is_folder } = &self.entries[row];
            let (icon, name) = if self.above.as_ref() == Some(location) {
                (Icon::Back, text!(FolderAbove))
            } else if *is_folder {
                (Icon::Folder, (location.name() + "/").into())
            } else {
                (Icon::Tiles, location.name().into())
            };
            item(name).before(icon.view(1).ink(Ink::Accent)).view()
        };
        let page = match self.purpose {
            Purpose::Background => cx.scaffold.page(Phrase::Background),
            Purpose::Game => cx.scaffold.page(Phrase::OpenFile),
            Purpose::Rescue(_) => {
                cx.scaffold.page(Phrase::SaveElsewhere).buttons([button(Command::WriteHere)])
            }
        };
        let Some(folder) = &self.folder else { return page.view() };
        let mut body = vec![words(folder.name()).strong()];
        let has_choice = self.entries.len() > usize::from(self.above.is_some());
        if !has_choice && !matches!(self.purpose, Purpose::Rescue(_)) {
            body.push(words(Phrase::EmptyFolder));
        }
        body.push(list::list(&self.cursor, self.entries.len(), row));
        page.body(body).view()
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        if command == Command::WriteHere
            && let Purpose::Rescue(games) = &self.purpose
            && let Some(folder) = &self.folder
        {
            return rescue(games, folder, cx);
        }
        let Some(row) = self.cursor.choose(command, self.entries.len()) else {
            return Vec::new();
        };
        let Listed { location: path, is_folder } = self.entries[row].clone();
        if is_folder {
            return self.list(Some(path));
        }
        match self.purpose {
            Purpose::Rescue(_) => Vec::new(),
            Purpose::Background => {
                vec![SettingsChange::Background(path).into(), Navigation::Close.into()]
            }
            Purpose::Game => vec![Work::FileAndWait(FileTask::Open(path).into()).into()],
        }
    }
}

//! Looking through the player's folders for a picture or a game.

use super::prelude::*;
use crate::format::save;
use crate::location::Listed;
use crate::location::Location;

/// What a file is being picked for.
pub enum Purpose {
    Background,
    Game,
    /// A folder for these games, which the data folder refuses.
    Rescue(Vec<Game>),
}

pub struct Files {
    purpose: Purpose,
    folder: Option<Location>,
    above: Option<Location>,
    /// The folder above, if there is one, and then what is in this one.
    entries: Vec<Listed>,
    cursor: Cursor,
}

impl Files {
    pub fn new(purpose: Purpose) -> Files {
        Files { purpose, folder: None, above: None, entries: Vec::new(), cursor: Cursor::default() }
    }

    fn list(&self, folder: Option<Location>) -> Requests {
        let extensions: &[&str] = match self.purpose {
            Purpose::Background => &["png", "jpg", "jpeg", "jpe", "jfif"],
            Purpose::Rescue(_) | Purpose::Game => &[
                save::EXTENSION,
                "dat",
                "txt",
                "csv",
                "tsv",
                "json",
                crate::format::replay::EXTENSION,
            ],
        };
        vec![Request::Await(Task::File(FileTask::List(folder, extensions)).into())]
    }
}

impl Screen for Files {
    fn enter(&mut self, _: &Context) -> Requests {
        if self.folder.is_none() { self.list(None) } else { Vec::new() }
    }

    fn receive(&mut self, done: Done, _: &Context) -> Requests {
        match done {
            Done::Listed(Ok(listing)) => {
                let above =
                    listing.above.clone().map(|location| Listed { location, is_folder: true });
                self.entries = above.into_iter().chain(listing.entries).collect();
                (self.folder, self.above) = (Some(listing.folder), listing.above);
                self.cursor = Cursor::default();
                Vec::new()
            }
            Done::Listed(Err(cause)) => warn(text!(CannotLoad, cause)),
            done => super::opening::receive(done),
        }
    }

    fn draw(&self, scene: &mut Scene, _: &Context) {
        let row = |Listed { location, is_folder }: &Listed| match is_folder {
            _ if self.above.as_ref() == Some(location) => text!(FolderAbove),
            true => (location.name() + "/").into(),
            false => location.name().into(),
        };
        let rows: Vec<_> = self.entries.iter().map(row).map(Row::Plain).collect();
        scene.page(self.folder.as_ref().map(Location::name).unwrap_or_default(), &[]);
        scene.list(&rows, self.cursor, None);
        match self.purpose {
            Purpose::Rescue(_) => scene.push_button(
                Rect::new(240, 338, 144, 22),
                &Button::new(Phrase::WriteHere, Control::Tab),
                true,
            ),
            _ => scene.small_print(Phrase::ListKeys),
        }
    }

    fn control(&mut self, control: Control, cx: &Context) -> Requests {
        if let (Purpose::Rescue(games), Some(folder), Control::Tab) =
            (&self.purpose, &self.folder, control)
        {
            let write = |game: &Game| {
                let name =
                    format!("2048-{:016x}-{}.{}", game.id().0, game.length(), save::EXTENSION);
                let save = crate::format::Save {
                    game: game.clone(),
                    best: cx.session.bests.of(game.size()),
                };
                let (look, folder) = (cx.look.clone(), Some(folder.clone()));
                Task::File(FileTask::Export { save: save.into(), look, folder, name }).into()
            };
            return games.iter().map(write).chain([Request::Close]).collect();
        }
        let Some(row) = self.cursor.choose(control, self.entries.len()) else {
            return Vec::new();
        };
        let Listed { location: path, is_folder } = self.entries[row].clone();
        match self.purpose {
            _ if is_folder => self.list(Some(path)),
            Purpose::Rescue(_) => Vec::new(),
            Purpose::Background => vec![Request::TryPicture(path), Request::Close],
            Purpose::Game => vec![Request::Await(Task::File(FileTask::Open(path)).into())],
        }
    }
}

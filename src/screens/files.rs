//! Looking through the player's folders for a picture or a game.

use std::path::PathBuf;

use super::prelude::*;
use crate::format::save;
use crate::host::files::{self, Listed};

/// What a file is being picked for.
pub enum Purpose {
    Background,
    Game,
    /// A folder for these games, which the data folder refuses.
    Rescue(Vec<Game>),
}

pub struct Files {
    purpose: Purpose,
    folder: Option<PathBuf>,
    /// The folder above, if there is one, and then what is in this one.
    entries: Vec<Listed>,
    cursor: Cursor,
}

impl Files {
    pub fn new(purpose: Purpose) -> Files {
        Files { purpose, folder: None, entries: Vec::new(), cursor: Cursor::default() }
    }

    fn list(&self, folder: Option<PathBuf>) -> Requests {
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
        vec![Request::Await(Task::ListFolder(folder, extensions).into())]
    }
}

impl Screen for Files {
    fn enter(&mut self, _: &Context) -> Requests {
        if self.folder.is_none() { self.list(None) } else { Vec::new() }
    }

    fn receive(&mut self, done: Done, _: &Context) -> Requests {
        match done {
            Done::Listed(folder, Ok(listed)) => {
                let above =
                    folder.parent().map(|path| Listed { path: path.into(), is_folder: true });
                self.entries = above.into_iter().chain(listed).collect();
                (self.folder, self.cursor) = (Some(folder), Cursor::default());
                Vec::new()
            }
            Done::Listed(_, Err(cause)) => warn(text!(CannotLoad, cause)),
            done => super::opening::receive(done),
        }
    }

    fn draw(&self, scene: &mut Scene, _: &Context) {
        let folder = self.folder.as_deref();
        let row = |Listed { path, is_folder }: &Listed| match is_folder {
            _ if folder.and_then(|folder| folder.parent()) == Some(path) => text!(FolderAbove),
            true => (files::name(path) + "/").into(),
            false => files::name(path).into(),
        };
        let rows: Vec<_> = self.entries.iter().map(row).map(Row::Plain).collect();
        scene.page(folder.map(files::name).unwrap_or_default(), &[]);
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
                let path = folder.join(format!(
                    "2048-{:016x}-{}.{}",
                    game.id().0,
                    game.length(),
                    save::EXTENSION
                ));
                Task::Export(
                    crate::format::Save {
                        game: game.clone(),
                        best: cx.session.bests.of(game.size()),
                    },
                    cx.look.clone(),
                    path,
                )
                .into()
            };
            return games.iter().map(write).chain([Request::Close]).collect();
        }
        let Some(row) = self.cursor.choose(control, self.entries.len()) else {
            return Vec::new();
        };
        let Listed { path, is_folder } = self.entries[row].clone();
        match self.purpose {
            _ if is_folder => self.list(Some(path)),
            Purpose::Rescue(_) => Vec::new(),
            Purpose::Background => vec![Request::TryPicture(path), Request::Close],
            Purpose::Game => vec![Request::Await(Task::OpenFile(path).into())],
        }
    }
}

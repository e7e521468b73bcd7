//! Looking through the player's folders for a picture or a game.

use std::path::PathBuf;

use super::prelude::*;
use crate::files::{self, Listed};
use crate::format::save;
use crate::rules::Rule;

/// What a file is being picked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Background,
    Game,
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
            Purpose::Game => &[save::EXTENSION, "dat", "txt", "csv"],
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
            Done::Opened(Ok(opened)) => {
                let (game, bests) = opened.for_window(Rule::default(), 0);
                vec![Request::RaiseBests(bests), Request::TakeUp(game.into())]
            }
            Done::Listed(_, Err(cause)) | Done::Opened(Err(cause)) => {
                vec![Request::Warn(text!(CannotLoad, cause))]
            }
            _ => Vec::new(),
        }
    }

    fn draw(&self, scene: &mut Scene, _: &Context) {
        let folder = self.folder.as_deref();
        let row = |Listed { path, is_folder }: &Listed| match is_folder {
            _ if folder.and_then(|folder| folder.parent()) == Some(path) => text!(FolderAbove),
            true => (files::name(path) + "/").into(),
            false => files::name(path).into(),
        };
        let rows = self.entries.iter().map(row).map(Row::Plain).collect();
        List::new(folder.map(files::name).unwrap_or_default(), rows, self.cursor).draw(scene);
    }

    fn control(&mut self, control: Control, _: &Context) -> Requests {
        let Some(Pick::Choose(row)) = self.cursor.control(control, self.entries.len()) else {
            return Vec::new();
        };
        let Listed { path, is_folder } = self.entries[row].clone();
        match self.purpose {
            _ if is_folder => self.list(Some(path)),
            Purpose::Background => vec![Request::TryPicture(path), Request::Close],
            Purpose::Game => vec![Request::Await(Task::OpenFile(path).into())],
        }
    }
}

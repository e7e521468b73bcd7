//! Getting a game out: its result or its code to the clipboard, or a file.

use super::prelude::*;
use crate::format::{Save, code, replay, save};
use crate::sharing;

/// After the two for the clipboard: the files, by their extensions.
const FILES: [(Phrase, &str); 4] = [
    (Phrase::WriteSave, save::EXTENSION),
    (Phrase::WritePng, "png"),
    (Phrase::WriteGif, "gif"),
    (Phrase::WriteReplay, replay::EXTENSION),
];

pub struct Share {
    game: Game,

    cursor: Cursor,
}

impl Share {
    pub fn new(game: Game) -> Share {
        Share { game, cursor: Cursor::default() }
    }
}

impl Screen for Share {
    fn enter(&mut self, _: &Context) -> Requests {
        vec![Request::Read(Query::Records)]
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let names =
            [Phrase::CopyResult, Phrase::CopyCode].into_iter().chain(FILES.map(|(name, _)| name));
        let note = match self.cursor.selected {
            0 => sharing::result(&self.game, cx.session.is_retry(&self.game)),
            1 => text!(CodeMeans),
            _ => text!(FilesGo),
        };
        cx.page.of(
            Phrase::Share,
            cx.beside_game(list::menu(&self.cursor, names), &self.game),
            [],
            note,
        )
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        let game = &self.game;
        match self.cursor.choose(command, 2 + FILES.len()) {
            None => Vec::new(),
            Some(0) => {
                vec![Request::Copy(
                    sharing::result(game, cx.session.is_retry(game)).say(cx.look.language),
                )]
            }
            Some(1) => vec![Request::Copy(code::encode(game))],
            Some(row) => {
                let name = format!(
                    "2048-{}-{}-{}.{}",
                    game.size(),
                    game.start().seed,
                    game.score(),
                    FILES[row - 2].1
                );
                let save = Save { game: game.clone(), best: cx.session.bests.of(game.size()) };
                vec![
                    Task::File(FileTask::Export {
                        save: save.into(),
                        look: cx.look.clone(),
                        folder: None,
                        name,
                    })
                    .into(),
                    Request::Say(text!(Exporting)),
                ]
            }
        }
    }
}

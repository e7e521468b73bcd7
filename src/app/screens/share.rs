//! Getting a game out: its result, a link or its code to the clipboard, or a file.

use super::prelude::*;
use crate::data::format::{Save, code, link, replay, save};
use crate::ui::sharing;

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Result,
    Link,
    Code,
    /// With this extension.
    File(&'static str),
}

const WAYS: [(Phrase, Way); 7] = [
    (Phrase::CopyResult, Way::Result),
    (Phrase::CopyLink, Way::Link),
    (Phrase::CopyCode, Way::Code),
    (Phrase::WriteSave, Way::File(save::EXTENSION)),
    (Phrase::WritePng, Way::File("png")),
    (Phrase::WriteGif, Way::File("gif")),
    (Phrase::WriteReplay, Way::File(replay::EXTENSION)),
];

fn ways(cx: &Context) -> Vec<(Phrase, Way)> {
    WAYS.into_iter().filter(|(_, way)| *way != Way::Link || cx.web_address().is_some()).collect()
}

/// Where the files that a screen writes will be.
pub fn files_go(cx: &Context) -> Text {
    if cx.device.is_browser() { text!(FilesDownload) } else { text!(FilesGo) }
}

/// The menu of ways to share one game.
pub struct Share {
    game: Game,
    cursor: Cursor,
}

impl Share {
    pub fn new(game: Game) -> Share {
        Share { game, cursor: Cursor::default() }
    }

    fn result(&self, cx: &Context) -> Text {
        sharing::result(&self.game, cx.session.is_retry(&self.game))
    }

    fn copy_result(&self, cx: &Context) -> Requests {
        let mut lines = vec![self.result(cx)];
        if let Some(address) = cx.web_address()
            && let Some(link) = link::to_seed(address, &self.game)
        {
            lines.push(link.into());
        }
        let message = Text::Joined(lines, "\n").say(cx.look.language);
        vec![Work::Copy(message).into()]
    }

    fn export(&self, extension: &str, cx: &Context) -> Requests {
        let game = &self.game;
        let name =
            format!("2048-{}-{}-{}.{extension}", game.size(), game.start().seed, game.score());
        let save = Save { game: game.clone(), best: cx.session.bests.of(game.size()) };
        let export =
            FileTask::Export { save: save.into(), look: cx.look.clone(), folder: None, name };
        vec![Feedback::Say(text!(Exporting)).into(), export.into()]
    }
}

impl Screen for Share {
    fn enter(&mut self, _: &Context) -> Requests {
        vec![Work::Read(Query::Records).into()]
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let ways = ways(cx);
        let note = match ways[self.cursor.selected].1 {
            Way::Result => self.result(cx),
            Way::Link | Way::Code => text!(CodeMeans),
            Way::File(_) => files_go(cx),
        };
        let menu = list::menu(&self.cursor, ways.into_iter().map(|(name, _)| name));
        cx.scaffold.of(Phrase::Share, cx.beside_game(menu, &self.game), [], note)
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        let ways = ways(cx);
        let Some(row) = self.cursor.choose(command, ways.len()) else { return Vec::new() };
        match ways[row].1 {
            Way::Result => self.copy_result(cx),
            Way::Link => match link::to_game(cx.web_address().unwrap_or_default(), &self.game) {
                Ok(link) => vec![Work::Copy(link).into()],
                Err(cause) => warn(text!(CannotExport, cause)),
            },
            Way::Code => vec![Work::Copy(code::encode(&self.game)).into()],
            Way::File(extension) => self.export(extension, cx),
        }
    }
}

//! Getting a game out: its result, a link or its code to the clipboard, or a file.

use super::parts::{Entry, entry_list, game_card};
use super::prelude::*;
use crate::data::format::{Save, code, link, replay, save};
use crate::ui::sharing;

#[derive(Clone, Copy)]
enum Way {
    Result,
    Link,
    Code,
    Board,
    /// With this extension.
    File(&'static str),
}

fn ways(cx: &Context) -> Vec<Entry<Way>> {
    let copy = |name, means: Phrase, way| Entry::new(Icon::Copy, name, means, way);
    let file = |name, means: Phrase, kind| Entry::new(Icon::Folder, name, means, Way::File(kind));
    let mut ways = vec![copy(Phrase::CopyResult, Phrase::CopyResultMeans, Way::Result)];
    if cx.web_address().is_some() {
        ways.push(copy(Phrase::CopyLink, Phrase::CopyLinkMeans, Way::Link));
    }
    ways.extend([
        copy(Phrase::CopyCode, Phrase::CodeMeans, Way::Code),
        copy(Phrase::CopyBoard, Phrase::CopyBoardMeans, Way::Board),
        file(Phrase::WritePng, Phrase::WritePngMeans, "png"),
        file(Phrase::WriteGif, Phrase::WriteGifMeans, "gif"),
        file(Phrase::WriteSave, Phrase::WriteSaveMeans, save::EXTENSION),
        file(Phrase::WriteReplay, Phrase::WriteReplayMeans, replay::EXTENSION),
    ]);
    ways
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
    /// The ways to share `game`.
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
        let mut page = cx.scaffold.page(Phrase::Share);
        if !cx.scaffold.is_square() {
            page = page.lead([game_card(&self.game, [], cx)]);
        }
        page.body([entry_list(&self.cursor, ways(cx)), words(files_go(cx)).dim().centre()]).view()
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        let ways = ways(cx);
        let Some(row) = self.cursor.choose(command, ways.len()) else { return Vec::new() };
        match ways[row].action {
            Way::Result => self.copy_result(cx),
            Way::Link => match link::to_game(cx.web_address().unwrap_or_default(), &self.game) {
                Ok(link) => vec![Work::Copy(link).into()],
                Err(cause) => warn(text!(CannotExport, cause)),
            },
            Way::Code => vec![Work::Copy(code::encode(&self.game)).into()],
            Way::Board => vec![Work::Copy(self.game.board().to_string()).into()],
            Way::File(extension) => self.export(extension, cx),
        }
    }
}

//! Choosing what kind of game to start.

use super::editor::Editor;
use super::files::{Files, Purpose};
use super::game_form::{GameForm, Mode};
use super::parts::{Entry, entry_list};
use super::prelude::*;

type Action = fn(&Context) -> Requests;

fn entry(icon: Icon, name: Phrase, means: Phrase, action: Action) -> Entry<Action> {
    Entry::new(icon, name, means, action)
}

/// A page of ways to start a game.
pub struct NewGame {
    title: Phrase,
    entries: fn() -> Vec<Entry<Action>>,
    cursor: Cursor,
}

impl Default for NewGame {
    fn default() -> NewGame {
        NewGame { title: Phrase::NewGame, entries: kinds, cursor: Cursor::default() }
    }
}

fn kinds() -> Vec<Entry<Action>> {
    vec![
        entry(Icon::Tiles, Phrase::PlainGame, Phrase::PlainGameMeans, |cx| {
            open(GameForm::new(Mode::Plain, cx.game()))
        }),
        entry(Icon::Clock, Phrase::Sprint, Phrase::SprintMeans, |cx| {
            open(GameForm::new(Mode::Sprint, cx.game()))
        }),
        entry(Icon::Flag, Phrase::RaceCoach, Phrase::RaceCoachMeans, |cx| {
            open(GameForm::new(Mode::Race, cx.game()))
        }),
        entry(Icon::Edit, Phrase::FromPosition, Phrase::FromPositionMeans, |_| {
            open(NewGame { title: Phrase::FromPosition, entries: sources, ..NewGame::default() })
        }),
    ]
}

/// Where a position can come from.
fn sources() -> Vec<Entry<Action>> {
    vec![
        entry(Icon::Edit, Phrase::EditBoard, Phrase::EditBoardMeans, Editor::open),
        entry(Icon::Copy, Phrase::Paste, Phrase::PasteMeans, |_| {
            vec![Navigation::ResumeWith(Command::Paste).into()]
        }),
        entry(Icon::Folder, Phrase::OpenFile, Phrase::OpenFileMeans, |cx| {
            Files::pick(Purpose::Game, cx)
        }),
    ]
}

impl Screen for NewGame {
    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        cx.scaffold.page(self.title).body([entry_list(&self.cursor, (self.entries)())]).view()
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        let entries = (self.entries)();
        let Some(row) = self.cursor.choose(command, entries.len()) else { return Vec::new() };
        (entries[row].action)(cx)
    }
}

//! The menu that Esc opens.

use super::backup::BackupScreen;
use super::closing::Closing;
use super::daily::Daily;
use super::game::GameScreen;
use super::help::Help;
use super::learn::Learn;
use super::new_game::NewGame;
use super::past::PastGames;
use super::prelude::*;
use super::records::RecordsScreen;
use super::settings::SettingsScreen;

type Entry = (Phrase, fn(&Context) -> Requests);

const ENTRIES: &[Entry] = &[
    (Phrase::Resume, |_| vec![Navigation::Close.into()]),
    (Phrase::NewGame, |cx| open(NewGame::like(cx.game()))),
    (Phrase::Today, |cx| open(Daily::new(cx))),
    (Phrase::PastGames, |_| open(PastGames::default())),
    (Phrase::Records, |cx| open(RecordsScreen::new(cx.game().size()))),
    (Phrase::ThisGame, |cx| open(GameScreen::new(cx.game().clone()))),
    (Phrase::Learn, |_| open(Learn::default())),
    (Phrase::Settings, |_| open(SettingsScreen::default())),
    (Phrase::Backup, |_| open(BackupScreen::default())),
    (Phrase::Help, |_| open(Help)),
    (Phrase::Quit, |_| open(Closing::default())),
];

/// A page is closed by its browser, so it has no Quit, which is the last entry.
fn entries(cx: &Context) -> &'static [Entry] {
    if cx.device.is_browser() { &ENTRIES[..ENTRIES.len() - 1] } else { ENTRIES }
}

/// The main menu.
#[derive(Default)]
pub struct Menu {
    cursor: Cursor,
}

impl Screen for Menu {
    fn enter(&mut self, _: &Context) -> Requests {
        // Only the records know whether the game is a retry.
        vec![Work::Read(Query::Records).into()]
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let menu = list::menu(&self.cursor, entries(cx).iter().map(|&(name, _)| name));
        cx.scaffold.of("2048", cx.beside_game(menu, cx.game()), [], Phrase::ListKeys)
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        let Some(row) = self.cursor.choose(command, entries(cx).len()) else { return Vec::new() };
        let (_, act) = ENTRIES[row];
        act(cx)
    }
}

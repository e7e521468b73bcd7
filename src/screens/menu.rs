//! The menu that Esc opens.

use super::files::{Files, Purpose};
use super::game;
use super::help::Help;
use super::new_game::NewGame;
use super::past::PastGames;
use super::prelude::*;
use super::records::RecordsPage;
use super::settings::SettingsPage;
use crate::rules::Rule;

type Entry = (Phrase, fn(&Context) -> Requests);

const ENTRIES: [Entry; 12] = [
    (Phrase::Resume, |_| vec![Request::Close]),
    (Phrase::NewGame, |cx| open(NewGame::like(cx.game()))),
    (Phrase::Today, today),
    (Phrase::PastGames, |_| open(PastGames::default())),
    (Phrase::Records, |cx| open(RecordsPage::new(cx.game().size()))),
    (Phrase::Replay, |cx| game::replay(cx.game(), cx)),
    (Phrase::Review, |cx| game::review(cx.game(), cx)),
    (Phrase::ExportGif, |cx| game::export(cx.game(), cx)),
    (Phrase::OpenFile, |_| open(Files::new(Purpose::Game))),
    (Phrase::Settings, |_| open(SettingsPage::default())),
    (Phrase::Help, |_| open(Help)),
    (Phrase::Quit, |_| vec![Request::Quit]),
];

#[derive(Default)]
pub struct Menu(Cursor);

impl Screen for Menu {
    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let rows = ENTRIES.map(|(name, _)| Row::Plain(name.into())).into();
        List { preview: Some(cx.game()), ..List::new("2048", rows, self.0) }.draw(scene);
    }

    fn control(&mut self, control: Control, cx: &Context) -> Requests {
        match self.0.control(control, ENTRIES.len()) {
            Some(Pick::Choose(row)) => ENTRIES[row].1(cx),
            _ => Vec::new(),
        }
    }
}

fn today(cx: &Context) -> Requests {
    let today = Game::new(Size::default(), Rule::Classic, cx.timestamp.seed_of_the_day());
    let is_under_way = cx.game().start() == today.start() && !cx.game().board().is_over();
    let go = if is_under_way { Request::Resume } else { Request::TakeUp(today.into()) };
    vec![go, Request::Say(text!(TodayIs, date = numbers::date(cx.timestamp)))]
}

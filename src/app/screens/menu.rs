//! The menu that Esc opens.

use super::closing::Closing;
use super::daily::Daily;
use super::help::Help;
use super::learn::Learn;
use super::my_games::MyGames;
use super::new_game::NewGame;
use super::parts::{Entry, row_card};
use super::prelude::*;
use super::settings::SettingsScreen;
use crate::ui::design::{self, GAP, PADDING, SNUG};

type Action = fn(&Context) -> Requests;

/// In a frame that is so high, each row has room for its sentence.
const ROOMY: i32 = 620;
/// The side of the board on the first row.
const PREVIEW: f32 = 76.0;

/// The main menu.
#[derive(Default)]
pub struct Menu {
    cursor: Cursor,
}

fn entries(cx: &Context) -> Vec<Entry<Action>> {
    let so_far = text!(ResumeMeans, points = cx.game().score(), moves = cx.game().moves());
    let entry = |icon, name, means: Phrase, action: Action| Entry::new(icon, name, means, action);
    let resume: Action = |_| vec![Navigation::Close.into()];
    let mut entries = vec![
        Entry::new(Icon::Play, Phrase::Resume, so_far, resume),
        entry(Icon::New, Phrase::NewGame, Phrase::NewGameMeans, |_| open(NewGame::default())),
        entry(Icon::Today, Phrase::Today, Phrase::TodayMeans, |cx| open(Daily::today(cx))),
        entry(Icon::Learn, Phrase::Learn, Phrase::LearnMeans, |_| open(Learn::default())),
        entry(Icon::Trophy, Phrase::MyGames, Phrase::MyGamesMeans, |cx| open(MyGames::new(cx))),
        entry(Icon::Settings, Phrase::Settings, Phrase::SettingsMeans, |_| {
            open(SettingsScreen::default())
        }),
        entry(Icon::Help, Phrase::Help, Phrase::HelpMeans, |_| open(Help)),
    ];
    // A page is closed by its browser.
    if !cx.device.is_browser() {
        entries
            .push(entry(Icon::Quit, Phrase::Quit, Phrase::QuitMeans, |_| open(Closing::default())));
    }
    entries
}

impl Menu {
    /// The rows as cards. The first is the largest, and shows the game that it goes back to.
    fn cards<'a>(&self, cx: &Context) -> Vec<Widget<'a>> {
        let frame = cx.scaffold.frame;
        let mut cards = Vec::new();
        for (place, entry) in entries(cx).into_iter().enumerate() {
            let content = if place == 0 && !frame.is_small() {
                let shown = board(BoardView::of(*cx.game().board())).sized(PREVIEW, PREVIEW);
                let lines = column([words(entry.name).heading(), words(entry.means).dim()]);
                row([shown, lines.gap(SNUG).grow()]).gap(PADDING + SNUG).middle()
            } else if frame.height >= ROOMY || cx.scaffold.is_wide() && !frame.is_small() {
                entry.view()
            } else {
                entry.brief()
            };
            cards.push(row_card(place, content, &self.cursor, cx).named(entry.name));
        }
        cards
    }
}

impl Screen for Menu {
    fn enter(&mut self, _: &Context) -> Requests {
        // The screens behind it must know which games were played before.
        vec![Work::Read(Query::Records).into()]
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let mut cards = self.cards(cx);
        let page = cx.scaffold.page(Phrase::Menu);
        if cx.scaffold.is_wide() {
            let right = cards.split_off(3);
            return page.lead(cards).body(right).view();
        }
        let gap = if design::is_compact(cx.scaffold.frame) { SNUG + 1.0 } else { GAP };
        page.body([column(cards).gap(gap)]).view()
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        let entries = entries(cx);
        let Some(row) = self.cursor.choose(command, entries.len()) else { return Vec::new() };
        (entries[row].action)(cx)
    }
}

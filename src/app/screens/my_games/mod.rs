//! My games: the game under way, the best games, all of them, the best sprints and the totals.

mod listing;
mod totals;

use jiff::tz::TimeZone;
use strum::VariantArray;

use super::game::GameScreen;
use super::parts::{capital, nothing_here};
use super::prelude::*;
use crate::data::settings::{cycle, or_none};
use crate::model::game::{Kind, Line};
use crate::model::records::Records;
use crate::ui::design::{PADDING, SNUG};
use listing::{Filter, Listed};

#[derive(Clone, Copy, PartialEq, VariantArray)]
enum Tab {
    Best,
    All,
    Sprints,
    Totals,
}

impl Tab {
    fn name(self) -> Text {
        match self {
            Tab::Best => text!(BestGames),
            Tab::All => text!(PastGames),
            Tab::Sprints => text!(Sprints),
            Tab::Totals => text!(Totals),
        }
    }
}

/// The screen of the player's games.
pub struct MyGames {
    /// `None` until the disk has answered.
    records: Option<Records>,
    zone: TimeZone,
    tab: Tab,
    /// The size that the best games, the sprints and the totals are of.
    size: Size,
    /// Whether the best games are taken only as far as they went without help.
    is_own_only: bool,
    filter: Filter,
    rows: Vec<Listed>,
    cursor: Cursor,
}

impl MyGames {
    /// The screen, at the best games of the size that is being played.
    pub fn new(cx: &Context) -> MyGames {
        MyGames {
            records: None,
            zone: TimeZone::UTC,
            tab: Tab::Best,
            size: cx.game().size(),
            is_own_only: false,
            filter: Filter::default(),
            rows: Vec::new(),
            cursor: Cursor::default(),
        }
    }

    /// Finds the rows of the tab that is shown.
    fn arrange(&mut self) {
        let Some(records) = &self.records else { return };
        self.rows = match self.tab {
            Tab::Best if self.is_own_only => listing::best_on_own(records, self.size),
            Tab::Best => listing::best(records, self.size),
            Tab::All => listing::all(records, self.filter),
            Tab::Sprints => listing::sprints(records, self.size),
            Tab::Totals => Vec::new(),
        };
        self.cursor.follow(Command::Hover(self.cursor.selected), self.rows.len());
    }

    fn turn_size(&mut self, cx: &Context) {
        let Some(records) = &self.records else { return };
        let sizes = records.sizes(&cx.session.bests);
        if self.tab == Tab::All {
            self.filter.size = cycle(&or_none(sizes), &self.filter.size, 1);
        } else {
            self.size = cycle(&sizes, &self.size, 1);
        }
    }

    /// Opens the page of a game, at the end of the line that the chosen row lists it for.
    fn open_game(&self, game: Game) -> Requests {
        let Some(wanted) = self.rows.get(self.cursor.selected).and_then(Listed::record) else {
            return open(GameScreen::new(game));
        };
        let is_wanted =
            |line: &&Line| wanted.score == line.score && wanted.moves as usize == line.moves();
        let line = game.lines().find(is_wanted).unwrap_or(game.line());
        open(GameScreen::new(game.on_line(line)))
    }

    fn content<'a>(&'a self, records: &'a Records, cx: &'a Context) -> Widget<'a> {
        let size = self.size;
        match self.tab {
            Tab::Totals => totals::view(records, size, cx),
            _ if !self.rows.is_empty() => list::list(&self.cursor, self.rows.len(), |place| {
                self.rows[place].view(records, &self.zone, cx)
            }),
            Tab::Best => nothing_here(text!(NoBestYet, size), cx),
            Tab::Sprints => nothing_here(text!(NoSprintsYet, size), cx),
            Tab::All if records.kept().next().is_some() => nothing_here(Phrase::NoGamesMatch, cx),
            Tab::All => nothing_here(Phrase::NoGamesYet, cx),
        }
    }

    /// The buttons that say what is listed, and change it.
    fn filters<'a>(&self) -> Widget<'a> {
        let size =
            button_as(text!(Named, name = Phrase::Size, cause = self.size), Command::NextSize);
        buttons(match self.tab {
            Tab::Best => {
                let help = if self.is_own_only { Phrase::OnlyOwn } else { Phrase::AnyHelp };
                vec![size, button_as(help, Command::NextKind)]
            }
            Tab::All => {
                let Filter { size, kind, is_by_score } = self.filter;
                let order = if is_by_score { Phrase::ByScore } else { Phrase::ByDate };
                let kind = kind.map_or(text!(AllKinds), numbers::kind);
                vec![
                    button_as(size.map_or(text!(AllSizes), Text::from), Command::NextSize),
                    button_as(capital(kind), Command::NextKind),
                    button_as(order, Command::Sort),
                ]
            }
            Tab::Sprints | Tab::Totals => vec![size],
        })
    }
}

/// The way to the page of the game under way.
fn this_game<'a>(cx: &Context) -> Widget<'a> {
    let score = words(cx.game().score()).strong().ink(Ink::Accent);
    let end = row([score, key_of(Command::ThisGame), Icon::Next.view(1)]).middle();
    let content = item(Phrase::ThisGame).icon(Icon::Play).after(end).view();
    tappable(content, Command::ThisGame).named(Phrase::ThisGame).padding(PADDING, 2.0 * SNUG)
}

impl Screen for MyGames {
    fn enter(&mut self, _: &Context) -> Requests {
        vec![Work::ReadAndWait(Query::Records).into()]
    }

    fn receive(&mut self, done: Done, _: &Context) -> Requests {
        match done {
            Done::Stored(Ok(Answer::Records(records, zone))) => {
                self.records = Some(*records);
                self.zone = zone;
                self.arrange();
                Vec::new()
            }
            Done::Stored(Ok(Answer::Games(mut games))) => match games.pop() {
                Some(game) => self.open_game(game),
                None => Vec::new(),
            },
            Done::Stored(Err(cause)) => warn(text!(CannotLoad, cause)),
            _ => Vec::new(),
        }
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let names = Tab::VARIANTS.iter().map(|tab| tab.name());
        let lead = [this_game(cx), tabs(names, self.tab as usize, 0)];
        let content = match &self.records {
            Some(records) => self.content(records, cx),
            None => nothing_here(Phrase::WaitingForDisk, cx),
        };
        let page = cx.scaffold.page(Phrase::MyGames).lead(lead).body([content]);
        if cx.scaffold.is_wide() {
            page.lead([self.filters()]).view()
        } else {
            page.buttons([self.filters().grow()]).view()
        }
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        match command {
            Command::ThisGame => return open(GameScreen::new(cx.game().clone())),
            Command::Tab(place) => self.tab = Tab::VARIANTS[place],
            Command::Move(Direction::Left) => self.tab = cycle(Tab::VARIANTS, &self.tab, -1),
            Command::Move(Direction::Right) => self.tab = cycle(Tab::VARIANTS, &self.tab, 1),
            Command::NextSize => self.turn_size(cx),
            Command::NextKind if self.tab == Tab::Best => self.is_own_only = !self.is_own_only,
            Command::NextKind => {
                self.filter.kind = cycle(&or_none(Kind::VARIANTS.to_vec()), &self.filter.kind, 1);
            }
            Command::Sort => self.filter.is_by_score = !self.filter.is_by_score,
            _ => {
                let Some(row) = self.cursor.choose(command, self.rows.len()) else {
                    return Vec::new();
                };
                return vec![Work::ReadAndWait(Query::Games(vec![self.rows[row].id])).into()];
            }
        }
        self.cursor = Cursor::default();
        self.arrange();
        // Among all games, the one that was left last is the one that a player most often wants.
        let is_current = self.rows.first().is_some_and(|first| first.id == cx.game().id());
        if self.tab == Tab::All && is_current {
            self.cursor.follow(Command::Hover(1), self.rows.len());
        }
        Vec::new()
    }
}

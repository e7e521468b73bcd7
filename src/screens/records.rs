//! The records of one board size: the two top tens, and the totals and charts.

use std::cmp::Ordering;

use jiff::tz::TimeZone;

use super::game;
use super::prelude::*;
use crate::coach::habits::{Form, Trend};
use crate::game::Line;
use crate::records::{LineEnd, Records, Summary, Table};
use crate::settings::cycle;
use crate::ui::advice;

const CHARTED: usize = 30;
/// The tabs. The last shows the totals and charts.
const TABS: [(Phrase, Option<Table>); 3] = [
    (Phrase::Unaided, Some(Table::Unaided)),
    (Phrase::Aided, Some(Table::Aided)),
    (Phrase::Progress, None),
];
/// Where the controls of those tabs begin, after the sizes'.
const FIRST_TAB: usize = Size::SQUARES.len();

pub struct RecordsPage {
    records: Records,
    zone: TimeZone,
    size: Size,
    tab: usize,
    cursor: Cursor,
    /// Of the recent games, the oldest first. The coach works back from the latest.
    forms: Vec<Form>,
    /// Whether the games that were asked for are one to open, and not those to chart.
    is_opening: bool,
}

impl RecordsPage {
    pub fn new(size: Size) -> RecordsPage {
        RecordsPage {
            records: Records::default(),
            zone: TimeZone::UTC,
            size,
            tab: 0,
            cursor: Cursor::default(),
            forms: Vec::new(),
            is_opening: false,
        }
    }

    fn top_ten(&self) -> Vec<(&Summary, LineEnd)> {
        TABS[self.tab].1.map(|table| self.records.top_ten(self.size, table)).unwrap_or_default()
    }

    /// The last games that ended, the oldest first.
    fn recent(&self) -> Vec<&Summary> {
        let mut games: Vec<_> = self
            .records
            .counted(self.size)
            .filter(|game| game.best.is_over && game.file.is_some())
            .take(CHARTED)
            .collect();
        games.reverse();
        games
    }

    fn table(&self) -> Widget<'_> {
        let right = |head: Phrase, width| (head.into(), width, Align::Right);
        let columns = vec![
            ("".into(), 2, Align::Right),
            right(Phrase::Score, 9),
            right(Phrase::TopTile, 7),
            right(Phrase::Moves, 7),
            right(Phrase::Time, 8),
            right(Phrase::Date, 11),
            right(Phrase::Aids, 7),
        ];
        let games = self.top_ten();
        list::table(&self.cursor, columns, games.len(), move |row| {
            let (game, line) = games[row];
            let cells = [
                (row + 1).to_string(),
                numbers::points(line.score, 9),
                numbers::tile_name(line.top_rank),
                line.moves.to_string(),
                numbers::duration(game.millis_played),
                game.last_played.in_zone(&self.zone).date().to_string(),
                numbers::marks(line.marks, game.is_retry),
            ];
            cells.map(Text::from).into()
        })
    }

    fn scores<'a>(&self) -> Widget<'a> {
        let scores: Vec<f64> = self.recent().iter().map(|game| game.best.score as f64).collect();
        let top = scores.iter().copied().fold(0.0, f64::max);
        charts::columns(text!(RecentScores), format!("{top:.0}"), scores, top)
    }

    fn progress<'a>(&self, cx: &Context) -> Widget<'a> {
        let totals = self.records.totals(self.size);
        let facts = card([
            fact(Phrase::BestScore, numbers::points(cx.session.bests.of(self.size), 9)),
            fact(Phrase::Games, totals.games),
            fact(Phrase::Wins, totals.wins),
            fact(Phrase::Moves, totals.moves),
            fact(Phrase::Time, numbers::duration(totals.millis_played)),
        ]);
        let all = self.records.earnest(self.size).count();
        let reached = self.records.reached(self.size).into_iter().take(6).map(|(rank, games)| {
            let share = games as f32 / all as f32;
            row([
                words(numbers::tile_name(rank)).right().share(0.15),
                column([bar(share, Ink::Accent)]).grow(),
                words(games).dim().right().share(0.16),
                words(numbers::percent(share)).right().share(0.15),
            ])
            .middle()
        });
        let reached = card([words(Phrase::Reached).dim()]).and(reached).tight().spread();
        let sums = [facts.tight().spread().grow(), reached.weight(1.5)];
        let sums =
            if cx.page.is_wide() || cx.page.frame.is_small() { column(sums) } else { row(sums) };
        let accuracies: Vec<f64> = self.forms.iter().map(|form| form.accuracy.into()).collect();
        let last = self.forms.last().map_or(String::new(), |form| numbers::percent(form.accuracy));
        let accuracies = charts::columns(text!(RecentAccuracy), last, accuracies, 1.0);
        let habit = Trend::of(&self.forms).map(|trend| {
            let change = trend.change().map(|change| match change {
                Ordering::Less => text!(Fading),
                Ordering::Equal => text!(Steady),
                Ordering::Greater => text!(Growing),
            });
            let top = trend.rates.iter().copied().fold(0.0, f64::max);
            charts::columns(
                text!(Named, name = Phrase::YourHabit, cause = advice::habit(trend.habit)[0]),
                change.unwrap_or("".into()),
                trend.rates,
                top,
            )
        });
        let is_cramped = cx.page.is_square() && !cx.page.frame.is_small();
        let first = [self.scores(), accuracies];
        let charts = if is_cramped { column([row(first).grow()]) } else { column(first) };
        cx.page.down([sums.weight(0.8), charts.and(habit).grow()])
    }
}

impl Screen for RecordsPage {
    fn enter(&mut self, _: &Context) -> Requests {
        vec![Request::ReadAndWait(Query::Records)]
    }

    fn receive(&mut self, done: Done, cx: &Context) -> Requests {
        match done {
            Done::Stored(Ok(Answer::Records(records, zone))) => {
                (self.records, self.zone) = (*records, zone)
            }
            Done::Finding(_) => {}
            Done::Form(form) => self.forms.insert(0, form),
            Done::Stored(Ok(Answer::Games(games))) if !self.is_opening => {
                self.forms.clear();
                return vec![Task::Forms(games, cx.settings.coach).into()];
            }
            done => {
                self.is_opening = false;
                let wanted = self.top_ten().get(self.cursor.selected).map(|&(_, line)| line);
                let is_wanted = |line: &&Line| {
                    wanted.is_some_and(|wanted| {
                        (wanted.score, wanted.moves as usize) == (line.score, line.moves())
                    })
                };
                return game::open_answer(done, |game| {
                    game.on_line(game.lines().find(is_wanted).unwrap_or(game.line()))
                });
            }
        }
        Vec::new()
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let sizes = tabs(Size::SQUARES.map(Text::from), self.size.side() - 3, 0);
        let tables = tabs(TABS.map(|(name, _)| name.into()), self.tab, FIRST_TAB);
        let tables =
            row([tables.grow(), button_as("", Command::NextTable).named(Phrase::NextTable)]);
        let (shown, note) = match TABS[self.tab].1 {
            None => (self.progress(cx), "".into()),
            Some(table) => {
                let note =
                    if table == Table::Unaided { text!(UnaidedMeans) } else { text!(MarksLegend) };
                (
                    cx.page.down([
                        self.table().weight(if cx.page.is_tall() { 1.0 } else { 2.8 }),
                        self.scores(),
                    ]),
                    note,
                )
            }
        };
        let heads = cx.page.down([sizes, tables].map(Widget::stretch));
        cx.page.of(Phrase::Records, column([heads, shown.grow()]), [], note)
    }

    fn command(&mut self, command: Command, _: &Context) -> Requests {
        match command {
            Command::Page(tab @ FIRST_TAB..) => self.tab = tab - FIRST_TAB,
            Command::Page(size) => self.size = Size::SQUARES[size],
            Command::NextTable => self.tab = (self.tab + 1) % TABS.len(),
            Command::Move(Direction::Left) => self.size = cycle(&Size::SQUARES, &self.size, -1),
            Command::Move(Direction::Right) => self.size = cycle(&Size::SQUARES, &self.size, 1),
            _ => {
                let ids: Vec<_> = self.top_ten().iter().map(|(game, _)| game.id).collect();
                let chosen = self.cursor.choose(command, ids.len());
                self.is_opening = chosen.is_some();
                return chosen
                    .map(|row| Request::ReadAndWait(Query::Games(vec![ids[row]])))
                    .into_iter()
                    .collect();
            }
        }
        (self.cursor, self.forms) = Default::default();
        let charted = Query::Games(self.recent().iter().rev().map(|game| game.id).collect());
        [Request::Cancel]
            .into_iter()
            .chain(TABS[self.tab].1.is_none().then_some(Request::ReadAndWait(charted)))
            .collect()
    }
}

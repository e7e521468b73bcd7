//! The records of one board size: the top tens, the best times, the totals and the progress.

use jiff::tz::TimeZone;

use super::game;
use super::prelude::*;
use super::progress::{self, Progress};
use crate::data::settings::cycle;
use crate::model::coach::habits::Form;
use crate::model::game::{Line, Sprint};
use crate::model::records::{LineEnd, Records, Summary, Table};
use crate::model::rules::Rank;

/// So many of the latest games are reviewed, and have a column beside a table.
const RECENT: usize = 30;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Scores(Table),
    Sprints,
    Totals,
    Progress,
}

const TABS: [(Phrase, Tab); 5] = [
    (Phrase::Unaided, Tab::Scores(Table::Unaided)),
    (Phrase::Aided, Tab::Scores(Table::Aided)),
    (Phrase::Sprints, Tab::Sprints),
    (Phrase::Totals, Tab::Totals),
    (Phrase::Progress, Tab::Progress),
];
/// Where the controls of those tabs begin, after the sizes'.
const FIRST_TAB: usize = Size::COUNT;

/// The screen of the records.
pub struct RecordsScreen {
    records: Records,
    zone: TimeZone,
    /// The sizes that have a tab. The chosen size is always one of them.
    sizes: Vec<Size>,
    size: Size,
    tab: usize,
    cursor: Cursor,
    /// How well the recent games were played, the oldest first.
    /// The coach works back from the latest.
    forms: Vec<Form>,
    /// Whether the games that were asked for are one to open, and not those to chart.
    is_opening: bool,
}

/// A row of the table of best times.
#[derive(Clone, Copy)]
struct BestTime<'a> {
    game: &'a Summary,
    goal: Rank,
    /// Its place among the sprints to that goal, from 1.
    place: usize,
    millis: u64,
}

fn right(head: Phrase, width: u8) -> list::Column {
    (head.into(), width, Align::Right)
}

impl RecordsScreen {
    pub fn new(size: Size) -> RecordsScreen {
        RecordsScreen {
            records: Records::default(),
            zone: TimeZone::UTC,
            sizes: vec![size],
            size,
            tab: 0,
            cursor: Cursor::default(),
            forms: Vec::new(),
            is_opening: false,
        }
    }

    /// The games in the table that is shown, each with the line that it is there for.
    fn listed(&self) -> Vec<(&Summary, LineEnd)> {
        match TABS[self.tab].1 {
            Tab::Scores(table) => self.records.top_ten(self.size, table),
            Tab::Sprints => self
                .sprints()
                .into_iter()
                .filter_map(|BestTime { game, .. }| Some((game, game.unaided?)))
                .collect(),
            Tab::Totals | Tab::Progress => Vec::new(),
        }
    }

    /// The best times to each goal, the largest goal first.
    fn sprints(&self) -> Vec<BestTime<'_>> {
        let mut rows = Vec::new();
        for goal in Sprint::goals(self.size).rev() {
            for (place, (game, millis)) in (1..).zip(self.records.best_times(self.size, goal)) {
                rows.push(BestTime { game, goal, place, millis });
            }
        }
        rows
    }

    /// The last games that ended, the oldest first.
    fn recent(&self) -> Vec<&Summary> {
        let ended =
            self.records.counted(self.size).filter(|game| game.best.is_over && game.file.is_some());
        let mut games: Vec<_> = ended.take(RECENT).collect();
        games.reverse();
        games
    }

    /// Moves the cursor in the table, and asks for the game that is chosen there.
    fn steer_table(&mut self, command: Command) -> Requests {
        let ids: Vec<_> = self.listed().iter().map(|(game, _)| game.id).collect();
        let chosen = self.cursor.choose(command, ids.len());
        self.is_opening = chosen.is_some();
        let Some(row) = chosen else { return Vec::new() };
        vec![Work::ReadAndWait(Query::Games(vec![ids[row]])).into()]
    }

    /// The game at the end of the line that the selected row lists it for.
    fn on_selected_line(&self, game: Game) -> Game {
        let wanted = self.listed().get(self.cursor.selected).map(|&(_, end)| end);
        let is_wanted = |line: &&Line| {
            wanted.is_some_and(|end| end.score == line.score && end.moves as usize == line.moves())
        };
        let line = game.lines().find(is_wanted).unwrap_or(game.line());
        game.on_line(line)
    }

    fn date(&self, game: &Summary) -> String {
        game.last_played.in_zone(&self.zone).date().to_string()
    }

    fn score_table(&self, table: Table) -> Widget<'_> {
        let mut columns = vec![
            ("".into(), 2, Align::Right),
            right(Phrase::Score, 9),
            right(Phrase::TopTile, 6),
            right(Phrase::Moves, 7),
            right(Phrase::Time, 8),
            right(Phrase::Date, 11),
        ];
        if table == Table::Aided {
            columns.push(right(Phrase::Aids, 6));
        }
        let games = self.listed();
        list::table(&self.cursor, columns, games.len(), move |row| {
            let (game, line) = games[row];
            // Only the whole game's time is kept, and that went on after the first aid.
            let time = game.millis_of(line).map(numbers::duration);
            let mut cells = vec![
                (row + 1).to_string(),
                numbers::points(line.score, 9),
                numbers::tile_name(line.top_rank),
                line.moves.to_string(),
                time.unwrap_or("-".into()),
                self.date(game),
            ];
            if table == Table::Aided {
                cells.push(numbers::marks(line.marks, game.is_retry));
            }
            cells.into_iter().map(Text::from).collect()
        })
    }

    fn time_table(&self) -> Widget<'_> {
        let columns = vec![
            right(Phrase::Goal, 7),
            ("".into(), 2, Align::Right),
            right(Phrase::Time, 9),
            right(Phrase::Date, 11),
        ];
        let games = self.sprints();
        list::table(&self.cursor, columns, games.len(), move |row| {
            let BestTime { game, goal, place, millis } = games[row];
            let cells = [
                numbers::tile_name(goal),
                place.to_string(),
                numbers::tenths(millis),
                self.date(game),
            ];
            cells.map(Text::from).into()
        })
    }

    fn scores<'a>(&self) -> Widget<'a> {
        let scores: Vec<f64> = self.recent().iter().map(|game| game.best.score as f64).collect();
        let top = scores.iter().copied().fold(0.0, f64::max);
        charts::columns(text!(RecentScores), format!("{top:.0}"), scores, top)
    }
}

impl Screen for RecordsScreen {
    fn enter(&mut self, _: &Context) -> Requests {
        vec![Work::ReadAndWait(Query::Records).into()]
    }

    fn receive(&mut self, done: Done, cx: &Context) -> Requests {
        match done {
            Done::Stored(Ok(Answer::Records(records, zone))) => {
                self.sizes = records.sizes(&cx.session.bests);
                if !self.sizes.contains(&self.size) {
                    self.sizes.push(self.size);
                }
                self.records = *records;
                self.zone = zone;
            }
            Done::Coach(CoachAnswer::Finding(_) | CoachAnswer::Withheld) => {}
            Done::Coach(CoachAnswer::Form(form)) => self.forms.insert(0, form),
            Done::Stored(Ok(Answer::Games(games))) if !self.is_opening => {
                self.forms.clear();
                return vec![CoachTask::Forms(games, cx.settings.coach).into()];
            }
            done => {
                self.is_opening = false;
                return game::open_answer(done, |game| self.on_selected_line(game));
            }
        }
        Vec::new()
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let chosen = self.sizes.iter().position(|&size| size == self.size).unwrap_or(0);
        let sizes = tabs(self.sizes.iter().map(|&size| size.into()), chosen, 0);
        let tables = tabs(TABS.map(|(name, _)| name.into()), self.tab, FIRST_TAB);
        let key = (!cx.scaffold.frame.is_touch())
            .then(|| button_as("", Command::NextTable).named(Phrase::NextTable));
        let tables = row([tables.grow()]).and(key);
        let (shown, note) = match TABS[self.tab].1 {
            Tab::Scores(table) => {
                let note =
                    if table == Table::Unaided { text!(UnaidedMeans) } else { text!(MarksLegend) };
                let table =
                    self.score_table(table).weight(if cx.scaffold.is_tall() { 1.0 } else { 2.8 });
                (cx.scaffold.down([table, self.scores()]), note)
            }
            Tab::Sprints => (self.time_table(), text!(SprintMeans)),
            Tab::Totals => (progress::totals(&self.records, self.size, cx), "".into()),
            Tab::Progress => Progress::of(&self.records, self.size, &self.recent(), &self.forms)
                .view(&self.zone, cx),
        };
        let heads = cx.scaffold.down([sizes, tables].map(Widget::stretch));
        cx.scaffold.of(Phrase::Records, column([heads, shown.grow()]), [], note)
    }

    fn command(&mut self, command: Command, _: &Context) -> Requests {
        match command {
            Command::Tab(tab @ FIRST_TAB..) => self.tab = tab - FIRST_TAB,
            Command::Tab(size) => self.size = self.sizes[size],
            Command::NextTable => self.tab = (self.tab + 1) % TABS.len(),
            Command::Move(Direction::Left) => self.size = cycle(&self.sizes, &self.size, -1),
            Command::Move(Direction::Right) => self.size = cycle(&self.sizes, &self.size, 1),
            _ => return self.steer_table(command),
        }
        self.cursor = Cursor::default();
        self.forms.clear();
        let mut requests = vec![Work::CancelCoach.into()];
        if TABS[self.tab].1 == Tab::Progress {
            let latest_first = self.recent().iter().rev().map(|game| game.id).collect();
            requests.push(Work::ReadAndWait(Query::Games(latest_first)).into());
        }
        requests
    }
}

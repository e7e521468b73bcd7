//! The records of one board size: the two top tens, and the totals and charts.

use jiff::tz::TimeZone;

use super::game;
use super::prelude::*;
use crate::game::Line;
use crate::records::{Outcome, Records, Summary, Table};
use crate::settings::cycle;

const CHARTED: usize = 30;
/// The tabs. The last shows the totals and charts.
const TABS: [(Phrase, Option<Table>); 3] = [
    (Phrase::Unaided, Some(Table::Unaided)),
    (Phrase::Aided, Some(Table::Aided)),
    (Phrase::Progress, None),
];
/// Where the controls of those tabs begin, after the sizes'.
const FIRST_TAB: usize = Size::ALL.len();

pub struct RecordsPage {
    records: Records,
    zone: TimeZone,
    size: Size,
    tab: usize,
    cursor: Cursor,
    /// Of the recent games, as far as the coach has come.
    accuracies: Vec<f64>,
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
            accuracies: Vec::new(),
            is_opening: false,
        }
    }

    fn top_ten(&self) -> Vec<(&Summary, Outcome)> {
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

    fn draw_table(&self, scene: &mut Scene) {
        let right = |head: Phrase, width| (head.into(), width, Align::Right);
        let columns = [
            ("".into(), 12, Align::Right),
            right(Phrase::Score, 60),
            right(Phrase::TopTile, 46),
            right(Phrase::Moves, 46),
            right(Phrase::Time, 48),
            right(Phrase::Date, 70),
            right(Phrase::Aids, 52),
        ];
        let games = self.top_ten();
        scene.table(Rect::new(8, 92, 384, 190), &columns, games.len(), self.cursor, |row| {
            let (game, line) = games[row];
            let cells = [
                (row + 1).to_string(),
                numbers::points(line.score, 10),
                numbers::tile_name(line.top_rank),
                line.moves.to_string(),
                numbers::duration(game.millis_played),
                game.last_played.in_zone(&self.zone).date().to_string(),
                numbers::marks(line.marks, game.is_retry),
            ];
            cells.map(Text::from).into()
        });
        self.draw_scores(scene, Rect::new(8, 286, 384, 80));
        scene.small_print(if self.tab == 0 { Phrase::UnaidedMeans } else { Phrase::MarksLegend });
    }

    fn draw_scores(&self, scene: &mut Scene, area: Rect) {
        let scores: Vec<f64> = self.recent().iter().map(|game| game.best.score as f64).collect();
        let top = scores.iter().copied().fold(0.0, f64::max);
        scene.column_chart(area, text!(RecentScores), format!("{top:.0}"), &scores, top);
    }

    fn draw_progress(&self, scene: &mut Scene, cx: &Context) {
        let (theme, totals) = (scene.theme(), self.records.totals(self.size));
        scene.card(Rect::new(8, 92, 150, 126));
        let facts = [
            (text!(BestScore), numbers::points(cx.session.bests.of(self.size), 9).into()),
            (text!(Games), totals.games.into()),
            (text!(Wins), totals.wins.into()),
            (text!(Moves), totals.moves.into()),
            (text!(Time), numbers::duration(totals.millis_played).into()),
        ];
        scene.facts(Rect::new(16, 99, 134, 0), 22, facts);
        scene.card(Rect::new(162, 92, 230, 126));
        scene.small(Phrase::Reached, Rect::new(170, 97, 214, 14), Align::Left, theme.dim);
        let all = self.records.counted(self.size).count();
        for (y, (rank, games)) in (115..).step_by(16).zip(self.records.reached(self.size)).take(6) {
            let share = games as f32 / all as f32;
            scene.small(
                numbers::tile_name(rank),
                Rect::new(170, y, 26, 16),
                Align::Right,
                theme.text,
            );
            scene.bar(Rect::new(204, y + 5, 108, 6), share, theme.accent);
            scene.small(games, Rect::new(316, y, 36, 16), Align::Right, theme.dim);
            scene.small(
                numbers::percent(share),
                Rect::new(356, y, 28, 16),
                Align::Right,
                theme.text,
            );
        }
        self.draw_scores(scene, Rect::new(8, 222, 384, 70));
        let last =
            self.accuracies.last().map_or(String::new(), |&last| numbers::percent(last as f32));
        scene.column_chart(
            Rect::new(8, 296, 384, 70),
            text!(RecentAccuracy),
            last,
            &self.accuracies,
            1.0,
        );
    }
}

impl Screen for RecordsPage {
    fn enter(&mut self, _: &Context) -> Requests {
        vec![Request::Ask(Query::Records)]
    }

    fn receive(&mut self, done: Done, cx: &Context) -> Requests {
        match done {
            Done::Stored(Ok(Answer::Records(records, zone))) => {
                (self.records, self.zone) = (*records, zone)
            }
            Done::Finding(_) => {}
            Done::Accuracy(accuracy) => self.accuracies.push(accuracy.into()),
            Done::Stored(Ok(Answer::Games(games))) if !self.is_opening => {
                self.accuracies.clear();
                return vec![Task::Accuracies(games, cx.settings.coach).into()];
            }
            done => {
                self.is_opening = false;
                let wanted = self.top_ten().get(self.cursor.selected).map(|&(_, line)| line);
                let is_wanted = |line: &&Line| {
                    wanted.is_some_and(|wanted| {
                        (wanted.score, wanted.marks) == (line.score, line.marks)
                    })
                };
                return game::open_answer(done, |game| {
                    game.on_line(game.lines().find(is_wanted).unwrap_or(game.line()))
                });
            }
        }
        Vec::new()
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        scene.page(Phrase::Records, &[]);
        scene.tabs(Rect::new(8, 40, 384, 22), &Size::ALL.map(Text::from), self.size.index(), 0);
        scene.tabs(
            Rect::new(8, 66, 344, 22),
            &TABS.map(|(name, _)| name.into()),
            self.tab,
            FIRST_TAB,
        );
        scene.small("Tab", Rect::new(356, 66, 36, 22), Align::Centre, scene.dim());
        if TABS[self.tab].1.is_some() {
            self.draw_table(scene)
        } else {
            self.draw_progress(scene, cx)
        }
    }

    fn control(&mut self, control: Control, _: &Context) -> Requests {
        match control {
            Control::Page(tab @ FIRST_TAB..) => self.tab = tab - FIRST_TAB,
            Control::Page(size) => self.size = Size::ALL[size],
            Control::Tab => self.tab = (self.tab + 1) % TABS.len(),
            Control::Step(Direction::Left) => self.size = cycle(&Size::ALL, &self.size, -1),
            Control::Step(Direction::Right) => self.size = cycle(&Size::ALL, &self.size, 1),
            _ => {
                let ids: Vec<_> = self.top_ten().iter().map(|(game, _)| game.id).collect();
                let chosen = self.cursor.choose(control, ids.len());
                self.is_opening = chosen.is_some();
                return chosen
                    .map(|row| Request::Ask(Query::Games(vec![ids[row]])))
                    .into_iter()
                    .collect();
            }
        }
        (self.cursor, self.accuracies) = Default::default();
        let charted = Query::Games(self.recent().iter().map(|game| game.id).collect());
        [Request::Cancel]
            .into_iter()
            .chain(TABS[self.tab].1.is_none().then_some(Request::Ask(charted)))
            .collect()
    }
}

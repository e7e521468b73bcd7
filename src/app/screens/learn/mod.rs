//! Learn: where the player stands, and the ways to get better.

mod course;
mod drill;
mod lesson;
mod mistake;
mod practice;
mod wording;

use std::cmp::Ordering;

use jiff::tz::TimeZone;

use super::prelude::*;
use super::share::Share;
use crate::model::coach::habits::{FEWEST_CASES, Form, Habit, Trend};
use crate::model::course::Lesson;
use crate::model::game::GameId;
use crate::model::practice::{self as boards, Facing, Journal, Today, UsualTile};
use crate::model::records::Records;
use crate::model::rules::Rule;
use crate::ui::advice;
use crate::ui::design::{PADDING, SNUG};
use crate::ui::kit::{Icon, Mood, Speech, item, lone_tile};
use course::Course;
pub use lesson::LessonScreen;
use practice::Practice;

/// A habit is looked for in so many of the last games.
const GAMES_FOR_HABIT: usize = 10;
const BADGE: f32 = 64.0;

/// What the past games say of the player.
struct Past {
    usual_tile: Option<UsualTile>,
    first_win: Option<GameId>,
    /// The finished games to look for a habit in, from the oldest.
    finished: Vec<GameId>,
    facing: Facing,
    zone: TimeZone,
}

impl Past {
    fn of(records: &Records, zone: TimeZone) -> Past {
        let mut recent = boards::recent_games(records);
        recent.retain(|game| game.file.is_some() && game.best.is_over);
        recent.truncate(GAMES_FOR_HABIT);
        let last_boards: Vec<_> = recent.iter().map(|game| game.board).collect();
        let first_win = boards::first_win(records).filter(|game| game.file.is_some());
        Past {
            usual_tile: UsualTile::of(records),
            first_win: first_win.map(|game| game.id),
            finished: recent.iter().rev().map(|game| game.id).collect(),
            facing: Facing::usual(&last_boards),
            zone,
        }
    }
}

#[derive(Clone, Copy)]
enum Row {
    NextLesson(Lesson),
    Practice,
    TutoredGame,
    Habit(Habit),
    AllLessons,
    ShareWin(GameId),
}

/// The first page of Learn.
#[derive(Default)]
pub struct Learn {
    cursor: Cursor,
    journal: Journal,
    past: Option<Past>,
    /// How each of the finished games was played, as far as the coach has come.
    forms: Vec<Form>,
    /// Whether the games that are being read are for Share, and not for the coach.
    is_sharing: bool,
}

impl Learn {
    /// The habit that has cost most, once the coach has seen all of the games.
    fn trend(&self) -> Option<Trend> {
        if self.forms.len() < self.past.as_ref()?.finished.len() {
            return None;
        }
        let trend = Trend::of(&self.forms)?;
        let cases = |form: &Form| form.tallies[trend.habit as usize].count;
        (self.forms.iter().map(cases).sum::<usize>() >= FEWEST_CASES).then_some(trend)
    }

    /// The rows that come late stand last, so that none moves under the player's finger.
    fn rows(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        if let Some(lesson) = course::first_open(&self.journal) {
            rows.push(Row::NextLesson(lesson));
        }
        rows.extend([Row::Practice, Row::TutoredGame, Row::AllLessons]);
        if let Some(game) = self.past.as_ref().and_then(|past| past.first_win) {
            rows.push(Row::ShareWin(game));
        }
        if let Some(trend) = self.trend() {
            rows.push(Row::Habit(trend.habit));
        }
        rows
    }

    fn row_view<'a>(&self, row: Row, past: &Past, cx: &Context) -> Widget<'a> {
        let shown = match row {
            Row::NextLesson(lesson) => item(text!(LessonNumber, number = course::number(lesson)))
                .icon(Icon::Learn)
                .explained(wording::title(lesson)),
            Row::Practice => {
                let left = Today::of(&self.journal, cx.timestamp, &past.zone).left();
                let said = match left {
                    0 => text!(PracticeIsDone),
                    boards::BOARDS_A_DAY => text!(PracticeWaits),
                    _ => text!(PracticeLeft, boards = left),
                };
                item(Phrase::TodaysPractice).icon(Icon::Target).explained(said)
            }
            Row::TutoredGame => {
                item(Phrase::TutoredGame).icon(Icon::Play).explained(Phrase::TutoredGameMeans)
            }
            Row::AllLessons => {
                item(Phrase::AllLessons).icon(Icon::Menu).explained(course::progress(&self.journal))
            }
            Row::ShareWin(_) => {
                item(Phrase::ShareFirstWin).icon(Icon::Trophy).explained(Phrase::FirstWinWasYours)
            }
            Row::Habit(habit) => {
                let [name, _] = advice::habit(habit);
                let change = match self.trend().and_then(|trend| trend.change()) {
                    Some(Ordering::Less) => text!(HabitShrinks),
                    Some(Ordering::Equal) => text!(HabitStays),
                    Some(Ordering::Greater) => text!(HabitGrows),
                    None => text!(HabitNeedsGames, games = Trend::games_lacking(self.forms.len())),
                };
                let said = advice::sentences([text!(YourHabitIs, habit = name), change]);
                item(Phrase::HabitLesson).icon(Icon::Chart).explained(said)
            }
        };
        shown.view()
    }

    fn choose(&mut self, row: Row, cx: &Context) -> Requests {
        let Some(past) = &self.past else { return Vec::new() };
        // In a browser the coach does one thing at a time, and the next screen may need it.
        let mut requests = vec![Work::CancelCoach.into()];
        requests.extend(match row {
            Row::NextLesson(lesson) => open(LessonScreen::new(lesson)),
            Row::Habit(habit) => open(LessonScreen::against(habit)),
            Row::AllLessons => open(Course::new(&self.journal)),
            Row::Practice => {
                let today = Today::of(&self.journal, cx.timestamp, &past.zone);
                let habit = self.trend().map(|trend| trend.habit);
                open(Practice::new(today, habit, past.facing))
            }
            Row::TutoredGame => {
                vec![GameAction::DealTutored(Size::default(), Rule::default()).into()]
            }
            Row::ShareWin(game) => {
                self.is_sharing = true;
                vec![Work::ReadAndWait(Query::Games(vec![game])).into()]
            }
        });
        requests
    }

    fn take_records(&mut self, records: &Records, zone: TimeZone) -> Requests {
        let past = Past::of(records, zone);
        if self.past.as_ref().is_none_or(|known| known.finished != past.finished) {
            self.forms.clear();
        }
        let unseen = past.finished[self.forms.len()..].to_vec();
        self.past = Some(past);
        if unseen.is_empty() {
            Vec::new()
        } else {
            vec![Work::ReadAndWait(Query::Games(unseen)).into()]
        }
    }
}

/// The tile that the player usually makes, and the one to aim for.
fn usual_tile_view<'a>(usual_tile: UsualTile) -> Widget<'a> {
    let UsualTile { tile: rank, made, games } = usual_tile;
    let tile = numbers::tile_name(rank);
    let next = numbers::tile_name(rank + 1);
    // Over several games, the player may have made the next tile now and then.
    let [fact, aim] = match games {
        1 => [text!(MadeInLastGame, tile), text!(AimFor, tile = next)],
        _ => [text!(MadeInGames, tile, made, games), text!(AimAsOften, tile = next)],
    };
    let said = column([words(fact).body(), words(aim).ink(Ink::Accent)]).gap(SNUG).grow();
    card([row([lone_tile(rank, BADGE), said]).gap(PADDING + SNUG).middle()])
}

impl Screen for Learn {
    fn enter(&mut self, _: &Context) -> Requests {
        vec![Work::Read(Query::Journal).into(), Work::ReadAndWait(Query::Records).into()]
    }

    fn receive(&mut self, done: Done, cx: &Context) -> Requests {
        let is_sharing = std::mem::take(&mut self.is_sharing);
        match done {
            Done::Stored(Ok(Answer::Journal(journal))) => self.journal = journal,
            Done::Stored(Ok(Answer::Records(records, zone))) => {
                return self.take_records(&records, zone);
            }
            Done::Stored(Ok(Answer::Games(games))) if is_sharing => {
                let Some(game) = games.first() else { return Vec::new() };
                return open(Share::new(on_own_line(game)));
            }
            Done::Stored(Ok(Answer::Games(games))) => {
                return vec![CoachTask::Forms(games, cx.settings.coach).into()];
            }
            Done::Stored(Err(cause)) => {
                // The lessons need no past games, so they stay open.
                self.past.get_or_insert_with(|| Past::of(&Records::default(), TimeZone::UTC));
                return warn(text!(CannotLoad, cause));
            }
            Done::Coach(CoachAnswer::Form(form)) => self.forms.push(form),
            _ => {}
        }
        Vec::new()
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let page = cx.scaffold.page(Phrase::Learn);
        let Some(past) = &self.past else { return page.view() };
        let lead = match past.usual_tile {
            Some(usual_tile) => usual_tile_view(usual_tile),
            None if course::first_open(&self.journal).is_none() => {
                Speech::new(Mood::Glad, Phrase::LearnPlayNext).view(cx.scaffold.frame)
            }
            None => Speech::new(Mood::Glad, Phrase::LearnWelcome).view(cx.scaffold.frame),
        };
        let rows = self.rows();
        let count = rows.len();
        let row_view = move |place: usize| self.row_view(rows[place], past, cx);
        page.lead([lead]).body([list::list(&self.cursor, count, row_view)]).view()
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        let rows = self.rows();
        match self.cursor.choose(command, rows.len()) {
            Some(place) => self.choose(rows[place], cx),
            None => Vec::new(),
        }
    }
}

/// A game at the end of its best line that was played without help.
fn on_own_line(game: &Game) -> Game {
    let own = game.lines().filter(|line| line.marks.weight() == 0);
    game.on_line(own.max_by_key(|line| line.merit()).unwrap_or(game.best_line()))
}

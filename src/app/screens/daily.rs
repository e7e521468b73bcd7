//! The calendar of daily games: results, the streak, and the way into any day's game.

use jiff::ToSpan;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::prelude::*;
use crate::model::game::identity::{FIRST_DAY, daily_seed};
use crate::model::game::{GameEvent, Kind, Timestamp};
use crate::model::records::{Records, Summary};
use crate::model::rules::Rule;

const DAY_MILLIS: u64 = 86_400_000;

/// The calendar, at the month of the chosen day.
pub struct Daily {
    /// The daily games alone.
    records: Records,
    zone: TimeZone,
    day: Date,
    /// The date when the screen last looked at the calendar.
    today: Date,
}

impl Daily {
    pub fn new(cx: &Context) -> Daily {
        let today = cx.timestamp.date();
        Daily { records: Records::default(), zone: TimeZone::UTC, day: today, today }
    }

    /// Goes on to the new day at midnight, unless the player has chosen an earlier one.
    fn follow_calendar(&mut self, cx: &Context) {
        if self.day == self.today {
            self.day = cx.timestamp.date();
        }
        self.today = cx.timestamp.date();
    }

    /// The chosen day's game that can go on. The first try comes before any retry.
    fn under_way(&self) -> Option<&Summary> {
        let open =
            self.records.dailies(self.day).filter(|game| game.file.is_some() && !game.best.is_over);
        open.min_by_key(|game| game.is_retry)
    }

    /// One cell of the calendar. It is blank for a day of another month.
    fn day_cell<'a>(&self, day: Date, cx: &Context) -> Widget<'a> {
        if day.month() != self.day.month() {
            return column([]);
        }
        let number = words(day.day().to_string()).dim();
        if day > cx.timestamp.date() {
            return column([number]);
        }
        let mut lines = vec![number];
        if let Some(result) = self.records.daily_result(day) {
            let digits = if cx.scaffold.frame.is_small() { 5 } else { 7 };
            lines.push(words(numbers::brief(result.score, digits)).ink(Ink::Good).right());
        }
        card(lines).tight().lit(day == self.day).on(Command::Day(day.day() as usize))
    }

    /// Goes on with the chosen day's game, or deals it.
    fn play(&self) -> Requests {
        if let Some(game) = self.under_way() {
            return vec![Work::ReadAndWait(Query::Games(vec![game.id])).into()];
        }
        let seed = daily_seed(self.day);
        vec![GameAction::Deal(Size::default(), Rule::Classic, Some(seed)).into()]
    }

    fn month<'a>(&self, cx: &Context) -> Widget<'a> {
        let first = self.day.first_of_month();
        // Cells are only as wide as each other if their margins are.
        let margin = if cx.scaffold.frame.is_small() { 1.0 } else { 3.0 };
        let cell = |day| self.day_cell(day, cx).padding(margin, 1.0).grow();
        let monday = first.saturating_sub(first.weekday().to_monday_zero_offset().days());
        let mondays = monday.series(1.week()).take_while(|&day| day <= first.last_of_month());
        // The narrowest phones have just room for seven fingers.
        let gap =
            if 7 * (cx.scaffold.frame.finger + 2) < cx.scaffold.frame.width { 2.0 } else { 1.0 };
        let week = |monday: Date| row(monday.series(1.day()).take(7).map(cell)).gap(gap).grow();
        let names = Text::from(Phrase::Weekdays).say(cx.look.language);
        let names = row(names.split(' ').map(|name| words(name).dim().centre().grow())).gap(gap);
        column([names]).and(mondays.map(week)).gap(gap)
    }
}

impl Screen for Daily {
    fn enter(&mut self, _: &Context) -> Requests {
        vec![Work::ReadAndWait(Query::Records).into()]
    }

    fn receive(&mut self, done: Done, _: &Context) -> Requests {
        match done {
            Done::Stored(Ok(Answer::Records(mut records, zone))) => {
                records.games.retain(|game| game.kind == Kind::Daily);
                self.records = *records;
                self.zone = zone;
                Vec::new()
            }
            Done::Stored(Ok(Answer::Games(games))) => {
                games.into_iter().map(|game| GameAction::SwitchTo(game.into()).into()).collect()
            }
            Done::Stored(Err(cause)) => warn(text!(CannotLoad, cause)),
            _ => Vec::new(),
        }
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let label = match (self.under_way(), self.records.dailies(self.day).next()) {
            (Some(_), _) => Phrase::PlayOn,
            (None, Some(_)) => Phrase::PlayAgain,
            (None, None) => Phrase::Start,
        };
        let streak = text!(DaysInARow, days = self.records.streak(cx.timestamp.date()));
        let streak = words(streak).body();
        let turn = |sign, way| sign_button(sign, Command::Leap(way));
        let month = words(format!("{}-{:02}", self.day.year(), self.day.month())).body();
        let next = Timestamp((cx.timestamp.0 / DAY_MILLIS + 1) * DAY_MILLIS);
        let next = words(text!(NextDaily, time = numbers::date_and_time(next, &self.zone))).dim();
        let play = [button_as(label, Command::Play)];
        if cx.scaffold.is_wide() {
            // The weeks need all the height of a phone on its side.
            let head = row([turn("<", -1).grow(), month, turn(">", 1).grow()]).middle();
            let side = column([head, card([streak, next]).grow(), buttons(play)]);
            let body = row([self.month(cx).weight(2.2), side.grow()]);
            return cx.scaffold.of(Phrase::Today, body, [], Phrase::DailyMeans);
        }
        let [earlier, later] = [turn("<", -1), turn(">", 1)].map(|button| button.share(0.09));
        let head = row([earlier, month, later, streak.right().stretch()]);
        let body = column([head.middle().wrapping(), self.month(cx).grow(), next]);
        cx.scaffold.of(Phrase::Today, body, play, Phrase::DailyMeans)
    }

    fn update(&mut self, _: &[GameEvent], cx: &Context) -> Requests {
        self.follow_calendar(cx);
        Vec::new()
    }

    fn wake_at(&self, cx: &Context) -> Option<Duration> {
        let until_midnight = DAY_MILLIS - cx.timestamp.0 % DAY_MILLIS;
        Some(cx.now + Duration::from_millis(until_midnight))
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        self.follow_calendar(cx);
        let step = match command {
            Command::Move(Direction::Left) => (-1).days(),
            Command::Move(Direction::Right) => 1.days(),
            Command::Move(Direction::Up) => (-7).days(),
            Command::Move(Direction::Down) => 7.days(),
            Command::Leap(way) => (way as i32).months(),
            Command::Day(day) | Command::Hover(day) => (day as i8 - self.day.day()).days(),
            _ => 0.days(),
        };
        self.day = self.day.saturating_add(step).max(FIRST_DAY).min(cx.timestamp.date());
        match command {
            Command::Play | Command::Day(_) => self.play(),
            _ => Vec::new(),
        }
    }
}

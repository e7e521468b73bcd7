//! The calendar of daily games, with each day's result.

use jiff::ToSpan;
use jiff::civil::Date;

use super::daily::Daily;
use super::prelude::*;
use crate::model::game::Kind;
use crate::model::game::identity::FIRST_DAY;
use crate::model::records::Records;
use crate::ui::design::SNUG;

/// The height of a week, where there is no finger to make it higher.
const WEEK: f32 = 40.0;
/// A day has room for so many digits of its result.
const DIGITS: usize = 4;

/// The calendar, at the month of the chosen day.
pub struct Calendar {
    /// The daily games alone.
    records: Records,
    day: Date,
}

impl Calendar {
    /// The calendar with `day` chosen.
    pub fn at(day: Date) -> Calendar {
        Calendar { records: Records::default(), day }
    }

    /// One cell of the calendar. It is blank for a day of another month.
    fn day_cell<'a>(&self, day: Date, cx: &Context) -> Widget<'a> {
        if day.month() != self.day.month() {
            return column([]);
        }
        let number = words(day.day().to_string()).centre();
        if day > cx.timestamp.date() {
            return column([number.dim()]);
        }
        let mut lines = vec![number];
        if let Some(result) = self.records.daily_result(day) {
            lines.push(words(numbers::brief(result.score, DIGITS)).ink(Ink::Good).centre());
        }
        card(lines).tight().lit(day == self.day).on(Command::Day(day.day() as usize))
    }

    fn month<'a>(&self, cx: &Context) -> Widget<'a> {
        let frame = cx.scaffold.frame;
        let first = self.day.first_of_month();
        let monday = first.saturating_sub(first.weekday().to_monday_zero_offset().days());
        // The narrowest phones have just room for seven fingers.
        let gap = if 7 * (frame.finger + 2) < frame.width { 2.0 } else { 1.0 };
        let names = Text::from(Phrase::Weekdays).say(cx.look.language);
        let names = names.split(' ').map(|name| words(name).dim().centre().grow());
        let mut weeks = vec![row(names).gap(gap)];
        for monday in monday.series(1.week()).take_while(|&day| day <= first.last_of_month()) {
            // Cells are only as wide as each other if their margins are.
            let cell = |day| self.day_cell(day, cx).padding(1.0, SNUG).grow();
            weeks.push(row(monday.series(1.day()).take(7).map(cell)).gap(gap).at_least(WEEK));
        }
        column(weeks).gap(gap)
    }
}

impl Screen for Calendar {
    fn enter(&mut self, _: &Context) -> Requests {
        vec![Work::ReadAndWait(Query::Records).into()]
    }

    fn receive(&mut self, done: Done, _: &Context) -> Requests {
        match done {
            Done::Stored(Ok(Answer::Records(mut records, _))) => {
                records.games.retain(|game| game.kind == Kind::Daily);
                self.records = *records;
                Vec::new()
            }
            Done::Stored(Err(cause)) => warn(text!(CannotLoad, cause)),
            _ => Vec::new(),
        }
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let name = format!("{}-{:02}", self.day.year(), self.day.month());
        let head = row([
            icon_button(Icon::Back, Phrase::EarlierMonth, Command::Leap(-1)).grow(),
            words(name).heading().centre().weight(3.0),
            icon_button(Icon::Next, Phrase::LaterMonth, Command::Leap(1)).grow(),
        ]);
        cx.scaffold.page(Phrase::OtherDays).lead([head.middle()]).body([self.month(cx)]).view()
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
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
            Command::Choose | Command::Day(_) => open(Daily::of(self.day)),
            _ => Vec::new(),
        }
    }
}

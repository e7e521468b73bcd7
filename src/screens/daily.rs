//! The calendar of daily games: results, the streak, and the way into any day's game.

use jiff::ToSpan;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::prelude::*;
use crate::game::Timestamp;
use crate::game::identity::{FIRST_DAY, daily_seed};
use crate::records::{Records, Summary};
use crate::rules::Rule;

const DAY_MILLIS: u64 = 86_400_000;

pub struct Daily {
    /// The daily games alone.
    records: Records,
    zone: TimeZone,
    day: Date,
}

impl Daily {
    pub fn new(cx: &Context) -> Daily {
        Daily { records: Records::default(), zone: TimeZone::UTC, day: cx.timestamp.date() }
    }

    /// The chosen day's game that can go on. The first try comes before any retry.
    fn under_way(&self) -> Option<&Summary> {
        let open =
            self.records.dailies(self.day).filter(|game| game.file.is_some() && !game.best.is_over);
        open.min_by_key(|game| game.is_retry)
    }

    fn draw_month(&self, scene: &mut Scene, today: Date) {
        let (theme, first) = (scene.theme(), self.day.first_of_month());
        let month = format!("{}-{:02}", first.year(), first.month());
        scene.push_button(Rect::new(8, 40, 36, 22), &Button::new("<", Control::Leap(-1)), false);
        scene.text(month, Rect::new(44, 40, 76, 20), Font::BODY, Align::Centre, theme.text);
        scene.push_button(Rect::new(120, 40, 36, 22), &Button::new(">", Control::Leap(1)), false);
        let week = Rect::new(8, 66, 386, 14);
        for (n, name) in (0..).zip(scene.say(Phrase::Weekdays).split(' ')) {
            scene.small(name, week.column(n, 7), Align::Centre, scene.dim());
        }
        let offset = i32::from(first.weekday().to_monday_zero_offset());
        let height = 240 / ((offset + i32::from(first.days_in_month()) + 6) / 7);
        for (place, day) in
            (offset..).zip(first.series(1.day()).take(first.days_in_month() as usize))
        {
            let column = week.column(place % 7, 7);
            let area = Rect::new(column.x, 82 + place / 7 * height, column.width - 2, height - 2);
            let number = Rect { height: 12, ..area.inset(4) };
            if day > today {
                scene.small(day.day().to_string(), number, Align::Left, scene.dim());
                continue;
            }
            let [ink, lesser] =
                if day == self.day { [theme.ground; 2] } else { [theme.good, theme.dim] };
            if day == self.day {
                scene.rounded(area, theme.accent)
            } else {
                scene.card(area)
            }
            scene.small(day.day().to_string(), number, Align::Left, lesser);
            if let Some(result) = self.records.daily_result(day) {
                scene.small(
                    numbers::points(result.score, 7),
                    Rect { y: area.bottom() - 16, ..number },
                    Align::Right,
                    ink,
                );
            }
            scene.button(area, Control::Row(day.day() as usize));
        }
    }
}

impl Screen for Daily {
    fn enter(&mut self, _: &Context) -> Requests {
        vec![Request::Ask(Query::Records)]
    }

    fn receive(&mut self, done: Done, _: &Context) -> Requests {
        match done {
            Done::Stored(Ok(Answer::Records(mut records, zone))) => {
                records.games.retain(|game| game.kind == crate::game::Kind::Daily);
                (self.records, self.zone) = (*records, zone);
                Vec::new()
            }
            Done::Stored(Ok(Answer::Games(games))) => {
                games.into_iter().map(|game| Request::TakeUp(game.into())).collect()
            }
            Done::Stored(Err(cause)) => warn(text!(CannotLoad, cause)),
            _ => Vec::new(),
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let label = match (self.under_way(), self.records.dailies(self.day).next()) {
            (Some(_), _) => Phrase::PlayOn,
            (None, Some(_)) => Phrase::PlayAgain,
            (None, None) => Phrase::Start,
        };
        scene.page(Phrase::Today, &[Button::new(label, Control::Enter)]);
        let today = cx.timestamp.date();
        self.draw_month(scene, today);
        let streak = text!(DaysInARow, days = self.records.streak(today));
        scene.text(
            streak,
            Rect::new(164, 40, 228, 20),
            Font::BODY,
            Align::Right,
            scene.theme().text,
        );
        let next = Timestamp((cx.timestamp.0 / DAY_MILLIS + 1) * DAY_MILLIS);
        scene.small(
            text!(NextDaily, time = numbers::date_and_time(next, &self.zone)),
            Rect::new(8, 323, 384, 16),
            Align::Left,
            scene.dim(),
        );
        scene.small_print(Phrase::DailyMeans);
    }

    fn control(&mut self, control: Control, cx: &Context) -> Requests {
        let step = match control {
            Control::Step(direction) => [-1, -7, 1, 7][direction as usize].days(),
            Control::Leap(way) => (way as i32).months(),
            Control::Row(day) | Control::Hover(day) => (day as i8 - self.day.day()).days(),
            _ => 0.days(),
        };
        self.day = self.day.saturating_add(step).max(FIRST_DAY).min(cx.timestamp.date());
        match (control, self.under_way()) {
            (Control::Enter | Control::Row(_), Some(game)) => {
                vec![Request::Ask(Query::Games(vec![game.id]))]
            }
            (Control::Enter | Control::Row(_), None) => {
                vec![Request::Deal(Size::default(), Rule::Classic, Some(daily_seed(self.day)))]
            }
            _ => Vec::new(),
        }
    }
}

//! One day's game: how the player stands in it, what the coach scores, and the way into it.

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::calendar::Calendar;
use super::prelude::*;
use super::yardstick::Yardstick;
use crate::model::game::identity::daily_seed;
use crate::model::game::{GameEvent, Kind, Timestamp};
use crate::model::records::{Records, Summary};
use crate::model::rules::Rule;

const DAY_MILLIS: u64 = 86_400_000;

/// The page of one day's game.
pub struct Daily {
    /// The daily games alone.
    records: Records,
    zone: TimeZone,
    day: Date,
    /// Whether it is today's page, which goes on to the new day at midnight.
    is_today: bool,
    yardstick: Yardstick,
}

impl Daily {
    /// The page of today's game.
    pub fn today(cx: &Context) -> Daily {
        Daily { is_today: true, ..Daily::of(cx.timestamp.date()) }
    }

    /// The page of a day that was chosen in the calendar.
    pub fn of(day: Date) -> Daily {
        Daily {
            records: Records::default(),
            zone: TimeZone::UTC,
            day,
            is_today: false,
            yardstick: Yardstick::of(day),
        }
    }

    fn ask_coach(&self) -> Requests {
        match self.yardstick.next_task() {
            Some(task) => vec![task.into()],
            None => Vec::new(),
        }
    }

    fn follow_calendar(&mut self, cx: &Context) -> Requests {
        if !self.is_today || self.day == cx.timestamp.date() {
            return Vec::new();
        }
        self.day = cx.timestamp.date();
        self.yardstick = Yardstick::of(self.day);
        self.ask_coach()
    }

    /// The day's game that can go on. The first try comes before any retry.
    fn under_way(&self) -> Option<&Summary> {
        let open =
            self.records.dailies(self.day).filter(|game| game.file.is_some() && !game.best.is_over);
        open.min_by_key(|game| game.is_retry)
    }

    /// What the coach says of the player's tries at this day.
    fn news(&self, cx: &Context) -> Text {
        let can_grow = self.under_way().is_some_and(Summary::has_standing);
        match self.records.daily_result(self.day) {
            Some(result) if can_grow => text!(DailyBegun, points = result.score),
            Some(result) => text!(DailyDone, points = result.score),
            None if !can_grow && cx.session.has_seen_day(self.day) => text!(DailyWithoutResult),
            None => text!(DailyMeans),
        }
    }

    /// Goes on with the day's game, or deals it.
    fn play(&self, cx: &Context) -> Requests {
        if let Some(game) = self.under_way() {
            return vec![Work::ReadAndWait(Query::Games(vec![game.id])).into()];
        }
        let seed = daily_seed(self.day);
        let mut requests =
            vec![GameAction::Deal(Size::default(), Rule::Classic, Some(seed)).into()];
        if cx.session.has_seen_day(self.day) {
            requests.push(Feedback::Warn(text!(RetryBegins)).into());
        }
        requests
    }
}

impl Screen for Daily {
    fn enter(&mut self, _: &Context) -> Requests {
        let mut requests = self.ask_coach();
        requests.push(Work::ReadAndWait(Query::Records).into());
        requests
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
            Done::Coach(CoachAnswer::Rival(coachs_game)) => {
                self.yardstick.take(&coachs_game);
                self.ask_coach()
            }
            _ => Vec::new(),
        }
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let label = match (self.under_way(), self.records.dailies(self.day).next()) {
            (Some(_), _) => Phrase::PlayOn,
            (None, Some(_)) => Phrase::PlayAgain,
            (None, None) => Phrase::Start,
        };
        let mut speech = Speech::new(Mood::Calm, self.news(cx));
        let streak = self.records.streak(cx.timestamp.date());
        if self.is_today && streak > 0 {
            speech = speech.titled(text!(DaysInARow, days = streak));
        }
        let mut own = Vec::new();
        if let Some(result) = self.records.daily_result(self.day) {
            own.push((Phrase::YourFirstTry, result.score));
        }
        let mut body = vec![self.yardstick.view(&own, cx)];
        let mut buttons = vec![button_as(label, Command::Play).icon(Icon::Play)];
        let mut title = text!(DailyOf, date = self.day.to_string());
        if self.is_today {
            let midnight = Timestamp((cx.timestamp.0 / DAY_MILLIS + 1) * DAY_MILLIS);
            let time = midnight.in_zone(&self.zone).strftime("%H:%M").to_string();
            body.push(words(text!(NextDaily, time)).dim().centre());
            buttons.push(button_as(Phrase::OtherDays, Command::MoreOptions).icon(Icon::Today));
            title = text!(Today);
        }
        let page = cx.scaffold.page(title).lead([speech.view(cx.scaffold.frame)]);
        page.body(body).buttons(buttons).view()
    }

    fn update(&mut self, _: &[GameEvent], cx: &Context) -> Requests {
        self.follow_calendar(cx)
    }

    fn wake_at(&self, cx: &Context) -> Option<Duration> {
        let until_midnight = DAY_MILLIS - cx.timestamp.0 % DAY_MILLIS;
        Some(cx.now + Duration::from_millis(until_midnight))
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        let mut requests = self.follow_calendar(cx);
        match command {
            Command::Play => requests.extend(self.play(cx)),
            Command::MoreOptions => requests.extend(open(Calendar::at(self.day))),
            _ => {}
        }
        requests
    }
}

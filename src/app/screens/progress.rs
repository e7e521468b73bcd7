//! The records' two pages of figures: the totals, and how the player has changed.

use std::cmp::Ordering;

use jiff::tz::TimeZone;

use super::prelude::*;
use crate::model::coach::habits::{Form, Trend};
use crate::model::game::Sprint;
use crate::model::progress::{Change, Dated};
use crate::model::records::{Records, Summary};
use crate::ui::advice;

/// So many of the latest games have a dot.
const MOST_DOTS: usize = 1000;

/// The sums over all games of one size, and how often each tile was made.
pub fn totals<'a>(records: &Records, size: Size, cx: &Context) -> Widget<'a> {
    let totals = records.totals(size);
    let facts = card([
        fact(Phrase::BestScore, numbers::points(cx.session.bests.of(size), 9)),
        fact(Phrase::Games, totals.games),
        fact(Phrase::Wins, totals.wins),
        fact(Phrase::Moves, totals.moves),
        fact(Phrase::Time, numbers::duration(totals.millis_played)),
    ]);
    let all = records.earnest(size).count();
    let reached = records.reached(size).into_iter().take(6).map(|(rank, games)| {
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
    cx.scaffold.down([facts.tight().spread().grow(), reached.weight(1.3)])
}

/// The figures of the games of one size, each from the oldest.
pub struct Progress<'a> {
    scores: Vec<Dated>,
    accuracies: Vec<Dated>,
    /// The goal that has most sprints, and their times.
    times: Option<(u8, Vec<Dated>)>,
    forms: &'a [Form],
}

fn dated<'a>(latest_first: impl Iterator<Item = (&'a Summary, u64)>) -> Vec<Dated> {
    let mut games: Vec<_> = latest_first
        .take(MOST_DOTS)
        .map(|(game, value)| (game.last_played, value as f64))
        .collect();
    games.reverse();
    games
}

impl<'a> Progress<'a> {
    /// `forms` are of the last so many of `reviewed`.
    pub fn of(records: &Records, size: Size, reviewed: &[&Summary], forms: &'a [Form]) -> Self {
        let ended = records.counted(size).filter(|game| game.best.is_over);
        let times = Sprint::goals(size).map(|goal| (goal, dated(records.sprints(size, goal))));
        let reviewed = reviewed.iter().skip(reviewed.len().saturating_sub(forms.len()));
        Progress {
            scores: dated(ended.map(|game| (game, game.best.score))),
            accuracies: reviewed
                .zip(forms)
                .map(|(game, form)| (game.last_played, form.accuracy.into()))
                .collect(),
            times: times
                .filter(|(_, games)| !games.is_empty())
                .max_by_key(|(_, games)| games.len()),
            forms,
        }
    }

    /// What has changed in the last month.
    fn sentence(&self, cx: &Context) -> Text {
        let told =
            |name: Phrase, games: &[Dated], show: fn(f64) -> String| {
                let Change { before, lately, is_clear } = Change::of(games, cx.timestamp)?;
                Some(is_clear.then(|| {
                    text!(MeanChanged, name, before = show(before), lately = show(lately))
                }))
            };
        let times = self.times.as_ref().map_or(&[][..], |(_, games)| games);
        let known = [
            told(Phrase::Score, &self.scores, |score| format!("{score:.0}")),
            told(Phrase::Accuracy, &self.accuracies, |share| numbers::percent(share as f32)),
            told(Phrase::Time, times, |millis| numbers::duration(millis as u64)),
        ];
        let clear: Vec<_> = known.iter().flatten().flatten().cloned().collect();
        match clear.is_empty() {
            false => text!(LastMonth, changes = Text::Joined(clear, "; ")),
            true if known.iter().any(Option::is_some) => text!(NoClearChange),
            true => text!(TooFewGames),
        }
    }

    fn habit<'w>(&self) -> Option<Widget<'w>> {
        let trend = Trend::of(self.forms)?;
        let change = trend.change().map_or("".into(), |change| match change {
            Ordering::Less => text!(Fading),
            Ordering::Equal => text!(Steady),
            Ordering::Greater => text!(Growing),
        });
        let title = text!(Named, name = Phrase::YourHabit, cause = advice::habit(trend.habit)[0]);
        let top = trend.rates.iter().copied().fold(0.0, f64::max);
        Some(charts::columns(title, change, trend.rates, top))
    }

    /// The charts, and the sentence for the foot of the page.
    pub fn view<'w>(self, zone: &TimeZone, cx: &Context) -> (Widget<'w>, Text) {
        let (sentence, habit) = (self.sentence(cx), self.habit());
        let highest = |games: &[Dated]| games.iter().map(|it| it.1).fold(0.0, f64::max);
        let top = highest(&self.scores);
        let last = self.forms.last().map_or(String::new(), |form| numbers::percent(form.accuracy));
        let first = [
            charts::dated(text!(Score), format!("{top:.0}"), self.scores, top, zone),
            charts::dated(text!(RecentAccuracy), last, self.accuracies, 1.0, zone),
        ];
        let times = self.times.map(|(goal, games)| {
            let (top, best) =
                (highest(&games), games.iter().map(|it| it.1).fold(f64::MAX, f64::min));
            charts::dated(
                numbers::sprint_goal(goal),
                numbers::tenths(best as u64),
                games,
                top,
                zone,
            )
        });
        let second: Vec<_> = times.into_iter().chain(habit).collect();
        let pair = |charts: Vec<Widget<'w>>| {
            if cx.scaffold.frame.is_small() && !cx.scaffold.is_wide() {
                column(charts)
            } else {
                cx.scaffold.along(charts)
            }
        };
        let pairs = [first.into(), second].into_iter().filter(|charts: &Vec<_>| !charts.is_empty());
        (column(pairs.map(|charts| pair(charts).grow())), sentence)
    }
}

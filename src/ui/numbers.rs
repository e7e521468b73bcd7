//! Numbers, dates and times as the screens write them.

use jiff::tz::TimeZone;

use crate::media::language::{Phrase, Text, text};
use crate::model::game::{Kind, Marks, Timestamp};
use crate::model::rules::{Rank, Rule, value_of};

/// A tile in at most four signs, counting in 1024s from 16384 up: `8192`, `16K`, `256T`.
pub fn tile_name(rank: Rank) -> String {
    match rank {
        ..14 => value_of(rank).to_string(),
        _ => shortened(rank),
    }
}

/// A tile counted in 1024s, from `1K` up.
pub fn shortened(rank: Rank) -> String {
    const UNITS: [&str; 5] = ["", "K", "M", "G", "T"];
    let count = 1 << (rank % 10);
    format!("{count}{}", UNITS[usize::from(rank / 10)])
}

/// A kind of game.
pub fn kind(kind: Kind) -> Text {
    match kind {
        Kind::Dealt => text!(KindDealt),
        Kind::Daily => text!(KindDaily),
        Kind::SetUp => text!(KindSetUp),
        Kind::Brought => text!(KindBrought),
    }
}

/// A count in full while it has at most `digits` digits, and past that as in `1.23e15`.
pub fn points(count: u64, digits: usize) -> String {
    let full = count.to_string();
    if full.len() <= digits { full } else { format!("{:.2e}", count as f64) }
}

/// The same for a narrow place, as in `132k`.
pub fn brief(count: u64, digits: usize) -> String {
    if count.to_string().len() <= digits { count.to_string() } else { format!("{}k", count / 1000) }
}

/// As in `2026-12-25 16:05`.
pub fn date_and_time(time: Timestamp, zone: &TimeZone) -> String {
    let time = time.in_zone(zone);
    format!("{} {:02}:{:02}", time.date(), time.hour(), time.minute())
}

/// How often a rule deals a 4.
pub fn rule(rule: Rule) -> Text {
    match rule {
        Rule::Classic => text!(Classic),
        Rule::Original => text!(Original),
        Rule::Streak => text!(Streak),
    }
}

/// As in `4:05` or `1:04:05`.
pub fn duration(millis: u64) -> String {
    let hours = millis / 3_600_000;
    let minutes = millis / 60_000 % 60;
    let seconds = millis / 1000 % 60;
    match hours {
        0 => format!("{minutes}:{seconds:02}"),
        1..100 => format!("{hours}:{minutes:02}:{seconds:02}"),
        _ => format!("{}h", points(hours, 7)),
    }
}

/// As in `4:05.2`.
pub fn tenths(millis: u64) -> String {
    format!("{}.{}", duration(millis), millis / 100 % 10)
}

/// What a sprint goes to.
pub fn sprint_goal(goal: Rank) -> Text {
    text!(SprintTo, tile = tile_name(goal))
}

/// How much longer `own` is than `other`, as in `-4.1` or `+2:17.6`.
pub fn behind(own: u64, other: u64) -> String {
    let sign = if own < other { '-' } else { '+' };
    let millis = own.abs_diff(other);
    if millis >= 60_000 {
        return format!("{sign}{}", tenths(millis));
    }
    format!("{sign}{}.{}", millis / 1000, millis / 100 % 10)
}

/// A loss as in `-0.42%` or `-37%`.
pub fn loss(share: f32) -> String {
    let percent = share * 100.0;
    match percent {
        ..0.005 => "0%".into(),
        ..0.995 => format!("-{percent:.2}%"),
        ..9.95 => format!("-{percent:.1}%"),
        _ => format!("-{percent:.0}%"),
    }
}

fn used(marks: Marks, is_retry: bool) -> impl Iterator<Item = (char, Phrase)> {
    let all = [
        (marks.undo, 'U', Phrase::HintUndo),
        (marks.load, 'L', Phrase::HintLoad),
        (marks.hints, 'H', Phrase::HintHint),
        (marks.autoplay, 'A', Phrase::HintAutoplay),
        (is_retry, 'R', Phrase::Retry),
    ];
    all.into_iter().filter(|&(is_used, ..)| is_used).map(|(_, letter, word)| (letter, word))
}

/// A letter for each aid: undo, load, hints, autoplay, retry.
pub fn marks(marks: Marks, is_retry: bool) -> String {
    used(marks, is_retry).map(|(letter, _)| letter).collect()
}

/// What help a game had, and whether it was played before, in words.
pub fn aids(marks: Marks, is_retry: bool) -> Text {
    let aids: Vec<Text> = used(marks, false).map(|(_, word)| word.into()).collect();
    let mut parts = Vec::new();
    if !aids.is_empty() {
        parts.push(text!(WithHelpOf, aids = Text::Joined(aids, ", ")));
    }
    if is_retry {
        parts.push(text!(Retry));
    }
    if parts.is_empty() { text!(OnYourOwn) } else { Text::Joined(parts, ", ") }
}

/// A share as in `84%`.
pub fn percent(share: f32) -> String {
    // Only what is certain is 0% or 100%.
    let is_certain = share == 0.0 || share == 1.0;
    let percent = if is_certain { share * 100.0 } else { (share * 100.0).clamp(1.0, 99.0) };
    format!("{percent:.0}%")
}

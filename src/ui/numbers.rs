//! Numbers, dates and times as the screens write them.

use crate::game::{Marks, Timestamp};
use crate::language::{Phrase, Text};
use crate::rules::{Rank, Rule, value_of};

/// A tile in at most four signs, counting in 1024s from 16384 up: `8192`, `16K`, `256T`.
pub fn tile_name(rank: Rank) -> String {
    match rank {
        ..14 => value_of(rank).to_string(),
        _ => format!("{}{}", 1 << (rank % 10), ["K", "M", "G", "T"][usize::from(rank / 10 - 1)]),
    }
}

/// A count in full while it has at most `digits` digits, and past that as in `1.23e15`.
pub fn points(count: u64, digits: usize) -> String {
    let full = count.to_string();
    if full.len() <= digits { full } else { format!("{:.2e}", count as f64) }
}

/// As in `2026-12-25`, in UTC.
pub fn date(time: Timestamp) -> String {
    time.date().to_string()
}

/// A rule's name.
pub fn rule(rule: Rule) -> Text {
    [Phrase::Classic, Phrase::Original, Phrase::Streak][rule as usize].into()
}

/// As in `4:05` or `1:04:05`.
pub fn duration(millis: u64) -> String {
    let (hours, minutes, seconds) = (millis / 3_600_000, millis / 60_000 % 60, millis / 1000 % 60);
    match hours {
        0 => format!("{minutes}:{seconds:02}"),
        1..100 => format!("{hours}:{minutes:02}:{seconds:02}"),
        _ => format!("{}h", points(hours, 7)),
    }
}

/// A loss as in `-0.42%` or `-37%`.
pub fn loss(share: f32) -> String {
    let percent = share * 100.0;
    if percent < 0.005 {
        return "0%".into();
    }
    let decimals = usize::from(percent < 9.95) + usize::from(percent < 0.995);
    format!("-{percent:.decimals$}%")
}

/// A letter for each kind of help: undo, load, hints, autoplay.
pub fn marks(marks: Marks) -> String {
    let letters = [(marks.undo, 'U'), (marks.load, 'L'), (marks.hints, 'H'), (marks.autoplay, 'A')];
    letters.into_iter().filter_map(|(used, letter)| used.then_some(letter)).collect()
}

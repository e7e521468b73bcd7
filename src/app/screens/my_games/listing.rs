//! Which games each page lists, and what their rows say.

use std::cmp::Reverse;

use jiff::tz::TimeZone;

use crate::app::screens::parts::{game_row, help_label, listed};
use crate::app::screens::prelude::*;
use crate::model::game::{GameId, Kind, Sprint};
use crate::model::records::{LineEnd, PLACES, Records, Summary, Table};
use crate::model::rules::Rank;

/// The most digits of a score that a row writes out.
const SCORE_DIGITS: usize = 9;

/// Which of all games are listed, and in what order.
#[derive(Clone, Copy, Default)]
pub struct Filter {
    pub size: Option<Size>,
    pub kind: Option<Kind>,
    pub is_by_score: bool,
}

/// Why a game is in a list.
#[derive(Clone, Copy)]
enum Reason {
    /// It passes the filter.
    Played,
    /// This line of it has one of the best scores.
    Score(LineEnd),
    /// It made this tile in one of the best times, in milliseconds.
    Time(Rank, u64),
}

/// One row.
pub struct Listed {
    pub id: GameId,
    /// The game's place among the records' games.
    place: usize,
    reason: Reason,
}

impl Listed {
    /// The row of one of the few games in a table of the best.
    fn find(game: &Summary, reason: Reason, records: &Records) -> Option<Listed> {
        let place = records.games.iter().position(|other| other.id == game.id)?;
        Some(Listed { id: game.id, place, reason })
    }

    /// The end of the line that holds the record which the game is listed for.
    pub fn record(&self) -> Option<LineEnd> {
        match self.reason {
            Reason::Score(line) => Some(line),
            Reason::Played | Reason::Time(..) => None,
        }
    }

    /// What is on the row.
    pub fn view<'a>(&self, records: &Records, zone: &TimeZone, cx: &Context) -> Widget<'a> {
        let game = &records.games[self.place];
        let mut beside = Vec::new();
        if game.is_starred {
            beside.push(Icon::Star.view(1).ink(Ink::Accent).named(Phrase::Starred));
        }
        beside.push(words(game.last_played.in_zone(zone).date().to_string()).dim());
        let line = self.record().unwrap_or(game.best);
        let mut labels = Vec::new();
        match self.reason {
            Reason::Time(goal, millis) => {
                let about = listed(vec![sprint_to(goal)]);
                return game_row(goal, numbers::tenths(millis), beside, about);
            }
            Reason::Played => labels.extend([game.size().into(), kind_of(game)]),
            Reason::Score(_) => {}
        }
        if matches!(game.kind, Kind::Dealt | Kind::Daily) {
            labels.push(help_label(line.marks, game.is_retry));
        }
        if let Some(millis) = self.record().and_then(|line| game.millis_of(line)) {
            labels.push(text!(Took, time = numbers::duration(millis)));
        }
        if game.id == cx.game().id() && !cx.game().board().is_over() {
            let is_left_behind = line.score > cx.game().score();
            labels.push(if is_left_behind { text!(BestVersion) } else { text!(UnderWay) });
        } else if !game.best.is_over && game.sprint.is_none() {
            labels.push(text!(NotOver));
        }
        game_row(line.top_rank, numbers::points(line.score, SCORE_DIGITS), beside, listed(labels))
    }
}

fn sprint_to(goal: Rank) -> Text {
    text!(SprintToTile, tile = numbers::tile_name(goal))
}

fn kind_of(game: &Summary) -> Text {
    match game.sprint {
        Some(goal) if game.best.top_rank > goal => {
            text!(BeganAsSprint, tile = numbers::tile_name(goal))
        }
        Some(goal) => sprint_to(goal),
        None => numbers::kind(game.kind),
    }
}

/// The best games of a size, each at its highest score, with help or without.
pub fn best(records: &Records, size: Size) -> Vec<Listed> {
    let mut games: Vec<&Summary> = records.ranked(size).collect();
    games.sort_by_key(|game| (Reverse(game.best.score), game.last_played));
    games.truncate(PLACES);
    let row = |game: &Summary| {
        // Help that came after the last move has not added to the score.
        let line = game.unaided.filter(|&own| game.is_best(own)).unwrap_or(game.best);
        Listed::find(game, Reason::Score(line), records)
    };
    games.into_iter().filter_map(row).collect()
}

/// The best first tries of a size, each as far as it went without help.
pub fn best_on_own(records: &Records, size: Size) -> Vec<Listed> {
    let table = records.top_ten(size, Table::Unaided).into_iter();
    table.filter_map(|(game, line)| Listed::find(game, Reason::Score(line), records)).collect()
}

/// Every kept game that passes the filter.
pub fn all(records: &Records, filter: Filter) -> Vec<Listed> {
    let mut rows = Vec::new();
    for (place, game) in records.games.iter().enumerate() {
        let has_size = filter.size.is_none_or(|size| size == game.size());
        let has_kind = filter.kind.is_none_or(|kind| kind == game.kind);
        if game.file.is_some() && has_size && has_kind {
            rows.push(Listed { id: game.id, place, reason: Reason::Played });
        }
    }
    if filter.is_by_score {
        rows.sort_by_key(|row| Reverse(records.games[row.place].best.score));
    }
    rows
}

/// The best times of a size to each tile, the largest tile first.
pub fn sprints(records: &Records, size: Size) -> Vec<Listed> {
    let mut rows = Vec::new();
    for goal in Sprint::goals(size).rev() {
        let times = records.best_times(size, goal).into_iter();
        let row = |(game, millis)| Listed::find(game, Reason::Time(goal, millis), records);
        rows.extend(times.filter_map(row));
    }
    rows
}

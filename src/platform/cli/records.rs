//! `records`.

use std::path::Path;

use jiff::tz::TimeZone;
use serde_json::{Map, Value, json};

use super::{Failure, args, data_folder};
use crate::data::store;
use crate::model::game::{Kind, Sprint};
use crate::model::records::{Bests, LineEnd, Records, Summary, Table};
use crate::model::rules::{Size, value_of};
use crate::ui::numbers;

/// The plain form counts the games that reached this many of the largest tiles.
const TILES_SHOWN: usize = 5;

/// Describes the records of the data folder.
pub fn records(asked: args::Records) -> Result<String, Failure> {
    let folder = data_folder(asked.data_dir)?;
    let (records, bests) =
        store::peek_records(&folder).map_err(|error| Failure::about(&folder.0, error))?;
    let sizes = match asked.size {
        Some(only) => vec![only],
        None => records.sizes(&bests),
    };
    if asked.json {
        return super::json(&as_json(&records, &bests, &sizes, &folder.0));
    }
    let zone = TimeZone::system();
    let mut text = String::new();
    for size in sizes {
        if records.totals(size).games > 0 || bests.of(size) > 0 {
            text += &totals(&records, size, bests.of(size));
            text += &top_tens(&records, size, &zone);
            text += &sprints(&records, size, &zone);
        }
    }
    Ok(if text.is_empty() { "no games yet\n".into() } else { text })
}

fn totals(records: &Records, size: Size, best: u64) -> String {
    let sum = records.totals(size);
    let mut text = format!(
        "{size}  best: {best}  games: {}  won: {}  moves: {}  time: {}\nreached",
        sum.games,
        sum.wins,
        sum.moves,
        numbers::duration(sum.millis_played),
    );
    for (rank, games) in records.reached(size).into_iter().take(TILES_SHOWN) {
        text += &format!("  {}: {games}", value_of(rank));
    }
    text + "\n"
}

fn top_tens(records: &Records, size: Size, zone: &TimeZone) -> String {
    let mut text = String::new();
    for (table, name) in [(Table::Unaided, "unaided"), (Table::Aided, "aided")] {
        for (place, (game, line)) in (1..).zip(records.top_ten(size, table)) {
            let row = format!(
                "{name:<8}{place:>2} {:>10} {:>7} {:>7} moves  {}  {}",
                line.score,
                value_of(line.top_rank),
                line.moves,
                numbers::date_and_time(game.last_played, zone),
                numbers::marks(line.marks, game.is_retry),
            );
            text += row.trim_end();
            text += "\n";
        }
    }
    text
}

fn sprints(records: &Records, size: Size, zone: &TimeZone) -> String {
    let mut text = String::new();
    for goal in Sprint::goals(size) {
        for (place, (game, millis)) in (1..).zip(records.best_times(size, goal)) {
            let time = numbers::tenths(millis);
            let when = numbers::date_and_time(game.last_played, zone);
            text += &format!("sprint  {place:>2} {time:>10} {:>7}  {when}\n", value_of(goal));
        }
    }
    text
}

fn as_json(records: &Records, bests: &Bests, sizes: &[Size], folder: &Path) -> Value {
    let mut best = Map::new();
    let mut totals = Map::new();
    for &size in sizes {
        best.insert(size.short_name(), bests.of(size).into());
        totals.insert(size.short_name(), totals_json(records, size));
    }
    let shown = records.kept().filter(|game| sizes.contains(&game.size()));
    let games: Vec<Value> = shown.map(|game| game_json(game, folder)).collect();
    json!({"games": games, "best": best, "totals": totals})
}

fn totals_json(records: &Records, size: Size) -> Value {
    let mut reached = Map::new();
    for (rank, games) in records.reached(size) {
        reached.insert(value_of(rank).to_string(), games.into());
    }
    let sum = records.totals(size);
    json!({
        "games": sum.games,
        "wins": sum.wins,
        "moves": sum.moves,
        "millis": sum.millis_played,
        "reached": reached,
    })
}

fn game_json(game: &Summary, folder: &Path) -> Value {
    let mut splits = Map::new();
    for &(tile, millis) in &game.splits {
        splits.insert(value_of(tile).to_string(), millis.into());
    }
    let file = game.file.as_ref().map(|name| folder.join(name).to_string_lossy().into_owned());
    json!({
        "file": file,
        "size": game.size().side(),
        "rows": game.size().rows(),
        "cols": game.size().cols(),
        "rule": game.rule.name(),
        "seed": game.seed,
        "score": game.best.score,
        "max_tile": value_of(game.best.top_rank),
        "moves": game.best.moves,
        "marks": marks(game),
        "kind": <&str>::from(game.kind),
        "lines": game.lines,
        "starred": game.is_starred,
        "last_played": game.last_played.0,
        "unaided": game.outcome_in(Table::Unaided).map(line_json),
        "splits": splits,
        "sprint": game.sprint.map(value_of),
    })
}

fn line_json(line: LineEnd) -> Value {
    json!({"score": line.score, "max_tile": value_of(line.top_rank), "moves": line.moves})
}

/// Whatever makes a game's best line other than the player's own unaided first try.
fn marks(game: &Summary) -> Vec<&'static str> {
    let aids = game.best.marks;
    let marks = [
        (aids.undo, "undo"),
        (aids.load, "load"),
        (aids.hints, "hints"),
        (aids.autoplay, "autoplay"),
        (game.is_retry, "retry"),
        (matches!(game.kind, Kind::SetUp | Kind::Brought), game.kind.into()),
    ];
    marks.into_iter().filter(|(holds, _)| *holds).map(|(_, name)| name).collect()
}

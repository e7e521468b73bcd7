//! `records`.

use jiff::tz::TimeZone;
use serde_json::{Map, Value, json};

use super::{Failure, args, data_folder};
use crate::data::store;
use crate::model::game::{Kind, Sprint};
use crate::model::records::{LineEnd, Summary, Table};
use crate::model::rules::{Size, value_of};
use crate::ui::numbers;

pub fn records(asked: args::Records) -> Result<String, Failure> {
    let folder = data_folder(asked.data_dir)?;
    let (records, bests) =
        store::peek_records(&folder).map_err(|error| Failure::about(&folder.0, error))?;
    let sizes = asked.size.map_or_else(|| records.sizes(&bests), |only| vec![only]);
    let sizes = || sizes.iter().copied();
    if asked.json {
        let by_size = |of: &dyn Fn(Size) -> Value| {
            sizes().map(|size| (size.short_name(), of(size))).collect::<Map<_, _>>()
        };
        let totals = |size| {
            let reached: Map<_, _> = records
                .reached(size)
                .into_iter()
                .map(|(rank, games)| (value_of(rank).to_string(), games.into()))
                .collect();
            let sum = records.totals(size);
            json!({"games": sum.games, "wins": sum.wins, "moves": sum.moves, "millis": sum.millis_played, "reached": reached})
        };
        let line = |line: LineEnd| json!({"score": line.score, "max_tile": value_of(line.top_rank), "moves": line.moves});
        let game = |game: &Summary| {
            json!({
                "file": game.file.as_ref().map(|name| folder.0.join(name).to_string_lossy().into_owned()),
                "size": game.size().side(), "rows": game.size().rows(), "cols": game.size().cols(),
                "rule": game.rule.name(), "seed": game.seed,
                "score": game.best.score, "max_tile": value_of(game.best.top_rank), "moves": game.best.moves,
                "marks": marks(game), "kind": <&str>::from(game.kind), "lines": game.lines, "starred": game.is_starred,
                "last_played": game.last_played.0, "unaided": game.outcome_in(Table::Unaided).map(line),
                "splits": game.splits.iter().map(|&(tile, millis)| (value_of(tile).to_string(), millis.into())).collect::<Map<_, _>>(),
                "sprint": game.sprint.map(value_of),
            })
        };
        let games: Vec<_> = records
            .kept()
            .filter(|game| sizes().any(|size| size == game.size()))
            .map(game)
            .collect();
        return super::json(
            &json!({"games": games, "best": by_size(&|size| bests.of(size).into()), "totals": by_size(&totals)}),
        );
    }
    let (zone, mut text) = (TimeZone::system(), String::new());
    for (size, sum) in sizes()
        .map(|size| (size, records.totals(size)))
        .filter(|&(size, sum)| sum.games + bests.of(size) > 0)
    {
        let time = numbers::duration(sum.millis_played);
        text += &format!(
            "{size}  best: {}  games: {}  won: {}  moves: {}  time: {time}\n",
            bests.of(size),
            sum.games,
            sum.wins,
            sum.moves
        );
        let reached = records
            .reached(size)
            .into_iter()
            .take(5)
            .map(|(rank, games)| format!("  {}: {games}", value_of(rank)));
        text += &format!("reached{}\n", reached.collect::<String>());
        for (table, name) in [(Table::Unaided, "unaided"), (Table::Aided, "aided")] {
            for (place, (game, line)) in (1..).zip(records.top_ten(size, table)) {
                let (when, tile) =
                    (numbers::date_and_time(game.last_played, &zone), value_of(line.top_rank));
                let row = format!(
                    "{name:<8}{place:>2} {:>10} {tile:>7} {:>7} moves  {when}  {}",
                    line.score,
                    line.moves,
                    numbers::marks(line.marks, game.is_retry)
                );
                text += &format!("{}\n", row.trim_end());
            }
        }
        for goal in Sprint::goals(size) {
            for (place, (game, millis)) in (1..).zip(records.best_times(size, goal)) {
                let (time, when) =
                    (numbers::tenths(millis), numbers::date_and_time(game.last_played, &zone));
                text += &format!("sprint  {place:>2} {time:>10} {:>7}  {when}\n", value_of(goal));
            }
        }
    }
    Ok(if text.is_empty() { "no games yet\n".into() } else { text })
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
    marks.into_iter().filter_map(|(holds, name)| holds.then_some(name)).collect()
}

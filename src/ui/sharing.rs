//! A game's result in a few words, to post.

use crate::data::format::{code, link};
use crate::media::language::{Text, text};
use crate::model::game::{Game, Kind, Rival, Setup};
use crate::model::rules::value_of;
use crate::ui::numbers;

/// Its first line is the same in every language, so that pasting it deals the same game.
pub fn result(game: &Game, is_retry: bool) -> Text {
    let tile = value_of(game.board().top_rank());
    let aids = numbers::aids(game.marks_of(game.line()), is_retry);
    let mut figures =
        vec![text!(SharedResult, score = game.score(), tile, moves = game.moves(), aids)];
    if matches!(game.kind(), Kind::SetUp | Kind::Brought) {
        figures.push(numbers::kind(game.kind()));
    }
    Text::Joined(vec![first_line(game).into(), Text::Joined(figures, "; ")], "\n")
}

fn first_line(game: &Game) -> String {
    let start = game.start();
    let deal = format!("{} {}, seed {}", game.size(), start.rule.name(), start.seed);
    match game.day() {
        Some(day) if game.kind() != Kind::Dealt => format!("pixel2048 {day}, {deal}"),
        _ if matches!(start.setup, Setup::Dealt(_)) => format!("pixel2048 {deal}"),
        _ => format!("pixel2048 {}", game.size()),
    }
}

/// What decides a race, for the player and for the rival: their times, or else their scores.
pub fn race_figures(game: &Game, rival: &Rival) -> [String; 2] {
    let Some(theirs) = rival.sprint_time else {
        return [game.score().to_string(), rival.score.to_string()];
    };
    let own = game.sprint_time().map_or("-".into(), |(_, millis)| numbers::tenths(millis));
    [own, numbers::tenths(theirs)]
}

/// What to send back after a race: how it ended, the result, and the game to race in turn.
pub fn answer(game: &Game, is_retry: bool, address: Option<&str>) -> Text {
    let mut lines = Vec::new();
    if let Some(rival) = &game.rival {
        let [own, theirs] = race_figures(game, rival);
        lines.push(text!(AnswerLine, own, theirs));
    }
    lines.push(result(game, is_retry));
    let link = address.and_then(|address| link::to_game(address, game).ok());
    lines.push(link.unwrap_or_else(|| code::encode(game)).into());
    Text::Joined(lines, "\n")
}

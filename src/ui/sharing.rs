//! A game's result in a few words, to post.

use crate::data::format::{code, link};
use crate::media::language::{Text, text};
use crate::model::game::{Game, Kind, Rival, Setup};
use crate::model::rules::value_of;
use crate::ui::numbers;

/// Its first line is the same in every language, so that pasting it deals the same game.
pub fn result(game: &Game, is_retry: bool) -> Text {
    let start = game.start();
    let origin = match game.day().filter(|_| game.kind() != Kind::Dealt) {
        Some(day) => {
            format!("pixel2048 {day}, {} {}, seed {}", game.size(), start.rule.name(), start.seed)
        }
        None if matches!(start.setup, Setup::Dealt(_)) => {
            format!("pixel2048 {} {}, seed {}", game.size(), start.rule.name(), start.seed)
        }
        None => format!("pixel2048 {}", game.size()),
    };
    let (tile, aids) =
        (value_of(game.board().top_rank()), numbers::aids(game.marks_of(game.line()), is_retry));
    let kind =
        matches!(game.kind(), Kind::SetUp | Kind::Brought).then(|| numbers::kind(game.kind()));
    let figures = [text!(SharedResult, score = game.score(), tile, moves = game.moves(), aids)]
        .into_iter()
        .chain(kind);
    Text::Joined(vec![origin.into(), Text::Joined(figures.collect(), "; ")], "\n")
}

/// What decides a race, for the player and for the rival: their times, or else their scores.
pub fn race_figures(game: &Game, rival: &Rival) -> [String; 2] {
    let own = game.sprint_time().map_or("-".into(), |(_, millis)| numbers::tenths(millis));
    let times = rival.sprint_time.map(|theirs| [own, numbers::tenths(theirs)]);
    times.unwrap_or([game.score(), rival.score].map(|score| score.to_string()))
}

/// What to send back after a race: how it ended, the result, and the game to race in turn.
pub fn answer(game: &Game, is_retry: bool, address: Option<&str>) -> Text {
    let link = address.and_then(|address| link::to_game(address, game).ok());
    let figures = game.rival.as_ref().map(|rival| race_figures(game, rival));
    let ending = figures.map(|[own, theirs]| text!(AnswerLine, own, theirs));
    let lines = ending
        .into_iter()
        .chain([result(game, is_retry), link.unwrap_or_else(|| code::encode(game)).into()]);
    Text::Joined(lines.collect(), "\n")
}

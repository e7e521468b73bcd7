//! The coach's opinion in words, and beside a board.

use super::numbers::{self, percent, tile_name};
use super::widget::{bar, card, column, row, words};
use super::{Command, Ink, Phrase, Text, Widget, text};
use crate::coach::hint::{Grade, Hint};
use crate::coach::reasons::Reason;
use crate::rules::{Board, Direction, Rule};

fn word(direction: Direction) -> Text {
    [Phrase::WayLeft, Phrase::WayUp, Phrase::WayRight, Phrase::WayDown][direction as usize].into()
}

/// What is wrong with a move, as a sentence.
pub fn reason(direction: Direction, reason: Reason) -> Text {
    let (way, exact) =
        (word(direction), |chance: f32| format!("{:.1}%", chance * 100.0).replace(".0", ""));
    Text::Sentence(Box::new(match reason {
        Reason::Stuck(chance) => text!(ReasonStuck, way, chance = exact(chance)),
        Reason::Corner(rank) => text!(ReasonCorner, way, tile = tile_name(rank)),
        Reason::Forced(chance) => text!(ReasonForced, way, chance = exact(chance)),
        Reason::LooseRow => text!(ReasonLooseRow, way),
        Reason::Order(large, small) => {
            text!(ReasonOrder, way, large = tile_name(large), small = tile_name(small))
        }
        Reason::Buried(rank) => text!(ReasonBuried, way, tile = tile_name(rank)),
        Reason::Merge(rank) => text!(ReasonMerge, way, tile = tile_name(rank)),
    }))
}

/// The name of a reason's kind of mistake.
pub fn mistake(reason: Reason) -> Phrase {
    match reason {
        Reason::Stuck(_) => Phrase::KindStuck,
        Reason::Corner(_) => Phrase::KindCorner,
        Reason::Forced(_) => Phrase::KindForced,
        Reason::LooseRow => Phrase::KindLooseRow,
        Reason::Order(..) => Phrase::KindOrder,
        Reason::Buried(_) => Phrase::KindBuried,
        Reason::Merge(_) => Phrase::KindMerge,
    }
}

/// A grade's name.
pub fn grade(grade: Grade) -> Phrase {
    [
        Phrase::BestMove,
        Phrase::GradeGood,
        Phrase::GradeInaccuracy,
        Phrase::GradeMistake,
        Phrase::GradeBlunder,
    ][grade as usize]
}

/// What matters on a board: the moves that are fine, and what is wrong with the worst.
pub fn summary(hint: &Hint, board: &Board, rule: Rule) -> Text {
    let open = || Direction::ALL.into_iter().filter(|&way| hint.loss(way).is_some());
    let fine: Vec<Text> = open().filter(|&way| hint.is_fine(way)).map(word).collect();
    let verdict = match &fine[..] {
        [] => text!(GameOver),
        [way] if open().count() == 1 => text!(OnlyMove, way = way.clone()),
        [way] => text!(OneIsBest, way = way.clone()),
        [one, other] => text!(TwoAreFine, one = one.clone(), other = other.clone()),
        _ if fine.len() == open().count() => text!(AllAreEqual),
        _ => {
            text!(MostAreFine, way = open().find(|&way| !hint.is_fine(way)).map_or("".into(), word))
        }
    };
    let warning = hint.warning(board, rule).and_then(|(way, why)| {
        let odds =
            |odds| Text::Sentence(text!(OddsAlone, way = word(way), odds = percent(odds)).into());
        why.map(|why| reason(way, why)).or(hint.odds(way).map(odds))
    });
    Text::Joined([Text::Sentence(verdict.into())].into_iter().chain(warning).collect(), " ")
}

/// The order that the four moves are listed in.
pub const LISTED: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

/// What a hint's figures measure.
pub fn heading(hint: &Hint) -> Text {
    match hint {
        Hint::Odds(odds) => text!(OddsOf, goal = tile_name(odds.goal)),
        Hint::Expert(_) => text!(Expert),
    }
}

/// One move's figure, how much of its bar is filled, and its ink.
pub fn rating(hint: &Hint, way: Direction) -> (Text, f32, Ink) {
    let Some(loss) = hint.loss(way) else { return ("-".into(), 0.0, Ink::Dim) };
    let ink = match Grade::of(loss) {
        _ if hint.is_fine(way) => Ink::Good,
        Grade::Mistake | Grade::Blunder => Ink::Bad,
        _ => Ink::Plain,
    };
    match hint.odds(way) {
        Some(odds) => (percent(odds).into(), odds, ink),
        None if hint.best() == Some(way) => (text!(BestMove), 1.0, ink),
        // The expert's values lie close together, so small losses get most of the bar.
        None => (numbers::loss(loss).into(), 0.02 / (0.02 + loss), ink),
    }
}

/// A card with a bar for each direction, which can be clicked to move that way.
pub fn bars<'a>(hint: Option<&Hint>) -> Widget<'a> {
    let Some(hint) = hint else { return card([words("?").heading().dim().centre()]).spread() };
    let line = |way: Direction| {
        let (figure, share, ink) = rating(hint, way);
        let figures = row([words(way.arrow()).ink(ink), words(figure).ink(ink).right().grow()]);
        column([figures, bar(share, ink)]).tight().on(Command::Move(way))
    };
    card([words(heading(hint)).dim()]).and(LISTED.map(line)).gap(1.0).spread()
}

//! The coach's opinion in words, and beside a board.

use super::numbers::{self, percent, tile_name};
use super::widget::{bar, card, column, row, words};
use super::{Command, Ink, Phrase, Text, Widget, text};
use crate::model::coach::habits::{Habit, Tally};
use crate::model::coach::hint::{Grade, Hint};
use crate::model::coach::plan::{Aim, Plan};
use crate::model::coach::reasons::Reason;
use crate::model::coach::review::Remark;
use crate::model::rules::{Board, Direction, Rule};

/// A direction as a word.
pub fn word(direction: Direction) -> Text {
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
        Reason::Adrift(rank) => text!(ReasonAdrift, way, tile = tile_name(rank)),
        Reason::Room(cells, more) => text!(ReasonRoom, way, cells, more),
        Reason::NoPair => text!(ReasonNoPair, way),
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
        Reason::Adrift(_) => Phrase::KindAdrift,
        Reason::Room(..) | Reason::NoPair => Phrase::KindRoom,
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

fn sentence(text: Text) -> Text {
    Text::Sentence(text.into())
}

/// Sentences, one after the other.
pub fn sentences(all: impl IntoIterator<Item = Text>) -> Text {
    Text::Joined(all.into_iter().map(sentence).collect(), " ")
}

/// The advised move, which is always named first, and what is wrong with another.
pub fn summary(hint: &Hint, board: &Board, rule: Rule) -> Text {
    let Some(advice) = hint.advice() else { return text!(GameOver) };
    let others =
        || Direction::ALL.into_iter().filter(|&way| way != advice && hint.loss(way).is_some());
    let (way, fine) = (word(advice), others().filter(|&way| hint.is_fine(way)).collect::<Vec<_>>());
    // Played out, the odds may favour another fine move. The arrow stays, but is then no equal of any.
    let is_ahead = |way: Direction| hint.chance(way) > hint.chance(advice).map(|odds| odds + 0.02);
    let verdict = match fine[..] {
        [] if others().count() == 0 => text!(OnlyMove, way),
        [] => text!(OneIsBest, way),
        [other] => text!(TwoAreFine, one = way, other = word(other)),
        _ if let Some(&other) = fine.iter().find(|&&way| is_ahead(way)) => {
            text!(TwoAreFine, one = way, other = word(other))
        }
        _ => text!(AsGoodAsAny, way),
    };
    // Where the bars favour another move, the player is owed a word on it.
    let is_tempting = |&way: &Direction| !hint.is_fine(way) && is_ahead(way);
    let warning = match (others().find(is_tempting), hint.warning(board, rule)) {
        (Some(way), _) => Some(text!(Tempting, way = word(way))),
        (None, Some((way, Some(why)))) => Some(reason(way, why)),
        (None, Some((way, None))) => {
            let odds = hint.chance(way).filter(|_| hint.loss(way) >= Some(0.02));
            odds.map(|odds| text!(OddsAlone, way = word(way), odds = percent(odds)))
        }
        (None, None) => None,
    };
    sentences([verdict].into_iter().chain(warning))
}

/// What to build next.
pub fn plan(plan: &Plan) -> Text {
    match plan.aim {
        Aim::Corner(rank) => text!(PlanCorner, tile = tile_name(rank)),
        Aim::Row(rank) => text!(PlanRow, tile = tile_name(rank)),
        Aim::Build { tile, into } if into == tile + 1 => {
            text!(PlanDouble, tile = tile_name(tile), into = tile_name(into))
        }
        Aim::Build { tile, into } => {
            text!(PlanBuild, tile = tile_name(tile), into = tile_name(into))
        }
        Aim::Fold { tile, into } if into == tile + 1 => {
            text!(PlanMerge, tile = tile_name(tile), into = tile_name(into))
        }
        Aim::Fold { tile, into } => text!(PlanFold, tile = tile_name(tile), into = tile_name(into)),
    }
}

/// What was wrong with a move on `board`, why the better one may break a rule, and the figures.
pub fn explanation(remark: &Remark, board: &Board) -> Text {
    let is_poor = remark.grade() > Grade::Good;
    let why = remark.reason.filter(|_| is_poor).map(|why| reason(remark.played, why));
    let exception =
        is_poor.then(|| Reason::broken_rule(board, remark.best)).flatten().map(|broken| {
            let way = word(remark.best);
            if broken == Reason::LooseRow {
                text!(ExceptionRow, way)
            } else {
                text!(ExceptionCorner, way)
            }
        });
    let (goal, after) = (tile_name(remark.goal), remark.odds.map(percent));
    let figures = match after.zip(remark.odds.map(|odds| percent(odds + remark.loss))) {
        Some((odds, before)) if before == odds => text!(OddsStay, goal, odds),
        Some((after, before)) => text!(OddsFall, goal, before, after),
        None if remark.loss > 0.0 => text!(ExpertsLoss, loss = percent(remark.loss)),
        None => text!(ExpertMeans),
    };
    sentences(why.into_iter().chain(exception).chain([figures]))
}

/// A habit's name, and what to do instead.
pub fn habit(habit: Habit) -> [Phrase; 2] {
    match habit {
        Habit::Corner => [Phrase::HabitCorner, Phrase::InsteadCorner],
        Habit::LooseRow => [Phrase::HabitLooseRow, Phrase::InsteadLooseRow],
        Habit::Order => [Phrase::HabitOrder, Phrase::InsteadOrder],
        Habit::Buried => [Phrase::HabitBuried, Phrase::InsteadBuried],
        Habit::Merge => [Phrase::HabitMerge, Phrase::InsteadMerge],
        Habit::Crowding => [Phrase::HabitCrowding, Phrase::InsteadCrowding],
    }
}

/// The habit that cost most, and how often it showed.
pub fn costliest(tally: Tally) -> Text {
    text!(Costliest, habit = habit(tally.habit)[0], times = tally.count)
}

/// The order that the four moves are listed in.
pub const LISTED: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

/// What a hint's figures measure.
pub fn heading(hint: &Hint) -> Text {
    hint.odds.map_or(text!(Expert), |odds| text!(OddsOf, goal = tile_name(odds.goal)))
}

/// One move's figure, how much of its bar is filled, and its ink.
pub fn rating(hint: &Hint, way: Direction) -> (Text, f32, Ink) {
    let Some(loss) = hint.loss(way) else { return ("-".into(), 0.0, Ink::Dim) };
    let ink = match Grade::of(loss.max(hint.experts_loss(way).unwrap_or(0.0))) {
        _ if hint.is_fine(way) => Ink::Good,
        Grade::Mistake | Grade::Blunder => Ink::Bad,
        _ => Ink::Plain,
    };
    match hint.chance(way) {
        Some(odds) => (percent(odds).into(), odds, ink),
        None if hint.advice() == Some(way) => (text!(BestMove), 1.0, ink),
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dev::testing::games::typed;
    use crate::model::coach::hint::Measure;
    use crate::model::coach::{Coach, Level};

    #[test]
    fn a_hint_names_its_advice_first() {
        for text in [
            "0 0 2 2/4 8 16 2/256 128 64 32/4096 2048 1024 512",
            "0 2 4 2/0 2 8 4/2 8 32 64/512 2 8 32",
        ] {
            let board = *typed(text).board();
            let mut coach = Coach::new(Level::Normal);
            let hint = Hint::of(&board, Rule::Classic, Measure::Auto, &mut coach);
            let way = hint.advice().unwrap();
            let said = summary(&hint, &board, Rule::Classic).to_string();
            assert!(said.starts_with(&format!("{way:?} ")), "{said}");
        }
    }
}

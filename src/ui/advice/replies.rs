//! What the coach says of a move that was made, in a game or as a second try.

use super::{hints, moment, purpose, reason, sentences, word};
use crate::model::coach::hint::Hint;
use crate::model::coach::purpose::Purpose;
use crate::model::coach::reasons::Reason;
use crate::model::coach::review::{Remark, TurningPoint};
use crate::model::coach::risks::{self, DEAD_END_MOVES};
use crate::model::coach::verdict::Grade;
use crate::model::rules::Direction;
use crate::ui::hint::HintView;
use crate::ui::{Ink, Phrase, Text, text};

/// A new tile is spoken of when it added or took this share of the board's worth.
const TELLING_LUCK: f32 = 0.1;

/// The question that a turning point is tried again with.
pub fn challenge(point: &TurningPoint) -> HintView {
    HintView {
        is_warning: true,
        marked: point.cells.list(),
        ..HintView::new(Phrase::FindBetter, sentences(moment(&point.remark)))
    }
}

/// The answer to that question: the advice, and why it is better than the move that was made.
pub fn answer(hint: &Hint, remark: &Remark) -> HintView {
    let mut view = hints::hint(hint);
    view.words = purpose(hint);
    view.marked = hint.cells.list();
    if remark.rating.reason.is_some_and(Reason::risks_the_game) {
        view.words = sentences([better(hint, remark.rating.reason), view.words]);
    } else if let Some(Reason::Corner(top)) = remark.rating.reason
        && hint.besides != Some(Purpose::Holds(top))
    {
        let safe = hints::corner_is_safe(&hint.verdict);
        view.words = if hint.purpose.is_quiet() { safe } else { sentences([safe, view.words]) };
    }
    view
}

/// What the coach thinks of a move of a reviewed game. With the hint on its board it says more.
pub fn remark(remark: &Remark, hint: Option<&Hint>) -> HintView {
    let way = word(remark.played);
    let title =
        if remark.is_forced { text!(ThatWasForced, way) } else { text!(YourTurnAgain, way) };
    let mut view = HintView::new("", "");
    let mut said = Vec::new();
    if let Some(hint) = hint {
        view = reply(hint, remark.played);
        said.push(view.words.clone());
        if !remark.rating.is_fine() {
            said.push(better(hint, remark.rating.reason));
        }
    }
    if remark.luck >= TELLING_LUCK {
        said.push(text!(TileWasLucky));
    } else if remark.luck <= -TELLING_LUCK {
        said.push(text!(TileWasUnlucky));
    }
    HintView { title, words: sentences(said), arrow: Some(remark.played), ..view }
}

/// The word for a reviewed move.
pub fn grade(remark: &Remark) -> Phrase {
    match remark.rating.grade {
        _ if remark.is_forced => Phrase::WordForced,
        Grade::Best => Phrase::WordBest,
        Grade::Good => Phrase::WordFine,
        Grade::Inaccuracy => Phrase::WordWeak,
        Grade::Mistake => Phrase::GradeMistake,
        Grade::Blunder => Phrase::GradeBlunder,
    }
}

/// What the coach says to a move that was made on the hint's board. It marks that board's cells,
/// and doesn't give the better move away.
pub fn reply(hint: &Hint, way: Direction) -> HintView {
    let verdict = &hint.verdict;
    let (Some(advice), Some(rating)) = (verdict.advice, verdict.rating(way)) else {
        return HintView::new("", "");
    };
    let title = headline(way, rating.grade, verdict.open().count() == 1);
    match rating.reason {
        Some(fault) => HintView {
            is_warning: true,
            marked: fault.cells(&verdict.board, way, advice).list(),
            ..HintView::new(title, reason(way, fault))
        },
        None if way == advice => {
            HintView { marked: hint.cells.list(), ..HintView::new(title, purpose(hint)) }
        }
        None if rating.is_fine() => HintView::new(title, text!(MyChoiceIs, way = word(advice))),
        None => HintView { is_warning: true, ..HintView::new(title, text!(SlightlyWorse)) },
    }
}

/// The coach's first words on a move that was made.
fn headline(direction: Direction, grade: Grade, is_forced: bool) -> Text {
    let way = word(direction);
    match grade {
        _ if is_forced => text!(ThatWasForced, way),
        Grade::Best => text!(ThatWasBest, way),
        Grade::Good => text!(ThatWasFine, way),
        Grade::Inaccuracy => text!(ThatWasWeak, way),
        Grade::Mistake => text!(ThatWasMistake),
        Grade::Blunder => text!(ThatWasBlunder),
    }
}

/// The ink that a grade is written in.
pub fn ink(grade: Grade) -> Ink {
    match grade {
        Grade::Best => Ink::Good,
        Grade::Good => Ink::Plain,
        Grade::Inaccuracy => Ink::Accent,
        Grade::Mistake | Grade::Blunder => Ink::Bad,
    }
}

/// The advised move and what is good about it, in answer to a worse one's `fault`.
pub fn better(hint: &Hint, fault: Option<Reason>) -> Text {
    let verdict = &hint.verdict;
    let Some(advice) = verdict.advice else { return text!(GameOver) };
    let way = word(advice);
    if !fault.is_some_and(Reason::risks_the_game) {
        let better = text!(BetterIs, way);
        return if hint.purpose.is_quiet() { better } else { sentences([better, purpose(hint)]) };
    }
    let after = verdict.board.slide(advice).map_or(verdict.board, |slid| slid.board);
    if risks::of_ending(&after, verdict.rule, DEAD_END_MOVES) == 0.0 {
        text!(SafeIs, way)
    } else {
        text!(SaferIs, way)
    }
}

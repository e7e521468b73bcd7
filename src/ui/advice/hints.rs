//! A hint in words.

use super::{in_ten, ink, is_sure, line, reason, sentences, word};
use crate::model::coach::hint::{Hint, Objection};
use crate::model::coach::purpose::Purpose;
use crate::model::coach::reasons::LEAST_RISK;
use crate::model::coach::shape::{Cells, Corner, Wall};
use crate::model::coach::verdict::{Grade, Verdict, is_lift, stuck_risk};
use crate::model::rules::{Direction, Rank};
use crate::ui::hint::{HintView, LISTED, MoveWord};
use crate::ui::numbers::{percent, tile_name};
use crate::ui::{Ink, Phrase, Text, text};

/// All that a screen shows of a hint.
pub fn hint(hint: &Hint) -> HintView {
    let Some(advice) = hint.advice() else { return HintView::new(Phrase::GameOver, "") };
    let Said { title, words, cells } = said(hint, advice);
    HintView {
        arrow: Some(advice),
        marked: cells.list(),
        moves: LISTED.map(|way| move_word(&hint.verdict, way)).into(),
        ..HintView::new(sentences([title]), sentences(words))
    }
}

/// A hint's title and words as one text.
pub fn hint_in_one(of: &Hint) -> Text {
    let HintView { title, words, .. } = hint(of);
    if of.advice().is_none() { title } else { sentences([title, words]) }
}

/// The odds of the next goal, as a sentence.
pub fn odds(goal: Rank, chance: f32) -> Text {
    text!(OddsFromHere, goal = tile_name(goal), odds = percent(chance))
}

/// A hint's sentences, and the cells that they speak of.
struct Said {
    title: Text,
    words: Vec<Text>,
    cells: Cells,
}

fn said(hint: &Hint, advice: Direction) -> Said {
    let Verdict { board, rule, .. } = &hint.verdict;
    let way = word(advice);
    let mut said =
        Said { title: text!(GoWay, way = way.clone()), words: vec![], cells: hint.cells };
    let is_only_move = hint.verdict.open().count() == 1;
    let mut is_warned = false;

    if let Some(Objection { way: keeper, reason: danger }) = hint.exception {
        said.title = text!(GoOnce, way);
        said.words.push(reason(keeper, danger));
        said.cells = danger.cells(board, keeper, advice);
        is_warned = true;
    } else if is_only_move {
        said.words.push(text!(OnlyMoveLeft));
        if is_lift(board, advice) {
            said.words.push(text!(ComeBackSoon, tile = tile_name(board.top_rank())));
            said.cells = Cells::default();
        } else if !hint.purpose.is_quiet() {
            said.words.push(purpose(hint));
        }
    } else if let Some(other) = hint.equal() {
        said.title = text!(GoEither, way, other = word(other));
        said.words = vec![text!(BothAreFine), purpose(hint)];
    } else {
        said.words.push(purpose(hint));
    }

    let risk = stuck_risk(board, *rule, advice);
    if is_sure(risk) {
        said.words = vec![text!(NoMoveSaves)];
        said.cells = Cells::default();
    } else if risk >= LEAST_RISK {
        said.words.push(text!(StillRisky, times = in_ten(risk)));
    } else if let Some(Objection { way, reason: fault }) = hint.caution {
        // A hint that already tells of the next moves has room only for the gravest warning.
        let has_room =
            hint.preview.steps().is_empty() && hint.besides.is_none() || fault.risks_the_game();
        if has_room && !is_warned {
            said.words.push(reason(way, fault));
        }
    }
    said
}

/// What the advice achieves, and the merges that are sure to follow.
pub fn purpose(hint: &Hint) -> Text {
    let mut said = vec![achievement(hint.purpose, &hint.verdict)];
    if let Some(besides) = hint.besides {
        said.push(achievement(besides, &hint.verdict));
    }
    let then = match hint.preview.steps()[..] {
        [one] => text!(ThenOne, way = word(one.way), tile = tile_name(one.tile)),
        [one, two] => text!(
            ThenTwo,
            way = word(one.way),
            tile = tile_name(one.tile),
            second = word(two.way),
            last = tile_name(two.tile),
        ),
        [one, two, three] => text!(
            ThenThree,
            way = word(one.way),
            second = word(two.way),
            third = word(three.way),
            last = tile_name(three.tile),
        ),
        _ => return sentences(said),
    };
    said.push(then);
    sentences(said)
}

fn achievement(purpose: Purpose, verdict: &Verdict) -> Text {
    match purpose {
        Purpose::TakesCorner(top) => text!(AimTakesCorner, tile = tile_name(top)),
        Purpose::Merges { tile: made, beside } => {
            let half = tile_name(made - 1);
            let tile = tile_name(made);
            match beside {
                None => text!(AimMerges, half, tile),
                Some(other) if other == made => text!(AimMergesByTwin, half, tile),
                Some(other) => text!(AimMergesBeside, half, tile, other = tile_name(other)),
            }
        }
        Purpose::MergesInCorner(made) => {
            text!(AimMergesInCorner, half = tile_name(made - 1), tile = tile_name(made))
        }
        Purpose::LinesUp(tile) => text!(AimLinesUp, tile = tile_name(tile)),
        Purpose::KeepsPair(tile) => text!(AimKeepsPair, tile = tile_name(tile)),
        Purpose::Fills(wall) => text!(AimFills, line = line(wall)),
        Purpose::Joins { large, small } => {
            text!(AimJoins, large = tile_name(large), small = tile_name(small))
        }
        Purpose::MakesRoom(pairs) => text!(AimMakesRoom, pairs),
        Purpose::Builds(home) => text!(AimBuilds, corner = corner(home)),
        Purpose::Holds(_) => corner_is_safe(verdict),
        Purpose::Waits => text!(AimWaits),
    }
}

/// That the advice keeps the largest tile in its corner, and why if it goes away from there.
pub fn corner_is_safe(verdict: &Verdict) -> Text {
    let board = &verdict.board;
    let tile = tile_name(board.top_rank());
    match verdict.advice.and_then(|way| Wall::holding(board, way)) {
        Some(wall) => text!(AimHoldsByWall, line = line(wall), tile),
        None => text!(AimHolds, tile),
    }
}

fn corner(corner: Corner) -> Phrase {
    match corner {
        Corner::BottomLeft => Phrase::CornerBottomLeft,
        Corner::BottomRight => Phrase::CornerBottomRight,
        Corner::TopLeft => Phrase::CornerTopLeft,
        Corner::TopRight => Phrase::CornerTopRight,
    }
}

fn move_word(verdict: &Verdict, direction: Direction) -> MoveWord {
    let Some(rating) = verdict.rating(direction) else {
        return MoveWord { direction, word: Phrase::WordBlocked.into(), ink: Ink::Dim };
    };
    let word = match rating.grade {
        Grade::Best if verdict.open().count() == 1 => Phrase::WordForced,
        Grade::Best => Phrase::WordBest,
        Grade::Good => Phrase::WordFine,
        Grade::Inaccuracy => Phrase::WordWeak,
        Grade::Mistake | Grade::Blunder => Phrase::WordBad,
    };
    MoveWord { direction, word: word.into(), ink: ink(rating.grade) }
}

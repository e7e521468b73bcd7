//! The coach's opinion in words, and beside a board.

use super::numbers::{self, arrow, percent, tile_name};
use super::{Align, Control, Phrase, Scene, Text, text};
use crate::coach::hint::{Grade, Hint};
use crate::coach::reasons::Reason;
use crate::gfx::{Color, Rect};
use crate::input::keys::Action;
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

impl Scene {
    /// A heading and a bar for each direction, which can be clicked to move that way.
    pub fn hint(&mut self, room: Rect, hint: &Hint) {
        let (theme, dim) = (self.theme(), self.dim());
        let heading = match hint {
            Hint::Odds(odds) => text!(OddsOf, goal = tile_name(odds.goal)),
            Hint::Expert(_) => text!(Expert),
        };
        self.small(heading, Rect { height: 12, ..room }, Align::Left, dim);
        let step = (room.height - 14) / 4;
        let order = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];
        for (y, way) in (room.y + 17..).step_by(step as usize).zip(order) {
            let (line, color) = (Rect { y, height: 12, ..room }, self.color_of(hint, way));
            let (verdict, share) = match (hint.odds(way), hint.loss(way)) {
                (Some(odds), _) => (percent(odds).into(), odds),
                (_, Some(_)) if hint.best() == Some(way) => (text!(BestMove), 1.0),
                // The expert's values lie close together, so small losses get most of the bar.
                (_, Some(loss)) => (numbers::loss(loss).into(), 0.02 / (0.02 + loss)),
                (_, None) => ("-".into(), 0.0),
            };
            self.small(arrow(way), line, Align::Left, color);
            self.small(verdict, line, Align::Right, color);
            self.bar(
                Rect { y: y + 13, height: 3, ..room },
                share,
                if self.look.picture.is_some() { theme.text } else { color },
            );
            self.button(Rect { height: step, ..line }, Control::Act(Action::Move(way)));
        }
    }

    fn color_of(&self, hint: &Hint, direction: Direction) -> Color {
        let theme = self.theme();
        match hint.loss(direction) {
            None => self.dim(),
            Some(_) if self.look.picture.is_some() => theme.text,
            Some(_) if hint.is_fine(direction) => theme.good,
            Some(loss) if Grade::of(loss) >= Grade::Mistake => theme.bad,
            Some(_) => theme.text,
        }
    }
}

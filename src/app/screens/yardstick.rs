//! What a day's score stands against: the coach's scores on the same tiles, at its three strengths.
//!
//! Only its final scores are kept, so the player learns nothing of the tiles.

use std::cmp::Reverse;

use jiff::civil::Date;
use strum::VariantArray;

use super::prelude::*;
use crate::model::coach::drills::Difficulty;
use crate::model::game::identity::daily_seed;
use crate::model::rules::Rule;
use crate::ui::design::{GAP, SNUG};

/// The name of one of the coach's strengths.
pub fn strength(difficulty: Difficulty) -> Phrase {
    match difficulty {
        Difficulty::Easy => Phrase::StrengthEasy,
        Difficulty::Medium => Phrase::StrengthMedium,
        Difficulty::Hard => Phrase::StrengthHard,
    }
}

/// The coach's scores in one day's game.
pub struct Yardstick {
    day: Date,
    /// From the weakest up, as far as the coach has come.
    scores: Vec<u64>,
}

/// One line of the table.
struct Rung {
    name: Text,
    score: u64,
    ink: Ink,
}

impl Yardstick {
    /// The yardstick of a day, before the coach has played.
    pub fn of(day: Date) -> Yardstick {
        Yardstick { day, scores: Vec::new() }
    }

    /// The coach's next game, if one is left to play.
    pub fn next_task(&self) -> Option<CoachTask> {
        let difficulty = *Difficulty::VARIANTS.get(self.scores.len())?;
        let game = Game::new(Size::default(), Rule::Classic, daily_seed(self.day));
        Some(CoachTask::Rival(Box::new(game), difficulty))
    }

    /// Takes the game that [`Yardstick::next_task`] asked for.
    pub fn take(&mut self, coachs_game: &Game) {
        self.scores.push(coachs_game.score());
    }

    /// The coach's scores and the player's `own`, the highest first.
    pub fn view<'a>(&self, own: &[(Phrase, u64)], cx: &Context) -> Widget<'a> {
        let mut rungs = Vec::new();
        for &(name, score) in own {
            rungs.push(Rung { name: name.into(), score, ink: Ink::Accent });
        }
        for (&difficulty, &score) in Difficulty::VARIANTS.iter().zip(&self.scores) {
            let name = text!(CoachAt, strength = strength(difficulty));
            rungs.push(Rung { name, score, ink: Ink::Plain });
        }
        rungs.sort_by_key(|rung| Reverse(rung.score));
        let highest = rungs.first().map_or(1, |rung| rung.score.max(1));
        let mut lines = vec![words(Phrase::SameTiles).dim()];
        for Rung { name, score, ink } in rungs {
            let name = words(name).ink(ink);
            let figure = words(score).strong().ink(ink).right();
            let bar_ink = if ink == Ink::Plain { Ink::Dim } else { ink };
            let bar = bar(score as f32 / highest as f32, bar_ink).at_least(GAP);
            // A square page has no height to give each bar a line of its own.
            lines.push(if cx.scaffold.is_square() {
                row([name.weight(2.0), bar.weight(3.0), figure.grow()]).middle()
            } else {
                column([row([name.grow(), figure]), bar]).gap(SNUG)
            });
        }
        card(lines).gap(GAP).padding(2.0 * GAP, GAP + SNUG)
    }
}

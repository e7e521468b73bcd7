//! The figures of the play screen: the score, the best or the time, and the way to the next tile.

use taffy::AlignItems;

use super::design::{GAP, SNUG};
use super::icons::Icon;
use super::kit::{progress, way_to};
use super::motion::Milestone;
use super::play::PlayScreen;
use super::widget::{column, figure, row, words};
use super::{Ink, Phrase, Text, Widget, numbers};
use crate::media::sound::FIRST_MILESTONE;
use crate::model::game::{Kind, SprintState};
use crate::model::rules::{Rank, value_of};

/// The size of the score's digits in a column.
const SIDE_SIZE: i32 = 4;
/// The most of the bar that is filled. One that looks full would say that the tile has been made.
const NEARLY_THERE: f32 = 0.88;

fn caption<'a>(name: Phrase) -> Widget<'a> {
    words(Text::Sentence(Box::new(name.into()))).dim()
}

impl<'a> PlayScreen<'a> {
    /// The score on the left, in digits of `size`, and the best or the time on the right.
    pub(super) fn scores_across(&self, size: i32) -> Widget<'a> {
        let (name, value) = self.beside_score(size);
        let beside = column([name, value]).gap(SNUG);
        let beside = beside.styled(|style| style.align_items = AlignItems::FLEX_END);
        let both = row([self.score(size).grow(), beside]);
        both.styled(|style| style.align_items = AlignItems::FLEX_END)
    }

    /// All the figures, one under the other.
    pub(super) fn scores_down(&self) -> Widget<'a> {
        let (name, value) = self.beside_score(SIDE_SIZE);
        let beside = column([name, value.left()]).gap(SNUG);
        let (goal, share) = self.next_tile();
        let goal = figure(numbers::tile_name(goal)).digit_size(2);
        let named = column([words(Phrase::OnTheWayTo).dim(), goal.left()]);
        let way = column([named.gap(SNUG), progress(share)]).gap(2.0 * SNUG);
        column([self.score(SIDE_SIZE), beside, self.instead_of_the_way().unwrap_or(way)])
            .gap(2.0 * GAP)
    }

    /// The way to the next tile, on one line.
    pub(super) fn way_across(&self) -> Widget<'a> {
        let (goal, share) = self.next_tile();
        self.instead_of_the_way().unwrap_or(way_to(
            Phrase::OnTheWayTo,
            share,
            numbers::tile_name(goal),
        ))
    }

    /// A game that is over, or a sprint that was cut off, is on the way to nothing.
    fn instead_of_the_way(&self) -> Option<Widget<'a>> {
        if self.game.board().is_over() {
            return Some(row([]));
        }
        let is_broken = self.game.notes.sprint?.state == SprintState::Broken;
        is_broken.then(|| caption(Phrase::SprintBroken))
    }

    fn score(&self, size: i32) -> Widget<'a> {
        let name = if self.game.kind() == Kind::Daily { Phrase::Today } else { Phrase::Score };
        let mut head = row([caption(name)]);
        if let Some((moved, gone)) = self.pose.moving
            && moved.points > 0
        {
            let ink = if gone < 1.0 { Ink::Good } else { Ink::Dim };
            head = head.and([words(format!("+{}", numbers::points(moved.points, 6))).ink(ink)]);
        }
        let score = figure(self.pose.counted(self.game.score()).to_string());
        column([head, row([score.digit_size(size).left().grow()])]).gap(SNUG)
    }

    /// The name and the value of the time where a clock runs, and else of the best score.
    fn beside_score(&self, score_size: i32) -> (Widget<'a>, Widget<'a>) {
        if let Some(clock) = self.clock {
            let time = words(numbers::duration(clock.millis)).heading().most_lines(1);
            return (caption(Phrase::Time), if score_size > 3 { time.large() } else { time });
        }
        let is_counting_up = self.best == self.game.score();
        let best = if is_counting_up { self.pose.counted(self.best) } else { self.best };
        let mut name = row([caption(Phrase::BestScore)]).middle();
        if self.pose.milestone == Some(Milestone::NewBest) {
            name = name.and([Icon::Star.view(1).ink(Ink::Accent)]);
        }
        (name, figure(numbers::brief(best, 7)).ink(Ink::Accent).digit_size(2))
    }

    /// The next tile to make, and how much of what it takes is on the board.
    fn next_tile(&self) -> (Rank, f32) {
        let board = self.game.board();
        let top = board.top_rank();
        let first = match self.game.open_sprint() {
            Some(sprint) => sprint.goal,
            None => FIRST_MILESTONE.min(board.size().goal()),
        };
        let goal = first.max(top + 1);
        // After each milestone the bar starts afresh.
        let start = if top < first { 0.0 } else { value_of(top) as f32 };
        let gathered: f32 = board.ranks().iter().map(|&rank| value_of(rank) as f32).sum();
        let share = (gathered - start) / (value_of(goal) as f32 - start);
        (goal, share.min(1.0) * NEARLY_THERE)
    }
}

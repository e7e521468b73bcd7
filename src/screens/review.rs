//! A game's review: its accuracy, the odds through it, and its turning points.

use super::moment::Moment;
use super::prelude::*;
use crate::coach::hint::Grade;
use crate::coach::review::{Finding, Review};
use crate::game::Kind;
use crate::practice::Drill;
use crate::store::requests::Write;
use crate::ui::advice;

pub struct ReviewPage {
    game: Game,
    review: Review,
    /// When the coach began, while it is at work.
    began: Option<Duration>,
    is_stopped: bool,
    cursor: Cursor,
}

/// Takes in one of a review's findings. The player's own turning points go to Practice.
pub fn take_finding(review: &mut Review, done: Done, game: &Game) -> Requests {
    let Done::Finding(finding) = done else { return Vec::new() };
    let is_last = matches!(finding, Finding::TurningPoints(_));
    review.add(finding);
    let is_own = game.kind() != Kind::Brought && !game.line().marks.autoplay;
    let drills: Vec<_> = review
        .points()
        .iter()
        .filter(|_| is_last && is_own)
        .map(|point| Drill::new(point, game.start().rule))
        .collect();
    (!drills.is_empty())
        .then_some(Request::Write(Write::Drills(drills).into()))
        .into_iter()
        .collect()
}

impl ReviewPage {
    pub fn new(game: Game, review: Review) -> ReviewPage {
        ReviewPage { game, review, began: None, is_stopped: false, cursor: Cursor::default() }
    }

    fn is_at_work(&self) -> bool {
        self.review.turning_points.is_none() && !self.is_stopped
    }

    fn draw_figures(&self, scene: &mut Scene) {
        let theme = scene.theme();
        scene.card(Rect::new(8, 40, 130, 62));
        scene.small(Phrase::Accuracy, Rect::new(16, 44, 114, 14), Align::Left, theme.dim);
        let accuracy = if self.review.remarks.is_empty() {
            String::new()
        } else {
            numbers::percent(self.review.accuracy())
        };
        scene.figure(&accuracy, Rect::new(16, 62, 114, 34), Align::Right, theme.accent);
        scene.card(Rect::new(142, 40, 250, 62));
        let count = |grade| {
            (
                advice::grade(grade).into(),
                self.review.remarks.iter().filter(|remark| remark.grade() == grade).count().into(),
            )
        };
        scene.facts(
            Rect::new(150, 44, 112, 0),
            18,
            [
                (text!(Moves), self.review.remarks.len().into()),
                count(Grade::Best),
                count(Grade::Good),
            ],
        );
        scene.facts(
            Rect::new(274, 44, 110, 0),
            18,
            [Grade::Inaccuracy, Grade::Mistake, Grade::Blunder].map(count),
        );
    }

    fn draw_progress(&self, scene: &mut Scene, now: Duration) {
        let (done, moves) = (self.review.remarks.len(), self.game.moves());
        let spent = now.saturating_sub(self.began.unwrap_or(now)).as_millis() as u64;
        let time = numbers::duration(spent * (moves - done) as u64 / done.max(1) as u64);
        let words =
            if done == moves { text!(Confirming) } else { text!(Reviewing, done, moves, time) };
        scene.paragraph(words, Rect::new(20, 262, 360, 28), Align::Centre, scene.theme().text);
        scene.bar(Rect::new(50, 296, 300, 6), done as f32 / moves as f32, scene.theme().accent);
    }

    fn draw_points(&self, scene: &mut Scene) {
        let theme = scene.theme();
        for (y, (row, point)) in (234..).step_by(19).zip(self.review.points().iter().enumerate()) {
            let (area, remark) = (Rect::new(12, y, 376, 19), point.remark);
            let color = if row == self.cursor.selected { theme.ground } else { theme.text };
            if row == self.cursor.selected {
                scene.rounded(area, theme.accent);
            }
            let fall = remark.odds.map_or(numbers::loss(remark.loss), |odds| {
                format!("{} → {}", numbers::percent(odds + remark.loss), numbers::percent(odds))
            });
            scene.small(
                text!(MoveNumber, number = point.place + 1),
                Rect { x: 16, width: 84, ..area },
                Align::Left,
                color,
            );
            scene.small(
                point.reason.map_or(advice::grade(remark.grade()), advice::mistake),
                Rect { x: 104, width: 204, ..area },
                Align::Left,
                color,
            );
            scene.small(fall, Rect { x: 310, width: 74, ..area }, Align::Right, color);
            scene.button(area, Control::Row(row));
        }
        if self.review.points().is_empty() {
            let words =
                if self.is_stopped { Phrase::ReviewStopped } else { Phrase::NoTurningPoints };
            scene.paragraph(words, Rect::new(20, 274, 360, 28), Align::Centre, theme.text);
        }
    }
}

impl Screen for ReviewPage {
    fn enter(&mut self, cx: &Context) -> Requests {
        if !self.is_at_work() || self.began.is_some() {
            return Vec::new();
        }
        (self.review, self.began) = (Review::default(), Some(cx.now));
        vec![Task::Review(self.game.clone(), cx.settings.coach).into()]
    }

    fn receive(&mut self, done: Done, _: &Context) -> Requests {
        take_finding(&mut self.review, done, &self.game)
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let first = if self.is_at_work() {
            Button::new(Phrase::Stop, Control::Space)
        } else {
            Button::new(Phrase::Open, Control::Enter)
        };
        scene.page(
            Phrase::Review,
            &[first, Button::new(Phrase::EveryMove, Control::Step(Direction::Right))],
        );
        self.draw_figures(scene);
        let chosen = self.review.points().get(self.cursor.selected).map(|point| point.place);
        scene.odds_chart(Rect::new(8, 106, 384, 118), &self.review, self.game.moves(), chosen);
        scene.card(Rect::new(8, 228, 384, 108));
        if self.is_at_work() {
            self.draw_progress(scene, cx.now)
        } else {
            self.draw_points(scene)
        }
        scene.small_print(match self.review.remarks.iter().any(|remark| remark.odds.is_some()) {
            _ if self.game.board().is_over() && self.review.was_lost_to_luck() => {
                Phrase::LostToLuck
            }
            true => Phrase::OddsMean,
            false => Phrase::ExpertMeans,
        });
    }

    fn control(&mut self, control: Control, _: &Context) -> Requests {
        let Some(last) = self.review.remarks.len().checked_sub(1) else { return Vec::new() };
        let place = match control {
            Control::Space if self.is_at_work() => {
                self.is_stopped = true;
                return vec![Request::Cancel];
            }
            Control::Seek(thousandths) => (self.game.moves() * thousandths / 1000).min(last),
            Control::Step(Direction::Right) => 0,
            Control::Step(Direction::Left) => last,
            _ => match self.cursor.choose(control, self.review.points().len()) {
                Some(row) => self.review.points()[row].place,
                None if control == Control::Enter => 0,
                None => return Vec::new(),
            },
        };
        open(Moment::new(self.game.clone(), self.review.clone(), place))
    }
}

//! One move of a review: the played and the better move side by side, and how each goes on.

use super::attempt::Attempt;
use super::prelude::*;
use crate::coach::hint::Grade;
use crate::coach::reasons::Reason;
use crate::coach::review::{Remark, Review};
use crate::game::GameEvent;
use crate::rules::Board;
use crate::ui::advice;

/// How many moves are shown of how it goes on, and for how long each.
const SHOWN: usize = 6;
const STEP: Duration = Duration::from_millis(600);

pub struct Moment {
    game: Game,
    review: Review,
    place: usize,
    /// The coach's moves from the better one on.
    better_line: Vec<Direction>,
    /// How many moves the two boards have gone on by, and when they take the next.
    ahead: usize,
    next_at: Option<Duration>,
}

impl Moment {
    /// `place` is one of the moves that `review` has a remark on.
    pub fn new(game: Game, review: Review, place: usize) -> Moment {
        Moment { game, review, place, better_line: Vec::new(), ahead: 0, next_at: None }
    }

    fn remark(&self) -> Remark {
        self.review.remark(self.place).unwrap_or(self.review.remarks[0])
    }

    /// The two boards: just after the slide, or some moves on.
    fn boards(&self) -> [Board; 2] {
        let (mut better, remark) = (self.game.position_at(self.place), self.remark());
        if self.ahead == 0 {
            return [remark.played, remark.best]
                .map(|way| better.board.slide(way).map_or(better.board, |slid| slid.board));
        }
        self.better_line.iter().take(self.ahead).for_each(|&way| _ = better.play(way));
        [self.game.position_at(self.place + self.ahead).board, better.board]
    }

    fn explanation(&self) -> [Text; 2] {
        let (remark, board) = (self.remark(), self.game.position_at(self.place).board);
        let reason = Reason::of(&board, self.game.start().rule, remark.played, remark.best)
            .filter(|_| remark.grade() > Grade::Good);
        let grade = Text::Sentence(Box::new(advice::grade(remark.grade()).into()));
        let (goal, after) = (numbers::tile_name(remark.goal), remark.odds.map(numbers::percent));
        let figures = match (after, remark.odds.map(|odds| numbers::percent(odds + remark.loss))) {
            (Some(odds), before) if before.as_ref() == Some(&odds) => text!(OddsStay, goal, odds),
            (Some(after), Some(before)) => text!(OddsFall, goal, before, after),
            _ => text!(ExpertMeans),
        };
        [reason.map_or(grade, |reason| advice::reason(remark.played, reason)), figures]
    }
}

impl Screen for Moment {
    fn keymap(&self) -> Keymap {
        Keymap::Timeline
    }

    fn draw(&self, scene: &mut Scene, _: &Context) {
        let (theme, remark) = (scene.theme(), self.remark());
        let step = |way, label: &str| Button {
            key: String::new(),
            ..Button::new(label, Control::Step(way))
        };
        let buttons = [
            Button::new(Phrase::TryIt, Control::Enter),
            Button::new(Phrase::HowItGoesOn, Control::Space),
            step(Direction::Left, "←"),
            step(Direction::Right, "→"),
            Button::new(Phrase::Later, Control::Step(Direction::Down)),
        ];
        scene.page(Text::Sentence(text!(MoveNumber, number = self.place + 1).into()), &buttons);
        let is_poor = remark.grade() > Grade::Good;
        let better = if is_poor { Phrase::Better } else { Phrase::BestMove };
        let sides = [
            (
                8,
                Phrase::Played,
                remark.played,
                remark.odds.map_or(numbers::loss(remark.loss), numbers::percent),
                if is_poor { theme.bad } else { theme.good },
            ),
            (
                202,
                better,
                remark.best,
                remark.odds.map_or(String::new(), |odds| numbers::percent(odds + remark.loss)),
                theme.good,
            ),
        ];
        for ((x, name, way, figure, color), board) in sides.into_iter().zip(self.boards()) {
            scene.card(Rect::new(x, 40, 190, 190));
            scene.text(
                numbers::arrow(way),
                Rect::new(x + 14, 45, 16, 16),
                Font::BODY,
                Align::Left,
                color,
            );
            scene.small(name, Rect::new(x + 30, 45, 84, 16), Align::Left, theme.text);
            scene.figure(&figure, Rect::new(x + 114, 45, 62, 16), Align::Right, color);
            board::draw(scene, Rect::new(x + 14, 64, 162, 162), &board, None);
        }
        let [why, figures] = self.explanation();
        let y = scene.paragraph(why, Rect::new(9, 234, 382, 28), Align::Left, theme.text);
        // The figures follow the reason where there is room.
        let is_below = y > 250 || scene.width(&scene.say(figures.clone()), Font::SMALL) > 382;
        if !is_below {
            scene.small(figures.clone(), Rect::new(9, y, 382, 14), Align::Left, scene.dim());
        }
        scene.odds_chart(
            Rect::new(8, 265, 384, 71),
            &self.review,
            self.game.moves(),
            Some(self.place),
        );
        match self.ahead {
            0 if is_below => scene.small_print(figures),
            0 => scene.small_print(if remark.odds.is_some() { text!(OddsMean) } else { "".into() }),
            moves => scene.small_print(text!(MovesOn, moves)),
        }
    }

    fn receive(&mut self, done: Done, cx: &Context) -> Requests {
        if let Done::Moves(line) = done {
            (self.better_line, self.ahead, self.next_at) = (line, 1, Some(cx.now + STEP));
        }
        Vec::new()
    }

    fn update(&mut self, _: &[GameEvent], cx: &Context) -> Requests {
        if self.next_at.take_if(|due| *due <= cx.now).is_some() {
            self.ahead += 1;
            self.next_at = (self.ahead < SHOWN).then_some(cx.now + STEP);
        }
        Vec::new()
    }

    fn wake_at(&self, _: &Context) -> Option<Duration> {
        self.next_at
    }

    fn control(&mut self, control: Control, _: &Context) -> Requests {
        let (places, last) =
            (self.review.points().iter().map(|point| point.place), self.review.remarks.len() - 1);
        let (remark, was_ahead) = (self.remark(), std::mem::take(&mut self.ahead) > 0);
        self.next_at = None;
        let place = match control {
            Control::Enter => {
                let mut game = self.game.clone();
                game.seek(self.place);
                return open(Attempt::in_game(game));
            }
            Control::Space if !was_ahead => {
                let position = self.game.position_at(self.place);
                return vec![
                    Task::GoOn {
                        position,
                        rule: self.game.start().rule,
                        first: remark.best,
                        by_club: remark.odds.is_some(),
                        moves: SHOWN,
                    }
                    .into(),
                ];
            }
            Control::Step(Direction::Left) => self.place.saturating_sub(1),
            Control::Step(Direction::Right) => self.place + 1,
            Control::Step(Direction::Up) => {
                places.rev().find(|&place| place < self.place).unwrap_or(self.place)
            }
            Control::Step(Direction::Down) => places
                .clone()
                .find(|&place| place > self.place)
                .or(places.min())
                .unwrap_or(self.place),
            Control::Leap(way) => {
                self.place.saturating_add_signed(way * last.div_ceil(10) as isize)
            }
            Control::Seek(thousandths) => self.game.moves() * thousandths / 1000,
            _ => self.place,
        };
        self.place = place.min(last);
        vec![Request::Cancel]
    }
}

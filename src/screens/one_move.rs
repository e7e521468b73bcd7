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

pub struct MovePage {
    game: Game,
    review: Review,
    place: usize,
    /// The coach's moves from the better one on.
    better_line: Vec<Direction>,
    /// How many moves the two boards have gone on by, and when they take the next.
    ahead: usize,
    next_at: Option<Duration>,
}

impl MovePage {
    /// `place` is one of the moves that `review` has a remark on.
    pub fn new(game: Game, review: Review, place: usize) -> MovePage {
        MovePage { game, review, place, better_line: Vec::new(), ahead: 0, next_at: None }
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

impl Screen for MovePage {
    fn steering(&self) -> Steering {
        Steering::Timeline
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let remark = self.remark();
        let is_poor = remark.grade() > Grade::Good;
        let better = if is_poor { Phrase::Better } else { Phrase::BestMove };
        let side = |name: Phrase, way: Direction, odds: String, ink, shown| {
            let head = row([
                words(way.arrow()).body().ink(ink),
                words(name),
                figure(odds).ink(ink).grow(),
            ]);
            card([head.middle(), board(BoardView::of(shown)).grow()]).grow()
        };
        let [played, best] = self.boards();
        let lost = remark.odds.map_or(numbers::loss(remark.loss), numbers::percent);
        let kept = remark.odds.map_or(String::new(), |odds| numbers::percent(odds + remark.loss));
        let sides = row([
            side(
                Phrase::Played,
                remark.played,
                lost,
                if is_poor { Ink::Bad } else { Ink::Good },
                played,
            ),
            side(better, remark.best, kept, Ink::Good, best),
        ]);
        let [why, figures] = self.explanation();
        let chart = charts::odds(&self.review, self.game.moves(), Some(self.place));
        let body = cx
            .page
            .down([sides.weight(2.0), column([words(why), words(figures).dim(), chart]).grow()]);
        let steps = [sign_button("←", Command::Earlier), sign_button("→", Command::Later)];
        let buttons = [Command::TryIt, Command::PlayOut].map(button).into_iter().chain(steps);
        let note = match self.ahead {
            0 => remark.odds.map_or("".into(), |_| text!(OddsMean)),
            moves => text!(MovesOn, moves),
        };
        let title = Text::Sentence(text!(MoveNumber, number = self.place + 1).into());
        cx.page.of(title, body, buttons.chain([button(Command::NextPoint)]), note)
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

    fn command(&mut self, command: Command, _: &Context) -> Requests {
        let (places, last) =
            (self.review.points().iter().map(|point| point.place), self.review.remarks.len() - 1);
        let (remark, was_ahead) = (self.remark(), std::mem::take(&mut self.ahead) > 0);
        self.next_at = None;
        let place = match command {
            Command::TryIt => {
                let mut game = self.game.clone();
                game.seek(self.place);
                return open(Attempt::in_game(game));
            }
            Command::PlayOut if !was_ahead => {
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
            Command::Earlier => self.place.saturating_sub(1),
            Command::Later => self.place + 1,
            Command::Move(Direction::Up) => {
                places.rev().find(|&place| place < self.place).unwrap_or(self.place)
            }
            Command::NextPoint => places
                .clone()
                .find(|&place| place > self.place)
                .or(places.min())
                .unwrap_or(self.place),
            Command::Leap(way) => {
                self.place.saturating_add_signed(way * last.div_ceil(10) as isize)
            }
            Command::Seek(thousandths) => self.game.moves() * thousandths / 1000,
            _ => self.place,
        };
        self.place = place.min(last);
        vec![Request::Cancel]
    }
}

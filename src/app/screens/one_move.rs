//! One move of a review. At a mistake the player chooses again first; then the played and the
//! better move are shown side by side, and both are played on.

use super::prelude::*;
use super::{attempt, game};
use crate::model::coach::hint::{Grade, Hint};
use crate::model::coach::review::{Remark, Review};
use crate::model::game::{Aid, GameEvent};
use crate::model::rules::Board;
use crate::ui::advice;

/// How many moves are shown of how it goes on, and for how long each.
const SHOWN: usize = 6;
const STEP: Duration = Duration::from_millis(700);
/// How long the two slides are left in view before that.
const FIRST_LOOK: Duration = Duration::from_millis(2500);

pub struct MoveScreen {
    game: Game,
    review: Review,
    place: usize,
    /// While the player is to choose again.
    is_asking: bool,
    /// What was chosen, and the hint to judge that by.
    chosen: Option<Direction>,
    hint: Option<Hint>,
    /// The coach's moves from the better one on.
    better_line: Vec<Direction>,
    /// How many moves the two boards have gone on by, and when they take the next.
    ahead: usize,
    next_at: Option<Duration>,
}

impl MoveScreen {
    /// `place` is one of the moves that `review` has a remark on.
    pub fn new(game: Game, review: Review, place: usize) -> MoveScreen {
        let (chosen, hint, better_line) = (None, None, Vec::new());
        let mut page = MoveScreen {
            game,
            review,
            place,
            is_asking: false,
            chosen,
            hint,
            better_line,
            ahead: 0,
            next_at: None,
        };
        page.go_to(place, true);
        page
    }

    fn go_to(&mut self, place: usize, may_ask: bool) {
        self.place = place.min(self.review.remarks.len() - 1);
        self.is_asking = may_ask && self.remark().grade() >= Grade::Mistake;
        (self.chosen, self.hint, self.ahead, self.next_at) = (None, None, 0, None);
    }

    fn remark(&self) -> Remark {
        self.review.remark(self.place).unwrap_or(self.review.remarks[0])
    }

    fn faced(&self) -> Board {
        self.game.position_at(self.place).board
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

    fn play_out(&self) -> Request {
        let mut game = Box::new(self.game.clone());
        game.seek(self.place);
        CoachTask::GoOn { game, first: self.remark().best, moves: SHOWN }.into()
    }

    fn chart(&self) -> Widget<'_> {
        charts::odds(&self.review, self.game.moves(), Some(self.place))
    }

    fn question<'a>(&'a self, cx: &Context) -> Widget<'a> {
        let (faced, played) = (self.faced(), self.remark().played);
        let marked = self.remark().cells(&faced);
        let look = (!marked.is_empty()).then_some(text!(LookAtMarks));
        let told = [text!(YouPlayed, way = advice::word(played))].into_iter().chain(look);
        let told = card([cx.scaffold.told(advice::sentences(told))]).grow();
        let shown = board(BoardView { marked, ..BoardView::of(faced) }).on(Command::Tiles);
        let chart = (!cx.scaffold.is_square()).then(|| self.chart());
        cx.scaffold.with_panel(shown, 0.7, [told].into_iter().chain(chart))
    }

    /// What the coach says to the second choice.
    fn reply(&self) -> Option<Text> {
        let (way, remark) = (self.chosen?, self.remark());
        Some(match self.hint {
            _ if way == remark.best => text!(WellDone),
            _ if way == remark.played => text!(SameAgain),
            Some(hint) => attempt::verdict(&hint, &self.faced(), self.game.start().rule, way),
            None => text!(Confirming),
        })
    }

    fn answer<'a>(&'a self, cx: &Context) -> Widget<'a> {
        let remark = self.remark();
        let is_poor = remark.grade() > Grade::Good;
        let side = |name: Phrase, way: Direction, odds: String, ink, shown| {
            let head = row([
                words(way.arrow()).body().ink(ink),
                words(name),
                figure(odds).ink(ink).grow(),
            ]);
            card([head.middle(), board(BoardView::of(shown)).grow()]).gap(2.0).grow()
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
            side(
                if is_poor { Phrase::Better } else { Phrase::BestMove },
                remark.best,
                kept,
                Ink::Good,
                best,
            ),
        ]);
        let grade = advice::sentences([advice::grade(remark.grade()).into()]);
        let reply = words(self.reply().unwrap_or(grade)).ink(Ink::Accent);
        let why = advice::explanation(&remark, &self.faced());
        let why = if cx.scaffold.is_tall() { cx.scaffold.told(why) } else { words(why) };
        let weight = if cx.scaffold.is_tall() { 0.62 } else { 1.9 };
        cx.scaffold.down([sides.weight(weight), column([reply, why, self.chart()]).gap(2.0).grow()])
    }
}

impl Screen for MoveScreen {
    fn steering(&self) -> Steering {
        Steering::Timeline
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let title = advice::sentences([text!(MoveNumber, number = self.place + 1)]);
        if self.is_asking {
            let buttons = [Command::ShowAnswer, Command::NextMistake].map(button);
            return cx.scaffold.of(title, self.question(cx), buttons, Phrase::FindTheMove);
        }
        let buttons = [
            button(Command::NextMistake),
            button(Command::PlayOut),
            button_as(Phrase::PlayOn, Command::PlayOn),
            sign_button("←", Command::Earlier),
            sign_button("→", Command::Later),
        ];
        let note = match self.ahead {
            0 => self.remark().odds.map_or("".into(), |_| text!(OddsMean)),
            moves => text!(MovesOn, moves),
        };
        cx.scaffold.of(title, self.answer(cx), buttons, note)
    }

    fn receive(&mut self, done: Done, cx: &Context) -> Requests {
        match done {
            Done::Coach(CoachAnswer::Moves(line)) => {
                let wait = if self.ahead == 0 { FIRST_LOOK } else { STEP };
                (self.better_line, self.next_at) = (line, Some(cx.now + wait));
            }
            Done::Coach(CoachAnswer::Hint(hint, true)) if self.hint.replace(hint).is_none() => {
                return vec![self.play_out()];
            }
            _ => {}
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

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        let (place, remark, rule) = (self.place, self.remark(), self.game.start().rule);
        let (next, may_ask) = match command {
            Command::Move(way) if self.is_asking && self.faced().slide(way).is_some() => {
                (self.chosen, self.is_asking) = (Some(way), false);
                let is_known = [remark.best, remark.played].contains(&way);
                let judge = || CoachTask::Hint(self.faced(), rule, cx.settings.coach).into();
                return vec![if is_known { self.play_out() } else { judge() }];
            }
            Command::Move(_) if self.is_asking => return Vec::new(),
            Command::ShowAnswer => {
                self.is_asking = false;
                return vec![self.play_out()];
            }
            Command::PlayOut if self.ahead == 0 => {
                self.ahead = 1;
                return vec![self.play_out()];
            }
            Command::PlayOut => (place, false),
            Command::PlayOn => {
                let mut game = self.game.clone();
                game.seek(place);
                game.note(Aid::Review(game.id()));
                return game::play_on(&game);
            }
            Command::Earlier => (place.saturating_sub(1), false),
            Command::Later => (place + 1, false),
            Command::Move(Direction::Up) => {
                (self.review.mistakes().rfind(|&at| at < place).unwrap_or(place), true)
            }
            Command::NextMistake | Command::Move(Direction::Down) => {
                let later = self.review.mistakes().find(|&at| at > place);
                let Some(next) = later.or(self.review.mistakes().next()) else {
                    return say(Phrase::NoMistakes);
                };
                (next, true)
            }
            Command::Leap(way) => {
                (place.saturating_add_signed(way * self.game.moves().div_ceil(10) as isize), false)
            }
            Command::Seek(thousandths) => (self.game.moves() * thousandths / 1000, false),
            _ => return Vec::new(),
        };
        self.go_to(next, may_ask);
        vec![Work::CancelCoach.into()]
    }
}

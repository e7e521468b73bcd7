//! A game's review: skill and luck, the odds through it, its costliest habit and turning points.

use super::drill::DrillScreen;
use super::lessons::Lessons;
use super::one_move::MoveScreen;
use super::prelude::*;
use crate::data::store::requests::Write;
use crate::model::coach::habits::Tally;
use crate::model::coach::hint::Grade;
use crate::model::coach::review::{Finding, Review, TurningPoint};
use crate::model::game::Kind;
use crate::model::practice::Puzzle;
use crate::ui::advice;

pub struct ReviewScreen {
    game: Game,
    review: Review,
    /// When the coach began, while it is at work.
    began: Option<Duration>,
    is_stopped: bool,
    cursor: Cursor,
}

/// Takes in one of a review's findings. The player's own turning points go to Practice.
pub fn take_finding(review: &mut Review, done: Done, game: &Game) -> Requests {
    let Done::Coach(CoachAnswer::Finding(finding)) = done else { return Vec::new() };
    let is_last = matches!(finding, Finding::TurningPoints(_));
    review.add(finding);
    let is_own = game.kind() != Kind::Brought && !game.line().marks.autoplay;
    let puzzles: Vec<_> = review
        .points()
        .iter()
        .filter(|_| is_last && is_own)
        .map(|point| Puzzle::new(point, game.start().rule))
        .collect();
    (!puzzles.is_empty())
        .then_some(Work::Write(Write::Puzzles(puzzles).into()).into())
        .into_iter()
        .collect()
}

fn turning_point<'a>(point: &TurningPoint) -> Widget<'a> {
    let remark = point.remark;
    let fall = remark.odds.map_or(numbers::loss(remark.loss), |odds| {
        format!("{} → {}", numbers::percent(odds + remark.loss), numbers::percent(odds))
    });
    let what = remark.reason.map_or(advice::grade(remark.grade()), advice::mistake);
    row([
        words(text!(MoveNumber, number = point.place + 1)).share(0.22),
        words(what).grow(),
        words(fall),
    ])
}

impl ReviewScreen {
    pub fn new(game: Game, review: Review) -> ReviewScreen {
        ReviewScreen { game, review, began: None, is_stopped: false, cursor: Cursor::default() }
    }

    fn is_at_work(&self) -> bool {
        self.review.turning_points.is_none() && !self.is_stopped
    }

    fn figures<'a>(&self) -> Widget<'a> {
        let (remarks, [lost, luck]) =
            (&self.review.remarks, self.review.skill_and_luck(usize::MAX));
        let accuracy =
            if remarks.is_empty() { "-".into() } else { numbers::percent(self.review.accuracy()) };
        let count = |grade| {
            fact(advice::grade(grade), remarks.iter().filter(|it| it.grade() == grade).count())
        };
        let points = |name, share: f32| {
            let ink = if share < -0.005 { Ink::Bad } else { Ink::Good };
            (name, numbers::signed_points(share), ink)
        };
        let sums = [
            (Phrase::Accuracy, accuracy, Ink::Accent),
            points(Phrase::Skill, -lost),
            points(Phrase::Luck, luck),
        ];
        let longest = sums.iter().map(|(_, digits, _)| digits.len()).max().unwrap_or(0);
        let sum = |(name, digits, ink)| {
            let figure = figure(digits).room_for(longest).ink(ink).left().grow();
            column([words(name).dim().most_lines(1), figure]).tight().grow()
        };
        let sums = row(sums.map(sum)).gap(12.0);
        let counts = card([Grade::Inaccuracy, Grade::Mistake, Grade::Blunder].map(count)).tight();
        row([card([sums.grow()]).share(0.6).stretch(), counts.stretch()]).wrapping()
    }

    fn habit<'a>(&self) -> Option<Widget<'a>> {
        let tally = self.review.habit().filter(|_| !self.is_at_work())?;
        let told = column([
            words(advice::costliest(tally)).ink(Ink::Accent),
            words(advice::habit(tally.habit)[1]),
        ]);
        let ways = column([Command::Lesson, Command::Drill].map(button)).gap(2.0);
        Some(row([card([told.tight()]).spread().grow(), ways.spread()]))
    }

    fn progress<'a>(&self, now: Duration) -> Widget<'a> {
        let (done, moves) = (self.review.remarks.len(), self.game.moves());
        let spent = now.saturating_sub(self.began.unwrap_or(now)).as_millis() as u64;
        let time = numbers::duration(spent * (moves - done) as u64 / done.max(1) as u64);
        let news =
            if done == moves { text!(Confirming) } else { text!(Reviewing, done, moves, time) };
        card([words(news).centre(), bar(done as f32 / moves as f32, Ink::Accent)]).spread()
    }
}

impl Screen for ReviewScreen {
    fn enter(&mut self, cx: &Context) -> Requests {
        if !self.is_at_work() || self.began.is_some() {
            return Vec::new();
        }
        (self.review, self.began) = (Review::default(), Some(cx.now));
        vec![CoachTask::Review(self.game.clone().into(), cx.settings.coach).into()]
    }

    fn receive(&mut self, done: Done, _: &Context) -> Requests {
        if done == Done::Coach(CoachAnswer::Withheld) {
            return vec![Navigation::Close.into()];
        }
        take_finding(&mut self.review, done, &self.game)
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let first = if self.is_at_work() { Command::Stop } else { Command::Choose };
        let points = self.review.points();
        let chosen = points.get(self.cursor.selected).map(|point| point.place);
        let below = match points {
            _ if self.is_at_work() => self.progress(cx.now),
            [] if self.is_stopped => card([words(Phrase::ReviewStopped).centre()]).spread(),
            [] => card([words(Phrase::NoTurningPoints).centre()]).spread(),
            _ => list::small_list(&self.cursor, points.len(), |row| turning_point(&points[row])),
        };
        let above = column([self.figures(), charts::odds(&self.review, self.game.moves(), chosen)]);
        let is_luck = self.game.board().is_over() && self.review.was_lost_to_luck();
        let note = if is_luck { Phrase::LostToLuck } else { Phrase::SkillAndLuckMean };
        let below = column(self.habit()).and([below.grow()]);
        let body = cx.scaffold.down([above.grow(), below.grow()]);
        cx.scaffold.of(
            Phrase::Review,
            body,
            [first, Command::NextMistake, Command::EveryMove].map(button),
            note,
        )
    }

    fn command(&mut self, command: Command, _: &Context) -> Requests {
        let Some(last) = self.review.remarks.len().checked_sub(1) else { return Vec::new() };
        let place = match command {
            Command::Stop if self.is_at_work() => {
                self.is_stopped = true;
                return vec![Work::CancelCoach.into()];
            }
            Command::Seek(thousandths) => (self.game.moves() * thousandths / 1000).min(last),
            Command::EveryMove => 0,
            Command::NextMistake => match self.review.mistakes().next() {
                Some(place) => place,
                None => return say(Phrase::NoMistakes),
            },
            Command::Lesson | Command::Drill
                if let Some(Tally { habit, .. }) = self.review.habit() =>
            {
                let is_lesson = command == Command::Lesson;
                return if is_lesson {
                    open(Lessons::against(habit))
                } else {
                    open(DrillScreen::new(habit.skill()))
                };
            }
            Command::Move(Direction::Left) => last,
            _ => match self.cursor.choose(command, self.review.points().len()) {
                Some(row) => self.review.points()[row].place,
                None if command == Command::Choose => 0,
                None => return Vec::new(),
            },
        };
        open(MoveScreen::new(self.game.clone(), self.review.clone(), place))
    }
}

//! The result of a game that is over.

use super::game;
use super::play::SEEN_BEFORE_ENTER;
use super::prelude::*;
use super::review::{ReviewScreen, take_finding};
use super::share::Share;
use crate::model::coach::review::Review;
use crate::model::game::Kind;
use crate::model::records::Records;
use crate::ui::advice;
use crate::ui::motion::{FRAME_TIME, confetti, falling};
use crate::ui::play::crown;

/// A longer game is reviewed only when the player asks.
const LONGEST_REVIEWED: usize = 40_000;

pub struct GameResult {
    opened_at: Duration,
    review: Review,
    standing: Option<Standing>,
}

/// What the records say of the game.
struct Standing {
    /// Its place among the games that count, and how many those are.
    rank: Option<(usize, usize)>,

    streak: usize,
}

impl Standing {
    fn of(game: &Game, records: &Records, cx: &Context) -> Standing {
        let others = || records.earnest(game.size()).filter(|other| other.id != game.id());
        let place = 1 + others().filter(|other| other.best.score > game.score()).count();
        Standing {
            rank: game.counts().then_some((place, others().count() + 1)),

            streak: records.streak(cx.timestamp.date()),
        }
    }
}

impl GameResult {
    pub fn new(cx: &Context) -> GameResult {
        GameResult { opened_at: cx.now, review: Review::default(), standing: None }
    }

    /// How far the confetti for a new best has fallen.
    fn confetti(&self, cx: &Context) -> Option<f32> {
        falling(self.opened_at, cx.now, cx.motion()).filter(|_| is_new_best(cx))
    }

    fn last_line(&self, game: &Game) -> Text {
        let daily = game.day().zip(self.standing.as_ref()).filter(|_| game.kind() == Kind::Daily);
        let daily = daily.map(|(day, standing)| {
            Text::Joined(
                vec![
                    text!(DailyOf, date = day.to_string()),
                    text!(DaysInARow, days = standing.streak),
                ],
                "   ",
            )
        });
        let habit = self.review.habit().filter(|_| self.review.turning_points.is_some());
        let luck = self.review.was_lost_to_luck().then_some(text!(LostToLuck));
        let luck = luck.or(habit.map(advice::costliest));
        Text::Joined([daily, luck].into_iter().flatten().collect(), "\n")
    }
}

/// Gives one of the game's own commands to the play screen, but no move.
pub fn pass_on(command: Command) -> Requests {
    let is_own =
        !matches!(command, Command::Move(_)) && Command::bindable().any(|own| own == command);
    if is_own { vec![Navigation::ResumeWith(command).into()] } else { Vec::new() }
}

fn is_new_best(cx: &Context) -> bool {
    cx.session.has_new_best && cx.game().counts() && cx.game().score() == cx.session.best()
}

impl Screen for GameResult {
    fn steering(&self) -> Steering {
        Steering::Game
    }

    fn enter(&mut self, cx: &Context) -> Requests {
        let review = (cx.game().moves() <= LONGEST_REVIEWED)
            .then(|| CoachTask::Review(cx.game().clone().into(), cx.settings.coach).into());
        if self.standing.is_some() {
            Vec::new()
        } else {
            [Work::Read(Query::Records).into()].into_iter().chain(review).collect()
        }
    }

    fn receive(&mut self, done: Done, cx: &Context) -> Requests {
        if let Done::Stored(Ok(Answer::Records(records, _))) = &done {
            self.standing = Some(Standing::of(cx.game(), records, cx));
        }
        take_finding(&mut self.review, done, cx.game())
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let (game, standing) = (cx.game(), self.standing.as_ref());
        let crown = (is_new_best(cx) || game.board().has_goal()).then(|| crown(2));
        let score = figure(game.score().to_string()).left().grow();
        let rank = standing.and_then(|standing| standing.rank);
        let is_reviewed = self.review.remarks.len() == game.moves();
        let accuracy =
            if is_reviewed { numbers::percent(self.review.accuracy()) } else { "-".into() };

        let facts = card([
            words(Phrase::Score).dim(),
            row([score]).and(crown),
            fact(
                Phrase::Rank,
                rank.map_or("-".into(), |(place, games)| text!(RankOf, place, games)),
            ),
            fact(Phrase::BestScore, cx.session.best()),
            fact(Phrase::Moves, game.moves()),
            fact(Phrase::Time, numbers::duration(game.notes.millis_played)),
            fact(Phrase::Accuracy, accuracy),
            fact(Phrase::Aids, cx.aids(game)),
        ]);
        let (facts, chart) =
            (facts.tight().spread(), charts::odds(&self.review, game.moves(), None));
        let last = board(BoardView::of(*game.board()));
        let body = match !cx.scaffold.is_square() {
            true => cx.scaffold.with_panel(last, 0.5, [facts.weight(1.6), chart]),
            false => column([cx.scaffold.with_panel(last, 0.5, [facts.grow()]).weight(1.9), chart]),
        };
        let buttons = [
            button_as(Phrase::NewGame, Command::PlayAgain),
            button_as(Phrase::Review, Command::Hint),
            button(Command::Share),
            button(Command::Undo),
        ];
        let title = if is_new_best(cx) { Phrase::NewBest } else { Phrase::GameOver };
        cx.scaffold
            .of(title, body, buttons, self.last_line(game))
            .and(self.confetti(cx).map(confetti))
    }

    fn wake_at(&self, cx: &Context) -> Option<Duration> {
        self.confetti(cx).map(|_| cx.now + FRAME_TIME)
    }

    fn claims(&self, command: Command) -> bool {
        command == Command::Back
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        match command {
            // Keys that were meant for the board must not skip the result.
            Command::PlayAgain | Command::New | Command::Back
                if cx.now < self.opened_at + SEEN_BEFORE_ENTER =>
            {
                Vec::new()
            }
            Command::PlayAgain | Command::New => game::deal_like(cx.game()),
            Command::Back => vec![Navigation::Close.into()],
            Command::Hint | Command::Seek(_) => {
                open(ReviewScreen::new(cx.game().clone(), self.review.clone()))
            }
            Command::Share => open(Share::new(cx.game().clone())),
            _ => pass_on(command),
        }
    }
}

//! The result of a game that is over.

use super::game;
use super::play::SEEN_BEFORE_ENTER;
use super::prelude::*;
use super::review::{ReviewScreen, take_finding};
use super::share::Share;
use crate::model::coach::review::Review;
use crate::model::game::Kind;
use crate::model::records::Records;
use crate::model::rules::Verdict;
use crate::ui::advice;
use crate::ui::motion::{FRAME_TIME, confetti, falling};
use crate::ui::play::crown;

/// A longer game is reviewed only when the player asks.
const LONGEST_REVIEWED: usize = 40_000;

/// The screen that follows a game.
pub struct GameResult {
    opened_at: Duration,
    review: Review,
    standing: Option<Standing>,
}

/// What the records say of the game.
struct Standing {
    /// Its place among the games that count, in words.
    rank: Option<Text>,
    /// Whether another game has scored as much or more.
    is_matched: bool,
    /// How many days in a row had their game played.
    streak: usize,
}

impl Standing {
    fn of(game: &Game, records: &Records, cx: &Context) -> Standing {
        let mut place = 1_usize;
        let mut games = 1_usize;
        let mut is_matched = false;
        for other in records.ranked(game.size()).filter(|other| other.id != game.id()) {
            games += 1;
            is_matched |= other.best.score >= game.score();
            if other.best.score > game.score() {
                place += 1;
            }
        }
        Standing {
            rank: game.counts().then(|| text!(RankOf, place, games)),
            is_matched,
            streak: records.streak(cx.timestamp.date()),
        }
    }
}

impl GameResult {
    /// The result of the game under way.
    pub fn new(cx: &Context) -> GameResult {
        GameResult { opened_at: cx.now, review: Review::default(), standing: None }
    }

    fn is_new_best(&self, cx: &Context) -> bool {
        let is_matched = self.standing.as_ref().is_some_and(|standing| standing.is_matched);
        cx.game().counts() && cx.game().score() == cx.session.best() && !is_matched
    }

    /// How far the confetti for a new best has fallen.
    fn confetti(&self, cx: &Context) -> Option<f32> {
        if self.is_new_best(cx) { falling(self.opened_at, cx.now, cx.motion()) } else { None }
    }

    fn facts<'a>(&self, cx: &Context) -> Widget<'a> {
        let game = cx.game();
        let has_crown = self.is_new_best(cx) || cx.session.verdict == Verdict::Won;
        let score = figure(game.score().to_string()).left().grow();
        let rank = self.standing.as_ref().and_then(|standing| standing.rank.clone());
        let is_reviewed = self.review.is_finished();
        let accuracy =
            if is_reviewed { numbers::percent(self.review.accuracy()) } else { "-".into() };
        let facts = card([
            words(Phrase::Score).dim(),
            row([score]).and(has_crown.then(|| crown(2))),
            fact(Phrase::Rank, rank.unwrap_or("-".into())),
            fact(Phrase::BestScore, cx.session.best()),
            fact(Phrase::Moves, game.moves()),
            fact(Phrase::Time, numbers::duration(game.millis_of(game.line()))),
            fact(Phrase::Accuracy, accuracy),
            fact(Phrase::Aids, cx.aids(game)),
        ]);
        facts.tight().spread()
    }

    /// The streak, if this is a daily game, and what the coach makes of the loss.
    fn note(&self, game: &Game) -> Text {
        let mut lines = Vec::new();
        if game.kind() == Kind::Daily
            && let Some(day) = game.day()
            && let Some(standing) = &self.standing
        {
            let date = text!(DailyOf, date = day.to_string());
            let streak = text!(DaysInARow, days = standing.streak);
            lines.push(Text::Joined(vec![date, streak], "   "));
        }
        if let Some(story) = advice::story(&self.review) {
            lines.push(story);
        }
        Text::Joined(lines, "\n")
    }
}

/// Gives one of the game's own commands to the play screen, but no move.
pub fn pass_on(command: Command) -> Requests {
    let is_own =
        !matches!(command, Command::Move(_)) && Command::bindable().any(|own| own == command);
    if is_own { vec![Navigation::ResumeWith(command).into()] } else { Vec::new() }
}

impl Screen for GameResult {
    fn steering(&self) -> Steering {
        Steering::Game
    }

    fn enter(&mut self, cx: &Context) -> Requests {
        let mut requests = Vec::new();
        if self.standing.is_none() {
            requests.push(Work::Read(Query::Records).into());
        }
        if !self.review.is_finished() && cx.game().moves() <= LONGEST_REVIEWED {
            self.review = Review::default();
            requests.push(CoachTask::Review(cx.game().clone().into(), cx.settings.coach).into());
        }
        requests
    }

    fn receive(&mut self, done: Done, cx: &Context) -> Requests {
        if let Done::Stored(Ok(Answer::Records(records, _))) = &done {
            self.standing = Some(Standing::of(cx.game(), records, cx));
        }
        take_finding(&mut self.review, done, cx.game())
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let game = cx.game();
        let facts = self.facts(cx);
        let chart = advice::chart(&self.review, game.moves(), None);
        let last = board(BoardView::of(*game.board()));
        let body = if cx.scaffold.is_square() {
            column([cx.scaffold.with_panel(last, 0.5, [facts.grow()]).weight(1.9), chart])
        } else {
            cx.scaffold.with_panel(last, 0.5, [facts.weight(1.6), chart])
        };
        let buttons = [
            button_as(Phrase::NewGame, Command::PlayAgain),
            button(Command::Review),
            button(Command::Share),
            button(Command::Undo),
        ];
        let title = if self.is_new_best(cx) { Phrase::NewBest } else { Phrase::GameOver };
        cx.scaffold.of(title, body, buttons, self.note(game)).and(self.confetti(cx).map(confetti))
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
            Command::Review | Command::Seek(_) => {
                // The review's screen goes on from what has come so far.
                let mut requests = vec![Work::CancelCoach.into()];
                requests.extend(open(ReviewScreen::new(cx.game().clone(), self.review.clone())));
                requests
            }
            Command::Share => open(Share::new(cx.game().clone())),
            _ => pass_on(command),
        }
    }
}

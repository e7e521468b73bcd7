//! The result of a game that is over.

use super::game;
use super::learn::Learn;
use super::parts::{help_label, listed};
use super::play::SEEN_BEFORE_ENTER;
use super::prelude::*;
use super::review::{ReviewScreen, take_finding};
use super::share::Share;
use super::yardstick::Yardstick;
use crate::data::store::requests::Write;
use crate::model::coach::review::Review;
use crate::model::game::Kind;
use crate::model::practice::first_win;
use crate::model::records::Records;
use crate::model::rules::Verdict;
use crate::ui::advice;
use crate::ui::design::{PADDING, SNUG};
use crate::ui::motion::{FRAME_TIME, confetti, falling};
use crate::ui::play::crown;

/// A longer game is reviewed only when the player asks.
const LONGEST_REVIEWED: usize = 40_000;

/// A longer score is written in thousands.
const SCORE_DIGITS: usize = 7;

/// The screen that follows a game.
pub struct GameResult {
    opened_at: Duration,
    review: Review,
    standing: Option<Standing>,
    /// For a day's game.
    yardstick: Option<Yardstick>,
    /// Whether the coach invites the player to Learn.
    offers_learn: bool,
}

/// What the records say of the game.
struct Standing {
    /// Its place among the games that count, and how many those are.
    place: usize,
    games: usize,
    /// Whether another game has scored as much or more.
    is_matched: bool,
    /// The result of the day whose game it is.
    days_result: Option<u64>,
    /// Whether it is the player's first 2048 without help.
    is_first_win: bool,
}

impl Standing {
    fn of(game: &Game, records: &Records) -> Standing {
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
        let days_result = game.day().and_then(|day| records.daily_result(day));
        Standing {
            place,
            games,
            is_matched,
            days_result: days_result.map(|line| line.score),
            is_first_win: first_win(records).is_some_and(|first| first.id == game.id()),
        }
    }
}

impl GameResult {
    /// The result of the game under way.
    pub fn new(cx: &Context) -> GameResult {
        let day = if cx.game().kind() == Kind::Daily { cx.game().day() } else { None };
        let yardstick = day.map(Yardstick::of);
        GameResult {
            opened_at: cx.now,
            review: Review::default(),
            standing: None,
            yardstick,
            offers_learn: false,
        }
    }

    fn is_new_best(&self, cx: &Context) -> bool {
        let is_matched = self.standing.as_ref().is_some_and(|standing| standing.is_matched);
        cx.game().counts() && cx.game().score() == cx.session.best() && !is_matched
    }

    fn is_first_win(&self) -> bool {
        self.standing.as_ref().is_some_and(|standing| standing.is_first_win)
    }

    /// New game, the next step that the coach offers, and the rest.
    fn buttons<'a>(&self) -> Widget<'a> {
        let new_game = button_as(Phrase::NewGame, Command::PlayAgain);
        let mut all = Vec::new();
        if self.offers_learn {
            all.push(button(Command::Learn));
        }
        if self.is_first_win() {
            all.extend([button_as(Phrase::ShareFirstWin, Command::Share), button(Command::Review)]);
        } else {
            all.extend([button(Command::Review), button(Command::Share)]);
        }
        all.push(button(Command::Undo));
        column([new_game, buttons(all)]).grow()
    }

    /// How far the confetti for a new best has fallen.
    fn confetti(&self, cx: &Context) -> Option<f32> {
        if self.is_new_best(cx) { falling(self.opened_at, cx.now, cx.motion()) } else { None }
    }

    /// The score in large digits, with a crown if it has earned one.
    fn score<'a>(&self, cx: &Context) -> Widget<'a> {
        let game = cx.game();
        let size = if cx.scaffold.is_tall() { 5 } else { 4 };
        let has_crown = self.is_new_best(cx) || cx.session.verdict == Verdict::Won;
        let digits = numbers::brief(game.score(), SCORE_DIGITS).to_uppercase();
        let mut score = vec![figure(digits).digit_size(size)];
        if has_crown {
            score.insert(0, crown(2));
        }
        let mut about = vec![text!(MoveCount, moves = game.moves())];
        about.push(help_label(game.marks_of(game.line()), cx.session.is_retry(game)));
        column([row(score).gap(PADDING).middle().centred(), words(listed(about)).dim().centre()])
            .gap(SNUG)
    }

    /// Where the game stands among the player's others, once the records have come.
    fn place(&self, cx: &Context) -> Option<Text> {
        let game = cx.game();
        let &Standing { place, games, .. } = self.standing.as_ref()?;
        if !game.counts() {
            Some(text!(ResultUncounted))
        } else if game.kind() == Kind::Daily && cx.session.is_retry(game) {
            Some(text!(RetryEnded))
        } else if games == 1 {
            Some(text!(ResultFirst, size = game.size()))
        } else if self.is_new_best(cx) {
            Some(text!(ResultBest))
        } else if 2 * place <= games {
            Some(text!(ResultPlace, place, games))
        } else {
            // A place in the lower half is nothing that a friend would mention.
            None
        }
    }

    /// How the game went, in the coach's words.
    fn speech(&self, cx: &Context) -> Speech {
        if self.is_first_win() {
            return Speech::new(Mood::Glad, Phrase::FirstWinWasYours).titled(Phrase::FirstWin);
        }
        let reached = text!(StoryReached, tile = numbers::tile_name(cx.game().board().top_rank()));
        let said = if self.offers_learn {
            advice::sentences([reached, text!(LearnOffer)])
        } else {
            advice::story(&self.review).unwrap_or(reached)
        };
        let is_glad = self.is_new_best(cx) || cx.game().board().has_goal();
        let speech = Speech::new(if is_glad { Mood::Glad } else { Mood::Calm }, said);
        match self.place(cx) {
            Some(place) => speech.titled(place),
            None => speech,
        }
    }

    /// The player's scores that a day's game holds against the coach's.
    fn own_scores(&self, cx: &Context) -> Vec<(Phrase, u64)> {
        let score = cx.game().score();
        match self.standing.as_ref().and_then(|standing| standing.days_result) {
            Some(result) if result == score && !cx.session.is_retry(cx.game()) => {
                vec![(Phrase::YourFirstTry, score)]
            }
            Some(result) => vec![(Phrase::YourFirstTry, result), (Phrase::ThisTry, score)],
            None => vec![(Phrase::ThisTry, score)],
        }
    }

    /// The coach's next piece of work: a day's yardstick first, as that is quick, then the review.
    fn ask_coach(&self, cx: &Context) -> Requests {
        if let Some(task) = self.yardstick.as_ref().and_then(Yardstick::next_task) {
            return vec![task.into()];
        }
        if cx.game().moves() > LONGEST_REVIEWED {
            return Vec::new();
        }
        vec![CoachTask::Review(cx.game().clone().into(), cx.settings.coach).into()]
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
        if self.standing.is_some() {
            return Vec::new();
        }
        let mut requests = vec![Work::Read(Query::Records).into()];
        let game = cx.game();
        let is_lost = game.size() == Size::default() && !game.board().has_goal();
        if game.counts() && is_lost {
            requests.push(Work::Read(Query::Journal).into());
        }
        requests.extend(self.ask_coach(cx));
        requests
    }

    fn receive(&mut self, done: Done, cx: &Context) -> Requests {
        match (&done, &mut self.yardstick) {
            (Done::Stored(Ok(Answer::Records(records, _))), _) => {
                self.standing = Some(Standing::of(cx.game(), records));
            }
            (Done::Stored(Ok(Answer::Journal(journal))), _) => {
                let is_new_offer = journal.may_offer() && !self.offers_learn;
                if !is_new_offer {
                    return Vec::new();
                }
                self.offers_learn = true;
                return vec![
                    Work::Write(Box::new(Write::Journal(journal.one_more_offer()))).into(),
                ];
            }
            (Done::Coach(CoachAnswer::Rival(coachs_game)), Some(yardstick)) => {
                yardstick.take(coachs_game);
                return self.ask_coach(cx);
            }
            _ => {}
        }
        take_finding(&mut self.review, done, cx.game())
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let title = if self.is_new_best(cx) { Phrase::NewBest } else { Phrase::GameOver };
        let speech = self.speech(cx).view(cx.scaffold.frame);
        let page = cx.scaffold.page(title).lead([self.score(cx), speech]).buttons([self.buttons()]);
        let page = match &self.yardstick {
            Some(yardstick) => page.body([yardstick.view(&self.own_scores(cx), cx)]),
            None => page.board(board(BoardView::of(*cx.game().board()))),
        };
        page.view().and(self.confetti(cx).map(confetti))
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
            Command::Review => {
                // The review's screen goes on from what has come so far.
                let mut requests = vec![Work::CancelCoach.into()];
                requests.extend(open(ReviewScreen::new(cx.game().clone(), self.review.clone())));
                requests
            }
            Command::Learn => open(Learn::default()),
            Command::Share => open(Share::new(cx.game().clone())),
            _ => pass_on(command),
        }
    }
}

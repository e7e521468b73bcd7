//! A game's review: its story, the one thing to work on, and the moments to try again.

pub mod retry;

use super::learn::LessonScreen;
use super::one_move::MoveScreen;
use super::prelude::*;
use crate::data::store::requests::Write;
use crate::model::coach::review::{Finding, Review, TurningPoint};
use crate::model::game::Kind;
use crate::model::practice::{Journal, Puzzle};
use crate::ui::advice;
use crate::ui::design::{PADDING, SNUG};
use crate::ui::kit::{Mood, Speech, progress, small_board_of, stat, tappable};
use retry::Retry;

/// The first page of a review.
pub struct ReviewScreen {
    game: Game,
    review: Review,
    has_asked: bool,
}

/// Takes in one of a review's findings. The player's own turning points are kept for practice.
pub fn take_finding(review: &mut Review, done: Done, game: &Game) -> Requests {
    let Done::Coach(CoachAnswer::Finding(finding)) = done else { return Vec::new() };
    let is_last = matches!(finding, Finding::TurningPoints(_));
    review.add(finding);
    let is_own = game.kind() != Kind::Brought && !game.line().marks.autoplay;
    if !is_last || !is_own || review.points().is_empty() {
        return Vec::new();
    }
    let puzzles = review.points().iter().map(|point| Puzzle::of_mistake(point, game.start().rule));
    vec![Work::Write(Write::Journal(Journal::of_puzzles(puzzles.collect())).into()).into()]
}

/// The card of the turning point with this index.
fn moment<'a>(index: usize, point: &TurningPoint) -> Widget<'a> {
    let marked = point.cells.list();
    let shown = BoardView { marked, is_warning: true, ..BoardView::of(point.board) };
    let title = text!(MomentTitle, count = index + 1, number = point.place + 1);
    let fault = advice::moment(&point.remark).map(words);
    let lines = column([words(title).strong().ink(Ink::Bad)]).and(fault).gap(SNUG);
    let content = row([small_board_of(shown), lines.grow()]).gap(PADDING + SNUG).middle();
    tappable(content, Command::Row(index))
}

impl ReviewScreen {
    /// Goes on from what `review` already has.
    pub fn new(game: Game, review: Review) -> ReviewScreen {
        ReviewScreen { game, review, has_asked: false }
    }

    fn figures<'a>(&self) -> Widget<'a> {
        let accuracy = if self.review.is_finished() {
            numbers::percent(self.review.accuracy())
        } else {
            "-".into()
        };
        row([
            stat(Phrase::Score, self.game.score().to_string(), Ink::Plain),
            stat(Phrase::LargestTile, numbers::tile_name(self.game.board().top_rank()), Ink::Plain),
            stat(Phrase::Accuracy, accuracy, Ink::Accent),
        ])
    }

    fn speech(&self) -> Speech {
        if !self.review.is_finished() {
            return Speech::new(Mood::Calm, Phrase::LookingAtMoves);
        }
        match self.review.habit() {
            Some(weakness) => {
                Speech::new(Mood::Calm, advice::weakness(weakness)).titled(Phrase::WorkOnThis)
            }
            None if self.review.points().is_empty() => {
                Speech::new(Mood::Glad, Phrase::NothingStandsOut)
            }
            None => Speech::new(Mood::Calm, Phrase::NoHabitButMoments),
        }
    }

    fn moments<'a>(&self) -> Vec<Widget<'a>> {
        match self.review.points() {
            _ if !self.review.is_finished() => {
                vec![progress(self.review.remarks.len() as f32 / self.game.moves() as f32)]
            }
            [] => vec![words(Phrase::NoTurningPoints).dim().centre()],
            points => {
                points.iter().enumerate().map(|(index, point)| moment(index, point)).collect()
            }
        }
    }

    fn buttons<'a>(&self) -> Vec<Widget<'a>> {
        let mut buttons = Vec::new();
        let count = self.review.points().len();
        if count > 0 {
            buttons.push(button_as(text!(TryMoments, count), Command::TryMoments));
        }
        buttons.push(button(Command::EveryMove));
        if self.review.habit().is_some() {
            buttons.push(button(Command::Lesson));
        }
        buttons
    }

    fn retry(&self, first: usize) -> Requests {
        let points = self.review.points().get(first..).unwrap_or_default();
        match Retry::new(points, self.game.start().rule) {
            Some(retry) => open(retry),
            None => Vec::new(),
        }
    }

    /// Opens the move at `place`, or the last that has been judged.
    fn every_move(&self, place: usize) -> Requests {
        if self.review.remarks.is_empty() {
            return Vec::new();
        }
        open(MoveScreen::new(self.game.clone(), self.review.clone(), place))
    }
}

impl Screen for ReviewScreen {
    fn enter(&mut self, cx: &Context) -> Requests {
        if self.review.is_finished() || self.has_asked {
            return Vec::new();
        }
        self.has_asked = true;
        let so_far = self.review.remarks.clone();
        vec![CoachTask::FinishReview(self.game.clone().into(), cx.settings.coach, so_far).into()]
    }

    fn receive(&mut self, done: Done, _: &Context) -> Requests {
        if matches!(done, Done::Coach(CoachAnswer::Withheld) | Done::Failed(_)) {
            return vec![Navigation::Close.into()];
        }
        take_finding(&mut self.review, done, &self.game)
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let mut lead = vec![self.figures()];
        if let Some(story) = advice::story(&self.review) {
            lead.push(words(story).body());
        }
        lead.push(self.speech().view(cx.scaffold.frame));
        lead.push(advice::chart(&self.review, self.game.moves(), None));
        let page = cx.scaffold.page(Phrase::YourGame);
        page.lead(lead)
            .body(self.moments())
            .body([words(Phrase::AccuracyMeans).dim()])
            .buttons(self.buttons())
            .view()
    }

    fn command(&mut self, command: Command, _: &Context) -> Requests {
        match command {
            Command::TryMoments => self.retry(0),
            Command::Row(index) => self.retry(index),
            Command::EveryMove => self.every_move(0),
            Command::Seek(thousandths) => self.every_move(self.game.moves() * thousandths / 1000),
            Command::Lesson => match self.review.habit() {
                Some(weakness) => open(LessonScreen::against(weakness.habit)),
                None => Vec::new(),
            },
            _ => Vec::new(),
        }
    }
}

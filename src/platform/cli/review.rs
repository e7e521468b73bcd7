//! `review`.

use std::cell::Cell;
use std::ops::ControlFlow;

use serde::Serialize;

use super::{Failure, args, progress, source};
use crate::media::language::{Text, text};
use crate::model::coach::hint::{Hint, Leaning};
use crate::model::coach::judge::{Judge, Measure};
use crate::model::coach::review::{Finding, Remark, Review, TurningPoint};
use crate::model::coach::{Threads, odds};
use crate::model::rules::{Rule, value_of};
use crate::ui::advice;

/// A turning point's two moves are each played out for so many games.
const GAMES: u32 = 700;
/// Where neither has these odds, `club` loses nearly every game, and odds tell nothing.
const LEAST_ODDS: f32 = 0.05;

/// Reviews the game in a file.
pub fn review(asked: args::Review) -> Result<String, Failure> {
    let game = source::game_in(&asked.file, asked.shape)?.game;
    progress::prepare_coach(&game, 0);
    let line = progress::line();
    let judged = Cell::new(0);
    let threads = asked.threads.lent();
    let review = Review::of(&game, Measure::Auto, threads, |finding| {
        if let Finding::Remarks(remarks) = finding {
            judged.set(judged.get() + remarks.len());
            line.set_message(format!("{}/{} moves", judged.get(), game.moves()));
        }
        ControlFlow::Continue(())
    });
    let rule = game.start().rule;
    if asked.json {
        super::json(&Answer::of(&review, rule, threads))
    } else if game.moves() == 0 {
        Ok("no moves to review: the file holds only a board\n".into())
    } else {
        Ok(as_text(&review, rule))
    }
}

/// What was wrong with a turning point's move, and what is good about the better one.
fn why(point: &TurningPoint, rule: Rule) -> String {
    let leaning = Leaning::on_board(&point.board);
    let hint = Hint::of(&point.board, rule, leaning, &mut Judge::new(Measure::Auto));
    let better = advice::better(&hint, point.remark.rating.reason);
    match advice::moment(&point.remark) {
        Some(fault) => advice::sentences([fault, better]).to_string(),
        None => better.to_string(),
    }
}

/// The JSON answer. It goes straight to text: as JSON values a million moves would take gigabytes.
#[derive(Serialize)]
struct Answer {
    moves: Vec<Move>,
    accuracy: f32,
    story: Option<String>,
    turning_points: Vec<Point>,
    lost_to_luck: bool,
    loss: f32,
    luck: f32,
    habit: Option<Habit>,
}

#[derive(Serialize)]
struct Move {
    played: char,
    best: char,
    loss: f32,
    odds: Option<f32>,
    grade: &'static str,
    luck: f32,
    why: Option<String>,
    forced: bool,
    warn: bool,
}

#[derive(Serialize)]
struct Point {
    #[serde(rename = "move")]
    number: usize,
    board: Vec<Vec<u64>>,
    played: char,
    best: char,
    goal: u64,
    odds_played: Option<f32>,
    odds_best: Option<f32>,
    why: String,
    cells: Vec<[usize; 2]>,
}

#[derive(Serialize)]
struct Habit {
    kind: &'static str,
    count: usize,
    advice: String,
}

impl Answer {
    fn of(review: &Review, rule: Rule, threads: Threads) -> Answer {
        let points = review.points();
        let point = |(): &mut (), index: usize| Some(Point::of(&points[index], rule));
        let turning_points = threads.share_out(points.len(), || (), point).unwrap_or_default();
        let mut moves: Vec<Move> = review.remarks.iter().map(Move::of).collect();
        for point in &turning_points {
            moves[point.number - 1].odds = point.odds_played;
        }
        let habit = review.habit().map(|weakness| Habit {
            kind: weakness.habit.into(),
            count: weakness.count,
            advice: advice::weakness(weakness).to_string(),
        });
        Answer {
            moves,
            accuracy: review.accuracy(),
            story: advice::story(review).as_ref().map(Text::to_string),
            turning_points,
            lost_to_luck: review.was_lost_to_luck(),
            loss: review.loss(usize::MAX),
            luck: review.luck(usize::MAX),
            habit,
        }
    }
}

impl Move {
    fn of(remark: &Remark) -> Move {
        Move {
            played: remark.played.letter(),
            best: remark.best.letter(),
            loss: remark.rating.loss,
            odds: None,
            grade: remark.rating.grade.into(),
            luck: remark.luck,
            why: advice::moment(remark).as_ref().map(Text::to_string),
            forced: remark.is_forced,
            warn: remark.rating.warning().is_some(),
        }
    }
}

impl Point {
    fn of(point: &TurningPoint, rule: Rule) -> Point {
        let TurningPoint { place, board, remark, cells } = point;
        let mut odds = [remark.played, remark.best].map(|way| odds::after(board, rule, way, GAMES));
        if odds.iter().all(|&chance| chance < Some(LEAST_ODDS)) {
            odds = [None; 2];
        }
        let [odds_played, odds_best] = odds;
        Point {
            number: place + 1,
            board: board.rows(),
            played: remark.played.letter(),
            best: remark.best.letter(),
            goal: value_of(board.next_goal()),
            odds_played,
            odds_best,
            why: why(point, rule),
            cells: cells.list().into_iter().map(|cell| board.size().place(cell)).collect(),
        }
    }
}

fn as_text(review: &Review, rule: Rule) -> String {
    let moves = review.remarks.len();
    let mut text = format!("accuracy {:.1}% over {moves} moves\n", review.accuracy() * 100.0);
    text += &format!("{}\n", advice::totals(review));
    if let Some(story) = advice::story(review) {
        text += &format!("\n{story}\n");
    }
    let lesson = match review.habit() {
        Some(weakness) => {
            text!(Named, name = text!(WorkOnThis), cause = advice::weakness(weakness))
        }
        None => text!(NothingStandsOut),
    };
    text += &format!("{lesson}\n");
    for point in review.points() {
        let played = point.remark.played.letter();
        let best = point.remark.best.letter();
        let number = point.place + 1;
        let why = why(point, rule);
        text += &format!("\nmove {number}: played {played}, better {best}. {why}\n{}", point.board);
    }
    if review.points().is_empty() {
        text += &format!("\n{}\n", text!(NoTurningPoints));
    }
    text
}

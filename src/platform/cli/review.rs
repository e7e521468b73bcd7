//! `review`.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::{Value, json};

use super::{Failure, args, progress, short, source};
use crate::media::language::{Text, text};
use crate::model::coach::habits::Tally;
use crate::model::coach::hint::Measure;
use crate::model::coach::review::{Finding, Review, TurningPoint};
use crate::model::rules::value_of;
use crate::ui::{advice, numbers};

pub fn review(asked: args::Review) -> Result<String, Failure> {
    let game = source::game_in(&asked.file, asked.shape)?.game;
    progress::prepare_coach(&game, 0);
    let (line, judged) = (progress::line(), AtomicUsize::new(0));
    let review = Review::of(&game, Measure::Auto, asked.threads.lent(), |finding| {
        if let Finding::Remarks(remarks) = finding {
            let done = judged.fetch_add(remarks.len(), Ordering::Relaxed) + remarks.len();
            line.set_message(format!("{done}/{} moves", game.moves()));
        }
        ControlFlow::Continue(())
    });
    let is_luck = game.board().is_over() && review.was_lost_to_luck();
    match game.moves() {
        _ if asked.json => as_json(&review, is_luck),
        0 => Ok("no moves to review: the file holds only a board\n".into()),
        _ => Ok(as_text(&review, is_luck)),
    }
}

fn why(point: &TurningPoint) -> String {
    advice::explanation(&point.remark, &point.board).to_string()
}

fn instead(tally: Tally) -> String {
    Text::from(advice::habit(tally.habit)[1]).to_string()
}

fn as_json(review: &Review, lost_to_luck: bool) -> Result<String, Failure> {
    // The moves go straight to text: as JSON values a million of them would take gigabytes.
    #[derive(serde::Serialize)]
    struct Move {
        played: char,
        best: char,
        loss: f32,
        odds: Option<f32>,
        grade: &'static str,
        luck: f32,
    }
    #[derive(serde::Serialize)]
    struct Answer {
        moves: Vec<Move>,
        accuracy: f32,
        turning_points: Vec<Value>,
        lost_to_luck: bool,
        loss: f32,
        luck: f32,
        habit: Option<Value>,
    }
    let moves = (0..review.remarks.len()).filter_map(|place| review.remark(place)).map(|it| Move {
        played: it.played.letter(),
        best: it.best.letter(),
        loss: it.loss,
        odds: it.odds,
        grade: it.grade().into(),
        luck: it.luck,
    });
    let point = |point @ TurningPoint { place, board, remark }: &TurningPoint| {
        json!({
            "move": place + 1, "board": board.rows(),
            "played": remark.played.letter(), "best": remark.best.letter(),
            "goal": value_of(remark.goal), "odds_played": remark.odds.map(short),
            "odds_best": remark.odds.map(|odds| short(((odds + remark.loss) * 1e4).round() / 1e4)),
            "why": why(point),
            "cells": point.cells().iter().map(|&cell| board.size().place(cell)).collect::<Vec<_>>(),
        })
    };
    let habit = |it: Tally| json!({"kind": <&str>::from(it.habit), "count": it.count, "advice": instead(it)});
    let [loss, luck] = review.skill_and_luck(usize::MAX);
    super::json(&Answer {
        moves: moves.collect(),
        accuracy: review.accuracy(),
        turning_points: review.points().iter().map(point).collect(),
        lost_to_luck,
        loss,
        luck,
        habit: review.habit().map(habit),
    })
}

fn as_text(review: &Review, is_luck: bool) -> String {
    let mut text =
        format!("accuracy {:.1}% over {} moves\n", review.accuracy() * 100.0, review.remarks.len());
    let [lost, luck] = review.skill_and_luck(usize::MAX);
    let [skill, luck] = [-lost, luck].map(numbers::signed_points);
    text += &format!("skill {skill}, luck {luck}. {}\n", text!(SkillAndLuckMean));
    for point @ TurningPoint { place, board, remark } in review.points() {
        let (played, best) = (remark.played.letter(), remark.best.letter());
        text += &format!(
            "\nmove {}: played {played}, better {best}. {}\n{board}",
            place + 1,
            why(point)
        );
    }
    let notes = [
        review.points().is_empty().then(|| text!(NoTurningPoints).to_string()),
        is_luck.then(|| text!(LostToLuck).to_string()),
        review.habit().map(|tally| format!("{} {}", advice::costliest(tally), instead(tally))),
    ];
    notes.into_iter().flatten().fold(text, |text, note| format!("{text}\n{note}\n"))
}

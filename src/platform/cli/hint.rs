//! `hint`, for one board or for many.

use std::path::Path;

use serde_json::{Value, json};

use super::args::{self, GameFlags};
use super::{Failure, harmless, print, progress, short};
use crate::data::error::FileError;
use crate::data::format::{self, typing};
use crate::model::coach::hint::{Hint, Leaning};
use crate::model::coach::judge::{Judge, Measure};
use crate::model::coach::{Advice, Coach, odds};
use crate::model::game::Game;
use crate::model::rules::{Direction, value_of};
use crate::platform::desktop::files;
use crate::ui::{advice, numbers};

/// With `--odds`, each move is played out for so many games.
const GAMES: u32 = 1600;

/// Answers for one board, or for each in a list.
pub fn hint(asked: args::Hint) -> Result<String, Failure> {
    let flags = GameFlags { rule: asked.rule, size: asked.shape.size, seed: None };
    let mut advisers = Advisers {
        expert: Coach::new(asked.level),
        judge: Judge::new(Measure::Auto),
        with_odds: asked.odds,
    };
    if let Some(path) = &asked.each {
        each(path, flags, asked.json, &mut advisers)?;
        return Ok(String::new());
    }
    let game = asked.source.game(flags)?.game;
    progress::prepare_coach(&game, game.moves());
    let answer = advisers.answer(&game);
    if asked.json { super::json(&answer.json()) } else { Ok(answer.text()) }
}

/// Prints each answer as it comes. A bad line gets its cause in the answer's place.
fn each(
    path: &Path,
    flags: GameFlags,
    as_json: bool,
    advisers: &mut Advisers,
) -> Result<(), Failure> {
    let bytes = files::read_list(path).map_err(|error| Failure::about(path, error))?;
    let text = typing::read(&bytes).map_err(|cause| Failure::about(path, cause))?;
    let mut faults = Vec::new();
    let mut count = 0;
    for (line, typed) in (1..).zip(text.lines()) {
        if typed.trim().is_empty() {
            continue;
        }
        count += 1;
        let read = format::decode(typed.as_bytes()).map_err(FileError::without_line);
        match flags.shaped(read) {
            Ok(opened) => {
                let answer = advisers.answer(&flags.start(opened).game);
                if as_json {
                    let mut object = answer.json();
                    object["line"] = line.into();
                    print(&super::json(&object)?)?;
                } else {
                    print(&format!("line {line}: {}", answer.brief()))?;
                }
            }
            Err(cause) => {
                if as_json {
                    print(&super::json(&json!({"line": line, "error": harmless(&cause)}))?)?;
                }
                faults.push(format!("line {line}: {cause}"));
            }
        }
    }
    if count == 0 {
        return Err(Failure::about(path, "there is no board in it"));
    }
    if !faults.is_empty() {
        let cause =
            format!("{} of {count} lines hold no board\n{}", faults.len(), faults.join("\n"));
        return Err(Failure::about(path, cause));
    }
    Ok(())
}

/// Whom the command asks.
struct Advisers {
    /// At the level that was asked for.
    expert: Coach,
    judge: Judge,
    with_odds: bool,
}

impl Advisers {
    fn answer(&mut self, game: &Game) -> Answer {
        let board = game.board();
        let rule = game.start().rule;
        let odds = |way| odds::after(board, rule, way, GAMES);
        Answer {
            values: self.expert.advise(board, rule),
            hint: Hint::of(board, rule, Leaning::in_game(game), &mut self.judge),
            odds: self.with_odds.then(|| Direction::ALL.map(odds)),
        }
    }
}

/// What is said of one board.
struct Answer {
    /// The expert's.
    values: Advice,
    /// The window's.
    hint: Hint,
    /// For each direction, if they were asked for.
    odds: Option<[Option<f32>; 4]>,
}

/// An object with the letters of the four directions as its keys.
fn by_direction(value: impl Fn(Direction) -> Value) -> Value {
    Direction::ALL.into_iter().map(|way| (way.letter().to_string(), value(way))).collect()
}

impl Answer {
    fn goal(&self) -> u64 {
        value_of(self.hint.verdict.board.next_goal())
    }

    fn json(&self) -> Value {
        let verdict = &self.hint.verdict;
        let grade = |way| verdict.rating(way).map(|rating| <&str>::from(rating.grade));
        let steps = self.hint.preview.steps();
        let next = verdict.advice.into_iter().chain(steps.iter().map(|step| step.way));
        let marked = advice::hint(&self.hint).marked;
        let cells: Vec<_> =
            marked.into_iter().map(|cell| verdict.board.size().place(cell)).collect();
        let mut object = json!({
            "best": self.values.best().map(Direction::letter),
            "values": by_direction(|way| json!(self.values.value(way).map(short))),
            "advice": verdict.advice.map(Direction::letter),
            "why": advice::hint_in_one(&self.hint).to_string(),
            "grades": by_direction(|way| json!(grade(way))),
            "next": next.map(Direction::letter).collect::<String>(),
            "cells": cells,
            "warn": verdict.warn().map(|(way, _)| way.letter()).collect::<Vec<_>>(),
        });
        if let Some(odds) = self.odds {
            object["goal"] = self.goal().into();
            object["odds"] = by_direction(|way| json!(odds[way as usize].map(short)));
        }
        object
    }

    /// On one line.
    fn brief(&self) -> String {
        match self.values.best() {
            None => "no move is left\n".into(),
            Some(best) => format!("best: {}  {}", best.letter(), self.advice()),
        }
    }

    fn advice(&self) -> String {
        let letter = self.hint.advice().map_or('-', Direction::letter);
        format!("advice: {letter}  {}\n", advice::hint_in_one(&self.hint))
    }

    fn text(&self) -> String {
        let Some(best) = self.values.best() else { return self.brief() };
        let mut text = format!("best: {}\n", best.letter());
        for way in Direction::ALL {
            text += &format!("{} {}\n", way.letter(), self.figures(way));
        }
        if self.odds == Some([None; 4]) {
            text += "There are no odds on this board.\n";
        }
        text + &self.advice()
    }

    /// The expert's value of a move, how far that is behind the best, and any odds.
    fn figures(&self, way: Direction) -> String {
        let (Some(value), Some(loss)) = (self.values.value(way), self.values.loss(way)) else {
            return format!("{:>9}", "blocked");
        };
        let behind =
            if self.values.best() == Some(way) { "best".into() } else { numbers::loss(loss) };
        match self.odds.and_then(|odds| odds[way as usize]) {
            Some(chance) => {
                let percent = numbers::percent(chance);
                format!("{value:>9.0}  {behind:<7} odds of {}: {percent}", self.goal())
            }
            None => format!("{value:>9.0}  {behind}"),
        }
    }
}

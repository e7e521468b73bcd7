//! `hint`, for one board or for many.

use std::path::Path;

use serde_json::{Map, Value, json};

use super::args::{self, GameFlags};
use super::{Failure, harmless, print, short};
use crate::data::error::FileError;
use crate::data::format::{self, typing};
use crate::model::coach::hint::{Hint, Measure, SHARPENING};
use crate::model::coach::odds::Odds;
use crate::model::coach::{Advice, Coach, Level};
use crate::model::game::Game;
use crate::model::rules::{Direction, value_of};
use crate::platform::desktop::files;
use crate::ui::{advice, numbers};

pub fn hint(asked: args::Hint) -> Result<String, Failure> {
    let (flags, coach) = (
        GameFlags { rule: asked.rule, size: asked.shape.size, seed: None },
        &mut Coach::new(asked.level),
    );
    if let Some(path) = &asked.each {
        return each(path, &asked, flags, coach).map(|()| String::new());
    }
    let game = asked.source.game(flags)?.game;
    super::progress::prepare_coach(&game, game.moves());
    let answer = Answer::of(&game, asked.odds, coach);
    if asked.json { super::json(&answer.json()) } else { Ok(answer.text()) }
}

/// Prints each answer as it comes. A bad line gets its cause in the answer's place.
fn each(
    path: &Path,
    asked: &args::Hint,
    flags: GameFlags,
    coach: &mut Coach,
) -> Result<(), Failure> {
    let bytes = files::read_list(path).map_err(|error| Failure::about(path, error))?;
    let text = typing::decode(&bytes)
        .ok_or_else(|| Failure::about(path, crate::media::language::text!(NotText)))?;
    let (mut faults, mut count) = (Vec::new(), 0);
    for (line, typed) in (1..).zip(text.lines()).filter(|(_, typed)| !typed.trim().is_empty()) {
        count += 1;
        let read = format::decode(typed.as_bytes()).map_err(FileError::without_line);
        let game = flags.shaped(read).map(|opened| flags.start(opened).game);
        match game.as_ref().map(|game| Answer::of(game, asked.odds, coach)) {
            Ok(answer) if asked.json => {
                let mut object = answer.json();
                object["line"] = line.into();
                print(&super::json(&object)?)?;
            }
            Ok(answer) => print(&format!("line {line}: {}", answer.brief()))?,
            Err(cause) => {
                if asked.json {
                    print(&super::json(&json!({"line": line, "error": harmless(cause)}))?)?;
                }
                faults.push(format!("line {line}: {cause}"));
            }
        }
    }
    match faults.len() {
        0 if count == 0 => Err(Failure::about(path, "there is no board in it")),
        0 => Ok(()),
        bad => Err(Failure::about(
            path,
            format!("{bad} of {count} lines hold no board\n{}", faults.join("\n")),
        )),
    }
}

/// What the coach says of one game's board.
struct Answer<'a> {
    game: &'a Game,
    /// At the level that was asked for.
    values: Advice,
    /// The window's, with any odds played out.
    hint: Option<Hint>,
}

impl<'a> Answer<'a> {
    fn of(game: &'a Game, with_odds: bool, coach: &mut Coach) -> Answer<'a> {
        let (board, rule) = (game.board(), game.start().rule);
        let hint = with_odds.then(|| {
            let mut hint = Hint::of(board, rule, Measure::Auto, &mut Coach::new(Level::Normal));
            hint.odds = Odds::guess(board, rule);
            hint.odds.iter_mut().for_each(|odds| odds.sharpen(board, rule, SHARPENING[2]));
            hint
        });
        Answer { game, values: coach.advise(board, rule), hint }
    }

    fn why(&self, hint: &Hint) -> String {
        advice::summary(hint, self.game.board(), self.game.start().rule).to_string()
    }

    fn json(&self) -> Value {
        let each = |of: &dyn Fn(Direction) -> Option<f32>| -> Map<_, _> {
            Direction::ALL
                .into_iter()
                .map(|way| (way.letter().to_string(), json!(of(way).map(short))))
                .collect()
        };
        let best = self.values.best().map(Direction::letter);
        let mut object = json!({"best": best, "values": each(&|way| self.values.value(way))});
        if let Some(hint) = &self.hint {
            object["goal"] = value_of(self.game.board().next_goal()).into();
            object["odds"] = each(&|way| hint.chance(way)).into();
            object["advice"] = json!(hint.advice().map(Direction::letter));
            object["why"] = self.why(hint).into();
        }
        object
    }

    /// On one line.
    fn brief(&self) -> String {
        match (self.values.best(), &self.hint) {
            (None, _) => "no move is left\n".into(),
            (Some(best), None) => format!("best: {}\n", best.letter()),
            (Some(best), Some(hint)) => format!("best: {}  {}", best.letter(), self.advice(hint)),
        }
    }

    fn advice(&self, hint: &Hint) -> String {
        format!("advice: {}  {}\n", hint.advice().map_or('-', Direction::letter), self.why(hint))
    }

    fn text(&self) -> String {
        let Some(best) = self.values.best() else { return self.brief() };
        let goal = value_of(self.game.board().next_goal());
        let line = |way: Direction| {
            let Some((value, loss)) = self.values.value(way).zip(self.values.loss(way)) else {
                return format!("{} {:>9}\n", way.letter(), "blocked");
            };
            let verdict = if way == best { "best".into() } else { numbers::loss(loss) };
            match self.hint.and_then(|hint| hint.chance(way)).map(numbers::percent) {
                Some(odds) => {
                    format!("{} {value:>9.0}  {verdict:<7} odds of {goal}: {odds}\n", way.letter())
                }
                None => format!("{} {value:>9.0}  {verdict}\n", way.letter()),
            }
        };
        let last = self.hint.map_or(String::new(), |hint| {
            let note = if hint.odds.is_some() {
                ""
            } else {
                "There are no odds on this board, so the expert stands in.\n"
            };
            format!("{note}{}", self.advice(&hint))
        });
        format!("best: {}\n{}{last}", best.letter(), Direction::ALL.map(line).concat())
    }
}

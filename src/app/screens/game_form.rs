//! The form before a new game: its size, a sprint's tile or the coach's strength, and under
//! More options its rows and columns, its rule and its seed.

use std::num::IntErrorKind;

use strum::VariantArray;

use super::prelude::*;
use super::yardstick::strength;
use crate::data::error::FileError;
use crate::data::format::pasted::{Pasted, Seed};
use crate::data::settings::cycle;
use crate::model::coach::drills::Difficulty;
use crate::model::game::clock::FIRST_SPLIT;
use crate::model::game::{Rival, Sprint, Who};
use crate::model::rules::{Board, Rank, Rule};

/// A seed that the game picks for a race has at most nine digits, so that it is easy to pass on.
const PICKED_SEEDS: u64 = 1_000_000_000;

/// The width that the longest seed needs.
const SEED_FIELD: f32 = 178.0;
/// The share of the height that the picture of the empty board takes.
const PREVIEW_SHARE: f32 = 0.38;

/// The kind of game that a form is for.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Plain,
    Sprint,
    Race,
}

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Size,
    Goal,
    Strength,
    Rows,
    Columns,
    Rule,
    Seed,
}

/// The form for a new game.
pub struct GameForm {
    mode: Mode,
    size: Size,
    rule: Rule,
    /// What the seed's field holds. A phone's keyboard can put any text there.
    seed: String,
    goal: Rank,
    strength: Difficulty,
    is_unfolded: bool,
    cursor: Cursor,
}

impl GameForm {
    /// The form with the size, the rule and the sprint's tile of `game`.
    pub fn new(mode: Mode, game: &Game) -> GameForm {
        GameForm {
            mode,
            size: game.size(),
            rule: game.start().rule,
            seed: String::new(),
            goal: game.notes.sprint.map_or(FIRST_SPLIT, |sprint| sprint.goal),
            strength: Difficulty::VARIANTS[0],
            is_unfolded: false,
            cursor: Cursor::default(),
        }
    }

    /// The tile that a sprint goes to. `None` if the board is too small for any.
    fn goal(&self) -> Option<Rank> {
        Sprint::goals(self.size).rfind(|&goal| goal <= self.goal)
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows = vec![Row::Size];
        match self.mode {
            Mode::Sprint if self.goal().is_some() => rows.push(Row::Goal),
            Mode::Race => rows.push(Row::Strength),
            Mode::Plain | Mode::Sprint => {}
        }
        if self.is_unfolded {
            rows.extend([Row::Rows, Row::Columns, Row::Rule, Row::Seed]);
        }
        rows
    }

    fn row<'a>(&self, place: usize) -> Widget<'a> {
        let content = match self.rows()[place] {
            Row::Size => item(Phrase::Size).dial(place, self.size),
            Row::Goal => {
                let tile = numbers::tile_name(self.goal().unwrap_or(self.goal));
                item(Phrase::SprintGoal).dial(place, tile)
            }
            Row::Strength => item(Phrase::CoachStrength).dial(place, strength(self.strength)),
            Row::Rows => item(Phrase::Rows).dial(place, self.size.rows()),
            Row::Columns => item(Phrase::Columns).dial(place, self.size.cols()),
            Row::Rule => {
                let rule = item(Phrase::Rule).dial(place, numbers::rule(self.rule));
                rule.explained(Phrase::RuleMeans)
            }
            Row::Seed => {
                let typed =
                    field(Phrase::Seed, self.seed.clone(), Phrase::AnySeed).wide(SEED_FIELD);
                item(Phrase::Seed).after(typed).explained(Phrase::SeedMeans)
            }
        };
        content.view()
    }

    /// Why the game can't start as the form stands.
    fn obstacle(&self) -> Option<Text> {
        if self.mode == Mode::Sprint && self.goal().is_none() {
            let tile = numbers::tile_name(FIRST_SPLIT);
            return Some(text!(NoSprintHere, size = self.size, tile));
        }
        typed_seed(&self.seed).err().map(Text::from)
    }

    fn start(&self, cx: &Context) -> Requests {
        // Enter does nothing while the coach says why the game can't start.
        if self.obstacle().is_some() {
            return Vec::new();
        }
        let seed = typed_seed(&self.seed).unwrap_or_default();
        if self.mode == Mode::Race {
            let seed = seed.unwrap_or(cx.timestamp.0 % PICKED_SEEDS);
            let task =
                CoachTask::Rival(Game::new(self.size, self.rule, seed).into(), self.strength);
            return vec![Work::AskCoachAndWait(task.into()).into()];
        }
        let mut requests = vec![GameAction::Deal(self.size, self.rule, seed).into()];
        if self.mode == Mode::Sprint
            && let Some(goal) = self.goal()
        {
            requests.push(GameAction::Sprint(goal).into());
        }
        requests
    }

    fn go_to_seed(&mut self) {
        self.is_unfolded = true;
        self.cursor.follow(Command::Seek(1000), self.rows().len());
    }

    fn turn(&mut self, row: Row, step: isize) {
        match row {
            Row::Size => self.size = cycle(&Size::usual(), &self.size, step),
            Row::Goal => {
                let goals: Vec<Rank> = Sprint::goals(self.size).collect();
                self.goal = cycle(&goals, &self.goal().unwrap_or(self.goal), step);
            }
            Row::Strength => self.strength = cycle(Difficulty::VARIANTS, &self.strength, step),
            Row::Rows => self.size = self.size.stepped(step, 0),
            Row::Columns => self.size = self.size.stepped(0, step),
            Row::Rule => self.rule = cycle(&Rule::ALL, &self.rule, step),
            Row::Seed => {}
        }
    }
}

/// The seed in a field's text, which is `None` for an empty field, or why the text is no seed.
fn typed_seed(text: &str) -> Result<Option<u64>, Phrase> {
    let digits = text.trim();
    if digits.is_empty() {
        return Ok(None);
    }
    match digits.parse::<u64>() {
        Ok(seed) => Ok(Some(seed)),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Err(Phrase::SeedTooLarge),
        Err(_) => Err(Phrase::SeedOnlyDigits),
    }
}

impl Screen for GameForm {
    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let (title, means) = match self.mode {
            Mode::Plain => (Phrase::PlainGame, Phrase::PlainGameMeans),
            Mode::Sprint => (Phrase::Sprint, Phrase::SprintMeans),
            Mode::Race => (Phrase::RaceCoach, Phrase::RaceInvitation),
        };
        let speech = match self.obstacle() {
            Some(obstacle) => Speech::new(Mood::Worried, obstacle),
            None => Speech::new(Mood::Calm, means),
        };
        let mut lead = vec![speech.view(cx.scaffold.frame)];
        if !self.is_unfolded && !cx.scaffold.frame.is_small() {
            // Its room is the same for every size, so that the arrows under it stay put.
            let side = (cx.scaffold.frame.height as f32 * PREVIEW_SHARE).floor();
            let empty = board(BoardView::of(Board::empty(self.size))).sized(side, side);
            lead.push(row([empty]).centred());
        }
        let fold = if self.is_unfolded { Phrase::FewerOptions } else { Phrase::MoreOptions };
        let mut buttons = vec![button_as(fold, Command::MoreOptions)];
        if self.obstacle().is_none() {
            buttons.insert(0, button_as(Phrase::Start, Command::Play).icon(Icon::Play));
        }
        cx.scaffold
            .page(title)
            .lead(lead)
            .body([list::list(&self.cursor, self.rows().len(), |place| self.row(place))])
            .buttons(buttons)
            .view()
    }

    fn claims(&self, command: Command) -> bool {
        command == Command::Paste && self.rows().get(self.cursor.selected) == Some(&Row::Seed)
    }

    fn receive(&mut self, done: Done, _: &Context) -> Requests {
        match done {
            Done::Coach(CoachAnswer::Rival(coachs_game)) => {
                let rival = Rival::of(Who::Coach, coachs_game.line().clone());
                let race = Game::from_start(*coachs_game.start()).against(rival);
                vec![GameAction::SwitchTo(Box::new(race)).into()]
            }
            Done::Pasted(Pasted { seed: Some(Seed(seed, size, rule)), .. }) => {
                self.seed = seed.to_string();
                self.size = size.unwrap_or(self.size);
                self.rule = rule.unwrap_or(self.rule);
                self.go_to_seed();
                Vec::new()
            }
            Done::Pasted(Pasted { opened: Some(Err(cause @ FileError::Damaged(_))), .. }) => {
                say(cause)
            }
            Done::Pasted(_) => say(Phrase::NoSeedCopied),
            _ => Vec::new(),
        }
    }

    fn key(&mut self, press: Press, _: &Context) -> Option<Requests> {
        let digit = press.digit()?;
        self.go_to_seed();
        let longer = format!("{}{digit}", self.seed);
        if let Err(refusal) = typed_seed(&longer) {
            return Some(say(refusal));
        }
        self.seed = longer;
        Some(Vec::new())
    }

    fn typed(&mut self, typed: &str) -> Requests {
        self.go_to_seed();
        self.seed = typed.into();
        Vec::new()
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        match command {
            Command::Play | Command::Choose => return self.start(cx),
            Command::Paste => return vec![Work::Paste.into()],
            Command::Delete => {
                self.seed.pop();
            }
            Command::MoreOptions => self.is_unfolded = !self.is_unfolded,
            _ => {}
        }
        let rows = self.rows();
        if let Some(pick) = self.cursor.follow(command, rows.len()) {
            let (place, step) = pick.turn();
            self.turn(rows[place], step);
        }
        Vec::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_seed_is_refused_for_what_is_wrong_with_it() {
        assert_eq!(typed_seed(" 42 "), Ok(Some(42)));
        assert_eq!(typed_seed(""), Ok(None));
        assert_eq!(typed_seed("12.34"), Err(Phrase::SeedOnlyDigits));
        assert_eq!(typed_seed("-1"), Err(Phrase::SeedOnlyDigits));
        assert_eq!(typed_seed("18446744073709551616"), Err(Phrase::SeedTooLarge));
    }
}

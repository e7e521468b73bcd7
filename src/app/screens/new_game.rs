//! Choosing a new game: its size, rule and seed, a sprint or a race.

use std::num::IntErrorKind;

use strum::VariantArray;

use super::editor::Editor;
use super::files::{Files, Purpose};
use super::prelude::*;
use crate::data::error::FileError;
use crate::data::format::pasted::{Pasted, Seed};
use crate::data::settings::{cycle, or_none};
use crate::model::coach::drills::Difficulty;
use crate::model::game::{Rival, Sprint, Who};
use crate::model::rules::{Board, Rank, Rule};

const DIFFICULTIES: [Phrase; 3] = [Phrase::Easy, Phrase::Medium, Phrase::Hard];

#[derive(Clone, Copy, PartialEq, VariantArray)]
enum Row {
    Start,
    Size,
    Rows,
    Columns,
    Rule,
    Seed,
    Sprint,
    Coach,
    Open,
    Edit,
    Paste,
}

/// The form for a new game.
pub struct NewGame {
    size: Size,
    rule: Rule,
    /// What the seed's field holds. A phone's keyboard can put any text there.
    seed: String,
    sprint: Option<Rank>,
    coach: Option<Difficulty>,
    cursor: Cursor,
}

impl NewGame {
    /// The form with the size, the rule and the sprint of `game`.
    pub fn like(game: &Game) -> NewGame {
        NewGame {
            size: game.size(),
            rule: game.start().rule,
            seed: String::new(),
            sprint: game.notes.sprint.map(|sprint| sprint.goal),
            coach: None,
            cursor: Cursor::default(),
        }
    }

    fn row<'a>(&self, place: usize) -> Widget<'a> {
        let dial = |name: Phrase, value: Option<Text>| {
            list::dial(place, name, value.unwrap_or(text!(Off)))
        };
        match Row::VARIANTS[place] {
            Row::Start => list::entry(Phrase::Start),
            Row::Size => list::dial(place, Phrase::Size, self.size),
            Row::Rows => list::dial(place, Phrase::Rows, self.size.rows()),
            Row::Columns => list::dial(place, Phrase::Columns, self.size.cols()),
            Row::Rule => list::dial(place, Phrase::Rule, numbers::rule(self.rule)),
            Row::Seed => {
                let typed = self.seed.clone();
                list::valued(Phrase::Seed, field(Phrase::Seed, typed, Phrase::AnySeed))
            }
            Row::Sprint => dial(Phrase::Sprint, self.sprint.map(numbers::sprint_goal)),
            Row::Coach => {
                dial(Phrase::RaceCoach, self.coach.map(|level| DIFFICULTIES[level as usize].into()))
            }
            Row::Open => list::entry(Phrase::OpenFile),
            Row::Edit => list::entry(Phrase::EditBoard),
            Row::Paste => list::entry(Phrase::Paste),
        }
    }

    fn start(&self, cx: &Context) -> Requests {
        let seed = match typed_seed(&self.seed) {
            Ok(seed) => seed,
            Err(refusal) => return say(refusal),
        };
        if let Some(difficulty) = self.coach {
            let seed = seed.unwrap_or(cx.timestamp.0 % 1_000_000_000);
            let task = CoachTask::Rival(Game::new(self.size, self.rule, seed).into(), difficulty);
            return vec![Work::AskCoachAndWait(task.into()).into()];
        }
        let mut requests = vec![GameAction::Deal(self.size, self.rule, seed).into()];
        if let Some(goal) = self.sprint {
            requests.push(GameAction::Sprint(goal).into());
        }
        requests
    }

    /// Turns the sprint off if the chosen size cannot make its tile.
    fn drop_impossible_sprint(&mut self) {
        if let Some(goal) = self.sprint
            && !Sprint::goals(self.size).contains(&goal)
        {
            self.sprint = None;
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

impl Screen for NewGame {
    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let rows = list::list(&self.cursor, Row::VARIANTS.len(), |place| self.row(place));
        let note = match (self.sprint, self.coach) {
            _ if let Err(refusal) = typed_seed(&self.seed) => refusal,
            (Some(_), _) => Phrase::SprintMeans,
            (_, Some(_)) => Phrase::RaceCoachMeans,
            _ => match self.rule {
                Rule::Classic => Phrase::ClassicMeans,
                Rule::Original => Phrase::OriginalMeans,
                Rule::Streak => Phrase::StreakMeans,
            },
        };
        cx.scaffold.of(
            Phrase::NewGame,
            cx.scaffold.beside_board(rows, &Board::empty(self.size)),
            [],
            note,
        )
    }

    fn claims(&self, command: Command) -> bool {
        command == Command::Paste && self.cursor.selected == Row::Seed as usize
    }

    fn receive(&mut self, done: Done, _: &Context) -> Requests {
        match done {
            Done::Coach(CoachAnswer::Rival(coachs_game)) => {
                let rival = Rival::of(Who::Coach, coachs_game.line().clone());
                let race = Game::from_start(*coachs_game.start()).against(rival);
                vec![GameAction::SwitchTo(Box::new(race)).into()]
            }
            Done::Coach(CoachAnswer::Withheld) => Vec::new(),
            Done::Pasted(Pasted { seed: Some(Seed(seed, size, rule)), .. }) => {
                self.seed = seed.to_string();
                self.size = size.unwrap_or(self.size);
                self.rule = rule.unwrap_or(self.rule);
                self.drop_impossible_sprint();
                Vec::new()
            }
            Done::Pasted(Pasted { opened: Some(Err(cause @ FileError::Damaged(_))), .. }) => {
                say(cause)
            }
            _ => say(Phrase::SeedTooLarge),
        }
    }

    fn key(&mut self, press: Press, _: &Context) -> Option<Requests> {
        let digit = press.digit()?;
        self.cursor.selected = Row::Seed as usize;
        let longer = format!("{}{digit}", self.seed);
        if let Err(refusal) = typed_seed(&longer) {
            return Some(say(refusal));
        }
        self.seed = longer;
        Some(Vec::new())
    }

    fn typed(&mut self, typed: &str) -> Requests {
        self.cursor.selected = Row::Seed as usize;
        self.seed = typed.into();
        Vec::new()
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        if command == Command::Paste {
            return vec![Work::Paste.into()];
        }
        if command == Command::Delete {
            self.seed.pop();
        }
        let Some(pick) = self.cursor.follow(command, Row::VARIANTS.len()) else {
            return Vec::new();
        };
        let (place, step) = pick.turn();
        match Row::VARIANTS[place] {
            Row::Size => self.size = cycle(&Size::usual(), &self.size, step),
            Row::Rows => self.size = self.size.stepped(step, 0),
            Row::Columns => self.size = self.size.stepped(0, step),
            Row::Rule => self.rule = cycle(&Rule::ALL, &self.rule, step),
            // The coach has no times, so it is one or the other.
            Row::Sprint => {
                self.sprint = cycle(&or_none(Sprint::goals(self.size)), &self.sprint, step);
                self.coach = None;
            }
            Row::Coach => {
                self.coach = cycle(&or_none(Difficulty::VARIANTS.to_vec()), &self.coach, step);
                self.sprint = None;
            }
            _ if matches!(pick, Pick::Turn(..)) => {}
            // A click only puts the cursor in the field.
            Row::Seed if command != Command::Choose => {}
            Row::Start | Row::Seed => return self.start(cx),
            Row::Open => return Files::pick(Purpose::Game, cx),
            Row::Edit => return Editor::open_on(cx.game()),
            Row::Paste => return vec![Navigation::ResumeWith(Command::Paste).into()],
        }
        self.drop_impossible_sprint();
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

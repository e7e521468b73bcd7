//! Choosing a new game: its size, rule and seed, a sprint or a race.

use strum::VariantArray;

use super::drill::DIFFICULTIES;
use super::files::{Files, Purpose};
use super::prelude::*;
use crate::data::error::FileError;
use crate::data::format::pasted::{Pasted, Seed};
use crate::data::settings::{cycle, or_none};
use crate::model::coach::drills::Difficulty;
use crate::model::game::{Rival, Sprint, Who};
use crate::model::rules::{Board, Rank, Rule};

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

pub struct NewGame {
    size: Size,
    rule: Rule,
    seed: Option<u64>,
    sprint: Option<Rank>,
    coach: Option<Difficulty>,
    cursor: Cursor,
}

impl NewGame {
    pub fn like(game: &Game) -> NewGame {
        let (size, rule, cursor) = (game.size(), game.start().rule, Cursor::default());
        let sprint = game.notes.sprint.map(|sprint| sprint.goal);
        NewGame { size, rule, seed: None, sprint, coach: None, cursor }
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
                let typed = self.seed.map(|seed| seed.to_string()).unwrap_or_default();
                list::valued(Phrase::Seed, field(Phrase::Seed, typed, Phrase::AnySeed))
            }
            Row::Sprint => dial(Phrase::Sprint, self.sprint.map(numbers::sprint_goal)),
            Row::Coach => {
                dial(Phrase::RaceCoach, self.coach.map(|it| DIFFICULTIES[it as usize].into()))
            }
            Row::Open => list::entry(Phrase::OpenFile),
            Row::Edit => list::entry(Phrase::EditBoard),
            Row::Paste => list::entry(Phrase::Paste),
        }
    }

    fn start(&self, cx: &Context) -> Requests {
        if let Some(difficulty) = self.coach {
            let seed = self.seed.unwrap_or(cx.timestamp.0 % 1_000_000_000);
            let task = CoachTask::Rival(Game::new(self.size, self.rule, seed).into(), difficulty);
            return vec![Work::AskCoachAndWait(task.into()).into()];
        }
        let sprint = self.sprint.map(|goal| GameAction::Sprint(goal).into());
        [GameAction::Deal(self.size, self.rule, self.seed).into()]
            .into_iter()
            .chain(sprint)
            .collect()
    }
}

impl Screen for NewGame {
    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let rows = list::list(&self.cursor, Row::VARIANTS.len(), |place| self.row(place));
        let note = match (self.sprint, self.coach) {
            (Some(_), _) => Phrase::SprintMeans,
            (_, Some(_)) => Phrase::RaceCoachMeans,
            _ => [Phrase::ClassicMeans, Phrase::OriginalMeans, Phrase::StreakMeans]
                [self.rule as usize],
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
            Done::Coach(CoachAnswer::Rival(coachs)) => {
                let rival = Rival::of(Who::Coach, coachs.line().clone());
                vec![
                    GameAction::SwitchTo(Game::from_start(*coachs.start()).against(rival).into())
                        .into(),
                ]
            }
            Done::Coach(CoachAnswer::Withheld) => Vec::new(),
            Done::Pasted(Pasted { seed: Some(Seed(seed, size, rule)), .. }) => {
                (self.seed, self.size, self.rule) =
                    (Some(seed), size.unwrap_or(self.size), rule.unwrap_or(self.rule));
                self.sprint.take_if(|goal| !Sprint::goals(self.size).contains(goal));
                Vec::new()
            }
            Done::Pasted(Pasted { opened: Some(Err(cause @ FileError::Damaged(_))), .. }) => {
                say(cause)
            }
            _ => say(Phrase::SeedTooLarge),
        }
    }

    fn key(&mut self, press: Press, _: &Context) -> Option<Requests> {
        let longer = format!("{}{}", self.seed.unwrap_or(0), press.digit()?).parse().ok();
        self.cursor.selected = Row::Seed as usize;
        self.seed = longer.or(self.seed);
        Some(if longer.is_some() { Vec::new() } else { say(Phrase::SeedTooLarge) })
    }

    fn typed(&mut self, typed: &str) -> Requests {
        self.cursor.selected = Row::Seed as usize;
        match typed.trim() {
            "" => self.seed = None,
            digits if let Ok(seed) = digits.parse() => self.seed = Some(seed),
            _ => return say(Phrase::SeedTooLarge),
        }
        Vec::new()
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        if command == Command::Paste {
            return vec![Work::Paste.into()];
        } else if command == Command::Delete {
            self.seed = self.seed.filter(|&seed| seed > 9).map(|seed| seed / 10);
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
                (self.sprint, self.coach) =
                    (cycle(&or_none(Sprint::goals(self.size)), &self.sprint, step), None)
            }
            Row::Coach => {
                (self.coach, self.sprint) =
                    (cycle(&or_none(Difficulty::VARIANTS.to_vec()), &self.coach, step), None)
            }
            _ if matches!(pick, Pick::Turn(..)) => {}
            // A click only puts the cursor in the field.
            Row::Seed if command != Command::Choose => {}
            Row::Start | Row::Seed => return self.start(cx),
            Row::Open => return Files::pick(Purpose::Game, cx),
            Row::Edit => return super::editor::Editor::open_on(cx.game()),
            Row::Paste => return vec![Navigation::ResumeWith(Command::Paste).into()],
        }
        self.sprint.take_if(|goal| !Sprint::goals(self.size).contains(goal));
        Vec::new()
    }
}

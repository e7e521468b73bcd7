//! Choosing a new game's size, rule and seed.

use super::files::{Files, Purpose};
use super::prelude::*;
use crate::error::FileError;
use crate::format::pasted::{Pasted, Seed};
use crate::rules::{Board, Rule};
use crate::settings::cycle;

const SEED_ROW: usize = 3;

pub struct NewGame {
    size: Size,
    rule: Rule,
    seed: Option<u64>,
    cursor: Cursor,
}

impl NewGame {
    pub fn like(game: &Game) -> NewGame {
        NewGame {
            size: game.size(),
            rule: game.start().rule,
            seed: None,
            cursor: Cursor::default(),
        }
    }
}

impl Screen for NewGame {
    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let seed =
            || field(self.seed.map(|seed| seed.to_string()).unwrap_or_default(), Phrase::AnySeed);
        let rows = list::list(&self.cursor, SEED_ROW + 4, move |row| match row {
            0 => list::entry(Phrase::Start),
            1 => list::dial(row, Phrase::Size, self.size),
            2 => list::dial(row, Phrase::Rule, numbers::rule(self.rule)),
            SEED_ROW => list::valued(Phrase::Seed, seed()),
            _ => list::entry(
                [Phrase::OpenFile, Phrase::EditBoard, Phrase::Paste][row - SEED_ROW - 1],
            ),
        });
        let empty = Board::empty(self.size);
        let means = [Phrase::ClassicMeans, Phrase::OriginalMeans, Phrase::StreakMeans];
        cx.page.of(
            Phrase::NewGame,
            cx.page.beside_board(rows, &empty),
            [],
            means[self.rule as usize],
        )
    }

    fn claims(&self, command: Command) -> bool {
        command == Command::Paste && self.cursor.selected == SEED_ROW
    }

    fn receive(&mut self, done: Done, _: &Context) -> Requests {
        let Done::Pasted(Pasted { seed: Some(Seed(seed, size, rule)), .. }) = done else {
            return match done {
                Done::Pasted(Pasted {
                    opened: Some(Err(cause @ FileError::Damaged(_))), ..
                }) => say(cause),
                _ => say(Phrase::SeedTooLarge),
            };
        };
        (self.seed, self.size, self.rule) =
            (Some(seed), size.unwrap_or(self.size), rule.unwrap_or(self.rule));
        Vec::new()
    }

    fn key(&mut self, press: Press, _: &Context) -> Option<Requests> {
        let longer = format!("{}{}", self.seed.unwrap_or(0), press.digit()?).parse().ok();
        self.cursor.selected = SEED_ROW;
        self.seed = longer.or(self.seed);
        Some(if longer.is_some() { Vec::new() } else { say(Phrase::SeedTooLarge) })
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        if command == Command::Paste {
            return vec![Request::Paste];
        } else if command == Command::Delete {
            self.seed = self.seed.filter(|&seed| seed > 9).map(|seed| seed / 10);
        }
        match self.cursor.follow(command, SEED_ROW + 4).map(|pick| (pick, pick.turn())) {
            Some((_, (1, step))) => self.size = cycle(&Size::SQUARES, &self.size, step),
            Some((_, (2, step))) => self.rule = cycle(&Rule::ALL, &self.rule, step),
            Some((Pick::Choose(4), _)) => return open(Files::new(Purpose::Game)),
            Some((Pick::Choose(5), _)) => return super::editor::Editor::open_on(cx.game()),
            Some((Pick::Choose(6), _)) => {
                return vec![Request::Resume, Request::Pass(Command::Paste)];
            }
            // A click only puts the cursor in the field.
            _ if command == Command::Row(SEED_ROW) => {}
            Some((Pick::Choose(_), _)) => {
                return vec![Request::Deal(self.size, self.rule, self.seed)];
            }
            _ => {}
        }
        Vec::new()
    }
}

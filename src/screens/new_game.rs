//! Choosing a new game's size, rule and seed.

use super::files::{Files, Purpose};
use super::prelude::*;
use crate::format::pasted::{Pasted, Seed};
use crate::rules::Rule;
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
    fn draw(&self, scene: &mut Scene, _: &Context) {
        let rows = vec![
            Row::Plain(text!(Start)),
            Row::Dial(text!(Size), self.size.into()),
            Row::Dial(text!(Rule), numbers::rule(self.rule)),
            Row::Field(
                text!(Seed),
                self.seed.map(|seed| seed.to_string()).unwrap_or_default(),
                text!(AnySeed),
            ),
            Row::Plain(text!(OpenFile)),
            Row::Plain(text!(EditBoard)),
            Row::Plain(text!(Paste)),
        ];
        let means = [Phrase::ClassicMeans, Phrase::OriginalMeans, Phrase::StreakMeans];
        scene.page(Phrase::NewGame, &[]);
        scene.list(&rows, self.cursor, None);
        scene.small_print(means[self.rule as usize]);
    }

    fn takes_paste(&self) -> bool {
        self.cursor.selected == SEED_ROW
    }

    fn receive(&mut self, done: Done, _: &Context) -> Requests {
        let Done::Pasted(Pasted { seed: Some(Seed(seed, size, rule)), .. }) = done else {
            return say(Phrase::SeedTooLarge);
        };
        (self.seed, self.size, self.rule) =
            (Some(seed), size.unwrap_or(self.size), rule.unwrap_or(self.rule));
        Vec::new()
    }

    fn key(&mut self, press: Press, _: &Context) -> Option<Requests> {
        if press.place == Key::Backspace {
            self.seed = self.seed.filter(|&seed| seed > 9).map(|seed| seed / 10);
            return Some(Vec::new());
        }
        let longer = format!("{}{}", self.seed.unwrap_or(0), press.digit()?).parse().ok();
        self.cursor.selected = SEED_ROW;
        self.seed = longer.or(self.seed);
        Some(if longer.is_some() { Vec::new() } else { say(Phrase::SeedTooLarge) })
    }

    fn control(&mut self, control: Control, cx: &Context) -> Requests {
        if control == Control::Act(Action::Paste) {
            return vec![Request::Paste];
        }
        match self.cursor.control(control, SEED_ROW + 4).map(|pick| (pick, pick.turn())) {
            Some((_, (1, step))) => self.size = cycle(&Size::ALL, &self.size, step),
            Some((_, (2, step))) => self.rule = cycle(&Rule::ALL, &self.rule, step),
            Some((Pick::Choose(4), _)) => return open(Files::new(Purpose::Game)),
            Some((Pick::Choose(5), _)) => return super::editor::Editor::open_on(cx.game()),
            Some((Pick::Choose(6), _)) => {
                return vec![Request::Resume, Request::Pass(Control::Act(Action::Paste))];
            }
            // A click only puts the cursor in the field.
            _ if control == Control::Row(SEED_ROW) => {}
            Some((Pick::Choose(_), _)) => {
                return vec![Request::Deal(self.size, self.rule, self.seed)];
            }
            _ => {}
        }
        Vec::new()
    }
}

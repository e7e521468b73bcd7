//! The list of past games, to sort, filter, star, delete and open.

use std::cmp::Reverse;

use jiff::tz::TimeZone;
use strum::VariantArray;

use super::confirm::Confirm;
use super::game;
use super::prelude::*;
use crate::data::settings::{cycle, or_none};
use crate::data::store::requests::{Edit, Write};
use crate::model::game::Kind;
use crate::model::records::Summary;

/// The screen of past games.
#[derive(Default)]
pub struct PastGames {
    /// The latest first, with the zone for their times, once the disk has answered.
    games: Option<(Vec<Summary>, TimeZone)>,
    by_score: bool,
    size: Option<Size>,
    kind: Option<Kind>,
    /// The places in `games` of those that pass the filters, in order.
    shown: Vec<usize>,
    cursor: Cursor,
}

fn details<'a>(game: &Summary, cx: &Context) -> Widget<'a> {
    let mut facts = vec![
        words(numbers::kind(game.kind)).ink(Ink::Accent),
        fact(Phrase::TopTile, numbers::tile_name(game.best.top_rank)),
        fact(Phrase::Moves, game.best.moves),
        fact(Phrase::Time, numbers::duration(game.best.millis.unwrap_or(game.millis_played))),
        fact(Phrase::LinesSmall, game.lines),
    ];
    if game.id == cx.game().id() {
        facts.push(words(Phrase::UnderWay));
    }
    if game.is_starred {
        facts.push(words(Phrase::KeptForGood));
    }
    card(facts).gap(2.0)
}

impl PastGames {
    fn arrange(&mut self) {
        let Some((games, _)) = &self.games else { return };
        let passes = |game: &Summary| {
            self.size.is_none_or(|size| size == game.size())
                && self.kind.is_none_or(|kind| kind == game.kind)
        };
        self.shown = (0..games.len()).filter(|&n| passes(&games[n])).collect();
        if self.by_score {
            self.shown.sort_by_key(|&n| Reverse(games[n].best.score));
        }
        self.cursor.follow(Command::Hover(self.cursor.selected), self.shown.len());
    }

    /// Moves the size filter on, through the squares and every other size that has a game.
    fn turn_size(&mut self, step: isize) {
        let games = || self.games.iter().flat_map(|(games, _)| games);
        let sizes = Size::squares_and(|size| games().any(|game| game.size() == size));
        self.size = cycle(&or_none(sizes), &self.size, step);
    }

    fn game(&self, row: usize) -> Option<&Summary> {
        self.games.as_ref()?.0.get(*self.shown.get(row)?)
    }

    fn act_on_game(&mut self, command: Command, cx: &Context) -> Requests {
        let is_chosen = self.cursor.choose(command, self.shown.len()).is_some();
        let Some((games, _)) = &mut self.games else { return Vec::new() };
        let Some(&place) = self.shown.get(self.cursor.selected) else { return Vec::new() };
        let game = &mut games[place];
        if is_chosen {
            return vec![Work::ReadAndWait(Query::Games(vec![game.id])).into()];
        }
        let edit = |edit| -> Requests { vec![Work::Write(Box::new(Write::Edit(edit))).into()] };
        match command {
            Command::Star => {
                game.is_starred = !game.is_starred;
                edit(Edit::Star(game.clone().into()))
            }
            Command::Delete if game.id == cx.game().id() => say(Phrase::DeleteUnderWay),
            Command::Delete => {
                let mut delete = edit(Edit::Delete(game.id));
                delete.push(Work::ReadAndWait(Query::Records).into());
                let question = text!(AskDelete, score = game.best.score);
                open(Confirm { question, board: game.board, yes: (Phrase::Delete, delete) })
            }
            _ => Vec::new(),
        }
    }
}

impl Screen for PastGames {
    fn enter(&mut self, _: &Context) -> Requests {
        vec![Work::ReadAndWait(Query::Records).into()]
    }

    fn receive(&mut self, done: Done, cx: &Context) -> Requests {
        let Done::Stored(Ok(Answer::Records(mut records, zone))) = done else {
            return game::open_answer(done, |game| game);
        };
        records.games.retain(|game| game.file.is_some());
        // The game that was left is the one that a player most often wants back.
        if self.games.is_none() {
            self.cursor.selected =
                records.games.iter().position(|game| game.id != cx.game().id()).unwrap_or(0);
        }
        self.games = Some((records.games, zone));
        self.arrange();
        Vec::new()
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let buttons = [Command::Choose, Command::Star, Command::Delete].map(button);
        let filters = [
            button_as(if self.by_score { Phrase::ByScore } else { Phrase::ByDate }, Command::Sort),
            button_as(self.size.map_or(text!(AllSizes), Text::from), Command::NextSize),
            button_as(self.kind.map_or(text!(AllKinds), numbers::kind), Command::NextKind),
        ];
        let filters = row(filters.map(Widget::stretch)).wrapping();
        let Some((_, zone)) = &self.games else {
            return cx.scaffold.of(
                Phrase::PastGames,
                column([filters]),
                buttons,
                Phrase::WaitingForDisk,
            );
        };
        let columns = vec![
            ("".into(), 1, Align::Left),
            (text!(Date), 16, Align::Left),
            ("".into(), 3, Align::Left),
            (text!(Score), 7, Align::Right),
            (text!(Aids), 6, Align::Right),
        ];
        let table = list::table(&self.cursor, columns, self.shown.len(), move |row| {
            let Some(game) = self.game(row) else { return Vec::new() };
            let star = if game.is_starred { "*" } else { "" };
            let cells = [
                star.to_string(),
                numbers::date_and_time(game.last_played, zone),
                game.size().to_string(),
                numbers::points(game.best.score, 7),
                numbers::marks(game.best.marks, game.is_retry),
            ];
            cells.map(Text::from).into()
        });
        let games = match self.game(self.cursor.selected) {
            Some(game) => cx.scaffold.browser(table, &game.board, 0.31, details(game, cx)),
            None => table,
        };
        cx.scaffold.of(
            Phrase::PastGames,
            column([filters, games.grow()]),
            buttons,
            Phrase::MarksLegend,
        )
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        let command = self.cursor.tapped(command, cx.scaffold.frame);
        match command {
            Command::Sort => self.by_score = !self.by_score,
            Command::NextSize | Command::Move(Direction::Right) => self.turn_size(1),
            Command::Move(Direction::Left) => self.turn_size(-1),
            Command::NextKind => {
                self.kind = cycle(&or_none(Kind::VARIANTS.to_vec()), &self.kind, 1);
            }
            _ => return self.act_on_game(command, cx),
        }
        self.cursor = Cursor::default();
        self.arrange();
        Vec::new()
    }
}

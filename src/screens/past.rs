//! The list of past games.

use super::game;
use super::prelude::*;
use crate::records::Summary;

#[derive(Default)]
pub struct PastGames {
    /// `None` stands for the quick save.
    games: Vec<Option<Summary>>,
    cursor: Cursor,
}

impl Screen for PastGames {
    fn enter(&mut self, _: &Context) -> Requests {
        vec![Request::Ask(Query::Records)]
    }

    fn receive(&mut self, done: Done, _: &Context) -> Requests {
        let Done::Stored(Ok(Answer::Records { records, has_quick_save })) = done else {
            return game::open_answer(done);
        };
        self.games = records.past.into_iter().map(Some).collect();
        if has_quick_save {
            // After the latest game, which is the one that a player most often wants back.
            self.games.insert(self.games.len().min(1), None);
        }
        Vec::new()
    }

    fn draw(&self, scene: &mut Scene, _: &Context) {
        let row = |game: &Option<Summary>| match game {
            None => Row::Plain(text!(QuickSave)),
            Some(game) => Row::Game([
                numbers::date(game.last_played),
                game.size.to_string(),
                numbers::tile_name(game.top_rank),
                numbers::points(game.score, 13),
                numbers::marks(game.marks),
            ]),
        };
        let mut rows: Vec<_> = self.games.iter().map(row).collect();
        rows.extend(rows.is_empty().then(|| Row::Plain(text!(NoGamesYet))));
        List { small_print: text!(MarksLegend), ..List::new(Phrase::PastGames, rows, self.cursor) }
            .draw(scene);
    }

    fn control(&mut self, control: Control, _: &Context) -> Requests {
        let Some(Pick::Choose(row)) = self.cursor.control(control, self.games.len()) else {
            return Vec::new();
        };
        vec![Request::Ask(self.games[row].map_or(Query::QuickSave, |game| Query::Game(game.id)))]
    }
}

//! The list of past games, to sort, filter, star, delete and open.

use std::cmp::Reverse;

use jiff::tz::TimeZone;
use strum::VariantArray;

use super::confirm::Confirm;
use super::game;
use super::prelude::*;
use crate::game::Kind;
use crate::records::Summary;
use crate::settings::cycle;
use crate::store::requests::{Edit, Write};

const SORT: Control = Control::Letter('O');
const SIZE: Control = Control::Step(Direction::Right);
const STAR: Control = Control::Letter('K');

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

fn or_all<T: Copy>(choices: &[T]) -> Vec<Option<T>> {
    [None].into_iter().chain(choices.iter().copied().map(Some)).collect()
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
        self.cursor.control(Control::Hover(self.cursor.selected), self.shown.len());
    }

    fn game(&self, row: usize) -> Option<&Summary> {
        self.games.as_ref()?.0.get(*self.shown.get(row)?)
    }

    fn act_on_game(&mut self, control: Control, cx: &Context) -> Option<Requests> {
        let is_chosen = self.cursor.choose(control, self.shown.len()).is_some();
        let game = self.games.as_mut()?.0.get_mut(*self.shown.get(self.cursor.selected)?)?;
        let edit = |edit| vec![Request::Write(Write::Edit(edit).into())];
        Some(match control {
            _ if is_chosen => vec![Request::Ask(Query::Games(vec![game.id]))],
            STAR => {
                game.is_starred = !game.is_starred;
                edit(Edit::Star(game.clone().into()))
            }
            Control::Delete if game.id == cx.game().id() => say(Phrase::DeleteUnderWay),
            Control::Delete => open(Confirm {
                question: text!(AskDelete, score = game.best.score),
                board: game.board,
                yes: (Phrase::Delete, edit(Edit::Delete(game.id))),
            }),
            _ => return None,
        })
    }
}

impl Screen for PastGames {
    fn enter(&mut self, _: &Context) -> Requests {
        vec![Request::Ask(Query::Records)]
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

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        scene.page(
            Phrase::PastGames,
            &[
                Button::new(Phrase::Open, Control::Enter),
                Button::new(Phrase::Star, STAR),
                Button::new(Phrase::Delete, Control::Delete),
            ],
        );
        let filters = [
            Button::new(if self.by_score { Phrase::ByScore } else { Phrase::ByDate }, SORT),
            Button::new(self.size.map_or(text!(AllSizes), Text::from), SIZE),
            Button::new(self.kind.map_or(text!(AllKinds), numbers::kind), Control::Tab),
        ];
        for (n, filter) in (0..).zip(&filters) {
            let room = Rect::new(8, 40, 388, 22).column(n, 3);
            scene.push_button(Rect { width: room.width - 4, ..room }, filter, false);
        }
        let Some((_, zone)) = &self.games else { return scene.small_print(Phrase::WaitingForDisk) };
        let columns = [
            ("".into(), 6, Align::Left),
            (text!(Date), 96, Align::Left),
            ("".into(), 18, Align::Left),
            (text!(Score), 48, Align::Right),
            (text!(Aids), 42, Align::Right),
        ];
        scene.table(Rect::new(8, 66, 254, 270), &columns, self.shown.len(), self.cursor, |row| {
            let cells = |game: &Summary| {
                [
                    if game.is_starred { "*" } else { "" }.into(),
                    numbers::date_and_time(game.last_played, zone),
                    game.size().to_string(),
                    numbers::points(game.best.score, 8),
                    numbers::marks(game.best.marks, game.is_retry),
                ]
            };
            self.game(row).into_iter().flat_map(cells).map(Text::from).collect()
        });
        scene.small_print(Phrase::MarksLegend);
        let Some(game) = self.game(self.cursor.selected) else { return };
        board::draw(scene, Rect::new(266, 66, 126, 126), &game.board, None);
        scene.card(Rect::new(266, 196, 126, 140));
        let room = Rect::new(272, 201, 114, 18);
        scene.small(numbers::kind(game.kind), room, Align::Left, scene.theme().accent);
        let facts = [
            (text!(TopTile), numbers::tile_name(game.best.top_rank).into()),
            (text!(Moves), game.best.moves.into()),
            (text!(Time), numbers::duration(game.millis_played).into()),
            (text!(Lines), game.lines.into()),
        ];
        scene.facts(Rect { y: 221, ..room }, 18, facts);
        let note =
            [(game.id == cx.game().id(), Phrase::UnderWay), (game.is_starred, Phrase::KeptForGood)];
        let notes =
            note.into_iter().filter(|(holds, _)| *holds).map(|(_, note)| note.into()).collect();
        scene.paragraph(
            Text::Joined(notes, "\n"),
            Rect { y: 300, height: 28, ..room },
            Align::Left,
            scene.theme().text,
        );
    }

    fn control(&mut self, control: Control, cx: &Context) -> Requests {
        match control {
            SORT => self.by_score = !self.by_score,
            SIZE => self.size = cycle(&or_all(&Size::ALL), &self.size, 1),
            Control::Step(Direction::Left) => {
                self.size = cycle(&or_all(&Size::ALL), &self.size, -1)
            }
            Control::Tab => self.kind = cycle(&or_all(Kind::VARIANTS), &self.kind, 1),
            _ => return self.act_on_game(control, cx).unwrap_or_default(),
        }
        self.cursor = Cursor::default();
        self.arrange();
        Vec::new()
    }
}

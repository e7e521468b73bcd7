//! The records of one board size: top ten, totals and a chart of recent scores.

use super::game::{self, GamePage};
use super::prelude::*;
use crate::gfx::Color;
use crate::records::{Records, Summary, worth_keeping};
use crate::settings::cycle;
use crate::ui::list;

const CHARTED: usize = 30;
/// The left edge, width and alignment of each column.
const COLUMNS: [(i32, i32, Align); 7] = [
    (8, 16, Align::Right),
    (28, 74, Align::Right),
    (106, 46, Align::Right),
    (156, 52, Align::Right),
    (212, 54, Align::Right),
    (280, 72, Align::Left),
    (358, 34, Align::Left),
];

pub struct RecordsPage {
    records: Records,
    size: Size,
    cursor: Cursor,
}

impl RecordsPage {
    pub fn new(size: Size) -> RecordsPage {
        RecordsPage { records: Records::default(), size, cursor: Cursor::default() }
    }
}

impl Screen for RecordsPage {
    fn enter(&mut self, _: &Context) -> Requests {
        vec![Request::Ask(Query::Records)]
    }

    fn receive(&mut self, done: Done, cx: &Context) -> Requests {
        let Done::Stored(Ok(Answer::Records { records, .. })) = done else {
            return game::open_answer(done);
        };
        self.records = *records;
        if worth_keeping(cx.game()) {
            self.records.add(cx.game());
        }
        Vec::new()
    }

    fn control(&mut self, control: Control, cx: &Context) -> Requests {
        let top_ten = self.records.top_ten(self.size);
        self.size = match (control, self.cursor.control(control, top_ten.len())) {
            (Control::Size(size), _) => size,
            (Control::Step(Direction::Left), _) => cycle(&Size::ALL, &self.size, -1),
            (Control::Step(Direction::Right), _) => cycle(&Size::ALL, &self.size, 1),
            (_, Some(Pick::Choose(row))) if top_ten[row].id == Summary::of(cx.game()).id => {
                return open(GamePage::new(cx.game().clone()));
            }
            (_, Some(Pick::Choose(row))) => {
                return vec![Request::Ask(Query::Game(top_ten[row].id))];
            }
            _ => return Vec::new(),
        };
        self.cursor = Cursor::default();
        Vec::new()
    }

    fn draw(&self, scene: &mut Scene, _: &Context) {
        let (theme, records, size, selected) =
            (scene.theme(), &self.records, self.size, self.cursor.selected);
        list::heading(scene, scene.say(Phrase::Records), 150);
        for (x, tab) in (172..).step_by(37).zip(Size::ALL) {
            let area = Rect::new(x, 14, 36, 22);
            let color = highlight(scene, area, tab == size);
            scene.text(&tab.to_string(), area, Font::BODY, Align::Centre, color);
            scene.button(area, Control::Size(tab));
        }

        let names = [
            Phrase::Score,
            Phrase::TopTile,
            Phrase::Moves,
            Phrase::Time,
            Phrase::Date,
            Phrase::Aids,
        ];
        let names: Vec<_> =
            [String::new()].into_iter().chain(names.map(|name| scene.say(name))).collect();
        draw_cells(scene, 49, &names, scene.dim());
        let top_ten = records.top_ten(size);
        for (y, (place, game)) in (66..).step_by(17).zip(top_ten.iter().enumerate()) {
            let area = Rect::new(6, y, 388, 17);
            let color = highlight(scene, area, place == selected);
            let cells = [
                (place + 1).to_string(),
                numbers::points(game.score, 12),
                numbers::tile_name(game.top_rank),
                game.id.moves.to_string(),
                numbers::duration(game.millis_played),
                numbers::date(game.last_played),
                numbers::marks(game.marks),
            ];
            draw_cells(scene, y, &cells, color);
            scene.button(area, Control::Row(place));
        }
        if top_ten.is_empty() {
            let room = Rect::new(0, 66, 400, 170);
            scene.text(scene.say(Phrase::NoGamesYet), room, Font::BODY, Align::Centre, theme.text);
        }

        scene.fill(Rect::new(8, 240, 384, 1), theme.dim);
        let totals = records.totals(size);
        let time = numbers::duration(totals.millis_played);
        let line =
            text!(Totals, games = totals.games, wins = totals.wins, moves = totals.moves, time);
        scene.text(line, Rect::new(8, 246, 384, 16), Font::BODY, Align::Left, theme.text);
        draw_chart(scene, &records.recent_scores(size, CHARTED));
        scene.small_print(Phrase::MarksLegend, Phrase::EscBack, Control::Escape);
    }
}

/// Fills `area` if it is chosen, and gives the colour for text on it.
fn highlight(scene: &mut Scene, area: Rect, chosen: bool) -> Color {
    let theme = scene.theme();
    if chosen {
        scene.fill(area, theme.accent);
    }
    if chosen { theme.ground } else { theme.text }
}

fn draw_cells(scene: &mut Scene, y: i32, cells: &[impl AsRef<str>], color: Color) {
    for (cell, (x, width, align)) in cells.iter().zip(COLUMNS) {
        scene.text(cell.as_ref(), Rect::new(x, y, width, 17), Font::SMALL, align, color);
    }
}

fn draw_chart(scene: &mut Scene, scores: &[u64]) {
    let Some(&highest) = scores.iter().max() else { return };
    let (theme, dim) = (scene.theme(), scene.dim());
    let caption = Rect::new(8, 270, 384, 14);
    scene.text(scene.say(Phrase::RecentScores), caption, Font::SMALL, Align::Left, dim);
    scene.text(&highest.to_string(), caption, Font::SMALL, Align::Right, dim);
    let chart = Rect::new(8, 286, 384, 64);
    scene.fill(Rect { height: 1, ..chart }, theme.hollow);
    scene.fill(Rect { y: chart.bottom(), height: 1, ..chart }, theme.dim);
    for (x, &score) in (chart.x..).step_by(13).zip(scores) {
        let height = (1.0 + 63.0 * score as f64 / highest.max(1) as f64) as i32;
        let color = if score == highest { theme.accent } else { theme.dim };
        scene.fill(Rect::new(x, chart.bottom() - height, 7, height), color);
    }
}

//! The records of one board size: top ten, totals and a chart of recent scores.

use super::{Align, Control, Message, Phrase, Scene, list, numbers};
use crate::gfx::{Color, Font, Rect};
use crate::records::Records;
use crate::rules::Size;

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

/// Draws the whole screen.
pub fn draw(
    scene: &mut Scene,
    records: &Records,
    size: Size,
    selected: usize,
    message: Option<&Message>,
) {
    let (theme, language) = (scene.theme(), scene.look.language);
    list::heading(scene, scene.say(Phrase::Records), 150);
    for (x, tab) in (172..).step_by(37).zip(Size::ALL) {
        let area = Rect::new(x, 14, 36, 22);
        let color = highlight(scene, area, tab == size);
        scene.text(&tab.to_string(), area, Font::BODY, Align::Centre, color);
        scene.button(area, Control::Size(tab));
    }

    let names =
        [Phrase::Score, Phrase::TopTile, Phrase::Moves, Phrase::Time, Phrase::Date, Phrase::Aids];
    let names: Vec<_> = [""].into_iter().chain(names.map(|name| scene.say(name))).collect();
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
    let line = Phrase::Totals.with(language, &[&totals.games, &totals.wins, &totals.moves, &time]);
    scene.text(&line, Rect::new(8, 246, 384, 16), Font::BODY, Align::Left, theme.text);
    draw_chart(scene, &records.recent_scores(size, CHARTED));
    scene.footer(message);
    scene.small_print(scene.say(Phrase::MarksLegend), Phrase::EscBack, Control::Escape);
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

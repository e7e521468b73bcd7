//! The chart of a review: how well the board stood through the game, and where it turned.

use crate::media::gfx::Rect;
use crate::media::gfx::color::mix;
use crate::model::coach::review::Review;
use crate::ui::widget::{self, card, words};
use crate::ui::{Align, Command, Phrase, Scene, Widget};

/// The least height that it can be read at, and the most that it has a use for.
const LOWEST: f32 = 40.0;
const HIGHEST: f32 = 130.0;
/// The side of a turning point's numbered badge.
const BADGE: i32 = 16;
/// How much of the line's colour, of 255, the area under it has.
const WASH: u32 = 70;

/// A card with the chart of a game of `moves` moves, and a line at the move `cursor`.
pub fn chart(review: &Review, moves: usize, cursor: Option<usize>) -> Widget<'_> {
    let draw = move |scene: &mut Scene, area: Rect| {
        // The badges stand half over the line, so the plot leaves them room at the top.
        let area = Rect { y: area.y + BADGE / 2, height: area.height - BADGE / 2, ..area };
        let plot = Plot { review, moves: moves.max(1), area };
        plot.draw_standing(scene);
        if let Some(place) = cursor {
            scene.fill(Rect { x: plot.x_of(place), width: 1, ..area }, scene.theme().accent);
        }
        plot.draw_turning_points(scene);
    };
    let plot = widget::chart(Phrase::HowItStood, draw);
    let mut parts = Vec::new();
    // With a cursor it is a timeline, which needs no name and has no room for one.
    if cursor.is_none() {
        parts.push(words(Phrase::HowItStood).dim());
    }
    parts.push(plot.on(Command::Timeline).at_least(LOWEST).grow());
    card(parts).tight().grow().at_most(HIGHEST)
}

struct Plot<'a> {
    review: &'a Review,
    moves: usize,
    area: Rect,
}

impl Plot<'_> {
    fn x_of(&self, place: usize) -> i32 {
        let width = self.area.width.max(1) as usize;
        self.area.x + (place * (width - 1) / (self.moves - 1).max(1)) as i32
    }

    fn y_of(&self, standing: f32) -> i32 {
        self.area.bottom() - 1 - (standing * (self.area.height - 1) as f32) as i32
    }

    fn draw_standing(&self, scene: &mut Scene) {
        let theme = scene.theme();
        let wash =
            if theme.edges.is_some() { theme.track() } else { mix(theme.card, theme.good, WASH) };
        let width = self.area.width.max(1) as usize;
        let mut last_y = None;
        for (x, column) in (self.area.x..).zip(0..width) {
            let first = column * self.moves / width;
            let end = ((column + 1) * self.moves).div_ceil(width);
            let Some(under) = self.review.standing.get(first..end) else { break };
            let y = self.y_of(under.iter().sum::<f32>() / under.len() as f32);
            let from = last_y.unwrap_or(y);
            scene.fill(Rect::new(x, y, 1, self.area.bottom() - y), wash);
            scene.fill(Rect::new(x, y.min(from), 1, (y - from).abs().max(1)), theme.good);
            last_y = Some(y);
        }
    }

    fn draw_turning_points(&self, scene: &mut Scene) {
        let theme = scene.theme();
        let points = self.review.points();
        let mut least_x = self.area.x;
        for (index, point) in points.iter().enumerate() {
            // Badges that would cover each other or leave the plot move aside.
            let most_x = self.area.right() - BADGE * (points.len() - index) as i32;
            let x = (self.x_of(point.place) - BADGE / 2).max(least_x).min(most_x);
            let y = self.y_of(self.review.standing[point.place]) - BADGE / 2;
            let badge = Rect::new(x, y.min(self.area.bottom() - BADGE), BADGE, BADGE);
            scene.rounded(badge, theme.bad);
            scene.plain((index + 1).to_string(), badge, Align::Centre, theme.card);
            least_x = badge.right();
        }
    }
}

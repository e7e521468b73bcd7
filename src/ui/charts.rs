//! Charts: columns for a run of games, and the odds through one game.

use super::{Align, Control, Scene, Text, numbers, text};
use crate::coach::review::{Remark, Review};
use crate::gfx::Rect;
use crate::gfx::color::mix;

impl Scene {
    /// A card with the odds through a game of `moves` moves, its goals and its turning points.
    /// Where the expert stands in there are no odds, and bars show what each move gave up.
    pub fn odds_chart(&mut self, area: Rect, review: &Review, moves: usize, cursor: Option<usize>) {
        let (theme, inside, remarks) = (self.theme(), area.inset(6), &review.remarks);
        self.card(area);
        let has_odds = remarks.iter().any(|remark| remark.odds.is_some()) || remarks.is_empty();
        let points = review
            .turning_points
            .as_ref()
            .map_or("".into(), |points| text!(TurningPoints, points = points.len()));
        self.facts(
            Rect { y: inside.y - 2, ..inside },
            12,
            [(if has_odds { text!(OddsChart) } else { text!(LossChart) }, points)],
        );
        let plot = Rect { y: inside.y + 15, height: inside.height - 24, ..inside };
        let (width, moves) = (plot.width as usize, moves.max(1));
        let x_of = |place: usize| plot.x + (place * (width - 1) / (moves - 1).max(1)) as i32;
        let y_of = |share: f32| {
            plot.bottom() - 1 - (share.clamp(0.0, 1.0) * (plot.height - 1) as f32) as i32
        };
        let wash =
            if theme.edges.is_some() { theme.track() } else { mix(theme.card, theme.good, 70) };
        let mut last = None;
        for (x, column) in (plot.x..).zip(0..width) {
            let under = &remarks[(column * moves / width).min(remarks.len())
                ..((column + 1) * moves).div_ceil(width).min(remarks.len())];
            let down_from = |y| Rect::new(x, y, 1, plot.bottom() - y);
            let lowest = under.iter().filter_map(|remark| remark.odds).reduce(f32::min).map(y_of);
            if let Some(y) = lowest {
                self.fill(down_from(y), wash);
                self.fill(
                    Rect::new(x, y.min(last.unwrap_or(y)), 1, (y - last.unwrap_or(y)).abs().max(1)),
                    theme.good,
                );
            } else if let Some(worst) = under.iter().map(|remark| remark.loss).reduce(f32::max) {
                self.fill(down_from(y_of(worst / 4.0 + worst.min(0.1))), theme.dim);
            }
            last = lowest;
        }
        let mut labelled = plot.x - 99;
        for (place, pair) in
            (1..).zip(remarks.windows(2)).filter(|(_, pair)| pair[0].goal != pair[1].goal)
        {
            let x = x_of(place);
            self.fill(Rect { x, width: 1, ..plot }, theme.dim);
            let room =
                Rect::new((x - 13).clamp(plot.x, plot.right() - 26), plot.bottom() + 1, 26, 12);
            if room.x > labelled {
                labelled = self
                    .small(numbers::tile_name(pair[0].goal), room, Align::Centre, theme.dim)
                    .right();
            }
        }
        cursor
            .into_iter()
            .for_each(|place| self.fill(Rect { x: x_of(place), width: 1, ..plot }, theme.accent));
        for point in review.points() {
            let Remark { odds, loss, .. } = point.remark;
            let dot = Rect::new(
                x_of(point.place) - 3,
                y_of(odds.map_or(0.4, |odds| odds + loss)) - 3,
                7,
                7,
            );
            self.rounded(dot, if cursor == Some(point.place) { theme.accent } else { theme.bad });
        }
        self.button(plot, Control::Timeline);
    }
    /// A card with a column for each value, the oldest first. `top` is the highest that can be.
    pub fn column_chart(
        &mut self,
        area: Rect,
        title: Text,
        last: String,
        values: &[f64],
        top: f64,
    ) {
        let (theme, inside) = (self.theme(), area.inset(6));
        self.card(area);
        self.facts(inside, 12, [(title, last.into())]);
        let plot = Rect { y: inside.y + 16, height: inside.height - 17, ..inside };
        self.fill(Rect { y: plot.bottom(), height: 1, ..plot }, theme.dim);
        let highest = values.iter().copied().fold(0.0, f64::max);
        for (n, &value) in (0..).zip(values) {
            let column = plot.column(n, (values.len() as i32).max(12));
            let height =
                1 + (f64::from(plot.height - 1) * value / top.max(f64::MIN_POSITIVE)) as i32;
            let color = if value == highest { theme.accent } else { theme.dim };
            self.fill(Rect::new(column.x, plot.bottom() - height, column.width - 2, height), color);
        }
        if values.is_empty() {
            self.small("-", plot, Align::Centre, theme.dim);
        }
    }
}

//! Charts: a run of games, and the lead through a race.

use jiff::tz::TimeZone;

use super::widget::{card, chart, fact, row, words};
use super::{Align, Command, Scene, Text, Widget, text};
use crate::media::gfx::Rect;
use crate::model::progress::Dated;

/// The least that a chart can be read at.
const LOWEST: f32 = 40.0;
/// A chart's card grows no higher, however much room there is.
const HIGHEST: f32 = 150.0;
const DOT: i32 = 3;
/// Fewer columns than this are no wider for it.
const FEWEST_COLUMNS: i32 = 12;

pub use super::advice::chart as odds;

/// A card with a column for each value, the oldest first. `top` is the highest that can be.
pub fn columns<'a>(title: Text, last: impl Into<Text>, values: Vec<f64>, top: f64) -> Widget<'a> {
    let plot = chart(title.clone(), move |scene, area| scene.plot_columns(area, &values, top));
    card([fact(title, last), plot.at_least(LOWEST).grow()]).grow().at_most(HIGHEST)
}

/// A card with a dot for each game at its date, from the oldest. `top` is the highest that can be.
pub fn dated<'a>(
    title: Text,
    figure: impl Into<Text>,
    games: Vec<Dated>,
    top: f64,
    zone: &TimeZone,
) -> Widget<'a> {
    let date = |game: Option<&Dated>| {
        let day = game.map(|(played, _)| played.in_zone(zone).date().to_string());
        words(day.unwrap_or_default()).dim()
    };
    let dates = row([date(games.first()), date(games.last()).right().stretch()]).wrapping();
    let plot = chart(title.clone(), move |scene, area| scene.plot_dots(area, &games, top));
    card([fact(title, figure), plot.at_least(LOWEST).grow(), dates]).grow().at_most(HIGHEST)
}

/// A card with the player's lead through a race: above the line while ahead.
pub fn lead(leads: &[i128]) -> Widget<'_> {
    let plot = chart(text!(Lead), move |scene, area| scene.plot_lead(area, leads));
    card([words(text!(Lead)).dim(), plot.at_least(LOWEST).grow()]).grow().at_most(HIGHEST)
}

/// A bar from a game's start to its end, with a mark `share` of the way along.
pub fn timeline<'a>(share: f32) -> Widget<'a> {
    let draw = move |scene: &mut Scene, area: Rect| {
        let theme = scene.theme();
        let x = area.x + (share * (area.width - 5) as f32) as i32;
        scene.bar(area.centre(area.width, 6), share, theme.dim);
        scene.fill(Rect { x, ..area.centre(5, 14) }, theme.accent);
    };
    chart(text!(Moves), draw).on(Command::Timeline).at_least(16.0)
}

impl Scene {
    fn plot_dots(&mut self, area: Rect, games: &[Dated], top: f64) {
        let theme = self.theme();
        self.fill(Rect { y: area.bottom() - 1, height: 1, ..area }, theme.dim);
        let (Some((first, _)), Some((last, _))) = (games.first(), games.last()) else {
            self.plain("-", area, Align::Centre, theme.dim);
            return;
        };
        for &(played, value) in games {
            let across = (played.0 - first.0) as f64 / (last.0 - first.0).max(1) as f64;
            let x = area.x + (across * f64::from(area.width - DOT)) as i32;
            let up = (value / top.max(f64::MIN_POSITIVE) * f64::from(area.height - DOT - 1)) as i32;
            self.fill(Rect::new(x, area.bottom() - DOT - 1 - up, DOT, DOT), theme.accent);
        }
    }

    fn plot_lead(&mut self, area: Rect, leads: &[i128]) {
        let theme = self.theme();
        // The line of a tie is always in view.
        let lowest = leads.iter().copied().fold(0, i128::min);
        let highest = leads.iter().copied().fold(1, i128::max);
        let scaled = |lead: i128| (lead * i128::from(area.height - 1) / (highest - lowest)) as i32;
        let middle = area.y + scaled(highest);
        for column in 0..area.width {
            let lead = leads.get(column as usize * leads.len() / area.width as usize);
            let height = scaled(lead.copied().unwrap_or(0));
            let bar = Rect::new(area.x + column, middle - height.max(0), 1, height.abs());
            self.fill(bar, if height > 0 { theme.good } else { theme.bad });
        }
        self.fill(Rect { y: middle, height: 1, ..area }, theme.dim);
    }

    fn plot_columns(&mut self, area: Rect, values: &[f64], top: f64) {
        let theme = self.theme();
        let plot = Rect { height: area.height - 1, ..area };
        self.fill(Rect { y: plot.bottom(), height: 1, ..plot }, theme.dim);
        let highest = values.iter().copied().fold(0.0, f64::max);
        for (place, &value) in (0..).zip(values) {
            let column = plot.column(place, (values.len() as i32).max(FEWEST_COLUMNS));
            let height =
                1 + (f64::from(plot.height - 1) * value / top.max(f64::MIN_POSITIVE)) as i32;
            let color = if value == highest { theme.accent } else { theme.dim };
            self.fill(Rect::new(column.x, plot.bottom() - height, column.width - 2, height), color);
        }
        if values.is_empty() {
            self.plain("-", plot, Align::Centre, theme.dim);
        }
    }
}

//! The chart of the lead in a race, and the timeline of a replay.

use super::widget::{card, chart, words};
use super::{Command, Scene, Text, Widget, text};
use crate::media::gfx::Rect;

/// The least that a chart can be read at.
const LOWEST: f32 = 40.0;
/// A chart's card grows no higher, however much room there is.
const HIGHEST: f32 = 150.0;

/// A card with the player's lead through a race: above the line while ahead.
pub fn lead(leads: &[i128]) -> Widget<'_> {
    let plot = chart(text!(Lead), move |scene, area| scene.plot_lead(area, leads));
    card([words(Text::Sentence(text!(Lead).into())).dim(), plot.at_least(LOWEST).grow()])
        .grow()
        .at_most(HIGHEST)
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
}

//! The play screen's layout in every theme but the classic one: cards above, buttons beside.

use super::motion::Moment;
use super::numbers::{self, arrow};
use super::play::{Places, PlayView};
use super::widgets::Button;
use super::{Align, Control, Phrase, Scene};
use crate::gfx::{Point, Rect};
use crate::input::keys::Action;
use crate::rules::Direction;

const SCORE: Rect = Rect::new(8, 8, 148, 42);
const BEST: Rect = Rect::new(160, 8, 147, 42);
const GOAL: Rect = Rect::new(312, 8, 80, 42);
const COACH: Rect = Rect::new(312, 55, 80, 117);

/// Draws all but the parts that it gives the places of.
pub fn draw(view: &PlayView, scene: &mut Scene) -> Places {
    let (theme, moment, score) =
        (scene.theme(), view.pose.moment, view.pose.counted(view.game.score()));
    let best = if view.best == view.game.score() { score } else { view.best };
    let cards = [
        (SCORE, Phrase::Score, score.to_string(), theme.text, false),
        (BEST, Phrase::BestScore, best.to_string(), theme.accent, moment == Some(Moment::NewBest)),
        (
            GOAL,
            Phrase::Goal,
            numbers::tile_name(view.game.board().next_goal()),
            theme.text,
            matches!(moment, Some(Moment::NewTop(rank)) if rank >= view.game.size().goal()),
        ),
    ];
    for (area, name, figure, color, is_lit) in cards {
        scene.card(area);
        if is_lit {
            scene.outline(area, 2, theme.accent);
        }
        scene.small(name, Rect { height: 12, ..area.inset(6) }, Align::Left, theme.dim);
        let indent = if area == GOAL { 22 } else { 6 };
        scene.figure(
            &figure,
            Rect::new(area.x + indent, area.y + 21, area.width - indent - 6, 16),
            Align::Right,
            color,
        );
    }
    scene.crown(Point { x: GOAL.x + 6, y: GOAL.y + 23 }, 1);
    if let Some((moved, gone)) = view.pose.moving.filter(|(moved, _)| moved.points > 0) {
        let room = Rect::new(SCORE.x + 74, SCORE.y + 6 + (4.0 * (1.0 - gone)) as i32, 68, 12);
        scene.small(
            format!("+{}", numbers::points(moved.points, 9)),
            room,
            Align::Right,
            if gone < 1.0 { theme.good } else { theme.dim },
        );
    }
    match &view.hint {
        Some(hint) => {
            scene.card(COACH);
            scene.hint(Rect { height: 110, ..COACH.inset(4) }, hint);
        }
        None => draw_arrows(scene),
    }
    let actions = [
        (Phrase::Undo, Action::Undo),
        (Phrase::Redo, Action::Redo),
        (Phrase::Hint, Action::Hint),
        (Phrase::Save, Action::Save),
        (Phrase::Load, Action::Load),
        (Phrase::New, Action::New),
    ];
    let buttons = actions
        .map(|(label, action)| view.button(label, action))
        .into_iter()
        .chain([Button::new(Phrase::Menu, Control::Escape)]);
    for (y, button) in (176..).step_by(26).zip(buttons) {
        scene.push_button(
            Rect::new(312, y, 80, 23),
            &button,
            view.hint.is_some() && button.control == Control::Act(Action::Hint),
        );
    }
    Places {
        board: Rect::new(8, 55, 300, 300),
        message: Rect::new(0, 357, 400, 28),
        facts: Rect::new(8, 385, 384, 14),
    }
}

/// The four moves as buttons, for play by mouse alone.
fn draw_arrows(scene: &mut Scene) {
    let wide = Rect { height: 37, ..COACH };
    let half = Rect { y: wide.y + 40, width: 38, ..wide };
    let places = [half, wide, Rect { x: half.x + 42, ..half }, Rect { y: wide.y + 80, ..wide }];
    for (direction, area) in Direction::ALL.into_iter().zip(places) {
        scene.push_button(
            area,
            &Button::new(arrow(direction), Control::Act(Action::Move(direction))),
            false,
        );
    }
}

//! The play screen's layout in the classic theme, which is the EasyX game's.

use super::board::{self, Moving};
use super::numbers::arrow;
use super::play::{Places, PlayView};
use super::{Align, Control, Phrase, Scene, numbers};

use crate::game::Game;
use crate::gfx::{Font, Rect};
use crate::input::keys::{Action, Bindings, Key};
use crate::rules::Direction;

/// The order of `↑↓←→` and `WSAD` in the side panel.
const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

/// A line of the side panel.
fn panel(y: i32) -> Rect {
    Rect::new(310, y, 88, 16)
}

/// The first key of an action, as hints show it.
pub fn key_name(bindings: &Bindings, action: Action) -> String {
    match bindings.keys(action).first() {
        None => "-".into(),
        Some(chord) => {
            let key = match chord.key {
                Key::Arrow(direction) => arrow(direction).into(),
                Key::Backspace => "Bksp".into(),
                key => key.to_string(),
            };
            if chord.ctrl { format!("^{key}") } else { key }
        }
    }
}

/// A key and what it does, on one line of the side panel that can be clicked.
fn hint(scene: &mut Scene, y: i32, key: &str, does: Phrase, control: Control) {
    let (room, does) = (panel(y), scene.say(does));
    let indent = |font: Font| (font.width(key) + 6).max(30);
    let fits = indent(Font::BODY) + scene.width(&does, Font::BODY) <= room.width;
    let indent = |font| {
        if fits {
            indent(font)
        } else {
            indent(font).min(room.width - scene.width(&does, font)).max(font.width(key) + 3)
        }
    };
    let font = if fits { Font::BODY } else { Font::SMALL };
    let rest = Rect { x: room.x + indent(font), width: room.width - indent(font), ..room };
    scene.text(key, room, font, Align::Left, scene.theme().text);
    scene.text(does, rest, font, Align::Left, scene.dim());
    scene.button(room.inset(-1), control);
}

/// The score, and beside it the points of the last move, which rise into place and stay.
fn score(scene: &mut Scene, score: u64, moving: Moving) {
    let (room, theme) = (Rect::new(2, 15, 300, 24), scene.theme());
    let used = scene.text(format!("score: {score}"), room, Font::LARGE, Align::Left, theme.text);
    if let Some((moved, progress)) = moving.filter(|(moved, _)| moved.points > 0) {
        let gain = format!("+{}", moved.points);
        let color = if progress < 1.0 { theme.accent } else { scene.dim() };
        let y = room.y + 2 + (10.0 * (1.0 - progress)) as i32;
        if used.right() + 10 + Font::BODY.width(&gain) <= room.right() {
            scene.text(
                &gain,
                Rect { x: used.right() + 10, y, ..room },
                Font::BODY,
                Align::Left,
                color,
            );
        }
    }
}

/// What fixes the game, so that a friend can play it too.
pub fn origin(scene: &Scene, game: &Game) -> String {
    let rule = scene.say(numbers::rule(game.start().rule));
    format!("{} {}   {} {rule}", scene.say(Phrase::SeedSmall), game.start().seed, game.size())
}

/// Draws all but the parts that it gives the places of.
pub fn draw(view: &PlayView, scene: &mut Scene) -> Places {
    let theme = scene.theme();
    score(scene, view.game.score(), view.pose.moving);
    scene.text(Phrase::Best, panel(5), Font::BODY, Align::Left, theme.text);
    let room = Rect { x: 315, width: 84, ..panel(25) };
    scene.text(numbers::points(view.best, 14), room, Font::BODY, Align::Left, theme.accent);
    match &view.hint {
        Some(hint) => scene.hint(Rect::new(310, 58, 84, 134), hint),
        None => draw_move_keys(scene, view.bindings),
    }
    let actions = [
        (Action::Save, Phrase::HintSave),
        (Action::Load, Phrase::HintLoad),
        (Action::Undo, Phrase::HintUndo),
        (Action::New, Phrase::HintNew),
        (Action::Hint, Phrase::HintHint),
        (Action::Autoplay, Phrase::HintAutoplay),
        (Action::Theme, Phrase::HintTheme),
    ];
    for (y, (action, does)) in (203..).step_by(19).zip(actions) {
        hint(scene, y, &key_name(view.bindings, action), does, Control::Act(action));
    }
    hint(scene, 336, "Esc", Phrase::HintMenu, Control::Escape);

    Places {
        board: board::AREA,
        message: Rect::new(0, 356, 400, 28),
        facts: Rect::new(4, 385, 392, 14),
    }
}

fn draw_move_keys(scene: &mut Scene, bindings: &Bindings) {
    let color = scene.theme().text;
    for (x, direction) in (310..).step_by(20).zip(DIRECTIONS) {
        let action = Action::Move(direction);
        if bindings.keys(action).iter().any(|chord| chord.key == Key::Arrow(direction)) {
            let room = Rect { x, width: 16, ..panel(80) };
            scene.text(arrow(direction), room, Font::BODY, Align::Left, color);
            scene.button(Rect::new(x - 6, 74, 20, 28), Control::Act(action));
        }
    }
    let keys = DIRECTIONS.map(|direction| key_name(bindings, Action::Move(direction)));
    if keys.iter().all(|key| key.chars().count() == 1) {
        scene.text(keys.concat(), panel(120), Font::BODY, Align::Left, color);
    } else {
        for (y, key) in (102..).step_by(14).zip(keys) {
            scene.text(&key, panel(y), Font::SMALL, Align::Left, color);
        }
    }
    scene.text(scene.say(Phrase::ToMove), panel(160), Font::BODY, Align::Left, color);
}

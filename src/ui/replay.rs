//! The replay screen: a game at one of its moves, its controls and a timeline.

use super::board::{self, Moving};
use super::classic::{self, hint, panel};
use super::{Align, Control, Phrase, Scene};
use crate::game::Game;
use crate::gfx::{Font, Rect};
use crate::rules::Direction;

/// Draws the whole screen. `speed` is in moves a second.
pub fn draw(scene: &mut Scene, game: &Game, moving: Moving, playing: bool, speed: u32) {
    let (theme, language) = (scene.theme(), scene.look.language);
    classic::score(scene, game.score(), moving);
    board::draw(scene, board::AREA, game.board(), moving);

    scene.text(scene.say(Phrase::Replay), panel(5), Font::BODY, Align::Left, theme.accent);
    let facts = [
        (58, game.moves().to_string()),
        (76, format!("/{}", game.length())),
        (104, Phrase::PerSecond.with(language, &[&speed])),
    ];
    for (y, fact) in facts {
        scene.text(&fact, panel(y), Font::BODY, Align::Left, theme.text);
    }
    let toggle = if playing { Phrase::HintPause } else { Phrase::HintPlay };
    let hints = [
        ("Spc", toggle, Control::Space),
        ("←", Phrase::HintEarlier, Control::Step(Direction::Left)),
        ("→", Phrase::HintLater, Control::Step(Direction::Right)),
        ("↑", Phrase::HintFaster, Control::Step(Direction::Up)),
        ("↓", Phrase::HintSlower, Control::Step(Direction::Down)),
        ("0-9", Phrase::HintJump, Control::Leap(1)),
    ];
    for (y, (key, does, control)) in (150..).step_by(22).zip(hints) {
        hint(scene, y, key, does, control);
    }
    enter_button(scene, Phrase::PlayOnFromHere);

    let track = Rect::new(6, 366, 388, 6);
    let done = (track.width as usize * game.moves() / game.length().max(1)) as i32;
    scene.fill(track, theme.hollow);
    scene.fill(Rect { width: done, ..track }, theme.dim);
    scene.fill(Rect::new(track.x + done - 2, 361, 5, 16), theme.accent);
    scene.button(Rect { y: 356, height: 26, ..track }, Control::Timeline);
    scene.small_print(&classic::origin(scene, game), Phrase::EscBack, Control::Escape);
}

/// The large button at the foot of the side panel. `label` has two lines.
pub(super) fn enter_button(scene: &mut Scene, label: Phrase) {
    let (area, theme) = (Rect::new(310, 293, 86, 60), scene.theme());
    scene.fill(area, theme.accent);
    for (y, line) in (296..).step_by(18).zip(["Enter"].into_iter().chain(scene.say(label).lines()))
    {
        scene.text(line, Rect { y, height: 18, ..area }, Font::BODY, Align::Centre, theme.ground);
    }
    scene.button(area, Control::Enter);
}

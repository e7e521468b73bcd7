//! Tests of what the screens look like.

mod faults;
mod pictures;
mod play;
mod screens;
mod tiles;

use super::{Align, Look, Scene, Theme, numbers};
use crate::media::gfx::{Canvas, Frame, Rect};
use crate::media::language::ENGLISH;

fn look(theme: &'static Theme) -> Look {
    Look { theme, language: ENGLISH, picture: None }
}

fn blank(theme: &'static Theme) -> Scene {
    Scene::new(look(theme), Frame::CLASSIC)
}

fn painted(scene: &Scene) -> Canvas {
    let mut canvas = Canvas::default();
    scene.paint(&mut canvas);
    canvas
}

#[test]
fn a_scene_says_only_whole_words_that_stand_together() {
    let mut scene = blank(Theme::CLASSIC);
    for (y, line) in [(0, "Quick save"), (20, "Score 2048."), (40, "新的游戏")] {
        scene.small(line, Rect::new(0, y, 400, 12), Align::Left, 0xFF_FFFF);
    }
    for said in ["Quick", "Quick save", "2048", "Score 2048.", "游戏"] {
        assert!(scene.says(said), "{said}");
    }
    for unsaid in ["Q", "ave", "Quicksave", "save Score", "204", "48"] {
        assert!(!scene.says(unsaid), "{unsaid}");
    }
}

#[test]
fn a_loss_has_two_digits_and_none_is_not_negative() {
    let losses = [0.00004, 0.0042, 0.037, 0.37, 1.0].map(numbers::loss);
    assert_eq!(losses, ["0%", "-0.42%", "-3.7%", "-37%", "-100%"]);
}

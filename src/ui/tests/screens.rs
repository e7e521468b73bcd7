//! What holds for every screen of the gallery.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::faults::Faults;
use super::{blank, painted};
use crate::dev::testing::gallery::Gallery;
use crate::dev::testing::script::Player;
use crate::media::gfx::{Color, FRAME};
use crate::media::input::Command;
use crate::media::language::tests::wordings;
use crate::media::language::{ENGLISH, LANGUAGES};
use crate::ui::scaffold::Message;
use crate::ui::{Scene, Theme, classic, export};

/// Every screen in a square window, by a name such as `classic-en-game`. The classic and the pixel
/// theme have every language, and the others English and Chinese.
pub static SCREENS: LazyLock<Vec<(String, Scene)>> = LazyLock::new(|| {
    let gallery = Gallery::new();
    let mut screens = Vec::new();
    for theme in Theme::ALL {
        let has_all = theme == Theme::CLASSIC || theme == Theme::PIXEL;
        for language in if has_all { &LANGUAGES[..] } else { &LANGUAGES[..2] } {
            for (name, scene) in gallery.screens(theme, language) {
                screens.push((format!("{}-{}-{name}", theme.name, language.code), scene));
            }
        }
    }
    screens
});

#[test]
fn all_text_is_whole_and_has_a_contrast_of_4_5_or_more() {
    let mut faults = Faults::default();
    for (name, scene) in SCREENS.iter() {
        faults.check_text(name, scene);
    }
    faults.assert_none();
}

#[test]
fn nothing_is_cut_covered_or_too_small_in_any_shape_size_of_text_or_language() {
    let gallery = Gallery::new();
    let mut faults = Faults::default();
    for language in &LANGUAGES {
        for (name, scene) in gallery.layouts(Theme::ARCADE, language) {
            faults.check(&format!("{name}-{}", language.code), &scene);
        }
    }
    faults.assert_none();
}

#[test]
fn every_screen_survives_any_window() {
    Gallery::new().tour(Theme::PIXEL, ENGLISH, |name, player| {
        for (width, height) in [(0, 0), (1, 1), (100, 100), (3000, 2), (7, 2000), (16_384, 16_384)]
        {
            let (scene, projection) = player.resize(width, height).host.shown.as_ref().unwrap();
            assert!(scene.commands().next().is_some(), "{name}");
            if width < 4000 {
                projection.project(&painted(scene), &mut Vec::new());
            }
        }
    });
}

/// What each screen with a lit button shows after `press`, which is given that button's command.
fn after_the_lit_button(keys: &str, press: fn(&mut Player, Command)) -> Vec<(&str, Vec<String>)> {
    let all = Gallery::new().tour(Theme::ARCADE, ENGLISH, |name, player| {
        let lit = player.keys(keys).scene().lit?;
        press(player, lit);
        let parts = &player.wait(1000).scene().parts;
        Some((name, parts.iter().map(|part| part.label.clone()).collect()))
    });
    all.into_iter().flatten().collect()
}

#[test]
fn the_lit_button_is_what_enter_presses_also_after_tab() {
    for keys in ["", "Tab Tab"] {
        let entered = after_the_lit_button(keys, |player, _| {
            player.keys("Enter");
        });
        let pressed = after_the_lit_button(keys, |player, lit| {
            let button = player.scene().parts.iter().find(|part| part.command == Some(lit));
            let name = button.unwrap().label.clone();
            player.click(name);
        });
        assert!(entered.len() >= 10, "only {} screens have a lit button", entered.len());
        for (entered, pressed) in entered.iter().zip(&pressed) {
            assert_eq!(entered, pressed, "after {keys:?}");
        }
    }
}

#[test]
fn every_message_fits_the_classic_status_line_with_real_values_in_every_language() {
    let mut faults = Faults::default();
    for language in &LANGUAGES {
        for (name, words) in wordings(language) {
            // These are paragraphs of a page, and never a message.
            if name.ends_with("Words") || name == "HowToPlay" {
                continue;
            }
            let mut scene = blank(Theme::CLASSIC);
            scene.look.language = language;
            let message = Message { text: words.into(), offer: None, is_warning: true };
            classic::draw_status(&message, &mut scene);
            faults.check_text(&format!("{name} in {}", language.code), &scene);
        }
    }
    faults.assert_none();
}

#[test]
fn text_keeps_its_contrast_over_a_black_and_white_picture() {
    let stripe = |dot: i32| if dot / 4 % 2 == 0 { 0x00_0000 } else { 0xFF_FFFF };
    let stripes: Vec<Color> = (0..FRAME * FRAME).map(stripe).collect();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, export::png(&stripes, FRAME as usize).unwrap()).unwrap();
    let gallery = Gallery::new();
    let mut faults = Faults::default();
    for theme in Theme::ALL {
        assert!(theme.picture_strength() >= 40, "{}: the picture must still show", theme.name);
        let mut player = gallery.player(None, theme, ENGLISH);
        player.set_background(file.path());
        for keys in ["", "H", "Esc", "F1"] {
            let scene = player.keys(keys).scene();
            assert!(scene.look.picture.is_some());
            faults.check_text(&format!("{} after {keys}", theme.name), scene);
        }
    }
    faults.assert_none();
}

#[test]
fn the_handheld_has_four_shades() {
    let mut shades = HashSet::new();
    for (_, scene) in SCREENS.iter().filter(|(name, _)| name.starts_with("handheld")) {
        shades.extend(painted(scene).pixels);
    }
    assert_eq!(shades.len(), 4, "{shades:06X?}");
}

#[test]
fn painting_only_the_changes_gives_the_whole_frame() {
    const FRAMES_A_KEY: usize = 4;
    let mut player = Gallery::new().player(None, Theme::PIXEL, ENGLISH);
    let mut before = player.on_phone(390, 844).scene().clone();
    let mut canvas = painted(&before);
    let mut repainted = 0;
    let mut shown = 0;
    for key in "Left Down H Right N Esc Esc Down Down Esc Up".split(' ') {
        player.keys(key);
        for _ in 0..FRAMES_A_KEY {
            let scene = player.wait(30).scene().clone();
            for area in scene.changes(&before) {
                scene.paint_within(&mut canvas, area);
                repainted += area.width * area.height;
            }
            assert!(canvas.pixels == painted(&scene).pixels, "after {key}");
            shown += scene.frame.width * scene.frame.height;
            before = scene;
        }
    }
    assert!(repainted < shown / 2, "{repainted} of {shown}");
}

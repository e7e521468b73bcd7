//! The manual's pictures and the icons, drawn by the game's own code.

use std::fs;
use std::path::Path;

use super::Outcome;
use crate::dev::testing::gallery::Gallery;
use crate::dev::testing::games::{coached, winning_seed};
use crate::dev::testing::script::Player;
use crate::media::gfx::Canvas;
use crate::media::language::{ENGLISH, LANGUAGES};
use crate::ui::export;
use crate::ui::{Scene, Theme, icon};

const WINDOWS: [(usize, usize); 2] = [(800, 800), (1280, 720)];
const PHONES: [(usize, usize); 7] =
    [(390, 844), (360, 640), (844, 390), (375, 500), (320, 568), (568, 260), (667, 375)];

const GAP: usize = 8;
const BETWEEN: u32 = 0x50_5050;

/// Redraws what is in `docs/pictures` and the icons in `assets`.
pub fn for_the_manual() -> Outcome {
    let gallery = Gallery::new();
    let screens = |theme, language, names: &[&str]| {
        let mut all = gallery.screens(theme, language);
        all.retain(|(name, _)| names.contains(name));
        all.into_iter().map(|(_, scene)| scene).collect::<Vec<_>>()
    };
    let mut themes = Vec::new();
    for theme in Theme::ALL.iter().filter(|&theme| theme != Theme::CLASSIC) {
        themes.extend(screens(theme, ENGLISH, &["game"]));
    }
    let mut player = gallery.player(None, Theme::ARCADE, ENGLISH);
    let wide = player.keys("H").resize(1280, 720).scene().clone();
    let phone = player.on_phone(360, 640).scene().clone();
    let on_phones = gallery.tour(Theme::ARCADE, ENGLISH, |name, player| {
        (name, player.on_phone(360, 640).scene().clone())
    });
    let phones = |names: &[&str]| {
        let mut scenes = Vec::new();
        for wanted in names {
            let found = on_phones.iter().find(|(name, _)| name == wanted);
            scenes.push(found.ok_or(format!("the gallery has no screen {wanted}"))?.1.clone());
        }
        Ok::<_, String>(scenes)
    };
    let sheets = [
        ("screens", phones(&["hint", "menu", "result"])?),
        ("places", phones(&["my-games", "this-game", "daily"])?),
        ("sharing", phones(&["editor", "share", "race-result"])?),
        ("learn", phones(&["learn", "lesson", "tutor"])?),
        ("game", screens(Theme::CLASSIC, ENGLISH, &["game"])),
        ("wide", vec![wide]),
        ("phone", vec![phone]),
        ("themes", themes),
        ("coach", screens(Theme::ARCADE, ENGLISH, &["hint", "review", "moment"])),
    ];
    fs::create_dir_all("docs/pictures")?;
    for (name, scenes) in sheets {
        if scenes.is_empty() {
            return Err(format!("the gallery has no screen for {name}.png").into());
        }
        fs::write(format!("docs/pictures/{name}.png"), sheet(&scenes, scenes.len().min(3))?)?;
    }
    fs::write("docs/pictures/play.gif", film(&gallery)?)?;
    let icon = |scale: i32| export::png(&icon::pixels(scale), 32 * scale as usize);
    fs::write("assets/pixel2048.png", icon(8)?)?;
    let sizes = [(32, icon(1)?), (64, icon(2)?), (256, icon(8)?)];
    fs::write("assets/pixel2048.ico", windows_icon(&sizes))?;
    Ok(())
}

/// A GIF of the real loop's frames while the coach presses the keys, on the way to a win.
fn film(gallery: &Gallery) -> Result<Vec<u8>, gif::EncodingError> {
    const FRAME_MILLIS: u16 = 40;
    const MOVES: usize = 24;
    const FRAMES_A_MOVE: usize = 6;
    const FRAMES_OF_THE_WIN: usize = 75;
    let seed = winning_seed();
    let whole = coached(seed, usize::MAX, usize::MAX);
    let has_won = |&moves: &usize| whole.position_at(moves).board.has_goal();
    let won_at = (0..whole.moves()).find(has_won).unwrap_or(whole.moves());
    let first = won_at.saturating_sub(MOVES);
    let mut player = gallery.player(Some(coached(seed, first, usize::MAX)), Theme::ARCADE, ENGLISH);
    let mut gif = export::Gif::new()?;
    for (place, turn) in whole.turns().enumerate().take(won_at).skip(first) {
        player.keys(&format!("{:?}", turn.direction()));
        let frames = if place + 1 == won_at { FRAMES_OF_THE_WIN } else { FRAMES_A_MOVE };
        for _ in 0..frames {
            let mut canvas = Canvas::default();
            player.scene().paint(&mut canvas);
            gif.add(canvas, FRAME_MILLIS / 10)?;
            player.wait(FRAME_MILLIS.into());
        }
    }
    gif.finish()
}

/// Writes each screen in each shape to a file such as `arcade-en-hint-390x844.png`.
///
/// `only` holds a theme and a language, and may go on with screens: `arcade-en:game,hint`.
pub fn gallery(folder: &Path, only: &str) -> Outcome {
    let (looks, screens) = only.split_once(':').unwrap_or((only, ""));
    fs::create_dir_all(folder)?;
    let gallery = Gallery::new();
    for theme in Theme::ALL {
        for language in &LANGUAGES {
            let look = format!("{}-{}", theme.name, language.code);
            if !looks.split(',').any(|wanted| look.contains(wanted)) {
                continue;
            }
            let is_wanted = |name| screens.is_empty() || screens.split(',').any(|one| one == name);
            let all = gallery.tour(theme, language, |name, player| {
                if is_wanted(name) { in_every_shape(name, player) } else { Vec::new() }
            });
            for (name, scene) in all.concat() {
                fs::write(folder.join(format!("{look}-{name}.png")), sheet(&[scene], 1)?)?;
            }
        }
    }
    Ok(())
}

fn in_every_shape(name: &str, player: &mut Player) -> Vec<(String, Scene)> {
    let mut scenes = Vec::new();
    for (width, height) in WINDOWS {
        let scene = player.resize(width, height).scene().clone();
        scenes.push((format!("{name}-{width}x{height}"), scene));
    }
    for (width, height) in PHONES {
        let scene = player.on_phone(width, height).scene().clone();
        scenes.push((format!("{name}-{width}x{height}"), scene));
    }
    scenes
}

/// Scenes side by side, in a PNG file.
fn sheet(scenes: &[Scene], columns: usize) -> Result<Vec<u8>, png::EncodingError> {
    let across = scenes.iter().map(|scene| scene.frame.width as usize).max().unwrap_or(0) + GAP;
    let down = scenes.iter().map(|scene| scene.frame.height as usize).max().unwrap_or(0) + GAP;
    let width = columns * across + GAP;
    let mut canvas = Canvas::default();
    let mut pixels = vec![BETWEEN; width * (scenes.len().div_ceil(columns) * down + GAP)];
    for (place, scene) in scenes.iter().enumerate() {
        scene.paint(&mut canvas);
        let corner = (place / columns * down + GAP) * width + place % columns * across + GAP;
        for (y, row) in canvas.pixels.chunks(scene.frame.width as usize).enumerate() {
            pixels[corner + y * width..][..row.len()].copy_from_slice(row);
        }
    }
    export::png(&pixels, width)
}

/// An `.ico` is a header, a 16-byte entry for each size, and then the PNG files.
fn windows_icon(pictures: &[(u16, Vec<u8>)]) -> Vec<u8> {
    let mut bytes = vec![0, 0, 1, 0, pictures.len() as u8, 0];
    let mut offset = 6 + 16 * pictures.len();
    for (side, png) in pictures {
        // 256 is written as 0.
        bytes.extend([*side as u8, *side as u8, 0, 0, 1, 0, 32, 0]);
        bytes.extend([png.len() as u32, offset as u32].map(u32::to_le_bytes).concat());
        offset += png.len();
    }
    bytes.extend(pictures.iter().flat_map(|(_, png)| png));
    bytes
}

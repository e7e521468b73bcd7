//! The manual's pictures and the icons, drawn by the game's own code.

use std::fs;
use std::path::Path;

use super::Outcome;
use crate::dev::testing::gallery::Gallery;
use crate::dev::testing::games::coached;
use crate::dev::testing::script::Player;
use crate::media::gfx::Canvas;
use crate::media::language::LANGUAGES;
use crate::ui::export;
use crate::ui::{Scene, Theme, icon};

const WINDOWS: [(usize, usize); 2] = [(800, 800), (1280, 720)];
const PHONES: [(usize, usize); 7] =
    [(390, 844), (360, 640), (844, 390), (375, 500), (320, 568), (568, 260), (667, 375)];

const GAP: usize = 8;
const BETWEEN: u32 = 0x50_5050;

pub fn for_the_manual() -> Outcome {
    let gallery = Gallery::new();
    let screen = |theme: &str, language, name| {
        let theme = Theme::ALL.iter().find(|known| known.name == theme).ok_or("no such theme")?;
        let mut screens = gallery.screens(theme, language).into_iter();
        screens.find(|(known, _)| *known == name).map(|(_, scene)| scene).ok_or("no such screen")
    };
    let (en, zh) = (crate::media::language::ENGLISH, &crate::media::language::LANGUAGES[1]);
    let game = |theme| screen(theme, en, "game");
    let layouts = gallery.layouts(&Theme::ALL[1], en);
    let laid_out = |name: &str| {
        let found = layouts.iter().find(|(known, _)| known == name);
        found.map(|(_, scene)| scene.clone()).ok_or("no such layout")
    };
    let sheets = [
        ("game", vec![game("classic")?]),
        ("wide", vec![laid_out("hint-wide-normal")?]),
        (
            "themes",
            vec![
                game("arcade")?,
                game("amber")?,
                game("handheld")?,
                game("paper")?,
                game("colorblind")?,
                screen("classic", zh, "game")?,
            ],
        ),
        (
            "coach",
            vec![
                screen("pixel", en, "hint")?,
                screen("pixel", en, "review")?,
                screen("pixel", en, "moment")?,
            ],
        ),
    ];
    fs::create_dir_all("docs/pictures")?;
    for (name, scenes) in sheets {
        fs::write(format!("docs/pictures/{name}.png"), sheet(&scenes, scenes.len().min(3))?)?;
    }
    let mut gif = export::Gif::new()?;
    for (canvas, delay) in film(&gallery) {
        gif.add(canvas, delay)?;
    }
    fs::write("docs/pictures/play.gif", gif.finish()?)?;
    let icon = |scale: i32| export::png(&icon::pixels(scale), 32 * scale as usize);
    fs::write("assets/pixel2048.png", icon(8)?)?;
    Ok(fs::write(
        "assets/pixel2048.ico",
        windows_icon(&[(32, icon(1)?), (64, icon(2)?), (256, icon(8)?)]),
    )?)
}

/// The real loop's frames while `club` presses the keys, on the way to a win.
fn film(gallery: &Gallery) -> Vec<(Canvas, u16)> {
    const FRAME_MILLIS: u64 = 40;
    let whole = coached(3, usize::MAX, usize::MAX);
    let won_at = (0..whole.moves())
        .find(|&moves| whole.position_at(moves).board.has_goal())
        .unwrap_or(whole.moves());
    let first = won_at.saturating_sub(24);
    let mut player = gallery.player(
        Some(coached(3, first, usize::MAX)),
        &Theme::ALL[1],
        crate::media::language::ENGLISH,
    );
    let mut frames = Vec::new();
    for (place, turn) in whole.turns().enumerate().take(won_at).skip(first) {
        player.keys(&format!("{:?}", turn.direction()));
        for _ in 0..if place + 1 == won_at { 75 } else { 6 } {
            let mut canvas = Canvas::default();
            player.scene().paint(&mut canvas);
            frames.push((canvas, FRAME_MILLIS as u16 / 10));
            player.wait(FRAME_MILLIS);
        }
    }
    frames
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

fn sheet(scenes: &[Scene], columns: usize) -> Result<Vec<u8>, png::EncodingError> {
    let most = |side: fn(&Scene) -> i32| scenes.iter().map(side).max().unwrap_or(0) as usize + GAP;
    let (across, down) = (most(|it| it.frame.width), most(|it| it.frame.height));
    let (width, mut canvas) = (columns * across + GAP, Canvas::default());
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

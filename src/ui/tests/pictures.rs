//! The screens against their reference pictures.
//!
//! After a deliberate change, run with `REDRAW=1` and look at what changed in `tests/pictures`. To
//! add a screen, add an empty file with its name and do the same.

use std::fs;
use std::io::Cursor;
use std::path::Path;

use super::painted;
use crate::dev::testing::gallery::Gallery;
use crate::media::gfx::FRAME;
use crate::media::gfx::color::channels;
use crate::media::language::{ENGLISH, LANGUAGES};
use crate::ui::{Theme, export};

const PICTURES: usize = 24;

/// The red, green and blue of each pixel, if the file is a picture.
fn decoded(path: &Path) -> Option<Vec<u8>> {
    let mut reader = png::Decoder::new(Cursor::new(fs::read(path).ok()?)).read_info().ok()?;
    let mut bytes = vec![0; reader.output_buffer_size()?];
    reader.next_frame(&mut bytes).ok()?;
    Some(bytes)
}

#[test]
fn the_main_screens_match_their_reference_pictures() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pictures");
    let files = fs::read_dir(&folder).unwrap();
    let mut unseen: Vec<_> =
        files.map(|file| file.unwrap().file_name().into_string().unwrap()).collect();
    assert_eq!(unseen.len(), PICTURES);
    let gallery = Gallery::new();
    let mut changed = Vec::new();
    for theme in Theme::ALL {
        for language in &LANGUAGES {
            let look = format!("{}-{}-", theme.name, language.code);
            if !unseen.iter().any(|file| file.starts_with(&look)) {
                continue;
            }
            for (name, scene) in gallery.screens(theme, language) {
                let file = format!("{look}{name}.png");
                let Some(place) = unseen.iter().position(|known| *known == file) else { continue };
                unseen.remove(place);
                let pixels = painted(&scene).pixels;
                let bytes: Vec<u8> = pixels.iter().flat_map(|&dot| channels(dot)).collect();
                if decoded(&folder.join(&file)) != Some(bytes) {
                    let is_redrawn = std::env::var_os("REDRAW").is_some();
                    let out =
                        if is_redrawn { folder.clone() } else { std::env::temp_dir() }.join(file);
                    fs::write(&out, export::png(&pixels, FRAME as usize).unwrap()).unwrap();
                    changed.push(out);
                }
            }
        }
    }
    assert!(unseen.is_empty(), "the gallery has no screen for {unseen:?}");
    assert!(changed.is_empty(), "these screens changed, and now look like this: {changed:#?}");
}

#[test]
fn the_classic_screen_has_only_its_three_colours_and_its_grid_in_place() {
    const GREEN: u32 = 0x00_FF00;
    let canvas = painted(Gallery::new().player(None, Theme::CLASSIC, ENGLISH).wait(0).scene());
    assert!(canvas.pixels.iter().all(|dot| [0, GREEN, Theme::CLASSIC.dim].contains(dot)));
    for line in 0..5 {
        for across in 75 * line..75 * line + 3 {
            for along in 0..303 {
                assert_eq!(canvas.row(50 + along)[across], GREEN);
                assert_eq!(canvas.row(50 + across)[along], GREEN);
            }
        }
    }
}

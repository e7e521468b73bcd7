//! A game as a file of any format. The pictures are made here: a PNG, or the whole game as a GIF.

use std::borrow::Cow;
use std::collections::HashMap;

use crate::data::error::FileError;
use crate::data::format::{Save, easyx, replay, save};
use crate::media::gfx::color::channels;
use crate::media::gfx::{Canvas, Color, FRAME, Frame};
use crate::media::input::{Bindings, Command, Keymap};
use crate::media::language::Text;
use crate::model::game::Game;
use crate::ui::play::PlayView;
use crate::ui::scaffold::Scaffold;
use crate::ui::{Look, PlayLayout, Scene};

const SIDE: usize = FRAME as usize;
/// A longer game is sampled evenly, which keeps any GIF under half a minute and 3 MB.
const MOST_STEPS: usize = 200;
/// In hundredths of a second.
const STEP_TIME: u16 = 12;
const END_TIME: u16 = 300;
const TRANSPARENT: u8 = 0;

/// Makes a file's bytes, or says why the game doesn't fit the format.
pub type Encoder = fn(&Save, &Look) -> Result<Vec<u8>, Text>;

/// The encoder for the format that the extension of a file's name stands for.
pub fn encoder(name: &str) -> Option<Encoder> {
    Some(match name.rsplit_once('.')?.1.to_lowercase().as_str() {
        "dat" => |save, _| Ok(easyx::encode(save)?),
        "txt" => |save, _| Ok(save.game.board().to_string().into_bytes()),
        "png" => |save, look| Ok(last_frame(save, look).map_err(|error| error.to_string())?),
        "gif" => |save, look| Ok(animation(save, look).map_err(|error| error.to_string())?),
        replay::EXTENSION => |save, _| replay::encode(&save.game),
        save::EXTENSION => |save, _| Ok(save.encode()),
        _ => return None,
    })
}

/// The bytes of a file of this name.
pub fn file(name: &str, save: &Save, look: &Look) -> Result<Vec<u8>, FileError> {
    encoder(name).ok_or(FileError::Missing)?(save, look).map_err(FileError::damaged)
}

fn frame(game: &Game, best: u64, look: &Look) -> Canvas {
    let (bindings, mut canvas, frame) = (Bindings::default(), Canvas::default(), Frame::CLASSIC);
    let keys = Keymap::of_game(&bindings, &[]);
    let (pose, scaffold, on_board) =
        (Default::default(), Scaffold { frame, status: None }, Command::Tiles);
    let (hint, notice, clock, race) = (None, None, None, None);
    let view = PlayView {
        game,
        best,
        pose,
        hint,
        notice,
        clock,
        race,
        on_board,
        keys: keys.clone(),
        scaffold,
    };
    let view = view.view(look.theme.layout == PlayLayout::Classic);
    Scene::of(&view, look.clone(), frame, keys, Default::default()).paint(&mut canvas);
    canvas
}

/// The frame that shows the game as it stands.
pub fn last_frame(save: &Save, look: &Look) -> Result<Vec<u8>, png::EncodingError> {
    png(&frame(&save.game, save.best, look).pixels, SIDE)
}

/// Pixels, `width` to a row, as a PNG file.
pub fn png(pixels: &[Color], width: usize) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, (pixels.len() / width) as u32);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels.iter().flat_map(|&dot| channels(dot)).collect::<Vec<_>>())?;
    writer.finish()?;
    Ok(bytes)
}

/// The game from its start to where it stands, looping.
pub fn animation(save: &Save, look: &Look) -> Result<Vec<u8>, gif::EncodingError> {
    // A photograph would not fit a GIF's 256 colours.
    let look = Look { picture: None, ..look.clone() };
    let (mut game, moves) = (save.game.clone(), save.game.moves());
    let steps = moves.min(MOST_STEPS);
    gif((0..=steps).map(|step| {
        game.seek(step * moves / steps.max(1));
        (frame(&game, save.best, &look), if step == steps { END_TIME } else { STEP_TIME })
    }))
}

/// Frames, each with its hundredths of a second, as a GIF that loops.
pub fn gif(frames: impl Iterator<Item = (Canvas, u16)>) -> Result<Vec<u8>, gif::EncodingError> {
    let mut encoder = gif::Encoder::new(Vec::new(), SIDE as u16, SIDE as u16, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut before = None;
    for (canvas, delay) in frames {
        encoder.write_frame(&gif::Frame { delay, ..difference(before.as_ref(), &canvas) })?;
        before = Some(canvas);
    }
    encoder.into_inner()
}

/// A GIF frame in which every pixel that did not change is transparent.
fn difference(before: Option<&Canvas>, after: &Canvas) -> gif::Frame<'static> {
    let mut palette = vec![0; 3];
    let mut places: HashMap<Color, u8> = HashMap::new();
    let index = |(n, &color): (usize, &Color)| {
        if before.is_some_and(|before| before.pixels[n] == color) {
            return TRANSPARENT;
        }
        *places.entry(color).or_insert_with(|| {
            palette.extend(channels(color));
            (palette.len() / 3 - 1) as u8
        })
    };
    let buffer = Cow::Owned(after.pixels.iter().enumerate().map(index).collect());
    gif::Frame {
        width: SIDE as u16,
        height: SIDE as u16,
        buffer,
        palette: Some(palette),
        transparent: Some(TRANSPARENT),
        dispose: gif::DisposalMethod::Keep,
        ..gif::Frame::default()
    }
}

//! A game as a file of any format. The pictures are made here: a PNG, or the whole game as a GIF.

use std::borrow::Cow;
use std::collections::HashMap;
use std::collections::hash_map::Entry;

use crate::data::error::FileError;
use crate::data::format::{Save, easyx, replay, save};
use crate::media::gfx::color::channels;
use crate::media::gfx::{Canvas, Color, FRAME, Frame};
use crate::media::input::{Bindings, Keymap};
use crate::media::language::Text;
use crate::model::game::Game;
use crate::ui::play::PlayScreen;
use crate::ui::scaffold::Scaffold;
use crate::ui::{Attention, Look, Scene};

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
    let bindings = Bindings::default();
    let keys = Keymap::of_game(&bindings, &[]);
    let scaffold = Scaffold { frame: Frame::CLASSIC, status: None };
    let screen = PlayScreen { best, ..PlayScreen::of(game, keys.clone(), scaffold) };
    let poster = screen.poster(look.theme.layout);
    let scene = Scene::of(&poster, look.clone(), Frame::CLASSIC, keys, Attention::default());
    let mut canvas = Canvas::default();
    scene.paint(&mut canvas);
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

/// The game from its start to where it stands, as a GIF that loops.
pub fn animation(save: &Save, look: &Look) -> Result<Vec<u8>, gif::EncodingError> {
    let mut animation = Animation::new(save, look)?;
    while animation.add_frame()? {}
    animation.finish()
}

/// The same, made a frame at a time so that a web page can answer the player in between.
pub struct Animation {
    gif: Gif,
    game: Game,
    moves: usize,
    best: u64,
    look: Look,
    next_step: usize,
}

impl Animation {
    /// One without any frame yet.
    pub fn new(save: &Save, look: &Look) -> Result<Animation, gif::EncodingError> {
        Ok(Animation {
            gif: Gif::new()?,
            game: save.game.clone(),
            moves: save.game.moves(),
            best: save.best,
            // A photograph would not fit a GIF's 256 colours.
            look: Look { picture: None, ..look.clone() },
            next_step: 0,
        })
    }

    /// Adds the next frame. False once the last is in.
    pub fn add_frame(&mut self) -> Result<bool, gif::EncodingError> {
        let steps = self.moves.min(MOST_STEPS);
        if self.next_step <= steps {
            self.game.seek(self.next_step * self.moves / steps.max(1));
            let time = if self.next_step == steps { END_TIME } else { STEP_TIME };
            self.gif.add(frame(&self.game, self.best, &self.look), time)?;
            self.next_step += 1;
        }
        Ok(self.next_step <= steps)
    }

    /// The file's bytes.
    pub fn finish(self) -> Result<Vec<u8>, gif::EncodingError> {
        self.gif.finish()
    }
}

/// A GIF that loops, of the classic frame's size.
pub struct Gif {
    encoder: gif::Encoder<Vec<u8>>,
    last: Option<Canvas>,
}

impl Gif {
    /// One without any frame yet.
    pub fn new() -> Result<Gif, gif::EncodingError> {
        let mut encoder = gif::Encoder::new(Vec::new(), SIDE as u16, SIDE as u16, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Gif { encoder, last: None })
    }

    /// Adds a frame that is shown for `delay` hundredths of a second.
    pub fn add(&mut self, canvas: Canvas, delay: u16) -> Result<(), gif::EncodingError> {
        self.encoder
            .write_frame(&gif::Frame { delay, ..difference(self.last.as_ref(), &canvas) })?;
        self.last = Some(canvas);
        Ok(())
    }

    /// The file's bytes.
    pub fn finish(self) -> Result<Vec<u8>, gif::EncodingError> {
        self.encoder.into_inner()
    }
}

/// A GIF frame in which every pixel that did not change is transparent.
fn difference(before: Option<&Canvas>, after: &Canvas) -> gif::Frame<'static> {
    // The first colour stands for the transparent one.
    let mut palette = vec![[0; 3]];
    let mut places: HashMap<Color, u8> = HashMap::new();
    let mut buffer = Vec::with_capacity(after.pixels.len());
    for (dot, &color) in after.pixels.iter().enumerate() {
        if before.is_some_and(|before| before.pixels[dot] == color) {
            buffer.push(TRANSPARENT);
            continue;
        }
        if let Entry::Vacant(new) = places.entry(color) {
            new.insert(palette.len() as u8);
            palette.push(channels(color));
        }
        buffer.push(places[&color]);
    }
    gif::Frame {
        width: SIDE as u16,
        height: SIDE as u16,
        buffer: Cow::Owned(buffer),
        palette: Some(palette.concat()),
        transparent: Some(TRANSPARENT),
        dispose: gif::DisposalMethod::Keep,
        ..gif::Frame::default()
    }
}

//! A player's picture, from a PNG or JPEG file to one frame of pixels.
//!
//! Rows are averaged down as they are decoded, and a JPEG is decoded at down to an eighth of its
//! size. Only a progressive JPEG is held whole for a moment, as its coefficients.

use std::io::{self, BufRead, Read, Seek};

use jpeg_decoder::{CodingProcess, ColorTransform, PixelFormat};

use crate::data::error::FileError;
use crate::media::gfx::color::{from_channels, mix};
use crate::media::gfx::{Canvas, Color, FRAME};
use crate::media::language::text;

const SIDE: usize = FRAME as usize;
const MAX_BYTES: u64 = 300_000_000;
const MAX_PIXELS: usize = 128_000_000;
const MAX_EDGE: usize = 65_535;
const OPAQUE: u8 = 255;
/// How far a pixel's opacity lies above its colour.
const OPACITY_SHIFT: u32 = 24;

// The bytes of a JPEG that matter here.
const MARKER: u8 = 0xFF;
const START_OF_IMAGE: u8 = 0xD8;
const END_OF_IMAGE: u8 = 0xD9;
const START_OF_SCAN: u8 = 0xDA;
const ADOBE_SEGMENT: u8 = 0xEE;
/// The place in Adobe's segment that names the colour transform. It is 0 for plain RGB.
const ADOBE_TRANSFORM: usize = 11;

/// Red, green, blue and opacity.
type Dot = [u8; 4];

/// The middle square of a picture at the frame's size. The top byte of a pixel is its opacity.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture(Vec<u32>);

impl Picture {
    /// Reads a PNG or a JPEG, told apart by content, and turns it as its EXIF data says.
    pub fn read(mut file: impl BufRead + Seek, length: u64) -> Result<Picture, FileError> {
        if length > MAX_BYTES {
            return Err(FileError::TooLarge("300 MB".into()));
        }

        match file.fill_buf()? {
            [0x89, b'P', b'N', b'G', ..] => read_png(file),
            [MARKER, START_OF_IMAGE, ..] => read_jpeg(file),
            _ => Err(FileError::damaged(text!(NotAPicture))),
        }
    }

    /// The picture with these [`Dot`]s, one for each pixel of a frame, as a browser decodes them.
    #[cfg(target_family = "wasm")]
    pub fn from_rgba(bytes: &[u8]) -> Option<Picture> {
        let (dots, _) = bytes.as_chunks();
        (dots.len() == SIDE * SIDE).then(|| Picture(dots.iter().copied().map(pixel).collect()))
    }

    /// Lays the picture over `ground` at `strength` 256ths. It grows to cover an oblong frame.
    pub fn paint(&self, canvas: &mut Canvas, ground: Color, strength: u32) {
        let width = canvas.frame.width as usize;
        let height = canvas.frame.height as usize;
        let long = width.max(height);
        let source = |at: usize, side: usize| (at + (long - side) / 2) * SIDE / long;
        for y in canvas.clip.y as usize..canvas.clip.bottom() as usize {
            let row = &self.0[source(y, height) * SIDE..];
            for x in canvas.clip.x as usize..canvas.clip.right() as usize {
                let own = row[source(x, width)];
                let opacity = own >> OPACITY_SHIFT;
                let share = opacity * strength / u32::from(OPAQUE);
                canvas.pixels[y * width + x] = mix(ground, own, share);
            }
        }
    }
}

fn pixel([red, green, blue, opacity]: Dot) -> u32 {
    (u32::from(opacity) << OPACITY_SHIFT) | from_channels([red, green, blue])
}

/// The sum of some dots.
#[derive(Clone, Copy, Default)]
struct Bin {
    /// Red, green and blue, each times its dot's opacity.
    light: [u64; 3],
    opacity: u64,
    dots: u64,
}

impl Bin {
    fn add(&mut self, dot: Dot) {
        let [red, green, blue, opacity] = dot.map(u64::from);
        for (sum, level) in self.light.iter_mut().zip([red, green, blue]) {
            *sum += level * opacity;
        }
        self.opacity += opacity;
        self.dots += 1;
    }

    fn mean(&self) -> Dot {
        let [red, green, blue] = self.light.map(|sum| (sum / self.opacity.max(1)) as u8);
        [red, green, blue, (self.opacity / self.dots.max(1)) as u8]
    }
}

/// Averages the middle square of a picture into at most one bin for each pixel of the frame.
struct Bins {
    /// The corner and the side of that square, in the picture's dots.
    left: usize,
    top: usize,
    side: usize,
    /// How many bins lie along a side.
    across: usize,
    bins: Vec<Bin>,
}

impl Bins {
    fn new(width: usize, height: usize) -> Result<Bins, FileError> {
        check_size(width, height)?;
        let side = width.min(height);
        let across = side.min(SIDE);
        Ok(Bins {
            left: (width - side) / 2,
            top: (height - side) / 2,
            side,
            across,
            bins: vec![Bin::default(); across * across],
        })
    }

    /// The bin of a row or column, given where the square begins. `None` outside the square.
    fn place(&self, at: usize, edge: usize) -> Option<usize> {
        let inside = at.checked_sub(edge)?;
        (inside < self.side).then(|| inside * self.across / self.side)
    }

    /// Takes in some dots of a row, each with its column.
    fn add_row(&mut self, y: usize, dots: impl Iterator<Item = (usize, Dot)>) {
        let Some(row) = self.place(y, self.top) else { return };
        for (x, dot) in dots {
            if let Some(column) = self.place(x, self.left) {
                self.bins[row * self.across + column].add(dot);
            }
        }
    }

    fn finish(self, exif: Option<&[u8]>) -> Picture {
        let orientation = exif.and_then(orientation);
        let mut pixels = Vec::with_capacity(SIDE * SIDE);
        for y in 0..SIDE {
            for x in 0..SIDE {
                let [column, row] = as_stored(x, y, orientation).map(|at| at * self.across / SIDE);
                pixels.push(pixel(self.bins[row * self.across + column].mean()));
            }
        }
        Picture(pixels)
    }
}

/// Where a pixel of the upright picture lies in the file. EXIF numbers the eight ways to turn and
/// mirror a picture, and 1 is upright.
fn as_stored(x: usize, y: usize, orientation: Option<u32>) -> [usize; 2] {
    let last = SIDE - 1;
    match orientation {
        Some(2) => [last - x, y],
        Some(3) => [last - x, last - y],
        Some(4) => [x, last - y],
        Some(5) => [y, x],
        Some(6) => [y, last - x],
        Some(7) => [last - y, last - x],
        Some(8) => [last - y, x],
        _ => [x, y],
    }
}

fn check_size(width: usize, height: usize) -> Result<(), FileError> {
    if width.max(height) > MAX_EDGE || width * height > MAX_PIXELS {
        Err(FileError::TooLarge(text!(PictureLimit)))
    } else if width * height == 0 {
        Err(FileError::damaged(text!(NotAPicture)))
    } else {
        Ok(())
    }
}

fn orientation(exif: &[u8]) -> Option<u32> {
    // Cameras write slightly broken EXIF data often enough, and only one field matters here.
    let read = exif::Reader::new().continue_on_error(true).read_raw(exif.to_vec());
    let fields = read.or_else(|error| error.distill_partial_result(drop)).ok()?;
    fields.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0)
}

fn read_png(file: impl BufRead + Seek) -> Result<Picture, FileError> {
    // For each pass of an interlaced file: first column, first row, column step, row step.
    const ADAM7: [[usize; 4]; 7] = [
        [0, 0, 8, 8],
        [4, 0, 8, 8],
        [0, 4, 4, 8],
        [2, 0, 4, 4],
        [0, 2, 2, 4],
        [1, 0, 2, 2],
        [0, 1, 1, 2],
    ];
    let mut decoder = png::Decoder::new(file);
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, height) = decoder.read_header_info().map_err(FileError::undecodable)?.size();
    let width = width as usize;
    let height = height as usize;
    let mut bins = Bins::new(width, height)?;
    let mut reader = decoder.read_info().map_err(FileError::undecodable)?;
    let samples = reader.output_color_type().0.samples();
    let passes: &[_] = if reader.info().interlaced { &ADAM7 } else { &[[0, 0, 1, 1]] };
    for &[first_x, first_y, step_x, step_y] in passes {
        // A narrow picture has no rows in the passes that begin to the right of it.
        if first_x >= width {
            continue;
        }
        for y in (first_y..height).step_by(step_y) {
            let row = reader.next_row().map_err(FileError::undecodable)?;
            let row = row.ok_or_else(|| FileError::damaged(text!(CutShort)))?;
            let dots = row.data().chunks_exact(samples).map(rgba);
            bins.add_row(y, (first_x..).step_by(step_x).zip(dots));
        }
    }
    // EXIF data may follow the pixels; an error that far in doesn't spoil them.
    _ = reader.finish();
    Ok(bins.finish(reader.info().exif_metadata.as_deref()))
}

fn rgba(samples: &[u8]) -> Dot {
    match *samples {
        [grey] => [grey, grey, grey, OPAQUE],
        [grey, opacity] => [grey, grey, grey, opacity],
        [red, green, blue] => [red, green, blue, OPAQUE],
        [red, green, blue, opacity] => [red, green, blue, opacity],
        _ => [0; 4],
    }
}

/// Whether the header has Adobe's mark for colours that are plain RGB, and not JFIF's for YCbCr.
fn is_marked_rgb(file: &mut (impl BufRead + Seek)) -> io::Result<bool> {
    let mut is_rgb = false;
    file.seek_relative(2)?;
    while let Some((kind, segment)) = next_segment(file) {
        if segment.starts_with(b"JFIF") {
            break;
        }
        let is_adobes = kind == ADOBE_SEGMENT && segment.starts_with(b"Adobe");
        if is_adobes && segment.get(ADOBE_TRANSFORM) == Some(&0) {
            is_rgb = true;
        }
    }
    file.rewind()?;
    Ok(is_rgb)
}

/// The kind and the bytes of the next segment of a JPEG's header. `None` where that ends.
fn next_segment(file: &mut impl Read) -> Option<(u8, Vec<u8>)> {
    let mut head = [0; 4];
    file.read_exact(&mut head).ok()?;
    let [MARKER, kind, high, low] = head else { return None };
    if kind == START_OF_SCAN {
        return None;
    }
    // The length counts its own two bytes.
    let length = u16::from_be_bytes([high, low]).saturating_sub(2);
    let mut segment = vec![0; length.into()];
    file.read_exact(&mut segment).ok()?;
    Some((kind, segment))
}

fn read_jpeg(mut file: impl BufRead + Seek) -> Result<Picture, FileError> {
    let is_rgb = is_marked_rgb(&mut file)?;
    // Some cameras and downloads leave out the last marker, which says only that this is the end.
    let mut decoder = jpeg_decoder::Decoder::new(file.chain(&[MARKER, END_OF_IMAGE][..]));
    decoder.read_info().map_err(FileError::undecodable)?;
    let info = decoder.info().ok_or_else(|| FileError::damaged(text!(NotAPicture)))?;
    // The decoder takes components that are numbered 1, 2, 3 for YCbCr, whatever the mark says.
    if is_rgb && info.pixel_format == PixelFormat::RGB24 {
        decoder.set_color_transform(ColorTransform::RGB);
    }
    if info.coding_process == CodingProcess::Lossless {
        return Err(FileError::damaged(text!(LosslessJpeg)));
    }
    check_size(info.width.into(), info.height.into())?;
    // The decoder stops shrinking once either side is small enough, so both are asked in ratio.
    let shrink = (info.width.min(info.height) / FRAME as u16).max(1);
    let wanted = |edge: u16| edge.div_ceil(shrink);
    let (width, height) =
        decoder.scale(wanted(info.width), wanted(info.height)).map_err(FileError::undecodable)?;
    let mut bins = Bins::new(width.into(), height.into())?;
    let pixels = decoder.decode().map_err(FileError::undecodable)?;
    let samples = info.pixel_format.pixel_bytes();
    let dot = |dot: &[u8]| match (info.pixel_format, dot) {
        (PixelFormat::CMYK32, &[cyan, magenta, yellow, black]) => {
            let light = |ink: u8| (u32::from(!ink) * u32::from(!black) / 255) as u8;
            [light(cyan), light(magenta), light(yellow), OPAQUE]
        }
        _ => rgba(dot),
    };
    for (y, row) in pixels.chunks_exact(usize::from(width) * samples).enumerate() {
        bins.add_row(y, row.chunks_exact(samples).map(dot).enumerate());
    }
    Ok(bins.finish(decoder.exif_data()))
}

#[cfg(test)]
mod tests;

//! A player's picture, from a PNG or JPEG file to one frame of pixels.
//!
//! Rows are averaged down as they are decoded, and a JPEG is decoded at down to an eighth of its
//! size. Only a progressive JPEG is held whole for a moment, as its coefficients.

use std::io::{BufRead, Seek};

use crate::data::error::FileError;
use crate::media::gfx::color::from_channels;
use crate::media::gfx::{Canvas, Color, FRAME};
use crate::media::language::text;

const SIDE: usize = FRAME as usize;
const MAX_BYTES: u64 = 300_000_000;
const MAX_PIXELS: usize = 128_000_000;
const MAX_EDGE: usize = 65_535;

/// The middle square of a picture at the frame's size. The top byte of a pixel is its opacity.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture(Canvas);

impl Picture {
    /// Reads a PNG or a JPEG, told apart by content, and turns it as its EXIF data says.
    pub fn read(mut file: impl BufRead + Seek, length: u64) -> Result<Picture, FileError> {
        if length > MAX_BYTES {
            return Err(FileError::TooLarge("300 MB".into()));
        }

        match file.fill_buf()? {
            [0x89, b'P', b'N', b'G', ..] => read_png(file),
            [0xFF, 0xD8, ..] => read_jpeg(file),
            _ => Err(FileError::damaged(text!(NotAPicture))),
        }
    }

    /// From the red, green, blue and opacity of each of a frame's pixels, as a browser decodes them.
    #[cfg(target_family = "wasm")]
    pub fn from_rgba(bytes: &[u8]) -> Option<Picture> {
        let dot = |dot: &[u8; 4]| u32::from_be_bytes(*dot).rotate_right(8);
        let pixels: Vec<_> = bytes.as_chunks().0.iter().map(dot).collect();
        (pixels.len() == SIDE * SIDE).then(|| Picture(Canvas { pixels, ..Canvas::default() }))
    }

    /// Lays the picture over `ground` at `strength` 256ths. It grows to cover an oblong frame.
    pub fn paint(&self, canvas: &mut Canvas, ground: Color, strength: u32) {
        let (width, height) = (canvas.frame.width as usize, canvas.frame.height as usize);
        let long = width.max(height);
        let source = |at: usize, side: usize| (at + (long - side) / 2) * SIDE / long;
        for y in canvas.clip.y as usize..canvas.clip.bottom() as usize {
            let line = self.0.row(source(y, height));
            for x in canvas.clip.x as usize..canvas.clip.right() as usize {
                let own = line[source(x, width)];
                let color =
                    crate::media::gfx::color::mix(ground, own, (own >> 24) * strength / 255);
                canvas.pixels[y * width + x] = canvas.pixel(color);
            }
        }
    }
}

/// Averages the middle square of a picture into at most one bin for each pixel of the frame.
struct Bins {
    left: usize,
    top: usize,
    square: usize,
    across: usize,
    /// Red, green and blue, each times opacity; opacity; the number of pixels.
    sums: Vec<[u64; 5]>,
}

impl Bins {
    fn new(width: usize, height: usize) -> Result<Bins, FileError> {
        check_size(width, height)?;
        let square = width.min(height);
        let across = square.min(SIDE);
        let (left, top) = ((width - square) / 2, (height - square) / 2);
        Ok(Bins { left, top, square, across, sums: vec![[0; 5]; across * across] })
    }

    fn add_row(&mut self, y: usize, dots: impl Iterator<Item = (usize, [u8; 4])>) {
        let (square, across) = (self.square, self.across);
        let bin = |at: usize, edge| {
            at.checked_sub(edge).filter(|&n| n < square).map(|n| n * across / square)
        };
        let Some(row) = bin(y, self.top) else { return };
        for (x, dot) in dots {
            let Some(column) = bin(x, self.left) else { continue };
            let [red, green, blue, opacity] = dot.map(u64::from);
            let parts = [red * opacity, green * opacity, blue * opacity, opacity, 1];
            self.sums[row * across + column].iter_mut().zip(parts).for_each(|(sum, n)| *sum += n);
        }
    }

    fn finish(self, exif: Option<&[u8]>) -> Picture {
        let orientation = exif.and_then(orientation).unwrap_or(1);
        let mut canvas = Canvas::default();
        for (n, dot) in canvas.pixels.iter_mut().enumerate() {
            let (x, y, last) = (n % SIDE, n / SIDE, SIDE - 1);
            let (x, y) = match orientation {
                2 => (last - x, y),
                3 => (last - x, last - y),
                4 => (x, last - y),
                5 => (y, x),
                6 => (y, last - x),
                7 => (last - y, last - x),
                8 => (last - y, x),
                _ => (x, y),
            };
            let bin = y * self.across / SIDE * self.across + x * self.across / SIDE;
            let [red, green, blue, opacity, count] = self.sums[bin];
            let color = from_channels([red, green, blue].map(|sum| (sum / opacity.max(1)) as u8));
            *dot = ((opacity / count.max(1)) as u32) << 24 | color;
        }
        Picture(canvas)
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
    let (width, height) = (width as usize, height as usize);
    let mut bins = Bins::new(width, height)?;
    let mut reader = decoder.read_info().map_err(FileError::undecodable)?;
    let samples = reader.output_color_type().0.samples();
    let passes: &[_] = if reader.info().interlaced { &ADAM7 } else { &[[0, 0, 1, 1]] };
    for &[first_x, first_y, step_x, step_y] in passes.iter().filter(|pass| pass[0] < width) {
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

fn rgba(samples: &[u8]) -> [u8; 4] {
    match *samples {
        [grey] => [grey, grey, grey, 255],
        [grey, opacity] => [grey, grey, grey, opacity],
        [red, green, blue] => [red, green, blue, 255],
        [red, green, blue, opacity] => [red, green, blue, opacity],
        _ => [0; 4],
    }
}

/// Whether the header has Adobe's mark for colours that are plain RGB, and not JFIF's for YCbCr.
fn is_marked_rgb(file: &mut (impl BufRead + Seek)) -> std::io::Result<bool> {
    let (mut is_rgb, mut head) = (false, [0; 4]);
    file.seek_relative(2)?;
    // Each segment before the picture's own data has a marker, a length, and that many bytes less 2.
    while file.read_exact(&mut head).is_ok() && head[0] == 0xFF && head[1] != 0xDA {
        let mut segment =
            vec![0; usize::from(u16::from_be_bytes([head[2], head[3]])).saturating_sub(2)];
        _ = file.read_exact(&mut segment);
        if segment.starts_with(b"JFIF") {
            break;
        }
        is_rgb |= head[1] == 0xEE && segment.starts_with(b"Adobe") && segment.get(11) == Some(&0);
    }
    file.rewind().map(|()| is_rgb)
}

fn read_jpeg(mut file: impl BufRead + Seek) -> Result<Picture, FileError> {
    use jpeg_decoder::{CodingProcess, ColorTransform, PixelFormat};
    let is_rgb = is_marked_rgb(&mut file)?;
    // Some cameras and downloads leave out the last marker, which says only that this is the end.
    let mut decoder = jpeg_decoder::Decoder::new(std::io::Read::chain(file, &[0xFF, 0xD9][..]));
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
    let size =
        decoder.scale(wanted(info.width), wanted(info.height)).map_err(FileError::undecodable)?;
    let mut bins = Bins::new(size.0.into(), size.1.into())?;
    let pixels = decoder.decode().map_err(FileError::undecodable)?;
    let samples = info.pixel_format.pixel_bytes();
    let dot = |dot: &[u8]| match (info.pixel_format, dot) {
        (PixelFormat::CMYK32, &[cyan, magenta, yellow, black]) => {
            let light = |ink: u8| (u32::from(!ink) * u32::from(!black) / 255) as u8;
            [light(cyan), light(magenta), light(yellow), 255]
        }
        _ => rgba(dot),
    };
    for (y, row) in pixels.chunks_exact(usize::from(size.0) * samples).enumerate() {
        bins.add_row(y, row.chunks_exact(samples).map(dot).enumerate());
    }
    Ok(bins.finish(decoder.exif_data()))
}

#[cfg(test)]
mod tests;

use jpeg_encoder::{ColorType as Jpeg, Encoder};
use png::{BitDepth, ColorType as Png};

use super::*;
use crate::media::gfx::color::channels;

const RED: [u8; 3] = [250, 0, 0];
const GREEN: [u8; 3] = [0, 250, 0];
const BLUE: [u8; 3] = [0, 0, 250];
const WHITE: [u8; 3] = [255; 3];
const GREY: [u8; 3] = [120; 3];

fn open(bytes: &[u8]) -> Result<Picture, FileError> {
    Picture::read(std::io::Cursor::new(bytes), bytes.len() as u64)
}

/// The colours in the middle of the four quarters, row by row, over black.
fn assert_quarters(bytes: &[u8], expected: [[u8; 3]; 4]) {
    let mut canvas = Canvas::default();
    open(bytes).unwrap().paint(&mut canvas, 0, 256);
    let found = [(20, 20), (380, 20), (20, 380), (380, 380)]
        .map(|(x, y)| channels(canvas.pixels[y * SIDE + x]));
    let near =
        found.as_flattened().iter().zip(expected.as_flattened()).all(|(a, b)| a.abs_diff(*b) < 8);
    assert!(near, "{found:?} is not {expected:?}");
}

/// Four coloured quarters in the middle square, and white wings that must be cropped away.
fn wide_photograph(height: usize) -> Vec<u8> {
    let quarters = [[RED, GREEN], [BLUE, GREY]];
    let mut pixels = Vec::new();
    for y in 0..height {
        let [left, right] = quarters[2 * y / height];
        for color in [WHITE, left, right, WHITE] {
            pixels.extend(color.repeat(height / 2));
        }
    }
    pixels
}

fn jpeg(pixels: &[u8], height: u16, kind: Jpeg, progressive: bool, orientation: u8) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = Encoder::new(&mut bytes, 95);
    encoder.set_progressive(progressive);
    let exif =
        [&b"Exif\0\0II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0"[..], &[orientation], &[0; 7]];
    encoder.add_app_segment(1, &exif.concat()).unwrap();
    encoder.encode(pixels, 2 * height, height, kind).unwrap();
    bytes
}

fn png(side: u32, kind: Png, depth: BitDepth, data: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, side, side);
    encoder.set_color(kind);
    encoder.set_depth(depth);
    if kind == Png::Indexed {
        encoder.set_palette([RED, GREEN, BLUE, GREY].concat());
    }
    let mut writer = encoder.write_header().unwrap();
    // The largest pictures here are only a header.
    _ = writer.write_image_data(data);
    drop(writer);
    bytes
}

#[test]
fn a_jpeg_is_cropped_and_turned_as_its_exif_says() {
    let turns = [
        [RED, GREEN, BLUE, GREY],
        [GREEN, RED, GREY, BLUE],
        [GREY, BLUE, GREEN, RED],
        [BLUE, GREY, RED, GREEN],
        [RED, BLUE, GREEN, GREY],
        [BLUE, RED, GREY, GREEN],
        [GREY, GREEN, BLUE, RED],
        [GREEN, GREY, RED, BLUE],
    ];
    for (orientation, expected) in (1..).zip(turns) {
        assert_quarters(
            &jpeg(&wide_photograph(96), 96, Jpeg::Rgb, orientation % 2 == 0, orientation),
            expected,
        );
    }
    assert_quarters(&jpeg(&wide_photograph(832), 832, Jpeg::Rgb, true, 1), turns[0]);
    assert_quarters(&jpeg(&[120; 128], 8, Jpeg::Luma, false, 1), [GREY; 4]);
    assert_quarters(&jpeg(&[5, 255, 255, 0].repeat(128), 8, Jpeg::Cmyk, false, 1), [RED; 4]);
}

#[test]
fn every_kind_of_png_is_read() {
    let colors = [RED, GREEN, BLUE, GREY];
    assert_quarters(&png(2, Png::Rgb, BitDepth::Eight, &colors.concat()), colors);
    let deep: Vec<u8> = colors.concat().into_iter().flat_map(|level| [level, 9]).collect();
    assert_quarters(&png(2, Png::Rgb, BitDepth::Sixteen, &deep), colors);
    assert_quarters(&png(2, Png::Indexed, BitDepth::Two, &[0b0001_0000, 0b1011_0000]), colors);
    assert_quarters(&png(1, Png::Grayscale, BitDepth::Eight, &[120]), [GREY; 4]);
    assert_quarters(&png(1, Png::GrayscaleAlpha, BitDepth::Eight, &[240, 128]), [GREY; 4]);
    assert_quarters(&png(1, Png::Rgba, BitDepth::Eight, &[9, 99, 199, 0]), [[0; 3]; 4]);
}

#[test]
fn an_unreadable_or_oversized_picture_is_refused() {
    assert!(matches!(
        open(&png(12_000, Png::Rgb, BitDepth::Eight, &[])),
        Err(FileError::TooLarge(_))
    ));
    assert_eq!(open(b"GIF89a"), Err(FileError::damaged(text!(NotAPicture))));
    for whole in
        [png(9, Png::Rgb, BitDepth::Eight, &[7; 243]), jpeg(&[120; 128], 8, Jpeg::Luma, false, 1)]
    {
        for length in 0..whole.len() / 2 {
            assert!(open(&whole[..length]).is_err(), "{length}");
        }
    }
}

#[test]
fn a_jpeg_marked_as_rgb_keeps_its_colours_and_one_without_its_end_marker_is_read() {
    // The encoder passes these samples through unchanged, as a writer of RGB would.
    let whole = jpeg(&wide_photograph(64), 64, Jpeg::Ycbcr, false, 1);
    let after_jfif = 4 + usize::from(whole[5]);
    let marked =
        [&whole[..2], b"\xFF\xEE\0\x0EAdobe\0\x64\0\0\0\0\0", &whole[after_jfif..]].concat();
    assert_quarters(&marked, [RED, GREEN, BLUE, GREY]);
    assert_eq!(open(&whole[..whole.len() - 2]), open(&whole));
}

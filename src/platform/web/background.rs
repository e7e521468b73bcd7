//! The player's background. The browser decodes it, and only its pixels at the frame's size are kept.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, File, HtmlCanvasElement, ImageBitmap};

use super::storage::Storage;
use super::{js, page};
use crate::data::error::FileError;
use crate::data::location::Location;
use crate::data::picture::Picture;
use crate::data::store::disk::Disk;
use crate::media::gfx::FRAME;
use crate::media::language::text;

const FOLDER: &str = "pictures";
const MOST_BYTES: f64 = 50e6;

fn not_a_picture() -> FileError {
    FileError::damaged(text!(NotAPicture))
}

/// Reads a picture that [`keep`] has kept.
pub fn read(name: &Location, storage: &Storage) -> Result<Picture, FileError> {
    let pixels = storage.read(&name.0.to_string_lossy())?;
    Picture::from_rgba(&pixels).ok_or_else(not_a_picture)
}

/// Keeps a picture in the place of the last, as a page can't open the player's file again.
pub async fn keep(file: &File) -> Result<Location, FileError> {
    if file.size() > MOST_BYTES {
        return Err(FileError::TooLarge("50 MB".into()));
    }
    let pixels = middle_square(file).await.map_err(|_| not_a_picture())?;
    let storage = page::with(|page| page.host.storage.clone()).ok_or(FileError::Missing)?;
    for old in storage.list(FOLDER)? {
        storage.remove(&format!("{FOLDER}/{old}"))?;
    }
    let name = format!("{FOLDER}/{}", file.name());
    storage.replace(&name, &pixels)?;
    Ok(Location::from(&name))
}

/// The largest square in the middle of a picture, at the frame's size.
async fn middle_square(file: &File) -> Result<Vec<u8>, JsValue> {
    let decoding = js::window().create_image_bitmap_with_blob(file)?;
    let image: ImageBitmap = JsFuture::from(decoding).await?.unchecked_into();
    let canvas: HtmlCanvasElement = js::element("canvas")?;
    canvas.set_width(FRAME as u32);
    canvas.set_height(FRAME as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or("2d")?.unchecked_into();

    let side = f64::from(FRAME);
    let scale = side / f64::from(image.width().min(image.height()));
    let width = f64::from(image.width()) * scale;
    let height = f64::from(image.height()) * scale;
    let left = (side - width) / 2.0;
    let top = (side - height) / 2.0;
    context.draw_image_with_image_bitmap_and_dw_and_dh(&image, left, top, width, height)?;
    image.close();
    Ok(context.get_image_data(0.0, 0.0, side, side)?.data().0)
}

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

/// Reads one that [`keep`] has kept.
pub fn read(name: &Location, storage: &Storage) -> Result<Picture, FileError> {
    Picture::from_rgba(&storage.read(&name.0.to_string_lossy())?)
        .ok_or(FileError::damaged(text!(NotAPicture)))
}

/// Keeps a picture in the place of the last, as a page can't open the player's file again.
pub async fn keep(file: &File) -> Result<Location, FileError> {
    if file.size() > MOST_BYTES {
        return Err(FileError::TooLarge("50 MB".into()));
    }
    let pixels = middle_square(file).await.map_err(|_| FileError::damaged(text!(NotAPicture)))?;
    let storage = page::with(|page| page.host.storage.clone()).ok_or(FileError::Missing)?;
    storage.list(FOLDER)?.iter().try_for_each(|old| storage.remove(&format!("{FOLDER}/{old}")))?;
    let name = format!("{FOLDER}/{}", file.name());
    storage.replace(&name, &pixels).map(|()| Location::from(&name))
}

async fn middle_square(file: &File) -> Result<Vec<u8>, JsValue> {
    let image: ImageBitmap =
        JsFuture::from(js::window().create_image_bitmap_with_blob(file)?).await?.unchecked_into();
    let canvas: HtmlCanvasElement = js::element("canvas")?;
    canvas.set_width(FRAME as u32);
    canvas.set_height(FRAME as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or("2d")?.unchecked_into();
    let (side, short) = (f64::from(FRAME), f64::from(image.width().min(image.height())));
    let [width, height] =
        [image.width(), image.height()].map(|edge| f64::from(edge) * side / short);
    context.draw_image_with_image_bitmap_and_dw_and_dh(
        &image,
        (side - width) / 2.0,
        (side - height) / 2.0,
        width,
        height,
    )?;
    image.close();
    Ok(context.get_image_data(0.0, 0.0, side, side)?.data().0)
}

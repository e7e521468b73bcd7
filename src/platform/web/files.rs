//! The player's files: they come by picker, drop or paste, and go by download.

use std::sync::Arc;

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    Blob, BlobPropertyBag, DragEvent, File, FileList, HtmlAnchorElement, HtmlInputElement, Url,
};

use super::storage::Storage;
use super::{background, js, page};
use crate::app::host::Event;
use crate::app::page_input::PageInput;
use crate::app::tasks::{Done, FileAnswer, FileTask, Ticket};
use crate::data::error::FileError;
use crate::data::format::pasted::Pasted;
use crate::data::format::{self, Save};
use crate::media::language::text;
use crate::ui::{Look, export};

/// What the picker accepts while it is open for a background.
const PICTURES: &str = "image/*";
/// So many of a file's first bytes tell which limit holds for it.
const TELLING_BYTES: i32 = 70_000;

fn denied(_: JsValue) -> FileError {
    FileError::damaged(text!(Denied))
}

/// Does a task's work. For a list it opens the system's picker, whose file then comes unasked.
pub fn run(ticket: Ticket, task: FileTask, storage: &Storage) {
    let answer = move |answer| page::send(Event::Done(ticket, Done::File(answer)));
    match task {
        FileTask::List(_, extensions) => {
            if let Err(error) = pick(extensions.contains(&"png")) {
                page::warn(text!(CannotLoad, cause = denied(error)));
            }
        }
        FileTask::Open(_) => answer(FileAnswer::Opened(Err(FileError::Missing))),
        FileTask::OpenPicture(name) => {
            let picture = background::read(&name, storage).map(Arc::new);
            answer(FileAnswer::Picture(name, picture));
        }
        FileTask::Write(name, bytes) => answer(FileAnswer::Exported(download(name, &bytes))),
        FileTask::Export { save, look, name, .. } => spawn_local(async move {
            answer(FileAnswer::Exported(export(name, &save, &look).await));
        }),
    }
}

async fn export(name: String, save: &Save, look: &Look) -> Result<String, FileError> {
    let bytes = if name.ends_with(".gif") {
        animation(save, look).await.map_err(|error| FileError::damaged(error.to_string()))?
    } else {
        export::file(&name, save, look)?
    };
    download(name, &bytes)
}

/// A GIF takes a phone many seconds, so the page gets a turn after each of its frames.
async fn animation(save: &Save, look: &Look) -> Result<Vec<u8>, gif::EncodingError> {
    let mut animation = export::Animation::new(save, look)?;
    while animation.add_frame()? {
        js::pause().await;
    }
    animation.finish()
}

/// Hands a file to the browser, and returns its name.
fn download(name: String, bytes: &[u8]) -> Result<String, FileError> {
    start_download(&name, bytes).map_err(denied)?;
    Ok(name)
}

fn start_download(name: &str, bytes: &[u8]) -> Result<(), JsValue> {
    // Without a type, phones add `.txt` to the name.
    let options = BlobPropertyBag::new();
    options.set_type(match name.rsplit('.').next() {
        Some("png") => "image/png",
        Some("gif") => "image/gif",
        _ => "application/octet-stream",
    });
    let parts = Array::of1(&Uint8Array::from(bytes));
    let blob = Blob::new_with_u8_array_sequence_and_options(&parts, &options)?;

    let link: HtmlAnchorElement = js::by_id("download")?;
    // The browser has long since taken the download before this one.
    Url::revoke_object_url(&link.href())?;
    link.set_href(&Url::create_object_url_with_blob(&blob)?);
    link.set_download(name);
    link.click();
    Ok(())
}

fn pick(is_background: bool) -> Result<(), JsValue> {
    let picker: HtmlInputElement = js::by_id("picker")?;
    // Phones grey out files whose extensions they don't know, so games go unfiltered.
    picker.set_accept(if is_background { PICTURES } else { "" });
    picker.set_value("");
    picker.click();
    Ok(())
}

async fn read(blob: &Blob) -> Result<Vec<u8>, FileError> {
    let buffer = JsFuture::from(blob.array_buffer()).await.map_err(denied)?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

/// A file's first bytes and its length refuse a huge one, before the rest is read.
async fn read_within_limits(file: &File) -> Result<Vec<u8>, FileError> {
    let start = read(&file.slice_with_i32_and_i32(0, TELLING_BYTES).map_err(denied)?).await?;
    format::read_from(start.as_slice(), file.size() as u64)?;
    read(file).await
}

/// The first of some files, if there is one.
pub fn first(files: Option<FileList>) -> Option<File> {
    files?.get(0)
}

/// Whether the browser takes a file for a picture.
pub fn is_picture(file: &File) -> bool {
    file.type_().starts_with("image/")
}

/// Opens a file as a game or a backup.
pub fn open(file: File) {
    if is_picture(&file) {
        return page::warn(text!(WebPictureIsNoGame));
    }
    spawn_local(async move {
        let answer = FileAnswer::of_bytes(read_within_limits(&file).await);
        page::send_input(PageInput::Opened(Box::new(Done::File(answer))));
    });
}

async fn make_background(file: File) {
    match background::keep(&file).await {
        Ok(name) => page::send_input(PageInput::Picture(name)),
        Err(cause) => page::warn(text!(CannotShowPicture, cause)),
    }
}

/// Takes the files that are picked, and whatever is dropped on the page.
pub fn listen() {
    js::listen(&js::document(), "change", |event: web_sys::Event| {
        let Some(picker) = js::target::<HtmlInputElement>(&event) else { return };
        let Some(file) = first(picker.files()) else { return };
        if picker.accept() == PICTURES {
            spawn_local(make_background(file));
        } else {
            open(file);
        }
    });
    js::listen(&js::window(), "dragover", |event: DragEvent| event.prevent_default());
    js::listen(&js::window(), "drop", |event: DragEvent| {
        event.prevent_default();
        let Some(data) = event.data_transfer() else { return };
        if let Some(file) = first(data.files()) {
            return open(file);
        }
        let text = data.get_data("text/plain").unwrap_or_default();
        let pasted = Pasted::read(Ok(text.into_bytes()));
        page::send_input(PageInput::Opened(Box::new(Done::Pasted(pasted))));
    });
}

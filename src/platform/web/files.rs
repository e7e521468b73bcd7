//! The player's files: they come by picker, drop or paste, and go by download.

use std::sync::Arc;

use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, DragEvent, File, FileList, HtmlAnchorElement, HtmlInputElement, Url};

use super::storage::Storage;
use super::{background, js, outside, page};
use crate::app::host::Event;
use crate::app::page_input::PageInput;
use crate::data::error::FileError;
use crate::data::format::pasted::Pasted;
use crate::media::language::text;

use crate::app::tasks::{Done, FileAnswer, FileTask, Ticket};
use crate::data::format;
use crate::ui::export;

/// Does a task's work. For a list it opens the system's picker, whose file then comes unasked.
pub fn run(ticket: Ticket, task: FileTask, storage: &Storage) {
    let done = match task {
        FileTask::List(_, extensions) => return drop(pick(extensions.contains(&"png"))),
        FileTask::Open(_) => Done::File(FileAnswer::Opened(Err(FileError::Missing))),
        FileTask::OpenPicture(name) => {
            let picture = background::read(&name, storage);
            Done::File(FileAnswer::Picture(name, picture.map(Arc::new)))
        }
        FileTask::Write(name, bytes) => Done::File(FileAnswer::Exported(download(name, &bytes))),
        FileTask::Export { save, look, name, .. } => Done::File(FileAnswer::Exported(
            export::file(&name, &save, &look).and_then(|bytes| download(name, &bytes)),
        )),
    };
    page::send(Event::Done(ticket, done));
}

fn download(name: String, bytes: &[u8]) -> Result<String, FileError> {
    let start = || {
        let link: HtmlAnchorElement = js::by_id("download")?;
        // The last one has long been taken.
        Url::revoke_object_url(&link.href())?;
        link.set_href(&Url::create_object_url_with_blob(&Blob::new_with_u8_array_sequence(
            &Array::of1(&Uint8Array::from(bytes)),
        )?)?);
        link.set_download(&name);
        link.click();
        Ok(())
    };
    start().map(|()| name).map_err(|_: JsValue| FileError::damaged(text!(Denied)))
}

fn pick(is_picture: bool) -> Result<(), JsValue> {
    let picker: HtmlInputElement = js::by_id("picker")?;
    // Phones grey out files whose extensions they don't know, so games go unfiltered.
    picker.set_accept(if is_picture { "image/*" } else { "" });
    picker.set_value("");
    picker.click();
    Ok(())
}

async fn read(blob: &Blob) -> Result<Vec<u8>, FileError> {
    let buffer =
        JsFuture::from(blob.array_buffer()).await.map_err(|_| FileError::damaged(text!(Denied)))?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

/// A file's first bytes and its length refuse a huge one, before the rest is read.
async fn read_within_limits(file: &File) -> Result<Vec<u8>, FileError> {
    let start = file.slice_with_i32_and_i32(0, 70_000).map_err(|_| FileError::Missing)?;
    format::read_from(&read(&start).await?[..], file.size() as u64).map(drop)?;
    read(file).await
}

/// Opens the first of some files, as a background if it is a picture. False if there is none.
pub fn open_first(files: Option<FileList>) -> bool {
    let Some(file) = files.and_then(|files| files.get(0)) else { return false };
    spawn_local(async move {
        if !file.type_().starts_with("image/") {
            return outside(PageInput::Opened(
                Done::File(FileAnswer::of_bytes(read_within_limits(&file).await)).into(),
            ));
        }
        match background::keep(&file).await {
            Ok(name) => outside(PageInput::Picture(name)),
            Err(cause) => page::send(Event::Done(
                Ticket::default(),
                Done::Failed(text!(CannotShowPicture, cause)),
            )),
        }
    });
    true
}

pub fn listen() {
    if let Ok(picker) = js::by_id::<HtmlInputElement>("picker") {
        js::listen(&picker.clone(), "change", move |_: JsValue| _ = open_first(picker.files()));
    }
    js::listen(&js::window(), "dragover", |event: DragEvent| event.prevent_default());
    js::listen(&js::window(), "drop", |event: DragEvent| {
        event.prevent_default();
        if let Some(data) = event.data_transfer().filter(|data| !open_first(data.files())) {
            let text = data.get_data("text/plain").unwrap_or_default();
            outside(PageInput::Opened(Done::Pasted(Pasted::read(Ok(text.into()))).into()));
        }
    });
}

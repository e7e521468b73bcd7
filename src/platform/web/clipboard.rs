//! Text going out by the share sheet or the clipboard, and coming in by a paste.

use wasm_bindgen_futures::JsFuture;
use web_sys::{Clipboard, ClipboardEvent, ShareData};

use super::{files, js, page};
use crate::app::host::Event;
use crate::app::page_input::PageInput;
use crate::app::tasks::{Done, Ticket};
use crate::data::error::FileError;
use crate::data::format::pasted::Pasted;
use crate::media::input::Command;
use crate::media::language::text;

fn no_answer() -> FileError {
    FileError::damaged(text!(ClipboardSilent))
}

/// The clipboard, if it has this method. Pages without HTTPS have no clipboard, and Firefox before
/// 125 has no `readText`.
fn clipboard_with(method: &str) -> Result<Clipboard, FileError> {
    let clipboard = js::window().navigator().clipboard();
    if js::has(&clipboard, method) { Ok(clipboard) } else { Err(no_answer()) }
}

/// Offers text to a phone's share sheet. True if that has dealt with it.
async fn share(text: &str) -> bool {
    let navigator = js::window().navigator();
    if !js::matches(js::TOUCH) || !js::has(&navigator, "share") {
        return false;
    }
    let shared = ShareData::new();
    shared.set_text(text);
    match JsFuture::from(navigator.share_with_data(&shared)).await {
        Ok(_) => true,
        // The player has closed the sheet.
        Err(error) => js::is_named(&error, "AbortError"),
    }
}

async fn write(text: &str) -> Result<(), FileError> {
    let writing = clipboard_with("writeText")?.write_text(text);
    JsFuture::from(writing).await.map_err(|_| no_answer())?;
    Ok(())
}

async fn read() -> Result<String, FileError> {
    let reading = clipboard_with("readText")?.read_text();
    let text = JsFuture::from(reading).await.map_err(|_| no_answer())?;
    text.as_string().ok_or_else(no_answer)
}

/// Shares text, or else puts it on the clipboard.
pub async fn copy(text: String) {
    let is_shared = share(&text).await;
    if !is_shared {
        page::send(Event::Done(Ticket::NOBODY, Done::Copied(write(&text).await)));
    }
}

/// Answers with the text that a paste has `given`, or else asks the browser for the clipboard.
pub async fn paste(ticket: Ticket, given: Option<String>) {
    let text = match given {
        Some(text) => Ok(text),
        None => read().await,
    };
    let bytes = match text {
        Ok(text) if text.is_empty() => Err(FileError::damaged(text!(ClipboardEmpty))),
        text => text.map(String::into_bytes),
    };
    page::send(Event::Done(ticket, Done::Pasted(Pasted::read(bytes))));
}

/// Takes what is pasted into the page, but for its text field.
pub fn listen() {
    js::listen(&js::document(), "paste", |event: ClipboardEvent| {
        let Some(data) = event.clipboard_data() else { return };
        if js::is_in_field(&event) {
            return;
        }
        event.prevent_default();
        let text = data.get_data("text/plain").unwrap_or_default();
        match files::first(data.files()) {
            // A spreadsheet copies its cells both as text and as a picture.
            Some(file) if text.is_empty() || !files::is_picture(&file) => files::open(file),
            _ => {
                page::with(|page| page.host.pasted = Some(text));
                page::send_input(PageInput::Command(Command::Paste));
            }
        }
    });
}

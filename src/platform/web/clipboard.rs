//! Text going out by the share sheet or the clipboard, and coming in by a paste.

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ClipboardEvent, DomException, ShareData};

use super::{files, js, outside, page};
use crate::app::host::Event;
use crate::app::page_input::PageInput;
use crate::app::tasks::{Done, Ticket};
use crate::data::error::FileError;
use crate::data::format::pasted::Pasted;
use crate::media::input::Command;
use crate::media::language::text;

fn silent() -> FileError {
    FileError::damaged(text!(ClipboardSilent))
}

fn clipboard() -> Result<web_sys::Clipboard, FileError> {
    js::navigator_has("clipboard").then(|| js::window().navigator().clipboard()).ok_or_else(silent)
}

/// Whether the share sheet has dealt with it, as it has when the player closes it.
async fn share(text: &str) -> bool {
    let shared = ShareData::new();
    shared.set_text(text);
    let outcome = JsFuture::from(js::window().navigator().share_with_data(&shared)).await;
    outcome.err().is_none_or(|error| {
        error.dyn_ref::<DomException>().is_some_and(|it| it.name() == "AbortError")
    })
}

pub fn copy(text: String) {
    spawn_local(async move {
        if js::matches(js::TOUCH) && js::navigator_has("share") && share(&text).await {
            return;
        }
        let copied = async {
            JsFuture::from(clipboard()?.write_text(&text)).await.map(drop).map_err(|_| silent())
        };
        page::send(Event::Done(Ticket::default(), Done::Copied(copied.await)));
    });
}

/// Answers with what was `given`, or else asks the browser for the clipboard.
pub fn paste(ticket: Ticket, given: Option<String>) {
    spawn_local(async move {
        let asked = async {
            JsFuture::from(clipboard()?.read_text())
                .await
                .ok()
                .and_then(|it| it.as_string())
                .ok_or_else(silent)
        };
        let text = if let Some(text) = given { Ok(text) } else { asked.await };
        let text = text.and_then(|text| {
            Some(text).filter(|it| !it.is_empty()).ok_or(FileError::damaged(text!(ClipboardEmpty)))
        });
        page::send(Event::Done(ticket, Done::Pasted(Pasted::read(text.map(String::into_bytes)))));
    });
}

pub fn listen() {
    js::listen(&js::document(), "paste", |event: ClipboardEvent| {
        let Some(data) = event.clipboard_data().filter(|_| !js::is_in_field(&event)) else {
            return;
        };
        event.prevent_default();
        if !files::open_first(data.files()) {
            page::with(|page| page.host.pasted = data.get_data("text/plain").ok());
            outside(PageInput::Command(Command::Paste));
        }
    });
}

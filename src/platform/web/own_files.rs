//! The game's own files that the page fetches once they are needed.

use std::cell::OnceCell;

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

use super::page;
use crate::app::host::Event;
use crate::app::tasks::{Done, Ticket};
use crate::assets::registry;
use crate::media::language::text;

#[wasm_bindgen]
extern "C" {
    /// A worker has it too.
    #[wasm_bindgen(js_name = fetch)]
    fn fetch_address(address: &str) -> Promise;
}

thread_local! {
    static FOLDER: OnceCell<String> = const { OnceCell::new() };
}

/// Says where they are, as an address that ends in a slash.
pub fn find_in(folder: String) {
    FOLDER.with(|known| _ = known.set(folder));
}

pub fn address(name: &str) -> String {
    FOLDER.with(|folder| format!("{}{name}", folder.get().map_or("", String::as_str)))
}

/// Fetches those that are wanted, all at once.
pub async fn fetch_wanted() {
    let mut requests = Vec::new();
    for path in registry::take_requests() {
        // Some servers would unpack a file that ends in .gz on its way.
        let request = JsFuture::from(fetch_address(&address(&format!("{path}.bin"))));
        requests.push((path, request));
    }
    for (path, request) in requests {
        match body(request).await {
            Ok(bytes) => registry::supply(path, bytes),
            Err(_) => {
                page::send(Event::Done(Ticket::default(), Done::Failed(text!(WebNoDownload))))
            }
        }
    }
    page::with(page::Page::repaint);
}

async fn body(request: JsFuture) -> Result<Vec<u8>, JsValue> {
    let response: Response = request.await?.unchecked_into();
    // Some servers answer with their front page where a file is missing.
    let is_page = response.headers().get("content-type")?.is_some_and(|kind| kind.contains("html"));
    if !response.ok() || is_page {
        return Err(JsValue::NULL);
    }
    Ok(Uint8Array::new(&JsFuture::from(response.array_buffer()?).await?).to_vec())
}

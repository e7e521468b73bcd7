//! The game's own files that the page fetches once they are needed.

use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

use super::page;
use crate::app::host::Event;
use crate::app::tasks::{Done, Ticket};
use crate::media::language::text;

#[wasm_bindgen]
extern "C" {
    /// A worker has it too.
    #[wasm_bindgen(js_name = fetch)]
    fn fetch_address(address: &str) -> Promise;
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Wanted,
    /// On its way, or failed.
    Asked,
    Here(&'static [u8]),
}

thread_local! {
    static FOLDER: OnceCell<String> = const { OnceCell::new() };
    static FILES: RefCell<HashMap<String, State>> = RefCell::default();
}

/// Says where they are, as an address that ends in a slash.
pub fn find_in(folder: String) {
    FOLDER.with(|known| _ = known.set(folder));
}

pub fn address(name: &str) -> String {
    FOLDER.with(|folder| format!("{}{name}", folder.get().map_or("", String::as_str)))
}

/// The file with this path in the checkout. One that isn't here yet is noted as wanted.
pub fn fetched(path: &str) -> Option<&'static [u8]> {
    let state = FILES.with_borrow_mut(|files| *files.entry(path.into()).or_insert(State::Wanted));
    if let State::Here(bytes) = state { Some(bytes) } else { None }
}

/// Keeps a file for the rest of the run.
pub fn supply(path: String, bytes: Vec<u8>) {
    FILES.with_borrow_mut(|files| files.insert(path, State::Here(bytes.leak())));
}

pub fn are_wanted() -> bool {
    FILES.with_borrow(|files| files.values().any(|state| *state == State::Wanted))
}

/// Fetches those that are wanted, all at once.
pub async fn fetch_wanted() {
    let requests: Vec<_> = FILES.with_borrow_mut(|files| {
        let wanted = files.iter_mut().filter(|(_, state)| **state == State::Wanted);
        let ask = |(path, state): (&String, &mut State)| {
            *state = State::Asked;
            // Some servers would unpack a file that ends in .gz on its way.
            (path.clone(), JsFuture::from(fetch_address(&address(&format!("{path}.bin")))))
        };
        wanted.map(ask).collect()
    });
    for (path, request) in requests {
        match body(request).await {
            Ok(bytes) => supply(path, bytes),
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

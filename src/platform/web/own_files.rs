//! The game's own files that the page fetches once they are needed.

use std::cell::{Cell, RefCell};

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise};

use super::js;
use super::page::{self, Page};
use crate::app::page_input::PageInput;
use crate::assets::registry;
use crate::media::language::text;

/// The first frame waits so many milliseconds for its language, and then shows in English.
const LANGUAGE_PATIENCE: i32 = 1500;

#[wasm_bindgen(raw_module = "./network.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn download(address: &str, failures: u32) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = nextTry)]
    async fn next_try(failures: u32);
}

thread_local! {
    static FOLDER: RefCell<String> = const { RefCell::new(String::new()) };
    /// How many files have failed and are being tried again.
    static FAILING: Cell<usize> = const { Cell::new(0) };
}

/// Says where the files are, as an address that ends in a slash.
pub fn find_in(folder: String) {
    FOLDER.set(folder);
}

/// The address of one of them.
pub fn address(name: &str) -> String {
    FOLDER.with_borrow(|folder| format!("{folder}{name}"))
}

/// Begins to fetch each file that the game has requested, and returns a promise for each.
pub fn fetch_requested() -> Array {
    let promises = Array::new();
    for path in registry::take_requests() {
        promises.push(&future_to_promise(async {
            fetch(path).await;
            Ok(JsValue::UNDEFINED)
        }));
    }
    promises
}

/// Waits a little for the player's language, so that the first frame isn't seen in English first.
pub async fn wait_for_language() {
    if registry::has_requests() {
        let fetched = Promise::all(&fetch_requested());
        let first = Promise::race(&Array::of2(&fetched, &js::timeout(LANGUAGE_PATIENCE)));
        _ = JsFuture::from(first).await;
    }
}

/// Tries until the file is here, and tells the player for as long as that fails.
async fn fetch(path: String) {
    // Some servers would unpack a file that ends in .gz on its way.
    let address = address(&format!("{path}.bin"));
    let mut failures = 0;
    let bytes: Uint8Array = loop {
        if let Ok(bytes) = download(&address, failures).await {
            break bytes.unchecked_into();
        }
        if failures == 0 {
            FAILING.set(FAILING.get() + 1);
            page::warn(text!(WebNoDownload));
        }
        failures += 1;
        next_try(failures).await;
    };
    registry::supply(path, bytes.to_vec());
    if failures > 0 {
        FAILING.set(FAILING.get() - 1);
        if FAILING.get() == 0 {
            page::send_input(PageInput::Downloaded);
        }
    }
    page::with(Page::repaint);
}

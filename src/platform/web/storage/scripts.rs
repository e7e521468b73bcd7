//! The page's scripts for the browser's storage, which begin their work before the module is here.

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;

use super::cache::{Content, Files};

#[wasm_bindgen]
extern "C" {
    /// What the page has found at its start. `web/page/start.js` describes each part.
    pub type Opened;
    #[wasm_bindgen(method, getter)]
    pub fn slot(this: &Opened) -> u8;
    #[wasm_bindgen(method, getter, js_name = isBesideAnother)]
    pub fn is_beside_another(this: &Opened) -> bool;
    #[wasm_bindgen(method, getter)]
    pub fn taken(this: &Opened) -> Vec<String>;
    #[wasm_bindgen(method, getter)]
    pub fn files(this: &Opened) -> Option<Array>;
    #[wasm_bindgen(method, getter, js_name = hasPastGames)]
    pub fn has_past_games(this: &Opened) -> bool;
    #[wasm_bindgen(method, getter)]
    pub fn unsaved(this: &Opened) -> Array;
}

#[wasm_bindgen(raw_module = "./database.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = readAll)]
    pub async fn read_all() -> Result<JsValue, JsValue>;
    /// This is no `async fn`, as the transaction must begin at the call and not at the first poll.
    pub fn write(changes: &Array) -> Promise;
}

#[wasm_bindgen(raw_module = "./keeping.js")]
extern "C" {
    #[wasm_bindgen(js_name = keepMeanwhile)]
    pub fn keep_meanwhile(slot: u8, files: &Array);
    #[wasm_bindgen(js_name = forgetMeanwhile)]
    pub fn forget_meanwhile(slot: u8);
    #[wasm_bindgen(js_name = keepInTab)]
    pub fn keep_in_tab(files: &Array);
    /// Asks the browser, once ever, never to clear the games. True if it will do so all the same.
    #[wasm_bindgen(js_name = askToKeep)]
    pub fn ask_to_keep() -> bool;
}

#[wasm_bindgen(raw_module = "./slots.js")]
extern "C" {
    /// Notes that this tab's game is the latest, which a new tab will go on with once it is free.
    #[wasm_bindgen(js_name = notePlayed)]
    pub fn note_played();
}

/// A file's name and content as the scripts take them.
pub fn pair(name: &str, content: Option<&[u8]>) -> Array {
    let bytes = content.map_or(JsValue::NULL, |bytes| Uint8Array::from(bytes).into());
    Array::of2(&name.into(), &bytes)
}

/// A file's content as the scripts give it.
pub fn content(value: &JsValue) -> Content {
    let bytes = value.dyn_ref::<Uint8Array>()?;
    Some(bytes.to_vec().into())
}

/// The files in a list of pairs.
pub fn files(pairs: &Array) -> Files {
    let mut files = Files::new();
    for pair in pairs.iter().map(JsValue::unchecked_into::<Array>) {
        if let (Some(name), Some(bytes)) = (pair.get(0).as_string(), content(&pair.get(1))) {
            files.insert(name, bytes);
        }
    }
    files
}

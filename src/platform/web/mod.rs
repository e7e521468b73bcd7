//! A browser behind [`Host`](crate::app::host::Host): a canvas, IndexedDB, and a worker for the coach.
//!
//! Nothing here waits. The browser calls with an event, the game takes its turn, and a frame
//! follows if one is needed. `web/` has the page around it, and the scripts that are imported here.
//!
//! The crate is built twice, which a player would feel the loss of: `--cfg only="page"` gives a
//! small module without the coach, and `--cfg only="coach"` a fast one for the worker.

mod background;
mod browser;
mod clipboard;
mod coach;
mod crash;
mod files;
mod gamepad;
mod history;
mod js;
mod keyboard;
mod mirror;
mod own_files;
mod page;
mod pointer;
mod speaker;
mod storage;
mod surface;
mod vibration;
mod worker;
mod zone;

use wasm_bindgen::prelude::*;

use crate::app::Options;
use crate::app::host::Event;
use crate::app::page_input::PageInput;
use browser::Browser;
use page::Page;
use storage::{Opened, Storage};
use surface::Surface;

/// Starts the game in the page, and returns with its first frame painted. `folder` is the address
/// of its own files, and `opened` is what the page has read from the browser's storage.
#[cfg_attr(not(only = "coach"), wasm_bindgen)]
pub async fn start(folder: String, opened: Opened) -> Result<(), JsValue> {
    crash::tell_the_page();
    own_files::find_in(folder);
    let storage = Storage::new(&opened);
    let (store, found) = storage.open_store(opened.is_beside_another());
    let surface = Surface::new()?;
    let languages = js::window().navigator().languages();
    let locales = languages.iter().filter_map(|locale| locale.as_string()).collect();
    let options = Options { locales, device: surface.device(), ..Options::default() };
    let page = Page::new(Browser::new(store, storage), surface, options, found)?;
    own_files::wait_for_language().await;

    keyboard::listen();
    pointer::listen();
    history::listen();
    js::listen(&js::document(), "visibilitychange", |_: JsValue| {
        if js::document().hidden() {
            go_out_of_sight();
        }
    });
    js::listen(&js::window(), "pagehide", |_: JsValue| go_out_of_sight());
    // The link has been taken by now, so the first board is the link's.
    page.install();
    Ok(())
}

/// Does what can wait until the first frame has gone to the screen. On a phone this work would
/// hold up the board by a time that a player notices.
#[cfg_attr(not(only = "coach"), wasm_bindgen(js_name = finishStart))]
pub fn finish_start() {
    surface::listen();
    clipboard::listen();
    files::listen();
    gamepad::listen();
    // The first turn saves, and fills the mirror.
    page::send(Event::Tick);
    page::with(|page| {
        if page.app.has_sound() {
            page.host.speaker.open();
        }
    });
}

/// The browser may end a page that is out of sight without another word.
fn go_out_of_sight() {
    page::send_input(PageInput::Hidden);
    page::with(|page| page.host.storage.keep_game_in_tab());
}

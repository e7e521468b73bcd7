//! A browser behind [`Host`](crate::app::host::Host): a canvas, IndexedDB, and a worker for the coach.
//!
//! Nothing here waits. The browser calls with an event, the game takes its turn, and a frame
//! follows if one is needed. `web/` has the page around it.
//!
//! It is built twice. The page's module is as small as can be, and with `--cfg coach_worker` the
//! worker's has only the coach, and is fast.

mod background;
mod browser;
mod clipboard;
mod coach;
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
mod worker;

use wasm_bindgen::prelude::*;

use crate::app::Options;
use crate::app::host::{Event, Input};
use crate::app::page_input::PageInput;
use crate::data::store::Store;

/// Starts the game in the page, and returns with its first frame painted. `folder` is where its own
/// files are, `taken` names the locks that other tabs hold, and `files` were read from `database`.
#[cfg_attr(not(coach_worker), wasm_bindgen)]
pub async fn start(
    folder: String,
    taken: Vec<String>,
    database: Option<web_sys::IdbDatabase>,
    files: js_sys::Array,
) -> Result<(), JsValue> {
    own_files::find_in(folder);
    let storage = storage::Storage::new(taken, database, &files);
    let (store, found) = Store::open(storage.clone());
    let surface = surface::Surface::new()?;
    let locales =
        js::window().navigator().languages().iter().filter_map(|it| it.as_string()).collect();
    let options = Options { locales, device: surface.device(), ..Options::default() };
    let page = page::Page::new(browser::Browser::new(store, storage), surface, options, found)?;
    // The first frame waits for its language, so that it isn't seen in English first.
    own_files::fetch_wanted().await;

    keyboard::listen();
    pointer::listen();
    history::listen();
    js::listen(&js::document(), "visibilitychange", |_: web_sys::Event| {
        if js::document().hidden() {
            outside(PageInput::Hidden);
        }
    });
    js::listen(&js::window(), "pagehide", |_: web_sys::Event| outside(PageInput::Hidden));
    // After the link, if there is one, so that the first board is its.
    page.install();
    Ok(())
}

/// Does what loses nothing by waiting until the first frame has gone to the screen.
#[cfg_attr(not(coach_worker), wasm_bindgen(js_name = finishStart))]
pub fn finish_start() {
    surface::listen();
    clipboard::listen();
    files::listen();
    gamepad::listen();
    // The first turn saves, and fills the mirror.
    page::send(Event::Tick);
    page::with(|page| page.app.has_sound().then(|| page.host.speaker.open()));
}

fn input(input: Input) {
    page::send(Event::Input(input));
}

fn outside(outside: PageInput) {
    input(Input::FromPage(outside));
}

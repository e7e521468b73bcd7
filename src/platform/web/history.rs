//! The browser's history and address: Back closes a screen, and a link is taken once.

use wasm_bindgen::JsValue;

use super::{js, outside, page};
use crate::app::page_input::PageInput;
use crate::app::tasks::Done;
use crate::data::format::link;
use crate::media::input::Command;

/// Each open screen has an entry, whose state is how many are open.
#[derive(Default)]
pub struct History {
    /// Whether the game itself is going back, which takes a moment.
    is_going: bool,
    /// The screens that the entries were last made to match. Asking the browser is slow.
    followed: Option<usize>,
}

fn entries() -> usize {
    let state = js::window().history().and_then(|history| history.state());
    state.ok().and_then(|state| state.as_f64()).unwrap_or(0.0) as usize
}

impl History {
    /// Adds or leaves entries, until there are as many as screens.
    pub fn follow(&mut self, depth: usize) {
        if self.is_going || self.followed.replace(depth) == Some(depth) {
            return;
        }
        let (Ok(history), entries) = (js::window().history(), entries()) else { return };
        for entry in entries + 1..=depth {
            _ = history.push_state(&(entry as f64).into(), "");
        }
        if depth < entries {
            self.is_going = history.go_with_delta(depth as i32 - entries as i32).is_ok();
        }
    }
}

/// Opens what the address holds, and takes it out of there, so that a reload goes on with the game.
fn take_link() -> bool {
    let (window, location) = (js::window(), js::window().location());
    let Some(pasted) = link::read(&location.hash().unwrap_or_default()) else { return false };
    let address = location.pathname().unwrap_or_default() + &location.search().unwrap_or_default();
    _ = window
        .history()
        .and_then(|it| it.replace_state_with_url(&JsValue::NULL, "", Some(&address)));
    outside(PageInput::Opened(Done::Pasted(pasted).into()));
    true
}

pub fn listen() {
    // A new link in the same tab comes this way too.
    js::listen(&js::window(), "popstate", |_: JsValue| {
        let now = page::with(|page| (std::mem::take(&mut page.history).is_going, page.app.depth()));
        let Some((was_going, depth)) = now.filter(|_| !take_link()) else { return };
        let closed = if was_going { 0 } else { depth.saturating_sub(entries()) };
        page::send_all(vec![PageInput::Command(Command::Back); closed]);
    });
    take_link();
}

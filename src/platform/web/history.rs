//! The browser's history and address: Back closes a screen or a question, and a link is taken once.

use wasm_bindgen::JsValue;

use super::{js, page};
use crate::app::page_input::PageInput;
use crate::app::tasks::Done;
use crate::data::format::link;
use crate::media::input::Command;

/// Keeps an entry in the history for each thing that Back would close. Its state is their number.
#[derive(Default)]
pub struct History {
    /// Whether the game itself is going back, which takes a moment.
    is_going_back: bool,
    /// The depth that the entries were last made to match, as asking the browser is slow.
    followed: Option<usize>,
}

/// How many of the game's entries lead up to the present one.
fn entries() -> Result<usize, JsValue> {
    let state = js::window().history()?.state()?;
    Ok(state.as_f64().unwrap_or(0.0) as usize)
}

impl History {
    /// Adds or leaves entries, until there are `depth` of them.
    pub fn follow(&mut self, depth: usize) {
        if self.is_going_back || self.followed == Some(depth) {
            return;
        }
        self.followed = Some(depth);
        // Where the browser refuses, Back leaves the page as it does on any other.
        _ = self.match_entries(depth);
    }

    fn match_entries(&mut self, depth: usize) -> Result<(), JsValue> {
        let history = js::window().history()?;
        let entries = entries()?;
        for entry in entries + 1..=depth {
            history.push_state(&JsValue::from(entry as f64), "")?;
        }
        if depth < entries {
            history.go_with_delta(depth as i32 - entries as i32)?;
            self.is_going_back = true;
        }
        Ok(())
    }
}

/// Opens what the address holds, and takes it out of there, so that a reload goes on with the game.
/// False if it holds nothing.
fn take_link() -> bool {
    let location = js::window().location();
    let Some(pasted) = link::read(&location.hash().unwrap_or_default()) else { return false };
    let address = location.pathname().unwrap_or_default() + &location.search().unwrap_or_default();
    if let Ok(history) = js::window().history() {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&address));
    }
    page::send_input(PageInput::Opened(Box::new(Done::Pasted(pasted))));
    true
}

/// The browser has gone to another entry. A new link in the same tab comes this way too.
fn arrive() {
    let Some(before) = page::with(|page| std::mem::take(&mut page.history)) else { return };
    let is_link = take_link();
    if is_link {
        return;
    }
    let mut closed = 0;
    if !before.is_going_back {
        closed = before.followed.unwrap_or(0).saturating_sub(entries().unwrap_or(0));
    }
    page::send_all(vec![PageInput::Command(Command::Back); closed]);
}

/// Takes the link that the page was opened with, and follows the history from then on.
pub fn listen() {
    js::listen(&js::window(), "popstate", |_: JsValue| arrive());
    take_link();
}

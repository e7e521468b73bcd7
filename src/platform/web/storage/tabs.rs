//! The other tabs: which autosaves are theirs, and the channel by which tabs tell of their writes.

use std::collections::HashSet;

use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent};

use super::cache::{Change, Content};
use super::scripts;
use crate::platform::web::js;

const CHANNEL: &str = "pixel2048";

/// This tab among the others.
pub struct Tabs {
    /// The number of this tab's autosave, from 1.
    pub slot: u8,
    /// The slots that the store must leave alone.
    taken: HashSet<u8>,
    /// Whether the store is choosing its slot. It takes the first whose lock it gets.
    pub is_opening: bool,
    channel: Option<BroadcastChannel>,
}

/// The slot that an autosave or its lock belongs to.
fn slot_of(name: &str) -> Option<u8> {
    match name.strip_prefix("autosave")?.split('.').next()? {
        "" => Some(1),
        number => number.strip_prefix('-')?.parse().ok(),
    }
}

impl Tabs {
    /// `locks` names those that other tabs held at the start.
    pub fn new(slot: u8, locks: &[String]) -> Tabs {
        let taken = locks.iter().filter_map(|name| slot_of(name)).collect();
        Tabs { slot, taken, is_opening: false, channel: BroadcastChannel::new(CHANNEL).ok() }
    }

    /// The name of this tab's autosave.
    pub fn autosave(&self) -> String {
        match self.slot {
            1 => "autosave.p2048".into(),
            slot => format!("autosave-{slot}.p2048"),
        }
    }

    /// Whether the store may have a lock. A transaction stands in for the one on shared files.
    pub fn is_free(&self, lock: &str) -> bool {
        let Some(slot) = slot_of(lock) else { return true };
        let is_passed_over = self.is_opening && slot < self.slot;
        slot == self.slot || !is_passed_over && !self.taken.contains(&slot)
    }

    /// Notes that another tab has written a file. If that is an autosave, its slot is in use.
    pub fn note_write(&mut self, name: &str) {
        if let Some(slot) = slot_of(name) {
            self.taken.insert(slot);
        }
    }

    /// Tells the other tabs of a change that is in the database.
    pub fn tell(&self, change: &Change) {
        if let Some(channel) = &self.channel {
            _ = channel.post_message(&scripts::pair(&change.name, change.content.as_deref()));
        }
    }

    /// Calls `hear` with each change that another tab tells of.
    pub fn listen(&self, hear: impl Fn(String, Content) + 'static) {
        let Some(channel) = &self.channel else { return };
        js::listen(channel, "message", move |message: MessageEvent| {
            let pair: Array = message.data().unchecked_into();
            if let Some(name) = pair.get(0).as_string() {
                hear(name, scripts::content(&pair.get(1)));
            }
        });
    }
}

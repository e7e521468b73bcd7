//! How other threads reach the sleeping loop.

use std::sync::mpsc::{self, Receiver, Sender};

use super::system;
use crate::app::host::Event;

/// Sends events to the game's loop from any thread.
#[derive(Clone)]
pub struct EventSender(Sender<Event>);

/// A sender, and the end at which the loop receives.
pub fn channel() -> (EventSender, Receiver<Event>) {
    let (sender, receiver) = mpsc::channel();
    (EventSender(sender), receiver)
}

impl EventSender {
    /// Queues an event and wakes the loop. Once the window is gone, nobody needs to hear it.
    pub fn send(&self, event: Event) {
        _ = self.0.send(event);
        system::wake();
    }
}

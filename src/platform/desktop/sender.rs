//! How other threads reach the sleeping loop.

use std::sync::mpsc::{self, Receiver, Sender};

use super::system;
use crate::app::host::Event;

/// The sending end.
#[derive(Clone)]
pub struct EventSender(Sender<Event>);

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

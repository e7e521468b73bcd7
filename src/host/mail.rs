//! How other threads reach the sleeping loop.

use std::sync::mpsc::{self, Receiver, Sender};

use super::system;
use crate::app::host::Event;

/// The sending end.
#[derive(Clone)]
pub struct Mail(Sender<Event>);

pub fn channel() -> (Mail, Receiver<Event>) {
    let (sender, receiver) = mpsc::channel();
    (Mail(sender), receiver)
}

impl Mail {
    /// Queues an event and wakes the loop. Once the window is gone, nobody needs to hear it.
    pub fn send(&self, event: Event) {
        _ = self.0.send(event);
        system::wake();
    }
}

//! Threads for slow tasks. Each starts with its task and ends with it, so none idles.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread::JoinHandle;

use super::sender::EventSender;
use crate::app::host::Event;
use crate::app::task::Task;

pub struct Workers {
    sender: EventSender,
    /// How many questions the coach has had. Only the last one's answer is wanted.
    questions: Arc<AtomicU64>,
    exports: Vec<JoinHandle<()>>,
}

impl Workers {
    pub fn new(sender: EventSender) -> Workers {
        Workers { sender, questions: Arc::default(), exports: Vec::new() }
    }

    pub fn start(&mut self, task: Task) {
        let (sender, questions) = (self.sender.clone(), self.questions.clone());
        let number = task.is_for_coach().then(|| questions.fetch_add(1, Ordering::Relaxed) + 1);
        let tell = move |done| {
            if number.is_some_and(|number| number != questions.load(Ordering::Relaxed)) {
                return ControlFlow::Break(());
            }
            sender.send(Event::Done(done));
            ControlFlow::Continue(())
        };
        let is_export = matches!(task, Task::ExportGif(..));
        let (spare, spare_tell) = (task.clone(), tell.clone());
        match std::thread::Builder::new().spawn(move || task.run(tell)) {
            Ok(thread) if is_export => self.exports.push(thread),
            Ok(_) => {}
            // Where the system refuses a thread, a late answer beats none.
            Err(_) => spare.run(spare_tell),
        }
    }

    /// Waits for the files that the player was promised.
    pub fn finish_exports(self) {
        self.exports.into_iter().for_each(|thread| _ = thread.join());
    }
}

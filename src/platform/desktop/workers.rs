//! Threads for slow tasks. Each starts with its task and ends with it, so none idles.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;

use super::file_tasks;
use crate::app::host::Event;
use crate::app::tasks::{CoachAnswer, Done, FileTask, Listener, Task, Ticket};
use crate::model::coach::Threads;

struct Worker {
    ticket: Ticket,
    is_cancelled: Arc<AtomicBool>,
    writes_a_file: bool,
    thread: JoinHandle<()>,
}

/// A worker's way back to the input thread.
#[derive(Clone)]
struct Replies<S> {
    ticket: Ticket,
    is_cancelled: Arc<AtomicBool>,
    send: S,
}

impl<S: Fn(Event) + Sync> Listener for Replies<S> {
    fn tell(&self, answer: CoachAnswer) {
        if !self.has_cancelled() {
            (self.send)(Event::Done(self.ticket, Done::Coach(answer)));
        }
    }

    fn has_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }
}

/// The tasks that have been started, and may still be running.
#[derive(Default)]
pub struct Workers(Vec<Worker>);

impl Workers {
    /// Starts a task on a thread of its own. Its answers go to `send`.
    pub fn start(
        &mut self,
        ticket: Ticket,
        task: Task,
        send: impl Fn(Event) + Clone + Send + Sync + 'static,
    ) {
        self.0.retain(|worker| !worker.thread.is_finished());
        let is_cancelled = Arc::new(AtomicBool::new(false));
        let replies = Replies { ticket, is_cancelled: is_cancelled.clone(), send };
        let writes_a_file =
            matches!(task, Task::File(FileTask::Export { .. } | FileTask::Write(..)));
        let work = move || match task {
            Task::Coach(task) => task.run(threads(usize::MAX), &replies),
            Task::File(task) => {
                let done = file_tasks::run(task, usual_folder);
                (replies.send)(Event::Done(ticket, done));
            }
        };
        match std::thread::Builder::new().spawn(work.clone()) {
            Ok(thread) => self.0.push(Worker { ticket, is_cancelled, writes_a_file, thread }),
            // Where the system refuses a thread, a late answer beats none.
            Err(_) => work(),
        }
    }

    /// Asks the task with this ticket to stop, without waiting for it.
    pub fn cancel(&self, ticket: Ticket) {
        for worker in &self.0 {
            if worker.ticket == ticket {
                worker.is_cancelled.store(true, Ordering::Relaxed);
            }
        }
    }

    /// Waits for the files that the player was promised.
    pub fn finish_exports(self) {
        for worker in self.0 {
            if worker.writes_a_file {
                _ = worker.thread.join();
            }
        }
    }
}

/// Up to `most` threads for the coach. More than there are cores would only take memory.
pub fn threads(most: usize) -> Threads {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    Threads { count: cores.min(most), run: run_on_threads }
}

/// Runs `work` on `count` threads at once, of which the caller's is one.
fn run_on_threads(count: usize, work: &(dyn Fn() + Sync)) {
    std::thread::scope(|scope| {
        for _ in 1..count {
            // Where the system refuses more threads, those that started do all the jobs.
            _ = std::thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
}

/// Where the player keeps pictures, or else the nearest thing to it.
fn usual_folder() -> PathBuf {
    let usual = [dirs::picture_dir(), dirs::home_dir(), std::env::current_dir().ok()];
    usual.into_iter().flatten().find(|folder| folder.is_dir()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::app::tasks::CoachTask;
    use crate::model::coach::hint::Measure;
    use crate::model::coach::review::Finding;
    use crate::model::game::tests::played;

    #[test]
    fn a_cancelled_task_stops_and_others_go_on() {
        let mut workers = Workers::default();
        let (sender, events) = mpsc::sync_channel(0);
        let send = move |event| _ = sender.send(event);
        let long = CoachTask::Review(played(5, 1, 600).into(), Measure::Auto);
        let short = CoachTask::Review(played(3, 1, 20).into(), Measure::Auto);
        workers.start(Ticket(1), Task::Coach(long), send.clone());
        workers.start(Ticket(2), Task::Coach(short), send);
        workers.cancel(Ticket(1));
        let finished = |event| match event {
            Event::Done(ticket, Done::Coach(CoachAnswer::Finding(Finding::TurningPoints(_)))) => {
                Some(ticket)
            }
            _ => None,
        };
        assert_eq!(events.iter().filter_map(finished).collect::<Vec<_>>(), [Ticket(2)]);
    }
}

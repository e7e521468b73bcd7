//! Threads for slow tasks. Each starts with its task and ends with it, so none idles.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;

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

#[derive(Default)]
pub struct Workers(Vec<Worker>);

impl Workers {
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
                let done = super::file_tasks::run(task, usual_folder);
                (replies.send)(Event::Done(ticket, done));
            }
        };
        match std::thread::Builder::new().spawn(work.clone()) {
            Ok(thread) => self.0.push(Worker { ticket, is_cancelled, writes_a_file, thread }),
            // Where the system refuses a thread, a late answer beats none.
            Err(_) => work(),
        }
    }

    pub fn cancel(&self, ticket: Ticket) {
        let cancelled = self.0.iter().filter(|worker| worker.ticket == ticket);
        cancelled.for_each(|worker| worker.is_cancelled.store(true, Ordering::Relaxed));
    }

    /// Waits for the files that the player was promised.
    pub fn finish_exports(self) {
        self.0
            .into_iter()
            .filter(|worker| worker.writes_a_file)
            .for_each(|worker| _ = worker.thread.join());
    }
}

/// Up to `most` threads for the coach. More than there are cores would only take memory.
pub fn threads(most: usize) -> Threads {
    let run = |count, work: &(dyn Fn() + Sync)| {
        std::thread::scope(|scope| {
            // Where the system refuses more threads, those that started do all the jobs.
            (1..count).for_each(|_| _ = std::thread::Builder::new().spawn_scoped(scope, work));
            work();
        });
    };
    Threads { count: std::thread::available_parallelism().map_or(1, usize::from).min(most), run }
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
        let (mut workers, (sender, events)) = (Workers::default(), mpsc::sync_channel(0));
        let send = move |event| _ = sender.send(event);
        workers.start(
            Ticket(1),
            Task::Coach(CoachTask::Review(played(5, 1, 600).into(), Measure::Auto)),
            send.clone(),
        );
        workers.start(
            Ticket(2),
            Task::Coach(CoachTask::Review(played(3, 1, 20).into(), Measure::Auto)),
            send,
        );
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

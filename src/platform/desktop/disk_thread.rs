//! The disk thread. It owns the store, and takes its jobs strictly in turn.

use std::cell::Cell;
use std::io::ErrorKind;
use std::sync::OnceLock;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use jiff::tz::TimeZone;

use super::folder::{Folder, OPERATIONS};
use super::sender::EventSender;
use crate::app::host::Event;
use crate::app::tasks::{Done, Ticket};
use crate::data::error::FileError;
use crate::data::store::Store;
use crate::data::store::requests::{Query, Write};
use crate::media::language::text;

/// A disk that ends no operation for this long counts as dead, so that closing doesn't hang with it.
const PATIENCE: Duration = Duration::from_secs(20);
/// The status that Rust gives a program whose main thread has panicked.
const PANICKED: i32 = 101;

type Job = Box<dyn FnOnce(&mut Store<Folder>, &EventSender) + Send>;

/// The handlers of a crash find the thread here, as they are given no arguments of ours.
static RUNNING: OnceLock<DiskThread> = OnceLock::new();

thread_local! {
    static IS_DISK_THREAD: Cell<bool> = const { Cell::new(false) };
}

/// The way to the disk thread.
#[derive(Clone)]
pub struct DiskThread(Sender<Job>);

impl DiskThread {
    /// Starts the thread. From now on a panic saves what is pending before the process ends.
    pub fn start(store: Store<Folder>, sender: EventSender) -> Result<DiskThread, String> {
        let usual = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            usual(panic);
            if IS_DISK_THREAD.get() {
                // Nothing can be saved any more, so every further move would be lost.
                std::process::exit(PANICKED);
            }
            save_before_dying();
        }));
        let (jobs, queue) = mpsc::channel();
        let thread = std::thread::Builder::new().spawn(move || serve(store, &queue, &sender));
        thread.map_err(|error| format!("the thread that saves could not start: {error}"))?;
        Ok(RUNNING.get_or_init(|| DiskThread(jobs)).clone())
    }

    /// Hands over something to write, and returns at once.
    pub fn hand(&self, write: Write) {
        self.queue(|store, _| store.accept(write));
    }

    /// Asks the store a question, and returns at once. The answer comes as an event.
    pub fn query(&self, ticket: Ticket, query: Query) {
        self.queue(move |store, sender| {
            let answer = store.answer(query, TimeZone::system);
            sender.send(Event::Done(ticket, Done::Stored(answer)));
        });
    }

    fn queue(&self, job: impl FnOnce(&mut Store<Folder>, &EventSender) + Send + 'static) {
        _ = self.0.send(Box::new(job));
    }

    /// Writes everything, and waits for as long as the disk makes progress.
    pub fn finish(&self) -> Result<(), FileError> {
        let (reply, answer) = mpsc::channel();
        self.queue(move |store, _| {
            let outcome = store.finish();
            _ = reply.send(outcome);
        });
        loop {
            let before = OPERATIONS.load(Ordering::Relaxed);
            match answer.recv_timeout(PATIENCE) {
                Ok(outcome) => return outcome,
                Err(RecvTimeoutError::Timeout) if OPERATIONS.load(Ordering::Relaxed) != before => {}
                Err(_) => {
                    return Err(FileError::System(ErrorKind::TimedOut, text!(DiskSilent)));
                }
            }
        }
    }
}

/// Writes what is pending, when the process is about to end without leaving its loop.
pub fn save_before_dying() {
    // On macOS every exit comes through here, and the disk thread can't wait for itself.
    if IS_DISK_THREAD.get() {
        return;
    }
    if let Some(disk_thread) = RUNNING.get() {
        _ = disk_thread.finish();
    }
}

fn serve(mut store: Store<Folder>, queue: &Receiver<Job>, sender: &EventSender) {
    IS_DISK_THREAD.set(true);
    let began = Instant::now();
    loop {
        let wait = match store.due() {
            Some(due) => due.saturating_sub(began.elapsed()),
            None => Duration::MAX,
        };
        match queue.recv_timeout(wait) {
            Ok(job) => job(&mut store, sender),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        // All that waits is taken first, so that only the latest autosave is written.
        for job in queue.try_iter() {
            job(&mut store, sender);
        }
        store.work(began.elapsed());
        for report in store.take_reports() {
            sender.send(Event::Stored(report));
        }
    }
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use super::*;
    use crate::platform::desktop::sender;

    /// Names the data folder in the copy of the test that is to panic.
    const CHILD: &str = "PIXEL2048_PANIC_IN";

    #[test]
    fn a_panic_on_the_disk_thread_ends_the_process() {
        if let Some(folder) = std::env::var_os(CHILD) {
            let (store, _) = Store::open(Folder(folder.into()));
            let (sender, _events) = sender::channel();
            let disk_thread = DiskThread::start(store, sender).unwrap();
            disk_thread.queue(|_, _| panic!("a fault in the store"));
            // This stands for play that goes on. If it ends, the process ends with success.
            std::thread::sleep(PATIENCE / 2);
            return;
        }
        let folder = tempfile::tempdir().unwrap();
        let mut child = Command::new(std::env::current_exe().unwrap());
        child.args(["a_panic_on_the_disk_thread_ends_the_process", "--nocapture"]);
        let output = child.env(CHILD, folder.path()).output().unwrap();
        assert_eq!(output.status.code(), Some(PANICKED));
        assert!(String::from_utf8_lossy(&output.stderr).contains("a fault in the store"));
    }
}

//! The disk thread. It owns the store, and takes its jobs strictly in turn.

use std::io::ErrorKind;
use std::sync::OnceLock;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::folder::{Folder, OPERATIONS};
use super::sender::EventSender;
use crate::app::host::Event;
use crate::app::tasks::{Done, Ticket};
use crate::data::error::FileError;
use crate::data::store::Store;
use crate::data::store::requests::{Query, Write};

/// A disk that ends no operation for this long counts as dead, so that closing doesn't hang with it.
const PATIENCE: Duration = Duration::from_secs(20);
/// How long writing lets the window open, and lets a move's frame be shown. Where cores are few,
/// it would hold up both. These are times, not word from the window, as a display that is frozen
/// must not keep a move off the disk.
const WAIT_FOR_WINDOW: Duration = Duration::from_millis(40);
const WAIT_FOR_FRAME: Duration = Duration::from_millis(3);

type Job = Box<dyn FnOnce(&mut Store<Folder>, &EventSender) + Send>;

/// For the handlers of a crash, which are given no arguments of ours.
static RUNNING: OnceLock<DiskThread> = OnceLock::new();

#[derive(Clone)]
pub struct DiskThread(Sender<Job>);

impl DiskThread {
    pub fn start(store: Store<Folder>, sender: EventSender) -> Result<DiskThread, String> {
        let (jobs, queue) = mpsc::channel();
        let thread = std::thread::Builder::new().spawn(move || serve(store, &queue, &sender));
        thread.map_err(|error| format!("the thread that saves could not start: {error}"))?;
        let usual = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            usual(panic);
            save_before_dying();
        }));
        Ok(RUNNING.get_or_init(|| DiskThread(jobs)).clone())
    }

    /// Returns at once.
    pub fn hand(&self, write: Write) {
        _ = self.0.send(Box::new(|store, _| store.accept(write)));
    }

    /// Returns at once; the answer comes as an event.
    pub fn query(&self, ticket: Ticket, query: Query) {
        _ = self.0.send(Box::new(move |store, sender| {
            sender.send(Event::Done(
                ticket,
                Done::Stored(store.answer(query, jiff::tz::TimeZone::system)),
            ))
        }));
    }

    /// Writes everything, and waits for as long as the disk gets on.
    pub fn finish(&self) -> Result<(), FileError> {
        let (reply, answer) = mpsc::channel();
        _ = self.0.send(Box::new(move |store, _| _ = reply.send(store.finish())));
        loop {
            let before = OPERATIONS.load(Ordering::Relaxed);
            match answer.recv_timeout(PATIENCE) {
                Ok(outcome) => return outcome,
                Err(RecvTimeoutError::Timeout) if OPERATIONS.load(Ordering::Relaxed) != before => {}
                Err(_) => {
                    return Err(FileError::System(
                        ErrorKind::TimedOut,
                        crate::media::language::text!(DiskSilent),
                    ));
                }
            }
        }
    }
}

/// Writes what is pending, when the process is about to end without leaving its loop.
pub fn save_before_dying() {
    _ = RUNNING.get().map(DiskThread::finish);
}

fn serve(mut store: Store<Folder>, queue: &Receiver<Job>, sender: &EventSender) {
    std::thread::sleep(WAIT_FOR_WINDOW);
    let began = Instant::now();
    loop {
        let was_idle = store.due().is_none();
        let wait = store.due().map_or(Duration::MAX, |due| due.saturating_sub(began.elapsed()));
        match queue.recv_timeout(wait) {
            Ok(job) => job(&mut store, sender),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        if was_idle && store.due().is_some() {
            std::thread::sleep(WAIT_FOR_FRAME);
        }
        // All that waits is taken first, so that only the latest autosave is written.
        queue.try_iter().for_each(|job| job(&mut store, sender));
        store.work(began.elapsed());
        store.take_reports().into_iter().for_each(|report| sender.send(Event::Stored(report)));
    }
}

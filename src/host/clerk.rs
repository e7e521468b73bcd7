//! The disk thread. It owns the store, and takes its orders strictly in turn.

use std::io::ErrorKind;
use std::sync::OnceLock;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::mail::Mail;
use crate::app::host::Event;
use crate::chores::Chore;
use crate::fault::Fault;
use crate::store::Store;
use crate::store::disk::Folder;

/// A disk that takes longer than this counts as failing, so that the window doesn't hang with it.
const PATIENCE: Duration = Duration::from_secs(20);

type Order = Box<dyn FnOnce(&mut Store<Folder>) + Send>;

/// For the handlers of a crash, which are given no arguments of ours.
static ON_DUTY: OnceLock<Clerk> = OnceLock::new();

#[derive(Clone)]
pub struct Clerk(Sender<Order>);

impl Clerk {
    pub fn start(store: Store<Folder>, mail: Mail) -> Result<Clerk, String> {
        let (orders, tray) = mpsc::channel();
        let thread = std::thread::Builder::new().spawn(move || serve(store, &tray, &mail));
        thread.map_err(|error| format!("the thread that saves could not start: {error}"))?;
        let usual = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            usual(panic);
            save_before_dying();
        }));
        Ok(ON_DUTY.get_or_init(|| Clerk(orders)).clone())
    }

    /// Returns at once.
    pub fn hand(&self, chore: Chore) {
        _ = self.0.send(Box::new(|store| store.accept(chore)));
    }

    /// Waits for the answer, which takes every earlier chore into account.
    pub fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&mut Store<Folder>) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        let (reply, answer) = mpsc::channel();
        _ = self.0.send(Box::new(move |store| _ = reply.send(question(store))));
        let silent = |_| Fault::System(ErrorKind::TimedOut, "the disk does not answer".into());
        answer.recv_timeout(PATIENCE).map_err(silent)?
    }
}

/// Writes what is owed, when the process is about to end without leaving its loop.
pub fn save_before_dying() {
    _ = ON_DUTY.get().map(|clerk| clerk.ask(Store::flush));
}

fn serve(mut store: Store<Folder>, tray: &Receiver<Order>, mail: &Mail) {
    let began = Instant::now();
    loop {
        let wait = store.due().map_or(Duration::MAX, |due| due.saturating_sub(began.elapsed()));
        match tray.recv_timeout(wait) {
            Ok(order) => order(&mut store),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }
        // All that waits is taken first, so that only the latest autosave is written.
        tray.try_iter().for_each(|order| order(&mut store));
        store.work(began.elapsed());
        store.take_reports().into_iter().for_each(|report| mail.send(Event::Stored(report)));
    }
}

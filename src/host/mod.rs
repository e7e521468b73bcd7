//! The real world behind [`Host`]: a minifb window, the clock, the disk thread and the coach's.

mod disk_thread;
mod sender;
mod system;
mod window;
mod workers;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use crate::app::host::{Event, Host};
use crate::app::task::Task;
use crate::app::{self, Options};
use crate::error::FileError;
use crate::format::Save;
use crate::game::{self, Game, Timestamp};
use crate::records::{GameId, Records};
use crate::store::Store;
use crate::store::disk::Folder;
use crate::store::requests::Write;
use crate::ui::Scene;
use disk_thread::DiskThread;
pub use system::{prepare_process, show_error};
use window::Window;
use workers::Workers;

/// Opens the window and plays until it closes. The last move is on disk when this returns.
pub fn play(folder: Folder, options: Options) -> Result<(), String> {
    let place = folder.0.clone();
    let (store, found) = Store::open(folder);
    let window = Window::open(options.scale.or(found.settings.scale))?;
    let (sender, received) = sender::channel();
    let disk_thread = DiskThread::start(store, sender.clone())?;
    let (workers, events) = (Workers::new(sender), VecDeque::new());
    let mut desktop =
        Desktop { began: Instant::now(), window, disk_thread, workers, received, events };
    let played = app::run(&mut desktop, options, found);
    let saved = desktop.disk_thread.ask(Store::flush);
    desktop.workers.finish_exports();
    saved
        .map_err(|error| format!("the game could not be saved in {}: {error}", place.display()))?;
    played
}

struct Desktop {
    began: Instant,
    window: Window,
    disk_thread: DiskThread,
    workers: Workers,
    received: Receiver<Event>,
    events: VecDeque<Event>,
}

impl Host for Desktop {
    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    fn timestamp(&self) -> Timestamp {
        Timestamp::now()
    }

    fn fresh_seed(&mut self) -> u64 {
        game::fresh_seed()
    }

    fn next_event(&mut self, deadline: Option<Duration>) -> Event {
        loop {
            if self.events.is_empty() {
                // Before any tick, so that a key that was let go doesn't repeat once more.
                self.window.collect(&mut self.events);
                self.events.extend(self.received.try_iter());
            }
            match (self.events.pop_front(), deadline.map(|at| at.saturating_sub(self.now()))) {
                (Some(event), _) => return event,
                (None, Some(Duration::ZERO)) => return Event::Tick,
                (None, longest) => self.window.sleep(longest),
            }
        }
    }

    fn has_event(&self) -> bool {
        !self.events.is_empty()
    }

    fn show(&mut self, scene: &Scene) -> Result<(), String> {
        self.window.show(scene)
    }

    fn resize(&mut self, scale: Option<u8>) -> bool {
        self.window.resize(scale)
    }

    fn write(&mut self, write: Write) {
        self.disk_thread.hand(write);
    }

    fn quick_save(&mut self) -> Result<Save, FileError> {
        self.disk_thread.ask(|store| store.quick_save())
    }

    fn records(&mut self) -> Result<Records, FileError> {
        self.disk_thread.ask(Store::records)
    }

    fn past_game(&mut self, id: GameId) -> Result<Game, FileError> {
        self.disk_thread.ask(move |store| store.past_game(id))
    }

    fn pictures_folder(&self) -> PathBuf {
        let usual = [dirs::picture_dir(), dirs::home_dir(), std::env::current_dir().ok()];
        usual.into_iter().flatten().find(|folder| folder.is_dir()).unwrap_or_default()
    }

    fn start(&mut self, task: Task) {
        self.workers.start(task);
    }
}

//! The real world behind [`Host`]: a minifb window, the clock, the disk thread and the coach's.

mod clipboard;
mod disk_thread;
pub mod file_tasks;
pub mod files;
pub mod folder;
mod sender;
mod speaker;
mod system;
mod window;
mod workers;

use std::collections::VecDeque;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant, SystemTime};

use rand::TryRng;
use rand::rngs::SysRng;

use crate::app::host::{Event, Host};
use crate::app::tasks::{Done, Task, Ticket};
use crate::app::{self, App, Options};
use crate::data::format::pasted::Pasted;
use crate::data::store::Store;
use crate::data::store::requests::{Answer, Found, Query, Write};
use crate::media::gfx::WindowSize;
use crate::media::sound::Sound;
use crate::model::game::Timestamp;
use crate::ui::motion::FRAME_TIME;
use disk_thread::DiskThread;
use folder::Folder;
use sender::EventSender;
use speaker::SoundThread;
pub use system::{prepare_process, show_error};
use window::Window;
use workers::Workers;
pub use workers::threads;

/// A seed from the system, short enough to read out to a friend.
pub fn fresh_seed() -> u64 {
    const NINE_DIGITS: u64 = 1_000_000_000;
    let random = SysRng.try_next_u64().unwrap_or_else(|_| timestamp().0);
    random % NINE_DIGITS
}

fn timestamp() -> Timestamp {
    Timestamp(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64)
}

/// Opens the window and plays until it closes. The last move is on disk when this returns.
pub fn play(folder: Folder, mut options: Options) -> Result<(), String> {
    let place = folder.0.clone();
    let (store, found) = Store::open(folder);
    if options.is_from_outside {
        options.game = options.game.map(|game| store.assign_owner(game));
    }
    let size = match (options.scale, found.settings.window) {
        (None, Some(size)) => WindowSize::Exactly(size),
        (scale, _) => WindowSize::Scale(scale.or(found.settings.scale)),
    };
    let window = Window::open(size)?;
    let (sender, received) = sender::channel();
    let disk_thread = DiskThread::start(store, sender.clone())?;
    let mut desktop = Desktop {
        began: Instant::now(),
        window,
        disk_thread,
        workers: Workers::default(),
        speaker: SoundThread::default(),
        sounds: Vec::new(),
        sender,
        received,
        events: VecDeque::new(),
        drawn_at: None,
    };
    let played = desktop.run(options, found);
    let saved = desktop.disk_thread.finish();
    folder::clear_drafts(&place);
    desktop.workers.finish_exports();
    clipboard::hand_over();
    if let Err(error) = saved {
        return Err(format!("the game could not be saved in {}: {error}", place.display()));
    }
    played
}

struct Desktop {
    began: Instant,
    window: Window,
    disk_thread: DiskThread,
    workers: Workers,
    speaker: SoundThread,
    /// Sounds and their volumes. They wait for the frame, which the sound server would hold up.
    sounds: Vec<(Sound, u32)>,
    sender: EventSender,
    received: Receiver<Event>,
    events: VecDeque<Event>,
    drawn_at: Option<Duration>,
}

impl Desktop {
    /// The game's loop: init, and then draw, play and judge until the window closes.
    fn run(&mut self, options: Options, found: Found) -> Result<(), String> {
        let mut app = app::init(self, options, found);
        let mut wake_at = app.wake_at(self);
        while app.is_running {
            self.draw(&mut app)?;
            let event = self.next_event(wake_at);
            if let Event::Done(_, Done::Stored(Ok(Answer::Unsaved(_)))) = event {
                self.window.stay_open();
            }
            wake_at = app.handle(self, event);
        }
        if let Some(size) = self.window.own_size() {
            app.remember_size(self, size);
        }
        Ok(())
    }

    /// Shows the frame, unless more input is waiting and the last frame is still fresh.
    fn draw(&mut self, app: &mut App) -> Result<(), String> {
        let is_fresh = self.drawn_at.is_some_and(|at| self.now() < at + FRAME_TIME);
        if is_fresh && !self.events.is_empty() {
            return Ok(());
        }
        self.drawn_at = Some(self.now());
        if let Some((scene, projection)) = app.draw(self, self.window.size()) {
            self.window.show(scene, *projection)?;
        }
        Ok(())
    }

    /// Sleeps until there is an event, or until `deadline`. Nothing else in the game waits.
    fn next_event(&mut self, deadline: Option<Duration>) -> Event {
        for (sound, volume) in self.sounds.drain(..) {
            self.speaker.play(sound, volume, &self.sender);
        }
        loop {
            if self.events.is_empty() {
                // Input comes before a tick, so that a key that was let go doesn't repeat again.
                self.window.collect(&mut self.events);
                self.events.extend(self.received.try_iter());
            }
            if let Some(event) = self.events.pop_front() {
                return event;
            }
            let time_left = deadline.map(|at| at.saturating_sub(self.now()));
            if time_left == Some(Duration::ZERO) {
                return Event::Tick;
            }
            self.window.system.sleep(time_left);
        }
    }

    fn in_background(&self, ticket: Ticket, work: impl FnOnce() -> Done + Send + 'static) {
        let sender = self.sender.clone();
        _ = std::thread::Builder::new().spawn(move || sender.send(Event::Done(ticket, work())));
    }
}

impl Host for Desktop {
    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    fn timestamp(&self) -> Timestamp {
        timestamp()
    }

    fn fresh_seed(&mut self) -> u64 {
        fresh_seed()
    }

    fn toggle_full_screen(&mut self) -> bool {
        self.window.toggle_full_screen()
    }

    fn sound(&mut self, sound: Sound, volume: u32) {
        self.sounds.push((sound, volume));
    }

    fn copy(&mut self, text: String) {
        let is_done = self.window.system.copy(&text);
        self.in_background(Ticket::default(), move || {
            Done::Copied(if is_done { Ok(()) } else { clipboard::copy(text) })
        });
    }

    fn paste(&mut self, ticket: Ticket) {
        let source = self.window.system.paste();
        self.in_background(ticket, || Done::Pasted(Pasted::read(clipboard::paste(source))));
    }

    fn resize(&mut self, scale: Option<u32>) -> bool {
        self.window.resize(scale)
    }

    fn write(&mut self, write: Write) {
        self.disk_thread.hand(write);
    }

    fn ask(&mut self, ticket: Ticket, query: Query) {
        self.disk_thread.query(ticket, query);
    }

    fn start(&mut self, ticket: Ticket, task: Task) {
        let sender = self.sender.clone();
        self.workers.start(ticket, task, move |event| sender.send(event));
    }

    fn cancel(&mut self, ticket: Ticket) {
        self.workers.cancel(ticket);
    }
}

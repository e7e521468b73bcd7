//! A host with a fake clock and a disk in memory, and a player who follows a script.

use std::collections::{BTreeMap, VecDeque};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Duration;

use super::memory_disk::MemoryDisk;
use crate::app::host::{Event, Host, Input, Pointer};
use crate::app::{self, App, Options, draw, init, judge, play};
use crate::game::Timestamp;
use crate::gfx::Point;
use crate::input::keys::{Chord, Press};
use crate::language::{Phrase, Text};
use crate::sound::Sound;
use crate::store::Store;
use crate::store::requests::{Found, Query, Write};
use crate::tasks::{Done, Task, Ticket};
use crate::ui::Scene;

/// Noon on 2026-12-25, UTC.
pub const CALENDAR: u64 = 1_798_200_000_000;

/// The scripted host. When its script runs out, the window closes.
pub struct Script {
    pub events: VecDeque<Event>,
    /// Once the events are out, time passes until this.
    pub until: Duration,
    pub frames: usize,
    pub scene: Option<Scene>,
    /// While this is set, tasks pile up unanswered.
    pub is_busy: bool,
    pub can_resize: bool,
    pub sounds: Vec<Sound>,
    pub clipboard: String,
    /// Whether the coach's answers are worked out once for all windows, as the gallery needs.
    pub remembers_answers: bool,
    disk: MemoryDisk,
    pub pictures_folder: PathBuf,
    now: Duration,
    seeds: u64,
    /// While this is set, so do queries.
    pub is_disk_slow: bool,
    pub cancelled: Vec<Ticket>,
    pub store: Store<MemoryDisk>,
    tasks: Vec<(Ticket, Task)>,
    answers: Vec<Event>,
}

impl Script {
    pub fn new(disk: &MemoryDisk) -> (Script, Found) {
        let (store, found) = Store::open(disk.clone());
        let script = Script {
            events: VecDeque::new(),
            until: Duration::ZERO,
            frames: 0,
            scene: None,
            is_busy: false,
            can_resize: true,
            sounds: Vec::new(),
            clipboard: String::new(),
            remembers_answers: false,
            disk: disk.clone(),
            pictures_folder: PathBuf::new(),
            now: Duration::ZERO,
            seeds: 1000,
            store,
            tasks: Vec::new(),
            answers: Vec::new(),
            cancelled: Vec::new(),
            is_disk_slow: false,
        };
        (script, found)
    }

    /// Queues a tap of each key, named as in the settings file.
    pub fn type_keys(&mut self, names: &str) {
        for Chord { key, ctrl } in
            names.split_whitespace().map(|name| Chord::from_name(name).expect(name))
        {
            self.events.extend(
                [Input::KeyDown(Press { place: key, label: key, ctrl }), Input::KeyUp(key)]
                    .map(Event::Input),
            );
        }
    }

    /// Forgets the tasks that were cancelled before they began.
    #[cfg(test)]
    pub fn drop_cancelled(&mut self) {
        self.tasks.retain(|(ticket, _)| !self.cancelled.contains(ticket));
    }

    /// Answers the oldest task that has piled up, as a thread does that was cancelled too late.
    #[cfg(test)]
    pub fn answer_oldest(&mut self) {
        let later = self.tasks.split_off(1);
        self.is_busy = false;
        self.work();
        (self.tasks, self.is_busy) = (later, true);
    }

    /// Does what the disk thread and the workers would have done by now.
    fn work(&mut self) {
        self.store.work(self.now);
        self.events.extend(self.store.take_reports().into_iter().map(Event::Stored));
        self.events.extend(self.answers.extract_if(.., |_| !self.is_disk_slow));
        static KNOWN: Mutex<BTreeMap<String, Vec<Done>>> = Mutex::new(BTreeMap::new());
        for (ticket, task) in self.tasks.extract_if(.., |_| !self.is_busy) {
            let key = (self.remembers_answers && task.is_for_coach()).then(|| format!("{task:?}"));
            let run = || {
                let answers = Mutex::new(Vec::new());
                task.run(
                    crate::host::threads(usize::MAX),
                    |task| crate::host::file_tasks::run(task, || self.pictures_folder.clone()),
                    |done| {
                        answers.lock().unwrap().push(done);
                        ControlFlow::Continue(())
                    },
                );
                answers.into_inner().unwrap()
            };
            let answers = match key {
                Some(key) => KNOWN.lock().unwrap().entry(key).or_insert_with(run).clone(),
                None => run(),
            };
            self.events.extend(answers.into_iter().map(|done| Event::Done(ticket, done)));
        }
    }
}

/// As the real host does on its way out.
impl Drop for Script {
    fn drop(&mut self) {
        _ = self.store.finish();
    }
}

impl Host for Script {
    fn now(&self) -> Duration {
        self.now
    }

    fn timestamp(&self) -> Timestamp {
        Timestamp(CALENDAR + self.now.as_millis() as u64)
    }

    fn fresh_seed(&mut self) -> u64 {
        self.seeds += 1;
        self.seeds
    }

    fn next_event(&mut self, deadline: Option<Duration>) -> Event {
        self.work();
        self.events.pop_front().unwrap_or_else(|| {
            if self.now >= self.until {
                return Event::Input(Input::Stop);
            }
            self.now = [deadline, self.store.due()]
                .into_iter()
                .flatten()
                .fold(self.until, Duration::min)
                .max(self.now);
            Event::Tick
        })
    }

    fn has_event(&self) -> bool {
        !self.events.is_empty()
    }

    fn show(&mut self, scene: &Scene, _: crate::gfx::Fit) -> Result<(), String> {
        (self.frames, self.scene) = (self.frames + 1, Some(scene.clone()));
        Ok(())
    }

    fn resize(&mut self, _: Option<u32>) -> bool {
        self.can_resize
    }

    fn toggle_full_screen(&mut self) -> bool {
        self.can_resize
    }

    fn own_size(&self) -> Option<crate::gfx::Viewport> {
        None
    }

    fn sound(&mut self, sound: Sound, _: u32) {
        self.sounds.push(sound);
    }

    fn copy(&mut self, text: String) {
        self.clipboard = text;
        self.events.push_back(Event::Done(Ticket::default(), Done::Copied(Ok(()))));
    }

    fn paste(&mut self, ticket: Ticket) {
        self.events.push_back(Event::Done(
            ticket,
            Done::Pasted(crate::format::pasted::Pasted::read(Ok(self.clipboard.clone().into()))),
        ));
    }

    fn write(&mut self, write: Write) {
        self.store.accept(write);
    }

    fn ask(&mut self, ticket: Ticket, query: Query) {
        self.answers.push(Event::Done(
            ticket,
            Done::Stored(
                self.store.answer(query, || jiff::tz::TimeZone::fixed(jiff::tz::offset(1))),
            ),
        ));
    }

    fn start(&mut self, ticket: Ticket, task: Task) {
        self.tasks.push((ticket, task));
    }

    fn cancel(&mut self, ticket: Ticket) {
        self.cancelled.push(ticket);
    }
}

/// The real loop on a [`Script`], stopped between steps so that one can look at it.
pub struct Player {
    pub host: Script,
    pub app: App,
}

impl Player {
    /// Opens a window on `disk`.
    pub fn new(disk: &MemoryDisk, options: Options) -> Player {
        Player::at(disk, options, 0)
    }

    /// The same, so many milliseconds after the calendar's usual start.
    pub fn at(disk: &MemoryDisk, options: Options, millis: u64) -> Player {
        let (mut host, found) = Script::new(disk);
        (host.now, host.seeds) = (Duration::from_millis(millis), host.seeds + millis);
        let mut player = Player { app: init(&mut host, options, found), host };
        player.wait(0);
        player
    }

    /// Taps keys with no time between them.
    pub fn keys(&mut self, names: &str) -> &mut Player {
        self.host.type_keys(names);
        self.wait(0)
    }

    /// Sends input with no time between.
    pub fn send(&mut self, input: impl IntoIterator<Item = Input>) -> &mut Player {
        self.host.events.extend(input.into_iter().map(Event::Input));
        self.wait(0)
    }

    /// A touchpad's tap, down and up at once, on the frontmost text that is `words`.
    #[track_caller]
    pub fn click(&mut self, words: impl Into<Text>) -> &mut Player {
        let words = self.scene().say(words);
        let Some((_, area)) = self.scene().texts().rfind(|(text, _)| *text == words) else {
            panic!(
                "no {words} among {:?}",
                self.scene().texts().map(|(text, _)| text).collect::<Vec<_>>()
            );
        };
        let middle = Point { x: area.x + area.width / 2, y: area.y + area.height / 2 };
        self.send([
            Input::Pointer(Pointer::Down, middle),
            Input::Pointer(Pointer::Up, middle),
            Input::FocusLost,
        ])
    }

    /// Opens the menu and chooses these entries, one after the other.
    #[track_caller]
    pub fn menu(&mut self, entries: &[Phrase]) -> &mut Player {
        self.keys("Esc");
        for &entry in entries {
            self.click(entry);
        }
        self
    }

    /// From now on nothing can be written.
    pub fn fill_disk(&mut self) -> &mut Player {
        self.host.disk.state().read_only = true;
        self
    }

    /// Plays out the queued events, then lets time pass.
    pub fn wait(&mut self, millis: u64) -> &mut Player {
        let Player { host, app } = self;
        host.until = host.now + Duration::from_millis(millis);
        loop {
            draw(app, host).expect("a script shows every frame");
            host.work();
            if !app.is_running || !host.has_event() && !app::is_busy(app) && host.now >= host.until
            {
                return self;
            }
            play(app, host);
            judge(app, host);
        }
    }

    /// The frame on screen.
    pub fn scene(&self) -> &Scene {
        self.host.scene.as_ref().expect("the first frame is drawn at the start")
    }
}

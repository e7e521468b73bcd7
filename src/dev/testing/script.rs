//! A host with a fake clock and a disk in memory, and a player who follows a script.

use std::collections::{BTreeMap, VecDeque};
use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Duration;

use jiff::tz::{self, TimeZone};

use super::memory_disk::MemoryDisk;
use crate::app::device::Device;
use crate::app::host::{Event, Host, Input, Pointer};
use crate::app::tasks::{CoachAnswer, CoachTask, Done, Listener, Task, Ticket};
use crate::app::{App, Options, init};
use crate::data::format::pasted::Pasted;
use crate::data::store::Store;
use crate::data::store::requests::{Found, Query, Write};
use crate::media::gfx::{Point, Projection, Rect, Viewport};
use crate::media::input::keys::{Chord, Key, Press};
use crate::media::language::{Phrase, Text};
use crate::media::sound::Sound;
use crate::model::game::Timestamp;
use crate::platform::desktop::{file_tasks, threads};
use crate::ui::{Part, Role, Scene};

/// Noon on 2026-12-25, UTC.
pub const CALENDAR: u64 = 1_798_200_000_000;

/// The scripted host.
pub struct Script {
    pub events: VecDeque<Event>,
    pub viewport: Viewport,
    pub frames: usize,
    pub shown: Option<(Scene, Projection)>,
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
    /// The milliseconds by which the calendar has been set, or has run on through a sleep.
    pub calendar_shift: i64,
    /// While this is set, answers from the disk pile up.
    pub is_disk_slow: bool,
    pub cancelled: Vec<Ticket>,
    pub store: Store<MemoryDisk>,
    tasks: Vec<(Ticket, Task)>,
    answers: Vec<Event>,
    /// What the tasks that have begun have yet to tell.
    under_way: VecDeque<(Ticket, Done)>,
}

impl Script {
    /// A host on `disk`, and what it finds there.
    pub fn new(disk: &MemoryDisk) -> (Script, Found) {
        let (store, found) = Store::open(disk.clone());
        let script = Script {
            events: VecDeque::new(),
            viewport: Viewport { width: 400, height: 400 },
            frames: 0,
            shown: None,
            is_busy: false,
            can_resize: true,
            sounds: Vec::new(),
            clipboard: String::new(),
            remembers_answers: false,
            disk: disk.clone(),
            pictures_folder: PathBuf::new(),
            now: Duration::ZERO,
            seeds: 1000,
            calendar_shift: 0,
            store,
            tasks: Vec::new(),
            answers: Vec::new(),
            under_way: VecDeque::new(),
            cancelled: Vec::new(),
            is_disk_slow: false,
        };
        (script, found)
    }

    /// Queues a tap of each key, named as in the settings file.
    pub fn type_keys(&mut self, names: &str) {
        for name in names.split_whitespace() {
            let Chord { key, ctrl } = Chord::from_name(name).expect(name);
            let press = Press { place: key, label: key, ctrl };
            self.events.push_back(Event::Input(Input::KeyDown(press)));
            self.events.push_back(Event::Input(Input::KeyUp(key)));
        }
    }

    /// Forgets the tasks that were cancelled before they began.
    #[cfg(test)]
    pub fn drop_cancelled(&mut self) {
        self.tasks.retain(|(ticket, _)| !self.cancelled.contains(ticket));
    }

    /// Takes the oldest task that has piled up away, for the test to answer.
    #[cfg(test)]
    pub fn drop_oldest(&mut self) -> Ticket {
        self.tasks.remove(0).0
    }

    /// Gives the first answer of the oldest task that has piled up, even if that was cancelled,
    /// as a thread does that hears of it too late.
    #[cfg(test)]
    pub fn answer_oldest(&mut self) {
        let later = self.tasks.split_off(1);
        let cancelled = std::mem::take(&mut self.cancelled);
        self.is_busy = false;
        self.work();
        self.cancelled = cancelled;
        self.under_way.retain(|(ticket, _)| !self.cancelled.contains(ticket));
        self.tasks = later;
        self.is_busy = true;
    }

    /// Gives one more answer of the task that has begun.
    pub fn answer_next(&mut self) {
        if let Some((ticket, done)) = self.under_way.pop_front() {
            self.events.push_back(Event::Done(ticket, done));
        }
    }

    /// Does what the disk thread and the workers would have done by now.
    fn work(&mut self) {
        self.store.work(self.now);
        self.events.extend(self.store.take_reports().into_iter().map(Event::Stored));
        if !self.is_disk_slow {
            self.events.extend(self.answers.drain(..));
        }
        if self.is_busy {
            return;
        }
        for (ticket, task) in std::mem::take(&mut self.tasks) {
            for done in self.run(task) {
                self.under_way.push_back((ticket, done));
            }
        }
        // One answer at a time, behind any input, so that a task can be cancelled half way.
        if self.events.is_empty() {
            self.under_way.retain(|(ticket, _)| !self.cancelled.contains(ticket));
            self.answer_next();
        }
    }

    /// All the answers to one task.
    fn run(&self, task: Task) -> Vec<Done> {
        static KNOWN: Mutex<BTreeMap<String, Vec<Done>>> = Mutex::new(BTreeMap::new());
        match task {
            Task::Coach(task) if self.remembers_answers => {
                let mut known = KNOWN.lock().unwrap();
                known.entry(format!("{task:?}")).or_insert_with(|| ask_coach(task)).clone()
            }
            Task::Coach(task) => ask_coach(task),
            Task::File(task) => vec![file_tasks::run(task, || self.pictures_folder.clone())],
        }
    }
}

#[derive(Default)]
struct Answers(Mutex<Vec<Done>>);

impl Listener for Answers {
    fn tell(&self, answer: CoachAnswer) {
        self.0.lock().unwrap().push(Done::Coach(answer));
    }
}

/// All of the coach's answers to one task.
fn ask_coach(task: CoachTask) -> Vec<Done> {
    let answers = Answers::default();
    task.run(threads(usize::MAX), &answers);
    answers.0.into_inner().unwrap()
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
        Timestamp(CALENDAR.saturating_add_signed(self.calendar_shift) + self.now.as_millis() as u64)
    }

    fn fresh_seed(&mut self) -> u64 {
        self.seeds += 1;
        self.seeds
    }

    fn resize(&mut self, _: Option<u32>) -> bool {
        self.can_resize
    }

    fn toggle_full_screen(&mut self) -> bool {
        self.can_resize
    }

    fn sound(&mut self, sound: Sound, _: u32) {
        self.sounds.push(sound);
    }

    fn copy(&mut self, text: String) {
        self.clipboard = text;
        self.events.push_back(Event::Done(Ticket::NOBODY, Done::Copied(Ok(()))));
    }

    fn paste(&mut self, ticket: Ticket) {
        let pasted = Pasted::read(Ok(self.clipboard.clone().into()));
        self.events.push_back(Event::Done(ticket, Done::Pasted(pasted)));
    }

    fn write(&mut self, write: Write) {
        self.store.accept(write);
    }

    fn ask(&mut self, ticket: Ticket, query: Query) {
        let answer = self.store.answer(query, || TimeZone::fixed(tz::offset(1)));
        self.answers.push(Event::Done(ticket, Done::Stored(answer)));
    }

    fn start(&mut self, ticket: Ticket, task: Task) {
        self.tasks.push((ticket, task));
    }

    fn cancel(&mut self, ticket: Ticket) {
        self.cancelled.push(ticket);
    }
}

/// The real game on a [`Script`].
pub struct Player {
    pub host: Script,
    pub app: App,
    /// Whether the player says yes at once when asked about a hint or a review.
    pub accepts_help: bool,
}

impl Player {
    /// Opens a window on `disk`.
    pub fn new(disk: &MemoryDisk, options: Options) -> Player {
        Player::at(disk, options, 0)
    }

    /// The same, so many milliseconds after the calendar's usual start.
    pub fn at(disk: &MemoryDisk, options: Options, millis: u64) -> Player {
        let (mut host, found) = Script::new(disk);
        host.now = Duration::from_millis(millis);
        // Windows that open at different times get different seeds.
        host.seeds += millis;
        let mut player = Player { app: init(&mut host, options, found), host, accepts_help: false };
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

    /// A touchpad's tap, down and up at once, on the button or the text that is `words`. A list is
    /// first scrolled to it, if need be.
    #[track_caller]
    pub fn click(&mut self, words: impl Into<Text>) -> &mut Player {
        let words = self.scene().say(words);
        if self.place_of(&words).is_none() && self.scene().chosen.is_some() {
            self.go_to(words.clone());
        }
        let Some(area) = self.place_of(&words) else {
            panic!("no {words} among {:?}", self.texts());
        };
        let middle = self.in_window(area);
        self.send([
            Input::Pointer(Pointer::Down, middle),
            Input::Pointer(Pointer::Up, middle),
            Input::FocusLost,
        ])
    }

    /// Where the frontmost button with this name is, or else the frontmost such text.
    fn place_of(&self, words: &str) -> Option<Rect> {
        let scene = self.scene();
        let is_named = |part: &&Part| part.role == Role::Button && part.label == words;
        if let Some(area) = scene.parts.iter().rfind(is_named).and_then(|button| button.visible) {
            return Some(area);
        }
        let (_, area) = scene.texts().rfind(|(text, _)| *text == words)?;
        Some(area)
    }

    /// Where the middle of a part of the frame is in the window.
    fn in_window(&self, area: Rect) -> Point {
        let frame = self.scene().frame;
        let window = self.host.viewport.area();
        let factor = f32::min(
            window.width as f32 / frame.width as f32,
            window.height as f32 / frame.height as f32,
        );
        let along = |at: i32, frame: i32, window: i32| {
            window / 2 + ((at - frame / 2) as f32 * factor) as i32
        };
        Point {
            x: along(area.x + area.width / 2, frame.width, window.width),
            y: along(area.y + area.height / 2, frame.height, window.height),
        }
    }

    /// Takes a list's cursor to the row with this name by the keys, even if it is out of view.
    #[track_caller]
    pub fn go_to(&mut self, name: impl Into<Text>) -> &mut Player {
        const MOST_ROWS: usize = 40;
        let name = self.scene().say(name);
        for _ in 0..MOST_ROWS {
            let scene = self.scene();
            let is_chosen = |area| scene.chosen.is_some_and(|row| row.holds(area));
            if scene.texts().any(|(text, area)| text == name && is_chosen(area)) {
                return self;
            }
            self.keys("Down");
        }
        panic!("no row {name} among {:?}", self.texts());
    }

    /// Chooses the row with this name by the keys.
    #[track_caller]
    pub fn choose(&mut self, name: impl Into<Text>) -> &mut Player {
        self.go_to(name).keys("Enter")
    }

    /// Closes every screen over the game, by Esc.
    #[track_caller]
    pub fn back_to_game(&mut self) -> &mut Player {
        for _ in 0..self.app.depth() {
            self.keys("Esc");
        }
        assert_eq!(self.app.depth(), 0, "Esc has not closed {:?}", self.texts());
        self
    }

    /// Every piece of text on screen.
    pub fn texts(&self) -> Vec<&str> {
        self.scene().texts().map(|(text, _)| text).collect()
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

    /// Gives the window another size.
    pub fn resize(&mut self, width: usize, height: usize) -> &mut Player {
        self.host.viewport = Viewport { width, height };
        self.host.events.push_back(Event::Resized);
        self.wait(0)
    }

    /// Makes it a phone's browser, whose pixels are the frame's.
    pub fn on_phone(&mut self, width: usize, height: usize) -> &mut Player {
        let page_address = Some("https://example.org/2048/".into());
        let device = Device { page_address, finger: 44, ..Device::default() };
        self.host.events.push_back(Event::Device(device));
        self.resize(width, height)
    }

    /// From now on nothing can be written.
    pub fn fill_disk(&mut self) -> &mut Player {
        self.host.disk.state().read_only = true;
        self
    }

    /// Plays out the queued events, then lets time pass.
    pub fn wait(&mut self, millis: u64) -> &mut Player {
        let Player { host, app, accepts_help } = self;
        let until = host.now + Duration::from_millis(millis);
        let mut wake_at = app.wake_at(host);
        loop {
            // As on the desktop, a burst of events gets one frame.
            if host.events.is_empty()
                && let Some(frame) = app.draw(host, host.viewport)
            {
                host.frames += 1;
                host.shown = Some(frame.clone());
            }
            host.work();
            if !app.is_running || host.events.is_empty() && host.now >= until {
                return self;
            }
            let event = match host.events.pop_front() {
                Some(event) => event,
                None => {
                    let due = [wake_at, host.store.due()].into_iter().flatten();
                    host.now = due.fold(until, Duration::min).max(host.now);
                    Event::Tick
                }
            };
            wake_at = app.handle(host, event);
            let is_about_help = |question: Text| {
                [Phrase::AskHint.into(), Phrase::AskReview.into()].contains(&question)
            };
            if *accepts_help && app.question().is_some_and(is_about_help) {
                let enter = Press { place: Key::Enter, label: Key::Enter, ctrl: false };
                // Enter may be down already, as the key that raised the question.
                for input in
                    [Input::KeyUp(Key::Enter), Input::KeyDown(enter), Input::KeyUp(Key::Enter)]
                {
                    wake_at = app.handle(host, Event::Input(input));
                }
            }
        }
    }

    /// The frame on screen.
    pub fn scene(&self) -> &Scene {
        &self.host.shown.as_ref().expect("the first frame is drawn at the start").0
    }
}

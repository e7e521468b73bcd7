//! The [`Host`] of a web page.

use std::time::Duration;

use js_sys::{Date, Math};
use wasm_bindgen_futures::spawn_local;

use super::coach::Coach;
use super::speaker::Speaker;
use super::storage::Storage;
use super::{clipboard, files, js, page, vibration, zone};
use crate::app::host::{Event, Host};
use crate::app::tasks::{Done, Task, Ticket};
use crate::data::store::Store;
use crate::data::store::requests::{Edit, Query, Report, Write};
use crate::media::sound::Sound;
use crate::model::game::Timestamp;

/// A fresh seed has at most nine digits, as on a desktop.
const SEEDS: f64 = 1e9;

/// All that the game asks of a browser.
pub struct Browser {
    store: Store<Storage>,
    pub storage: Storage,
    pub coach: Coach,
    pub speaker: Speaker,
    /// Whether the player lets things move, the phone itself among them.
    pub has_motion: bool,
    /// The text of a paste that is under way. Reading the clipboard instead would need permission.
    pub pasted: Option<String>,
    /// The jobs that wait for the past games to be read, in their order.
    waiting: Vec<Job>,
}

/// Work for the store that may need the past games.
enum Job {
    Ask(Ticket, Query),
    Edit(Edit),
}

impl Browser {
    pub fn new(store: Store<Storage>, storage: Storage) -> Browser {
        Browser {
            store,
            storage,
            coach: Coach::default(),
            speaker: Speaker::default(),
            has_motion: false,
            pasted: None,
            waiting: Vec::new(),
        }
    }

    /// Writes all that is pending, without waiting for the frame. A tab can be closed at any
    /// moment, and WebKit drops a write that begins as the page ends.
    pub fn save(&mut self) {
        // A failure is among the reports.
        _ = self.store.flush();
        for report in self.store.take_reports() {
            match report {
                // So far it is only in memory.
                Report::QuickSaved => self.storage.report_once_written(report),
                report => page::send(Event::Stored(report)),
            }
        }
        self.storage.commit();
    }

    fn run(&mut self, job: Job) {
        match job {
            Job::Ask(ticket, query) => {
                let answer = self.store.answer(query, zone::local);
                page::send(Event::Done(ticket, Done::Stored(answer)));
            }
            Job::Edit(edit) => self.store.accept(Write::Edit(edit)),
        }
    }

    fn run_with_past_games(&mut self, job: Job) {
        if !self.storage.lacks_past_games() {
            return self.run(job);
        }
        if self.waiting.is_empty() {
            spawn_local(read_past_games(self.storage.clone()));
        }
        self.waiting.push(job);
    }
}

/// Reads the past games, and then does the jobs that wait for them, even if that has failed.
async fn read_past_games(storage: Storage) {
    let outcome = storage.read_all().await;
    page::with(|page| {
        for job in std::mem::take(&mut page.host.waiting) {
            page.host.run(job);
        }
    });
    match outcome {
        Ok(()) => page::send(Event::Tick),
        Err(trouble) => page::send(Event::Stored(Report::WorkedAround(trouble))),
    }
}

impl Host for Browser {
    fn now(&self) -> Duration {
        Duration::from_secs_f64(js::now() / 1000.0)
    }

    fn timestamp(&self) -> Timestamp {
        Timestamp(Date::now() as u64)
    }

    fn fresh_seed(&mut self) -> u64 {
        (Math::random() * SEEDS) as u64
    }

    fn resize(&mut self, _: Option<u32>) -> bool {
        false
    }

    fn toggle_full_screen(&mut self) -> bool {
        let document = js::document();
        if document.fullscreen_element().is_some() {
            document.exit_fullscreen();
            return true;
        }
        document.document_element().is_some_and(|root| root.request_fullscreen().is_ok())
    }

    fn sound(&mut self, sound: Sound, volume: u32) {
        // The game goes on as well without it.
        _ = self.speaker.play(sound, volume);
        if self.has_motion && self.speaker.is_allowed() {
            vibration::accompany(sound);
        }
    }

    fn copy(&mut self, text: String) {
        spawn_local(clipboard::copy(text));
    }

    fn paste(&mut self, ticket: Ticket) {
        spawn_local(clipboard::paste(ticket, self.pasted.take()));
    }

    fn write(&mut self, write: Write) {
        match write {
            Write::Edit(edit) => self.run_with_past_games(Job::Edit(edit)),
            write => self.store.accept(write),
        }
    }

    fn ask(&mut self, ticket: Ticket, query: Query) {
        match query {
            Query::QuickSave => self.run(Job::Ask(ticket, query)),
            query => self.run_with_past_games(Job::Ask(ticket, query)),
        }
    }

    fn start(&mut self, ticket: Ticket, task: Task) {
        match task {
            Task::File(task) => files::run(ticket, task, &self.storage),
            Task::Coach(task) => self.coach.ask(ticket, task),
        }
    }

    fn cancel(&mut self, ticket: Ticket) {
        self.coach.cancel(ticket);
    }
}

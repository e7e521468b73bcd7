//! The [`Host`] of a web page.

use std::time::Duration;

use jiff::tz::{Offset, TimeZone};
use js_sys::{Date, Math};
use wasm_bindgen_futures::spawn_local;

use super::coach::Coach;
use super::page::Page;
use super::speaker::Speaker;
use super::storage::Storage;
use super::{clipboard, files, js, page};
use crate::app::host::{Event, Host};
use crate::app::tasks::{Done, Task, Ticket};
use crate::data::store::Store;
use crate::data::store::requests::{Edit, Query, Report, Write};
use crate::media::sound::Sound;
use crate::model::game::Timestamp;

pub struct Browser {
    store: Store<Storage>,
    pub storage: Storage,
    pub coach: Coach,
    pub speaker: Speaker,
    /// What the browser has just pasted, which is given without asking the player.
    pub pasted: Option<String>,
    /// What waits for the past games to be read, in its order.
    waiting: Vec<Job>,
}

/// Something for the store that may need the past games.
enum Job {
    Ask(Ticket, Query),
    Edit(Edit),
}

/// A page has no table of zones, so today's offset serves for all dates.
fn zone() -> TimeZone {
    let seconds = Date::new_0().get_timezone_offset() * -60.0;
    Offset::from_seconds(seconds as i32).map_or(TimeZone::UTC, TimeZone::fixed)
}

impl Browser {
    pub fn new(store: Store<Storage>, storage: Storage) -> Browser {
        Browser {
            store,
            storage,
            coach: Coach::default(),
            speaker: Speaker::default(),
            pasted: None,
            waiting: Vec::new(),
        }
    }

    /// Writes all that is pending, without waiting for the frame. A tab can be closed at any
    /// moment, and WebKit drops a write that begins as the page ends.
    pub fn save(&mut self) {
        _ = self.store.flush();
        self.store.take_reports().into_iter().for_each(|report| page::send(Event::Stored(report)));
        self.storage.commit();
    }

    fn run(&mut self, errand: Job) {
        match errand {
            Job::Ask(ticket, query) => {
                page::send(Event::Done(ticket, Done::Stored(self.store.answer(query, zone))))
            }
            Job::Edit(edit) => self.store.accept(Write::Edit(edit)),
        }
    }

    fn run_with_past_games(&mut self, errand: Job) {
        if !self.storage.lacks_past_games() {
            return self.run(errand);
        }
        self.waiting.push(errand);
        let storage = self.storage.clone();
        let read = async move {
            let trouble = storage.read_past_games().await.err().map(Report::WorkedAround);
            page::with(|Page { host, .. }| {
                std::mem::take(&mut host.waiting).into_iter().for_each(|errand| host.run(errand))
            });
            page::send(trouble.map_or(Event::Tick, Event::Stored));
        };
        if self.waiting.len() == 1 {
            spawn_local(read);
        }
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
        (Math::random() * 1e9) as u64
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
        document.document_element().is_some_and(|all| all.request_fullscreen().is_ok())
    }

    fn sound(&mut self, sound: Sound, volume: u32) {
        _ = self.speaker.play(sound, volume);
    }

    fn copy(&mut self, text: String) {
        clipboard::copy(text);
    }

    fn paste(&mut self, ticket: Ticket) {
        clipboard::paste(ticket, self.pasted.take());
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

//! The data folder in IndexedDB, with the desktop's files byte for byte.
//!
//! The store reads and writes a cache in memory, and each turn's changes then go out in one
//! transaction. Other tabs are told of them. Should a tab still write over something that it has
//! not seen, that is kept as a conflict copy, which the store takes in as it does a sync tool's.
//!
//! The database may go away at any time: iOS closes it for a tab in the background, and a player may
//! clear it. The tab then connects again, reads everything, and writes back what is missing.
//!
//! The past games are read only once they are needed, as thousands of them would hold up a phone's
//! start by seconds. Until then the store goes by their list.

mod cache;
mod scripts;
mod tabs;

use std::cell::RefCell;
use std::io::ErrorKind;
use std::rc::Rc;

use js_sys::Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use super::{js, page};
use crate::app::host::Event;
use crate::data::error::FileError;
use crate::data::format::checksum;
use crate::data::store::disk::{Disk, Lock};
use crate::data::store::requests::{Found, Report};
use crate::data::store::{PAST_GAMES, Store};
use crate::media::language::{Text, text};
use cache::{Cache, Change, Content, Replaced, is_past_game};
pub use scripts::{Opened, ask_to_keep, note_played};
use tabs::Tabs;

/// So many unsaved past games are kept beside the autosave while the database fails.
const GAMES_KEPT_MEANWHILE: usize = 20;

#[derive(Clone, Copy, PartialEq)]
enum Connection {
    Sound,
    /// The next change tries to connect again.
    Lost,
    Mending,
}

struct State {
    cache: Cache,
    tabs: Tabs,
    connection: Connection,
    lacks_past_games: bool,
    transactions_under_way: usize,
    /// Whether something has failed since the database last had everything.
    is_in_doubt: bool,
    /// Whether the player has been told of that.
    is_failure_told: bool,
    /// Reports that are held back until every change is in the database.
    reports: Vec<Report>,
}

/// The store's disk in a browser. Clones share one state.
#[derive(Clone)]
pub struct Storage(Rc<RefCell<State>>);

fn read_error(kind: ErrorKind) -> FileError {
    FileError::System(kind, text!(Named, name = "IndexedDB", cause = text!(Denied)))
}

impl State {
    /// Those of the named files that exist, as the scripts take them.
    fn pairs<'a>(&self, names: impl IntoIterator<Item = &'a String>) -> Array {
        let pair = |name: &String| Some(scripts::pair(name, Some(self.cache.files.get(name)?)));
        names.into_iter().filter_map(pair).collect()
    }

    /// Keeps the game under way in the browser's other storage, for as long as the database fails.
    fn keep_meanwhile(&self) {
        let autosave = self.tabs.autosave();
        let mut names = vec![&autosave];
        names.extend(self.cache.unconfirmed_games().take(GAMES_KEPT_MEANWHILE));
        scripts::keep_meanwhile(self.tabs.slot, &self.pairs(names));
    }
}

impl Storage {
    /// Without a database, the game plays on what is in memory.
    pub fn new(opened: &Opened) -> Storage {
        let stored = opened.files();
        let mut cache = Cache::default();
        if let Some(stored) = &stored {
            cache.files = scripts::files(stored);
        }
        let unsaved = scripts::files(&opened.unsaved());
        let is_in_doubt = stored.is_none() || !unsaved.is_empty();
        for (name, bytes) in unsaved {
            cache.set(&name, Some(bytes));
        }
        let storage = Storage(Rc::new(RefCell::new(State {
            cache,
            tabs: Tabs::new(opened.slot(), &opened.taken()),
            connection: if stored.is_some() { Connection::Sound } else { Connection::Lost },
            lacks_past_games: opened.has_past_games(),
            transactions_under_way: 0,
            is_in_doubt,
            is_failure_told: false,
            reports: Vec::new(),
        })));
        let listener = storage.clone();
        storage.0.borrow().tabs.listen(move |name, content| listener.hear(name, content));
        storage
    }

    /// Opens the store on this tab's slot. `is_beside_another` says that another tab has the game
    /// that this one would have gone on with.
    pub fn open_store(&self, is_beside_another: bool) -> (Store<Storage>, Found) {
        self.0.borrow_mut().tabs.is_opening = true;
        let (store, mut found) = Store::open(self.clone());
        self.0.borrow_mut().tabs.is_opening = false;
        if !is_beside_another {
            found.reports.retain(|report| *report != Report::SecondWindow);
        }
        (store, found)
    }

    /// Whether there are past games that [`Storage::read_all`] has yet to read.
    pub fn lacks_past_games(&self) -> bool {
        self.0.borrow().lacks_past_games
    }

    /// Leaves a copy of the game with the tab, which has it back even if its autosave is gone.
    pub fn keep_game_in_tab(&self) {
        let state = self.0.borrow();
        scripts::keep_in_tab(&state.pairs([&state.tabs.autosave()]));
    }

    /// Holds a report back until all that has changed so far is in the database.
    pub fn report_once_written(&self, report: Report) {
        self.0.borrow_mut().reports.push(report);
    }

    fn hear(&self, name: String, content: Content) {
        let mut state = self.0.borrow_mut();
        if content.is_some() {
            state.tabs.note_write(&name);
        }
        state.cache.hear(name, content);
    }

    /// Reads the whole database, on a new connection if need be, and writes back what it has lost.
    pub async fn read_all(&self) -> Result<(), FileError> {
        let pairs = scripts::read_all().await.map_err(|_| read_error(ErrorKind::Other))?;
        let stored = scripts::files(pairs.unchecked_ref());
        let are_games_gone = {
            let state = &mut *self.0.borrow_mut();
            let mut has_unread_games = false;
            for (name, bytes) in &stored {
                if state.cache.files.get(name) != Some(bytes) {
                    state.tabs.note_write(name);
                    has_unread_games |= is_past_game(name);
                }
            }
            let has_lost = state.cache.merge(stored);
            if has_lost || state.connection != Connection::Sound {
                state.cache.retry_all();
            }
            state.connection = Connection::Sound;
            let lacked_games = std::mem::take(&mut state.lacks_past_games);
            has_lost && lacked_games && !has_unread_games
        };
        self.commit();
        self.go_on();
        if are_games_gone {
            page::warn(text!(WebGamesLost));
        }
        Ok(())
    }

    fn mend(&self) {
        self.0.borrow_mut().connection = Connection::Mending;
        let storage = self.clone();
        spawn_local(async move {
            if storage.read_all().await.is_err() {
                storage.0.borrow_mut().connection = Connection::Lost;
                storage.tell_of_failure(text!(WebStorageRefused));
            }
        });
    }

    /// Sends out what has changed, and with it whatever has failed before.
    pub fn commit(&self) {
        let mut state = self.0.borrow_mut();
        if !state.cache.has_fresh() {
            return;
        }
        if state.is_in_doubt {
            state.keep_meanwhile();
            state.cache.retry_all();
        }
        let connection = state.connection;
        if connection == Connection::Sound {
            let changes = state.cache.take_fresh();
            drop(state);
            return self.send(changes);
        }
        state.cache.put_off_fresh();
        drop(state);
        if connection == Connection::Lost {
            self.mend();
        }
    }

    fn send(&self, changes: Vec<Change>) {
        let pair = |change: &Change| scripts::pair(&change.name, change.content.as_deref());
        let transaction = JsFuture::from(scripts::write(&changes.iter().map(pair).collect()));
        self.0.borrow_mut().transactions_under_way += 1;
        let storage = self.clone();
        spawn_local(async move {
            let outcome = transaction.await;
            storage.0.borrow_mut().transactions_under_way -= 1;
            match outcome {
                Ok(replaced) => storage.written(&changes, replaced.unchecked_ref()),
                Err(error) => storage.failed(&error),
            }
        });
    }

    /// `replaced` has what the database held for each of the files just before.
    fn written(&self, changes: &[Change], replaced: &Array) {
        let mut is_cleared = false;
        for (change, before) in changes.iter().zip(replaced.iter()) {
            let mut state = self.0.borrow_mut();
            state.tabs.tell(change);
            match state.cache.confirm(change, scripts::content(&before)) {
                Replaced::Expected => {}
                Replaced::Nothing => is_cleared = true,
                Replaced::Unseen(theirs) => {
                    let name = change.name.rsplit('/').next().unwrap_or_default();
                    let copy = format!("conflict-{:08x}-{name}", checksum(&theirs));
                    state.cache.set(&copy, Some(theirs));
                }
            }
        }
        if is_cleared {
            return self.mend();
        }
        self.commit();
        self.go_on();
    }

    /// Once no transaction is under way, sends the next batch or says that all is written.
    fn go_on(&self) {
        let mut state = self.0.borrow_mut();
        if state.transactions_under_way > 0 {
            return;
        }
        if !state.cache.is_written() {
            let changes = state.cache.take_backlog();
            drop(state);
            if !changes.is_empty() {
                self.send(changes);
            }
            return;
        }
        let mut reports = std::mem::take(&mut state.reports);
        if state.is_failure_told {
            reports.insert(0, Report::SavingAgain);
        }
        if state.is_in_doubt {
            scripts::forget_meanwhile(state.tabs.slot);
        }
        state.is_failure_told = false;
        state.is_in_doubt = false;
        drop(state);
        for report in reports {
            page::send(Event::Stored(report));
        }
    }

    /// The changes stay unconfirmed, so the next move tries them again.
    fn failed(&self, error: &JsValue) {
        let mut state = self.0.borrow_mut();
        let is_first_failure = !state.is_in_doubt;
        state.is_in_doubt = true;
        state.keep_meanwhile();
        if state.connection != Connection::Sound {
            return;
        }
        let is_full = js::is_named(error, "QuotaExceededError");
        if !is_full {
            state.connection = Connection::Lost;
        }
        drop(state);
        if is_full {
            self.tell_of_failure(text!(WebStorageFull));
        } else if is_first_failure {
            // A new connection usually helps, and then the player need not hear of it.
            self.mend();
        } else {
            self.tell_of_failure(text!(WebStorageRefused));
        }
    }

    fn tell_of_failure(&self, cause: Text) {
        let was_told = std::mem::replace(&mut self.0.borrow_mut().is_failure_told, true);
        if !was_told {
            let failure = FileError::System(ErrorKind::Other, cause);
            page::send(Event::Stored(Report::Failing(failure)));
        }
    }

    fn set(&self, name: &str, content: Content) -> Content {
        self.0.borrow_mut().cache.set(name, content)
    }
}

impl Disk for Storage {
    fn read(&self, name: &str) -> Result<Vec<u8>, FileError> {
        let state = self.0.borrow();
        let bytes = state.cache.files.get(name).ok_or(FileError::Missing)?;
        Ok(bytes.to_vec())
    }

    fn replace(&self, name: &str, bytes: &[u8]) -> Result<(), FileError> {
        self.set(name, Some(bytes.into()));
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), FileError> {
        let bytes = self.set(from, None).ok_or(FileError::Missing)?;
        self.set(to, Some(bytes));
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<(), FileError> {
        self.set(name, None).ok_or(FileError::Missing)?;
        Ok(())
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, FileError> {
        let state = self.0.borrow();
        if state.lacks_past_games && PAST_GAMES.strip_suffix('/') == Some(folder) {
            return Err(read_error(ErrorKind::WouldBlock));
        }
        let mut names = Vec::new();
        for path in state.cache.files.keys() {
            let (parent, name) = path.split_once('/').unwrap_or(("", path));
            if parent == folder {
                names.push(name.into());
            }
        }
        Ok(names)
    }

    /// The page has taken the real lock on its slot before the start.
    fn lock(&self, name: &str) -> Result<Option<Lock>, FileError> {
        let is_free = self.0.borrow().tabs.is_free(name);
        Ok(if is_free { Some(Box::new(())) } else { None })
    }
}

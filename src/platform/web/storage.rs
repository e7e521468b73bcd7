//! The data folder in IndexedDB, with the desktop's files byte for byte.
//!
//! The store reads and writes a copy in memory, and each turn's changes then go out in one
//! transaction. Other tabs are told of them. Should a tab still write over something that it has
//! not seen, that is kept as a conflict copy, which the store takes in as it does a sync tool's.
//!
//! The past games are read once they are needed. Until then the store goes by their list.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::io::ErrorKind;
use std::rc::Rc;

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{
    BroadcastChannel, DomException, IdbDatabase, IdbRequest, IdbTransaction, IdbTransactionMode,
    MessageEvent,
};

use super::{js, page};
use crate::app::host::Event;
use crate::data::error::FileError;
use crate::data::store::PAST_GAMES;
use crate::data::store::disk::{Disk, Lock};
use crate::data::store::requests::Report;
use crate::media::language::text;

const CHANNEL: &str = "pixel2048";
const FILES: &str = "files";

#[wasm_bindgen(raw_module = "./database.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn connect() -> Result<JsValue, JsValue>;
    #[wasm_bindgen(catch, js_name = readPastGames)]
    async fn read_past_games() -> Result<JsValue, JsValue>;
}

/// A file, or its absence.
type Content = Option<Rc<[u8]>>;

#[derive(Default)]
struct State {
    database: Option<IdbDatabase>,
    tabs: Option<BroadcastChannel>,
    files: HashMap<String, Rc<[u8]>>,
    lacks_past_games: bool,
    /// The files that are yet to go out, each with what the database should have for it now.
    unsent: HashMap<String, Content>,
    /// Whether any of those is new since the last try.
    is_changed: bool,
    is_failing: bool,
    /// The locks of other tabs.
    taken: HashSet<String>,
}

/// Clones share one state.
#[derive(Clone, Default)]
pub struct Storage(Rc<RefCell<State>>);

/// One file on its way out.
struct Change {
    name: String,
    expected: Content,
    new: Content,
}

fn content(value: &JsValue) -> Content {
    value.dyn_ref::<Uint8Array>().map(|bytes| bytes.to_vec().into())
}

fn bytes(content: &Content) -> JsValue {
    content.as_deref().map_or(JsValue::NULL, |bytes| Uint8Array::from(bytes).into())
}

fn unread(kind: ErrorKind) -> FileError {
    FileError::System(kind, text!(Named, name = "IndexedDB", cause = text!(Denied)))
}

impl Storage {
    /// Without a database, the game plays on what is in memory.
    pub fn new(taken: Vec<String>, database: Option<IdbDatabase>, files: &Array) -> Storage {
        let (storage, tabs) = (Storage::default(), BroadcastChannel::new(CHANNEL).ok());
        if let Some(tabs) = &tabs {
            let storage = storage.clone();
            js::listen(tabs, "message", move |news: MessageEvent| {
                storage.hear(&news.data().unchecked_into())
            });
        }
        let (lacks_past_games, taken) = (database.is_some(), taken.into_iter().collect());
        *storage.0.borrow_mut() =
            State { database, tabs, lacks_past_games, taken, ..State::default() };
        storage.take_in(files);
        storage
    }

    pub fn lacks_past_games(&self) -> bool {
        self.0.borrow().lacks_past_games
    }

    /// If that fails, they are still lacking.
    pub async fn read_past_games(&self) -> Result<(), FileError> {
        self.take_in(
            read_past_games().await.map_err(|_| unread(ErrorKind::Other))?.unchecked_ref(),
        );
        self.0.borrow_mut().lacks_past_games = false;
        Ok(())
    }

    /// Takes in pairs of a name and a file. What this tab has written since is newer.
    fn take_in(&self, files: &Array) {
        for pair in files.iter().map(JsValue::unchecked_into::<Array>) {
            if let Some((name, file)) = pair.get(0).as_string().zip(content(&pair.get(1))) {
                self.0.borrow_mut().files.entry(name).or_insert(file);
            }
        }
    }

    /// Takes in a file that another tab has written.
    fn hear(&self, news: &Array) {
        let (Some(name), mut state) = (news.get(0).as_string(), self.0.borrow_mut()) else {
            return;
        };
        let (slot, file) = (name.split('.').next().unwrap_or_default(), content(&news.get(1)));
        // That tab came after this one, and has a slot of its own.
        if slot.starts_with("autosave-") && file.is_some() {
            state.taken.insert(format!("{slot}.lock"));
        }
        match file {
            _ if state.unsent.contains_key(&name) => {}
            Some(file) => _ = state.files.insert(name, file),
            None => _ = state.files.remove(&name),
        }
    }

    fn set(&self, name: &str, new: Content) -> Content {
        let mut state = self.0.borrow_mut();
        let old = match new {
            Some(file) => state.files.insert(name.into(), file),
            None => state.files.remove(name),
        };
        state.unsent.entry(name.into()).or_insert(old.clone());
        state.is_changed = true;
        old
    }

    /// Sends out what has changed, and with it whatever failed before.
    pub fn commit(&self) {
        let mut state = self.0.borrow_mut();
        if !std::mem::take(&mut state.is_changed) {
            return;
        }
        let unsent = std::mem::take(&mut state.unsent);
        let change = |(name, expected): (String, Content)| Change {
            new: state.files.get(&name).cloned(),
            name,
            expected,
        };
        let changes: Vec<_> = unsent.into_iter().map(change).collect();
        let sent = state
            .database
            .as_ref()
            .ok_or(JsValue::NULL)
            .and_then(|database| send(database, &changes));
        let storage = self.clone();
        spawn_local(async move {
            let outcome = async { end(sent?).await }.await;
            match outcome {
                Ok(found) => storage.written(&changes, found),
                Err(error) => storage.failed(changes, &error).await,
            }
        });
    }

    /// `found` is what the database held for each file just before.
    fn written(&self, changes: &[Change], found: Vec<Content>) {
        for (change, found) in changes.iter().zip(found) {
            // A past game is named by its content, so no other can have been there.
            if let Some(theirs) = found.filter(|_| !change.name.starts_with(PAST_GAMES))
                && ![&change.expected, &change.new].contains(&&Some(theirs.clone()))
            {
                let name = change.name.rsplit('/').next().unwrap_or_default();
                self.set(
                    &format!("conflict-{:08x}-{name}", crate::data::format::checksum(&theirs)),
                    Some(theirs),
                );
            }
            let news = Array::of2(&change.name.as_str().into(), &bytes(&change.new));
            _ = self.0.borrow().tabs.as_ref().map(|tabs| tabs.post_message(&news));
        }
        self.commit();
        let is_mended = {
            let mut state = self.0.borrow_mut();
            state.unsent.is_empty() && std::mem::take(&mut state.is_failing)
        };
        if is_mended {
            page::send(Event::Stored(Report::SavingAgain));
        }
    }

    /// Keeps the changes for the next move's try.
    async fn failed(&self, changes: Vec<Change>, error: &JsValue) {
        self.0.borrow_mut().unsent.extend(changes.into_iter().map(|it| (it.name, it.expected)));
        let name = error.dyn_ref::<DomException>().map(DomException::name);
        // A phone's browser may close the connection of a page that was out of sight.
        if name.as_deref() == Some("InvalidStateError")
            && !self.0.borrow().is_failing
            && let Ok(database) = connect().await
        {
            let mut state = self.0.borrow_mut();
            (state.database, state.is_changed) = (Some(database.unchecked_into()), true);
        }
        let cause = if name.as_deref() == Some("QuotaExceededError") {
            text!(WebStorageFull)
        } else {
            text!(WebStorageRefused)
        };
        if !std::mem::replace(&mut self.0.borrow_mut().is_failing, true) {
            page::send(Event::Stored(Report::Failing(FileError::System(ErrorKind::Other, cause))));
        }
    }
}

/// A transaction under way, and its requests for what each file held before.
type Sent = (IdbTransaction, Vec<IdbRequest>);

/// Hands all of a transaction over at once, so that it ends even if the page does first.
fn send(database: &IdbDatabase, changes: &[Change]) -> Result<Sent, JsValue> {
    let transaction =
        database.transaction_with_str_and_mode(FILES, IdbTransactionMode::Readwrite)?;
    let files = transaction.object_store(FILES)?;
    let write = |Change { name, new, .. }: &Change| {
        let (name, before) = (&name.into(), files.get(&name.into())?);
        if new.is_some() { files.put_with_key(&bytes(new), name) } else { files.delete(name) }
            .map(|_| before)
    };
    // A part of it could overwrite a game without keeping that.
    let before = changes
        .iter()
        .map(write)
        .collect::<Result<_, _>>()
        .inspect_err(|_| _ = transaction.abort())?;
    #[allow(deprecated, reason = "only web-sys marks it so")]
    transaction.commit()?;
    Ok((transaction, before))
}

async fn end((transaction, before): Sent) -> Result<Vec<Content>, JsValue> {
    let ended = Promise::new(&mut |done, failed| {
        transaction.set_oncomplete(Some(&done));
        transaction.set_onabort(Some(&failed));
    });
    JsFuture::from(ended)
        .await
        .map_err(|_| transaction.error().map_or(JsValue::NULL, JsValue::from))?;
    before.iter().map(|request| Ok(content(&request.result()?))).collect()
}

impl Disk for Storage {
    fn read(&self, name: &str) -> Result<Vec<u8>, FileError> {
        self.0.borrow().files.get(name).map(|file| file.to_vec()).ok_or(FileError::Missing)
    }

    fn replace(&self, name: &str, bytes: &[u8]) -> Result<(), FileError> {
        self.set(name, Some(bytes.into()));
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> Result<(), FileError> {
        self.set(to, Some(self.set(from, None).ok_or(FileError::Missing)?));
        Ok(())
    }

    fn remove(&self, name: &str) -> Result<(), FileError> {
        self.set(name, None).map(drop).ok_or(FileError::Missing)
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, FileError> {
        let state = self.0.borrow();
        if PAST_GAMES.strip_suffix('/') == Some(folder) && state.lacks_past_games {
            return Err(unread(ErrorKind::WouldBlock));
        }
        let paths = state.files.keys().map(|path| path.split_once('/').unwrap_or(("", path)));
        Ok(paths.filter(|(parent, _)| *parent == folder).map(|(_, name)| name.into()).collect())
    }

    /// The page has taken its slot's lock already, and a transaction stands in for the shared one.
    fn lock(&self, name: &str) -> Result<Option<Lock>, FileError> {
        Ok((!self.0.borrow().taken.contains(name)).then(|| Box::new(()) as Lock))
    }
}

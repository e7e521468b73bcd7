//! The files in memory, and which of them the database has yet to take.

use std::collections::{BTreeSet, HashMap, VecDeque};
use std::rc::Rc;

use crate::data::format::save::EXTENSION;
use crate::data::store::PAST_GAMES;

/// The most files in one transaction. A move's write must wait for the transaction before it.
const BATCH: usize = 100;

/// A file's bytes, or `None` where there is no such file.
pub type Content = Option<Rc<[u8]>>;
/// Files by their names.
pub type Files = HashMap<String, Rc<[u8]>>;

/// One file on its way to the database.
pub struct Change {
    pub name: String,
    pub content: Content,
}

/// What the database turned out to hold as a change went in.
pub enum Replaced {
    /// What this tab expected, or something that loses nothing by being replaced.
    Expected,
    /// No file, where there should have been one.
    Nothing,
    /// Another tab's bytes, which this tab had not seen.
    Unseen(Rc<[u8]>),
}

/// This tab's copy of the database.
#[derive(Default)]
pub struct Cache {
    pub files: Files,
    /// The files whose changes the database has not confirmed, each with what it holds meanwhile.
    unconfirmed: HashMap<String, Content>,
    /// Those of them that go with the next transaction.
    fresh: BTreeSet<String>,
    /// Those that wait, because too many have changed at once.
    backlog: VecDeque<String>,
}

/// Whether a file is a past game. It is named by its content, so it never changes.
pub fn is_past_game(name: &str) -> bool {
    name.starts_with(PAST_GAMES)
}

impl Cache {
    /// Changes a file, and returns what it held.
    pub fn set(&mut self, name: &str, content: Content) -> Content {
        let old = match content {
            Some(bytes) => self.files.insert(name.into(), bytes),
            None => self.files.remove(name),
        };
        self.unconfirmed.entry(name.into()).or_insert(old.clone());
        self.fresh.insert(name.into());
        old
    }

    /// Takes in another tab's change, unless this tab has one of its own on the way.
    pub fn hear(&mut self, name: String, content: Content) {
        if self.unconfirmed.contains_key(&name) {
            return;
        }
        match content {
            Some(bytes) => self.files.insert(name, bytes),
            None => self.files.remove(&name),
        };
    }

    /// Whether the database has everything.
    pub fn is_written(&self) -> bool {
        self.unconfirmed.is_empty()
    }

    /// Whether something has changed that no transaction has tried yet.
    pub fn has_fresh(&self) -> bool {
        !self.fresh.is_empty()
    }

    /// Leaves the fresh changes for [`Cache::retry_all`].
    pub fn put_off_fresh(&mut self) {
        self.fresh.clear();
    }

    /// Has the next transactions try all that is unconfirmed.
    pub fn retry_all(&mut self) {
        self.fresh = self.unconfirmed.keys().cloned().collect();
        self.backlog.clear();
    }

    /// The names of the past games that the database lacks.
    pub fn unconfirmed_games(&self) -> impl Iterator<Item = &String> {
        self.unconfirmed.keys().filter(|name| is_past_game(name))
    }

    /// The changes for a transaction that begins now. Of very many, as after a restore, only the
    /// game under way goes at once.
    pub fn take_fresh(&mut self) -> Vec<Change> {
        let names = std::mem::take(&mut self.fresh);
        if names.len() <= BATCH {
            return self.changes(names);
        }
        let (urgent, mut rest): (Vec<_>, Vec<_>) =
            names.into_iter().partition(|name| name.starts_with("autosave"));
        // A game's new file goes before the list that names it, and before its old one is removed.
        rest.sort_by_key(|name| (!self.files.contains_key(name), !is_past_game(name)));
        self.backlog.extend(rest);
        self.changes(urgent)
    }

    /// The next changes of those that wait.
    pub fn take_backlog(&mut self) -> Vec<Change> {
        let count = self.backlog.len().min(BATCH);
        let names: Vec<_> = self.backlog.drain(..count).collect();
        self.changes(names)
    }

    fn changes(&self, names: impl IntoIterator<Item = String>) -> Vec<Change> {
        let change = |name| Change { content: self.files.get(&name).cloned(), name };
        names.into_iter().map(change).collect()
    }

    /// Notes that a change is in the database, where it has replaced `before`.
    pub fn confirm(&mut self, change: &Change, before: Content) -> Replaced {
        let expected = self.unconfirmed.remove(&change.name);
        if self.files.get(&change.name) != change.content.as_ref() {
            self.unconfirmed.insert(change.name.clone(), change.content.clone());
        }
        if expected.is_none_or(|expected| expected == before) || before == change.content {
            return Replaced::Expected;
        }
        match before {
            None => Replaced::Nothing,
            Some(_) if is_past_game(&change.name) => Replaced::Expected,
            Some(bytes) => Replaced::Unseen(bytes),
        }
    }

    /// Takes in all that the database holds. What it has lost is to be written back, and the result
    /// says whether there is any.
    pub fn merge(&mut self, stored: Files) -> bool {
        let mut has_lost = false;
        for name in self.files.keys().filter(|name| !stored.contains_key(*name)) {
            let expected = self.unconfirmed.insert(name.clone(), None);
            let is_new = expected == Some(None);
            has_lost |= !is_new;
        }
        for (name, bytes) in stored {
            match self.unconfirmed.get(&name) {
                None => {}
                // This tab began without the database, so its settings and its list are the poorer.
                Some(None) if !name.ends_with(EXTENSION) => {
                    self.unconfirmed.remove(&name);
                }
                Some(_) => continue,
            }
            self.files.insert(name, bytes);
        }
        has_lost
    }
}

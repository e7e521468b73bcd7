//! The settings as a TOML file that both the game and a person write.
//!
//! The game changes only the values that the player changed, so comments, hand edits and a second
//! window's choices survive. It never rewrites a file that it could not read whole.

use std::ops::Range;

use toml_edit::{Array, Document, DocumentMut, Item, Key, TableLike, Value};

use super::{Settings, TABLE};
use crate::data::error::FileError;
use crate::data::format::typing;
use crate::media::input::Command;
use crate::media::input::keys::Chord;
use crate::media::language::{Text, text};

const KEYS: &str = "keys";
/// The settings that earlier releases wrote, and that no longer mean anything.
const RETIRED: [&str; 1] = ["told_of_aids"];
const HEADING: &str = "# Settings of pixel2048. Edit freely: the game keeps your comments.\n";

/// One value of the file.
#[derive(Clone, Debug)]
pub struct Entry {
    in_keys: bool,
    name: &'static str,
    value: Value,
}

/// The entries that turn `old` into `new`.
pub fn changes(old: &Settings, new: &Settings) -> Vec<Entry> {
    let mut changes = Vec::new();
    for (old, new) in entries(old).into_iter().zip(entries(new)) {
        if !is_same(&old.value, &new.value) {
            changes.push(new);
        }
    }
    changes
}

/// Whether two values would be written alike.
pub(super) fn is_same(one: &Value, other: &Value) -> bool {
    one.to_string() == other.to_string()
}

fn entries(settings: &Settings) -> Vec<Entry> {
    let mut entries = Vec::new();
    for row in TABLE {
        entries.push(Entry { in_keys: false, name: row.name, value: (row.write)(settings) });
    }
    for command in Command::bindable() {
        let names: Array = settings.bindings.keys(command).iter().map(Chord::to_string).collect();
        entries.push(Entry { in_keys: true, name: command.name(), value: names.into() });
    }
    entries
}

/// What a file held.
#[derive(Debug, Default, PartialEq)]
pub struct Read {
    /// The settings. One with a wrong value keeps its default.
    pub settings: Settings,
    /// The first mistake. A file with one is not rewritten.
    pub mistake: Option<FileError>,
    /// The first name that this release doesn't know. Its line stays, as a later release may.
    pub unknown: Option<FileError>,
}

impl Read {
    fn refused(mistake: FileError) -> Read {
        Read { mistake: Some(mistake), ..Read::default() }
    }

    /// Notes what is wrong with the value `name` of a table in `text`.
    fn note(&mut self, text: &str, table: &dyn TableLike, name: &str, cause: Text) {
        let is_unknown = cause == text!(NoSuchSetting) || cause == text!(NoSuchAction);
        let first = if is_unknown { &mut self.unknown } else { &mut self.mistake };
        let line = line_of(text, table.key(name).and_then(Key::span));
        first.get_or_insert(FileError::mistake(line, text!(Named, name, cause)));
    }
}

/// Reads what can be read.
pub fn decode(bytes: &[u8]) -> Read {
    let text = match typing::read(bytes) {
        Ok(text) => text,
        Err(mistake) => return Read::refused(mistake),
    };
    let document = match Document::parse(&text) {
        Ok(document) => document,
        Err(error) => {
            let line = line_of(&text, error.span());
            return Read::refused(FileError::mistake(line, advise(error.message())));
        }
    };
    let mut read = Read::default();
    for (name, item) in document.iter() {
        if name == KEYS
            && let Some(keys) = item.as_table_like()
        {
            let mut bound = Vec::new();
            for (command, item) in keys.iter() {
                if let Err(cause) = bind(&mut read.settings, command, item, &mut bound) {
                    read.note(&text, keys, command, cause);
                }
            }
        } else if let Err(cause) = set(&mut read.settings, name, item) {
            read.note(&text, document.as_table(), name, cause);
        }
    }
    read
}

/// The line, from 1, in which a span of `text` begins.
fn line_of(text: &str, span: Option<Range<usize>>) -> usize {
    let start = span.map_or(0, |span| span.start);
    1 + text.bytes().take(start).filter(|&byte| byte == b'\n').count()
}

/// The commonest slip is a Windows path in double quotes, where backslashes mean something.
fn advise(message: &str) -> Text {
    let escapes = message.contains("escape") || message.contains("unicode");
    if escapes { text!(SingleQuotes) } else { message.into() }
}

fn set(settings: &mut Settings, name: &str, item: &Item) -> Result<(), Text> {
    match TABLE.iter().find(|row| row.name == name) {
        Some(row) => (row.read)(settings, item),
        None if RETIRED.contains(&name) => Ok(()),
        None if name == KEYS => Err(text!(MustBeSection)),
        None => Err(text!(NoSuchSetting)),
    }
}

/// Gives a command its keys. `bound` has those that the lines above have taken.
fn bind(
    settings: &mut Settings,
    name: &str,
    item: &Item,
    bound: &mut Vec<Chord>,
) -> Result<(), Text> {
    let command = Command::bindable().find(|command| command.name() == name);
    let command = command.ok_or(text!(NoSuchAction))?;
    let names: Option<Vec<&str>> = match item.as_array() {
        Some(names) => names.iter().map(Value::as_str).collect(),
        None => item.as_str().map(|name| vec![name]),
    };
    let mut chords = Vec::new();
    for name in names.ok_or(text!(MustBeKeys))? {
        match Chord::from_name(name) {
            None => return Err(text!(NoSuchKey, key = name)),
            Some(chord) if chord.is_reserved() => {
                return Err(text!(KeyReserved, key = chord.to_string()));
            }
            Some(chord) if bound.contains(&chord) => {
                return Err(text!(BoundTwice, key = chord.to_string()));
            }
            Some(chord) => chords.push(chord),
        }
    }
    bound.extend(&chords);
    settings.bindings.set(command, chords);
    Ok(())
}

/// The file with `changes` made. Where there was none, it lists every setting.
pub fn update(old: Option<&[u8]>, changes: &[Entry]) -> Result<Vec<u8>, FileError> {
    let Some(old) = old else {
        let mut document = DocumentMut::new();
        put(&mut document, &entries(&Settings::default()));
        put(&mut document, changes);
        return Ok(format!("{HEADING}{document}").into_bytes());
    };
    if let Some(mistake) = decode(old).mistake {
        return Err(mistake);
    }
    let mut document: DocumentMut = typing::read(old)?.parse().map_err(FileError::undecodable)?;
    put(&mut document, changes);
    let mut text = document.to_string();
    if old.contains(&b'\r') {
        text = text.replace('\n', "\r\n");
    }
    Ok(text.into_bytes())
}

/// Sets values, and keeps the comments beside the old ones.
fn put(document: &mut DocumentMut, entries: &[Entry]) {
    for Entry { in_keys, name, value } in entries {
        let table = if *in_keys {
            document.entry(KEYS).or_insert_with(toml_edit::table)
        } else {
            document.as_item_mut()
        };
        let mut value = value.clone();
        if let Some(old) = table.get(name).and_then(Item::as_value) {
            *value.decor_mut() = old.decor().clone();
        }
        table[name] = Item::Value(value);
    }
}

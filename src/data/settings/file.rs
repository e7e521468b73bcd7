//! The settings as a TOML file that both the game and a person write.
//!
//! The game changes only the values that the player changed, so comments, hand edits and a second
//! window's choices survive. It never rewrites a file that it could not read whole.

use std::ops::Range;

use toml_edit::{Array, Document, DocumentMut, Item, TableLike, Value};

use super::{Settings, TABLE};
use crate::data::error::FileError;
use crate::data::format::typing;
use crate::media::input::Command;
use crate::media::input::keys::Chord;
use crate::media::language::{Text, text};

const KEYS: &str = "keys";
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
    let differs = |(old, new): &(Entry, Entry)| old.value.to_string() != new.value.to_string();
    entries(old).into_iter().zip(entries(new)).filter(differs).map(|(_, new)| new).collect()
}

fn entries(settings: &Settings) -> Vec<Entry> {
    let keys = Command::bindable().map(|command| {
        let names: Array = settings.bindings.keys(command).iter().map(Chord::to_string).collect();
        Entry { in_keys: true, name: command.name(), value: names.into() }
    });
    let general = TABLE.iter().map(|row| Entry {
        in_keys: false,
        name: row.name,
        value: (row.write)(settings),
    });
    general.chain(keys).collect()
}

/// What a file held.
#[derive(Debug, Default, PartialEq)]
pub struct Read {
    /// A wrong value keeps its default.
    pub settings: Settings,
    /// The first mistake. A file with one is not rewritten.
    pub mistake: Option<FileError>,
    /// The first name that this release doesn't know. Its line stays, as a later one may.
    pub unknown: Option<FileError>,
}

/// Reads what can be read.
pub fn decode(bytes: &[u8]) -> Read {
    let mut settings = Settings::default();
    let refused = |mistake| Read { mistake: Some(mistake), ..Read::default() };
    let Some(text) = typing::decode(bytes) else {
        return refused(FileError::mistake(1, text!(NotText)));
    };
    let mistake = |span: Option<Range<usize>>, cause: Text| {
        let before = &text.as_bytes()[..span.map_or(0, |span| span.start).min(text.len())];
        FileError::mistake(1 + before.iter().filter(|&&byte| byte == b'\n').count(), cause)
    };
    let document = match Document::parse(&text) {
        Ok(document) => document,
        Err(error) => return refused(mistake(error.span(), advise(error.message()))),
    };
    let (mut first, mut unknown) = (None, None);
    let mut note = |table: &dyn TableLike, name: &str, outcome: Result<(), Text>| {
        let Err(cause) = outcome else { return };
        let is_unknown = [text!(NoSuchSetting), text!(NoSuchAction)].contains(&cause);
        let span = table.key(name).and_then(toml_edit::Key::span);
        let noted = if is_unknown { &mut unknown } else { &mut first };
        noted.get_or_insert(mistake(span, text!(Named, name, cause)));
    };
    let mut bound = Vec::new();
    for (name, item) in document.iter() {
        match item.as_table_like().filter(|_| name == KEYS) {
            Some(keys) => keys.iter().for_each(|(command, item)| {
                note(keys, command, bind(&mut settings, command, item, &mut bound));
            }),
            None => note(document.as_table(), name, set(&mut settings, name, item)),
        }
    }
    Read { settings, mistake: first, unknown }
}

/// The commonest slip is a Windows path in double quotes, where backslashes mean something.
fn advise(message: &str) -> Text {
    let escapes = message.contains("escape") || message.contains("unicode");
    if escapes { text!(SingleQuotes) } else { message.into() }
}

fn set(settings: &mut Settings, name: &str, item: &Item) -> Result<(), Text> {
    match TABLE.iter().find(|row| row.name == name) {
        Some(row) => (row.read)(settings, item),
        None if name == KEYS => Err(text!(MustBeSection)),
        None => Err(text!(NoSuchSetting)),
    }
}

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
    if let Some(mistake) = old.and_then(|bytes| decode(bytes).mistake) {
        return Err(mistake);
    }
    let text = old.and_then(typing::decode).unwrap_or_default();
    if let Some(line) = old.and_then(typing::doubtful_line) {
        return Err(FileError::mistake(line, text!(SaveAsUnicode)));
    }
    let mut document: DocumentMut = text.parse().map_err(FileError::undecodable)?;
    let defaults = if old.is_none() { entries(&Settings::default()) } else { Vec::new() };
    for Entry { in_keys, name, value } in defaults.iter().chain(changes) {
        let table = match in_keys {
            true => document.entry(KEYS).or_insert_with(toml_edit::table),
            false => document.as_item_mut(),
        };
        let mut value = value.clone();
        if let Some(old) = table.get(name).and_then(Item::as_value) {
            *value.decor_mut() = old.decor().clone();
        }
        table[name] = Item::Value(value);
    }
    let text = format!("{}{document}", if old.is_none() { HEADING } else { "" });
    let has_crlf = old.is_some_and(|old| old.contains(&b'\r'));
    Ok(if has_crlf { text.replace('\n', "\r\n") } else { text }.into_bytes())
}

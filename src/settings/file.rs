//! The settings as a TOML file that both the game and a person write.
//!
//! The game changes only the values that the player changed, so comments, hand edits and a second
//! window's choices survive. It never rewrites a file that it could not read whole.

use std::ops::{Range, RangeInclusive};
use std::path::{Path, PathBuf};

use toml_edit::{Array, Document, DocumentMut, Item, TableLike, Value};

use super::{AUTOPLAY_SPEEDS, Language, Motion, SCALES, Settings};
use crate::error::FileError;
use crate::format::typing;
use crate::input::keys::{Action, Chord};
use crate::ui::Theme;

const AUTO: &str = "auto";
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
    let general = [
        ("theme", settings.theme.name.into()),
        ("language", settings.language.map_or(AUTO, Language::name).into()),
        ("motion", settings.motion.name().into()),
        ("scale", settings.scale.map_or(AUTO.into(), |scale| i64::from(scale).into())),
        ("scanlines", settings.scanlines.into()),
        ("background", settings.background.as_deref().map_or("".into(), path_to_value)),
        ("autoplay_speed", i64::from(settings.autoplay_speed).into()),
    ];
    let keys = Action::all().map(|action| {
        let names: Array = settings.bindings.keys(action).iter().map(Chord::to_string).collect();
        Entry { in_keys: true, name: action.name(), value: names.into() }
    });
    let general = general.map(|(name, value)| Entry { in_keys: false, name, value });
    general.into_iter().chain(keys).collect()
}

/// Reads what can be read. A wrong value keeps its default, and the first mistake is named.
pub fn decode(bytes: &[u8]) -> (Settings, Option<FileError>) {
    let mut settings = Settings::default();
    let Some(text) = typing::decode(bytes) else {
        return (settings, Some(FileError::mistake(1, "this is not a text file")));
    };
    let mistake = |span: Option<Range<usize>>, cause: String| {
        let before = &text.as_bytes()[..span.map_or(0, |span| span.start).min(text.len())];
        FileError::mistake(1 + before.iter().filter(|&&byte| byte == b'\n').count(), cause)
    };
    let document = match Document::parse(&text) {
        Ok(document) => document,
        Err(error) => return (settings, Some(mistake(error.span(), advise(error.message())))),
    };
    let mut first = None;
    let mut note = |table: &dyn TableLike, name: &str, outcome: Result<(), String>| {
        if let (None, Err(cause)) = (&first, outcome) {
            let span = table.key(name).and_then(toml_edit::Key::span);
            first = Some(mistake(span, format!("{name}: {cause}")));
        }
    };
    let mut bound = Vec::new();
    for (name, item) in document.iter() {
        match item.as_table_like().filter(|_| name == KEYS) {
            Some(keys) => keys.iter().for_each(|(action, item)| {
                note(keys, action, bind(&mut settings, action, item, &mut bound));
            }),
            None => note(document.as_table(), name, set(&mut settings, name, item)),
        }
    }
    (settings, first)
}

/// The commonest slip is a Windows path in double quotes, where backslashes mean something.
fn advise(message: &str) -> String {
    let escapes = message.contains("escape") || message.contains("unicode");
    if escapes { "put a path with backslashes in 'single quotes'".into() } else { message.into() }
}

fn set(settings: &mut Settings, name: &str, item: &Item) -> Result<(), String> {
    let auto = item.as_str().is_some_and(|word| word.eq_ignore_ascii_case(AUTO));
    match name {
        "theme" => settings.theme = one_of(item, Theme::ALL.iter(), |theme| theme.name)?,
        "language" if auto => settings.language = None,
        "language" => settings.language = Some(one_of(item, Language::ALL, Language::name)?),
        "motion" => settings.motion = one_of(item, Motion::ALL, Motion::name)?,
        "scale" if auto => settings.scale = None,
        "scale" => settings.scale = Some(within(item, SCALES)?),
        "scanlines" => settings.scanlines = item.as_bool().ok_or("must be true or false")?,
        "background" => {
            let path = path_from_item(item).ok_or("must be a picture's path in quotes")?;
            settings.background = Some(path).filter(|path| path != Path::new(""));
        }
        "autoplay_speed" => settings.autoplay_speed = within(item, AUTOPLAY_SPEEDS)?,
        KEYS => return Err("must be a [keys] section".into()),
        _ => return Err("there is no such setting".into()),
    }
    Ok(())
}

fn bind(
    settings: &mut Settings,
    name: &str,
    item: &Item,
    bound: &mut Vec<Chord>,
) -> Result<(), String> {
    let action = Action::all().find(|action| action.name() == name);
    let action = action.ok_or("there is no such action (other settings go above [keys])")?;
    let names: Option<Vec<&str>> = match item.as_array() {
        Some(names) => names.iter().map(Value::as_str).collect(),
        None => item.as_str().map(|name| vec![name]),
    };
    let mut chords = Vec::new();
    for name in names.ok_or("must be a key's name in quotes, or a list of them")? {
        match Chord::from_name(name) {
            None => return Err(format!("there is no key \"{name}\"")),
            Some(chord) if chord.is_reserved() => return Err(format!("the menus need {chord}")),
            Some(chord) if bound.contains(&chord) => return Err(format!("{chord} is bound twice")),
            Some(chord) => chords.push(chord),
        }
    }
    bound.extend(&chords);
    settings.bindings.set(action, chords);
    Ok(())
}

fn one_of<T: Copy>(
    item: &Item,
    choices: impl IntoIterator<Item = T> + Clone,
    name: impl Fn(T) -> &'static str,
) -> Result<T, String> {
    let typed = item.as_str().unwrap_or_default().trim();
    let found =
        choices.clone().into_iter().find(|&choice| name(choice).eq_ignore_ascii_case(typed));
    found.ok_or_else(|| {
        format!("must be one of {}", choices.into_iter().map(name).collect::<Vec<_>>().join(", "))
    })
}

fn within<T>(item: &Item, range: RangeInclusive<T>) -> Result<T, String>
where
    T: TryFrom<i64> + PartialOrd + std::fmt::Display,
{
    let number = item.as_integer().and_then(|number| T::try_from(number).ok());
    let wrong = || format!("must be a whole number from {} to {}", range.start(), range.end());
    number.filter(|number| range.contains(number)).ok_or_else(wrong)
}

/// TOML holds only Unicode, so any other file name is kept as a list of its bytes.
fn path_to_value(path: &Path) -> Value {
    let bytes = || path.as_os_str().as_encoded_bytes().iter().map(|&byte| i64::from(byte));
    path.to_str().map_or_else(|| bytes().collect(), Value::from)
}

fn path_from_item(item: &Item) -> Option<PathBuf> {
    let Some(numbers) = item.as_array() else { return item.as_str().map(PathBuf::from) };
    let bytes = numbers.iter().map(|number| u8::try_from(number.as_integer()?).ok());
    let bytes: Vec<u8> = bytes.collect::<Option<_>>()?;
    #[cfg(unix)]
    let name = <std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes);
    #[cfg(not(unix))]
    let name = String::from_utf8_lossy(&bytes).into_owned();
    Some(name.into())
}

/// The file with `changes` made. Where there was none, it lists every setting.
pub fn update(old: Option<&[u8]>, changes: &[Entry]) -> Result<Vec<u8>, FileError> {
    if let Some(mistake) = old.and_then(|bytes| decode(bytes).1) {
        return Err(mistake);
    }
    let text = old.and_then(typing::decode).unwrap_or_default();
    if let Some(line) = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER)) {
        return Err(FileError::mistake(
            line + 1,
            "save the file as UTF-8, or this line would be lost",
        ));
    }
    let mut document: DocumentMut = text.parse().map_err(FileError::damaged)?;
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
    Ok(format!("{}{document}", if old.is_none() { HEADING } else { "" }).into_bytes())
}

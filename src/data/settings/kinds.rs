//! The kinds of value that a setting can have: how each is read, written, shown and changed.

use std::ffi::OsString;
use std::ops::RangeInclusive;

use strum::VariantArray;
use toml_edit::{Array, Item, Value};

use crate::data::location::Location;
use crate::media::gfx::Viewport;
use crate::media::language::{Phrase, Text, text};
use crate::model::rules::{Board, Size, rank_of};

const AUTO: &str = "auto";
/// The longest side of a window that the file can state, in pixels.
const LONGEST_SIDE: usize = 16_384;

/// What the settings' file and page need to know of values of type `T`.
pub trait ValueType<T> {
    /// The value in the file, or what it should have been.
    fn read(&self, item: &Item) -> Result<T, Text>;
    /// A value as the file has it.
    fn write(&self, value: &T) -> Value;
    /// A value as the page shows it.
    fn show(&self, value: &T) -> Text;
    /// What left and right go through, in order. None for a value that is picked some other way.
    fn choices(&self, value: &T) -> Vec<T>;

    /// The choice `step` places on. After the last comes the first.
    fn turned(&self, value: &T, step: isize) -> T
    where
        T: PartialEq + Clone,
    {
        cycle(&self.choices(value), value, step)
    }
}

/// The choice `step` places on from `now`, round and round.
pub fn cycle<T: PartialEq + Clone>(choices: &[T], now: &T, step: isize) -> T {
    if choices.is_empty() {
        return now.clone();
    }
    let place = choices.iter().position(|choice| choice == now).unwrap_or(0) as isize;
    let next = (place + step).rem_euclid(choices.len() as isize);
    choices[next as usize].clone()
}

/// `None`, and then each of `choices`.
pub fn or_none<T>(choices: impl IntoIterator<Item = T>) -> Vec<Option<T>> {
    let mut all = vec![None];
    all.extend(choices.into_iter().map(Some));
    all
}

/// One of the values of a [`OneOf`].
pub struct Choice<T> {
    value: T,
    /// Its name in the file.
    name: &'static str,
    /// Its name on screen.
    title: Text,
}

impl<T> Choice<T> {
    /// A value with its names in the file and on screen.
    pub fn new(value: T, name: &'static str, title: impl Into<Text>) -> Choice<T> {
        Choice { value, name, title: title.into() }
    }
}

/// One of a few values.
pub struct OneOf<T> {
    choices: Vec<Choice<T>>,
    /// Names that earlier releases wrote, each with the value that it now stands for.
    former: Vec<(&'static str, T)>,
}

impl<T: Copy + PartialEq> OneOf<T> {
    /// One of these.
    pub fn new(choices: impl IntoIterator<Item = Choice<T>>) -> OneOf<T> {
        OneOf { choices: choices.into_iter().collect(), former: Vec::new() }
    }

    /// One of the values of an enum, under their own names.
    pub fn titled<const N: usize>(titles: [Phrase; N]) -> OneOf<T>
    where
        T: VariantArray + Into<&'static str>,
    {
        let choice = |(&value, title): (&T, Phrase)| Choice::new(value, value.into(), title);
        OneOf::new(T::VARIANTS.iter().zip(titles).map(choice))
    }

    /// Also reads a name that is no longer offered, as `value`.
    pub fn formerly(mut self, name: &'static str, value: T) -> OneOf<T> {
        self.former.push((name, value));
        self
    }

    fn choice(&self, value: &T) -> &Choice<T> {
        self.choices.iter().find(|choice| choice.value == *value).unwrap_or(&self.choices[0])
    }
}

impl<T: Copy + PartialEq> ValueType<T> for OneOf<T> {
    fn read(&self, item: &Item) -> Result<T, Text> {
        let typed = item.as_str().unwrap_or_default().trim();
        let is_typed = |name: &str| name.eq_ignore_ascii_case(typed);
        if let Some(choice) = self.choices.iter().find(|choice| is_typed(choice.name)) {
            return Ok(choice.value);
        }
        if let Some((_, value)) = self.former.iter().find(|(name, _)| is_typed(name)) {
            return Ok(*value);
        }
        let names: Vec<_> = self.choices.iter().map(|choice| choice.name).collect();
        Err(text!(MustBeOneOf, names = names.join(", ")))
    }

    fn write(&self, value: &T) -> Value {
        self.choice(value).name.into()
    }

    fn show(&self, value: &T) -> Text {
        self.choice(value).title.clone()
    }

    fn choices(&self, _: &T) -> Vec<T> {
        self.choices.iter().map(|choice| choice.value).collect()
    }
}

/// A whole number.
pub struct Number {
    /// The numbers that the file may hold.
    pub range: RangeInclusive<u32>,
    /// Those of them that the page offers.
    pub steps: Vec<u32>,
    /// How the page shows one.
    pub show: fn(u32) -> Text,
}

impl ValueType<u32> for Number {
    fn read(&self, item: &Item) -> Result<u32, Text> {
        let number = item.as_integer().and_then(|number| u32::try_from(number).ok());
        let wrong = || text!(MustBeNumber, least = *self.range.start(), most = *self.range.end());
        number.filter(|number| self.range.contains(number)).ok_or_else(wrong)
    }

    fn write(&self, value: &u32) -> Value {
        i64::from(*value).into()
    }

    fn show(&self, value: &u32) -> Text {
        (self.show)(*value)
    }

    fn choices(&self, value: &u32) -> Vec<u32> {
        // A number typed into the file lies between two steps, and goes on to either.
        let mut steps = self.steps.clone();
        if let Err(place) = steps.binary_search(value) {
            steps.insert(place, *value);
        }
        steps
    }

    /// A number stops at both ends, so that one step never takes the volume from off to loudest.
    fn turned(&self, value: &u32, step: isize) -> u32 {
        let steps = self.choices(value);
        let place = steps.partition_point(|known| known < value);
        steps[place.saturating_add_signed(step).min(steps.len() - 1)]
    }
}

/// Another kind, or `"auto"`.
pub struct AutoOr<K, T> {
    /// The other kind.
    pub kind: K,
    /// Any value of that kind, to ask it for its choices while the setting is `"auto"`.
    pub example: T,
}

impl<T, K: ValueType<T>> ValueType<Option<T>> for AutoOr<K, T> {
    fn read(&self, item: &Item) -> Result<Option<T>, Text> {
        if item.as_str().is_some_and(|word| word.eq_ignore_ascii_case(AUTO)) {
            return Ok(None);
        }
        Ok(Some(self.kind.read(item)?))
    }

    fn write(&self, value: &Option<T>) -> Value {
        value.as_ref().map_or(AUTO.into(), |value| self.kind.write(value))
    }

    fn show(&self, value: &Option<T>) -> Text {
        value.as_ref().map_or(text!(Automatic), |value| self.kind.show(value))
    }

    fn choices(&self, value: &Option<T>) -> Vec<Option<T>> {
        or_none(self.kind.choices(value.as_ref().unwrap_or(&self.example)))
    }
}

/// A window's size, as in `"800x600"`.
pub struct Pixels;

impl ValueType<Viewport> for Pixels {
    fn read(&self, item: &Item) -> Result<Viewport, Text> {
        let size = item.as_str().and_then(window_size);
        size.ok_or(text!(MustBeOneOf, names = "\"auto\", \"800x600\""))
    }

    fn write(&self, value: &Viewport) -> Value {
        self.show(value).to_string().into()
    }

    fn show(&self, value: &Viewport) -> Text {
        format!("{}x{}", value.width.min(LONGEST_SIDE), value.height.min(LONGEST_SIDE)).into()
    }

    fn choices(&self, _: &Viewport) -> Vec<Viewport> {
        Vec::new()
    }
}

fn window_size(text: &str) -> Option<Viewport> {
    let side =
        |digits: &str| digits.trim().parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side));
    let (width, height) = text.split_once(['x', 'X', '×'])?;
    Some(Viewport { width: side(width)?, height: side(height)? })
}

/// Where a web page is, or nothing.
pub struct Address;

impl ValueType<String> for Address {
    fn read(&self, item: &Item) -> Result<String, Text> {
        match item.as_str().map(str::trim) {
            Some(address) if address.is_empty() || is_address(address) => Ok(address.into()),
            _ => Err(text!(MustBeAddress)),
        }
    }

    fn write(&self, value: &String) -> Value {
        value.into()
    }

    fn show(&self, value: &String) -> Text {
        value.into()
    }

    fn choices(&self, _: &String) -> Vec<String> {
        Vec::new()
    }
}

/// Whether a link can be made by putting `#` and more after this.
fn is_address(text: &str) -> bool {
    let is_whole = !text.contains(|c: char| c == '#' || c.is_whitespace() || c.is_control());
    is_whole && (text.starts_with("http://") || text.starts_with("https://"))
}

/// A board, as in `"2x3: 2 0 0/0 16 0"`, or nothing.
pub struct Tiles;

impl ValueType<Option<Board>> for Tiles {
    fn read(&self, item: &Item) -> Result<Option<Board>, Text> {
        match item.as_str().map(str::trim) {
            Some("") => Ok(None),
            text => text.and_then(board_in).map(Some).ok_or(text!(MustBeBoard)),
        }
    }

    fn write(&self, value: &Option<Board>) -> Value {
        self.show(value).to_string().into()
    }

    fn show(&self, value: &Option<Board>) -> Text {
        let Some(board) = value else { return "".into() };
        let line = |row: &Vec<u64>| row.iter().map(u64::to_string).collect::<Vec<_>>().join(" ");
        let rows: Vec<String> = board.rows().iter().map(line).collect();
        format!("{}: {}", board.size(), rows.join("/")).into()
    }

    fn choices(&self, _: &Option<Board>) -> Vec<Option<Board>> {
        Vec::new()
    }
}

/// Unlike a board to play on, this one may be empty.
fn board_in(text: &str) -> Option<Board> {
    let (size, cells) = text.split_once(": ")?;
    let mut ranks = Vec::new();
    for cell in cells.split([' ', '/']) {
        ranks.push(rank_of(cell.parse().ok()?)?);
    }
    Board::from_ranks(Size::from_name(size)?, &ranks)
}

/// On or off.
pub struct Switch;

impl ValueType<bool> for Switch {
    fn read(&self, item: &Item) -> Result<bool, Text> {
        item.as_bool().ok_or(text!(MustBeSwitch))
    }

    fn write(&self, value: &bool) -> Value {
        (*value).into()
    }

    fn show(&self, value: &bool) -> Text {
        if *value { text!(On) } else { text!(Off) }
    }

    fn choices(&self, _: &bool) -> Vec<bool> {
        vec![false, true]
    }
}

/// A picture's path. TOML holds only Unicode, so any other name is kept as a list of its bytes.
pub struct PicturePath;

impl ValueType<Option<Location>> for PicturePath {
    fn read(&self, item: &Item) -> Result<Option<Location>, Text> {
        let path = match item.as_array() {
            Some(numbers) => path_from_bytes(numbers),
            None => item.as_str().map(OsString::from),
        };
        match path {
            Some(path) if path.is_empty() => Ok(None),
            Some(path) => Ok(Some(Location(path))),
            None => Err(text!(MustBePath)),
        }
    }

    fn write(&self, value: &Option<Location>) -> Value {
        let Some(Location(path)) = value else { return "".into() };
        match path.to_str() {
            Some(text) => text.into(),
            None => path.as_encoded_bytes().iter().map(|&byte| i64::from(byte)).collect(),
        }
    }

    fn show(&self, value: &Option<Location>) -> Text {
        value.as_ref().map_or(text!(Choose), |path| path.name().into())
    }

    fn choices(&self, _: &Option<Location>) -> Vec<Option<Location>> {
        Vec::new()
    }
}

fn path_from_bytes(numbers: &Array) -> Option<OsString> {
    let mut bytes = Vec::new();
    for number in numbers {
        bytes.push(u8::try_from(number.as_integer()?).ok()?);
    }
    Some(name_from_bytes(bytes))
}

#[cfg(unix)]
fn name_from_bytes(bytes: Vec<u8>) -> OsString {
    std::os::unix::ffi::OsStringExt::from_vec(bytes)
}

#[cfg(not(unix))]
fn name_from_bytes(bytes: Vec<u8>) -> OsString {
    String::from_utf8_lossy(&bytes).into_owned().into()
}

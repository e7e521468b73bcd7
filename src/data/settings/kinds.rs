//! The kinds of value that a setting can have: how each is read, written, shown and changed.

use std::ops::RangeInclusive;

use toml_edit::{Item, Value};

use crate::data::location::Location;
use crate::media::gfx::Viewport;
use crate::media::language::{Phrase, Text, text};

const AUTO: &str = "auto";

/// What the settings' file and page need to know of values of type `T`.
pub trait ValueType<T> {
    fn read(&self, item: &Item) -> Result<T, Text>;
    fn write(&self, value: &T) -> Value;
    fn show(&self, value: &T) -> Text;
    /// What left and right go through, in order. None for a value that is picked some other way.
    fn choices(&self, value: &T) -> Vec<T>;
}

/// The choice `step` places on from `now`, round and round.
pub fn cycle<T: PartialEq + Clone>(choices: &[T], now: &T, step: isize) -> T {
    let place = choices.iter().position(|choice| choice == now).unwrap_or(0) as isize;
    let next = (place + step).checked_rem_euclid(choices.len() as isize);
    next.map_or(now, |next| &choices[next as usize]).clone()
}

/// `None`, and then each of `choices`.
pub fn or_none<T>(choices: impl IntoIterator<Item = T>) -> Vec<Option<T>> {
    [None].into_iter().chain(choices.into_iter().map(Some)).collect()
}

/// One of a few values, each with a name in the file and a title on screen.
pub struct OneOf<T>(pub Vec<(T, &'static str, Text)>);

impl<T: Copy + PartialEq> OneOf<T> {
    /// The values of an enum, under their own names.
    pub fn titled<const N: usize>(titles: [Phrase; N]) -> OneOf<T>
    where
        T: strum::VariantArray + Into<&'static str>,
    {
        OneOf(
            T::VARIANTS
                .iter()
                .zip(titles)
                .map(|(&value, title)| (value, value.into(), title.into()))
                .collect(),
        )
    }

    fn entry(&self, value: &T) -> &(T, &'static str, Text) {
        self.0.iter().find(|(known, ..)| known == value).unwrap_or(&self.0[0])
    }
}

impl<T: Copy + PartialEq> ValueType<T> for OneOf<T> {
    fn read(&self, item: &Item) -> Result<T, Text> {
        let typed = item.as_str().unwrap_or_default().trim();
        let found = self.0.iter().find(|(_, name, _)| name.eq_ignore_ascii_case(typed));
        let names: Vec<_> = self.0.iter().map(|(_, name, _)| *name).collect();
        found.map(|(value, ..)| *value).ok_or_else(|| text!(MustBeOneOf, names = names.join(", ")))
    }

    fn write(&self, value: &T) -> Value {
        self.entry(value).1.into()
    }

    fn show(&self, value: &T) -> Text {
        self.entry(value).2.clone()
    }

    fn choices(&self, _: &T) -> Vec<T> {
        self.0.iter().map(|(value, ..)| *value).collect()
    }
}

/// A whole number. The page offers `steps`, the file takes all of `range`.
pub struct Number {
    pub range: RangeInclusive<u32>,
    pub steps: Vec<u32>,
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
}

/// Another kind, or `"auto"`. The second field is any value of that kind.
pub struct AutoOr<K, T>(pub K, pub T);

impl<T, K: ValueType<T>> ValueType<Option<T>> for AutoOr<K, T> {
    fn read(&self, item: &Item) -> Result<Option<T>, Text> {
        let is_auto = item.as_str().is_some_and(|word| word.eq_ignore_ascii_case(AUTO));
        (!is_auto).then(|| self.0.read(item)).transpose()
    }

    fn write(&self, value: &Option<T>) -> Value {
        value.as_ref().map_or(AUTO.into(), |value| self.0.write(value))
    }

    fn show(&self, value: &Option<T>) -> Text {
        value.as_ref().map_or(text!(Automatic), |value| self.0.show(value))
    }

    fn choices(&self, value: &Option<T>) -> Vec<Option<T>> {
        or_none(self.0.choices(value.as_ref().unwrap_or(&self.1)))
    }
}

/// A window's size, as in `"800x600"`.
pub struct Pixels;

impl ValueType<Viewport> for Pixels {
    fn read(&self, item: &Item) -> Result<Viewport, Text> {
        let side =
            |digits: &str| digits.trim().parse().ok().filter(|side| (1..=16_384).contains(side));
        let size = |(width, height)| Some(Viewport { width: side(width)?, height: side(height)? });
        item.as_str()
            .and_then(|text| text.split_once(['x', 'X', '×']))
            .and_then(size)
            .ok_or(text!(MustBeOneOf, names = "\"auto\", \"800x600\""))
    }

    fn write(&self, value: &Viewport) -> Value {
        self.show(value).to_string().into()
    }

    fn show(&self, value: &Viewport) -> Text {
        format!("{}x{}", value.width.min(16_384), value.height.min(16_384)).into()
    }

    fn choices(&self, _: &Viewport) -> Vec<Viewport> {
        Vec::new()
    }
}

/// Where a web page is, or nothing.
pub struct Address;

impl ValueType<String> for Address {
    fn read(&self, item: &Item) -> Result<String, Text> {
        let is_sound = |address: &&str| {
            let is_whole =
                !address.contains(|c: char| c == '#' || c.is_whitespace() || c.is_control());
            address.is_empty()
                || is_whole
                    && ["http://", "https://"].iter().any(|start| address.starts_with(start))
        };
        item.as_str().map(str::trim).filter(is_sound).map(String::from).ok_or(text!(MustBeAddress))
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
        let typed = || item.as_str().map(|path| Location(path.into()));
        let path = item.as_array().map_or_else(typed, path_from_bytes);
        Ok(Some(path.ok_or(text!(MustBePath))?).filter(|path| !path.0.is_empty()))
    }

    fn write(&self, value: &Option<Location>) -> Value {
        let path = value.as_ref().map_or(Default::default(), |path| path.0.as_os_str());
        let bytes = || path.as_encoded_bytes().iter().map(|&byte| i64::from(byte));
        path.to_str().map_or_else(|| bytes().collect(), Value::from)
    }

    fn show(&self, value: &Option<Location>) -> Text {
        value.as_ref().map_or(text!(Choose), |path| path.name().into())
    }

    fn choices(&self, _: &Option<Location>) -> Vec<Option<Location>> {
        Vec::new()
    }
}

fn path_from_bytes(numbers: &toml_edit::Array) -> Option<Location> {
    let bytes = numbers.iter().map(|number| u8::try_from(number.as_integer()?).ok());
    let bytes: Vec<u8> = bytes.collect::<Option<_>>()?;
    #[cfg(unix)]
    let name = <std::ffi::OsString as std::os::unix::ffi::OsStringExt>::from_vec(bytes);
    #[cfg(not(unix))]
    let name = String::from_utf8_lossy(&bytes).into_owned().into();
    Some(Location(name))
}

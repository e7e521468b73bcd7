//! Everything that the game says, from one catalogue a language in `languages/`.
//!
//! `build.rs` makes a [`Phrase`] of each line of `en.txt`, whose heading describes the format.

#[cfg(test)]
mod tests;
mod text;

use std::collections::HashMap;
use std::sync::OnceLock;

pub use text::Text;
pub(crate) use text::text;

include!(concat!(env!("OUT_DIR"), "/phrases.rs"));

/// A language of the screens.
#[derive(Debug)]
pub struct Language {
    /// The name on the command line and in the settings file.
    pub code: &'static str,
    /// What it calls itself.
    pub title: &'static str,
    /// Which of a word's forms goes with a number.
    plural: fn(u64) -> usize,
    catalogue: &'static str,
    phrases: OnceLock<Vec<&'static str>>,
}

macro_rules! languages {
    ($($code:literal $title:literal $plural:expr,)*) => {
        /// Every language, English first.
        pub static LANGUAGES: [Language; [$($code),*].len()] = [$(Language {
            code: $code,
            title: $title,
            plural: $plural,
            catalogue: include_str!(concat!("../../languages/", $code, ".txt")),
            phrases: OnceLock::new(),
        }),*];
    };
}

languages! {
    "en" "English" |n| usize::from(n != 1),
    "zh" "中文" |_| 0,
}

/// The language of the command line, and of any phrase that a catalogue lacks.
pub static ENGLISH: &Language = &LANGUAGES[0];

impl PartialEq for Language {
    fn eq(&self, other: &Language) -> bool {
        self.code == other.code
    }
}

impl Language {
    /// The language for a locale such as `zh-CN` or `de_DE.UTF-8`.
    pub fn for_locale(locale: &str) -> &'static Language {
        let code = locale.split(['-', '_', '.']).next();
        LANGUAGES.iter().find(|language| Some(language.code) == code).unwrap_or(ENGLISH)
    }

    fn entries(&self) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        let lines = self.catalogue.lines().filter(|line| !line.starts_with('#'));
        lines.filter_map(|line| line.split_once(" = "))
    }

    /// A phrase as the catalogue has it. The catalogue is read at the first call.
    fn wording(&self, phrase: Phrase) -> &'static str {
        let read = || {
            let entries: HashMap<_, _> = self.entries().collect();
            NAMES.iter().map(|name| entries.get(name).copied().unwrap_or_default()).collect()
        };
        match self.phrases.get_or_init(read)[phrase as usize] {
            "" if self != ENGLISH => ENGLISH.wording(phrase),
            wording => wording,
        }
    }
}

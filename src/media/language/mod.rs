//! Everything that the game says, from one catalogue a language in `languages/`.
//!
//! `build.rs` makes a [`Phrase`] of each line of `en.txt`, whose heading describes the format.

#[cfg(test)]
pub mod tests;
mod text;

use std::collections::HashMap;
use std::sync::OnceLock;

use crate::assets::{File, compressed};
use crate::media::gfx::Script;
pub use text::Text;
pub(crate) use text::text;

include!(concat!(env!("OUT_DIR"), "/phrases.rs"));

/// A language of the screens.
pub struct Language {
    /// The name on the command line and in the settings file.
    pub code: &'static str,
    /// What it calls itself.
    pub title: &'static str,
    /// Which of a word's forms goes with a number.
    plural: fn(u64) -> usize,
    catalogue: File,
    text: OnceLock<&'static str>,
    /// Its characters beyond ASCII, in its own region's forms.
    pub script: Script,
    phrases: OnceLock<Vec<&'static str>>,
}

/// A catalogue's text, which then stays for the rest of the run.
fn read(bytes: Vec<u8>) -> &'static str {
    String::from_utf8_lossy(&bytes).into_owned().leak()
}

const fn is_english(code: &str) -> bool {
    matches!(code.as_bytes(), b"en")
}

macro_rules! language {
    ($code:literal $title:literal $plural:expr) => {
        Language {
            code: $code,
            title: $title,
            plural: $plural,
            catalogue: compressed!(is_english($code); "languages/", $code, ".txt"),
            text: OnceLock::new(),
            script: Script::new(
                compressed!(is_english($code); "fonts/small-", $code, ".ttf"),
                compressed!(is_english($code); "fonts/body-", $code, ".otf"),
            ),
            phrases: OnceLock::new(),
        }
    };
}

macro_rules! languages {
    ($($code:literal $title:literal $plural:expr,)*) => {
        /// Every language, English first.
        pub static LANGUAGES: [Language; [$($code),*].len()] = [$(language!($code $title $plural)),*];
    };
}

languages! {
    "en" "English" |n| usize::from(n != 1),
    "zh" "简体中文" |_| 0,
    "zh-TW" "繁體中文" |_| 0,
    "ja" "日本語" |_| 0,
    "ko" "한국어" |_| 0,
    "es" "Español" |n| usize::from(n != 1),
    "fr" "Français" |n| usize::from(n > 1),
    "de" "Deutsch" |n| usize::from(n != 1),
    "pt" "Português" |n| usize::from(n > 1),
    "ru" "Русский" |n| match (n % 100 / 10, n % 10) {
        (1, _) | (_, 0 | 5..) => 2,
        (_, 1) => 0,
        _ => 1,
    },
}

/// In Portugal 0 takes the plural, and in Brazil the singular.
static OF_PORTUGAL: Language = language!("pt" "Português" |n| usize::from(n != 1));

/// The language of the command line, and of any phrase that a catalogue lacks.
pub static ENGLISH: &Language = &LANGUAGES[0];

impl std::fmt::Debug for Language {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.code)
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Language) -> bool {
        self.code == other.code
    }
}

impl Language {
    /// The first that is spoken here of locales such as `zh-CN` or `de_DE.UTF-8`.
    pub fn for_locales(locales: &[String]) -> &'static Language {
        locales.iter().find_map(|locale| Language::for_locale(locale)).unwrap_or(ENGLISH)
    }

    fn for_locale(locale: &str) -> Option<&'static Language> {
        let parts: Vec<_> = locale.split(['-', '_', '.', '@']).collect();
        if parts.starts_with(&["pt", "PT"]) {
            return Some(&OF_PORTUGAL);
        }
        let is_traditional = !parts.contains(&"Hans")
            && ["Hant", "TW", "HK", "MO"].iter().any(|part| parts.contains(part));
        let code = if parts[0] == "zh" && is_traditional { "zh-TW" } else { parts[0] };
        LANGUAGES.iter().find(|language| language.code == code)
    }

    /// Has a web page fetch this language's phrases and fonts, and gives English until they are here.
    pub fn fetch_or_english(&'static self) -> &'static Language {
        self.catalogue.request();
        self.script.request();
        let is_ready = self.catalogue.bytes().is_some() && self.script.is_ready();
        if is_ready { self } else { ENGLISH }
    }

    fn entries(&self) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        let text = *self.text.get_or_init(|| self.catalogue.inflated().map_or("", read));
        let lines = text.lines().filter(|line| !line.starts_with('#'));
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

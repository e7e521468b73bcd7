//! Something to say, kept as data until the language is known.

use std::fmt;

use super::{ENGLISH, Language, Phrase};
use crate::model::rules::Size;

/// A phrase with its named values, or words that need no translating.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Text {
    Plain(String),
    /// A number, which can also choose a word's form.
    Count(u64),
    Phrase(Phrase, Vec<(&'static str, Text)>),
    /// The same with a capital first letter.
    Sentence(Box<Text>),
    /// Several, with a separator between them.
    Joined(Vec<Text>, &'static str),
}

/// A [`Text`], as in `text!(MoveNumber, number = 7)`. A bare name stands for `name = name`.
macro_rules! text {
    ($phrase:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::media::language::Text::Phrase(
            $crate::media::language::Phrase::$phrase,
            vec![$((stringify!($name), $crate::media::language::text!(@value $name $($value)?))),*],
        )
    };
    (@value $name:ident) => { $crate::media::language::Text::from($name) };
    (@value $name:ident $value:expr) => { $crate::media::language::Text::from($value) };
}
pub(crate) use text;

impl Text {
    /// The same for a player who has no keys and no mouse.
    pub fn for_touch(self) -> Text {
        let Text::Phrase(phrase, values) = self else { return self };
        let phrase = match phrase {
            Phrase::Autoplaying => Phrase::TouchAutoplaying,
            Phrase::EditorKeys => Phrase::TouchEditor,
            Phrase::FollowTile => Phrase::TouchFollowTile,
            other => other,
        };
        Text::Phrase(phrase, values)
    }

    /// The words in one language.
    pub fn say(&self, language: &Language) -> String {
        match self {
            Text::Plain(words) => words.clone(),
            Text::Count(count) => count.to_string(),
            Text::Phrase(phrase, values) => filled(*phrase, values, language),
            Text::Sentence(text) => capitalised(&text.say(language)),
            Text::Joined(parts, separator) => {
                let parts: Vec<_> = parts.iter().map(|part| part.say(language)).collect();
                parts.join(separator)
            }
        }
    }
}

fn capitalised(words: &str) -> String {
    let (first, rest) = words.split_at(words.ceil_char_boundary(1));
    first.to_uppercase() + rest
}

/// A phrase with its values in their places.
fn filled(phrase: Phrase, values: &[(&str, Text)], language: &Language) -> String {
    let mut parts = language.wording(phrase).split('{');
    let mut words = parts.next().unwrap_or_default().replace("\\n", "\n");
    for (place, rest) in parts.filter_map(|part| part.split_once('}')) {
        let (name, forms) = place.split_once('|').unwrap_or((place, ""));
        match values.iter().find(|(known, _)| *known == name) {
            Some((_, Text::Count(count))) if !forms.is_empty() => {
                words += forms.split('|').nth((language.plural)(*count)).unwrap_or_default();
            }
            Some((_, value)) => words += &value.say(language),
            None => debug_assert!(false, "{phrase:?} was given no {name}"),
        }
        words += &rest.replace("\\n", "\n");
    }
    words
}

/// In English.
impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.say(ENGLISH))
    }
}

macro_rules! conversions {
    ($($from:ty: $convert:expr,)*) => {$(
        impl From<$from> for Text {
            fn from(value: $from) -> Text {
                ($convert)(value)
            }
        }
    )*};
}

conversions! {
    Phrase: |phrase| Text::Phrase(phrase, Vec::new()),
    String: Text::Plain,
    &String: |words: &String| Text::Plain(words.clone()),
    &str: |words: &str| Text::Plain(words.into()),
    u64: Text::Count,
    usize: |count| Text::Count(count as u64),
    u32: |count: u32| Text::Count(count.into()),
    Size: |size: Size| Text::Plain(size.to_string()),
}

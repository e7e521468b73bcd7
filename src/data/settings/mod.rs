//! What the player has chosen. One table drives the file, the settings page and the defaults.

pub mod file;
mod kinds;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::time::Duration;

use strum::{IntoStaticStr, VariantArray};
use toml_edit::{Item, Value};

use crate::data::location::Location;
use crate::media::gfx::{Fit, TextSize, Viewport};
use crate::media::input::Bindings;
use crate::media::language::{ENGLISH, LANGUAGES, Language, Phrase, Text, text};
use crate::media::theme::Theme;
use crate::model::coach::hint::Measure;
use kinds::{Address, AutoOr, Choice, Number, OneOf, PicturePath, Pixels, Switch, ValueType};
pub use kinds::{cycle, or_none};

/// The factors that the frame can be asked to grow by.
pub const SCALES: RangeInclusive<u32> = 1..=8;

/// One row of the table.
pub struct Setting {
    /// The name in the file.
    pub name: &'static str,
    /// The name on the settings page, for a setting that is there.
    pub title: Option<Phrase>,
    /// Its value, as the page shows it.
    pub show: fn(&Settings) -> Text,
    /// Goes some places on through its values, or back.
    pub turn: fn(&mut Settings, isize),
    read: fn(&mut Settings, &Item) -> Result<(), Text>,
    write: fn(&Settings) -> Value,
}

/// A row is `name: type = default, title, kind;`.
macro_rules! settings {
    ($($(#[$doc:meta])* $name:ident: $type:ty = $default:expr, $title:expr, $kind:expr;)*) => {
        /// Every setting.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Settings {
            $($(#[$doc])* pub $name: $type,)*
            /// The keys of each command.
            pub bindings: Bindings,
        }

        impl Default for Settings {
            fn default() -> Settings {
                Settings { $($name: $default,)* bindings: Bindings::default() }
            }
        }

        /// Every setting but the keys, in the order of the file and the page.
        pub const TABLE: &[Setting] = &[$(Setting {
            name: stringify!($name),
            title: $title,
            show: |settings| ValueType::<$type>::show(&$kind, &settings.$name),
            turn: |all, step| all.$name = cycle(&$kind.choices(&all.$name), &all.$name, step),
            read: |settings, item| {
                settings.$name = $kind.read(item)?;
                Ok(())
            },
            write: |settings| ValueType::<$type>::write(&$kind, &settings.$name),
        }),*];
    };
}

settings! {
    theme: &'static Theme = default_theme(), Some(Phrase::Theme), themes();
    /// `None` follows the system.
    language: Option<&'static Language> = None, Some(Phrase::Language),
        AutoOr { kind: languages(), example: ENGLISH };
    motion: Motion = Motion::Normal, Some(Phrase::Motion),
        OneOf::<Motion>::titled([Phrase::Off, Phrase::Fast, Phrase::Normal, Phrase::Slow]);
    volume: u32 = 3, Some(Phrase::Volume), Number {
        range: 0..=10,
        steps: (0..=10).collect(),
        show: |volume| if volume == 0 { text!(Off) } else { volume.into() },
    };
    muted: bool = false, None, Switch;
    /// `None` suits the screen.
    scale: Option<u32> = None, Some(Phrase::Scale),
        AutoOr { kind: scales(), example: 1 };
    /// The size that the player left the window at, which goes before `scale`.
    window: Option<Viewport> = None, None,
        AutoOr { kind: Pixels, example: Viewport { width: 400, height: 400 } };
    fit: Fit = Fit::Fill, Some(Phrase::Fit), OneOf::<Fit>::titled([Phrase::FitFill, Phrase::FitWhole]);
    text: TextSize = TextSize::Normal, Some(Phrase::TextSize),
        OneOf::<TextSize>::titled([Phrase::Normal, Phrase::Large]);
    scanlines: bool = false, Some(Phrase::Scanlines), Switch;
    /// Whether the time and the splits show during play.
    clock: bool = false, Some(Phrase::Clock), Switch;
    coach: Measure = Measure::Auto, Some(Phrase::Coach), measures();
    /// Whether the coach stops the player before a blunder.
    tutor: bool = false, Some(Phrase::Tutor), Switch;
    /// Moves a second.
    autoplay_speed: u32 = 8, Some(Phrase::AutoplaySpeed), Number {
        range: 1..=1000,
        steps: vec![1, 2, 4, 8, 20, 60, 200, 1000],
        show: |speed| text!(PerSecond, speed),
    };
    /// Where the web page is published, for links to it.
    web_address: String = String::new(), None, Address;
    background: Option<Location> = None, Some(Phrase::Background), PicturePath;
}

/// The desktop opens on the classic screen, and the web page in the arcade theme.
fn default_theme() -> &'static Theme {
    let name = if cfg!(target_family = "wasm") { "arcade" } else { "classic" };
    Theme::ALL.iter().find(|theme| theme.name == name).unwrap_or(&Theme::ALL[0])
}

fn themes() -> OneOf<&'static Theme> {
    OneOf::new(Theme::ALL.iter().map(|theme| Choice::new(theme, theme.name, theme.title)))
}

fn languages() -> OneOf<&'static Language> {
    let choice = |language: &'static Language| Choice::new(language, language.code, language.title);
    OneOf::new(LANGUAGES.iter().map(choice))
}

fn scales() -> Number {
    Number { range: SCALES, steps: SCALES.collect(), show: |scale| format!("{scale}x").into() }
}

fn measures() -> OneOf<Measure> {
    let auto = Choice::new(Measure::Auto, "auto", Phrase::Automatic);
    let expert = Choice::new(Measure::Expert, "expert", Phrase::Expert);
    OneOf::new([auto, expert]).formerly("club", Measure::Auto)
}

impl Settings {
    /// Whether anything is to be heard.
    pub fn has_sound(&self) -> bool {
        self.volume > 0 && !self.muted
    }

    /// These settings, with `other`'s wherever the player has chosen nothing. What belongs to one
    /// machine's screen or disk stays.
    pub fn filled_from(&self, other: &Settings) -> Settings {
        let usual = Settings::default();
        let mut filled = self.clone();
        for row in TABLE {
            if file::is_same(&(row.write)(self), &(row.write)(&usual)) {
                // A value that was just written always reads back.
                _ = (row.read)(&mut filled, &Item::Value((row.write)(other)));
            }
        }
        if self.bindings == usual.bindings {
            filled.bindings = other.bindings.clone();
        }
        Settings {
            scale: self.scale,
            window: self.window,
            background: self.background.clone(),
            ..filled
        }
    }
}

/// How fast tiles move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Motion {
    Off,
    Fast,
    Normal,
    Slow,
}

impl Motion {
    /// How long one move takes on screen.
    pub fn duration(self) -> Duration {
        Duration::from_millis(match self {
            Motion::Off => 0,
            Motion::Fast => 66,
            Motion::Normal => 116,
            Motion::Slow => 250,
        })
    }
}

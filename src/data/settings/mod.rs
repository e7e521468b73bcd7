//! What the player has chosen. One table drives the file, the settings page and the defaults.

pub mod file;
mod kinds;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::time::Duration;

use strum::{IntoStaticStr, VariantArray};
use toml_edit::{Item, Value};

use crate::model::coach::hint::Measure;

use crate::data::location::Location;
use crate::media::gfx::{Fit, TextSize, Viewport};
use crate::media::input::Bindings;
use crate::media::language::{ENGLISH, LANGUAGES, Language, Phrase, Text, text};
use crate::media::theme::Theme;
use kinds::{Address, AutoOr, Number, OneOf, PicturePath, Pixels, Switch, ValueType};
pub use kinds::{cycle, or_none};

/// The factors that the frame can be asked to grow by.
pub const SCALES: RangeInclusive<u32> = 1..=8;

/// One row of the table.
pub struct Setting {
    /// The name in the file.
    pub name: &'static str,
    /// The name on the settings page, for a setting that is there.
    pub title: Option<Phrase>,
    pub show: fn(&Settings) -> Text,
    /// Goes to the next or the last of its values.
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
            read: |settings, item| $kind.read(item).map(|value| settings.$name = value),
            write: |settings| ValueType::<$type>::write(&$kind, &settings.$name),
        }),*];
    };
}

settings! {
    /// A web page opens in the pixel theme.
    theme: &'static Theme = &Theme::ALL[usize::from(cfg!(target_family = "wasm"))], Some(Phrase::Theme),
        OneOf(Theme::ALL.iter().map(|theme| (theme, theme.name, theme.title.into())).collect());
    /// `None` follows the system.
    language: Option<&'static Language> = None, Some(Phrase::Language),
        AutoOr(OneOf(LANGUAGES.iter().map(|one| (one, one.code, one.title.into())).collect()), ENGLISH);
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
        AutoOr(Number { range: SCALES, steps: SCALES.collect(), show: |n| format!("{n}x").into() }, 1);
    /// The size that the player left the window at, which goes before `scale`.
    window: Option<Viewport> = None, None, AutoOr(Pixels, Viewport { width: 400, height: 400 });
    fit: Fit = Fit::Fill, Some(Phrase::Fit), OneOf::<Fit>::titled([Phrase::FitFill, Phrase::FitWhole]);
    text: TextSize = TextSize::Normal, Some(Phrase::TextSize),
        OneOf::<TextSize>::titled([Phrase::Normal, Phrase::Large]);
    scanlines: bool = false, Some(Phrase::Scanlines), Switch;
    /// Whether the time and the splits show during play.
    clock: bool = false, Some(Phrase::Clock), Switch;
    coach: Measure = Measure::Auto, Some(Phrase::Coach),
        OneOf::<Measure>::titled([Phrase::Automatic, Phrase::Odds, Phrase::Expert]);
    /// Whether the player has been told once that advice ends a game's unaided run.
    told_of_aids: bool = false, None, Switch;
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

impl Settings {
    /// Whether anything is to be heard.
    pub fn has_sound(&self) -> bool {
        self.volume > 0 && !self.muted
    }

    /// These, with `other`'s wherever the player has chosen nothing. What belongs to one machine's
    /// screen or disk stays.
    pub fn filled_from(&self, other: &Settings) -> Settings {
        let (mut filled, usual) = (self.clone(), Settings::default());
        for row in TABLE
            .iter()
            .filter(|row| (row.write)(self).to_string() == (row.write)(&usual).to_string())
        {
            _ = (row.read)(&mut filled, &Item::Value((row.write)(other)));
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
        Duration::from_millis([0, 66, 116, 250][self as usize])
    }
}

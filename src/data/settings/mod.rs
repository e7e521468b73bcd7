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
use crate::model::rules::Board;
use kinds::{
    Address, AutoOr, Choice, Number, OneOf, PicturePath, Pixels, Switch, Tiles, ValueType,
};
pub use kinds::{cycle, or_none};

/// The factors that the frame can be asked to grow by.
pub const SCALES: RangeInclusive<u32> = 1..=8;

/// How the settings page shows a setting.
#[derive(Clone, Copy)]
pub struct Label {
    pub title: Phrase,
    /// What it does, in a sentence.
    pub means: Phrase,
    pub control: Control,
}

/// How the player changes a setting.
#[derive(Clone, Copy, PartialEq)]
pub enum Control {
    /// By two arrows.
    Dial,
    /// By a box with a tick.
    Switch,
    /// By picking a file.
    Picture,
}

const fn labelled(control: Control, title: Phrase, means: Phrase) -> Option<Label> {
    Some(Label { title, means, control })
}

/// One row of the table.
pub struct Setting {
    /// The name in the file.
    pub name: &'static str,
    /// For a setting that is on the settings page.
    pub label: Option<Label>,
    /// Its value, as the page shows it.
    pub show: fn(&Settings) -> Text,
    /// Goes some places on through its values, or back.
    pub turn: fn(&mut Settings, isize),
    read: fn(&mut Settings, &Item) -> Result<(), Text>,
    write: fn(&Settings) -> Value,
}

/// A row is `name: type = default, label, kind;`.
macro_rules! settings {
    ($($(#[$doc:meta])* $name:ident: $type:ty = $default:expr, $label:expr, $kind:expr;)*) => {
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
            label: $label,
            show: |settings| ValueType::<$type>::show(&$kind, &settings.$name),
            turn: |all, step| all.$name = $kind.turned(&all.$name, step),
            read: |settings, item| {
                settings.$name = $kind.read(item)?;
                Ok(())
            },
            write: |settings| ValueType::<$type>::write(&$kind, &settings.$name),
        }),*];
    };
}

settings! {
    theme: &'static Theme = default_theme(),
        labelled(Control::Dial, Phrase::Theme, Phrase::ThemeMeans), themes();
    /// `None` follows the system.
    language: Option<&'static Language> = None,
        labelled(Control::Dial, Phrase::Language, Phrase::LanguageMeans),
        AutoOr { kind: languages(), example: ENGLISH };
    motion: Motion = Motion::Normal,
        labelled(Control::Dial, Phrase::Motion, Phrase::MotionMeans),
        OneOf::<Motion>::titled([Phrase::Off, Phrase::Fast, Phrase::Normal, Phrase::Slow]);
    volume: u32 = 3,
        labelled(Control::Dial, Phrase::Volume, Phrase::VolumeMeans), Number {
        range: 0..=10,
        steps: (0..=10).collect(),
        show: |volume| if volume == 0 { text!(Off) } else { volume.into() },
    };
    muted: bool = false, None, Switch;
    /// `None` suits the screen.
    scale: Option<u32> = None,
        labelled(Control::Dial, Phrase::Scale, Phrase::ScaleMeans),
        AutoOr { kind: scales(), example: 1 };
    /// The size that the player left the window at, which goes before `scale`.
    window: Option<Viewport> = None, None,
        AutoOr { kind: Pixels, example: Viewport { width: 400, height: 400 } };
    fit: Fit = Fit::Fill,
        labelled(Control::Dial, Phrase::Fit, Phrase::FitMeans),
        OneOf::<Fit>::titled([Phrase::FitFill, Phrase::FitWhole]);
    text: TextSize = TextSize::Normal,
        labelled(Control::Dial, Phrase::TextSize, Phrase::TextSizeMeans),
        OneOf::<TextSize>::titled([Phrase::Normal, Phrase::Large]);
    scanlines: bool = false,
        labelled(Control::Switch, Phrase::Scanlines, Phrase::ScanlinesMeans), Switch;
    /// Whether the time and the splits show during play.
    clock: bool = false,
        labelled(Control::Switch, Phrase::Clock, Phrase::ClockMeans), Switch;
    coach: Measure = Measure::Auto,
        labelled(Control::Dial, Phrase::Coach, Phrase::CoachMeans), measures();
    /// Whether the coach stops the player before a blunder.
    tutor: bool = false,
        labelled(Control::Switch, Phrase::Tutor, Phrase::TutorMeans), Switch;
    /// Moves a second.
    autoplay_speed: u32 = 8,
        labelled(Control::Dial, Phrase::AutoplaySpeed, Phrase::AutoplaySpeedMeans), Number {
        range: 1..=1000,
        steps: vec![1, 2, 4, 8, 20, 60, 200, 1000],
        show: |speed| text!(PerSecond, speed),
    };
    /// Where the web page is published, for links to it.
    web_address: String = String::new(), None, Address;
    /// The board that was left in the editor.
    draft: Option<Board> = None, None, Tiles;
    background: Option<Location> = None,
        labelled(Control::Picture, Phrase::Background, Phrase::BackgroundMeans), PicturePath;
}

/// The desktop opens on the classic screen, and the web page in the arcade theme.
fn default_theme() -> &'static Theme {
    if cfg!(target_family = "wasm") { Theme::ARCADE } else { Theme::CLASSIC }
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
    let auto = Choice::new(Measure::Auto, "auto", Phrase::StyleCorner);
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

//! What the player has chosen.

pub mod file;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use crate::input::keys::Bindings;
use crate::ui::Theme;

/// The factors that the frame can be asked to grow by.
pub const SCALES: RangeInclusive<u8> = 1..=8;
/// The speeds that autoplay can be given, in moves a second.
pub const AUTOPLAY_SPEEDS: RangeInclusive<u16> = 1..=1000;

/// The language of the screens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Chinese,
}

impl Language {
    /// Both of them.
    pub const ALL: [Language; 2] = [Language::English, Language::Chinese];

    /// The name on the command line and in the settings file.
    pub fn name(self) -> &'static str {
        ["en", "zh"][self as usize]
    }

    /// The language for a locale such as `zh-CN` or `de_DE.UTF-8`.
    pub fn for_locale(locale: &str) -> Language {
        let chinese = locale.split(['-', '_', '.']).next() == Some("zh");
        if chinese { Language::Chinese } else { Language::English }
    }
}

/// How fast tiles move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Off,
    Fast,
    Normal,
    Slow,
}

impl Motion {
    /// From none to the slowest.
    pub const ALL: [Motion; 4] = [Motion::Off, Motion::Fast, Motion::Normal, Motion::Slow];

    /// The name in the settings file.
    pub fn name(self) -> &'static str {
        ["off", "fast", "normal", "slow"][self as usize]
    }

    /// How long one move takes on screen.
    pub fn duration(self) -> Duration {
        Duration::from_millis([0, 66, 116, 250][self as usize])
    }
}

/// Every setting.
#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub theme: &'static Theme,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub motion: Motion,
    /// `None` suits the screen.
    pub scale: Option<u8>,
    pub scanlines: bool,
    pub background: Option<PathBuf>,
    /// Moves a second.
    pub autoplay_speed: u16,
    pub bindings: Bindings,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            theme: &Theme::ALL[0],
            language: None,
            motion: Motion::Normal,
            scale: None,
            scanlines: false,
            background: None,
            autoplay_speed: 8,
            bindings: Bindings::default(),
        }
    }
}

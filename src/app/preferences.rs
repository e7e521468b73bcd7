//! The settings in force, and changing them.

use std::sync::Arc;

use super::Options;
use super::host::Host;
use crate::app::device::Device;
use crate::app::tasks::{FileTask, Task, Ticket};
use crate::data::error::FileError;
use crate::data::location::Location;
use crate::data::picture::Picture;
use crate::data::settings::{Settings, file};
use crate::data::store::requests::Write;
use crate::media::gfx::{Fit, Frame, Projection, TextSize, Viewport, WindowSize};
use crate::media::input::keys::Press;
use crate::media::language::{Language, Text};
use crate::model::game::Game;
use crate::ui::{Look, PlayLayout};

/// The settings, and what else decides how the game looks on this device.
pub struct Preferences {
    /// The stored settings with the command line's on top.
    pub settings: Settings,
    system_language: &'static Language,
    pub device: Device,
    /// The window's size at the last frame.
    pub viewport: Viewport,
    /// The keys that are known to have another letter than on a US keyboard.
    pub layout: Vec<Press>,
    /// Why there is no sound, if that is known.
    pub silence: Option<Text>,
    picture: Option<Arc<Picture>>,
    /// The picture being read. It becomes the setting only once it has proved readable.
    awaited: Option<Location>,
}

impl Preferences {
    /// Puts the options over the stored settings, and starts reading the background.
    pub fn new(host: &mut dyn Host, mut settings: Settings, options: &Options) -> Preferences {
        settings.theme = options.theme.unwrap_or(settings.theme);
        settings.language = options.language.or(settings.language);
        settings.scale = options.scale.or(settings.scale);
        let background = options.background.clone().or(settings.background.clone());
        let system_language = Language::for_locales(&options.locales);
        let mut preferences = Preferences {
            settings,
            system_language,
            device: options.device.clone(),
            viewport: WindowSize::Scale(Some(1)).on(|| None),
            layout: Vec::new(),
            silence: None,
            picture: None,
            awaited: None,
        };
        if let Some(path) = background {
            preferences.try_picture(host, path);
        }
        preferences
    }

    /// The theme, language and background in force.
    pub fn look(&self) -> Look {
        let Settings { theme, language, .. } = self.settings;
        let language = language.unwrap_or(self.system_language).fetch_or_english();
        Look { theme, language, picture: self.picture.clone() }
    }

    /// Whether a game's play screen is the EasyX game's. Its fixed places have no room for large
    /// text, a rival or a fingertip.
    pub fn is_classic(&self, game: &Game) -> bool {
        let Settings { theme, text, .. } = self.settings;
        theme.layout == PlayLayout::Classic
            && text == TextSize::Normal
            && game.rival.is_none()
            && self.device.finger == 0
    }

    /// How a screen's frame lies in the window.
    /// `played` is the game, where that screen is the play screen.
    pub fn projection(&self, played: Option<&Game>) -> Projection {
        let viewport = self.viewport;
        let Settings { fit, text, scanlines, theme, .. } = &self.settings;
        let is_classic = played.is_some_and(|game| self.is_classic(game));
        // A browser repeats the frame's pixels itself.
        let fit = if self.device.is_browser() { Fit::Whole } else { *fit };
        let frame = if is_classic { Frame::CLASSIC } else { Frame::filling(viewport, fit, *text) };
        Projection { viewport, frame, fit, border: theme.ground, scanlines: *scanlines }
            .touched(self.device.finger)
    }

    /// Notes which letter a key has.
    pub fn learn(&mut self, press: Press) {
        self.layout.retain(|known| known.place != press.place && known.label != press.label);
        if press.place != press.label {
            self.layout.push(press);
        }
    }

    /// Takes new settings and stores just what has changed.
    pub fn change(&mut self, host: &mut dyn Host, settings: Settings) {
        if settings.background.is_none() && self.settings.background.is_some() {
            self.picture = None;
            self.awaited = None;
        }
        if settings != self.settings {
            host.write(Write::Settings(file::changes(&self.settings, &settings)));
            self.settings = settings;
        }
    }

    /// Starts reading a picture for the background.
    pub fn try_picture(&mut self, host: &mut dyn Host, path: Location) {
        self.awaited = Some(path.clone());
        host.start(Ticket::NOBODY, Task::File(FileTask::OpenPicture(path)));
    }

    /// Takes a picture that has been read, unless another has been asked for since.
    pub fn receive_picture(
        &mut self,
        host: &mut dyn Host,
        path: Location,
        picture: Result<Arc<Picture>, FileError>,
    ) -> Result<(), FileError> {
        if self.awaited.as_ref() == Some(&path) {
            self.awaited = None;
            self.picture = Some(picture?);
            self.change(host, Settings { background: Some(path), ..self.settings.clone() });
        }
        Ok(())
    }
}

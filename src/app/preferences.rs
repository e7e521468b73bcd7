//! The settings in force, and changing them.

use std::sync::Arc;

use super::Options;
use super::host::Host;
use crate::error::FileError;
use crate::language::Language;
use crate::location::Location;
use crate::picture::Picture;
use crate::settings::{Settings, file};
use crate::store::requests::Write;
use crate::tasks::{FileTask, Task, Ticket};
use crate::ui::Look;

pub struct Preferences {
    /// The stored settings with the command line's on top.
    pub settings: Settings,
    system_language: &'static Language,
    /// Why there is no sound, if that is known.
    pub silence: Option<crate::language::Text>,
    picture: Option<Arc<Picture>>,
    /// The picture being read. It becomes the setting only once it has proved readable.
    awaited: Option<Location>,
}

impl Preferences {
    pub fn new(host: &mut dyn Host, mut settings: Settings, options: &Options) -> Preferences {
        settings.theme = options.theme.unwrap_or(settings.theme);
        settings.language = options.language.or(settings.language);
        settings.scale = options.scale.or(settings.scale);
        let background = options.background.clone().or(settings.background.clone());
        let system_language = Language::for_locales(&options.locales);
        let mut preferences =
            Preferences { settings, system_language, silence: None, picture: None, awaited: None };
        background.into_iter().for_each(|path| preferences.try_picture(host, path));
        preferences
    }

    pub fn look(&self) -> Look {
        let Settings { theme, scanlines, language, .. } = self.settings;
        let language = language.unwrap_or(self.system_language);
        Look { theme, language, scanlines, picture: self.picture.clone() }
    }

    /// Takes new settings and stores just what has changed.
    pub fn change(&mut self, host: &mut dyn Host, settings: Settings) {
        if settings.background.is_none() && self.settings.background.is_some() {
            (self.picture, self.awaited) = (None, None);
        }
        if settings != self.settings {
            host.write(Write::Settings(file::changes(&self.settings, &settings)));
            self.settings = settings;
        }
    }

    pub fn try_picture(&mut self, host: &mut dyn Host, path: Location) {
        self.awaited = Some(path.clone());
        host.start(Ticket::default(), Task::File(FileTask::OpenPicture(path)));
    }

    pub fn receive_picture(
        &mut self,
        host: &mut dyn Host,
        path: Location,
        picture: Result<Arc<Picture>, FileError>,
    ) -> Result<(), FileError> {
        if self.awaited.take_if(|awaited| *awaited == path).is_some() {
            self.picture = Some(picture?);
            self.change(host, Settings { background: Some(path), ..self.settings.clone() });
        }
        Ok(())
    }
}

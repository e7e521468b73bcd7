//! The settings in force, and changing them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::host::Host;
use super::task::Task;
use super::{App, Options};
use crate::error::FileError;
use crate::gfx::picture::Picture;
use crate::settings::{Language, Settings, file};
use crate::store::requests::Write;
use crate::ui::{Look, Phrase, Theme};

pub struct Preferences {
    /// The stored settings with the command line's on top.
    pub settings: Settings,
    system_language: Language,
    picture: Option<Arc<Picture>>,
    /// The picture being read. It becomes the setting only once it has proved readable.
    awaited: Option<PathBuf>,
}

impl Preferences {
    pub fn new(host: &mut dyn Host, mut settings: Settings, options: &Options) -> Preferences {
        settings.theme = options.theme.unwrap_or(settings.theme);
        settings.language = options.language.or(settings.language);
        settings.scale = options.scale.or(settings.scale);
        let background = options.background.clone().or(settings.background.clone());
        let system_language = Language::for_locale(&options.locale);
        let mut preferences =
            Preferences { settings, system_language, picture: None, awaited: None };
        background.into_iter().for_each(|path| preferences.try_picture(host, path));
        preferences
    }

    pub fn try_picture(&mut self, host: &mut dyn Host, path: PathBuf) {
        self.awaited = Some(path.clone());
        host.start(Task::OpenPicture(path));
    }

    /// Changes a setting and stores just that change.
    pub fn change(&mut self, host: &mut dyn Host, change: impl FnOnce(&mut Settings)) {
        let old = self.settings.clone();
        change(&mut self.settings);
        if self.settings != old {
            host.write(Write::Settings(file::changes(&old, &self.settings)));
        }
    }

    pub fn remove_picture(&mut self, host: &mut dyn Host) {
        (self.picture, self.awaited) = (None, None);
        self.change(host, |settings| settings.background = None);
    }
}

/// The choice `step` places on from `now`, round and round.
pub fn cycle<T: PartialEq + Copy>(choices: impl IntoIterator<Item = T>, now: T, step: isize) -> T {
    let choices: Vec<T> = choices.into_iter().collect();
    let place = choices.iter().position(|choice| *choice == now).unwrap_or(0) as isize;
    choices[(place + step).rem_euclid(choices.len() as isize) as usize]
}

impl App {
    pub(super) fn language(&self) -> Language {
        self.preferences.settings.language.unwrap_or(self.preferences.system_language)
    }

    pub(super) fn look(&self) -> Look {
        let Preferences { settings: Settings { theme, scanlines, .. }, picture, .. } =
            &self.preferences;
        Look { theme, language: self.language(), scanlines: *scanlines, picture: picture.clone() }
    }

    pub(super) fn next_theme(&mut self, host: &mut dyn Host) {
        self.preferences
            .change(host, |settings| settings.theme = cycle(Theme::ALL, settings.theme, 1));
        let title = self.preferences.settings.theme.title[self.language() as usize];
        self.tell(host, Phrase::ThemeIs, &[&title]);
    }

    pub(super) fn receive_picture(
        &mut self,
        host: &mut dyn Host,
        path: PathBuf,
        picture: Result<Arc<Picture>, FileError>,
    ) {
        if self.preferences.awaited.take_if(|awaited| *awaited == path).is_none() {
            return;
        }
        self.preferences.picture = picture.clone().ok();
        match picture {
            Ok(_) => self.preferences.change(host, |settings| settings.background = Some(path)),
            Err(error) => self.warn(host, Phrase::CannotShowPicture, &error),
        }
    }

    pub(super) fn exported(
        &mut self,
        host: &dyn Host,
        path: &Path,
        outcome: Result<(), FileError>,
    ) {
        match outcome {
            Ok(()) => self.tell(host, Phrase::Exported, &[&path.display()]),
            Err(error) => self.warn(host, Phrase::CannotExport, &error),
        }
    }
}

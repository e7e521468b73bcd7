//! What the status line says, and for how long.
//!
//! A message goes when the player does something, never on a timer, so that the loop can sleep.

use std::collections::VecDeque;
use std::fmt::Display;
use std::time::Duration;

use super::App;
use super::host::Host;
use crate::error::FileError;
use crate::settings::Language;
use crate::store::requests::{Report, Subject};
use crate::ui::{Message, Phrase};

/// Playing on doesn't clear a warning before it has been up this long.
const TIME_TO_READ: Duration = Duration::from_secs(4);

#[derive(Default)]
pub struct Status {
    /// The first is on screen, since `since`. Those behind it are warnings not yet read.
    queue: VecDeque<Message>,
    since: Duration,
    /// Stays for as long as saving fails.
    failure: Option<Message>,
}

impl Status {
    pub fn message(&self) -> Option<&Message> {
        self.queue.front().or(self.failure.as_ref())
    }

    /// The player has gone on to something else.
    pub fn move_on(&mut self, now: Duration) {
        if self.queue.front().is_some_and(|up| !up.is_warning || now >= self.since + TIME_TO_READ) {
            self.queue.pop_front();
            self.since = now;
        }
    }

    fn put(&mut self, message: Message, now: Duration) {
        self.queue.retain(|waiting| waiting.is_warning && *waiting != message);
        self.queue.push_front(message);
        self.since = now;
    }

    pub fn report(&mut self, report: &Report, language: Language, now: Duration) {
        let plain = |phrase: Phrase| phrase.text(language).to_owned();
        let (text, is_warning) = match report {
            Report::Bests(_) => return,
            Report::Failing(error) => {
                let text = Phrase::SavingFails.because(language, error);
                self.failure = Some(Message { text, is_warning: true });
                return self.queue.retain(|waiting| waiting.is_warning);
            }
            Report::SavingAgain => {
                self.failure = None;
                (plain(Phrase::SavingAgain), false)
            }
            Report::QuickSaved => (plain(Phrase::Saved), false),
            Report::Damaged { resumed: true } => (plain(Phrase::Recovered), true),
            Report::Damaged { resumed: false } => (plain(Phrase::NotRecovered), true),
            Report::SecondWindow => (plain(Phrase::SecondWindow), true),
            Report::LeftAlone(subject, error) => {
                let phrase = match subject {
                    Subject::Autosave => Phrase::AutosaveLeftAlone,
                    Subject::QuickSave => Phrase::QuickSaveLeftAlone,
                    Subject::Bests => Phrase::BestsLeftAlone,
                    Subject::Settings => Phrase::SettingsLeftAlone,
                };
                (phrase.because(language, error), true)
            }
        };
        self.put(Message { text, is_warning }, now);
    }
}

impl App {
    /// Says something in the footer.
    pub(super) fn tell(&mut self, host: &dyn Host, phrase: Phrase, values: &[&dyn Display]) {
        let text = phrase.with(self.language(), values);
        self.footer.put(Message { text, is_warning: false }, host.now());
    }

    /// Says in the footer what could not be done, and why.
    pub(super) fn warn(&mut self, host: &dyn Host, phrase: Phrase, error: &FileError) {
        let text = phrase.because(self.language(), error);
        self.footer.put(Message { text, is_warning: true }, host.now());
    }
}

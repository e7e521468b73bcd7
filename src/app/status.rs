//! What the status line says, and for how long.
//!
//! A message goes when the player does something, never on a timer, so that the loop can sleep.

use std::collections::VecDeque;
use std::time::Duration;

use crate::data::store::requests::{Report, Subject};
use crate::media::language::{Text, text};
use crate::ui::numbers;
use crate::ui::scaffold::Message;

/// Playing on doesn't clear a warning before it has been up this long.
const TIME_TO_READ: Duration = Duration::from_secs(4);

/// The messages that are still true.
#[derive(Default)]
pub struct Status {
    /// The answer to what the player did last. The next answer takes its place.
    reply: Option<Message>,
    /// Warnings from the data folder, the latest first. Each waits until it has been read.
    notices: VecDeque<Text>,
    /// When the message on screen came up.
    since: Duration,
    /// Why saving fails, for as long as it does.
    failure: Option<Text>,
}

fn warning(text: Text) -> Message {
    Message { text, offer: None, is_warning: true }
}

impl Status {
    /// What the line says. A failure to save comes first, and only a warning is let in beside it.
    pub fn message(&self) -> Option<Message> {
        let Some(failure) = &self.failure else { return self.latest() };
        let mut parts = vec![failure.clone()];
        if let Some(latest) = self.latest()
            && latest.is_warning
        {
            parts.push(latest.text);
        }
        Some(warning(Text::Joined(parts, " | ")))
    }

    fn latest(&self) -> Option<Message> {
        self.reply.clone().or_else(|| self.notices.front().cloned().map(warning))
    }

    /// Whether something is unsaved.
    pub fn is_failing(&self) -> bool {
        self.failure.is_some()
    }

    /// Takes a message away, as its cause has ended.
    pub fn end(&mut self, text: &Text) {
        if self.reply.as_ref().is_some_and(|reply| reply.text == *text) {
            self.reply = None;
        }
        self.notices.retain(|notice| notice != text);
    }

    /// Takes the last answer away, as a later try has gone differently.
    pub fn end_reply(&mut self) {
        self.reply = None;
    }

    /// Makes way for advice that the player has asked for.
    pub fn clear(&mut self) {
        self.reply = None;
        self.notices.clear();
    }

    /// Says where a file went. That matters even while saving fails, as it may be the way out.
    pub fn written(&mut self, text: Text, now: Duration) {
        self.put(Message { text, offer: None, is_warning: self.is_failing() }, now);
    }

    /// Takes the message away if it can have been read, as the player has gone on.
    pub fn move_on(&mut self, now: Duration) {
        let Some(latest) = self.latest() else { return };
        if latest.is_warning && now < self.since + TIME_TO_READ {
            return;
        }
        if self.reply.is_some() {
            self.reply = None;
        } else {
            self.notices.pop_front();
        }
        self.since = now;
    }

    /// Shows how far the coach has come, until that is all the way.
    pub fn solving(&mut self, share: f32, now: Duration) {
        if share < 1.0 {
            self.say(text!(Solving, share = numbers::percent(share)), now);
        } else {
            self.end_plain_reply();
        }
    }

    fn end_plain_reply(&mut self) {
        if self.reply.as_ref().is_some_and(|reply| !reply.is_warning) {
            self.reply = None;
        }
    }

    /// Answers the player.
    pub fn say(&mut self, text: Text, now: Duration) {
        self.put(Message { text, offer: None, is_warning: false }, now);
    }

    /// Answers the player with a warning, which stays until it can have been read.
    pub fn warn(&mut self, text: Text, now: Duration) {
        self.put(warning(text), now);
    }

    fn put(&mut self, message: Message, now: Duration) {
        self.reply = Some(message);
        self.since = now;
    }

    /// Warns of something that stays true whatever the player does next.
    pub fn notify(&mut self, text: Text, now: Duration) {
        self.end(&text);
        self.end_plain_reply();
        self.notices.push_front(text);
        self.since = now;
    }

    /// Words the news from the data folder.
    pub fn report(&mut self, report: Report, now: Duration) {
        match report {
            Report::Bests(_) => {}
            Report::Failing(cause) => {
                self.failure = Some(text!(SavingFails, cause));
                self.end_plain_reply();
            }
            Report::SavingAgain => {
                self.failure = None;
                self.say(text!(SavingAgain), now);
            }
            Report::QuickSaved => self.say(text!(Saved), now),
            Report::UnknownSetting(cause) => {
                self.say(text!(Named, name = "settings.toml", cause), now);
            }
            Report::Damaged { resumed: true } => self.notify(text!(Recovered), now),
            Report::Damaged { resumed: false } => self.notify(text!(NotRecovered), now),
            Report::WorkedAround(cause) => self.notify(text!(WorkedAround, cause), now),
            Report::BestsRebuilt => self.notify(text!(BestsRebuilt), now),
            Report::SecondWindow => self.notify(text!(SecondWindow), now),
            Report::LeftAlone(subject, cause) => match subject {
                Subject::QuickSave => self.warn(text!(QuickSaveLeftAlone, cause), now),
                Subject::Autosave => self.notify(text!(AutosaveLeftAlone, cause), now),
                Subject::Bests => self.notify(text!(BestsLeftAlone, cause), now),
                Subject::Settings => self.notify(text!(SettingsLeftAlone, cause), now),
                Subject::Practice => self.notify(text!(Named, name = "practice.bin", cause), now),
            },
        }
    }
}

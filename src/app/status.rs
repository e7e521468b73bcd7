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

#[derive(Default)]
pub struct Status {
    /// The first is on screen, since `since`. Those behind it are warnings not yet read.
    queue: VecDeque<Message>,
    since: Duration,
    /// Stays for as long as saving fails.
    failure: Option<Text>,
}

impl Status {
    /// A failure to save comes first, and only another warning is let in beside it.
    pub fn message(&self) -> Option<Message> {
        let Some(failure) = &self.failure else { return self.queue.front().cloned() };
        let mut parts = vec![failure.clone()];
        if let Some(first) = self.queue.front()
            && first.is_warning
        {
            parts.push(first.text.clone());
        }
        let text = Text::Joined(parts, " | ");
        Some(Message { text, offer: None, is_warning: true })
    }

    pub fn is_failing(&self) -> bool {
        self.failure.is_some()
    }

    /// Takes a message away, as its cause has ended.
    #[cfg_attr(not(target_family = "wasm"), allow(dead_code))]
    pub fn end(&mut self, text: &Text) {
        self.queue.retain(|message| message.text != *text);
    }

    /// Makes way for an answer that the player has asked for.
    pub fn clear(&mut self) {
        self.queue.clear();
    }

    /// Says where a file went. That matters even while saving fails, as it may be the way out.
    pub fn written(&mut self, text: Text, now: Duration) {
        self.put(Message { text, offer: None, is_warning: self.failure.is_some() }, now);
    }

    /// The player has gone on to something else.
    pub fn move_on(&mut self, now: Duration) {
        if self.queue.front().is_some_and(|up| !up.is_warning || now >= self.since + TIME_TO_READ) {
            self.queue.pop_front();
            self.since = now;
        }
    }

    /// Shows how far the coach has come, until that is all the way.
    pub fn solving(&mut self, share: f32, now: Duration) {
        self.queue.retain(|waiting| waiting.is_warning);
        if share < 1.0 {
            self.say(text!(Solving, share = numbers::percent(share)), now);
        }
    }

    pub fn say(&mut self, text: Text, now: Duration) {
        self.put(Message { text, offer: None, is_warning: false }, now);
    }

    pub fn warn(&mut self, text: Text, now: Duration) {
        self.put(Message { text, offer: None, is_warning: true }, now);
    }

    fn put(&mut self, message: Message, now: Duration) {
        self.queue.retain(|waiting| waiting.is_warning && *waiting != message);
        self.queue.push_front(message);
        self.since = now;
    }

    /// Words the news from the data folder.
    pub fn report(&mut self, report: Report, now: Duration) {
        let warning = match report {
            Report::Bests(_) => return,
            Report::Failing(cause) => {
                self.failure = Some(text!(SavingFails, cause));
                return self.queue.retain(|waiting| waiting.is_warning);
            }
            Report::SavingAgain => {
                self.failure = None;
                return self.say(text!(SavingAgain), now);
            }
            Report::QuickSaved => return self.say(text!(Saved), now),
            Report::Damaged { resumed: true } => text!(Recovered),
            Report::Damaged { resumed: false } => text!(NotRecovered),
            Report::WorkedAround(cause) => text!(WorkedAround, cause),
            Report::UnknownSetting(cause) => {
                return self.say(text!(Named, name = "settings.toml", cause), now);
            }
            Report::BestsRebuilt => text!(BestsRebuilt),
            Report::LeftAlone(Subject::Practice, cause) => {
                text!(Named, name = "practice.bin", cause)
            }
            Report::SecondWindow => text!(SecondWindow),
            Report::LeftAlone(Subject::Autosave, cause) => text!(AutosaveLeftAlone, cause),
            Report::LeftAlone(Subject::QuickSave, cause) => text!(QuickSaveLeftAlone, cause),
            Report::LeftAlone(Subject::Bests, cause) => text!(BestsLeftAlone, cause),
            Report::LeftAlone(Subject::Settings, cause) => text!(SettingsLeftAlone, cause),
        };
        self.warn(warning, now);
    }
}

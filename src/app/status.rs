//! What the status line says, and for how long.
//!
//! A message goes when the player does something, never on a timer, so that the loop can sleep.

use std::collections::VecDeque;
use std::time::Duration;

use crate::language::{Text, text};
use crate::store::requests::{Report, Subject};
use crate::ui::Scene;

/// Playing on doesn't clear a warning before it has been up this long.
const TIME_TO_READ: Duration = Duration::from_secs(4);

#[derive(PartialEq)]
struct Message {
    text: Text,
    is_warning: bool,
}

#[derive(Default)]
pub struct Status {
    /// The first is on screen, since `since`. Those behind it are warnings not yet read.
    queue: VecDeque<Message>,
    since: Duration,
    /// Stays for as long as saving fails.
    failure: Option<Text>,
}

impl Status {
    pub fn draw(&self, scene: &mut Scene) {
        match (self.queue.front(), &self.failure) {
            (Some(message), _) => scene.status(&message.text, message.is_warning),
            (None, Some(failure)) => scene.status(failure, true),
            (None, None) => {}
        }
    }

    /// The player has gone on to something else.
    pub fn move_on(&mut self, now: Duration) {
        if self.queue.front().is_some_and(|up| !up.is_warning || now >= self.since + TIME_TO_READ) {
            self.queue.pop_front();
            self.since = now;
        }
    }

    pub fn say(&mut self, text: Text, now: Duration) {
        self.put(Message { text, is_warning: false }, now);
    }

    pub fn warn(&mut self, text: Text, now: Duration) {
        self.put(Message { text, is_warning: true }, now);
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
            Report::SecondWindow => text!(SecondWindow),
            Report::LeftAlone(Subject::Autosave, cause) => text!(AutosaveLeftAlone, cause),
            Report::LeftAlone(Subject::QuickSave, cause) => text!(QuickSaveLeftAlone, cause),
            Report::LeftAlone(Subject::Bests, cause) => text!(BestsLeftAlone, cause),
            Report::LeftAlone(Subject::Settings, cause) => text!(SettingsLeftAlone, cause),
        };
        self.warn(warning, now);
    }
}

//! The list of the lessons. None is locked.

use strum::VariantArray;

use super::lesson::LessonScreen;
use super::wording;
use crate::app::screens::prelude::*;
use crate::model::course::Lesson;
use crate::model::practice::Journal;
use crate::ui::kit::{Icon, item};

/// The room for a lesson's number, so that the titles line up.
const NUMBER_WIDTH: f32 = 36.0;

/// A lesson's place in the course, from 1.
pub fn number(lesson: Lesson) -> usize {
    Lesson::VARIANTS.iter().take_while(|&&other| other != lesson).count() + 1
}

/// The lesson to go on with: the one after the last tick, or else the first that was skipped.
pub fn first_open(journal: &Journal) -> Option<Lesson> {
    let all = Lesson::VARIANTS;
    let after_last_tick = all.iter().rposition(|&one| journal.is_done(one)).map_or(0, |at| at + 1);
    let skipped = || all.iter().find(|&&one| !journal.is_done(one));
    all.get(after_last_tick).or_else(skipped).copied()
}

/// How many lessons are done, in words.
pub fn progress(journal: &Journal) -> Text {
    let done = Lesson::VARIANTS.iter().filter(|&&lesson| journal.is_done(lesson)).count();
    text!(LessonsDone, done, all = Lesson::VARIANTS.len())
}

/// The screen with that list.
pub struct Course {
    cursor: Cursor,
    journal: Journal,
}

impl Course {
    /// Opens at the lesson to go on with.
    pub fn new(journal: &Journal) -> Course {
        let mut cursor = Cursor::default();
        cursor.selected = first_open(journal).map_or(0, |lesson| number(lesson) - 1);
        Course { cursor, journal: journal.clone() }
    }

    fn row_view<'a>(&self, lesson: Lesson) -> Widget<'a> {
        let place = figure(number(lesson).to_string()).digit_size(2).dim().wide(NUMBER_WIDTH);
        let title = wording::title(lesson);
        let shown = item(title).before(place);
        if !self.journal.is_done(lesson) {
            return shown.view();
        }
        let spoken = text!(Named, name = title, cause = Phrase::LessonIsDone);
        shown.after(Icon::Tick.view(2).ink(Ink::Good)).view().named(spoken)
    }
}

impl Screen for Course {
    fn enter(&mut self, _: &Context) -> Requests {
        vec![Work::Read(Query::Journal).into()]
    }

    fn receive(&mut self, done: Done, _: &Context) -> Requests {
        if let Done::Stored(Ok(Answer::Journal(journal))) = done {
            self.journal = journal;
        }
        Vec::new()
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let row_view = |place: usize| self.row_view(Lesson::VARIANTS[place]);
        let lessons = list::list(&self.cursor, Lesson::VARIANTS.len(), row_view);
        cx.scaffold.page(Phrase::AllLessons).body([lessons]).view()
    }

    fn command(&mut self, command: Command, _: &Context) -> Requests {
        match self.cursor.choose(command, Lesson::VARIANTS.len()) {
            Some(place) => open(LessonScreen::new(Lesson::VARIANTS[place])),
            None => Vec::new(),
        }
    }
}

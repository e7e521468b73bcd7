//! Reviews as tasks. The last finished one is kept, so that opening it again costs no work.

use std::sync::{Mutex, PoisonError};

use super::{CoachAnswer, Listener};
use crate::model::coach::Threads;
use crate::model::coach::judge::Measure;
use crate::model::coach::review::{Finding, Remark, Review};
use crate::model::game::{Game, Start, Turn};

/// All that a review follows from.
#[derive(PartialEq)]
struct Subject {
    start: Start,
    turns: Vec<Turn>,
    measure: Measure,
}

static LAST: Mutex<Option<(Subject, Review)>> = Mutex::new(None);

/// Tells the findings that come after the remarks `so_far`.
pub fn finish(
    game: &Game,
    measure: Measure,
    so_far: Vec<Remark>,
    threads: Threads,
    listener: &impl Listener,
) {
    let turns = game.turns().take(game.moves()).collect();
    let subject = Subject { start: *game.start(), turns, measure };
    let mut review = Review::default();
    let told = so_far.len();
    match remarks_on(&subject) {
        Some(all) => {
            listener.tell(CoachAnswer::Finding(Finding::Remarks(all[told..].to_vec())));
            review.add(Finding::Remarks(all));
        }
        None => review.add(Finding::Remarks(so_far)),
    }
    let review = review.finish(game, measure, threads, |finding| {
        listener.tell(CoachAnswer::Finding(finding.clone()));
        listener.go_on()
    });
    if review.is_finished() {
        *LAST.lock().unwrap_or_else(PoisonError::into_inner) = Some((subject, review));
    }
}

/// The last review's remarks, if it was of this subject.
fn remarks_on(subject: &Subject) -> Option<Vec<Remark>> {
    match &*LAST.lock().unwrap_or_else(PoisonError::into_inner) {
        Some((last, review)) if last == subject => Some(review.remarks.clone()),
        _ => None,
    }
}

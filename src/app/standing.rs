//! The questions that are asked before a game loses its standing.
//!
//! A game has standing while it is unfinished and has had no help, or is a sprint that can still get
//! a time. Every request passes here, so no screen can forget to ask.

use super::session::Session;
use crate::app::screens::confirm::Confirm;
use crate::app::screens::{GameAction, Request, Requests, Work};
use crate::app::tasks::CoachTask;
use crate::media::language::Phrase;
use crate::model::game::{Aid, Attempt, Game, Kind};
use crate::model::rules::Board;

/// What the player is asked, and the label of the yes.
pub struct Question {
    words: Phrase,
    yes: Phrase,
}

impl Question {
    /// The screen that asks it, and holds `requests` until the player has agreed.
    pub fn before(self, requests: Requests, game: &Game) -> Confirm {
        // A sprint stays paused under the question, so its board must stay hidden.
        let board = if game.is_paused() { Board::empty(game.size()) } else { *game.board() };
        Confirm {
            question: self.words.into(),
            board,
            yes: (self.yes, vec![Request::Agreed(requests)]),
        }
    }
}

fn ask(words: Phrase, yes: Phrase) -> Option<Question> {
    Some(Question { words, yes })
}

/// The question that must come before `request`, if one must.
pub fn question(session: &Session, request: &Request) -> Option<Question> {
    let game = session.game();
    match request {
        Request::Work(Work::AskCoach(task)) => before_advice(game, task),
        Request::Game(GameAction::Watch(theirs)) => before_watching(session, theirs),
        Request::Game(GameAction::Undo) if game.has_standing() && has_one_chance(game) => {
            ask(Phrase::AskUndo, Phrase::Undo)
        }
        Request::Game(GameAction::Deal(..) | GameAction::DealTutored(..)) => before_leaving(game),
        Request::Game(GameAction::SwitchTo(next)) if next.id() == game.id() => {
            if game.has_standing() && next.moves() <= game.moves() {
                before_going_back(next)
            } else {
                None
            }
        }
        Request::Game(GameAction::SwitchTo(next)) => {
            before_leaving(game).or_else(|| before_taking_up(session, next))
        }
        _ => None,
    }
}

/// Whether this is a day's game or an unfinished sprint. Only in those do undo and F9 ask first.
fn has_one_chance(game: &Game) -> bool {
    game.kind() == Kind::Daily || game.open_sprint().is_some()
}

fn before_advice(game: &Game, task: &CoachTask) -> Option<Question> {
    let aid = task.aid()?;
    if !game.has_standing() || !game.is_changed_by(aid) {
        return None;
    }
    match aid {
        Aid::Review(_) => ask(Phrase::AskReview, Phrase::Review),
        _ => ask(Phrase::AskHint, Phrase::ShowHint),
    }
}

fn before_watching(session: &Session, theirs: &Game) -> Option<Question> {
    let tiles = theirs.tiles()?;
    if theirs.kind() != Kind::Brought || session.has_watched(theirs) {
        None
    } else if session.has_standing_on(tiles) {
        ask(Phrase::AskWatch, Phrase::Watch)
    } else if theirs.day().is_some_and(|day| !session.has_seen_day(day)) {
        ask(Phrase::AskWatchDaily, Phrase::Watch)
    } else {
        None
    }
}

fn before_leaving(game: &Game) -> Option<Question> {
    if game.is_sprinting() { ask(Phrase::AskLeaveSprint, Phrase::LeaveSprint) } else { None }
}

/// The question before a game that was left is taken up in the form of `copy`.
fn before_taking_up(session: &Session, copy: &Game) -> Option<Question> {
    let line = copy.line();
    let is_open = line.marks.weight() == 0 && !line.end().board.is_over();
    let had_standing = if copy.notes.aids.load {
        // The records need not have been read before a load, so the copy must speak for itself.
        is_open && copy.counts() && copy.notes.attempt != Attempt::Retry
    } else {
        session.has_standing_in(copy.id())
    };
    if had_standing { before_going_back(copy) } else { None }
}

/// The question before a game with standing goes on from `copy`, which may be an earlier state.
fn before_going_back(copy: &Game) -> Option<Question> {
    let aids = copy.notes.aids;
    if aids.load && has_one_chance(copy) {
        ask(Phrase::AskLoad, Phrase::Load)
    } else if aids.undo && !aids.load && copy.moves() < copy.length() {
        ask(Phrase::AskPlayOn, Phrase::PlayOn)
    } else {
        None
    }
}

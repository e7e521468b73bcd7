//! Starting on what a file or the clipboard held. The game that it replaces is kept.

use super::confirm::Confirm;
use super::prelude::*;
use crate::data::error::FileError;
use crate::data::format::Opened;
use crate::data::format::pasted::{Pasted, Seed};
use crate::model::game::Rival;
use crate::model::rules::{Board, Rule};

/// Takes each answer on the way from bytes to the play screen.
pub fn receive(done: Done, cx: &Context) -> Requests {
    match done {
        Done::File(FileAnswer::Backup(bytes)) => {
            vec![Work::ReadAndWait(Query::Restore(bytes)).into()]
        }
        Done::Stored(Ok(Answer::Restored(restored))) => super::backup::take_up(*restored, cx),
        Done::File(FileAnswer::Opened(Ok(opened)))
        | Done::Pasted(Pasted { opened: Some(Ok(opened)), .. }) => start_on(opened),
        Done::File(FileAnswer::Opened(Err(FileError::Unshaped(doubt))))
        | Done::Pasted(Pasted { opened: Some(Err(FileError::Unshaped(doubt))), .. }) => {
            ask_size(doubt.0, start_on(Opened::Text(doubt.0, None)))
        }
        Done::File(FileAnswer::Opened(Err(cause))) | Done::Stored(Err(cause)) => {
            warn(text!(CannotLoad, cause))
        }
        Done::Pasted(Pasted { opened: Some(Err(cause)), .. }) => warn(text!(CannotPaste, cause)),
        Done::Pasted(Pasted { seed: Some(Seed(seed, size, rule)), to_beat, .. }) => {
            let mut game = Game::new(size.unwrap_or_default(), rule.unwrap_or_default(), seed);
            game.rival = to_beat.map(|score| Rival::scoring(score).into());
            vec![GameAction::SwitchTo(game.into()).into()]
        }
        Done::Stored(Ok(Answer::Owned(game))) => vec![GameAction::SwitchTo(game).into()],
        _ => Vec::new(),
    }
}

/// Asks whether an oblong board is meant, as a square with a row missing looks the same.
pub fn ask_size(board: Board, yes: Requests) -> Requests {
    open(Confirm {
        question: text!(AskOblong, size = board.size()),
        board,
        yes: (Phrase::Open, yes),
    })
}

fn start_on(opened: Opened) -> Requests {
    let may_be_anothers = opened.may_be_anothers();
    let note = opened.note();
    let (game, bests) = opened.for_window(Rule::default(), 0);
    if may_be_anothers {
        return vec![Work::ReadAndWait(Query::Owner(Box::new(game))).into()];
    }
    let mut requests = vec![
        GameAction::RaiseBests(Box::new(bests)).into(),
        GameAction::SwitchTo(Box::new(game)).into(),
    ];
    if let Some(note) = note {
        requests.push(Feedback::Warn(note).into());
    }
    requests
}

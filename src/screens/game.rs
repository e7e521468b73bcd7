//! One past game, and what can be done with it.

use super::prelude::*;
use super::replay::Replay;
use super::review::ReviewPage;
use crate::format::Save;

type Entry = (Phrase, fn(&Game, &Context) -> Requests);

const ENTRIES: [Entry; 4] = [
    (Phrase::BringBack, |game, _| vec![Request::TakeUp(game.clone().into())]),
    (Phrase::Replay, replay),
    (Phrase::Review, review),
    (Phrase::ExportGif, export),
];

pub struct GamePage(Game, Cursor);

/// Opens the page for the game that the data folder has answered with.
pub fn open_answer(done: Done) -> Requests {
    match done {
        Done::Stored(Ok(Answer::Game(save))) => open(GamePage::new(save.game)),
        Done::Stored(Err(cause)) => vec![Request::Warn(text!(CannotLoad, cause))],
        _ => Vec::new(),
    }
}

impl GamePage {
    pub fn new(game: Game) -> GamePage {
        GamePage(game, Cursor::default())
    }
}

impl Screen for GamePage {
    fn draw(&self, scene: &mut Scene, _: &Context) {
        let rows = ENTRIES.map(|(name, _)| Row::Plain(name.into())).into();
        let title = numbers::date(self.0.notes.last_played);
        List { preview: Some(&self.0), ..List::new(title, rows, self.1) }.draw(scene);
    }

    fn control(&mut self, control: Control, cx: &Context) -> Requests {
        match self.1.control(control, ENTRIES.len()) {
            Some(Pick::Choose(row)) => ENTRIES[row].1(&self.0, cx),
            _ => Vec::new(),
        }
    }
}

pub fn replay(game: &Game, cx: &Context) -> Requests {
    open(Replay::new(game.clone(), cx.now))
}

pub fn review(game: &Game, _: &Context) -> Requests {
    if game.moves() == 0 {
        say(Phrase::NothingToReview)
    } else {
        open(ReviewPage::new(game.clone()))
    }
}

pub fn export(game: &Game, cx: &Context) -> Requests {
    let name = format!("2048-{}-{}-{}.gif", game.size(), game.start().seed, game.score());
    let save = Save { game: game.clone(), best: cx.session.bests.of(game.size()) };
    vec![Task::ExportGif(save, cx.look.clone(), name).into(), Request::Say(text!(Exporting))]
}

/// Starts a new game of the same size and rule.
pub fn deal_like(game: &Game) -> Requests {
    vec![Request::Deal(game.size(), game.start().rule, None)]
}

/// A new game that goes on from the move that `game` stands at. Going back is an undo.
pub fn branch(game: &Game) -> Game {
    let mut branch = game.clone();
    branch.notes.marks.undo |= game.moves() < game.length();
    branch.notes.told_of_win = game.board().judge() == crate::rules::Verdict::Won;
    branch.forget_undone();
    branch
}

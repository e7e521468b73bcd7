//! One game, and what can be done with it.

use super::branches::Branches;
use super::prelude::*;
use super::replay::Replay;
use super::review::ReviewPage;

type Entry = (Phrase, fn(&Game, &Context) -> Requests);

const ENTRIES: &[Entry] = &[
    (Phrase::BringBack, |game, _| vec![Request::TakeUp(game.clone().into())]),
    (Phrase::Replay, replay),
    (Phrase::Review, review),
    (Phrase::Share, |game, _| open(super::share::Share::new(game.clone()))),
    (Phrase::Lines, |game, _| open(Branches::new(game.clone()))),
    // The last, as only somebody else's game has it.
    (Phrase::Race, race),
];

pub struct GamePage(Game, Cursor);

impl GamePage {
    pub fn new(game: Game) -> GamePage {
        GamePage(game, Cursor::default())
    }

    fn entries(&self) -> &'static [Entry] {
        &ENTRIES[..ENTRIES.len() - usize::from(!self.0.can_be_raced())]
    }
}

impl Screen for GamePage {
    fn enter(&mut self, cx: &Context) -> Requests {
        self.0 = cx.session.marked(self.0.clone());
        Vec::new()
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let title = if self.0.id() == cx.game().id() { Phrase::ThisGame } else { Phrase::PastGame };
        let menu = list::menu(&self.1, self.entries().iter().map(|&(name, _)| name));
        let note = text!(LineCount, lines = self.0.lines().count());
        cx.page.of(title, cx.beside_game(menu, &self.0), [], note)
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        self.1
            .choose(command, self.entries().len())
            .map(|row| ENTRIES[row].1(&self.0, cx))
            .unwrap_or_default()
    }
}

/// Opens the page for the game that the data folder has answered with, as `view` puts it.
pub fn open_answer(done: Done, view: impl FnOnce(Game) -> Game) -> Requests {
    match done {
        Done::Stored(Ok(Answer::Games(mut games))) => {
            games.pop().map(|game| open(GamePage::new(view(game)))).unwrap_or_default()
        }
        Done::Stored(Err(cause)) => warn(text!(CannotLoad, cause)),
        _ => Vec::new(),
    }
}

pub fn replay(game: &Game, cx: &Context) -> Requests {
    watching(game).chain(open(Replay::new(game.clone(), cx.now))).collect()
}

pub fn review(game: &Game, _: &Context) -> Requests {
    if game.moves() == 0 {
        return say(Phrase::NothingToReview);
    }
    watching(game).chain(open(ReviewPage::new(game.clone(), Default::default()))).collect()
}

/// Starts the player's own game on the same tiles, with the other's score beside it.
pub fn race(theirs: &Game, _: &Context) -> Requests {
    let mut own = Game::from_start(*theirs.start());
    own.rival = Some(theirs.best_line().clone().into());
    vec![Request::TakeUp(own.into())]
}

fn watching(game: &Game) -> impl Iterator<Item = Request> {
    std::iter::once(Request::Watch(game.clone().into()))
}

/// Starts a new game of the same size and rule.
pub fn deal_like(game: &Game) -> Requests {
    vec![Request::Deal(game.size(), game.start().rule, None)]
}

/// Plays on from the move that `game` stands at. Going back is an undo.
pub fn play_on(game: &Game) -> Requests {
    let mut game = game.clone();
    game.notes.aids.undo |= game.moves() < game.length();
    game.notes.told_of_win = game.board().has_goal();
    vec![Request::TakeUp(game.into())]
}

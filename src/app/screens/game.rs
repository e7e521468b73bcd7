//! One game, and what can be done with it.

use super::branches::Branches;
use super::prelude::*;
use super::replay::Replay;
use super::review::ReviewScreen;

type Entry = (Phrase, fn(&Game, &Context) -> Requests);

const ENTRIES: &[Entry] = &[
    (Phrase::BringBack, |game, _| vec![GameAction::SwitchTo(game.clone().into()).into()]),
    (Phrase::Replay, replay),
    (Phrase::Review, review),
    (Phrase::Share, |game, _| open(super::share::Share::new(game.clone()))),
    (Phrase::Lines, |game, _| open(Branches::new(game.clone()))),
    // The last, as not every game has them.
    (Phrase::Race, |game, _| race(game, false)),
    (Phrase::RaceByTime, |game, _| race(game, true)),
];

pub struct GameScreen(Game, Cursor);

impl GameScreen {
    pub fn new(game: Game) -> GameScreen {
        GameScreen(game, Cursor::default())
    }

    fn entries(&self) -> &'static [Entry] {
        let lacking =
            usize::from(!self.0.can_be_raced()) + usize::from(!self.0.can_be_raced_by_time());
        &ENTRIES[..ENTRIES.len() - lacking]
    }
}

impl Screen for GameScreen {
    fn enter(&mut self, cx: &Context) -> Requests {
        self.0 = cx.session.marked(self.0.clone());
        Vec::new()
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let title = if self.0.id() == cx.game().id() { Phrase::ThisGame } else { Phrase::PastGame };
        let menu = list::menu(&self.1, self.entries().iter().map(|&(name, _)| name));
        let note = match ENTRIES[self.1.selected].0 {
            Phrase::RaceByTime => text!(RaceByTimeMeans),
            _ => text!(LineCount, lines = self.0.lines().count()),
        };
        cx.scaffold.of(title, cx.beside_game(menu, &self.0), [], note)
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
            games.pop().map(|game| open(GameScreen::new(view(game)))).unwrap_or_default()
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
    watching(game).chain(open(ReviewScreen::new(game.clone(), Default::default()))).collect()
}

/// Starts the player's own game on the same tiles, with the other beside it.
pub fn race(theirs: &Game, by_time: bool) -> Requests {
    let warning = by_time.then_some(Feedback::Say(text!(RaceByTimeMeans)).into());
    [GameAction::SwitchTo(theirs.raced(by_time).into()).into()].into_iter().chain(warning).collect()
}

fn watching(game: &Game) -> impl Iterator<Item = Request> {
    std::iter::once(GameAction::Watch(game.clone().into()).into())
}

/// Starts a new game of the same size and rule, and after a sprint another.
pub fn deal_like(game: &Game) -> Requests {
    let sprint = game.notes.sprint.map(|sprint| GameAction::Sprint(sprint.goal).into());
    [GameAction::Deal(game.size(), game.start().rule, None).into()]
        .into_iter()
        .chain(sprint)
        .collect()
}

/// Plays on from the move that `game` stands at. Going back is an undo.
pub fn play_on(game: &Game) -> Requests {
    let mut game = game.clone();
    game.notes.aids.undo |= game.moves() < game.length();
    game.notes.told_of_win = game.board().has_goal();
    vec![GameAction::SwitchTo(game.into()).into()]
}

//! One game, and what can be done with it.

use super::branches::Branches;
use super::prelude::*;
use super::replay::Replay;
use super::review::ReviewScreen;
use super::share::Share;
use crate::model::game::Kind;

type Entry = (Phrase, fn(&Game, &Context) -> Requests);

const ENTRIES: &[Entry] = &[
    (Phrase::BringBack, |game, _| vec![GameAction::SwitchTo(game.clone().into()).into()]),
    (Phrase::Replay, replay),
    (Phrase::Review, review),
    (Phrase::Share, |game, _| open(Share::new(game.clone()))),
    (Phrase::Lines, |game, _| open(Branches::new(game.clone()))),
    // These two come last, since not every game has them.
    (Phrase::Race, |game, _| race(game, false)),
    (Phrase::RaceByTime, |game, _| race(game, true)),
];

/// The menu of one game.
pub struct GameScreen {
    game: Game,
    cursor: Cursor,
}

impl GameScreen {
    pub fn new(game: Game) -> GameScreen {
        GameScreen { game, cursor: Cursor::default() }
    }

    fn entries(&self) -> &'static [Entry] {
        let lacking = if self.game.can_be_raced_by_time() {
            0
        } else if self.game.can_be_raced() {
            1
        } else {
            2
        };
        &ENTRIES[..ENTRIES.len() - lacking]
    }
}

impl Screen for GameScreen {
    fn enter(&mut self, cx: &Context) -> Requests {
        self.game = cx.session.marked(self.game.clone());
        Vec::new()
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let title =
            if self.game.id() == cx.game().id() { Phrase::ThisGame } else { Phrase::PastGame };
        let menu = list::menu(&self.cursor, self.entries().iter().map(|&(name, _)| name));
        let note = match ENTRIES[self.cursor.selected].0 {
            Phrase::RaceByTime => text!(RaceByTimeMeans),
            _ => text!(LineCount, lines = self.game.lines().count()),
        };
        cx.scaffold.of(title, cx.beside_game(menu, &self.game), [], note)
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        let Some(row) = self.cursor.choose(command, self.entries().len()) else {
            return Vec::new();
        };
        let (_, act) = ENTRIES[row];
        act(&self.game, cx)
    }
}

/// Opens the menu of the game that the data folder has answered with, after `prepare` has had it.
pub fn open_answer(done: Done, prepare: impl FnOnce(Game) -> Game) -> Requests {
    match done {
        Done::Stored(Ok(Answer::Games(mut games))) => match games.pop() {
            Some(game) => open(GameScreen::new(prepare(game))),
            None => Vec::new(),
        },
        Done::Stored(Err(cause)) => warn(text!(CannotLoad, cause)),
        _ => Vec::new(),
    }
}

/// Opens the replay of a game.
pub fn replay(game: &Game, cx: &Context) -> Requests {
    watch(game, Replay::new(game.clone(), cx.now))
}

/// Opens the coach's review of a game.
pub fn review(game: &Game, _: &Context) -> Requests {
    if game.moves() == 0 {
        return say(Phrase::NothingToReview);
    }
    watch(game, ReviewScreen::new(game.clone(), Default::default()))
}

/// Starts the player's own game on the same tiles, with the other beside it.
pub fn race(theirs: &Game, by_time: bool) -> Requests {
    vec![GameAction::SwitchTo(Box::new(theirs.raced(by_time))).into()]
}

/// Opens a screen that shows the moves of `game`, and notes that they have been seen.
fn watch(game: &Game, screen: impl Screen + 'static) -> Requests {
    vec![
        GameAction::Watch(Box::new(game.clone())).into(),
        Navigation::Open(Box::new(screen)).into(),
    ]
}

/// Starts a new game of the same size and rule, and after a sprint another.
pub fn deal_like(game: &Game) -> Requests {
    let mut requests = vec![GameAction::Deal(game.size(), game.start().rule, None).into()];
    if let Some(sprint) = game.notes.sprint {
        requests.push(GameAction::Sprint(sprint.goal).into());
    }
    requests
}

/// Plays on from the move that `game` stands at. Going back is an undo.
pub fn play_on(game: &Game) -> Requests {
    let mut game = if game.kind() == Kind::Brought { game.taken_over() } else { game.clone() };
    if game.moves() < game.length() {
        game.notes.aids.undo = true;
    }
    game.notes.told_of_win = game.board().has_goal();
    vec![GameAction::SwitchTo(game.into()).into()]
}

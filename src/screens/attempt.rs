//! One board to find the move on, judged by the coach: "Try it" in a review, and Practice.

use super::game;
use super::prelude::*;
use crate::coach::hint::{Grade, Hint};
use crate::coach::reasons::Reason;
use crate::practice::{self, Puzzle};
use crate::rules::{Board, Rule};
use crate::store::requests::Write;
use crate::ui::advice;

enum Source {
    /// A game that stands at the board.
    Game(Box<Game>),
    /// The puzzles, the one in view first. `None` until the disk has answered.
    Practice(Option<Vec<Puzzle>>),
}

pub struct Attempt {
    source: Source,
    hint: Option<Hint>,
    /// Whether the hint is sharp enough to judge by.
    is_sure: bool,
    chosen: Option<Direction>,
    /// Only the first try at a board goes into Practice's books.
    is_booked: bool,
}

impl Attempt {
    pub fn in_game(game: Game) -> Attempt {
        Attempt { source: Source::Game(game.into()), ..Attempt::practice() }
    }

    pub fn practice() -> Attempt {
        Attempt {
            source: Source::Practice(None),
            hint: None,
            is_sure: false,
            chosen: None,
            is_booked: false,
        }
    }

    fn board(&self) -> Option<(Board, Rule)> {
        match &self.source {
            Source::Game(game) => Some((*game.board(), game.start().rule)),
            Source::Practice(puzzles) => {
                puzzles.as_ref()?.first().map(|puzzle| (puzzle.disguised(), puzzle.rule))
            }
        }
    }

    fn begin(&mut self, cx: &Context) -> Requests {
        (self.hint, self.is_sure, self.chosen, self.is_booked) = (None, false, None, false);
        self.board()
            .map(|(board, rule)| Task::Hint(board, rule, cx.settings.coach).into())
            .into_iter()
            .collect()
    }

    /// The chosen move and the hint, once that is sure.
    fn judged(&self) -> Option<(Direction, Hint)> {
        self.chosen.zip(self.hint).filter(|_| self.is_sure)
    }

    /// Notes the first try in Practice's books, and gives the puzzle as it then stands.
    fn book(&mut self, cx: &Context) -> Requests {
        let (Some((way, hint)), Source::Practice(Some(puzzles)), false) =
            (self.judged(), &self.source, self.is_booked)
        else {
            return Vec::new();
        };
        self.is_booked = true;
        vec![Request::Write(
            Write::Puzzles(vec![puzzles[0].tried(hint.is_fine(way), cx.timestamp)]).into(),
        )]
    }

    fn verdict(&self, board: &Board, rule: Rule) -> Text {
        let Some((way, hint)) = self.judged() else {
            return if self.chosen.is_some() { text!(Confirming) } else { text!(FindTheMove) };
        };
        if hint.is_fine(way) {
            return Text::Joined(vec![text!(WellDone), advice::summary(&hint, board, rule)], " ");
        }
        let grade = Grade::of(hint.loss(way).unwrap_or(0.0)).max(Grade::Inaccuracy);
        let why = hint.best().and_then(|best| Reason::of(board, rule, way, best));
        let why =
            why.map_or_else(|| advice::summary(&hint, board, rule), |why| advice::reason(way, why));
        Text::Sentence(text!(Named, name = advice::grade(grade), cause = why).into())
    }
}

impl Screen for Attempt {
    fn enter(&mut self, cx: &Context) -> Requests {
        match self.source {
            Source::Practice(None) => vec![Request::ReadAndWait(Query::Puzzles)],
            _ if self.hint.is_none() => self.begin(cx),
            _ => Vec::new(),
        }
    }

    fn receive(&mut self, done: Done, cx: &Context) -> Requests {
        match done {
            Done::Stored(Ok(Answer::Puzzles(puzzles))) => {
                self.source = Source::Practice(Some(practice::in_order(puzzles)));
                return self.begin(cx);
            }
            Done::Stored(Err(cause)) => return warn(text!(CannotLoad, cause)),
            Done::Hint(hint, is_sure) => (self.hint, self.is_sure) = (Some(hint), is_sure),
            _ => {}
        }
        self.book(cx)
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let Some((faced, rule)) = self.board() else {
            let body = card([words(Phrase::NoPuzzles).centre()]).spread();
            return cx.page.of(Phrase::Practice, body, [], "");
        };
        let shown = self.chosen.and_then(|way| faced.slide(way)).map_or(faced, |slid| slid.board);
        let mut panel = vec![advice::bars(self.judged().map(|(_, hint)| hint).as_ref()).grow()];
        let (title, next) = match &self.source {
            Source::Game(_) => (Phrase::TryIt, button_as(Phrase::PlayOnFromHere, Command::PlayOn)),
            Source::Practice(puzzles) => {
                let puzzles = puzzles.as_deref().unwrap_or_default();
                let commonest = practice::commonest(puzzles).into_iter().flat_map(|reason| {
                    [words(Phrase::Commonest).dim(), words(advice::mistake(reason)).ink(Ink::Bad)]
                });
                panel.push(
                    card([words(text!(PuzzleCount, boards = puzzles.len()))]).and(commonest).grow(),
                );
                (Phrase::Practice, button(Command::Next))
            }
        };
        let body = cx.page.with_panel(board(BoardView::of(shown)).on(Command::Tiles), 0.74, panel);
        cx.page.of(title, body, [next, button(Command::TryAgain)], self.verdict(&faced, rule))
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        let Some((board, _)) = self.board() else { return Vec::new() };
        let judged = self.judged().filter(|_| self.is_booked);
        match (command, &mut self.source) {
            (Command::Move(way), _)
                if board.slide(way).is_some() && (self.chosen.is_none() || self.is_sure) =>
            {
                self.chosen = Some(way)
            }
            (Command::TryAgain, _) if self.is_sure => self.chosen = None,
            (Command::PlayOn, Source::Game(game)) => {
                game.notes.aids.hints = true;
                return game::play_on(game)
                    .into_iter()
                    .chain(self.chosen.map(Request::Play))
                    .collect();
            }
            (Command::Next, Source::Practice(Some(puzzles))) => {
                puzzles[0].tries += u32::from(judged.is_some());
                puzzles.rotate_left(1);
                return self.begin(cx);
            }
            _ => {}
        }
        self.book(cx)
    }
}

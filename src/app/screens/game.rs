//! The page of one game: its figures, and what can be done with it.

use super::branches::{Branches, versions};
use super::confirm::Confirm;
use super::parts::{Entry, detail, entry_list, game_card};
use super::prelude::*;
use super::replay::Replay;
use super::review::ReviewScreen;
use super::share::Share;
use crate::data::store::requests::{Edit, Write};
use crate::model::game::Kind;
use crate::model::records::Summary;
use crate::model::rules::Rule;
use crate::ui::design::SNUG;

type Action = fn(&Game, &Context) -> Requests;

/// The page of one game.
pub struct GameScreen {
    game: Game,
    versions: usize,
    /// The game as the records list it, if it is a past game and they have come.
    listed: Option<Summary>,
    cursor: Cursor,
}

impl GameScreen {
    /// The page of `game`.
    pub fn new(game: Game) -> GameScreen {
        let versions = versions(&game).count();
        GameScreen { game, versions, listed: None, cursor: Cursor::default() }
    }

    fn is_under_way(&self, cx: &Context) -> bool {
        self.game.id() == cx.game().id()
    }

    fn entries(&self, cx: &Context) -> Vec<Entry<Action>> {
        let entry =
            |icon, name, means: Phrase, action: Action| Entry::new(icon, name, means, action);
        let mut entries = Vec::new();
        if !self.is_under_way(cx) || self.game.line() != cx.game().line() {
            entries.push(entry(
                Icon::Play,
                Phrase::BringBack,
                Phrase::BringBackMeans,
                |game, _| vec![GameAction::SwitchTo(game.clone().into()).into()],
            ));
        }
        entries.extend([
            entry(Icon::Redo, Phrase::Replay, Phrase::ReplayMeans, replay),
            entry(Icon::Chart, Phrase::Review, Phrase::ReviewMeans, review),
            entry(Icon::Share, Phrase::Share, Phrase::ShareMeans, |game, _| {
                open(Share::new(game.clone()))
            }),
        ]);
        if self.game.can_be_raced() {
            let action: Action = |game, _| race(game, false);
            entries.push(entry(Icon::Flag, Phrase::Race, Phrase::RaceMeans, action));
        }
        if self.game.can_be_raced_by_time() {
            let action: Action = |game, _| race(game, true);
            entries.push(entry(Icon::Clock, Phrase::RaceByTime, Phrase::RaceByTimeMeans, action));
        }
        if self.versions > 1 {
            let means = text!(VersionCount, count = self.versions);
            let action: Action = |game, _| open(Branches::new(game.clone()));
            entries.push(Entry::new(Icon::Undo, Phrase::Lines, means, action));
        }
        entries
    }

    fn facts<'a>(&self) -> Vec<Widget<'a>> {
        let game = &self.game;
        let mut facts = vec![
            detail(Phrase::Moves, game.moves()),
            detail(Phrase::Time, numbers::duration(game.millis_of(game.line()))),
        ];
        if game.tiles().is_some() {
            facts.push(detail(Phrase::Seed, game.start().seed));
        }
        if game.start().rule != Rule::default() {
            facts.push(detail(Phrase::Rule, numbers::rule(game.start().rule)));
        }
        facts
    }

    /// What a keyboard does in the game under way, or else Star and Delete.
    fn tools<'a>(&self, cx: &Context) -> Vec<Widget<'a>> {
        if self.is_under_way(cx) {
            let tools = [
                tool_button(Icon::Tick, Phrase::Save, Command::Save),
                tool_button(Icon::Folder, Phrase::Load, Command::Load),
                tool_button(Icon::Redo, Phrase::Redo, Command::Redo),
                tool_button(Icon::Play, Phrase::Autoplay, Command::Autoplay),
            ];
            return vec![buttons(tools).gap(2.0 * SNUG).grow()];
        }
        let Some(listed) = &self.listed else { return Vec::new() };
        let star = if listed.is_starred { Phrase::Unstar } else { Phrase::Star };
        let star = button_as(star, Command::Star).icon(Icon::Star);
        vec![star, button(Command::Delete).icon(Icon::Bin)]
    }

    fn toggle_star(&mut self) -> Requests {
        let Some(listed) = &mut self.listed else { return Vec::new() };
        listed.is_starred = !listed.is_starred;
        let mut requests = vec![edit(Edit::Star(listed.clone().into()))];
        if listed.is_starred {
            requests.extend(say(Phrase::StarKeeps));
        }
        requests
    }

    fn ask_to_delete(&self) -> Requests {
        let Some(listed) = &self.listed else { return Vec::new() };
        let delete = vec![edit(Edit::Delete(listed.id)), Navigation::Close.into()];
        let question = text!(AskDelete, score = listed.best.score);
        open(Confirm { question, board: listed.board, yes: (Phrase::Delete, delete) })
    }
}

fn edit(edit: Edit) -> Request {
    Work::Write(Box::new(Write::Edit(edit))).into()
}

impl Screen for GameScreen {
    fn enter(&mut self, cx: &Context) -> Requests {
        self.game = cx.session.with_hint_mark(self.game.clone());
        if self.is_under_way(cx) {
            Vec::new()
        } else {
            vec![Work::ReadAndWait(Query::Records).into()]
        }
    }

    fn receive(&mut self, done: Done, _: &Context) -> Requests {
        if let Done::Stored(Ok(Answer::Records(records, _))) = done {
            self.listed = records.kept().find(|listed| listed.id == self.game.id()).cloned();
        }
        Vec::new()
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        cx.scaffold
            .page(if self.is_under_way(cx) { Phrase::ThisGame } else { Phrase::PastGame })
            .lead([game_card(&self.game, self.facts(), cx)])
            .body([entry_list(&self.cursor, self.entries(cx))])
            .buttons(self.tools(cx))
            .view()
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        match command {
            Command::Redo | Command::Autoplay => vec![Navigation::ResumeWith(command).into()],
            Command::Star => self.toggle_star(),
            Command::Delete if self.is_under_way(cx) => say(Phrase::DeleteUnderWay),
            Command::Delete => self.ask_to_delete(),
            _ => {
                let entries = self.entries(cx);
                match self.cursor.choose(command, entries.len()) {
                    Some(row) => (entries[row].action)(&self.game, cx),
                    None => Vec::new(),
                }
            }
        }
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

//! Parts that several screens share: rows that lead somewhere, and a game in brief.

use super::prelude::*;
use crate::model::game::Marks;
use crate::model::rules::Rank;
use crate::ui::design::{self, GAP, PADDING, SNUG};

/// The side of the tile that stands for a game in a list.
const BADGE: f32 = 40.0;

/// A row that leads somewhere.
pub struct Entry<Action> {
    pub icon: Icon,
    pub name: Phrase,
    /// What it does, in a sentence.
    pub means: Text,
    pub action: Action,
}

impl<Action> Entry<Action> {
    /// A row with its icon, its name and its sentence.
    pub fn new(icon: Icon, name: Phrase, means: impl Into<Text>, action: Action) -> Self {
        Entry { icon, name, means: means.into(), action }
    }

    /// What is on the row.
    pub fn view<'a>(&self) -> Widget<'a> {
        self.with_lines([words(self.means.clone()).dim()])
    }

    /// The same without its sentence.
    pub fn brief<'a>(&self) -> Widget<'a> {
        self.with_lines([])
    }

    fn with_lines<'a>(&self, under: impl Widgets<'a>) -> Widget<'a> {
        let lines = column([words(self.name).heading().ink(Ink::Plain)]).and(under).gap(SNUG);
        row([self.icon.view(2).ink(Ink::Accent), lines.grow()]).gap(2.0 * GAP).middle()
    }
}

/// Entries in a list that scrolls by itself.
pub fn entry_list<'a, Action: 'a>(cursor: &'a Cursor, entries: Vec<Entry<Action>>) -> Widget<'a> {
    list::list(cursor, entries.len(), move |place| entries[place].view())
}

/// A row on a card, for a page that lays its few rows out itself.
pub fn row_card<'a>(
    place: usize,
    content: Widget<'a>,
    cursor: &Cursor,
    cx: &Context,
) -> Widget<'a> {
    let is_compact = design::is_compact(cx.scaffold.frame);
    let face = tappable(content, Command::Row(place)).lit(place == cursor.selected);
    face.padding(PADDING, if is_compact { 2.0 * SNUG } else { PADDING })
}

/// Words that begin with a capital letter.
pub fn capital(text: impl Into<Text>) -> Text {
    Text::Sentence(Box::new(text.into()))
}

/// A few words on one line, with commas between them.
pub fn listed(labels: Vec<Text>) -> Text {
    capital(Text::Joined(labels, ", "))
}

/// Whether a game was played with help, was played before, or neither.
pub fn help_label(marks: Marks, is_retry: bool) -> Text {
    if marks.weight() > 0 {
        text!(WithHelp)
    } else if is_retry {
        text!(Retry)
    } else {
        text!(OnYourOwn)
    }
}

/// A game in a list: its top tile, what it achieved, something on the right, and words under it.
pub fn game_row<'a>(
    top: Rank,
    achieved: String,
    beside: impl Widgets<'a>,
    about: Text,
) -> Widget<'a> {
    let head = row([words(achieved).heading().stretch()]).and(beside).middle();
    let lines = column([head, words(about).dim()]).gap(SNUG);
    row([lone_tile(top, BADGE), lines.grow()]).gap(PADDING).middle()
}

/// A game's board beside its score, what kind of game it is, and `facts`.
pub fn game_card<'a>(game: &Game, facts: impl Widgets<'a>, cx: &Context) -> Widget<'a> {
    let score = figure(game.score().to_string()).ink(Ink::Accent).digit_size(3).left();
    let kind = match game.notes.sprint {
        Some(sprint) => text!(SprintToTile, tile = numbers::tile_name(sprint.goal)),
        None => numbers::kind(game.kind()),
    };
    let about = words(listed(vec![game.size().into(), kind, cx.aids(game)]));
    let beside = column([row([score.grow()]), about]).and(facts).gap(SNUG);
    card([row([small_board(*game.board()), beside.grow()]).gap(2.0 * GAP).middle()])
        .padding(PADDING, PADDING)
}

/// A name and its value on one line.
pub fn detail<'a>(name: Phrase, value: impl Into<Text>) -> Widget<'a> {
    fact(capital(name), value)
}

/// The coach says why a page is empty.
pub fn nothing_here<'a>(why: impl Into<Text>, cx: &Context) -> Widget<'a> {
    Speech::new(Mood::Calm, why).view(cx.scaffold.frame)
}

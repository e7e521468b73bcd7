//! Setting up a board, with the coach's answer beside it.

mod draft;
mod live_hint;
mod tools;

use super::follow::{Follow, is_followed};
use super::opening;
use super::prelude::*;
use crate::data::error::FileError;
use crate::data::format::pasted::Pasted;
use crate::data::settings::cycle;
use crate::media::input::Keymap;
use crate::model::game::{Aid, GameEvent, Setup, Start};
use crate::model::rules::{Board, Cell, Rank, Rule, TOP_RANK, value_of};
use crate::ui::board::Cells;
use draft::Draft;
pub use live_hint::LiveHint;

/// Typed digits reach the tile 131072, the largest that a game on 4x4 can make.
const LARGEST_TYPED: Rank = 17;

/// The smallest tile whose number begins with these digits.
fn tile_spelled(digits: &str) -> Option<Rank> {
    (0..=LARGEST_TYPED).find(|&rank| value_of(rank).to_string().starts_with(digits))
}

/// The cell beside `cell`. A step over an edge comes back in on the other side.
pub fn step(cell: Cell, direction: Direction, size: Size) -> Cell {
    let [mut row, mut col] = size.place(cell);
    match direction {
        Direction::Left => col += size.cols() - 1,
        Direction::Up => row += size.rows() - 1,
        Direction::Right => col += 1,
        Direction::Down => row += 1,
    }
    (row % size.rows()) * size.cols() + col % size.cols()
}

/// The screen on which a board is set up.
pub struct Editor {
    draft: Draft,
    rule: Rule,
    cell: Cell,
    /// The digits typed into the cell so far.
    typed: String,
    /// Whether the board's tools show in place of the tiles.
    shows_tools: bool,
    /// Whether the board is the one that was left here last time, and has not been touched since.
    is_kept: bool,
    coach: LiveHint,
    /// Whether the coach holds back its advice.
    is_silent: bool,
    /// Whether the player has asked for advice although it marks the game under way.
    is_asked: bool,
}

impl Editor {
    /// Opens it on the board that was left in it, or else on that of the game under way. A game
    /// that is being followed goes on being followed.
    pub fn open(cx: &Context) -> Requests {
        let game = cx.game();
        if is_followed(game) {
            return open(Follow::default());
        }
        let mut editor = Editor::new(*game.board(), game.start().rule);
        if let Some(kept) = cx.settings.draft {
            editor.draft.replace(kept);
            editor.is_kept = editor.draft.is_changed();
        }
        open(editor)
    }

    /// Closes the topmost screen and opens an editor in its place.
    pub fn open_instead(board: Board, rule: Rule) -> Requests {
        let editor = Box::new(Editor::new(board, rule));
        vec![Navigation::Close.into(), Navigation::Open(editor).into()]
    }

    fn new(board: Board, rule: Rule) -> Editor {
        Editor {
            draft: Draft::of(board),
            rule,
            cell: 0,
            typed: String::new(),
            shows_tools: false,
            is_kept: false,
            coach: LiveHint::default(),
            is_silent: true,
            is_asked: false,
        }
    }

    /// Doubles or halves the chosen tile so many times.
    fn double(&mut self, times: isize) {
        let rank = usize::from(self.draft.board().ranks()[self.cell]).saturating_add_signed(times);
        self.draft.put(self.cell, rank.min(TOP_RANK.into()) as Rank);
    }

    /// Digits spell a tile, and as few as tell it from smaller ones are enough: `1` is 16, `10` 1024.
    fn type_digit(&mut self, digit: char) {
        self.typed.push(digit);
        if tile_spelled(&self.typed).is_none() {
            self.typed = digit.into();
        }
        if let Some(rank) = tile_spelled(&self.typed) {
            self.draft.put(self.cell, rank);
        }
    }

    /// Follows up a change to the board, and has the settings keep it for the next time.
    fn keep(&mut self, cx: &Context) -> Requests {
        let board = self.draft.board();
        self.is_kept = false;
        self.cell = self.cell.min(board.size().cells() - 1);
        let is_worth_keeping = board != *cx.game().board();
        let draft = is_worth_keeping.then_some(board);
        vec![cx.change(|settings| settings.draft = draft)]
    }

    /// Makes this board the game under way.
    fn start_game(&self, cx: &Context) -> Requests {
        let start = Start { setup: Setup::Typed(self.draft.board()), rule: self.rule, seed: 0 };
        let switch = GameAction::SwitchTo(Box::new(Game::from_start(start)));
        vec![cx.change(|settings| settings.draft = None), switch.into()]
    }

    fn speech(&self) -> Speech {
        if self.is_kept {
            return Speech::new(Mood::Calm, Phrase::DraftKept);
        }
        self.coach.speech().unwrap_or(Speech::new(Mood::Calm, Phrase::EditorKeys))
    }
}

impl Screen for Editor {
    fn steering(&self) -> Steering {
        Steering::Cells
    }

    fn claims(&self, command: Command) -> bool {
        command == Command::Paste
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let edited = self.draft.board();
        let shown = BoardView { cells: Cells::Choose(self.cell), ..BoardView::of(edited) };
        let (panel, other_panel) = if self.shows_tools {
            (tools::board_tools(edited.size()), Phrase::ChooseTiles)
        } else {
            (tools::palette(self.cell, cx.scaffold.frame), Phrase::ChangeBoard)
        };
        let mut others = vec![button(Command::Undo), button_as(other_panel, Command::MoreOptions)];
        if self.is_silent {
            others.push(button(Command::Hint));
        }
        let mut body = vec![panel];
        let mut foot = vec![button(Command::Play).icon(Icon::Play), button(Command::Follow)];
        // Beside the board there is no room for both the tools and these.
        if cx.scaffold.is_square() {
            foot = vec![column([buttons(others), buttons(foot)]).grow()];
        } else {
            body.push(buttons(others));
        }
        cx.scaffold
            .page(Phrase::EditBoard)
            .coached(&self.speech(), board(shown))
            .body(body)
            .buttons(foot)
            .view()
    }

    fn key(&mut self, press: Press, cx: &Context) -> Option<Requests> {
        if let Some(digit) = press.digit() {
            self.type_digit(digit);
            return Some(self.keep(cx));
        }
        let keys = Keymap { is_game: false, offered: tools::BOARD_TOOLS.into(), ..cx.keys.clone() };
        let command = keys.command(press)?;
        // Backspace empties a cell here, though in a game it is also a key for undo.
        let is_own = command == Command::Delete || tools::BOARD_TOOLS.contains(&command);
        if is_own { Some(self.command(command, cx)) } else { None }
    }

    fn update(&mut self, _: &[GameEvent], cx: &Context) -> Requests {
        let board = self.draft.board();
        // Advice that would mark the game under way waits until it is asked for.
        let is_costly = cx.game().counts() && cx.game().is_changed_by(Aid::Board(board));
        self.is_silent = is_costly && !self.is_asked;
        if self.is_silent { self.coach.stop() } else { self.coach.update(board, self.rule, cx) }
    }

    fn receive(&mut self, done: Done, cx: &Context) -> Requests {
        self.coach.receive(&done);
        match done {
            Done::Coach(CoachAnswer::Withheld) => {
                self.is_asked = false;
                Vec::new()
            }
            Done::Pasted(Pasted { opened: Some(Ok(opened)), .. }) => {
                self.draft.replace(*opened.into_save(self.rule, 0).game.board());
                self.keep(cx)
            }
            Done::Pasted(Pasted { opened: Some(Err(FileError::Unshaped(doubt))), .. }) => {
                opening::ask_size(doubt.0, Editor::open_instead(doubt.0, self.rule))
            }
            Done::Pasted(Pasted { opened: Some(Err(cause)), .. }) => {
                warn(text!(CannotPaste, cause))
            }
            Done::Pasted(_) => warn(text!(CannotPaste, cause = text!(NoBoardHere))),
            _ => Vec::new(),
        }
    }

    fn command(&mut self, command: Command, cx: &Context) -> Requests {
        let before = self.draft.board();
        let size = before.size();
        self.typed.clear();
        match command {
            Command::Move(direction) => self.cell = step(self.cell, direction, size),
            Command::Choose => self.cell = (self.cell + 1) % size.cells(),
            Command::Cell(cell) => {
                self.cell = cell;
                self.shows_tools = false;
            }
            Command::PutTile(cell, rank) => self.draft.put(cell, rank),
            Command::Turn(cell, way) => {
                self.cell = cell;
                self.double(way);
            }
            Command::Leap(way) => self.double(-way),
            Command::Delete => self.draft.put(self.cell, 0),
            Command::Undo if !self.draft.is_changed() => return say(Phrase::NothingToUndo),
            Command::Undo => self.draft.undo(),
            Command::Hint => self.is_asked = true,
            Command::MoreOptions => self.shows_tools = !self.shows_tools,
            Command::NextSize => self.draft.resize(cycle(&Size::usual(), &size, 1)),
            Command::NextRows => self.draft.resize(size.stepped(1, 0)),
            Command::NextCols => self.draft.resize(size.stepped(0, 1)),
            Command::Clear => self.draft.replace(Board::empty(size)),
            Command::Rotate => self.draft.replace(before.turned()),
            Command::Mirror => self.draft.replace(before.mirrored()),
            Command::Copy => return vec![Work::Copy(before.to_string()).into()],
            Command::Paste => return vec![Work::Paste.into()],
            Command::Play | Command::Follow if before.top_rank() == 0 => {
                return say(Phrase::PlaceATile);
            }
            Command::Play => return self.start_game(cx),
            Command::Follow => {
                let mut requests = self.start_game(cx);
                requests.extend(open(Follow::default()));
                return requests;
            }
            _ => {}
        }
        if self.draft.board() == before { Vec::new() } else { self.keep(cx) }
    }
}

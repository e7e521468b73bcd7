//! The help screen: how to play, and every command of the game with its keys, to click.

use super::prelude::*;
use crate::model::rules::Board;

/// The help screen.
pub struct Help;

impl Screen for Help {
    fn claims(&self, command: Command) -> bool {
        command == Command::Help
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let keys = if cx.scaffold.frame.is_touch() { for_a_finger() } else { key_table(cx) };
        let how = words(text!(HowToPlay, goal = numbers::tile_name(cx.game().size().goal())));
        let body = if cx.scaffold.is_square() {
            column([how, keys.grow()])
        } else {
            let lesson = column([how.body(), example()]);
            cx.scaffold.along([lesson.grow(), keys.weight(1.4)])
        };
        let version = concat!("pixel2048 ", env!("CARGO_PKG_VERSION"));
        cx.scaffold.of(Phrase::Help, body, [], version)
    }

    fn command(&mut self, command: Command, _: &Context) -> Requests {
        match command {
            Command::Help | Command::Choose => vec![Navigation::Close.into()],
            Command::Move(_) => Vec::new(),
            _ if Command::bindable().any(|own| own == command) => {
                vec![Navigation::ResumeWith(command).into()]
            }
            _ => Vec::new(),
        }
    }
}

/// The game's commands other than the four moves.
fn actions() -> impl Iterator<Item = Command> {
    Command::bindable().filter(|command| !matches!(command, Command::Move(_)))
}

/// Each command of the game beside its keys.
fn key_table<'a>(cx: &Context) -> Widget<'a> {
    let cells =
        |keys: Text, does: Phrase| [words(keys).ink(Ink::Accent).share(0.36), words(does).grow()];
    let ways = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
    let move_keys = ways.map(|way| cx.keys.name(Command::Move(way)).unwrap_or("-".into()));
    let mut rows = vec![
        row(cells(move_keys.join(" ").into(), Phrase::HelpMove)),
        row(cells(text!(Mouse), Phrase::HelpDrag)),
    ];
    for command in actions() {
        let Some(label) = command.label() else { continue };
        let keys: Vec<_> = cx.keys.keys(command).map(|chord| chord.to_string()).collect();
        rows.push(link(cells(keys.join(" ").into(), label), command));
    }
    let back = cx.keys.name(Command::Back).unwrap_or_default();
    rows.push(row(cells(back.into(), Phrase::Menu)));
    card(rows.into_iter().map(|row| row.middle().padding(2.0, 0.0).stretch())).tight()
}

/// The game's commands as buttons.
fn for_a_finger<'a>() -> Widget<'a> {
    let buttons = row(actions().map(|command| button(command).share(0.3).stretch())).wrapping();
    column([words(Phrase::TouchWelcome).ink(Ink::Accent), buttons])
}

/// Tiles that a move to the left merges.
fn example<'a>() -> Widget<'a> {
    let ranks = [0, 0, 0, 0, 1, 1, 3, 2, 2];
    let shown = Board::from_ranks(Size::SQUARES[0], &ranks);
    let arrow = Some(Direction::Left);
    column(shown.map(|shown| board(BoardView { arrow, ..BoardView::of(shown) }).grow())).grow()
}

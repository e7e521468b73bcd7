//! The help screen: how to play, and every command of the game with its keys, to click.

use super::prelude::*;

pub struct Help;

impl Screen for Help {
    fn claims(&self, command: Command) -> bool {
        command == Command::Help
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let cells = |keys: Text, does: Phrase| {
            [words(keys).ink(Ink::Accent).share(0.36), words(does).grow()]
        };
        let moves = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
        let moves = moves.map(|way| cx.keys.name(Command::Move(way)).unwrap_or("-".into()));
        let told = [(moves.join(" ").into(), Phrase::HelpMove), (text!(Mouse), Phrase::HelpDrag)];
        let others = Command::bindable().filter(|command| !matches!(command, Command::Move(_)));
        let others = others.filter_map(|command| {
            let keys: Vec<_> = cx.keys.keys(command).map(|chord| chord.to_string()).collect();
            Some(link(cells(keys.join(" ").into(), command.label()?), command))
        });
        let back = cx.keys.name(Command::Back).unwrap_or_default();
        let mut rows: Vec<_> = told.map(|(keys, does)| row(cells(keys, does))).into();
        rows.extend(others.chain([row(cells(back.into(), Phrase::Menu))]));
        let keys =
            card(rows.into_iter().map(|row| row.middle().padding(2.0, 0.0).stretch())).tight();
        let keys = if cx.scaffold.frame.is_touch() { for_a_finger() } else { keys };
        let how = words(text!(HowToPlay, goal = numbers::tile_name(cx.game().size().goal())));
        let body = match !cx.scaffold.is_square() {
            true => {
                cx.scaffold.along([column([how.body()]).and([example()]).grow(), keys.weight(1.4)])
            }
            false => column([how, keys.grow()]),
        };
        let version = concat!("pixel2048 ", env!("CARGO_PKG_VERSION"));
        cx.scaffold.of(Phrase::Help, body, [button(Command::Lessons)], version)
    }

    fn command(&mut self, command: Command, _: &Context) -> Requests {
        match command {
            Command::Lessons => open(super::lessons::Lessons::at(0)),
            Command::Help | Command::Choose => vec![Navigation::Close.into()],
            Command::Move(_) => Vec::new(),
            _ if Command::bindable().any(|own| own == command) => {
                vec![Navigation::ResumeWith(command).into()]
            }
            _ => Vec::new(),
        }
    }
}

/// The game's commands as buttons.
fn for_a_finger<'a>() -> Widget<'a> {
    let commands = Command::bindable().filter(|command| !matches!(command, Command::Move(_)));
    let buttons = row(commands.map(|command| button(command).share(0.3).stretch())).wrapping();
    column([words(Phrase::TouchWelcome).ink(Ink::Accent), buttons])
}

/// Tiles that a move to the left merges.
fn example<'a>() -> Widget<'a> {
    let ranks = [0, 0, 0, 0, 1, 1, 3, 2, 2];
    let shown = crate::model::rules::Board::from_ranks(Size::SQUARES[0], &ranks);
    let arrow = Some(Direction::Left);
    column(shown.map(|shown| board(BoardView { arrow, ..BoardView::of(shown) }).grow())).grow()
}

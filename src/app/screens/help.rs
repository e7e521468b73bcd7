//! The help screen: how to play, and the keys.

use super::prelude::*;
use crate::model::rules::Rank;
use crate::ui::design::{GAP, SNUG};

/// The side of a tile in the example.
const EXAMPLE_TILE: f32 = 56.0;
/// The share of a line that the names of its keys take.
const KEYS_SHARE: f32 = 0.46;

/// The help screen.
pub struct Help;

impl Screen for Help {
    fn claims(&self, command: Command) -> bool {
        command == Command::Help
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Widget<'a> {
        let frame = cx.scaffold.frame;
        let how = text!(HowToPlay, goal = numbers::tile_name(cx.game().size().goal()));
        let mut lead = vec![Speech::new(Mood::Glad, how).view(frame)];
        if !cx.scaffold.is_square() {
            lead.push(example());
        }
        let controls = if frame.is_touch() { for_a_finger() } else { key_table(cx) };
        let version = words(concat!("pixel2048 ", env!("CARGO_PKG_VERSION"))).dim().centre();
        cx.scaffold.page(Phrase::Help).lead(lead).body([controls, version]).view()
    }

    fn command(&mut self, command: Command, _: &Context) -> Requests {
        match command {
            Command::Help | Command::Choose => vec![Navigation::Close.into()],
            _ => Vec::new(),
        }
    }
}

/// Each command of the game beside its keys.
fn key_table<'a>(cx: &Context) -> Widget<'a> {
    let line = |keys: Text, does: Phrase| {
        row([words(keys).ink(Ink::Accent).share(KEYS_SHARE), words(does).grow()])
    };
    let ways = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
    let letters = ways.map(|way| cx.keys.name(Command::Move(way)).unwrap_or("-".into()));
    let arrows = ways.map(Direction::arrow).concat();
    let mut lines = vec![
        line(format!("{arrows} {}", letters.join(" ")).into(), Phrase::HelpMove),
        line(text!(Mouse), Phrase::HelpDrag),
    ];
    for command in Command::bindable().filter(|command| !matches!(command, Command::Move(_))) {
        let Some(label) = command.label() else { continue };
        let keys: Vec<_> = cx.keys.keys(command).map(|chord| chord.to_string()).collect();
        lines.push(line(keys.join(" ").into(), label));
    }
    lines.push(line(cx.keys.name(Command::Back).unwrap_or_default().into(), Phrase::Menu));
    card(lines).gap(if cx.scaffold.is_square() { 0.0 } else { SNUG })
}

/// What a player without keys needs to know.
fn for_a_finger<'a>() -> Widget<'a> {
    let tip = |icon: Icon, tip: Phrase| card([item(tip).icon(icon).view()]);
    column([
        tip(Icon::Tiles, Phrase::HelpSwipe),
        tip(Icon::Tick, Phrase::HelpSaved),
        tip(Icon::Trophy, Phrase::HelpMore),
    ])
}

/// Two 2s, and the 4 that they become.
fn example<'a>() -> Widget<'a> {
    let tile = |rank: Rank| lone_tile(rank, EXAMPLE_TILE);
    let arrow = words(Direction::Right.arrow()).large().padding(GAP, 0.0);
    row([tile(1), tile(1), arrow, tile(2)]).middle().centred().padding(0.0, GAP)
}

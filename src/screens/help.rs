//! The help screen: how to play, and the keys as they are bound.

use super::prelude::*;
use crate::ui::classic::key_name;

pub struct Help;

impl Screen for Help {
    fn key(&mut self, press: Press, _: &Context) -> Option<Requests> {
        matches!(press.place, Key::Function(1) | Key::Space).then(|| vec![Request::Close])
    }

    fn control(&mut self, control: Control, _: &Context) -> Requests {
        if control == Control::Enter { open(super::lessons::Lessons::at(0)) } else { Vec::new() }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let (theme, bindings) = (scene.theme(), &cx.settings.bindings);
        scene.page(Phrase::Help, &[Button::new(Phrase::Lessons, Control::Enter)]);
        let words = text!(HowToPlay, goal = numbers::tile_name(cx.game().size().goal()));
        scene.paragraph(words, Rect::new(9, 40, 382, 42), Align::Left, theme.text);
        let moves = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
        let moves = moves.map(|direction| key_name(bindings, Action::Move(direction))).join(" ");
        let mut rows =
            vec![(moves, Phrase::HelpMove), (scene.say(Phrase::Mouse), Phrase::HelpDrag)];
        let others = Action::all().filter(|action| !matches!(action, Action::Move(_)));
        rows.extend(others.map(|action| (bindings.names(action), action.title())));
        rows.push(("Esc".into(), Phrase::Menu));
        scene.card(Rect::new(8, 86, 384, 250));
        for (y, (keys, does)) in (92..).step_by(15).zip(rows) {
            scene.small(keys, Rect::new(16, y, 124, 14), Align::Left, theme.accent);
            scene.small(does, Rect::new(146, y, 240, 14), Align::Left, theme.text);
        }
        scene.small_print(concat!("pixel2048 ", env!("CARGO_PKG_VERSION")));
    }
}

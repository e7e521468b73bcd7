//! The help screen: how to play, and the keys as they are bound.

use super::prelude::*;
use crate::ui::{classic, list};

pub struct Help;

impl Screen for Help {
    fn key(&mut self, press: Press, _: &Context) -> Option<Requests> {
        matches!(press.place, Key::Function(1) | Key::Enter | Key::Space)
            .then(|| vec![Request::Close])
    }

    fn control(&mut self, _: Control, _: &Context) -> Requests {
        Vec::new()
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let bindings = &cx.settings.bindings;
        let (theme, dim) = (scene.theme(), scene.dim());
        list::heading(scene, scene.say(Phrase::Help), 376);
        for (y, line) in (54..).step_by(20).zip(scene.say(Phrase::HowToPlay).lines()) {
            scene.text(line, Rect::new(12, y, 376, 16), Font::BODY, Align::Left, theme.text);
        }
        scene.fill(Rect::new(12, 120, 376, 1), theme.dim);

        let moves = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
        let moves = moves.map(|direction| classic::key_name(bindings, Action::Move(direction)));
        let mut rows = vec![
            (moves.join(" "), Phrase::HelpMove),
            (scene.say(Phrase::Mouse).into(), Phrase::HelpDrag),
        ];
        let others = Action::all().filter(|action| !matches!(action, Action::Move(_)));
        rows.extend(others.map(|action| (bindings.names(action), action.title())));
        rows.push(("Esc".into(), Phrase::Menu));
        for (y, (keys, does)) in (130..).step_by(22).zip(rows) {
            scene.text(&keys, Rect::new(12, y, 172, 16), Font::BODY, Align::Left, theme.accent);
            scene.text(scene.say(does), Rect::new(192, y, 200, 16), Font::BODY, Align::Left, dim);
        }
        let version = concat!("pixel2048 ", env!("CARGO_PKG_VERSION"));
        scene.small_print(version, Phrase::EscBack, Control::Escape);
    }
}

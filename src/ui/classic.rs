//! The play screen's layout in the classic theme, which is the EasyX game's.

use super::board::Moving;
use super::hint::HintView;
use super::play::{Notice, PlayScreen};
use super::scaffold::Message;
use super::widget::{picture, row};
use super::{Align, Command, Ink, Phrase, Role, Scene, Text, Widget, numbers, wrap};
use crate::media::gfx::{Color, Font, Rect};
use crate::media::input::Keymap;
use crate::media::input::keys::Key;
use crate::model::rules::Direction;

/// The order that the four moves are listed in.
const LISTED: [Direction; 4] = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

/// Four cells of 75 pixels and the last line.
pub const BOARD: Rect = Rect::new(0, 50, 303, 303);
/// Two lines for the coach, a milestone or the status line.
const MESSAGE: Rect = Rect::new(4, 356, 392, 28);
const FACTS: Rect = Rect::new(4, 385, 392, 14);

/// A line of the side panel.
fn panel(y: i32) -> Rect {
    Rect::new(310, y, 88, 16)
}

fn key_name(keys: &Keymap, command: Command) -> String {
    keys.name(command).map_or("-".into(), |name| name.replace("Ctrl+", "^"))
}

/// A key and what it does, on one line of the side panel that can be clicked.
fn hint(scene: &mut Scene, y: i32, key: &str, does: Phrase, command: Command) {
    let (room, does) = (panel(y), scene.say(does));
    let indent = |font: Font| (font.width(key) + 6).max(30);
    let fits = indent(Font::BODY) + scene.width(&does, Font::BODY) <= room.width;
    let indent = |font| {
        if fits {
            indent(font)
        } else {
            indent(font).min(room.width - scene.width(&does, font)).max(font.width(key) + 3)
        }
    };
    let font = if fits { Font::BODY } else { Font::SMALL };
    let rest = Rect { x: room.x + indent(font), width: room.width - indent(font), ..room };
    scene.text(key, room, font, Align::Left, scene.theme().text);
    scene.text(&does, rest, font, Align::Left, scene.color(Ink::Dim));
    scene.part(Role::Button, does, room.inset(-1), Some(command));
}

/// The score, and beside it the points of the last move, which rise into place and stay.
fn score(scene: &mut Scene, score: u64, moving: Moving) {
    let (room, theme) = (Rect::new(2, 15, 300, 24), scene.theme());
    let used = scene.text(format!("score: {score}"), room, Font::LARGE, Align::Left, theme.text);
    if let Some((moved, progress)) = moving.filter(|(moved, _)| moved.points > 0) {
        let gain = format!("+{}", moved.points);
        let color = if progress < 1.0 { theme.accent } else { scene.color(Ink::Dim) };
        let y = room.y + 2 + (10.0 * (1.0 - progress)) as i32;
        if used.right() + 10 + Font::BODY.width(&gain) <= room.right() {
            scene.text(
                &gain,
                Rect { x: used.right() + 10, y, ..room },
                Font::BODY,
                Align::Left,
                color,
            );
        }
    }
}

/// The screen, whose parts all have fixed places.
pub fn view(view: PlayScreen) -> Widget {
    let board = view.board().at(BOARD);
    let is_free = view.scaffold.status.is_none() && view.hint.is_none();
    let win = view
        .win_line()
        .filter(|_| is_free)
        .map(|line| line.at(Rect { y: 358, height: 23, ..MESSAGE }));
    let fixed = picture(move |scene, _| {
        draw_panel(&view, scene);
        draw_foot(&view, scene);
    });
    row([fixed.over_all(), board]).and(win)
}

fn draw_foot(view: &PlayScreen, scene: &mut Scene) {
    let (theme, large) = (scene.theme(), Rect { y: MESSAGE.y + 2, height: 20, ..MESSAGE });
    if let Some(status) = &view.scaffold.status {
        draw_status(status, scene);
    } else if let Some(summary) = view.summary() {
        draw_lines(scene, &scene.say(summary), MESSAGE.y, theme.text);
    } else if view.notice == Some(Notice::Over) {
        let room = Rect { height: 24, ..large };
        let used = scene.text(Phrase::GameOver, room, Font::LARGE, Align::Left, theme.accent);
        scene.part(Role::Button, Phrase::ShowResult, used, Some(Command::ShowResult));
    } else if let Some(milestone) = view.pose.milestone.filter(|_| view.win_line().is_none()) {
        scene.text(milestone, large, Font::BODY, Align::Left, theme.accent);
    }
    let help = scene.small(Phrase::F1Help, FACTS, Align::Right, theme.text);
    scene.part(Role::Button, Phrase::Help, help.inset(-4), Some(Command::Help));
    let facts = Text::Joined(view.facts(), "   ");
    scene.small(facts, Rect { width: help.x - 10, ..FACTS }, Align::Left, scene.color(Ink::Dim));
}

fn lines<'a>(scene: &Scene, text: &'a str) -> Vec<&'a str> {
    wrap::lines(text, Font::SMALL.with(&scene.look.language.script), MESSAGE.width, 2)
}

fn draw_lines(scene: &mut Scene, text: &str, top: i32, color: Color) {
    for (y, line) in [top, top + 14].into_iter().zip(lines(scene, text)) {
        scene.small(line.replace('\n', " "), Rect { y, height: 14, ..MESSAGE }, Align::Left, color);
    }
}

/// The status line, on one line or two.
pub fn draw_status(status: &Message, scene: &mut Scene) {
    let (theme, text) = (scene.theme(), scene.say(status.text.clone()));
    let color = if status.is_warning { theme.ground } else { theme.text };
    if let Some(offer) = status.offer {
        scene.part(Role::Button, text.clone(), MESSAGE, Some(offer));
    }
    if status.is_warning {
        scene.fill(Rect { x: 0, width: scene.frame.width, ..MESSAGE }, theme.accent);
    }
    if lines(scene, &text).len() == 1 {
        scene.text(text, MESSAGE, Font::BODY, Align::Left, color);
    } else {
        draw_lines(scene, &text, MESSAGE.y, color);
    }
}

fn draw_panel(view: &PlayScreen, scene: &mut Scene) {
    let theme = scene.theme();
    score(scene, view.game.score(), view.pose.moving);
    scene.text(Phrase::Best, panel(5), Font::BODY, Align::Left, theme.text);
    let room = Rect { x: 315, width: 84, ..panel(25) };
    scene.text(numbers::points(view.best, 14), room, Font::BODY, Align::Left, theme.accent);
    if let Some(clock) = view.clock {
        let (time, room) = (numbers::duration(clock.millis), Rect { height: 12, ..panel(44) });
        let pause = view.can_pause().then_some(Command::Pause);
        scene.small(time.clone(), Rect { x: 315, ..room }, Align::Left, theme.text);
        scene.part(pause.map_or(Role::Text, |_| Role::Button), time, room, pause);
        if let Some(key) =
            pause.and_then(|pause| Keymap { offered: vec![pause], ..view.keys.clone() }.name(pause))
        {
            scene.small(key, room, Align::Right, scene.color(Ink::Dim));
        }
    }
    match &view.hint {
        Some(hint) => draw_move_words(scene, hint),
        None => draw_move_keys(scene, &view.keys),
    }
    let hints = [
        (Command::Save, Phrase::HintSave),
        (Command::Load, Phrase::HintLoad),
        (Command::Undo, Phrase::HintUndo),
        (Command::New, Phrase::HintNew),
        (Command::Hint, Phrase::HintHint),
        (Command::Autoplay, Phrase::HintAutoplay),
        (Command::Theme, Phrase::HintTheme),
        (Command::Back, Phrase::HintMenu),
    ];
    for (y, (command, does)) in (203..).step_by(19).zip(hints) {
        hint(scene, y, &key_name(&view.keys, command), does, command);
    }
}

fn draw_move_words(scene: &mut Scene, hint: &HintView) {
    for (y, rated) in (106..).step_by(22).zip(&hint.moves) {
        let label = Text::Joined(vec![rated.direction.arrow().into(), rated.word.clone()], " ");
        scene.small(label.clone(), panel(y), Align::Left, scene.color(rated.ink));
        scene.part(Role::Choice, label, panel(y), Some(Command::Move(rated.direction)));
    }
}

fn draw_move_keys(scene: &mut Scene, keys: &Keymap) {
    let color = scene.theme().text;
    for (x, direction) in (310..).step_by(20).zip(LISTED) {
        let command = Command::Move(direction);
        if keys.keys(command).any(|chord| chord.key == Key::Arrow(direction)) {
            let room = Rect { x, width: 16, ..panel(80) };
            scene.text(direction.arrow(), room, Font::BODY, Align::Left, color);
            scene.part(
                Role::Choice,
                direction.arrow(),
                Rect::new(x - 6, 74, 20, 28),
                Some(command),
            );
        }
    }
    let keys = LISTED.map(|direction| key_name(keys, Command::Move(direction)));
    if keys.iter().all(|key| key.chars().count() == 1) {
        scene.text(keys.concat(), panel(120), Font::BODY, Align::Left, color);
    } else {
        for (y, key) in (102..).step_by(14).zip(keys) {
            scene.text(&key, panel(y), Font::SMALL, Align::Left, color);
        }
    }
    scene.text(scene.say(Phrase::ToMove), panel(160), Font::BODY, Align::Left, color);
}

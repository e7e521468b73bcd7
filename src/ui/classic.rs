//! The screen that the game is played on, laid out as the EasyX game's was.

use super::board::{self, Grid, Moving};
use super::numbers::arrow;
use super::{Align, Control, Phrase, Scene, numbers, text};
use crate::coach::hint::Hint;
use crate::game::Game;
use crate::gfx::{Font, Rect};
use crate::input::keys::{Action, Bindings, Key};
use crate::rules::Direction;

/// The order of `↑↓←→` and `WSAD` in the side panel.
const DIRECTIONS: [Direction; 4] =
    [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

/// A strip across the board that asks for an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    Won,
    Over,
    AskNew,
}

/// What the screen shows.
pub struct PlayView<'a> {
    pub game: &'a Game,
    pub best: u64,
    pub moving: Moving<'a>,
    pub hint: Option<Hint>,
    pub notice: Option<Notice>,

    pub bindings: &'a Bindings,
}

/// A line of the side panel.
pub fn panel(y: i32) -> Rect {
    Rect::new(310, y, 88, 16)
}

/// The first key of an action, as hints show it.
pub fn key_name(bindings: &Bindings, action: Action) -> String {
    match bindings.keys(action).first() {
        None => "-".into(),
        Some(chord) => {
            let key = match chord.key {
                Key::Arrow(direction) => arrow(direction).into(),
                Key::Backspace => "Bksp".into(),
                key => key.to_string(),
            };
            if chord.ctrl { format!("^{key}") } else { key }
        }
    }
}

/// A key and what it does, on one line of the side panel that can be clicked.
pub fn hint(scene: &mut Scene, y: i32, key: &str, does: Phrase, control: Control) {
    let (room, does) = (panel(y), scene.say(does));
    let indent = |font: Font| (font.width(key) + 6).max(30);
    let fits = indent(Font::BODY) + Font::BODY.width(&does) <= room.width;
    let font = if fits { Font::BODY } else { Font::SMALL };
    let rest = Rect { x: room.x + indent(font), width: room.width - indent(font), ..room };
    scene.text(key, room, font, Align::Left, scene.theme().text);
    scene.text(does, rest, font, Align::Left, scene.dim());
    scene.button(room.inset(-1), control);
}

/// The score, and beside it the points of the last move, which rise into place and stay.
pub fn score(scene: &mut Scene, score: u64, moving: Moving) {
    let (room, theme) = (Rect::new(2, 15, 300, 24), scene.theme());
    let used = scene.text(&format!("score: {score}"), room, Font::LARGE, Align::Left, theme.text);
    if let Some((moved, progress)) = moving.filter(|(moved, _)| moved.points > 0) {
        let gain = format!("+{}", moved.points);
        let color = if progress < 1.0 { theme.accent } else { scene.dim() };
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

/// What fixes the game, so that a friend can play it too.
pub fn origin(scene: &Scene, game: &Game) -> String {
    let rule = scene.say(numbers::rule(game.start().rule));
    format!("{} {}   {} {rule}", scene.say(Phrase::SeedSmall), game.start().seed, game.size())
}

impl PlayView<'_> {
    /// Draws the whole screen.
    pub fn draw(&self, scene: &mut Scene) {
        let theme = scene.theme();
        score(scene, self.game.score(), self.moving);
        scene.text(scene.say(Phrase::Best), panel(5), Font::BODY, Align::Left, theme.text);
        let room = Rect { x: 315, width: 84, ..panel(25) };
        scene.text(&numbers::points(self.best, 14), room, Font::BODY, Align::Left, theme.accent);

        board::draw(scene, board::AREA, self.game.board(), self.moving);
        scene.button(board::AREA, Control::Tiles);
        match &self.hint {
            Some(hint) => {
                hint.best()
                    .into_iter()
                    .for_each(|best| board::point(scene, board::AREA, self.game.size(), best));
                scene.hint(Rect::new(310, 58, 84, 134), hint);
                let words = super::advice::summary(hint, self.game.board(), self.game.start().rule);
                scene.paragraph(words, Rect::new(4, 356, 392, 28), Align::Left, theme.text);
            }
            None => self.draw_move_keys(scene),
        }
        let actions = [
            (Action::Save, Phrase::HintSave),
            (Action::Load, Phrase::HintLoad),
            (Action::Undo, Phrase::HintUndo),
            (Action::New, Phrase::HintNew),
            (Action::Hint, Phrase::HintHint),
            (Action::Autoplay, Phrase::HintAutoplay),
            (Action::Theme, Phrase::HintTheme),
        ];
        for (y, (action, does)) in (203..).step_by(19).zip(actions) {
            hint(scene, y, &key_name(self.bindings, action), does, Control::Act(action));
        }
        hint(scene, 336, "Esc", Phrase::HintMenu, Control::Escape);

        let moves = scene.say(text!(MoveNumber, number = self.game.moves()));
        let about = format!("{}   {moves}", origin(scene, self.game));
        let room = Rect::new(4, 385, 392, 14);
        let help = scene.small(Phrase::F1Help, room, Align::Right, theme.text);
        scene.button(help.inset(-4), Control::Help);
        scene.small(about, Rect { width: help.x - 10, ..room }, Align::Left, scene.dim());
        scene.status_area = Rect::new(0, 356, 400, 28);
        self.notice.into_iter().for_each(|notice| self.draw_notice(scene, notice));
    }

    fn draw_move_keys(&self, scene: &mut Scene) {
        let color = scene.theme().text;
        for (x, direction) in (310..).step_by(20).zip(DIRECTIONS) {
            let action = Action::Move(direction);
            if self.bindings.keys(action).iter().any(|chord| chord.key == Key::Arrow(direction)) {
                let room = Rect { x, width: 16, ..panel(80) };
                scene.text(arrow(direction), room, Font::BODY, Align::Left, color);
                scene.button(Rect::new(x - 6, 74, 20, 28), Control::Act(action));
            }
        }
        let keys = DIRECTIONS.map(|direction| key_name(self.bindings, Action::Move(direction)));
        if keys.iter().all(|key| key.chars().count() == 1) {
            scene.text(&keys.concat(), panel(120), Font::BODY, Align::Left, color);
        } else {
            for (y, key) in (102..).step_by(14).zip(keys) {
                scene.text(&key, panel(y), Font::SMALL, Align::Left, color);
            }
        }
        scene.text(scene.say(Phrase::ToMove), panel(160), Font::BODY, Align::Left, color);
    }

    /// The strip lies along a grid line, so that on 4x4 it hides no number.
    fn draw_notice(&self, scene: &mut Scene, notice: Notice) {
        let bound = |action, does| (key_name(self.bindings, action), does, Control::Act(action));
        let (title, answers) = match notice {
            Notice::Won => (
                Phrase::YouWin,
                vec![
                    ("Enter".into(), Phrase::HintPlayOn, Control::Enter),
                    bound(Action::New, Phrase::HintNewGame),
                ],
            ),
            Notice::Over => (
                Phrase::GameOver,
                vec![
                    bound(Action::New, Phrase::HintNew),
                    bound(Action::Undo, Phrase::HintUndo),
                    bound(Action::Hint, Phrase::HintReview),
                ],
            ),
            Notice::AskNew => (
                Phrase::AskNew,
                vec![
                    ("Enter".into(), Phrase::HintYes, Control::Enter),
                    ("Esc".into(), Phrase::HintNo, Control::Escape),
                ],
            ),
        };
        let theme = scene.theme();
        let strip = Grid::new(board::AREA, self.game.size()).middle_line().centre(281, 47);
        scene.fill(strip.inset(-1), theme.ground);
        scene.fill(strip, theme.accent);
        let room = Rect { y: strip.y + 2, height: 24, ..strip };
        scene.text(scene.say(title), room, Font::LARGE, Align::Centre, theme.ground);
        let width = (strip.width - 2) / answers.len() as i32;
        for (x, (key, does, control)) in (strip.x + 2..).step_by(width as usize).zip(answers) {
            let button = Rect::new(x, strip.y + 27, width - 1, 18);
            scene.fill(button, theme.ground);
            let label = format!("{key} {}", scene.say(does));
            scene.text(&label, button, Font::BODY, Align::Centre, theme.text);
            scene.button(button, control);
        }
    }
}

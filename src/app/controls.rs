//! From keys to commands, and the commands that mean the same on every screen.

use std::time::Duration;

use super::glide::Glide;
use super::host::{Host, Input};
use super::pointer::{self, Mouse};
use super::touch::Fingers;
use super::{App, page_input, requests};
use crate::app::screens::backup::BackupScreen;
use crate::app::screens::closing::Closing;
use crate::app::screens::help::Help;
use crate::app::screens::{
    Context, Feedback, GameAction, Navigation, Requests, Screen, Steering, open,
};
use crate::media::gfx::Rect;
use crate::media::input::keys::Press;
use crate::media::input::{Command, Keyboard};
use crate::media::language::text;
use crate::ui::{Attention, Part, Role, Scene};

/// What the keys and the pointer are doing.
#[derive(Default)]
pub struct Controls {
    keyboard: Keyboard,
    pub mouse: Mouse,
    pub fingers: Fingers,
    pub glide: Option<Glide>,
    /// The button that Tab has come to, until any other key is pressed.
    pub focus: Option<Command>,
}

impl Controls {
    /// When the held key next repeats.
    pub fn repeat_at(&self) -> Option<Duration> {
        self.keyboard.repeat_at()
    }

    /// What the player points at, for the frame to show.
    pub fn attention(&self) -> Attention {
        let pointer = self.mouse.at.map(|at| (at, self.mouse.is_pressed));
        Attention { pointer, focus: self.focus, scroll: 0 }
    }
}

/// Acts on something that the player did.
pub fn take(app: &mut App, host: &mut dyn Host, input: Input) {
    match input {
        Input::KeyDown(key) => {
            let is_new = app.controls.keyboard.press(key, host.now());
            if is_new {
                press(app, host, key);
            }
        }
        Input::KeyUp(place) => app.controls.keyboard.release(place),
        Input::KeyLabels(keys) => {
            for key in keys {
                app.preferences.learn(key);
            }
        }
        Input::FocusLost => app.controls = Controls::default(),
        Input::Pointer(pointer, at) => pointer::point(app, host, pointer, at),
        Input::FromPage(input) => page_input::take(app, host, input),
        Input::Wheel(notches) => pointer::turn_wheel(app, host, notches),
        Input::Close if app.stack.top().is_closing() => {}
        Input::Close => {
            app.with_top(host, |_, _| open(Closing::default()));
        }
        Input::FullScreen => obey(app, host, Command::FullScreen),
        Input::Stop => {
            app.session.pause(host.clocks());
            app.is_running = false;
        }
    }
}

/// Presses the held key again, if that is due.
pub fn repeat(app: &mut App, host: &mut dyn Host) {
    if app.stack.is_waiting() {
        return;
    }
    if let Some(key) = app.controls.keyboard.repeat(host.now()) {
        press(app, host, key);
    }
}

fn press(app: &mut App, host: &mut dyn Host, key: Press) {
    app.controls.mouse.at = None;
    app.preferences.learn(key);
    let is_taken = offer_to_screen(app, host, key);
    let command = if is_taken { None } else { meaning(app, host, key) };
    let screen = app.stack.top_id();
    if let Some(command) = command {
        obey(app, host, command);
    }
    let has_left = app.stack.top_id() != screen;
    let is_for_focus = command == app.controls.focus || command == Some(Command::NextButton);
    // Enter answers a question, so the focus must not take it away.
    let is_asked = command != Some(Command::NextButton) && app.stack.top().question().is_some();
    if has_left || is_asked || !is_for_focus {
        app.controls.focus = None;
    }
    if has_left || !command.is_some_and(repeats) {
        app.controls.keyboard.stop_repeating();
    }
}

/// Gives the topmost screen the first look at a key. True if it has taken the key.
fn offer_to_screen(app: &mut App, host: &mut dyn Host, key: Press) -> bool {
    let mut is_taken = false;
    app.with_top(host, |screen, cx| {
        let requests = screen.key(key, cx);
        is_taken = requests.is_some();
        requests.unwrap_or_default()
    });
    is_taken
}

/// Whether a held key gives this command again and again.
fn repeats(command: Command) -> bool {
    use Command::*;
    matches!(
        command,
        Move(_) | Undo | Redo | Leap(_) | Earlier | Later | ScrollUp | ScrollDown | NextButton
    )
}

/// What a key asks for on the topmost screen.
fn meaning(app: &App, host: &dyn Host, key: Press) -> Option<Command> {
    let bare = app.keymap(Vec::new());
    // Of the game's own keys only the hint's depends on the buttons, so the rest need no layout.
    if let Some(command) = bare.bindings.command(key)
        && bare.is_game
        && command != Command::Hint
    {
        return Some(command);
    }
    let offered: Vec<_> = app.scene(host).commands().collect();
    if let Some(focus) = app.controls.focus
        && bare.command(key) == Some(Command::Choose)
        && offered.contains(&focus)
    {
        return Some(focus);
    }
    app.keymap(offered).command(key)
}

/// Scrolls the page down by so many pixels, as far as it goes.
pub fn scroll(app: &mut App, scene: &Scene, by: i32) {
    let most = scene.overflow.map_or(0, |(_, hidden)| hidden);
    let from = app.stack.scroll().min(most);
    app.stack.scroll_to(from.saturating_add(by).clamp(0, most));
}

/// Scrolls the page no further than it takes to show `area`.
fn bring_into_view(app: &mut App, scene: &Scene, area: Rect) {
    if let Some((room, _)) = scene.overflow {
        let below = (area.bottom() - room.bottom()).max(0);
        let above = (room.y - area.y).max(0);
        scroll(app, scene, below - above);
    }
}

/// Takes the focus to the next button, and brings that into view.
fn focus_next(app: &mut App, scene: &Scene) {
    let mut buttons: Vec<&Part> = Vec::new();
    for part in scene.parts.iter().filter(|part| part.role == Role::Button) {
        // Of two buttons for one command, only the first takes the focus.
        if buttons.iter().all(|known| known.command != part.command) {
            buttons.push(part);
        }
    }
    let next = match buttons.iter().position(|button| button.command == app.controls.focus) {
        Some(place) => buttons.get((place + 1) % buttons.len()),
        None => buttons.first(),
    };
    let Some(next) = next else {
        app.controls.focus = None;
        return;
    };
    app.controls.focus = next.command;
    if next.visible != Some(next.area) {
        bring_into_view(app, scene, next.area);
    }
}

/// Does what a command asks, or has the topmost screen do it.
pub fn obey(app: &mut App, host: &mut dyn Host, command: Command) {
    use Command::*;
    app.status.move_on(host.now());
    app.controls.glide = None;
    if command == Hint {
        app.status.clear();
    }
    if matches!(command, Move(_)) && app.stack.is_question_over_game() {
        // A move says no and is then made, so that a stray key costs no other.
        app.with_top(host, |screen, cx| screen.command(Back, cx));
    }
    if app.stack.is_at_game() && matches!(command, Help | Theme | Mute | FullScreen) {
        // The play screen takes any command as the answer to its question.
        app.with_top(host, |screen, cx| screen.command(command, cx));
    }
    match command {
        FullScreen => requests::toggle_full_screen(app, host),
        NextButton => focus_next(app, &app.scene(host)),
        ScrollUp | ScrollDown => {
            let scene = app.scene(host);
            let page = scene.overflow.map_or(0, |(room, _)| room.height * 2 / 3);
            scroll(app, &scene, if command == ScrollUp { -page } else { page });
        }
        _ => {
            app.with_top(host, |screen, cx| requests_for(command, screen, cx));
        }
    }
    let has_cursor = matches!(app.stack.top().steering(), Steering::List | Steering::Cells);
    if has_cursor && matches!(command, Move(_) | Leap(_) | Seek(_)) {
        let scene = app.scene(host);
        if let Some(chosen) = scene.chosen {
            bring_into_view(app, &scene, chosen);
        }
    }
}

/// What a command does on `screen`. The screen decides, unless it means the same on all of them.
fn requests_for(command: Command, screen: &mut dyn Screen, cx: &Context) -> Requests {
    match command {
        Command::Mute => toggle_sound(cx),
        Command::Theme => next_theme(cx),
        Command::Backup => open(BackupScreen::default()),
        _ if screen.claims(command) => screen.command(command, cx),
        Command::Back => vec![Navigation::Close.into()],
        Command::Help => open(Help),
        Command::Save => vec![GameAction::QuickSave.into()],
        // Other screens leave it to the play screen to take up another game.
        Command::Load | Command::Paste => vec![Navigation::ResumeWith(command).into()],
        _ => screen.command(command, cx),
    }
}

fn next_theme(cx: &Context) -> Requests {
    let theme = cx.settings.theme.next();
    let change = cx.change(|settings| settings.theme = theme);
    vec![change, Feedback::Say(text!(ThemeIs, theme = theme.title)).into()]
}

fn toggle_sound(cx: &Context) -> Requests {
    let is_muting = cx.settings.has_sound();
    let said = match cx.silence {
        _ if is_muting => text!(SoundOff),
        Some(cause) => text!(NoSound, cause = cause.clone()),
        None => text!(SoundOn),
    };
    let change = cx.change(|settings| {
        settings.muted = is_muting;
        settings.volume = settings.volume.max(1);
    });
    vec![change, Feedback::Say(said).into()]
}

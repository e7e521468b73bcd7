//! From keys to commands, and the commands that mean the same on every screen.

use std::time::Duration;

use super::App;
use super::glide::Glide;
use super::host::{Host, Input};
use super::pointer::{self, Mouse};
use super::touch::{self, Finger};
use crate::app::screens::backup::BackupScreen;
use crate::app::screens::closing::Closing;
use crate::app::screens::help::Help;
use crate::app::screens::{Context, Feedback, Navigation, Requests, Steering, open};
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
    pub finger: Option<Finger>,
    pub glide: Option<Glide>,
    /// The button that Tab has come to, until any other key is pressed.
    pub focus: Option<Command>,
}

impl Controls {
    pub fn repeat_at(&self) -> Option<Duration> {
        self.keyboard.repeat_at()
    }

    pub fn attention(&self) -> Attention {
        let pointer = self.mouse.at.map(|at| (at, self.mouse.is_pressed));
        Attention { pointer, focus: self.focus, scroll: 0 }
    }
}

/// Acts on something that the player did.
pub fn take(app: &mut App, host: &mut dyn Host, input: Input) {
    match input {
        Input::KeyDown(key) if app.controls.keyboard.press(key, host.now()) => {
            press(app, host, key)
        }
        Input::KeyDown(_) => {}
        Input::KeyUp(place) => app.controls.keyboard.release(place),
        Input::KeyLabels(keys) => keys.into_iter().for_each(|key| app.preferences.learn(key)),
        Input::FocusLost => app.controls = Controls::default(),
        Input::Pointer(pointer, at) => pointer::point(app, host, pointer, at),
        Input::Touch(pointer, at) => touch::touch(app, host, pointer, at),
        Input::FromPage(outside) => super::page_input::take(app, host, outside),
        Input::Wheel(notches) => pointer::turn_wheel(app, host, notches),
        Input::Close if app.stack.top().is_closing() => {}
        Input::Close => _ = app.with_top(host, |_, _| open(Closing::default())),
        Input::FullScreen => obey(app, host, Command::FullScreen),
        Input::Stop => {
            app.session.pause(host.clocks());
            app.is_running = false;
        }
    }
}

/// Presses the held key again, if that is due.
pub fn repeat(app: &mut App, host: &mut dyn Host) {
    if !app.stack.is_waiting()
        && let Some(key) = app.controls.keyboard.repeat(host.now())
    {
        press(app, host, key);
    }
}

fn press(app: &mut App, host: &mut dyn Host, key: Press) {
    use Command::*;
    app.controls.mouse.at = None;
    app.preferences.learn(key);
    let mut is_taken = false;
    app.with_top(host, |screen, cx| {
        screen.key(key, cx).inspect(|_| is_taken = true).unwrap_or_default()
    });
    let meant = if is_taken { None } else { meaning(app, host, key) };
    let repeats = matches!(
        meant,
        Some(
            Move(_) | Undo | Redo | Leap(_) | Earlier | Later | ScrollUp | ScrollDown | NextButton
        )
    );
    let screen = app.stack.top_ticket();
    meant.into_iter().for_each(|meant| obey(app, host, meant));
    let has_left = app.stack.top_ticket() != screen;
    app.controls
        .focus
        .take_if(|focus| has_left || ![Some(*focus), Some(NextButton)].contains(&meant));
    if !repeats || has_left {
        app.controls.keyboard.stop_repeating();
    }
}

fn meaning(app: &App, host: &dyn Host, key: Press) -> Option<Command> {
    let bare = app.keymap(Vec::new());
    // The game's own keys need not wait for a layout.
    bare.bindings.command(key).filter(|_| bare.is_game).or_else(|| {
        let offered: Vec<_> = app.scene(host).commands().collect();
        let is_enter = bare.command(key) == Some(Command::Choose);
        let focus = app.controls.focus.filter(|focus| is_enter && offered.contains(focus));
        focus.or(app.keymap(offered).command(key))
    })
}

/// Scrolls the page down by so many pixels, as far as it goes.
pub fn scroll(app: &mut App, scene: &Scene, by: i32) {
    let most = scene.overflow.map_or(0, |(_, hidden)| hidden);
    app.stack.scroll_to(app.stack.scroll().min(most).saturating_add(by).clamp(0, most));
}

/// Scrolls the page no further than it takes to show `area`.
fn bring_into_view(app: &mut App, scene: &Scene, area: Rect) {
    if let Some((room, _)) = scene.overflow {
        scroll(app, scene, (area.bottom() - room.bottom()).max(0) + (area.y - room.y).min(0));
    }
}

/// Takes the focus to the next button, and brings that into view.
fn focus_next(app: &mut App, scene: &Scene) {
    let mut buttons: Vec<&Part> = Vec::new();
    for part in scene.parts.iter().filter(|part| part.role == Role::Button) {
        buttons.extend(buttons.iter().all(|known| known.command != part.command).then_some(part));
    }
    let place = buttons.iter().position(|button| button.command == app.controls.focus);
    let next = buttons.get(place.map_or(0, |place| (place + 1) % buttons.len()));
    app.controls.focus = next.and_then(|next| next.command);
    if let Some(next) = next.filter(|next| next.visible != Some(next.area)) {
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
    if app.stack.is_at_game() && matches!(command, Help | Theme | Mute | FullScreen) {
        // The play screen takes any command as the answer to its question.
        app.with_top(host, |screen, cx| screen.command(command, cx));
    }
    match command {
        FullScreen if host.toggle_full_screen() => {}
        FullScreen => app.status.say(text!(NoFullScreen), host.now()),
        NextButton => focus_next(app, &app.scene(host)),
        ScrollUp | ScrollDown => {
            let scene = app.scene(host);
            let page = scene.overflow.map_or(0, |(room, _)| room.height * 2 / 3);
            scroll(app, &scene, if command == ScrollUp { -page } else { page });
        }
        _ => {
            app.with_top(host, |screen, cx| match command {
                Mute => toggle_sound(cx),
                Theme => {
                    let theme = cx.settings.theme.next();
                    let said = Feedback::Say(text!(ThemeIs, theme = theme.title)).into();
                    vec![cx.change(|settings| settings.theme = theme), said]
                }
                Backup => open(BackupScreen::default()),
                _ if screen.claims(command) => screen.command(command, cx),
                Back => vec![Navigation::Close.into()],
                Help => open(self::Help),
                // Other screens leave the clipboard to the game.
                Paste => vec![Navigation::ResumeWith(command).into()],
                _ => screen.command(command, cx),
            });
        }
    }
    let has_cursor = matches!(app.stack.top().steering(), Steering::List | Steering::Cells);
    if has_cursor && matches!(command, Move(_) | Leap(_) | Seek(_)) {
        let scene = app.scene(host);
        scene.chosen.into_iter().for_each(|chosen| bring_into_view(app, &scene, chosen));
    }
}

fn toggle_sound(cx: &Context) -> Requests {
    let is_on = !cx.settings.has_sound();
    let said = match cx.silence {
        _ if !is_on => text!(SoundOff),
        Some(cause) => text!(NoSound, cause = cause.clone()),
        None => text!(SoundOn),
    };
    let change = cx.change(|all| (all.muted, all.volume) = (!is_on, all.volume.max(1)));
    vec![change, Feedback::Say(said).into()]
}

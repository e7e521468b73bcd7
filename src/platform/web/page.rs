//! The page's turn: play the events that have come, save, and ask for a frame or a timer.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::time::Duration;

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::browser::Browser;
use super::history::History;
use super::mirror::Mirror;
use super::surface::Surface;
use super::{js, own_files, storage};
use crate::app::host::{Event, Host, Input};
use crate::app::page_input::PageInput;
use crate::app::tasks::{Done, Ticket};
use crate::app::{self, App, Options};
use crate::assets::registry;
use crate::data::store::requests::Found;
use crate::media::gfx::Projection;
use crate::media::language::Text;
use crate::ui::Scene;
use crate::ui::motion::FRAME_TIME;

/// Elements are slow, so the mirror waits for a still frame, but no longer than this.
const MIRROR_LAG: Duration = Duration::from_millis(300);

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
    /// Events wait here, as the browser may call again in the middle of a turn.
    static EVENTS: RefCell<VecDeque<Event>> = const { RefCell::new(VecDeque::new()) };
}

/// The game and everything around it.
pub struct Page {
    pub app: App,
    pub host: Browser,
    pub surface: Surface,
    pub mirror: Mirror,
    pub history: History,
    shown: Option<(Scene, Projection)>,
    on_frame: Function,
    on_timer: Function,
    is_frame_due: bool,
    /// Since when the mirror has been behind the frame.
    mirror_lags_since: Option<Duration>,
    timer: Option<i32>,
    /// Whether the player has finished a game during this visit.
    has_finished_a_game: bool,
}

fn queue(event: Event) {
    EVENTS.with_borrow_mut(|events| events.push_back(event));
}

fn has_events() -> bool {
    EVENTS.with_borrow(|events| !events.is_empty())
}

/// Gives the game an event.
pub fn send(event: Event) {
    queue(event);
    with(Page::turn);
}

/// Gives the game something that the player did.
pub fn send_input(input: impl Into<Input>) {
    send(Event::Input(input.into()));
}

/// Gives the game several inputs, which make one turn.
pub fn send_all(inputs: Vec<PageInput>) {
    for input in inputs {
        queue(Event::Input(input.into()));
    }
    with(Page::turn);
}

/// Tells the player of something that the page could not do.
pub fn warn(text: Text) {
    send(Event::Done(Ticket::NOBODY, Done::Failed(text)));
}

/// Calls `act`, unless the page has not started or is in the middle of a turn.
pub fn with<T>(act: impl FnOnce(&mut Page) -> T) -> Option<T> {
    PAGE.with(|page| page.try_borrow_mut().ok()?.as_mut().map(act))
}

impl Page {
    pub fn new(
        mut host: Browser,
        surface: Surface,
        options: Options,
        found: Found,
    ) -> Result<Page, JsValue> {
        Ok(Page {
            app: app::init(&mut host, options, found),
            host,
            surface,
            mirror: Mirror::new()?,
            history: History::default(),
            shown: None,
            on_frame: js::callback(|| {
                with(Page::frame);
            }),
            on_timer: js::callback(|| send(Event::Tick)),
            is_frame_due: false,
            mirror_lags_since: None,
            timer: None,
            has_finished_a_game: false,
        })
    }

    /// Shows the first frame, and takes events from now on.
    pub fn install(mut self) {
        self.handle_events();
        self.draw();
        // A tab that opens out of sight gets no frames, and must save all the same.
        if js::document().hidden() {
            self.turn();
        }
        PAGE.set(Some(self));
    }

    /// Paints the frame again though it is the same, as when glyphs have come that it lacked.
    pub fn repaint(&mut self) {
        if let Some((scene, projection)) = &self.shown {
            self.surface.show(scene, *projection, None);
        }
        self.turn();
    }

    /// Measures the page again.
    pub fn resize(&mut self) {
        let has_changed = self.surface.measure();
        if has_changed {
            queue(Event::Device(self.surface.device()));
            // It doesn't wait for the next frame, as the canvas would be seen stretched.
            self.repaint();
            self.draw();
            self.update_mirror();
        }
    }

    fn turn(&mut self) {
        self.play();
        self.ask_for_frame();
    }

    fn handle_events(&mut self) {
        while let Some(event) = EVENTS.with_borrow_mut(VecDeque::pop_front) {
            if matches!(event, Event::Input(_)) {
                self.mirror.note_input();
            }
            let moves = self.app.session.game().moves();
            self.host.has_motion = self.app.has_motion();
            self.app.handle(&mut self.host, event);
            if self.app.session.game().moves() > moves {
                storage::note_played();
            }
        }
    }

    /// Handles events and saves, until that brings no more events.
    fn play(&mut self) {
        loop {
            self.handle_events();
            self.host.save();
            self.look_for_first_result();
            if !has_events() {
                break;
            }
        }
    }

    /// A player who has finished a game has something to lose, so it is time to ask for storage.
    fn look_for_first_result(&mut self) {
        if self.has_finished_a_game || !self.app.is_past_own_game() {
            return;
        }
        self.has_finished_a_game = true;
        let needs_advice = storage::ask_to_keep();
        if needs_advice {
            queue(Event::Input(PageInput::StorageExpires.into()));
        }
    }

    fn ask_for_frame(&mut self) {
        if !self.is_frame_due {
            self.is_frame_due = true;
            _ = js::window().request_animation_frame(&self.on_frame);
        }
    }

    /// Shows the game as it is now. False if that is the frame on screen.
    fn draw(&mut self) -> bool {
        let Some((scene, projection)) = self.app.draw(&self.host, self.surface.viewport()) else {
            return false;
        };
        let before = self.shown.as_ref().map(|(before, _)| before);
        self.surface.show(scene, *projection, before);
        self.shown = Some((scene.clone(), *projection));
        true
    }

    fn frame(&mut self) {
        self.is_frame_due = false;
        queue(Event::Tick);
        self.play();
        let has_changed = self.draw();
        self.history.follow(self.app.things_to_close());
        if registry::has_requests() {
            own_files::fetch_requested();
        }

        let now = self.host.now();
        let wait = self.app.wake_at(&self.host).map(|at| at.saturating_sub(now));
        let is_moving = has_changed || wait.is_some_and(|wait| wait <= FRAME_TIME);
        let lags_since = *self.mirror_lags_since.get_or_insert(now);
        if !is_moving || now > lags_since + MIRROR_LAG {
            self.update_mirror();
        }

        if let Some(timer) = self.timer.take() {
            js::window().clear_timeout_with_handle(timer);
        }
        if is_moving || has_events() {
            self.ask_for_frame();
        } else if let Some(wait) = wait {
            self.wake_in(wait);
        }
    }

    fn wake_in(&mut self, wait: Duration) {
        // A timer counts whole milliseconds, and must not come early.
        let millis = (wait.as_millis() + 1).try_into().unwrap_or(i32::MAX);
        self.timer = js::window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(&self.on_timer, millis)
            .ok();
    }

    fn update_mirror(&mut self) {
        self.mirror_lags_since = None;
        if let Some((scene, projection)) = &self.shown {
            self.mirror.show(scene, self.surface.scale(*projection), &mut self.app);
        }
    }
}

//! The page's turn: play the events that have come, save, and ask for a frame or a timer.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::time::Duration;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::browser::Browser;
use super::history::History;
use super::mirror::Mirror;
use super::surface::Surface;
use super::{js, own_files};
use crate::app::host::{Event, Host, Input};
use crate::app::page_input::PageInput;
use crate::app::{self, App, Options};
use crate::data::store::requests::Found;
use crate::media::gfx::Projection;
use crate::ui::Scene;
use crate::ui::motion::FRAME_TIME;

/// Elements are slow, so the mirror waits for a still frame, but no longer than this.
const MIRROR_LAG: Duration = Duration::from_millis(300);

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
    /// The browser may call again in the middle of a turn, as when the focus is lost.
    static EVENTS: RefCell<VecDeque<Event>> = const { RefCell::new(VecDeque::new()) };
}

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
    mirror_lags: Option<Duration>,
    timer: Option<i32>,
}

/// Gives the game an event.
pub fn send(event: Event) {
    EVENTS.with_borrow_mut(|events| events.push_back(event));
    with(Page::turn);
}

/// The same for several, which make one turn.
pub fn send_all(all: Vec<PageInput>) {
    EVENTS.with_borrow_mut(|events| {
        events.extend(all.into_iter().map(|it| Event::Input(Input::FromPage(it))))
    });
    with(Page::turn);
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
            on_frame: js::callback(|| _ = with(Page::frame)),
            on_timer: js::callback(|| send(Event::Tick)),
            is_frame_due: false,
            mirror_lags: None,
            timer: None,
        })
    }

    /// Makes the frame without showing it. If it has changed, returns the one before.
    fn try_frame(&mut self) -> Option<(Scene, Projection)> {
        self.shown.replace(self.app.draw(&self.host, self.surface.viewport())?.clone())
    }

    /// Shows the first frame, and takes events from now on.
    pub fn install(mut self) {
        self.handle_events();
        self.try_frame();
        self.paint();
        // A tab that opens out of sight gets no frames.
        if js::document().hidden() {
            self.turn();
        }
        PAGE.set(Some(self));
    }

    /// Paints the frame again, though it is the same: glyphs have come that it lacked.
    pub fn repaint(&mut self) {
        self.paint();
        self.turn();
    }

    /// Measures the page again.
    pub fn resize(&mut self) {
        if self.surface.measure() {
            EVENTS.with_borrow_mut(|events| events.push_back(Event::Device(self.surface.device())));
            // Without waiting for the next frame, as the canvas would be seen stretched.
            self.turn();
            self.try_frame();
            self.paint();
            self.update_mirror();
        }
    }

    fn turn(&mut self) {
        self.play();
        self.ask_for_frame();
    }

    fn handle_events(&mut self) {
        while let Some(event) = EVENTS.with_borrow_mut(VecDeque::pop_front) {
            self.app.handle(&mut self.host, event);
        }
    }

    fn play(&mut self) {
        loop {
            self.handle_events();
            self.host.save();
            if EVENTS.with_borrow(VecDeque::is_empty) {
                return self.history.follow(self.app.depth());
            }
        }
    }

    fn ask_for_frame(&mut self) {
        if !std::mem::replace(&mut self.is_frame_due, true) {
            _ = js::window().request_animation_frame(&self.on_frame);
        }
    }

    fn frame(&mut self) {
        self.is_frame_due = false;
        EVENTS.with_borrow_mut(|events| events.push_back(Event::Tick));
        self.play();
        let before = self.try_frame();
        if let Some(((before, _), (scene, projection))) = before.as_ref().zip(self.shown.as_ref()) {
            self.surface.show(scene, *projection, Some(before));
        }
        if crate::assets::registry::has_requests() {
            spawn_local(own_files::fetch_wanted());
        }
        self.timer.take().iter().for_each(|&timer| js::window().clear_timeout_with_handle(timer));
        let now = self.host.now();
        let wait = self.app.wake_at(&self.host).map(|at| at.saturating_sub(now));
        let is_overdue = now > *self.mirror_lags.get_or_insert(now) + MIRROR_LAG;
        if is_overdue || before.is_none() && wait.is_none_or(|wait| wait > FRAME_TIME) {
            self.update_mirror();
        }
        match wait {
            _ if self.mirror_lags.is_some() => self.ask_for_frame(),
            _ if EVENTS.with_borrow(|events| !events.is_empty()) => self.ask_for_frame(),
            Some(wait) if wait <= FRAME_TIME => self.ask_for_frame(),
            Some(wait) => self.wake_in(wait + Duration::from_millis(1)),
            None => {}
        }
    }

    fn wake_in(&mut self, wait: Duration) {
        let millis = wait.as_millis().try_into().unwrap_or(i32::MAX);
        self.timer = js::window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(&self.on_timer, millis)
            .ok();
    }

    fn paint(&mut self) {
        if let Some((scene, projection)) = &self.shown {
            self.surface.show(scene, *projection, None);
        }
    }

    fn update_mirror(&mut self) {
        self.mirror_lags = None;
        if let Some((scene, projection)) = &self.shown {
            self.mirror.show(scene, self.surface.scale(*projection), &self.app);
        }
    }
}

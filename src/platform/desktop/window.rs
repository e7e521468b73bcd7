//! The window: the frame's pixels, fitted to its size and shown again whenever they are needed.

use std::collections::VecDeque;

use super::system::{self, Placement, System, SystemEvent};
use crate::app::host::{Event, Input};
use crate::media::gfx::{Canvas, Color, Frame, Projection, Viewport, WindowSize};
use crate::ui::Scene;

/// The game's one window.
pub struct Window {
    /// This stands first so that it is dropped first, as it borrows the window's connection.
    pub system: Box<dyn System>,
    window: minifb::Window,
    /// The frame on screen.
    frame: Canvas,
    /// How the frame on screen was put there.
    projection: Option<Projection>,
    /// Room for the frame at the window's size. On Windows minifb keeps a pointer to it.
    projected: Vec<Color>,
    was_asked_to_close: bool,
    is_full_screen: bool,
    /// The size that the game last gave the window.
    given_size: Viewport,
    /// The last size that it had while neither maximised nor in full screen.
    own_size: Viewport,
}

impl Window {
    /// Opens it. No other thread may have been started yet.
    pub fn open(size: WindowSize) -> Result<Window, String> {
        let (window, system) = system::open(size)?;
        let given_size = system.size(&window);
        Ok(Window {
            system,
            window,
            frame: Canvas::default(),
            projection: None,
            projected: Vec::new(),
            was_asked_to_close: false,
            is_full_screen: false,
            given_size,
            own_size: given_size,
        })
    }

    /// The size of its inside.
    pub fn size(&self) -> Viewport {
        self.system.size(&self.window)
    }

    /// Paints a scene and puts it on screen.
    pub fn show(&mut self, scene: &Scene, projection: Projection) -> Result<(), String> {
        scene.paint(&mut self.frame);
        self.projection = Some(projection);
        self.present()
    }

    /// Adds what the player has done since the last call.
    pub fn collect(&mut self, events: &mut VecDeque<Event>) {
        loop {
            self.window.update();
            let mut is_exposed = false;
            for event in self.system.take_events(&mut self.window) {
                match event {
                    SystemEvent::Exposed => is_exposed = true,
                    SystemEvent::Input(input) => events.push_back(Event::Input(input)),
                }
            }
            if !is_exposed || self.is_resized() {
                break;
            }
            // Showing a frame takes in events too, so the loop goes round again.
            if self.present().is_err() {
                // The failure comes back with the next frame.
                break;
            }
        }
        if self.is_resized() {
            let size = self.size();
            if self.placement() == Placement::Free && size.width.min(size.height) > 0 {
                self.own_size = size;
            }
            events.push_back(Event::Resized);
        }
        // minifb remembers a request to close for good, though the player may take it back.
        if !self.window.is_open() && !self.was_asked_to_close {
            self.was_asked_to_close = true;
            events.push_back(Event::Input(Input::Close));
        }
        if system::is_told_to_stop() {
            events.push_back(Event::Input(Input::Stop));
        }
    }

    /// Takes back a request to close, as the game goes on. Some systems need a new window for that.
    pub fn stay_open(&mut self) {
        if !self.was_asked_to_close {
            return;
        }
        if let Some((window, system)) = self.system.reopen(WindowSize::Exactly(self.own_size)) {
            // The old system borrows the old window's connection, so it goes first.
            self.system = system;
            self.window = window;
            self.was_asked_to_close = false;
            _ = self.present();
        }
    }

    /// Sizes the window for a scale, or for its screen. Returns false if this system can't.
    pub fn resize(&mut self, scale: Option<u32>) -> bool {
        let size = self.system.resize(WindowSize::Scale(scale));
        self.given_size = size.unwrap_or(self.own_size);
        self.own_size = self.given_size;
        size.is_some()
    }

    /// Enters or leaves full screen. Returns false if this system can't.
    pub fn toggle_full_screen(&mut self) -> bool {
        let is_wanted = self.placement() != Placement::FullScreen;
        let is_done = self.system.set_full_screen(is_wanted);
        self.is_full_screen = is_wanted && is_done;
        is_done
    }

    fn is_resized(&self) -> bool {
        self.projection.is_some_and(|shown| shown.viewport != self.size())
    }

    fn placement(&self) -> Placement {
        let as_asked = if self.is_full_screen { Placement::FullScreen } else { Placement::Free };
        self.system.placement().unwrap_or(as_asked)
    }

    /// The size that the player has given the window, if any.
    pub fn own_size(&self) -> Option<Viewport> {
        (self.own_size != self.given_size).then_some(self.own_size)
    }

    fn present(&mut self) -> Result<(), String> {
        let Some(projection) = self.projection else { return Ok(()) };
        let Viewport { width, height } = projection.viewport;
        // On Windows a minimised window has no size.
        if width == 0 || height == 0 {
            return Ok(());
        }
        let frame = &self.frame;
        let opacity = self.system.opacity();
        // minifb repeats pixels evenly only at a whole factor, and on macOS it would blur them.
        let minifb_can_scale = projection.only_repeats() && !cfg!(target_os = "macos");
        let shown = if minifb_can_scale && opacity == 0 {
            let Frame { width, height, .. } = frame.frame;
            self.window.update_with_buffer(&frame.pixels, width as usize, height as usize)
        } else {
            projection.project(frame, &mut self.projected);
            if opacity != 0 {
                for pixel in &mut self.projected {
                    *pixel |= opacity;
                }
            }
            self.window.update_with_buffer(&self.projected, width, height)
        };
        self.system.presented(frame, projection);
        shown.map_err(|error| format!("the window could not be drawn: {error:?}"))
    }
}

//! The window: the frame's pixels, fitted to its size and shown again whenever they are needed.

use std::collections::VecDeque;

use super::system::{self, Placement, System, SystemEvent};
use crate::app::host::{Event, Input};
use crate::media::gfx::{Canvas, Color, Frame, Projection, Viewport, WindowSize};
use crate::ui::Scene;

pub struct Window {
    // Dropped first: it borrows the window's connection.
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
    /// The size that the game gave it last, and the size that the player left it at.
    given_size: Viewport,
    own_size: Viewport,
}

impl Window {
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
            // Showing a frame takes in events too. A failure comes back with the next frame.
            if !is_exposed || self.is_resized() || self.present().is_err() {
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
        if !self.window.is_open() && !std::mem::replace(&mut self.was_asked_to_close, true) {
            events.push_back(Event::Input(Input::Close));
        }
        if system::is_told_to_stop() {
            events.push_back(Event::Input(Input::Stop));
        }
    }

    /// Makes a window that was asked to close whole again, as the game goes on.
    pub fn stay_open(&mut self) {
        if self.was_asked_to_close
            && let Some((window, system)) = self.system.reopen(WindowSize::Exactly(self.own_size))
        {
            // The old system borrows the old window's connection, so it goes first.
            self.system = system;
            self.window = window;
            self.was_asked_to_close = false;
            _ = self.present();
        }
    }

    /// False if this system can't size an open window.
    pub fn resize(&mut self, scale: Option<u32>) -> bool {
        let size = self.system.resize(WindowSize::Scale(scale));
        self.given_size = size.unwrap_or(self.own_size);
        self.own_size = self.given_size;
        size.is_some()
    }

    /// False if this system can't.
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
        Some(self.own_size).filter(|&size| size != self.given_size)
    }

    fn present(&mut self) -> Result<(), String> {
        // It has no size while it is minimised, on Windows.
        let Some(projection) =
            self.projection.filter(|shown| shown.viewport.width * shown.viewport.height > 0)
        else {
            return Ok(());
        };
        let (Viewport { width, height }, frame) = (projection.viewport, &self.frame);
        let opacity = self.system.opacity();
        // minifb repeats pixels evenly only at a whole factor, and on macOS it would blur them.
        let shown = if projection.only_repeats() && opacity == 0 && !cfg!(target_os = "macos") {
            let Frame { width, height, .. } = frame.frame;
            self.window.update_with_buffer(&frame.pixels, width as usize, height as usize)
        } else {
            projection.project(frame, &mut self.projected);
            if opacity != 0 {
                self.projected.iter_mut().for_each(|dot| *dot |= opacity);
            }
            self.window.update_with_buffer(&self.projected, width, height)
        };
        self.system.presented(frame, projection);

        shown.map_err(|error| format!("the window could not be drawn: {error:?}"))
    }
}

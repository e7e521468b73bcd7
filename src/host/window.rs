//! The window: the frame's pixels, fitted to its size and shown again whenever they are needed.

use std::collections::VecDeque;
use std::time::Duration;

use super::system::{self, News, System};
use crate::app::host::{Event, Input};
use crate::gfx::{Canvas, Color, FRAME, Viewport};
use crate::ui::Scene;

pub struct Window {
    // Dropped first: it borrows the window's connection.
    system: Box<dyn System>,
    window: minifb::Window,
    frame: Canvas,
    border: Color,
    scanlines: bool,
    /// The frame at the window's size. On Windows minifb keeps a pointer to this or to `frame`.
    projected: Vec<Color>,
    /// The size that the last frame was shown at.
    viewport: Option<Viewport>,
    was_asked_to_close: bool,
}

impl Window {
    pub fn open(scale: Option<u32>) -> Result<Window, String> {
        let (window, system) = system::open(scale)?;
        let (frame, projected) = (Canvas::default(), Vec::new());
        Ok(Window {
            system,
            window,
            frame,
            border: 0,
            scanlines: false,
            projected,
            viewport: None,
            was_asked_to_close: false,
        })
    }

    pub fn show(&mut self, scene: &Scene) -> Result<(), String> {
        scene.paint(&mut self.frame);
        (self.border, self.scanlines) = (scene.look.theme.ground, scene.look.scanlines);
        self.present()
    }

    /// Adds what the player has done since the last call.
    pub fn collect(&mut self, events: &mut VecDeque<Event>) {
        let mut is_stale = true;
        // Showing a frame takes in events too, so this goes on until the window is up to date.
        while is_stale {
            self.window.update();
            let viewport = self.size();
            is_stale = self.viewport.is_some_and(|shown| shown != viewport);
            for input in self.system.take_input(&mut self.window) {
                match input {
                    News::Exposed => is_stale = true,
                    News::Input(Input::Pointer(pointer, point)) => {
                        events.push_back(Event::Input(Input::Pointer(
                            pointer,
                            viewport.locate(point),
                        )));
                    }
                    News::Input(event) => events.push_back(Event::Input(event)),
                }
            }
            // A failure here comes back with the next frame, which can report it.
            is_stale = is_stale && self.present().is_ok();
        }
        // minifb remembers a request to close for good, though the player may take it back.
        if !self.window.is_open() && !std::mem::replace(&mut self.was_asked_to_close, true) {
            events.push_back(Event::Input(Input::Close));
        }
        if system::is_told_to_stop() {
            events.push_back(Event::Input(Input::Stop));
        }
    }

    /// Sleeps until there may be something to collect, another thread wakes us, or time is up.
    pub fn sleep(&mut self, longest: Option<Duration>) {
        self.system.sleep(longest);
    }

    pub fn resize(&mut self, scale: Option<u32>) -> bool {
        self.system.resize(scale)
    }

    fn size(&self) -> Viewport {
        let (width, height) = self.window.get_size();
        Viewport { width, height }
    }

    fn present(&mut self) -> Result<(), String> {
        let viewport @ Viewport { width, height } = self.size();
        self.viewport = Some(viewport);
        let pixels = match (width, height) {
            // Minimised, on Windows.
            (0, _) | (_, 0) => return Ok(()),
            _ if [width, height] == [FRAME as usize; 2] && !self.scanlines => &self.frame.pixels,
            _ => {
                viewport.project(&self.frame, self.border, self.scanlines, &mut self.projected);
                &self.projected
            }
        };
        let shown = self.window.update_with_buffer(pixels, width, height);
        self.system.presented();
        shown.map_err(|error| format!("the window could not be drawn: {error:?}"))
    }
}

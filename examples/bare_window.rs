//! The limit that `scripts/bench` compares the game with: a minifb window of the side given, which
//! only fills its buffer, in another colour at each key.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use minifb::{InputCallback, Key, UseGPU, Window, WindowOptions};

const GREEN: u32 = 0x00_FF00;
const BLUE: u32 = 0x00_00FF;

/// Whether a key has gone down. Asking the window would miss one that is already up again.
struct Pressed(Rc<Cell<bool>>);

impl InputCallback for Pressed {
    fn add_char(&mut self, _: u32) {}

    fn set_key_state(&mut self, _: Key, is_down: bool) {
        if is_down {
            self.0.set(true);
        }
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let side: usize = std::env::args().nth(1).ok_or("give the window's side")?.parse()?;
    let options = WindowOptions { resize: true, use_gpu: UseGPU::Disabled, ..Default::default() };
    let mut window = Window::new("2048", side, side, options)?;
    window.set_target_fps(0);
    let pressed = Rc::new(Cell::new(false));
    window.set_input_callback(Box::new(Pressed(pressed.clone())));
    let mut color = GREEN;
    let mut pixels = vec![color; side * side];
    let mut was_active = false;
    window.update_with_buffer(&pixels, side, side)?;
    while window.is_open() {
        // minifb can't wait for an event, and the focus is its only sign that the window is up.
        std::thread::sleep(Duration::from_micros(100));
        window.update();
        let has_focus_changed = window.is_active() != was_active;
        was_active = window.is_active();
        let was_pressed = pressed.take();
        if was_pressed {
            color ^= BLUE;
        }
        if has_focus_changed || was_pressed {
            pixels.fill(color);
            window.update_with_buffer(&pixels, side, side)?;
        }
    }
    Ok(())
}

//! The mouse, its wheel, a finger, and a screen reader's clicks.

use std::cell::Cell;

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlElement, PointerEvent, WheelEvent};

use super::{input, js, outside, page};
use crate::app::host::{Input, Pointer};
use crate::app::page_input::PageInput;

/// A click this soon after a release, in milliseconds, is that same press.
const SAME_PRESS: f64 = 400.0;
/// In CSS pixels. A touchpad sends many small steps.
const NOTCH: f64 = 50.0;

thread_local! {
    /// The finger that plays. Any other is passed over.
    static FINGER: Cell<Option<i32>> = const { Cell::new(None) };
    static MOVED_AT: Cell<f64> = const { Cell::new(f64::MIN) };
    static RELEASED_AT: Cell<f64> = const { Cell::new(f64::MIN) };
    static SCROLLED: Cell<f64> = const { Cell::new(0.0) };
}

fn point(pointer: Pointer, event: &PointerEvent) {
    let is_mouse = event.pointer_type() == "mouse";
    // A screen reader's stand-in for a finger has no size, and its click follows.
    if event.width() == 0 && event.height() == 0 && !is_mouse
        || pointer != Pointer::Moved && event.button() != 0
    {
        return;
    }
    // The primary finger is the one that came down alone.
    if pointer == Pointer::Down && event.is_primary() {
        FINGER.set(Some(event.pointer_id()));
    }
    if !is_mouse && FINGER.get() != Some(event.pointer_id()) {
        return;
    }
    let at = page::with(|page| {
        // Only a touch that has ended may start the sound.
        (pointer == Pointer::Up).then(|| page.host.speaker.wake());
        page.surface.locate(event)
    });
    if pointer == Pointer::Up {
        RELEASED_AT.set(event.time_stamp());
    }
    at.into_iter().for_each(|at| {
        input(if is_mouse { Input::Pointer(pointer, at) } else { Input::Touch(pointer, at) })
    });
}

pub fn listen() {
    let window = js::window();
    for (name, pointer) in [("pointerdown", Pointer::Down), ("pointerup", Pointer::Up)] {
        js::listen(&window, name, move |event| point(pointer, &event));
    }
    // Where a browser has this, it tells of a swipe at once, and again with the next frame.
    js::listen(&window, "pointerrawupdate", |event: PointerEvent| {
        if event.pointer_type() != "mouse" {
            MOVED_AT.set(event.time_stamp());
            point(Pointer::Moved, &event);
        }
    });
    js::listen(&window, "pointermove", |event: PointerEvent| {
        if event.time_stamp() != MOVED_AT.get() {
            point(Pointer::Moved, &event);
        }
    });
    js::listen(&window, "pointercancel", |event: PointerEvent| {
        if FINGER.get() == Some(event.pointer_id()) {
            input(Input::FocusLost);
        }
    });
    // These would go back from the screen's edge, zoom, select, or give a button the keys.
    for name in ["touchstart", "gesturestart", "mousedown"] {
        js::listen(&window, name, |event: Event| {
            if !js::is_in_field(&event) {
                event.prevent_default();
                _ = js::document()
                    .active_element()
                    .map(|it| it.unchecked_into::<HtmlElement>().blur());
            }
        });
    }
    js::listen(&window, "click", |event: Event| {
        let target = event.target().filter(|_| event.time_stamp() > RELEASED_AT.get() + SAME_PRESS);
        let command = target.and_then(|target| page::with(|page| page.mirror.command_of(&target))?);
        command.into_iter().for_each(|command| outside(PageInput::Command(command)));
    });
    js::listen(&window, "wheel", |event: WheelEvent| {
        if event.ctrl_key() {
            return;
        }
        event.prevent_default();
        let is_fine = event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL;
        let scrolled = SCROLLED.get()
            + if is_fine { event.delta_y() } else { NOTCH * event.delta_y().signum() };
        SCROLLED.set(if scrolled.abs() < NOTCH { scrolled } else { 0.0 });
        if scrolled.abs() >= NOTCH {
            input(Input::Wheel(scrolled.signum() as isize));
        }
    });
}

//! The mouse, its wheel, fingers, and a screen reader's presses.
//!
//! A real mouse or finger acts by its place on the frame. A screen reader aims at a button of the
//! mirror, and each has its own way to press it: a bare click, a mouse's events at the button's
//! centre, or a touch of less than a pixel. Each press must act exactly once.

use std::cell::Cell;

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlElement, MouseEvent, PointerEvent, WheelEvent};

use super::mirror::Button;
use super::{js, page};
use crate::app::host::{Input, Pointer};
use crate::app::page_input::{PageInput, Touch};
use crate::media::gfx::Point;

/// A click this soon after a release, in milliseconds, is that same press.
const SAME_PRESS: f64 = 400.0;
/// A notch of the wheel in CSS pixels. A touchpad sends many smaller steps.
const NOTCH: f64 = 50.0;

#[wasm_bindgen]
extern "C" {
    /// A pointer's event, whose width web-sys would round to a whole number.
    type Contact;
    #[wasm_bindgen(method, getter)]
    fn width(this: &Contact) -> f64;
}

thread_local! {
    /// When a press was released that has already had its effect.
    static RELEASED_AT: Cell<f64> = const { Cell::new(f64::MIN) };
    /// Where the latest finger came down, if it was as small as a screen reader's.
    static TINY_TOUCH: Cell<Option<Point>> = const { Cell::new(None) };
    /// Whether the mouse's latest press is left to the click that follows it.
    static IS_LEFT_TO_CLICK: Cell<bool> = const { Cell::new(false) };
    static SCROLLED: Cell<f64> = const { Cell::new(0.0) };
}

fn is_mouse(event: &PointerEvent) -> bool {
    event.pointer_type() == "mouse"
}

fn locate(event: &MouseEvent) -> Option<Point> {
    page::with(|page| page.surface.locate(event))
}

/// The mirror's button that an event is aimed at.
fn button(event: &Event) -> Option<Button> {
    let target: Element = js::target(event)?;
    page::with(|page| page.mirror.button(&target))?
}

fn send_touch(event: &PointerEvent, touch: Touch) {
    page::send_input(PageInput::Touch(event.pointer_id(), touch));
}

/// Whether a mouse's press is aimed at a button that the frame doesn't show at that place.
fn is_from_screen_reader(event: &PointerEvent) -> bool {
    let Some(button) = button(event) else { return false };
    let on_top =
        js::document().element_from_point(event.client_x() as f32, event.client_y() as f32);
    !button.is_drawn || on_top != js::target(event)
}

fn down(event: PointerEvent) {
    let Some(at) = locate(&event) else { return };
    if event.button() != 0 {
        return;
    }
    if is_mouse(&event) {
        IS_LEFT_TO_CLICK.set(is_from_screen_reader(&event));
        RELEASED_AT.set(f64::MIN);
        if !IS_LEFT_TO_CLICK.get() {
            page::send_input(Input::Pointer(Pointer::Down, at));
        }
    } else {
        page::with(|page| page.mirror.set_mouse(false));
        // VoiceOver's touch is a third of a pixel wide. Real fingers on some phones have no size.
        let width = event.unchecked_ref::<Contact>().width();
        let is_tiny = 0.0 < width && width < 1.0;
        TINY_TOUCH.set(is_tiny.then_some(at));
        send_touch(&event, Touch::Down(at));
    }
}

fn moved(event: PointerEvent) {
    let Some(at) = locate(&event) else { return };
    if is_mouse(&event) {
        page::with(|page| page.mirror.set_mouse(true));
        page::send_input(Input::Pointer(Pointer::Moved, at));
    } else {
        send_touch(&event, Touch::Moved(at));
    }
}

fn up(event: PointerEvent) {
    let Some(at) = locate(&event) else { return };
    if event.button() != 0 {
        return;
    }
    // Browsers let sound start only at the end of a press.
    page::with(|page| page.host.speaker.wake());
    if !is_mouse(&event) {
        lift_finger(&event, at);
    } else if !IS_LEFT_TO_CLICK.get() {
        RELEASED_AT.set(event.time_stamp());
        page::send_input(Input::Pointer(Pointer::Up, at));
    }
}

fn lift_finger(event: &PointerEvent, at: Point) {
    let is_voice_over = TINY_TOUCH.take() == Some(at);
    match button(event) {
        Some(button) if !button.is_drawn && is_voice_over => {
            RELEASED_AT.set(event.time_stamp());
            send_touch(event, Touch::Cancelled);
            page::send_input(PageInput::Command(button.command));
        }
        // No click follows a real finger, so one that does is a screen reader's and must act.
        Some(button) if !button.is_drawn => send_touch(event, Touch::Up(at)),
        _ => {
            RELEASED_AT.set(event.time_stamp());
            send_touch(event, Touch::Up(at));
        }
    }
}

fn click(event: MouseEvent) {
    let released_at = RELEASED_AT.replace(f64::MIN);
    // A click that a key has made counts no presses.
    let has_acted = event.detail() > 0 && event.time_stamp() < released_at + SAME_PRESS;
    if !has_acted && let Some(button) = button(&event) {
        page::send_input(PageInput::Command(button.command));
    }
}

/// Keeps the browser from going back, zooming or selecting, and a button from taking the keys.
fn keep_from_browser(event: Event) {
    if js::is_in_field(&event) {
        return;
    }
    event.prevent_default();
    let focus = js::document().active_element();
    // A screen reader must not lose its place on the button that it presses.
    if focus != js::target(&event)
        && let Some(focus) = focus
    {
        _ = focus.unchecked_into::<HtmlElement>().blur();
    }
}

fn turn_wheel(event: WheelEvent) {
    // With Ctrl the wheel zooms the page.
    if event.ctrl_key() {
        return;
    }
    event.prevent_default();
    let step = match event.delta_mode() {
        WheelEvent::DOM_DELTA_PIXEL => event.delta_y(),
        _ => NOTCH * event.delta_y().signum(),
    };
    let scrolled = SCROLLED.take() + step;
    if scrolled.abs() < NOTCH {
        SCROLLED.set(scrolled);
    } else {
        page::send_input(Input::Wheel(scrolled.signum() as isize));
    }
}

/// Gives the game the mouse and the fingers from now on.
pub fn listen() {
    let window = js::window();
    js::listen(&window, "pointerdown", down);
    js::listen(&window, "pointermove", moved);
    // Where a browser has this, it tells of a swipe at once and not only with the next frame.
    js::listen(&window, "pointerrawupdate", |event: PointerEvent| {
        if !is_mouse(&event) {
            moved(event);
        }
    });
    js::listen(&window, "pointerup", up);
    js::listen(&window, "pointercancel", |event: PointerEvent| {
        send_touch(&event, Touch::Cancelled);
    });
    js::listen(&window, "click", click);
    js::listen(&window, "wheel", turn_wheel);
    for name in ["touchstart", "gesturestart", "mousedown"] {
        js::listen(&window, name, keep_from_browser);
    }
}

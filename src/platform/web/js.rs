//! The few things that every part needs of the browser.

use js_sys::{Function, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{AddEventListenerOptions, Document, EventTarget, HtmlElement, Window};

/// The media query for a touch screen.
pub const TOUCH: &str = "(pointer: coarse)";

#[wasm_bindgen]
extern "C" {
    /// The page's milliseconds. It is asked many times a frame, so it goes the shortest way.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

pub fn window() -> Window {
    web_sys::window().expect("the page's code runs in a window")
}

pub fn document() -> Document {
    window().document().expect("a window has a document")
}

/// An element of `index.html`.
pub fn by_id<T: JsCast>(id: &str) -> Result<T, JsValue> {
    Ok(document().get_element_by_id(id).ok_or(id)?.unchecked_into())
}

/// A new element.
pub fn element<T: JsCast>(tag: &str) -> Result<T, JsValue> {
    Ok(document().create_element(tag)?.unchecked_into())
}

/// Listens for as long as the page lives. The handler may prevent what the browser would do.
pub fn listen<E: JsCast>(target: &EventTarget, name: &str, handler: impl Fn(E) + 'static) {
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    let call =
        Closure::<dyn Fn(JsValue)>::new(move |event: JsValue| handler(event.unchecked_into()));
    let call = call.into_js_value();
    _ = target.add_event_listener_with_callback_and_add_event_listener_options(
        name,
        call.unchecked_ref(),
        &options,
    );
}

/// Whether an event is for a text field.
pub fn is_in_field(event: &web_sys::Event) -> bool {
    event.target().is_some_and(|it| it.has_type::<web_sys::HtmlInputElement>())
}

/// A function for the browser to call any number of times.
pub fn callback(call: fn()) -> Function {
    Closure::<dyn Fn()>::new(call).into_js_value().unchecked_into()
}

/// Whether the navigator has something. Pages without HTTPS lack the clipboard, for one.
pub fn navigator_has(name: &str) -> bool {
    Reflect::has(&window().navigator(), &name.into()).unwrap_or(false)
}

pub fn matches(media: &str) -> bool {
    window().match_media(media).ok().flatten().is_some_and(|query| query.matches())
}

/// Puts an element at left, top, width and height, in CSS pixels.
pub fn place(element: &HtmlElement, lengths: [f64; 4]) {
    let style = element.style();
    for (name, length) in ["left", "top", "width", "height"].into_iter().zip(lengths) {
        // The browser words the number, as Rust's code for that would have to be compiled first.
        _ = Reflect::set(&style, &name.into(), &(JsValue::from(length) + JsValue::from("px")));
    }
}

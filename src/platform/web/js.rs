//! The few things that every part needs of the browser.

use js_sys::{Function, Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AddEventListenerOptions, Document, DomException, Event, EventTarget, HtmlElement,
    HtmlInputElement, Window,
};

use crate::media::gfx::Rect;

/// The media query for a touch screen.
pub const TOUCH: &str = "(pointer: coarse)";

#[wasm_bindgen]
extern "C" {
    /// The milliseconds since the page began to load.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

/// The page's window.
pub fn window() -> Window {
    web_sys::window().expect("the page's code runs in a window")
}

/// The page's document.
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
    let call = move |event: JsValue| handler(event.unchecked_into());
    let function = Closure::<dyn Fn(JsValue)>::new(call).into_js_value();
    _ = target.add_event_listener_with_callback_and_add_event_listener_options(
        name,
        function.unchecked_ref(),
        &options,
    );
}

/// What an event is aimed at, if that is of this type.
pub fn target<T: JsCast>(event: &Event) -> Option<T> {
    event.target()?.dyn_into().ok()
}

/// Whether an event is for a text field.
pub fn is_in_field(event: &Event) -> bool {
    target::<HtmlInputElement>(event).is_some()
}

/// A function for the browser to call any number of times.
pub fn callback(call: fn()) -> Function {
    Closure::<dyn Fn()>::new(call).into_js_value().unchecked_into()
}

/// A promise that is kept after so many milliseconds.
pub fn timeout(millis: i32) -> Promise {
    Promise::new(&mut |keep, _| {
        _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&keep, millis);
    })
}

/// Lets the browser deliver its events and paint.
pub async fn pause() {
    _ = JsFuture::from(timeout(0)).await;
}

/// Whether `object` exists and has a property, as browsers differ in what they offer.
pub fn has(object: &JsValue, name: &str) -> bool {
    Reflect::has(object, &name.into()).unwrap_or(false)
}

/// Whether an error is the browser's exception of this name.
pub fn is_named(error: &JsValue, name: &str) -> bool {
    error.dyn_ref::<DomException>().is_some_and(|exception| exception.name() == name)
}

/// Whether a media query holds.
pub fn matches(media: &str) -> bool {
    matches!(window().match_media(media), Ok(Some(query)) if query.matches())
}

/// Puts an element on an area whose pixels are `scale` CSS pixels each.
pub fn place(element: &HtmlElement, area: Rect, scale: f64) {
    let style = element.style();
    let Rect { x, y, width, height } = area;
    for (name, length) in [("left", x), ("top", y), ("width", width), ("height", height)] {
        _ = style.set_property(name, &format!("{}px", f64::from(length) * scale));
    }
}

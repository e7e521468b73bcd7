//! A panic's message goes to the browser's console, and in the page also to a notice.

use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

#[wasm_bindgen(raw_module = "./notice.js")]
extern "C" {
    #[wasm_bindgen(js_name = showCrash)]
    fn show_crash(message: &str);
}

/// Has the page show any panic from now on.
pub fn tell_the_page() {
    std::panic::set_hook(Box::new(|panic| {
        let message = panic.to_string();
        log_error(&message);
        show_crash(&message);
    }));
}

/// Has a worker log any panic from now on. The page then hears that the worker has failed.
pub fn tell_the_console() {
    std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
}

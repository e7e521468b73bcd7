//! The files that a web page fetches after its start, by their paths in the checkout.
//!
//! The game requests a file here, and the host takes the requests and supplies the bytes.

use std::cell::RefCell;
use std::collections::BTreeMap;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Requested,
    /// The host has taken the request.
    #[cfg(target_family = "wasm")]
    Fetching,
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "only a page fetches"))]
    Here(&'static [u8]),
}

thread_local! {
    static FILES: RefCell<BTreeMap<String, State>> = RefCell::default();
}

/// Notes that a file is needed, unless it is here or on its way.
pub(super) fn request(path: &str) {
    FILES.with_borrow_mut(|files| {
        files.entry(path.into()).or_insert(State::Requested);
    });
}

/// A file's bytes, once the host has supplied them.
pub(super) fn bytes(path: &str) -> Option<&'static [u8]> {
    match FILES.with_borrow(|files| files.get(path).copied()) {
        Some(State::Here(bytes)) => Some(bytes),
        _ => None,
    }
}

/// Whether a request is waiting for the host.
#[cfg(target_family = "wasm")]
pub fn has_requests() -> bool {
    FILES.with_borrow(|files| files.values().any(|state| *state == State::Requested))
}

/// The paths that have been requested since the last call.
#[cfg(target_family = "wasm")]
pub fn take_requests() -> Vec<String> {
    let mut paths = Vec::new();
    FILES.with_borrow_mut(|files| {
        for (path, state) in files {
            if *state == State::Requested {
                *state = State::Fetching;
                paths.push(path.clone());
            }
        }
    });
    paths
}

/// Keeps a file for the rest of the run.
#[cfg(target_family = "wasm")]
pub fn supply(path: String, bytes: Vec<u8>) {
    FILES.with_borrow_mut(|files| files.insert(path, State::Here(bytes.leak())));
}

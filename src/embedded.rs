//! The game's own files. They are compressed, and each is inflated only when it is needed.
//!
//! An executable holds them all. A web page holds only what the first frame needs, and its host
//! fetches the others by their paths in the checkout.

use std::io::Read;

/// One of those files.
#[derive(Clone, Copy)]
pub enum File {
    Held(&'static [u8]),
    Fetched(&'static str),
}

/// A font or a catalogue, as `build.rs` has compressed it. A web page holds it only if `$is_needed`.
macro_rules! compressed {
    ($is_needed:expr; $($path:literal),+) => {
        $crate::embedded::File::of(
            $is_needed,
            concat!($($path),+),
            include_bytes!(concat!(env!("OUT_DIR"), "/", $($path),+)),
        )
    };
}

/// A file that the checkout has in compressed form.
macro_rules! packed {
    ($($path:literal),+) => {
        const {
            $crate::embedded::File::of(
                false,
                concat!($($path),+),
                include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $($path),+)),
            )
        }
    };
}
pub(crate) use {compressed, packed};

impl File {
    /// Call it at compile time, so that the bytes of a fetched file are left out.
    pub const fn of(is_needed: bool, path: &'static str, bytes: &'static [u8]) -> File {
        if is_needed || !cfg!(target_family = "wasm") {
            File::Held(bytes)
        } else {
            File::Fetched(path)
        }
    }

    /// `None` until it has been fetched. Asking is what makes the host do that.
    pub fn bytes(self) -> Option<&'static [u8]> {
        match self {
            File::Held(bytes) => Some(bytes),
            #[cfg(target_family = "wasm")]
            File::Fetched(path) => crate::web::fetched(path),
            #[cfg(not(target_family = "wasm"))]
            File::Fetched(path) => unreachable!("an executable holds {path}"),
        }
    }
}

/// Takes one gzip member off the front of `file`.
pub fn inflate(file: &mut &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    flate2::bufread::GzDecoder::new(file)
        .read_to_end(&mut bytes)
        .expect("the game's own files are sound");
    bytes
}

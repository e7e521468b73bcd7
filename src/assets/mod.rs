//! The game's own files. They are compressed, and each is inflated only when it is needed.
//!
//! An executable holds them all. A web page holds only what the first frame needs, as it is, since
//! its download is compressed anyway. Its host fetches the others by their paths in the checkout.

use std::io::Read;

/// One of those files.
#[derive(Clone, Copy)]
pub enum File {
    Held(&'static [u8]),
    /// Held, and not compressed.
    Plain(&'static [u8]),
    Fetched(&'static str),
}

/// A font or a catalogue, as `build.rs` has compressed it. A web page holds it only if `$is_needed`.
macro_rules! compressed {
    ($is_needed:expr; $($path:literal),+) => {
        if cfg!(target_family = "wasm") && $is_needed {
            $crate::assets::File::Plain(
                include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $($path),+)),
            )
        } else {
            $crate::assets::File::of(
                concat!($($path),+),
                include_bytes!(concat!(env!("OUT_DIR"), "/", $($path),+)),
            )
        }
    };
}

/// A file that the checkout has in compressed form.
macro_rules! packed {
    ($($path:literal),+) => {
        const {
            $crate::assets::File::of(
                concat!($($path),+),
                include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $($path),+)),
            )
        }
    };
}
pub(crate) use {compressed, packed};

impl File {
    /// Call it at compile time, so that the bytes of a fetched file are left out.
    pub const fn of(path: &'static str, bytes: &'static [u8]) -> File {
        if cfg!(target_family = "wasm") { File::Fetched(path) } else { File::Held(bytes) }
    }

    /// `None` until it has been fetched. Asking is what makes the host do that.
    pub fn bytes(self) -> Option<&'static [u8]> {
        match self {
            File::Held(bytes) | File::Plain(bytes) => Some(bytes),
            #[cfg(target_family = "wasm")]
            File::Fetched(path) => crate::platform::web::fetched(path),
            #[cfg(not(target_family = "wasm"))]
            File::Fetched(path) => unreachable!("an executable holds {path}"),
        }
    }

    /// A font or a catalogue as the checkout has it.
    pub fn inflated(self) -> Option<Vec<u8>> {
        match self {
            File::Plain(bytes) => Some(bytes.to_vec()),
            _ => Some(inflate(&mut self.bytes()?)),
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

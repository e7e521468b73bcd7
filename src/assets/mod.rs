//! The game's own files: fonts, catalogues of phrases and the coach's weights. All are compressed,
//! and each is inflated only when it is needed.
//!
//! An executable holds them all. A web page holds only what its first frame needs, and its host
//! puts the others into the [`registry`]. This folder never knows a platform.

pub mod registry;

use std::io::Read;

/// One of the game's own files.
#[derive(Clone, Copy)]
pub enum File {
    /// Its bytes are part of the program.
    Held(&'static [u8]),
    /// The host fetches it by this path in the checkout.
    Fetched(&'static str),
}

/// A font or a catalogue, as `build.rs` has compressed it. A web page holds it only if `$is_needed`.
macro_rules! compressed {
    ($is_needed:expr; $($path:literal),+) => {
        $crate::assets::File::new(
            concat!($($path),+),
            include_bytes!(concat!(env!("OUT_DIR"), "/", $($path),+)),
            $is_needed,
        )
    };
}

/// A file that the checkout has in compressed form. A web page fetches it.
macro_rules! packed {
    ($($path:literal),+) => {
        const {
            $crate::assets::File::new(
                concat!($($path),+),
                include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $($path),+)),
                false,
            )
        }
    };
}
pub(crate) use {compressed, packed};

impl File {
    /// Call it at compile time, so that the bytes of a fetched file are left out of the program.
    pub const fn new(path: &'static str, bytes: &'static [u8], is_in_first_frame: bool) -> File {
        if is_in_first_frame || !cfg!(target_family = "wasm") {
            File::Held(bytes)
        } else {
            File::Fetched(path)
        }
    }

    /// Asks the host to fetch the file, unless it is here or on its way.
    pub fn request(self) {
        if let File::Fetched(path) = self {
            registry::request(path);
        }
    }

    /// The compressed bytes, or `None` until they have been fetched.
    pub fn bytes(self) -> Option<&'static [u8]> {
        match self {
            File::Held(bytes) => Some(bytes),
            File::Fetched(path) => registry::bytes(path),
        }
    }

    /// A font or a catalogue as the checkout has it, or `None` until it has been fetched.
    pub fn inflated(self) -> Option<Vec<u8>> {
        let mut bytes = self.bytes()?;
        Some(inflate(&mut bytes))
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

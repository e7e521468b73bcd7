//! The executable's own files. They are compressed, and each is inflated only when it is needed.

use std::io::Read;

/// A font or a catalogue, by its path in the checkout, as `build.rs` has compressed it.
macro_rules! compressed {
    ($($path:literal),+) => {
        include_bytes!(concat!(env!("OUT_DIR"), "/", $($path),+))
    };
}
pub(crate) use compressed;

/// Takes one gzip member off the front of `file`.
pub fn inflate(file: &mut &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    flate2::bufread::GzDecoder::new(file)
        .read_to_end(&mut bytes)
        .expect("the executable's own files are sound");
    bytes
}

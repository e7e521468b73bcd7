//! The wrapping of every binary file: magic, kind, version, a bincode record, checksum.
//!
//! The wrapping stays the same in all versions, so a newer file can be told from a damaged one.

use bincode::config::{self, Config};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::MAX_SAVE_BYTES;
use crate::data::error::FileError;
use crate::media::language::{Text, text};

/// How every binary file of ours begins.
pub const MAGIC: &[u8; 8] = b"\x89PX2048\n";

/// Four letters that say what the record is.
pub type Tag = &'static [u8; 4];

/// Little-endian, fixed-width integers. Without a limit a bad length could abort the process.
pub fn layout() -> impl Config {
    config::legacy().with_limit::<{ MAX_SAVE_BYTES as usize }>()
}

/// Encodes `record` after `bytes`.
pub fn append(record: &impl Serialize, bytes: &mut Vec<u8>) {
    bincode::serde::encode_into_std_write(record, bytes, layout())
        .expect("integers and vectors always encode into memory");
}

/// The whole file for a record.
pub fn seal(kind: Tag, version: u32, record: &impl Serialize) -> Vec<u8> {
    let mut bytes = [&MAGIC[..], kind, &version.to_le_bytes()].concat();
    append(record, &mut bytes);
    let checksum = crc32fast::hash(&bytes);
    bytes.extend(checksum.to_le_bytes());
    bytes
}

/// Whether these bytes begin a file of this kind, sound or not.
pub fn is_kind(kind: Tag, bytes: &[u8]) -> bool {
    bytes.strip_prefix(MAGIC).is_some_and(|rest| rest.starts_with(kind))
}

/// A checksum to name a file by. It leaves out the file's own checksum, as every sealed file would
/// otherwise get the same number.
pub fn checksum(file: &[u8]) -> u32 {
    crc32fast::hash(&file[..file.len().saturating_sub(4)])
}

/// The version, from 1 to `latest`, and the record's bytes. Each kind counts its own versions.
pub fn open(kind: Tag, latest: u32, bytes: &[u8]) -> Result<(u32, &[u8]), FileError> {
    let cut = || damaged(text!(CutShort));
    let (sealed, checksum) = bytes.split_last_chunk().ok_or_else(cut)?;
    let (magic, rest) = sealed.split_first_chunk().ok_or_else(cut)?;
    let (found, rest) = rest.split_first_chunk().ok_or_else(cut)?;
    let (version, body) = rest.split_first_chunk().ok_or_else(cut)?;
    if magic != MAGIC {
        return Err(damaged(text!(WrongMagic)));
    }
    if crc32fast::hash(sealed) != u32::from_le_bytes(*checksum) {
        return Err(damaged(text!(WrongChecksum)));
    }
    if found != kind {
        return Err(FileError::damaged(text!(OtherKind)));
    }
    match u32::from_le_bytes(*version) {
        0 => Err(impossible("version")),
        newer if newer > latest => Err(FileError::Newer(newer)),
        version => Ok((version, body)),
    }
}

/// The record that takes up all of `body`.
pub fn record<Record: DeserializeOwned>(body: &[u8]) -> Result<Record, FileError> {
    match bincode::serde::decode_from_slice(body, layout()) {
        Ok((record, used)) if used == body.len() => Ok(record),
        _ => Err(damaged(text!(WrongLength))),
    }
}

/// The error for a file that is damaged in this way.
pub fn damaged(cause: Text) -> FileError {
    FileError::Damaged(text!(FileDamaged, cause))
}

/// A field has a value that no release writes.
pub fn impossible(field: &str) -> FileError {
    damaged(text!(WrongField, field))
}

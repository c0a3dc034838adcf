//! The envelope of model files: a mark, a format version, a checksum, then the contents.

use fieldtag_corpus::{Cause, Problem, TextId};
use serde::{Serialize, de::DeserializeOwned};

const MARK: &[u8; 8] = b"FIELDTAG";
const VERSION: u32 = 2;
const WRITABLE: &str = "models hold nothing that cannot be written";

/// What a file holds, so that one kind is never read as another.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Starter = 1,
    Model = 2,
    Cache = 3,
}

pub fn to_bytes(kind: Kind, contents: &impl Serialize) -> Vec<u8> {
    // Sized first, since a cache can be so large that growing it would double the worker's memory.
    let size = postcard::serialize_with_flavor(contents, postcard::ser_flavors::Size::default()).expect(WRITABLE);
    let mut bytes = [&MARK[..], &VERSION.to_le_bytes(), &[kind as u8], &[0; 8]].concat();
    let start = bytes.len();
    bytes.resize(start + size, 0);
    let checksum = TextId::of(postcard::to_slice(contents, &mut bytes[start..]).expect(WRITABLE)).0;
    bytes[start - 8..start].copy_from_slice(&checksum.to_le_bytes());
    bytes
}

pub fn from_bytes<T: DeserializeOwned>(kind: Kind, bytes: &[u8]) -> Result<T, Problem> {
    Ok(postcard::from_bytes(open(kind, bytes)?.1).map_err(|_| Cause::NotAModel)?)
}

pub fn version(kind: Kind, bytes: &[u8]) -> Result<u32, Problem> {
    open(kind, bytes).map(|(version, _)| version)
}

fn open(kind: Kind, bytes: &[u8]) -> Result<(u32, &[u8]), Problem> {
    let (version, rest) = bytes.strip_prefix(MARK).and_then(<[u8]>::split_first_chunk).ok_or(Cause::NotAModel)?;
    let version = u32::from_le_bytes(*version);
    if version > VERSION {
        return Err(Cause::NewerModel.with(version));
    }
    let checked = rest.strip_prefix(&[kind as u8]).and_then(<[u8]>::split_first_chunk);
    let checked = checked.filter(|(checksum, contents)| **checksum == TextId::of(contents).0.to_le_bytes());
    Ok((version, checked.ok_or(Cause::NotAModel)?.1))
}

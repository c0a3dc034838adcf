//! The project file. It is a stored format: see `docs/storage.md` before changing it.

use crate::{Key, Lock, Nonce};
use fieldtag_corpus::{Cause, Change, Entry, Problem, TextId, limits};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};
use zip::{CompressionMethod, ZipArchive, ZipWriter, write::SimpleFileOptions};

const VERSION: u32 = 1;
const HEADER: &str = "fieldtag.json";
const LOG: &str = "log.jsonl";
/// In a locked file: the whole unlocked file, encrypted.
const SEALED: &str = "sealed";

/// What every copy of a project shares.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Identity {
    pub id: String,
    pub name: String,
    pub created: u64,
}

#[derive(Serialize, Deserialize)]
struct Header {
    version: u32,
    project: Option<Identity>,
    lock: Option<Lock>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Archive {
    pub identity: Identity,
    pub entries: Vec<Entry>,
    pub files: BTreeMap<TextId, ByteBuf>,
}

struct Reader<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    room: u64,
}

impl<'a> Reader<'a> {
    fn open(bytes: &'a [u8]) -> Result<(Self, Header), Problem> {
        let mut reader = Self {
            zip: ZipArchive::new(Cursor::new(bytes)).map_err(|_| Cause::NotAProject)?,
            room: limits::PROJECT_BYTES,
        };
        let header: serde_json::Value =
            serde_json::from_slice(&reader.member(HEADER)?).map_err(|_| Cause::NotAProject)?;
        if let Some(version) = header["version"].as_u64().filter(|&version| version > VERSION.into()) {
            return Err(Cause::NewerProject.with(version));
        }
        Ok((reader, serde_json::from_value(header).map_err(|_| Cause::NotAProject)?))
    }

    /// Its checksum is verified.
    fn member(&mut self, name: &str) -> Result<Vec<u8>, Problem> {
        let (member, mut bytes) = (self.zip.by_name(name).map_err(|_| Cause::NotAProject)?, Vec::new());
        let size = member.size();
        self.room =
            self.room.checked_sub(size).ok_or_else(|| Cause::ExpandsTooFar.with(limits::PROJECT_BYTES / 1_000_000))?;
        let read = member.take(size + 1).read_to_end(&mut bytes).map_err(|_| Cause::NotAProject)?;
        if read as u64 == size { Ok(bytes) } else { Err(Cause::NotAProject.into()) }
    }
}

fn write(header: &Header, members: &[(String, &[u8])]) -> Vec<u8> {
    let method = if header.lock.is_some() { CompressionMethod::Stored } else { CompressionMethod::Deflated };
    let write = || {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let header = (HEADER.to_owned(), &serde_json::to_vec_pretty(header).expect("a header is plain data")[..]);
        for (name, bytes) in std::iter::once(&header).chain(members) {
            zip.start_file(name, SimpleFileOptions::DEFAULT.compression_method(method))?;
            zip.write_all(bytes)?;
        }
        zip.finish()
    };
    write().expect("members with distinct names can be written to memory").into_inner()
}

/// By its first bytes, so that one which is cut short is known too.
pub fn is_project_file(bytes: &[u8]) -> bool {
    const FIRST_NAME: usize = 30;
    bytes.starts_with(b"PK") && bytes.get(FIRST_NAME..).is_some_and(|rest| rest.starts_with(HEADER.as_bytes()))
}

/// None if the file is not locked.
pub fn lock_of(bytes: &[u8]) -> Result<Option<Lock>, Problem> {
    Ok(Reader::open(bytes)?.1.lock)
}

impl Archive {
    /// All of it is checked before any is returned.
    pub fn from_bytes(bytes: &[u8], key: Option<&Key>) -> Result<Self, Problem> {
        let (mut reader, header) = Reader::open(bytes)?;
        if let Some(lock) = header.lock {
            let key = key.filter(|key| lock.fits(key)).ok_or(Cause::NeedsPassphrase)?;
            return Self::from_bytes(&key.open(SEALED, &reader.member(SEALED)?).ok_or(Cause::NotAProject)?, None);
        }
        let is_id = |identity: &Identity| {
            (1..=64).contains(&identity.id.len()) && identity.id.bytes().all(|byte| byte.is_ascii_alphanumeric())
        };
        let identity = header.project.filter(is_id).ok_or(Cause::NotAProject)?;
        let log = reader.member(LOG)?;
        let entries = serde_json::Deserializer::from_slice(&log)
            .into_iter()
            .collect::<Result<_, _>>()
            .map_err(|_| Cause::NotAProject)?;
        let mut archive = Self { identity, entries, files: BTreeMap::new() };
        for id in archive.needed_files() {
            let file = reader.member(&format!("files/{id}"))?;
            archive
                .files
                .insert(id, Some(file).filter(|file| TextId::of(file) == id).ok_or(Cause::NotAProject)?.into());
        }
        Ok(archive)
    }

    fn needed_files(&self) -> std::collections::BTreeSet<TextId> {
        let file = |entry: &Entry| match &entry.change {
            Change::Text(text) => Some(text.id),
            Change::Attach(attachment) => attachment.file,
            _ => None,
        };
        self.entries.iter().filter_map(file).collect()
    }

    /// Without a lock, the same project always gives the same bytes.
    pub fn to_bytes(&self, lock: Option<(&Lock, &Key, Nonce)>) -> Vec<u8> {
        if let Some((lock, key, nonce)) = lock {
            let header = Header { version: VERSION, project: None, lock: Some(lock.clone()) };
            return write(&header, &[(SEALED.into(), &key.seal(SEALED, &self.to_bytes(None), nonce))]);
        }
        let by_id: BTreeMap<_, _> = self.entries.iter().map(|entry| (entry.id, entry)).collect();
        let log: String =
            by_id.values().map(|entry| serde_json::to_string(entry).expect("entries are plain data") + "\n").collect();
        let files = self.files.iter().map(|(id, bytes)| (format!("files/{id}"), &bytes[..]));
        let members: Vec<_> = std::iter::once((LOG.into(), log.as_bytes())).chain(files).collect();
        write(&Header { version: VERSION, project: Some(self.identity.clone()), lock: None }, &members)
    }

    /// The union of two copies of one project.
    pub fn merge(mut self, other: Self) -> Result<Self, Problem> {
        if self.identity.id != other.identity.id {
            return Err(Cause::OtherProject.with(other.identity.name));
        }
        self.entries.extend(other.entries);
        self.entries.sort_by_key(|entry| entry.id);
        self.entries.dedup_by_key(|entry| entry.id);
        self.files.extend(other.files);
        // If one copy was renamed, the order of merging must still not matter.
        Ok(Self { identity: self.identity.min(other.identity), ..self })
    }
}

//! IndexedDB. Nothing else writes to it, and its layout is a stored format: see `docs/storage.md`.

use crate::failure::Failure;
use fieldtag_corpus::{Entry, TextId};
use fieldtag_protocol::Bytes;
use indexed_db_futures::database::Database;
use indexed_db_futures::error::{DomException, Error, OpenDbError};
use indexed_db_futures::prelude::*;
use indexed_db_futures::transaction::{Transaction, TransactionDurability, TransactionMode, TransactionOptions};
use js_sys::Uint8Array;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::ops::Range;
use wasm_bindgen::JsValue;

const NAME: &str = "fieldtag";
const VERSION: u32 = 1;
const PROJECTS: &str = "projects";
const FILES: &str = "files";
const ENTRIES: &str = "entries";
const CACHES: &str = "caches";
const STORES: [&str; 4] = [PROJECTS, FILES, ENTRIES, CACHES];

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub id: String,
    pub name: String,
    pub created: u64,
}

pub struct Stored {
    pub listing: Listing,
    pub entries: Vec<Entry>,
    pub files: Vec<(TextId, Bytes)>,
    pub cache: Bytes,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Storage(error.to_string())
    }
}

/// A connection for one piece of work. None is kept open, so an upgrade in another tab is never blocked.
struct Connection(Database);

impl Drop for Connection {
    fn drop(&mut self) {
        self.0.clone().close();
    }
}

impl Connection {
    async fn open() -> Result<Self, Failure> {
        let request = Database::open(NAME).with_version(VERSION).with_on_upgrade_needed(|_, database| {
            STORES.iter().try_for_each(|store| database.create_object_store(store).build().map(drop))
        });
        request.await.map(Self).map_err(|error| match error {
            OpenDbError::Base(Error::DomException(DomException::Other(error))) if error.name() == "VersionError" => {
                Failure::NewerData
            }
            error => Failure::Storage(error.to_string()),
        })
    }

    fn read(&self) -> Result<Transaction<'_>, Error> {
        self.0.transaction(STORES).build()
    }

    /// Commits only once the data is on the disk.
    fn write(&self, stores: &[&str]) -> Result<Transaction<'_>, Error> {
        let mut options = TransactionOptions::new();
        options.set_durability(TransactionDurability::Strict);
        self.0.transaction(stores).with_mode(TransactionMode::Readwrite).with_options(options).build()
    }
}

/// Every key of one project: `0` is the sign after `/`.
fn keys_of(project: &str) -> Range<String> {
    format!("{project}/")..format!("{project}0")
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("entries are plain data")
}

fn parse<T: DeserializeOwned>(json: &str) -> Result<T, Failure> {
    serde_json::from_str(json).map_err(|_| Failure::NewerData)
}

fn bytes(value: &JsValue) -> Bytes {
    Uint8Array::new(value).to_vec().into()
}

/// The projects, the newest first.
pub async fn list() -> Result<Vec<Listing>, Failure> {
    let connection = Connection::open().await?;
    let transaction = connection.read()?;
    let rows = transaction.object_store(PROJECTS)?.get_all::<String>().await?;
    let mut listings = rows.map(|row| parse(&row?)).collect::<Result<Vec<Listing>, _>>()?;
    listings.sort_by_key(|listing| std::cmp::Reverse(listing.created));
    Ok(listings)
}

pub async fn load(project: &str) -> Result<Stored, Failure> {
    let connection = Connection::open().await?;
    let transaction = connection.read()?;
    let listing: Option<String> = transaction.object_store(PROJECTS)?.get(project).await?;
    let listing = parse(&listing.ok_or(Failure::NoSuchProject)?)?;
    let rows = transaction.object_store(ENTRIES)?.get_all::<String>().with_query::<String, _>(keys_of(project)).await?;
    let entries = rows.map(|row| parse(&row?)).collect::<Result<_, _>>()?;
    let store = transaction.object_store(FILES)?;
    let keys = store.get_all_keys::<String>().with_query::<String, _>(keys_of(project)).await?;
    let contents = store.get_all::<JsValue>().with_query::<String, _>(keys_of(project)).await?;
    let mut files = Vec::new();
    for (key, contents) in keys.zip(contents) {
        let id = key?.split_off(project.len() + 1).try_into().map_err(|_| Failure::NewerData)?;
        files.push((id, bytes(&contents?)));
    }
    let cache: Option<JsValue> = transaction.object_store(CACHES)?.get(project).await.unwrap_or_default();
    Ok(Stored { listing, entries, files, cache: cache.as_ref().map(bytes).unwrap_or_default() })
}

/// Saves all of it or none of it. With a listing it also creates or renames the project.
pub async fn save(
    project: &str,
    listing: Option<&Listing>,
    entries: &[Entry],
    files: &[(TextId, &[u8])],
) -> Result<(), Failure> {
    let connection = Connection::open().await?;
    let transaction = connection.write(&[PROJECTS, FILES, ENTRIES])?;
    let projects = transaction.object_store(PROJECTS)?;
    match listing {
        Some(listing) => drop(projects.put(json(listing)).with_key(project).primitive()?),
        // Another tab may have removed the project, and then nothing would ever show these entries.
        None => drop(projects.get::<String, _, _>(project).await?.ok_or(Failure::NoSuchProject)?),
    }
    for (id, contents) in files {
        let contents = JsValue::from(Uint8Array::from(*contents));
        transaction.object_store(FILES)?.put(contents).with_key(format!("{project}/{id}")).primitive()?;
    }
    for entry in entries {
        transaction.object_store(ENTRIES)?.put(json(entry)).with_key(format!("{project}/{}", entry.id)).primitive()?;
    }
    Ok(transaction.commit().await?)
}

pub async fn save_cache(project: &str, cache: &[u8]) -> Result<(), Failure> {
    let connection = Connection::open().await?;
    let transaction = connection.write(&[PROJECTS, CACHES])?;
    transaction.object_store(PROJECTS)?.get::<String, _, _>(project).await?.ok_or(Failure::NoSuchProject)?;
    transaction.object_store(CACHES)?.put(JsValue::from(Uint8Array::from(cache))).with_key(project).primitive()?;
    Ok(transaction.commit().await?)
}

pub async fn remove(project: &str) -> Result<(), Failure> {
    let connection = Connection::open().await?;
    let transaction = connection.write(&STORES)?;
    for store in [PROJECTS, CACHES] {
        transaction.object_store(store)?.delete::<&str, _>(project).primitive()?;
    }
    for store in [FILES, ENTRIES] {
        transaction.object_store(store)?.delete::<String, _>(keys_of(project)).primitive()?;
    }
    Ok(transaction.commit().await?)
}

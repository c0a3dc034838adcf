//! IndexedDB. Nothing else writes to it, and its layout is a stored format: see `docs/storage.md`.

use super::listing::Listing;
use crate::failure::Failure;
use fieldtag_archive::{Archive, Key, Lock};
use fieldtag_corpus::{Entry, EntryId, TextId};
use indexed_db_futures::database::Database;
use indexed_db_futures::error::{DomException, Error, OpenDbError};
use indexed_db_futures::prelude::*;
use indexed_db_futures::transaction::{Transaction, TransactionDurability, TransactionMode, TransactionOptions};
use serde::{Serialize, de::DeserializeOwned};
use std::ops::Range;
use wasm_bindgen::JsValue;

const NAME: &str = "fieldtag";
const VERSION: u32 = 2;
const PROJECTS: &str = "projects";
const FILES: &str = "files";
const ENTRIES: &str = "entries";
const CACHES: &str = "caches";
const STORES: [&str; 4] = [PROJECTS, FILES, ENTRIES, CACHES];
/// Decrypted between two pauses, so that a long log does not freeze the page.
const ENTRIES_AT_ONCE: usize = 1000;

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
        // Version 1 has the same stores, and its records are read as they are.
        let request = Database::open(NAME).with_version(VERSION).with_on_upgrade_needed(|event, database| {
            let new = STORES.iter().filter(|_| event.old_version() == 0.0);
            new.into_iter().try_for_each(|store| database.create_object_store(store).build().map(drop))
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
    project.to_owned()..format!("{project}0")
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("entries are plain data")
}

fn parse<T: DeserializeOwned>(json: &[u8]) -> Result<T, Failure> {
    serde_json::from_slice(json).map_err(|_| Failure::NewerData)
}

/// Read within each transaction, since another tab may have removed the project or changed its key.
async fn listing_in(transaction: &Transaction<'_>, project: &str) -> Result<Listing, Failure> {
    let listing: Option<String> = transaction.object_store(PROJECTS)?.get(project).await?;
    parse(listing.ok_or(Failure::NoSuchProject)?.as_bytes())
}

fn put_listing(transaction: &Transaction<'_>, listing: &Listing) -> Result<(), Failure> {
    transaction.object_store(PROJECTS)?.put(json(listing)).with_key(listing.id.as_str()).primitive()?;
    Ok(())
}

fn put(transaction: &Transaction<'_>, store: &str, key: &str, value: JsValue) -> Result<(), Failure> {
    transaction.object_store(store)?.put(value).with_key(key).primitive()?;
    Ok(())
}

async fn records(transaction: &Transaction<'_>, store: &str, project: &str) -> Result<Vec<(String, JsValue)>, Failure> {
    let store = transaction.object_store(store)?;
    let keys = store.get_all_keys::<String>().with_query::<String, _>(keys_of(project)).await?;
    let values = store.get_all::<JsValue>().with_query::<String, _>(keys_of(project)).await?;
    keys.zip(values).map(|(key, value)| Ok((key?, value?))).collect()
}

/// The projects, the newest first.
pub async fn list() -> Result<Vec<Listing>, Failure> {
    let connection = Connection::open().await?;
    let transaction = connection.read()?;
    let rows = transaction.object_store(PROJECTS)?.get_all::<String>().await?;
    let mut listings = rows.map(|row| parse(row?.as_bytes())).collect::<Result<Vec<Listing>, _>>()?;
    listings.sort_by_key(|listing| std::cmp::Reverse(listing.created));
    Ok(listings)
}

pub async fn listing(project: &str) -> Result<Listing, Failure> {
    let connection = Connection::open().await?;
    listing_in(&connection.read()?, project).await
}

pub async fn load(project: &str) -> Result<Archive, Failure> {
    let connection = Connection::open().await?;
    let transaction = connection.read()?;
    let listing = listing_in(&transaction, project).await?;
    let (cipher, mut archive) = (listing.cipher()?, Archive { identity: listing.identity(), ..Archive::default() });
    let (entries, files) =
        (records(&transaction, ENTRIES, project).await?, records(&transaction, FILES, project).await?);
    for entries in entries.chunks(ENTRIES_AT_ONCE) {
        for (key, value) in entries {
            archive.entries.push(parse(&cipher.open(key, value)?)?);
        }
        super::pause().await;
    }
    for (key, value) in files {
        let id = key[project.len() + 1..].to_owned().try_into().map_err(|_| Failure::NewerData)?;
        archive.files.insert(id, cipher.open(&key, &value)?.into());
        super::pause().await;
    }
    Ok(archive)
}

/// The entries that another tab has added.
pub async fn load_unknown(project: &str, is_known: impl Fn(EntryId) -> bool) -> Result<Vec<Entry>, Failure> {
    let connection = Connection::open().await?;
    let transaction = connection.read()?;
    let (cipher, store, mut entries) =
        (listing_in(&transaction, project).await?.cipher()?, transaction.object_store(ENTRIES)?, Vec::new());
    for key in store.get_all_keys::<String>().with_query::<String, _>(keys_of(project)).await? {
        let key = key?;
        if !key[project.len() + 1..].to_owned().try_into().is_ok_and(&is_known) {
            let value: Option<JsValue> = store.get(key.as_str()).await?;
            entries.push(parse(&cipher.open(&key, &value.unwrap_or_default())?)?);
        }
    }
    Ok(entries)
}

/// Saves all of it or none of it. With a listing it first creates the project, unless that is there already.
pub async fn save(
    project: &str,
    new: Option<&Listing>,
    entries: &[Entry],
    files: &[(TextId, &[u8])],
) -> Result<(), Failure> {
    let connection = Connection::open().await?;
    let transaction = connection.write(&[PROJECTS, FILES, ENTRIES])?;
    let cipher = match (listing_in(&transaction, project).await, new) {
        (Err(Failure::NoSuchProject), Some(listing)) => {
            put_listing(&transaction, listing).and_then(|()| listing.cipher())?
        }
        (listing, _) => listing?.cipher()?,
    };
    let put = |store, key: String, bytes: &[u8]| put(&transaction, store, &key, cipher.seal(&key, bytes));
    files.iter().try_for_each(|(id, bytes)| put(FILES, format!("{project}/{id}"), bytes))?;
    entries.iter().try_for_each(|entry| put(ENTRIES, format!("{project}/{}", entry.id), json(entry).as_bytes()))?;
    transaction.commit().await?;
    super::tabs::announce(project);
    Ok(())
}

pub async fn change_listing(project: &str, change: impl FnOnce(&mut Listing)) -> Result<Listing, Failure> {
    let connection = Connection::open().await?;
    let transaction = connection.write(&[PROJECTS])?;
    let mut listing = listing_in(&transaction, project).await?;
    change(&mut listing);
    put_listing(&transaction, &listing)?;
    transaction.commit().await?;
    Ok(listing)
}

/// Encrypts a project anew: under a passphrase's key or, with none, under a random one that is stored beside it.
pub async fn relock(project: &str, lock: Option<(Lock, Key)>) -> Result<Listing, Failure> {
    let connection = Connection::open().await?;
    let transaction = connection.write(&STORES)?;
    let old = listing_in(&transaction, project).await?;
    let mut listing = Listing::new(old.identity(), lock);
    listing.backup = old.backup;
    let (old, new) = (old.cipher()?, listing.cipher()?);
    for store in [FILES, ENTRIES] {
        for (key, value) in records(&transaction, store, project).await? {
            put(&transaction, store, &key, new.seal(&key, &old.open(&key, &value)?))?;
        }
    }
    transaction.object_store(CACHES)?.delete::<String, _>(parts_of(project, 0)).primitive()?;
    put_listing(&transaction, &listing)?;
    transaction.commit().await?;
    super::tabs::announce(project);
    Ok(listing)
}

pub async fn remove(project: &str) -> Result<(), Failure> {
    let connection = Connection::open().await?;
    let transaction = connection.write(&STORES)?;
    for store in STORES {
        transaction.object_store(store)?.delete::<String, _>(keys_of(project)).primitive()?;
    }
    transaction.commit().await?;
    super::tabs::announce(project);
    Ok(())
}

/// What a project keeps that it could do without.
#[derive(Clone, Copy)]
pub enum Cache {
    Part(usize),
    History,
    BackupFile,
}

impl Cache {
    fn key(self, project: &str) -> String {
        match self {
            Self::Part(number) => format!("{project}/part/{number:05}"),
            Self::History => format!("{project}/history"),
            Self::BackupFile => format!("{project}/backup-file"),
        }
    }
}

fn parts_of(project: &str, first: usize) -> Range<String> {
    Cache::Part(first).key(project)..format!("{project}/part0")
}

/// None if it is missing or damaged.
pub async fn cached(project: &str, cache: Cache) -> Option<Vec<u8>> {
    let (listing, value) = cached_value(project, cache).await?;
    listing.cipher().ok()?.open(&cache.key(project), &value).ok()
}

pub async fn cached_value(project: &str, cache: Cache) -> Option<(Listing, JsValue)> {
    let connection = Connection::open().await.ok()?;
    let transaction = connection.read().ok()?;
    let listing = listing_in(&transaction, project).await.ok()?;
    Some((listing, transaction.object_store(CACHES).ok()?.get(cache.key(project)).await.ok()??))
}

pub async fn keep(project: &str, cache: Cache, bytes: &[u8]) -> Result<(), Failure> {
    keep_value(project, cache, |listing| Ok(listing.cipher()?.seal(&cache.key(project), bytes))).await
}

/// Writing a part drops those after it.
pub async fn keep_value(
    project: &str,
    cache: Cache,
    value: impl FnOnce(&Listing) -> Result<JsValue, Failure>,
) -> Result<(), Failure> {
    let connection = Connection::open().await?;
    let transaction = connection.0.transaction([PROJECTS, CACHES]).with_mode(TransactionMode::Readwrite).build()?;
    let value = value(&listing_in(&transaction, project).await?)?;
    if let Cache::Part(number) = cache {
        transaction.object_store(CACHES)?.delete::<String, _>(parts_of(project, number)).primitive()?;
    }
    put(&transaction, CACHES, &cache.key(project), value)?;
    Ok(transaction.commit().await?)
}

/// Makes room for answers on a full disk, at the cost of slower openings.
pub async fn drop_caches() -> Result<(), Failure> {
    let (listings, connection) = (list().await?, Connection::open().await?);
    let transaction = connection.write(&[CACHES])?;
    for listing in listings {
        transaction.object_store(CACHES)?.delete::<String, _>(parts_of(&listing.id, 0)).primitive()?;
    }
    Ok(transaction.commit().await?)
}

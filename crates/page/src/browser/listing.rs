//! A project's one record that is not encrypted, and the keys to the rest.
//!
//! Browsers leave deleted records in their files for a time. So even a project without a passphrase is encrypted,
//! and what it leaves behind when it is locked or removed cannot be read by searching the disk.

use super::random;
use crate::failure::Failure;
use fieldtag_archive::{Identity, Key, Lock};
use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use wasm_bindgen::JsValue;

thread_local! {
    /// Keys from passphrases. They are never stored.
    static KEYS: RefCell<Vec<Key>> = RefCell::default();
}

pub fn keys() -> Vec<Key> {
    KEYS.with_borrow(Vec::clone)
}

pub fn remember_key(key: Key) {
    KEYS.with_borrow_mut(|keys| keys.push(key));
}

pub fn forget_keys() {
    KEYS.take();
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Listing {
    pub id: String,
    pub name: String,
    pub created: u64,
    /// With neither of these, the project is from database version 1 and is not encrypted.
    #[serde(default)]
    key: Option<Key>,
    #[serde(default)]
    pub lock: Option<Lock>,
    /// When the last backup was made, and how many entries it had.
    #[serde(default)]
    pub backup: Option<(u64, usize)>,
}

pub struct Cipher(Option<Key>);

impl Listing {
    pub fn new(Identity { id, name, created }: Identity, lock: Option<(Lock, Key)>) -> Self {
        let (lock, key) = lock.unzip();
        key.into_iter().for_each(remember_key);
        Self { id, name, created, key: lock.is_none().then(|| Key(random())), lock, backup: None }
    }

    /// Stands for a project until its listing has been read.
    pub fn unread(id: String) -> Self {
        Self { id, ..Self::default() }
    }

    pub fn identity(&self) -> Identity {
        Identity { id: self.id.clone(), name: self.name.clone(), created: self.created }
    }

    /// None if the project has no passphrase.
    pub fn unlocked(&self) -> Result<Option<(Lock, Key)>, Failure> {
        let with_key =
            |lock: &Lock| Ok((lock.clone(), keys().into_iter().find(|key| lock.fits(key)).ok_or(Failure::Locked)?));
        self.lock.as_ref().map(with_key).transpose()
    }

    pub(super) fn cipher(&self) -> Result<Cipher, Failure> {
        Ok(Cipher(self.unlocked()?.map(|(_, key)| key).or(self.key.clone())))
    }
}

impl Cipher {
    pub fn seal(&self, label: &str, bytes: &[u8]) -> JsValue {
        match &self.0 {
            Some(key) => Uint8Array::from(&key.seal(label, bytes, random())[..]).into(),
            None => Uint8Array::from(bytes).into(),
        }
    }

    pub fn open(&self, label: &str, value: &JsValue) -> Result<Vec<u8>, Failure> {
        let bytes = value.as_string().map_or_else(|| Uint8Array::new(value).to_vec(), String::into_bytes);
        match &self.0 {
            Some(key) => key.open(label, &bytes).ok_or(Failure::Damaged),
            None => Ok(bytes),
        }
    }
}

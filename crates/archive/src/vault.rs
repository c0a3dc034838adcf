//! Encryption: XChaCha20-Poly1305, with a key that is either random or derived from a passphrase by Argon2id.

use argon2::{Algorithm, Argon2, Params, Version};
use chacha20poly1305::aead::{Aead, KeyInit, Payload};
use chacha20poly1305::{XChaCha20Poly1305, XNonce};
use fieldtag_corpus::{Cause, Problem, letters};
use serde::{Deserialize, Serialize};

/// Random bytes, new for each message.
pub type Nonce = [u8; 24];

/// RFC 9106's choice for machines with little memory, on one lane.
const KIBIBYTES: u32 = 64 * 1024;
const PASSES: u32 = 3;
/// A file may ask for more work than that, but not without end.
const MOST_WORK: u32 = 16 * KIBIBYTES * PASSES;
const CHECK: &str = "passphrase";

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key(pub [u8; 32]);

impl Key {
    /// `label` says what the message is, so that one record cannot be passed off as another.
    pub fn seal(&self, label: &str, message: &[u8], nonce: Nonce) -> Vec<u8> {
        let sealed = XChaCha20Poly1305::new(&self.0.into())
            .encrypt(&XNonce::from(nonce), Payload { msg: message, aad: label.as_bytes() });
        [&nonce[..], &sealed.expect("messages are far below the cipher's limit")].concat()
    }

    /// None if the key or label is another, or a byte was changed.
    pub fn open(&self, label: &str, sealed: &[u8]) -> Option<Vec<u8>> {
        let (nonce, message): (&Nonce, _) = sealed.split_first_chunk()?;
        XChaCha20Poly1305::new(&self.0.into())
            .decrypt(&XNonce::from(*nonce), Payload { msg: message, aad: label.as_bytes() })
            .ok()
    }
}

/// All that is needed to get a key from its passphrase. It holds no secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lock {
    salt: [u8; 16],
    kibibytes: u32,
    passes: u32,
    /// An empty message, sealed.
    check: Vec<u8>,
}

impl Lock {
    /// Takes about a second, on purpose.
    pub fn new(passphrase: &str, salt: [u8; 16], nonce: Nonce) -> (Self, Key) {
        let lock = Self { salt, kibibytes: KIBIBYTES, passes: PASSES, check: Vec::new() };
        let key = lock.derive(passphrase).expect("the constants are valid");
        (Self { check: key.seal(CHECK, &[], nonce), ..lock }, key)
    }

    pub fn unlock(&self, passphrase: &str) -> Result<Key, Problem> {
        let key = self.derive(passphrase).ok_or(Cause::NotAProject)?;
        if self.fits(&key) { Ok(key) } else { Err(Cause::WrongPassphrase.into()) }
    }

    pub fn fits(&self, key: &Key) -> bool {
        key.open(CHECK, &self.check).is_some()
    }

    fn derive(&self, passphrase: &str) -> Option<Key> {
        self.kibibytes.checked_mul(self.passes).filter(|&work| work <= MOST_WORK)?;
        let (hasher, mut key) = (
            Argon2::new(Algorithm::Argon2id, Version::V0x13, Params::new(self.kibibytes, self.passes, 1, None).ok()?),
            [0; 32],
        );
        // Keyboards differ in whether they compose accents.
        hasher.hash_password_into(letters::composed(passphrase).as_bytes(), &self.salt, &mut key).ok()?;
        Some(Key(key))
    }
}

//! A whole project as one file, and the encryption of that file and of what the browser stores.

mod file;
mod vault;

pub use file::{Archive, Identity, is_project_file, lock_of};
pub use vault::{Key, Lock, Nonce};

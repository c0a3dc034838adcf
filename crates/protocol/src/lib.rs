//! The messages between the page and a worker. Each request has one type of reply.

mod calls;
mod views;

pub use calls::*;
pub use serde_bytes::ByteBuf as Bytes;
pub use views::*;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(message).expect("messages hold nothing that cannot be written")
}

/// # Panics
/// If page and worker come from different builds, which the site's layout rules out.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("page and worker come from one build")
}

/// From the worker. It answers requests one at a time, in order.
#[derive(Serialize, Deserialize)]
pub enum Event {
    /// Sent once, when the worker listens. It holds the Web Lock of this name for as long as it lives.
    Ready(Option<String>),
    Progress(Progress),
    /// The encoded [`Call::Reply`] to the oldest open request.
    Reply(Bytes),
    /// The worker panicked and must be replaced.
    Crashed(String),
}

#[derive(Serialize, Deserialize)]
pub enum Progress {
    /// How much of the present request is done.
    Share(f32),
    Point(Box<fieldtag_corpus::experiment::Point>),
}

pub trait Call: Into<Request> {
    type Reply: Serialize + DeserializeOwned;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Processor {
    Cpu,
    WebGpu,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct File {
    pub name: String,
    pub bytes: Bytes,
}

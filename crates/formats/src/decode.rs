//! Bytes to text.

use crate::line_at;
use encoding_rs::Encoding;
use fieldtag_corpus::{Cause, Problem, limits};

/// The text of a file, with every kind of line break as a line feed.
pub fn decode(bytes: &[u8], label: &str) -> Result<String, Problem> {
    limits::check_file_size(bytes.len() as u64)?;
    let encoding = Encoding::for_label_no_replacement(label.as_bytes());
    let (text, encoding, malformed) = encoding.ok_or_else(|| Cause::UnknownEncoding.with(label))?.decode(bytes);
    if text.contains('\0') || text.starts_with("%PDF-") {
        return Err(Cause::NotText.into());
    }
    let text = if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() };
    if malformed {
        let line = line_at(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
        return Err(Cause::WrongEncoding.with(encoding.name()).at_line(line));
    }
    Ok(text)
}

//! Bytes to text.

use crate::line_at;
use encoding_rs::Encoding;
use fieldtag_corpus::{Cause, Format, Kind, Problem};

pub struct Decoded {
    /// With every kind of line break as a line feed.
    pub text: String,
    pub encoding: &'static Encoding,
    is_malformed: bool,
}

pub fn decode(bytes: &[u8], label: &str) -> Result<Decoded, Problem> {
    let encoding = Encoding::for_label_no_replacement(label.as_bytes());
    let (text, encoding, is_malformed) = encoding.ok_or_else(|| Cause::UnknownEncoding.with(label))?.decode(bytes);
    if text.contains('\0') || text.starts_with("%PDF-") {
        return Err(Cause::NotText.into());
    }
    let text = if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text.into_owned() };
    Ok(Decoded { text, encoding, is_malformed })
}

impl Decoded {
    /// Each Toolbox marker has an encoding of its own, so its reader checks just the lines that it uses.
    pub fn checked(self, format: &Format) -> Result<String, Problem> {
        if self.is_malformed && !matches!(format.kind(), Some(Kind::Toolbox | Kind::Mdf)) {
            let line = line_at(&self.text, self.text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
            return Err(Cause::WrongEncoding.with(self.encoding.name()).at_line(line));
        }
        Ok(self.text)
    }
}

/// An edited text as UTF-8, with the original's line breaks and byte-order mark.
pub fn encode_like(original: &[u8], text: &str) -> Vec<u8> {
    let mark = if Encoding::for_bom(original).is_some() { "\u{feff}" } else { "" };
    let has_returns = original.windows(2).any(|pair| pair == b"\r\n");
    [mark, &text.replace('\n', if has_returns { "\r\n" } else { "\n" })].concat().into_bytes()
}

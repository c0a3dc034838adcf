//! Telling a file's format from what it holds. Its name only breaks ties.

use crate::{conllu, decode, docx, grid, slash, text, toolbox, xml, zipped};
use fieldtag_corpus::{Cause, Choices, Format, Kind, Layout, Problem, Reading};

/// How the old binary files of Word and Excel start.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

/// How to read a file, with its layout still open, and its text.
pub fn recognise(name: &str, bytes: &[u8], choices: &Choices) -> Result<(Reading, String), Problem> {
    let ending = name.rsplit_once('.').map(|(_, ending)| ending.to_lowercase()).unwrap_or_default();
    let encoding = choices.encoding.as_deref().or_else(|| xml::declared_encoding(bytes)).unwrap_or("utf-8").to_owned();
    let splitting = |source: &str| choices.splitting.clone().unwrap_or_else(|| text::propose(source));
    let structured = |kind| Format::Structured(kind, Layout::default());
    if bytes.starts_with(COMPOUND_FILE) {
        return Err(Cause::OtherFormat.with("doc / xls"));
    }
    if bytes.starts_with(b"PK\x03\x04") {
        let (format, source) = match zipped::open(bytes)? {
            archive if archive.index_for_name("xl/workbook.xml").is_some() => (structured(Kind::Xlsx), String::new()),
            archive if archive.index_for_name("content.xml").is_some() => {
                return Err(Cause::OtherFormat.with("OpenDocument"));
            }
            _ => docx::text(bytes).map(|source| (Format::Docx(splitting(&source)), source))?,
        };
        return Ok((Reading { encoding, format }, source));
    }

    let decoded = decode::decode(bytes, &encoding)?;
    let source = decoded.text.as_str();
    let kind = match xml::root_name(source).as_deref() {
        Some("document") if source.contains("<interlinear-text") || ending == "flextext" => Some(Kind::Flex),
        Some("ANNOTATION_DOCUMENT") => Some(Kind::Elan),
        Some("lift") => Some(Kind::Lift),
        Some(_) if ending == "xml" => return Err(Cause::OtherFormat.with("XML")),
        _ => toolbox::recognise(source),
    };
    let format = match kind.or_else(|| conllu::recognise_dialect(&ending, source)) {
        Some(kind) => structured(kind),
        None if ["flextext", "eaf", "lift", "xlsx", "docx"].contains(&ending.as_str()) => {
            // A file that is cut short before its first element is damaged, not misnamed.
            let damage = source.trim_start().starts_with('<').then(|| xml::parse(source).err()).flatten();
            return Err(damage.unwrap_or_else(|| Cause::Mislabelled.with(format!(".{ending}"))));
        }
        None if conllu::recognises(&ending, source) => {
            Format::Conllu(choices.column.unwrap_or_else(|| conllu::propose_column(source)))
        }
        None => match grid::recognise(&ending, source).or_else(|| slash::recognises(source).then_some(Kind::Slash)) {
            Some(kind) => structured(kind),
            None => text::refuse_other_formats(source).map(|()| Format::Text(splitting(source)))?,
        },
    };
    let source = decoded.checked(&format)?;
    Ok((Reading { encoding, format }, source))
}

//! Zip files, which is what docx and xlsx files are.

use fieldtag_corpus::{Cause, Problem, limits};
use std::io::{Cursor, Read, Write};
use zip::{ZipArchive, ZipWriter, write::SimpleFileOptions};

pub type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

pub fn damaged(error: impl ToString) -> Problem {
    Cause::BadZip.with(error)
}

pub fn too_large() -> Problem {
    Cause::ExpandsTooFar.with(limits::EXPANDED_BYTES / 1_000_000)
}

/// Refuses an archive whose contents are too large, whether or not it says so itself.
pub fn open(bytes: &[u8]) -> Result<Archive<'_>, Problem> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut room = limits::EXPANDED_BYTES;
    for index in 0..archive.len() {
        let member = archive.by_index(index).map_err(damaged)?;
        let size = member.size();
        room = room.checked_sub(size).ok_or_else(too_large)?;
        if std::io::copy(&mut member.take(size + 1), &mut std::io::sink()).map_err(damaged)? > size {
            return Err(too_large());
        }
    }
    Ok(archive)
}

pub fn text(archive: &mut Archive, name: &str) -> Option<Result<String, Problem>> {
    Some(std::io::read_to_string(archive.by_name(name).ok()?).map_err(damaged))
}

pub fn write<'a>(files: impl Iterator<Item = (&'a str, &'a [u8])>) -> Vec<u8> {
    let write = || {
        let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in files {
            writer.start_file(name, SimpleFileOptions::DEFAULT.compression_method(zip::CompressionMethod::Deflated))?;
            writer.write_all(bytes)?;
        }
        writer.finish()
    };
    write().expect("files with distinct names can be written to memory").into_inner()
}

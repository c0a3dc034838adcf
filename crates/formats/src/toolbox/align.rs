//! Lining up one interlinear line under another. Toolbox pads by bytes or by letters, depending on its version.

use crate::morphemes::JOINERS;
use unicode_segmentation::UnicodeSegmentation;

/// A way to measure a stretch of a line.
pub type Ruler = fn(&str) -> usize;

pub const RULERS: [Ruler; 3] = [|text| text.chars().count(), str::len, |text| text.graphemes(true).count()];

/// The column where each chunk of a line starts.
pub fn columns(line: &str, ruler: Ruler) -> Vec<usize> {
    let (mut column, mut measured) = (0, 0);
    let start = |chunk: &str| {
        let offset = chunk.as_ptr().addr() - line.as_ptr().addr();
        (column, measured) = (column + ruler(&line[measured..offset]), offset);
        column
    };
    line.split_whitespace().map(start).collect()
}

/// The ruler under which most of the head's chunks have one starting right below them, and how many do.
pub fn best_ruler<'a>(head: &str, lines: impl Iterator<Item = &'a str> + Clone) -> (Ruler, usize) {
    let hits = |ruler: Ruler| {
        let above = columns(head, ruler);
        lines.clone().flat_map(|line| columns(line, ruler)).filter(|column| above.binary_search(column).is_ok()).count()
    };
    RULERS.into_iter().rev().map(|ruler| (ruler, hits(ruler))).max_by_key(|(_, hits)| *hits).expect("there are rulers")
}

/// For each chunk of `head`, the chunks of `line` that belong to it.
pub fn under<'a>(head: &str, line: &'a str) -> Vec<Vec<&'a str>> {
    let (heads, chunks): (usize, Vec<&str>) = (head.split_whitespace().count(), line.split_whitespace().collect());
    if chunks.len() == heads {
        return chunks.into_iter().map(|chunk| vec![chunk]).collect();
    }
    let (ruler, hits) = best_ruler(head, std::iter::once(line));
    // Where an editor has upset the spacing, the hyphens still show which morphemes make a word.
    let joined = || chunks.chunk_by(|one, other| one.ends_with(JOINERS) || other.starts_with(JOINERS));
    if hits < heads && joined().count() == heads {
        return joined().map(<[&str]>::to_vec).collect();
    }
    let (above, mut groups) = (columns(head, ruler), vec![Vec::new(); heads]);
    for (chunk, column) in chunks.iter().zip(columns(line, ruler)).filter(|_| heads > 0) {
        groups[above.partition_point(|&start| start <= column).saturating_sub(1)].push(*chunk);
    }
    groups
}

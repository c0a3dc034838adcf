//! Adding aligned lines to a Toolbox file. Its own lines keep their bytes, since each may be in another encoding.

use super::align::{best_ruler, columns};
use super::{GUESS, NOT_A_WORD, OWN_MARKERS, block, lines, read_marked};
use crate::decode::decode;
use crate::export::{Annotated, Losses};
use crate::labels::{Label, Mark};
use fieldtag_corpus::{Loss, Problem};
use std::collections::{BTreeMap, BTreeSet};

pub fn write(annotated: &Annotated, source: &str, losses: &mut Losses) -> Result<Vec<u8>, Problem> {
    let lines = lines(source);
    let (interlinear, markers) = read_marked(&lines, &mut annotated.chooser())?;
    let read_as = decode(annotated.bytes, &annotated.text.definition.reading.encoding)?.encoding;
    let encoding = read_as.output_encoding();
    let mut cell = |label: &Label| {
        let value = label.cell();
        let is_writable = !encoding.encode(&value).2;
        losses.count(Loss::SpacesReplaced, value.contains(' '));
        losses.count(Loss::LettersLeftOut, !is_writable);
        match label.mark {
            Mark::NotAWord => NOT_A_WORD.to_owned(),
            _ if value.is_empty() || !is_writable => "_".to_owned(),
            Mark::Guess(_) => format!("{GUESS}{value}").replace(' ', "_"),
            _ => value.replace(' ', "_"),
        }
    };

    let (mut added, mut dropped) = (BTreeMap::<usize, Vec<String>>::new(), BTreeSet::new());
    let words: Vec<_> = interlinear
        .tokens
        .iter()
        .enumerate()
        .filter_map(|(word, token)| Some((token.anchor?, annotated.for_original(word, token))))
        .collect();
    for run in words.chunk_by(|one, other| one.0 == other.0) {
        let block = block(&lines[run[0].0..], &markers);
        let is_own = |marker| OWN_MARKERS.contains(&marker) && Some(marker) != markers.words;
        // Toolbox ends a bundle of aligned lines with a blank one, or with the translation.
        let bundled = |pair: &&[super::Line]| {
            pair[1].numbers.start == pair[0].numbers.end && Some(pair[1].marker) != markers.translations
        };
        let bundle = &block[..1 + block.windows(2).take_while(bundled).count()];
        let aligned = [markers.words, markers.morphemes, markers.glosses, markers.tags, markers.lemmas];
        let last = bundle
            .iter()
            .rfind(|line| aligned.contains(&Some(line.marker)) || is_own(line.marker))
            .unwrap_or(&block[0]);
        let (ruler, _) = best_ruler(
            &block[0].value,
            bundle[1..].iter().filter(|line| !is_own(line.marker)).map(|line| line.value.as_str()),
        );
        dropped.extend(block.iter().filter(|line| is_own(line.marker)).flat_map(|line| line.numbers.clone()));
        for (layer, marker) in OWN_MARKERS
            .into_iter()
            .enumerate()
            .filter(|(layer, _)| run.iter().any(|(_, labels)| !labels[*layer].is_blank()))
        {
            let speaker = if block[0].speaker.is_empty() { String::new() } else { format!("@{}", block[0].speaker) };
            let (mut line, mut width) = (format!("\\{marker}{speaker} "), 0);
            for ((_, labels), column) in run.iter().zip(columns(&block[0].value, ruler)) {
                let (padding, value) = (column.saturating_sub(width).max(usize::from(width > 0)), cell(&labels[layer]));
                line.extend([" ".repeat(padding), value.clone()]);
                width += padding + ruler(&value);
            }
            added.entry(last.numbers.end - 1).or_default().push(line);
        }
    }

    let original = if read_as == encoding { annotated.bytes } else { source.as_bytes() };
    let ending: &[u8] = if original.windows(2).any(|pair| pair == b"\r\n") { b"\r\n" } else { b"\n" };
    let mut out = Vec::new();
    for (number, line) in
        original.chunk_by(|&byte, &next| byte != b'\n' && (byte != b'\r' || next == b'\n')).enumerate()
    {
        out.extend(line.iter().filter(|_| !dropped.contains(&number)));
        for line in added.get(&number).into_iter().flatten() {
            out.extend(ending.iter().filter(|_| !matches!(out.last(), Some(b'\n' | b'\r'))).collect::<Vec<_>>());
            out.extend(encoding.encode(line).0.iter().chain(ending));
        }
    }
    Ok(out)
}

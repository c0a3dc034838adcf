//! Carrying corrections to words and sentences into a CoNLL-U file, so that its ids, ranges and heads stay valid.

use super::row::{self, DEPREL, DEPS, EMPTY, FORM, HEAD, ID, MISC, NO_SPACE_AFTER};
use fieldtag_corpus::Text;
use std::ops::Range;

/// A word's line in the file, and the lines that go with it.
#[derive(Default)]
struct Entry<'a> {
    columns: [&'a str; 10],
    /// The number in the file of its sentence's first word.
    base: usize,
    /// The comments and empty nodes before it, if it opens its sentence.
    opening: Vec<&'a str>,
    /// The multiword token that starts at it, and how many words that has.
    range: Option<([&'a str; 10], usize)>,
    empty_nodes: Vec<&'a str>,
}

impl Entry<'_> {
    /// The number in the file of the word with an id in this sentence.
    fn word(&self, id: &str) -> Option<usize> {
        self.base.checked_add(id.parse::<usize>().ok()?.checked_sub(1)?)
    }
}

fn entries(source: &str) -> Vec<Entry<'_>> {
    let mut entries: Vec<Entry> = Vec::new();
    for block in source.split_terminator("\n\n") {
        let (base, mut next) = (entries.len(), Entry::default());
        for line in block.split('\n') {
            match row::columns(line).ok().filter(|_| !line.starts_with('#')) {
                Some(columns) if columns[ID].contains('-') => {
                    let last = columns[ID].split('-').nth(1).and_then(|last| last.parse::<usize>().ok()).unwrap_or(0);
                    next.range = Some((columns, (base + last).saturating_sub(entries.len())));
                }
                Some(columns) if !columns[ID].contains('.') => {
                    entries.push(Entry { columns, base, ..std::mem::take(&mut next) })
                }
                Some(_) if entries.len() > base => entries.last_mut().expect("there is one").empty_nodes.push(line),
                _ => next.opening.push(line),
            }
        }
    }
    entries
}

struct Reviser<'a> {
    text: &'a Text,
    entries: Vec<Entry<'a>>,
}

/// The text as corrected. Sentences that no correction touches keep their bytes.
pub fn revised_source(text: &Text) -> String {
    let reviser = Reviser { text, entries: entries(&text.file().source) };
    let (blocks, mut out): (Vec<&str>, _) = (text.file().source.split_inclusive("\n\n").collect(), String::new());
    for sentence in &text.document.sentences {
        let first = text.origin(sentence.words.start).0;
        let block = text.file().sentences.partition_point(|sentence| sentence.words.end <= first);
        let is_same = |(word, origin): (usize, usize)| {
            text.origin(word) == (origin, true) && text.document.form(word) == text.file().form(origin)
        };
        let original = &text.file().sentences[block].words;
        if original.len() == sentence.words.len() && sentence.words.clone().zip(original.clone()).all(is_same) {
            out += blocks[block];
        } else {
            reviser.write_sentence(&sentence.words, &mut out);
        }
    }
    out
}

impl Reviser<'_> {
    /// The corrected word that stands for a word of the file: its first part, or the word that it was joined to.
    fn heir(&self, origin: usize) -> Option<usize> {
        let words = (origin < self.entries.len()).then(|| self.text.successors(origin))?;
        if words.is_empty() { words.start.checked_sub(1) } else { Some(words.start) }
    }

    /// Each word's head as an id, with its relation. None where the file is not parsed.
    fn heads(&self, words: &Range<usize>) -> Vec<Option<(usize, &str)>> {
        let id = |word: usize| words.contains(&word).then(|| word - words.start + 1);
        let head_of = |&origin: &usize| {
            self.entries[origin].word(self.entries[origin].columns[HEAD]).filter(|&head| head < self.entries.len())
        };
        let depth =
            |origin: &usize| std::iter::successors(Some(*origin), head_of).take(self.entries.len().min(1000)).count();
        let mut root = None;
        let head = |word: usize| {
            let origin = self.text.origin(word).0;
            self.entries[origin].columns[HEAD].parse::<usize>().ok()?;
            // Of words that were joined, the one nearest the root keeps its head, so no circle can form.
            let joined = (origin..).take(64).filter(|&other| self.heir(other) == Some(word));
            let (head, relation) = match joined.min_by_key(depth) {
                Some(top) => (head_of(&top).and_then(|head| id(self.heir(head)?)), self.entries[top].columns[DEPREL]),
                None => (self.heir(origin).and_then(id), "dep"),
            };
            Some(match (head.filter(|&head| Some(head) != id(word)), root) {
                (Some(head), _) => (head, relation),
                (None, Some(root)) => (root, "parataxis"),
                (None, None) => {
                    root = id(word);
                    (0, "root")
                }
            })
        };
        words.clone().map(head).collect()
    }

    /// The enhanced relations whose heads are still in the sentence.
    fn deps(&self, entry: &Entry, deps: &str, words: &Range<usize>, own: usize) -> Vec<String> {
        let moved = |dep: &str| {
            let (head, relation) = dep.split_once(':')?;
            let (head, node) = head.split_at(head.find('.').unwrap_or(head.len()));
            let origin = entry.word(head)?;
            let is_kept = node.is_empty() || !self.text.successors(origin.min(self.entries.len())).is_empty();
            let head = self
                .heir(origin)
                .filter(|head| words.contains(head) && is_kept && (*head != own || !node.is_empty()))?;
            Some(format!("{}{node}:{relation}", head - words.start + 1))
        };
        deps.split('|').filter_map(moved).collect()
    }

    fn write_sentence(&self, words: &Range<usize>, out: &mut String) {
        let (document, heads) = (&self.text.document, self.heads(words));
        let (mut rows, mut running, mut range_end) = (String::new(), String::new(), 0);
        let line = |rows: &mut String, columns: [&str; 10]| rows.extend([columns.join("\t").as_str(), "\n"]);
        for (id, word) in (1..).zip(words.clone()) {
            let (origin, is_same) = self.text.origin(word);
            let (entry, is_heir) = (&self.entries[origin], self.heir(origin) == Some(word));
            let last = entry
                .range
                .filter(|_| is_heir)
                .and_then(|(_, length)| self.text.successors(origin + length.checked_sub(1)?).end.checked_sub(1));
            if let Some(((mut columns, _), last)) =
                entry.range.zip(last).filter(|&(_, last)| last > word && words.contains(&last))
            {
                let range = format!("{id}-{}", id + last - word);
                (columns[ID], range_end) = (&range, last + 1);
                line(&mut rows, columns);
                running.extend([columns[FORM], if document.words[last].space_after { " " } else { "" }]);
            }
            let is_spaced = document.words[word].space_after || word < range_end;
            if word >= range_end {
                running += &document.running_text(word..word + 1);
            }
            let mut columns = if is_same { entry.columns } else { [EMPTY; 10] };
            let misc = row::items(columns[MISC])
                .filter(|item| *item != NO_SPACE_AFTER)
                .chain((!is_spaced).then_some(NO_SPACE_AFTER));
            let (id, misc) = (id.to_string(), misc.collect::<Vec<_>>().join("|"));
            let (head, relation) = heads[word - words.start]
                .map_or((EMPTY.into(), EMPTY), |(head, relation)| (head.to_string(), relation));
            let mut deps = self.deps(entry, columns[DEPS], words, word);
            if entry.columns[DEPS] != EMPTY && (deps.is_empty() || head == "0") {
                deps.insert(0, format!("{head}:{relation}"));
            }
            let deps = deps.join("|");
            (columns[ID], columns[FORM], columns[HEAD], columns[DEPREL]) = (&id, document.form(word), &head, relation);
            (columns[DEPS], columns[MISC]) = (row::or_empty(&deps), row::or_empty(&misc));
            line(&mut rows, columns);
            for (node, mut columns) in
                (1..).zip(entry.empty_nodes.iter().filter(|_| is_heir).filter_map(|line| row::columns(line).ok()))
            {
                let (id, deps) = (format!("{id}.{node}"), self.deps(entry, columns[DEPS], words, usize::MAX).join("|"));
                (columns[ID], columns[DEPS]) = (&id, row::or_empty(&deps));
                line(&mut rows, columns);
            }
        }
        self.write_comments(words, running.trim_end(), out);
        out.extend([&rows, "\n"]);
    }

    fn write_comments(&self, words: &Range<usize>, running: &str, out: &mut String) {
        let first = self.text.origin(words.start).0;
        let base = self.entries[first].base;
        let opens = self.heir(base) == Some(words.start);
        for comment in self.entries[base].opening.iter().filter(|line| line.starts_with('#')) {
            match comment.split_once(" = ").map(|(key, _)| key) {
                Some("# text") => out.extend(["# text = ", running, "\n"]),
                Some("# sent_id") if !opens => {
                    *out += &format!("{comment}-{}\n", words.start - self.heir(base).unwrap_or(0) + 1)
                }
                _ => out.extend([comment, "\n"].into_iter().filter(|_| opens)),
            }
        }
        // The comments of a sentence that was joined on keep their words, and lose their meaning as keys.
        let joined = words
            .clone()
            .skip(1)
            .map(|word| (word, self.text.origin(word).0))
            .filter(|&(word, origin)| self.heir(origin) == Some(word));
        for comment in
            joined.flat_map(|(_, origin)| &self.entries[origin].opening).filter_map(|line| line.strip_prefix('#'))
        {
            out.extend(["# joined_", comment.trim_start(), "\n"]);
        }
    }
}

//! Writing CoNLL-U: the imported lines, changed only where a tag or its mark differs.

use super::row::{
    self, EMPTY, LEMMA, MACHINE_LEMMA, MISC, NO_SPACE_AFTER, NOT_A_WORD, ONE_OF_LEMMAS, TAGS_IN_XPOS, TagColumn,
};
use fieldtag_corpus::{
    Column, Document, FileTag, Format, Guess, Judgement, LemmaGuess, LemmaJudgement, Tag, TagIndex, TagSet,
    UNIVERSAL_TAGS, Verdict,
};
use std::fmt::Write;

/// What is known about a document's words, by their number in it. A judgement always outranks a guess.
#[derive(Clone, Copy, Default)]
pub struct Tagging<'a> {
    /// None leaves the tags as they are.
    pub tags: Option<&'a TagSet>,
    pub judgements: &'a [Option<Judgement>],
    /// Empty to write human answers only.
    pub guesses: &'a [Guess],
    /// Where these end, the file's human lemmas stay as they are.
    pub lemmas: &'a [Option<LemmaJudgement>],
    pub lemma_guesses: &'a [LemmaGuess],
}

/// The document as CoNLL-U; without a tagging, with the tags that it came with.
pub fn write(name: &str, document: &Document, tagging: Option<Tagging>) -> String {
    let writer = tagging.map(|tagging| Writer::new(document, tagging));
    let Some(writer) = writer else { return write_lines(name, document, |out, _, row| join(out, row)) };
    let out = write_lines(name, document, |out, word, row| writer.write_row(out, word, row));
    // Human tags carry no marks, so a later import might look for them in UPOS.
    let is_hidden = writer.tagging.tags.is_some()
        && writer.column == Column::Xpos
        && out != document.source
        && super::propose_column(&out) != Column::Xpos;
    if is_hidden { format!("{TAGS_IN_XPOS}\n{out}") } else { out }
}

fn write_lines(name: &str, document: &Document, write_row: impl Fn(&mut String, usize, [&str; 10])) -> String {
    if let Format::Conllu(_) = document.format {
        return write_rows(document, write_row);
    }
    let mut out = String::new();
    let name = name.rsplit(['/', '\\']).next().unwrap_or(name);
    let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
    let stem = stem.replace(char::is_whitespace, "_");
    for (number, sentence) in (1..).zip(&document.sentences) {
        if number == 1 {
            let _ = writeln!(out, "# newdoc id = {stem}");
        }
        let _ = write!(out, "# sent_id = {stem}-{number}\n# text = ");
        let joined = |word: usize| !document.words[word].space_after;
        for word in sentence.words.clone() {
            out.push_str(document.form(word));
            out.push_str(if joined(word) || word + 1 == sentence.words.end { "" } else { " " });
        }
        out.push('\n');
        for (id, word) in (1..).zip(sentence.words.clone()) {
            let (id, misc): (usize, _) = (id, if joined(word) { NO_SPACE_AFTER } else { EMPTY });
            let id = id.to_string();
            write_row(
                &mut out,
                word,
                [
                    &id,
                    document.form(word),
                    document.lemma(word).unwrap_or(EMPTY),
                    EMPTY,
                    EMPTY,
                    EMPTY,
                    EMPTY,
                    EMPTY,
                    EMPTY,
                    misc,
                ],
            );
        }
        out.push('\n');
    }
    out
}

/// The document with its tag column emptied. It remembers which tags it had, and so where tags go.
pub fn without_tags(document: &Document) -> Document {
    let Format::Conllu(column) = document.format else { return document.clone() };
    let blank = emptied(document, column, TagColumn::from(column).index);
    Document { tag_names: document.tag_names.clone(), ..blank }
}

pub fn without_lemmas(document: &Document) -> Document {
    if let Format::Conllu(column) = document.format {
        return emptied(document, column, LEMMA);
    }
    let mut blank = document.clone();
    blank.words.iter_mut().for_each(|word| word.lemma = None);
    blank
}

fn emptied(document: &Document, tags: Column, emptied: usize) -> Document {
    let source = write_rows(document, |out, _, mut row| {
        row[emptied] = EMPTY;
        join(out, row);
    });
    super::parse(&source, tags).expect("emptying a column keeps a file valid")
}

/// Copies a CoNLL-U document, passing each word's line to `write_row`.
fn write_rows(document: &Document, write_row: impl Fn(&mut String, usize, [&str; 10])) -> String {
    let (source, mut copied) = (document.source.as_str(), 0);
    let mut out = String::with_capacity(source.len() * 3 / 2);
    for (index, word) in document.words.iter().enumerate() {
        let form = word.span.range();
        let start = source[..form.start].rfind('\n').map_or(0, |at| at + 1);
        let end = form.end + source[form.end..].find('\n').expect("the reader ends every line");
        out.push_str(&source[copied..start]);
        write_row(&mut out, index, row::columns(&source[start..end]).expect("the reader checked the line"));
        copied = end + 1;
    }
    out + &source[copied..]
}

fn join(out: &mut String, row: [&str; 10]) {
    for (index, column) in row.into_iter().enumerate() {
        out.push_str(column);
        out.push(if index == MISC { '\n' } else { '\t' });
    }
}

struct Writer<'a> {
    document: &'a Document,
    tagging: Tagging<'a>,
    /// Where the tags' names go.
    column: Column,
    /// Where the file's tags were read from.
    read_from: Option<Column>,
}

impl<'a> Writer<'a> {
    fn new(document: &'a Document, tagging: Tagging<'a>) -> Self {
        let read_from = if let Format::Conllu(column) = document.format { Some(column) } else { None };
        let has_own_tags = document.tag_names.iter().any(|name| !UNIVERSAL_TAGS.contains(&name.as_str()));
        let column = match read_from {
            // A file that keeps its own tags in UPOS is not spread over two columns.
            Some(column) if has_own_tags || column == Column::Xpos && !document.tag_names.is_empty() => column,
            _ if tagging.tags.is_none_or(TagSet::is_universal) => Column::Upos,
            _ => Column::Xpos,
        };
        Self { document, tagging, column, read_from }
    }

    fn write_row(&self, out: &mut String, word: usize, row: [&str; 10]) {
        let mut row = Row { columns: row, misc: row::items(row[MISC]).map(str::to_owned).collect() };
        if let Some(tags) = self.tagging.tags {
            self.write_tag(&mut row, tags, word);
        }
        self.write_lemma(&mut row, word);
        let misc = row.misc.join("|");
        let mut columns = row.columns;
        columns[MISC] = if row.misc.is_empty() { EMPTY } else { &misc };
        join(out, columns);
    }

    fn write_lemma<'r>(&self, row: &mut Row<'r>, word: usize)
    where
        'a: 'r,
    {
        let judgement = self.tagging.lemmas.get(word).and_then(Option::as_ref);
        let given = judgement.map_or(self.document.lemma(word), LemmaJudgement::certain);
        // `_` cannot be told from no lemma, so a guess of it is not marked.
        let guess = self.tagging.lemma_guesses.get(word).filter(|guess| given.is_none() && guess.lemma != EMPTY);
        row.columns[LEMMA] = given.or(guess.map(|guess| guess.lemma.as_str())).unwrap_or(EMPTY);
        row.mark(MACHINE_LEMMA, guess.map(|guess| format!("{:.2}", guess.confidence)));
        if let Some(LemmaJudgement { lemmas, .. }) = judgement.filter(|judgement| !judgement.lemmas.is_empty()) {
            row.mark(
                ONE_OF_LEMMAS,
                (lemmas.len() > 1).then(|| lemmas.iter().map(|lemma| row::escape(lemma)).collect::<Vec<_>>().join(",")),
            );
        }
    }

    fn write_tag<'r>(&self, row: &mut Row<'r>, tags: &'a TagSet, word: usize)
    where
        'a: 'r,
    {
        let verdict = self.tagging.judgements[word].as_ref().map(|judgement| &judgement.verdict);
        let guess = self.tagging.guesses.get(word).copied();
        self.fill(row, tags, self.column, verdict, guess, |tag| Some(tag.name.as_str()));
        // Universal tags under other names keep UPOS up to date too.
        if self.column == Column::Xpos && self.read_from != Some(Column::Xpos) {
            self.fill(row, tags, Column::Upos, verdict, guess, |tag| tag.universal());
        }
        let not_a_word = verdict == Some(&Verdict::NotAWord);
        if not_a_word || self.document.words[word].tag == FileTag::NotAWord {
            row.mark(NOT_A_WORD, not_a_word.then(|| "Yes".into()));
        }
    }

    fn fill<'r>(
        &self,
        row: &mut Row<'r>,
        tags: &'a TagSet,
        column: Column,
        verdict: Option<&Verdict>,
        mut guess: Option<Guess>,
        name: fn(&Tag) -> Option<&str>,
    ) where
        'a: 'r,
    {
        let place = TagColumn::from(column);
        let name = |tag: TagIndex| name(&tags[tag]);
        let old = row.columns[place.index];
        let was_guess = row::value(row.columns[MISC], place.machine).is_some();
        let mut one_of = None;
        let new = match verdict {
            Some(Verdict::NotAWord) => {
                guess = None;
                (self.column == Column::Upos && tags.is_universal()).then_some("X")
            }
            Some(Verdict::Tags(given)) if given.len() == 1 => {
                guess = None;
                name(given[0])
            }
            _ => {
                if let Some(Verdict::Tags(given)) = verdict {
                    guess = guess.filter(|guess| given.contains(&guess.tag));
                    let names: Option<Vec<_>> = given.iter().map(|&tag| name(tag).map(row::escape)).collect();
                    one_of = names.map(|names| names.join(","));
                }
                guess.and_then(|guess| name(guess.tag))
            }
        };
        // A person's value that is not part of this project's tagging is moved aside, never dropped.
        let is_foreign = old != EMPTY && !was_guess && (self.read_from != Some(column) || verdict.is_none());
        if new.is_none() && (is_foreign || column != self.column && !was_guess) {
            return;
        }
        if is_foreign && (new != Some(old) || guess.is_some()) {
            row.mark(place.displaced, Some(row::escape(old)));
        }
        if new != Some(old.trim()) {
            row.columns[place.index] = new.unwrap_or(EMPTY);
        }
        row.mark(place.one_of, one_of);
        row.mark(place.machine, new.and(guess).map(|guess| format!("{:.2}", guess.confidence)));
    }
}

struct Row<'a> {
    columns: [&'a str; 10],
    misc: Vec<String>,
}

impl Row<'_> {
    /// Sets or removes one MISC item, leaving the others in their order.
    fn mark(&mut self, key: &str, value: Option<String>) {
        let place = self.misc.iter().position(|item| row::item_value(item, key).is_some());
        match (place, value.map(|value| format!("{key}={value}"))) {
            (Some(place), Some(item)) => self.misc[place] = item,
            (Some(place), None) => drop(self.misc.remove(place)),
            (None, item) => self.misc.extend(item),
        }
    }
}

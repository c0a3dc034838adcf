//! Writing CoNLL-U: the imported lines, changed only where a tag or its mark differs.

use super::row::{
    self, EMPTY, LEMMA, MACHINE_LEMMA, MISC, NO_SPACE_AFTER, NOT_A_WORD, ONE_OF_LEMMAS, TAGS_IN_XPOS, TagColumn,
};
use crate::export::{Annotated, Losses};
use crate::labels::{Labels, Mark, Tagging};
use fieldtag_corpus::{
    Column, Document, FileTag, Format, Guess, LemmaJudgement, Loss, Problem, Tag, TagIndex, TagSet, UNIVERSAL_TAGS,
    Verdict,
};
use std::borrow::Cow;
use std::fmt::Write;

/// A text as CoNLL-U, with its corrections.
pub(crate) fn write_text(annotated: &Annotated, losses: &mut Losses) -> Result<String, Problem> {
    let (text, tagging) = (annotated.text, annotated.tagging);
    let (Format::Conllu(column), true) = (&text.document.format, text.is_revised()) else {
        return Ok(write(&text.definition.name, &text.document, tagging));
    };
    let source = super::revise::revised_source(text);
    let is_parsed = source.lines().filter_map(|line| row::columns(line).ok()).any(|row| row[row::HEAD] != EMPTY);
    losses.add(Loss::SyntaxReattached, if is_parsed { annotated.edits() } else { 0 });
    Ok(write(&text.definition.name, &super::parse(&source, *column)?, tagging))
}

/// The document as CoNLL-U; without a tagging, with the tags that it came with.
pub fn write(name: &str, document: &Document, tagging: Option<Tagging>) -> String {
    let writer = tagging.map(|tagging| Writer::new(document, tagging));
    let Some(writer) = writer else {
        let is_universal = document.tag_names.iter().all(|name| UNIVERSAL_TAGS.contains(&name.as_str()));
        let column = if is_universal { Column::Upos } else { Column::Xpos };
        return write_lines(name, document, |out, word, row| match document.format {
            Format::Conllu(_) => join(out, row),
            _ => Row::new(row).with_labels(Labels { document, tagging: None }, word, column).write(out),
        });
    };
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
        for (key, value) in [("speaker", sentence.speaker), ("translation", sentence.translation)] {
            let _ = value.map(|value| writeln!(out, "# {key} = {}", document.text(value)));
        }
        for (id, word) in (1usize..).zip(sentence.words.clone()) {
            let extra = document.extra(word);
            let notes = [(row::GLOSS, extra.gloss), (row::MORPHEMES, extra.morphemes)]
                .into_iter()
                .filter(|(_, span)| !span.range().is_empty());
            let notes = notes.map(|(key, span)| format!("{key}={}", document.text(span).replace('|', "%7C")));
            let (id, misc) = (
                id.to_string(),
                notes.chain(joined(word).then(|| NO_SPACE_AFTER.into())).collect::<Vec<_>>().join("|"),
            );
            let mut row = [EMPTY; 10];
            (row[row::ID], row[row::FORM], row[MISC]) = (&id, document.form(word), row::or_empty(&misc));
            row[LEMMA] = document.lemma(word).unwrap_or(EMPTY);
            write_row(&mut out, word, row);
        }
        out.push('\n');
    }
    out
}

/// The document with its tag column emptied. It remembers which tags it had, and so where tags go.
pub fn without_tags(document: &Document) -> Document {
    let Format::Conllu(column) = document.format else {
        let mut blank = document.clone();
        blank.words.iter_mut().for_each(|word| word.tag = FileTag::Untagged);
        return blank;
    };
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
        let has_own_tags =
            read_from.is_some() && document.tag_names.iter().any(|name| !UNIVERSAL_TAGS.contains(&name.as_str()));
        let column = match read_from {
            // A file that keeps its own tags in UPOS is not spread over two columns.
            Some(column) if has_own_tags || column == Column::Xpos && !document.tag_names.is_empty() => column,
            _ if tagging.tags.is_none_or(TagSet::is_universal) => Column::Upos,
            _ => Column::Xpos,
        };
        Self { document, tagging, column, read_from }
    }

    fn write_row(&self, out: &mut String, word: usize, row: [&str; 10]) {
        let mut row = Row::new(row);
        if let Some(tags) = self.tagging.tags {
            self.write_tag(&mut row, tags, word);
        }
        self.write_lemma(&mut row, word);
        row.write(out);
    }

    fn write_lemma<'r>(&self, row: &mut Row<'r>, word: usize)
    where
        'a: 'r,
    {
        let judgement = self.tagging.lemmas.get(word).and_then(Option::as_ref);
        let given = judgement.map_or(self.document.lemma(word), LemmaJudgement::certain);
        // `_` cannot be told from no lemma, so a guess of it is not marked.
        let guess = self.tagging.lemma_guesses.get(word).filter(|guess| given.is_none() && guess.lemma != EMPTY);
        row.columns[LEMMA] = given.or(guess.map(|guess| guess.lemma.as_str())).unwrap_or(EMPTY).into();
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
        let old = row.original[place.index];
        let was_guess = row::value(row.original[MISC], place.machine).is_some();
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
            row.set_tag(place.index, new.unwrap_or(EMPTY));
        }
        row.mark(place.one_of, one_of);
        row.mark(place.machine, new.and(guess).map(|guess| format!("{:.2}", guess.confidence)));
    }
}

struct Row<'a> {
    original: [&'a str; 10],
    columns: [Cow<'a, str>; 10],
    misc: Vec<Cow<'a, str>>,
}

impl<'a> Row<'a> {
    fn new(original: [&'a str; 10]) -> Self {
        Self { original, columns: original.map(Cow::from), misc: row::items(original[MISC]).map(Cow::from).collect() }
    }

    /// CoNLL-U allows no spaces in a tag.
    fn set_tag(&mut self, column: usize, name: &'a str) {
        self.columns[column] = if name.contains(' ') { name.replace(' ', "_").into() } else { name.into() };
    }

    /// With what a file of another format said of the word.
    fn with_labels(mut self, labels: Labels, word: usize, column: Column) -> Self {
        let (place, tag) = (TagColumn::from(column), labels.tag(word));
        self.mark(NOT_A_WORD, (tag.mark == Mark::NotAWord).then(|| "Yes".into()));
        if tag.values.len() > 1 && !tag.mark.is_guess() {
            self.mark(
                place.one_of,
                Some(tag.values.iter().map(|name| row::escape(name)).collect::<Vec<_>>().join(",")),
            );
        }
        for (column, key, label) in [(place.index, place.machine, tag), (LEMMA, MACHINE_LEMMA, labels.lemma(word))] {
            if let [value] = &label.values[..] {
                self.columns[column] = if column == LEMMA { value.clone() } else { value.replace(' ', "_") }.into();
                self.mark(key, label.mark.is_guess().then(|| label.mark.confidence().unwrap_or("Yes".into())));
            }
        }
        self
    }

    fn write(mut self, out: &mut String) {
        self.columns[MISC] = if self.misc.is_empty() { EMPTY.into() } else { self.misc.join("|").into() };
        join(out, self.columns.each_ref().map(Cow::as_ref));
    }

    /// Sets or removes one MISC item, leaving the others in their order.
    fn mark(&mut self, key: &str, value: Option<String>) {
        let place = self.misc.iter().position(|item| row::item_value(item, key).is_some());
        match (place, value.map(|value| format!("{key}={value}").into())) {
            (Some(place), Some(item)) => self.misc[place] = item,
            (Some(place), None) => drop(self.misc.remove(place)),
            (None, item) => self.misc.extend(item),
        }
    }
}

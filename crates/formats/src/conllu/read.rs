//! Reading CoNLL-U. Only the structure of lines and ids is checked: syntax and features are not Fieldtag's to judge.

use super::row::{
    self, COLUMN_NAMES, EMPTY, FORM, GLOSS, ID, LEMMA, MACHINE_LEMMA, MISC, MORPHEMES, NO_SPACE_AFTER, NOT_A_WORD,
    TAGS_IN_XPOS, TagColumn,
};
use crate::admit_word;
use fieldtag_corpus::{
    Cause, Column, Document, Extra, FileTag, Format, Problem, Sentence, Span, Suggestion, TagIndex, TagSet, Text, Word,
};
use rustc_hash::FxHashMap;

/// Lines looked at to tell CoNLL-U from plain text.
const SNIFFED_LINES: usize = 20;

pub fn recognises(ending: &str, source: &str) -> bool {
    let is_row = |line: &str| {
        line.starts_with("# sent_id =")
            || line.starts_with(|first: char| first.is_ascii_digit()) && line.trim_end().matches('\t').count() >= 5
    };
    let mut lines = source.lines().filter(|line| !line.trim().is_empty());
    // A table with a column of row numbers has rows like these too, but it also has headings or its own ending.
    let is_table = ["tsv", "csv", "vrt", "vert"].contains(&ending)
        && !lines.clone().take(SNIFFED_LINES).any(|line| row::columns(line.trim_end()).is_ok());
    let has_headings =
        lines.clone().next().is_some_and(|line| line.starts_with(char::is_alphabetic) && line.contains('\t'));
    ending == "conllu"
        || !is_table
            && !has_headings
            && (lines.clone().take(SNIFFED_LINES).any(is_row)
                || lines.find(|line| !line.starts_with('#')).is_some_and(is_row))
}

/// UPOS, unless Fieldtag wrote the tags to XPOS or only XPOS has any.
pub fn propose_column(source: &str) -> Column {
    let (upos, xpos) = (TagColumn::from(Column::Upos), TagColumn::from(Column::Xpos));
    let rows = || source.lines().filter_map(|line| row::columns(line.trim_end()).ok());
    let filled = |column: &TagColumn| rows().any(|row| !row[ID].starts_with('#') && row[column.index] != EMPTY);
    let marked = [xpos.machine, xpos.one_of, xpos.displaced].iter().any(|key| source.contains(&format!("{key}=")));
    if marked || source.contains(TAGS_IN_XPOS) || !filled(&upos) && filled(&xpos) { Column::Xpos } else { Column::Upos }
}

/// A text for a model to tag. In CoNLL-U, people's tags are looked for in the column that the model's belong in.
pub fn read_for(mut text: Text, tags: &TagSet) -> Result<Text, Problem> {
    let Format::Conllu(proposed) = text.definition.reading.format else { return Ok(text) };
    let is_own = |name: &str| tags.named(name).is_some_and(|tag| tags[tag].universal().is_none());
    let mut upos = text
        .document
        .source
        .lines()
        .filter_map(|line| row::columns(line).ok())
        .map(|row| row[TagColumn::from(Column::Upos).index]);
    let column = if tags.is_universal() || upos.any(is_own) { Column::Upos } else { Column::Xpos };
    if column != proposed {
        text.document = parse(&text.document.source, column)?;
        text.definition.reading.format = Format::Conllu(column);
    }
    Ok(text)
}

pub fn parse(source: &str, column: Column) -> Result<Document, Problem> {
    let mut reader = Reader {
        document: Document::new(Format::Conllu(column)),
        column: column.into(),
        tag_indices: FxHashMap::default(),
        sentence: OpenSentence::default(),
    };
    for (number, line) in (1..).zip(source.lines()) {
        // Files that were joined end to end keep each one's byte-order mark.
        let line = line.trim_start_matches('\u{feff}');
        if !line.trim().is_empty() {
            reader.line(line, number).map_err(|problem| problem.at_line(number))?;
        } else if reader.sentence.has_rows {
            // Comments before a spare blank line still belong to the sentence that follows.
            reader.close_sentence()?;
        }
    }
    reader.close_sentence()?;
    Ok(reader.document)
}

#[derive(Default)]
struct OpenSentence {
    first_line: Option<usize>,
    has_rows: bool,
    words: usize,
    empty_nodes: usize,
    range: Option<OpenRange>,
    translation: Option<Span>,
}

/// A multiword token whose last word is still to come.
struct OpenRange {
    id: String,
    line: usize,
    last: usize,
    space_after: bool,
}

struct Reader {
    document: Document,
    column: TagColumn,
    tag_indices: FxHashMap<String, TagIndex>,
    sentence: OpenSentence,
}

impl Reader {
    fn line(&mut self, line: &str, number: usize) -> Result<(), Problem> {
        self.sentence.first_line.get_or_insert(number);
        let line = if line.starts_with('#') {
            self.comment(line.trim_end_matches('\t'))?
        } else {
            self.row(line.trim_end_matches(['\t', ' ']), number)?
        };
        self.document.source.push_str(line);
        self.document.source.push('\n');
        Ok(())
    }

    fn comment<'a>(&mut self, line: &'a str) -> Result<&'a str, Problem> {
        if self.sentence.has_rows {
            return Err(Cause::MisplacedComment.into());
        }
        if let Some((key, value)) = line.split_once(" = ")
            && (key == "# translation" || key.starts_with("# text_") && key.len() <= "# text_eng".len())
        {
            let end = self.document.source.len() + line.len();
            self.sentence.translation.get_or_insert((end - value.len()..end).into());
        }
        Ok(line)
    }

    fn row<'a>(&mut self, line: &'a str, number: usize) -> Result<&'a str, Problem> {
        let row = row::columns(line).map_err(|count| Cause::ColumnCount.with(count))?;
        if let Some(empty) = row.iter().position(|column| column.is_empty()) {
            return Err(Cause::EmptyColumn.with(COLUMN_NAMES[empty]));
        }
        let id = row[ID];
        let parse = |digits: &str| {
            let number = digits.parse::<usize>().ok().filter(|_| digits.bytes().all(|byte| byte.is_ascii_digit()));
            number.ok_or_else(|| Cause::BadId.with(id))
        };
        let space_after = !row::items(row[MISC]).any(|item| item == NO_SPACE_AFTER);
        let sentence = &mut self.sentence;
        sentence.has_rows = true;
        if let Some((first, last)) = id.split_once('-') {
            let (first, last) = (parse(first)?, parse(last)?);
            if first != sentence.words + 1 || last < first || sentence.range.is_some() {
                return Err(Cause::BadRange.with(id));
            }
            sentence.range = Some(OpenRange { id: id.to_owned(), line: number, last, space_after });
        } else if let Some((word, node)) = id.split_once('.') {
            sentence.empty_nodes += 1;
            if (parse(word)?, parse(node)?) != (sentence.words, sentence.empty_nodes) {
                return Err(Cause::WordOutOfOrder.with(format!("{}.{}", sentence.words, sentence.empty_nodes)));
            }
        } else {
            (sentence.words, sentence.empty_nodes) = (sentence.words + 1, 0);
            if parse(id)? != sentence.words {
                return Err(Cause::WordOutOfOrder.with(sentence.words));
            }
            admit_word(row[FORM], self.document.words.len())?;
            let range = sentence.range.take_if(|range| range.last == sentence.words);
            let start = self.document.source.len() + id.len() + 1;
            let lemma_start = start + row[FORM].len() + 1;
            let has_lemma = row[LEMMA] != EMPTY && row::value(row[MISC], MACHINE_LEMMA).is_none();
            let word = Word {
                lemma: has_lemma.then(|| (lemma_start..lemma_start + row[LEMMA].len()).into()),
                span: (start..start + row[FORM].len()).into(),
                space_after: range.map_or(space_after, |range| range.space_after),
                tag: self.tag(&row)?,
            };
            if row[MISC] != EMPTY {
                self.document.set_extra(self.document.words.len(), self.extra(&row, line));
            }
            self.document.words.push(word);
        }
        Ok(line)
    }

    /// `line` is about to be added to the source.
    fn extra(&self, row: &[&str; 10], line: &str) -> Extra {
        let span = |value: &str| {
            let start = self.document.source.len() + value.as_ptr().addr() - line.as_ptr().addr();
            Span::from(start..start + value.len())
        };
        let guess = |key: &str, value: &str| {
            let confidence = row::value(row[MISC], key).filter(|_| value != EMPTY)?.parse::<f32>().ok();
            Some(Suggestion { value: span(value), confidence: confidence.map(|share| (100.0 * share).round() as u8) })
        };
        let [gloss, morphemes] = [GLOSS, MORPHEMES].map(|key| row::value(row[MISC], key).map(span).unwrap_or_default());
        let [tags, lemma] = [(self.column.machine, self.column.index), (MACHINE_LEMMA, LEMMA)]
            .map(|(key, column)| guess(key, row[column]).unwrap_or_default());
        Extra { gloss, morphemes, tags, lemma, is_derived: false }
    }

    fn tag(&mut self, row: &[&str; 10]) -> Result<FileTag, Problem> {
        let (name, misc) = (row[self.column.index], row[MISC]);
        Ok(if row::value(misc, NOT_A_WORD).is_some() {
            FileTag::NotAWord
        } else if let Some(names) = row::value(misc, self.column.one_of).filter(|names| !names.is_empty()) {
            let names = names.split(',').filter(|name| !name.is_empty());
            FileTag::OneOf(names.map(|name| self.tag_index(&row::unescape(name))).collect::<Result<_, _>>()?)
        } else if name.trim() == EMPTY || name.trim().is_empty() || row::value(misc, self.column.machine).is_some() {
            FileTag::Untagged
        } else {
            FileTag::One(self.tag_index(name.trim())?)
        })
    }

    fn tag_index(&mut self, name: &str) -> Result<TagIndex, Problem> {
        if let Some(&index) = self.tag_indices.get(name) {
            return Ok(index);
        }
        // A project's limit is lower, but a file with more tags can still be converted.
        let index = TagIndex::try_from(self.tag_indices.len());
        let index = index.map_err(|_| Cause::TooManyTags.with(fieldtag_corpus::limits::TAGS))?;
        self.tag_indices.insert(name.to_owned(), index);
        self.document.tag_names.push(name.to_owned());
        Ok(index)
    }

    fn close_sentence(&mut self) -> Result<(), Problem> {
        let sentence = std::mem::take(&mut self.sentence);
        let Some(first_line) = sentence.first_line else { return Ok(()) };
        if let Some(range) = sentence.range {
            return Err(Cause::BadRange.with(range.id).at_line(range.line));
        }
        if sentence.words == 0 {
            return Err(Problem::from(Cause::EmptySentence).at_line(first_line));
        }
        let end = self.document.words.len();
        self.document.sentences.push(Sentence {
            words: end - sentence.words..end,
            translation: sentence.translation,
            ..Sentence::default()
        });
        self.document.source.push('\n');
        Ok(())
    }
}

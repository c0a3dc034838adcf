//! Writing texts in any format, and saying what the format could not hold.

use crate::chooser::Chooser;
use crate::interlinear::Token;
use crate::labels::{Label, Labels, Tagging};
use crate::{conllu, elan, flex, grid, lexicon, lift, slash, toolbox, zipped};
use fieldtag_corpus::{
    Cause, Caveat, Corpus, Field, Format, Kind, Loss, Output, Problem, TagIndex, TagSet, Text, TextId,
};
use std::collections::{BTreeMap, BTreeSet};

/// A text, the file that it came from, and what is known about it. Without a tagging it is written as it came.
#[derive(Clone, Copy)]
pub struct Annotated<'a> {
    pub text: &'a Text,
    pub bytes: &'a [u8],
    pub tagging: Option<Tagging<'a>>,
}

#[derive(Debug)]
pub struct Exported {
    pub name: String,
    pub bytes: Vec<u8>,
    pub caveats: Vec<Caveat>,
}

#[derive(Default)]
pub(crate) struct Losses(BTreeMap<Loss, usize>);

impl Losses {
    pub fn add(&mut self, loss: Loss, count: usize) {
        if count > 0 {
            *self.0.entry(loss).or_default() += count;
        }
    }

    pub fn count(&mut self, loss: Loss, applies: bool) {
        self.add(loss, applies.into());
    }

    pub fn note(&mut self, loss: Loss) {
        self.add(loss, 1);
    }

    fn caveats(self) -> Vec<Caveat> {
        self.0.into_iter().map(|(loss, count)| Caveat { loss, count }).collect()
    }
}

impl<'a> Annotated<'a> {
    /// Each text of a corpus, under a tagging of the whole.
    pub fn all(corpus: &'a Corpus, file: impl Fn(TextId) -> &'a [u8], tagging: Tagging<'a>) -> Vec<Self> {
        fn from<T>(all: &[T], first: usize) -> &[T] {
            all.get(first..).unwrap_or_default()
        }
        let Tagging { tags, judgements, guesses, lemmas, lemma_guesses } = tagging;
        let annotated = |(text, first): (&'a Text, usize)| {
            let (judgements, guesses) = (from(judgements, first), from(guesses, first));
            let tagging = Tagging {
                tags,
                judgements,
                guesses,
                lemmas: from(lemmas, first),
                lemma_guesses: from(lemma_guesses, first),
            };
            Self { text, bytes: file(text.definition.id), tagging: Some(tagging) }
        };
        corpus.texts().map(annotated).collect()
    }

    pub(crate) fn labels(&self) -> Labels<'a> {
        Labels { document: &self.text.document, tagging: self.tagging }
    }

    pub(crate) fn chooser(&self) -> Chooser {
        Chooser::settled(&self.text.definition.reading.format)
    }

    fn name(&self) -> &'a str {
        self.text.definition.name.rsplit(['/', '\\']).next().unwrap_or_default()
    }

    pub(crate) fn stem(&self) -> &'a str {
        self.name().rsplit_once('.').map_or(self.name(), |(stem, _)| stem)
    }

    /// The tag and lemma that a word of the original file should have, with tags under the file's own names.
    pub(crate) fn for_original(&self, origin: usize, token: &Token) -> [Label; 2] {
        let Some(word) = self.text.successors(origin).find(|&word| self.text.origin(word).1) else {
            return [token.tag.clone(), token.lemma.clone()];
        };
        let names = &self.text.definition.tags;
        let own_name = |tags: &'a TagSet, tag: TagIndex| {
            let mut own = names.iter().filter(|(_, id)| tags.index_of(id) == Some(tag));
            // Of several names that were merged, the word keeps its own, or else takes the survivor's.
            let best = own.by_ref().max_by_key(|(name, id)| (token.tag.values.contains(name), **id == tags[tag].id));
            best.map_or(tags[tag].name.as_str(), |(name, _)| name)
        };
        [self.labels().tag_named(word, own_name).over(&token.tag), self.labels().lemma(word).over(&token.lemma)]
    }

    /// How many words and sentences differ from the file's.
    pub(crate) fn edits(&self) -> usize {
        let (file, document) = (self.text.file(), &self.text.document);
        let is_changed =
            |&origin: &usize| !self.text.successors(origin).map(|word| document.form(word)).eq([file.form(origin)]);
        let starts: BTreeSet<usize> =
            document.sentences.iter().map(|sentence| self.text.origin(sentence.words.start).0).collect();
        let moved =
            starts.symmetric_difference(&file.sentences.iter().map(|sentence| sentence.words.start).collect()).count();
        (0..file.words.len()).filter(is_changed).count() + moved
    }

    fn write(&self, output: Output) -> Result<Exported, Problem> {
        let reading = &self.text.definition.reading;
        let (original, mut losses) = (Output::original(&reading.format), Losses::default());
        let is_table = |output| matches!(output, Output::Csv | Output::Tsv | Output::Xlsx);
        let is_own = output == original
            || (output, original) == (Output::FlextextWithGuesses, Output::Flextext)
            || is_table(output) && is_table(original);
        if output.needs_original() && !is_own {
            return Err(Cause::NeedsOriginal.with(reading.format.name()));
        }
        let is_plain = matches!(reading.format, Format::Text(_) | Format::Structured(Kind::Slash, _));
        losses.count(Loss::OtherFormatDetails, !is_own && !is_plain);
        losses.add(Loss::EditsLeftOut, if output.needs_original() { self.edits() } else { 0 });
        let source =
            if is_own && output != Output::Conllu { crate::source(self.bytes, reading)? } else { String::new() };
        let (ending, bytes) = match output {
            Output::Conllu => (".conllu", conllu::write_text(self, &mut losses)?.into_bytes()),
            Output::Flextext => (".flextext", flex::write(self, &source, false, &mut losses)?),
            Output::FlextextWithGuesses => {
                ("-not-for-import-into-FLEx.flextext", flex::write(self, &source, true, &mut losses)?)
            }
            Output::Eaf => (".eaf", elan::write(self, &source)?),
            Output::Toolbox => (".txt", toolbox::write(self, &source, &mut losses)?),
            Output::Slash => (".txt", slash::write(self, &mut losses)),
            Output::Vertical => (".vrt", grid::write_vertical(self, &source, &mut losses)?),
            _ => (table_ending(output), grid::encode(&grid::words_table(self, &source, &mut losses)?, output)?),
        };
        let keeps_name =
            output == original && (output != Output::Conllu || matches!(reading.format, Format::Conllu(_)));
        let name = if keeps_name { self.name().to_owned() } else { [self.stem(), ending].concat() };
        Ok(Exported { name, bytes, caveats: losses.caveats() })
    }
}

fn table_ending(output: Output) -> &'static str {
    match output {
        Output::Csv | Output::LexiconCsv => ".csv",
        Output::Xlsx | Output::LexiconXlsx => ".xlsx",
        _ => ".tsv",
    }
}

/// A file for each text, or one lexicon named `name`. With no `output`, each text goes back to its own format.
pub fn export(name: &str, texts: &[Annotated], output: Option<Output>) -> Result<Vec<Exported>, Problem> {
    let Some(output) = output.filter(|output| output.is_lexicon()) else {
        let write = |text: &Annotated| {
            let output = output.unwrap_or(Output::original(&text.text.definition.reading.format));
            text.write(output).map_err(|problem| problem.in_file(&text.text.definition.name))
        };
        return texts.iter().map(write).collect();
    };
    let rows = lexicon::rows(texts);
    let language = texts.iter().find_map(|text| match &text.text.definition.reading.format {
        Format::Structured(Kind::Flex | Kind::Lift, layout) => layout.one(Field::Words),
        _ => None,
    });
    let (ending, bytes) = match output {
        Output::Lift => (".lift", lift::write(&rows, language.unwrap_or("und"))),
        _ => (table_ending(output), grid::encode(&lexicon::table(&rows), output)?),
    };
    Ok(vec![Exported { name: format!("{name}-lexicon{ending}"), bytes, caveats: Vec::new() }])
}

/// One file as it is, or several as one named `name`: end to end if CoNLL-U was asked for, and else in a zip.
pub fn bundle(name: &str, mut files: Vec<Exported>, output: Option<Output>) -> Exported {
    if files.len() == 1 {
        return files.swap_remove(0);
    }
    let (mut losses, mut taken) = (Losses::default(), BTreeSet::new());
    for file in &mut files {
        file.caveats.iter().for_each(|caveat| losses.add(caveat.loss, caveat.count));
        // Two texts may have one name, and some disks ignore case.
        let own = file.name.clone();
        for copy in 2.. {
            if taken.insert(file.name.to_lowercase()) {
                break;
            }
            file.name = format!("{copy}/{own}");
        }
    }
    if output == Some(Output::Conllu) {
        return Exported {
            name: format!("{name}.conllu"),
            bytes: files.into_iter().flat_map(|file| file.bytes).collect(),
            caveats: losses.caveats(),
        };
    }
    let bytes = zipped::write(files.iter().map(|file| (file.name.as_str(), &file.bytes[..])));
    Exported { name: format!("{name}.zip"), bytes, caveats: losses.caveats() }
}

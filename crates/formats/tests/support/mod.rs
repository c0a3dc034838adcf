//! A project in memory, for the tests to share. The samples' language is made up.
#![allow(dead_code, reason = "each test file uses a part")]

use fieldtag_corpus::*;
use fieldtag_formats::{Annotated, Exported, Tagging};
use std::io::{Cursor, Read, Write};

pub fn zipped(members: &[(String, Vec<u8>)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        zip.start_file(
            name,
            zip::write::SimpleFileOptions::DEFAULT.compression_method(zip::CompressionMethod::Deflated),
        )
        .unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn unzipped(bytes: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let member = |at| {
        let (mut member, mut bytes) = (zip.by_index(at).unwrap(), Vec::new());
        member.read_to_end(&mut bytes).unwrap();
        (member.name().unwrap().into_owned(), bytes)
    };
    (0..zip::ZipArchive::new(Cursor::new(bytes)).unwrap().len()).map(member).collect()
}

pub fn sample(name: &str) -> Vec<u8> {
    match name {
        "story.docx" => zipped(&[("word/document.xml".into(), sample("document.xml"))]),
        "words.xlsx" => Project::of("words.csv").convert(Output::Xlsx).bytes,
        "story.txt" => "Kó:wa ká: k'aak'. “Mto,” 1.5 =ku…\n\nሰላም፡ነው።\n".into(),
        _ => std::fs::read(format!("tests/samples/{name}")).unwrap(),
    }
}

pub struct Project {
    pub bytes: Vec<u8>,
    pub corpus: Corpus,
    pub tags: TagSet,
    pub log: Log,
}

impl Project {
    pub fn of(name: &str) -> Self {
        Self::read(name, &sample(name)).unwrap()
    }

    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        Self::choose(name, bytes, &Choices::default())
    }

    pub fn choose(name: &str, bytes: &[u8], choices: &Choices) -> Result<Self, Problem> {
        let (reading, document) = fieldtag_formats::read(name, bytes, choices)?;
        assert_eq!(fieldtag_formats::reread(name, bytes, &reading).as_ref(), Ok(&document));
        let mut tags = TagSet::from_names(["G", "new tag"]);
        let (id, ids) = (TextId::of(bytes), tags.admit(&document.tag_names)?);
        let definition = TextDefinition {
            id,
            name: name.into(),
            position: 0,
            role: Role::Corpus,
            reading,
            tags: ids,
            successor: None,
        };
        Ok(Self {
            bytes: bytes.into(),
            corpus: Corpus::new(vec![Text::new(definition, document)]),
            tags,
            log: Log::default(),
        })
    }

    pub fn text(&self) -> &Text {
        self.corpus.texts().next().unwrap().0
    }

    pub fn change(&mut self, changes: Vec<Change>) {
        let group = EntryId(self.log.entries().len() as u64);
        for change in changes {
            let supersedes =
                self.log.slot(&change).iter().flat_map(|slot| self.log.seen(slot)).map(|entry| entry.id).collect();
            let id = EntryId(self.log.entries().len() as u64);
            self.log.insert(Entry {
                id,
                author: "".into(),
                time: 0,
                took_ms: None,
                supersedes,
                group,
                origin: Origin::Asked,
                change,
                guess: None,
            });
        }
        self.corpus = std::mem::take(&mut self.corpus).revised(&self.log);
    }

    pub fn correct(&mut self, word: usize, correction: Correction) {
        self.change(self.text().correct(word, &correction));
    }

    pub fn answer(&mut self, word: usize, tags: &[&str]) {
        let value = Value::Tags(tags.iter().map(|name| self.tags[self.tags.named(name).unwrap()].id.clone()).collect());
        self.change(vec![Change::Annotate { word: self.corpus.id(word), layer: Layer::pos(), value }]);
    }

    pub fn give_lemma(&mut self, word: usize, lemma: &str) {
        self.change(vec![Change::Annotate {
            word: self.corpus.id(word),
            layer: Layer::lemma(),
            value: Value::Text(lemma.into()),
        }]);
    }

    /// With every other word guessed to be a `G` of the lemma `=g`.
    pub fn try_export(&self, output: Option<Output>) -> Result<Exported, Problem> {
        let (judgements, lemmas) = (self.corpus.judgements(&self.log, &self.tags), self.corpus.lemmas(&self.log));
        let guesses = vec![Guess { tag: 0, confidence: 0.5 }; self.corpus.len()];
        let lemma_guesses = vec![LemmaGuess { lemma: "=g".into(), confidence: 0.25 }; self.corpus.len()];
        let tagging = Tagging {
            tags: Some(&self.tags),
            judgements: &judgements,
            guesses: &guesses,
            lemmas: &lemmas,
            lemma_guesses: &lemma_guesses,
        };
        Ok(fieldtag_formats::export("all", &Annotated::all(&self.corpus, |_| &self.bytes, tagging), output)?.remove(0))
    }

    pub fn export(&self, output: Output) -> Exported {
        self.try_export(Some(output)).unwrap()
    }

    pub fn convert(&self, output: Output) -> Exported {
        fieldtag_formats::export(
            "all",
            &[Annotated { text: self.text(), bytes: &self.bytes, tagging: None }],
            Some(output),
        )
        .unwrap()
        .remove(0)
    }

    /// `form/tag:lemma`, with `?` before what is only suggested, and `|` between sentences.
    pub fn shown(&self) -> String {
        let document = &self.text().document;
        let word = |word: usize| {
            let tags = document
                .tags(word)
                .map(String::from)
                .chain(document.suggested_tags(word).map(|name| format!("?{name}")));
            let (tags, suggested) =
                (tags.collect::<Vec<_>>().join(","), document.text(document.extra(word).lemma.value));
            let lemma =
                document.lemma(word).map(String::from).or((!suggested.is_empty()).then(|| format!("?{suggested}")));
            [
                document.form(word),
                if tags.is_empty() { "" } else { "/" },
                &tags,
                &lemma.map(|lemma| format!(":{lemma}")).unwrap_or_default(),
            ]
            .concat()
        };
        let sentence = |sentence: &Sentence| sentence.words.clone().map(word).collect::<Vec<_>>().join(" ");
        document.sentences.iter().map(sentence).collect::<Vec<_>>().join(" | ")
    }
}

pub fn again(exported: &Exported) -> Project {
    Project::read(&exported.name, &exported.bytes).unwrap_or_else(|problem| panic!("{problem}\n{}", text(exported)))
}

pub fn text(exported: &Exported) -> String {
    String::from_utf8_lossy(&exported.bytes).into_owned()
}

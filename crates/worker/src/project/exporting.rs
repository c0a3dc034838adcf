//! What leaves the project, and what its model makes of other texts.

use super::{Project, Shower, runs_right_to_left};
use fieldtag_active::Model;
use fieldtag_corpus::letters::{is_punctuation, key};
use fieldtag_corpus::{Cause, Choices, Corpus, Output, Problem, Reading, Successor, Text, TextId};
use fieldtag_formats::{Annotated, Exported, Tagging, bundle, export};
use fieldtag_protocol::{Download, Export, File, Line};

const SHOWN_WORDS: usize = 200;

fn download(Exported { name, bytes, caveats }: Exported) -> Download {
    Download { file: File { name, bytes: bytes.into() }.into(), caveats }
}

impl Project {
    pub async fn export(
        &mut self,
        Export { name, text, output, human_only, lemmas }: Export,
    ) -> Result<Download, Problem> {
        let lemma_guesses = self.all_lemma_guesses(lemmas && !human_only).await;
        let (tags, judgements) = (Some(self.session.tags()), self.session.judgements());
        let tagging = Tagging {
            tags,
            judgements,
            guesses: if human_only { &[] } else { self.session.guesses() },
            lemmas: &self.lemmas,
            lemma_guesses: &lemma_guesses,
        };
        let mut texts = Annotated::all(&self.corpus, |id| self.files.get(&id).map_or(&[], |bytes| bytes), tagging);
        texts.retain(|annotated| text.is_none_or(|id| annotated.text.definition.id == id));
        Ok(download(bundle(&name, export(&name, &texts, output)?, output)))
    }

    pub async fn model(&mut self, lemmas: bool) -> Option<Model> {
        let mut model = self.session.model()?;
        if lemmas && self.knows_lemmas() {
            model.lemmas = self.lemma_session().await.model();
        }
        Some(model)
    }

    /// A file that is not the project's, with the tags that people gave in the column where the project has its own.
    fn read(&self, file: &File) -> Result<Text, Problem> {
        let (reading, document) = fieldtag_formats::read(&file.name, &file.bytes, &Choices::default())?;
        let text = fieldtag_formats::conllu::read_for(
            Text::unlisted(&file.name, &file.bytes, reading, document),
            self.session.tags(),
        )?;
        text.document.check_fit(fieldtag_corpus::Role::Corpus).map_err(|problem| problem.in_file(&file.name))?;
        Ok(text)
    }

    pub async fn tag_file(
        &mut self,
        file: &File,
        output: Option<Output>,
        lemmas: bool,
    ) -> Result<(Download, Vec<Line>, bool), Problem> {
        let model = self.model(lemmas).await.ok_or(Cause::NothingLearned)?;
        let tagged = model.tag_text(self.read(file)?, lemmas).await?;
        let (text, _) = tagged.corpus.texts().next().expect("there is one text");
        let tagging = Tagging::from(&tagged);
        let lines =
            Shower { text, first: 0, values: &|word| Shower::values_under(tagging, word) }.lines(0..SHOWN_WORDS);
        let exported = export("", &[Annotated { text, bytes: &file.bytes, tagging: Some(tagging) }], output)?;
        Ok((download(bundle("", exported, output)), lines, runs_right_to_left(&text.document)))
    }

    /// The model sees only the file's forms. Punctuation is not counted.
    pub async fn score(&mut self, file: &File) -> Result<[(usize, usize); 2], Problem> {
        let (text, model) = (self.read(file)?, self.model(true).await.ok_or(Cause::NothingLearned)?);
        let (gold, tokens) = (text.document.clone(), Corpus::new(vec![text]).tokens());
        let guesses = model.tag(&tokens, &[], std::iter::empty()).await;
        let lemmas = model.lemmatize(&tokens, &guesses, std::iter::empty()).await;
        let mut counts = [(0, 0); 2];
        for (word, tag) in gold.certain_tags().enumerate().filter(|(word, _)| !is_punctuation(gold.form(*word))) {
            let tag = tag.map(|name| model.tags.named(&gold.tag_names[usize::from(name)]) == Some(guesses[word].tag));
            let lemma = gold.lemma(word).zip(lemmas.get(word)).map(|(gold, guess)| key(gold) == key(&guess.lemma));
            for ((all, right), is_right) in
                counts.iter_mut().zip([tag, lemma]).filter_map(|(count, mark)| Some((count, mark?)))
            {
                (*all, *right) = (*all + 1, *right + usize::from(is_right));
            }
        }
        if counts == [(0, 0); 2] { Err(Problem::from(Cause::NoTags).in_file(&file.name)) } else { Ok(counts) }
    }

    pub fn align(&self, old: TextId, file: &File, reading: &Reading) -> Result<Successor, Problem> {
        let (new, id) = (fieldtag_formats::reread(&file.name, &file.bytes, reading)?, TextId::of(&file.bytes));
        Ok(self.corpus.text(old).map_or(Successor { text: id, runs: Vec::new() }, |(old, _)| {
            fieldtag_formats::successor(old.file(), &new, id)
        }))
    }
}

//! The lexicon and the concordance. Both go by a person's value where there is one, and else by the guess.

use super::Project;
use fieldtag_corpus::letters::{composed, is_punctuation, key};
use fieldtag_corpus::{Layer, LemmaGuess, LemmaJudgement, TagIndex, Value, Verdict, WordId};
use fieldtag_protocol::{Headword, Hit, PAGE_ROWS, Page, Query};
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

const RELATIVES: usize = 6;

/// The distinct items with their counts, the commonest first.
pub fn counted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = std::collections::BTreeMap::new();
    items.for_each(|item| *counts.entry(item).or_default() += 1);
    let mut counts: Vec<(T, usize)> = counts.into_iter().collect();
    counts.sort_by_key(|(_, count)| Reverse(*count));
    counts
}

fn part<T>(rows: &[T], page: usize) -> &[T] {
    rows.chunks(PAGE_ROWS).nth(page).unwrap_or_default()
}

impl Project {
    fn tag_of(&self, word: usize) -> Option<TagIndex> {
        let judgement = self.session.judgements()[word].as_ref();
        let guess =
            self.session.guesses().get(word).map(|guess| guess.tag).or_else(|| judgement?.tags().first().copied());
        guess.filter(|_| judgement.is_none_or(|judgement| judgement.verdict != Verdict::NotAWord))
    }

    fn lemma_of<'a>(&'a self, word: usize, guesses: &'a [LemmaGuess]) -> Option<&'a str> {
        self.lemmas[word].as_ref().and_then(LemmaJudgement::certain).or_else(|| Some(&guesses.get(word)?.lemma))
    }

    pub async fn lexicon(&mut self, by_lemma: bool, start: &str, lemmas: bool, page: usize) -> Page<Headword> {
        let (guesses, tokens, start) =
            (self.all_lemma_guesses(by_lemma).await, self.session.tokens().clone(), key(start.trim()));
        let mut groups: Vec<(String, Vec<u32>)> = tokens.types.iter().cloned().zip(tokens.occurrences()).collect();
        if by_lemma {
            let mut by_text = FxHashMap::<&str, Vec<u32>>::default();
            (0..tokens.len()).for_each(|word| {
                self.lemma_of(word, &guesses)
                    .into_iter()
                    .for_each(|lemma| by_text.entry(lemma).or_default().push(word as u32))
            });
            let mut by_key = FxHashMap::<String, Vec<u32>>::default();
            by_text.into_iter().for_each(|(lemma, words)| by_key.entry(composed(lemma)).or_default().extend(words));
            groups = by_key.into_iter().collect();
        }
        groups.retain(|(text, _)| if start.is_empty() { !is_punctuation(text) } else { key(text).starts_with(&start) });
        groups.sort_by(|one, other| other.1.len().cmp(&one.1.len()).then(one.0.cmp(&other.0)));
        let mut rows = Vec::new();
        for (text, words) in part(&groups, page) {
            let words: Vec<usize> = words.iter().map(|&word| word as usize).collect();
            let own = self.lemma_guesses(&words, lemmas && !by_lemma).await;
            let relative = |(at, &word): (usize, &usize)| match by_lemma {
                true => Some(tokens.key(word)),
                false => self.lemma_of(word, &[]).or(own.get(at).map(|guess| guess.lemma.as_str())),
            };
            let tags = counted(words.iter().filter_map(|&word| self.tag_of(word))).into_iter();
            rows.push(Headword {
                text: text.clone(),
                count: words.len(),
                given: words
                    .iter()
                    .filter(|&&word| {
                        self.session.judgements()[word].as_ref().is_some_and(|given| given.verdict != Verdict::Skipped)
                    })
                    .count(),
                tags: tags.map(|(tag, count)| (self.session.tags()[tag].name.clone(), count)).collect(),
                relatives: counted(words.iter().enumerate().filter_map(relative))
                    .into_iter()
                    .take(RELATIVES)
                    .map(|(text, _)| text.to_owned())
                    .collect(),
            });
        }
        Page { rows, total: groups.len() }
    }

    async fn matches(&mut self, query: &Query) -> Vec<usize> {
        let [form, lemma, prefix, suffix] =
            [&query.form, &query.lemma, &query.prefix, &query.suffix].map(|typed| key(typed.trim()));
        let (guesses, tokens) = (self.all_lemma_guesses(!lemma.is_empty()).await, self.session.tokens());
        // Linguists write an affix with its hyphen.
        let has = |key: &str, affix: &str, test: fn(&str, &str) -> bool| {
            test(key, affix) || test(key, affix.trim_matches('-'))
        };
        let fits = |key: &String| {
            (form.is_empty() || *key == form)
                && has(key, &prefix, |key, affix| key.starts_with(affix))
                && has(key, &suffix, |key, affix| key.ends_with(affix))
        };
        let (fitting, tags): (Vec<bool>, _) = (
            tokens.types.iter().map(fits).collect(),
            query.tags.each_ref().map(|id| id.as_ref().map(|id| self.session.tags().index_of(id))),
        );
        let is_match = |&(left, word, right): &(Option<usize>, usize, Option<usize>)| {
            fitting[tokens.type_of[word] as usize]
                && [left, Some(word), right]
                    .into_iter()
                    .zip(tags)
                    .all(|(word, wanted)| wanted.is_none_or(|wanted| word.and_then(|word| self.tag_of(word)) == wanted))
                && (lemma.is_empty() || self.lemma_of(word, &guesses).is_some_and(|own| key(own) == lemma))
        };
        tokens.windows().filter(is_match).map(|(_, word, _)| word).collect()
    }

    pub async fn search(&mut self, query: &Query, lemmas: bool, page: usize) -> Page<Hit> {
        let words = self.matches(query).await;
        Page { rows: self.hits(part(&words, page), lemmas).await, total: words.len() }
    }

    pub async fn unspoken(&mut self, query: &Query, layer: &Layer) -> Vec<(WordId, Option<Value>)> {
        let (words, is_lemma) = (self.matches(query).await, *layer == Layer::lemma());
        let is_unspoken = |&word: &usize| match is_lemma {
            true => self.lemmas[word].as_ref().is_none_or(|given| given.lemmas.is_empty()),
            false => self.session.judgements()[word].as_ref().is_none_or(|given| given.verdict == Verdict::Skipped),
        };
        let guess = |word: usize| {
            self.tag_of(word).filter(|_| !is_lemma).map(|tag| Value::Tags(vec![self.session.tags()[tag].id.clone()]))
        };
        words.into_iter().filter(is_unspoken).map(|word| (self.corpus.id(word), guess(word))).collect()
    }
}

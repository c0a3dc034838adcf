//! Settling which part of a file holds what: by the user's choice, or else by the reader's proposal.

use crate::text;
use fieldtag_corpus::{Cause, Choices, Field, Fields, Format, Layout, Offer, Problem, Splitting};

pub struct Chooser {
    chosen: Fields,
    wanted_splitting: Option<Splitting>,
    is_checked: Option<bool>,
    stored_headings: Option<Option<usize>>,
    settled: Layout,
    pub offers: Vec<Offer>,
}

impl Chooser {
    pub fn new(Choices { fields, splitting, is_checked, .. }: &Choices) -> Self {
        let (chosen, wanted_splitting) = (fields.clone(), splitting.clone());
        Self {
            chosen,
            wanted_splitting,
            is_checked: *is_checked,
            stored_headings: None,
            settled: Layout::default(),
            offers: Vec::new(),
        }
    }

    /// With everything chosen as it was on import.
    pub fn settled(format: &Format) -> Self {
        let Format::Structured(_, layout) = format else { return Self::new(&Choices::default()) };
        let Layout { fields, headings, splitting, is_checked } = layout.clone();
        Self {
            stored_headings: Some(headings),
            ..Self::new(&Choices { fields, splitting, is_checked: Some(is_checked), ..Choices::default() })
        }
    }

    /// A table's row of headings. `propose` is given the column that the user wants the words from.
    pub fn headings(&mut self, propose: impl FnOnce(Option<&str>) -> Option<usize>) -> Option<usize> {
        let wish = self.chosen.get(&Field::Words).and_then(|names| names.first());
        self.settled.headings = self.stored_headings.unwrap_or_else(|| propose(wish.map(String::as_str)));
        self.settled.headings
    }

    /// The places in `options` of the parts that hold a field.
    pub fn several(
        &mut self,
        field: Field,
        options: &[impl AsRef<str>],
        proposal: Vec<usize>,
    ) -> Result<Vec<usize>, Problem> {
        let options: Vec<String> = options.iter().map(|option| option.as_ref().to_owned()).collect();
        let place = |name: &String| {
            options
                .iter()
                .position(|option| option == name)
                .or_else(|| {
                    options.iter().position(|option| option.eq_ignore_ascii_case(name.trim_start_matches('\\')))
                })
                .ok_or_else(|| Cause::NoSuchPart.with(options.join(", ")))
        };
        // A proposal goes by name too, as it will when the file is read again.
        let proposed: Vec<String> = proposal.into_iter().filter_map(|place| options.get(place).cloned()).collect();
        let mut places =
            self.chosen.get(&field).unwrap_or(&proposed).iter().map(place).collect::<Result<Vec<_>, _>>()?;
        places.sort_unstable();
        places.dedup();
        self.settled.fields.insert(field, places.iter().map(|&place| options[place].clone()).collect());
        if !options.is_empty() {
            self.offers.push(Offer { field, options });
        }
        Ok(places)
    }

    pub fn one(
        &mut self,
        field: Field,
        options: &[impl AsRef<str>],
        proposal: Option<usize>,
    ) -> Result<Option<usize>, Problem> {
        Ok(self.several(field, options, proposal.into_iter().collect())?.first().copied())
    }

    /// One of some names, the commonest unless the user chose another.
    pub fn commonest<'a>(
        &mut self,
        field: Field,
        names: impl Iterator<Item = &'a str>,
    ) -> Result<Option<&'a str>, Problem> {
        let mut counts = rustc_hash::FxHashMap::<&str, (usize, usize)>::default();
        for (at, name) in names.enumerate() {
            counts.entry(name).or_insert((0, at)).0 += 1;
        }
        let mut options: Vec<&str> = counts.keys().copied().collect();
        options.sort_by_key(|name| (std::cmp::Reverse(counts[name].0), counts[name].1));
        Ok(self.one(field, &options, options.first().map(|_| 0))?.map(|place| options[place]))
    }

    /// How to split sentences such as these.
    pub fn splitting<'a>(&mut self, sentences: impl Iterator<Item = &'a str>) -> Splitting {
        let proposed = || text::propose(&sentences.flat_map(|sentence| [sentence, "\n"]).collect::<String>());
        self.settled.splitting.insert(self.wanted_splitting.clone().unwrap_or_else(proposed)).clone()
    }

    pub fn layout(&self, looks_checked: bool) -> Layout {
        Layout { is_checked: self.is_checked.unwrap_or(looks_checked), ..self.settled.clone() }
    }
}

/// Whether a name, such as `ft-eng@Ana` or `Part of speech`, holds one of some lower-case words.
pub fn is_named(name: &str, words: &[&str]) -> bool {
    let name = name.to_lowercase();
    let parts = || name.split(|letter: char| !letter.is_alphabetic());
    parts().any(|part| words.contains(&part)) || words.contains(&parts().collect::<String>().as_str())
}

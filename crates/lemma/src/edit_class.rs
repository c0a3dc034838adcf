//! The classes of the lemmatization paper: how a form must be edited to give its lemma.

use crate::alignment::{Alignment, Swap};
use serde::{Deserialize, Serialize};
use std::fmt;

/// The left, middle and right edits, each as the letters to remove and those to put in their place.
///
/// ```
/// use fieldtag_lemma::EditClass;
/// let class = EditClass::between("bote", "boot");
/// assert_eq!(class.to_string(), "Rte>ot");
/// assert_eq!(class.apply("pote").as_deref(), Some("poot"));
/// assert_eq!(class.apply("geel"), None);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct EditClass([(String, String); 3]);

impl EditClass {
    pub fn between(form: &str, lemma: &str) -> Self {
        let letters: [Vec<char>; 2] = [form, lemma].map(|word| word.chars().collect());
        let alignment = Alignment::new(&letters[0], &letters[1]);
        let class = |swaps: [Swap; 3]| Self(swaps.map(|swap| (swap.old.iter().collect(), swap.new.iter().collect())));
        // A middle edit does not say where it applies, so it stands only where the first place is the right one.
        Some(class(alignment.edits()))
            .filter(|class| class.apply(form).as_deref() == Some(lemma))
            .unwrap_or_else(|| class([alignment.left, Swap::default(), alignment.right]))
    }

    /// None if the form lacks the letters to remove.
    pub fn apply(&self, form: &str) -> Option<String> {
        let [left, middle, right] = &self.0;
        let rest = form.strip_prefix(&left.0)?.strip_suffix(&right.0)?;
        let inside = rest.chars().next().map_or(0, char::len_utf8);
        let at = inside + rest[inside..].find(&middle.0)?;
        Some([&left.1, &rest[..at], &middle.1, &rest[at + middle.0.len()..], &right.1].concat())
    }
}

impl fmt::Display for EditClass {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if *self == Self::default() {
            return out.write_str("0");
        }
        let edits =
            ['L', 'M', 'R'].into_iter().zip(&self.0).filter(|(_, (old, new))| !old.is_empty() || !new.is_empty());
        edits.into_iter().try_for_each(|(place, (old, new))| write!(out, "{place}{old}>{new}"))
    }
}

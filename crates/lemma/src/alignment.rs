//! What a form and its lemma share, and what differs around it.

/// Letters that are taken out of the form, and those put in their place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Swap<'a> {
    pub old: &'a [char],
    pub new: &'a [char],
}

impl<'a> Swap<'a> {
    pub fn is_empty(&self) -> bool {
        self.old.is_empty() && self.new.is_empty()
    }

    /// The swap without the letters that start both sides, if any do.
    pub fn after_shared_start(self) -> Option<Self> {
        let shared = self.old.iter().zip(self.new).take_while(|(old, new)| old == new).count();
        (shared > 0).then(|| Self { old: &self.old[shared..], new: &self.new[shared..] })
    }

    /// The swap without the letters that end both sides, if any do.
    pub fn before_shared_end(self) -> Option<Self> {
        let shared = self.old.iter().rev().zip(self.new.iter().rev()).take_while(|(old, new)| old == new).count();
        (shared > 0)
            .then(|| Self { old: &self.old[..self.old.len() - shared], new: &self.new[..self.new.len() - shared] })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alignment<'a> {
    pub left: Swap<'a>,
    /// The longest common substring; the leftmost, if several are as long.
    pub core: &'a [char],
    pub right: Swap<'a>,
}

impl<'a> Alignment<'a> {
    pub fn new(form: &'a [char], lemma: &'a [char]) -> Self {
        let (mut length, mut in_form, mut in_lemma) = (0, 0, 0);
        for start in 0..form.len() {
            if form.len() - start <= length {
                break;
            }
            for other in 0..lemma.len().saturating_sub(length) {
                let shared = form[start..].iter().zip(&lemma[other..]).take_while(|(one, other)| one == other).count();
                if shared > length {
                    (length, in_form, in_lemma) = (shared, start, other);
                }
            }
        }
        Self {
            left: Swap { old: &form[..in_form], new: &lemma[..in_lemma] },
            core: &form[in_form..in_form + length],
            right: Swap { old: &form[in_form + length..], new: &lemma[in_lemma + length..] },
        }
    }

    /// The left, middle and right edits. A side whose outer letters agree is really an edit inside the word.
    pub fn edits(&self) -> [Swap<'a>; 3] {
        let none = Swap::default();
        match (self.left.after_shared_start(), self.right.before_shared_end()) {
            (Some(middle), _) => [none, middle, self.right],
            (_, Some(middle)) => [self.left, middle, none],
            _ => [self.left, none, self.right],
        }
    }
}

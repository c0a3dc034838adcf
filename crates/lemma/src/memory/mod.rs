//! Memory-based learning as TiMBL's defaults define it: the overlap metric, gain-ratio weights and the one nearest
//! distance (Daelemans et al., *TiMBL: Tilburg Memory-Based Learner, Reference Guide*).

mod gain_ratio;
mod trie;

use fieldtag_corpus::Algorithm;
use trie::Trie;

pub const LETTERS: usize = 20;

/// A word's last letters, aligned right.
pub type Letters = [char; LETTERS];
/// Numbered in order of first use.
pub type Class = u32;
/// How many instances have each class.
pub type Votes = Vec<(Class, u32)>;

pub fn letters(form: &str) -> Letters {
    let mut letters = ['\0'; LETTERS];
    letters.iter_mut().rev().zip(form.chars().rev()).for_each(|(place, letter)| *place = letter);
    letters
}

pub fn add_votes(votes: &mut Votes, more: &[(Class, u32)]) {
    for &(class, count) in more {
        match votes.iter_mut().find(|(other, _)| *other == class) {
            Some((_, sum)) => *sum += count,
            None => votes.push((class, count)),
        }
    }
}

pub struct Memory {
    algorithm: Algorithm,
    trie: Trie,
    /// How many instances have each class.
    frequencies: Vec<u32>,
}

impl Memory {
    pub fn new(algorithm: Algorithm, instances: &[(Letters, Class)]) -> Self {
        if algorithm != Algorithm::Ib2 {
            return Self::holding(algorithm, instances, instances);
        }
        let (seed, rest) = instances.split_at(instances.len().div_ceil(10));
        let (mut memory, mut added) = (Self::holding(algorithm, seed, instances), Vec::new());
        for &(letters, class) in rest {
            if memory.classify(&letters) != Some(class) {
                memory.trie.insert(&letters, class);
                added.push((letters, class));
            }
        }
        // The weights that TiMBL reports for testing count each added instance a second time.
        Self::holding(algorithm, &[seed, &added].concat(), &[instances, &added].concat())
    }

    /// A memory of `kept`, with weights and class frequencies from `counted`.
    fn holding(algorithm: Algorithm, kept: &[(Letters, Class)], counted: &[(Letters, Class)]) -> Self {
        let mut trie = Trie::new(gain_ratio::weights(counted), algorithm == Algorithm::Igtree);
        kept.iter().for_each(|(letters, class)| trie.insert(letters, *class));
        let mut frequencies = vec![0; counted.iter().map(|(_, class)| *class as usize + 1).max().unwrap_or(0)];
        counted.iter().for_each(|(_, class)| frequencies[*class as usize] += 1);
        Self { algorithm, trie, frequencies }
    }

    /// The classes of the nearest instances.
    pub fn neighbours(&self, letters: &Letters) -> Votes {
        match self.algorithm {
            Algorithm::Igtree => self.trie.deepest_match(letters).to_vec(),
            Algorithm::Ib1 | Algorithm::Ib2 => self.trie.nearest(letters, -1.0).1,
        }
    }

    /// The commonest class, and whether it is so alone. Ties go to the commoner class overall, then the older.
    fn winner(&self, votes: &[(Class, u32)]) -> Option<(Class, bool)> {
        let rank =
            |&&(class, count): &&(Class, u32)| (count, self.frequencies[class as usize], std::cmp::Reverse(class));
        let &(class, most) = votes.iter().max_by_key(rank)?;
        Some((class, votes.iter().filter(|(_, count)| *count == most).count() == 1))
    }

    /// None if nothing is in memory.
    pub fn classify(&self, letters: &Letters) -> Option<Class> {
        if self.algorithm == Algorithm::Igtree {
            return self.winner(self.trie.deepest_match(letters)).map(|(class, _)| class);
        }
        let (distance, mut votes) = self.trie.nearest(letters, -1.0);
        let (class, is_clear) = self.winner(&votes)?;
        if is_clear {
            return Some(class);
        }
        // The instances at the next distance break a tie, if they can.
        add_votes(&mut votes, &self.trie.nearest(letters, distance).1);
        Some(self.winner(&votes).filter(|&(_, is_clear)| is_clear).map_or(class, |(class, _)| class))
    }
}

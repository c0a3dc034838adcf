//! Quinlan's gain ratio: what a feature tells of the class, relative to how finely it splits the data.

use super::{Class, LETTERS, Letters};

fn entropy<T: Ord>(values: impl Iterator<Item = T>) -> f64 {
    let mut values: Vec<T> = values.collect();
    values.sort_unstable();
    let shares = values.chunk_by(T::eq).map(|run| run.len() as f64 / values.len() as f64);
    shares.map(|share| -share * share.log2()).sum()
}

pub fn weights(instances: &[(Letters, Class)]) -> [f64; LETTERS] {
    let of_classes = entropy(instances.iter().map(|(_, class)| *class));
    std::array::from_fn(|feature| {
        let of_values = entropy(instances.iter().map(|(letters, _)| letters[feature]));
        let of_both = entropy(instances.iter().map(|(letters, class)| (letters[feature], *class)));
        if of_values > 0.0 { (of_classes + of_values - of_both).max(0.0) / of_values } else { 0.0 }
    })
}

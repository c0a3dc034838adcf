//! The orderings of the lemmatization paper (Daelemans, Groenewald and van Huyssteen, 2009).

use fieldtag_corpus::{Algorithm, Measure, Ordering};
use fieldtag_lemma::Classifier;
use fieldtag_lemma::memory::{Votes, add_votes, letters};

/// Each value's share of the values that are below it, counting equal ones as half.
fn percentiles(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank =
        |value: &f64| sorted.partition_point(|other| other < value) + sorted.partition_point(|other| other <= value);
    values.iter().map(|value| rank(value) as f64 / (2 * values.len()) as f64).collect()
}

fn entropy(votes: &Votes) -> f64 {
    let total: u32 = votes.iter().map(|(_, count)| count).sum();
    let mut shares: Vec<f64> = votes.iter().map(|(_, count)| f64::from(*count) / f64::from(total)).collect();
    // In one order, so that equal distributions have exactly equal entropies.
    shares.sort_by(f64::total_cmp);
    shares.iter().map(|share| -share * share.ln()).sum()
}

/// A score for each word, of its key and frequency; the highest is asked first. `pairs` are the answers so far.
pub fn scores(ordering: Ordering, words: &[(&str, u32)], pairs: &[(String, String)]) -> Vec<f64> {
    let Ordering::By(measure, high_first) = ordering else { return vec![0.0; words.len()] };
    let lengths = || words.iter().map(|(key, _)| key.chars().count() as f64).collect::<Vec<_>>();
    let frequencies = || words.iter().map(|(_, frequency)| f64::from(*frequency)).collect::<Vec<_>>();
    let entropies = || {
        let committee =
            [Algorithm::Ib1, Algorithm::Igtree, Algorithm::Ib2].map(|algorithm| Classifier::new(algorithm, pairs));
        let pooled = |key: &str| {
            let mut votes = Votes::new();
            committee.iter().for_each(|member| add_votes(&mut votes, &member.memory().neighbours(&letters(key))));
            entropy(&votes)
        };
        words.iter().map(|(key, _)| pooled(key)).collect::<Vec<_>>()
    };
    let scores = match measure {
        Measure::Entropy => entropies(),
        Measure::Length => lengths(),
        Measure::Frequency => frequencies(),
        Measure::Cd | Measure::CdFrequent => {
            let [entropy, length, frequency] =
                [entropies(), lengths(), frequencies()].map(|values| percentiles(&values));
            let sign = if measure == Measure::Cd { -1.0 } else { 1.0 };
            (0..words.len()).map(|word| entropy[word] + length[word] + sign * frequency[word]).collect()
        }
    };
    scores.into_iter().map(|score| if high_first { score } else { -score }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_measures_on_a_case_worked_out_on_paper() {
        // The last letter tells the class. "wwwc" is as near to one instance as to the other, for every member.
        let pairs = [("ka", "k"), ("kb", "kb")].map(|(form, lemma)| (form.to_owned(), lemma.to_owned()));
        let words = [("xa", 9), ("xxb", 5), ("wwwc", 1)];
        let by = |measure, high_first| scores(Ordering::By(measure, high_first), &words, &pairs);
        assert_eq!(by(Measure::Length, true), [2.0, 3.0, 4.0]);
        assert_eq!(by(Measure::Frequency, false), [-9.0, -5.0, -1.0]);
        assert!((by(Measure::Entropy, true)[2] - 2f64.ln()).abs() < 1e-9);
        assert_eq!(percentiles(&[7.0, 1.0, 7.0, 9.0]), [0.5, 0.125, 0.5, 0.875]);
        // Highest in entropy and length and lowest in frequency: 5/6 + 5/6 - 1/6.
        assert!((by(Measure::Cd, true)[2] - 1.5).abs() < 1e-9);
    }
}

//! The strategies on one small case, worked out on paper.
//!
//! | word | form | p(0) | p(1) | p(2) | 1 - best | second best | state  |
//! |------|------|------|------|------|----------|-------------|--------|
//! | 0    | die  | .6   | .3   | .1   | .4       | 1           | (10,0) |
//! | 1    | zu   | .34  | .33  | .33  | .66      | 1           | (1,1)  |
//! | 2    | Die  | .5   | .4   | .1   | .5       | 1           | (0,10) |
//! | 3    | Haus | .05  | .05  | .9   | .1       | 0           | (1,1)  |
//! | 4    | die  | .7   | .1   | .2   | .3       | 2           | (10,10)|
//! | 5    | die  | .8   | .15  | .05  | .2       | 1           | (4,4)  |

use super::*;
use futures::executor::block_on;
use rand::SeedableRng;

/// The tagger is wrong about words 0, 2, 3 and 4.
const GOLD: [Option<TagIndex>; 6] = [Some(2), Some(0), Some(1), Some(0), Some(1), Some(0)];

struct Worked {
    probabilities: Matrix,
}

impl Beliefs for Worked {
    fn probabilities(&self) -> &Matrix {
        &self.probabilities
    }

    async fn states(&self, words: &[usize]) -> Matrix {
        let states = [[10.0, 0.0], [1.0, 1.0], [0.0, 10.0], [1.0, 1.0], [10.0, 10.0], [4.0, 4.0]];
        Matrix::new(6, 2, states.concat()).select(words.iter().copied())
    }

    async fn one_sided_tags(&self) -> [Vec<TagIndex>; 2] {
        [vec![0, 0, 0, 0, 0, 1], vec![0, 0, 0, 1, 0, 0]]
    }

    fn device(&self) -> Device {
        Device::flex()
    }
}

fn tokens() -> Tokens {
    Tokens::new([["die", "zu", "Die", "Haus", "die", "die"]])
}

fn ranked(strategy: Strategy, closed: &[usize], count: usize) -> Vec<usize> {
    let rows =
        [[0.6, 0.3, 0.1], [0.34, 0.33, 0.33], [0.5, 0.4, 0.1], [0.05, 0.05, 0.9], [0.7, 0.1, 0.2], [0.8, 0.15, 0.05]];
    let open: Vec<bool> = (0..6).map(|word| !closed.contains(&word)).collect();
    let (beliefs, pool) = (
        Worked { probabilities: Matrix::new(6, 3, rows.concat()) },
        Pool { tokens: &tokens(), open: &open, gold: if strategy.is_oracle() { &GOLD } else { &[] } },
    );
    block_on(rank(strategy, &beliefs, pool, count, &mut Rng::seed_from_u64(0)))
}

/// Types score die 1.4, zu 0.66, Haus 0.1. For "die" the most confusing tag is 1, so its weighted states are
/// (3,0), (0,4), (1,1) and (.6,.6), with centroid (1.15,1.4): word 4 is nearest. Unweighted, word 5 would be.
#[test]
fn cral_asks_the_weighted_centroid_of_the_most_confused_types() {
    assert_eq!(ranked(Strategy::Cral, &[], 2), [4, 1]);
    assert_eq!(ranked(Strategy::Cral, &[], 9), [4, 1, 3]);
}

/// Without word 4 the centroid is (1.2,1.53), nearest to word 5. With only word 5 open, "die" scores 0.2.
#[test]
fn cral_leaves_answered_words_out() {
    assert_eq!(ranked(Strategy::Cral, &[4], 1), [5]);
    assert_eq!(ranked(Strategy::Cral, &[0, 2, 4], 3), [1, 5, 3]);
    assert_eq!(ranked(Strategy::Cral, &[0, 1, 2, 3, 4, 5], 3), [0; 0]);
}

/// The entropies of "die" are .90, .94, .80 and .61; "zu" has 1.10 and "Haus" .39.
#[test]
fn uns_asks_the_least_certain_word_of_the_least_certain_types() {
    assert_eq!(ranked(Strategy::Uns, &[], 3), [2, 1, 3]);
}

/// All three members differ on "Haus", one dissents on word 5, and none on "zu".
#[test]
fn qbc_asks_where_the_committee_disagrees() {
    assert_eq!(ranked(Strategy::Qbc, &[], 3), [3, 5, 1]);
}

#[test]
fn random_asks_each_open_word_once() {
    let mut words = ranked(Strategy::Rand, &[2], 9);
    words.sort_unstable();
    assert_eq!(words, [0, 1, 3, 4, 5]);
}

#[test]
fn without_a_learner_common_words_come_first_and_punctuation_last() {
    let tokens = Tokens::new([[",", "a", ",", "b", ",", "b"]]);
    let mut open = vec![true; 6];
    let order = std::iter::from_fn(|| {
        by_frequency(Pool { tokens: &tokens, open: &open, gold: &[] }).inspect(|&word| open[word] = false)
    });
    assert_eq!(order.collect::<Vec<_>>(), [3, 1, 0, 5, 2, 4]);
}

/// "die" is wrong three times and "Haus" once. The tag missed most is 1, at words 2 and 4, whose weighted states
/// (0,4) and (1,1) are equally far from their centroid, so the first is taken. The truth is least likely at word 0 or 4
/// of "die" (.1 each), whose sum of -ln p is 5.7, against 3.0 for "Haus" and 1.1 for "zu".
#[test]
fn the_oracles_go_by_the_true_tags() {
    assert_eq!(ranked(Strategy::CralOracle, &[], 2), [2, 3]);
    assert_eq!(ranked(Strategy::UnsOracle, &[], 3), [0, 3, 1]);
    assert_eq!(ranked(Strategy::QbcOracle, &[0], 2), [2, 3]);
}

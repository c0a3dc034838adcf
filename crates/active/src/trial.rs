//! A short run of everything that a job computes, for comparing one device with another.

use crate::job::NetworkBeliefs;
use crate::strategy::{self, Pool};
use fieldtag_corpus::{Decoder, Strategy, TagIndex, Tokens};
use fieldtag_tagger::network::{Architecture, Input, Lesson, Network, Plan, Reader};
use fieldtag_tagger::{Device, Matrix, Profiler, Rng};
use rand::{RngExt, SeedableRng};

const TAGS: usize = 5;
/// Devices may round differently, by up to this much in a probability.
const TOLERANCE: f32 = 2e-3;

#[derive(Clone, Copy)]
pub enum Size {
    /// Enough to run every kernel, quickly even on a software adapter.
    Tiny,
    /// The starter's layers and a usual batch, for timing.
    Real,
}

pub struct Results {
    probabilities: Matrix,
    questions: Vec<usize>,
}

impl Results {
    /// The largest gap between two devices' probabilities, and whether the devices agree.
    pub fn compare(&self, other: &Self) -> (f32, bool) {
        let pairs = self.probabilities.values().iter().zip(other.probabilities.values());
        let gap = pairs.map(|(one, other)| (one - other).abs()).max_by(f32::total_cmp).unwrap_or(0.0);
        (gap, gap <= TOLERANCE && self.questions == other.questions)
    }
}

/// Trains on made-up sentences of unequal lengths, tags them and ranks questions.
pub async fn run(size: Size, device: &Device) -> Results {
    let (architecture, sentences, rate) = match size {
        Size::Tiny => (Architecture { letter: 6, spelling: 5, modelling: 7, profile: 4, context: 9 }, 6, 0.05),
        Size::Real => (Architecture::STARTER, 60, 1e-3),
    };
    let mut rng = Rng::seed_from_u64(0);
    let mut spell = |letters: usize| (0..letters).map(|_| rng.random_range('a'..='z')).collect::<String>();
    let forms: Vec<String> = (0..sentences * 2 - 5).map(|form| spell(1 + form % 9)).collect();
    let mut words = forms.iter().map(String::as_str).cycle();
    let tokens = Tokens::new((0..sentences).map(|at| words.by_ref().take(1 + at * 5 % 12).collect::<Vec<_>>()));
    let answer = |word: usize| (0..word % 3).map(|extra| ((word + extra) % TAGS) as TagIndex).collect();
    let allowed: Vec<Vec<TagIndex>> = (0..tokens.len()).map(answer).collect();
    let lessons = [Lesson { input: Input::new(&tokens, Some(&Profiler::new(&tokens)), 0), allowed: &allowed }];
    let plan = Plan {
        epochs: 0.0,
        steps: (3, 3),
        words_per_batch: tokens.len(),
        rate,
        dropout: 0.3,
        untagged_words: tokens.len() / 5,
        views_weight: 1.0,
        cross_view: true,
    };
    let tags = (0..TAGS).map(|tag| tag.to_string()).collect();
    let network = Network::new(architecture, Decoder::Crf, tags, 0, device);
    let network = network.train(&lessons, &[&lessons[0].input], &plan, 0, &mut |_| ()).await;
    let reader = Reader::new(&network, &lessons[0].input).await;
    let probabilities = reader.predict(&[]).await.probabilities;
    let beliefs = NetworkBeliefs { reader: &reader, probabilities: &probabilities, device };
    let pool = Pool { tokens: &tokens, open: &vec![true; tokens.len()], gold: &[] };
    let questions = strategy::rank(Strategy::Cral, &beliefs, pool, 3, &mut rng).await;
    Results { probabilities, questions }
}

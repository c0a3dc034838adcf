//! When and how hard each recipe trains its network. `docs/method.md` has the experiments behind these.

use fieldtag_tagger::network::Plan;

/// The paper recipe after each batch of answers. Strong cross-view training keeps a few answers from undoing the rest.
pub const PAPER_ROUND: Plan = Plan {
    epochs: 3.0,
    steps: (80, 6000),
    words_per_batch: 200,
    rate: 1e-3,
    dropout: 0.4,
    untagged_words: 60,
    views_weight: 1.5,
    cross_view: true,
};

/// The same with no related treebank: the network starts from chance, and has far more to learn.
pub const PAPER_ALONE: Plan = Plan { epochs: 15.0, steps: (240, 6000), rate: 3e-3, views_weight: 0.3, ..PAPER_ROUND };

pub const PAPER_RELATED: Plan =
    Plan { epochs: 8.0, steps: (1, 2400), words_per_batch: 300, untagged_words: 40, ..PAPER_ALONE };

/// Brief, so that the starter leans towards the related language without forgetting the others.
pub const QUICK_RELATED: Plan = Plan {
    epochs: 2.0,
    steps: (1, 600),
    words_per_batch: 400,
    rate: 1.5e-3,
    dropout: 0.25,
    untagged_words: 0,
    ..PAPER_ALONE
};

/// A copy of the starter, trained on the project's own tags to stand beside the quick learner.
pub const QUICK_OWN: Plan = Plan { epochs: 16.0, steps: (1, 6000), words_per_batch: 400, dropout: 0.35, ..PAPER_ALONE };

/// With fewer tagged words than this, that copy adds nothing to the quick learner.
pub const FEWEST_TAGS_FOR_NETWORK: usize = 8000;

/// How much that copy counts beside the quick learner. It is surer of itself than it should be, hence under half.
pub fn network_share(tagged: usize) -> f32 {
    0.45 * tagged as f32 / (tagged as f32 + 8000.0)
}

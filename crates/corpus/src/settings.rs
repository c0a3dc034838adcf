//! How a project learns and chooses questions.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Recipe {
    /// The starter network under a light layer that is refit after every answer.
    Quick,
    /// The CRAL paper's network, trained again after each batch of answers.
    Paper,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Strategy {
    CralReach,
    Cral,
    Uns,
    Qbc,
    Rand,
    /// The oracles see the gold tags, so only a simulation can use them.
    CralOracle,
    UnsOracle,
    QbcOracle,
}

impl Strategy {
    pub const ALL: [Self; 8] = [
        Self::CralReach,
        Self::Cral,
        Self::Uns,
        Self::Qbc,
        Self::Rand,
        Self::CralOracle,
        Self::UnsOracle,
        Self::QbcOracle,
    ];

    pub fn is_oracle(self) -> bool {
        matches!(self, Self::CralOracle | Self::UnsOracle | Self::QbcOracle)
    }
}

/// The network's last layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Decoder {
    Crf,
    Softmax,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub recipe: Recipe,
    pub strategy: Strategy,
    /// Answers between two rounds of learning.
    pub batch: u32,
    pub decoder: Decoder,
    pub cross_view: bool,
}

impl Settings {
    /// The defaults of a recipe.
    pub fn of(recipe: Recipe) -> Self {
        let (strategy, batch) = match recipe {
            Recipe::Quick => (Strategy::CralReach, 1),
            Recipe::Paper => (Strategy::Cral, 50),
        };
        Self { recipe, strategy, batch, decoder: Decoder::Crf, cross_view: true }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::of(Recipe::Quick)
    }
}

//! The network's building blocks. All randomness comes from a seeded generator, so devices agree.

use crate::fused::{self, Sequences};
use crate::{Matrix, Rng};
use burn::module::{Module, Param};
use burn::tensor::{Device, Tensor};
use rand::{Rng as _, RngExt};

/// Makes parameters at their starting values.
pub struct Initialiser<'a> {
    pub rng: Rng,
    pub device: &'a Device,
}

impl Initialiser<'_> {
    fn parameter(&self, values: Matrix) -> Param<Tensor<2>> {
        Param::from_tensor(values.into_tensor(self.device))
    }

    fn random(&mut self, height: usize, width: usize, bound: f32) -> Matrix {
        Matrix::from_fn(height, width, |_, _| bound * self.rng.random_range(-1.0..1.0))
    }

    pub fn uniform(&mut self, height: usize, width: usize, bound: f32) -> Param<Tensor<2>> {
        let values = self.random(height, width, bound);
        self.parameter(values)
    }

    pub fn linear(&mut self, inputs: usize, outputs: usize, gain: f32) -> Linear {
        let weight = self.uniform(inputs, outputs, gain / (inputs as f32).sqrt());
        Linear { weight, bias: self.uniform(1, outputs, 0.0) }
    }

    pub fn bilstm(&mut self, inputs: usize, hidden: usize) -> BiLstm {
        let mut recurrent = self.random(2 * (hidden + 1), 4 * hidden, 1.0 / (hidden as f32).sqrt());
        for bias in [hidden, 2 * hidden + 1] {
            // Forget gates start open, so that early gradients reach far.
            recurrent[bias][hidden..2 * hidden].fill(1.0);
        }
        BiLstm {
            input: self.uniform(inputs, 8 * hidden, (3.0 / inputs as f32).sqrt()),
            recurrent: self.parameter(recurrent),
        }
    }
}

#[derive(Module, Debug)]
pub struct Linear {
    pub weight: Param<Tensor<2>>,
    pub bias: Param<Tensor<2>>,
}

impl Linear {
    /// `[rows, inputs]` to `[rows, outputs]`
    pub fn forward(&self, input: Tensor<2>) -> Tensor<2> {
        fused::product(input, self.weight.val()) + self.bias.val()
    }
}

#[derive(Module, Debug)]
pub struct BiLstm {
    input: Param<Tensor<2>>,
    recurrent: Param<Tensor<2>>,
}

impl BiLstm {
    /// `[rows, inputs]` to `[rows, 2 * hidden]`
    pub fn forward(&self, input: Tensor<2>, sequences: &Sequences) -> Tensor<2> {
        fused::bilstm(fused::product(input, self.input.val()), self.recurrent.val(), sequences)
    }

    /// The same for some rows of the input. One that repeats is projected once.
    pub fn forward_rows(&self, input: Tensor<2>, rows: &[usize], sequences: &Sequences) -> Tensor<2> {
        fused::bilstm_of_rows(fused::product(input, self.input.val()), rows, self.recurrent.val(), sequences)
    }
}

pub enum Dropout<'a> {
    Off,
    /// `rate` applies to the outputs of the BiLSTMs.
    On {
        rate: f32,
        rng: &'a mut Rng,
    },
}

impl Dropout<'_> {
    /// Drops values at `share` times the rate.
    pub fn apply(&mut self, values: Tensor<2>, share: f32) -> Tensor<2> {
        let Self::On { rate, rng } = self else { return values };
        let [height, width] = values.dims();
        let mut draws = vec![0u8; height * width];
        rng.fill_bytes(&mut draws);
        let threshold = (*rate * share * 256.0) as u8;
        let kept = 256.0 / (256.0 - f32::from(threshold));
        let mask = draws.into_iter().map(|draw| f32::from(u8::from(draw >= threshold)) * kept).collect();
        let mask = Matrix::new(height, width, mask).into_tensor(&values.device());
        values * mask
    }
}

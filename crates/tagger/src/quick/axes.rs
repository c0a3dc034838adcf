//! Principal components.

use crate::Matrix;
use crate::panels::Panels;
use crate::simd::add_scaled;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Axes {
    /// `[inputs, axes]`
    basis: Matrix,
    /// Minus the projection of the mean.
    offset: Vec<f32>,
}

impl Axes {
    /// The sample's main axes, half whitened and scaled so that projections have about unit length.
    pub fn new(mut sample: Matrix, count: usize) -> Self {
        let mean = sample.mean_row();
        sample.rows_mut().for_each(|row| add_scaled(row, -1.0, &mean));
        let (sums, vectors) = Matrix::product(sample.view().transpose(), sample.view()).eigen();
        // The floor keeps a corpus of a few words from having its rounding errors blown up.
        let spreads: Vec<f32> =
            sums[..count].iter().map(|sum| (sum / sample.height() as f32).max(1e-4).sqrt()).collect();
        let total: f32 = spreads.iter().sum();
        let basis =
            Matrix::from_fn(sample.width(), count, |row, axis| vectors[row][axis] / (spreads[axis] * total).sqrt());
        let mut offset = vec![0.0; count];
        mean.iter().zip(basis.rows()).for_each(|(mean, row)| add_scaled(&mut offset, -mean, row));
        Self { basis, offset }
    }

    pub fn project(&self, rows: &Matrix) -> Matrix {
        let mut projected = Matrix::zeros(rows.height(), self.basis.width());
        Panels::new(self.basis.view(), false).multiply(rows.values(), projected.values_mut());
        projected.rows_mut().for_each(|row| add_scaled(row, 1.0, &self.offset));
        projected
    }
}

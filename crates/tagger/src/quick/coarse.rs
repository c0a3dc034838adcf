//! A matrix with a byte for each value, on its row's own scale.
//!
//! That is a quarter of the bytes to hold, store and decrypt, and finer than the learner can tell.

use crate::panels::Panels;
use crate::simd::{add_scaled, largest_size, round};
use crate::{Matrix, vectorised};
use faer::MatRef;
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// Few enough to stay in the processor's cache as floats.
const ROWS_AT_ONCE: usize = 64;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Coarse {
    width: usize,
    /// What 1 stands for in each row.
    units: Vec<f32>,
    /// Signed.
    #[serde(with = "serde_bytes")]
    values: Vec<u8>,
}

impl Coarse {
    pub fn with_capacity(height: usize, width: usize) -> Self {
        Self { width, units: Vec::with_capacity(height), values: Vec::with_capacity(height * width) }
    }

    pub fn of(matrix: &Matrix) -> Self {
        let mut coarse = Self::with_capacity(matrix.height(), matrix.width());
        matrix.rows().for_each(|row| coarse.push_row(row));
        coarse
    }

    pub fn width(&self) -> usize {
        self.width
    }

    #[inline(always)]
    pub fn push_row(&mut self, row: &[f32]) {
        assert_eq!(row.len(), self.width);
        let unit = largest_size(row) / f32::from(i8::MAX);
        let scale = unit.recip();
        self.units.push(unit);
        self.values.extend(row.iter().map(|value| round(value * scale) as u8));
    }

    #[inline(always)]
    pub fn get(&self, row: usize, column: usize) -> f32 {
        f32::from(self.values[row * self.width + column] as i8) * self.units[row]
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> impl Iterator<Item = f32> {
        let unit = self.units[row];
        self.values[row * self.width..][..self.width].iter().map(move |&byte| f32::from(byte as i8) * unit)
    }

    /// Replaces some rows by all of another matrix's.
    pub fn splice(&mut self, rows: Range<usize>, new: &Self) {
        self.values.splice(rows.start * self.width..rows.end * self.width, new.values.iter().copied());
        self.units.splice(rows, new.units.iter().copied());
    }

    /// `out += self * right`
    pub fn add_product(&self, out: &mut Matrix, right: MatRef<f32>) {
        let (panels, columns) = (Panels::new(right, true), out.width());
        let (mut left, mut products) = (Vec::new(), Vec::new());
        let blocks = self.values.chunks(ROWS_AT_ONCE * self.width).zip(self.units.chunks(ROWS_AT_ONCE));
        vectorised!(for ((bytes, units), out) in blocks.zip(out.values_mut().chunks_mut(ROWS_AT_ONCE * columns)) {
            left.resize(bytes.len(), 0.0);
            left.iter_mut().zip(bytes).for_each(|(value, &byte)| *value = f32::from(byte as i8));
            products.resize(out.len(), 0.0);
            panels.multiply(&left, &mut products);
            for ((out, products), &unit) in out.chunks_exact_mut(columns).zip(products.chunks_exact(columns)).zip(units)
            {
                add_scaled(out, unit, products);
            }
        });
    }
}

/// For a matrix that is coarse only while it is stored.
pub mod in_storage {
    use super::{Coarse, Deserialize, Matrix, Serialize};

    pub fn serialize<S: serde::Serializer>(matrix: &Matrix, serializer: S) -> Result<S::Ok, S::Error> {
        Coarse::of(matrix).serialize(serializer)
    }

    pub fn deserialize<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Matrix, D::Error> {
        let coarse = Coarse::deserialize(deserializer)?;
        Ok(Matrix::from_fn(coarse.units.len(), coarse.width, |row, column| coarse.get(row, column)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{RngExt, SeedableRng};

    #[derive(Serialize, Deserialize)]
    struct Stored(#[serde(with = "in_storage")] Matrix);

    #[test]
    fn values_come_back_within_half_a_step_and_multiply_as_they_come_back() {
        let mut rng = crate::Rng::seed_from_u64(0);
        for height in [0, 1, 2, ROWS_AT_ONCE, 2 * ROWS_AT_ONCE + 1] {
            // The first row is zeros.
            let matrix = Matrix::from_fn(height, 5, |row, _| row as f32 * rng.random_range(-1.0..1.0));
            let Stored(back) = postcard::from_bytes(&postcard::to_stdvec(&Stored(matrix.clone())).unwrap()).unwrap();
            assert_eq!((back.height(), back.width()), (height, 5));
            for (at, (one, other)) in matrix.values().iter().zip(back.values()).enumerate() {
                assert!((one - other).abs() <= (at / 5) as f32 / 253.0, "{one} came back as {other}");
            }
            let right = Matrix::from_fn(5, 17, |_, _| rng.random_range(-1.0..1.0));
            let mut sums = Matrix::from_fn(height, 17, |_, _| 1.0);
            Coarse::of(&matrix).add_product(&mut sums, right.view());
            for (sum, product) in sums.values().iter().zip(Matrix::product(back.view(), right.view()).values()) {
                assert!((sum - 1.0 - product).abs() < 1e-3, "{sum} is not 1 + {product}");
            }
        }
    }
}

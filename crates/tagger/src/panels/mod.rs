//! A matrix laid out for being multiplied by again and again.
//!
//! A general product repacks its right side at every call. With the few rows of an LSTM's step, that is most of the work.

mod exact;
mod rounded;

use faer::MatRef;

/// Rows of the left side that advance together.
const ROWS: usize = 4;

pub enum Panels {
    Exact(exact::Exact),
    Rounded(rounded::Rounded),
}

impl Panels {
    pub fn new(matrix: MatRef<f32>, training: bool) -> Self {
        // WebAssembly has no fused multiply-add, but one instruction for eight products of integers.
        if cfg!(target_family = "wasm") && !training {
            Self::Rounded(rounded::Rounded::new(matrix))
        } else {
            Self::Exact(exact::Exact::new(matrix))
        }
    }

    /// `out = left * self`, with both as rows end to end.
    pub fn multiply(&self, left: &[f32], out: &mut [f32]) {
        match self {
            Self::Exact(panels) => panels.multiply(left, out),
            Self::Rounded(panels) => panels.multiply(left, out),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Matrix;
    use rand::{RngExt, SeedableRng};

    /// The largest gap from the library's product, for each kind of panel.
    fn gaps(left: &Matrix, right: MatRef<f32>) -> [f32; 2] {
        let expected = Matrix::product(left.view(), right);
        [Panels::Exact(exact::Exact::new(right)), Panels::Rounded(rounded::Rounded::new(right))].map(|panels| {
            let mut found = vec![f32::NAN; expected.values().len()];
            panels.multiply(left.values(), &mut found);
            let gaps = found.iter().zip(expected.values()).map(|(one, other)| (one - other).abs());
            gaps.max_by(f32::total_cmp).unwrap_or(0.0)
        })
    }

    #[test]
    fn products_match_the_library_at_every_raggedness() {
        let mut rng = crate::Rng::seed_from_u64(0);
        for case in 0..300 {
            let (rows, inner, width) = (case % 10, rng.random_range(1..40), 1 + case / 2);
            let [left, right] = [(rows, inner), (width, inner)]
                .map(|(height, width)| Matrix::from_fn(height, width, |_, _| rng.random_range(-1.0..1.0)));
            let [exact, rounded] = gaps(&left, right.view().transpose());
            assert!(exact < 1e-4 && rounded < 1e-3, "case {case}: {exact}, {rounded}");
        }
    }

    #[test]
    fn the_largest_sums_do_not_overflow_and_zeros_stay_zeros() {
        for inner in [1, 2, 3, 128, 224, 801] {
            let (left, right) = (Matrix::from_fn(3, inner, |row, _| row as f32 - 1.0), vec![-2.0; inner * 9]);
            let right = Matrix::new(inner, 9, right);
            assert!(gaps(&left, right.view()).iter().all(|&gap| gap < 1e-3), "{inner}");
            assert_eq!(gaps(&left, Matrix::zeros(inner, 9).view()), [0.0; 2]);
        }
    }
}

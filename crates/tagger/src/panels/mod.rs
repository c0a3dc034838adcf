//! A matrix laid out for being multiplied by again and again.
//!
//! A general product repacks its right side at every call. With the few rows of an LSTM's step, that is most of the work.

mod exact;
mod rounded;

use bytemuck::cast;
use exact::Exact;
use faer::MatRef;
use rounded::Rounded;
use wide::{i16x8, i32x4};

/// Rows of the left side that advance together.
const ROWS: usize = 4;

pub enum Panels {
    Exact(Exact),
    Narrow(Rounded<4>),
    #[cfg(target_arch = "x86_64")]
    Wide(Rounded<8>, pulp::x86::V3),
    #[cfg(target_arch = "x86_64")]
    Widest(Rounded<16>, pulp::x86::V4),
}

impl Panels {
    /// Integers do twice the products of floats in an instruction, where vectors of both are equally wide.
    pub fn new(matrix: MatRef<f32>, is_exact: bool) -> Self {
        match pulp::Arch::new() {
            _ if is_exact => Self::Exact(Exact::new(matrix)),
            #[cfg(target_arch = "x86_64")]
            pulp::Arch::V3(simd) => Self::Wide(Rounded::new(matrix), simd),
            #[cfg(target_arch = "x86_64")]
            pulp::Arch::V4(simd) => Self::Widest(Rounded::new(matrix), simd),
            _ if cfg!(target_family = "wasm") => Self::Narrow(Rounded::new(matrix)),
            _ => Self::Exact(Exact::new(matrix)),
        }
    }

    /// `out = left * self`, with both as rows end to end.
    pub fn multiply(&self, left: &[f32], out: &mut [f32]) {
        match self {
            Self::Exact(panels) => panels.multiply(left, out),
            Self::Narrow(panels) => panels.multiply(left, out, |sums, pair, weights| {
                cast(cast::<_, i32x4>(sums) + cast::<_, i16x8>([pair; 4]).dot(cast(weights)))
            }),
            #[cfg(target_arch = "x86_64")]
            Self::Wide(panels, simd) => crate::vectorised!(panels.multiply(
                left,
                out,
                #[inline(always)]
                |sums, pair, weights| {
                    let products = simd.avx2._mm256_madd_epi16(cast([pair; 8]), cast(weights));
                    cast(simd.avx2._mm256_add_epi32(cast(sums), products))
                }
            )),
            #[cfg(target_arch = "x86_64")]
            Self::Widest(panels, simd) => crate::vectorised!(panels.multiply(
                left,
                out,
                #[inline(always)]
                |sums, pair, weights| {
                    let products = simd.avx512bw._mm512_madd_epi16(cast([pair; 16]), cast(weights));
                    cast(simd.avx512f._mm512_add_epi32(cast(sums), products))
                }
            )),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Matrix;
    use rand::{RngExt, SeedableRng};

    /// The largest gap from the library's product, for training and for each way of reading.
    fn gaps(left: &Matrix, right: MatRef<f32>) -> [f32; 3] {
        let expected = Matrix::product(left.view(), right);
        [Panels::new(right, true), Panels::new(right, false), Panels::Narrow(Rounded::new(right))].map(|panels| {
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
            let [exact, own, narrow] = gaps(&left, right.view().transpose());
            assert!(exact < 1e-4 && own < 1e-3 && narrow < 1e-3, "case {case}: {exact}, {own}, {narrow}");
        }
    }

    #[test]
    fn the_largest_sums_do_not_overflow_and_zeros_stay_zeros() {
        for inner in [1, 2, 3, 128, 224, 801] {
            let (left, right) = (Matrix::from_fn(3, inner, |row, _| row as f32 - 1.0), vec![-2.0; inner * 9]);
            let right = Matrix::new(inner, 9, right);
            assert!(gaps(&left, right.view()).iter().all(|&gap| gap < 1e-3), "{inner}");
            assert_eq!(gaps(&left, Matrix::zeros(inner, 9).view()), [0.0; 3]);
        }
    }
}

//! Panels of 16-bit integers. They keep about as many digits as the stored weights have.

use super::ROWS;
use crate::simd::{largest_size, round};
use bytemuck::{cast, cast_slice_mut};
use faer::MatRef;

/// Two 16-bit integers: a column's values in two rows, or a row's in two columns.
type Pair = i32;

/// A panel is two vectors of `LANES` columns wide.
pub struct Rounded<const LANES: usize> {
    height: usize,
    width: usize,
    /// What 1 stands for.
    unit: f32,
    /// For each panel and each pair of rows, the pair in each column. The edges are padded with zeros.
    values: Vec<[[Pair; LANES]; 2]>,
}

/// What 1 must stand for, so that no sum of `terms` products overflows.
#[inline(always)]
fn unit(values: &[f32], terms: usize) -> f32 {
    largest_size(values) / (i32::MAX as usize / terms).isqrt().min(i16::MAX as usize) as f32
}

impl<const LANES: usize> Rounded<LANES> {
    const COLUMNS: usize = 2 * LANES;

    pub fn new(matrix: MatRef<f32>) -> Self {
        let ((height, width), pairs) = (matrix.shape(), matrix.nrows().div_ceil(2));
        let mut rows = crate::Matrix::zeros(2 * pairs, width.next_multiple_of(Self::COLUMNS));
        rows.view_mut().submatrix_mut(0, 0, height, width).copy_from(matrix);
        let unit = unit(rows.values(), height);
        let (scale, mut values) = (unit.recip(), Vec::with_capacity(pairs * rows.width() / Self::COLUMNS));
        for start in (0..width).step_by(Self::COLUMNS) {
            values.extend((0..pairs).map(|pair| {
                let [upper, lower] = [0, 1].map(|row| rows[2 * pair + row][start..].as_chunks::<LANES>().0);
                [(upper[0], lower[0]), (upper[1], lower[1])].map(|(upper, lower)| {
                    std::array::from_fn(|at| cast([round(upper[at] * scale), round(lower[at] * scale)]))
                })
            }));
        }
        Self { height, width, unit, values }
    }

    /// `add` is the instruction that adds to each sum the inner product of one pair with another in each lane.
    #[inline(always)]
    pub fn multiply(
        &self,
        left: &[f32],
        out: &mut [f32],
        add: impl Fn([i32; LANES], Pair, [Pair; LANES]) -> [i32; LANES],
    ) {
        let (&Self { height, width, .. }, pairs) = (self, self.height.div_ceil(2));
        assert_eq!(left.len() * width, out.len() * height);
        let (mut rounded, mut interleaved) = (vec![0; pairs], vec![[0; ROWS]; pairs]);
        for (left, out) in left.chunks(ROWS * height).zip(out.chunks_mut(ROWS * width)) {
            // Each row has its own unit, so that a sentence comes out the same in any batch.
            let mut units = [0.0; ROWS];
            for (row, values) in left.chunks_exact(height).enumerate() {
                let own = unit(values, height);
                let (scale, halves) = (own.recip(), cast_slice_mut::<Pair, i16>(&mut rounded));
                halves.iter_mut().zip(values).for_each(|(out, value)| *out = round(value * scale));
                interleaved.iter_mut().zip(&rounded).for_each(|(rows, &pair)| rows[row] = pair);
                units[row] = own * self.unit;
            }
            for (panel, start) in self.values.chunks_exact(pairs).zip((0..width).step_by(Self::COLUMNS)) {
                let mut sums = [[[0; LANES]; 2]; ROWS];
                for (pairs, weights) in interleaved.iter().zip(panel) {
                    for (sums, &pair) in sums.iter_mut().zip(pairs) {
                        *sums = [add(sums[0], pair, weights[0]), add(sums[1], pair, weights[1])];
                    }
                }
                for ((out, sums), unit) in out.chunks_exact_mut(width).zip(sums).zip(units) {
                    let mut products = [[0.0; LANES]; 2];
                    let products = products.as_flattened_mut();
                    products.iter_mut().zip(sums.as_flattened()).for_each(|(out, &sum)| *out = sum as f32 * unit);
                    match out[start..].get_mut(..Self::COLUMNS) {
                        Some(out) => out.copy_from_slice(products),
                        None => out[start..].copy_from_slice(&products[..width - start]),
                    }
                }
            }
        }
    }
}

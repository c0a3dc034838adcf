//! Panels of 16-bit integers. They keep about as many digits as the stored weights have.

use super::ROWS;
use crate::simd::ROUNDER;
use bytemuck::{cast, cast_slice_mut};
use faer::MatRef;
use wide::{f32x4, i16x8, i32x4};

const COLUMNS: usize = 8;

pub struct Rounded {
    height: usize,
    width: usize,
    /// What 1 stands for.
    unit: f32,
    /// For each panel and each pair of rows, the pair's values in each column. The edges are padded with zeros.
    values: Vec<[i16x8; 2]>,
}

/// What 1 must stand for, so that no sum of `terms` products overflows.
fn unit(values: &[f32], terms: usize) -> f32 {
    // Sizes order as their bits do, and the largest of integers is quicker to find.
    let largest = f32::from_bits(values.iter().map(|value| value.abs().to_bits()).max().unwrap_or(0));
    largest.max(1e-20) / (i32::MAX as usize / terms).isqrt().min(i16::MAX as usize) as f32
}

#[inline(always)]
fn round(value: f32) -> i16 {
    (value + ROUNDER).to_bits() as i16
}

impl Rounded {
    pub fn new(matrix: MatRef<f32>) -> Self {
        let ((height, width), pairs) = (matrix.shape(), matrix.nrows().div_ceil(2));
        let mut rows = crate::Matrix::zeros(2 * pairs, width.next_multiple_of(COLUMNS));
        rows.view_mut().submatrix_mut(0, 0, height, width).copy_from(matrix);
        let unit = unit(rows.values(), height);
        let (scale, mut values) = (unit.recip(), Vec::with_capacity(rows.values().len() / (2 * COLUMNS)));
        for start in (0..width).step_by(COLUMNS) {
            values.extend((0..pairs).map(|pair| {
                let [upper, lower] = [0, 1].map(|row| &rows[2 * pair + row][start..][..COLUMNS]);
                let columns: [_; COLUMNS] =
                    std::array::from_fn(|at| [round(upper[at] * scale), round(lower[at] * scale)]);
                cast::<_, [i16x8; 2]>(columns)
            }));
        }
        Self { height, width, unit, values }
    }

    pub fn multiply(&self, left: &[f32], out: &mut [f32]) {
        let (&Self { height, width, .. }, pairs) = (self, self.height.div_ceil(2));
        assert_eq!(left.len() * width, out.len() * height);
        // Each row has its own unit, so that a sentence comes out the same in any batch.
        let rows = (left.len() / height).next_multiple_of(ROWS);
        let (mut rounded, mut units) = (vec![0; rows * pairs], vec![0.0; rows]);
        for ((row, rounded), both) in left.chunks_exact(height).zip(rounded.chunks_exact_mut(pairs)).zip(&mut units) {
            let own = unit(row, height);
            let scale = own.recip();
            cast_slice_mut::<i32, i16>(rounded)
                .iter_mut()
                .zip(row)
                .for_each(|(out, value)| *out = round(value * scale));
            *both = own * self.unit;
        }
        let blocks = rounded.chunks_exact(ROWS * pairs).zip(units.chunks_exact(ROWS));
        let mut interleaved = vec![[0; ROWS]; pairs];
        for ((rounded, units), out) in blocks.zip(out.chunks_mut(ROWS * width)) {
            for (pair, values) in interleaved.iter_mut().enumerate() {
                *values = std::array::from_fn(|row| rounded[row * pairs + pair]);
            }
            for (panel, start) in self.values.chunks_exact(pairs).zip((0..width).step_by(COLUMNS)) {
                for ((out, sums), &unit) in out.chunks_exact_mut(width).zip(block(&interleaved, panel)).zip(units) {
                    let sums: [f32; COLUMNS] = cast(sums.map(|sums| f32x4::from_i32x4(sums) * unit));
                    match out[start..].first_chunk_mut() {
                        Some(out) => *out = sums,
                        None => out[start..].copy_from_slice(&sums[..width - start]),
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn block(left: &[[i32; ROWS]], panel: &[[i16x8; 2]]) -> [[i32x4; 2]; ROWS] {
    let mut sums = [[i32x4::ZERO; 2]; ROWS];
    for (pairs, weights) in left.iter().zip(panel) {
        for (sums, &pair) in sums.iter_mut().zip(pairs) {
            let pair: i16x8 = cast(i32x4::splat(pair));
            sums.iter_mut().zip(weights).for_each(|(sum, &weights)| *sum += pair.dot(weights));
        }
    }
    sums
}

//! Rows of few features among very many.

use crate::Matrix;
use crate::simd::add_scaled;
use crate::vectorised;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

/// A feature's name, hashed. Model files hold these, so the hash must be the same everywhere.
pub type Name = u64;

pub fn name(kind: u8, text: &str) -> Name {
    xxhash_rust::xxh3::xxh3_64_with_seed(text.as_bytes(), kind.into())
}

/// Numbers the features that a corpus has.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Vocabulary(FxHashMap<Name, u32>);

impl Vocabulary {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn add(&mut self, name: Name) -> u32 {
        let next = self.0.len() as u32;
        *self.0.entry(name).or_insert(next)
    }

    pub fn get(&self, name: Name) -> Option<u32> {
        self.0.get(&name).copied()
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SparseRows {
    ends: Vec<u32>,
    entries: Vec<(u32, f32)>,
}

impl SparseRows {
    pub fn push(&mut self, row: impl IntoIterator<Item = (u32, f32)>) {
        self.entries.extend(row);
        self.ends.push(self.entries.len() as u32);
    }

    pub fn insert_before_last<'a>(&mut self, rows: impl Iterator<Item = &'a [(u32, f32)]>) {
        self.ends.pop();
        let last = self.entries.split_off(self.ends.last().copied().unwrap_or(0) as usize);
        rows.for_each(|row| self.push(row.iter().copied()));
        self.push(last);
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> &[(u32, f32)] {
        let start = if row == 0 { 0 } else { self.ends[row - 1] };
        &self.entries[start as usize..self.ends[row] as usize]
    }

    /// `out += scale * self * dense`
    pub fn add_product(&self, out: &mut Matrix, scale: f32, dense: &Matrix) {
        vectorised!(for (row, out) in out.rows_mut().enumerate() {
            for &(feature, value) in self.row(row) {
                add_scaled(out, scale * value, &dense[feature as usize]);
            }
        });
    }

    /// `out += transpose(self) * dense`
    pub fn add_transposed_product(&self, out: &mut Matrix, dense: &Matrix) {
        vectorised!(for (row, dense) in dense.rows().enumerate() {
            for &(feature, value) in self.row(row) {
                add_scaled(&mut out[feature as usize], value, dense);
            }
        });
    }
}

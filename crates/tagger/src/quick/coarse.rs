//! How a cache holds a matrix: a byte for each value, on its column's own scale.
//!
//! That is a quarter of the bytes to store and decrypt, and far finer than the learner can tell.

use crate::Matrix;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_bytes::{ByteBuf, Bytes};

/// Rounded at once, so that no second copy of a large matrix is held.
const ROWS_AT_ONCE: usize = 1024;

/// Each column's least value, and what one step of a byte adds.
type Scales = [Vec<f32>; 2];

struct Blocks<'a>(&'a Matrix, &'a Scales);

impl Serialize for Blocks<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(matrix, [least, steps]) = self;
        let factors: Vec<f32> = steps.iter().map(|step| step.max(f32::MIN_POSITIVE).recip()).collect();
        serializer.collect_seq(matrix.values().chunks(ROWS_AT_ONCE * matrix.width()).map(|values| {
            let mut block = Vec::with_capacity(values.len());
            for row in values.chunks_exact(matrix.width()) {
                let scaled =
                    row.iter().zip(least).zip(&factors).map(|((value, least), factor)| (value - least) * factor);
                block.extend(scaled.map(|value| crate::simd::round(value) as u8));
            }
            ByteBuf::from(block)
        }))
    }
}

pub fn serialize<S: Serializer>(matrix: &Matrix, serializer: S) -> Result<S::Ok, S::Error> {
    let [mut least, mut most] = [f32::MAX, f32::MIN].map(|start| vec![start; matrix.width()]);
    for row in matrix.rows() {
        for ((least, most), &value) in least.iter_mut().zip(&mut most).zip(row) {
            (*least, *most) = (if value < *least { value } else { *least }, if value > *most { value } else { *most });
        }
    }
    let steps = most.iter().zip(&least).map(|(most, least)| (most - least) / f32::from(u8::MAX)).collect();
    let scales = [least, steps];
    (matrix.height(), &scales, Blocks(matrix, &scales)).serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Matrix, D::Error> {
    let (height, [least, steps], blocks): (usize, Scales, Vec<&Bytes>) = Deserialize::deserialize(deserializer)?;
    let mut values = Vec::with_capacity(height * least.len());
    for row in blocks.iter().flat_map(|block| block.chunks_exact(least.len())) {
        values.extend(row.iter().zip(&least).zip(&steps).map(|((&byte, least), step)| least + f32::from(byte) * step));
    }
    Ok(Matrix::new(height, least.len(), values))
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{RngExt, SeedableRng};

    #[derive(Serialize, Deserialize)]
    struct Cached(#[serde(with = "super")] Matrix);

    #[test]
    fn each_value_comes_back_within_half_a_step_of_its_column() {
        let mut rng = crate::Rng::seed_from_u64(0);
        for height in [0, 1, 2, ROWS_AT_ONCE, 2 * ROWS_AT_ONCE + 1] {
            // The first column is constant.
            let matrix = Matrix::from_fn(height, 5, |_, column| 3.0 - column as f32 * rng.random_range(0.0..1.0));
            let Cached(back) = postcard::from_bytes(&postcard::to_stdvec(&Cached(matrix.clone())).unwrap()).unwrap();
            assert_eq!((back.height(), back.width()), (height, 5));
            for (at, (one, other)) in matrix.values().iter().zip(back.values()).enumerate() {
                assert!((one - other).abs() <= (at % 5) as f32 / 509.0, "{one} came back as {other}");
            }
        }
    }
}

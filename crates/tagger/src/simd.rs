//! Small numeric loops, written so that the compiler vectorises them.

/// Runs a block compiled for the widest vector instructions that this processor has.
/// Only code inlined into the block gains, hence the `#[inline(always)]` on the loops here.
#[macro_export]
macro_rules! vectorised {
    ($body:expr) => {
        $crate::simd::dispatch(
            #[inline(always)]
            || $body,
        )
    };
}

#[doc(hidden)]
#[inline(always)]
pub fn dispatch<T>(body: impl FnOnce() -> T) -> T {
    // The `FnOnce` bound matters: without it the closure is called through a shim that is not inlined.
    pulp::Arch::new().dispatch(body)
}

const LANES: usize = 16;
/// Adding this leaves the nearest integer in the low bits of the mantissa.
const ROUNDER: f32 = 12_582_912.0;

/// The nearest integer, which must fit. Unlike `as`, this vectorises.
#[inline(always)]
pub fn round(value: f32) -> i16 {
    (value + ROUNDER).to_bits() as i16
}

/// e^x to a relative error of 1e-6 or so, without the branches of the library's.
#[inline(always)]
pub fn exp(x: f32) -> f32 {
    // ln 2 in two parts, the first exact in a few bits, so that the remainder keeps its precision.
    const LN_2: (f32, f32) = (0.693_359_4, -2.121_944_4e-4);
    let x = if x < -60.0 { -60.0 } else { x };
    let x = if x > 60.0 { 60.0 } else { x };
    let shifted = x * std::f32::consts::LOG2_E + ROUNDER;
    let power = shifted - ROUNDER;
    let rest = x - power * LN_2.0 - power * LN_2.1;
    let series = 1.0 / 24.0 + rest * (1.0 / 120.0 + rest * (1.0 / 720.0));
    let series = 1.0 + rest * (1.0 + rest * (0.5 + rest * (1.0 / 6.0 + rest * series)));
    f32::from_bits(series.to_bits().wrapping_add(shifted.to_bits() << 23))
}

/// The natural logarithm of a positive normal number, to an absolute error of 1e-5 or so.
#[inline(always)]
pub fn ln(x: f32) -> f32 {
    // Split into a power of two and a rest between 2/3 and 4/3, where the series of artanh falls off fast.
    let power = (x.to_bits() as i32 - (2.0f32 / 3.0).to_bits() as i32) >> 23;
    let rest = f32::from_bits((x.to_bits() as i32 - (power << 23)) as u32);
    let ratio = (rest - 1.0) / (rest + 1.0);
    let square = ratio * ratio;
    power as f32 * std::f32::consts::LN_2 + ratio * (2.0 + square * (2.0 / 3.0 + square * 0.4))
}

#[inline(always)]
pub fn sigmoid(x: f32) -> f32 {
    1.0 / (1.0 + exp(-x))
}

/// [`sigmoid`] to an absolute error of 1e-4, in half the time: a Padé approximant of tanh, rescaled.
#[inline(always)]
pub fn rough_sigmoid(x: f32) -> f32 {
    // Where the approximant reaches 0 and 1.
    const EDGE: f32 = 9.94;
    let x = if x < -EDGE { -EDGE } else { x };
    let x = if x > EDGE { EDGE } else { x };
    let square = x * x;
    let above = 2_162_160.0 + square * (69_300.0 + square * (378.0 + square * 0.25));
    let below = 8_648_640.0 + square * (997_920.0 + square * (12_600.0 + square * 28.0));
    0.5 + x * above / below
}

#[inline(always)]
pub fn tanh(x: f32) -> f32 {
    2.0 * sigmoid(2.0 * x) - 1.0
}

#[inline(always)]
pub fn dot(left: &[f32], right: &[f32]) -> f32 {
    let ((left, left_rest), (right, right_rest)) =
        (left.as_chunks::<LANES>(), right[..left.len()].as_chunks::<LANES>());
    let mut sums = [0.0; LANES];
    for (left, right) in left.iter().zip(right) {
        for lane in 0..LANES {
            sums[lane] += left[lane] * right[lane];
        }
    }
    let quarters: [f32; 4] =
        std::array::from_fn(|lane| sums[lane] + sums[lane + 4] + (sums[lane + 8] + sums[lane + 12]));
    let rest: f32 = left_rest.iter().zip(right_rest).map(|(left, right)| left * right).sum();
    quarters[0] + quarters[1] + (quarters[2] + quarters[3]) + rest
}

/// `sum += scale * values`
#[inline(always)]
pub fn add_scaled(sum: &mut [f32], scale: f32, values: &[f32]) {
    for (sum, value) in sum.iter_mut().zip(values) {
        *sum += scale * value;
    }
}

#[inline(always)]
pub fn scale(values: &mut [f32], factor: f32) {
    for value in values {
        *value *= factor;
    }
}

/// The place of the largest value; the first, if several are.
#[inline(always)]
pub fn argmax(values: &[f32]) -> usize {
    let (mut best, mut largest) = (0, f32::NEG_INFINITY);
    for (index, &value) in values.iter().enumerate() {
        if value > largest {
            (best, largest) = (index, value);
        }
    }
    best
}

#[inline(always)]
pub fn largest(values: &[f32]) -> f32 {
    values.iter().fold(f32::NEG_INFINITY, |largest, &value| if value > largest { value } else { largest })
}

/// The largest absolute value, or a tiny one that can still be divided by.
#[inline(always)]
pub fn largest_size(values: &[f32]) -> f32 {
    // Sizes order as their bits do, and the largest of integers is quicker to find.
    let mut largest = 1e-20f32.to_bits();
    for value in values {
        largest = largest.max(value.abs().to_bits());
    }
    f32::from_bits(largest)
}

/// Scales values to sum to 1, and returns what they summed to.
#[inline(always)]
pub fn normalise(values: &mut [f32]) -> f32 {
    let sum: f32 = values.iter().sum();
    scale(values, 1.0 / sum);
    sum
}

/// Turns each run of `width` scores into probabilities.
#[inline(always)]
pub fn softmax(scores: &mut [f32], width: usize) {
    for row in scores.chunks_exact_mut(width) {
        let largest = largest(row);
        row.iter_mut().for_each(|score| *score -= largest);
    }
    // One long loop vectorises better than one for each short row.
    for score in scores.iter_mut() {
        *score = exp(*score);
    }
    for row in scores.chunks_exact_mut(width) {
        normalise(row);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn exp_ln_and_tanh_agree_with_the_library() {
        for step in -5900..5900 {
            let x = step as f32 / 100.0;
            assert!((exp(x) / x.exp() - 1.0).abs() < 2e-6, "exp {x}");
            assert!((ln(x.exp()) - x).abs() < 2e-5, "ln {x}");
            assert!((tanh(x) - x.tanh()).abs() < 1e-6, "tanh {x}");
            assert!((rough_sigmoid(x) - 1.0 / (1.0 + (-x).exp())).abs() < 1e-4, "sigmoid {x}");
        }
        assert!(exp(-1e4) < 1e-25);
    }

    #[test]
    fn dot_handles_every_length() {
        for length in 0..50 {
            let values: Vec<f32> = (1..=length).map(|value| value as f32).collect();
            assert_eq!(dot(&values, &values), (length * (length + 1) * (2 * length + 1) / 6) as f32);
        }
    }
}

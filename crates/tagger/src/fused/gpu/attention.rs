//! Self-attention: a workgroup for each sequence, a unit for each of its rows.

use cubecl::prelude::*;

#[cube]
fn dot_rows(left: &[f32], left_row: usize, right: &[f32], right_row: usize, width: usize) -> f32 {
    let mut sum = 0.0f32;
    for column in 0..width {
        sum += left[left_row * width + column] * right[right_row * width + column];
    }
    sum
}

#[cube(launch)]
pub fn forward(
    queries: &[f32],
    values: &[f32],
    bounds: &[i32],
    attended: &mut [f32],
    weights: &mut [f32],
    width: usize,
    #[comptime] longest: usize,
) {
    let start = bounds[CUBE_POS_X as usize] as usize;
    let length = bounds[CUBE_POS_X as usize + 1] as usize - start;
    let row = start + UNIT_POS_X as usize;
    if row < start + length {
        let own = row * longest;
        let mut largest = dot_rows(queries, row, values, row, width);
        for other in 0..length {
            let score = dot_rows(queries, row, values, start + other, width);
            weights[own + other] = score;
            largest = max(largest, score);
        }
        let mut sum = 0.0f32;
        for other in 0..length {
            sum += f32::exp(weights[own + other] - largest);
        }
        for other in 0..length {
            weights[own + other] = f32::exp(weights[own + other] - largest) / sum;
        }
        for column in 0..width {
            let mut mean = 0.0f32;
            for other in 0..length {
                mean += weights[own + other] * values[(start + other) * width + column];
            }
            attended[row * width + column] = mean;
        }
    }
}

#[cube(launch)]
pub fn backward(
    gradient: &[f32],
    queries: &[f32],
    values: &[f32],
    weights: &[f32],
    bounds: &[i32],
    of_queries: &mut [f32],
    of_values: &mut [f32],
    width: usize,
    #[comptime] longest: usize,
) {
    let mut of_scores = Shared::<[f32]>::new_slice(comptime![longest * longest]);
    let start = bounds[CUBE_POS_X as usize] as usize;
    let length = bounds[CUBE_POS_X as usize + 1] as usize - start;
    let unit = UNIT_POS_X as usize;
    let row = start + unit;
    if unit < length {
        let mut mean = 0.0f32;
        for other in 0..length {
            let of_weight = dot_rows(gradient, row, values, start + other, width);
            of_scores[unit * longest + other] = of_weight;
            mean += weights[row * longest + other] * of_weight;
        }
        for other in 0..length {
            let at = unit * longest + other;
            of_scores[at] = weights[row * longest + other] * (of_scores[at] - mean);
        }
    }
    sync_cube();
    if unit < length {
        for column in 0..width {
            let mut of_query = 0.0f32;
            let mut of_value = 0.0f32;
            for other in 0..length {
                let at = (start + other) * width + column;
                of_query += of_scores[unit * longest + other] * values[at];
                of_value += of_scores[other * longest + unit] * queries[at];
                of_value += weights[(start + other) * longest + unit] * gradient[at];
            }
            of_queries[row * width + column] = of_query;
            of_values[row * width + column] = of_value;
        }
    }
}

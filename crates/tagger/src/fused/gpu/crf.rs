//! The forward-backward algorithm on logarithms: a workgroup for each sequence, a unit for each tag.

use cubecl::prelude::*;

#[cube]
fn largest(scores: &Shared<[f32]>, #[comptime] tags: usize) -> f32 {
    let mut largest = scores[0];
    for tag in 0..tags {
        largest = max(largest, scores[tag]);
    }
    largest
}

#[cube(launch)]
pub fn forward_backward(
    emissions: &[f32],
    transitions: &[f32],
    bounds: &[i32],
    log_partitions: &mut [f32],
    marginals: &mut [f32],
    pairs: &mut [f32],
    longest: usize,
    #[comptime] tags: usize,
    #[comptime] count_pairs: bool,
) {
    let mut shared = Shared::<[f32]>::new_slice(tags);
    let sequence = CUBE_POS_X as usize;
    let tag = UNIT_POS_X as usize;
    let start = bounds[sequence] as usize;
    let length = bounds[sequence + 1] as usize - start;
    let own_pairs = (sequence * tags + tag) * tags;

    let mut forward = emissions[start * tags + tag];
    marginals[start * tags + tag] = forward;
    for step in 1..longest {
        shared[tag] = forward;
        sync_cube();
        if step < length {
            let shift = largest(&shared, tags);
            let mut sum = 0.0f32;
            for from in 0..tags {
                sum += f32::exp(shared[from] - shift + transitions[from * tags + tag]);
            }
            forward = emissions[(start + step) * tags + tag] + shift + f32::ln(sum);
            marginals[(start + step) * tags + tag] = forward;
        }
        sync_cube();
    }

    shared[tag] = forward;
    sync_cube();
    let shift = largest(&shared, tags);
    let mut total = 0.0f32;
    for last in 0..tags {
        total += f32::exp(shared[last] - shift);
    }
    let log_partition = shift + f32::ln(total);
    if tag == 0 {
        log_partitions[sequence] = log_partition;
    }
    if count_pairs {
        for to in 0..tags {
            pairs[own_pairs + to] = 0.0f32;
        }
    }

    // The emission at the row after this one, plus the score of all that follows it.
    let mut ahead = 0.0f32;
    for done in 0..longest {
        let step = longest - 1 - done;
        sync_cube();
        shared[tag] = ahead;
        sync_cube();
        if step < length {
            let at = (start + step) * tags + tag;
            let mut backward = 0.0f32;
            if step + 1 < length {
                let shift = largest(&shared, tags);
                let mut sum = 0.0f32;
                for to in 0..tags {
                    let onward = transitions[tag * tags + to] + shared[to];
                    sum += f32::exp(onward - shift);
                    if count_pairs {
                        pairs[own_pairs + to] += f32::exp(marginals[at] + onward - log_partition);
                    }
                }
                backward = shift + f32::ln(sum);
            }
            marginals[at] = f32::exp(marginals[at] + backward - log_partition);
            ahead = emissions[at] + backward;
        }
    }
}

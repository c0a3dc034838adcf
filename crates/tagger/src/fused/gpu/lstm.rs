//! The LSTM: a workgroup for each sequence and direction, a unit for each hidden cell.

use cubecl::prelude::*;

#[cube]
fn sigmoid(x: f32) -> f32 {
    1.0f32 / (1.0f32 + f32::exp(clamp(-x, -40.0f32, 40.0f32)))
}

/// Some drivers' own tanh overflows on large inputs.
#[cube]
fn squash(x: f32) -> f32 {
    2.0f32 * sigmoid(2.0f32 * x) - 1.0f32
}

#[cube]
fn row_at(start: usize, end: usize, step: usize) -> usize {
    select(CUBE_POS_Y == 0, start + step, end - 1 - step)
}

#[cube(launch)]
pub fn forward(
    projected: &[f32],
    recurrent: &[f32],
    bounds: &[i32],
    states: &mut [f32],
    gates: &mut [f32],
    cells: &mut [f32],
    previous: &mut [f32],
    rows: usize,
    longest: usize,
    #[comptime] hidden: usize,
) {
    let mut shared = Shared::<[f32]>::new_slice(hidden);
    let unit = UNIT_POS_X as usize;
    let direction = CUBE_POS_Y as usize;
    let start = bounds[CUBE_POS_X as usize] as usize;
    let end = bounds[CUBE_POS_X as usize + 1] as usize;
    let weights = direction * (hidden + 1) * 4 * hidden + unit;
    let mut cell = 0.0f32;
    let mut state = 0.0f32;
    for step in 0..longest {
        shared[unit] = state;
        sync_cube();
        if start + step < end {
            let row = row_at(start, end, step);
            let at = (2 * row + direction) * hidden;
            let gate = 4 * at + unit;
            let bias = weights + hidden * 4 * hidden;
            let mut input = projected[gate] + recurrent[bias];
            let mut forget = projected[gate + hidden] + recurrent[bias + hidden];
            let mut candidate = projected[gate + 2 * hidden] + recurrent[bias + 2 * hidden];
            let mut output = projected[gate + 3 * hidden] + recurrent[bias + 3 * hidden];
            for other in 0..hidden {
                let weight = weights + other * 4 * hidden;
                input += shared[other] * recurrent[weight];
                forget += shared[other] * recurrent[weight + hidden];
                candidate += shared[other] * recurrent[weight + 2 * hidden];
                output += shared[other] * recurrent[weight + 3 * hidden];
            }
            let before = (direction * rows + row) * (hidden + 1);
            previous[before + unit] = state;
            if unit == 0 {
                previous[before + hidden] = 1.0f32;
            }
            input = sigmoid(input);
            forget = sigmoid(forget);
            candidate = squash(candidate);
            output = sigmoid(output);
            cell = forget * cell + input * candidate;
            state = output * squash(cell);
            states[at + unit] = state;
            cells[at + unit] = cell;
            gates[gate] = input;
            gates[gate + hidden] = forget;
            gates[gate + 2 * hidden] = candidate;
            gates[gate + 3 * hidden] = output;
        }
        sync_cube();
    }
}

#[cube(launch)]
pub fn backward(
    gradient: &[f32],
    recurrent: &[f32],
    gates: &[f32],
    cells: &[f32],
    bounds: &[i32],
    of_projected: &mut [f32],
    longest: usize,
    #[comptime] hidden: usize,
) {
    let mut shared = Shared::<[f32]>::new_slice(comptime![4 * hidden]);
    let unit = UNIT_POS_X as usize;
    let direction = CUBE_POS_Y as usize;
    let start = bounds[CUBE_POS_X as usize] as usize;
    let end = bounds[CUBE_POS_X as usize + 1] as usize;
    let weights = (direction * (hidden + 1) + unit) * 4 * hidden;
    let mut of_cell = 0.0f32;
    let mut carried = 0.0f32;
    for done in 0..longest {
        let step = longest - 1 - done;
        let running = start + step < end;
        let at = (2 * row_at(start, end, step) + direction) * hidden;
        if running {
            let gate = 4 * at + unit;
            let input = gates[gate];
            let forget = gates[gate + hidden];
            let candidate = gates[gate + 2 * hidden];
            let output = gates[gate + 3 * hidden];
            let mut before = 0.0f32;
            if step > 0 {
                before = cells[(2 * row_at(start, end, step - 1) + direction) * hidden + unit];
            }
            let squashed = squash(cells[at + unit]);
            let of_state = gradient[at + unit] + carried;
            let total = of_cell + of_state * output * (1.0f32 - squashed * squashed);
            shared[unit] = total * candidate * input * (1.0f32 - input);
            shared[unit + hidden] = total * before * forget * (1.0f32 - forget);
            shared[unit + 2 * hidden] = total * input * (1.0f32 - candidate * candidate);
            shared[unit + 3 * hidden] = of_state * squashed * output * (1.0f32 - output);
            of_cell = total * forget;
        }
        sync_cube();
        if running {
            carried = 0.0f32;
            for gate in 0..4 * hidden {
                carried += shared[gate] * recurrent[weights + gate];
            }
            for part in 0..4usize {
                of_projected[4 * at + part * hidden + unit] = shared[part * hidden + unit];
            }
        }
        sync_cube();
    }
}

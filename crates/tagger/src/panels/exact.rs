//! Panels of 32-bit floats, in the widest vectors that the processor has.

use super::ROWS;
use faer::MatRef;
use pulp::{Arch, Simd, WithSimd};

/// Panels of columns, each a few vectors wide, stored row after row. The last is padded with zeros.
pub struct Exact {
    height: usize,
    width: usize,
    values: Vec<f32>,
}

/// As many vectors as leave registers for the operands, beside the sums of [`ROWS`] rows.
const fn vectors<S: Simd>() -> usize {
    if S::REGISTER_COUNT >= 32 && !cfg!(target_family = "wasm") { 4 } else { 2 }
}

struct PanelWidth;

impl WithSimd for PanelWidth {
    type Output = usize;

    fn with_simd<S: Simd>(self, _: S) -> usize {
        vectors::<S>() * S::F32_LANES
    }
}

impl Exact {
    pub fn new(matrix: MatRef<f32>) -> Self {
        let ((height, width), panel) = (matrix.shape(), Arch::new().dispatch(PanelWidth));
        let mut values = vec![0.0; height * width.next_multiple_of(panel)];
        for (start, values) in (0..width).step_by(panel).zip(values.chunks_exact_mut(height * panel)) {
            let columns = matrix.subcols(start, panel.min(width - start));
            faer::MatMut::from_row_major_slice_mut(values, height, panel)
                .subcols_mut(0, columns.ncols())
                .copy_from(columns);
        }
        Self { height, width, values }
    }

    pub fn multiply(&self, left: &[f32], out: &mut [f32]) {
        assert_eq!(left.len() * self.width, out.len() * self.height);
        Arch::new().dispatch(Product { panels: self, left, out });
    }
}

struct Product<'a> {
    panels: &'a Exact,
    left: &'a [f32],
    out: &'a mut [f32],
}

impl WithSimd for Product<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        if vectors::<S>() == 4 { self.run::<S, 4>(simd) } else { self.run::<S, 2>(simd) }
    }
}

impl Product<'_> {
    #[inline(always)]
    fn run<S: Simd, const VECTORS: usize>(self, simd: S) {
        let (&Exact { height, width, .. }, columns) = (self.panels, VECTORS * S::F32_LANES);
        for (number, panel) in self.panels.values.chunks_exact(height * columns).enumerate() {
            let (panel, start) = (S::as_simd_f32s(panel).0.as_chunks::<VECTORS>().0, number * columns);
            let place = start..width.min(start + columns);
            for (left, out) in self.left.chunks(ROWS * height).zip(self.out.chunks_mut(ROWS * width)) {
                let out = out.chunks_exact_mut(width).map(|row| &mut row[place.clone()]);
                match out.len() {
                    1 => block::<S, 1, VECTORS>(simd, left, panel, out),
                    2 => block::<S, 2, VECTORS>(simd, left, panel, out),
                    3 => block::<S, 3, VECTORS>(simd, left, panel, out),
                    _ => block::<S, ROWS, VECTORS>(simd, left, panel, out),
                }
            }
        }
    }
}

#[inline(always)]
fn block<'a, S: Simd, const HEIGHT: usize, const VECTORS: usize>(
    simd: S,
    left: &[f32],
    panel: &[[S::f32s; VECTORS]],
    out: impl Iterator<Item = &'a mut [f32]>,
) {
    let left: [&[f32]; HEIGHT] = std::array::from_fn(|row| &left[row * panel.len()..][..panel.len()]);
    let mut sums = [[simd.splat_f32s(0.0); VECTORS]; HEIGHT];
    for (inner, weights) in panel.iter().enumerate() {
        for (sums, left) in sums.iter_mut().zip(left) {
            let value = simd.splat_f32s(left[inner]);
            for (sum, &weight) in sums.iter_mut().zip(weights) {
                *sum = simd.mul_add_e_f32s(value, weight, *sum);
            }
        }
    }
    for (out, sums) in out.zip(sums) {
        let (whole, rest) = S::as_mut_simd_f32s(out);
        whole.iter_mut().zip(sums).for_each(|(out, sum)| *out = sum);
        if !rest.is_empty() {
            simd.partial_store_f32s(rest, sums[whole.len()]);
        }
    }
}

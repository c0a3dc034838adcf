//! A row-major matrix for the numerics that need no gradients.

use crate::simd;
use burn::tensor::{Device, Tensor, TensorData};
use faer::{Accum, MatMut, MatRef, Par, Side};
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Matrix {
    height: usize,
    width: usize,
    values: Vec<f32>,
}

/// `out += left * right`, on one thread so that results repeat.
pub fn add_product(out: MatMut<f32>, left: MatRef<f32>, right: MatRef<f32>) {
    faer::linalg::matmul::matmul(out, Accum::Add, left, right, 1.0, Par::Seq);
}

impl Matrix {
    pub fn new(height: usize, width: usize, values: Vec<f32>) -> Self {
        assert_eq!(values.len(), height * width);
        Self { height, width, values }
    }

    pub fn zeros(height: usize, width: usize) -> Self {
        Self::new(height, width, vec![0.0; height * width])
    }

    pub fn from_fn(height: usize, width: usize, mut value: impl FnMut(usize, usize) -> f32) -> Self {
        let mut values = Vec::with_capacity(height * width);
        for row in 0..height {
            values.extend((0..width).map(|column| value(row, column)));
        }
        Self::new(height, width, values)
    }

    pub fn product(left: MatRef<f32>, right: MatRef<f32>) -> Self {
        let mut product = Self::zeros(left.nrows(), right.ncols());
        add_product(product.view_mut(), left, right);
        product
    }

    /// # Panics
    /// If the device fails, which ends the worker that uses it.
    pub async fn read(tensor: Tensor<2>) -> Self {
        let [height, width] = tensor.dims();
        let data = tensor.into_data_async().await.expect("the device computes the tensor");
        Self::new(height, width, data.try_into_vec().expect("tensors hold f32"))
    }

    pub fn into_tensor(self, device: &Device) -> Tensor<2> {
        Tensor::from_data(TensorData::new(self.values, [self.height, self.width]), device)
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn values(&self) -> &[f32] {
        &self.values
    }

    pub fn values_mut(&mut self) -> &mut [f32] {
        &mut self.values
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[f32]> {
        self.values.chunks_exact(self.width.max(1))
    }

    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.values.chunks_exact_mut(self.width.max(1))
    }

    pub fn view(&self) -> MatRef<'_, f32> {
        MatRef::from_row_major_slice(&self.values, self.height, self.width)
    }

    pub fn view_mut(&mut self) -> MatMut<'_, f32> {
        MatMut::from_row_major_slice_mut(&mut self.values, self.height, self.width)
    }

    /// Replaces some rows by all of another matrix's.
    pub fn splice(&mut self, rows: std::ops::Range<usize>, new: &Self) {
        self.height = self.height - rows.len() + new.height;
        self.values.splice(rows.start * self.width..rows.end * self.width, new.values.iter().copied());
    }

    pub fn push_row(&mut self, row: &[f32]) {
        assert_eq!(row.len(), self.width);
        self.values.extend_from_slice(row);
        self.height += 1;
    }

    pub fn select(&self, rows: impl IntoIterator<Item = usize>) -> Self {
        let mut selected = Self::zeros(0, self.width);
        rows.into_iter().for_each(|row| selected.push_row(&self[row]));
        selected
    }

    pub fn mean_row(&self) -> Vec<f32> {
        let mut mean = vec![0.0; self.width];
        self.rows().for_each(|row| simd::add_scaled(&mut mean, 1.0 / self.height as f32, row));
        mean
    }

    /// The eigenvalues of a symmetric matrix, largest first, and its eigenvectors as columns in that order.
    pub fn eigen(&self) -> (Vec<f32>, Self) {
        let eigen = self.view().self_adjoint_eigen(Side::Lower).expect("a finite symmetric matrix has eigenvectors");
        let last = self.width - 1;
        let values = (0..=last).map(|index| eigen.S()[last - index]).collect();
        (values, Self::from_fn(self.height, self.width, |row, column| eigen.U()[(row, last - column)]))
    }

    /// Orthonormal columns that span the same space. Columns beyond the rank come out as zeros.
    pub fn orthonormal(&self) -> Self {
        let (squares, vectors) = Self::product(self.view().transpose(), self.view()).eigen();
        let scale = |axis: usize| if squares[axis] > 1e-7 * squares[0] { squares[axis].sqrt().recip() } else { 0.0 };
        Self::product(
            self.view(),
            Self::from_fn(self.width, self.width, |row, axis| vectors[row][axis] * scale(axis)).view(),
        )
    }

    /// Solves `self * x = right` for a positive definite matrix.
    pub fn solve(&self, mut right: Self) -> Self {
        use faer::linalg::solvers::Solve;
        self.view()
            .llt(Side::Lower)
            .expect("a kernel plus noise is positive definite")
            .solve_in_place(right.view_mut());
        right
    }
}

impl Index<usize> for Matrix {
    type Output = [f32];

    #[inline(always)]
    fn index(&self, row: usize) -> &[f32] {
        &self.values[row * self.width..][..self.width]
    }
}

impl IndexMut<usize> for Matrix {
    #[inline(always)]
    fn index_mut(&mut self, row: usize) -> &mut [f32] {
        &mut self.values[row * self.width..][..self.width]
    }
}

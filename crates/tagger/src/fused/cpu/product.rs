//! The product of two matrices, or of each pair in two stacks of them.

use super::packed;
use crate::panels::Panels;
use burn::backend::flex::FlexTensor;
use burn::tensor::TensorData;
use faer::MatRef;

pub fn multiply(left: FlexTensor, right: FlexTensor, is_exact: bool) -> FlexTensor {
    let (left, right) = (packed(left), packed(right));
    let mut shape = left.layout().shape().to_vec();
    let last = shape.len() - 1;
    let (height, inner, width) = (shape[last - 1], shape[last], right.layout().shape()[last]);
    shape[last] = width;
    let mut values = vec![0.0; shape.iter().product()];
    let pairs = left.storage().chunks(height * inner).zip(right.storage().chunks(inner * width));
    for ((left, right), out) in pairs.zip(values.chunks_mut(height * width)) {
        Panels::new(MatRef::from_row_major_slice(right, inner, width), is_exact).multiply(left, out);
    }
    FlexTensor::from_data(TensorData::new(values, shape))
}

#[cfg(test)]
mod tests {
    use super::*;
    use burn::backend::{Flex, ops::FloatTensorOps};

    #[test]
    fn a_stack_of_transposed_matrices_multiplies_as_in_burn() {
        let stack = |shape: [usize; 3]| {
            let values = (0..shape.iter().product()).map(|at: usize| (at % 11) as f32 - 4.0).collect();
            super::super::tensor(values, shape)
        };
        let (left, right) = (stack([2, 7, 5]).transpose(1, 2), stack([7, 2, 9]).transpose(0, 1));
        assert_eq!(
            multiply(left.clone(), right.clone(), true).into_data(),
            Flex::float_matmul(left, right).into_data()
        );
    }
}

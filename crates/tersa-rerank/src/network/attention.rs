//! Attention within one pair, in floating point.

use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmOptions};
use rten_simd::SimdOp;
use rten_tensor::Matrix;
use rten_vecmath::Softmax;

pub(super) struct Attention {
    width: usize,
    heads: usize,
}

impl Attention {
    pub fn new(width: usize, heads: usize) -> Self {
        Self { width, heads }
    }

    /// Replaces each row of `queries` by the mix of `values` that it asks for.
    pub fn mix(&self, queries: &mut [f32], keys: &[f32], values: &[f32]) {
        let (width, part) = (self.width, self.width / self.heads);
        let (asking, tokens) = (queries.len() / width, keys.len() / width);
        let (mut shares, mut mixed) = (vec![0.0; asking * tokens], vec![0.0; asking * part]);
        for start in (0..width).step_by(part) {
            let asked = view(&queries[start..], [asking, part], [width, 1]);
            let keys = view(&keys[start..], [part, tokens], [1, width]);
            multiply(asked, keys, (part as f32).sqrt().recip(), &mut shares);
            for row in shares.chunks_exact_mut(tokens) {
                Softmax::new_mut(row).dispatch();
            }
            let values = view(&values[start..], [tokens, part], [width, 1]);
            multiply(view(&shares, [asking, tokens], [tokens, 1]), values, 1.0, &mut mixed);
            for (row, mixed) in queries.chunks_exact_mut(width).zip(mixed.chunks_exact(part)) {
                row[start..][..part].copy_from_slice(mixed);
            }
        }
    }
}

fn multiply(left: Matrix, right: Matrix, alpha: f32, product: &mut [f32]) {
    let kernel = GemmExecutor::<f32>::new();
    // Unless it is packed, a single row takes a path whose rounding varies with the threads.
    let right = kernel.prepack_b(right);
    let options = GemmOptions { alpha, ..GemmOptions::default() };
    kernel
        .gemm(product, GemmInputA::Unpacked(left), GemmInputB::Packed(&right), options)
        .expect("the shapes fit");
}

fn view(numbers: &[f32], shape: [usize; 2], strides: [usize; 2]) -> Matrix<'_> {
    Matrix::from_slice_with_strides(shape, numbers, strides).expect("a head lies within its rows")
}

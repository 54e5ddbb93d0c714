//! `W x + b` in 8 bits, which is most of the time.
//!
//! Each row of weights and each token has a scale of its own, and the sums are of whole numbers. So a
//! token's result is the same whatever stands beside it, and however threads divide the work.

use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmOptions, PackedBMatrix, QuantParams};
use rten_simd::{Isa, SimdOp};
use rten_tensor::Matrix;
use rten_vecmath::{ExtendInit, MinMax, Quantize};

use crate::Error;
use crate::files::Tensors;

/// The byte that stands for a weight of 0 while weights are rounded.
const MIDDLE: u8 = 128;

type Kernel = GemmExecutor<u8, i8, i32>;

pub(super) struct Linear {
    weights: PackedBMatrix<i8>,
    /// What a step of each output's weights is worth.
    steps: Vec<f32>,
    biases: Vec<f32>,
}

/// Rows rounded to bytes.
#[derive(Default)]
pub(super) struct Rounded {
    bytes: Vec<u8>,
    /// For each row, what a step is worth and which byte is 0.
    steps: Vec<f32>,
    zeros: Vec<u8>,
    /// Room for a product's sums.
    sums: Vec<i32>,
    /// It stands here and not in a layer since it cannot be sent to another thread.
    kernel: Kernel,
}

impl Linear {
    pub fn load(
        tensors: &Tensors,
        name: &str,
        inputs: usize,
        outputs: usize,
    ) -> Result<Self, Error> {
        let weights = tensors.table(&format!("{name}.weight"), outputs, inputs)?.all()?;
        let kernel = Kernel::new();
        // Without VNNI, x86 adds two products in 16 bits, where only weights of 7 bits are safe.
        let most_steps = if kernel.may_saturate() { 63.0 } else { 127.0 };
        let (mut bytes, mut steps) = (Vec::with_capacity(weights.len()), Vec::new());
        for row in weights.chunks_exact(inputs) {
            let (least, most) = MinMax::new(row).dispatch();
            steps.push(round(row, most.max(-least) / most_steps, MIDDLE, &mut bytes));
        }
        let signed: Vec<_> = bytes.into_iter().map(|it| it.wrapping_sub(MIDDLE) as i8).collect();
        let matrix = Matrix::from_data([outputs, inputs], signed.as_slice());
        let weights = kernel.prepack_b(matrix.transposed());
        Ok(Self { weights, steps, biases: tensors.vector(&format!("{name}.bias"), outputs)? })
    }

    /// Makes `output` a row for each row of `input`.
    pub fn apply(&self, input: &mut Rounded, output: &mut Vec<f32>) {
        let rows = input.steps.len();
        let count = rows * self.biases.len();
        if input.sums.len() < count {
            input.sums.resize(count, 0);
        }
        let (matrix, sums) = (
            Matrix::from_data([rows, self.weights.rows()], &input.bytes[..]),
            &mut input.sums[..count],
        );
        let a_quant = Some(QuantParams { zero_point: &input.zeros[..] });
        let (left, right) = (GemmInputA::Unpacked(matrix), GemmInputB::Packed(&self.weights));
        input
            .kernel
            .gemm(sums, left, right, GemmOptions { a_quant, ..GemmOptions::default() })
            .expect("the shapes were checked in loading");
        output.resize(count, 0.0);
        Scale { layer: self, sums, steps: &input.steps, output }.dispatch();
    }
}

impl Rounded {
    pub fn set(&mut self, rows: &[f32], width: usize) {
        self.bytes.clear();
        self.steps.clear();
        self.zeros.clear();
        for row in rows.chunks_exact(width) {
            let (least, most) = MinMax::new(row).dispatch();
            let (least, most) = (least.min(0.0), most.max(0.0));
            let step = (most - least) / f32::from(u8::MAX);
            let zero = (-least / step).round() as u8;
            self.steps.push(round(row, step, zero, &mut self.bytes));
            self.zeros.push(zero);
        }
    }
}

/// Adds a row to `bytes` as steps from `zero`, and gives the step, which is never 0.
fn round(row: &[f32], step: f32, zero: u8, bytes: &mut Vec<u8>) -> f32 {
    let step = step.max(f32::MIN_POSITIVE);
    bytes.reserve(row.len());
    bytes.extend_init(|room| {
        Quantize::new(row, &mut room[..row.len()], step.recip(), zero).dispatch()
    });
    step
}

/// Turns sums of steps into numbers. As an operation it is compiled for the widest vectors at hand.
struct Scale<'a> {
    layer: &'a Linear,
    sums: &'a [i32],
    steps: &'a [f32],
    output: &'a mut [f32],
}

impl SimdOp for Scale<'_> {
    type Output = ();

    #[inline(always)]
    fn eval<I: Isa>(self, _: I) {
        let Linear { steps, biases, .. } = self.layer;
        let rows =
            self.output.chunks_exact_mut(biases.len()).zip(self.sums.chunks_exact(biases.len()));
        for ((output, sums), row_step) in rows.zip(self.steps) {
            for (((number, &sum), step), bias) in output.iter_mut().zip(sums).zip(steps).zip(biases)
            {
                *number = sum as f32 * (step * row_step) + bias;
            }
        }
    }
}

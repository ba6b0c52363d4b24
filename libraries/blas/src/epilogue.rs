//! What cuBLASLt does to a product before it stores it.

use hipparcos_dense::{Batch, Matrix, Sink, walk};
use hipparcos_maths::{Argument, Kernel, Result, THREADS, Type, require, supported};

unsafe extern "C" {
    safe static blas_epilogue: Kernel;
}

/// The headers' numbers are made of these bits, and `kernels/epilogues.hip` reads them too.
#[derive(Clone, Copy)]
pub struct Epilogue(pub u32);

const PLAIN: u32 = 1;
const RELU: u32 = 2;
const BIAS: u32 = 4;
const RELU_GRADIENT: u32 = 8;
const BIAS_GRADIENT: u32 = 16;
const GELU: u32 = 32;
const GELU_GRADIENT: u32 = 64;
const AUXILIARY: u32 = 128;
const SUM_OF_A: u32 = 256;
const SUM_OF_B: u32 = 512;

impl Epilogue {
    pub const PLAIN: Self = Self(PLAIN);

    fn has(self, bits: u32) -> bool {
        self.0 & bits != 0
    }

    pub fn check(self, output: Type) -> Result {
        let is_valid = match self.0 & !(BIAS | AUXILIARY | BIAS_GRADIENT) {
            PLAIN | SUM_OF_A | SUM_OF_B => self.0.is_power_of_two(),
            0 => self.0 == BIAS,
            RELU | GELU => !self.has(BIAS_GRADIENT),
            RELU_GRADIENT | GELU_GRADIENT => self.has(AUXILIARY) && !self.has(BIAS),
            _ => false,
        };
        require(is_valid, "there is no such epilogue")?;
        let is_linear = matches!(self.0, PLAIN | BIAS | SUM_OF_A | SUM_OF_B) && output != Type::I32;
        let takes_type = self.0 == PLAIN || is_linear || output.widened() == Type::F32;
        supported(takes_type, "this epilogue needs floats of 32 bits or fewer")
    }

    /// The length of the bias, or of its gradient.
    pub fn bias_length(self, d: Matrix) -> i64 {
        if self.has(SUM_OF_B) {
            d.columns
        } else {
            d.rows
        }
    }

    pub fn multiply(
        self,
        batch: Batch,
        sink: Sink,
        [a, b]: [Matrix; 2],
        bias: Matrix,
        auxiliary: Matrix,
    ) -> Result {
        if self.0 == PLAIN || !sink.has_work(batch, &[a, b]).map(|_| !sink.d.is_empty())? {
            return batch.multiply(sink, a, b);
        }
        let d = sink.d;
        if self.has(BIAS | BIAS_GRADIENT | SUM_OF_A | SUM_OF_B) {
            bias.required()?;
        }
        if self.has(SUM_OF_A | SUM_OF_B) {
            sum_rows(
                batch,
                if self.has(SUM_OF_A) {
                    a
                } else {
                    b.transposed()
                },
                bias,
            )?;
            return batch.multiply(sink, a, b);
        }
        if self.has(AUXILIARY) {
            self.check_auxiliary(auxiliary)?;
        }
        if self.0 == BIAS && d.kind.is_basic() {
            batch.multiply(sink, a, b)?;
            let spread = Matrix::stepped(bias.kind, bias.data, d.shape(), (1, 0));
            let one = hipparcos_maths::Scalar::ONE;
            return batch.add(Sink::new(d, one, one), spread.spaced(bias.batch_step)?);
        }
        // The product is rounded to the result's type only once, at the end.
        let product = batch.temporary(Type::F32, d.shape())?;
        batch.multiply(
            Sink {
                d: *product,
                ..sink
            },
            a,
            b,
        )?;
        let (blocks, row_bits, column_bits) = walk(d.shape(), batch.count);
        let what = i64::from(self.0);
        let arguments: [&dyn Argument; 8] = [
            &what,
            &d,
            &*product,
            &bias,
            &auxiliary,
            &batch.count,
            &row_bits,
            &column_bits,
        ];
        blas_epilogue.launch(batch.stream, blocks, THREADS, &arguments)?;
        if self.has(BIAS_GRADIENT) {
            sum_rows(batch, *product, bias)?;
        }
        Ok(())
    }

    fn check_auxiliary(self, auxiliary: Matrix) -> Result {
        let Matrix {
            rows,
            column_step,
            batch_step,
            ..
        } = auxiliary.required()?;
        let unit = if self.has(RELU | RELU_GRADIENT) { 8 } else { 1 };
        let fits = column_step >= rows && column_step % unit == 0 && batch_step % unit == 0;
        require(
            fits,
            "the auxiliary matrix's pitch is too small, or no whole number of bytes",
        )
    }
}

fn sum_rows(batch: Batch, matrix: Matrix, sums: Matrix) -> Result {
    // Stored ones let the product take the kernel for vectors.
    let ones = Batch::one(batch.stream).duplicate(Matrix::ones(
        matrix.kind.widened(),
        matrix.columns,
        1,
    ))?;
    batch.multiply(Sink::replacing(sums), matrix, ones.spaced(0)?)
}

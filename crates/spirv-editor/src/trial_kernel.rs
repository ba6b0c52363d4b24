//! The kernel that tries a device's approximate functions.
//!
//! ```c
//! kernel void try_approximations(global float *pairs) {
//!   global float *own = pairs + 2 * get_global_id(0);
//!   own[0] = native_exp2(own[0]);                 // and so on for each function,
//!   own += 2 * POINTS;                            // whose second operand is own[1]
//! }
//! ```

use crate::writer::{FUNCTION, GLOBAL_STORAGE, POSITION, Writer};
use crate::{literal, op};

pub const TRIAL_KERNEL: &str = "try_approximations";

/// OpenCL's `native_` functions, with their numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Approximation {
    Cosine = 81,
    Quotient = 82,
    Exp2 = 84,
    Log2 = 87,
    Reciprocal = 90,
    InverseRoot = 91,
    Sine = 92,
    Root = 93,
}

/// Each function has `points` pairs of operands, and replaces the first of each by its result.
pub fn trial_kernel(functions: &[Approximation], points: u32) -> Vec<u8> {
    let mut writer = Writer::new(&[]);
    let opencl = writer.define(op::EXT_INST_IMPORT, &literal("OpenCL.std"));
    let [void, size, sizes] = writer.start_kernel(TRIAL_KERNEL);
    let float = writer.define(op::TYPE_FLOAT, &[32]);
    let pointer = writer.define(op::TYPE_POINTER, &[GLOBAL_STORAGE, float]);
    let [one, stride] = [1, 2 * points].map(|it| writer.value(op::CONSTANT, size, &[it, 0]));
    let signature = writer.define(op::TYPE_FUNCTION, &[void, pointer]);
    writer.line(op::FUNCTION, &[void, FUNCTION, 0, signature]);
    let pairs = writer.value(op::FUNCTION_PARAMETER, pointer, &[]);
    writer.define(op::LABEL, &[]);
    let position = writer.value(op::LOAD, sizes, &[POSITION]);
    let thread = writer.value(op::COMPOSITE_EXTRACT, size, &[position, 0]);
    let mut index = writer.value(op::I_ADD, size, &[thread, thread]);
    for &function in functions {
        let first = writer.value(op::IN_BOUNDS_PTR_ACCESS_CHAIN, pointer, &[pairs, index]);
        let mut operands = vec![
            opencl,
            function as u32,
            writer.value(op::LOAD, float, &[first]),
        ];
        if function == Approximation::Quotient {
            let second = writer.value(op::IN_BOUNDS_PTR_ACCESS_CHAIN, pointer, &[first, one]);
            operands.push(writer.value(op::LOAD, float, &[second]));
        }
        let result = writer.value(op::EXT_INST, float, &operands);
        writer.line(op::STORE, &[first, result]);
        index = writer.value(op::I_ADD, size, &[index, stride]);
    }
    writer.finish()
}

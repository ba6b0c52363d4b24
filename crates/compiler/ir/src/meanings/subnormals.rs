//! Makes subnormal `float`s count as zero, in a kernel that was built with `-ftz=true`.
//!
//! Such a kernel has the attribute [`FLUSH_ATTRIBUTE`]. Its target either sets the hardware's mode,
//! or has each operand and result flushed by integer instructions. Doubles never change.

use crate::Primitive;
use hipparcos_llvm::{Attribute, Builder, Module, Opcode, Position, Type, Value, ValueKind};

pub const FLUSH_ATTRIBUTE: &str = "hipparcos-flush";

const SIGN: u64 = 1 << 31;
const EXPONENT: u64 = 0xff << 23;
/// How far back a value is traced. An untraced one may be anything.
const DEEPEST: u32 = 4;

/// How a target flushes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flushing {
    ByHardware,
    ByInstructions,
}

/// What an instruction does with floats.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    /// It may make a subnormal number of normal ones.
    Computes,
    /// Its result is no float, or is never subnormal.
    Reads,
    /// Its result has an operand's magnitude. A processor does that without arithmetic.
    Passes,
}

pub fn flushes_subnormals(module: &Module) -> bool {
    let kernel = crate::kernel_function(module).ok();
    kernel.is_some_and(|kernel| kernel.has_attribute(Position::Function, FLUSH_ATTRIBUTE))
}

/// Readies any kernel for the lowering's optimiser. `llvm.canonicalize`, by which the device
/// library asks for a flushed number before it looks at the bits, becomes that or nothing.
pub fn settle_flushing(module: &Module) {
    let flushes = flushes_subnormals(module);
    for function in module.functions() {
        if function.intrinsic_name().as_deref() == Some("llvm.canonicalize") {
            for call in function.calls() {
                call.replace(match flushes && is_float(call) {
                    true => flush(&Builder::before(call), call.operand(0)),
                    false => call.operand(0),
                });
            }
        }
    }
    if flushes {
        declare_flushing(module);
    }
}

/// Has LLVM fold constants in this mode, and choose NVIDIA's flushing instructions.
fn declare_flushing(module: &Module) {
    for function in module.defined_functions() {
        function.add_attribute(Position::Function, Attribute::flushing_floats());
    }
}

/// Does nothing to a kernel that keeps its subnormal numbers.
pub fn flush_subnormals(module: &Module, means: Flushing) {
    if !flushes_subnormals(module) {
        return;
    }
    declare_flushing(module);
    let instructions = module.instructions();
    let mut operands = Vec::new();
    for &instruction in &instructions {
        let indices = 0..instruction.operand_count();
        let chosen = indices.filter(|index| must_flush(instruction, *index, means));
        operands.extend(chosen.map(|index| (instruction, index)));
    }
    for (instruction, index) in operands {
        let builder = Builder::before(instruction);
        instruction.set_operand(index, flush(&builder, instruction.operand(index)));
    }
    if means == Flushing::ByInstructions {
        let computes = |result: &Value| is_float(*result) && role(*result) == Some(Role::Computes);
        instructions
            .into_iter()
            .filter(computes)
            .for_each(flush_result);
    }
}

/// Makes a subnormal number a zero of its sign.
pub fn flush(builder: &Builder, number: Value) -> Value {
    let integer = number.ty().with_scalar(Type::i32());
    let bits = builder.bitcast(number, integer);
    let is_tiny = builder.is_zero(builder.and(bits, Value::int(integer, EXPONENT)));
    let zero = builder.and(bits, Value::int(integer, SIGN));
    builder.bitcast(builder.select(is_tiny, zero, bits), number.ty())
}

fn flush_result(result: Value) {
    let (users, flushed) = (result.users(), flush(&Builder::after(result), result));
    for user in users {
        user.replace_operand(result, flushed);
    }
}

fn is_float(value: Value) -> bool {
    value.ty().scalar() == Type::float()
}

fn role(instruction: Value) -> Option<Role> {
    use Opcode::*;
    Some(match instruction.opcode()? {
        FAdd | FSub | FMul | FDiv | FPTrunc => Role::Computes,
        FCmp | FPExt | SIToFP | UIToFP => Role::Reads,
        FNeg => Role::Passes,
        _ => match instruction.called_intrinsic()?.as_str() {
            "llvm.fma" => Role::Computes,
            "llvm.sqrt" | "llvm.floor" | "llvm.ceil" => Role::Reads,
            "llvm.fabs" | "llvm.minnum" | "llvm.maxnum" => Role::Passes,
            _ => return None,
        },
    })
}

fn must_flush(instruction: Value, index: usize, means: Flushing) -> bool {
    let operand = instruction.operand(index);
    let Some(own) = role(instruction).filter(|_| is_float(operand)) else {
        return false;
    };
    let is_raw = may_be_subnormal(operand, DEEPEST);
    match means {
        Flushing::ByInstructions => is_raw,
        Flushing::ByHardware if own == Role::Passes => {
            let flushes = |user| matches!(role(user), Some(Role::Computes | Role::Reads));
            is_raw && !instruction.users().into_iter().all(flushes)
        }
        Flushing::ByHardware => is_raw && may_be_dropped(instruction, index),
    }
}

/// LLVM drops a product by one, a difference from zero and a sum with minus zero, and a hot kernel's
/// other operands may turn out to be those. A running sum starts from plus zero, which is safe.
fn may_be_dropped(instruction: Value, index: usize) -> bool {
    let folds = |other: usize| may_fold(instruction.operand(other), DEEPEST);
    let is_open = |other: usize| !instruction.operand(other).is_constant();
    let is_sum = |other: usize| instruction.operand(other).is(Opcode::Phi);
    match instruction.opcode() {
        Some(Opcode::FMul | Opcode::FDiv) => is_open(1 - index) && folds(1 - index),
        Some(Opcode::FSub) => index == 0 && is_open(1) && folds(1),
        Some(Opcode::FAdd) => is_open(1 - index) && !is_sum(1 - index) && folds(1 - index),
        _ if instruction.called_intrinsic().as_deref() == Some("llvm.fma") && index < 2 => {
            (is_open(1 - index) || is_open(2)) && !is_sum(2) && folds(1 - index) && folds(2)
        }
        _ => false,
    }
}

fn may_be_subnormal(value: Value, depth: u32) -> bool {
    let any = |values: &[Value]| {
        depth == 0
            || values
                .iter()
                .any(|source| may_be_subnormal(*source, depth - 1))
    };
    match value.opcode() {
        None => value
            .as_f64()
            .is_none_or(|number| (number as f32).is_subnormal()),
        Some(Opcode::Phi) => any(&value.operands()),
        Some(Opcode::Select) => any(&value.operands()[1..]),
        Some(_) => role(value).is_none(),
    }
}

/// Whether a launch's integers and sizes may make this a constant.
fn may_fold(value: Value, depth: u32) -> bool {
    let folds = |operand: Value| depth == 0 || may_fold(operand, depth - 1);
    match value.opcode() {
        None => value.kind() != ValueKind::Argument || value.ty().is_int(),
        Some(Opcode::Phi) => value.operands().into_iter().any(folds),
        Some(Opcode::Select) => value.operands().into_iter().skip(1).any(folds),
        Some(Opcode::Call) => match Primitive::called_by(value) {
            Some(primitive) => matches!(primitive, Primitive::BlockSize | Primitive::GridSize),
            None => value.arguments().into_iter().all(folds),
        },
        Some(_) => value.address().is_none() && value.operands().into_iter().all(folds),
    }
}

//! Products of matrix tiles, which a warp does in its registers.
//!
//! The portable bodies loop, and convert each number after they fetch it. Here each is converted
//! once, and every shuffle has a constant pattern. The terms are added in the same order. The code
//! stays out of line: inlined, neighbouring products share shuffles, and spill them all.

use crate::processor::Processor;
use hipparcos_container::WARP_SIZE;
use hipparcos_ir::{NATIVE_PREFIX, Primitive, meanings};
use hipparcos_llvm::{Attribute, Builder, Linkage, Module, Position, Type, Value};

/// A placeholder takes the lane's number, which makes its result vary, and then the words of the
/// two factors and the sums.
const PLACEHOLDER: &str = "hipparcos.tile_product.";
const SUMS: usize = 4;

#[derive(Clone, Copy)]
enum Format {
    Half,
    Bfloat16,
    Tf32,
    Byte { signed: bool },
}

const FORMATS: [(&str, Format); 5] = [
    ("f16", Format::Half),
    ("bf16", Format::Bfloat16),
    ("tf32", Format::Tf32),
    ("s8", Format::Byte { signed: true }),
    ("u8", Format::Byte { signed: false }),
];

/// Replaces the portable products by placeholders, which come after a meeting of the warp.
pub fn set_aside(module: &Module) {
    for (name, _) in FORMATS {
        let function = module.function(&format!("{NATIVE_PREFIX}mma_{name}"));
        for call in function.into_iter().flat_map(Value::calls) {
            let builder = Builder::before(call);
            Primitive::SyncWarp.call(&builder, &[Value::i32(!0)]);
            let mut operands = vec![Primitive::Lane.call(&builder, &[])];
            operands.extend((call.arguments().into_iter()).flat_map(|it| elements(&builder, it)));
            let result = Type::structure(&[call.ty().scalar(); SUMS], false);
            let sums = builder.call_named(&format!("{PLACEHOLDER}{name}"), result, &operands);
            has_no_effect(sums.callee());
            sums.callee().add_flags(&["convergent"]);
            let insert = |all, cell| {
                builder.insert_element(all, builder.extract_value(sums, cell), Value::i32(cell))
            };
            call.replace((0..SUMS as u32).fold(Value::poison(call.ty()), insert));
        }
    }
}

fn elements(builder: &Builder, operand: Value) -> Vec<Value> {
    let element = |index| builder.extract_element(operand, Value::i32(index));
    match operand.ty().vector_length() {
        Some(length) => (0..length).map(element).collect(),
        None => vec![operand],
    }
}

fn has_no_effect(function: Value) {
    function.add_flags(&["nounwind", "willreturn"]);
    function.add_attribute(Position::Function, Attribute::number("memory", 0));
}

/// If `call` is of a placeholder, the function that does its work on a warp's vectors.
pub fn for_warp(module: &Module, call: Value, processor: &Processor) -> Option<Value> {
    let placeholder = call.called_function()?.name();
    let kind = placeholder.strip_prefix(PLACEHOLDER)?;
    let (_, format) = FORMATS.into_iter().find(|(name, _)| *name == kind)?;
    let name = format!("tile_product_{kind}");
    Some(module.function(&name).unwrap_or_else(|| {
        let wide = |value: Value| value.ty().vector(WARP_SIZE);
        let parameters: Vec<_> = call.arguments().into_iter().map(wide).collect();
        let result = Type::structure(&parameters[parameters.len() - SUMS..], false);
        let function = module.add_function(&name, Type::function(result, &parameters));
        function.set_linkage(Linkage::Internal);
        function.add_flags(&["noinline"]);
        has_no_effect(function);
        meanings::inherit(call.function(), function);
        processor.describe(function);
        write_product(function, format, processor.vector_bytes / 4);
        function
    }))
}

/// Lane `4g + t` computes rows g and g + 8 of columns 2t and 2t + 1.
fn write_product(function: Value, format: Format, register_lanes: u32) {
    let builder = Builder::at_end(function.add_block(""));
    let mut factors = function.parameters().split_off(1);
    let mut sums = factors.split_off(factors.len() - SUMS);
    let (left, right) = factors.split_at(factors.len() / 3 * 2);
    for (rows, columns) in left.chunks(2).zip(right) {
        let rows = [0, 1].map(|half| format.read(&builder, rows[half]));
        let columns = format.read(&builder, *columns);
        for part in 0..4 {
            for (index, number) in columns.iter().enumerate() {
                let own_row = || (0..WARP_SIZE).map(|lane| lane / 4 * 4 + part);
                let factors = [0, 1].map(|half| builder.permute(rows[half][index], own_row()));
                // Every register of a column's vector is the same.
                let others = [0, 4].map(|next| {
                    let own_column = (0..register_lanes).map(|lane| lane % 4 * 8 + next + part);
                    let register = builder.permute(*number, own_column);
                    builder.join(vec![register; (WARP_SIZE / register_lanes) as usize])
                });
                for (cell, sum) in sums.iter_mut().enumerate() {
                    *sum = multiply_add(&builder, factors[cell / 2], others[cell % 2], *sum);
                }
            }
        }
    }
    let insert = |all, (cell, sum)| builder.insert_value(all, sum, cell);
    let empty = Value::poison(function.value_type().result());
    builder.ret(Some((0..).zip(sums).fold(empty, insert)));
}

fn multiply_add(builder: &Builder, left: Value, right: Value, sum: Value) -> Value {
    match sum.ty().scalar().is_float() {
        true => builder.intrinsic("llvm.fma", &[sum.ty()], &[left, right, sum]),
        false => builder.add(sum, builder.mul(left, right)),
    }
}

impl Format {
    /// The numbers in each lane's word, lowest first.
    fn read(self, builder: &Builder, word: Value) -> Vec<Value> {
        let wide = |scalar| word.ty().with_scalar(scalar);
        let constant = |bits: u32| Value::int(word.ty(), bits.into());
        let float = |bits| builder.bitcast(bits, wide(Type::float()));
        let part = |shift, ty| builder.trunc(builder.lshr(word, constant(shift)), wide(ty));
        match self {
            Self::Half => Vec::from([0, 16].map(|shift| {
                let half = builder.bitcast(part(shift, Type::i16()), wide(Type::half()));
                builder.fpext(half, wide(Type::float()))
            })),
            Self::Bfloat16 => vec![
                float(builder.shl(word, constant(16))),
                float(builder.and(word, constant(0xffff << 16))),
            ],
            Self::Tf32 => vec![float(builder.and(word, constant(!0x1fff)))],
            Self::Byte { signed } => {
                let byte = |shift| builder.resize(part(shift, Type::i8()), word.ty(), signed);
                Vec::from([0, 8, 16, 24].map(byte))
            }
        }
    }
}

//! Loads matrix tiles, and multiplies them on the tensor cores.

use crate::primitives::{assembly, nvvm};
use hipparcos_ir::space;
use hipparcos_llvm::{Builder, Type, Value};

/// Every shape here came with this capability.
const SINCE_CAPABILITY: u32 = 80;
pub const MOVES_SINCE_CAPABILITY: u32 = 75;

/// For the replaceable function `load_matrices`.
pub fn load(builder: &Builder, call: Value) -> Option<Value> {
    let given = call.arguments();
    let count = given[1].as_u64()? as u32;
    let order = if given[2].as_u64()? == 0 {
        ""
    } else {
        ".trans"
    };
    let name = format!("ldmatrix.sync.aligned.m8n8.x{count}{order}.b16.p3");
    let result = match count {
        1 => Type::i32(),
        _ => Type::structure(&vec![Type::i32(); count as usize], false),
    };
    let row = builder.to_space(given[0], space::SHARED);
    let words = nvvm(builder, &name, result, &[row]);
    let word = |index| match count {
        1 => words,
        _ => builder.extract_value(words, index),
    };
    let gather = |vector, index| builder.insert_element(vector, word(index), Value::i32(index));
    Some((0..count).fold(Value::zero(call.ty()), gather))
}

pub fn transpose(builder: &Builder, call: Value) -> Value {
    let code = "movmatrix.sync.aligned.m8n8.trans.b16 $0, $1;";
    let word = assembly(builder, code, "=r,r", call);
    word.add_flags(&["convergent"]);
    word
}

/// For the replaceable function `mma_KIND`, whose registers are in PTX's order.
pub fn multiply(builder: &Builder, kind: &str, call: Value, capability: u32) -> Option<Value> {
    let (shape, types) = match kind {
        _ if capability < SINCE_CAPABILITY => return None,
        "f16" => ("m16n8k16", "f32.f16.f16.f32"),
        "bf16" => ("m16n8k16", "f32.bf16.bf16.f32"),
        "tf32" => ("m16n8k8", "f32.tf32.tf32.f32"),
        "s8" => ("m16n8k16", "s32.s8.s8.s32"),
        "u8" => ("m16n8k16", "s32.u8.u8.s32"),
        "f64" => ("m8n8k4", "f64.f64.f64.f64"),
        _ => return None,
    };
    let split = |operand: &Value| registers(builder, *operand);
    let operands: Vec<_> = call.arguments().iter().map(split).collect();
    let results = call.ty().members();
    let mut numbers = 0..;
    let mut list = |count| {
        let names: Vec<_> = (numbers.by_ref().take(count).map(|at| format!("${at}"))).collect();
        format!("{{{}}}", names.join(", "))
    };
    let counts = [results.len()]
        .into_iter()
        .chain(operands.iter().map(Vec::len));
    let lists = counts.map(&mut list).collect::<Vec<_>>().join(", ");
    let code = format!("mma.sync.aligned.{shape}.row.col.{types} {lists};");

    let inputs = operands.concat();
    let input_types: Vec<_> = inputs.iter().map(|input| input.ty()).collect();
    let outputs = results.iter().map(|ty| format!("={}", constraint(*ty)));
    let constraints = outputs.chain(input_types.iter().map(|ty| constraint(*ty).to_owned()));
    let constraints = constraints.collect::<Vec<_>>().join(",");
    let signature = Type::function(Type::structure(&results, false), &input_types);
    let assembly = Value::inline_assembly(signature, &code, &constraints, true);
    let tile = builder.call_as(signature, assembly, &inputs);
    tile.add_flags(&["convergent", "nounwind"]);
    let gather = |vector, at| {
        builder.insert_element(vector, builder.extract_value(tile, at), Value::i32(at))
    };
    Some((0..results.len() as u32).fold(Value::poison(call.ty()), gather))
}

fn registers(builder: &Builder, operand: Value) -> Vec<Value> {
    let element = |at| builder.extract_element(operand, Value::i32(at));
    match operand.ty().vector_length() {
        Some(length) => (0..length).map(element).collect(),
        None => vec![operand],
    }
}

fn constraint(ty: Type) -> &'static str {
    match ty {
        _ if ty == Type::float() => "f",
        _ if ty == Type::double() => "d",
        _ => "r",
    }
}

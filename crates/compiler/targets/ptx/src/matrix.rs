//! Multiplies matrix tiles on the tensor cores.

use hipparcos_llvm::{Builder, Type, Value};

/// Every shape here came with this capability.
const SINCE_CAPABILITY: u32 = 80;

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

//! Turns `printf` and failed assertions into calls of the device library's record writers.
//!
//! Targets inline everything, so what is known here is done here: constant strings move into a
//! constant format, and the kernel then only copies words.

use crate::State;
use crate::edit::{base_and_offset, calls_of, constant_text};
use hipparcos_container::services::Failure;
use hipparcos_ir::{Primitive, Result, space};
use hipparcos_llvm::{Builder, Linkage, Module, Opcode, Type, TypeKind, Value};
use hipparcos_printf::{FLOAT_TAG, Piece, Stream, pieces};

const ASSERTION: &[u8] =
    b"%s:%u: %s: block: [%u,%u,%u], thread: [%u,%u,%u] Assertion `%s` failed.\n";

pub fn run(module: &Module, _: &mut State) -> Result<()> {
    let calls = |name| {
        let mut calls = calls_of(module, name);
        calls.retain(|call| call.callee().is_declaration());
        calls
    };
    for call in calls("printf") {
        lower_printf(module, call, &call.arguments()[1..]);
    }
    for call in calls("vprintf") {
        if let Some(values) = unpack(module, call) {
            lower_printf(module, call, &values);
        }
    }
    for call in [calls("__assert_fail"), calls("__assertfail")].concat() {
        lower_assertion(module, call);
    }
    Ok(())
}

/// The arguments that clang has just stored in a structure for this call.
fn unpack(module: &Module, call: Value) -> Option<Vec<Value>> {
    let (buffer, layout) = (call.operand(1), module.layout());
    if buffer.is_zero() {
        return Some(Vec::new());
    }
    let ty = buffer.is(Opcode::Alloca).then(|| buffer.allocated_type())?;
    if !ty.to_string().starts_with("%printf_args") {
        return None;
    }
    let mut stores = Vec::new();
    let mut at = call;
    while stores.len() < ty.members().len() {
        at = at.previous()?;
        if at.is(Opcode::Store) && base_and_offset(&layout, at.operand(1)).0 == buffer {
            stores.push(at);
        }
    }
    let values = stores.iter().rev().map(|store| store.operand(0)).collect();
    stores.into_iter().for_each(Value::erase);
    Some(values)
}

fn lower_printf(module: &Module, call: Value, values: &[Value]) {
    let (builder, format) = (Builder::before(call), call.operand(0));
    match constant_text(&module.layout(), format) {
        Some(text) => print_known(module, &builder, Stream::Out, &text, values),
        None => print(&builder, Stream::Out, format, values),
    }
    let count = Value::int(call.ty(), values.len() as u64);
    call.replace(builder.select(builder.is_zero(format), Value::ones(call.ty()), count));
    // A promotion that is left behind would ask for a device with doubles.
    let mut promotions: Vec<_> = values.iter().filter(|at| at.is(Opcode::FPExt)).collect();
    promotions.dedup();
    for promotion in promotions.into_iter().filter(|at| !at.is_used()) {
        promotion.erase();
    }
}

fn lower_assertion(module: &Module, call: Value) {
    let [condition, file, line, function, ..] = call.arguments()[..] else {
        return;
    };
    let builder = Builder::before(call);
    let mut values = vec![file, line, function];
    for index in [Primitive::BlockIndex, Primitive::ThreadIndex] {
        values.extend((0..3).map(|axis| index.call(&builder, &[Value::i32(axis)])));
    }
    values.push(condition);
    print_known(module, &builder, Stream::Error, ASSERTION, &values);
    fail(&builder, Failure::Assert);
    call.erase();
}

/// Writes `message` to standard error, and fails the launch as a trap does.
pub fn fail_saying(module: &Module, builder: &Builder, message: &str) {
    let format = message.replace('%', "%%");
    print_known(module, builder, Stream::Error, format.as_bytes(), &[]);
    fail(builder, Failure::Trap);
}

fn fail(builder: &Builder, failure: Failure) {
    builder.call_named(
        "__hipparcos_fail",
        Type::void(),
        &[Value::i32(failure as u32)],
    );
}

fn print_known(module: &Module, builder: &Builder, to: Stream, format: &[u8], values: &[Value]) {
    let (mut format, values) = absorb_texts(module, format, values);
    let is_text = |piece| matches!(piece, Piece::Conversion(found) if found.letter == b's');
    let has_texts = pieces(&format).any(|(_, piece)| is_text(piece));
    format.resize((format.len() + 1).next_multiple_of(8), 0);
    let pointer = builder.to_space(add_text(module, &format), space::FLAT);
    if has_texts {
        return print(builder, to, pointer, &values);
    }
    let arguments = [
        Value::i32(to as u32),
        pointer,
        Value::i32(format.len() as u32 / 8),
        store_words(builder, &values),
        Value::i32(values.len() as u32),
    ];
    builder.call_named("__hipparcos_print_constant", Type::void(), &arguments);
}

fn print(builder: &Builder, to: Stream, format: Value, values: &[Value]) {
    let (words, count) = (store_words(builder, values), values.len() as u32);
    let arguments = [Value::i32(to as u32), format, words, Value::i32(count)];
    builder.call_named("__hipparcos_print", Type::void(), &arguments);
}

/// Moves the constant strings that a plain `%s` prints into the format.
fn absorb_texts(module: &Module, format: &[u8], mut values: &[Value]) -> (Vec<u8>, Vec<Value>) {
    let (mut new_format, mut kept, layout) = (Vec::new(), Vec::new(), module.layout());
    for (source, piece) in pieces(format) {
        let count = match piece {
            Piece::Conversion(conversion) => conversion.arguments().min(values.len()),
            Piece::Text(_) => 0,
        };
        let taken;
        (taken, values) = values.split_at(count);
        let plain = taken.first().filter(|_| source == b"%s");
        if let Some(text) = plain.and_then(|pointer| constant_text(&layout, *pointer)) {
            let escape = |byte: u8| std::iter::repeat_n(byte, 1 + usize::from(byte == b'%'));
            new_format.extend(text.into_iter().flat_map(escape));
        } else {
            new_format.extend(source);
            kept.extend(taken);
        }
    }
    (new_format, kept)
}

fn add_text(module: &Module, bytes: &[u8]) -> Value {
    let content = Value::bytes(bytes);
    let variable = module.add_variable("format", content.ty(), space::GLOBAL);
    variable.set_initializer(content);
    variable.set_linkage(Linkage::Private);
    variable.set_read_only(true);
    variable.set_unnamed_address();
    variable.set_alignment(8);
    variable
}

fn store_words(builder: &Builder, values: &[Value]) -> Value {
    let words = builder.alloca(Type::i64().array(values.len().max(1) as u64));
    for (index, value) in (0..).zip(values) {
        let word = builder.gep_in_bounds(Type::i64(), words, &[Value::i64(index)]);
        builder.store(to_word(builder, *value), word);
    }
    words
}

fn to_word(builder: &Builder, value: Value) -> Value {
    let word = Type::i64();
    match value.ty().kind() {
        TypeKind::Integer { .. } => builder.resize(value, word, true),
        TypeKind::Pointer { .. } => builder.ptr_to_int(builder.to_space(value, space::FLAT), word),
        TypeKind::Double if value.is(Opcode::FPExt) => to_word(builder, value.operand(0)),
        TypeKind::Double => builder.bitcast(value, word),
        TypeKind::LongDouble => builder.bitcast(builder.fptrunc(value, Type::double()), word),
        TypeKind::Half | TypeKind::BFloat | TypeKind::Float => {
            let bits = builder.bitcast(builder.fpext(value, Type::float()), Type::i32());
            let tag = Value::i64(u64::from(FLOAT_TAG) << 32);
            builder.or(builder.zext(bits, word), tag)
        }
        _ => Value::zero(word),
    }
}

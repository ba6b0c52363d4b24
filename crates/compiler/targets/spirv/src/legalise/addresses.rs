//! Makes every offset one in bytes, and every stack cell an array of words.

use crate::emit::Emit;
use crate::pipeline::State;
use hipparcos_ir::Result;
use hipparcos_llvm::{Builder, DataLayout, Module, Opcode, Type, Value};

pub fn run(module: &Module, _: &mut State) -> Result<()> {
    let layout = module.layout();
    for function in module.defined_functions() {
        for old in function.instructions() {
            match old.opcode() {
                Some(Opcode::GetElementPtr) => in_bytes(old, &layout),
                Some(Opcode::Alloca) => as_words(old, &layout),
                _ => {}
            }
        }
    }
    Ok(())
}

fn in_bytes(old: Value, layout: &DataLayout) {
    let emit = Emit::before(old);
    let (constant, terms) = layout.address_terms(old);
    let step = |base, bytes, in_bounds| match in_bounds {
        true => emit.gep_in_bounds(Type::i8(), base, &[bytes]),
        false => emit.offset(base, bytes),
    };
    let mut address = old.operand(0);
    // The steps are taken in another order than the indices', so only a lone one stays in bounds.
    let in_bounds = old.is_in_bounds() && terms.len() + usize::from(constant != 0) == 1;
    for (index, scale) in terms {
        let mut bytes = emit.term(index).signed(Type::i64());
        if scale != 1 {
            bytes = bytes * scale as u64;
            bytes.value.set_no_wrap(old.is_in_bounds(), false);
        }
        address = step(address, bytes.value, in_bounds);
    }
    if constant != 0 {
        address = step(address, Value::i64(constant as u64), in_bounds);
    }
    old.replace(address);
}

/// Structures, empty arrays and odd types then need no place in the module.
fn as_words(old: Value, layout: &DataLayout) {
    let (word, count) = words_of(old, layout);
    let new = Builder::before(old).alloca(Type::int(8 * word as u32).array(count));
    new.set_alignment(old.alignment());
    new.set_name(&old.name());
    old.replace(new);
}

/// The size and the number of the words that an `alloca` becomes.
pub fn words_of(alloca: Value, layout: &DataLayout) -> (u64, u64) {
    let count = alloca.operand(0).as_u64().expect("a fixed size");
    let bytes = (layout.size(alloca.allocated_type()) * count).max(1);
    let word = u64::from(alloca.alignment()).clamp(1, 8);
    (word, bytes.div_ceil(word))
}

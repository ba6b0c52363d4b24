//! Computes in integers what the driver does not promise to round correctly: division, roots and
//! `fma`, and all operations on doubles where it has none.

mod arithmetic;
mod checked;
mod doubles;
mod format;
mod lifted;
pub mod subnormals;

pub use doubles::whole_number;

use crate::emit::{Emit, Term, scalar_bits};
use crate::legalise::half::add_to_odd;
use crate::pipeline::State;
use hipparcos_ir::Result;
use hipparcos_job::spirv::{Ability, SpirvTarget};
use hipparcos_llvm::{Attribute, Builder, Module, Opcode, Position, Type, Value};
use hipparcos_simt::memory::ONLY_READS;

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    let target = state.target;
    for old in module.instructions() {
        if let Some(new) = replacement(module, old, target) {
            old.replace(new);
        }
    }
    match target.has(Ability::Doubles) {
        true => Ok(()),
        false => doubles::emulate(module),
    }
}

fn replacement(module: &Module, old: Value, target: SpirvTarget) -> Option<Value> {
    let is_float = old.ty() == Type::float();
    if !is_float && old.ty() != Type::double() {
        return None;
    }
    let (rounds, fuses) = match is_float {
        true => (Ability::RoundsDivision, Ability::FusesFloats),
        false => (Ability::RoundsDoubleDivision, Ability::FusesDoubles),
    };
    let (routine, ability, operands) = match old.called_intrinsic().as_deref() {
        None if old.is(Opcode::FDiv) => (Routine::Divide, rounds, old.operands()),
        Some("llvm.sqrt") => (Routine::Root, rounds, old.arguments()),
        Some("llvm.fma") => (Routine::MultiplyAndAdd, fuses, old.arguments()),
        _ => return None,
    };
    if target.has(ability) {
        return None;
    }
    let emit = Emit::before(old);
    let operands = operands.into_iter().map(|operand| emit.term(operand));
    if ability == Ability::FusesFloats && target.has(Ability::Doubles) {
        // A product of floats is exact in a double.
        let wide = Vec::from_iter(operands.map(|it| it.cast(Opcode::FPExt, Type::double())));
        let sum = add_to_odd(wide[0] * wide[1], wide[2]);
        return Some(sum.cast(Opcode::FPTrunc, old.ty()).value);
    }
    let (word, operands) = (Type::int(scalar_bits(old.ty())), Vec::from_iter(operands));
    let slowly = || {
        let bits = Vec::from_iter(operands.iter().map(|operand| operand.reinterpret(word)));
        routine.call(module, &emit, &bits).reinterpret(old.ty())
    };
    let has_fma = target.has(fuses) && (is_float || target.has(Ability::Doubles));
    let (result, is_proved) = match routine {
        Routine::Divide if has_fma => checked::divide(operands[0], operands[1]),
        Routine::Root if has_fma => checked::root(operands[0]),
        _ => return Some(slowly().value),
    };
    let result = emit.variable(result);
    emit.when(!is_proved, || emit.set(result, slowly()));
    Some(emit.get(result).value)
}

/// The long operations, each of which the module gets once, as a function of bits.
#[derive(Clone, Copy, Debug)]
enum Routine {
    Add,
    Multiply,
    MultiplyAndAdd,
    Divide,
    Root,
}

impl Routine {
    fn call<'a>(self, module: &Module, emit: &'a Emit, operands: &[Term]) -> Term<'a> {
        let body: Body = match self {
            Self::Add => |all| arithmetic::add(all[0], all[1]),
            Self::Multiply => |all| arithmetic::multiply(all[0], all[1]),
            Self::MultiplyAndAdd => |all| arithmetic::multiply_and_add(all[0], all[1], all[2]),
            Self::Divide => |all| arithmetic::divide(all[0], all[1]),
            Self::Root => |all| arithmetic::root(all[0]),
        };
        call_routine(module, emit, &format!("rounded_{self:?}"), body, operands)
    }
}

/// Emits a result from operands of its own type.
type Body = for<'a> fn(&[Term<'a>]) -> Term<'a>;

/// Calls the function of this name for the operands' type, which is defined at its first use.
fn call_routine<'a>(
    module: &Module,
    emit: &'a Emit,
    name: &str,
    body: Body,
    operands: &[Term],
) -> Term<'a> {
    let ty = operands[0].ty();
    let name = format!("{name}_{ty}");
    let define = || define_routine(module, &name, body, &vec![ty; operands.len()]);
    let function = module.function(&name).unwrap_or_else(define);
    emit.term(emit.call(
        function,
        &Vec::from_iter(operands.iter().map(|it| it.value)),
    ))
}

fn define_routine(module: &Module, name: &str, body: Body, types: &[Type]) -> Value {
    let function = module.add_function(name, Type::function(types[0], types));
    function.add_flags(&["nounwind", "willreturn"]);
    for attribute in [
        Attribute::number("memory", 0),
        Attribute::text(ONLY_READS, ""),
    ] {
        function.add_attribute(Position::Function, attribute);
    }
    let end = Builder::at_end(function.add_block("")).ret(Some(Value::zero(types[0])));
    let emit = Emit::before(end);
    let operands = Vec::from_iter(function.parameters().into_iter().map(|it| emit.term(it)));
    end.set_operand(0, body(&operands).value);
    function
}

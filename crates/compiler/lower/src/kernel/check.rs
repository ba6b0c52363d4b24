//! Refuses what is left that cannot run. It comes after the optimiser, so that, as with nvcc,
//! code that no kernel can reach does no harm. A `long double` that is only copied becomes an integer.

use crate::State;
use crate::edit::{REFUSED_PREFIX, demangled};
use crate::whole::retype;
use hipparcos_ir::{Error, Primitive, Result, expand_constant_users, space};
use hipparcos_llvm::{DataLayout, Module, Opcode, Type, TypeKind, Value, ValueKind};

pub fn run(module: &Module, state: &mut State) -> Result<()> {
    let advice = match state.kernel.region {
        Some(_) => "the file that defines it must name it in a `declare target` directive",
        None => "if another file defines it, compile with -fgpu-rdc or -rdc=true",
    };
    for instruction in module.instructions() {
        if let Some(message) = fault(instruction, advice) {
            return Err(Error::unsupported(instruction, message));
        }
    }
    for variable in module.variables() {
        let is_shared = variable.ty().address_space() == Some(space::SHARED);
        if is_shared || state.segment.places.contains_key(&variable.name()) {
            continue;
        }
        expand_constant_users(variable);
        if let Some(user) = variable.users().into_iter().find(|at| at.is_instruction()) {
            return Err(Error::unsupported(
                user,
                undefined("variable", variable, advice),
            ));
        }
    }
    let moves_long =
        |at: Value| is_long(at.ty()) || at.is(Opcode::Store) && is_long(at.accessed_type());
    if module.instructions().into_iter().any(moves_long) {
        retype::apply(module, |ty| match is_long(ty) {
            true => Type::int(DataLayout::new("").bits(ty) as u32),
            false => ty,
        })?;
    }
    Ok(())
}

fn undefined(what: &str, global: Value, advice: &str) -> String {
    let name = demangled(&global.name());
    format!("the device {what} '{name}' is not defined; {advice}")
}

fn is_long(ty: Type) -> bool {
    ty.kind() == TypeKind::LongDouble
}

fn only_moves(instruction: Value) -> bool {
    use Opcode::*;
    let moves = [
        Load,
        Store,
        Phi,
        Select,
        Freeze,
        BitCast,
        ExtractValue,
        InsertValue,
        Ret,
        Call,
    ];
    moves.into_iter().any(|opcode| instruction.is(opcode))
        && instruction.called_intrinsic().is_none()
}

fn fault(instruction: Value, advice: &str) -> Option<String> {
    use Opcode::*;
    let first = (instruction.operand_count() > 0).then(|| instruction.operand(0));
    let has_long = is_long(instruction.ty()) || first.is_some_and(|operand| is_long(operand.ty()));
    if has_long && !only_moves(instruction) {
        return Some("device code cannot compute with 'long double'".into());
    }
    match instruction.opcode()? {
        Call => call_fault(instruction, advice),
        Invoke | LandingPad | Resume => Some("device code cannot use exceptions".into()),
        IndirectBr | CallBr => Some("device code cannot use a computed goto".into()),
        _ => None,
    }
}

fn call_fault(call: Value, advice: &str) -> Option<String> {
    let callee = call.callee();
    if callee.kind() != ValueKind::Function {
        return Some("this call cannot be translated".into());
    }
    let name = callee.name();
    if let Some(message) = name.strip_prefix(REFUSED_PREFIX) {
        return Some(message.into());
    }
    if call.call_type() != callee.value_type() {
        let name = demangled(&name);
        return Some(format!("'{name}' is called with another type than it has"));
    }
    use Primitive::*;
    match Primitive::named(&name) {
        Some(ThreadIndex | BlockIndex | BlockSize | GridSize) => {
            let is_valid = call.operand(0).as_u64().is_some_and(|axis| axis < 3);
            (!is_valid).then(|| format!("the axis of {name} must be the constant 0, 1 or 2"))
        }
        None if callee.is_declaration() && callee.intrinsic_name().is_none() => {
            Some(undefined("function", callee, advice))
        }
        _ => None,
    }
}

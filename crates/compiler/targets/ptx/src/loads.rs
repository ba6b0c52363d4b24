//! Starts loads from global memory ahead of the divisions and square roots before them.
//!
//! The driver's compiler turns each of those into a branch to a slow path, and moves no load
//! across it. A thread would then wait for memory once after each, instead of once for all.

use hipparcos_ir::space;
use hipparcos_llvm::{Block, Builder, Module, Opcode, Position, Value};
use std::collections::HashSet;

/// Each load that moves holds a register meanwhile.
const MOST_LOADS: usize = 8;

pub fn start_early(module: &Module) {
    for function in module.defined_functions() {
        function.blocks().into_iter().for_each(reorder);
    }
}

/// A stretch of a block that starts with a hidden branch, and has no effect on memory.
struct Stretch {
    first: Value,
    members: HashSet<Value>,
    moved: usize,
}

fn reorder(block: Block) {
    let mut current: Option<Stretch> = None;
    for instruction in block.instructions() {
        match &mut current {
            _ if !is_pure(instruction) && !is_plain_load(instruction) => current = None,
            Some(stretch) if stretch.moved < MOST_LOADS => stretch.add(instruction),
            _ if hides_branch(instruction) => {
                current = Some(Stretch {
                    first: instruction,
                    members: HashSet::from([instruction]),
                    moved: 0,
                })
            }
            _ => {}
        }
    }
}

impl Stretch {
    fn add(&mut self, instruction: Value) {
        self.members.insert(instruction);
        let is_global = |load: Value| load.operand(0).ty().address_space() == Some(space::GLOBAL);
        if !is_plain_load(instruction) || !is_global(instruction) {
            return;
        }
        let mut steps = Vec::new();
        if self.collect(instruction.operand(0), &mut steps) {
            let builder = Builder::before(self.first);
            for step in steps.into_iter().chain([instruction]) {
                self.members.remove(&step);
                builder.move_here(step);
            }
            self.moved += 1;
        }
    }

    /// Lists, operands first, what must move for `value` to be known before the stretch. Fails
    /// if that is more than a little integer arithmetic.
    fn collect(&self, value: Value, steps: &mut Vec<Value>) -> bool {
        const MOST_STEPS: usize = 12;
        let mut pending = vec![(value, false)];
        while let Some((value, is_ready)) = pending.pop() {
            if !self.members.contains(&value) || steps.contains(&value) {
                continue;
            }
            if is_ready {
                steps.push(value);
            } else if is_address_arithmetic(value) && steps.len() + pending.len() < MOST_STEPS {
                pending.push((value, true));
                pending.extend(value.operands().into_iter().map(|operand| (operand, false)));
            } else {
                return false;
            }
        }
        true
    }
}

fn hides_branch(instruction: Value) -> bool {
    instruction.is(Opcode::FDiv) || instruction.called_intrinsic().as_deref() == Some("llvm.sqrt")
}

fn is_plain_load(instruction: Value) -> bool {
    instruction.is(Opcode::Load) && !instruction.is_volatile() && !instruction.is_atomic()
}

fn is_address_arithmetic(instruction: Value) -> bool {
    let is_integral = instruction.ty().is_int() || instruction.ty().is_pointer();
    let is_cheap = instruction.opcode().is_some_and(|opcode| {
        (opcode.is_binary() && !opcode.is_integer_division())
            || opcode.is_cast()
            || opcode == Opcode::GetElementPtr
    });
    is_integral && is_cheap
}

fn is_pure(instruction: Value) -> bool {
    match instruction.opcode() {
        Some(Opcode::Call) => instruction.called_function().is_some_and(|callee| {
            let memory = callee.attribute(Position::Function, "memory");
            memory.and_then(|effects| effects.as_number()) == Some(0)
                && callee.has_attribute(Position::Function, "willreturn")
        }),
        Some(
            Opcode::Load | Opcode::Store | Opcode::AtomicRmw | Opcode::CmpXchg | Opcode::Fence,
        ) => false,
        _ => true,
    }
}

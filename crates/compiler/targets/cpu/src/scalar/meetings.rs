//! Turns the places where threads meet into requests to the device, each with its position.
//!
//! The device always resumes the lanes of a warp that have the lowest position, so lanes that
//! part at a branch come together again after it, as on a GPU. Besides the primitives, lanes meet
//! before each access by which they could observe one another, and at the end of each round of a
//! loop in which they meet. A function's positions count from a base that its caller passes.
//! Lanes enter a recursive call together, and get a base below all their callers' positions.

use super::thread;
use hipparcos_ir::{
    Error, Flow, Loops, Primitive, Result, recursive_functions, space, underlying_objects,
};
use hipparcos_job::cpu_abi::{RUN_THREAD, Request};
use hipparcos_llvm::{Builder, Module, Opcode, Value};
use std::collections::{HashMap, HashSet};

/// The base of a kernel with recursion, and how far each recursive call lowers it.
const FIRST_BASE: u64 = 1 << 62;
const BASE_STEP: u64 = 1 << 36;

/// Returns whether threads meet at all.
pub fn lower(module: &Module, has_shared_memory: bool) -> Result<bool> {
    let entry = module.function(RUN_THREAD);
    let entry = entry.ok_or_else(|| Error::internal("the kernel has no entry"))?;
    let mut numbering = Numbering {
        has_shared_memory,
        spans: HashMap::new(),
        recursive: recursive_functions(module),
        meeting: HashSet::new(),
    };
    let mut pending = module.instructions();
    pending.retain(|instruction| numbering.own_meeting(*instruction).is_some());
    if pending.is_empty() {
        return Ok(false);
    }
    while let Some(function) = pending.pop().map(Value::function) {
        if numbering.meeting.insert(function) {
            pending.extend(function.calls());
        }
    }
    numbering.lower_function(entry);
    Ok(true)
}

enum Meeting {
    Primitive(Request),
    Step,
    /// A step, if any of these pointers turns out to be into shared memory.
    StepIfShared(Vec<Value>),
    /// A call of a function that has this many positions.
    Call(u64),
    RecursiveCall,
}

struct Numbering {
    has_shared_memory: bool,
    /// How many positions each function takes up, with those of its callees.
    spans: HashMap<Value, u64>,
    recursive: Vec<Value>,
    /// The functions that have a meeting, or call one that has.
    meeting: HashSet<Value>,
}

impl Numbering {
    fn lower_function(&mut self, function: Value) -> u64 {
        if let Some(span) = self.spans.get(&function) {
            return *span;
        }
        // A recursive call finds this, and needs no span.
        self.spans.insert(function, 0);
        let first_base = if self.recursive.is_empty() {
            0
        } else {
            FIRST_BASE
        };
        let mut span = 0_u64;
        for (at, meeting) in self.find_meetings(function) {
            let width = insert(at, meeting, first_base, span);
            span = span.saturating_add(width);
        }
        self.spans.insert(function, span);
        span
    }

    /// In the order of their positions.
    fn find_meetings(&mut self, function: Value) -> Vec<(Value, Meeting)> {
        let flow = Flow::of(function);
        let mut by_block: Vec<Vec<_>> = Vec::new();
        for block in &flow.blocks {
            let instructions = block.instructions().into_iter();
            let found = instructions.filter_map(|at| Some((at, self.meeting(at)?)));
            by_block.push(found.collect());
        }
        for round in Loops::of(&flow).all {
            if round.blocks.iter().any(|at| !by_block[*at].is_empty()) {
                for latch in round.latches {
                    by_block[latch].push((flow.blocks[latch].terminator(), Meeting::Step));
                }
            }
        }
        by_block.into_iter().flatten().collect()
    }

    fn meeting(&mut self, instruction: Value) -> Option<Meeting> {
        match instruction.called_function() {
            Some(callee) if self.recursive.contains(&callee) => {
                self.lower_function(callee);
                self.meeting
                    .contains(&callee)
                    .then_some(Meeting::RecursiveCall)
            }
            Some(callee) if !callee.is_declaration() => {
                let span = self.lower_function(callee);
                (span > 0).then_some(Meeting::Call(span))
            }
            _ => self.own_meeting(instruction),
        }
    }

    fn own_meeting(&self, instruction: Value) -> Option<Meeting> {
        if let Some(primitive) = Primitive::called_by(instruction) {
            return request(primitive).map(Meeting::Primitive);
        }
        let mut pointers = accessed_pointers(instruction);
        pointers.retain(|pointer| !is_private(*pointer));
        let any_in = |space| (pointers.iter()).any(|at| at.ty().address_space() == Some(space));
        let is_signal = instruction.is_volatile() || instruction.is_atomic();
        let is_seen = any_in(space::SHARED) || is_signal && !pointers.is_empty();
        if is_seen || instruction.is(Opcode::Fence) {
            return Some(Meeting::Step);
        }
        let may_be_shared = self.has_shared_memory && any_in(space::FLAT);
        may_be_shared.then_some(Meeting::StepIfShared(pointers))
    }
}

fn request(primitive: Primitive) -> Option<Request> {
    Some(match primitive {
        Primitive::Barrier | Primitive::BarrierCount => Request::Barrier,
        Primitive::ActiveMask => Request::ActiveMask,
        Primitive::ConvergedMask => Request::ConvergedMask,
        Primitive::SyncWarp => Request::SyncWarp,
        Primitive::Ballot => Request::Ballot,
        Primitive::Shuffle => Request::Shuffle,
        Primitive::Yield => Request::Yield,
        _ => return None,
    })
}

fn accessed_pointers(instruction: Value) -> Vec<Value> {
    match instruction.called_intrinsic() {
        Some(name) if name.starts_with("llvm.mem") => {
            let operands = instruction.arguments().into_iter();
            operands.filter(|at| at.ty().is_pointer()).collect()
        }
        _ => instruction.address().into_iter().collect(),
    }
}

fn is_private(pointer: Value) -> bool {
    let is_own = |object: &Value| object.is(Opcode::Alloca) || thread::is_launch_data(*object);
    underlying_objects(pointer).iter().all(is_own)
}

/// Returns how many positions the meeting takes up.
fn insert(at: Value, meeting: Meeting, first_base: u64, offset: u64) -> u64 {
    let builder = Builder::before(at);
    let base = match at.function().parameters()[..] {
        [.., base, _] => base,
        _ => Value::i64(first_base),
    };
    let position = builder.add(base, Value::i64(offset));
    match meeting {
        Meeting::Call(span) => {
            at.set_operand(at.arguments().len() - 2, position);
            return span;
        }
        Meeting::RecursiveCall => {
            thread::meet(&builder, Request::Step, position, &[]);
            at.set_operand(
                at.arguments().len() - 2,
                builder.sub(base, Value::i64(BASE_STEP)),
            );
        }
        Meeting::Primitive(request) => {
            let answer = thread::meet(&builder, request, position, &at.arguments());
            match at.ty().is_void() {
                true => at.erase(),
                false => at.replace(answer),
            }
        }
        Meeting::Step => {
            thread::meet(&builder, Request::Step, position, &[]);
        }
        Meeting::StepIfShared(pointers) => {
            let tests = pointers.iter().map(|at| thread::is_shared(&builder, *at));
            let any = tests.fold(Value::bool(false), |any, test| builder.or(test, any));
            thread::meet(
                &hipparcos_ir::only_if(any, at),
                Request::Step,
                position,
                &[],
            );
        }
    }
    1
}

//! Recursive functions. Each gets a vector form that takes a mask, so a gang goes as deep as its
//! deepest lane, on the host thread's own stack.

use super::values::{Mask, Wide};
use super::{Emitter, Input, SCRATCH_MARGIN};
use crate::gang::Gang;
use crate::prepare::calls::PASSED;
use hipparcos_ir::{meanings, only_if, space};
use hipparcos_job::cpu_abi::STACK_RESERVE;
use hipparcos_llvm::{Builder, IntPredicate, Linkage, Opcode, Type, Value};

/// The mask and the start of the stack come before the function's own parameters.
const ADDED: usize = 2;

/// Writes the vector form of `input.kernel`, which is a recursive function.
pub fn fill_recursive(gang: &Gang, input: &Input) {
    let scalar = input.kernel;
    let mut gang = gang.clone();
    let function = declare(input, scalar);
    let builder = Builder::at_end(function.add_block("start"));
    let parameters = function.parameters();
    // The function's private arrays are all the scratch memory that it can name.
    let margin = SCRATCH_MARGIN.next_multiple_of(input.arrays.alignment);
    gang.scratch = builder.alloca(Type::i8().array(input.arrays.bytes + 2 * margin));
    gang.scratch.set_alignment(input.arrays.alignment as u32);
    gang.frame = builder.offset(gang.scratch, Value::i64(margin));
    (gang.function, gang.stack_start) = (function, parameters[1]);
    let tree = crate::analysis::tree::build(input.analysis);
    let mut emitter = Emitter::new(&gang, input, &tree, builder);
    for (own, given) in scalar.parameters().into_iter().zip(&parameters[ADDED..]) {
        let wide = match given.ty().is_vector() {
            true => Wide::Vector(*given),
            false => Wide::Bases(vec![*given]),
        };
        emitter.values.insert(own, wide);
    }
    let ty = function.value_type().result();
    emitter.result = (!ty.is_void()).then(|| emitter.builder.alloca(ty));
    emitter.run(0, Mask::partial(parameters[0]));
    let result = emitter.result.map(|cell| emitter.builder.load(ty, cell));
    emitter.builder.ret(result);
    guard_stack(function, gang.stack_start);
}

/// The parameters that differ from lane to lane.
pub fn varying_parameters(function: Value) -> Vec<Value> {
    let mut parameters = function.parameters();
    parameters.truncate(parameters.len() - PASSED.len());
    parameters
}

fn declare(input: &Input, scalar: Value) -> Value {
    let (name, lanes) = (format!("{}.gang", scalar.name()), input.geometry.lanes);
    input.module.function(&name).unwrap_or_else(|| {
        let mut types = vec![Type::int(lanes), Type::pointer(space::FLAT)];
        types.extend(
            varying_parameters(scalar)
                .iter()
                .map(|it| it.ty().vector(lanes)),
        );
        types.extend(PASSED.map(|primitive| primitive.result()));
        let result = match scalar.value_type().result() {
            void if void.is_void() => void,
            result => super::values::widened(result, lanes),
        };
        let function = input
            .module
            .add_function(&name, Type::function(result, &types));
        function.set_linkage(Linkage::Internal);
        function.add_flags(&["nounwind"]);
        meanings::inherit(scalar, function);
        input.processor.describe(function);
        function
    })
}

/// Near the end of the stack, it touches the guard page below, which the device reports.
fn guard_stack(function: Value, stack_start: Value) {
    let mut instructions = function.entry().instructions().into_iter();
    let first = (instructions.find(|it| !it.is(Opcode::Alloca))).expect("a terminator");
    let builder = Builder::before(first);
    let frame = builder.intrinsic("llvm.stacksave", &[stack_start.ty()], &[]);
    let limit = builder.offset(stack_start, Value::i64(STACK_RESERVE as u64));
    let overflow = only_if(builder.icmp(IntPredicate::Ult, frame, limit), first);
    let guard = overflow.offset(stack_start, Value::signed(Type::i64(), -1));
    overflow
        .store(Value::zero(Type::i8()), guard)
        .set_volatile(true);
}

impl Emitter<'_> {
    pub(super) fn call_recursive(&mut self, call: Value) {
        let mut operands = vec![self.mask.bits, self.gang.stack_start];
        let own = varying_parameters(call.callee()).len();
        for (index, operand) in call.arguments().into_iter().enumerate() {
            operands.push(match index < own {
                true => self.builder.freeze(self.vector(operand)),
                false => self.scalar(operand),
            });
        }
        let result = self
            .builder
            .call(declare(self.input, call.callee()), &operands);
        if !call.ty().is_void() {
            self.define(call, result);
        }
    }

    /// Keeps what the active lanes return.
    pub(super) fn note_result(&self, end: Value) {
        if let Some(cell) = self.result.filter(|_| end.is(Opcode::Ret)) {
            let earlier = self.builder.load(cell.allocated_type(), cell);
            let flags = self.flags(self.mask.bits);
            let result = self.choose(flags, self.vector(end.operand(0)), earlier);
            self.builder.store(result, cell);
        }
    }
}

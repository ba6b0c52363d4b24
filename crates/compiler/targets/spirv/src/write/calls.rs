//! Calls: of the module's functions, of the intrinsics that OpenCL has, and of [`builtin`]s.

use super::Writer;
use crate::builtin::{self, Builtin};
use hipparcos_ir::{Error, Result};
use hipparcos_llvm::{Type, Value};
use rspirv::dr::Operand;
use rspirv::spirv::{BuiltIn, Capability, MemoryAccess, Op, OpenclStd100Op, PackedVectorFormat};

const FLOAT_ADDITION_EXTENSION: &str = "SPV_EXT_shader_atomic_float_add";

impl Writer {
    pub(super) fn call(&mut self, call: Value) -> Result<()> {
        let arguments = call.arguments();
        let literal = |index: usize| arguments[index].as_u64().expect("a constant") as u32;
        match builtin::called_by(call) {
            Some(Builtin::Instruction(op @ (Op::SDot | Op::UDot))) => self.dot_product(call, op),
            Some(Builtin::Instruction(op)) => self.plain_instruction(call, op),
            Some(Builtin::OpenCl(function)) => self.extended(call, function, &arguments)?,
            Some(Builtin::Variable(which)) => self.read_built_in(call, which, literal(0)),
            Some(Builtin::SpecialisationConstant) => self.specialisation_constant(call, literal(0)),
            None if !call.callee().is_declaration() => {
                let operands = self.ids_of(&[vec![call.callee()], arguments].concat());
                self.define(call, Op::FunctionCall, operands);
            }
            None => {
                let name = call.called_intrinsic().unwrap_or_default();
                let unknown = || Error::internal(format!("SPIR-V has no `{call}`"));
                let function = builtin::for_intrinsic(&name).ok_or_else(unknown)?;
                // OpenCL's `clz` needs no word on what zero gives.
                let count = if function == OpenclStd100Op::clz {
                    1
                } else {
                    arguments.len()
                };
                self.extended(call, function, &arguments[..count])?;
            }
        }
        Ok(())
    }

    fn extended(
        &mut self,
        call: Value,
        function: OpenclStd100Op,
        arguments: &[Value],
    ) -> Result<()> {
        if self.shader.is_some() {
            return self.glsl(call, function, arguments);
        }
        let operands = self.extended_operands(function as u32, arguments);
        self.define_with(call, Op::ExtInst, operands);
        Ok(())
    }

    pub(super) fn extended_operands(&mut self, function: u32, arguments: &[Value]) -> Vec<Operand> {
        let head = [
            Operand::IdRef(self.functions),
            Operand::LiteralExtInstInteger(function),
        ];
        let arguments = self.ids_of(arguments).into_iter().map(Operand::IdRef);
        head.into_iter().chain(arguments).collect()
    }

    /// All of its operands are ids. That of an atomic instruction is a pointer to what it works on.
    fn plain_instruction(&mut self, call: Value, op: Op) {
        let arguments = call.arguments();
        let mut operands = self.ids_of(&arguments);
        if arguments[0].ty().is_pointer() {
            let content = builtin::atomic_type(call);
            operands[0] = self.typed(arguments[0], content);
            self.capabilities
                .extend((content == Type::i64()).then_some(Capability::Int64Atomics));
        }
        self.capabilities.extend(match op {
            Op::GroupNonUniformBallot => Some(Capability::GroupNonUniformBallot),
            Op::GroupNonUniformShuffle => Some(Capability::GroupNonUniformShuffle),
            Op::GroupNonUniformShuffleUp | Op::GroupNonUniformShuffleDown => {
                Some(Capability::GroupNonUniformShuffleRelative)
            }
            Op::AtomicFAddEXT if call.ty() == Type::float() => {
                Some(Capability::AtomicFloat32AddEXT)
            }
            Op::AtomicFAddEXT => Some(Capability::AtomicFloat64AddEXT),
            _ => None,
        });
        self.extensions
            .extend((op == Op::AtomicFAddEXT).then_some(FLOAT_ADDITION_EXTENSION));
        match call.ty().is_void() {
            true => self.act(op, operands.into_iter().map(Operand::IdRef).collect()),
            false => self.define(call, op, operands),
        }
    }

    fn dot_product(&mut self, call: Value, op: Op) {
        self.capabilities.extend([
            Capability::DotProduct,
            Capability::DotProductInput4x8BitPacked,
        ]);
        self.extensions.insert("SPV_KHR_integer_dot_product");
        let words = self
            .ids_of(&call.arguments())
            .into_iter()
            .map(Operand::IdRef);
        let format = Operand::PackedVectorFormat(PackedVectorFormat::PackedVectorFormat4x8Bit);
        self.define_with(call, op, words.chain([format]).collect());
    }

    fn read_built_in(&mut self, call: Value, which: BuiltIn, axis: u32) {
        if which == BuiltIn::SubgroupLocalInvocationId {
            self.capabilities.insert(Capability::GroupNonUniform);
            let variable = self.built_in(which, call.ty());
            return self.define(call, Op::Load, [variable]);
        }
        let content = call.ty().vector(3);
        let (variable, ty) = (self.built_in(which, content), self.ty(content));
        let mut operands = vec![Operand::IdRef(variable)];
        if self.shader.is_none() {
            let aligned = Operand::MemoryAccess(MemoryAccess::ALIGNED);
            operands.extend([aligned, Operand::LiteralBit32(32)]);
        }
        let all = self.fresh(Op::Load, ty, operands);
        self.define_with(
            call,
            Op::CompositeExtract,
            vec![Operand::IdRef(all), Operand::LiteralBit32(axis)],
        );
    }

    fn specialisation_constant(&mut self, call: Value, number: u32) {
        let constant = self.numbered_constant(number, 0);
        self.define(call, Op::CopyObject, [constant]);
    }
}

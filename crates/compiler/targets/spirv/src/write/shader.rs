//! What a shader has in place of a kernel's pointers, parameters, functions and free flow.

use super::Writer;
use crate::builtin::{self, GLOBAL, SHARED, Scope};
use crate::pipeline::State;
use crate::shader::{DEVICE_SCOPE, PUSHED_WORD, ends_in_stack};
use hipparcos_ir::{Construct, Error, Result};
use hipparcos_job::shader_abi::{self, constant};
use hipparcos_job::spirv::Ability;
use hipparcos_llvm::{Block, Module, Opcode, Type, Value};
use hipparcos_spirv_editor::{Factors, fma_by_dot, tile_product};
use rspirv::dr::Operand::{self, IdRef, LiteralBit32};
use rspirv::spirv::{
    AddressingModel, BuiltIn, Capability, Decoration, ExecutionMode, ExecutionModel, GlslStd450Op,
    LoopControl, MemoryAccess, MemoryModel, Op, OpenclStd100Op, SelectionControl, StorageClass,
    Word,
};
use std::collections::{HashMap, HashSet};

#[derive(Default)]
pub struct Shader {
    constructs: HashMap<Block, Construct>,
    stack_words: u32,
    pushed_words: u32,
    pushed: Option<Word>,
    /// Shared memory is accessed as several types.
    aliases: bool,
    fuses_by_dots: bool,
    shared: Vec<(Type, Word)>,
    /// By the token of their [product](crate::shader::tiles).
    tile_sums: HashMap<Value, Vec<Word>>,
}

impl Shader {
    pub fn new(module: &Module, state: &State) -> Self {
        let is_shared = |pointer: Value| pointer.ty() == Type::pointer(SHARED);
        let shared_type = |instruction: Value| match instruction.address() {
            Some(pointer) => is_shared(pointer).then(|| instruction.accessed_type()),
            None => (instruction.is(Opcode::Call) && is_shared(instruction.operand(0)))
                .then(|| builtin::atomic_type(instruction)),
        };
        let types: HashSet<_> = module
            .instructions()
            .into_iter()
            .filter_map(shared_type)
            .collect();
        Self {
            constructs: state.constructs.clone(),
            stack_words: state.form.stack_bytes / 4,
            pushed_words: (shader_abi::FIRST_PARAMETER + state.form.parameters.len()) as u32,
            aliases: types.len() > 1,
            fuses_by_dots: state.target.has(Ability::SubnormalDots),
            ..Self::default()
        }
    }
}

impl Writer {
    fn shader(&mut self) -> &mut Shader {
        self.shader.as_mut().expect("a shader")
    }

    pub(super) fn start_shader(&mut self) {
        // The version of Vulkan 1.2.
        self.out.set_version(1, 5);
        (self.out).memory_model(
            AddressingModel::PhysicalStorageBuffer64,
            MemoryModel::Vulkan,
        );
        self.functions = self.out.ext_inst_import("GLSL.std.450");
        self.capabilities.extend([
            Capability::Shader,
            Capability::PhysicalStorageBufferAddresses,
            Capability::VulkanMemoryModel,
        ]);
    }

    pub(super) fn shader_entry_point(&mut self, kernel: Value, state: &State) {
        let (id, mut interface) = (
            self.id(kernel),
            Vec::from_iter(self.built_ins.values().copied()),
        );
        interface.extend(self.shader().pushed);
        interface.extend(self.shader().shared.iter().map(|(_, variable)| *variable));
        (self.out).entry_point(ExecutionModel::GLCompute, id, kernel.name(), interface);
        match state.block {
            Some([x, y, z]) => {
                (self.out).execution_mode(id, ExecutionMode::LocalSize, [x * y * z, 1, 1])
            }
            None => self.leave_group_size_open(),
        }
        for (ty, bits, keeps_subnormals) in [
            (Type::half(), 16, Ability::HalfSubnormals),
            (Type::float(), 32, Ability::FloatSubnormals),
            (Type::double(), 64, Ability::DoubleSubnormals),
        ] {
            if !self.types.contains_key(&ty) {
                continue;
            }
            self.capabilities
                .insert(Capability::SignedZeroInfNanPreserve);
            (self.out).execution_mode(id, ExecutionMode::SignedZeroInfNanPreserve, [bits]);
            // All drivers round wider types so, and NVIDIA's then no longer fuses a dot product.
            if bits == 16 {
                self.capabilities.insert(Capability::RoundingModeRTE);
                (self.out).execution_mode(id, ExecutionMode::RoundingModeRTE, [bits]);
            }
            if state.target.has(keeps_subnormals) {
                self.capabilities.insert(Capability::DenormPreserve);
                self.out
                    .execution_mode(id, ExecutionMode::DenormPreserve, [bits]);
            }
        }
        if state.form.native_warps {
            // The back end asks for sub-groups of 32 when it finds this.
            self.capabilities.insert(Capability::GroupNonUniformBallot);
            self.extensions.insert("SPV_KHR_maximal_reconvergence");
            (self.out).execution_mode(id, ExecutionMode::MaximallyReconvergesKHR, []);
        }
    }

    fn leave_group_size_open(&mut self) {
        let (threads, one) = (
            self.numbered_constant(constant::THREADS, 1),
            self.id(Value::i32(1)),
        );
        let (ty, sizes) = (
            self.ty(Type::i32().vector(3)),
            [threads, one, one].map(IdRef),
        );
        let size = self.global(Op::SpecConstantComposite, Some(ty), sizes.to_vec());
        (self.out).decorate(
            size,
            Decoration::BuiltIn,
            [Operand::BuiltIn(BuiltIn::WorkgroupSize)],
        );
    }

    /// Returns whether that is all that the instruction needs.
    pub(super) fn shader_instruction(&mut self, instruction: Value) -> bool {
        match instruction.opcode().expect("an instruction") {
            // Each access makes its own pointer.
            _ if instruction.ty().is_pointer() => return true,
            Opcode::Call if instruction.callee().name() == PUSHED_WORD => {
                self.read_pushed_word(instruction);
                return true;
            }
            Opcode::Call if builtin::is(instruction, Op::CooperativeMatrixMulAddKHR) => {
                self.multiply_tiles(instruction);
                return true;
            }
            Opcode::Call if builtin::is(instruction, Op::CompositeExtract) => {
                let index = instruction.operand(1).as_u64().expect("a constant") as usize;
                let sum = self.shader().tile_sums[&instruction.operand(0)][index];
                self.define(instruction, Op::CopyObject, [sum]);
                return true;
            }
            Opcode::Br => self.begin_construct(instruction.block()),
            // A driver would otherwise fuse and reorder these, and drop a conversion and its inverse.
            Opcode::FAdd | Opcode::FSub | Opcode::FMul | Opcode::FDiv | Opcode::FNeg => {
                self.keep_exact(instruction)
            }
            Opcode::FPTrunc
            | Opcode::FPExt
            | Opcode::SIToFP
            | Opcode::UIToFP
            | Opcode::FPToSI
            | Opcode::FPToUI => self.keep_exact(instruction),
            _ => {}
        }
        false
    }

    fn multiply_tiles(&mut self, call: Value) {
        let arguments = call.arguments();
        let factors = Factors::ALL[arguments[0].as_u64().expect("a constant") as usize];
        // The builder finds the types that are declared, but we would not find those that it declares.
        match factors {
            Factors::Halves => _ = [Type::half().vector(2), Type::float()].map(|ty| self.ty(ty)),
            _ => _ = self.ty(Type::i8().vector(4)),
        }
        self.capabilities.insert(Capability::CooperativeMatrixKHR);
        self.extensions.insert("SPV_KHR_cooperative_matrix");
        let words = self.ids_of(&arguments[1..]);
        let sums = tile_product(&mut self.out, factors, &words).expect("a block is open");
        self.shader().tile_sums.insert(call, sums);
    }

    fn keep_exact(&mut self, instruction: Value) {
        let id = self.id(instruction);
        self.out.decorate(id, Decoration::NoContraction, []);
    }

    fn begin_construct(&mut self, header: Block) {
        let construct = self.shader().constructs.get(&header).copied();
        let mut label = |block: Block| IdRef(self.id(block.as_value()));
        let (op, operands) = match construct {
            Some(Construct::Selection { merge }) => {
                let control = Operand::SelectionControl(SelectionControl::NONE);
                (Op::SelectionMerge, vec![label(merge), control])
            }
            Some(Construct::Loop { merge, latch }) => {
                let control = Operand::LoopControl(LoopControl::NONE);
                (Op::LoopMerge, vec![label(merge), label(latch), control])
            }
            None => return,
        };
        self.act(op, operands);
    }

    /// The function of GLSL's that does what this one of OpenCL's does.
    pub(super) fn glsl(
        &mut self,
        call: Value,
        function: OpenclStd100Op,
        arguments: &[Value],
    ) -> Result<()> {
        let same = match function {
            OpenclStd100Op::fma if self.shader().fuses_by_dots && call.ty() == Type::float() => {
                let (_, float) = (self.ty(call.ty().vector(2)), self.ty(call.ty()));
                let operands = [0, 1, 2].map(|index| self.id(arguments[index]));
                let dot = fma_by_dot(&mut self.out, float, operands).expect("a block is open");
                self.out.decorate(dot, Decoration::NoContraction, []);
                self.define(call, Op::CopyObject, [dot]);
                return Ok(());
            }
            OpenclStd100Op::fma => GlslStd450Op::Fma,
            OpenclStd100Op::sqrt => GlslStd450Op::Sqrt,
            OpenclStd100Op::fabs => GlslStd450Op::FAbs,
            OpenclStd100Op::floor => GlslStd450Op::Floor,
            OpenclStd100Op::ceil => GlslStd450Op::Ceil,
            OpenclStd100Op::trunc => GlslStd450Op::Trunc,
            OpenclStd100Op::rint => GlslStd450Op::RoundEven,
            OpenclStd100Op::fmin => GlslStd450Op::NMin,
            OpenclStd100Op::fmax => GlslStd450Op::NMax,
            OpenclStd100Op::native_exp2 => GlslStd450Op::Exp2,
            OpenclStd100Op::native_log2 => GlslStd450Op::Log2,
            OpenclStd100Op::native_sin => GlslStd450Op::Sin,
            OpenclStd100Op::native_cos => GlslStd450Op::Cos,
            OpenclStd100Op::native_sqrt => GlslStd450Op::Sqrt,
            OpenclStd100Op::native_rsqrt => GlslStd450Op::InverseSqrt,
            OpenclStd100Op::native_recip | OpenclStd100Op::native_divide => {
                let operands = [&[Value::float(call.ty(), 1.0)], arguments].concat();
                let operands = self.ids_of(&operands[operands.len() - 2..]);
                self.define(call, Op::FDiv, operands);
                return Ok(());
            }
            OpenclStd100Op::clz => {
                let operands = self.extended_operands(GlslStd450Op::FindUMsb as u32, arguments);
                let (ty, last) = (self.ty(call.ty()), self.id(Value::i32(31)));
                let highest = self.fresh(Op::ExtInst, ty, operands);
                self.define(call, Op::ISub, [last, highest]);
                return Ok(());
            }
            _ => return Err(Error::internal(format!("a shader has no `{call}`"))),
        };
        let operands = self.extended_operands(same as u32, arguments);
        self.define_with(call, Op::ExtInst, operands);
        self.keep_exact(call);
        Ok(())
    }

    fn read_pushed_word(&mut self, call: Value) {
        let variable = self.shader().pushed.unwrap_or_else(|| {
            let words = Value::i32(self.shader().pushed_words);
            let length = self.id(words);
            self.block_variable(StorageClass::PushConstant, Type::i64(), length)
        });
        self.shader().pushed = Some(variable);
        let path = [Value::i32(0), call.operand(0)];
        let pointer = self.element(StorageClass::PushConstant, variable, &path, Type::i64());
        self.define(call, Op::Load, [pointer]);
    }

    fn element(&mut self, class: StorageClass, variable: Word, path: &[Value], ty: Type) -> Word {
        let target = self.ty(ty);
        let (pointer, path) = (self.pointer_in(class, target), self.ids_of(path));
        let operands = [variable].into_iter().chain(path).map(IdRef);
        self.fresh(Op::AccessChain, pointer, operands.collect())
    }

    fn array_type(&mut self, element: Type, length: Word) -> Word {
        let operands = vec![IdRef(self.ty(element)), IdRef(length)];
        self.global(Op::TypeArray, None, operands)
    }

    /// A block with an explicit layout, whose one member is an array.
    fn block_variable(&mut self, class: StorageClass, element: Type, length: Word) -> Word {
        let (array, stride) = (self.array_type(element, length), self.layout.size(element));
        (self.out).decorate(
            array,
            Decoration::ArrayStride,
            [LiteralBit32(stride as u32)],
        );
        let block = self.global(Op::TypeStruct, None, vec![IdRef(array)]);
        self.out.decorate(block, Decoration::Block, []);
        (self.out).member_decorate(block, 0, Decoration::Offset, [LiteralBit32(0)]);
        self.module_variable(class, block)
    }

    fn shared_array(&mut self, element: Type) -> Word {
        if let Some((_, known)) = self.shader().shared.iter().find(|(ty, _)| *ty == element) {
            return *known;
        }
        let bytes = self.layout.size(element);
        let length = self.numbered_constant(constant::SHARED_ELEMENTS[bytes.ilog2() as usize], 1);
        let variable = if self.shader().aliases {
            self.extensions
                .insert("SPV_KHR_workgroup_memory_explicit_layout");
            self.capabilities
                .insert(Capability::WorkgroupMemoryExplicitLayoutKHR);
            self.capabilities
                .extend(match self.layout.size(element.scalar()) {
                    1 => Some(Capability::WorkgroupMemoryExplicitLayout8BitAccessKHR),
                    2 => Some(Capability::WorkgroupMemoryExplicitLayout16BitAccessKHR),
                    _ => None,
                });
            let variable = self.block_variable(StorageClass::Workgroup, element, length);
            self.out.decorate(variable, Decoration::Aliased, []);
            variable
        } else {
            let array = self.array_type(element, length);
            self.module_variable(StorageClass::Workgroup, array)
        };
        self.shader().shared.push((element, variable));
        variable
    }

    pub(super) fn private_array(&mut self, array: Value) {
        let (ty, mut content) = (array.allocated_type(), None);
        if ends_in_stack(array) {
            let fixed = self.id(Value::i32((self.layout.size(ty) / 4) as u32));
            let (words, word) = (self.shader().stack_words, self.ty(Type::i32()));
            let stack = self.numbered_constant(constant::STACK_WORDS, words);
            let sum = [
                Operand::LiteralSpecConstantOpInteger(Op::IAdd),
                IdRef(fixed),
                IdRef(stack),
            ];
            let length = self.global(Op::SpecConstantOp, Some(word), sum.to_vec());
            content = Some(self.array_type(Type::i32(), length));
        }
        let content = content.unwrap_or_else(|| self.ty(ty));
        let pointer = self.pointer_in(StorageClass::Function, content);
        let class = vec![Operand::StorageClass(StorageClass::Function)];
        let variable = self.fresh(Op::Variable, pointer, class);
        self.ids.insert(array, variable);
        self.name(array);
    }

    /// The optimiser takes all pointers with one constant offset for the same, whatever their elements.
    fn index_of(&self, pointer: Value, ty: Type) -> Value {
        let index = pointer.operand(1);
        index.as_i64().map_or(index, |count| {
            let [given, wanted] =
                [pointer.indexed_type(), ty].map(|it| self.layout.size(it) as i64);
            Value::i32((count * given / wanted) as u32)
        })
    }

    /// One of the pointers that [`crate::shader`] describes. The optimiser drops an index of zero.
    pub(super) fn shader_pointer(&mut self, pointer: Value, ty: Type) -> Word {
        let (start, index) = match pointer.is(Opcode::GetElementPtr) {
            true => (pointer.operand(0), self.index_of(pointer, ty)),
            false => (pointer, Value::i32(0)),
        };
        match pointer.ty().address_space() {
            Some(GLOBAL) => {
                self.capabilities
                    .extend(match self.layout.size(ty.scalar()) {
                        1 => Some(Capability::StorageBuffer8BitAccess),
                        2 => Some(Capability::StorageBuffer16BitAccess),
                        _ => None,
                    });
                let (target, address) = (self.ty(ty), self.id(pointer.operand(0)));
                let pointer = self.pointer_in(StorageClass::PhysicalStorageBuffer, target);
                self.fresh(Op::ConvertUToPtr, pointer, vec![IdRef(address)])
            }
            Some(SHARED) => {
                let (array, path) = (self.shared_array(ty), [Value::i32(0), index]);
                let path = &path[usize::from(!self.shader().aliases)..];
                self.element(StorageClass::Workgroup, array, path, ty)
            }
            _ => self.element(StorageClass::Function, self.ids[&start], &[index], ty),
        }
    }

    /// Barriers and fences order only the accesses that are marked as not private.
    pub(super) fn shader_access(&mut self, access: Value) -> Vec<Operand> {
        let (mut flags, mut operands) = (MemoryAccess::NON_PRIVATE_POINTER, Vec::new());
        let scope = match access.address().and_then(|it| it.ty().address_space()) {
            Some(SHARED) => Scope::Block as u32,
            Some(GLOBAL) => {
                flags |= MemoryAccess::ALIGNED;
                operands.push(LiteralBit32(access.alignment()));
                DEVICE_SCOPE
            }
            _ => return Vec::new(),
        };
        if access.is_volatile() {
            flags |= MemoryAccess::VOLATILE;
            flags |= match access.is(Opcode::Load) {
                true => MemoryAccess::MAKE_POINTER_VISIBLE,
                false => MemoryAccess::MAKE_POINTER_AVAILABLE,
            };
            operands.push(Operand::IdScope(self.id(Value::i32(scope))));
        } else if access.metadata("invariant.load").is_some() {
            flags -= MemoryAccess::NON_PRIVATE_POINTER;
        }
        [vec![Operand::MemoryAccess(flags)], operands].concat()
    }
}

//! Writes a legalised module as SPIR-V, one instruction for each of LLVM's.
//!
//! SPIR-V's pointers are typed. Here each is a pointer to bytes, and is cast at each access.
//! [`shader`] has what differs for Vulkan.

mod caches;
mod calls;
mod instructions;
mod loops;
mod shader;
mod values;
mod vector_hint;

use crate::builtin;
use crate::pipeline::State;
use hipparcos_container::WARP_SIZE;
use hipparcos_ir::{Flow, Result, kernel_function};
use hipparcos_job::spirv::{Ability, Driver, Quirk};
use hipparcos_llvm::{Block, DataLayout, Module, Opcode, Position, Type, Value};
use rspirv::binary::Assemble;
use rspirv::dr::{Builder, InsertPoint, Instruction, Operand};
use rspirv::spirv::{
    AddressingModel, BuiltIn, Capability, Decoration, ExecutionMode, ExecutionModel,
    FunctionControl, FunctionParameterAttribute, MemoryModel, Op, SourceLanguage, StorageClass,
    Word,
};
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// OpenCL C++ 1.0, as other producers of kernels say.
const SOURCE_VERSION: u32 = 100_000;

struct Writer {
    out: Builder,
    layout: DataLayout,
    keeps_names: bool,
    function_control: FunctionControl,
    keeps_loops_rolled: bool,
    /// Those of the function that is being written.
    rolled_loops: HashMap<Block, [Block; 2]>,
    /// `None` for a kernel.
    shader: Option<shader::Shader>,
    /// The set of extended instructions.
    functions: Word,
    constants: HashMap<u32, Word>,
    ids: HashMap<Value, Word>,
    types: HashMap<Type, Word>,
    pointer_types: HashMap<(StorageClass, Word), Word>,
    built_ins: BTreeMap<BuiltIn, Word>,
    files: HashMap<String, Word>,
    capabilities: BTreeSet<Capability>,
    extensions: BTreeSet<&'static str>,
}

pub fn module(module: &Module, state: &State) -> Result<Vec<u8>> {
    let is_shader = state.target.has(Ability::Shaders);
    let mut writer = Writer {
        out: Builder::new(),
        shader: is_shader.then(|| shader::Shader::new(module, state)),
        functions: 0,
        constants: HashMap::new(),
        layout: module.layout(),
        keeps_names: state.kernel.debug,
        function_control: match state.works_around(Quirk::MishandlesCalls) {
            true => FunctionControl::INLINE,
            false => FunctionControl::NONE,
        },
        keeps_loops_rolled: !is_shader && state.target.driver == Driver::Gpu,
        rolled_loops: HashMap::new(),
        ids: HashMap::new(),
        types: HashMap::new(),
        pointer_types: HashMap::new(),
        built_ins: BTreeMap::new(),
        files: HashMap::new(),
        capabilities: BTreeSet::new(),
        extensions: BTreeSet::new(),
    };
    match is_shader {
        true => writer.start_shader(),
        false => writer.start_kernel(state),
    }
    for function in module.defined_functions() {
        writer.function(function)?;
    }
    if is_shader {
        writer.shader_entry_point(kernel_function(module)?, state);
        return Ok(writer.finish());
    }
    writer.entry_point(module, kernel_function(module)?, state);
    Ok(hipparcos_spirv_editor::add_scopes(&writer.finish()))
}

impl Writer {
    fn start_kernel(&mut self, state: &State) {
        // Sub-group operations came with 1.3. All else is in the first version.
        (self.out).set_version(1, if state.form.native_warps { 3 } else { 0 });
        (self.out).memory_model(AddressingModel::Physical64, MemoryModel::OpenCL);
        let language = SourceLanguage::OpenCL_CPP;
        (self.out).source(language, SOURCE_VERSION, None, None::<String>);
        self.functions = self.out.ext_inst_import("OpenCL.std");
        self.capabilities.extend([
            Capability::Kernel,
            Capability::Addresses,
            Capability::Linkage,
        ]);
    }

    fn entry_point(&mut self, module: &Module, kernel: Value, state: &State) {
        let (id, interface) = (
            self.id(kernel),
            Vec::from_iter(self.built_ins.values().copied()),
        );
        self.out
            .entry_point(ExecutionModel::Kernel, id, kernel.name(), interface);
        // Multiplies and adds are fused in the portable module, or not at all.
        self.out
            .execution_mode(id, ExecutionMode::ContractionOff, []);
        if let Some(block) = state.block {
            self.out.execution_mode(id, ExecutionMode::LocalSize, block);
        }
        if let Some(hint) = vector_hint::of(module, state) {
            (self.out).execution_mode(id, ExecutionMode::VecTypeHint, [hint]);
        }
        if state.form.native_warps {
            self.capabilities.insert(Capability::SubgroupDispatch);
            self.out
                .execution_mode(id, ExecutionMode::SubgroupSize, [WARP_SIZE]);
        }
    }

    fn finish(mut self) -> Vec<u8> {
        self.capabilities
            .into_iter()
            .for_each(|capability| self.out.capability(capability));
        self.extensions
            .into_iter()
            .for_each(|extension| self.out.extension(extension));
        self.out
            .module()
            .assemble()
            .into_iter()
            .flat_map(u32::to_le_bytes)
            .collect()
    }

    fn function(&mut self, function: Value) -> Result<()> {
        let (id, signature) = (self.id(function), function.value_type());
        let result = self.ty(signature.result());
        let parameters: Vec<_> = signature
            .parameters()
            .into_iter()
            .map(|ty| self.ty(ty))
            .collect();
        let signature = self.out.type_function(result, parameters.clone());
        let begun = self
            .out
            .begin_function(result, Some(id), self.function_control, signature);
        begun.expect("no function is open");
        self.out.name(id, function.name());
        for (index, (parameter, ty)) in function
            .parameters()
            .into_iter()
            .zip(parameters)
            .enumerate()
        {
            let id = self.out.function_parameter(ty).expect("a function is open");
            self.ids.insert(parameter, id);
            self.name(parameter);
            if function.has_attribute(Position::Parameter(index), "noalias") {
                let attribute =
                    Operand::FunctionParameterAttribute(FunctionParameterAttribute::NoAlias);
                self.out
                    .decorate(id, Decoration::FuncParamAttr, [attribute]);
            }
        }
        let flow = Flow::of(function);
        if self.keeps_loops_rolled {
            self.rolled_loops = loops::with_barriers(&flow);
        }
        // A block must come after those that dominate it.
        for block in flow.blocks {
            self.block(block)?;
        }
        self.out.end_function().expect("a function is open");
        Ok(())
    }

    fn block(&mut self, block: Block) -> Result<()> {
        let (label, function) = (self.id(block.as_value()), block.function());
        self.out.begin_block(Some(label)).expect("no block is open");
        if block == function.entry() {
            self.variables(function);
        }
        let mut line = None;
        for instruction in block
            .instructions()
            .into_iter()
            .filter(|it| !it.is(Opcode::Alloca))
        {
            self.mark_line(instruction, &mut line);
            self.instruction(instruction)?;
            self.name(instruction);
        }
        self.out.select_block(None).expect("a function is open");
        Ok(())
    }

    /// Variables must come first in their function.
    fn variables(&mut self, function: Value) {
        let cells = function
            .instructions()
            .into_iter()
            .filter(|it| it.is(Opcode::Alloca));
        if self.shader.is_some() {
            return cells.for_each(|cell| self.private_array(cell));
        }
        let variables: Vec<_> = cells.map(|cell| (cell, self.variable(cell))).collect();
        for (cell, variable) in variables {
            self.define(cell, Op::Bitcast, [variable]);
        }
    }

    fn variable(&mut self, cell: Value) -> Word {
        let content = self.ty(cell.allocated_type());
        let ty = self.pointer_type(builtin::PRIVATE, content);
        let id = self.fresh(
            Op::Variable,
            ty,
            vec![Operand::StorageClass(StorageClass::Function)],
        );
        self.out.decorate(
            id,
            Decoration::Alignment,
            [Operand::LiteralBit32(cell.alignment())],
        );
        if self.keeps_names && !cell.name().is_empty() {
            self.out.name(id, cell.name());
        }
        id
    }

    fn mark_line(&mut self, instruction: Value, current: &mut Option<(Word, u32)>) {
        let location = instruction.locations().into_iter().next();
        let Some(location) = location.filter(|it| it.line != 0 && !instruction.is(Opcode::Phi))
        else {
            return;
        };
        let file =
            *(self.files.entry(location.file)).or_insert_with_key(|name| self.out.string(name));
        if current.replace((file, location.line)) != *current {
            let operands = vec![
                Operand::IdRef(file),
                Operand::LiteralBit32(location.line),
                Operand::LiteralBit32(0),
            ];
            self.act(Op::Line, operands);
        }
    }

    fn name(&mut self, value: Value) {
        if self.keeps_names && !value.name().is_empty() {
            let id = self.id(value);
            self.out.name(id, value.name());
        }
    }

    fn append(&mut self, instruction: Instruction) {
        (self.out.insert_into_block(InsertPoint::End, instruction)).expect("a block is open");
    }

    /// An instruction with no result.
    fn act(&mut self, op: Op, operands: Vec<Operand>) {
        self.append(Instruction::new(op, None, None, operands));
    }

    /// An instruction whose result no value of LLVM's stands for.
    fn fresh(&mut self, op: Op, ty: Word, operands: Vec<Operand>) -> Word {
        let id = self.out.id();
        self.append(Instruction::new(op, Some(ty), Some(id), operands));
        id
    }

    fn define_with(&mut self, value: Value, op: Op, operands: Vec<Operand>) {
        let (ty, id) = (self.ty(value.ty()), self.id(value));
        self.append(Instruction::new(op, Some(ty), Some(id), operands));
    }

    fn define(&mut self, value: Value, op: Op, operands: impl IntoIterator<Item = Word>) {
        self.define_with(
            value,
            op,
            operands.into_iter().map(Operand::IdRef).collect(),
        );
    }
}

//! Builds and runs a shader in which each thread works on a few words of its own.

use crate::commands::{Command, Sink};
use crate::context::Context;
use crate::memory::Staged;
use crate::pipeline::{Pipeline, Recipe};
use hipparcos_container::WARP_SIZE;
use hipparcos_device::Result;
use rspirv::binary::Assemble;
use rspirv::dr::{Builder, Error, Operand};
use rspirv::spirv::{
    AddressingModel, BuiltIn, Capability, Decoration, ExecutionMode, ExecutionModel,
    FunctionControl, MemoryAccess, MemoryModel, StorageClass, Word,
};

pub type Built<T> = std::result::Result<T, Error>;

/// Its groups have a warp's size.
pub struct Probe {
    pub out: Builder,
    pub main: Word,
    /// The address of the thread's first word.
    start: Word,
}

impl Probe {
    /// Neighbouring threads start `stride` words apart.
    pub fn new(stride: usize) -> Built<Self> {
        let mut out = Builder::new();
        out.set_version(1, 5);
        out.memory_model(
            AddressingModel::PhysicalStorageBuffer64,
            MemoryModel::Vulkan,
        );
        for capability in [
            Capability::Shader,
            Capability::Int8,
            Capability::Int16,
            Capability::Int64,
            Capability::PhysicalStorageBufferAddresses,
            Capability::VulkanMemoryModel,
        ] {
            out.capability(capability);
        }
        let (void, index, word) = (out.type_void(), out.type_int(32, 0), out.type_int(64, 0));
        let (block, indices) = (out.type_struct([word]), out.type_vector(index, 3));
        out.decorate(block, Decoration::Block, []);
        out.member_decorate(block, 0, Decoration::Offset, [Operand::LiteralBit32(8)]);
        let mut variable = |class, ty| {
            let pointer = out.type_pointer(None, class, ty);
            out.variable(pointer, None, class, None)
        };
        let pushed = variable(StorageClass::PushConstant, block);
        let position = variable(StorageClass::Input, indices);
        let which = Operand::BuiltIn(BuiltIn::GlobalInvocationId);
        out.decorate(position, Decoration::BuiltIn, [which]);

        let signature = out.type_function(void, []);
        let main = out.begin_function(void, None, FunctionControl::NONE, signature)?;
        out.entry_point(ExecutionModel::GLCompute, main, "main", [pushed, position]);
        out.execution_mode(main, ExecutionMode::LocalSize, [WARP_SIZE, 1, 1]);
        out.begin_block(None)?;
        let mut first_member = |whole, member, variable| {
            let all = out.load(whole, None, variable, None, [])?;
            out.composite_extract(member, None, all, [0])
        };
        let address = first_member(block, word, pushed)?;
        let thread = first_member(indices, index, position)?;
        let thread = out.u_convert(word, None, thread)?;
        let stride = out.constant_bit64(word, 8 * stride as u64);
        let offset = out.i_mul(word, None, thread, stride)?;
        let start = out.i_add(word, None, address, offset)?;
        Ok(Self { out, main, start })
    }

    fn pointer(&mut self, index: usize) -> Built<Word> {
        let (out, class) = (&mut self.out, StorageClass::PhysicalStorageBuffer);
        let word = out.type_int(64, 0);
        let pointer = out.type_pointer(None, class, word);
        let offset = out.constant_bit64(word, 8 * index as u64);
        let address = out.i_add(word, None, self.start, offset)?;
        out.convert_u_to_ptr(pointer, None, address)
    }

    /// The low bits of one of the thread's words.
    pub fn load(&mut self, index: usize, bits: u32) -> Built<Word> {
        let (pointer, out) = (self.pointer(index)?, &mut self.out);
        let (word, integer) = (out.type_int(64, 0), out.type_int(bits, 0));
        let alignment = [Operand::LiteralBit32(8)];
        let whole = out.load(word, None, pointer, Some(MemoryAccess::ALIGNED), alignment)?;
        match bits {
            64 => Ok(whole),
            _ => out.u_convert(integer, None, whole),
        }
    }

    pub fn store(&mut self, index: usize, bits: u32, mut integer: Word) -> Built<()> {
        let (pointer, out) = (self.pointer(index)?, &mut self.out);
        if bits < 64 {
            let word = out.type_int(64, 0);
            integer = out.u_convert(word, None, integer)?;
        }
        let alignment = [Operand::LiteralBit32(8)];
        out.store(pointer, integer, Some(MemoryAccess::ALIGNED), alignment)
    }

    pub fn finish(mut self) -> Built<Vec<u8>> {
        self.out.ret()?;
        self.out.end_function()?;
        let words = self.out.module().assemble();
        Ok(words.into_iter().flat_map(u32::to_le_bytes).collect())
    }
}

/// Lets this many threads, which are whole warps, work on the words.
pub fn run(
    context: &Context,
    shader: Built<Vec<u8>>,
    threads: usize,
    words: &mut [u64],
) -> Result<()> {
    let recipe = Recipe {
        spirv: &shader.expect("the builder is used in order"),
        entry: c"main",
        constants: &[],
        threads_in_warps: context.logical.options().native_warps.then_some(WARP_SIZE),
    };
    let pipeline = Pipeline::new(&context.logical, &recipe)?;
    let staged = Staged::new(&context.memory, size_of_val(words))?;
    let timeline = context.timeline()?;
    let mut pushed = [0, context.memory.bias.on_device(staged.address)];
    // SAFETY: the memory is pinned and ours, and the shader has ended before it is read.
    unsafe {
        let pinned = staged.address as *mut u64;
        pinned.copy_from(words.as_ptr(), words.len());
        timeline.record(Command::Launch, None, |_, commands| {
            pipeline.dispatch(commands, &mut pushed, [threads as u32 / WARP_SIZE, 1, 1])
        })?;
        timeline.finish()?;
        pinned.copy_to(words.as_mut_ptr(), words.len());
    }
    Ok(())
}

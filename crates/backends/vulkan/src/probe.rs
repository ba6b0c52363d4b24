//! Finds out by running a shader what Vulkan leaves to each driver: whether `fma` rounds once, and
//! whether subnormal numbers are kept.

use crate::context::Context;
use crate::memory::Staged;
use crate::offer::Options;
use crate::pipeline::{Pipeline, Recipe};
use crate::timeline::Command;
use hipparcos_backend_spirv::Ability;
use hipparcos_device::Result;
use rspirv::binary::Assemble;
use rspirv::dr::{Builder, Error, Operand};
use rspirv::spirv::{
    AddressingModel, Capability, Decoration, ExecutionMode, ExecutionModel, FunctionControl,
    GlslStd450Op, MemoryAccess, MemoryModel, StorageClass, Word,
};

/// For `float` and for `double`.
#[derive(Debug)]
pub struct Findings {
    pub fuses: [bool; 2],
    pub keeps_subnormals: [bool; 2],
}

/// The shader replaces the first of each three numbers by their `fma`. Each has a word to itself.
type Case = [u64; 3];

/// For each type, one whose result is only the product's rounding error, and one whose is subnormal.
fn cases() -> [[Case; 2]; 2] {
    let (float, double) = (1.0 + f32::EPSILON, 1.0 + f64::EPSILON);
    let floats = [
        [float, float, -(float * float)],
        [f32::MIN_POSITIVE, 0.5, 0.0],
    ];
    let doubles = [
        [double, double, -(double * double)],
        [f64::MIN_POSITIVE, 0.5, 0.0],
    ];
    [
        floats.map(|case| case.map(|number| number.to_bits().into())),
        doubles.map(|case| case.map(f64::to_bits)),
    ]
}

impl Findings {
    pub fn promises(&self) -> impl Iterator<Item = Ability> {
        let all = [Ability::FusesFloats, Ability::FusesDoubles].into_iter();
        (all.zip(self.fuses)).filter_map(|(ability, holds)| holds.then_some(ability))
    }

    pub fn details(&self) -> [(&'static str, String); 2] {
        let listed = |holds: [bool; 2]| {
            let types = ["float", "double"].into_iter().zip(holds);
            Vec::from_iter(types.filter_map(|(name, holds)| holds.then_some(name))).join(", ")
        };
        [
            ("fused fma", listed(self.fuses)),
            ("subnormals", listed(self.keeps_subnormals)),
        ]
    }

    pub fn of(context: &Context) -> Result<Self> {
        let options = context.logical.options();
        let recipe = Recipe {
            spirv: &shader(options).expect("the builder is used in order"),
            entry: c"main",
            constants: &[],
            threads_in_warps: None,
        };
        let (pipeline, timeline) = (
            Pipeline::new(&context.logical, &recipe)?,
            context.timeline()?,
        );
        let staged = Staged::new(&context.memory, size_of_val(&cases()))?;
        let numbers = staged.address as *mut [[Case; 2]; 2];
        let mut words = [
            0,
            staged
                .address
                .wrapping_add(u64::from(context.memory.bias.high_half()) << 32),
        ];
        // SAFETY: the memory is pinned and ours, and the shader has ended before it is read.
        let results = unsafe {
            numbers.write(cases());
            timeline.record(Command::Launch, None, |_, commands| {
                pipeline.dispatch(commands, &mut words, [1; 3])
            })?;
            timeline.finish()?;
            numbers.read()
        };
        let has_result = |case: usize| {
            [0, 1].map(|ty| (ty == 0 || options.doubles) && results[ty][case][0] != 0)
        };
        let findings = Self {
            fuses: has_result(0),
            keeps_subnormals: has_result(1),
        };
        log::info!("{}: {findings:?}", context.logical.description.info.name);
        Ok(findings)
    }
}

fn shader(options: Options) -> std::result::Result<Vec<u8>, Error> {
    let mut out = Builder::new();
    out.set_version(1, 5);
    out.memory_model(
        AddressingModel::PhysicalStorageBuffer64,
        MemoryModel::GLSL450,
    );
    let capabilities = [
        Capability::Shader,
        Capability::Int64,
        Capability::PhysicalStorageBufferAddresses,
    ];
    (capabilities.into_iter())
        .chain(options.doubles.then_some(Capability::Float64))
        .chain(
            options
                .subnormals
                .contains(&true)
                .then_some(Capability::DenormPreserve),
        )
        .for_each(|capability| out.capability(capability));
    let (void, word) = (out.type_void(), out.type_int(64, 0));
    let block = out.type_struct([word]);
    out.decorate(block, Decoration::Block, []);
    out.member_decorate(block, 0, Decoration::Offset, [Operand::LiteralBit32(8)]);
    let pointer = out.type_pointer(None, StorageClass::PushConstant, block);
    let pushed = out.variable(pointer, None, StorageClass::PushConstant, None);

    let signature = out.type_function(void, []);
    let main = out.begin_function(void, None, FunctionControl::NONE, signature)?;
    out.entry_point(ExecutionModel::GLCompute, main, "main", [pushed]);
    out.execution_mode(main, ExecutionMode::LocalSize, [1, 1, 1]);
    out.begin_block(None)?;
    let all = out.load(block, None, pushed, None, [])?;
    let start = out.composite_extract(word, None, all, [0])?;
    let functions = out.ext_inst_import("GLSL.std.450");
    for (index, bits) in [32, 64]
        .into_iter()
        .enumerate()
        .take(1 + usize::from(options.doubles))
    {
        if options.subnormals[index] {
            out.execution_mode(main, ExecutionMode::DenormPreserve, [bits]);
        }
        for case in [2 * index, 2 * index + 1] {
            fuse(
                &mut out,
                functions,
                bits,
                start,
                (case * size_of::<Case>()) as u64,
            )?;
        }
    }
    out.ret()?;
    out.end_function()?;
    Ok(out
        .module()
        .assemble()
        .into_iter()
        .flat_map(u32::to_le_bytes)
        .collect())
}

fn fuse(
    out: &mut Builder,
    functions: Word,
    bits: u32,
    start: Word,
    offset: u64,
) -> std::result::Result<(), Error> {
    let (word, number) = (out.type_int(64, 0), out.type_float(bits, None));
    let pointer = out.type_pointer(None, StorageClass::PhysicalStorageBuffer, number);
    let (aligned, alignment) = (Some(MemoryAccess::ALIGNED), || [Operand::LiteralBit32(8)]);
    let (mut places, mut operands) = (Vec::new(), Vec::new());
    for offset in [offset, offset + 8, offset + 16] {
        let offset = out.constant_bit64(word, offset);
        let address = out.i_add(word, None, start, offset)?;
        let place = out.convert_u_to_ptr(pointer, None, address)?;
        operands.push(Operand::IdRef(out.load(
            number,
            None,
            place,
            aligned,
            alignment(),
        )?));
        places.push(place);
    }
    let result = out.ext_inst(number, None, functions, GlslStd450Op::Fma as u32, operands)?;
    out.decorate(result, Decoration::NoContraction, []);
    out.store(places[0], result, aligned, alignment())
}

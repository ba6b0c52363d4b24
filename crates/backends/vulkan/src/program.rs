//! Vulkan as a driver of the common SPIR-V back end. A program is only a shader's code, since the
//! driver compiles it for each shape of block and size of shared memory.

use crate::context::Context;
use crate::pipeline::{Pipeline, Recipe};
use hipparcos_backend_spirv::{Argument, Driver, Features, Function, Image, Shape, c_string};
use hipparcos_device::{Error, ErrorKind, KernelLimits, Lazy, Result};
use hipparcos_job::shader_abi::{FIRST_PARAMETER, MOST_WORDS, constant};
use hipparcos_spirv_editor::Module;
use hipparcos_system::locks::{Mutex, about_to_wait};
use hipparcos_trace::{self as trace, Category};
use rspirv::dr::Operand;
use rspirv::spirv::{Capability, Op, StorageClass};
use std::collections::HashMap;
use std::ffi::CString;
use std::sync::Arc;
use std::sync::atomic::Ordering;

/// Sizes of shared memory are rounded up to this, so that few pipelines serve them all.
const SHARED_GRANULE: usize = 1024;

fn rounded_shared_bytes(shape: &Shape) -> usize {
    shape.local_bytes.next_multiple_of(SHARED_GRANULE)
}

/// The global memory that a thread and a block need, where their own is spilled.
pub fn spilled_bytes(shape: &Shape) -> Option<[u64; 2]> {
    const ALIGNMENT: u64 = 64;
    let thread = u64::from(shape.spilled?).next_multiple_of(ALIGNMENT);
    let threads = u64::from(shape.group.iter().product::<u32>());
    Some([
        thread,
        rounded_shared_bytes(shape) as u64 + threads * thread,
    ])
}

pub struct Program {
    context: Arc<Context>,
    spirv: Vec<u8>,
    has_native_warps: bool,
}

impl Driver for Context {
    type Program = Program;
    type Function = Shader;

    const HAS_BINARIES: bool = false;

    fn features(&self) -> &Features {
        let probed = self.probed_features.get();
        probed.unwrap_or(&self.logical.description.features)
    }

    fn identity(&self) -> &str {
        &self.logical.description.identity
    }

    fn options(&self, _debug: bool) -> String {
        String::new()
    }

    fn most_private_bytes(&self) -> u64 {
        self.logical.description.offer.limits.private_bytes
    }

    fn stack_limit(&self) -> u32 {
        self.stack_limit.load(Ordering::Relaxed)
    }

    fn build(self: &Arc<Self>, image: Image, _options: &str) -> Result<Program> {
        let (Image::Spirv(spirv) | Image::Native(spirv)) = image;
        let invalid = |why| Error::new(ErrorKind::InvalidImage, format!("{why}"));
        let capabilities: Vec<_> = Module::parse(spirv)
            .map_err(invalid)?
            .capabilities()
            .collect();
        if capabilities.contains(&(Capability::Int64Atomics as u32))
            && !self.logical.options().wide_atomics[1]
            && has_wide_shared_atomics(spirv)
        {
            let device = &self.features().device_name;
            let lack =
                format!("it needs 64-bit atomics in shared memory, which {device} does not have");
            return Err(Error::unsupported(lack));
        }
        Ok(Program {
            context: self.clone(),
            spirv: spirv.to_vec(),
            has_native_warps: capabilities.contains(&(Capability::GroupNonUniformBallot as u32)),
        })
    }

    fn native_binary(&self, program: &Program) -> Result<Vec<u8>> {
        Ok(program.spirv.clone())
    }

    fn function(&self, program: &Arc<Program>, entry: &str) -> Result<Shader> {
        Ok(Shader {
            program: program.clone(),
            entry: c_string(entry)?,
            arguments: Mutex::new(Vec::from([0; FIRST_PARAMETER])),
            pipelines: Mutex::default(),
        })
    }

    /// An argument is only a number.
    fn memory_epoch(&self) -> u64 {
        0
    }
}

/// One capability covers both kinds of memory, though a device may have only one.
fn has_wide_shared_atomics(spirv: &[u8]) -> bool {
    let Ok(module) = rspirv::dr::load_bytes(spirv) else {
        return true;
    };
    let definitions: HashMap<_, _> = (module.all_inst_iter())
        .filter_map(|instruction| Some((instruction.result_id?, instruction)))
        .collect();
    let is_wide_and_shared = |pointer: &Operand| {
        let ty = definitions[&definitions[&pointer.unwrap_id_ref()].result_type?];
        let target = definitions[&ty.operands[1].unwrap_id_ref()];
        let is_wide =
            target.class.opcode == Op::TypeInt && target.operands[0] == Operand::LiteralBit32(64);
        Some(is_wide && ty.operands[0] == Operand::StorageClass(StorageClass::Workgroup))
    };
    let mut atomics = (module.all_inst_iter()).filter(|it| it.class.opname.starts_with("Atomic"));
    atomics.any(|atomic| is_wide_and_shared(&atomic.operands[0]) == Some(true))
}

type Built = Arc<Lazy<Arc<Pipeline>>>;

pub struct Shader {
    program: Arc<Program>,
    entry: CString,
    /// The push constants.
    arguments: Mutex<Vec<u64>>,
    pipelines: Mutex<Vec<(Shape, Built)>>,
}

impl Shader {
    /// The words to push, and how many of them there are.
    pub fn arguments(&self) -> ([u64; MOST_WORDS], usize) {
        let (mut words, set) = ([0; MOST_WORDS], self.arguments.lock());
        words[..set.len()].copy_from_slice(&set);
        (words, set.len())
    }

    pub fn pipeline(&self, shape: &Shape) -> Result<Arc<Pipeline>> {
        let limit = self.program.context.features().local_bytes;
        let shape = Shape {
            local_bytes: rounded_shared_bytes(shape).min(if shape.spilled.is_some() {
                usize::MAX
            } else {
                limit
            }),
            ..*shape
        };
        let mut all = self.pipelines.lock();
        let known = all.iter().position(|(other, _)| *other == shape);
        let index = known.unwrap_or_else(|| {
            all.push((shape, Built::default()));
            all.len() - 1
        });
        let built = all[index].1.clone();
        drop(all);
        built.get_or_make(|| self.compile(shape)).cloned()
    }

    fn compile(&self, shape: Shape) -> Result<Arc<Pipeline>> {
        let Shape {
            group, local_bytes, ..
        } = shape;
        about_to_wait();
        let _span = trace::span(Category::Compile, &self.entry.to_string_lossy());
        let (
            Program {
                context,
                spirv,
                has_native_warps,
            },
            threads,
        ) = (&*self.program, group.iter().product());
        let mut constants = vec![
            (constant::THREADS, threads),
            (constant::ADDRESS_BIAS, context.memory.bias.high_half()),
        ];
        constants.extend(constant::BLOCK.into_iter().zip(group));
        let lengths = (0..).map(|log| local_bytes as u32 >> log);
        constants.extend(constant::SHARED_ELEMENTS.into_iter().zip(lengths));
        let numbers = [
            constant::SPILLED_THREAD_BYTES,
            constant::SPILLED_BLOCK_BYTES,
        ];
        for (number, bytes) in numbers
            .into_iter()
            .zip(spilled_bytes(&shape).into_iter().flatten())
        {
            let too_much = |_| {
                Error::new(
                    ErrorKind::OutOfResources,
                    format!("a block needs {bytes} bytes of memory"),
                )
            };
            constants.push((number, bytes.try_into().map_err(too_much)?));
        }
        let recipe = Recipe {
            spirv,
            entry: &self.entry,
            constants: &constants,
            threads_in_warps: has_native_warps.then_some(threads),
        };
        Pipeline::new(&context.logical, &recipe)
    }
}

impl Function for Shader {
    fn limits(&self) -> Result<KernelLimits> {
        Ok(KernelLimits {
            max_threads_per_block: self.program.context.features().max_group_threads,
            registers: KernelLimits::NOMINAL_REGISTERS,
            private_bytes: 0,
        })
    }

    fn prepare(&self, shape: &Shape) -> Result<()> {
        self.pipeline(shape).map(drop)
    }

    unsafe fn set_argument(&self, index: u32, argument: Argument) -> Result<()> {
        let (mut words, place) = (self.arguments.lock(), FIRST_PARAMETER + index as usize);
        let length = words.len().max(place + 1);
        words.resize(length, 0);
        words[place] = match argument {
            Argument::Pointer(address) => self.program.context.memory.bias.on_device(address),
            _ => argument.word().expect("a shader's parameter is a scalar"),
        };
        Ok(())
    }

    /// Vulkan does not say, but where the processors can be counted, each surely runs one.
    unsafe fn concurrent_groups(&self, _shape: &Shape) -> Result<Option<u32>> {
        let features = self.program.context.features();
        Ok(features.cooperative.then_some(features.processors))
    }
}

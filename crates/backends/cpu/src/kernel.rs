//! A kernel, and the choice of code for each of its launches.

use crate::code::Code;
use crate::device::{MAX_SHARED_BYTES, MAX_THREADS_PER_BLOCK, MAX_THREADS_PER_PROCESSOR};
use crate::{checker, pool};
use hipparcos_container::{Container, KernelCode};
use hipparcos_device::{Kernel, KernelLimits, Launch, Lazy, Result};
use hipparcos_jit::specialise::Specialiser;
use hipparcos_jit::tuning::{Tuned, Tuner};
use hipparcos_jit::{block_sizes, bundle, compiler};
use hipparcos_job::{CpuTarget, Executor, Job, Merge, Specialisation, Tactic, Target};
use hipparcos_settings as settings;
use hipparcos_system as system;
use hipparcos_trace::finding::{self, Record};
use hipparcos_trace::{self as trace, Category};
use std::sync::{Arc, OnceLock};

/// Vectorised code is compiled for each block size. Past this many, the scalar executor serves.
const MAX_BLOCK_SIZES: usize = 32;
/// The merges that are timed, and the blocks that each processor must be left with.
const MERGES: [Merge; 3] = [Merge([2, 1, 1]), Merge([1, 2, 1]), Merge([1, 4, 1])];
const LEAST_BLOCKS: u64 = 16;
/// A word from each of fewer threads may still be cached when the next kernel reads it.
const STREAMING_THREADS: u64 = 1 << 21;

type Variant = Tuned<Arc<Code>>;
type ForBlock = ([u32; 3], Lazy<Arc<Code>>);

pub struct CpuKernel {
    source: Arc<Source>,
    by_block: [OnceLock<ForBlock>; MAX_BLOCK_SIZES],
    for_any_block: Lazy<Arc<Code>>,
    specialiser: Specialiser<Variant>,
}

struct Source {
    container: Arc<Container>,
    code: KernelCode,
}

/// What `HIPPARCOS_CPU_EXECUTOR` asks for.
fn chosen_executor() -> Executor {
    static CHOSEN: OnceLock<Executor> = OnceLock::new();
    *CHOSEN.get_or_init(|| match settings::CPU_EXECUTOR.get() {
        _ if checker::is_on() => Executor::Checked,
        Some(settings::CpuExecutor::Scalar) => Executor::Scalar,
        _ => Executor::Best,
    })
}

fn chosen_processor() -> String {
    (settings::CPU_PROCESSOR.get()).unwrap_or_else(|| "native".to_owned())
}

impl CpuKernel {
    pub fn new(container: &Arc<Container>, code: &KernelCode) -> Self {
        let source = Arc::new(Source {
            container: Arc::clone(container),
            code: code.clone(),
        });
        let for_variants = Arc::clone(&source);
        let build = move |given: &Specialisation| for_variants.build(Executor::Best, given.clone());
        let model = system::processor_identity() + &chosen_processor();
        let least_blocks = LEAST_BLOCKS * pool::processors() as u64;
        let tuner = Tuner::new(code, &model, &MERGES, least_blocks, build)
            .with_tactic(Tactic::StreamStores, STREAMING_THREADS);
        Self {
            source,
            by_block: Default::default(),
            for_any_block: Lazy::default(),
            specialiser: Specialiser::new(code, &model, move |given| tuner.variant(given)),
        }
    }

    pub fn table(&self) -> &hipparcos_container::Kernel {
        &self.source.code.kernel
    }

    /// Notes a launch, and gives the general code for it, and a variant if one is ready.
    pub fn code_for(&self, launch: &Launch) -> Result<(&Arc<Code>, Option<&Variant>)> {
        let code = self.code_for_block(launch.block)?;
        let variant = (code.facts.vectorised).then(|| self.specialiser.select(launch));
        Ok((code, variant.flatten()))
    }

    fn code_for_block(&self, block: [u32; 3]) -> Result<&Arc<Code>> {
        match chosen_executor() {
            Executor::Best if self.table().debug => return self.general_code(Executor::Scalar),
            Executor::Best => {}
            chosen => return self.general_code(chosen),
        }
        let mut places =
            (self.by_block.iter()).map(|place| place.get_or_init(|| (block, Lazy::default())));
        match places.find(|(size, _)| *size == block) {
            Some((_, code)) => code.get_or_make(|| self.build_for(block)),
            None => self.general_code(Executor::Scalar),
        }
    }

    fn build_for(&self, block: [u32; 3]) -> Result<Arc<Code>> {
        let given = Specialisation {
            block: Some(block),
            ..Specialisation::default()
        };
        block_sizes::remember(&self.source.code, block);
        match self.source.build(Executor::Best, given) {
            // A bundle has scalar code for the sizes that it was not told of.
            Err(_) if self.source.is_bundled() => self.general_code(Executor::Scalar).cloned(),
            built => built,
        }
    }

    fn general_code(&self, executor: Executor) -> Result<&Arc<Code>> {
        let build = || self.source.build(executor, Specialisation::default());
        self.for_any_block.get_or_make(build)
    }
}

impl Source {
    fn job(&self, executor: Executor, specialisation: Specialisation) -> Job {
        Job {
            kernel: self.code.kernel.clone(),
            target: Target::Cpu(CpuTarget::new(&chosen_processor(), executor)),
            specialisation,
        }
    }

    fn is_bundled(&self) -> bool {
        let job = self.job(Executor::Scalar, Specialisation::default());
        bundle::find(&self.code.portable, &job).is_some()
    }

    fn build(&self, executor: Executor, specialisation: Specialisation) -> Result<Arc<Code>> {
        let job = self.job(executor, specialisation);
        let compiled = compiler::compile(&self.container, &self.code.portable, &job)?;
        let code = Code::load(&job.kernel, &self.container, &compiled)?;
        let how = match &code.facts.declined {
            _ if code.facts.vectorised => "vectorised".to_owned(),
            Some(reason) => format!("not vectorised: {reason}"),
            None if job.kernel.debug => "not vectorised: it is built with -G".to_owned(),
            None if chosen_executor() != Executor::Best => "not vectorised, as asked".to_owned(),
            None => "not vectorised: there is no code for its block size".to_owned(),
        };
        log::info!("{} is {how}", code.name);
        trace::note(Category::Executor, &code.name, &how);
        finding::report(Record::Kernel(code.name.clone()));
        Ok(Arc::new(code))
    }
}

impl Kernel for CpuKernel {
    fn limits(&self) -> Result<KernelLimits> {
        let bound = self.table().max_threads.unwrap_or(MAX_THREADS_PER_BLOCK);
        Ok(KernelLimits {
            max_threads_per_block: bound.min(MAX_THREADS_PER_BLOCK),
            registers: KernelLimits::NOMINAL_REGISTERS,
            private_bytes: self.table().private_bytes,
        })
    }

    fn prepare(&self, block: [u32; 3]) -> Result<()> {
        self.code_for_block(block).map(drop)
    }

    fn resident_blocks(&self, threads: u32, dynamic_shared_bytes: u32) -> Result<u32> {
        let shared = (self.table().static_shared_bytes).saturating_add(dynamic_shared_bytes);
        let limits = [
            MAX_THREADS_PER_PROCESSOR / threads.max(1),
            MAX_SHARED_BYTES / shared.max(1),
        ];
        Ok(limits.into_iter().fold(pool::RESIDENT_BLOCKS, u32::min))
    }
}

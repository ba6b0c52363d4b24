//! One launch of a kernel, whose parts are its blocks.

use crate::checker::{self, Checker, Grid};
use crate::cluster::Cluster;
use crate::code::{Code, EntryPoint};
use crate::kernel::CpuKernel;
use crate::patience::Patience;
use crate::task::{Claims, Waiting, Work};
use crate::workspace::{self, StackMemory, Workspace};
use crate::{fault, pool, repeats, rounding, scalar};
use hipparcos_device::{Error, ErrorKind, Launch, Result};
use hipparcos_job::cpu_abi;
use hipparcos_system::Fault;
use std::sync::Arc;

/// A launch is short if its threads together run at most this many instructions. A vectorised
/// one then takes a few microseconds.
const SHORT_INSTRUCTIONS: u64 = 150_000;
/// How much slower the scalar executor is taken to be.
const SCALAR_FACTOR: u64 = 16;
const INLINE_ARGUMENT_BYTES: usize = 256;

#[derive(Clone, Copy)]
#[repr(C, align(128))]
struct Aligned<const BYTES: usize>([u8; BYTES]);

pub struct KernelLaunch {
    pub code: Arc<Code>,
    /// Lacks the arguments' address, since this moves.
    shape: cpu_abi::Launch,
    /// The sizes of the clusters, if the kernel can tell them. The parts are then clusters.
    cluster: Option<[u32; 3]>,
    waiting: Waiting,
    private_bytes: usize,
    argument_bytes: usize,
    /// Of memory, when the launch was made.
    epoch: u64,
    may_fault: bool,
    /// Set under the checker.
    checked: Option<Arc<Grid>>,
    /// Most argument blocks fit here, and need no allocation.
    few_arguments: Aligned<INLINE_ARGUMENT_BYTES>,
    many_arguments: Vec<Aligned<128>>,
}

impl KernelLaunch {
    pub fn new(kernel: &CpuKernel, code: &Arc<Code>, launch: &Launch) -> Self {
        let needs = kernel.table().needs;
        let mut few_arguments = Aligned([0; INLINE_ARGUMENT_BYTES]);
        let mut many_arguments = Vec::new();
        match few_arguments.0.get_mut(..launch.arguments.len()) {
            Some(place) => place.copy_from_slice(launch.arguments),
            None => many_arguments.extend(launch.arguments.chunks(128).map(|chunk| {
                Aligned(std::array::from_fn(|at| {
                    chunk.get(at).map_or(0, |byte| *byte)
                }))
            })),
        }
        let mut made = Self {
            code: Arc::clone(code),
            shape: cpu_abi::Launch {
                arguments: 0,
                data: launch.data,
                services: launch.services,
                stack_start: 0,
                cluster: 0,
                grid: launch.grid,
                block: launch.block,
                dynamic_shared_bytes: launch.dynamic_shared_bytes,
            },
            cluster: (needs.cluster && !checker::is_on()).then_some(launch.cluster),
            waiting: match (needs.progress, needs.grid_barrier) {
                (false, false) => Waiting::Never,
                _ if launch.cooperative => Waiting::ForAll,
                _ => Waiting::Maybe(pool::waiting_blocks(launch.block.iter().product())),
            },
            private_bytes: kernel.table().private_bytes as usize,
            argument_bytes: launch.arguments.len(),
            epoch: repeats::epoch(),
            may_fault: true,
            checked: checker::is_on().then(Grid::new),
            few_arguments,
            many_arguments,
        };
        let is_repeat = |arguments| {
            made.code
                .repeats
                .contains(made.epoch, &made.shape, arguments)
        };
        made.may_fault = !made.arguments_to_remember().is_some_and(is_repeat);
        if made.may_fault {
            // The program may replace them at any time.
            fault::install_handlers();
        }
        made
    }

    /// `None` if one run says nothing of the next.
    fn arguments_to_remember(&self) -> Option<&[u8]> {
        let arguments = self.few_arguments.0.get(..self.argument_bytes);
        arguments.filter(|_| self.code.facts.has_fixed_addresses && self.cluster.is_none())
    }

    pub fn is_short(&self) -> bool {
        let facts = &self.code.facts;
        let factor = if facts.vectorised { 1 } else { SCALAR_FACTOR };
        let threads = self.shape.block.iter().product::<u32>().into();
        let factors = [factor, threads, count(self.shape.grid)];
        let total = |path| factors.into_iter().fold(path, u64::saturating_mul);
        (facts.longest_path).is_some_and(|path| total(path) <= SHORT_INSTRUCTIONS)
    }

    fn run_in(&self, workspace: &mut Workspace, source: &mut Claims) -> Result<()> {
        let arguments = match self.many_arguments.first() {
            Some(first) => first.0.as_ptr(),
            None => self.few_arguments.0.as_ptr(),
        };
        let code = &*self.code;
        let recurses = code.facts.vectorised && code.facts.recursive;
        let limit = recurses.then(|| scalar::stack_limit(&self.shape));
        let stack = workspace::main_stack(&mut workspace.stack, self.private_bytes, limit)?;
        let launch = cpu_abi::Launch {
            arguments: arguments as u64,
            stack_start: stack.0.start as u64,
            ..self.shape
        };
        let _rounding = rounding::Nearest::set(code.facts.flushes);
        if let Some(sizes) = self.cluster {
            let cluster = &mut workspace.cluster;
            cluster.prepare(code, launch, sizes, stack.0.len())?;
            return self.run_clusters(cluster, launch, stack, source);
        }
        let scratch_bytes =
            code.facts.scratch_bytes as usize + launch.dynamic_shared_bytes as usize;
        let scratch = workspace.scratch(scratch_bytes)?;
        match code.entry {
            EntryPoint::Blocks(run) => fault::guard(stack, self.may_fault, || {
                while let Some(blocks) = source.next() {
                    let (count, patience) =
                        (blocks.end - blocks.start, Patience::new(source, launch));
                    // SAFETY: the code was compiled for this launch's shape, the scratch has the
                    // size that it asked for, and the arguments are the program's.
                    unsafe { run(&launch, blocks.start, count, scratch, patience.as_waiter()) };
                }
            })
            .map_err(|fault| self.describe(fault, launch.stack_start, None)),
            EntryPoint::Thread(run) => {
                let executor = &mut workspace.executor;
                executor.checker = self.checked.as_ref().map(|grid| {
                    let may_wait = self.waiting != Waiting::Never;
                    Checker::new(grid, &self.code, &launch, self.argument_bytes, may_wait)
                });
                executor.prepare(&code.facts, run, launch, scratch)?;
                let outcome = fault::guard(stack, self.may_fault, || executor.run(source));
                executor.checker = None;
                outcome.map_err(|fault| {
                    fault::describe(fault, &code.name, executor.running_thread())
                })?;
                match executor.overflowed {
                    true => Err(stack_overflow(&code.name)),
                    false => Ok(()),
                }
            }
        }
    }

    fn describe(&self, fault: Fault, stack_start: u64, thread: Option<&cpu_abi::Thread>) -> Error {
        match fault {
            Fault::Access(Some(at)) if at as u64 == stack_start - 1 => {
                stack_overflow(&self.code.name)
            }
            _ => fault::describe(fault, &self.code.name, thread),
        }
    }

    fn run_clusters(
        &self,
        cluster: &mut Cluster,
        launch: cpu_abi::Launch,
        stack: StackMemory,
        source: &mut Claims,
    ) -> Result<()> {
        let code = &*self.code;
        let outcome = fault::guard(stack, self.may_fault, || {
            cluster.run(code.entry, launch, source)
        });
        outcome.map_err(|fault| {
            let (stack_start, thread) = cluster.running();
            self.describe(fault, stack_start, thread)
        })?;
        match cluster.overflowed {
            true => Err(stack_overflow(&code.name)),
            false => Ok(()),
        }
    }
}

fn count(sizes: [u32; 3]) -> u64 {
    sizes.into_iter().map(u64::from).product()
}

fn stack_overflow(kernel: &str) -> Error {
    let message = format!("kernel {kernel} ran out of stack; hipLimitStackSize raises the limit");
    Error::new(ErrorKind::LaunchFailure, message)
}

impl Work for KernelLaunch {
    fn parts(&self) -> u64 {
        let blocks = count(self.shape.grid);
        self.cluster.map_or(blocks, |sizes| blocks / count(sizes))
    }

    fn run(&self, source: &mut Claims) -> Result<()> {
        Workspace::with(|workspace| self.run_in(workspace, source))
    }

    fn note_success(&self) {
        if let Some(arguments) = self.arguments_to_remember().filter(|_| self.may_fault) {
            self.code.repeats.add(self.epoch, &self.shape, arguments);
        }
    }

    fn waiting(&self) -> Waiting {
        self.waiting
    }
}

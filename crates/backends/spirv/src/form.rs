//! One SPIR-V module of a kernel, and what the driver has built of it.

use crate::arguments::pointers;
use crate::ready::Ready;
use crate::{Driver, program, reach};
use hipparcos_container::spirv_abi::{SpirvForm, compact};
use hipparcos_container::{Digest, Kernel as Table};
use hipparcos_device::{Launch, Lazy, Result};
use hipparcos_job::shader_abi::constant::STACK_WORDS;
use hipparcos_spirv_editor::{with_constant, with_longer_arrays};
use std::borrow::Cow;
use std::sync::Arc;

/// A stack for recursion comes in this many sizes, each twice the last: from 4 kB to 512 kB.
const STACK_SIZES: usize = 8;
/// A larger stack may take this much for a whole group. CPU drivers crash at about 8 MB.
const GROUP_STACK_BYTES: u64 = 6 << 20;

pub enum Source<D: Driver> {
    Spirv { module: Vec<u8>, is_for_block: bool },
    Built(Arc<D::Program>),
}

pub struct Form<D: Driver> {
    pub description: SpirvForm,
    source: Source<D>,
    /// For each size of stack: for any launch, and for compact ones. To a form with narrow offsets,
    /// those are the launches that stay within their allocations.
    builds: [[Lazy<Arc<Ready<D>>>; 2]; STACK_SIZES],
}

impl<D: Driver> Form<D> {
    pub fn new(description: SpirvForm, source: Source<D>) -> Self {
        Self {
            description,
            source,
            builds: Default::default(),
        }
    }

    /// With no launch, this gives the build that most launches will want.
    pub fn ready(
        &self,
        driver: &Arc<D>,
        table: &Table,
        block: [u32; 3],
        launch: Option<&Launch>,
    ) -> Result<&Arc<Ready<D>>> {
        let doublings = self.stack_doublings(driver, table, block);
        let is_compact = self.is_compact(driver, launch);
        let build = || self.build(driver, table, doublings, is_compact);
        self.builds[doublings][usize::from(is_compact)].get_or_make(build)
    }

    /// A thread's variables and its stack.
    pub fn private_bytes(&self, driver: &D, table: &Table, block: [u32; 3]) -> u64 {
        let stack_bytes = u64::from(self.description.stack_bytes);
        u64::from(table.private_bytes) + (stack_bytes << self.stack_doublings(driver, table, block))
    }

    fn is_compact(&self, driver: &D, launch: Option<&Launch>) -> bool {
        if let Some(reach) = self.description.reach.as_ref().filter(|it| it.is_narrow) {
            let around = |address| driver.allocation_around(address);
            return launch.is_none_or(|launch| reach::stays_within(reach, launch, around));
        }
        let threads = launch.map_or(0, |it| u64::from(it.grid[0]) * u64::from(it.block[0]));
        let pointers = launch
            .into_iter()
            .flat_map(|it| pointers(&self.description, it));
        matches!(self.source, Source::Spirv { .. })
            && threads <= compact::MOST_THREADS
            && driver.is_compact(pointers)
    }

    /// How often the stack must double to reach the program's limit, as far as the block has room.
    fn stack_doublings(&self, driver: &D, table: &Table, block: [u32; 3]) -> usize {
        if self.description.stack_bytes == 0 {
            return 0;
        }
        let threads: u64 = block.into_iter().map(u64::from).product();
        let size = |doublings: usize| u64::from(self.description.stack_bytes) << doublings;
        let grows = |doublings: &usize| {
            let private = size(doublings + 1) + u64::from(table.private_bytes);
            size(*doublings) < driver.stack_limit().into()
                && private.saturating_mul(threads) <= GROUP_STACK_BYTES
        };
        (0..STACK_SIZES - 1).take_while(grows).count()
    }

    fn build(
        &self,
        driver: &Arc<D>,
        table: &Table,
        doublings: usize,
        is_compact: bool,
    ) -> Result<Arc<Ready<D>>> {
        let (name, mut form) = (&table.name, self.description.clone());
        let warps = if form.native_warps {
            "native"
        } else {
            "portable"
        };
        let is_narrow = is_compact && form.reach.as_ref().is_some_and(|it| it.is_narrow);
        let offsets = if is_narrow { " and narrow offsets" } else { "" };
        log::info!("building kernel {name} with {warps} warps{offsets}");
        let program = match &self.source {
            Source::Built(program) => program.clone(),
            Source::Spirv {
                module,
                is_for_block,
            } => {
                let spirv = grow_stack(module, &mut form, doublings);
                let told = is_compact.then(|| with_constant(&spirv, compact::CONSTANT, 1));
                let spirv = told.flatten().map_or(spirv, Cow::Owned);
                let options = [
                    (!is_narrow).then(|| driver.option_for_wide_offsets()),
                    is_for_block.then(|| driver.options_for_one_block()),
                ];
                let options = &options.map(Option::unwrap_or_default);
                let load =
                    || program::load(driver, name, &spirv, table.debug, options).map(Arc::new);
                match driver.recent_programs() {
                    Some(recent) => {
                        recent.get_or_load(Digest::of(&[&spirv, &[table.debug.into()]]), load)?
                    }
                    None => load()?,
                }
            }
        };
        Ready::new(driver, &program, table, &form)
    }
}

/// A stack that the optimiser has done away with stays as it is. A shader has a constant for it,
/// unless it is spilled.
fn grow_stack<'a>(spirv: &'a [u8], form: &mut SpirvForm, doublings: usize) -> Cow<'a, [u8]> {
    if form.spills {
        form.stack_bytes <<= doublings;
        return Cow::Borrowed(spirv);
    }
    let words = form.stack_bytes / 8;
    let grown = (doublings > 0).then(|| {
        with_constant(spirv, STACK_WORDS, (2 * words) << doublings)
            .or_else(|| with_longer_arrays(spirv, words, words << doublings))
    });
    let Some(grown) = grown.flatten() else {
        return Cow::Borrowed(spirv);
    };
    form.stack_bytes <<= doublings;
    Cow::Owned(grown)
}

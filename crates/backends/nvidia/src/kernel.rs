//! A kernel, which picks among its compiled functions at each launch.

use crate::code::{Attribute, Function, Source};
use crate::context::Context;
use crate::driver::{Handle, call};
use crate::{clusters, queue, spinners};
use hipparcos_container::{Container, KernelCode};
use hipparcos_device::{Kernel, KernelLimits, Launch, Lazy, ONE_BLOCK, Result};
use hipparcos_jit::specialise::Specialiser;
use hipparcos_jit::tuning::{Form, Tuned, Tuner};
use hipparcos_job::{Merge, Tactic};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

const LARGEST_BLOCK: u32 = 1024;
/// Code that must fit a larger block than the general code does is made for a multiple of this.
const BLOCK_STEP: u32 = 128;
/// A launch with no more parameters than this allocates nothing.
const USUAL_PARAMETERS: usize = 32;
/// The merges that are timed. One that includes another follows it.
const MERGES: [Merge; 6] = [
    Merge([2, 1, 1]),
    Merge([4, 1, 1]),
    Merge([8, 1, 1]),
    Merge([1, 2, 1]),
    Merge([1, 4, 1]),
    Merge([2, 4, 1]),
];

pub struct NvidiaKernel {
    source: Arc<Source>,
    general: Arc<General>,
    /// Whether the general code is loaded, or is on the list to load before a kernel spins.
    is_provided_for: AtomicBool,
    /// By block size. A launch that the source allows must not fail for want of registers.
    with_fewer_registers: [Lazy<Function>; (LARGEST_BLOCK / BLOCK_STEP) as usize],
    variants: Specialiser<Tuned<Function>>,
}

/// The code that serves any launch.
pub struct General {
    source: Arc<Source>,
    function: Lazy<Function>,
}

impl General {
    pub fn load(&self) -> Result<&Function> {
        self.function.get_or_make(|| self.source.general(None))
    }
}

impl NvidiaKernel {
    pub fn new(context: &Arc<Context>, container: &Arc<Container>, code: &KernelCode) -> Self {
        let source = Arc::new(Source {
            context: Arc::clone(context),
            container: Arc::clone(container),
            code: code.clone(),
        });
        let for_variants = Arc::clone(&source);
        let device = format!("sm_{}", context.capability);
        let model = format!("{device} {}", context.processors);
        let build = move |given: &_| for_variants.variant(given);
        let tuner = Tuner::new(code, &model, &MERGES, context.processors.into(), build)
            .with_tactic(Tactic::SeparateArrays, 0);
        Self {
            general: Arc::new(General {
                source: Arc::clone(&source),
                function: Lazy::default(),
            }),
            is_provided_for: AtomicBool::new(false),
            source,
            with_fewer_registers: Default::default(),
            variants: Specialiser::new(code, &device, move |given| tuner.variant(given)),
        }
    }

    fn general(&self, threads: u32) -> Result<&Function> {
        let general = self.general.load()?;
        self.is_provided_for.store(true, Ordering::Relaxed);
        if threads <= general.max_threads {
            return Ok(general);
        }
        let steps = threads.min(LARGEST_BLOCK).div_ceil(BLOCK_STEP);
        let build = || self.source.general(Some(steps * BLOCK_STEP));
        self.with_fewer_registers[steps as usize - 1].get_or_make(build)
    }

    fn max_threads(&self) -> u32 {
        let bound = self.source.code.kernel.max_threads;
        bound.unwrap_or(LARGEST_BLOCK).min(LARGEST_BLOCK)
    }

    /// Notes a launch, and gives the function that is ready for it, with the grid for that.
    pub fn choose(&self, launch: &Launch) -> Result<(Handle, [u32; 3])> {
        self.ready(self.variant(launch).map(Tuned::best), launch)
    }

    #[inline]
    fn variant(&self, launch: &Launch) -> Option<&Tuned<Function>> {
        // A cooperative grid, and a cluster, were sized for the general code's use of registers.
        (!launch.cooperative && launch.cluster == ONE_BLOCK)
            .then(|| self.variants.select(launch))?
    }

    #[inline]
    fn ready(&self, form: Option<&Form<Function>>, launch: &Launch) -> Result<(Handle, [u32; 3])> {
        let (function, grid) = match form {
            Some(form) => (&form.code, form.merge.grid(launch.grid)),
            None => (self.general(launch.block.iter().product())?, launch.grid),
        };
        let context = &self.source.context;
        if !self.is_provided_for.load(Ordering::Relaxed) {
            self.is_provided_for.store(true, Ordering::Relaxed);
            context.spinners.load_before_next(&self.general);
        }
        function.allow_shared(launch.dynamic_shared_bytes)?;
        Ok((function.handle, grid))
    }

    /// Lends a list with a pointer to each parameter of the entry.
    #[inline]
    pub fn with_parameters<T>(
        &self,
        launch: &Launch,
        call: impl FnOnce(*const *const u8) -> T,
    ) -> T {
        let slots = &self.source.code.kernel.slots;
        let copied = hipparcos_job::ptx_abi::copied_services(&self.source.code.kernel);
        let (mut few, mut many) = ([std::ptr::null(); USUAL_PARAMETERS], Vec::new());
        let parameters = match slots.len() + 2 + copied.len() {
            count @ ..=USUAL_PARAMETERS => &mut few[..count],
            count => {
                many.resize(count, std::ptr::null());
                &mut many[..]
            }
        };
        let (own, added) = parameters.split_at_mut(slots.len());
        for (parameter, slot) in own.iter_mut().zip(slots) {
            *parameter = launch.arguments[slot.offset as usize..].as_ptr();
        }
        added[0] = std::ptr::from_ref(&launch.data).cast();
        added[1] = std::ptr::from_ref(&launch.services).cast();
        for (parameter, offset) in added[2..].iter_mut().zip(copied) {
            *parameter = (launch.services as usize + offset) as *const u8;
        }
        call(parameters.as_ptr())
    }

    /// # Safety
    /// As for [`hipparcos_device::Queue::launch`], with a stream of this kernel's context.
    pub unsafe fn launch(&self, stream: Handle, launch: &Launch) -> Result<()> {
        // SAFETY: the caller vouches for the stream and the launch.
        let submit = |form: Option<&Form<Function>>| unsafe { self.submit(form, stream, launch) };
        match self.variant(launch) {
            Some(variant) => variant.launch(
                launch,
                |form| submit(Some(form)),
                || queue::signal(&self.source.context, stream, true),
            ),
            None => submit(None),
        }
    }

    /// # Safety
    /// As for [`Self::launch`], with a form that was made for this launch.
    unsafe fn submit(
        &self,
        form: Option<&Form<Function>>,
        stream: Handle,
        launch: &Launch,
    ) -> Result<()> {
        let ((code, grid), context) = (self.ready(form, launch)?, &self.source.context);
        let (driver, shared, none) = (
            context.enter()?,
            launch.dynamic_shared_bytes,
            std::ptr::null_mut(),
        );
        let ([x, y, z], [i, j, k]) = (grid, launch.block);
        // SAFETY: there is a pointer for each parameter of the entry, and the driver copies them.
        let call = |parameters| unsafe {
            match launch.cooperative {
                _ if launch.cluster != ONE_BLOCK => {
                    clusters::launch(driver, code, stream, launch, parameters)
                }
                false => call!(
                    driver,
                    cuLaunchKernel(code, x, y, z, i, j, k, shared, stream, parameters, none)
                ),
                true => call!(
                    driver,
                    cuLaunchCooperativeKernel(code, x, y, z, i, j, k, shared, stream, parameters)
                ),
            }
        };
        let submit = || self.with_parameters(launch, call);
        match self.source.code.kernel.needs.progress {
            true => spinners::launch(context, stream, submit),
            false => submit(),
        }
    }
}

impl Kernel for NvidiaKernel {
    fn limits(&self) -> Result<KernelLimits> {
        let function = self.general(1)?;
        Ok(KernelLimits {
            max_threads_per_block: self.max_threads(),
            registers: function.attribute(Attribute::Registers)?,
            private_bytes: function.attribute(Attribute::LocalBytes)?,
        })
    }

    fn prepare(&self, block: [u32; 3]) -> Result<()> {
        self.general(block.iter().product()).map(drop)
    }

    fn resident_clusters(&self, launch: &Launch) -> Result<Option<u32>> {
        let function = self.general(launch.block.iter().product())?;
        function.allow_shared(launch.dynamic_shared_bytes)?;
        clusters::resident(self.source.context.enter()?, function.handle, launch).map(Some)
    }

    fn resident_blocks(&self, threads: u32, dynamic_shared_bytes: u32) -> Result<u32> {
        if threads > self.max_threads() {
            return Ok(0);
        }
        let function = self.general(threads)?;
        if function.allow_shared(dynamic_shared_bytes).is_err() {
            return Ok(0);
        }
        let (mut blocks, code) = (0, function.handle);
        let (threads, shared) = (threads as i32, dynamic_shared_bytes as usize);
        // SAFETY: it writes one integer.
        unsafe {
            call!(
                self.source.context.enter()?,
                cuOccupancyMaxActiveBlocksPerMultiprocessor(&mut blocks, code, threads, shared)
            )
        }?;
        Ok(blocks as u32)
    }
}

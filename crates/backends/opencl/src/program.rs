//! Programs and kernel objects.

use crate::api::{self, Handle, Owned, check, constants as cl};
use crate::context::Context;
use crate::memory::{Allocations, Reach};
use crate::{intel_cpu, orderings, zink};
use hipparcos_backend_spirv::{
    Ability, Argument, Driver, Features, Function, Image, Recent, Shape, c_string, text,
};
use hipparcos_device::{Address, Error, ErrorKind, KernelLimits, Result};
use hipparcos_spirv_editor::{strip_debug, strip_wrap_promises, with_leading_barrier};
use hipparcos_system::{KeptHandlers, SignalMask};
use std::borrow::Cow;
use std::ffi::c_void;
use std::ops::Range;
use std::ptr::{null, null_mut};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

pub struct Program {
    program: Owned,
    context: Arc<Context>,
}

impl Driver for Context {
    type Program = Program;
    type Function = KernelObject;

    fn features(&self) -> &Features {
        &self.description.features
    }

    fn identity(&self) -> &str {
        &self.identity
    }

    fn adapt(&self, spirv: &[u8]) -> Option<Vec<u8>> {
        let description = &self.description;
        if description.is_intel && !description.info.is_gpu {
            return intel_cpu::adapt(description, self.is_repaired, spirv);
        }
        if description.is_pocl {
            // Without a barrier, it gets some nested loops wrong.
            return with_leading_barrier(spirv);
        }
        let for_zink = description.is_zink.then(|| zink::adapt(spirv));
        let spirv = for_zink.as_deref().unwrap_or(spirv);
        let spirv = match description.reads_debug_scopes {
            true => Cow::Borrowed(spirv),
            false => strip_debug(spirv),
        };
        Some(match description.reads_wrap_promises {
            true => spirv.into_owned(),
            false => strip_wrap_promises(&spirv).into_owned(),
        })
    }

    fn is_compact(&self, mut pointers: impl Iterator<Item = Address>) -> bool {
        if !self.is_repaired {
            return false;
        }
        let allocations = self.allocations.lock();
        allocations.large == 0 && pointers.all(|at| at == 0 || allocations.contains(at))
    }

    /// PoCL keeps them on a worker's stack, which is usually 8 MB, and crashes past its end.
    fn private_bytes_per_group(&self) -> u32 {
        if self.description.is_pocl {
            7 << 20
        } else {
            u32::MAX
        }
    }

    fn options(&self, debug: bool) -> String {
        let description = &self.description;
        let mut options = Vec::new();
        if (description.features.promises).contains(&Ability::RoundsDivision) {
            options.push("-cl-fp32-correctly-rounded-divide-sqrt");
        }
        if description.is_known_intel_cpu {
            options.push("-cl-uniform-work-group-size");
        }
        if debug && description.is_intel_gpu() {
            options.extend(["-g", "-cl-opt-disable"]);
        }
        options.join(" ")
    }

    fn options_for_one_block(&self) -> &'static str {
        match self.description.is_intel_gpu() {
            true => "-cl-intel-enable-auto-large-GRF-mode",
            false => "",
        }
    }

    fn option_for_wide_offsets(&self) -> &'static str {
        match self.description.is_intel_gpu() {
            true => "-cl-intel-greater-than-4GB-buffer-required",
            false => "",
        }
    }

    fn allocation_around(&self, address: Address) -> Option<Range<Address>> {
        let (start, bytes) = self.allocations.lock().around(address)?;
        Some(start..start + bytes as u64)
    }

    fn recent_programs(&self) -> Option<&Recent<Program>> {
        Some(&self.recent_programs).filter(|_| self.description.is_known_intel_cpu)
    }

    fn build(self: &Arc<Self>, image: Image, options: &str) -> Result<Program> {
        let (core, context, device) = (self.core, self.handle(), self.description.device);
        if let Image::Spirv(code) = image {
            orderings::check(&self.description, code)?;
            (self.description.is_zink)
                .then(|| zink::check(code))
                .transpose()?;
        }
        // A CPU driver's LLVM takes the signals over at its first use.
        let _handlers = self.description.is_cpu.then(KeptHandlers::now);
        // PoCL starts programs, which would die of a signal to the process group.
        let _mask = (self.description.is_pocl).then(SignalMask::without_sent_signals);
        // SAFETY: the image has the length passed, and the new reference goes to `Owned`.
        let program = unsafe {
            let handle = api::create("clCreateProgram", |status| match image {
                Image::Spirv(code) => {
                    (core.clCreateProgramWithIL)(context, code.as_ptr().cast(), code.len(), status)
                }
                Image::Native(code) => {
                    let (start, length) = (code.as_ptr(), code.len());
                    let create = core.clCreateProgramWithBinary;
                    create(context, 1, &device, &length, &start, null_mut(), status)
                }
            });
            let invalid = |error: Error| blame(ErrorKind::InvalidImage, error.kind, error.message);
            Owned::new(handle.map_err(invalid)?, core.clReleaseProgram)
        };
        let more = match image {
            Image::Spirv(code) => {
                intel_cpu::more_options(&self.description, self.is_repaired, code)
            }
            Image::Native(_) => "",
        };
        let options = c_string(&format!("{options}{more}"))?;
        // SAFETY: the handles are live, and without a callback the call ends with the build.
        let status = unsafe {
            (core.clBuildProgram)(
                program.handle,
                1,
                &device,
                options.as_ptr(),
                null(),
                null_mut(),
            )
        };
        check("clBuildProgram", status).map_err(|error| {
            let log = self.build_log(program.handle);
            blame(ErrorKind::Compile, error.kind, format!("{error}\n{log}"))
        })?;
        let context = self.clone();
        Ok(Program { program, context })
    }

    fn native_binary(&self, program: &Program) -> Result<Vec<u8>> {
        const CALL: &str = "clGetProgramInfo";
        // PoCL compiles and links only now.
        let _handlers = self.description.is_cpu.then(KeptHandlers::now);
        let _mask = (self.description.is_pocl).then(SignalMask::without_sent_signals);
        // SAFETY: the program is live, and each caller passes a buffer of the size it states.
        let ask = |name, size, value, written| unsafe {
            (self.core.clGetProgramInfo)(program.program.handle, name, size, value, written)
        };
        // An adopted context may hold other devices, and the lists have an entry for each.
        let devices: Vec<Handle> = api::list(CALL, |s, v, w| ask(cl::PROGRAM_DEVICES, s, v, w))?;
        let sizes: Vec<usize> = api::list(CALL, |s, v, w| ask(cl::PROGRAM_BINARY_SIZES, s, v, w))?;
        let mut binaries: Vec<Vec<u8>> = sizes.iter().map(|size| vec![0; *size]).collect();
        let mut starts: Vec<*mut u8> = binaries.iter_mut().map(Vec::as_mut_ptr).collect();
        let (size, list) = (size_of_val(&starts[..]), starts.as_mut_ptr().cast());
        check(CALL, ask(cl::PROGRAM_BINARIES, size, list, null_mut()))?;
        let ours = (devices.into_iter().zip(binaries))
            .find(|(device, binary)| *device == self.description.device && !binary.is_empty());
        let none = || Error::unsupported("the driver gives no binary");
        Ok(ours.ok_or_else(none)?.1)
    }

    fn function(&self, program: &Arc<Program>, entry: &str) -> Result<KernelObject> {
        let entry = c_string(entry)?;
        // SAFETY: the program is built, and the new reference goes to `Owned`.
        let kernel = unsafe {
            let handle = api::create("clCreateKernel", |status| {
                (self.core.clCreateKernel)(program.program.handle, entry.as_ptr(), status)
            })?;
            Owned::new(handle, self.core.clReleaseKernel)
        };
        let object = KernelObject {
            kernel,
            context: program.context.clone(),
            declared_allocations: AtomicU64::new(0),
            concurrent: AtomicBool::new(false),
        };
        if self.description.unified.is_some() && !self.description.is_host() {
            for kind in [
                cl::KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL,
                cl::KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL,
                cl::KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL,
            ] {
                // SAFETY: no other thread knows of the object yet.
                unsafe { object.set_execution_info(kind, &[1_u32]) }?;
            }
        }
        Ok(object)
    }

    fn stack_limit(&self) -> u32 {
        self.stack_limit.load(Relaxed)
    }

    fn memory_epoch(&self) -> u64 {
        self.memory_epoch.load(Relaxed)
    }
}

/// A build's failure is the code's fault, unless memory ran out.
fn blame(fault: ErrorKind, reported: ErrorKind, message: String) -> Error {
    match reported {
        ErrorKind::OutOfMemory => Error::new(reported, message),
        _ => Error::new(fault, message),
    }
}

impl Context {
    fn build_log(&self, program: Handle) -> String {
        let (get, device) = (self.core.clGetProgramBuildInfo, self.description.device);
        // SAFETY: the program is live, and `list` passes a buffer of the size that it states.
        let log = api::list("clGetProgramBuildInfo", |size, value, written| unsafe {
            get(program, device, cl::PROGRAM_BUILD_LOG, size, value, written)
        });
        text(&log.unwrap_or_default())
    }
}

/// A `cl_kernel`, which keeps its program alive.
pub struct KernelObject {
    kernel: Owned,
    context: Arc<Context>,
    /// The version of the allocations that the driver was last told of, or zero if it was not told of all.
    declared_allocations: AtomicU64,
    concurrent: AtomicBool,
}

impl KernelObject {
    pub fn handle(&self) -> Handle {
        self.kernel.handle
    }

    /// Tells the driver of the memory that the kernel may reach.
    ///
    /// # Safety
    /// No other thread uses the object.
    pub unsafe fn declare(&self, allocations: &Allocations, reach: Reach) -> Result<()> {
        let version = if reach == Reach::All {
            allocations.version
        } else {
            0
        };
        if version == 0 || self.declared_allocations.load(Relaxed) != version {
            let list = match self.context.description.addresses {
                Some(_) => cl::KERNEL_EXEC_INFO_DEVICE_PTRS_EXT,
                None => cl::KERNEL_EXEC_INFO_SVM_PTRS,
            };
            // SAFETY: the caller has the object to itself.
            unsafe { self.set_execution_info(list, &allocations.bases(reach)) }?;
            self.declared_allocations.store(version, Relaxed);
        }
        Ok(())
    }

    /// Chooses whether all groups of the next launches run at once.
    ///
    /// # Safety
    /// No other thread uses the object.
    pub unsafe fn set_concurrent(&self, concurrent: bool) -> Result<()> {
        if self.concurrent.load(Relaxed) != concurrent {
            let dispatch = [u32::from(concurrent)];
            // SAFETY: the caller has the object to itself.
            unsafe {
                self.set_execution_info(cl::KERNEL_EXEC_INFO_DISPATCH_TYPE_INTEL, &dispatch)
            }?;
            self.concurrent.store(concurrent, Relaxed);
        }
        Ok(())
    }

    /// # Safety
    /// No other thread uses the object.
    unsafe fn set_execution_info<T>(&self, name: u32, values: &[T]) -> Result<()> {
        let (size, start) = (size_of_val(values), values.as_ptr().cast());
        // SAFETY: the values have the size passed.
        check("clSetKernelExecInfo", unsafe {
            (self.context.core.clSetKernelExecInfo)(self.handle(), name, size, start)
        })
    }

    fn group_info(&self, name: u32) -> Result<u32> {
        let (get, device) = (
            self.context.core.clGetKernelWorkGroupInfo,
            self.context.description.device,
        );
        // SAFETY: the kernel is live, and `value` passes a buffer of the size that it states.
        let value: u64 = api::value("clGetKernelWorkGroupInfo", |size, value, written| unsafe {
            get(self.handle(), device, name, size, value, written)
        })?;
        Ok(value.try_into().unwrap_or(u32::MAX))
    }
}

impl Function for KernelObject {
    fn limits(&self) -> Result<KernelLimits> {
        Ok(KernelLimits {
            max_threads_per_block: self.group_info(cl::KERNEL_WORK_GROUP_SIZE)?,
            registers: KernelLimits::NOMINAL_REGISTERS,
            private_bytes: self.group_info(cl::KERNEL_PRIVATE_MEM_SIZE)?,
        })
    }

    unsafe fn set_argument(&self, index: u32, argument: Argument) -> Result<()> {
        let (core, kernel) = (self.context.core, self.handle());
        let set_pointer = match self.context.description.tracking_calls() {
            Some(unified) => unified.clSetKernelArgMemPointerINTEL,
            None => core.clSetKernelArgSVMPointer,
        };
        // SAFETY: the caller has the object to itself, and a value has the size passed.
        check("clSetKernelArg", unsafe {
            match argument {
                Argument::Pointer(address) => match &self.context.description.addresses {
                    Some(calls) => (calls.clSetKernelArgDevicePointerEXT)(kernel, index, address),
                    None => set_pointer(kernel, index, address as *const c_void),
                },
                Argument::Value(bytes) => {
                    (core.clSetKernelArg)(kernel, index, bytes.len(), bytes.as_ptr().cast())
                }
                Argument::Local(_) if self.context.description.is_zink => {
                    let all = self.context.description.features.local_bytes;
                    (core.clSetKernelArg)(kernel, index, all, null())
                }
                Argument::Local(bytes) => (core.clSetKernelArg)(kernel, index, bytes, null()),
            }
        })
    }

    unsafe fn concurrent_groups(&self, shape: &Shape) -> Result<Option<u32>> {
        let description = &self.context.description;
        let Some(concurrent) = &description.concurrent else {
            return Ok(None);
        };
        let count = concurrent.clGetKernelMaxConcurrentWorkGroupCountINTEL;
        let queue = self.context.service_queue.handle;
        let (offset, group, mut groups) = ([0; 3], shape.group.map(|size| size as usize), 0);
        // SAFETY: the caller has the object to itself, and both arrays have three entries.
        unsafe {
            self.set_concurrent(true)?;
            let status = count(
                queue,
                self.handle(),
                3,
                offset.as_ptr(),
                group.as_ptr(),
                &mut groups,
            );
            check("clGetKernelMaxConcurrentWorkGroupCountINTEL", status)?;
        }
        let (groups, info) = (groups as u32, &description.info);
        // Intel's CPU driver answers with more groups than it has threads, and those would hang.
        Ok(Some(if info.is_gpu {
            groups
        } else {
            groups.min(info.processors)
        }))
    }
}

//! What every call passes through: the trace, the stop for panics, and the last error.

use crate::abi::{Address, In, Out};
use crate::errors;
use hipparcos_runtime::{Code, Error, Result, process, stream, tell_user};
use hipparcos_trace::{Category, span};
use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Hip,
    Cuda,
    Driver,
    Hiprtc,
    Nvrtc,
}

pub struct Call {
    pub name: &'static str,
    pub dialect: Dialect,
    /// Only waits or frees, so it has nothing left to do once the process's exit has done so.
    pub releases: bool,
}

impl Call {
    /// Compiling needs no device, and programs fork workers to do it.
    fn do_without_devices(&self, refusal: Error) -> Result<()> {
        match self.dialect {
            Dialect::Hiprtc | Dialect::Nvrtc => Ok(()),
            _ => Err(refusal),
        }
    }
}

/// What a call that has no error code returns if it panics.
pub trait Returned: Debug {
    const AFTER_PANIC: Self;
}

impl Returned for () {
    const AFTER_PANIC: Self = ();
}

impl Returned for i32 {
    const AFTER_PANIC: Self = Code::Unknown as i32;
}

impl Returned for In<u8> {
    const AFTER_PANIC: Self = Self::NULL;
}

impl Returned for Out<Address> {
    const AFTER_PANIC: Self = Self::NULL;
}

static IS_TRACING: AtomicBool = AtomicBool::new(true);

/// The profiler's calls pause and resume the trace.
pub fn set_tracing(is_tracing: bool) -> Result<()> {
    IS_TRACING.store(is_tracing, Ordering::Relaxed);
    Ok(())
}

/// Runs a call that returns an error code.
pub fn status(call: &Call, arguments: &[&dyn Debug], body: &dyn Fn() -> Result<()>) -> i32 {
    let _span = span(Category::Call, call.name);
    crate::devices::context::note_call(call.dialect);
    let outcome = match process::check().or_else(|error| call.do_without_devices(error)) {
        Ok(()) => process::in_call(|| catch_unwind(AssertUnwindSafe(body)))
            .unwrap_or_else(|_| Err(Code::Unknown.because("the runtime panicked"))),
        Err(error) if call.releases && error.code == Code::Deinitialized => return 0,
        // The logger's lock may be held by a thread that a fork left behind.
        Err(error) => return errors::remember(error.code, call.dialect),
    };
    stream::hand_over_to_shared_queues();
    let status = match outcome {
        Ok(()) => 0,
        Err(error) => {
            if error.code != Code::NotReady {
                log::warn!("{}: {error}", call.name);
            }
            errors::remember(error.code, call.dialect)
        }
    };
    trace(call, arguments, &status);
    status
}

/// Runs a call that returns something else.
pub fn value<T: Returned>(call: &Call, arguments: &[&dyn Debug], body: &dyn Fn() -> T) -> T {
    let value = catch_unwind(AssertUnwindSafe(body)).unwrap_or(T::AFTER_PANIC);
    trace(call, arguments, &value);
    value
}

/// Says so once, since many programs check no status.
pub fn refuse(call: &Call, has_told: &AtomicBool) -> i32 {
    status(call, &[], &|| {
        if !has_told.swap(true, Ordering::Relaxed) {
            tell_user(&format_args!(
                "{} is not supported{}",
                call.name,
                advice(call)
            ));
        }
        Err(Code::NotSupported.because("this call is not built"))
    })
}

fn advice(call: &Call) -> &'static str {
    match call.name {
        "cuGetExportTable" => {
            ": NVIDIA's own runtime and libraries call it, so a program that has one linked in must be built from source with the nvcc of Hipparcos"
        }
        _ => "",
    }
}

#[inline]
fn trace(call: &Call, arguments: &[&dyn Debug], result: &dyn Debug) {
    if log::max_level() == log::Level::Trace && IS_TRACING.load(Ordering::Relaxed) {
        write_trace(call, arguments, result);
    }
}

#[cold]
fn write_trace(call: &Call, arguments: &[&dyn Debug], result: &dyn Debug) {
    let arguments: Vec<_> = arguments.iter().map(|one| format!("{one:#x?}")).collect();
    let arguments = arguments
        .join(", ")
        .replace(['\n', ' '], "")
        .replace(',', ", ");
    log::trace!("{}({arguments}) = {result:?}", call.name);
}

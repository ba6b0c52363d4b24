//! Hands work to NVIDIA's own libraries, where they are installed.
//!
//! They work on our memory and in our streams, since the NVIDIA device uses the driver's primary
//! context. Whatever they cannot take, or refuse, is left to our kernels.

use crate::{Pointer, Result, Status, Stream};
use hipparcos_system::locks::Mutex;
pub use libloading::Library;
use std::ffi::c_void;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

unsafe extern "C" {
    safe fn hipparcosEnterCuda(context: &mut usize, stream: Stream) -> i32;
    fn hipparcosEnqueueCuda(
        stream: Stream,
        work: unsafe extern "C" fn(*mut c_void, usize) -> bool,
        argument: *mut c_void,
    ) -> i32;
}

/// Where NVIDIA's installers put a toolkit, without telling the loader.
const TOOLKIT_FOLDER: &str = "/usr/local/cuda/lib64";

/// The status of a call of NVIDIA's, which is zero for success.
#[repr(transparent)]
#[must_use]
pub struct Answer(i32);

pub type Outcome<T = ()> = std::result::Result<T, i32>;

impl Answer {
    pub fn checked(self) -> Outcome {
        if self.0 == 0 { Ok(()) } else { Err(self.0) }
    }
}

/// Declares a library's functions as a structure, whose `get` loads them once.
#[macro_export]
macro_rules! vendor_library {
    ($name:ident in $sonames:expr; $($function:ident($($parameter:ty),*);)*) => {
        #[allow(non_snake_case)]
        struct $name {
            $($function: unsafe extern "C" fn($($parameter),*) -> $crate::vendor::Answer,)*
        }

        impl $name {
            fn get() -> Option<&'static Self> {
                static LOADED: std::sync::OnceLock<Option<$name>> = std::sync::OnceLock::new();
                let load = || {
                    let library = $crate::vendor::open($sonames)?;
                    // SAFETY: each has the parameters of NVIDIA's declaration, and the library stays open.
                    unsafe {
                        Some(Self {
                            $($function: *library.get(stringify!($function).as_bytes()).ok()?,)*
                        })
                    }
                };
                LOADED.get_or_init(load).as_ref()
            }
        }
    };
}

fn load(path: &Path) -> Option<Library> {
    // SAFETY: the initialisers are NVIDIA's or ours, made to run in any process.
    unsafe { Library::new(path) }.ok()
}

/// The first of these that is installed. Under `hipparcos run` the driver's name is one of ours, as
/// are the libraries' own, so none is opened.
pub fn open(sonames: &[&str]) -> Option<&'static Library> {
    let driver = load("libcuda.so.1".as_ref())?;
    // SAFETY: the address is not used.
    if unsafe { driver.get::<*const ()>(b"hipparcos_cuInit") }.is_ok() {
        return None;
    }
    let places = ["", TOOLKIT_FOLDER].map(Path::new);
    let mut paths = (places.iter()).flat_map(|place| sonames.iter().map(|name| place.join(name)));
    let (library, path) = paths.find_map(|path| Some((load(&path)?, path)))?;
    log::info!("large problems go to NVIDIA's {}", path.display());
    Some(Box::leak(Box::new(library)))
}

type Work = Box<dyn FnOnce(Pointer) -> bool + Send>;

/// # Safety
/// `work` is a box that [`Cuda::run`] has given up, and nothing uses it again.
unsafe extern "C" fn run_work(work: *mut c_void, stream: usize) -> bool {
    // SAFETY: the caller's promise.
    let work = unsafe { Box::from_raw(work.cast::<Work>()) };
    stream == 0 || work(Pointer::from_address(stream as i64))
}

/// A stream in which NVIDIA's libraries can work. Its context is this thread's current one.
#[derive(Clone, Copy)]
pub struct Cuda {
    stream: Stream,
    context: usize,
}

impl Cuda {
    pub fn of(stream: Stream) -> Option<Self> {
        static IS_ALLOWED: LazyLock<bool> =
            LazyLock::new(|| hipparcos_settings::NVIDIA_LIBRARIES.get().unwrap_or(true));
        let mut context = 0;
        let is_usable = *IS_ALLOWED && hipparcosEnterCuda(&mut context, stream) == 0;
        (is_usable && context != 0).then_some(Self { stream, context })
    }

    /// Runs `call` with the driver's stream, in our stream's order. False if the library has
    /// refused, so that the work is still to do.
    ///
    /// A stream that a host function holds back makes the call later. A refusal then fails the stream.
    pub fn run(self, call: impl FnOnce(Pointer) -> Outcome + Send + 'static) -> Result<bool> {
        // Set by whichever comes first: the refusal, or this function's return.
        let is_settled = Arc::new(AtomicBool::new(false));
        let shared = is_settled.clone();
        let work: Work = Box::new(move |stream| {
            let outcome = call(stream);
            let outcome = outcome.inspect_err(|code| log::info!("NVIDIA's library answers {code}"));
            outcome.is_ok() || !shared.swap(true, Ordering::SeqCst)
        });
        let work = Box::into_raw(Box::new(work)).cast();
        // SAFETY: the runtime gives the box to `run_work` exactly once.
        let code = unsafe { hipparcosEnqueueCuda(self.stream, run_work, work) };
        Status::ExecutionFailed.unless(code == 0, "the stream is unusable")?;
        Ok(!is_settled.swap(true, Ordering::SeqCst))
    }
}

/// A library's idle handles. A call takes one, so that none holds a lock while the driver works.
pub struct Handles {
    idle: Mutex<Vec<(usize, Pointer)>>,
    /// The contexts in which the library has failed to start.
    failed: Mutex<Vec<usize>>,
    create: fn() -> Outcome<Pointer>,
}

impl Handles {
    pub const fn new(create: fn() -> Outcome<Pointer>) -> Self {
        Self {
            idle: Mutex::new(Vec::new()),
            failed: Mutex::new(Vec::new()),
            create,
        }
    }

    /// Whether the library starts on this device, which may be older than it supports.
    pub fn are_usable(&self, cuda: Cuda) -> bool {
        if self.failed.lock().contains(&cuda.context) {
            return false;
        }
        let started = self.lend(cuda, |_| Ok(()));
        (started.inspect_err(|_| self.failed.lock().push(cuda.context))).is_ok()
    }

    pub fn lend<T>(&self, cuda: Cuda, work: impl FnOnce(Pointer) -> Outcome<T>) -> Outcome<T> {
        let mut idle = self.idle.lock();
        let place = idle.iter().rposition(|it| it.0 == cuda.context);
        let handle = place.map(|place| idle.remove(place).1);
        drop(idle);
        let handle = handle.map_or_else(self.create, Ok)?;
        let outcome = work(handle);
        self.idle.lock().push((cuda.context, handle));
        outcome
    }
}

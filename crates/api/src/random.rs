//! The most common calls of cuRAND and hipRAND, for programs that link only the runtime. They go on
//! to the random-number library, which is opened when one is first made.

use hipparcos_runtime::{Address, tell_user};
use hipparcos_system::locks::OnceCell;
use std::ffi::{CStr, c_void};

const INITIALISATION_FAILED: i32 = 203;

fn find(name: &CStr) -> Option<*mut c_void> {
    let own = hipparcos_system::own_path()?;
    let library = own.with_file_name(hipparcos_rtc::RANDOM_LIBRARY);
    let function = hipparcos_system::own_function(&library, name);
    if function.is_none() {
        tell_user(&format_args!("cannot load {}", library.display()));
    }
    function
}

/// Exports each call under both libraries' names.
macro_rules! forward {
    ($($name:ident($($parameter:ident: $kind:ty),*);)*) => {$(
        forward!(concat!("curand", stringify!($name)), $($parameter: $kind),*);
        forward!(concat!("hiprand", stringify!($name)), $($parameter: $kind),*);
    )*};
    ($name:expr, $($parameter:ident: $kind:ty),*) => {
        const _: () = {
            type Function = extern "C" fn($($kind),*) -> i32;

            #[unsafe(export_name = $name)]
            extern "C" fn call($($parameter: $kind),*) -> i32 {
                static FOUND: OnceCell<Option<Function>> = OnceCell::new();
                // The library refuses a forked child only if it was open before the fork.
                if hipparcos_runtime::process::check().is_err() && FOUND.get().is_none() {
                    return INITIALISATION_FAILED;
                }
                let found = FOUND.get_or_init(|| {
                    let name = CStr::from_bytes_with_nul(concat!($name, "\0").as_bytes()).ok()?;
                    // SAFETY: the library's function of this name has these parameters.
                    Some(unsafe { std::mem::transmute::<*mut c_void, Function>(find(name)?) })
                });
                found.map_or(INITIALISATION_FAILED, |function| function($($parameter),*))
            }
        };
    };
}

forward! {
    CreateGenerator(handle: Address, kind: i32);
    CreateGeneratorHost(handle: Address, kind: i32);
    DestroyGenerator(handle: Address);
    SetStream(handle: Address, stream: Address);
    SetPseudoRandomGeneratorSeed(handle: Address, seed: u64);
    SetGeneratorOffset(handle: Address, offset: u64);
    SetGeneratorOrdering(handle: Address, order: i32);
    GenerateSeeds(handle: Address);
    Generate(handle: Address, to: Address, count: usize);
    GenerateUniform(handle: Address, to: Address, count: usize);
    GenerateUniformDouble(handle: Address, to: Address, count: usize);
    GenerateNormal(handle: Address, to: Address, count: usize, mean: f32, deviation: f32);
    GenerateNormalDouble(handle: Address, to: Address, count: usize, mean: f64, deviation: f64);
    GenerateLogNormal(handle: Address, to: Address, count: usize, mean: f32, deviation: f32);
    GenerateLogNormalDouble(handle: Address, to: Address, count: usize, mean: f64, deviation: f64);
    GetVersion(version: Address);
}

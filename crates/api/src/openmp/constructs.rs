//! What clang's code calls for `target` and the data constructs.
//!
//! A construct has no way to report an error, and running it on the host instead would compute
//! on stale data. So an error ends the program, with the construct's place in the source.

use super::items::Arrays;
use super::{guarded, host_runtime, order, text};
use hipparcos_runtime::openmp::{self, Clauses, Items, Target};
use hipparcos_runtime::{Address, Code, Error, Result, tell_user};

const DEFAULT_DEVICE: i64 = -1;
const KERNEL_ARGUMENTS_VERSION: u32 = 3;

#[repr(C)]
pub struct Location {
    reserved: [u32; 4],
    /// `;file;function;line;column;;`
    text: Address,
}

#[repr(C)]
struct KernelArguments {
    version: u32,
    count: u32,
    arrays: Arrays,
    iterations: u64,
    flags: u64,
    teams: [u32; 3],
    threads: [u32; 3],
    dynamic_shared_bytes: u32,
}

pub fn fail(location: Option<&Location>, error: &Error) -> ! {
    // SAFETY: clang passes null, or a string in the program's own file.
    let place = location.and_then(|location| unsafe { text(location.text) });
    let place = place.unwrap_or_default().to_string_lossy();
    match place.split(';').collect::<Vec<_>>()[..] {
        [_, file, _, line, ..] if file != "unknown" => {
            tell_user(&format_args!("{file}:{line}: {error}"))
        }
        _ if location.is_none() => tell_user(error),
        _ => tell_user(&format_args!(
            "{error} (build with -g to see the variable and the line)"
        )),
    }
    // SAFETY: flushing all streams takes no argument of ours.
    unsafe { libc::fflush(std::ptr::null_mut()) };
    std::process::abort()
}

/// The device of a construct; `None` if that is the host.
pub fn chosen_target(device: i64) -> Result<Option<&'static Target>> {
    match device {
        _ if openmp::targets()?.is_empty() => Ok(None),
        DEFAULT_DEVICE => openmp::target(host_runtime::default_device()),
        number => openmp::target(number),
    }
}

/// Does a construct's work on its device; false if that is the host.
///
/// # Safety
/// Clang's code passed the arrays.
unsafe fn construct(
    device: i64,
    count: u32,
    arrays: Arrays,
    work: impl FnOnce(&Target, &Items) -> Result<()>,
) -> Result<bool> {
    guarded(|| {
        let Some(target) = chosen_target(device)? else {
            return Ok(false);
        };
        order::await_earlier(target.context.ordinal.into());
        // SAFETY: the caller vouches for the arrays.
        work(target, &unsafe { arrays.read(count) }?).map(|()| true)
    })
}

/// Returns zero if the region ran, and otherwise clang's code runs it on the host.
#[unsafe(no_mangle)]
unsafe extern "C" fn __tgt_target_kernel(
    location: Option<&Location>,
    device: i64,
    _teams: i32,
    _threads: i32,
    region: Address,
    arguments: &KernelArguments,
) -> i32 {
    if arguments.version != KERNEL_ARGUMENTS_VERSION {
        let version = arguments.version;
        fail(
            location,
            &Code::NotSupported
                .because(format!("kernel arguments of version {version} are unknown")),
        );
    }
    let clauses = Clauses {
        teams: arguments.teams,
        threads: arguments.threads,
        iterations: arguments.iterations,
        dynamic_shared_bytes: arguments.dynamic_shared_bytes,
    };
    let run = |target: &Target, items: &Items| target.run(region, &clauses, items);
    // SAFETY: clang's code passed the arrays.
    match unsafe { construct(device, arguments.count, arguments.arrays, run) } {
        Ok(ran) => i32::from(ran) - 1,
        Err(error) => fail(location, &error),
    }
}

/// Exports a data construct. The `nowait` form has more parameters, which name no dependences,
/// since its task has waited for them.
macro_rules! data_construct {
    ($($name:ident),* => $work:expr) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name(
            location: Option<&Location>,
            device: i64,
            count: u32,
            bases: *mut Address,
            begins: *const Address,
            sizes: *const u64,
            flags: *const u64,
            names: *const Address,
            mappers: *const Address,
        ) {
            let mappers = mappers.cast();
            let arrays = Arrays { bases, begins, sizes, flags, names, mappers };
            // SAFETY: clang's code passed the arrays.
            if let Err(error) = unsafe { $work(device, count, arrays) } {
                fail(location, &error);
            }
        }
    )*};
}

data_construct!(__tgt_target_data_begin_mapper, __tgt_target_data_begin_nowait_mapper => enter);
data_construct!(__tgt_target_data_end_mapper, __tgt_target_data_end_nowait_mapper => exit);
data_construct!(__tgt_target_data_update_mapper, __tgt_target_data_update_nowait_mapper => update);

/// # Safety
/// Clang's code passed the arrays.
unsafe fn enter(device: i64, count: u32, arrays: Arrays) -> Result<bool> {
    // SAFETY: the caller vouches for the arrays, and clang reads device addresses from `bases`.
    unsafe {
        let give = |index, address| arrays.bases.add(index).write(address);
        construct(device, count, arrays, |target, items| {
            target.enter(items, give)
        })
    }
}

/// # Safety
/// Clang's code passed the arrays.
unsafe fn exit(device: i64, count: u32, arrays: Arrays) -> Result<bool> {
    // SAFETY: the caller vouches for the arrays.
    let (flags, outcome) = unsafe {
        let flags = super::array(arrays.flags, count as usize);
        (flags, construct(device, count, arrays, Target::exit))
    };
    let only_releases = || flags.iter().all(|it| it & openmp::flag::FROM == 0);
    match outcome {
        // A static object's destructor may release memory after the drivers have closed.
        Err(error) if error.code == Code::Deinitialized && only_releases() => Ok(false),
        outcome => outcome,
    }
}

/// # Safety
/// Clang's code passed the arrays.
unsafe fn update(device: i64, count: u32, arrays: Arrays) -> Result<bool> {
    // SAFETY: the caller vouches for the arrays.
    unsafe { construct(device, count, arrays, Target::update) }
}

//! The host's half of OpenMP offloading, on the same devices, memory and streams as HIP.
//!
//! | file | job |
//! |---|---|
//! | `item` | one list item of a construct |
//! | `table` | which host storage has a copy on a device |
//! | `environment` | the specification's rules for mapping |
//! | `errand` | the copies that those call for |
//! | `mappings` | constructs of several threads |
//! | `strided` | strided sections of `target update` |
//! | `library` | a program's regions and `declare target` variables |
//! | `region` | the shape and the arguments of a launch |
//! | `memory` | allocations and copies |
//! | `target` | the constructs and routines of one device |

mod environment;
mod errand;
mod item;
mod library;
mod mappings;
mod memory;
mod region;
pub mod strided;
mod table;
mod target;

pub use item::{Item, flag};
pub use library::{Library, OffloadEntry};
pub use region::Clauses;
pub use target::{Items, Target};

use crate::{Address, Code, Context, Result, process};
use hipparcos_system::locks::RwLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, OnceLock};

static LIBRARIES: RwLock<Vec<Arc<Library>>> = RwLock::new(Vec::new());
static TARGETS: OnceLock<Vec<Target>> = OnceLock::new();
/// A program that uses OpenMP only on the host is shown no device, and opens no driver for it.
static OFFLOADS: AtomicBool = AtomicBool::new(false);

pub fn is_used() -> bool {
    OFFLOADS.load(Ordering::Relaxed)
}

pub fn register(library: Library) {
    crate::exit::watch_main_thread();
    OFFLOADS.store(true, Ordering::Relaxed);
    LIBRARIES.write().push(Arc::new(library));
}

pub fn unregister(key: Address) -> Result<()> {
    let removed: Vec<_> = LIBRARIES
        .write()
        .extract_if(.., |it| it.key == key)
        .collect();
    for library in removed {
        TARGETS
            .get()
            .into_iter()
            .flatten()
            .for_each(|target| target.forget(&library));
        library.unload()?;
    }
    Ok(())
}

/// The devices, in the order of their numbers. The host's number is the next.
pub fn targets() -> Result<&'static [Target]> {
    static DISABLED: LazyLock<bool> = LazyLock::new(|| {
        let setting = std::env::var("OMP_TARGET_OFFLOAD").unwrap_or_default();
        setting.trim().eq_ignore_ascii_case("disabled")
    });
    if *DISABLED || !OFFLOADS.load(Ordering::Relaxed) {
        return Ok(&[]);
    }
    let contexts = process::contexts()?;
    Ok(TARGETS.get_or_init(|| contexts.iter().map(Target::new).collect()))
}

/// The device of this number; `None` for the host.
pub fn target(number: i64) -> Result<Option<&'static Target>> {
    const INITIAL_DEVICE: i64 = -1;
    let targets = targets()?;
    if number == INITIAL_DEVICE || number == targets.len() as i64 {
        return Ok(None);
    }
    let unknown = || Code::InvalidDevice.because(format!("no device has the number {number}"));
    targets.get(number as usize).map(Some).ok_or_else(unknown)
}

/// Runs the destructors of the variables on these devices, before the exit takes their drivers down.
pub(crate) fn end_variables(is_due: impl Fn(&Context) -> bool) {
    let libraries = LIBRARIES.read().clone();
    for target in TARGETS
        .get()
        .into_iter()
        .flatten()
        .filter(|target| is_due(target.context))
    {
        let ending = libraries
            .iter()
            .rev()
            .filter(|library| library.has_destructors());
        ending.for_each(|library| target.forget(library));
    }
}

/// Ends the mappings of a device that is being reset.
pub(crate) fn forget_all(context: &Context) {
    if let Some(target) = TARGETS
        .get()
        .and_then(|all| all.get(context.ordinal as usize))
    {
        target.reset();
        let libraries = LIBRARIES.read().clone();
        libraries.iter().for_each(|library| library.reset(context));
    }
}

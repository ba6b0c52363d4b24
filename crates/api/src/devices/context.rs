//! The driver API's contexts. Each shares its device's state, and owns what is made in it.

use crate::prelude::*;
use hipparcos_runtime::Owner;
use hipparcos_runtime::handle::{Kind, Table};
use hipparcos_system::locks::{Mutex, rank};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};

pub type ContextHandle = Handle<DriverContext>;

static CONTEXTS: Table<DriverContext> = Table::new(Kind::Context, Code::InvalidContext);
static PRIMARIES: Mutex<BTreeMap<i32, Primary>, rank::Collection> = Mutex::new(BTreeMap::new());
/// The runtime APIs use the primary contexts without saying so, and never release them.
static RUNTIME_IS_USED: AtomicBool = AtomicBool::new(false);

pub struct DriverContext {
    device: i32,
    owner: Owner,
}

struct Primary {
    handle: ContextHandle,
    retained: usize,
    /// How many other contexts the device has.
    others: usize,
}

thread_local! {
    static STACK: RefCell<Vec<ContextHandle>> = const { RefCell::new(Vec::new()) };
}

fn with_stack<R>(change: impl FnOnce(&mut Vec<ContextHandle>) -> R) -> Result<R> {
    let outcome = STACK.try_with(|stack| change(&mut stack.borrow_mut()));
    outcome.map_err(|_| Code::Deinitialized.because("the thread is exiting"))
}

fn with_primary<R>(device: i32, change: impl FnOnce(&mut Primary) -> R) -> Result<R> {
    process::context(device)?;
    let new = || Primary {
        handle: CONTEXTS.insert(Arc::new(DriverContext {
            device,
            owner: Owner::DEVICE,
        })),
        retained: 0,
        others: 0,
    };
    Ok(change(PRIMARIES.lock().entry(device).or_insert_with(new)))
}

pub fn ordinal(context: ContextHandle) -> Result<i32> {
    CONTEXTS.get(context).map(|context| context.device)
}

pub fn check_optional(context: ContextHandle) -> Result<()> {
    if context.is_null() {
        Ok(())
    } else {
        ordinal(context).map(drop)
    }
}

/// The context that the thread made current, if it is on `device`; else the primary one.
pub fn of_device(device: i32) -> Result<ContextHandle> {
    match with_stack(|stack| stack.last().copied()) {
        Ok(Some(top)) if ordinal(top) == Ok(device) => Ok(top),
        _ => with_primary(device, |primary| primary.handle),
    }
}

#[inline]
pub fn note_call(dialect: Dialect) {
    if matches!(dialect, Dialect::Hip | Dialect::Cuda) && !RUNTIME_IS_USED.load(Ordering::Relaxed) {
        RUNTIME_IS_USED.store(true, Ordering::Relaxed);
    }
}

/// Whether a reset of the device would take nothing from anyone.
fn is_unused(device: i32) -> Result<bool> {
    let has_contexts = with_primary(device, |primary| primary.retained + primary.others > 0)?;
    let has_runtime =
        RUNTIME_IS_USED.load(Ordering::Relaxed) || hipparcos_runtime::openmp::is_used();
    Ok(!has_contexts && !has_runtime)
}

/// In HIP a context is only a name for its device, and memory outlives it.
pub fn create(
    context: Out<ContextHandle>,
    flags: u32,
    device: i32,
    dialect: Dialect,
) -> Result<()> {
    context.check()?;
    device::set_flags(device, flags)?;
    let owner = match dialect {
        Dialect::Hip => Owner::DEVICE,
        _ => Owner::unique(),
    };
    with_primary(device, |primary| primary.others += 1)?;
    let handle = CONTEXTS.insert(Arc::new(DriverContext { device, owner }));
    push(handle)?;
    context.write(handle)
}

/// `CUctxCreateParams`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Options {
    affinities: Address,
    affinity_count: i32,
    graphics: Address,
}

pub fn create_with_affinities(
    context: Out<ContextHandle>,
    count: i32,
    flags: u32,
    device: i32,
) -> Result<()> {
    let why = "a context cannot be kept to some processors";
    ensure(count == 0, Code::NotSupported, why)?;
    create(context, flags, device, Dialect::Driver)
}

pub fn create_with_options(
    context: Out<ContextHandle>,
    options: Out<Options>,
    flags: u32,
    device: i32,
) -> Result<()> {
    let Ok(options) = options.input().read() else {
        return create(context, flags, device, Dialect::Driver);
    };
    let why = "a context cannot be shared with graphics";
    ensure(options.graphics == 0, Code::NotSupported, why)?;
    create_with_affinities(context, options.affinity_count, flags, device)
}

/// A handle's generation keeps it from being used twice.
pub fn id(context: ContextHandle, id: Out<u64>) -> Result<()> {
    check_optional(context)?;
    id.write(match context.is_null() {
        true => of_device(device::ordinal())?.bits(),
        false => context.bits(),
    })
}

pub fn destroy(context: ContextHandle) -> Result<()> {
    require(!context.is_null(), "the context is null")?;
    let DriverContext { device, owner } = *CONTEXTS.get(context)?;
    let is_primary = with_primary(device, |primary| primary.handle == context)?;
    ensure(
        !is_primary,
        Code::InvalidContext,
        "a primary context is released, not destroyed",
    )?;
    let state = process::context(device)?;
    owner.release_all(state)?;
    CONTEXTS.remove(context)?;
    with_primary(device, |primary| primary.others -= 1)?;
    // A kernel's failure ends with its context.
    if state.check().is_err() && is_unused(device)? {
        state.reset()?;
    }
    let _ = with_stack(|stack| stack.retain(|other| *other != context));
    follow_stack()
}

fn follow_stack() -> Result<()> {
    let top = with_stack(|stack| stack.last().copied()).ok().flatten();
    let top = top.and_then(|top| CONTEXTS.get(top).ok());
    top.as_ref()
        .map_or(Owner::DEVICE, |top| top.owner)
        .make_current();
    top.map_or(Ok(()), |top| device::set(top.device))
}

pub fn push(context: ContextHandle) -> Result<()> {
    ordinal(context)?;
    with_stack(|stack| stack.push(context))?;
    follow_stack()
}

/// Choosing a device makes its primary context current, in place of one that owns things.
pub fn set_device(device: i32) -> Result<()> {
    device::set(device)?;
    if Owner::current() == Owner::DEVICE {
        return Ok(());
    }
    set_current(with_primary(device, |primary| primary.handle)?)
}

pub fn pop(context: Out<ContextHandle>) -> Result<()> {
    let top = with_stack(Vec::pop)?;
    context.offer(top.map_or_else(|| of_device(device::ordinal()), Ok)?);
    follow_stack()
}

pub fn set_current(context: ContextHandle) -> Result<()> {
    if context.is_null() {
        return pop(Out::NULL);
    }
    ordinal(context)?;
    with_stack(Vec::pop)?;
    push(context)
}

pub fn current(context: Out<ContextHandle>) -> Result<()> {
    context.write(of_device(device::ordinal())?)
}

pub fn of_stream(stream: StreamHandle, context: Out<ContextHandle>) -> Result<()> {
    context.write(of_device(stream.get()?.context.ordinal)?)
}

pub fn version<T: Copy + From<u16>>(
    context: ContextHandle,
    version: Out<T>,
    dialect: Dialect,
) -> Result<()> {
    check_optional(context)?;
    version.write(T::from(if dialect == Dialect::Hip { 4 } else { 3020 }))
}

pub fn retain_primary(context: Out<ContextHandle>, device: i32) -> Result<()> {
    with_primary(device, |primary| {
        context
            .write(primary.handle)
            .map(|()| primary.retained += 1)
    })?
}

/// The last release frees all that was made on the device.
pub fn release_primary(device: i32) -> Result<()> {
    let was_last = with_primary(device, |primary| {
        let was_last = primary.retained == 1;
        primary.retained = primary.retained.saturating_sub(1);
        was_last
    })?;
    match was_last && is_unused(device)? {
        true => process::context(device)?.reset(),
        false => Ok(()),
    }
}

pub fn primary_state(device: i32, flags: Out<u32>, active: Out<i32>) -> Result<()> {
    let context = process::context(device)?;
    flags.write(context.settings.lock().flags)?;
    active.write(
        (with_primary(device, |primary| primary.retained > 0)? || context.is_active()).into(),
    )
}

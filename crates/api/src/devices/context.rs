//! The driver API's contexts. Each is a name for its device's one shared state.

use crate::prelude::*;
use hipparcos_runtime::handle::{Kind, Table};
use parking_lot::Mutex;
use std::cell::RefCell;
use std::collections::BTreeMap;

/// Holds its device's ordinal.
pub type ContextHandle = Handle<i32>;

static CONTEXTS: Table<i32> = Table::new(Kind::Context, Code::InvalidContext);
static PRIMARIES: Mutex<BTreeMap<i32, Primary>> = Mutex::new(BTreeMap::new());

struct Primary {
    handle: ContextHandle,
    retained: usize,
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
        handle: CONTEXTS.insert(Arc::new(device)),
        retained: 0,
    };
    Ok(change(PRIMARIES.lock().entry(device).or_insert_with(new)))
}

pub fn ordinal(context: ContextHandle) -> Result<i32> {
    CONTEXTS.get(context).map(|ordinal| *ordinal)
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

pub fn create(context: Out<ContextHandle>, flags: u32, device: i32) -> Result<()> {
    context.check()?;
    device::set_flags(device, flags)?;
    let handle = CONTEXTS.insert(Arc::new(device));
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
    create(context, flags, device)
}

pub fn create_with_options(
    context: Out<ContextHandle>,
    options: Out<Options>,
    flags: u32,
    device: i32,
) -> Result<()> {
    let Ok(options) = options.input().read() else {
        return create(context, flags, device);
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
    let device = ordinal(context)?;
    let is_primary = with_primary(device, |primary| primary.handle == context)?;
    ensure(
        !is_primary,
        Code::InvalidContext,
        "a primary context is released, not destroyed",
    )?;
    // A kernel's failure is no reason to keep the context.
    let _ = process::context(device)?.synchronise();
    CONTEXTS.remove(context)?;
    let _ = with_stack(|stack| stack.retain(|other| *other != context));
    follow_stack()
}

fn follow_stack() -> Result<()> {
    match with_stack(|stack| stack.last().copied())
        .ok()
        .flatten()
        .map(ordinal)
    {
        Some(Ok(device)) => device::set(device),
        _ => Ok(()),
    }
}

pub fn push(context: ContextHandle) -> Result<()> {
    device::set(ordinal(context)?)?;
    with_stack(|stack| stack.push(context))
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

pub fn release_primary(device: i32) -> Result<()> {
    with_primary(device, |primary| {
        primary.retained = primary.retained.saturating_sub(1)
    })
}

pub fn primary_state(device: i32, flags: Out<u32>, active: Out<i32>) -> Result<()> {
    let context = process::context(device)?;
    flags.write(context.settings.lock().flags)?;
    active.write(
        (with_primary(device, |primary| primary.retained > 0)? || context.is_active()).into(),
    )
}

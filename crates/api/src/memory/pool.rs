//! Stream-ordered allocation, and its pools.

use crate::prelude::*;
use hipparcos_runtime::graph::memory::Gauge;
use hipparcos_runtime::pool::{self, POOLS, Pool, Sharing};

pub type PoolHandle = Handle<Pool>;

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Properties {
    kind: i32,
    sharing: i32,
    location: Location,
    security: Address,
    /// Zero for no limit.
    max_bytes: u64,
    reserved: [u64; 7],
}

impl Properties {
    pub fn of(context: &Context) -> Self {
        let location = Location {
            kind: c::hipMemLocationTypeDevice,
            id: context.ordinal,
        };
        Self {
            kind: c::hipMemAllocationTypePinned,
            sharing: c::hipMemHandleTypeNone,
            location,
            security: 0,
            max_bytes: 0,
            reserved: [0; 7],
        }
    }

    pub fn is_shared(&self) -> bool {
        self.sharing != c::hipMemHandleTypeNone
    }

    pub fn context(&self) -> Result<&'static Context> {
        require(
            self.kind == c::hipMemAllocationTypePinned,
            "unknown kind of allocation",
        )?;
        let context = self.location.valid_context()?;
        if self.is_shared() {
            super::mapping::check_sharing(self.sharing)?;
            hipparcos_runtime::ipc::check_shares_pools(context)?;
        }
        Ok(context)
    }
}

pub fn allocate(pointer: Out<Address>, bytes: usize, stream: StreamHandle) -> Result<()> {
    allocate_from(
        pointer,
        bytes,
        Pool::current_of(stream.get()?.context).handle,
        stream,
    )
}

pub fn allocate_from(
    pointer: Out<Address>,
    bytes: usize,
    pool: PoolHandle,
    stream: StreamHandle,
) -> Result<()> {
    pointer.write(0)?;
    pointer.write(POOLS.get(pool)?.allocate(&stream.get()?, bytes)?)
}

pub fn free(pointer: Address, stream: StreamHandle) -> Result<()> {
    let stream = stream.get()?;
    if pointer == 0 {
        Ok(())
    } else {
        pool::free_after(&stream, pointer)
    }
}

pub fn default(pool: Out<PoolHandle>, device: i32) -> Result<()> {
    pool.write(Pool::default_of(process::context(device)?).handle)
}

pub fn current(pool: Out<PoolHandle>, device: i32) -> Result<()> {
    let context = process::context(device).map_err(|error| error.with_code(Code::InvalidValue))?;
    pool.write(Pool::current_of(context).handle)
}

pub fn set_current(device: i32, pool: PoolHandle) -> Result<()> {
    let pool = POOLS.get(pool)?;
    require(
        pool.context.ordinal == device,
        "the pool is another device's",
    )?;
    pool.make_current();
    Ok(())
}

pub fn create(pool: Out<PoolHandle>, properties: In<Properties>) -> Result<()> {
    pool.check()?;
    let properties = properties.read()?;
    let made = Pool::create(properties.context()?);
    made.state.lock().max_bytes = Some(properties.max_bytes).filter(|bytes| *bytes > 0);
    if properties.is_shared() {
        made.state.lock().sharing = Sharing::Offered;
    }
    pool.write(made.handle)
}

pub fn destroy(pool: PoolHandle) -> Result<()> {
    POOLS.get(pool)?.destroy()
}

pub fn trim(pool: PoolHandle, keep: usize) -> Result<()> {
    POOLS.get(pool)?.trim(keep as u64);
    Ok(())
}

pub fn attribute(pool: PoolHandle, attribute: i32, value: Untyped) -> Result<()> {
    let pool = POOLS.get(pool)?;
    let state = pool.state.lock();
    match attribute {
        c::hipMemPoolReuseFollowEventDependencies => value.write(i32::from(state.follows_events)),
        c::hipMemPoolReuseAllowOpportunistic => value.write(i32::from(state.reuses_finished)),
        c::hipMemPoolReuseAllowInternalDependencies => {
            value.write(i32::from(state.adds_dependencies))
        }
        c::hipMemPoolAttrReleaseThreshold => value.write(state.release_threshold),
        c::hipMemPoolAttrReservedMemCurrent => value.write(state.usage.reserved.current),
        c::hipMemPoolAttrReservedMemHigh => value.write(state.usage.reserved.high),
        c::hipMemPoolAttrUsedMemCurrent => value.write(state.usage.used.current),
        c::hipMemPoolAttrUsedMemHigh => value.write(state.usage.used.high),
        _ => Err(Error::invalid("unknown attribute")),
    }
}

pub fn reset_high_mark(gauge: &mut Gauge, value: Untyped) -> Result<()> {
    require(value.read::<u64>()? == 0, "a high mark can only be reset")?;
    gauge.high = gauge.current;
    Ok(())
}

pub fn set_attribute(pool: PoolHandle, attribute: i32, value: Untyped) -> Result<()> {
    let pool = POOLS.get(pool)?;
    let mut state = pool.state.lock();
    let is_on = || value.read::<i32>().map(|value| value != 0);
    match attribute {
        c::hipMemPoolReuseFollowEventDependencies => state.follows_events = is_on()?,
        c::hipMemPoolReuseAllowOpportunistic => state.reuses_finished = is_on()?,
        c::hipMemPoolReuseAllowInternalDependencies => state.adds_dependencies = is_on()?,
        c::hipMemPoolAttrReleaseThreshold => state.release_threshold = value.read()?,
        c::hipMemPoolAttrReservedMemHigh => reset_high_mark(&mut state.usage.reserved, value)?,
        c::hipMemPoolAttrUsedMemHigh => reset_high_mark(&mut state.usage.used, value)?,
        _ => return Err(Error::invalid("this attribute cannot be set")),
    }
    Ok(())
}

pub fn access(flags: Out<i32>, pool: PoolHandle, location: Out<Location>) -> Result<()> {
    let pool = POOLS.get(pool)?;
    let user = location.input().read()?.valid_context()?;
    let has_access = user == pool.context || pool.state.lock().peers.contains(&user.ordinal);
    flags.write(if has_access {
        c::hipMemAccessFlagsProtReadWrite
    } else {
        c::hipMemAccessFlagsProtNone
    })
}

/// The device that `access` names, and whether it is to reach the memory of `owner`.
pub fn check_access(owner: &Context, access: Access) -> Result<(i32, bool)> {
    let user = access.location.context()?;
    let is_granted = match access.flags {
        c::hipMemAccessFlagsProtNone => false,
        c::hipMemAccessFlagsProtRead | c::hipMemAccessFlagsProtReadWrite => true,
        _ => return Err(Error::invalid("unknown flags")),
    };
    let is_possible = if user == owner {
        is_granted
    } else {
        !is_granted || user.reaches(owner)
    };
    ensure(
        is_possible,
        Code::InvalidDevice,
        "the device cannot be given this access",
    )?;
    Ok((user.ordinal, is_granted))
}

pub fn set_access(pool: PoolHandle, accesses: In<Access>, count: usize) -> Result<()> {
    let pool = POOLS.get(pool)?;
    ensure(
        count <= process::contexts()?.len(),
        Code::InvalidDevice,
        "there are more accesses than devices",
    )?;
    for access in accesses.to_vec(count)? {
        let (user, is_granted) = check_access(pool.context, access)?;
        let peers = &mut pool.state.lock().peers;
        peers.retain(|peer| *peer != user);
        peers.extend(is_granted.then_some(user));
    }
    Ok(())
}

//! Access from one device to another's memory.

use crate::prelude::*;

pub fn can_access(can: Out<i32>, device: i32, peer: i32) -> Result<()> {
    can.write(
        process::context(device)?
            .reaches(process::context(peer)?)
            .into(),
    )
}

pub fn enable(peer: i32, flags: u32) -> Result<()> {
    require(flags == 0, "the flags must be zero")?;
    let (context, other) = (device::current()?, process::context(peer)?);
    ensure(
        context != other,
        Code::InvalidDevice,
        "a device is not its own peer",
    )?;
    ensure(
        context.reaches(other),
        Code::PeerAccessUnsupported,
        "the peer's memory is out of reach",
    )?;
    let peers = &mut context.settings.lock().peers;
    ensure(
        !peers.contains(&peer),
        Code::PeerAccessAlreadyEnabled,
        "access is already enabled",
    )?;
    peers.push(peer);
    Ok(())
}

pub fn disable(peer: i32) -> Result<()> {
    process::context(peer)?;
    let peers = &mut device::current()?.settings.lock().peers;
    ensure(
        peers.contains(&peer),
        Code::PeerAccessNotEnabled,
        "access is not enabled",
    )?;
    peers.retain(|other| *other != peer);
    Ok(())
}

pub fn attribute(
    value: Out<i32>,
    attribute: i32,
    device: i32,
    peer: i32,
    dialect: Dialect,
) -> Result<()> {
    value.check()?;
    let (context, peer) = (process::context(device)?, process::context(peer)?);
    ensure(
        context != peer,
        Code::InvalidDevice,
        "a device is not its own peer",
    )?;
    // CUDA numbers the same attributes from one.
    value.write(
        match attribute.wrapping_sub((dialect != Dialect::Hip).into()) {
            c::hipDevP2PAttrPerformanceRank | c::hipDevP2PAttrNativeAtomicSupported => 0,
            c::hipDevP2PAttrAccessSupported | c::hipDevP2PAttrHipArrayAccessSupported => {
                context.reaches(peer).into()
            }
            _ => return Err(Error::invalid("unknown attribute")),
        },
    )
}

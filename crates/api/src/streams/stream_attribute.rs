//! A stream's attributes. All are hints, which the program can read back.

use super::stream::{GREATEST_PRIORITY, LEAST_PRIORITY};
use crate::graphs::kernel_node::{Value, checked_policy};
use crate::prelude::*;
use hipparcos_runtime::stream::Stream;

/// The most bytes that an access policy's window may span.
pub const LARGEST_WINDOW: usize = 128 << 20;

const ALL: [i32; 5] = [
    c::cudaLaunchAttributeAccessPolicyWindow,
    c::cudaLaunchAttributeSynchronizationPolicy,
    c::cudaLaunchAttributePriority,
    c::cudaLaunchAttributeMemSyncDomainMap,
    c::cudaLaunchAttributeMemSyncDomain,
];

fn number(value: i32) -> Value {
    [u64::from(value as u32), 0, 0, 0]
}

fn current(stream: &Stream, attribute: i32) -> Value {
    let given = stream.hints.lock().get(&attribute).copied();
    given.unwrap_or(number(match attribute {
        c::cudaLaunchAttributeSynchronizationPolicy => c::cudaSyncPolicyAuto,
        c::cudaLaunchAttributePriority => stream.priority,
        c::cudaLaunchAttributeMemSyncDomainMap => c::cudaLaunchMemSyncDomainRemote << 8,
        _ => 0,
    }))
}

pub fn priority(stream: &Stream) -> i32 {
    current(stream, c::cudaLaunchAttributePriority)[0] as i32
}

pub fn get(stream: StreamHandle, attribute: i32, value: Out<Value>) -> Result<()> {
    let stream = stream.get()?;
    require(ALL.contains(&attribute), "no stream has this attribute")?;
    value.write(current(&stream, attribute))
}

pub fn set(stream: StreamHandle, attribute: i32, value: In<Value>) -> Result<()> {
    let (stream, value) = (stream.get()?, value.read()?);
    let given = value[0] as i32;
    let one_of = |known: std::ops::RangeInclusive<i32>| {
        require(known.contains(&given), "unknown value").map(|()| number(given))
    };
    let value = match attribute {
        c::cudaLaunchAttributeAccessPolicyWindow => {
            require(value[1] <= LARGEST_WINDOW as u64, "the window is too large")?;
            checked_policy(value, Dialect::Cuda)?
        }
        c::cudaLaunchAttributeSynchronizationPolicy => {
            one_of(c::cudaSyncPolicyAuto..=c::cudaSyncPolicyBlockingSync)?
        }
        c::cudaLaunchAttributePriority => number(given.clamp(GREATEST_PRIORITY, LEAST_PRIORITY)),
        c::cudaLaunchAttributeMemSyncDomainMap => number((given as u16).into()),
        c::cudaLaunchAttributeMemSyncDomain => one_of(0..=c::cudaLaunchMemSyncDomainRemote)?,
        _ => return Err(Error::invalid("no stream has this attribute")),
    };
    stream.hints.lock().insert(attribute, value);
    Ok(())
}

pub fn copy(to: StreamHandle, from: StreamHandle) -> Result<()> {
    let (to, from) = (to.get()?, from.get()?);
    let values = ALL.map(|attribute| (attribute, current(&from, attribute)));
    *to.hints.lock() = values.into();
    Ok(())
}

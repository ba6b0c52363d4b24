//! Prefetching managed memory, and advice on it. Advice is a hint, which the program can read back.

use super::pointer::NO_DEVICE;
use crate::prelude::*;
use hipparcos_device::MemoryKind;
use hipparcos_runtime::memory::{self, Advice, Allocation, Topic};

/// Advice applies to whole pages.
const PAGE_BYTES: u64 = 4096;

fn managed_range(pointer: Address, bytes: usize) -> Result<Arc<Allocation>> {
    let allocation = memory::find_range(pointer, bytes)?;
    require(
        bytes > 0 && allocation.kind == MemoryKind::Managed,
        "this is no range of managed memory",
    )?;
    Ok(allocation)
}

/// `None` for ordinary memory that the device reaches, which takes hints too and has no use for them.
fn hinted_range(pointer: Address, bytes: usize) -> Result<Option<Arc<Allocation>>> {
    let is_ordinary = pointer != 0 && bytes > 0 && memory::find(pointer).is_none();
    if is_ordinary && device::current()?.info().device_reaches_host_memory {
        return Ok(None);
    }
    managed_range(pointer, bytes).map(Some)
}

fn check_location(device: i32) -> Result<()> {
    if device == HOST {
        Ok(())
    } else {
        process::context(device).map(drop)
    }
}

fn note(allocation: &Allocation, pointer: Address, bytes: usize, topic: Topic, value: Option<i32>) {
    let offset = pointer - allocation.address;
    let start = offset / PAGE_BYTES * PAGE_BYTES;
    let end = (offset + bytes as u64).next_multiple_of(PAGE_BYTES);
    let mut advice = allocation.advice.lock();
    advice.retain(|old| old.topic != topic || old.start < start || old.end > end);
    advice.push(Advice {
        start,
        end,
        topic,
        value,
    });
}

/// The value that the whole range has.
fn common_value(
    allocation: &Allocation,
    pointer: Address,
    bytes: usize,
    topic: Topic,
) -> Option<i32> {
    let advice = allocation.advice.lock();
    let relevant = || advice.iter().filter(|one| one.topic == topic);
    let value_at = |at| {
        relevant()
            .rfind(|one| (one.start..one.end).contains(&at))?
            .value
    };
    let start = pointer - allocation.address;
    let edges = relevant().flat_map(|one| [one.start, one.end]);
    let mut inner_edges = edges.filter(|at| (start..start + bytes as u64).contains(at));
    value_at(start).filter(|value| inner_edges.all(|at| value_at(at) == Some(*value)))
}

pub fn prefetch(pointer: Address, bytes: usize, device: i32, stream: StreamHandle) -> Result<()> {
    check_location(device)?;
    let stream = stream.get()?;
    let Some(allocation) = hinted_range(pointer, bytes)? else {
        return Ok(());
    };
    note(
        &allocation,
        pointer,
        bytes,
        Topic::LastPrefetch,
        Some(device),
    );
    if allocation.context == stream.context && (device == HOST || device == stream.context.ordinal)
    {
        stream.prefetch(pointer, bytes, device != HOST)?;
    }
    Ok(())
}

pub fn advise(pointer: Address, bytes: usize, advice: i32, device: i32) -> Result<()> {
    let (topic, value) = match advice {
        c::hipMemAdviseSetReadMostly => (Topic::ReadMostly, Some(1)),
        c::hipMemAdviseUnsetReadMostly => (Topic::ReadMostly, None),
        c::hipMemAdviseSetPreferredLocation => (Topic::PreferredLocation, Some(device)),
        c::hipMemAdviseUnsetPreferredLocation => (Topic::PreferredLocation, None),
        c::hipMemAdviseSetAccessedBy => (Topic::AccessedBy(device), Some(device)),
        c::hipMemAdviseUnsetAccessedBy => (Topic::AccessedBy(device), None),
        c::hipMemAdviseSetCoarseGrain => (Topic::CoarseGrain, Some(1)),
        c::hipMemAdviseUnsetCoarseGrain => (Topic::CoarseGrain, None),
        _ => return Err(Error::invalid("unknown advice")),
    };
    if matches!(
        (topic, value),
        (Topic::PreferredLocation, Some(_)) | (Topic::AccessedBy(_), _)
    ) {
        check_location(device)?;
    }
    if let Some(allocation) = hinted_range(pointer, bytes)? {
        note(&allocation, pointer, bytes, topic, value);
    }
    Ok(())
}

pub fn attribute(
    value: Untyped,
    value_bytes: usize,
    attribute: i32,
    pointer: Address,
    bytes: usize,
) -> Result<()> {
    let allocation = managed_range(pointer, bytes)?;
    let common = |topic| common_value(&allocation, pointer, bytes, topic);
    let single = match attribute {
        c::hipMemRangeAttributeReadMostly => common(Topic::ReadMostly).unwrap_or(0),
        c::hipMemRangeAttributePreferredLocation => {
            common(Topic::PreferredLocation).unwrap_or(NO_DEVICE)
        }
        c::hipMemRangeAttributeLastPrefetchLocation => {
            common(Topic::LastPrefetch).unwrap_or(NO_DEVICE)
        }
        c::hipMemRangeAttributeCoherencyMode => common(Topic::CoarseGrain).unwrap_or(0),
        c::hipMemRangeAttributeAccessedBy => {
            require(
                (4..1 << 20).contains(&value_bytes) && value_bytes.is_multiple_of(4),
                "the list's size is wrong",
            )?;
            let locations = (0..process::contexts()?.len() as i32).chain([HOST]);
            let mut list: Vec<_> = locations
                .filter_map(|one| common(Topic::AccessedBy(one)))
                .collect();
            list.resize(value_bytes / 4, NO_DEVICE);
            return value.output().write_all(&list);
        }
        _ => return Err(Error::invalid("unknown attribute")),
    };
    require(value_bytes == 4, "the value has four bytes")?;
    value.write(single)
}

pub fn several_attributes(
    values: Out<Untyped>,
    value_bytes: Out<usize>,
    attributes: Out<i32>,
    count: usize,
    pointer: Address,
    bytes: usize,
) -> Result<()> {
    require(count > 0, "no attribute is asked for")?;
    (0..count).try_for_each(|index| {
        let (value, value_bytes) = (values.input().at(index)?, value_bytes.input().at(index)?);
        attribute(
            value,
            value_bytes,
            attributes.input().at(index)?,
            pointer,
            bytes,
        )
    })
}

/// Managed memory is always open to every stream, which is more than any attachment promises.
pub fn attach(stream: StreamHandle, pointer: Address, bytes: usize, flags: u32) -> Result<()> {
    let is_default = stream.get()?.role == hipparcos_runtime::stream::Role::Legacy;
    let is_known = matches!(
        flags,
        c::hipMemAttachGlobal | c::hipMemAttachHost | c::hipMemAttachSingle
    );
    require(
        is_known && !(is_default && flags == c::hipMemAttachSingle),
        "the flags do not suit the stream",
    )?;
    match hinted_range(pointer, bytes.max(1))? {
        Some(all) => require(
            pointer == all.address && (bytes == 0 || bytes == all.bytes),
            "only a whole allocation attaches",
        ),
        None => require(bytes > 0, "ordinary memory needs a size"),
    }
}

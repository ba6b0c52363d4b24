//! Streams, and putting work on them.

use super::stream_attribute;
use crate::errors;
use crate::prelude::*;
use hipparcos_runtime::HostCall;
use hipparcos_runtime::stream::{self, Role, STREAMS, Stream};
use hipparcos_runtime::transfer::{Direction, Transfer};

/// The numerically lower priority is the greater.
pub const LEAST_PRIORITY: i32 = 0;
pub const GREATEST_PRIORITY: i32 = -1;

/// A stream's handle, or one of the names of a default stream.
#[repr(transparent)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StreamHandle(pub Handle<Stream>);

pub type Callback = Option<extern "C" fn(StreamHandle, i32, Address)>;

impl StreamHandle {
    pub const NULL: Self = Self(Handle::NULL);
    const LEGACY: Self = Self(Handle::from_bits(1));
    pub const PER_THREAD: Self = Self(Handle::from_bits(2));

    pub fn or(self, default: Self) -> Self {
        if self.0.is_null() { default } else { self }
    }

    pub fn get(self) -> Result<Arc<Stream>> {
        if self == Self::NULL || self == Self::LEGACY {
            stream::legacy(device::current()?)
        } else if self == Self::PER_THREAD {
            stream::per_thread(device::current()?)
        } else {
            STREAMS.get(self.0)
        }
    }
}

pub fn create(stream: Out<StreamHandle>, flags: u32, priority: i32) -> Result<()> {
    stream.check()?;
    let role = match flags {
        c::hipStreamDefault => Role::Blocking,
        c::hipStreamNonBlocking => Role::NonBlocking,
        _ => return Err(Error::invalid("unknown flags")),
    };
    let priority = priority.clamp(GREATEST_PRIORITY, LEAST_PRIORITY);
    stream.write(StreamHandle(STREAMS.insert(Stream::new(
        device::current()?,
        role,
        priority,
    )?)))
}

pub fn destroy(stream: StreamHandle) -> Result<()> {
    let is_default = [
        StreamHandle::NULL,
        StreamHandle::LEGACY,
        StreamHandle::PER_THREAD,
    ]
    .contains(&stream);
    ensure(
        !is_default,
        Code::InvalidHandle,
        "a default stream cannot be destroyed",
    )?;
    stream::destroy(stream.0)
}

pub fn priority_range(least: Out<i32>, greatest: Out<i32>) -> Result<()> {
    least.offer(LEAST_PRIORITY);
    greatest.offer(GREATEST_PRIORITY);
    Ok(())
}

pub fn flags(stream: StreamHandle, flags: Out<u32>) -> Result<()> {
    flags.write((stream.get()?.role == Role::NonBlocking).into())
}

pub fn priority(stream: StreamHandle, priority: Out<i32>) -> Result<()> {
    priority.write(stream_attribute::priority(&*stream.get()?))
}

pub fn device(stream: StreamHandle, device: Out<i32>) -> Result<()> {
    device.write(stream.get()?.context.ordinal)
}

pub fn device_or_negative(stream: StreamHandle) -> i32 {
    process::check()
        .and_then(|()| stream.get())
        .map_or(-1, |stream| stream.context.ordinal)
}

pub fn id(stream: StreamHandle, id: Out<u64>) -> Result<()> {
    id.write(stream.get()?.id)
}

/// Every stream may use every processor.
pub fn processor_mask(stream: StreamHandle, words: u32, mask: Out<u32>) -> Result<()> {
    let processors = stream.get()?.context.info().processors;
    require(words >= processors.div_ceil(32), "the mask is too short")?;
    let word = |first: u32| u32::MAX >> (32 - (processors - first).min(32));
    mask.write_all(&(0..processors).step_by(32).map(word).collect::<Vec<_>>())
}

pub fn query(stream: StreamHandle) -> Result<()> {
    stream.get()?.query()
}

pub fn synchronise(stream: StreamHandle) -> Result<()> {
    stream.get()?.synchronise()
}

pub fn enqueue(operation: Operation, stream: StreamHandle) -> Result<()> {
    stream.get()?.enqueue(operation)
}

pub fn run(operation: Operation, stream: StreamHandle) -> Result<()> {
    stream.get()?.run(operation)
}

/// Unlike a callback, a host function is skipped after a failure.
pub fn host_call(function: HostFunction, data: Address) -> Result<Operation> {
    let function = function.ok_or_else(|| Error::invalid("the function is null"))?;
    let run = Arc::new(move |state: Result<()>| state.map_or((), |()| function(data)));
    Ok(Operation::Host(HostCall {
        run,
        given: [function as usize as Address, data],
    }))
}

pub fn add_callback(
    stream: StreamHandle,
    callback: Callback,
    data: Address,
    flags: u32,
    dialect: Dialect,
) -> Result<()> {
    let callback = callback.ok_or_else(|| Error::invalid("the callback is null"))?;
    require(flags == 0, "the flags must be zero")?;
    let run = Arc::new(move |state: Result<()>| {
        callback(
            stream,
            state.map_or_else(|error| errors::number(error.code, dialect), |()| 0),
            data,
        );
    });
    let stream = stream.get()?;
    stream.ensure_not_capturing()?;
    stream.enqueue(Operation::Host(HostCall {
        run,
        given: [0, data],
    }))
}

pub fn wait_value<T: Into<u64>>(
    stream: StreamHandle,
    pointer: Address,
    value: T,
    flags: u32,
    mask: T,
) -> Result<()> {
    let (bytes, value, mask) = (size_of::<T>(), value.into(), mask.into());
    let unused_bits = 64 - 8 * bytes as u32;
    let is_ready: fn(u64, u64, u64, u32) -> bool = match flags {
        // The comparison is cyclic, so that a counter may wrap.
        c::hipStreamWaitValueGte => {
            |now, value, _, unused| (now.wrapping_sub(value) << unused) as i64 >= 0
        }
        c::hipStreamWaitValueEq => |now, value, _, _| now == value,
        c::hipStreamWaitValueAnd => |now, value, _, _| now & value != 0,
        c::hipStreamWaitValueNor => |now, value, mask, _| !(now | value) & mask != 0,
        _ => return Err(Error::invalid("unknown comparison")),
    };
    stream.get()?.wait_for_memory(pointer, bytes, move |now| {
        is_ready(now & mask, value, mask, unused_bits)
    })
}

pub fn write_value(stream: StreamHandle, pointer: Address, value: &[u8]) -> Result<()> {
    hipparcos_runtime::memory::find_range(pointer, value.len())?;
    let (stream, value) = (stream.get()?, value.to_vec());
    stream.ensure_not_capturing()?;
    let transfer = Transfer::linear(
        pointer,
        value.as_ptr() as Address,
        value.len(),
        Direction::Inferred,
    );
    stream.perform(Operation::Copy(transfer))?;
    stream.keep_until_done(Box::new(value))
}

/// `CUstreamBatchMemOpParams`, as a wait and a write use it.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct MemoryOperation {
    kind: i32,
    address: Address,
    value: u64,
    flags: u32,
    unused: [u64; 2],
}

pub fn batch(
    stream: StreamHandle,
    count: u32,
    operations: Out<MemoryOperation>,
    flags: u32,
) -> Result<()> {
    stream.get()?;
    require(count > 0 && flags == 0, "the batch is empty, or has flags")?;
    let operations = operations.input().to_vec(count as usize)?;
    operations.into_iter().try_for_each(|operation| {
        let (address, value, flags) = (operation.address, operation.value, operation.flags);
        match operation.kind {
            c::hipStreamMemOpWaitValue32 => wait_value(stream, address, value as u32, flags, !0),
            c::hipStreamMemOpWaitValue64 => wait_value(stream, address, value, flags, !0),
            c::hipStreamMemOpWriteValue32 => {
                write_value(stream, address, &value.to_le_bytes()[..4])
            }
            c::hipStreamMemOpWriteValue64 => write_value(stream, address, &value.to_le_bytes()),
            // Each operation already sees the writes of the last.
            c::hipStreamMemOpBarrier => Ok(()),
            c::hipStreamMemOpFlushRemoteWrites => {
                Err(Code::NotSupported.because("no device takes remote writes"))
            }
            _ => Err(Error::invalid("unknown operation")),
        }
    })
}

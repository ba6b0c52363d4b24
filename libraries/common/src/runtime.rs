//! The calls that the libraries make to the runtime.

use crate::{Pointer, Result, Status, require};
use std::ops::Deref;

unsafe extern "C" {
    safe fn hipGetDevice(device: &mut i32) -> i32;
    safe fn cudaDeviceGetAttribute(value: &mut i32, attribute: i32, device: i32) -> i32;
    safe fn hipparcosHasMatrixUnits(answer: &mut i32, device: i32) -> i32;
    safe fn hipStreamGetFlags(stream: Stream, flags: &mut u32) -> i32;
    safe fn hipStreamSynchronize(stream: Stream) -> i32;
    safe fn hipStreamCreateWithFlags(stream: &mut Stream, flags: u32) -> i32;
    safe fn hipStreamDestroy(stream: Stream) -> i32;
    safe fn hipThreadExchangeStreamCaptureMode(mode: &mut i32) -> i32;
    safe fn hipStreamIsCapturing(stream: Stream, status: &mut i32) -> i32;
    safe fn hipStreamWaitEvent(stream: Stream, event: Pointer, flags: u32) -> i32;
    safe fn hipEventCreateWithFlags(event: &mut Pointer, flags: u32) -> i32;
    safe fn hipEventRecord(event: Pointer, stream: Stream) -> i32;
    safe fn hipEventSynchronize(event: Pointer) -> i32;
    safe fn hipEventDestroy(event: Pointer) -> i32;
    safe fn hipMalloc(pointer: &mut Pointer, bytes: i64) -> i32;
    safe fn hipFree(pointer: Pointer) -> i32;
    safe fn hipparcosMallocWorkspace(pointer: &mut Pointer, bytes: i64, stream: Stream) -> i32;
    safe fn hipFreeAsync(pointer: Pointer, stream: Stream) -> i32;
    // Their pointers carry the promise that `Pointer` describes.
    safe fn hipMemsetAsync(to: Pointer, value: i32, bytes: i64, stream: Stream) -> i32;
    safe fn hipMemcpyAsync(
        to: Pointer,
        from: Pointer,
        bytes: i64,
        kind: i32,
        stream: Stream,
    ) -> i32;
    safe fn hipMemcpy2DAsync(
        to: Pointer,
        to_pitch: i64,
        from: Pointer,
        from_pitch: i64,
        bytes: i64,
        rows: i64,
        kind: i32,
        stream: Stream,
    ) -> i32;
}

const ANY_DIRECTION: i32 = 4;
const NON_BLOCKING: u32 = 1;
const UNTIMED: u32 = 2;
const RELAXED_CAPTURE: i32 = 2;

/// What the choice among kernels depends on. Every kernel is right on every device.
#[derive(Clone, Copy)]
pub struct Device {
    pub number: i32,
    pub processors: i64,
    pub shared_bytes: i64,
    /// It shares all memory with the host, as a CPU does.
    pub is_cpu: bool,
    pub has_matrix_units: bool,
}

impl Device {
    pub fn current() -> Result<Self> {
        const SHARED_BYTES: i32 = 8;
        const PROCESSORS: i32 = 16;
        const INTEGRATED: i32 = 18;
        const PAGEABLE_ACCESS: i32 = 88;
        let mut number = 0;
        Status::NotInitialised.unless(hipGetDevice(&mut number) == 0, "there is no device")?;
        let attribute = |which| {
            let mut value = 0;
            cudaDeviceGetAttribute(&mut value, which, number);
            value
        };
        thread_local!(static LAST: std::cell::Cell<Option<Device>> = const { std::cell::Cell::new(None) });
        let known = LAST.get().filter(|device| device.number == number);
        let device = known.unwrap_or_else(|| Self {
            number,
            processors: attribute(PROCESSORS).max(1).into(),
            shared_bytes: attribute(SHARED_BYTES).into(),
            is_cpu: attribute(INTEGRATED) != 0
                && attribute(PAGEABLE_ACCESS) != 0
                && !has_matrix_units(number),
            has_matrix_units: has_matrix_units(number),
        });
        LAST.set(Some(device));
        Ok(device)
    }
}

fn has_matrix_units(device: i32) -> bool {
    let mut answer = 0;
    hipparcosHasMatrixUnits(&mut answer, device) == 0 && answer != 0
}

#[repr(transparent)]
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Stream(Pointer);

impl Stream {
    pub fn checked(stream: Pointer) -> Result<Self> {
        let is_valid = stream.is_null() || hipStreamGetFlags(Self(stream), &mut 0) == 0;
        require(is_valid, "the stream is destroyed or foreign")?;
        Ok(Self(stream))
    }

    pub fn wait(self) -> Result {
        Status::ExecutionFailed.unless(hipStreamSynchronize(self) == 0, "the stream has failed")
    }

    pub fn is_capturing(self) -> bool {
        let mut status = 0;
        hipStreamIsCapturing(self, &mut status) == 0 && status != 0
    }

    pub fn follow(self, event: &Event) -> Result {
        ordered(hipStreamWaitEvent(self, event.0, 0))
    }

    /// Memory for the work of one call. It is ordered in the stream, so a handle may move between
    /// streams at any time, and a graph that captures the call gets memory of its own.
    pub fn scratch(self, bytes: i64) -> Result<Scratch> {
        let mut pointer = Pointer::NULL;
        allocated(hipparcosMallocWorkspace(&mut pointer, bytes.max(1), self))?;
        Ok(Scratch(pointer, self))
    }

    pub fn fill(self, to: Pointer, byte: u8, bytes: i64) -> Result {
        copied(bytes == 0 || hipMemsetAsync(to, byte.into(), bytes, self) == 0)
    }

    pub fn copy(self, to: Pointer, from: Pointer, bytes: i64) -> Result {
        copied(bytes == 0 || hipMemcpyAsync(to, from, bytes, ANY_DIRECTION, self) == 0)
    }

    /// Each side is an address and the distance between its rows.
    pub fn copy_rows(
        self,
        to: (Pointer, i64),
        from: (Pointer, i64),
        bytes: i64,
        rows: i64,
    ) -> Result {
        if rows == 1 || bytes * rows == 0 || (to.1 == bytes && from.1 == bytes) {
            return self.copy(to.0, from.0, bytes * rows);
        }
        copied(hipMemcpy2DAsync(to.0, to.1, from.0, from.1, bytes, rows, ANY_DIRECTION, self) == 0)
    }

    /// Waits for the stream. `T` is a number, for which any bits are a value.
    pub fn download<T: Copy + Default>(self, from: Pointer, count: i64) -> Result<Vec<T>> {
        let mut items = Vec::new();
        let has_room = items.try_reserve_exact(count as usize).is_ok();
        Status::AllocationFailed.unless(has_room, "the host has no room")?;
        items.resize(count as usize, T::default());
        let bytes = size_of_val(&items[..]) as i64;
        self.copy(Pointer::lend(&raw mut items[..]), from, bytes)?;
        self.wait().map(|()| items)
    }

    /// Waits for the stream.
    pub fn upload<T: Copy>(self, to: Pointer, items: &[T]) -> Result {
        self.copy(to, Pointer::lend(items), size_of_val(items) as i64)?;
        self.wait()
    }

    /// Does `work` now, in a stream of its own, whatever the program is capturing.
    pub fn aside<T>(work: impl FnOnce(Self) -> Result<T>) -> Result<T> {
        beside_captures(|| {
            let mut own = Self::default();
            allocated(hipStreamCreateWithFlags(&mut own, NON_BLOCKING))?;
            let outcome = work(own).and_then(|result| own.wait().map(|()| result));
            hipStreamDestroy(own);
            outcome
        })
    }
}

fn beside_captures<T>(work: impl FnOnce() -> T) -> T {
    let mut mode = RELAXED_CAPTURE;
    hipThreadExchangeStreamCaptureMode(&mut mode);
    let result = work();
    hipThreadExchangeStreamCaptureMode(&mut mode);
    result
}

fn allocated(code: i32) -> Result {
    Status::AllocationFailed.unless(
        code == 0,
        "the device has no room, or the stream is unusable",
    )
}

fn ordered(code: i32) -> Result {
    Status::ExecutionFailed.unless(code == 0, "an event or its stream is unusable")
}

fn copied(has_worked: bool) -> Result {
    Status::CopyFailed.unless(has_worked, "a copy or a fill failed")
}

/// Freed in its stream's order when it is dropped.
pub struct Scratch(Pointer, Stream);

impl Deref for Scratch {
    type Target = Pointer;

    fn deref(&self) -> &Pointer {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        hipFreeAsync(self.0, self.1);
    }
}

/// Device memory that an object keeps between calls. Dropping it waits for the device.
pub struct Memory(Pointer);

impl Memory {
    pub fn new(bytes: i64) -> Result<Self> {
        let mut pointer = Pointer::NULL;
        allocated(beside_captures(|| hipMalloc(&mut pointer, bytes.max(1))))?;
        Ok(Self(pointer))
    }

    pub fn holding<T: Copy>(items: &[T]) -> Result<Self> {
        Self::new(size_of_val(items) as i64)?.set(items)
    }

    /// For new memory, which no work uses yet.
    pub fn set<T: Copy>(self, items: &[T]) -> Result<Self> {
        Stream::aside(|stream| stream.upload(*self, items)).map(|()| self)
    }

    /// Frees memory that the program owns.
    pub fn free(pointer: Pointer) -> Result {
        Status::Internal.unless(hipFree(pointer) == 0, "the memory cannot be freed")
    }
}

impl Deref for Memory {
    type Target = Pointer;

    fn deref(&self) -> &Pointer {
        &self.0
    }
}

impl Drop for Memory {
    fn drop(&mut self) {
        beside_captures(|| hipFree(self.0));
    }
}

pub struct Event(Pointer);

impl Event {
    pub fn new() -> Result<Self> {
        let mut event = Pointer::NULL;
        ordered(hipEventCreateWithFlags(&mut event, UNTIMED)).map(|()| Self(event))
    }

    pub fn record(&self, stream: Stream) -> Result {
        ordered(hipEventRecord(self.0, stream))
    }

    pub fn wait(&self) -> Result {
        ordered(beside_captures(|| hipEventSynchronize(self.0)))
    }
}

impl Drop for Event {
    fn drop(&mut self) {
        hipEventDestroy(self.0);
    }
}

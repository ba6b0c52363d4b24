//! The specification's device information and device memory routines.

use super::constructs::fail;
use super::host_runtime::{Dependence, await_dependences};
use super::{array, guarded};
use hipparcos_device::MemoryKind;
use hipparcos_runtime::openmp::{self, Target};
use hipparcos_runtime::transfer::{Direction, Fill, Place, Transfer};
use hipparcos_runtime::{Address, Code, Context, Error, Operation, Result, ensure, memory, stream};

/// These routines report failure by their result, and the log says why.
fn attempt<T>(work: impl FnOnce() -> Result<T>) -> Option<T> {
    guarded(work)
        .inspect_err(|error| log::warn!("{error}"))
        .ok()
}

fn status(work: impl FnOnce() -> Result<()>) -> i32 {
    attempt(work).map_or(-1, |()| 0)
}

fn target(device: i32) -> Result<Option<&'static Target>> {
    openmp::target(device.into())
}

fn real_target(device: i32) -> Result<&'static Target> {
    target(device)?.ok_or_else(|| Error::invalid("the host has no data environment"))
}

/// Exports must not call `omp_get_num_devices`: that may be libomp's, which calls back here.
fn device_count() -> i32 {
    attempt(openmp::targets).map_or(0, |targets| targets.len() as i32)
}

#[unsafe(no_mangle)]
extern "C" fn omp_get_num_devices() -> i32 {
    device_count()
}

/// What libomp's own `omp_get_num_devices` looks for.
#[unsafe(no_mangle)]
extern "C" fn __tgt_get_num_devices() -> i32 {
    device_count()
}

#[unsafe(no_mangle)]
extern "C" fn omp_get_initial_device() -> i32 {
    device_count()
}

#[unsafe(no_mangle)]
extern "C" fn omp_get_device_num() -> i32 {
    device_count()
}

fn allocate(kind: MemoryKind, bytes: usize, device: i32) -> Address {
    let allocated = attempt(|| match target(device)? {
        Some(target) => memory::allocate(target.context, kind, bytes, 0),
        None if bytes == 0 => Ok(0),
        // SAFETY: this takes only a number.
        None => Ok(unsafe { libc::malloc(bytes) } as Address),
    });
    allocated.unwrap_or(0)
}

#[unsafe(no_mangle)]
extern "C" fn omp_target_alloc(bytes: usize, device: i32) -> Address {
    allocate(MemoryKind::Device, bytes, device)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn omp_target_free(address: Address, device: i32) {
    attempt(|| match target(device)? {
        Some(_) if address != 0 => memory::free(&*memory::find_start(address)?),
        _ => {
            // SAFETY: the address is null, or `allocate` had it from `malloc`.
            unsafe { libc::free(address as *mut _) };
            Ok(())
        }
    });
}

/// LLVM's allocators of each kind of memory, which libomp's `llvm_omp_target_*_mem_alloc` use.
macro_rules! allocators {
    ($($allocate:ident, $free:ident: $kind:ident;)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $allocate(bytes: usize, device: i32) -> Address {
            allocate(MemoryKind::$kind, bytes, device)
        }

        #[unsafe(no_mangle)]
        unsafe extern "C" fn $free(address: Address, device: i32) {
            // SAFETY: the program makes the same promise to both.
            unsafe { omp_target_free(address, device) }
        }
    )*};
}

allocators! {
    llvm_omp_target_alloc_device, llvm_omp_target_free_device: Device;
    llvm_omp_target_alloc_host, llvm_omp_target_free_host: Host;
    llvm_omp_target_alloc_shared, llvm_omp_target_free_shared: Managed;
}

/// The host's version of a region has no dynamic team memory.
#[unsafe(no_mangle)]
extern "C" fn llvm_omp_target_dynamic_shared_alloc() -> Address {
    0
}

#[unsafe(no_mangle)]
extern "C" fn omp_get_mapped_ptr(host: Address, device: i32) -> Address {
    match guarded(|| target(device)?.map_or(Ok(Some(host)), |target| target.mapped(host))) {
        // Null would say that the storage is not mapped, when the device has failed.
        Err(error) if error.code.is_sticky() => fail(None, &error),
        mapped => mapped.ok().flatten().unwrap_or(0),
    }
}

#[unsafe(no_mangle)]
extern "C" fn omp_target_is_present(host: Address, device: i32) -> i32 {
    (omp_get_mapped_ptr(host, device) != 0).into()
}

#[unsafe(no_mangle)]
extern "C" fn omp_target_is_accessible(host: Address, bytes: usize, device: i32) -> i32 {
    let reaches = |target: &Target| {
        let is_shared = |owner: std::sync::Arc<memory::Allocation>| {
            owner.kind != MemoryKind::Device && owner.on_device(host) == Some(host)
        };
        target.context.info().device_reaches_host_memory
            || memory::find_range(host, bytes).is_ok_and(is_shared)
    };
    (host != 0 && attempt(|| Ok(target(device)?.is_none_or(reaches))) == Some(true)).into()
}

#[unsafe(no_mangle)]
extern "C" fn omp_target_associate_ptr(
    host: Address,
    storage: Address,
    bytes: u64,
    offset: u64,
    device: i32,
) -> i32 {
    status(|| {
        ensure(
            host != 0 && storage != 0 && bytes != 0,
            Code::InvalidValue,
            "a pointer or the size is zero",
        )?;
        real_target(device)?.associate(host, start_of(storage, offset, bytes as usize)?, bytes)
    })
}

#[unsafe(no_mangle)]
extern "C" fn omp_target_disassociate_ptr(host: Address, device: i32) -> i32 {
    status(|| real_target(device)?.disassociate(host))
}

/// Where a range starts, if any machine could hold it.
fn start_of(base: Address, offset: u64, bytes: usize) -> Result<Address> {
    let is_possible = (offset as usize).saturating_add(bytes) < memory::MAX_HOST_BYTES;
    ensure(
        is_possible,
        Code::InvalidValue,
        "a size or an offset overflows",
    )?;
    Ok(base.wrapping_add(offset))
}

/// The device that does a copy's work; `None` if both sides are the host.
fn copier(to_device: i32, from_device: i32) -> Result<Option<&'static Context>> {
    Ok(target(to_device)?
        .or(target(from_device)?)
        .map(|target| target.context))
}

fn run(context: &'static Context, operation: Operation) -> Result<()> {
    let stream = stream::per_thread(context)?;
    stream.run(operation)?;
    stream.synchronise()
}

/// Copies rows, each side's a pitch apart.
///
/// # Safety
/// The program vouches for whatever lies in ordinary memory.
unsafe fn copy_rows(
    context: Option<&'static Context>,
    sides: [(Address, usize); 2],
    bytes: usize,
    rows: usize,
) -> Result<()> {
    let [(to, to_pitch), (from, from_pitch)] = sides;
    let Some(context) = context else {
        for row in 0..rows {
            let (to, from) = (
                to as usize + row * to_pitch,
                from as usize + row * from_pitch,
            );
            // SAFETY: the caller vouches for both rows.
            unsafe { std::ptr::copy(from as *const u8, to as *mut u8, bytes) };
        }
        return Ok(());
    };
    let [to, from] = sides.map(|(address, pitch)| Place::pitched(address, pitch, bytes, rows));
    let (size, direction) = ([bytes, rows, 1], Direction::Inferred);
    run(
        context,
        Operation::Copy(Transfer {
            to,
            from,
            size,
            direction,
        }),
    )
}

#[unsafe(no_mangle)]
unsafe extern "C" fn omp_target_memcpy(
    to: Address,
    from: Address,
    bytes: usize,
    to_offset: u64,
    from_offset: u64,
    to_device: i32,
    from_device: i32,
) -> i32 {
    status(|| {
        ensure(
            bytes == 0 || (to != 0 && from != 0),
            Code::InvalidValue,
            "a pointer is null",
        )?;
        let sides = [
            (start_of(to, to_offset, bytes)?, bytes),
            (start_of(from, from_offset, bytes)?, bytes),
        ];
        // SAFETY: the program vouches for its pointers.
        unsafe { copy_rows(copier(to_device, from_device)?, sides, bytes, bytes.min(1)) }
    })
}

/// One side of a rectangular copy, with the outermost dimension first.
#[derive(Clone, Copy)]
struct Rectangle<'a> {
    start: Address,
    offsets: &'a [usize],
    dimensions: &'a [usize],
}

impl Rectangle<'_> {
    fn check(&self, element: usize, volume: &[usize]) -> Result<()> {
        let mut axes = self.offsets.iter().zip(volume).zip(self.dimensions);
        let fits = axes.all(|((offset, count), size)| offset.saturating_add(*count) <= *size);
        ensure(fits, Code::InvalidValue, "the rectangle leaves its array")?;
        let bytes = self
            .dimensions
            .iter()
            .fold(element, |bytes, size| bytes.saturating_mul(*size));
        start_of(self.start, 0, bytes).map(drop)
    }

    fn pitch(&self, element: usize) -> usize {
        element * self.dimensions[1..].iter().product::<usize>()
    }

    /// The rectangle of one dimension fewer at an index of the outermost.
    fn at(&self, index: usize, element: usize) -> Self {
        Self {
            start: self.start + ((self.offsets[0] + index) * self.pitch(element)) as u64,
            offsets: &self.offsets[1..],
            dimensions: &self.dimensions[1..],
        }
    }
}

/// # Safety
/// The program vouches for whatever lies in ordinary memory.
unsafe fn copy_rectangle(
    context: Option<&'static Context>,
    sides: [Rectangle; 2],
    element: usize,
    volume: &[usize],
) -> Result<()> {
    // SAFETY: the caller vouches for the rectangles.
    unsafe {
        match *volume {
            [count] => copy_rows(
                context,
                sides.map(|it| (it.at(0, element).start, count * element)),
                count * element,
                1,
            ),
            [rows, count] => {
                let sides =
                    sides.map(|it| (it.at(0, element).at(0, element).start, it.pitch(element)));
                copy_rows(context, sides, count * element, rows)
            }
            _ => (0..volume[0]).try_for_each(|index| {
                copy_rectangle(
                    context,
                    sides.map(|it| it.at(index, element)),
                    element,
                    &volume[1..],
                )
            }),
        }
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn omp_target_memcpy_rect(
    to: Address,
    from: Address,
    element: usize,
    rank: i32,
    volume: *const usize,
    to_offsets: *const usize,
    from_offsets: *const usize,
    to_dimensions: *const usize,
    from_dimensions: *const usize,
    to_device: i32,
    from_device: i32,
) -> i32 {
    // This asks how many dimensions are supported.
    if to == 0 && from == 0 {
        return i32::MAX;
    }
    status(|| {
        let lists = [
            volume,
            to_offsets,
            from_offsets,
            to_dimensions,
            from_dimensions,
        ];
        let is_whole = to != 0 && from != 0 && rank > 0 && lists.iter().all(|list| !list.is_null());
        ensure(
            is_whole,
            Code::InvalidValue,
            "a pointer is null, or there is no dimension",
        )?;
        // SAFETY: the program vouches for its pointers, and each list has `rank` entries.
        unsafe {
            let [
                volume,
                to_offsets,
                from_offsets,
                to_dimensions,
                from_dimensions,
            ] = lists.map(|list| array(list, rank as usize));
            let side = |start, offsets, dimensions| Rectangle {
                start,
                offsets,
                dimensions,
            };
            let sides = [
                side(to, to_offsets, to_dimensions),
                side(from, from_offsets, from_dimensions),
            ];
            sides
                .iter()
                .try_for_each(|side| side.check(element, volume))?;
            copy_rectangle(copier(to_device, from_device)?, sides, element, volume)
        }
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn omp_target_memset(
    to: Address,
    value: i32,
    bytes: usize,
    device: i32,
) -> Address {
    let filled = attempt(|| {
        ensure(to != 0, Code::InvalidValue, "the pointer is null")?;
        start_of(to, 0, bytes)?;
        let Some(target) = target(device)? else {
            // SAFETY: the program vouches for its pointer.
            unsafe { libc::memset(to as *mut _, value, bytes) };
            return Ok(());
        };
        let (to, value) = (Place::linear(to, bytes), u32::from(value as u8));
        run(
            target.context,
            Operation::Fill(Fill {
                to,
                value,
                element_bytes: 1,
                size: [bytes, 1, 1],
            }),
        )
    });
    filled.map_or(0, |()| to)
}

/// The specification lets an asynchronous routine's task run at once, after its dependences.
macro_rules! undeferred {
    ($($name:ident = $routine:ident($($parameter:ident: $type:ty),*) -> $result:ty;)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name($($parameter: $type,)* count: i32, objects: *const &Dependence) -> $result {
            // SAFETY: the program vouches for its objects and pointers.
            unsafe {
                await_dependences(count, objects);
                $routine($($parameter),*)
            }
        }
    )*};
}

undeferred! {
    omp_target_memcpy_async = omp_target_memcpy(
        to: Address, from: Address, bytes: usize, to_offset: u64, from_offset: u64,
        to_device: i32, from_device: i32
    ) -> i32;
    omp_target_memcpy_rect_async = omp_target_memcpy_rect(
        to: Address, from: Address, element: usize, rank: i32, volume: *const usize,
        to_offsets: *const usize, from_offsets: *const usize, to_dimensions: *const usize,
        from_dimensions: *const usize, to_device: i32, from_device: i32
    ) -> i32;
    omp_target_memset_async = omp_target_memset(
        to: Address, value: i32, bytes: usize, device: i32
    ) -> Address;
}

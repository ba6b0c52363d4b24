//! What can be appended to a list.

use crate::api::{CopyRegion, GroupCount, Handle};
use crate::lists::{Events, Work, drain};
use crate::memory::{Kind, Memory};
use crate::properties::{COMPUTE_GROUP, cooperative, timestamp};
use crate::settings::SETTINGS;
use crate::state::{Alone, executor, lock};
use crate::{breach, require};
use hipparcos_device::Launch;
use std::ptr::{copy_nonoverlapping, null};
use std::time::Duration;

/// More patterns than this in one list count as a leak.
const MOST_PATTERNS: usize = 256;

/// Appends work on ranges of memory, each a start and a length.
///
/// # Safety
/// `events` has as many handles as it states.
unsafe fn on_memory(
    list: Handle,
    events: Events,
    ranges: &[(usize, usize)],
    work: impl FnOnce() + Send + 'static,
) -> u32 {
    let (_alone, mut state) = (Alone::with(list), lock());
    let uses = ranges
        .iter()
        .filter_map(|(start, bytes)| state.memory.holding(*start, *bytes));
    let uses = uses.collect();
    let work: Work = Box::new(|_| {
        work();
        true
    });
    // SAFETY: the caller vouches for the events.
    unsafe { state.append(list, events, uses, Some(work)) }
}

pub unsafe extern "C" fn barrier(
    list: Handle,
    signal: Handle,
    count: u32,
    waits: *const Handle,
) -> u32 {
    let _alone = Alone::with(list);
    // SAFETY: the specification makes the caller pass as many events as it states.
    unsafe { lock().append(list, Events(signal, count, waits), Vec::new(), None) }
}

pub unsafe extern "C" fn wait(list: Handle, count: u32, waits: *const Handle) -> u32 {
    require(count > 0, "a wait names no event");
    // SAFETY: the specification makes the caller pass as many events as it states.
    unsafe { barrier(list, Handle::default(), count, waits) }
}

pub unsafe extern "C" fn write_timestamp(
    list: Handle,
    to: usize,
    signal: Handle,
    count: u32,
    waits: *const Handle,
) -> u32 {
    let reachable = lock().memory.around(to).is_some();
    require(
        reachable && to.is_multiple_of(8),
        "a timestamp goes where the device cannot write it",
    );
    // SAFETY: the word lies in an allocation, and the events are as many as is stated.
    unsafe {
        let work = move || (to as *mut u64).write(timestamp());
        on_memory(list, Events(signal, count, waits), &[(to, 8)], work)
    }
}

/// Intel's driver makes a short copy on the host, and so first waits for the whole list.
fn wait_if_host_copies(list: Handle, to: usize, from: usize, bytes: usize) {
    let (_alone, mut state) = (Alone::with(list), lock());
    let kinds = [to, from].map(|address| state.memory.around(address).map(|it| it.kind));
    let takes_pinned = !state.lists.get(list).has_waited;
    let most_bytes = match kinds {
        [Some(Kind::Device), None] => 4 << 20,
        [None, Some(Kind::Device)] => 1 << 10,
        [Some(Kind::Device), Some(Kind::Host)] if takes_pinned => 50 << 10,
        [Some(Kind::Host), Some(Kind::Device)] if takes_pinned => 128,
        _ => 0,
    };
    if bytes <= most_bytes && state.lists.get(list).in_order {
        drain(&mut state, list, Duration::MAX);
    }
}

pub unsafe extern "C" fn copy(
    list: Handle,
    to: usize,
    from: usize,
    bytes: usize,
    signal: Handle,
    count: u32,
    waits: *const Handle,
) -> u32 {
    require(
        to.abs_diff(from) >= bytes,
        "the two sides of a copy overlap",
    );
    wait_if_host_copies(list, to, from, bytes);
    // SAFETY: the specification makes the caller keep both ranges, and count the events.
    unsafe {
        let work = move || copy_nonoverlapping(from as *const u8, to as *mut u8, bytes);
        on_memory(
            list,
            Events(signal, count, waits),
            &[(to, bytes), (from, bytes)],
            work,
        )
    }
}

/// Where each row of a region starts.
fn rows(base: usize, region: &CopyRegion, pitch: u32, slice_pitch: u32) -> Vec<usize> {
    let slices = region.origin_z..region.origin_z + region.depth.max(1);
    let row = |z: u32, y: u32| z as usize * slice_pitch as usize + y as usize * pitch as usize;
    let rows = |z| (region.origin_y..region.origin_y + region.height).map(move |y| row(z, y));
    slices
        .flat_map(rows)
        .map(|at| base + region.origin_x as usize + at)
        .collect()
}

pub unsafe extern "C" fn copy_region(
    list: Handle,
    to: usize,
    to_region: &CopyRegion,
    to_pitch: u32,
    to_slice_pitch: u32,
    from: usize,
    from_region: &CopyRegion,
    from_pitch: u32,
    from_slice_pitch: u32,
    signal: Handle,
    count: u32,
    waits: *const Handle,
) -> u32 {
    let size = |region: &CopyRegion| (region.width, region.height, region.depth);
    require(
        size(to_region) == size(from_region),
        "the regions of a copy differ in size",
    );
    let width = to_region.width as usize;
    let to = rows(to, to_region, to_pitch, to_slice_pitch);
    let from = rows(from, from_region, from_pitch, from_slice_pitch);
    let span = |rows: &[usize]| (rows[0], rows[rows.len() - 1] - rows[0] + width);
    let ranges = [span(&to), span(&from)];
    let work = move || {
        for (to, from) in to.into_iter().zip(from) {
            require(
                to.abs_diff(from) >= width,
                "the two sides of a copy overlap",
            );
            // SAFETY: the specification makes the caller keep both regions.
            unsafe { copy_nonoverlapping(from as *const u8, to as *mut u8, width) };
        }
    };
    // SAFETY: the specification makes the caller pass as many events as it states.
    unsafe { on_memory(list, Events(signal, count, waits), &ranges, work) }
}

pub unsafe extern "C" fn fill(
    list: Handle,
    to: usize,
    pattern: *const u8,
    length: usize,
    bytes: usize,
    signal: Handle,
    count: u32,
    waits: *const Handle,
) -> u32 {
    require(
        length.is_power_of_two() && (to | bytes).is_multiple_of(length),
        "a fill is not aligned to its pattern",
    );
    require(
        length == 1 || lock().lists.get(list).ordinal == COMPUTE_GROUP,
        "a pattern is too long for a copy engine",
    );
    require(
        lock().memory.around(to).is_some(),
        "ordinary memory is filled",
    );
    if length > 1 {
        let mut state = lock();
        let patterns = &mut state.lists.get(list).patterns;
        *patterns += 1;
        require(
            *patterns <= MOST_PATTERNS,
            "the patterns of fills pile up in a list that is not synchronised",
        );
    }
    // SAFETY: the pattern has its length, the range lies in an allocation, and the events are
    // as many as is stated.
    unsafe {
        let block = std::slice::from_raw_parts(pattern, length).repeat(bytes.min(4096) / length);
        let work = move || {
            if block.iter().all(|byte| *byte == 0) {
                // The device may have more memory than the host.
                return hipparcos_system::clear_memory(to..to + bytes);
            }
            for part in std::slice::from_raw_parts_mut(to as *mut u8, bytes).chunks_mut(block.len())
            {
                part.copy_from_slice(&block[..part.len()]);
            }
        };
        on_memory(list, Events(signal, count, waits), &[(to, bytes)], work)
    }
}

pub extern "C" fn prefetch(list: Handle, start: usize, bytes: usize) -> u32 {
    let shared = lock()
        .memory
        .around(start)
        .is_some_and(|it| it.kind == Kind::Shared);
    require(shared, "what is prefetched is not shared memory");
    // SAFETY: there are no events.
    unsafe {
        on_memory(
            list,
            Events(Handle::default(), 0, null()),
            &[(start, bytes)],
            || {},
        )
    }
}

/// A kernel reaches only its arguments' allocations, unless it declares more. Whether it follows
/// a pointer cannot be seen, so any pointer that lies in those allocations counts.
fn require_declared(memory: &Memory, direct: &[usize], declared: u32) {
    let kinds = [Kind::Host, Kind::Shared, Kind::Device];
    if kinds
        .iter()
        .all(|kind| declared & kind.indirect_flag() != 0)
    {
        return;
    }
    for allocation in direct.iter().filter_map(|start| memory.around(*start)) {
        // SAFETY: the allocation is live, and exposed while commands run.
        let words = unsafe {
            std::slice::from_raw_parts(allocation.start as *const usize, allocation.bytes / 8)
        };
        for target in words.iter().filter_map(|word| memory.around(*word)) {
            let reachable =
                direct.contains(&target.start) || declared & target.kind.indirect_flag() != 0;
            require(reachable, "a kernel has undeclared indirect access");
        }
    }
}

/// # Safety
/// `events` has as many handles as it states.
unsafe fn run(
    list: Handle,
    handle: Handle,
    groups: &GroupCount,
    events: Events,
    cooperative: bool,
) -> u32 {
    let (_list, _kernel, mut state) = (Alone::with(list), Alone::with(handle), lock());
    require(
        state.lists.get(list).ordinal == COMPUTE_GROUP,
        "a kernel goes to a copy engine",
    );
    let kernel = state.kernels.get(handle).clone();
    require(
        !kernel.set.contains(&false),
        "a kernel is launched with an argument unset",
    );
    let block = kernel
        .group
        .unwrap_or_else(|| breach("a kernel is launched without a group size"));
    let grid = [
        groups.group_count_x,
        groups.group_count_y,
        groups.group_count_z,
    ];
    let fits = || grid.iter().product::<u32>() <= kernel.cooperative_groups();
    require(
        !cooperative || fits(),
        "a cooperative launch has too many groups",
    );

    // Groups that have room run at once, whatever the driver says of cooperative launches.
    let cooperative = cooperative
        || (SETTINGS.one_group && grid.iter().product::<u32>() <= executor().info().processors);

    let direct = kernel
        .pointers()
        .filter_map(|address| state.memory.around(address));
    let direct: Vec<usize> = direct.map(|allocation| allocation.start).collect();
    let uses = [&direct[..], &[handle.0]].concat();
    let work: Work = Box::new(move |queue| {
        {
            let mut state = lock();
            state.kernels_run += 1;
            if [SETTINGS.lose_at, SETTINGS.hang_at].contains(&Some(state.kernels_run)) {
                return false;
            }
            require_declared(&state.memory, &direct, kernel.indirect);
        }
        let launch = Launch {
            grid,
            block,
            dynamic_shared_bytes: kernel.local_bytes,
            arguments: &kernel.arguments,
            data: 0,
            services: 0,
            cooperative,
            cluster: hipparcos_device::ONE_BLOCK,
        };
        // SAFETY: the kernel is the executor's, and running the caller's code is the purpose.
        let ran = unsafe { queue.launch(&kernel.code, &launch) }.and_then(|()| queue.finish());
        ran.map_or_else(|error| breach(&error.message), |()| true)
    });
    // SAFETY: the caller vouches for the events.
    unsafe { state.append(list, events, uses, Some(work)) }
}

pub unsafe extern "C" fn launch(
    list: Handle,
    kernel: Handle,
    groups: &GroupCount,
    signal: Handle,
    count: u32,
    waits: *const Handle,
) -> u32 {
    // SAFETY: the specification makes the caller pass as many events as it states.
    unsafe { run(list, kernel, groups, Events(signal, count, waits), false) }
}

pub unsafe extern "C" fn launch_cooperative(
    list: Handle,
    kernel: Handle,
    groups: &GroupCount,
    signal: Handle,
    count: u32,
    waits: *const Handle,
) -> u32 {
    require(
        cooperative(),
        "a cooperative launch goes to an engine that has none",
    );
    // SAFETY: the specification makes the caller pass as many events as it states.
    unsafe { run(list, kernel, groups, Events(signal, count, waits), true) }
}

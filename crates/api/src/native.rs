//! The calls of `hip/hip_interop.h`. They are not in the table, because that header declares them
//! with plain C types, for compilers that cannot read the other headers.

use crate::boundary::{self, Call};
use crate::prelude::*;
use crate::streams::event::EventHandle;
use hipparcos_device::Backend;
use hipparcos_runtime::chipstar;
use hipparcos_runtime::event::EVENTS;
use hipparcos_runtime::interop::{self, NativeHandles};
use std::cell::Cell;
use std::fmt::Debug;

pub fn status(name: &'static str, arguments: &[&dyn Debug], body: &dyn Fn() -> Result<()>) -> i32 {
    let (dialect, releases) = (Dialect::Hip, false);
    boundary::status(
        &Call {
            name,
            dialect,
            releases,
        },
        arguments,
        body,
    )
}

/// A failure gives null, and becomes the thread's last error.
fn handle(name: &'static str, argument: &dyn Debug, body: &dyn Fn() -> Result<u64>) -> u64 {
    let handle = Cell::new(0);
    status(name, &[argument], &|| body().map(|made| handle.set(made)));
    handle.get()
}

#[unsafe(no_mangle)]
extern "C" fn hipGetBackendNativeHandles(
    stream: StreamHandle,
    handles: Out<usize>,
    count: Out<i32>,
) -> i32 {
    status(
        "hipGetBackendNativeHandles",
        &[&stream, &handles, &count],
        &|| {
            require(
                handles.is_null() != count.is_null(),
                "ask for either the handles or their number",
            )?;
            let stream = stream.get()?;
            let NativeHandles {
                platform,
                device,
                context,
                queue,
            } = interop::lend(&stream)?;
            let backend = stream.context.info().backend;
            let mut table = vec![
                chipstar::name_of(backend).as_ptr() as usize,
                platform,
                device,
                context,
            ];
            // An immediate list has no command queue.
            table.extend((backend == Backend::LevelZero).then_some(0));
            table.push(queue);
            match handles.is_null() {
                true => count.write(table.len() as i32),
                false => handles.write_all(&table),
            }
        },
    )
}

#[unsafe(no_mangle)]
extern "C" fn hipInitFromNativeHandles(handles: In<usize>, count: i32) -> i32 {
    status("hipInitFromNativeHandles", &[&handles, &count], &|| {
        require(
            (4..=6).contains(&count),
            "there must be four handles, or a whole table",
        )?;
        let name: In<u8> = handles.cast().read()?;
        let table = handles
            .to_vec(count as usize)?
            .split_off(usize::from(count > 4));
        let backend = match count {
            4 => interop::likely_backend()?,
            _ => chipstar::backend_named(name.text()?)
                .ok_or_else(|| Error::invalid("the table's first entry names no back end"))?,
        };
        let queue = match backend {
            Backend::LevelZero => immediate_list(&table)?,
            _ => table[3],
        };
        let (platform, device, context) = (table[0], table[1], table[2]);
        let handles = NativeHandles {
            platform,
            device,
            context,
            queue,
        };
        device::set(interop::adopt(backend, handles)?.ordinal)
    })
}

/// Null if the program shares none. The fourth handle may be a queue or a list, and nothing tells
/// which, so no work could be kept in order with it.
fn immediate_list(table: &[usize]) -> Result<usize> {
    let list = table.get(4).copied().unwrap_or(0);
    let why = "hipInitFromNativeHandles cannot share a Level Zero queue: give the whole table with an immediate list, or a null queue";
    ensure(list != 0 || table[3] == 0, Code::NotSupported, why)
        .inspect_err(|error| hipparcos_runtime::tell_user(error))?;
    Ok(list)
}

#[unsafe(no_mangle)]
extern "C" fn hipGetNativeEventFromHipEvent(event: EventHandle) -> u64 {
    handle("hipGetNativeEventFromHipEvent", &event, &|| {
        Ok(interop::lend_event(&*EVENTS.get(event)?)? as u64)
    })
}

#[unsafe(no_mangle)]
extern "C" fn hipGetHipEventFromNativeEvent(event: usize) -> u64 {
    handle("hipGetHipEventFromNativeEvent", &event, &|| {
        Ok(EVENTS
            .insert(interop::adopt_event(device::current()?, event)?)
            .bits())
    })
}

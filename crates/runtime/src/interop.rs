//! Lends a device's own objects to the program, and adopts the program's.

use crate::event::Event;
use crate::stream::{self, Mark, Stream};
use crate::{Code, Context, Result, chipstar, ensure, process, raw, selection};
use hipparcos_device::Backend;
pub use hipparcos_device::NativeHandles;
use std::sync::Arc;

fn no_handles() -> crate::Error {
    Code::NotSupported.because("only OpenCL and Level Zero devices have native handles")
}

/// The stream's handles. What it has been given so far is in their queue.
pub fn lend(stream: &Arc<Stream>) -> Result<NativeHandles> {
    let handles = stream.queue.native_handles().ok_or_else(no_handles)?;
    stream::ensure_may_wait()?;
    stream.share();
    stream.record(false)?.fence()?;
    Ok(handles)
}

fn check_settings() -> Result<()> {
    let outcome = hipparcos_settings::check(&hipparcos_settings::Topic::ALL);
    (outcome.inspect_err(|why| crate::tell_user(why)))
        .map_err(|why| Code::InvalidValue.because(why))
}

/// The back end of handles that do not name one.
pub fn likely_backend() -> Result<Backend> {
    if let Some(context) = process::started_contexts().first() {
        return Ok(context.info().backend);
    }
    check_settings()?;
    let chosen = selection::chosen_backend().or_else(chipstar::backend);
    let has_level_zero = || !selection::discover(Backend::LevelZero).devices.is_empty();
    Ok(chosen.unwrap_or_else(|| {
        if has_level_zero() {
            Backend::LevelZero
        } else {
            Backend::OpenCl
        }
    }))
}

/// Makes the program's context the only device, and its queue, unless null, the default stream.
pub fn adopt(backend: Backend, handles: NativeHandles) -> Result<&'static Context> {
    let is_whole = [handles.platform, handles.device, handles.context]
        .iter()
        .all(|it| *it != 0);
    ensure(is_whole, Code::InvalidValue, "a handle is null")?;
    if process::started_contexts().is_empty() {
        check_settings()?;
        process::start_with(raw::adopt_device(backend, handles).ok_or_else(no_handles)??);
    }
    let holds = |context: &&'static Context| {
        let own = context
            .own_queue()
            .ok()
            .and_then(|queue| queue.native_handles());
        own.is_some_and(|own| (own.device, own.context) == (handles.device, handles.context))
    };
    let too_late = "another context can be adopted only before any device is used";
    let context = process::contexts()?.iter().find(holds);
    let context = context.ok_or_else(|| Code::IllegalState.because(too_late))?;
    if handles.queue != 0 {
        context.synchronise()?;
        stream::replace_legacy(context, raw::adopt_queue(context, handles.queue)?);
    }
    Ok(context)
}

pub fn lend_event(event: &Event) -> Result<usize> {
    stream::ensure_may_wait()?;
    let mark = event
        .mark()?
        .ok_or_else(|| Code::InvalidHandle.because("the event was never recorded"))?;
    mark.fence()?.native_event().ok_or_else(no_handles)
}

pub fn adopt_event(context: &'static Context, native: usize) -> Result<Arc<Event>> {
    ensure(native != 0, Code::InvalidValue, "the event is null")?;
    let event = Event::new(context, false, None);
    event.set_mark(Mark::of_fence(context, raw::adopt_event(context, native)?));
    Ok(event)
}

/// The `CUcontext` in which NVIDIA's libraries can work for this stream now, which becomes current.
/// A capture could not hold their work.
pub fn enter_cuda(stream: &Stream) -> Option<usize> {
    let handles = (stream.branch().is_none()).then(|| stream.queue.enter_cuda())?;
    handles.map(|handles| handles.context)
}

/// Has `call` put work in the driver's stream, at this point of the stream's order. If a host
/// function holds the stream back, that happens later, on another thread.
pub fn enqueue_cuda(
    stream: &Arc<Stream>,
    call: impl FnOnce(usize) -> Result<()> + Send + 'static,
) -> Result<()> {
    stream.submit(stream::Command::Cuda(Box::new(call)))
}

//! Events.

use crate::memory::ipc::Ticket;
use crate::prelude::*;
use hipparcos_runtime::NamedEvent;
use hipparcos_runtime::event::{EVENTS, Event};
use hipparcos_runtime::shared_event::SharedEvent;

pub type EventHandle = Handle<Event>;

pub fn create(event: Out<EventHandle>, flags: u32, dialect: Dialect) -> Result<()> {
    event.check()?;
    // Every event releases to the whole system, which is what the strongest of these asks.
    let scopes =
        c::hipEventDisableSystemFence | c::hipEventReleaseToDevice | c::hipEventReleaseToSystem;
    let common = c::hipEventBlockingSync | c::hipEventDisableTiming | c::hipEventInterprocess;
    let known = if dialect == Dialect::Hip {
        common | scopes
    } else {
        common
    };
    require(
        flags & !known == 0 && (flags & scopes).count_ones() <= 1,
        "unknown or conflicting flags",
    )?;
    let is_timed = flags & c::hipEventDisableTiming == 0;
    let is_interprocess = flags & c::hipEventInterprocess != 0;
    require(
        !(is_timed && is_interprocess),
        "an interprocess event cannot be timed",
    )?;
    let shared = is_interprocess.then(SharedEvent::create).transpose()?;
    event.write(EVENTS.insert(Event::new(device::current()?, is_timed, shared)))
}

pub fn destroy(event: EventHandle) -> Result<()> {
    EVENTS.remove(event).map(drop)
}

pub fn record(event: EventHandle, stream: StreamHandle, flags: u32) -> Result<()> {
    match flags {
        0 => EVENTS.get(event)?.record(&stream.get()?),
        c::cudaEventRecordExternal => capture_as_node(Operation::Record, event, stream),
        _ => Err(Error::invalid("unknown flags")),
    }
}

pub fn wait(stream: StreamHandle, event: EventHandle, flags: u32) -> Result<()> {
    match flags {
        0 => EVENTS.get(event)?.hold(&stream.get()?),
        c::cudaEventWaitExternal => capture_as_node(Operation::Wait, event, stream),
        _ => Err(Error::invalid("unknown flags")),
    }
}

/// An external event is a node of the captured graph, where any other is an edge.
fn capture_as_node(
    operation: fn(NamedEvent) -> Operation,
    event: EventHandle,
    stream: StreamHandle,
) -> Result<()> {
    let (named, stream) = (NamedEvent(event, EVENTS.get(event)?), stream.get()?);
    ensure(
        stream.capture_state()?.is_some(),
        Code::IllegalState,
        "the stream is not capturing",
    )?;
    stream.enqueue(operation(named))
}

pub fn query(event: EventHandle) -> Result<()> {
    EVENTS.get(event)?.query()
}

pub fn synchronise(event: EventHandle) -> Result<()> {
    EVENTS.get(event)?.synchronise()
}

pub fn elapsed(milliseconds: Out<f32>, start: EventHandle, stop: EventHandle) -> Result<()> {
    milliseconds.check()?;
    milliseconds.write(EVENTS.get(stop)?.milliseconds_since(&*EVENTS.get(start)?)?)
}

pub fn export(ticket: Out<Ticket>, event: EventHandle) -> Result<()> {
    ticket.check()?;
    let shared = EVENTS.get(event)?.shared.clone();
    ticket.write(Ticket(
        shared
            .ok_or_else(|| Error::invalid("the event is not interprocess"))?
            .ticket()?,
    ))
}

pub fn import(event: Out<EventHandle>, ticket: Ticket) -> Result<()> {
    event.check()?;
    let shared = Some(SharedEvent::open(&ticket.0)?);
    event.write(EVENTS.insert(Event::new(device::current()?, false, shared)))
}

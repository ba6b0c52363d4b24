//! The shapes that `<<<>>>` sets aside while its arguments, which may launch too, are evaluated.

use super::launch::{self, Request};
use crate::prelude::*;
use std::cell::RefCell;

const MAX_DEPTH: usize = 64;
/// As in CUDA.
const MAX_ARGUMENT_BYTES: usize = 32764;

#[derive(Clone, Copy)]
struct Configuration {
    grid: Dim3,
    block: Dim3,
    shared_bytes: usize,
    stream: StreamHandle,
}

/// A ring, since an exception thrown by an argument leaves its entry behind.
struct Pending {
    entries: [Option<Configuration>; MAX_DEPTH],
    top: usize,
}

thread_local! {
    // It has no destructor, so it still serves launches from exit handlers.
    static PENDING: RefCell<Pending> = const { RefCell::new(Pending { entries: [None; MAX_DEPTH], top: 0 }) };
    static ARGUMENTS: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

pub fn push(grid: Dim3, block: Dim3, shared_bytes: usize, stream: StreamHandle) -> Result<()> {
    PENDING.with_borrow_mut(|pending| {
        pending.top = (pending.top + 1) % MAX_DEPTH;
        pending.entries[pending.top] = Some(Configuration {
            grid,
            block,
            shared_bytes,
            stream,
        });
    });
    Ok(())
}

fn take() -> Result<Configuration> {
    PENDING.with_borrow_mut(|pending| {
        let taken = pending.entries[pending.top].take();
        pending.top = (pending.top + MAX_DEPTH - 1) % MAX_DEPTH;
        taken.ok_or_else(|| Code::MissingConfiguration.because("the launch has no shape"))
    })
}

pub fn pop(
    grid: Out<Dim3>,
    block: Out<Dim3>,
    shared_bytes: Out<usize>,
    stream: Out<StreamHandle>,
) -> Result<()> {
    // A stub launches whatever this returns, so a failure must leave it an empty grid.
    let taken = take().inspect_err(|_| grid.offer(Dim3([0; 3])))?;
    grid.write(taken.grid)?;
    block.write(taken.block)?;
    shared_bytes.write(taken.shared_bytes)?;
    stream.write(taken.stream)
}

pub fn set_argument(argument: Untyped, bytes: usize, offset: usize) -> Result<()> {
    require(
        bytes.saturating_add(offset) <= MAX_ARGUMENT_BYTES,
        "the arguments are too large",
    )?;
    let argument = argument.bytes(bytes)?;
    ARGUMENTS.with_borrow_mut(|block| {
        block.resize(block.len().max(offset + bytes), 0);
        block[offset..offset + bytes].copy_from_slice(argument);
    });
    Ok(())
}

pub fn launch(kernel: Address) -> Result<()> {
    let (taken, block) = (take()?, ARGUMENTS.take());
    let request = Request::new(
        kernel,
        taken.grid,
        taken.block,
        taken.shared_bytes,
        Out::NULL,
    );
    let size = block.len().to_ne_bytes();
    let extra = [
        Untyped::key(1),
        Untyped::lend(&block),
        Untyped::key(2),
        Untyped::lend(&size),
        Untyped::key(0),
    ];
    launch::launch(
        request.with_extra(Out::lend(&extra)),
        taken.stream,
        Dialect::Hip,
    )
}

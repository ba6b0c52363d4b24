//! A device's memory, as one construct uses it. Each call has ended when it returns.

use crate::stream::{self, Stream};
use crate::transfer::{Direction, Transfer};
use crate::{Address, Context, Operation, Owner, Result, memory};
use hipparcos_device::MemoryKind;
use hipparcos_system::locks::Mutex;
use std::sync::Arc;

/// Freed blocks up to this size are used again, since a driver's allocation can cost far more
/// than a short region.
const LARGEST_SPARE: usize = 1 << 20;
const MOST_SPARES: usize = 64;

/// The checker must see each block's true size, and its end.
fn is_kept(bytes: usize) -> bool {
    bytes <= LARGEST_SPARE && !hipparcos_trace::finding::is_on()
}

/// Each block's size and address.
#[derive(Default)]
pub struct Spares(Mutex<Vec<(usize, Address)>>);

impl Spares {
    /// For after a reset, which has freed the blocks.
    pub fn forget(&self) {
        self.0.lock().clear();
    }
}

pub struct Memory<'a> {
    /// The thread's own, so that `nowait` regions overlap, and follow HIP's default stream.
    pub stream: Arc<Stream>,
    spares: &'a Spares,
}

impl<'a> Memory<'a> {
    pub fn new(context: &'static Context, spares: &'a Spares) -> Result<Self> {
        let stream = stream::per_thread(context)?;
        Ok(Self { stream, spares })
    }

    pub fn allocate(&self, mut bytes: usize) -> Result<Address> {
        if is_kept(bytes) {
            bytes = bytes.max(256).next_power_of_two();
            let mut spares = self.spares.0.lock();
            if let Some(at) = spares.iter().rposition(|(size, _)| *size == bytes) {
                return Ok(spares.remove(at).1);
            }
        }
        Owner::DEVICE.making(|| memory::allocate(self.stream.context, MemoryKind::Device, bytes, 0))
    }

    pub fn free(&self, address: Address) -> Result<()> {
        let mut allocation = memory::find_start(address)?;
        if is_kept(allocation.bytes) {
            let mut spares = self.spares.0.lock();
            spares.push((allocation.bytes, address));
            if spares.len() <= MOST_SPARES {
                return Ok(());
            }
            let (_, oldest) = spares.remove(0);
            drop(spares);
            allocation = memory::find_start(oldest)?;
        }
        memory::free(&allocation)
    }

    /// One side is ordinary host memory.
    pub fn copy(&self, to: Address, from: Address, bytes: usize) -> Result<()> {
        let transfer = Transfer::linear(to, from, bytes, Direction::Inferred);
        self.stream.run(Operation::Copy(transfer))
    }

    pub fn write(&self, to: Address, bytes: &[u8]) -> Result<()> {
        self.copy(to, bytes.as_ptr() as Address, bytes.len())
    }

    pub fn read(&self, from: Address, length: usize) -> Result<Vec<u8>> {
        let mut bytes = vec![0; length];
        self.copy(bytes.as_mut_ptr() as Address, from, length)?;
        Ok(bytes)
    }
}

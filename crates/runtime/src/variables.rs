//! The memory of a module's variables, which is made when a device first needs it.

use crate::memory::Visible;
use crate::{Address, Context, Result, raw, transfer};
use hipparcos_container::{Container, Storage, Variable};
use hipparcos_device::MemoryKind;
use hipparcos_system::locks::{Mutex, OnceCell};
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Default)]
pub(crate) struct Variables {
    /// By the device's number.
    segments: Mutex<BTreeMap<i32, Arc<OnceCell<Segment>>>>,
    /// All devices share them.
    managed: OnceCell<Managed>,
}

struct Segment {
    _buffer: Visible,
    /// Aligned as the variables need.
    address: Address,
}

/// By the offset of each one's initial value.
struct Managed(BTreeMap<u64, Visible>);

impl Variables {
    pub fn segment(&self, container: &Container, context: &'static Context) -> Result<Address> {
        let segment = self
            .segments
            .lock()
            .entry(context.ordinal)
            .or_default()
            .clone();
        let made = segment.get_or_try_init(|| self.make_segment(container, context));
        made.map(|segment| segment.address)
    }

    fn make_segment(&self, container: &Container, context: &'static Context) -> Result<Segment> {
        let data = container.data();
        let alignment = u64::from(data.alignment.max(1));
        let _buffer = Visible::new(
            context,
            MemoryKind::Device,
            (data.bytes + alignment) as usize,
        )?;
        let address = _buffer.0.address.next_multiple_of(alignment);
        let managed =
            (self.managed).get_or_try_init(|| Managed::new(container, context, address))?;
        transfer::clear(context, address, data.bytes as usize)?;
        transfer::upload(context, address, &managed.relocate(container, address)?)?;
        Ok(Segment { _buffer, address })
    }

    pub fn address_of(&self, variable: &Variable, segment: Address) -> Address {
        match self
            .managed
            .get()
            .and_then(|managed| managed.0.get(&variable.offset))
        {
            Some(managed) if is_managed(&variable) => managed.0.address,
            _ => segment + variable.offset,
        }
    }

    pub fn forget(&self, context: &Context) {
        let _freed = self.segments.lock().remove(&context.ordinal);
    }
}

fn is_managed(variable: &&Variable) -> bool {
    matches!(variable.storage, Storage::Managed { .. })
}

impl Managed {
    /// The addresses in their initial values are those of the first device's `segment`.
    fn new(container: &Container, context: &'static Context, segment: Address) -> Result<Self> {
        let allocate = |variable: &Variable| {
            let memory = Visible::new(context, MemoryKind::Managed, variable.size as usize)?;
            Ok((variable.offset, memory))
        };
        let variables = container.data().variables.iter().filter(is_managed);
        let made = Self(variables.map(allocate).collect::<Result<_>>()?);
        if !made.0.is_empty() {
            made.initialise(&made.relocate(container, segment)?);
        }
        Ok(made)
    }

    /// The start of the content of a segment at `segment`; the rest is zero.
    fn relocate(&self, container: &Container, segment: Address) -> Result<Vec<u8>> {
        let data = container.data();
        let mut content = container.initial_data()?.to_vec();
        content.truncate(data.bytes as usize);
        let address_of = |offset| match self.0.get(&offset) {
            Some(managed) => managed.0.address,
            None => segment.wrapping_add(offset),
        };
        let mut store = |offset: u64, address: Address| {
            let offset = offset as usize;
            content.resize(content.len().max(offset + 8), 0);
            content[offset..offset + 8].copy_from_slice(&address.to_le_bytes());
        };
        for relocation in &data.relocations {
            store(
                relocation.offset,
                address_of(relocation.target).wrapping_add_signed(relocation.addend),
            );
        }
        for variable in &data.variables {
            if let Storage::Managed { pointer_offset } = variable.storage {
                store(pointer_offset, address_of(variable.offset));
            }
        }
        Ok(content)
    }

    fn initialise(&self, content: &[u8]) {
        for (offset, Visible(buffer)) in &self.0 {
            let initial = content.get(*offset as usize..).unwrap_or_default();
            raw::zero(buffer.address, buffer.bytes);
            raw::write_bytes(buffer.address, &initial[..initial.len().min(buffer.bytes)]);
        }
    }
}

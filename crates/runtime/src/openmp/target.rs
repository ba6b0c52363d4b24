//! One device, as OpenMP's constructs and routines use it.

use super::environment::Environment;
use super::item::{Item, flag};
use super::mappings::Mappings;
use super::memory::{Memory, Spares};
use super::region::{self, Clauses};
use super::table::{Entry, Origin};
use super::{LIBRARIES, Library};
use crate::{Address, Code, Context, Result, ensure, process};
use hipparcos_system::locks::{Mutex, OnceCell};
use std::collections::BTreeMap;
use std::sync::Arc;

pub struct Target {
    pub context: &'static Context,
    spares: Spares,
    mappings: Mappings,
    /// By their keys, the libraries whose variables are in the environment, or on their way.
    loaded: Mutex<BTreeMap<Address, Arc<OnceCell<()>>>>,
}

/// The items of one construct.
pub struct Items<'a> {
    /// As the program lists them.
    pub listed: Vec<Item<'a>>,
    /// With each item that has a mapper replaced by the mapper's.
    pub expanded: Vec<Item<'a>>,
}

impl Target {
    pub(super) fn new(context: &'static Context) -> Self {
        let (spares, mappings, loaded) = Default::default();
        Self {
            context,
            spares,
            mappings,
            loaded,
        }
    }

    fn open(&self) -> Result<Memory<'_>> {
        let memory = Memory::new(self.context, &self.spares)?;
        let libraries = LIBRARIES.read().clone();
        for library in libraries {
            let loaded = self.loaded.lock().entry(library.key).or_default().clone();
            loaded.get_or_try_init(|| self.load(&library, &memory))?;
        }
        Ok(memory)
    }

    fn load(&self, library: &Library, memory: &Memory) -> Result<()> {
        if library.requires_unified_memory {
            let reaches = self.context.info().device_reaches_host_memory;
            let lack = "the program requires unified_shared_memory, which the device lacks";
            ensure(reaches, Code::NotSupported, lack)?;
            self.mappings.with(|environment| environment.unified = true);
        }
        library.load(memory, &self.mappings, process::contexts()?.len() as u32)
    }

    pub(super) fn forget(&self, library: &Library) {
        let loaded = self.loaded.lock().remove(&library.key);
        if loaded.is_some_and(|loaded| loaded.get().is_some()) {
            let destroyed = Memory::new(self.context, &self.spares)
                .and_then(|memory| library.run_destructors(&memory, &self.mappings));
            if let Err(error) = destroyed {
                log::warn!("the destructors of the device's variables did not run: {error}");
            }
        }
        self.mappings
            .with(|environment| library.forget(environment));
    }

    /// Forgets all that a reset of the device has freed.
    pub(super) fn reset(&self) {
        self.mappings.with(std::mem::take::<Environment>);
        self.loaded.reset();
        self.spares.forget();
    }

    /// `target data` and `enter data`. Gives each listed item that asks for it its device address.
    pub fn enter(&self, items: &Items, mut give: impl FnMut(usize, Address)) -> Result<()> {
        self.mappings.enter(&self.open()?, &items.expanded)?;
        for (index, item) in items.listed.iter().enumerate() {
            if item.is(flag::RETURN) {
                give(
                    index,
                    self.mappings
                        .with(|environment| environment.device_base(item)),
                );
            }
        }
        Ok(())
    }

    /// The end of `target data`, and `exit data`.
    pub fn exit(&self, items: &Items) -> Result<()> {
        let memory = self.open()?;
        self.mappings.require_present(&items.expanded)?;
        self.mappings.exit(&memory, &items.expanded)
    }

    pub fn update(&self, items: &Items) -> Result<()> {
        self.mappings.update(&self.open()?, &items.expanded)
    }

    /// Maps the items, runs the region that the host knows by `region`, and unmaps them.
    pub fn run(&self, region: Address, clauses: &Clauses, items: &Items) -> Result<()> {
        let libraries = LIBRARIES.read().clone();
        let function = libraries.iter().find_map(|library| library.region(region));
        let absent = "the region was not compiled for Hipparcos: build it with `hipparcos cc`";
        let function = function.ok_or_else(|| Code::NoBinaryForDevice.because(absent))?;
        let kernel = function.on(self.context)?;

        let memory = self.open()?;
        self.mappings.enter(&memory, &items.expanded)?;
        region::prepare(&memory, &self.mappings, kernel, clauses, &items.listed)?.run(&memory)?;
        self.mappings.exit(&memory, &items.expanded)
    }

    /// The device address that corresponds to a host address, if it is mapped.
    pub fn mapped(&self, host: Address) -> Result<Option<Address>> {
        self.open()?;
        Ok(self.mappings.with(|Environment { table, unified }| {
            table.translate(host).or(unified.then_some(host))
        }))
    }

    pub fn associate(&self, host: Address, device: Address, bytes: u64) -> Result<()> {
        self.open()?;
        let range = host..host.saturating_add(bytes);
        let is_associated = self.mappings.with(|Environment { table, .. }| {
            let Some(other) = table.first_overlapping(range.clone()) else {
                table.insert(Entry::new(range, device, Origin::Associated));
                return true;
            };
            (&other.host, other.device, other.origin) == (&range, device, Origin::Associated)
        });
        ensure(
            is_associated,
            Code::InvalidValue,
            "the host storage is mapped already",
        )
    }

    pub fn disassociate(&self, host: Address) -> Result<()> {
        self.open()?;
        let is_free = |entry: &Entry| entry.origin == Origin::Associated && entry.holds == 0;
        let removed = self.mappings.with(|Environment { table, .. }| {
            table.containing(host).is_some_and(is_free) && table.remove(host).is_some()
        });
        ensure(
            removed,
            Code::InvalidValue,
            "the pointer is not associated, or is held",
        )
    }
}

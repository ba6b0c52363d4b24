//! One device, as OpenMP's constructs and routines use it.

use super::environment::Environment;
use super::item::{Item, flag};
use super::memory::{Memory, Spares};
use super::region::{self, Clauses};
use super::table::{Entry, Origin};
use super::{LIBRARIES, Library};
use crate::{Address, Code, Context, Result, ensure, process};
use hipparcos_container::openmp::DESTRUCTORS;
use hipparcos_system::locks::{Mutex, MutexGuard, rank};
use std::sync::Arc;

pub struct Target {
    pub context: &'static Context,
    spares: Spares,
    /// Held while data is mapped or copied, and not while a region runs.
    state: Mutex<State, rank::MappingTurn>,
}

#[derive(Default)]
struct State {
    environment: Environment,
    /// The keys of the libraries whose variables are in the environment.
    loaded: Vec<Address>,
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
        let (spares, state) = Default::default();
        Self {
            context,
            spares,
            state,
        }
    }

    fn open(&self) -> Result<(Memory<'_>, MutexGuard<'_, State, rank::MappingTurn>)> {
        let memory = Memory::new(self.context, &self.spares)?;
        let mut state = self.state.lock();
        let is_new = |library: &&Arc<Library>| !state.loaded.contains(&library.key);
        let new: Vec<_> = LIBRARIES.read().iter().filter(is_new).cloned().collect();
        for library in new {
            if library.requires_unified_memory {
                let reaches = self.context.info().device_reaches_host_memory;
                let lack = "the program requires unified_shared_memory, which the device lacks";
                ensure(reaches, Code::NotSupported, lack)?;
                state.environment.unified = true;
            }
            library.load(
                &memory,
                &mut state.environment,
                process::contexts()?.len() as u32,
            )?;
            state.loaded.push(library.key);
        }
        Ok((memory, state))
    }

    pub(super) fn forget(&self, library: &Library) {
        let mut state = self.state.lock();
        if state
            .loaded
            .extract_if(.., |key| *key == library.key)
            .count()
            > 0
        {
            let destroyed = Memory::new(self.context, &self.spares).and_then(|memory| {
                library.run_if_present(DESTRUCTORS, &memory, &state.environment)
            });
            if let Err(error) = destroyed {
                log::warn!("the destructors of the device's variables did not run: {error}");
            }
        }
        library.forget(&mut state.environment);
    }

    /// Forgets all that a reset of the device has freed.
    pub(super) fn reset(&self) {
        *self.state.lock() = State::default();
        self.spares.forget();
    }

    /// `target data` and `enter data`. Gives each listed item that asks for it its device address.
    pub fn enter(&self, items: &Items, mut give: impl FnMut(usize, Address)) -> Result<()> {
        let (memory, mut state) = self.open()?;
        state.environment.enter(&memory, &items.expanded)?;
        for (index, item) in items.listed.iter().enumerate() {
            if item.is(flag::RETURN) {
                give(index, state.environment.device_base(item));
            }
        }
        Ok(())
    }

    /// The end of `target data`, and `exit data`.
    pub fn exit(&self, items: &Items) -> Result<()> {
        let (memory, mut state) = self.open()?;
        state.environment.require_present(&items.expanded)?;
        state.environment.exit(&memory, &items.expanded)
    }

    pub fn update(&self, items: &Items) -> Result<()> {
        let (memory, state) = self.open()?;
        state.environment.update(&memory, &items.expanded)
    }

    /// Maps the items, runs the region that the host knows by `region`, and unmaps them.
    pub fn run(&self, region: Address, clauses: &Clauses, items: &Items) -> Result<()> {
        let libraries = LIBRARIES.read().clone();
        let function = libraries.iter().find_map(|library| library.region(region));
        let absent = "the region was not compiled for Hipparcos: build it with `hipparcos cc`";
        let function = function.ok_or_else(|| Code::NoBinaryForDevice.because(absent))?;
        let kernel = function.on(self.context)?;

        let (memory, mut state) = self.open()?;
        state.environment.enter(&memory, &items.expanded)?;
        let prepared =
            region::prepare(&memory, &state.environment, kernel, clauses, &items.listed)?;
        state.unlocked(|| prepared.run(&memory))?;
        state.environment.exit(&memory, &items.expanded)
    }

    /// The device address that corresponds to a host address, if it is mapped.
    pub fn mapped(&self, host: Address) -> Result<Option<Address>> {
        let environment = &self.open()?.1.environment;
        let found = environment
            .table
            .containing(host)
            .map(|entry| entry.translate(host));
        Ok(found.or(environment.unified.then_some(host)))
    }

    pub fn associate(&self, host: Address, device: Address, bytes: u64) -> Result<()> {
        let table = &mut self.open()?.1.environment.table;
        let range = host..host.saturating_add(bytes);
        let Some(other) = table.first_overlapping(range.clone()) else {
            table.insert(Entry::new(range, device, Origin::Associated));
            return Ok(());
        };
        let is_same =
            (&other.host, other.device, other.origin) == (&range, device, Origin::Associated);
        ensure(
            is_same,
            Code::InvalidValue,
            "the host storage is mapped already",
        )
    }

    pub fn disassociate(&self, host: Address) -> Result<()> {
        let table = &mut self.open()?.1.environment.table;
        let is_free = |entry: &Entry| entry.origin == Origin::Associated && entry.holds == 0;
        let removed = table.containing(host).is_some_and(is_free) && table.remove(host).is_some();
        ensure(
            removed,
            Code::InvalidValue,
            "the pointer is not associated, or is held",
        )
    }
}

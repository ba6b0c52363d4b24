//! All of the driver's objects, behind one lock.

use crate::api::{ContextDesc, Handle};
use crate::events::{Event, Pool};
use crate::lists::List;
use crate::memory::Memory;
use crate::modules::{Kernel, Module};
use crate::{Out, SUCCESS, breach, require, ze};
use hipparcos_device::Device;
use parking_lot::{Mutex, MutexGuard};
use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock};

/// The OpenCL device that runs kernels.
pub static EXECUTOR: LazyLock<Option<Arc<dyn Device>>> = LazyLock::new(|| {
    let mut devices = hipparcos_backend_opencl::discover().devices;
    devices.retain(|device| device.info().host_reaches_device_memory);
    devices
        .into_iter()
        .max_by_key(|device| device.info().driver.contains("Intel"))
});

pub fn executor() -> &'static Arc<dyn Device> {
    EXECUTOR
        .as_ref()
        .unwrap_or_else(|| breach("a call comes before zeInit has succeeded"))
}

static STATE: LazyLock<Mutex<State>> = LazyLock::new(Mutex::default);

pub fn lock() -> MutexGuard<'static, State> {
    STATE.lock()
}

#[derive(Default)]
pub struct State {
    pub contexts: Table<()>,
    pub lists: Table<List>,
    pub pools: Table<Pool>,
    pub events: Table<Event>,
    pub modules: Table<Module>,
    pub logs: Table<String>,
    pub kernels: Table<Kernel>,
    pub memory: Memory,
    /// How many unfinished commands name each handle or allocation.
    pub uses: HashMap<usize, usize>,
    pub kernels_run: usize,
    pub commands_appended: usize,
    /// A kernel hangs. The device counts as lost once something has looked.
    pub hung: bool,
    pub lost: bool,
}

impl State {
    /// A lost device has dropped its work, so nothing is in use.
    pub fn require_unused(&self, object: usize, rule: &str) {
        require(self.lost || !self.uses.contains_key(&object), rule);
    }

    pub fn lose(&mut self) {
        self.lost = true;
        self.lists.values().for_each(List::wake);
        self.events.values().for_each(Event::wake);
    }

    /// Intel's driver does this when asked for the device's status, and in a long wait.
    pub fn look_for_hang(&mut self) {
        if self.hung {
            self.lose();
        }
    }

    pub fn status(&self) -> u32 {
        if self.lost {
            ze::RESULT_ERROR_DEVICE_LOST
        } else {
            SUCCESS
        }
    }
}

/// Objects of one kind. No handle is given twice, so a stale one is always caught.
pub struct Table<T>(HashMap<usize, T>);

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<T> Table<T> {
    pub fn add(&mut self, object: T) -> Handle {
        // Odd, and so no allocation's address.
        static NEXT: AtomicUsize = AtomicUsize::new(0x1001);
        let handle = NEXT.fetch_add(2, Ordering::Relaxed);
        self.0.insert(handle, object);
        Handle(handle)
    }

    pub fn find(&mut self, handle: Handle) -> Option<&mut T> {
        self.0.get_mut(&handle.0)
    }

    pub fn get(&mut self, handle: Handle) -> &mut T {
        self.find(handle).unwrap_or_else(|| Self::stale())
    }

    pub fn remove(&mut self, handle: Handle) -> T {
        self.0.remove(&handle.0).unwrap_or_else(|| Self::stale())
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.0.values_mut()
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.0.values()
    }

    fn stale() -> ! {
        breach(&format!(
            "a handle names no live {}",
            std::any::type_name::<T>()
        ))
    }
}

/// Marks a call that must not run on two threads with the same handle.
pub struct Alone(usize);

static BUSY: LazyLock<Mutex<HashSet<usize>>> = LazyLock::new(Mutex::default);

impl Alone {
    pub fn with(handle: Handle) -> Self {
        require(
            BUSY.lock().insert(handle.0),
            "two threads use one list or kernel at once",
        );
        Self(handle.0)
    }
}

impl Drop for Alone {
    fn drop(&mut self) {
        BUSY.lock().remove(&self.0);
    }
}

pub extern "C" fn device_status(_device: Handle) -> u32 {
    let mut state = lock();
    state.look_for_hang();
    state.status()
}

pub extern "C" fn create_context(_driver: Handle, _: &ContextDesc, context: Out<Handle>) -> u32 {
    *context = lock().contexts.add(());
    SUCCESS
}

pub extern "C" fn destroy_context(context: Handle) -> u32 {
    let mut state = lock();
    state.contexts.remove(context);
    let mut owners = (state.lists.values().map(|list| list.context))
        .chain(state.pools.values().map(|pool| pool.context))
        .chain(state.modules.values().map(|module| module.context));
    require(
        owners.all(|owner| owner != context),
        "a context is destroyed before its objects",
    );
    SUCCESS
}

//! A driver with its one context, and a device within that context.

use crate::api::{
    self, ContextDesc, DriverExtensionProperties, DriverProperties, Functions, Handle, Owned,
};
use crate::description::Description;
use crate::event::Pools;
use hipparcos_backend_spirv::text;
use hipparcos_device::{Address, IpcHandle, Lazy, Result};
use hipparcos_system::locks::Mutex;
use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, AtomicU64};

/// All devices of a driver share a context, so that each reaches the host memory of all.
pub struct Platform {
    pub functions: &'static Functions,
    pub driver: Handle,
    pub name: String,
    /// Immediate lists can keep order by themselves, which is cheaper than barriers.
    pub in_order_lists: bool,
    /// Counts the allocations freed.
    pub memory_epoch: AtomicU64,
    /// The pages mapped for each range of registered host memory.
    pub registered: Mutex<HashMap<Address, Range<Address>>>,
    /// The handles that this process has given out.
    pub exported: Mutex<HashSet<IpcHandle>>,
    extensions: Vec<String>,
    context: Lazy<Owned>,
}

impl Platform {
    pub(crate) fn read(
        functions: &'static Functions,
        driver: Handle,
        context: Option<Owned>,
    ) -> Result<Self> {
        let blank = DriverExtensionProperties {
            name: [0; 256],
            version: 0,
        };
        // SAFETY: the driver is live, and each buffer has the type and length that is stated.
        let (version, properties, extensions): (u32, DriverProperties, _) = unsafe {
            (
                api::get("zeDriverGetApiVersion", |to| {
                    (functions.zeDriverGetApiVersion)(driver, to)
                })?,
                api::get("zeDriverGetProperties", |to| {
                    (functions.zeDriverGetProperties)(driver, to)
                })?,
                api::list("zeDriverGetExtensionProperties", blank, |count, to| {
                    (functions.zeDriverGetExtensionProperties)(driver, count, to)
                })?,
            )
        };
        let (major, minor) = (version >> 16, version & 0xffff);
        Ok(Self {
            functions,
            driver,
            name: format!(
                "Level Zero {major}.{minor}, driver {:#x}",
                properties.driver_version
            ),
            in_order_lists: (major, minor) >= (1, 7),
            memory_epoch: AtomicU64::new(0),
            registered: Mutex::default(),
            exported: Mutex::default(),
            extensions: extensions.iter().map(|it| text(&it.name)).collect(),
            context: context.map(Lazy::from).unwrap_or_default(),
        })
    }

    pub fn has(&self, extension: &str) -> bool {
        self.extensions.iter().any(|name| name == extension)
    }

    pub fn context(&self) -> Result<Handle> {
        let functions = self.functions;
        // SAFETY: all that is made in the context keeps this platform alive.
        let context = self.context.get_or_make(|| unsafe {
            Owned::create("zeContextCreate", functions.zeContextDestroy, |to| {
                (functions.zeContextCreate)(self.driver, &ContextDesc::default(), to)
            })
        });
        Ok(context?.handle)
    }
}

/// What a device's memory, modules, events and queues share.
pub struct Context {
    pub functions: &'static Functions,
    pub handle: Handle,
    pub device: Handle,
    pub pools: Mutex<Pools>,
    pub stack_limit: AtomicU32,
    /// Last, since it keeps the driver's context alive.
    pub description: Arc<Description>,
}

impl Context {
    pub fn new(description: &Arc<Description>) -> Result<Self> {
        Ok(Self {
            functions: description.platform.functions,
            handle: description.platform.context()?,
            device: description.device,
            pools: Mutex::default(),
            stack_limit: AtomicU32::new(0),
            description: description.clone(),
        })
    }

    pub fn platform(&self) -> &Platform {
        &self.description.platform
    }
}

//! A driver with its one context, and a device within that context.

use crate::api::{
    self, ContextDesc, DriverExtensionProperties, DriverProperties, Functions, Handle,
    NewerFunctions, Owned, check,
};
use crate::description::Description;
use crate::discovery::newer_functions;
use crate::engines::Engines;
use crate::event::{Event, Pools};
use hipparcos_backend_spirv::text;
use hipparcos_device::{Address, IpcHandle, Lazy, Result};
use hipparcos_system::locks::{Mutex, rank};
use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::atomic::{AtomicU32, AtomicU64};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

/// All devices of a driver share a context, so that each reaches the host memory of all.
pub struct Platform {
    pub functions: &'static Functions,
    /// Where both the loader and the driver have them.
    pub newer_functions: Option<NewerFunctions>,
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
            newer_functions: newer_functions().filter(|_| (major, minor) >= (1, 6)),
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
    pub engines: Arc<Engines>,
    /// Follows the last cooperative launch that the driver took for an ordinary one.
    pub cooperation: Mutex<Weak<Event>, rank::Cooperation>,
    last_known_alive: Mutex<Instant>,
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
            engines: Arc::new(Engines::new(&description.engine_counts)),
            cooperation: Mutex::default(),
            last_known_alive: Mutex::new(Instant::now()),
            description: description.clone(),
        })
    }

    /// An event's status never shows that the device hangs. Asking the device costs system calls,
    /// so that is done only now and then.
    pub fn check_alive(&self, now: Instant) -> Result<()> {
        const PERIOD: Duration = Duration::from_millis(250);
        if now - *self.last_known_alive.lock() < PERIOD {
            return Ok(());
        }
        // SAFETY: the device is live.
        let status = unsafe { (self.functions.zeDeviceGetStatus)(self.device) };
        if status != api::constants::RESULT_ERROR_UNSUPPORTED_FEATURE {
            check("zeDeviceGetStatus", status)?;
        }
        *self.last_known_alive.lock() = now;
        Ok(())
    }

    pub fn platform(&self) -> &Platform {
        &self.description.platform
    }
}

//! The kernels and variables that a program's files announce as they are loaded.
//!
//! Announcing opens no driver and reads no container.

use crate::function::Function;
use crate::module::Module;
use crate::{Address, Code, Context, Result};
use hipparcos_container::BASE_CAPABILITY;
use hipparcos_system::locks::{RwLock, rank};
use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

static REGISTRY: RwLock<Registry, rank::Collection> = RwLock::new(Registry {
    binaries: BTreeMap::new(),
    functions: BTreeMap::new(),
    variables: BTreeMap::new(),
    capability: OnceLock::new(),
});

/// A container's address, which also names it.
pub type Binary = Address;

/// Several binaries may announce one host address, as they do for a template's instance.
type Entries<T> = BTreeMap<(Address, Binary), T>;

struct Registry {
    /// With the number of times that each was announced: objects that were linked together share one.
    binaries: BTreeMap<Binary, (Arc<Module>, usize)>,
    functions: Entries<Arc<Function>>,
    variables: Entries<(Arc<Module>, String)>,
    capability: OnceLock<u32>,
}

pub fn add_binary(container: &'static [u8]) -> Binary {
    crate::exit::watch_main_thread();
    let binary = container.as_ptr() as Binary;
    let mut registry = REGISTRY.write();
    registry.capability.take();
    let entry = registry.binaries.entry(binary);
    entry
        .or_insert_with(|| (Arc::new(Module::embedded(container)), 0))
        .1 += 1;
    binary
}

pub fn remove_binary(binary: Binary) -> Result<()> {
    let mut registry = REGISTRY.write();
    let Some((module, count)) = registry.binaries.get_mut(&binary) else {
        return Ok(());
    };
    *count -= 1;
    if *count > 0 {
        return Ok(());
    }
    let module = module.clone();
    registry.binaries.remove(&binary);
    registry.variables.retain(|(_, other), _| *other != binary);
    let mut functions = Vec::new();
    registry.functions.retain(|(_, other), function| {
        functions.extend((*other == binary).then(|| function.clone()));
        *other != binary
    });
    drop(registry);
    module.unload()?;
    functions.iter().for_each(|function| function.forget());
    Ok(())
}

pub fn add_function(binary: Binary, stub: Address, name: &str) {
    let mut registry = REGISTRY.write();
    if let Some((module, _)) = registry.binaries.get(&binary) {
        let function = Function::new(module.clone(), name);
        registry.functions.insert((stub, binary), function);
    }
}

pub fn add_variable(binary: Binary, symbol: Address, name: &str) {
    let mut registry = REGISTRY.write();
    if let Some((module, _)) = registry.binaries.get(&binary) {
        let variable = (module.clone(), name.to_owned());
        registry.variables.insert((symbol, binary), variable);
    }
}

fn find<T: Clone>(entries: &Entries<T>, address: Address) -> Option<T> {
    let ((found, _), entry) = entries.range((address, 0)..).next()?;
    (*found == address).then(|| entry.clone())
}

pub fn function(stub: Address) -> Result<Arc<Function>> {
    let found = find(&REGISTRY.read().functions, stub);
    found.ok_or_else(|| Code::InvalidDeviceFunction.because("this is not the address of a kernel"))
}

/// The address and size on one device of the variable that the host knows at `symbol`.
pub fn variable(context: &'static Context, symbol: Address) -> Result<(Address, usize)> {
    let found = find(&REGISTRY.read().variables, symbol);
    let (module, name) =
        found.ok_or_else(|| Code::InvalidSymbol.because("this is not a device variable"))?;
    module
        .variable(context, &name)
        .map_err(|error| match error.code {
            Code::NotFound => error.with_code(Code::InvalidSymbol),
            _ => error,
        })
}

/// The compute capability that this program's devices report: the least that runs all its kernels.
pub fn capability() -> u32 {
    let registry = REGISTRY.read();
    *registry.capability.get_or_init(|| {
        let modules = registry.binaries.values().map(|(module, _)| module);
        let containers = modules.filter_map(|module| module.container().ok());
        containers.fold(BASE_CAPABILITY, |most, it| most.max(it.capability()))
    })
}

pub(crate) fn modules() -> Vec<Arc<Module>> {
    let registry = REGISTRY.read();
    registry
        .binaries
        .values()
        .map(|(module, _)| module.clone())
        .collect()
}

//! HIP's texture references. Binding one makes a texture object, and stores its handle at the
//! start of the device's variable of the same name.

use super::object::{self, Resource, Sampling};
use crate::module::Module;
use crate::{Address, Context, Result, registry, transfer};
use hipparcos_system::locks::Mutex;
use std::collections::BTreeMap;
use std::sync::Arc;

/// The object of each bound reference, by the reference's host address and the device.
static BOUND: Mutex<BTreeMap<(Address, i32), Address>> = Mutex::new(BTreeMap::new());
/// The references of loaded modules, by the host address of the structure that stands for each.
static IN_MODULES: Mutex<BTreeMap<Address, (Arc<Module>, String)>> = Mutex::new(BTreeMap::new());

/// The host address of a module's reference. `allocate` makes it, the first time.
pub fn in_module(
    context: &'static Context,
    module: Arc<Module>,
    name: &str,
    allocate: fn() -> Address,
) -> Result<Address> {
    module.variable(context, name)?;
    let mut all = IN_MODULES.lock();
    let known = all
        .iter()
        .find(|(_, known)| Arc::ptr_eq(&known.0, &module) && known.1 == name);
    let reference = known.map_or_else(allocate, |(reference, _)| *reference);
    all.insert(reference, (module, name.to_owned()));
    Ok(reference)
}

/// Where kernels find the reference's object.
pub fn variable(context: &'static Context, reference: Address) -> Result<Address> {
    let in_module = IN_MODULES.lock().get(&reference).cloned();
    let (address, _) = match in_module {
        Some((module, name)) => module.variable(context, &name)?,
        None => registry::variable(context, reference)?,
    };
    Ok(address)
}

/// What the reference is bound to on this device.
pub fn resource(context: &Context, reference: Address) -> Option<Resource> {
    let handle = *BOUND.lock().get(&(reference, context.ordinal))?;
    Some(object::find(handle).ok()?.resource)
}

/// Returns the new texture object. Kernels that are already queued keep the old binding.
pub fn bind(
    context: &'static Context,
    reference: Address,
    resource: Resource,
    sampling: Sampling,
) -> Result<Address> {
    let variable = variable(context, reference)?;
    context.synchronise()?;
    let create = || object::create_texture(context, resource, sampling, None);
    let handle = crate::Owner::DEVICE.making(create)?;
    transfer::upload(context, variable, &handle.to_le_bytes())?;
    let old = BOUND.lock().insert((reference, context.ordinal), handle);
    object::destroy(old.unwrap_or(0))?;
    Ok(handle)
}

pub fn unbind(context: &'static Context, reference: Address) -> Result<()> {
    let variable = variable(context, reference)?;
    let old = BOUND.lock().remove(&(reference, context.ordinal));
    object::destroy(old.unwrap_or(0))?;
    transfer::clear(context, variable, size_of::<Address>())
}

pub(super) fn forget_all(context: &Context) {
    BOUND
        .lock()
        .retain(|(_, ordinal), _| *ordinal != context.ordinal);
}

//! The device code and offload entries that an executable or a shared library registers.

use super::environment::Environment;
use super::mappings::Mappings;
use super::memory::Memory;
use super::region::{self, Clauses};
use super::table::{Entry, Origin};
use crate::function::Function;
use crate::module::Module;
use crate::{Address, Code, Result, raw};
use hipparcos_container::openmp::{CONSTRUCTORS, DESTRUCTORS, DEVICE_FACTS, INDIRECT_TABLE};
use hipparcos_container::{Container, MAGIC};
use std::collections::HashMap;
use std::sync::Arc;

const LINK: u32 = 0x1;
const INDIRECT: u32 = 0x8;
const REQUIREMENTS: u32 = 0x10;
const UNIFIED_SHARED_MEMORY: u64 = 0x8;

/// A region, a `declare target` variable or function, or a file's requirements.
pub struct OffloadEntry {
    pub name: String,
    pub address: Address,
    pub bytes: u64,
    pub flags: u32,
    pub data: u64,
}

pub struct Library {
    /// The address of its descriptor.
    pub key: Address,
    pub requires_unified_memory: bool,
    /// `None` if it was compiled for other devices only.
    module: Option<Arc<Module>>,
    regions: HashMap<Address, Arc<Function>>,
    /// The regions that the compiler adds for variables that need them.
    constructors: Option<Arc<Function>>,
    destructors: Option<Arc<Function>>,
    variables: Vec<OffloadEntry>,
}

/// Clang's linker wrapper puts a container into an ELF file.
fn container_in(image: &'static [u8]) -> Option<&'static [u8]> {
    let start = image
        .windows(MAGIC.len())
        .position(|window| window == MAGIC)?;
    image[start..].get(..Container::length(&image[start..]).ok()?)
}

impl Library {
    pub fn new(key: Address, images: &[&'static [u8]], entries: Vec<OffloadEntry>) -> Self {
        let container = images.iter().find_map(|image| container_in(image));
        let module = container.map(|bytes| Arc::new(Module::embedded(bytes)));
        let added = |name| module.clone().map(|module| Function::new(module, name));
        let mut library = Self {
            key,
            requires_unified_memory: false,
            constructors: added(CONSTRUCTORS),
            destructors: added(DESTRUCTORS),
            module,
            regions: HashMap::new(),
            variables: Vec::new(),
        };
        for entry in entries {
            if entry.flags & REQUIREMENTS != 0 {
                library.requires_unified_memory |= entry.data & UNIFIED_SHARED_MEMORY != 0;
            } else if entry.bytes > 0 {
                library.variables.push(entry);
            } else if let Some(module) = &library.module {
                let function = Function::new(module.clone(), &entry.name);
                library.regions.insert(entry.address, function);
            }
        }
        library
    }

    pub fn region(&self, address: Address) -> Option<Arc<Function>> {
        self.regions.get(&address).cloned()
    }

    /// Enters its variables in a device's data environment.
    pub fn load(&self, memory: &Memory, mappings: &Mappings, devices: u32) -> Result<()> {
        let Some(module) = &self.module else {
            return Ok(());
        };
        let context = memory.stream.context;
        let find = |name: &str| match module.variable(context, name) {
            Err(error) if error.code == Code::NotFound => Ok(None),
            found => found.map(Some),
        };
        let mut indirect = Vec::new();
        for variable in &self.variables {
            let (name, host) = (&variable.name, variable.address);
            let missing = || Code::InvalidImage.because(format!("the device code lacks `{name}`"));
            let (device, bytes) = find(name)?.ok_or_else(missing)?;
            if variable.flags & INDIRECT != 0 {
                indirect.push((host, memory.read(device, bytes)?));
                continue;
            }
            if bytes as u64 != variable.bytes {
                let sizes = format!(
                    "{} bytes on the host, and {bytes} on the device",
                    variable.bytes
                );
                return Err(Code::InvalidImage.because(format!("`{name}` has {sizes}")));
            }
            // With unified memory, device code reaches each variable through such a pointer.
            if mappings.with(|environment| environment.unified)
                && (variable.flags & LINK != 0 || name.ends_with("_decl_tgt_ref_ptr"))
            {
                raw::with_bytes(host, bytes, |pointer| memory.write(device, pointer))?;
            }
            mappings.with(|Environment { table, .. }| {
                if table.containing(host).is_none() {
                    table.insert(Entry::new(
                        host..host + variable.bytes,
                        device,
                        Origin::Declared,
                    ));
                }
            });
        }
        if let Some((address, bytes)) = find(DEVICE_FACTS)? {
            let facts = [context.ordinal as u32, devices, context.info().clock_khz];
            let facts = facts.map(u32::to_ne_bytes).concat();
            memory.write(address, &facts[..bytes.min(facts.len())])?;
        }
        if let Some((address, _)) = find(INDIRECT_TABLE)? {
            store_indirect(memory, address, indirect)?;
        }
        if let Some(destructors) = if_present(&self.destructors) {
            // A driver may be unable to compile once the exit has begun.
            destructors.on(context)?.prepare(Clauses::SERIAL.threads)?;
        }
        run_if_present(&self.constructors, memory, mappings)
    }

    pub fn has_destructors(&self) -> bool {
        if_present(&self.destructors).is_some()
    }

    pub fn run_destructors(&self, memory: &Memory, mappings: &Mappings) -> Result<()> {
        run_if_present(&self.destructors, memory, mappings)
    }

    /// Takes its variables out of a device's data environment.
    pub fn forget(&self, environment: &mut Environment) {
        for variable in &self.variables {
            environment.table.remove(variable.address);
        }
    }

    pub fn unload(&self) -> Result<()> {
        self.module
            .as_ref()
            .map_or(Ok(()), |module| module.unload())?;
        let all = self
            .regions
            .values()
            .chain(&self.constructors)
            .chain(&self.destructors);
        all.for_each(|function| function.forget());
        Ok(())
    }

    /// Lets go of a device's variables, which a reset has ended.
    pub fn reset(&self, context: &crate::Context) {
        self.module.iter().for_each(|module| module.forget(context));
    }
}

fn if_present(region: &Option<Arc<Function>>) -> Option<&Arc<Function>> {
    let is_absent = |function: &Function| {
        function
            .interface()
            .is_err_and(|error| error.code == Code::NotFound)
    };
    region.as_ref().filter(|function| !is_absent(function))
}

fn run_if_present(
    region: &Option<Arc<Function>>,
    memory: &Memory,
    mappings: &Mappings,
) -> Result<()> {
    if_present(region).map_or(Ok(()), |function| {
        let kernel = function.on(memory.stream.context)?;
        region::prepare(memory, mappings, kernel, &Clauses::SERIAL, &[])?.run(memory)
    })
}

fn store_indirect(
    memory: &Memory,
    variable: Address,
    mut rows: Vec<(Address, Vec<u8>)>,
) -> Result<()> {
    rows.sort();
    let encode = |(host, device): &(Address, Vec<u8>)| [&host.to_ne_bytes(), &device[..]].concat();
    let bytes: Vec<u8> = rows.iter().flat_map(encode).collect();
    let table = memory.allocate(bytes.len())?;
    memory.write(table, &bytes)?;
    let header = [table, rows.len() as u64].map(u64::to_ne_bytes);
    memory.write(variable, header.as_flattened())
}

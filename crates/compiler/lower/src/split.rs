//! Takes kernels out of a module. LLVM's linker does the work: it copies from a lazily read
//! module only what a declaration needs.

use crate::edit::is_kernel;
use hipparcos_ir::Result;
use hipparcos_llvm::{Linkage, Module, Type};

/// Some kernels with all that they use. Unlike a module, it can move between threads.
pub struct Part {
    pub kernels: Vec<String>,
    bitcode: Vec<u8>,
}

impl Part {
    /// Reading a part costs time for each of its kernels, however few are wanted. So a part of
    /// many is divided in steps, which keeps the whole job's time close to linear.
    pub const MOST_KERNELS: usize = 16;

    pub(crate) fn of(module: &Module) -> Self {
        let mut kernels = module.defined_functions();
        kernels.retain(|function| is_kernel(*function));
        for kernel in &kernels {
            kernel.set_linkage(Linkage::LinkOnceOdr);
        }
        Self {
            kernels: kernels.iter().map(|kernel| kernel.name()).collect(),
            bitcode: module.to_bitcode(),
        }
    }

    /// Parts of at most [`Self::MOST_KERNELS`].
    pub fn divide(self) -> Result<Vec<Part>> {
        if self.kernels.len() <= Self::MOST_KERNELS {
            return Ok(vec![self]);
        }
        let each = self.kernels.len().div_ceil(Self::MOST_KERNELS);
        let mut parts = Vec::new();
        for kernels in self.kernels.chunks(each.max(Self::MOST_KERNELS)) {
            parts.extend(Self::of(&self.extract(kernels)?).divide()?);
        }
        Ok(parts)
    }

    pub(crate) fn extract(&self, kernels: &[String]) -> Result<Module> {
        let source = Module::parse_lazily(&self.bitcode)?;
        let module = Module::new("");
        module.set_triple(&source.triple());
        module.set_layout(&source.layout().description());
        for kernel in kernels {
            module.add_function(kernel, Type::function(Type::void(), &[]));
        }
        module.link(source)?;
        for kernel in kernels.iter().filter_map(|name| module.function(name)) {
            kernel.set_linkage(Linkage::External);
        }
        Ok(module)
    }
}

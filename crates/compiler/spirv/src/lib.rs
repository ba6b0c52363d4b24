use hipparcos_container::{Kernel, spirv_abi::SpirvForm};
use hipparcos_ir::Result;
use hipparcos_llvm::Module;

pub fn compile(_: &Module, _: &Kernel) -> Result<Vec<(SpirvForm, Vec<u8>)>> {
    Ok(Vec::new())
}

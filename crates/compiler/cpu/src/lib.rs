use hipparcos_container::job::Job;
use hipparcos_ir::{Error, Result};
use hipparcos_llvm::Module;

pub fn compile(_: Module, _: &Job) -> Result<Vec<u8>> {
    Err(Error::internal("the CPU target is not built"))
}

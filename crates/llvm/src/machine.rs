//! Code generation.

use crate::context::outcome;
use crate::{DataLayout, Error, Module, Result, text};
use llvm_sys::target_machine::{LLVMCodeGenFileType, LLVMCodeGenOptLevel, LLVMTargetMachineRef};
use std::ptr::null_mut;
use std::sync::Once;

pub struct TargetMachine(pub(crate) LLVMTargetMachineRef);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Optimisation {
    None,
    Less,
    Default,
    Aggressive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Assembly,
    Object,
}

impl Drop for TargetMachine {
    fn drop(&mut self) {
        llvm!(LLVMDisposeTargetMachine(self.0));
    }
}

macro_rules! register {
    ($($name:ident),*) => {{
        unsafe extern "C" { $(safe fn $name();)* }
        $($name();)*
    }};
}

fn register_targets() {
    register!(
        LLVMInitializeX86TargetInfo,
        LLVMInitializeX86Target,
        LLVMInitializeX86TargetMC
    );
    register!(LLVMInitializeX86AsmPrinter, LLVMInitializeX86AsmParser);
    register!(
        LLVMInitializeAArch64TargetInfo,
        LLVMInitializeAArch64Target,
        LLVMInitializeAArch64TargetMC
    );
    register!(
        LLVMInitializeAArch64AsmPrinter,
        LLVMInitializeAArch64AsmParser
    );
    register!(
        LLVMInitializeNVPTXTargetInfo,
        LLVMInitializeNVPTXTarget,
        LLVMInitializeNVPTXTargetMC
    );
    register!(LLVMInitializeNVPTXAsmPrinter);
    register!(
        LLVMInitializeSPIRVTargetInfo,
        LLVMInitializeSPIRVTarget,
        LLVMInitializeSPIRVTargetMC
    );
    register!(LLVMInitializeSPIRVAsmPrinter);
}

impl TargetMachine {
    /// The code is position-independent.
    pub fn new(triple: &str, processor: &str, features: &str, level: Optimisation) -> Result<Self> {
        static REGISTERED: Once = Once::new();
        REGISTERED.call_once(register_targets);
        let [triple, processor, features] = [triple, processor, features].map(text::c_string);
        let (mut target, mut why) = (null_mut(), null_mut());
        if llvm!(LLVMGetTargetFromTriple(
            triple.as_ptr(),
            &mut target,
            &mut why
        )) != 0
        {
            return Err(Error(text::message(why)));
        }
        let level = match level {
            Optimisation::None => LLVMCodeGenOptLevel::LLVMCodeGenLevelNone,
            Optimisation::Less => LLVMCodeGenOptLevel::LLVMCodeGenLevelLess,
            Optimisation::Default => LLVMCodeGenOptLevel::LLVMCodeGenLevelDefault,
            Optimisation::Aggressive => LLVMCodeGenOptLevel::LLVMCodeGenLevelAggressive,
        };
        Ok(Self(llvm!(LLVMCreateTargetMachine(
            target,
            triple.as_ptr(),
            processor.as_ptr(),
            features.as_ptr(),
            level,
            LLVMRelocMode::LLVMRelocPIC,
            LLVMCodeModel::LLVMCodeModelDefault,
        ))))
    }

    pub fn triple(&self) -> String {
        text::message(llvm!(LLVMGetTargetMachineTriple(self.0)))
    }

    pub fn processor(&self) -> String {
        text::message(llvm!(LLVMGetTargetMachineCPU(self.0)))
    }

    /// As given, such as `+avx2,-avx512f`.
    pub fn features(&self) -> String {
        text::message(llvm!(LLVMGetTargetMachineFeatureString(self.0)))
    }

    pub fn layout(&self) -> DataLayout {
        DataLayout(llvm!(LLVMCreateTargetDataLayout(self.0)))
    }

    /// Gives the module this machine's triple and data layout.
    pub fn adopt(&self, module: &Module) {
        module.set_triple(&self.triple());
        module.set_layout(&self.layout().description());
    }

    /// Code generation rewrites the module, like a pass.
    pub fn emit(&self, module: &Module, kind: FileKind) -> Result<Vec<u8>> {
        let kind = match kind {
            FileKind::Assembly => LLVMCodeGenFileType::LLVMAssemblyFile,
            FileKind::Object => LLVMCodeGenFileType::LLVMObjectFile,
        };
        let (mut why, mut buffer) = (null_mut(), null_mut());
        if llvm!(LLVMTargetMachineEmitToMemoryBuffer(
            self.0,
            module.0,
            kind,
            &mut why,
            &mut buffer
        )) != 0
        {
            return Err(Error(text::message(why)));
        }
        let code = text::buffer(buffer);
        outcome(false).map(|()| code)
    }
}

pub fn host_processor() -> String {
    text::message(llvm!(LLVMGetHostCPUName()))
}

pub fn host_features() -> String {
    text::message(llvm!(LLVMGetHostCPUFeatures()))
}

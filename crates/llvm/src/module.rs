//! Modules: reading, writing, linking and running LLVM's passes.

use crate::context::{context, outcome};
use crate::{DataLayout, Error, Result, TargetMachine, Type, Value, collect, text};
use llvm_sys::analysis::{LLVMVerifierFailureAction, LLVMVerifyModule};
use llvm_sys::prelude::{LLVMMemoryBufferRef, LLVMModuleRef};
use llvm_sys::transforms::pass_builder::*;
use std::fmt;
use std::ptr::null_mut;

pub struct Module(pub(crate) LLVMModuleRef);

/// What the `default<On>` pipelines may do. The default is none of it.
#[derive(Clone, Copy, Debug, Default)]
pub struct PassOptions {
    /// Unroll loops unasked.
    pub unroll: bool,
    pub vectorise_loops: bool,
    pub vectorise_straight_code: bool,
    pub inline_threshold: Option<i32>,
}

impl Drop for Module {
    fn drop(&mut self) {
        llvm!(LLVMDisposeModule(self.0));
    }
}

impl Clone for Module {
    fn clone(&self) -> Self {
        Self(llvm!(LLVMCloneModule(self.0)))
    }
}

fn copy_to_buffer(bytes: &[u8]) -> LLVMMemoryBufferRef {
    llvm!(LLVMCreateMemoryBufferWithMemoryRangeCopy(
        bytes.as_ptr().cast(),
        bytes.len(),
        c"".as_ptr()
    ))
}

impl Module {
    pub fn new(name: &str) -> Self {
        Self(llvm!(LLVMModuleCreateWithNameInContext(
            text::c_string(name).as_ptr(),
            context()
        )))
    }

    /// Reads bitcode or IR text.
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let (buffer, mut module, mut why) = (copy_to_buffer(bytes), null_mut(), null_mut());
        // The newer call, which leaves the buffer to its caller, is not in LLVM 21.
        #[allow(deprecated)]
        match llvm!(llvm_sys::ir_reader::LLVMParseIRInContext(
            context(),
            buffer,
            &mut module,
            &mut why
        )) {
            0 => Ok(Self(module)),
            _ => Err(Error(text::message(why))),
        }
    }

    /// Reads bitcode without its functions' bodies. Only [`Module::link`] can read those, so
    /// this is for a library of `linkonce` functions, of which it takes just the ones in use.
    pub fn parse_lazily(bytes: &[u8]) -> Result<Self> {
        let (buffer, mut module) = (copy_to_buffer(bytes), null_mut());
        let failed = llvm!(llvm_sys::bit_reader::LLVMGetBitcodeModuleInContext2(
            context(),
            buffer,
            &mut module
        ));
        outcome(failed != 0).map(|()| Self(module))
    }

    pub fn to_bitcode(&self) -> Vec<u8> {
        text::buffer(llvm!(llvm_sys::bit_writer::LLVMWriteBitcodeToMemoryBuffer(
            self.0
        )))
    }

    pub fn verify(&self) -> Result<()> {
        let mut why = null_mut();
        let failed = llvm!(LLVMVerifyModule(
            self.0,
            LLVMVerifierFailureAction::LLVMReturnStatusAction,
            &mut why
        ));
        let why = text::message(why);
        if failed != 0 { Err(Error(why)) } else { Ok(()) }
    }

    /// Declarations that `other` defines are replaced, so their handles die.
    pub fn link(&self, other: Module) -> Result<()> {
        let other = std::mem::ManuallyDrop::new(other);
        outcome(llvm!(llvm_sys::linker::LLVMLinkModules2(self.0, other.0)) != 0)
    }

    /// Runs a pipeline, written as for `opt -passes`, with no target.
    pub fn run(&self, pipeline: &str) -> Result<()> {
        self.run_with(pipeline, None, PassOptions::default())
    }

    pub fn run_with(
        &self,
        pipeline: &str,
        machine: Option<&TargetMachine>,
        chosen: PassOptions,
    ) -> Result<()> {
        let options = llvm!(LLVMCreatePassBuilderOptions());
        llvm!(LLVMPassBuilderOptionsSetLoopUnrolling(
            options,
            chosen.unroll.into()
        ));
        llvm!(LLVMPassBuilderOptionsSetLoopVectorization(
            options,
            chosen.vectorise_loops.into()
        ));
        llvm!(LLVMPassBuilderOptionsSetLoopInterleaving(
            options,
            chosen.vectorise_loops.into()
        ));
        llvm!(LLVMPassBuilderOptionsSetSLPVectorization(
            options,
            chosen.vectorise_straight_code.into()
        ));
        if let Some(threshold) = chosen.inline_threshold {
            llvm!(LLVMPassBuilderOptionsSetInlinerThreshold(
                options, threshold
            ));
        }
        let machine = machine.map_or(null_mut(), |machine| machine.0);
        let error = llvm!(LLVMRunPasses(
            self.0,
            text::c_string(pipeline).as_ptr(),
            machine,
            options
        ));
        llvm!(LLVMDisposePassBuilderOptions(options));
        if error.is_null() {
            return outcome(false);
        }
        let message = llvm!(llvm_sys::error::LLVMGetErrorMessage(error));
        let why = text::borrowed(message);
        llvm!(llvm_sys::error::LLVMDisposeErrorMessage(message));
        Err(Error(why))
    }

    pub fn triple(&self) -> String {
        text::borrowed(llvm!(LLVMGetTarget(self.0)))
    }

    pub fn set_triple(&self, triple: &str) {
        llvm!(LLVMSetTarget(self.0, text::c_string(triple).as_ptr()));
    }

    pub fn layout(&self) -> DataLayout {
        DataLayout::new(&text::borrowed(llvm!(LLVMGetDataLayoutStr(self.0))))
    }

    pub fn set_layout(&self, description: &str) {
        llvm!(LLVMSetDataLayout(
            self.0,
            text::c_string(description).as_ptr()
        ));
    }

    pub fn source_name(&self) -> String {
        let mut length = 0;
        let start = llvm!(LLVMGetSourceFileName(self.0, &mut length));
        text::counted(start, length)
    }

    /// Declarations too.
    pub fn functions(&self) -> Vec<Value> {
        collect(Value::new(llvm!(LLVMGetFirstFunction(self.0))), |at| {
            Value::new(llvm!(LLVMGetNextFunction(at.0)))
        })
    }

    pub fn defined_functions(&self) -> Vec<Value> {
        self.functions()
            .into_iter()
            .filter(|function| !function.is_declaration())
            .collect()
    }

    /// Of all functions.
    pub fn instructions(&self) -> Vec<Value> {
        self.functions()
            .into_iter()
            .flat_map(Value::instructions)
            .collect()
    }

    pub fn variables(&self) -> Vec<Value> {
        collect(Value::new(llvm!(LLVMGetFirstGlobal(self.0))), |at| {
            Value::new(llvm!(LLVMGetNextGlobal(at.0)))
        })
    }

    pub fn aliases(&self) -> Vec<Value> {
        collect(Value::new(llvm!(LLVMGetFirstGlobalAlias(self.0))), |at| {
            Value::new(llvm!(LLVMGetNextGlobalAlias(at.0)))
        })
    }

    pub fn function(&self, name: &str) -> Option<Value> {
        Value::new(llvm!(LLVMGetNamedFunctionWithLength(
            self.0,
            name.as_ptr().cast(),
            name.len()
        )))
    }

    pub fn variable(&self, name: &str) -> Option<Value> {
        Value::new(llvm!(LLVMGetNamedGlobalWithLength(
            self.0,
            name.as_ptr().cast(),
            name.len()
        )))
    }

    /// A name that is taken gets a suffix.
    pub fn add_function(&self, name: &str, signature: Type) -> Value {
        assert_eq!(signature.kind(), crate::TypeKind::Function);
        Value(llvm!(LLVMAddFunction(
            self.0,
            text::c_string(name).as_ptr(),
            signature.0
        )))
    }

    /// The function of this name, added if there is none.
    pub fn declare(&self, name: &str, signature: Type) -> Value {
        self.function(name)
            .unwrap_or_else(|| self.add_function(name, signature))
    }

    /// An intrinsic, such as `llvm.fma`, overloaded on `types`.
    pub fn intrinsic(&self, name: &str, types: &[Type]) -> Value {
        let id = llvm!(LLVMLookupIntrinsicID(name.as_ptr().cast(), name.len()));
        assert!(id != 0, "LLVM has no intrinsic {name}");
        assert_eq!(
            llvm!(LLVMIntrinsicIsOverloaded(id)) != 0,
            !types.is_empty(),
            "overloads of {name}"
        );
        Value(llvm!(LLVMGetIntrinsicDeclaration(
            self.0,
            id,
            types.as_ptr() as *mut _,
            types.len()
        )))
    }

    pub fn add_variable(&self, name: &str, ty: Type, space: u32) -> Value {
        Value(llvm!(LLVMAddGlobalInAddressSpace(
            self.0,
            ty.0,
            text::c_string(name).as_ptr(),
            space
        )))
    }
}

impl fmt::Display for Module {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&text::message(llvm!(LLVMPrintModuleToString(self.0))))
    }
}

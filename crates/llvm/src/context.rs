//! The thread's context, and LLVM's process-wide state.

use crate::{Error, Result, text};
use llvm_sys::LLVMDiagnosticSeverity;
use llvm_sys::prelude::{LLVMContextRef, LLVMDiagnosticInfoRef};
use std::cell::RefCell;
use std::ffi::{c_char, c_void};
use std::ptr::null_mut;
use std::sync::OnceLock;

struct Context(LLVMContextRef);

impl Drop for Context {
    fn drop(&mut self) {
        llvm!(LLVMContextDispose(self.0));
    }
}

thread_local! {
    static CONTEXT: Context = {
        let context = llvm!(LLVMContextCreate());
        llvm!(LLVMContextSetDiagnosticHandler(context, Some(note_diagnostic), null_mut()));
        Context(context)
    };
    static ERRORS: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

pub(crate) fn context() -> LLVMContextRef {
    CONTEXT.with(|context| context.0)
}

extern "C" fn note_diagnostic(diagnostic: LLVMDiagnosticInfoRef, _: *mut c_void) {
    if llvm!(LLVMGetDiagInfoSeverity(diagnostic)) == LLVMDiagnosticSeverity::LLVMDSError {
        let description = text::message(llvm!(LLVMGetDiagInfoDescription(diagnostic)));
        ERRORS.with_borrow_mut(|errors| errors.push(description));
    }
}

/// Fails if `failed`, or if LLVM has reported errors through the context since the last call.
pub(crate) fn outcome(failed: bool) -> Result<()> {
    let errors = ERRORS.take();
    if failed || !errors.is_empty() {
        return Err(Error(errors.join("\n")));
    }
    Ok(())
}

/// The major version of the LLVM in this process.
pub fn version() -> u32 {
    let mut major = 0;
    llvm!(LLVMGetVersion(&mut major, null_mut(), null_mut()));
    major
}

/// The whole version, such as `22.1.8`.
pub fn full_version() -> String {
    let [mut major, mut minor, mut patch] = [0; 3];
    llvm!(LLVMGetVersion(&mut major, &mut minor, &mut patch));
    format!("{major}.{minor}.{patch}")
}

/// Sets LLVM's own command-line options. Call it once, before any other thread starts.
pub fn set_options(options: &[&str]) {
    let words: Vec<_> = ["hipparcos"]
        .iter()
        .chain(options)
        .map(|word| text::c_string(word))
        .collect();
    let pointers: Vec<_> = words.iter().map(|word| word.as_ptr()).collect();
    let count = pointers.len() as i32;
    llvm!(llvm_sys::support::LLVMParseCommandLineOptions(
        count,
        pointers.as_ptr(),
        c"".as_ptr()
    ));
}

/// Has `handler` called, on the failing thread, when LLVM cannot go on.
pub fn on_fatal_error(handler: fn(&str) -> !) {
    static HANDLER: OnceLock<fn(&str) -> !> = OnceLock::new();
    extern "C" fn forward(reason: *const c_char) {
        if let Some(handler) = HANDLER.get() {
            handler(&text::borrowed(reason));
        }
    }
    if HANDLER.set(handler).is_ok() {
        llvm!(llvm_sys::error_handling::LLVMInstallFatalErrorHandler(
            Some(forward)
        ));
    }
}

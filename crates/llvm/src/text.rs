//! Strings and buffers that cross the C API.

use llvm_sys::prelude::LLVMMemoryBufferRef;
use std::ffi::{CStr, CString, c_char};

pub fn c_string(text: &str) -> CString {
    CString::new(text.replace('\0', "")).expect("no zero is left")
}

/// Copies bytes that LLVM still owns.
pub fn bytes(start: *const c_char, length: usize) -> Vec<u8> {
    if start.is_null() {
        return Vec::new();
    }
    // SAFETY: callers pass a pointer and the length that LLVM gave with it.
    unsafe { std::slice::from_raw_parts(start.cast(), length) }.to_vec()
}

pub fn counted(start: *const c_char, length: usize) -> String {
    String::from_utf8_lossy(&bytes(start, length)).into_owned()
}

/// Copies a terminated string that LLVM still owns.
pub fn borrowed(start: *const c_char) -> String {
    if start.is_null() {
        return String::new();
    }
    // SAFETY: callers pass a terminated string from LLVM.
    unsafe { CStr::from_ptr(start) }
        .to_string_lossy()
        .into_owned()
}

/// Copies and frees a string that LLVM handed over.
pub fn message(start: *mut c_char) -> String {
    let text = borrowed(start);
    llvm!(LLVMDisposeMessage(start));
    text
}

/// Copies and frees a buffer that LLVM handed over.
pub fn buffer(buffer: LLVMMemoryBufferRef) -> Vec<u8> {
    let content = bytes(
        llvm!(LLVMGetBufferStart(buffer)),
        llvm!(LLVMGetBufferSize(buffer)),
    );
    llvm!(LLVMDisposeMemoryBuffer(buffer));
    content
}

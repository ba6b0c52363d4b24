//! Attributes of functions and calls.

use crate::context::context;
use crate::{Opcode, Type, Value, ValueKind, text};
use llvm_sys::prelude::LLVMAttributeRef;
use std::ptr::null_mut;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct Attribute(LLVMAttributeRef);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Position {
    Function,
    Result,
    Parameter(usize),
}

impl Position {
    fn raw(self) -> u32 {
        match self {
            Self::Function => u32::MAX,
            Self::Result => 0,
            Self::Parameter(index) => index as u32 + 1,
        }
    }
}

/// LLVM's number for one of its own attributes; zero for any other name.
fn kind(name: &str) -> u32 {
    llvm!(LLVMGetEnumAttributeKindForName(
        name.as_ptr().cast(),
        name.len()
    ))
}

impl Attribute {
    /// One of LLVM's own, such as `noalias`.
    pub fn flag(name: &str) -> Self {
        Self::number(name, 0)
    }

    /// One of LLVM's own with a number, such as `align`. `memory` with zero is `memory(none)`.
    pub fn number(name: &str, number: u64) -> Self {
        assert!(kind(name) != 0, "LLVM has no attribute {name}");
        Self(llvm!(LLVMCreateEnumAttribute(
            context(),
            kind(name),
            number
        )))
    }

    /// One of LLVM's own with a type, such as `byval`.
    pub fn typed(name: &str, ty: Type) -> Self {
        assert!(kind(name) != 0, "LLVM has no attribute {name}");
        Self(llvm!(LLVMCreateTypeAttribute(context(), kind(name), ty.0)))
    }

    /// An integer lies from `low` up to, but not at, `high`.
    pub fn range(bits: u32, low: u64, high: u64) -> Self {
        assert!(bits <= 64 && low != high);
        Self(llvm!(LLVMCreateConstantRangeAttribute(
            context(),
            kind("range"),
            bits,
            &low,
            &high
        )))
    }

    /// A function takes subnormal `float`s for zeros of their signs, and gives such zeros for them.
    pub fn flushing_floats() -> Self {
        #[cfg(not(llvm_23))]
        return Self::text("denormal-fp-math-f32", "preserve-sign,preserve-sign");
        #[cfg(llvm_23)]
        {
            use llvm_sys::LLVMDenormalModeKind::*;
            Self(llvm!(LLVMCreateDenormalFPEnvAttribute(
                context(),
                LLVMDenormalModeKindIEEE,
                LLVMDenormalModeKindIEEE,
                LLVMDenormalModeKindPreserveSign,
                LLVMDenormalModeKindPreserveSign
            )))
        }
    }

    pub fn text(key: &str, value: &str) -> Self {
        let (key_length, length) = (key.len() as u32, value.len() as u32);
        let (key, value) = (key.as_ptr().cast(), value.as_ptr().cast());
        Self(llvm!(LLVMCreateStringAttribute(
            context(),
            key,
            key_length,
            value,
            length
        )))
    }

    pub fn as_number(self) -> Option<u64> {
        (llvm!(LLVMIsEnumAttribute(self.0)) != 0).then(|| llvm!(LLVMGetEnumAttributeValue(self.0)))
    }

    pub fn as_type(self) -> Option<Type> {
        (llvm!(LLVMIsTypeAttribute(self.0)) != 0)
            .then(|| Type(llvm!(LLVMGetTypeAttributeValue(self.0))))
    }

    /// The key and the value.
    pub fn as_text(self) -> Option<(String, String)> {
        if llvm!(LLVMIsStringAttribute(self.0)) == 0 {
            return None;
        }
        let mut lengths = [0; 2];
        let key = llvm!(LLVMGetStringAttributeKind(self.0, &mut lengths[0]));
        let value = llvm!(LLVMGetStringAttributeValue(self.0, &mut lengths[1]));
        Some((
            text::counted(key, lengths[0] as usize),
            text::counted(value, lengths[1] as usize),
        ))
    }
}

impl Value {
    /// Whether this is a function; otherwise it must be a call.
    fn is_function_not_call(self) -> bool {
        let function = self.kind() == ValueKind::Function;
        assert!(
            function || self.is(Opcode::Call),
            "{self} has no attributes"
        );
        function
    }

    pub fn attributes(self, position: Position) -> Vec<Attribute> {
        let (function, at) = (self.is_function_not_call(), position.raw());
        let count = match function {
            true => llvm!(LLVMGetAttributeCountAtIndex(self.0, at)),
            false => llvm!(LLVMGetCallSiteAttributeCount(self.0, at)),
        };
        let mut all = vec![Attribute(null_mut()); count as usize];
        match function {
            true => llvm!(LLVMGetAttributesAtIndex(
                self.0,
                at,
                all.as_mut_ptr().cast()
            )),
            false => llvm!(LLVMGetCallSiteAttributes(
                self.0,
                at,
                all.as_mut_ptr().cast()
            )),
        }
        all
    }

    /// By LLVM's name for it, or by its key.
    pub fn attribute(self, position: Position, name: &str) -> Option<Attribute> {
        let (at, key, length) = (position.raw(), name.as_ptr().cast(), name.len() as u32);
        let raw = match (self.is_function_not_call(), kind(name)) {
            (true, 0) => llvm!(LLVMGetStringAttributeAtIndex(self.0, at, key, length)),
            (true, kind) => llvm!(LLVMGetEnumAttributeAtIndex(self.0, at, kind)),
            (false, 0) => llvm!(LLVMGetCallSiteStringAttribute(self.0, at, key, length)),
            (false, kind) => llvm!(LLVMGetCallSiteEnumAttribute(self.0, at, kind)),
        };
        (!raw.is_null()).then_some(Attribute(raw))
    }

    pub fn has_attribute(self, position: Position, name: &str) -> bool {
        self.attribute(position, name).is_some()
    }

    pub fn add_attribute(self, position: Position, attribute: Attribute) {
        match self.is_function_not_call() {
            true => llvm!(LLVMAddAttributeAtIndex(self.0, position.raw(), attribute.0)),
            false => llvm!(LLVMAddCallSiteAttribute(
                self.0,
                position.raw(),
                attribute.0
            )),
        }
    }

    /// Adds attributes such as `nounwind` to the function or call itself.
    pub fn add_flags(self, names: &[&str]) {
        for name in names {
            self.add_attribute(Position::Function, Attribute::flag(name));
        }
    }

    pub fn remove_attribute(self, position: Position, name: &str) {
        let (at, key, length) = (position.raw(), name.as_ptr().cast(), name.len() as u32);
        match (self.is_function_not_call(), kind(name)) {
            (true, 0) => llvm!(LLVMRemoveStringAttributeAtIndex(self.0, at, key, length)),
            (true, kind) => llvm!(LLVMRemoveEnumAttributeAtIndex(self.0, at, kind)),
            (false, 0) => llvm!(LLVMRemoveCallSiteStringAttribute(self.0, at, key, length)),
            (false, kind) => llvm!(LLVMRemoveCallSiteEnumAttribute(self.0, at, kind)),
        }
    }
}

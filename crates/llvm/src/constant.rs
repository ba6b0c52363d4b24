//! Constants. For constant expressions use a [`Builder`](crate::Builder), which folds.

use crate::context::context;
use crate::{Type, TypeKind, Value, ValueKind, text};
use llvm_sys::prelude::LLVMValueRef;

impl Value {
    /// `number`, cut to the width of `ty`, which may be a vector.
    pub fn int(ty: Type, number: u64) -> Value {
        Self::wide_int(ty, number.into())
    }

    /// `number`, sign-extended or cut to the width of `ty`, which may be a vector.
    pub fn signed(ty: Type, number: i64) -> Value {
        Self::wide_int(ty, i128::from(number) as u128)
    }

    pub fn wide_int(ty: Type, number: u128) -> Value {
        assert!(ty.scalar().is_int(), "{ty} is no integer type");
        let words = [number as u64, (number >> 64) as u64];
        Self(llvm!(LLVMConstIntOfArbitraryPrecision(
            ty.scalar().0,
            2,
            words.as_ptr()
        )))
        .spread(ty)
    }

    pub fn bool(truth: bool) -> Value {
        Self::int(Type::i1(), truth.into())
    }

    pub fn i32(number: u32) -> Value {
        Self::int(Type::i32(), number.into())
    }

    pub fn i64(number: u64) -> Value {
        Self::int(Type::i64(), number)
    }

    /// `ty` may be a vector.
    pub fn float(ty: Type, number: f64) -> Value {
        assert!(ty.scalar().is_float(), "{ty} is no floating-point type");
        Self(llvm!(LLVMConstReal(ty.scalar().0, number))).spread(ty)
    }

    fn spread(self, ty: Type) -> Value {
        ty.vector_length()
            .map_or(self, |length| Self::vector(&vec![self; length as usize]))
    }

    pub fn zero(ty: Type) -> Value {
        Self(llvm!(LLVMConstNull(ty.0)))
    }

    pub fn ones(ty: Type) -> Value {
        Self(llvm!(LLVMConstAllOnes(ty.0)))
    }

    pub fn undef(ty: Type) -> Value {
        Self(llvm!(LLVMGetUndef(ty.0)))
    }

    pub fn poison(ty: Type) -> Value {
        Self(llvm!(LLVMGetPoison(ty.0)))
    }

    pub fn vector(members: &[Value]) -> Value {
        assert!(!members.is_empty() && members.iter().all(|member| member.is_constant()));
        Self(llvm!(LLVMConstVector(
            members.as_ptr() as *mut _,
            members.len() as u32
        )))
    }

    pub fn array(element: Type, members: &[Value]) -> Value {
        assert!(
            members
                .iter()
                .all(|member| member.is_constant() && member.ty() == element)
        );
        Self(llvm!(LLVMConstArray2(
            element.0,
            members.as_ptr() as *mut _,
            members.len() as u64
        )))
    }

    pub fn structure(ty: Type, members: &[Value]) -> Value {
        assert!(
            ty.kind() == TypeKind::Struct
                && members.iter().map(|member| member.ty()).eq(ty.members())
        );
        Self(llvm!(LLVMConstNamedStruct(
            ty.0,
            members.as_ptr() as *mut _,
            members.len() as u32
        )))
    }

    /// An array of exactly these bytes.
    pub fn bytes(content: &[u8]) -> Value {
        Self(llvm!(LLVMConstStringInContext2(
            context(),
            content.as_ptr().cast(),
            content.len(),
            1
        )))
    }

    /// A constant integer of up to 64 bits, zero-extended.
    pub fn as_u64(self) -> Option<u64> {
        self.is_small_int()
            .then(|| llvm!(LLVMConstIntGetZExtValue(self.0)))
    }

    /// A constant integer of up to 64 bits, sign-extended.
    pub fn as_i64(self) -> Option<i64> {
        self.is_small_int()
            .then(|| llvm!(LLVMConstIntGetSExtValue(self.0)))
    }

    fn is_small_int(self) -> bool {
        self.kind() == ValueKind::ConstantInt && self.ty().int_bits().is_some_and(|bits| bits <= 64)
    }

    pub fn as_f64(self) -> Option<f64> {
        let mut inexact = 0;
        (self.kind() == ValueKind::ConstantFloat)
            .then(|| llvm!(LLVMConstRealGetDouble(self.0, &mut inexact)))
    }

    /// The bytes of a constant array or vector of plain numbers.
    pub fn as_bytes(self) -> Option<Vec<u8>> {
        // llvm-sys declares the length as a value, where LLVM takes a pointer.
        unsafe extern "C" {
            #[link_name = "LLVMGetRawDataValues"]
            fn raw_data(data: LLVMValueRef, length: *mut usize) -> *const std::ffi::c_char;
        }
        let data = Self::new(llvm!(LLVMIsAConstantDataSequential(self.0)))?;
        let mut length = 0;
        let start = llvm!(raw_data(data.0, &mut length));
        Some(text::bytes(start, length))
    }

    /// One member of a constant array, structure or vector, also of a zero or undefined one.
    pub fn member(self, index: usize) -> Option<Value> {
        let has_members = self.is_constant() && (self.ty().is_aggregate() || self.ty().is_vector());
        has_members.then(|| Self::new(llvm!(LLVMGetAggregateElement(self.0, index as u32))))?
    }

    pub fn is_zero(self) -> bool {
        llvm!(LLVMIsNull(self.0)) != 0
    }

    pub fn is_undefined(self) -> bool {
        self.kind() == ValueKind::Undefined
    }
}

//! Types.

use crate::context::context;
use crate::text;
use llvm_sys::LLVMTypeKind;
use llvm_sys::prelude::LLVMTypeRef;
use std::fmt;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Type(pub(crate) LLVMTypeRef);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypeKind {
    Void,
    Integer {
        bits: u32,
    },
    Half,
    BFloat,
    Float,
    Double,
    /// Wider than `double`.
    LongDouble,
    Pointer {
        space: u32,
    },
    Vector {
        element: Type,
        length: u32,
    },
    Array {
        element: Type,
        length: u64,
    },
    Struct,
    Function,
    /// A label, metadata, a token or a target's own type.
    Other,
}

impl Type {
    pub fn void() -> Self {
        Self(llvm!(LLVMVoidTypeInContext(context())))
    }

    pub fn int(bits: u32) -> Self {
        Self(llvm!(LLVMIntTypeInContext(context(), bits)))
    }

    pub fn i1() -> Self {
        Self::int(1)
    }

    pub fn i8() -> Self {
        Self::int(8)
    }

    pub fn i16() -> Self {
        Self::int(16)
    }

    pub fn i32() -> Self {
        Self::int(32)
    }

    pub fn i64() -> Self {
        Self::int(64)
    }

    pub fn half() -> Self {
        Self(llvm!(LLVMHalfTypeInContext(context())))
    }

    pub fn bfloat() -> Self {
        Self(llvm!(LLVMBFloatTypeInContext(context())))
    }

    pub fn float() -> Self {
        Self(llvm!(LLVMFloatTypeInContext(context())))
    }

    pub fn double() -> Self {
        Self(llvm!(LLVMDoubleTypeInContext(context())))
    }

    pub fn pointer(space: u32) -> Self {
        Self(llvm!(LLVMPointerTypeInContext(context(), space)))
    }

    pub fn structure(fields: &[Type], packed: bool) -> Self {
        let (start, count) = (fields.as_ptr() as *mut _, fields.len() as u32);
        Self(llvm!(LLVMStructTypeInContext(
            context(),
            start,
            count,
            packed.into()
        )))
    }

    pub fn function(result: Type, parameters: &[Type]) -> Self {
        let (start, count) = (parameters.as_ptr() as *mut _, parameters.len() as u32);
        Self(llvm!(LLVMFunctionType(result.0, start, count, 0)))
    }

    pub fn variadic(result: Type, parameters: &[Type]) -> Self {
        let (start, count) = (parameters.as_ptr() as *mut _, parameters.len() as u32);
        Self(llvm!(LLVMFunctionType(result.0, start, count, 1)))
    }

    pub fn vector(self, length: u32) -> Self {
        assert!(
            self.is_scalar() && length > 0,
            "no vector of {length} {self}"
        );
        Self(llvm!(LLVMVectorType(self.0, length)))
    }

    pub fn array(self, length: u64) -> Self {
        Self(llvm!(LLVMArrayType2(self.0, length)))
    }

    pub fn kind(self) -> TypeKind {
        use LLVMTypeKind::*;
        match llvm!(LLVMGetTypeKind(self.0)) {
            LLVMVoidTypeKind => TypeKind::Void,
            LLVMIntegerTypeKind => TypeKind::Integer {
                bits: llvm!(LLVMGetIntTypeWidth(self.0)),
            },
            LLVMHalfTypeKind => TypeKind::Half,
            LLVMBFloatTypeKind => TypeKind::BFloat,
            LLVMFloatTypeKind => TypeKind::Float,
            LLVMDoubleTypeKind => TypeKind::Double,
            LLVMX86_FP80TypeKind | LLVMFP128TypeKind | LLVMPPC_FP128TypeKind => {
                TypeKind::LongDouble
            }
            LLVMPointerTypeKind => TypeKind::Pointer {
                space: llvm!(LLVMGetPointerAddressSpace(self.0)),
            },
            LLVMVectorTypeKind => TypeKind::Vector {
                element: Self(llvm!(LLVMGetElementType(self.0))),
                length: llvm!(LLVMGetVectorSize(self.0)),
            },
            LLVMArrayTypeKind => TypeKind::Array {
                element: Self(llvm!(LLVMGetElementType(self.0))),
                length: llvm!(LLVMGetArrayLength2(self.0)),
            },
            LLVMStructTypeKind => TypeKind::Struct,
            LLVMFunctionTypeKind => TypeKind::Function,
            _ => TypeKind::Other,
        }
    }

    pub fn is_void(self) -> bool {
        self.kind() == TypeKind::Void
    }

    pub fn is_int(self) -> bool {
        self.int_bits().is_some()
    }

    pub fn is_float(self) -> bool {
        use TypeKind::*;
        matches!(self.kind(), Half | BFloat | Float | Double | LongDouble)
    }

    pub fn is_pointer(self) -> bool {
        self.address_space().is_some()
    }

    /// An integer, a floating-point number or a pointer.
    pub fn is_scalar(self) -> bool {
        self.is_int() || self.is_float() || self.is_pointer()
    }

    pub fn is_vector(self) -> bool {
        self.vector_length().is_some()
    }

    pub fn is_aggregate(self) -> bool {
        matches!(self.kind(), TypeKind::Struct | TypeKind::Array { .. })
    }

    pub fn is_sized(self) -> bool {
        llvm!(LLVMTypeIsSized(self.0)) != 0
    }

    pub fn int_bits(self) -> Option<u32> {
        match self.kind() {
            TypeKind::Integer { bits } => Some(bits),
            _ => None,
        }
    }

    pub fn address_space(self) -> Option<u32> {
        match self.kind() {
            TypeKind::Pointer { space } => Some(space),
            _ => None,
        }
    }

    pub fn vector_length(self) -> Option<u32> {
        match self.kind() {
            TypeKind::Vector { length, .. } => Some(length),
            _ => None,
        }
    }

    /// A vector's element, or else the type itself.
    pub fn scalar(self) -> Type {
        match self.kind() {
            TypeKind::Vector { element, .. } => element,
            _ => self,
        }
    }

    /// `scalar`, or a vector of it if this is a vector.
    pub fn with_scalar(self, scalar: Type) -> Type {
        self.vector_length()
            .map_or(scalar, |length| scalar.vector(length))
    }

    /// The members of a structure, an array or a vector.
    pub fn members(self) -> Vec<Type> {
        match self.kind() {
            TypeKind::Vector { element, length } => vec![element; length as usize],
            TypeKind::Array { element, length } => vec![element; length as usize],
            TypeKind::Struct => {
                let count = llvm!(LLVMCountStructElementTypes(self.0));
                (0..count)
                    .map(|index| Self(llvm!(LLVMStructGetTypeAtIndex(self.0, index))))
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    /// Empty for all but a named structure.
    pub fn name(self) -> String {
        match self.kind() {
            TypeKind::Struct => crate::text::borrowed(llvm!(LLVMGetStructName(self.0))),
            _ => String::new(),
        }
    }

    pub fn is_packed(self) -> bool {
        self.kind() == TypeKind::Struct && llvm!(LLVMIsPackedStruct(self.0)) != 0
    }

    pub fn result(self) -> Type {
        assert_eq!(self.kind(), TypeKind::Function);
        Self(llvm!(LLVMGetReturnType(self.0)))
    }

    pub fn parameters(self) -> Vec<Type> {
        assert_eq!(self.kind(), TypeKind::Function);
        let mut types = vec![self; llvm!(LLVMCountParamTypes(self.0)) as usize];
        llvm!(LLVMGetParamTypes(self.0, types.as_mut_ptr().cast()));
        types
    }

    pub fn is_variadic(self) -> bool {
        self.kind() == TypeKind::Function && llvm!(LLVMIsFunctionVarArg(self.0)) != 0
    }
}

impl fmt::Display for Type {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&text::message(llvm!(LLVMPrintTypeToString(self.0))))
    }
}

impl fmt::Debug for Type {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

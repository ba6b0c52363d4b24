//! The C API's enumerations, under short names.

use llvm_sys::*;

macro_rules! mirror {
    ($name:ident of $raw:ident { $($(#[$when:meta])? $ours:ident = $theirs:ident $(| $also:ident)?,)* }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name { $($(#[$when])? $ours,)* }

        impl $name {
            pub(crate) fn raw(self) -> $raw {
                match self { $($(#[$when])? Self::$ours => $raw::$theirs,)* }
            }

            pub(crate) fn from_raw(raw: $raw) -> Self {
                #[allow(unreachable_patterns)]
                match raw {
                    $($(#[$when])? $raw::$theirs $(| $raw::$also)? => Self::$ours,)*
                    other => panic!("LLVM's {other:?} has no name here"),
                }
            }
        }
    };
}

mirror!(Opcode of LLVMOpcode {
    Ret = LLVMRet,
    #[cfg(not(llvm_23))]
    Br = LLVMBr,
    #[cfg(llvm_23)]
    Br = LLVMUncondBr | LLVMCondBr,
    Switch = LLVMSwitch,
    IndirectBr = LLVMIndirectBr,
    Invoke = LLVMInvoke,
    Unreachable = LLVMUnreachable,
    CallBr = LLVMCallBr,
    FNeg = LLVMFNeg,
    Add = LLVMAdd,
    FAdd = LLVMFAdd,
    Sub = LLVMSub,
    FSub = LLVMFSub,
    Mul = LLVMMul,
    FMul = LLVMFMul,
    UDiv = LLVMUDiv,
    SDiv = LLVMSDiv,
    FDiv = LLVMFDiv,
    URem = LLVMURem,
    SRem = LLVMSRem,
    FRem = LLVMFRem,
    Shl = LLVMShl,
    LShr = LLVMLShr,
    AShr = LLVMAShr,
    And = LLVMAnd,
    Or = LLVMOr,
    Xor = LLVMXor,
    Alloca = LLVMAlloca,
    Load = LLVMLoad,
    Store = LLVMStore,
    GetElementPtr = LLVMGetElementPtr,
    Trunc = LLVMTrunc,
    ZExt = LLVMZExt,
    SExt = LLVMSExt,
    FPToUI = LLVMFPToUI,
    FPToSI = LLVMFPToSI,
    UIToFP = LLVMUIToFP,
    SIToFP = LLVMSIToFP,
    FPTrunc = LLVMFPTrunc,
    FPExt = LLVMFPExt,
    PtrToInt = LLVMPtrToInt,
    PtrToAddr = LLVMPtrToAddr,
    IntToPtr = LLVMIntToPtr,
    BitCast = LLVMBitCast,
    AddrSpaceCast = LLVMAddrSpaceCast,
    ICmp = LLVMICmp,
    FCmp = LLVMFCmp,
    Phi = LLVMPHI,
    Call = LLVMCall,
    Select = LLVMSelect,
    VAArg = LLVMVAArg,
    ExtractElement = LLVMExtractElement,
    InsertElement = LLVMInsertElement,
    ShuffleVector = LLVMShuffleVector,
    ExtractValue = LLVMExtractValue,
    InsertValue = LLVMInsertValue,
    Freeze = LLVMFreeze,
    Fence = LLVMFence,
    CmpXchg = LLVMAtomicCmpXchg,
    AtomicRmw = LLVMAtomicRMW,
    Resume = LLVMResume,
    LandingPad = LLVMLandingPad,
});

impl Opcode {
    pub fn is_binary(self) -> bool {
        (Self::Add as u8..=Self::Xor as u8).contains(&(self as u8))
    }

    pub fn is_cast(self) -> bool {
        (Self::Trunc as u8..=Self::AddrSpaceCast as u8).contains(&(self as u8))
    }

    pub fn is_integer_division(self) -> bool {
        matches!(self, Self::UDiv | Self::SDiv | Self::URem | Self::SRem)
    }
}

mirror!(IntPredicate of LLVMIntPredicate {
    Eq = LLVMIntEQ,
    Ne = LLVMIntNE,
    Ugt = LLVMIntUGT,
    Uge = LLVMIntUGE,
    Ult = LLVMIntULT,
    Ule = LLVMIntULE,
    Sgt = LLVMIntSGT,
    Sge = LLVMIntSGE,
    Slt = LLVMIntSLT,
    Sle = LLVMIntSLE,
});

impl IntPredicate {
    pub fn is_signed(self) -> bool {
        matches!(self, Self::Sgt | Self::Sge | Self::Slt | Self::Sle)
    }
}

mirror!(FloatPredicate of LLVMRealPredicate {
    False = LLVMRealPredicateFalse,
    Oeq = LLVMRealOEQ,
    Ogt = LLVMRealOGT,
    Oge = LLVMRealOGE,
    Olt = LLVMRealOLT,
    Ole = LLVMRealOLE,
    One = LLVMRealONE,
    Ord = LLVMRealORD,
    Uno = LLVMRealUNO,
    Ueq = LLVMRealUEQ,
    Ugt = LLVMRealUGT,
    Uge = LLVMRealUGE,
    Ult = LLVMRealULT,
    Ule = LLVMRealULE,
    Une = LLVMRealUNE,
    True = LLVMRealPredicateTrue,
});

mirror!(Ordering of LLVMAtomicOrdering {
    NotAtomic = LLVMAtomicOrderingNotAtomic,
    Unordered = LLVMAtomicOrderingUnordered,
    Relaxed = LLVMAtomicOrderingMonotonic,
    Acquire = LLVMAtomicOrderingAcquire,
    Release = LLVMAtomicOrderingRelease,
    AcquireRelease = LLVMAtomicOrderingAcquireRelease,
    Sequential = LLVMAtomicOrderingSequentiallyConsistent,
});

mirror!(AtomicOperation of LLVMAtomicRMWBinOp {
    Exchange = LLVMAtomicRMWBinOpXchg,
    Add = LLVMAtomicRMWBinOpAdd,
    Sub = LLVMAtomicRMWBinOpSub,
    And = LLVMAtomicRMWBinOpAnd,
    Nand = LLVMAtomicRMWBinOpNand,
    Or = LLVMAtomicRMWBinOpOr,
    Xor = LLVMAtomicRMWBinOpXor,
    Max = LLVMAtomicRMWBinOpMax,
    Min = LLVMAtomicRMWBinOpMin,
    UMax = LLVMAtomicRMWBinOpUMax,
    UMin = LLVMAtomicRMWBinOpUMin,
    FAdd = LLVMAtomicRMWBinOpFAdd,
    FSub = LLVMAtomicRMWBinOpFSub,
    FMax = LLVMAtomicRMWBinOpFMax,
    FMin = LLVMAtomicRMWBinOpFMin,
    IncrementWrap = LLVMAtomicRMWBinOpUIncWrap,
    DecrementWrap = LLVMAtomicRMWBinOpUDecWrap,
    SubIfFits = LLVMAtomicRMWBinOpUSubCond,
    SubSaturating = LLVMAtomicRMWBinOpUSubSat,
    FMaximum = LLVMAtomicRMWBinOpFMaximum,
    FMinimum = LLVMAtomicRMWBinOpFMinimum,
});

mirror!(Linkage of LLVMLinkage {
    External = LLVMExternalLinkage,
    AvailableExternally = LLVMAvailableExternallyLinkage,
    LinkOnceAny = LLVMLinkOnceAnyLinkage,
    LinkOnceOdr = LLVMLinkOnceODRLinkage,
    WeakAny = LLVMWeakAnyLinkage,
    WeakOdr = LLVMWeakODRLinkage,
    Appending = LLVMAppendingLinkage,
    Internal = LLVMInternalLinkage,
    Private = LLVMPrivateLinkage,
    ExternalWeak = LLVMExternalWeakLinkage,
    Common = LLVMCommonLinkage,
});

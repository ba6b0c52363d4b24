//! Arithmetic, casts, comparisons and choices.

use super::{Builder, UNNAMED};
use crate::{FloatPredicate, IntPredicate, Opcode, Type, Value};

macro_rules! binary {
    ($($name:ident => $opcode:ident),*) => {$(
        pub fn $name(&self, left: Value, right: Value) -> Value {
            self.binary(Opcode::$opcode, left, right)
        }
    )*};
}

macro_rules! cast {
    ($($name:ident => $opcode:ident),*) => {$(
        pub fn $name(&self, value: Value, to: Type) -> Value {
            self.cast(Opcode::$opcode, value, to)
        }
    )*};
}

impl Builder {
    /// Builds `model`'s arithmetic, comparison, cast, select or freeze on other operands, with
    /// no flags. Only a cast looks at `ty`.
    pub fn like(&self, model: Value, operands: &[Value], ty: Type) -> Value {
        match model.expression_opcode().expect("an operation") {
            Opcode::FNeg => self.fneg(operands[0]),
            Opcode::Freeze => self.freeze(operands[0]),
            Opcode::ICmp => self.icmp(model.int_predicate(), operands[0], operands[1]),
            Opcode::FCmp => self.fcmp(model.float_predicate(), operands[0], operands[1]),
            Opcode::Select => self.select(operands[0], operands[1], operands[2]),
            opcode if opcode.is_cast() => self.cast(opcode, operands[0], ty),
            opcode => self.binary(opcode, operands[0], operands[1]),
        }
    }

    pub fn binary(&self, opcode: Opcode, left: Value, right: Value) -> Value {
        assert!(
            opcode.is_binary() && left.ty() == right.ty(),
            "{opcode:?} of {left} and {right}"
        );
        Value(llvm!(LLVMBuildBinOp(
            self.0,
            opcode.raw(),
            left.0,
            right.0,
            UNNAMED
        )))
    }

    binary!(add => Add, sub => Sub, mul => Mul, udiv => UDiv, sdiv => SDiv, urem => URem, srem => SRem);
    binary!(and => And, or => Or, xor => Xor, shl => Shl, lshr => LShr, ashr => AShr);
    binary!(fadd => FAdd, fsub => FSub, fmul => FMul, fdiv => FDiv);

    pub fn not(&self, value: Value) -> Value {
        self.xor(value, Value::ones(value.ty()))
    }

    pub fn fneg(&self, value: Value) -> Value {
        Value(llvm!(LLVMBuildFNeg(self.0, value.0, UNNAMED)))
    }

    pub fn freeze(&self, value: Value) -> Value {
        Value(llvm!(LLVMBuildFreeze(self.0, value.0, UNNAMED)))
    }

    /// Gives the value itself if it has the type already.
    pub fn cast(&self, opcode: Opcode, value: Value, to: Type) -> Value {
        assert!(opcode.is_cast(), "{opcode:?} is no cast");
        Value(llvm!(LLVMBuildCast(
            self.0,
            opcode.raw(),
            value.0,
            to.0,
            UNNAMED
        )))
    }

    cast!(trunc => Trunc, zext => ZExt, sext => SExt, fptrunc => FPTrunc, fpext => FPExt);
    cast!(bitcast => BitCast, ptr_to_int => PtrToInt, int_to_ptr => IntToPtr);

    /// Widens or narrows an integer.
    pub fn resize(&self, value: Value, to: Type, signed: bool) -> Value {
        Value(llvm!(LLVMBuildIntCast2(
            self.0,
            value.0,
            to.0,
            signed.into(),
            UNNAMED
        )))
    }

    pub fn to_space(&self, pointer: Value, space: u32) -> Value {
        self.cast(
            Opcode::AddrSpaceCast,
            pointer,
            pointer.ty().with_scalar(Type::pointer(space)),
        )
    }

    pub fn icmp(&self, predicate: IntPredicate, left: Value, right: Value) -> Value {
        assert!(left.ty() == right.ty(), "cannot compare {left} and {right}");
        Value(llvm!(LLVMBuildICmp(
            self.0,
            predicate.raw(),
            left.0,
            right.0,
            UNNAMED
        )))
    }

    pub fn fcmp(&self, predicate: FloatPredicate, left: Value, right: Value) -> Value {
        assert!(left.ty() == right.ty(), "cannot compare {left} and {right}");
        Value(llvm!(LLVMBuildFCmp(
            self.0,
            predicate.raw(),
            left.0,
            right.0,
            UNNAMED
        )))
    }

    pub fn is_zero(&self, value: Value) -> Value {
        self.icmp(IntPredicate::Eq, value, Value::zero(value.ty()))
    }

    pub fn is_not_zero(&self, value: Value) -> Value {
        self.icmp(IntPredicate::Ne, value, Value::zero(value.ty()))
    }

    pub fn select(&self, condition: Value, yes: Value, no: Value) -> Value {
        assert!(yes.ty() == no.ty(), "cannot choose between {yes} and {no}");
        Value(llvm!(LLVMBuildSelect(
            self.0,
            condition.0,
            yes.0,
            no.0,
            UNNAMED
        )))
    }
}

//! Calls, branches and phis.

use super::{Builder, UNNAMED};
use crate::{Block, Module, Type, Value, ValueKind};
use std::mem::ManuallyDrop;

impl Builder {
    fn module(&self) -> ManuallyDrop<Module> {
        ManuallyDrop::new(Module(llvm!(LLVMGetGlobalParent(
            self.block().function().0
        ))))
    }

    pub fn call(&self, function: Value, arguments: &[Value]) -> Value {
        self.call_as(function.value_type(), function, arguments)
    }

    /// Calls a pointer or inline assembly of this signature.
    pub fn call_as(&self, signature: Type, callee: Value, arguments: &[Value]) -> Value {
        let fits = arguments
            .iter()
            .map(|argument| argument.ty())
            .eq(signature.parameters());
        assert!(
            fits || signature.is_variadic(),
            "{arguments:?} do not fit {signature}"
        );
        let (start, count) = (arguments.as_ptr() as *mut _, arguments.len() as u32);
        let call = Value(llvm!(LLVMBuildCall2(
            self.0,
            signature.0,
            callee.0,
            start,
            count,
            UNNAMED
        )));
        if callee.kind() == ValueKind::Function {
            call.set_convention(callee.convention());
        }
        call
    }

    /// Calls the function of this name, declaring it if the module lacks it.
    pub fn call_named(&self, name: &str, result: Type, arguments: &[Value]) -> Value {
        let types: Vec<_> = arguments.iter().map(|argument| argument.ty()).collect();
        self.call(
            self.module().declare(name, Type::function(result, &types)),
            arguments,
        )
    }

    /// Calls an intrinsic, such as `llvm.fma`, overloaded on `types`.
    pub fn intrinsic(&self, name: &str, types: &[Type], arguments: &[Value]) -> Value {
        self.call(self.module().intrinsic(name, types), arguments)
    }

    pub fn phi(&self, ty: Type, incoming: &[(Value, Block)]) -> Value {
        let phi = Value(llvm!(LLVMBuildPhi(self.0, ty.0, UNNAMED)));
        for (value, from) in incoming {
            phi.add_incoming(*value, *from);
        }
        phi
    }

    pub fn br(&self, target: Block) -> Value {
        Value(llvm!(LLVMBuildBr(self.0, target.0)))
    }

    pub fn cond_br(&self, condition: Value, yes: Block, no: Block) -> Value {
        assert!(condition.ty() == Type::i1(), "cannot branch on {condition}");
        Value(llvm!(LLVMBuildCondBr(self.0, condition.0, yes.0, no.0)))
    }

    pub fn switch(&self, value: Value, default: Block, cases: &[(Value, Block)]) -> Value {
        let switch = Value(llvm!(LLVMBuildSwitch(
            self.0,
            value.0,
            default.0,
            cases.len() as u32
        )));
        for (case, target) in cases {
            switch.add_case(*case, *target);
        }
        switch
    }

    pub fn ret(&self, value: Option<Value>) -> Value {
        Value(match value {
            Some(value) => llvm!(LLVMBuildRet(self.0, value.0)),
            None => llvm!(LLVMBuildRetVoid(self.0)),
        })
    }

    pub fn unreachable(&self) -> Value {
        Value(llvm!(LLVMBuildUnreachable(self.0)))
    }
}

//! Variables, addresses and accesses.

use super::{Builder, UNNAMED};
use crate::instruction::scope;
use crate::{AtomicOperation, Ordering, Type, Value};

impl Builder {
    /// At the start of the current function, wherever the builder is.
    pub fn alloca(&self, ty: Type) -> Value {
        let entry = self.block().function().entry();
        let builder = entry
            .first()
            .map_or_else(|| Self::at_end(entry), Self::before);
        builder.clear_location();
        Value(llvm!(LLVMBuildAlloca(builder.0, ty.0, UNNAMED)))
    }

    /// Room for `count` values, at the builder's position.
    pub fn alloca_here(&self, ty: Type, count: Value) -> Value {
        Value(llvm!(LLVMBuildArrayAlloca(self.0, ty.0, count.0, UNNAMED)))
    }

    /// With the type's natural alignment.
    pub fn load(&self, ty: Type, address: Value) -> Value {
        assert!(address.ty().is_pointer(), "cannot load from {address}");
        Value(llvm!(LLVMBuildLoad2(self.0, ty.0, address.0, UNNAMED)))
    }

    pub fn store(&self, value: Value, address: Value) -> Value {
        assert!(address.ty().is_pointer(), "cannot store to {address}");
        Value(llvm!(LLVMBuildStore(self.0, value.0, address.0)))
    }

    pub fn load_aligned(&self, ty: Type, address: Value, alignment: u32) -> Value {
        let load = self.load(ty, address);
        load.set_alignment(alignment);
        load
    }

    pub fn store_aligned(&self, value: Value, address: Value, alignment: u32) -> Value {
        let store = self.store(value, address);
        store.set_alignment(alignment);
        store
    }

    pub fn gep(&self, ty: Type, base: Value, indices: &[Value]) -> Value {
        let (start, count) = (indices.as_ptr() as *mut _, indices.len() as u32);
        Value(llvm!(LLVMBuildGEP2(
            self.0, ty.0, base.0, start, count, UNNAMED
        )))
    }

    pub fn gep_in_bounds(&self, ty: Type, base: Value, indices: &[Value]) -> Value {
        let (start, count) = (indices.as_ptr() as *mut _, indices.len() as u32);
        Value(llvm!(LLVMBuildInBoundsGEP2(
            self.0, ty.0, base.0, start, count, UNNAMED
        )))
    }

    /// `base` plus a signed number of bytes.
    pub fn offset(&self, base: Value, bytes: Value) -> Value {
        self.gep(Type::i8(), base, &[bytes])
    }

    pub fn atomic_rmw(
        &self,
        operation: AtomicOperation,
        address: Value,
        value: Value,
        ordering: Ordering,
        scope_name: &str,
    ) -> Value {
        let (operation, scope) = (operation.raw(), scope(scope_name));
        Value(llvm!(LLVMBuildAtomicRMWSyncScope(
            self.0,
            operation,
            address.0,
            value.0,
            ordering.raw(),
            scope
        )))
    }

    /// Gives the old value and whether it was replaced.
    pub fn cmpxchg(
        &self,
        address: Value,
        expected: Value,
        new: Value,
        ordering: Ordering,
        scope_name: &str,
    ) -> Value {
        let (relaxed, scope) = (Ordering::Relaxed.raw(), scope(scope_name));
        let exchange = Value(llvm!(LLVMBuildAtomicCmpXchgSyncScope(
            self.0, address.0, expected.0, new.0, relaxed, relaxed, scope
        )));
        exchange.set_ordering(ordering);
        exchange
    }

    pub fn fence(&self, ordering: Ordering, scope_name: &str) -> Value {
        Value(llvm!(LLVMBuildFenceSyncScope(
            self.0,
            ordering.raw(),
            scope(scope_name),
            UNNAMED
        )))
    }

    pub fn memcpy(&self, to: Value, from: Value, bytes: Value, alignment: u32) -> Value {
        Value(llvm!(LLVMBuildMemCpy(
            self.0, to.0, alignment, from.0, alignment, bytes.0
        )))
    }

    pub fn memset(&self, to: Value, byte: Value, bytes: Value, alignment: u32) -> Value {
        Value(llvm!(LLVMBuildMemSet(
            self.0, to.0, byte.0, bytes.0, alignment
        )))
    }
}

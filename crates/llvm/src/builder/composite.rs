//! The lanes of vectors, and the members of aggregates.

use super::{Builder, UNNAMED};
use crate::{Type, Value};

impl Builder {
    pub fn extract_element(&self, vector: Value, index: Value) -> Value {
        assert!(vector.ty().is_vector(), "{vector} is no vector");
        Value(llvm!(LLVMBuildExtractElement(
            self.0, vector.0, index.0, UNNAMED
        )))
    }

    pub fn insert_element(&self, vector: Value, element: Value, index: Value) -> Value {
        assert!(
            vector.ty().scalar() == element.ty(),
            "{element} does not fit {vector}"
        );
        Value(llvm!(LLVMBuildInsertElement(
            self.0, vector.0, element.0, index.0, UNNAMED
        )))
    }

    /// `None` makes a poison lane.
    pub fn shuffle(
        &self,
        first: Value,
        second: Value,
        lanes: impl IntoIterator<Item = Option<u32>>,
    ) -> Value {
        assert!(first.ty().is_vector() && first.ty() == second.ty());
        let index = |lane: Option<u32>| lane.map_or(Value::poison(Type::i32()), Value::i32);
        let mask = Value::vector(&lanes.into_iter().map(index).collect::<Vec<_>>());
        Value(llvm!(LLVMBuildShuffleVector(
            self.0, first.0, second.0, mask.0, UNNAMED
        )))
    }

    /// A vector of these lanes of `vector`.
    pub fn permute(&self, vector: Value, lanes: impl IntoIterator<Item = u32>) -> Value {
        self.shuffle(
            vector,
            Value::poison(vector.ty()),
            lanes.into_iter().map(Some),
        )
    }

    /// Lays vectors of one length end to end; there are a power of two of them.
    pub fn join(&self, mut parts: Vec<Value>) -> Value {
        while parts.len() > 1 {
            let length = parts[0].ty().vector_length().expect("vectors");
            let pair = |pair: &[Value]| self.shuffle(pair[0], pair[1], (0..2 * length).map(Some));
            parts = parts.chunks(2).map(pair).collect();
        }
        parts[0]
    }

    pub fn splat(&self, scalar: Value, length: u32) -> Value {
        let one = self.insert_element(
            Value::poison(scalar.ty().vector(length)),
            scalar,
            Value::i32(0),
        );
        self.permute(one, (0..length).map(|_| 0))
    }

    pub fn extract_value(&self, aggregate: Value, index: u32) -> Value {
        assert!(aggregate.ty().is_aggregate(), "{aggregate} is no aggregate");
        Value(llvm!(LLVMBuildExtractValue(
            self.0,
            aggregate.0,
            index,
            UNNAMED
        )))
    }

    pub fn insert_value(&self, aggregate: Value, member: Value, index: u32) -> Value {
        assert!(aggregate.ty().is_aggregate(), "{aggregate} is no aggregate");
        Value(llvm!(LLVMBuildInsertValue(
            self.0,
            aggregate.0,
            member.0,
            index,
            UNNAMED
        )))
    }
}

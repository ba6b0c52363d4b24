//! A sparse vector and a dense one.

use crate::descriptors::{Base, SparseVector};
use crate::indices::Places;
use crate::sparse::{Sparse, narrow};
use hipparcos_dense::{Batch, Matrix};
use hipparcos_maths::{
    Argument, Context, Kernels, Operation, Pointer, Result, Scalar, THREADS, Type, blocks_for,
    require, supported,
};

unsafe extern "C" {
    safe static sparse_update: Kernels<5>;
}

/// `kernels/products.hip` has its twin.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Update {
    Add,
    Rotate,
    Clear,
    Dot,
}

#[derive(Clone, Copy)]
pub struct Pair<'a> {
    handle: &'a Context,
    x: Sparse,
    y: Matrix,
}

impl<'a> Pair<'a> {
    pub fn new(handle: &'a Context, x: &SparseVector, y: Matrix) -> Result<Self> {
        let x = x.0;
        require(
            x.columns == y.rows && x.count <= y.rows,
            "the vectors' sizes do not fit",
        )?;
        supported(x.kind == y.kind, "the vectors' types differ")?;
        for pointer in [x.values, x.column_indices.data, y.data] {
            pointer.required_for(x.count)?;
        }
        Ok(Self { handle, x, y })
    }

    /// The older calls do not tell the vectors' size.
    pub fn older(
        handle: &'a Context,
        kind: Type,
        count: i64,
        base: Base,
        [x, indices, y]: [Pointer; 3],
    ) -> Result<Self> {
        let size = i32::MAX.into();
        let x = SparseVector::new(kind, [size, count], base, narrow(indices), x)?;
        Self::new(handle, &x, Matrix::vector(kind, y, size, 1)?)
    }

    fn places(self) -> Places {
        Places(self.x.column_indices, self.x.base, self.x.count)
    }

    fn factor(self, pointer: Pointer) -> Result<Scalar> {
        self.handle
            .scalar(self.y.kind.widened(), pointer)
            .required()
    }

    pub fn gather(self) -> Result {
        self.places()
            .gather(self.handle.stream, self.y.kind, self.x.values, self.y.data)
    }

    pub fn gather_and_clear(self) -> Result {
        self.gather()?;
        self.launch(Update::Clear, [Scalar::ZERO; 2], Pointer::NULL)
    }

    pub fn scatter(self) -> Result {
        self.places()
            .scatter(self.handle.stream, self.y.kind, self.y.data, self.x.values)
    }

    /// y = alpha x + beta y, where beta is one if there is none.
    pub fn add(self, alpha: Pointer, beta: Option<Pointer>) -> Result {
        let alpha = self.factor(alpha)?;
        if let Some(beta) = beta {
            Batch::one(self.handle.stream).scale(self.y, self.factor(beta)?, self.y)?;
        }
        self.launch(Update::Add, [alpha; 2], Pointer::NULL)
    }

    pub fn rotate(self, cosine: Pointer, sine: Pointer) -> Result {
        self.launch(
            Update::Rotate,
            [self.factor(cosine)?, self.factor(sine)?],
            Pointer::NULL,
        )
    }

    pub fn dot(mut self, operation: Operation, kind: Type, result: Pointer) -> Result {
        supported(
            kind == self.y.kind.widened(),
            "the result's type does not suit the vectors'",
        )?;
        self.x.is_conjugated = (operation == Operation::Adjoint).into();
        (self.handle).deliver(result, kind, |result| {
            self.launch(Update::Dot, [Scalar::ZERO; 2], result)
        })
    }

    fn launch(self, what: Update, [first, second]: [Scalar; 2], result: Pointer) -> Result {
        supported(self.y.kind != Type::I8, "no kernel takes these data types")?;
        let blocks = if what == Update::Dot {
            1
        } else {
            blocks_for(self.x.count, THREADS)
        };
        let arguments: [&dyn Argument; 6] =
            [&(what as i64), &self.x, &self.y, &first, &second, &result];
        sparse_update
            .of(&[self.y.kind])?
            .launch(self.handle.stream, blocks, THREADS, &arguments)
    }
}

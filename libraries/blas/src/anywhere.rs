//! cuBLASXt's product, whose matrices may lie on the host. It uses the current device.

use crate::matrices::{Gemm, Given, Members};
use hipparcos_dense::{Batch, Matrix};
use hipparcos_maths::{Context, Operation, Pointer, Result, Type, require};

pub fn select_devices(count: i64, devices: Pointer) -> Result {
    require(count > 0, "no device is named")?;
    devices.required().map(drop)
}

/// The result is whole when this returns.
pub fn multiply(
    kind: Type,
    operations: [Operation; 2],
    [m, n, k]: [i64; 3],
    factors: [Pointer; 2],
    operands: [Given; 3],
) -> Result {
    let handle = Context::default();
    let (stream, bytes) = (handle.stream, kind.bytes());
    let shapes = [operations[0].shape(m, k), operations[1].shape(k, n), (m, n)];
    let mut copies = Vec::new();
    for ((data, pitch), (rows, columns)) in operands.into_iter().zip(shapes) {
        Matrix::new(kind, data, rows, columns, pitch)?.required()?;
        let copy = Batch::one(stream).temporary(kind, (rows, columns))?;
        stream.copy_rows(
            (copy.data, rows * bytes),
            (data, pitch * bytes),
            rows * bytes,
            columns,
        )?;
        copies.push(copy);
    }
    let on_device = [0, 1, 2].map(|which| (copies[which].data, copies[which].rows.max(1)));
    Gemm::new(operations, [m, n, k], factors, on_device).run(&handle, kind, Members::One)?;
    let (result, pitch) = operands[2];
    stream.copy_rows(
        (result, pitch * bytes),
        (copies[2].data, m * bytes),
        m * bytes,
        n,
    )?;
    stream.wait()
}

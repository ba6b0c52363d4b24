//! Several copies in one call.

use super::copy;
use crate::prelude::*;

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Attributes {
    source_order: i32,
    hints: [Location; 2],
    flags: u32,
}

pub fn copy(
    [to, from]: [Out<Address>; 2],
    sizes: Out<usize>,
    count: usize,
    attributes: Vec<Attributes>,
    failed: Out<usize>,
    stream: StreamHandle,
) -> Result<()> {
    failed.offer(usize::MAX);
    let stream = stream.get()?;
    let (to, from) = (to.input().to_vec(count)?, from.input().to_vec(count)?);
    let orders = c::cudaMemcpySrcAccessOrderStream..=c::cudaMemcpySrcAccessOrderAny;
    let is_valid = |one: &Attributes| orders.contains(&one.source_order);
    require(
        !attributes.is_empty() && attributes.iter().all(is_valid),
        "the copies do not say when their sources are read",
    )?;
    for (index, bytes) in sizes.input().to_vec(count)?.into_iter().enumerate() {
        copy::linear(to[index], from[index], bytes, copy::INFERRED)
            .and_then(|operation| stream.enqueue(operation))
            .inspect_err(|_| failed.offer(index))?;
    }
    let is_fleeting =
        |one: &Attributes| one.source_order == c::cudaMemcpySrcAccessOrderDuringApiCall;
    match attributes.iter().any(is_fleeting) {
        true => stream.synchronise(),
        false => Ok(()),
    }
}

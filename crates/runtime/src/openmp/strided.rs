//! Splits a strided section of `target update` into contiguous items.

use super::item::{Item, flag};
use crate::{Address, Code, Result};
pub use hipparcos_container::openmp::Dimension;

pub fn split<'a>(item: &Item<'a>, dimensions: &[Dimension]) -> Result<Vec<Item<'a>>> {
    let Some((element, dimensions)) = dimensions.split_last() else {
        return Ok(Vec::new());
    };
    let first = match element.first {
        0 => start_by_spelling(item, dimensions, element.stride)?,
        address => address,
    };
    let (mut starts, mut bytes) = (vec![first], element.stride);
    for dimension in dimensions.iter().rev() {
        if starts.len() == 1 && dimension.stride == bytes {
            bytes *= dimension.count;
        } else {
            let row = |index| {
                starts
                    .iter()
                    .map(move |start| start + index * dimension.stride)
            };
            starts = (0..dimension.count).flat_map(row).collect();
        }
    }
    let flags = item.flags & !flag::STRIDED;
    let part = |begin| Item {
        begin,
        bytes,
        flags,
        ..*item
    };
    Ok(starts.into_iter().map(part).collect())
}

/// Programs that release 0.1 built pass no first address. The distance between neighbouring indices
/// of an outer dimension then follows only from how the program spells its step.
fn start_by_spelling(item: &Item, dimensions: &[Dimension], element_bytes: u64) -> Result<Address> {
    let expression = item.expression().unwrap_or("a section");
    let (mut steps, mut start) = (steps(expression).into_iter().rev(), item.base);
    for (depth, dimension) in dimensions.iter().rev().enumerate() {
        let unit = match (depth, steps.next().flatten()) {
            (0, _) => element_bytes,
            (_, Some(step @ 1..)) => dimension.stride / step,
            _ if dimension.first == 0 => 0,
            _ => {
                let why =
                    format!("the start of `{expression}` is unknown: build the program again");
                return Err(Code::NotSupported.because(why));
            }
        };
        start += dimension.first * unit;
    }
    Ok(start)
}

/// Each dimension's step; `None` for one that is not a number.
fn steps(expression: &str) -> Vec<Option<u64>> {
    let subscripts = expression.split('[').skip(1);
    let step = |subscript: &str| match subscript.split([':', ']']).nth(2).map(str::trim) {
        Some(step) if subscript.matches(':').count() == 2 && !step.is_empty() => step.parse().ok(),
        _ => Some(1),
    };
    subscripts.map(step).collect()
}

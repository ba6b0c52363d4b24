//! Splits a strided section of `target update` into contiguous items.

use super::item::{Item, flag};
use crate::{Code, Result};

/// Clang describes each dimension, and last the element itself.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Dimension {
    /// In indices.
    pub first: u64,
    pub count: u64,
    /// In bytes, with the section's step multiplied in.
    pub stride: u64,
}

/// Each dimension's step as the program spells it; `None` for one that is not a number.
fn steps(expression: &str) -> Vec<Option<u64>> {
    let subscripts = expression.split('[').skip(1);
    let step = |subscript: &str| match subscript.split([':', ']']).nth(2).map(str::trim) {
        Some(step) if subscript.matches(':').count() == 2 && !step.is_empty() => step.parse().ok(),
        _ => Some(1),
    };
    subscripts.map(step).collect()
}

pub fn split<'a>(item: &Item<'a>, dimensions: &[Dimension]) -> Result<Vec<Item<'a>>> {
    let Some((element, dimensions)) = dimensions.split_last() else {
        return Ok(Vec::new());
    };
    // The distance between neighbouring indices is not passed. For the innermost dimension it is
    // the element's size; for the others, only the spelling of the step gives it.
    let mut steps = steps(item.expression().unwrap_or_default())
        .into_iter()
        .rev();
    let (mut starts, mut bytes) = (vec![item.base], element.stride);
    for (depth, dimension) in dimensions.iter().rev().enumerate() {
        let unit = match (depth, steps.next().flatten()) {
            (0, _) => element.stride,
            (_, Some(step @ 1..)) => dimension.stride / step,
            _ if dimension.first == 0 => 0,
            _ => {
                let expression = item.expression().unwrap_or("a section");
                return Err(Code::NotSupported.because(format!(
                    "`{expression}` has an outer dimension with a lower bound and a step that is \
                     a variable, or unknown because the program was built with -g0"
                )));
            }
        };
        starts
            .iter_mut()
            .for_each(|start| *start += dimension.first * unit);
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

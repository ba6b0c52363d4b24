//! Copies of vectors and matrices between the host and the device.

use crate::matrices::Given;
use hipparcos_maths::{Pointer, Result, Status, Stream, require_sizes};

/// With no stream, the copy is done when the call returns.
pub fn matrix(
    [rows, columns, size]: [i64; 3],
    from: Given,
    to: Given,
    stream: Option<Pointer>,
) -> Result {
    let extent = |pitch: i64| pitch.saturating_mul(size).saturating_mul(columns.max(1));
    require_sizes(&[rows, columns, size, extent(from.1), extent(to.1)])?;
    let fits = size > 0 && from.1 >= rows && to.1 >= rows;
    Status::InvalidSize.unless(fits, "an element's size or a step is too small")?;
    let side = |(data, pitch): Given| Ok((data.required_for(rows * columns)?, pitch * size));
    let queue = Stream::checked(stream.unwrap_or_default())?;
    queue.copy_rows(side(to)?, side(from)?, rows * size, columns)?;
    if stream.is_none() {
        queue.wait()
    } else {
        Ok(())
    }
}

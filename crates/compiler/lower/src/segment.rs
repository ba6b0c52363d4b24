//! The data segment, in which all variables but the shared ones live.

use hipparcos_container::{DataSegment, Storage};
use std::collections::HashMap;

#[derive(Clone, Debug, Default)]
pub struct Segment {
    pub table: DataSegment,
    /// The start of the initial content; the rest is zero.
    pub initial: Vec<u8>,
    /// Every variable, by its name.
    pub(crate) places: HashMap<String, Place>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    pub offset: u64,
    pub storage: Storage,
}

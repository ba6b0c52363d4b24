//! What CUDA 12.3 lets a program say about an edge. Only plain edges are built.

use crate::prelude::*;
use hipparcos_system::locks::Mutex;

/// All zero for a plain edge, on which both layouts agree.
pub type EdgeData = [u8; 8];

const PLAIN: EdgeData = [0; 8];

/// Gives `count` back, if so many edges are all plain. A null list says that they are.
pub fn plain(edges: In<EdgeData>, count: usize) -> Result<usize> {
    let are_plain = edges.is_null() || edges.to_vec(count)?.iter().all(|edge| *edge == PLAIN);
    ensure(are_plain, Code::NotSupported, "only plain edges are built").map(|()| count)
}

/// Describes the edges that `list` gives, as far as there is room.
pub fn give(
    edges: Out<EdgeData>,
    count: Out<usize>,
    list: impl FnOnce() -> Result<()>,
) -> Result<()> {
    let room = count.input().read()?;
    list()?;
    match edges.is_null() {
        true => Ok(()),
        false => edges.write_all(&vec![PLAIN; room.min(count.input().read()?)]),
    }
}

/// A list of at least `count` plain edges, which lasts for ever.
pub fn lend(count: usize) -> In<EdgeData> {
    static LONGEST: Mutex<&[EdgeData]> = Mutex::new(&[]);
    let mut longest = LONGEST.lock();
    if longest.len() < count {
        *longest = vec![PLAIN; count.next_power_of_two()].leak();
    }
    In::lend(*longest)
}

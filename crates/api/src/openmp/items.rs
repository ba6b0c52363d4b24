//! Reads a construct's items from clang's arrays, and runs the program's mappers on them.

use super::{array, text};
use hipparcos_runtime::openmp::strided::{self, Dimension};
use hipparcos_runtime::openmp::{Item, Items, flag};
use hipparcos_runtime::{Address, Result};

/// Gives the items that stand for one item to `__tgt_push_mapper_component`.
type Mapper = unsafe extern "C" fn(&mut Vec<Item>, Address, Address, u64, u64, Address);

/// Each array has an entry for each item. The last two may be null.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Arrays {
    pub bases: *mut Address,
    pub begins: *const Address,
    pub sizes: *const u64,
    pub flags: *const u64,
    pub names: *const Address,
    pub mappers: *const Option<Mapper>,
}

impl Arrays {
    /// # Safety
    /// Clang's code passed the arrays, for a construct of `count` items that has not ended.
    pub unsafe fn read<'a>(&self, count: u32) -> Result<Items<'a>> {
        let count = count as usize;
        let (mut listed, mut expanded) = (Vec::with_capacity(count), Vec::with_capacity(count));
        for index in 0..count {
            // SAFETY: the caller vouches for the arrays, and so for the names and the mappers.
            unsafe {
                let name = array(self.names, count).get(index).copied().unwrap_or(0);
                let item = Item {
                    base: *self.bases.add(index),
                    begin: *self.begins.add(index),
                    bytes: *self.sizes.add(index),
                    flags: *self.flags.add(index),
                    name: text(name),
                };
                listed.push(item);
                let mapper = array(self.mappers, count).get(index).copied().flatten();
                let mut add = |part: Item<'a>| match mapper.filter(|_| part.is_mapped()) {
                    Some(mapper) => expanded.extend(run_mapper(mapper, &part, name)),
                    None => expanded.push(part),
                };
                match item.is(flag::STRIDED) {
                    true => split_section(&item)?.into_iter().for_each(add),
                    false => add(item),
                }
            }
        }
        Ok(Items { listed, expanded })
    }
}

/// # Safety
/// Clang's code passed the item, which is strided, and passes it only once.
unsafe fn split_section<'a>(item: &Item<'a>) -> Result<Vec<Item<'a>>> {
    // SAFETY: such an item has the address and the number of its dimensions in place of a range.
    let dimensions: &[Dimension] = unsafe { array(item.begin as *const _, item.bytes as usize) };
    let parts = strided::split(item, dimensions);
    if dimensions
        .last()
        .is_some_and(|element| element.count == Dimension::ON_HEAP)
    {
        // SAFETY: the program allocated the array for this one construct.
        unsafe { libc::free(item.begin as *mut _) };
    }
    parts
}

/// # Safety
/// The mapper is the item's.
unsafe fn run_mapper<'a>(mapper: Mapper, item: &Item, name: Address) -> Vec<Item<'a>> {
    let mut parts = Vec::new();
    // SAFETY: the caller vouches for the mapper.
    unsafe {
        mapper(
            &mut parts, item.base, item.begin, item.bytes, item.flags, name,
        )
    };
    // Clang's mappers pass on only the item's `to` and `from`.
    for part in &mut parts {
        part.flags |= item.flags & (flag::ALWAYS | flag::DELETE | flag::HOLD | flag::CLOSE);
        if item.range().contains(&part.begin) {
            part.flags |= item.flags & flag::PRESENT;
        }
    }
    parts
}

#[unsafe(no_mangle)]
extern "C" fn __tgt_mapper_num_components(parts: &mut Vec<Item>) -> u64 {
    parts.len() as u64
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __tgt_push_mapper_component(
    parts: &mut Vec<Item>,
    base: Address,
    begin: Address,
    bytes: u64,
    flags: u64,
    name: Address,
) {
    // SAFETY: clang passes null, or a string in the program's own file.
    let name = unsafe { text(name) };
    parts.push(Item {
        base,
        begin,
        bytes,
        flags,
        name,
    });
}

//! Allocations that processes share.
//!
//! Memory is the process's own, in huge pages where it can be, until the program asks for a handle.
//! Its pages then move into one sparse file, at the offsets that are their addresses. So two
//! allocations that have a page in common also have its place in the file in common.

use crate::fault;
use hipparcos_device::{Address, Error, ErrorKind, IpcHandle, Result, ipc_handle, ipc_words};
use hipparcos_system::locks::Mutex;
use hipparcos_system::{self as system, Mapping, sharing};
use std::collections::{BTreeSet, HashMap};
use std::fs::File;
use std::io;
use std::ops::Range;
use std::sync::OnceLock;

const MAGIC: u64 = u64::from_le_bytes(*b"HIPSHARE");

static FILE: OnceLock<File> = OnceLock::new();
/// The start and the end of all that has a handle and is not freed.
static EXPORTED: Mutex<BTreeSet<(usize, usize)>> = Mutex::new(BTreeSet::new());

#[derive(Default)]
pub struct Imports(Mutex<HashMap<Address, Mapping>>);

fn pages_around(start: usize, end: usize) -> Range<usize> {
    let page = system::page_bytes();
    start / page * page..end.next_multiple_of(page)
}

/// The parts of `pages` that no other process may be writing, in order.
fn private_parts(pages: Range<usize>, exported: &BTreeSet<(usize, usize)>) -> Vec<Range<usize>> {
    let (mut parts, mut next) = (Vec::new(), pages.start);
    for (start, end) in exported.range(..(pages.end, 0)) {
        let shared = pages_around(*start, *end);
        parts.push(next..shared.start);
        next = next.max(shared.end);
    }
    parts.push(next..pages.end);
    parts.retain(|part| !part.is_empty());
    parts
}

fn share(start: usize, end: usize) -> io::Result<&'static File> {
    let mut exported = EXPORTED.lock();
    let file = match FILE.get() {
        Some(file) => file,
        None => system::anonymous_file().map(|made| FILE.get_or_init(|| made))?,
    };
    let pages = pages_around(start, end);
    sharing::lengthen(file, pages.end as u64)?;
    for part in private_parts(pages, &exported) {
        // SAFETY: the pages are the allocator's, the handlers are in place, and the lock is held.
        unsafe { sharing::move_into_file(part, file) }?;
    }
    exported.insert((start, end));
    Ok(file)
}

pub fn export(address: Address, bytes: usize) -> Result<IpcHandle> {
    fault::install_handlers();
    let ticket = share(address as usize, address as usize + bytes).and_then(sharing::ticket_of);
    let [process, descriptor, inode] =
        ticket.map_err(|why| Error::unsupported(format!("the memory cannot be shared: {why}")))?;
    Ok(ipc_handle(&[
        MAGIC,
        process,
        descriptor,
        inode,
        address,
        bytes as u64,
    ]))
}

/// For an allocation that is being freed. A page that it has in common with another stays in the file.
pub fn withdraw(address: Address, bytes: usize) {
    let Some(file) = FILE.get() else { return };
    let (start, end) = (address as usize, address as usize + bytes);
    let mut exported = EXPORTED.lock();
    let within: Vec<_> = exported.range((start, 0)..(end, 0)).copied().collect();
    within.iter().for_each(|one| _ = exported.remove(one));
    let page = system::page_bytes();
    let own = start.next_multiple_of(page)..end / page * page;
    if !within.is_empty() && !own.is_empty() {
        // SAFETY: the pages lie within the allocation, which nothing uses.
        let outcome = unsafe { sharing::move_out_of_file(own, file) };
        _ = outcome.inspect_err(|why| log::warn!("freed memory stays shared: {why}"));
    }
}

impl Imports {
    pub fn open(&self, handle: &IpcHandle) -> Result<(Address, usize)> {
        let invalid = |why: &str| Error::new(ErrorKind::InvalidValue, why);
        let [magic, process, descriptor, inode, address, bytes, ..] = ipc_words(handle);
        let ticket = [process, descriptor, inode];
        if magic != MAGIC || sharing::is_own_ticket(ticket) {
            return Err(invalid("this is no handle of another process's CPU device"));
        }
        let gone = |why| invalid(&format!("the memory is gone, or another user's: {why}"));
        let file = sharing::open_ticket(ticket).map_err(gone)?;
        let length = file.metadata().map_err(gone)?.len();
        if bytes == 0 || address.saturating_add(bytes) > length {
            return Err(invalid("the handle is damaged"));
        }
        let pages = pages_around(address as usize, (address + bytes) as usize);
        let mapping = Mapping::of_file(&file, pages.start as u64, pages.len()).map_err(gone)?;
        let here = (mapping.address() + (address as usize - pages.start)) as Address;
        self.0.lock().insert(here, mapping);
        Ok((here, bytes as usize))
    }

    pub fn close(&self, address: Address) {
        self.0.lock().remove(&address);
    }
}

#[test]
fn a_page_moves_only_once() {
    let page = system::page_bytes();
    let exported = [
        (page + 1, page + 9),
        (3 * page - 1, 3 * page + 1),
        (9 * page, 10 * page),
    ];
    let parts = private_parts(0..6 * page, &exported.into());
    assert_eq!(parts, [0..page, 4 * page..6 * page]);
}

//! The libraries in the process, and the tables through which they call one another.

use libc::{Elf64_Phdr, Elf64_Sym, c_int, dl_phdr_info};
use std::ffi::{CStr, c_char, c_void};
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Tags of the dynamic section.
const DT_STRTAB: u64 = 5;
const DT_SYMTAB: u64 = 6;
/// Those of where each table of relocations lies, and of its size: for data, and for calls.
const RELOCATION_TABLES: [(u64, u64); 2] = [(7, 8), (23, 2)];

#[repr(C)]
struct Relocation {
    offset: usize,
    kind: u32,
    symbol: u32,
    addend: isize,
}

struct Loaded {
    displacement: usize,
    segments: Vec<Elf64_Phdr>,
}

fn all_loaded() -> Vec<Loaded> {
    unsafe extern "C" fn note(info: *mut dl_phdr_info, _: usize, all: *mut c_void) -> c_int {
        // SAFETY: the loader describes one file, and passes on the list from below.
        unsafe {
            let segments = std::slice::from_raw_parts((*info).dlpi_phdr, (*info).dlpi_phnum.into());
            (*all.cast::<Vec<Loaded>>()).push(Loaded {
                displacement: (*info).dlpi_addr as usize,
                segments: segments.to_vec(),
            });
        }
        0
    }
    let mut all = Vec::new();
    // SAFETY: `note` takes this list.
    unsafe { libc::dl_iterate_phdr(Some(note), (&raw mut all).cast()) };
    all
}

/// The displacement of each loaded file, as `loaded_file` gives it.
pub fn loaded_files() -> Vec<usize> {
    all_loaded().iter().map(|file| file.displacement).collect()
}

/// Sends the calls of `name` that the library with `code` in it makes to `replacement`. Returns
/// whether it has any.
///
/// # Safety
/// The library stays loaded, and the replacement can stand in for the function.
pub unsafe fn redirect_import(
    code: *const c_void,
    name: &CStr,
    replacement: *const c_void,
) -> bool {
    let holds_code = |file: &Loaded| {
        file.ranges(libc::PT_LOAD)
            .any(|it| it.contains(&code.addr()))
    };
    let Some(file) = all_loaded().into_iter().find(holds_code) else {
        return false;
    };
    // SAFETY: the library is loaded, and each slot holds the function's address.
    unsafe {
        let slots = file.slots_of(name).unwrap_or_default();
        !slots.is_empty() && slots.iter().all(|slot| file.write(*slot, replacement))
    }
}

impl Loaded {
    fn ranges(&self, kind: u32) -> impl Iterator<Item = Range<usize>> {
        let segments = (self.segments.iter()).filter(move |segment| segment.p_type == kind);
        segments.map(|segment| {
            let start = self.displacement + segment.p_vaddr as usize;
            start..start + segment.p_memsz as usize
        })
    }

    /// # Safety
    /// The file is loaded.
    unsafe fn slots_of(&self, name: &CStr) -> Option<Vec<usize>> {
        // SAFETY: the loader has mapped these tables, and made their addresses absolute.
        unsafe {
            let entries = table::<[u64; 2]>(self.ranges(libc::PT_DYNAMIC).next()?);
            let value = |tag| Some(entries.iter().find(|entry| entry[0] == tag)?[1] as usize);
            let names = value(DT_STRTAB)? as *const c_char;
            let symbols = value(DT_SYMTAB)? as *const Elf64_Sym;
            let is_wanted = |relocation: &&Relocation| {
                let symbol = &*symbols.add(relocation.symbol as usize);
                CStr::from_ptr(names.add(symbol.st_name as usize)) == name
            };
            let relocations = (RELOCATION_TABLES.into_iter())
                .filter_map(|(start, size)| Some(value(start)?..value(start)? + value(size)?))
                .flat_map(|range| table::<Relocation>(range));
            let slot = |relocation: &Relocation| self.displacement + relocation.offset;
            Some(relocations.filter(is_wanted).map(slot).collect())
        }
    }

    /// # Safety
    /// `slot` is one of this file's, and `function` may be called in place of what it holds.
    unsafe fn write(&self, slot: usize, function: *const c_void) -> bool {
        let page_bytes = crate::page_bytes();
        let page_of = |address: usize| address / page_bytes * page_bytes;
        // The loader protects the pages that lie wholly before the segment's end.
        let is_protected = (self.ranges(libc::PT_GNU_RELRO))
            .any(|range| (page_of(range.start)..page_of(range.end)).contains(&slot));
        // SAFETY: the page holds only data, and other threads see one function or the other.
        unsafe {
            let allow = |access| libc::mprotect(page_of(slot) as _, page_bytes, access) == 0;
            if is_protected && !allow(libc::PROT_READ | libc::PROT_WRITE) {
                return false;
            }
            AtomicUsize::from_ptr(slot as *mut usize).store(function.addr(), Ordering::Release);
            !is_protected || allow(libc::PROT_READ)
        }
    }
}

/// # Safety
/// The range holds values of this type for as long as they are used.
unsafe fn table<'a, T>(range: Range<usize>) -> &'a [T] {
    // SAFETY: the caller's promise.
    unsafe { std::slice::from_raw_parts(range.start as *const T, range.len() / size_of::<T>()) }
}

//! What a program's constructors and exit handlers call.

use super::{array, guarded, text};
use hipparcos_runtime::Address;
use hipparcos_runtime::openmp::{self, Library, OffloadEntry};

/// The linker gathers the entries of all offloading languages in one section.
const OPENMP: u16 = 1;

#[repr(C)]
struct Entry {
    reserved: u64,
    version: u16,
    language: u16,
    flags: u32,
    address: Address,
    name: Address,
    bytes: u64,
    data: u64,
    auxiliary: Address,
}

#[repr(C)]
struct Span<T>(*const T, *const T);

impl<T> Span<T> {
    /// # Safety
    /// The span lies in the program's own file.
    unsafe fn get(&self) -> &'static [T] {
        // SAFETY: the file stays loaded until its descriptor is unregistered.
        unsafe { array(self.0, (self.1.addr() - self.0.addr()) / size_of::<T>()) }
    }
}

#[repr(C)]
struct Image {
    code: Span<u8>,
    entries: Span<Entry>,
}

#[repr(C)]
struct Descriptor {
    image_count: u32,
    images: *const Image,
    entries: Span<Entry>,
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __tgt_register_lib(descriptor: &Descriptor) {
    // SAFETY: clang's linker wrapper wrote the descriptor, and all that it points to.
    let (images, entries) = unsafe {
        let images = array(descriptor.images, descriptor.image_count as usize);
        let images: Vec<_> = images.iter().map(|image| image.code.get()).collect();
        let own = descriptor
            .entries
            .get()
            .iter()
            .filter(|entry| entry.language == OPENMP);
        let entries = own.map(|entry| OffloadEntry {
            name: text(entry.name)
                .unwrap_or_default()
                .to_string_lossy()
                .into(),
            address: entry.address,
            bytes: entry.bytes,
            flags: entry.flags,
            data: entry.data,
        });
        (images, entries.collect())
    };
    openmp::register(Library::new(
        &raw const *descriptor as Address,
        &images,
        entries,
    ));
}

#[unsafe(no_mangle)]
extern "C" fn __tgt_unregister_lib(descriptor: Address) {
    // Late in the process's exit this fails, and there is then nothing to give back.
    let _ = guarded(|| openmp::unregister(descriptor));
}

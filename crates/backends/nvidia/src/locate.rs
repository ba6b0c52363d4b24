//! Finds NVIDIA's driver, even under `hipparcos run`, where a library of ours has its name.

use libloading::Library;
use std::env;
use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

const SONAME: &str = "libcuda.so.1";
/// Only our stand-in exports this.
const OUR_MARK: &[u8] = b"hipparcos_cuInit";
const LOADERS_CACHE: &str = "/etc/ld.so.cache";
const DEFAULT_FOLDERS: [&str; 2] = ["/usr/lib64", "/usr/lib"];

pub fn open() -> Option<Library> {
    let first = load(SONAME.as_ref())?;
    if !is_ours(&first) {
        return Some(first);
    }
    let mut others = other_places()
        .into_iter()
        .filter_map(|it| load(it.as_ref()));
    others.find(|library| !is_ours(library))
}

fn load(name: &OsStr) -> Option<Library> {
    // SAFETY: the library's initialisers are NVIDIA's or ours, made to run in any process.
    unsafe { Library::new(name) }.ok()
}

fn is_ours(library: &Library) -> bool {
    // SAFETY: the address is not used.
    unsafe { library.get::<*const ()>(OUR_MARK) }.is_ok()
}

/// Where the loader would have looked next. Its cache holds each library's path as a C string.
fn other_places() -> Vec<PathBuf> {
    let list = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
    let listed = env::split_paths(&list).map(|folder| folder.join(SONAME));
    let cache = std::fs::read(LOADERS_CACHE).unwrap_or_default();
    let cached = cache
        .split(|byte| *byte == 0)
        .map(|it| PathBuf::from(OsStr::from_bytes(it)));
    let cached = cached.filter(|it| it.is_absolute() && it.ends_with(SONAME));
    let defaults = DEFAULT_FOLDERS.map(|folder| PathBuf::from(folder).join(SONAME));
    listed.chain(cached).chain(defaults).collect()
}

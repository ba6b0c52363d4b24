//! The disk cache of compiled code. Whatever goes wrong with it costs only a recompile.
//!
//! A key is a list of parts, which the caller makes cover the source, the device, the driver and
//! the options. Our own build is added here.

mod folder;
#[cfg(test)]
mod tests;

pub use folder::{Folder, Usage};

use crate::identity;
use hipparcos_container::Digest;
use hipparcos_device::Result;
use hipparcos_settings as settings;
use hipparcos_system as system;
use std::env::var_os;
use std::path::PathBuf;
use std::sync::OnceLock;

const DEFAULT_MEGABYTES: u32 = 2048;

/// What the cache gave, or what was built.
pub struct Entry {
    pub bytes: Vec<u8>,
    /// A file that starts with these bytes, unless nothing could be stored or another user could
    /// swap it. Another process may evict it at any time.
    pub path: Option<PathBuf>,
}

/// The bytes stored under this key, or else what `build` gives, which is then stored. Among
/// threads and processes that ask at once, only one builds.
pub fn get_or_build(key: &[&[u8]], build: impl FnOnce() -> Result<Vec<u8>>) -> Result<Vec<u8>> {
    Ok(get_or_build_file(key, build)?.bytes)
}

/// The same, with the entry's file.
pub fn get_or_build_file(key: &[&[u8]], build: impl FnOnce() -> Result<Vec<u8>>) -> Result<Entry> {
    match folder() {
        Some(folder) => folder.get_or_build(digest_with_build(key), build),
        None => build().map(|bytes| Entry { bytes, path: None }),
    }
}

pub fn get(key: &[&[u8]]) -> Option<Entry> {
    folder()?.get(digest_with_build(key))
}

/// Stores or replaces an entry, if the disk allows.
pub fn put(key: &[&[u8]], bytes: &[u8]) {
    if let Some(folder) = folder() {
        folder.put(digest_with_build(key), bytes);
    }
}

/// The digest of a key's parts. Each part's length counts, so that their borders do.
pub fn digest(key: &[&[u8]]) -> Digest {
    let lengths = key.iter().flat_map(|part| part.len().to_le_bytes());
    let lengths: Vec<u8> = key.len().to_le_bytes().into_iter().chain(lengths).collect();
    Digest::of(&[&[lengths.as_slice()], key].concat())
}

fn digest_with_build(key: &[&[u8]]) -> Digest {
    digest(&[&[&identity::of_build().to_bytes()[..]], key].concat())
}

/// Where the settings put the cache. An empty setting turns it off.
pub fn location() -> Option<PathBuf> {
    let named =
        (settings::CACHE_DIR.entry.raw()).or_else(|| settings::CHIP_MODULE_CACHE_DIR.entry.raw());
    if let Some(named) = named {
        return (!named.is_empty()).then(|| named.into());
    }
    let absolute = |name| var_os(name).map(PathBuf::from).filter(|p| p.is_absolute());
    let caches = absolute("XDG_CACHE_HOME").or_else(|| Some(absolute("HOME")?.join(".cache")));
    Some(match caches {
        Some(caches) => caches.join("hipparcos"),
        None => std::env::temp_dir().join(format!("hipparcos-{}", system::user_id())),
    })
}

/// The size past which the entries used longest ago are evicted.
pub fn limit_bytes() -> u64 {
    let megabytes = settings::CACHE_MEGABYTES.get();
    u64::from(megabytes.map_or(DEFAULT_MEGABYTES, |given| given.0)) << 20
}

/// The cache itself, for entries that do not depend on our build.
pub fn folder() -> Option<&'static Folder> {
    static FOLDER: OnceLock<Option<Folder>> = OnceLock::new();
    let open = || {
        let path = location()?;
        Folder::private(&path, limit_bytes())
            .inspect_err(|error| log::warn!("the cache {} is not used: {error}", path.display()))
            .ok()
    };
    FOLDER.get_or_init(open).as_ref()
}

//! Files: who may write them, locks, and where we are installed.

use super::os;
use std::ffi::{CStr, OsStr};
use std::fs::{DirBuilder, File, Metadata};
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{Path, PathBuf};

/// In a folder of this mode, users can move only what is their own.
const STICKY: u32 = 0o1000;

pub fn user_id() -> u32 {
    // SAFETY: the call has no precondition.
    unsafe { libc::geteuid() }
}

/// Whether this user owns the file, and nobody else can write it.
pub fn is_private(metadata: &Metadata) -> bool {
    metadata.uid() == user_id() && only_owner_writes(metadata)
}

fn only_owner_writes(metadata: &Metadata) -> bool {
    // Where each user has a group of their own, new folders are writable by that group.
    let own_group = metadata.gid() == metadata.uid() && metadata.uid() != 0;
    metadata.mode() & if own_group { 0o002 } else { 0o022 } == 0
}

/// Whether a user other than this one and root can move a folder on the way to `path`.
pub fn can_be_replaced(path: &Path) -> bool {
    let is_firm = |folder: Metadata| {
        [0, user_id()].contains(&folder.uid())
            && (only_owner_writes(&folder) || folder.mode() & STICKY != 0)
    };
    !(path.ancestors()).all(|folder| folder.metadata().is_ok_and(is_firm))
}

/// Creates the folder if need be, and checks that no other user can write it.
pub fn create_private_folder(folder: &Path) -> io::Result<PathBuf> {
    DirBuilder::new()
        .recursive(true)
        .mode(0o700)
        .create(folder)?;
    let folder = folder.canonicalize()?;
    let open_to_all = |parent: &Path| {
        let mode = parent.metadata().map_or(0, |metadata| metadata.mode());
        mode & 0o002 != 0 && mode & STICKY == 0
    };
    if !is_private(&folder.metadata()?) || folder.ancestors().any(open_to_all) {
        return Err(io::Error::other("other users can write it"));
    }
    Ok(folder)
}

/// Takes the file's exclusive lock unless another holds it. Closing the file releases it.
pub fn try_lock(file: &File) -> io::Result<bool> {
    // SAFETY: the descriptor is open.
    if unsafe { libc::flock(file.as_raw_fd(), libc::LOCK_EX | libc::LOCK_NB) } == 0 {
        return Ok(true);
    }
    match io::Error::last_os_error() {
        error if error.kind() == io::ErrorKind::WouldBlock => Ok(false),
        error => Err(error),
    }
}

/// A child that the program has forked meanwhile would otherwise keep the lock.
pub fn unlock(file: &File) {
    // SAFETY: the descriptor is open.
    unsafe { libc::flock(file.as_raw_fd(), libc::LOCK_UN) };
}

/// A file with no name. Where the system allows, it is in memory and needs no writable disk.
pub fn anonymous_file() -> io::Result<File> {
    os::memory_file().map_or_else(tempfile::tempfile, Ok)
}

/// The library or executable that holds this code.
pub fn own_path() -> Option<PathBuf> {
    let address = own_path as *const libc::c_void;
    // SAFETY: the structure holds only pointers, for which zero is valid, and `dladdr` fills it.
    // The name that it gives lives as long as this code is loaded.
    let name = unsafe {
        let mut info: libc::Dl_info = std::mem::zeroed();
        let found = libc::dladdr(address, &mut info) != 0 && !info.dli_fname.is_null();
        found.then(|| CStr::from_ptr(info.dli_fname))?
    };
    let path = Path::new(OsStr::from_bytes(name.to_bytes()));
    if path.is_absolute() {
        return path.canonicalize().ok();
    }
    // A relative name may be from before a change of directory, or a bare command.
    os::mapped_file(address as u64)
}

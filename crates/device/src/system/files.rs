//! Files: who may write them, locks, and where we are installed.

use std::ffi::{CStr, OsStr};
use std::fs::{DirBuilder, File, Metadata};
use std::io;
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{Path, PathBuf};

pub fn user_id() -> u32 {
    // SAFETY: the call has no precondition.
    unsafe { libc::geteuid() }
}

/// Whether this user owns the file, and nobody else can write it.
pub fn is_private(metadata: &Metadata) -> bool {
    // Where each user has a group of their own, new folders are writable by that group.
    let own_group = metadata.gid() == metadata.uid() && metadata.uid() != 0;
    let forbidden = if own_group { 0o002 } else { 0o022 };
    metadata.uid() == user_id() && metadata.mode() & forbidden == 0
}

/// Creates the folder if need be, and checks that no other user can write or replace it.
pub fn create_private_folder(folder: &Path) -> io::Result<PathBuf> {
    DirBuilder::new()
        .recursive(true)
        .mode(0o700)
        .create(folder)?;
    let folder = folder.canonicalize()?;
    let open_to_all = |parent: &Path| {
        let mode = parent.metadata().map_or(0, |metadata| metadata.mode());
        mode & 0o002 != 0 && mode & libc::S_ISVTX == 0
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

/// A file in memory, which needs no writable disk.
pub fn anonymous_file() -> io::Result<File> {
    // SAFETY: the name is a C string.
    let descriptor = unsafe { libc::memfd_create(c"hipparcos".as_ptr(), libc::MFD_CLOEXEC) };
    if descriptor < 0 {
        return tempfile::tempfile();
    }
    // SAFETY: the descriptor is new, so nothing else owns it.
    Ok(unsafe { File::from_raw_fd(descriptor) })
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
    mapped_file(address as u64)
}

fn mapped_file(address: u64) -> Option<PathBuf> {
    let maps = std::fs::read_to_string("/proc/self/maps").ok()?;
    maps.lines().find_map(|line| {
        let (start, end) = line.split(' ').next()?.split_once('-')?;
        let range = u64::from_str_radix(start, 16).ok()?..u64::from_str_radix(end, 16).ok()?;
        let path = &line[line.find('/')?..];
        range.contains(&address).then(|| path.into())
    })
}

//! Files that another process of this user opens, and moving live memory into one.

use super::os;
use std::cell::Cell;
use std::fs::File;
use std::io;
use std::ops::Range;
use std::os::fd::AsRawFd;
use std::os::unix::fs::{FileExt, MetadataExt};
use std::sync::atomic::{AtomicU64, Ordering};

/// Names an open file by its process and descriptor. Its inode tells it from a later one there.
pub type FileTicket = [u64; 3];

pub fn ticket_of(file: &File) -> io::Result<FileTicket> {
    let descriptor = file.as_raw_fd() as u64;
    Ok([
        std::process::id().into(),
        descriptor,
        file.metadata()?.ino(),
    ])
}

pub fn is_own_ticket([process, ..]: FileTicket) -> bool {
    process == u64::from(std::process::id())
}

pub fn open_ticket([process, descriptor, inode]: FileTicket) -> io::Result<File> {
    let path = os::descriptor_path(process, descriptor).ok_or(io::ErrorKind::Unsupported)?;
    match std::fs::metadata(&path)? {
        found if found.is_file() && found.ino() == inode => {
            File::options().read(true).write(true).open(path)
        }
        _ => Err(io::ErrorKind::NotFound.into()),
    }
}

/// Makes the file at least this long. Passing the process's limit would raise a signal.
pub fn lengthen(file: &File, bytes: u64) -> io::Result<()> {
    let mut limit = libc::rlimit {
        rlim_cur: 0,
        rlim_max: 0,
    };
    // SAFETY: it fills the structure.
    unsafe { libc::getrlimit(libc::RLIMIT_FSIZE, &mut limit) };
    if bytes > limit.rlim_cur {
        return Err(io::Error::other("`ulimit -f` is too low"));
    }
    file.set_len(bytes.max(file.metadata()?.len()))
}

/// Counts the starts and the ends of moves, so it is odd during one.
static MOVES: AtomicU64 = AtomicU64::new(0);

/// For the handler of a fault: waits for a move, and says whether one may have been the cause. The
/// access is then tried again, and a real fault comes back.
pub(crate) fn may_have_met_move() -> bool {
    thread_local! {
        static SEEN: Cell<u64> = const { Cell::new(0) };
    }
    loop {
        match MOVES.load(Ordering::SeqCst) {
            0 => return false,
            count if count % 2 == 0 => return SEEN.replace(count) != count,
            _ => std::thread::yield_now(),
        }
    }
}

/// Moves whole pages into `file`, at the offset that is their address, and keeps them in place.
/// No write is lost: a thread that writes meanwhile waits in our handler of faults.
///
/// # Safety
/// The pages are the caller's and writable, [`crate::intercept_faults`] has been called, and no
/// other thread is in this function.
pub unsafe fn move_into_file(pages: Range<usize>, file: &File) -> io::Result<()> {
    /// Bounds a writer's wait, and the memory that exists twice.
    const PIECE_BYTES: usize = 8 << 20;
    pages.clone().step_by(PIECE_BYTES).try_for_each(|start| {
        MOVES.fetch_add(1, Ordering::SeqCst);
        // SAFETY: the caller's promise.
        let outcome = unsafe { move_piece(start, PIECE_BYTES.min(pages.end - start), file) };
        MOVES.fetch_add(1, Ordering::SeqCst);
        outcome
    })
}

/// # Safety
/// As for [`move_into_file`].
unsafe fn move_piece(start: usize, bytes: usize, file: &File) -> io::Result<()> {
    let (place, open) = (
        start as *mut libc::c_void,
        libc::PROT_READ | libc::PROT_WRITE,
    );
    let flags = libc::MAP_SHARED | libc::MAP_FIXED;
    // SAFETY: the pages are the caller's, and do not change while they are read-only.
    unsafe {
        check(libc::mprotect(place, bytes, libc::PROT_READ) == 0)?;
        let content = std::slice::from_raw_parts(place.cast(), bytes);
        let map = || libc::mmap(place, bytes, open, flags, file.as_raw_fd(), start as _) == place;
        let outcome = (file.write_all_at(content, start as u64)).and_then(|()| check(map()));
        outcome.inspect_err(|_| _ = libc::mprotect(place, bytes, open))
    }
}

/// Makes such pages zero and the process's own again, and frees their part of the file.
///
/// # Safety
/// The pages are the caller's, and nothing uses them.
pub unsafe fn move_out_of_file(pages: Range<usize>, file: &File) -> io::Result<()> {
    let (place, open) = (pages.start as *mut _, libc::PROT_READ | libc::PROT_WRITE);
    let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_NORESERVE | libc::MAP_FIXED;
    // SAFETY: the caller's promise.
    check(unsafe { libc::mmap(place, pages.len(), open, flags, -1, 0) } == place)?;
    os::free_part_of_file(file, pages);
    Ok(())
}

fn check(has_worked: bool) -> io::Result<()> {
    has_worked
        .then_some(())
        .ok_or_else(io::Error::last_os_error)
}

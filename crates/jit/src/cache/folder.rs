//! A folder of entries that many processes share.
//!
//! An entry is a file named after its key. It holds the content and then a checksum of key and
//! content, so a shared object can be loaded where it lies. It appears by a rename, whole.

use super::Entry;
use crate::compiler;
use hipparcos_container::Digest;
use hipparcos_device::Result;
use hipparcos_system as system;
use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Write};
use std::os::unix::fs::{FileExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

const CHECKSUM_BYTES: usize = 16;
const KEY_DIGITS: usize = 32;
/// Holds a running total of the entries' sizes, which spares most writers a look at all of them.
const TOTAL_FILE: &str = "hipparcos-total";
/// An entry's time of last use is kept to this precision, so that most hits write nothing.
const USE_PRECISION: Duration = Duration::from_secs(3600);

pub struct Folder {
    path: PathBuf,
    limit_bytes: u64,
    /// Entries must be this user's own.
    private: bool,
    /// No other user can make an entry's path name another file once it has been checked.
    has_firm_paths: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    pub entries: usize,
    pub bytes: u64,
}

struct Stored {
    used: SystemTime,
    bytes: u64,
    path: PathBuf,
}

impl Folder {
    /// Opens or creates a folder that only this user can write.
    pub fn private(path: &Path, limit_bytes: u64) -> io::Result<Self> {
        let path = system::create_private_folder(path)?;
        Ok(Self {
            has_firm_paths: !system::can_be_replaced(&path),
            path,
            limit_bytes,
            private: true,
        })
    }

    /// A folder that is installed with the runtime library, and so is trusted as much as that is.
    pub fn installed(path: &Path) -> Self {
        Self {
            path: path.into(),
            limit_bytes: u64::MAX,
            private: false,
            has_firm_paths: true,
        }
    }

    pub fn get_or_build(
        &self,
        key: Digest,
        build: impl FnOnce() -> Result<Vec<u8>>,
    ) -> Result<Entry> {
        if let Some(entry) = self.get(key) {
            return Ok(entry);
        }
        let lock_path = self.file(key, "lock");
        let _lock = lock(&lock_path, compiler::time_limit());
        let entry = self.get(key).map(Ok).unwrap_or_else(|| {
            let bytes = build()?;
            let path = self.put(key, &bytes).filter(|_| self.has_firm_paths);
            Ok(Entry { bytes, path })
        });
        let _ = fs::remove_file(lock_path);
        entry
    }

    pub fn get(&self, key: Digest) -> Option<Entry> {
        let path = self.file(key, "bin");
        let mut file = File::open(&path).ok()?;
        let metadata = file.metadata().ok()?;
        if self.private && !system::is_private(&metadata) {
            log::warn!("{} is not trusted: others can write it", path.display());
            return None;
        }
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).ok()?;
        let stored = bytes.split_off(bytes.len().saturating_sub(CHECKSUM_BYTES));
        if stored != checksum(key, &bytes) {
            log::warn!("{} is damaged", path.display());
            return None;
        }
        let age = metadata.modified().ok().and_then(|at| at.elapsed().ok());
        if self.private && age > Some(USE_PRECISION) {
            let _ = file.set_modified(SystemTime::now());
        }
        let path = self.has_firm_paths.then_some(path);
        Some(Entry { bytes, path })
    }

    /// Stores an entry and gives its file, if the disk allows.
    pub fn put(&self, key: Digest, bytes: &[u8]) -> Option<PathBuf> {
        self.write(key, bytes)
            .inspect_err(|error| log::warn!("cannot write to {}: {error}", self.path.display()))
            .ok()
    }

    /// The same, with the reason for a failure.
    pub fn write(&self, key: Digest, bytes: &[u8]) -> io::Result<PathBuf> {
        let size = (bytes.len() + CHECKSUM_BYTES) as u64;
        if size > self.limit_bytes {
            return Err(io::Error::other("the entry is larger than the cache"));
        }
        let mut partial = tempfile::Builder::new()
            .prefix(self.file(key, "partial").file_name().unwrap_or_default())
            .tempfile_in(&self.path)?;
        partial.write_all(bytes)?;
        partial.write_all(&checksum(key, bytes))?;
        let path = self.file(key, "bin");
        partial.persist(&path)?;
        if self.private {
            self.account_for(size)?;
        }
        Ok(path)
    }

    pub fn usage(&self) -> io::Result<Usage> {
        let files = self.files()?;
        let is_entry = |file: &&Stored| file.path.extension().is_some_and(|end| end == "bin");
        Ok(Usage {
            entries: files.iter().filter(is_entry).count(),
            bytes: files.iter().map(|file| file.bytes).sum(),
        })
    }

    /// Removes the cache's own files, and no others.
    pub fn clear(&self) -> io::Result<()> {
        let files = self.files()?.into_iter().map(|file| file.path);
        for path in files.chain([self.path.join(TOTAL_FILE)]) {
            match fs::remove_file(path) {
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
                _ => {}
            }
        }
        Ok(())
    }

    fn file(&self, key: Digest, extension: &str) -> PathBuf {
        let name = format!("{:016x}{:016x}.{extension}", key.0, key.1);
        self.path.join(name)
    }

    /// Entries, and the locks and partial files of writers that are at work or were killed.
    fn files(&self) -> io::Result<Vec<Stored>> {
        let describe = |file: fs::DirEntry| {
            let name = file.file_name();
            let (key, kind) = name.to_str()?.split_once('.')?;
            let ours = key.len() == KEY_DIGITS
                && key.bytes().all(|digit| digit.is_ascii_hexdigit())
                && (kind == "bin" || kind == "lock" || kind.starts_with("partial"));
            let metadata = file.metadata().ok().filter(|_| ours)?;
            Some(Stored {
                used: metadata.modified().ok()?,
                bytes: metadata.len(),
                path: file.path(),
            })
        };
        let files = fs::read_dir(&self.path)?.flatten();
        Ok(files.filter_map(describe).collect())
    }

    fn account_for(&self, added: u64) -> io::Result<()> {
        let Locked(file) = &lock(&self.path.join(TOTAL_FILE), Duration::from_secs(2))?;
        let mut total = [0; 8];
        let known = file.read_exact_at(&mut total, 0).is_ok();
        let mut total = u64::from_le_bytes(total).saturating_add(added);
        if !known || total > self.limit_bytes {
            total = self.evict()?;
        }
        file.write_all_at(&total.to_le_bytes(), 0)
    }

    /// Makes room if the folder is over its limit, and gives the size that is left.
    fn evict(&self) -> io::Result<u64> {
        let mut files = self.files()?;
        let mut total: u64 = files.iter().map(|file| file.bytes).sum();
        if total <= self.limit_bytes {
            return Ok(total);
        }
        files.sort_by_key(|file| file.used);
        for file in files {
            if total > self.limit_bytes / 4 * 3 && fs::remove_file(&file.path).is_ok() {
                total -= file.bytes;
            }
        }
        Ok(total)
    }
}

fn checksum(key: Digest, content: &[u8]) -> [u8; CHECKSUM_BYTES] {
    Digest::of(&[&key.to_bytes(), content]).to_bytes()
}

struct Locked(File);

impl Drop for Locked {
    fn drop(&mut self) {
        system::unlock(&self.0);
    }
}

/// Opens and locks a file. The lock only saves work, so we go on without it if the file system
/// has no locks, or if its holder is stuck.
fn lock(path: &Path, patience: Duration) -> io::Result<Locked> {
    let mut options = OpenOptions::new();
    let options = options.read(true).write(true).create(true).mode(0o600);
    let file = options.open(path)?;
    let start = Instant::now();
    while matches!(system::try_lock(&file), Ok(false)) && start.elapsed() < patience {
        let pause = start.elapsed() / 16;
        std::thread::sleep(pause.clamp(Duration::from_micros(200), Duration::from_millis(50)));
    }
    Ok(Locked(file))
}

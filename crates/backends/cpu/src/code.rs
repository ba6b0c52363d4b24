//! One compiled variant of a kernel, loaded as a shared object so that gdb and perf see it.

use crate::repeats::Repeats;
use hipparcos_container::{Container, Kernel};
use hipparcos_device::{Error, ErrorKind, Result};
use hipparcos_jit::cache::Entry;
use hipparcos_job::cpu_abi::{self, Clocks, Facts, RunBlocks, RunThread};
use hipparcos_system as system;
use libloading::os::unix::{Library, RTLD_LOCAL, RTLD_NOW};
use std::ffi::{CStr, c_char};
use std::fs::File;
use std::io::Write;
use std::os::fd::AsRawFd;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

#[derive(Clone, Copy)]
pub enum EntryPoint {
    Blocks(RunBlocks),
    Thread(RunThread),
}

pub struct Code {
    /// The kernel's name.
    pub name: String,
    pub container: Arc<Container>,
    pub facts: Facts,
    pub entry: EntryPoint,
    pub repeats: Repeats,
    _library: Library,
    /// Kept for a kernel built with `-G`, so that a debugger that attaches later finds its lines.
    _file: Option<File>,
}

impl Code {
    pub fn load(kernel: &Kernel, container: &Arc<Container>, compiled: &Entry) -> Result<Self> {
        Self::try_load(kernel, container, compiled).map_err(|why| {
            let message = format!("cannot load the code of {}: {why}", kernel.name);
            Error::new(ErrorKind::CompilerLost, message)
        })
    }

    fn try_load(
        kernel: &Kernel,
        container: &Arc<Container>,
        compiled: &Entry,
    ) -> std::result::Result<Self, Failure> {
        // The entry may have been evicted since, or its disk may forbid running code.
        let (library, file) = match compiled.path.as_deref().map(open) {
            Some(Ok(library)) => (library, None),
            _ => open_from_memory(&compiled.bytes)?,
        };
        // SAFETY: our compiler made the library, and gives these symbols these types.
        let (facts, entry) = unsafe {
            let text = *library.get::<*const c_char>(cpu_abi::FACTS.as_bytes())?;
            let facts: Facts = serde_json::from_slice(CStr::from_ptr(text).to_bytes())?;
            let entry = match facts.vectorised {
                true => EntryPoint::Blocks(*library.get(cpu_abi::RUN_BLOCKS.as_bytes())?),
                false => EntryPoint::Thread(*library.get(cpu_abi::RUN_THREAD.as_bytes())?),
            };
            if let Ok(clocks) = library.get::<*mut Clocks>(cpu_abi::CLOCKS.as_bytes()) {
                clocks.write(crate::clocks::CLOCKS);
            }
            (facts, entry)
        };
        Ok(Self {
            name: kernel.name.clone(),
            container: Arc::clone(container),
            facts,
            entry,
            repeats: Repeats::default(),
            _library: library,
            _file: file.filter(|_| kernel.debug),
        })
    }
}

type Failure = Box<dyn std::error::Error>;

fn open(path: &Path) -> std::result::Result<Library, libloading::Error> {
    // SAFETY: a kernel's library has no initialisers.
    unsafe { Library::open(Some(path), RTLD_NOW | RTLD_LOCAL) }
}

fn open_from_memory(bytes: &[u8]) -> std::result::Result<(Library, Option<File>), Failure> {
    let mut file = system::anonymous_file()?;
    file.write_all(bytes)?;
    // A debugger opens this path too, so it must not say `self`.
    let path = system::descriptor_path(std::process::id().into(), file.as_raw_fd() as u64);
    let path = spelled_anew(&path.ok_or("its file has no path")?);
    Ok((open(&path)?, Some(file)))
}

/// The loader knows a library by its path, and a closed descriptor's number is used again. So each
/// path has the bits of a count in it, as steps that lead nowhere.
fn spelled_anew(path: &Path) -> PathBuf {
    static COUNT: AtomicU64 = AtomicU64::new(0);
    let bits = format!("{:b}", COUNT.fetch_add(1, Ordering::Relaxed));
    let steps = bits.replace('0', "/.").replace('1', "//.");
    format!("{steps}{}", path.display()).into()
}

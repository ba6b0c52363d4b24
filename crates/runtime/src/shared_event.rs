//! The state of an interprocess event: two counters in a file that the processes share.

use crate::stream::{Command, Stream};
use crate::{Code, Error, Result, ensure};
use hipparcos_device::IpcHandle;
use hipparcos_system as system;
use std::fs::File;
use std::os::fd::AsRawFd;
use std::os::unix::fs::{FileExt, MetadataExt};
use std::sync::Arc;
use std::time::Duration;

/// Where the file counts the records that were queued, and those that were reached.
const RECORDED: u64 = 0;
const REACHED: u64 = 8;
const TICKET_MAGIC: u64 = u64::from_le_bytes(*b"HIPEVENT");

pub struct SharedEvent(File);

fn failure(error: std::io::Error) -> Error {
    Code::OperatingSystem.because(format!("an interprocess event failed: {error}"))
}

impl SharedEvent {
    pub fn create() -> Result<Arc<Self>> {
        let file = system::anonymous_file().map_err(failure)?;
        file.set_len(16).map_err(failure)?;
        Ok(Arc::new(Self(file)))
    }

    /// Names the file by its process and descriptor. Its inode tells it from a later one there.
    pub fn ticket(&self) -> Result<IpcHandle> {
        let inode = self.0.metadata().map_err(failure)?.ino();
        let words = [
            TICKET_MAGIC,
            std::process::id().into(),
            self.0.as_raw_fd() as u64,
            inode,
        ];
        let mut ticket = [0; 64];
        ticket[..32].copy_from_slice(words.map(u64::to_le_bytes).as_flattened());
        Ok(ticket)
    }

    pub fn open(ticket: &IpcHandle) -> Result<Arc<Self>> {
        let words = ticket.as_chunks().0;
        let [magic, process, descriptor, inode] =
            [0, 1, 2, 3].map(|at| u64::from_le_bytes(words[at]));
        ensure(
            magic == TICKET_MAGIC,
            Code::InvalidValue,
            "this is no event's handle",
        )?;
        ensure(
            process != u64::from(std::process::id()),
            Code::InvalidContext,
            "the event is this process's own",
        )?;
        let path = system::descriptor_path(process, descriptor).ok_or_else(|| {
            Code::NotSupported.because("this system cannot share events between processes")
        })?;
        let is_same =
            std::fs::metadata(&path).is_ok_and(|found| found.ino() == inode && found.len() == 16);
        ensure(
            is_same,
            Code::InvalidValue,
            "the event is gone, or another user's",
        )?;
        Ok(Arc::new(Self(
            File::options()
                .read(true)
                .write(true)
                .open(path)
                .map_err(failure)?,
        )))
    }

    fn read(&self, counter: u64) -> Result<u64> {
        let mut bytes = [0; 8];
        self.0.read_exact_at(&mut bytes, counter).map_err(failure)?;
        Ok(u64::from_le_bytes(bytes))
    }

    fn raise(&self, counter: u64, value: u64) -> Result<()> {
        self.0
            .write_all_at(&value.max(self.read(counter)?).to_le_bytes(), counter)
            .map_err(failure)
    }

    pub(crate) fn record(self: &Arc<Self>, stream: &Arc<Stream>) -> Result<()> {
        let (event, number) = (self.clone(), self.read(RECORDED)? + 1);
        stream.submit(Command::Host(Box::new(move || {
            event.raise(REACHED, number)
        })))?;
        self.raise(RECORDED, number)
    }

    pub(crate) fn is_reached(&self) -> Result<bool> {
        Ok(self.read(RECORDED)? <= self.read(REACHED)?)
    }

    /// A function that waits for the records made so far.
    pub(crate) fn waiter(self: &Arc<Self>) -> Result<impl FnOnce() -> Result<()> + Send + 'static> {
        let (event, number) = (self.clone(), self.read(RECORDED)?);
        Ok(move || {
            while event.read(REACHED)? < number {
                std::thread::sleep(Duration::from_micros(50));
            }
            Ok(())
        })
    }
}

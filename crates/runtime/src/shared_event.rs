//! The state of an interprocess event: two counters in a file that the processes share.

use crate::stream::{Command, Stream};
use crate::{Code, Error, Result, ensure};
use hipparcos_device::{IpcHandle, ipc_handle, ipc_words};
use hipparcos_system::{self as system, sharing};
use std::fs::File;
use std::os::unix::fs::FileExt;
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

    pub fn ticket(&self) -> Result<IpcHandle> {
        let [process, descriptor, inode] = sharing::ticket_of(&self.0).map_err(failure)?;
        Ok(ipc_handle(&[TICKET_MAGIC, process, descriptor, inode]))
    }

    pub fn open(ticket: &IpcHandle) -> Result<Arc<Self>> {
        let [magic, process, descriptor, inode, ..] = ipc_words(ticket);
        let ticket = [process, descriptor, inode];
        ensure(
            magic == TICKET_MAGIC,
            Code::InvalidValue,
            "this is no event's handle",
        )?;
        ensure(
            !sharing::is_own_ticket(ticket),
            Code::InvalidContext,
            "the event is this process's own",
        )?;
        match sharing::open_ticket(ticket) {
            Ok(file) if file.metadata().is_ok_and(|it| it.len() == 16) => Ok(Arc::new(Self(file))),
            Err(why) if why.kind() == std::io::ErrorKind::Unsupported => {
                Err(Code::NotSupported.because("this system cannot share events between processes"))
            }
            _ => Err(Error::invalid("the event is gone, or another user's")),
        }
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

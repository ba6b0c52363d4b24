//! The temporary folder of one run. A second process removes it if a signal ends this one.

use anyhow::{Context, Result};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

/// The name by which the driver knows that it is that second process.
pub const SWEEPER: &str = "hipparcos-sweeper";
const PREFIX: &str = "hipparcos-";

pub(crate) struct Scratch {
    folder: tempfile::TempDir,
    sweeper: Option<Child>,
}

impl Scratch {
    pub fn new() -> Result<Self> {
        let folder = tempfile::Builder::new().prefix(PREFIX).tempdir();
        let folder = folder.context("cannot make a temporary folder")?;
        let mut sweeper = Command::new(std::env::current_exe()?);
        // In a group of its own, it does not get the terminal's signals.
        sweeper.arg0(SWEEPER).arg(folder.path()).process_group(0);
        (sweeper.stdin(Stdio::piped()).stdout(Stdio::null())).stderr(Stdio::null());
        let sweeper = sweeper.spawn().ok();
        Ok(Self { folder, sweeper })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // Waiting closes its input.
        drop(self.sweeper.as_mut().map(Child::wait));
    }
}

/// Removes the folder when standard input ends, as it does with the process that writes to it.
pub fn sweep(folder: &Path) -> Result<()> {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    anyhow::ensure!(name.starts_with(PREFIX), "{name} is not a folder of ours");
    std::io::copy(&mut std::io::stdin(), &mut std::io::sink())?;
    Ok(std::fs::remove_dir_all(folder)?)
}

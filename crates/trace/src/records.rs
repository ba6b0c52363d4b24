//! How a running program tells `hipparcos check` and `hipparcos trace` what happens.
//!
//! A setting names a file, to which every process adds lines of JSON. Each write is whole, so the
//! ranks of an MPI job can share the file, and a crash loses nothing that was written.

use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fs::{File, OpenOptions};
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;

pub struct Records(File);

impl Records {
    /// Opens the file that `setting` names, which the tool has created.
    pub fn from_setting(setting: &str) -> Option<Self> {
        let path = std::env::var_os(setting)?;
        let file = OpenOptions::new().append(true).open(path);
        let report = |error: &_| log::error!("cannot open the file of {setting}: {error}");
        file.inspect_err(report).ok().map(Self)
    }

    pub fn add<T: Serialize>(&self, records: impl IntoIterator<Item = T>) {
        let mut lines = Vec::new();
        for record in records {
            lines.extend(serde_json::to_vec(&record).unwrap_or_default());
            lines.push(b'\n');
        }
        if let Err(error) = (&self.0).write_all(&lines) {
            log::error!("cannot write a record: {error}");
        }
    }
}

pub fn read<T: DeserializeOwned>(path: &Path) -> io::Result<Vec<T>> {
    let lines = BufReader::new(File::open(path)?).lines();
    lines
        .map(|line| Ok(serde_json::from_str(&line?)?))
        .collect()
}

//! Remembers results in the cache, with the state of the files that they came from.

use crate::Source;
use crate::build::Built;
use hipparcos_container::Digest;
use hipparcos_jit::cache;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

#[derive(PartialEq, Serialize, Deserialize)]
enum State {
    Absent,
    /// For our own files, which change only with an installation.
    Stamp(u64, SystemTime),
    Content(Digest),
}

#[derive(Serialize, Deserialize)]
struct Record {
    files: Vec<(PathBuf, State)>,
    log: String,
}

pub fn key(source: &Source, options: &[String]) -> [u8; 16] {
    let settings = ["CPATH", "CPLUS_INCLUDE_PATH", "HIPPARCOS_CLANG"].map(std::env::var_os);
    let Source {
        dialect,
        name,
        text,
        headers,
        expressions,
    } = source;
    let context = format!(
        "{dialect:?} {name:?} {expressions:?} {options:?} {settings:?} {:?}",
        std::env::current_dir().ok()
    );
    let mut parts = vec![context.as_bytes(), text];
    parts.extend(
        headers
            .iter()
            .flat_map(|(name, text)| [name.as_bytes(), text]),
    );
    cache::digest(&parts).to_bytes()
}

fn stamp(path: &Path) -> State {
    let facts = fs::metadata(path).ok().filter(|facts| facts.is_file());
    facts
        .and_then(|facts| Some(State::Stamp(facts.len(), facts.modified().ok()?)))
        .unwrap_or(State::Absent)
}

fn content(path: &Path) -> State {
    fs::read(path).map_or(State::Absent, |bytes| State::Content(Digest::of(&[&bytes])))
}

/// The code and its log, unless a file has changed.
pub fn recall(key: &[u8]) -> Option<(Vec<u8>, String)> {
    let entry = cache::get(&[b"source", key])?.bytes;
    let end = entry.iter().position(|byte| *byte == b'\n')?;
    let record: Record = serde_json::from_slice(&entry[..end]).ok()?;
    let unchanged = |(path, state): &(PathBuf, State)| match state {
        State::Content(_) => content(path) == *state,
        _ => stamp(path) == *state,
    };
    record
        .files
        .iter()
        .all(unchanged)
        .then(|| (entry[end + 1..].to_vec(), record.log))
}

pub fn remember(key: &[u8], built: &Built) {
    let inputs: BTreeSet<_> = built.inputs.iter().collect();
    let (clang, mut files) = (built.inputs.last(), Vec::new());
    for path in &inputs {
        // A file written since the start may not be the one that clang read.
        if !matches!(stamp(path), State::Stamp(_, modified) if modified < built.started) {
            return;
        }
        let is_ours = path.starts_with(&built.own_headers) || Some(*path) == clang;
        files.push((
            path.to_path_buf(),
            if is_ours { stamp(path) } else { content(path) },
        ));
    }
    files.extend(
        rivals(built, &inputs)
            .into_iter()
            .map(|path| (path.clone(), stamp(&path))),
    );
    if let Ok(record) = serde_json::to_vec(&Record {
        files,
        log: built.log.clone(),
    }) {
        cache::put(
            &[b"source", key],
            &[&record[..], b"\n", &built.code].concat(),
        );
    }
}

/// The paths at which a new file would be included instead of one of the program's headers.
fn rivals(built: &Built, inputs: &BTreeSet<&PathBuf>) -> BTreeSet<PathBuf> {
    let mut rivals = BTreeSet::new();
    for (rank, folder) in built.folders.iter().enumerate() {
        for name in inputs
            .iter()
            .filter_map(|path| path.strip_prefix(folder).ok())
        {
            rivals.extend(
                built.folders[..rank]
                    .iter()
                    .map(|earlier| earlier.join(name)),
            );
        }
    }
    rivals
}

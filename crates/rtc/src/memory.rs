//! Remembers results in the cache, with the state of the files that they came from.

use crate::Source;
use crate::build::{Built, Job};
use hipparcos_container::Digest;
use hipparcos_frontend::precompiled::FOLDER_SETTINGS;
use hipparcos_jit::{cache, identity};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs::{self, Metadata};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

#[derive(PartialEq, Serialize, Deserialize)]
enum State {
    Absent,
    Folder,
    /// A file that clang did not read.
    Unread,
    /// A file's size and time of change. Those of the precompiled header are too many to hash.
    Stamp(u64, SystemTime),
    Content(Digest),
}

#[derive(Serialize, Deserialize)]
struct Record {
    files: BTreeMap<PathBuf, State>,
    /// The preprocessor's output, where the files alone do not decide it.
    preprocessed: Option<Digest>,
    log: String,
}

pub fn key(source: &Source, options: &[String], clang: &Path) -> [u8; 16] {
    let settings = FOLDER_SETTINGS.map(std::env::var_os);
    let Source {
        dialect,
        name,
        text,
        headers,
        expressions,
    } = source;
    let tools = [identity::of_program(clang), identity::of_device_library()];
    let context = format!(
        "{dialect:?} {name:?} {expressions:?} {options:?} {settings:?} {tools:?} {:?} {:?}",
        hipparcos_frontend::Platform::chosen(),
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

/// Unlike the time of writing, this cannot be set, and moves when the file does.
fn changed(facts: &Metadata) -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::new(facts.ctime() as u64, facts.ctime_nsec() as u32)
}

fn presence(path: &Path) -> State {
    match fs::metadata(path) {
        Ok(facts) if facts.is_dir() => State::Folder,
        Ok(_) => State::Unread,
        Err(_) => State::Absent,
    }
}

fn stamp(path: &Path) -> State {
    let facts = fs::metadata(path);
    facts.map_or(State::Absent, |it| State::Stamp(it.len(), changed(&it)))
}

fn content(path: &Path) -> State {
    fs::read(path).map_or(State::Absent, |bytes| State::Content(Digest::of(&[&bytes])))
}

/// The code and its log, unless a file has changed or appeared.
pub fn recall(key: &[u8], job: &Job) -> Option<(Vec<u8>, String)> {
    let entry = cache::get(&[b"source", key])?.bytes;
    let end = entry.iter().position(|byte| *byte == b'\n')?;
    let record: Record = serde_json::from_slice(&entry[..end]).ok()?;
    let unchanged = |(path, state): (&PathBuf, &State)| match state {
        State::Content(_) => content(path) == *state,
        State::Stamp(..) => stamp(path) == *state,
        _ => presence(path) == *state,
    };
    let is_current = record.files.iter().all(unchanged)
        && (record.preprocessed.is_none() || record.preprocessed == job.preprocess());
    is_current.then(|| (entry[end + 1..].to_vec(), record.log))
}

pub fn remember(key: &[u8], built: &Built) {
    let record = describe(built).and_then(|record| serde_json::to_vec(&record).ok());
    if let Some(record) = record {
        let entry = [&record[..], b"\n", &built.code].concat();
        cache::put(&[b"source", key], &entry);
    }
}

fn describe(built: &Built) -> Option<Record> {
    let mut files = BTreeMap::new();
    for candidate in &built.candidates {
        // One folder that is missing stands for all the names below it.
        let missing = |path: &&Path| !path.as_os_str().is_empty() && !path.exists();
        let path = candidate.ancestors().take_while(missing).last();
        let path = path.unwrap_or(candidate);
        files.insert(path.to_owned(), presence(path));
    }
    files.extend(built.precompiled.iter().map(|it| (it.clone(), stamp(it))));
    files.extend(built.inputs.iter().map(|it| (it.clone(), content(it))));
    // A file that has changed since the start may not be the one that clang saw.
    let is_settled =
        |path: &PathBuf| fs::metadata(path).is_ok_and(|it| changed(&it) < built.started);
    let unread = files.iter().filter(|(_, state)| **state == State::Unread);
    let mut seen = (unread.map(|(path, _)| path).chain(&built.inputs)).chain(&built.precompiled);
    seen.all(is_settled).then(|| Record {
        files,
        preprocessed: built.preprocessed,
        log: built.log.clone(),
    })
}

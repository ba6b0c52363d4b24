//! Makes a linked program look for our libraries in its bundle, by editing its dynamic section.

use anyhow::{Context, Result, ensure};
use hipparcos_frontend::{
    FRONT_LIBRARY, LINK_LIBRARY, RUNTIME_BY_PATH, RUNTIME_LIBRARY, STATIC_FRONT,
};
use object::read::elf::ElfFile64;
use object::{Endianness, Object, ObjectSection, elf};
use std::ffi::CStr;
use std::path::Path;

const ENTRY_BYTES: usize = 16;

/// An entry of the dynamic section.
struct Entry {
    /// Its own offset in the file.
    offset: usize,
    tag: u32,
    /// For an entry that has a text, that text's offset among the names.
    value: usize,
}

struct Dynamic<'a> {
    file: &'a mut [u8],
    entries: Vec<Entry>,
    /// The offset of the names in the file.
    names: usize,
}

/// Writes over the paths that linking with our library left: a run path, or else the full path
/// that stands in for a static runtime.
pub fn relink(file: &mut [u8], lib: &str) -> Result<()> {
    let mut dynamic = Dynamic::read(file)?;
    let mut finds_runtime = false;
    for (start, old) in dynamic.texts(&[elf::DT_RUNPATH, elf::DT_RPATH]) {
        finds_runtime |= dynamic.overwrite(start, old.len(), &run_path(lib, &old, old.len()));
    }
    for (start, old) in dynamic.texts(&[elf::DT_NEEDED]) {
        if Path::new(&old).ends_with(RUNTIME_BY_PATH) {
            let new = format!("{lib}/{RUNTIME_LIBRARY}");
            finds_runtime |= dynamic.overwrite(start, old.len(), &new);
        } else if Path::new(&old).ends_with(STATIC_FRONT) {
            // The loader cannot match symbol versions to a needed name that has `$ORIGIN` in it.
            let used = FRONT_LIBRARY.len() + 1;
            finds_runtime = dynamic.overwrite(start, old.len(), FRONT_LIBRARY)
                && (finds_runtime
                    || dynamic.add_run_path(start + used, old.len().saturating_sub(used), lib));
        }
    }
    ensure!(
        finds_runtime,
        "it has no run path to replace: link it with -Wl,-rpath,'{lib}'"
    );
    Ok(())
}

/// Ours, then the program's other folders, as far as there is room.
fn run_path(ours: &str, old: &str, room: usize) -> String {
    let mut new = ours.to_owned();
    for folder in old.split(':').filter(|folder| !folder.is_empty()) {
        let has_runtime = Path::new(folder).join(LINK_LIBRARY).exists();
        if !has_runtime && new.len() + 1 + folder.len() <= room {
            new = format!("{new}:{folder}");
        }
    }
    new
}

impl<'a> Dynamic<'a> {
    fn read(file: &'a mut [u8]) -> Result<Self> {
        let parsed = ElfFile64::<Endianness>::parse(&*file)?;
        let section = |name| {
            let found = parsed.section_by_name(name);
            found.context("it is not linked dynamically")
        };
        let start = |name| Ok(section(name)?.file_range().unwrap_or_default().0 as usize);
        let (first, names): (Result<_>, Result<_>) = (start(".dynamic"), start(".dynstr"));
        let (words, _) = section(".dynamic")?.data()?.as_chunks();
        let offsets = (first?..).step_by(ENTRY_BYTES);
        let entry = |(pair, offset): (&[[u8; 8]], usize)| Entry {
            offset,
            tag: u64::from_le_bytes(pair[0]) as u32,
            value: u64::from_le_bytes(pair[1]) as usize,
        };
        let entries = words.chunks_exact(2).zip(offsets).map(entry).collect();
        Ok(Self {
            entries,
            names: names?,
            file,
        })
    }

    /// The texts of the entries with these tags, each with its offset among the names.
    fn texts(&self, tags: &[u32]) -> Vec<(usize, String)> {
        let text = |entry: &Entry| {
            let bytes = self.file.get(self.names.checked_add(entry.value)?..)?;
            let text = CStr::from_bytes_until_nul(bytes).ok()?.to_str().ok()?;
            Some((entry.value, text.to_owned()))
        };
        let wanted = self.entries.iter().filter(|it| tags.contains(&it.tag));
        wanted.filter_map(text).collect()
    }

    /// Returns whether `text` fits the `room` at this offset among the names.
    fn overwrite(&mut self, start: usize, room: usize, text: &str) -> bool {
        let fits = text.len() <= room;
        if fits {
            let place = &mut self.file[self.names + start..];
            place[..text.len()].copy_from_slice(text.as_bytes());
            place[text.len()] = 0;
        }
        fits
    }

    /// Puts a run path in free room among the names. Its entry is the old run path's, or one of
    /// the spare ones that most linkers leave before the last.
    fn add_run_path(&mut self, start: usize, room: usize, lib: &str) -> bool {
        let tags = [elf::DT_RUNPATH, elf::DT_RPATH];
        let (_, old) = self.texts(&tags).pop().unwrap_or_default();
        let is_free = |entry: &&Entry| tags.contains(&entry.tag) || entry.tag == elf::DT_NULL;
        let before_last = &self.entries[..self.entries.len().saturating_sub(1)];
        let Some(offset) = before_last.iter().find(is_free).map(|entry| entry.offset) else {
            return false;
        };
        let words = [elf::DT_RUNPATH.into(), start as u64].map(u64::to_le_bytes);
        self.file[offset..][..ENTRY_BYTES].copy_from_slice(words.as_flattened());
        self.overwrite(start, room, &run_path(lib, &old, room))
    }
}

//! Keeps the headers that every source file starts with precompiled, in the user's cache. They
//! are most of what clang reads of a small program.
//!
//! One entry lists the files that a set of flags reads. Another holds the precompiled header,
//! under a key that covers clang's build, and those files' sizes and times of change.

use crate::passes::PLUGIN_FLAG;
use crate::prerequisites;
use hipparcos_jit::{cache, compiler, identity};
use hipparcos_system::{self as system, Ending};
use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Flags that say where the program's own headers are. Leaving them out lets all of a
/// project's files share one precompiled header.
const FOLDER_FLAGS: [&str; 4] = ["-I", "-isystem", "-iquote", "-idirafter"];
pub const FOLDER_SETTINGS: [&str; 2] = ["CPATH", "CPLUS_INCLUDE_PATH"];

#[derive(Clone, Debug, PartialEq)]
pub struct Header {
    /// clang, with an empty source and the flags of the pass that will use the result.
    pub clang: Vec<String>,
    pub file: PathBuf,
    /// The folders that were left out of those flags.
    pub folders: Vec<PathBuf>,
}

/// Separates the folders, and the program's own forced includes, from the other flags.
pub fn split_flags(flags: &[String]) -> (Vec<String>, Vec<PathBuf>) {
    let (mut others, mut folders) = (Vec::new(), Vec::new());
    let mut words = flags.iter();
    while let Some(word) = words.next() {
        match FOLDER_FLAGS.iter().find_map(|flag| word.strip_prefix(flag)) {
            Some("") => folders.extend(words.next().map(PathBuf::from)),
            Some(folder) => folders.push(folder.into()),
            None if word == "-include" => drop(words.next()),
            None if word.starts_with("-X") => {
                others.extend([word].into_iter().chain(words.next()).cloned())
            }
            None => others.push(word.clone()),
        }
    }
    (others, folders)
}

/// Whether only comments and standard headers precede `#include <name>`.
pub fn starts_by_including(source: &str, name: &str) -> bool {
    let mut rest = source.trim_start_matches('\u{feff}');
    loop {
        rest = rest.trim_start();
        let (line, after) = rest.split_once(['\n', '\r']).unwrap_or((rest, ""));
        let included = line.strip_prefix("#include").map(str::trim_start);
        let included = included.and_then(|it| it.strip_prefix('<')?.trim_end().strip_suffix('>'));
        rest = match (included, rest.strip_prefix("/*")) {
            (Some(header), _) if header == name => return true,
            (Some(header), _) if is_standard(header) => after,
            (_, Some(comment)) => comment.split_once("*/").map_or("", |(_, after)| after),
            _ if line.starts_with("//") && !line.trim_end().ends_with('\\') => after,
            _ => return false,
        };
    }
}

fn is_standard(header: &str) -> bool {
    let c_library = [
        "assert.h", "math.h", "stdint.h", "stdio.h", "stdlib.h", "string.h", "time.h",
    ];
    !header.contains(['.', '/']) || c_library.contains(&header)
}

/// A precompiled header depends on clang and on files, and not on our build.
fn get(key: &[&[u8]]) -> Option<cache::Entry> {
    cache::folder()?.get(cache::digest(key))
}

fn put(key: &[&[u8]], bytes: &[u8]) -> Option<PathBuf> {
    cache::folder()?.put(cache::digest(key), bytes)
}

impl Header {
    /// The precompiled file, built if need be. Without one, the caller reads the headers as usual.
    pub fn obtain(&self, scratch: &Path) -> Option<PathBuf> {
        self.obtain_with_inputs(scratch).map(|(path, _)| path)
    }

    /// The same, with the files that it was made from.
    pub fn obtain_with_inputs(&self, scratch: &Path) -> Option<(PathBuf, Vec<PathBuf>)> {
        cache::folder()?;
        let settings = FOLDER_SETTINGS.map(std::env::var_os);
        let flags = format!("precompiled {:?} {:?} {settings:?}", self.clang, self.file);
        let known = get(&[flags.as_bytes()]).and_then(|list| {
            let inputs = prerequisites(&String::from_utf8(list.bytes).ok()?);
            Some((
                get(&[flags.as_bytes(), self.stamps(&inputs).as_bytes()])?,
                inputs,
            ))
        });
        let (path, inputs) = match known {
            Some((entry, inputs)) => (entry.path?, inputs),
            None => self.build(&flags, scratch)?,
        };
        (!self.is_shadowed(&inputs)).then_some((path, inputs))
    }

    fn build(&self, flags: &str, scratch: &Path) -> Option<(PathBuf, Vec<PathBuf>)> {
        let folder = tempfile::tempdir_in(scratch).ok()?;
        let (output, rule) = (folder.path().join("header"), folder.path().join("rule"));
        let mut clang = Command::new(&self.clang[0]);
        clang
            .args(&self.clang[1..])
            .args(["-S", "-Xclang", "-emit-pch"]);
        clang
            .args(["-fpch-instantiate-templates", "-include"])
            .arg(&self.file);
        clang.args(crate::dependency_flags(&rule));
        // This may be the user's own process, which a clang that hangs must not hold for ever.
        let finished = system::run(clang.arg("-o").arg(&output), &[], compiler::time_limit());
        matches!(finished.ok()?.ending, Ending::Exited(status) if status.success()).then_some(())?;
        let rule = fs::read_to_string(rule).ok()?;
        let inputs = prerequisites(&rule);
        let stamps = self.stamps(&inputs);
        let key = [flags.as_bytes(), stamps.as_bytes()];
        put(&key, &fs::read(output).ok()?);
        put(&key[..1], rule.as_bytes());
        Some((get(&key)?.path?, inputs))
    }

    fn stamps(&self, inputs: &[PathBuf]) -> String {
        let stamp = |path: &Path| {
            let facts = fs::metadata(path).ok().filter(|facts| facts.is_file());
            format!(
                "{:?}",
                facts.map(|facts| (facts.len(), facts.ctime(), facts.ctime_nsec()))
            )
        };
        let clang = identity::of_program(Path::new(&self.clang[0]));
        let stamps: String = inputs.iter().map(PathBuf::as_path).map(stamp).collect();
        let plugins = (self.clang.iter()).filter_map(|flag| flag.strip_prefix(PLUGIN_FLAG));
        let plugins: String = plugins.map(Path::new).map(stamp).collect();
        format!("{clang:?} {plugins} {stamps}")
    }

    /// Whether the program's folders could have supplied one of the headers.
    fn is_shadowed(&self, inputs: &[PathBuf]) -> bool {
        let names = inputs.iter().flat_map(|path| path.iter().rev().take(2));
        let names: HashSet<&OsStr> = names.filter(|name| *name != "include").collect();
        let listings = self
            .folders
            .iter()
            .filter_map(|folder| fs::read_dir(folder).ok());
        (listings.flatten().flatten()).any(|entry| names.contains(entry.file_name().as_os_str()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_header_moves_ahead_only_of_what_cannot_change_it() {
        let starts =
            |before| starts_by_including(&format!("{before}#include <hip/a.h>\r\n"), "hip/a.h");
        assert!(starts("") && starts("/* a\n */\n// b\n#include <vector>\n#include <math.h>\n"));
        for before in [
            "#define X\n",
            "#include \"b.h\"\n",
            "#include <b.h>\n",
            "/*",
            "// \\\n",
        ] {
            assert!(!starts(before), "{before}");
        }
    }
}

//! Which libraries a macOS program loads, and how to make it load those of its bundle.

use anyhow::{Context, Result, ensure};
use hipparcos_frontend::RUNTIME_LIBRARY;
use object::read::macho::{LoadCommandVariant, MachHeader};
use object::{Endianness, macho};
use std::path::{Path, PathBuf};
use std::process::Command;

/// The folder of the file that names a path.
const OWN_FOLDER: &str = "@loader_path";

#[derive(Default)]
pub struct Linkage {
    libraries: Vec<String>,
    run_paths: Vec<String>,
}

impl Linkage {
    /// Gives nothing for a file of another format.
    pub fn of(file: &[u8]) -> Option<Self> {
        let header = macho::MachHeader64::<Endianness>::parse(file, 0).ok()?;
        let (endian, mut found) = (header.endian().ok()?, Self::default());
        let mut commands = header.load_commands(endian, file, 0).ok()?;
        while let Some(command) = commands.next().ok()? {
            let (list, text) = match command.variant().ok()? {
                LoadCommandVariant::Dylib(it) => (&mut found.libraries, it.dylib.name),
                LoadCommandVariant::Rpath(it) => (&mut found.run_paths, it.path),
                _ => continue,
            };
            list.push(String::from_utf8_lossy(command.string(endian, text).ok()?).into_owned());
        }
        Some(found)
    }

    /// Where the loader finds the libraries that `program` names. The system's own are not files.
    pub fn find_libraries(&self, program: &Path) -> Vec<PathBuf> {
        let own = program.with_file_name(".").display().to_string();
        let expand = |path: &str| {
            let path = path.replace(OWN_FOLDER, &own);
            PathBuf::from(path.replace("@executable_path", &own))
        };
        let find = |name: &String| match name.strip_prefix("@rpath/") {
            Some(name) => (self.run_paths.iter())
                .map(|folder| expand(folder).join(name))
                .find(|path| path.is_file()),
            None => Some(expand(name)).filter(|path| path.is_file()),
        };
        self.libraries.iter().filter_map(find).collect()
    }

    /// `lib` leads from the file's folder to the bundle's libraries. Apple's tool signs the file anew.
    pub fn relink(&self, file: &Path, lib: &str) -> Result<()> {
        let edits = self.edits(lib);
        if edits.is_empty() {
            return Ok(());
        }
        let status = Command::new("install_name_tool")
            .args(edits)
            .arg(file)
            .status();
        let status = status.context("cannot run install_name_tool")?;
        ensure!(status.success(), "install_name_tool failed ({status})");
        Ok(())
    }

    /// The run path that led to the runtime leads into the bundle, and the others stay.
    fn edits(&self, lib: &str) -> Vec<String> {
        let new = format!("{OWN_FOLDER}{lib}");
        let has_runtime = |folder: &&String| Path::new(folder).join(RUNTIME_LIBRARY).exists();
        match self.run_paths.iter().find(has_runtime) {
            _ if self.run_paths.contains(&new) => Vec::new(),
            Some(old) => vec!["-rpath".into(), old.clone(), new],
            None => vec!["-add_rpath".into(), new],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A load command whose text follows `fields` more words.
    fn command(kind: u32, fields: u32, text: &str) -> Vec<u8> {
        let start = 12 + 4 * fields;
        let size = (start + text.len() as u32 + 1).next_multiple_of(8);
        let mut bytes = [kind, size, start].map(u32::to_le_bytes).concat();
        bytes.resize(start as usize, 0);
        bytes.extend(text.as_bytes());
        bytes.resize(size as usize, 0);
        bytes
    }

    #[test]
    fn the_runtime_is_found_and_its_run_path_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let (runtime, lib) = (folder.path().join(RUNTIME_LIBRARY), folder.path().display());
        std::fs::write(&runtime, "").unwrap();
        let commands = [
            command(macho::LC_LOAD_DYLIB, 3, "@rpath/libhipparcos.so.1"),
            command(macho::LC_LOAD_DYLIB, 3, "/usr/lib/libSystem.B.dylib"),
            command(macho::LC_RPATH, 0, "/absent"),
            command(macho::LC_RPATH, 0, &lib.to_string()),
        ]
        .concat();
        let (magic, size) = (macho::MH_MAGIC_64, commands.len() as u32);
        let header = [
            magic,
            macho::CPU_TYPE_ARM64,
            0,
            macho::MH_EXECUTE,
            4,
            size,
            0,
            0,
        ];
        let file = [header.map(u32::to_le_bytes).concat(), commands].concat();
        let linkage = Linkage::of(&file).unwrap();
        assert_eq!(linkage.find_libraries(Path::new("program")), [runtime]);
        let edits = ["-rpath", &lib.to_string(), "@loader_path/lib"];
        assert_eq!(linkage.edits("/lib"), edits);
        assert!(Linkage::of(b"\x7fELF").is_none());
    }
}

//! Names builds of Hipparcos and of LLVM by their content, so that no cache entry outlives its maker.
//!
//! A linker stores a hash of a program's content in it, the build ID. Reading that takes a few
//! small reads, however large the program is.

use crate::{cache, compiler};
use hipparcos_container::Digest;
use object::read::ReadCache;
use object::read::elf::{Dyn, FileHeader, ProgramHeader};
use object::{NativeEndian as Endian, ReadRef, elf};
use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

/// The runtime, in `lib`.
pub const RUNTIME_LIBRARY: &str = "libhipparcos.so.1";

/// The hash of a larger file that has no build ID is kept in the cache.
const QUICKLY_HASHED_BYTES: u64 = 1 << 20;
const LLVM_LIBRARIES: [&str; 2] = ["libLLVM", "libclang"];

/// Changes whenever the compiler, its LLVM or the runtime does.
pub fn of_build() -> Digest {
    static IDENTITY: OnceLock<Digest> = OnceLock::new();
    *IDENTITY.get_or_init(|| combine(&[of_program(&compiler::path()), of_runtime()]))
}

/// Stripping the library, as a packager may do to a bundle, does not change this.
pub fn of_runtime() -> Digest {
    static IDENTITY: OnceLock<Digest> = OnceLock::new();
    let path = || compiler::support_folder().with_file_name(RUNTIME_LIBRARY);
    *IDENTITY.get_or_init(|| read(&path()).0)
}

/// With the plugin to clang, which decides what a source means as much as the library does.
pub fn of_device_library() -> Digest {
    static IDENTITY: OnceLock<Digest> = OnceLock::new();
    let of_file = |name| read(&compiler::path().with_file_name(name)).0;
    *IDENTITY.get_or_init(|| combine(&["devlib.bc", "plugin.so"].map(of_file)))
}

/// A program, with the libraries of LLVM that it would load.
pub fn of_program(path: &Path) -> Digest {
    let (own, linkage) = read(path);
    let is_llvm = |name: &&OsString| {
        (LLVM_LIBRARIES.iter()).any(|start| name.as_bytes().starts_with(start.as_bytes()))
    };
    let folders = library_folders(path, &linkage);
    let find = |name| {
        let mut paths = folders.iter().map(|folder| folder.join(name));
        paths.find(|path| path.is_file())
    };
    let libraries = linkage.needed.iter().filter(is_llvm).filter_map(find);
    let parts = libraries.map(|library| read(&library).0).chain([own]);
    combine(&parts.collect::<Vec<_>>())
}

fn combine(parts: &[Digest]) -> Digest {
    let bytes: Vec<_> = parts.iter().flat_map(|part| part.to_bytes()).collect();
    Digest::of(&[&bytes])
}

/// What a program's headers say.
#[derive(Default)]
struct Linkage {
    build_id: Option<Digest>,
    needed: Vec<OsString>,
    /// `DT_RPATH`, which is searched before `LD_LIBRARY_PATH`.
    first_path: OsString,
    run_path: OsString,
}

/// A file that cannot be read counts as empty.
fn read(path: &Path) -> (Digest, Linkage) {
    let file = File::open(path).ok().map(ReadCache::new);
    let linkage = file.and_then(|file| linkage(&file)).unwrap_or_default();
    (linkage.build_id.unwrap_or_else(|| hash(path)), linkage)
}

fn hash(path: &Path) -> Digest {
    let of_content = || Digest::of(&[&fs::read(path).unwrap_or_default()]);
    let large = (path.metadata().ok()).filter(|facts| facts.len() > QUICKLY_HASHED_BYTES);
    let (Some(facts), Some(folder)) = (large, cache::folder()) else {
        return of_content();
    };
    // No program can set the time of a file's last change.
    let changed = (facts.ctime(), facts.ctime_nsec());
    let stamp = format!("hash {:?}", (path, facts.ino(), facts.len(), changed));
    let hashed = || Ok(of_content().to_bytes().to_vec());
    let entry = folder.get_or_build(Digest::of(&[stamp.as_bytes()]), hashed);
    entry.map_or_else(|_| of_content(), |entry| Digest::of(&[&entry.bytes]))
}

fn linkage(file: &ReadCache<File>) -> Option<Linkage> {
    let endian = Endian::default();
    let header = elf::FileHeader64::<Endian>::parse(file).ok()?;
    let segments = header.program_headers(endian, file).ok()?;
    let mut found = Linkage::default();
    for mut notes in (segments.iter()).filter_map(|segment| segment.notes(endian, file).ok()?) {
        while let Ok(Some(note)) = notes.next() {
            if (note.name(), note.n_type(endian)) == (elf::ELF_NOTE_GNU, elf::NT_GNU_BUILD_ID) {
                found.build_id = Some(Digest::of(&[note.desc()]));
            }
        }
    }
    let dynamic = (segments.iter()).find_map(|segment| segment.dynamic(endian, file).ok()?);
    let values = |tag| {
        let entries = dynamic.unwrap_or_default().iter();
        let wanted = entries.filter(move |entry| entry.tag32(endian) == Some(tag));
        wanted.map(|entry| entry.d_val(endian))
    };
    let offset_of = |address: u64| {
        segments.iter().find_map(|segment| {
            let within = address.checked_sub(segment.p_vaddr(endian))?;
            (within < segment.p_filesz(endian)).then(|| segment.p_offset(endian) + within)
        })
    };
    let names = values(elf::DT_STRTAB).find_map(offset_of);
    let text = |start: u64| {
        let range = names?.checked_add(start)?..file.len().ok()?;
        Some(OsStr::from_bytes(file.read_bytes_at_until(range, 0).ok()?).to_owned())
    };
    found.needed = values(elf::DT_NEEDED).filter_map(text).collect();
    found.first_path = values(elf::DT_RPATH).find_map(text).unwrap_or_default();
    found.run_path = values(elf::DT_RUNPATH).find_map(text).unwrap_or_default();
    Some(found)
}

/// Where the loader looks for the program's libraries, in order.
fn library_folders(program: &Path, linkage: &Linkage) -> Vec<PathBuf> {
    let setting = std::env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
    let architecture = std::env::consts::ARCH;
    let system = format!("/usr/local/lib:/usr/lib/{architecture}-linux-gnu:/usr/lib64:/usr/lib");
    let lists = [
        &linkage.first_path,
        &setting,
        &linkage.run_path,
        &system.into(),
    ];
    let expand = |folder: PathBuf| match folder.strip_prefix("$ORIGIN") {
        Ok(rest) => Some(program.canonicalize().ok()?.parent()?.join(rest)),
        Err(_) => Some(folder),
    };
    let lists = lists.into_iter().filter(|list| !list.is_empty());
    let folders = lists.flat_map(std::env::split_paths);
    folders.filter_map(expand).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::process::Command;

    fn build(folder: &Path, source: &str, arguments: &[&str]) {
        fs::write(folder.join("source.c"), source).unwrap();
        let mut compiler = Command::new("cc");
        compiler.current_dir(folder).arg("source.c").args(arguments);
        assert!(compiler.status().unwrap().success());
    }

    #[test]
    fn a_program_is_named_by_its_content_and_its_llvm() {
        for hashing in ["-Wl,--build-id", "-Wl,--build-id=none"] {
            let folder = tempfile::tempdir().unwrap();
            let (folder, program) = (folder.path(), folder.path().join("a.out"));
            let llvm = |version: u32| {
                let source = format!("int version(void) {{ return {version}; }}");
                build(folder, &source, &[hashing, "-shared", "-olibLLVM.so"]);
            };
            llvm(1);
            let source = "int version(void); int main(void) { return version(); }";
            let flags = [hashing, "-L.", "-lLLVM", "-Wl,-rpath,$ORIGIN"];
            build(folder, source, &flags);
            let first = of_program(&program);
            fs::copy(&program, folder.join("copy")).unwrap();
            assert_eq!(of_program(&folder.join("copy")), first);
            llvm(2);
            assert_ne!(of_program(&program), first);
            llvm(1);
            assert_eq!(of_program(&program), first);
            build(folder, &source.replace("return", "return -"), &flags);
            assert_ne!(of_program(&program), first);
        }
    }
}

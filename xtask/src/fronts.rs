//! Builds the fronts: the small libraries through which programs reach the runtime.
//!
//! The runtime exports the vendors' names as they are. In a process's global scope they would
//! capture the calls of every library that is meant for NVIDIA's or AMD's own. So a program needs a
//! front, which opens the runtime privately, and whose names have symbol versions.
//!
//! | a name that is | binds references with our version | with none | with a vendor's | `dlsym` |
//! |---|---|---|---|---|
//! | default (`@@`) | yes | yes | no | yes |
//! | hidden (`@`), of the first version | yes | yes | no | no |
//! | hidden, of a later version | yes | no | no | no |
//!
//! The linker takes only default names, so it is shown a twin of the front that programs load.
//!
//! A name with no version binds every reference, and NVIDIA's libcuda has only such names. So our
//! `cuda.h` sends the driver's calls to second names, which no other library has.

use crate::llvm::Llvm;
use crate::{files, process, root};
use anyhow::{Context, Result};
use hipparcos_frontend::{
    FRONT_LIBRARY, LINK_LIBRARY, OPENMP_FRONT, Prefix, RUNTIME_LIBRARY, STATIC_FRONT,
};
use object::{Object, ObjectSection, ObjectSymbol};
use std::path::{Path, PathBuf};
use std::process::Command;

/// The vendors give these names versions, so a reference with none comes from a library that was
/// linked without a runtime, and counts on its program's.
const FIRST_VERSION: &str = "HIPPARCOS_1";
/// NVIDIA's libcuda has no versions, so there a reference with none is meant for it.
const DRIVER_VERSION: &str = "HIPPARCOS_DRIVER_1";
/// What `__HIPPARCOS_OWN` puts before a name.
const OWN_PREFIX: &str = "hipparcos_";
const OPENMP_PREFIXES: [&str; 4] = ["omp_", "llvm_omp_", "__tgt_", "__wrap___kmpc_"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Front {
    /// What a program loads.
    Loaded,
    /// What `-lcudart` and the like find. It has the soname of the first, and works too, for
    /// whoever opens it by one of those names.
    Linked,
    /// Whoever links `cudart_static` sets no run path. This has no soname, and is therefore
    /// recorded by its full path. Its names must be default ones, so the driver's first names
    /// are left out.
    Static,
    /// libomp looks for an offloading library by name, so this has no versions. Only programs that
    /// offload need it.
    OpenMp,
}

impl Front {
    fn path(self, stage: &Prefix) -> PathBuf {
        match self {
            Self::Loaded => stage.lib().join(FRONT_LIBRARY),
            Self::Linked => stage.lib().join(LINK_LIBRARY),
            Self::Static => stage.private().join(STATIC_FRONT),
            Self::OpenMp => stage.lib().join(OPENMP_FRONT),
        }
    }

    fn soname(self) -> Option<&'static str> {
        match self {
            Self::Loaded | Self::Linked => Some(FRONT_LIBRARY),
            Self::Static => None,
            Self::OpenMp => Some(OPENMP_FRONT),
        }
    }

    /// The lines of assembly that export `name`.
    fn export(self, name: &str) -> String {
        let is_of_openmp = OPENMP_PREFIXES.iter().any(|start| name.starts_with(start));
        let signs = if self == Self::Loaded { "@" } else { "@@" };
        match self {
            _ if is_of_openmp != (self == Self::OpenMp) => String::new(),
            Self::OpenMp => format!("PLAIN {name}\n"),
            _ if !is_of_driver(name) => versioned(name, signs, FIRST_VERSION),
            Self::Static => format!("PLAIN {name}, {OWN_PREFIX}\n"),
            _ => versioned(name, signs, DRIVER_VERSION) + &format!("ENTRY {name}, {OWN_PREFIX}\n"),
        }
    }
}

fn versioned(name: &str, signs: &str, version: &str) -> String {
    format!("VERSIONED {name}, \"{name}{signs}{version}\"\n")
}

fn is_of_driver(name: &str) -> bool {
    let rest = name.strip_prefix("cu");
    rest.is_some_and(|rest| rest.starts_with(char::is_uppercase))
}

pub fn build(stage: &Prefix, llvm: &Llvm) -> Result<()> {
    let names = names_in(&stage.lib().join(RUNTIME_LIBRARY))?;
    for front in [Front::Loaded, Front::Linked, Front::Static, Front::OpenMp] {
        let folder = if front == Front::Static { "../" } else { "" };
        let mut flags = vec![format!("-DRUNTIME=\"{folder}{RUNTIME_LIBRARY}\"")];
        flags.extend(front.soname().map(|name| format!("-Wl,-soname,{name}")));
        let exports: String = names.iter().map(|name| front.export(name)).collect();
        link(&front.path(stage), &exports, &flags, llvm)?;
    }
    let script = format!("INPUT(AS_NEEDED(hipparcos/{STATIC_FRONT}))\n");
    files::write(&stage.lib().join("libcudart_static.a"), &script)?;
    let script = format!("INPUT(AS_NEEDED({OPENMP_FRONT} {LINK_LIBRARY}))\n");
    files::write(&stage.lib().join("libomptarget.so"), &script)
}

/// For a library whose names are hidden: what the linker, and `dlopen` of a link name, find.
pub fn build_twin(library: &Path, soname: &str, twin: &Path, llvm: &Llvm) -> Result<()> {
    link_twin(
        library,
        soname,
        Some(format!("-Wl,-soname,{soname}")),
        twin,
        llvm,
    )
}

/// The same one folder further down, for programs that set no run path, as [`Front::Static`] is.
pub fn build_static_twin(library: &Path, soname: &str, twin: &Path, llvm: &Llvm) -> Result<()> {
    link_twin(library, &format!("../{soname}"), None, twin, llvm)
}

fn link_twin(
    library: &Path,
    path: &str,
    soname_flag: Option<String>,
    twin: &Path,
    llvm: &Llvm,
) -> Result<()> {
    let export = |name: &String| versioned(name, "@@", FIRST_VERSION);
    let exports: String = names_in(library)?.iter().map(export).collect();
    let mut flags = vec![
        format!("-DRUNTIME=\"{path}\""),
        format!("-DVERSION=\"{FIRST_VERSION}\""),
    ];
    flags.extend(soname_flag);
    link(twin, &exports, &flags, llvm)
}

/// The driver's calls as NVIDIA's library has them, and under our second names.
pub fn driver_without_versions(runtime: &Path) -> Result<String> {
    let names = names_in(runtime)?
        .into_iter()
        .filter(|name| is_of_driver(name));
    Ok(names
        .map(|name| format!("PLAIN {name}\nENTRY {name}, {OWN_PREFIX}\n"))
        .collect())
}

/// The library's names that start with one of `starts`, as default names of a vendor's version.
pub fn with_version(library: &Path, starts: &[&str], version: &str) -> Result<String> {
    let mut names = names_in(library)?;
    names.retain(|name| starts.iter().any(|start| name.starts_with(start)));
    Ok(names
        .iter()
        .map(|name| versioned(name, "@@", version))
        .collect())
}

/// Turns a library's default names into hidden ones, which no version script can ask for.
pub fn hide_names(library: &Path) -> Result<()> {
    let mut bytes = std::fs::read(library)?;
    let file = object::File::parse(&*bytes)?;
    let versions = file
        .section_by_name(".gnu.version")
        .and_then(|it| it.file_range());
    let (versions, _) = versions.context("the library has no symbol versions")?;
    let entries: Vec<_> = functions_of(&file)
        .map(|it| versions as usize + 2 * it.index().0)
        .collect();
    for entry in entries {
        let version = u16::from_ne_bytes([bytes[entry], bytes[entry + 1]]);
        bytes[entry..][..2].copy_from_slice(&(version | object::elf::VERSYM_HIDDEN).to_ne_bytes());
    }
    Ok(std::fs::write(library, bytes)?)
}

fn functions_of<'data, 'file>(
    file: &'file object::File<'data>,
) -> impl Iterator<Item = object::Symbol<'data, 'file>> {
    (file.dynamic_symbols())
        .filter(|it| it.is_definition() && it.kind() == object::SymbolKind::Text)
}

pub fn names_in(library: &Path) -> Result<Vec<String>> {
    let bytes = std::fs::read(library)?;
    let file = object::File::parse(&*bytes)?;
    let names = functions_of(&file).map(|symbol| Ok(symbol.name()?.to_owned()));
    let mut names = names.collect::<Result<Vec<_>>>()?;
    names.sort();
    Ok(names)
}

fn link(output: &Path, exports: &str, flags: &[String], llvm: &Llvm) -> Result<()> {
    link_with_versions(
        output,
        exports,
        flags,
        &[FIRST_VERSION, DRIVER_VERSION],
        llvm,
    )
}

pub fn link_with_versions(
    output: &Path,
    exports: &str,
    flags: &[String],
    versions: &[&str],
    llvm: &Llvm,
) -> Result<()> {
    let version = |name| format!("{name} {{ local: front_*; }};\n");
    let script: String = versions.iter().map(version).collect();
    let scratch = root().join("target/fronts");
    let name = output.file_name().context("a front has a name")?.display();
    let (list, versions) = (
        scratch.join(format!("{name}.inc")),
        scratch.join(format!("{name}.map")),
    );
    files::write(&versions, &script)?;
    files::write(&list, exports)?;
    let sources = files::under(&root().join("crates/api/front"));
    let inputs = [&sources[..], &[list.clone(), versions.clone()]].concat();
    if !output.is_symlink() && files::is_fresh(output, &inputs) {
        return Ok(());
    }
    files::clear(output)?;
    let mut clang = Command::new(&llvm.system_clang);
    clang
        .args(["-shared", "-fPIC", "-O2", "-Wl,-z,nodelete"])
        .args(flags);
    clang.arg(format!("-DNAMES=\"{}\"", list.display()));
    clang.args(["-Xlinker", "--version-script", "-Xlinker"]);
    clang.arg(versions).args(sources).arg("-ldl");
    process::run(clang.arg("-o").arg(output))
}

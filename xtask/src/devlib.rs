//! Compiles the device library, `devlib/**/*.cpp`, into one bitcode file.

use crate::llvm::Llvm;
use crate::{files, process, root};
use anyhow::Result;
use hipparcos_frontend::{Dialect, Fusing, Side, Unit, prerequisites};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

pub fn build(llvm: &Llvm, output: &Path) -> Result<()> {
    let folder = root().join(format!("target/devlib/llvm-{}", llvm.major));
    let mut sources = files::under(&root().join("devlib"));
    sources.retain(|source| files::has_extension(source, &["cpp"]));
    let flags = flags(llvm);
    let flags_record = folder.join("flags");
    files::write(&flags_record, &format!("{flags:?}"))?;
    let mut modules = Vec::new();
    for source in &sources {
        let name = source.strip_prefix(root())?;
        let module = folder.join(name).with_extension("bc");
        let rule = module.with_extension("d");
        let inputs = [
            prerequisites(&std::fs::read_to_string(&rule).unwrap_or_default()),
            vec![rule.clone(), flags_record.clone()],
        ]
        .concat();
        if !files::is_fresh(&module, &inputs) {
            eprintln!("   Compiling {}", name.display());
            files::clear(&module)?;
            let mut clang = Command::new(llvm.program("clang"));
            clang.args(&flags).arg("-MF").arg(&rule);
            process::run(clang.arg(source).arg("-o").arg(&module))?;
            std::fs::File::open(&module)?.set_modified(std::time::SystemTime::now())?;
        }
        modules.push(module);
    }
    let list = folder.join("modules");
    files::write(&list, &format!("{modules:?}"))?;
    let library = folder.join("devlib.bc");
    if !files::is_fresh(&library, &[&modules[..], &[list]].concat()) {
        link(llvm, &modules, &library)?;
    }
    files::share(&library, output)
}

fn flags(llvm: &Llvm) -> Vec<OsString> {
    let include = root().join("include");
    let unit = Unit {
        // Nothing may drop a function that no kernel calls yet.
        relocatable: true,
        // The library's error bounds count on each rounding that its source spells out.
        fusing: Fusing::Never,
        ..Unit::new(Dialect::Cuda, llvm.major, &include)
    };
    let mut flags = unit.language(Side::Device);
    flags.extend(Unit::BITCODE.map(OsString::from));
    flags.extend(["-std=c++20", "-fno-exceptions", "-Wall", "-MD"].map(OsString::from));
    flags
}

/// Links, and tidies what every compilation would otherwise tidy again.
fn link(llvm: &Llvm, modules: &[PathBuf], library: &Path) -> Result<()> {
    let linked = library.with_extension("linked.bc");
    let mut linker = Command::new(llvm.program("llvm-link"));
    process::run(linker.args(modules).arg("-o").arg(&linked))?;
    files::clear(library)?;
    let mut optimiser = Command::new(llvm.program("opt"));
    optimiser.arg("-passes=function(sroa,early-cse,simplifycfg)");
    process::run(optimiser.arg(&linked).arg("-o").arg(library))
}

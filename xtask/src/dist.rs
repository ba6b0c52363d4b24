//! `./x dist`: a tarball and a Python wheel, which carry LLVM, and a Debian package, which
//! depends on it.

use crate::install::{self, Product};
use crate::{carried_llvm, files, process, root, tools, wheel};
use anyhow::Result;
use hipparcos_frontend::Prefix;
use std::path::{Path, PathBuf};
use std::process::Command;

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// Apart from `/usr`, where vendors' packages own `hipcc`, `nvcc` and the headers' names.
const DEBIAN_PREFIX: &str = "opt/hipparcos";

pub fn run(options: &Product) -> Result<()> {
    let builder = options.builder()?;
    let stage = builder.stage(&[])?;
    let folder = files::fresh_folder("dist")?;
    let name = format!("hipparcos-{VERSION}-{}-linux", std::env::consts::ARCH);
    let tree = Prefix::new(folder.join(&name));
    install::write_tree(&stage.root, &tree.root)?;
    carried_llvm::add(&tree, &builder.llvm)?;
    println!("{}", tarball(&folder, &name)?.display());
    let wheel = wheel::pack(&tree.root, &folder, VERSION, &c_library_version()?)?;
    println!("{}", wheel.display());
    // The package can depend only on an LLVM that is a package too.
    let clang = builder.llvm.program("clang");
    if !tools::succeeds(Command::new("dpkg").arg("--search").arg(&clang)) {
        eprintln!("No Debian package: {} is not from one.", clang.display());
        return Ok(());
    }
    debian_package(&stage.root, &folder, builder.llvm.major)
}

/// Packs the tree `name`, which lies in `folder`.
fn tarball(folder: &Path, name: &str) -> Result<PathBuf> {
    let tarball = folder.join(format!("{name}.tar.gz"));
    let mut tar = Command::new("tar");
    tar.current_dir(folder)
        .args(["--owner=0", "--group=0", "-czf"]);
    process::run(tar.arg(&tarball).arg(name))?;
    Ok(tarball)
}

/// What is built here needs this release of glibc, or a later one.
fn c_library_version() -> Result<String> {
    let answer = process::read(Command::new("getconf").arg("GNU_LIBC_VERSION"))?;
    Ok(answer.trim_start_matches("glibc ").to_owned())
}

fn debian_package(stage: &Path, folder: &Path, llvm: u32) -> Result<()> {
    let tree = folder.join("debian");
    install::write_tree(stage, &tree.join(DEBIAN_PREFIX))?;
    let program = format!("/{DEBIAN_PREFIX}/bin/hipparcos");
    files::symlink(program, &tree.join("usr/bin/hipparcos"))?;
    let copyright = "Hipparcos is under the MIT licence or Apache-2.0, as you choose.";
    let copyright = format!("{copyright}\nBoth are in /{DEBIAN_PREFIX}/share/doc/hipparcos.\n");
    files::write(&tree.join("usr/share/doc/hipparcos/copyright"), &copyright)?;
    for (_, file) in install::COMPLETIONS {
        let link = tree
            .join("usr/share")
            .join(file.replace("site-functions", "vendor-completions"));
        files::symlink(format!("/{DEBIAN_PREFIX}/share/{file}"), &link)?;
    }
    let usage = process::read(Command::new("du").arg("-sk").arg(&tree))?;
    let architecture = process::read(Command::new("dpkg").arg("--print-architecture"))?;
    let control = (std::fs::read_to_string(root().join("packaging/debian-control"))?)
        .replace("@VERSION@", VERSION)
        .replace("@ARCHITECTURE@", &architecture)
        .replace("@KIBIBYTES@", usage.split('\t').next().unwrap_or_default())
        .replace("@GLIBC@", &c_library_version()?)
        .replace("@LLVM@", &llvm.to_string());
    files::write(&tree.join("DEBIAN/control"), &control)?;
    let package = folder.join(format!("hipparcos_{VERSION}_{architecture}.deb"));
    let mut packer = Command::new("dpkg-deb");
    process::read(
        packer
            .args(["--root-owner-group", "-Zgzip", "--build"])
            .args([&tree, &package]),
    )?;
    println!("{}", package.display());
    Ok(std::fs::remove_dir_all(tree)?)
}

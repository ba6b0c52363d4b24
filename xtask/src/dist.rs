//! `./x dist`: a relocatable tarball, and a Debian package.

use crate::install::{self, Product};
use crate::{files, process, root};
use anyhow::Result;
use hipparcos_frontend::find_program;
use std::path::Path;
use std::process::Command;

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// Apart from `/usr`, where vendors' packages own `hipcc`, `nvcc` and the headers' names.
const DEBIAN_PREFIX: &str = "opt/hipparcos";

pub fn run(options: &Product) -> Result<()> {
    let builder = options.builder()?;
    let stage = builder.stage(&[])?;
    let folder = files::fresh_folder("dist")?;
    let tarball = tarball(&stage.root, &folder)?;
    println!("{}", tarball.display());
    match find_program("dpkg-deb") {
        Some(_) => debian_package(&stage.root, &folder, builder.llvm.major)?,
        None => eprintln!("No Debian package: dpkg-deb is missing."),
    }
    Ok(())
}

pub fn tarball(stage: &Path, folder: &Path) -> Result<std::path::PathBuf> {
    let name = format!("hipparcos-{VERSION}-{}-linux", std::env::consts::ARCH);
    install::write_tree(stage, &folder.join(&name))?;
    let tarball = folder.join(format!("{name}.tar.gz"));
    let mut tar = Command::new("tar");
    tar.current_dir(folder)
        .args(["--owner=0", "--group=0", "--remove-files", "-czf"]);
    process::run(tar.arg(&tarball).arg(name))?;
    Ok(tarball)
}

fn debian_package(stage: &Path, folder: &Path, llvm: u32) -> Result<()> {
    let tree = folder.join("debian");
    install::write_tree(stage, &tree.join(DEBIAN_PREFIX))?;
    let program = format!("/{DEBIAN_PREFIX}/bin/hipparcos");
    files::symlink(program, &tree.join("usr/bin/hipparcos"))?;
    files::copy(
        &root().join("LICENSE-MIT"),
        &tree.join("usr/share/doc/hipparcos/copyright"),
    )?;
    let architecture = process::read(Command::new("dpkg").arg("--print-architecture"))?;
    let c_library = process::read(Command::new("getconf").arg("GNU_LIBC_VERSION"))?;
    let control = (std::fs::read_to_string(root().join("packaging/debian-control"))?)
        .replace("@VERSION@", VERSION)
        .replace("@ARCHITECTURE@", &architecture)
        .replace("@GLIBC@", c_library.trim_start_matches("glibc "))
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

//! Builds the product, and lays it out as an installed prefix.

use crate::llvm::{CONFIG_SETTING, Llvm};
use crate::{devlib, files, process, root};
use anyhow::Result;
use clap::{Args, ValueEnum};
use hipparcos_frontend::Prefix;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The names by which the one program in `bin` knows what to be.
const PROGRAM_NAMES: [&str; 3] = ["hipcc", "nvcc", "hipconfig"];
/// What projects pass to `-l`. They all record our own soname, so none shadows a vendor's library.
const LINK_NAMES: [&str; 9] = [
    "hipparcos",
    "amdhip64",
    "CHIP",
    "hiprtc",
    "hipblas",
    "cudart",
    "cuda",
    "nvrtc",
    "cublas",
];
const SONAME: &str = "libhipparcos.so.1";

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Part {
    Headers,
    Devlib,
    Compiler,
    Runtime,
    Cli,
}

#[derive(Args, Default)]
pub struct Options {
    /// What to build [default: all]
    pub parts: Vec<Part>,
    /// Optimise, and build into target/stage-release
    #[arg(long)]
    pub release: bool,
}

impl Options {
    fn wants(&self, part: Part) -> bool {
        self.parts.is_empty() || self.parts.contains(&part)
    }
}

pub fn build(options: &Options) -> Result<Prefix> {
    let llvm = Llvm::find()?;
    let stage = Prefix::new(root().join(match options.release {
        true => "target/stage-release",
        false => "target/stage",
    }));
    files::write(&stage.toolchain_record(), &llvm.toolchain().to_record())?;
    files::symlink("../../include", &stage.include())?;
    if options.wants(Part::Devlib) {
        devlib::build(&llvm, &stage.private().join("devlib.bc"))?;
    }
    for product in compile(options, &llvm)? {
        place(&product, &stage)?;
    }
    Ok(stage)
}

/// Runs cargo, and returns the files that it made.
fn compile(options: &Options, llvm: &Llvm) -> Result<Vec<PathBuf>> {
    let packages = [
        (Part::Compiler, "hipparcos-compiler"),
        (Part::Runtime, "hipparcos-api"),
        (Part::Cli, "hipparcos-cli"),
    ];
    let wanted = packages.iter().filter(|(part, _)| options.wants(*part));
    let wanted: Vec<_> = wanted.map(|(_, package)| ["-p", package]).collect();
    if wanted.is_empty() {
        return Ok(Vec::new());
    }
    let mut cargo = cargo(llvm, "build");
    cargo.arg("--message-format=json-render-diagnostics");
    // With xtask selected, dependencies get the same features whichever parts are built.
    cargo.args(wanted.concat()).args(["-p", "xtask"]);
    cargo.args(options.release.then_some("--release"));
    let mut products = Vec::new();
    for line in process::read(&mut cargo)?.lines() {
        let message: serde_json::Value = serde_json::from_str(line)?;
        let names = message["filenames"].as_array().into_iter().flatten();
        products.extend(names.filter_map(|name| name.as_str().map(PathBuf::from)));
    }
    Ok(products)
}

pub fn cargo(llvm: &Llvm, subcommand: &str) -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(root()).arg(subcommand);
    // Naming the default would make cargo rebuild what a plain `cargo build` has built.
    if llvm.config.is_absolute() {
        cargo.env(CONFIG_SETTING, &llvm.config);
    }
    // What `cargo run` tells xtask about itself would make build scripts run again.
    for (name, _) in std::env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            cargo.env_remove(name);
        }
    }
    cargo
}

fn place(product: &Path, stage: &Prefix) -> Result<()> {
    match product.file_name().and_then(|name| name.to_str()) {
        Some("hipparcos-compiler") => files::share(product, &stage.private().join("compiler")),
        Some("hipparcos-cli") => {
            files::share(product, &stage.bin().join("hipparcos"))?;
            files::symlink("../../bin/hipparcos", &stage.clang_folder().join("clang++"))?;
            let link = |name| files::symlink("hipparcos", &stage.bin().join(name));
            PROGRAM_NAMES.iter().try_for_each(link)
        }
        Some("libhipparcos.so" | "libhipparcos_api.so") => {
            files::share(product, &stage.lib().join(SONAME))?;
            let link = |name| files::symlink(SONAME, &stage.lib().join(format!("lib{name}.so")));
            LINK_NAMES.iter().try_for_each(link)
        }
        _ => Ok(()),
    }
}

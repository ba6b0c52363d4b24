//! `./x install` and `./x demo`.

use crate::build::{self, Builder};
use crate::{files, process, root, tools};
use anyhow::Result;
use clap::ValueEnum;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const COMPLETIONS: [(&str, &str); 3] = [
    ("bash", "bash-completion/completions/hipparcos"),
    ("fish", "fish/vendor_completions.d/hipparcos.fish"),
    ("zsh", "zsh/site-functions/_hipparcos"),
];

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    /// Where the tree goes; it can be moved later
    #[arg(long, value_name = "DIR")]
    prefix: PathBuf,
    #[command(flatten)]
    build: Product,
}

/// Like [`build::Options`], for what users get, which is optimised.
#[derive(clap::Args)]
#[group(skip)]
pub struct Product {
    /// Take the unoptimised build, which is quicker to make
    #[arg(long)]
    dev: bool,
    /// Use this major version of LLVM, and install it if it is missing [default: 22]
    #[arg(long, value_name = "VERSION")]
    llvm: Option<u32>,
}

impl Product {
    pub fn builder(&self) -> Result<Builder> {
        let (release, llvm) = (!self.dev, self.llvm);
        Builder::new(build::Options { release, llvm })
    }
}

pub fn install(options: &Options) -> Result<()> {
    let stage = options.build.builder()?.stage(&[])?;
    write_tree(&stage.root, &options.prefix)?;
    // The tree's compilers need g++ and the linker, and so do the user's build systems.
    for program in tools::unpacked_gcc()?
        .iter()
        .flat_map(|it| files::under(it))
    {
        files::symlink(
            &program,
            &options.prefix.join("bin").join(files::name(&program)),
        )?;
    }
    eprintln!(
        "Installed. Put {} on your PATH.",
        options.prefix.join("bin").display()
    );
    Ok(())
}

pub fn write_tree(stage: &Path, prefix: &Path) -> Result<()> {
    files::copy_tree(stage, prefix)?;
    let manual = prefix.join("share/doc/hipparcos");
    files::copy_tree(&root().join("docs"), &manual.join("docs"))?;
    files::copy_tree(&root().join("examples"), &manual.join("examples"))?;
    for name in ["CHANGELOG.md", "LICENSE-APACHE", "LICENSE-MIT", "README.md"] {
        files::copy(&root().join(name), &manual.join(name))?;
    }
    for (shell, file) in COMPLETIONS {
        let mut writer = Command::new(stage.join("bin/hipparcos"));
        let script = process::read(writer.args(["completions", shell]))?;
        files::write(&prefix.join("share").join(file), &(script + "\n"))?;
    }
    Ok(())
}

pub fn demo(options: &Product) -> Result<()> {
    let mut parts = build::Part::value_variants().to_vec();
    parts.retain(|part| *part != build::Part::Libraries);
    let stage = options.builder()?.stage(&parts)?;
    let hipcc = stage.bin().join("hipcc");
    let arguments = ["-O2", "examples/heat.hip", "-o", "target/heat"];
    println!(
        "$ {} {}",
        hipcc.strip_prefix(root())?.display(),
        arguments.join(" ")
    );
    process::run(Command::new(hipcc).args(arguments).current_dir(root()))?;
    println!("$ target/heat");
    process::run(&mut Command::new(root().join("target/heat")))
}

//! Builds the product, and lays it out as an installed prefix.

use crate::cross::Cross;
use crate::llvm::{CONFIG_SETTING, DEFAULT_VERSION, Llvm};
use crate::{devlib, layout, plugin, process, root, tools};
use anyhow::Result;
use clap::{Args, ValueEnum};
use hipparcos_frontend::Prefix;
use std::path::{Path, PathBuf};
use std::process::Command;

const PACKAGES: [(Part, &str); 5] = [
    (Part::Compiler, "hipparcos-compiler"),
    (Part::Runtime, "hipparcos-api"),
    (Part::Runtime, "hipparcos-backend-opencl"),
    (Part::Driver, "hipparcos-driver"),
    (Part::Tool, "hipparcos-tool"),
];

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Part {
    Headers,
    Devlib,
    /// What makes clang read CUDA as nvcc does
    Plugin,
    Compiler,
    Runtime,
    /// hipcc, nvcc and hipconfig
    Driver,
    /// The `hipparcos` command
    Tool,
    /// The maths libraries and NVML, which the other parts compile
    Libraries,
}

/// What to build with.
#[derive(Args, Clone, Copy)]
pub struct Options {
    /// Optimise Hipparcos itself
    #[arg(long)]
    pub release: bool,
    /// Use this major version of LLVM, and install it if it is missing [default: 22]
    #[arg(long, value_name = "VERSION")]
    pub llvm: Option<u32>,
}

pub struct Builder {
    pub llvm: Llvm,
    release: bool,
    cross: Option<Cross>,
}

impl Builder {
    pub fn new(options: Options) -> Result<Self> {
        let (llvm, release) = (tools::llvm(options.llvm)?, options.release);
        Ok(Self {
            llvm,
            release,
            cross: None,
        })
    }

    /// Builds for another system, into a stage of that system's own.
    pub fn across(mut self, cross: Cross) -> Self {
        self.llvm.system = cross.system;
        self.llvm.system_clang = cross.clang.clone();
        self.cross = Some(cross);
        self
    }

    /// Builds `parts`, or all if there are none.
    pub fn stage(&self, parts: &[Part]) -> Result<Prefix> {
        let wants = |part| parts.is_empty() || parts.contains(&part);
        let name = ["target/stage"].into_iter();
        let name = name.chain(self.cross.as_ref().map(|cross| cross.name));
        let name: Vec<_> = name.chain(self.release.then_some("release")).collect();
        let stage = Prefix::new(root().join(name.join("-")));
        layout::write_fixed_files(&stage, &self.llvm)?;
        if wants(Part::Devlib) {
            devlib::build(&self.llvm, &stage.private().join("devlib.bc"))?;
        }
        if wants(Part::Plugin) {
            plugin::build(&self.llvm, &stage.plugin())?;
        }
        let packages = PACKAGES.iter().filter(|(part, _)| wants(*part));
        let packages: Vec<_> = packages.map(|(_, package)| *package).collect();
        for product in self.compile(&packages)? {
            layout::place(&product, &stage, &self.llvm)?;
        }
        if self.llvm.is_for_macos() {
            // The rest counts on ELF's symbol versions.
            return Ok(stage);
        }
        // They are compiled by the staged hipcc, and another system's cannot run here.
        if wants(Part::Libraries) && self.cross.is_none() {
            crate::libraries::build(self, &stage, self.release)?;
        }
        crate::stand_in::build(&stage, &self.llvm)?;
        Ok(stage)
    }

    /// Runs cargo, and returns the files that it made.
    pub fn compile(&self, packages: &[&str]) -> Result<Vec<PathBuf>> {
        if packages.is_empty() {
            return Ok(Vec::new());
        }
        let mut cargo = self.cargo("build");
        cargo.arg("--message-format=json-render-diagnostics");
        // With this one selected, dependencies get the same features whichever parts are built.
        for package in packages.iter().chain(&["hipparcos-tests"]) {
            cargo.args(["-p", package]);
        }
        let mut products = Vec::new();
        for line in process::read(&mut cargo)?.lines() {
            let message: serde_json::Value = serde_json::from_str(line)?;
            let names = message["filenames"].as_array().into_iter().flatten();
            products.extend(names.filter_map(|name| name.as_str().map(PathBuf::from)));
        }
        Ok(products)
    }

    pub fn cargo(&self, subcommand: &str) -> Command {
        let mut cargo = process::cargo(subcommand);
        cargo.args(self.release.then_some("--release"));
        if let Some(cross) = &self.cross {
            cross.direct(&mut cargo);
        }
        // Naming the default would make cargo rebuild what a plain `cargo build` has built.
        if self.llvm.config != Path::new(&format!("llvm-config-{DEFAULT_VERSION}")) {
            cargo.env(CONFIG_SETTING, &self.llvm.config);
            if subcommand == "test" {
                // Only the compiler has LLVM's folder as its run path, and not the crates' tests.
                cargo.env("LD_LIBRARY_PATH", self.llvm.program("../lib"));
            }
        }
        cargo
    }
}

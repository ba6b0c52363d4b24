//! One program with several names: the compiler drivers `hipcc`, `nvcc` and `clang++`,
//! `hipconfig`, two small tools of the vendors', and the hooks that a stock clang runs.

use anyhow::{Result, anyhow, bail};
use hipparcos_driver::{self as driver, Flavour, bin2c, hipconfig, hook, scratch};
use hipparcos_settings as settings;
use std::path::Path;
use std::process::ExitCode;

fn arguments() -> Result<Vec<String>> {
    let texts = std::env::args_os().skip(1).map(|word| word.into_string());
    let texts = texts.map(|text| text.map_err(|word| anyhow!("{} is not UTF-8", word.display())));
    texts.collect()
}

/// The compilers take any file name.
fn compile(flavour: Flavour) -> Result<()> {
    let arguments = std::env::args_os().skip(1).map(driver::spelling::as_text);
    driver::run(flavour, arguments.collect())
}

fn run(name: &str) -> Result<()> {
    settings::check(&[settings::Topic::Compiling]).map_err(|why| anyhow!(why))?;
    match name {
        "hipcc" => compile(Flavour::Hipcc),
        "nvcc" => compile(Flavour::Nvcc),
        "clang++" => compile(Flavour::Clang),
        "bin2c" => bin2c::run(&arguments()?),
        "rocm_agent_enumerator" => hipconfig::list_agents(&arguments()?),
        "hipconfig" => hipconfig::run(&arguments()?),
        "llvm-spirv" | "spirv-link" | "clang-nvlink-wrapper" => hook::compile(&arguments()?),
        "clang-linker-wrapper" => hook::wrap_linker(&arguments()?),
        "llvm-offload-binary" | "clang-offload-packager" => hook::pack(name, &arguments()?),
        scratch::SWEEPER => scratch::sweep(std::env::args_os().nth(1).unwrap_or_default().as_ref()),
        _ => bail!("run this program by one of its names: hipcc, nvcc, clang++ or hipconfig"),
    }
}

fn main() -> ExitCode {
    let path = std::env::args_os().next().unwrap_or_default();
    let name = Path::new(&path).file_name().unwrap_or_default();
    let name = name.to_string_lossy();
    match run(&name) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => driver::fail(&name, &error),
    }
}

//! `hipparcos cc` and `hipparcos c++`: clang, with OpenMP's target regions sent to our compiler.

use anyhow::{Result, anyhow, ensure};
use hipparcos_driver::become_program;
use hipparcos_driver::system::System;
use hipparcos_frontend::Toolchain;
use std::process::Command;

/// How clang, gcc, Intel's and NVIDIA's compilers are told to use OpenMP.
const SWITCHES: [&str; 5] = ["-fopenmp", "-fiopenmp", "-qopenmp", "-mp", "-mp=gpu"];
/// How they are told which GPU to build for. Our output runs on every device.
const TARGET_CHOICES: [&str; 6] = [
    "-fopenmp-targets=",
    "--offload-targets=",
    "--offload-arch=",
    "-foffload=",
    "-foffload-options=",
    "-gpu=",
];

#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub struct Options {
    /// clang's arguments
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<String>,
}

/// `mode` is clang's name for the driver that it imitates: `gcc` or `g++`.
pub fn run(mode: &str, options: &Options) -> Result<()> {
    let prefix = hipparcos_driver::own_prefix()?;
    let toolchain = prefix.toolchain().map_err(|why| anyhow!(why))?;
    let mut clang = Command::new(&toolchain.clang);
    clang.arg(format!("--driver-mode={mode}"));
    let (offloads, arguments) = translate(&options.arguments);
    if offloads {
        clang.arg(format!(
            "--config={}",
            prefix.private().join("openmp.cfg").display()
        ));
        // Nothing searches the folders in which conda keeps libomp and `ompx.h`.
        let run_path = System::HOST.run_path(&toolchain.libraries().display().to_string());
        clang
            .arg("--start-no-unused-arguments")
            .args(run_path)
            .arg("-idirafter")
            .arg(toolchain.libraries().with_file_name("include"))
            .arg("--end-no-unused-arguments");
    }
    clang.args(arguments);
    let missing = missing_parts(&toolchain);
    if !offloads || missing.is_empty() {
        return become_program(&mut clang);
    }
    // The flags may name another place, or the step at hand may not need them.
    ensure!(
        clang.status()?.success(),
        "{}",
        advice(&missing, toolchain.llvm_major)
    );
    Ok(())
}

/// What OpenMP needs of LLVM besides clang, and does not find beside it.
fn missing_parts(toolchain: &Toolchain) -> Vec<&'static str> {
    let (libraries, major) = (toolchain.libraries(), toolchain.llvm_major);
    let (headers, library) = (
        format!("clang/{major}/include"),
        System::HOST.library_file("omp"),
    );
    let has = |folder: &str, file: &str| libraries.join(folder).join(file).exists();
    let has_packer = ["llvm-offload-binary", "clang-offload-packager"]
        .iter()
        .any(|name| has("../bin", name));
    let parts = [
        (
            "omp.h",
            has(&headers, "omp.h") || has("../include", "omp.h"),
        ),
        ("libomp", has("", &library)),
        ("llvm-offload-binary", has_packer),
        (
            "clang-linker-wrapper",
            has("../bin", "clang-linker-wrapper"),
        ),
    ];
    let missing = parts.into_iter().filter(|(_, is_there)| !is_there);
    missing.map(|(name, _)| name).collect()
}

fn advice(missing: &[&str], major: u32) -> String {
    format!(
        "OpenMP needs parts of LLVM {major} that are not installed: {}. Debian and Ubuntu have them in \
         libomp-{major}-dev, llvm-{major} and clang-tools-{major}; conda-forge in llvm-openmp, llvm-tools and \
         clang-tools",
        missing.join(", ")
    )
}

/// Whether OpenMP is asked for, and the arguments that remain for clang.
fn translate(arguments: &[String]) -> (bool, Vec<&str>) {
    let (mut offloads, mut kept) = (false, Vec::new());
    let mut words = arguments.iter().map(String::as_str);
    while let Some(word) = words.next() {
        if SWITCHES.contains(&word) || word.starts_with("-fopenmp=") {
            offloads = true;
        } else if word == "-fno-openmp" {
            offloads = false;
        } else if word == "-G" {
            // clang would take the next argument for this flag's value.
            kept.push("-g");
        } else if word.starts_with("-Xopenmp-target") {
            let value = words.next().filter(|value| !value.starts_with("-march="));
            kept.extend(
                value
                    .into_iter()
                    .flat_map(|value| ["-Xopenmp-target", value]),
            );
        } else if !TARGET_CHOICES.iter().any(|start| word.starts_with(start)) {
            kept.push(word);
        }
    }
    (offloads, kept)
}

#[cfg(test)]
mod tests {
    use super::translate;

    #[test]
    fn other_compilers_targets_are_dropped() {
        let line = "-fiopenmp -fopenmp-targets=spir64 -Xopenmp-target=amdgcn -march=gfx906 -c a.c";
        let words: Vec<_> = line.split(' ').map(String::from).collect();
        assert_eq!(translate(&words), (true, vec!["-c", "a.c"]));
        assert_eq!(translate(&words[4..]), (false, vec!["-c", "a.c"]));
    }

    #[test]
    fn device_debugging_swallows_no_source() {
        let words = ["-G", "a.c"].map(String::from);
        assert_eq!(translate(&words), (false, vec!["-g", "a.c"]));
    }
}

//! Builds a program with each toolchain, when it is out of date.

use crate::Options;
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

const SHARED_HEADERS: [&str; 4] = ["bench.h", "libraries.h", "on_cuda.h", "on_opencl.h"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Toolchain {
    Hipparcos,
    Nvidia,
    /// The host's C++ compiler, with the program's kernels in OpenCL C.
    Twin,
    /// The host's C++ compiler, on a loop that does the program's work.
    Threaded,
    /// `hipparcos c++`, on the program's work as target regions.
    OpenMp,
}

impl Toolchain {
    fn folder(self) -> &'static str {
        match self {
            Self::Hipparcos => "hipparcos",
            Self::Nvidia => "nvcc",
            Self::Twin => "twins",
            Self::Threaded => "threaded",
            Self::OpenMp => "openmp",
        }
    }
}

/// The first `nvcc` on the path that is not ours.
pub fn find_nvcc() -> Option<PathBuf> {
    let folders: Vec<_> = std::env::split_paths(&std::env::var_os("PATH")?).collect();
    let is_nvidias =
        |folder: &&PathBuf| ["nvcc", "ptxas"].iter().all(|at| folder.join(at).exists());
    Some(folders.iter().find(is_nvidias)?.join("nvcc"))
}

pub fn executable(toolchain: Toolchain, name: &str, options: &Options) -> Result<PathBuf> {
    let folder = options.output.join(toolchain.folder());
    let program = folder.join(name);
    let source = options.programs.join(match toolchain {
        Toolchain::Threaded => format!("threaded_{name}.cpp"),
        Toolchain::OpenMp => format!("openmp_{name}.cpp"),
        _ => format!("{name}.cu"),
    });
    let mut inputs = vec![source.clone()];
    inputs.extend(SHARED_HEADERS.map(|header| options.programs.join(header)));
    if matches!(toolchain, Toolchain::Hipparcos | Toolchain::OpenMp) {
        let private = options.prefix.join("lib/hipparcos");
        inputs.extend([private.join("compiler"), private.join("devlib.bc")]);
    }
    let is_fresh = |built| options.prebuilt || inputs.iter().all(|at| changed(at) <= Some(built));
    if changed(&program).is_some_and(is_fresh) {
        return Ok(program);
    }
    std::fs::create_dir_all(folder)?;
    let mut command = compiler(toolchain, &source, options)?;
    if name == crate::report::LIBRARIES {
        link_libraries(&mut command, toolchain, options)?;
    }
    command.args(["-std=c++17", "-O3", "-o"]).arg(&program);
    let output = (command.output()).with_context(|| format!("cannot run {command:?}"))?;
    let log = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "it does not build:\n{log}");
    Ok(program)
}

fn link_libraries(command: &mut Command, toolchain: Toolchain, options: &Options) -> Result<()> {
    if toolchain != Toolchain::Threaded {
        command.args(["-lcublas", "-lcufft", "-lcurand", "-lcusparse"]);
        return Ok(());
    }
    let tools = options
        .tools
        .as_ref()
        .context("OpenBLAS and FFTW need --tools")?;
    let (include, lib) = (
        tools.join("maths-peers/include"),
        tools.join("maths-peers/lib"),
    );
    command.arg("-idirafter").arg(include).arg("-L").arg(&lib);
    command.args(["-Xlinker", "-rpath", "-Xlinker"]).arg(lib);
    command.args(["-lopenblas", "-lfftw3f_threads", "-lfftw3f"]);
    Ok(())
}

fn changed(file: &Path) -> Option<SystemTime> {
    file.metadata().ok()?.modified().ok()
}

fn compiler(toolchain: Toolchain, source: &Path, options: &Options) -> Result<Command> {
    let mut command = Command::new(match toolchain {
        Toolchain::Hipparcos => options.prefix.join("bin/nvcc"),
        Toolchain::Nvidia => (options.nvcc.clone()).context("there is no nvcc of NVIDIA's")?,
        Toolchain::Twin | Toolchain::Threaded => "c++".into(),
        Toolchain::OpenMp => options.prefix.join("bin/hipparcos"),
    });
    match toolchain {
        Toolchain::Hipparcos => command.arg(source),
        Toolchain::Nvidia => command.arg("-arch=native").arg(source),
        Toolchain::Threaded => command.args(["-march=native", "-fopenmp"]).arg(source),
        Toolchain::OpenMp => command
            .args(["c++", "-fopenmp", "-fopenmp-offload-mandatory"])
            .arg(source),
        Toolchain::Twin => {
            let tools = options.tools.as_ref().context("twins need --tools")?;
            command.arg(format!("-DTWIN={:?}", source.with_extension("cl")));
            command.arg("-idirafter").arg(tools.join("pocl/include"));
            command.args(["-x", "c++"]).arg(source).args(["-x", "none"]);
            command.arg(tools.join("pocl/lib/libOpenCL.so"))
        }
    };
    Ok(command)
}

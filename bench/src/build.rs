//! Builds a program with each toolchain, when it is out of date.

use crate::Options;
use crate::program::{LIBRARIES, Program, Section};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::SystemTime;

const SHARED_HEADERS: [&str; 4] = ["bench.h", "libraries.h", "on_cuda.h", "on_opencl.h"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Toolchain {
    Hipparcos,
    Hip,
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
            Self::Hipparcos | Self::Hip => "hipparcos",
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

/// Builds on every core, before anything is timed.
pub fn all(jobs: &[(Toolchain, &Program)], options: &Options) -> Vec<Result<PathBuf>> {
    let built: Vec<OnceLock<_>> = jobs.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let work = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for index in indices.take_while(|index| *index < jobs.len()) {
            let (toolchain, program) = jobs[index];
            built[index].get_or_init(|| executable(toolchain, program, options));
        }
    };
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(work);
        }
    });
    built.into_iter().filter_map(OnceLock::into_inner).collect()
}

fn executable(toolchain: Toolchain, benchmark: &Program, options: &Options) -> Result<PathBuf> {
    let (folder, name) = (options.output.join(toolchain.folder()), &benchmark.name);
    let program = folder.join(name);
    let source = match toolchain {
        Toolchain::Threaded => options.programs.join(format!("threaded_{name}.cpp")),
        Toolchain::OpenMp if benchmark.has_extension("cu") => {
            options.programs.join(format!("openmp_{name}.cpp"))
        }
        _ => benchmark.source.clone(),
    };
    let mut inputs = vec![source.clone(), source.with_file_name("features.h")];
    inputs.extend(SHARED_HEADERS.map(|header| options.programs.join(header)));
    if matches!(
        toolchain,
        Toolchain::Hipparcos | Toolchain::Hip | Toolchain::OpenMp
    ) {
        let private = options.prefix.join("lib/hipparcos");
        inputs.extend([private.join("compiler"), private.join("devlib.bc")]);
    }
    let is_fresh = |built| options.prebuilt || inputs.iter().all(|at| changed(at) <= Some(built));
    if changed(&program).is_some_and(is_fresh) {
        return Ok(program);
    }
    std::fs::create_dir_all(folder)?;
    let mut command = compiler(toolchain, &source, options)?;
    if name == LIBRARIES {
        link_libraries(&mut command, toolchain, options)?;
    }
    if benchmark.section == Section::Features && benchmark.has_extension("cu") {
        command.args(["-lcuda", "-lnvrtc"]);
    }
    command.args(["-std=c++17", "-O3", "-o"]).arg(&program);
    let output = (command.output()).with_context(|| format!("cannot run {command:?}"))?;
    let log = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "it does not build:\n{log}");
    Ok(program)
}

fn link_libraries(command: &mut Command, toolchain: Toolchain, options: &Options) -> Result<()> {
    if toolchain != Toolchain::Threaded {
        command.args([
            "-lcublas",
            "-lcufft",
            "-lcurand",
            "-lcusolver",
            "-lcusparse",
        ]);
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
        Toolchain::Hip => options.prefix.join("bin/hipcc"),
        Toolchain::Nvidia => (options.nvcc.clone()).context("there is no nvcc of NVIDIA's")?,
        Toolchain::Twin | Toolchain::Threaded => "c++".into(),
        Toolchain::OpenMp => options.prefix.join("bin/hipparcos"),
    });
    match toolchain {
        Toolchain::Hipparcos => command.arg(source),
        Toolchain::Hip => command.arg(source).arg("-lhiprtc"),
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

//! What the drivers say about themselves. Build systems parse most of it.

use super::Flavour;
use super::options::{Goal, Options, Question};
use super::plan::{Invocation, Planner};
use crate::{Reported, VERSION, hipconfig};
use anyhow::{Result, anyhow, ensure};
use hipparcos_container::BASE_CAPABILITY;
use hipparcos_frontend::{CUDA_VERSION, Prefix};
use std::io::{Write, stdout};
use std::process::Command;

const HIPCC_HELP: &str = "\
Compiles HIP programs that run on OpenCL, Level Zero, NVIDIA GPUs and the CPU.

Usage: hipcc [OPTION]... FILE...

Files ending in .hip, .cu and .cpp are HIP. clang's options work, and these concern devices:

  -G                    build device code for a debugger; otherwise it is always optimised
  -g                    keep source lines in device code
  -ffast-math           use faster, less exact maths functions
  -ffp-contract=off     never fuse a multiply and an add
  -fgpu-rdc             let device code call and use what other files define
  -fgpu-default-stream=per-thread
                        give each host thread its own default stream
  --genco               write only device code, for hipModuleLoad
  --offload-arch=NAME   has no effect: the output runs on every device
  --no-spirv            build sooner, with no SPIR-V for machines that lack LLVM
  -v, -###              show the commands, and run them or not
  -save-temps           keep intermediate files

Examples:
  hipcc -O2 saxpy.hip -o saxpy
  hipcc -fgpu-rdc -c a.hip b.hip && hipcc a.o b.o -o program";

const NVCC_HELP: &str = "\
Compiles CUDA programs that run on OpenCL, Level Zero, NVIDIA GPUs and the CPU.

Usage: nvcc [OPTION]... FILE...

Files ending in .cu are CUDA. The options of NVIDIA's nvcc work, among them:

  -c, -E, -M, -shared, -lib   stop at an object, text, dependencies or a library
  -G                          build device code for a debugger; otherwise it is always optimised
  -lineinfo                   keep source lines in device code
  --use_fast_math             use faster, less exact maths functions
  -fmad=false                 never fuse a multiply and an add
  -rdc=true, -dc, -dlink      let device code call and use what other files define
  --default-stream per-thread give each host thread its own default stream
  -cubin, -fatbin, -ptx       write only device code, for cuModuleLoad
  -arch, -code, -gencode      the lowest, from 8.0 up, is __CUDA_ARCH__; every device runs it
  --no-spirv                  build sooner, with no SPIR-V for machines that lack LLVM
  -Xcompiler, -Xlinker LIST   pass flags on
  -ccbin COMPILER             compile .c and .cpp files, and link, with this compiler
  -v, --dryrun                show the commands, and run them or not
  --keep                      keep intermediate files

Examples:
  nvcc -O2 saxpy.cu -o saxpy
  nvcc -dc a.cu b.cu && nvcc a.o b.o -o program";

/// Answers a command line that builds nothing, and says whether it was one.
pub fn answer(options: &Options, prefix: &Prefix) -> Result<bool> {
    let nvcc = options.flavour == Flavour::Nvcc;
    let idle = (options.verbose && !options.has_files()).then_some(Question::Version);
    let Some(question) = options.question.clone().or(idle) else {
        return Ok(false);
    };
    match question {
        Question::Help => writeln!(stdout(), "{}", if nvcc { NVCC_HELP } else { HIPCC_HELP })?,
        Question::Architectures(kind) => writeln!(stdout(), "{kind}_{BASE_CAPABILITY}")?,
        Question::Version if nvcc => {
            let [major, minor, build] = CUDA_VERSION;
            writeln!(
                stdout(),
                "Hipparcos {VERSION}, compatible with nvcc: NVIDIA (R) Cuda compiler driver"
            )?;
            writeln!(
                stdout(),
                "Cuda compilation tools, release {major}.{minor}, V{major}.{minor}.{build}"
            )?;
        }
        Question::Version => {
            writeln!(
                stdout(),
                "HIP version: {}\nHipparcos {VERSION}",
                hipconfig::version()
            )?;
            ask_clang("--version", prefix)?;
        }
        Question::ForClang(flag) => {
            if options.verbose {
                note_part!("{}", installation(prefix));
            }
            ask_clang(&flag, prefix)?;
        }
    }
    Ok(true)
}

fn ask_clang(flag: &str, prefix: &Prefix) -> Result<()> {
    let clang = prefix.toolchain().map_err(|why| anyhow!(why))?.clang;
    ensure!(Command::new(clang).arg(flag).status()?.success(), Reported);
    Ok(())
}

fn installation(prefix: &Prefix) -> String {
    let (root, version) = (prefix.root.display(), hipconfig::version());
    format!("Found HIP installation: {root}, version {version}\n")
}

/// The lines ahead of the commands, from which CMake learns the toolkit's layout.
pub fn verbose_preamble(planner: &Planner) -> String {
    let prefix = &planner.prefix;
    if planner.options.flavour != Flavour::Nvcc {
        return installation(prefix) + "Device code is portable: -target-cpu generic serves all\n";
    }
    let include = Invocation::of(format!("-I{}", prefix.include().display()));
    let settings = [
        ("TOP", prefix.root.display().to_string()),
        (
            "NVVMIR_LIBRARY_DIR",
            prefix.root.join("nvvm/libdevice").display().to_string(),
        ),
        ("PATH", std::env::var("PATH").unwrap_or_default()),
        ("INCLUDES", include.to_string()),
        (
            "LIBRARIES",
            Invocation(planner.library_flags().into()).to_string(),
        ),
        ("DEVICE", format!("-arch compute_{BASE_CAPABILITY} ")),
    ];
    settings
        .map(|(name, value)| format!("#$ {name}={value}\n"))
        .concat()
}

/// CMake links with the program and the `-l` flags of the last line that nvcc shows. It sets no
/// run path for that line's folders, but passes on as it is a "library" that holds a slash.
pub fn verbose_epilogue(planner: &Planner) -> String {
    if planner.options.flavour != Flavour::Nvcc || planner.options.goal != Goal::Link {
        return String::new();
    }
    let run_path = format!("-l-Wl,-rpath,{}", planner.prefix.lib().display());
    let line = (planner.host_compiler().args(planner.library_flags()))
        .args(["-lcudadevrt", "-lcudart_static", &run_path])
        .args(planner.system.default_libraries());
    format!("For CMake's own links:\n#$ {line}\n")
}

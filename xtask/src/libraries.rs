//! Builds the libraries under `libraries`, with the staged hipcc.

use crate::llvm::Llvm;
use crate::{files, fronts, process, root};
use anyhow::Result;
use hipparcos_frontend::Prefix;
use std::process::Command;

struct Library {
    folder: &'static str,
    /// The header under `include` that declares its calls.
    header: &'static str,
    flags: &'static [&'static str],
    /// What projects pass to `-l`.
    link_names: &'static [&'static str],
    /// NVIDIA's comes with the driver, in the system's folders, so projects set no run path for it.
    /// Ours then has no soname, and a linker script makes programs record its full path.
    is_known_by_path: bool,
}

const LIBRARIES: [Library; 2] = [
    Library {
        folder: "blas",
        header: "hipparcos/blas_calls.h",
        flags: &[],
        link_names: &["hipblas", "cublas", "cublasLt"],
        is_known_by_path: false,
    },
    Library {
        folder: "nvml",
        header: "nvml.h",
        flags: &["-x", "c++", "-ldl"],
        link_names: &["nvidia-ml"],
        is_known_by_path: true,
    },
];
const FLAGS: [&str; 6] = [
    "-std=c++17",
    "-O1",
    "-Wall",
    "-fPIC",
    "-shared",
    "-no-hip-rt",
];

/// With `current`, a newer compiler also outdates the libraries.
pub fn build(stage: &Prefix, llvm: &Llvm, current: bool) -> Result<()> {
    LIBRARIES
        .iter()
        .try_for_each(|it| it.build(stage, llvm, current))
}

impl Library {
    fn build(&self, stage: &Prefix, llvm: &Llvm, current: bool) -> Result<()> {
        let soname = format!("libhipparcos-{}.so.1", self.folder);
        let (folder, library) = (
            root().join("libraries").join(self.folder),
            stage.lib().join(&soname),
        );
        let mut inputs = files::under(&folder);
        let mut sources = inputs.clone();
        sources.retain(|file| files::has_extension(file, &["hip", "cpp"]));
        inputs.push(root().join("include").join(self.header));
        inputs.extend(current.then(|| stage.compiler()));
        if !files::is_fresh(&library, &inputs) {
            eprintln!("   Compiling libraries/{}", self.folder);
            files::clear(&library)?;
            let mut hipcc = Command::new(stage.bin().join("hipcc"));
            hipcc.args(FLAGS).args(self.flags).args(sources);
            hipcc.args(["-lhipparcos", "-Wl,-rpath,$ORIGIN"]);
            hipcc.args(["-Xlinker", "--version-script", "-Xlinker"]);
            hipcc.arg(folder.join("exports.map"));
            hipcc.args((!self.is_known_by_path).then(|| format!("-Wl,-soname,{soname}")));
            process::run(hipcc.arg("-o").arg(&library))?;
            if !self.is_known_by_path {
                fronts::hide_names(&library)?;
            }
        }
        let twin = format!("libhipparcos-{}.so", self.folder);
        if !self.is_known_by_path {
            fronts::build_twin(&library, &soname, &stage.lib().join(&twin), llvm)?;
        }
        self.link_names.iter().try_for_each(|name| {
            let file = |extension| stage.lib().join(format!("lib{name}.{extension}"));
            if !self.is_known_by_path {
                return files::symlink(&twin, &file("so"));
            }
            files::write(&file("a"), &format!("INPUT(AS_NEEDED({soname}))\n"))
        })
    }
}

//! Builds the libraries under `libraries`, with the staged hipcc.

use crate::{files, process, root};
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
}

const LIBRARIES: [Library; 2] = [
    Library {
        folder: "blas",
        header: "hipparcos/blas_calls.h",
        flags: &[],
        link_names: &["hipblas", "cublas", "cublasLt"],
    },
    Library {
        folder: "nvml",
        header: "nvml.h",
        flags: &["-x", "c++", "-ldl"],
        link_names: &["nvidia-ml"],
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
pub fn build(stage: &Prefix, current: bool) -> Result<()> {
    LIBRARIES.iter().try_for_each(|it| it.build(stage, current))
}

impl Library {
    fn build(&self, stage: &Prefix, current: bool) -> Result<()> {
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
            hipcc.arg(format!("-Wl,-soname,{soname}"));
            process::run(hipcc.arg("-o").arg(library))?;
        }
        let link = |name| files::symlink(&soname, &stage.lib().join(format!("lib{name}.so")));
        self.link_names.iter().try_for_each(link)
    }
}

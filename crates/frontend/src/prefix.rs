//! The layout of an installed tree, which may be moved anywhere.

use hipparcos_settings as settings;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

pub use hipparcos_jit::identity::RUNTIME_LIBRARY;

/// The small library that programs load, and that opens the runtime beside it.
pub const FRONT_LIBRARY: &str = "libhipparcos.so.2";
/// The runtime opens it for the random-number calls that it exports itself.
pub const RANDOM_LIBRARY: &str = "libhipparcos-random.so.1";
/// What the linker is shown in its place.
pub const LINK_LIBRARY: &str = "libhipparcos.so";
/// The front that stands in for LLVM's offloading library.
pub const OPENMP_FRONT: &str = "libhipparcos-openmp.so.1";
/// The front that stands in for a static runtime, in the private folder.
pub const STATIC_FRONT: &str = "static-runtime.so";
/// A link to the runtime, in the private folder.
pub const RUNTIME_BY_PATH: &str = "runtime-by-path.so";

#[derive(Clone, Debug)]
pub struct Prefix {
    pub root: PathBuf,
}

/// The clang that goes with the LLVM that our compiler is linked to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Toolchain {
    pub llvm_major: u32,
    pub clang: PathBuf,
}

impl Prefix {
    pub fn new(root: impl Into<PathBuf>) -> Self {
        Self { root: root.into() }
    }

    /// The tree that holds `file`, which is one of our programs or libraries.
    pub fn around(file: &Path) -> Option<Self> {
        let file = file.canonicalize().ok()?;
        let mut prefixes = file.ancestors().skip(1).map(Self::new);
        prefixes.find(|prefix| prefix.toolchain_record().exists())
    }

    pub fn bin(&self) -> PathBuf {
        self.root.join("bin")
    }

    pub fn include(&self) -> PathBuf {
        self.root.join("include")
    }

    pub fn lib(&self) -> PathBuf {
        self.root.join("lib")
    }

    /// Holds what only Hipparcos itself uses.
    pub fn private(&self) -> PathBuf {
        self.root.join("lib/hipparcos")
    }

    /// Holds our `clang++`, away from `bin` so that it never hides the user's own.
    pub fn clang_folder(&self) -> PathBuf {
        self.root.join("llvm/bin")
    }

    /// What stands in for NVIDIA's toolkit and driver under `hipparcos run`.
    pub fn stand_in(&self) -> PathBuf {
        self.private().join("cuda")
    }

    pub fn compiler(&self) -> PathBuf {
        let chosen = settings::COMPILER.get();
        chosen.unwrap_or_else(|| self.private().join("compiler"))
    }

    /// The library that makes clang read CUDA as nvcc does.
    pub fn plugin(&self) -> PathBuf {
        self.private().join("plugin.so")
    }

    /// Two lines: LLVM's major version, and where its clang was when Hipparcos was built. In a tree
    /// that carries its own clang, that path starts from the private folder.
    pub fn toolchain_record(&self) -> PathBuf {
        self.private().join("toolchain")
    }

    /// Finds clang: `HIPPARCOS_CLANG`, else the recorded one, else `clang-N` on the `PATH`.
    pub fn toolchain(&self) -> Result<Toolchain, String> {
        let record = self.toolchain_record();
        let text = fs::read_to_string(&record).unwrap_or_default();
        let Toolchain { llvm_major, clang } = Toolchain::from_record(&text)
            .ok_or_else(|| format!("cannot read {}: reinstall Hipparcos", record.display()))?;
        let clang = self.private().join(clang);
        let clang = match settings::CLANG.get() {
            Some(chosen) => find_program(&chosen).ok_or_else(|| {
                format!(
                    "HIPPARCOS_CLANG is {}, which does not exist",
                    chosen.display()
                )
            })?,
            None => (find_program(&clang).or_else(|| find_program(format!("clang-{llvm_major}"))))
                .ok_or_else(|| {
                    format!(
                        "clang {llvm_major} is missing: it is not at {} or on the PATH. \
                         Install it, or set HIPPARCOS_CLANG",
                        clang.display()
                    )
                })?,
        };
        Ok(Toolchain { llvm_major, clang })
    }
}

impl Toolchain {
    /// clang's folder of headers that make `<complex>`, `<new>` and others usable in device code.
    pub fn standard_wrappers(&self) -> Option<PathBuf> {
        let beside = || {
            let root = self
                .clang
                .canonicalize()
                .ok()?
                .parent()?
                .parent()?
                .to_owned();
            Some(root.join(format!("lib/clang/{}", self.llvm_major))).filter(|path| path.is_dir())
        };
        let asked = || {
            let answer = Command::new(&self.clang)
                .arg("-print-resource-dir")
                .output()
                .ok()?;
            Some(String::from_utf8(answer.stdout).ok()?.trim_end().into())
        };
        Some(beside().or_else(asked)?.join("include/cuda_wrappers"))
    }

    /// The folder of LLVM's libraries, such as its OpenMP runtime.
    pub fn libraries(&self) -> PathBuf {
        let clang = self.clang.canonicalize().unwrap_or(self.clang.clone());
        clang.ancestors().nth(2).unwrap_or(&clang).join("lib")
    }

    pub fn to_record(&self) -> String {
        format!("{}\n{}\n", self.llvm_major, self.clang.display())
    }

    fn from_record(text: &str) -> Option<Self> {
        let mut lines = text.lines();
        Some(Self {
            llvm_major: lines.next()?.parse().ok()?,
            clang: lines.next()?.into(),
        })
    }
}

/// Resolves a program's name or path as a shell does.
pub fn find_program(name: impl AsRef<Path>) -> Option<PathBuf> {
    let name = name.as_ref();
    if name.components().count() > 1 {
        return name.is_file().then(|| name.to_owned());
    }
    let folders = env::var_os("PATH")?;
    let mut candidates = env::split_paths(&folders).map(|folder| folder.join(name));
    candidates.find(|candidate| candidate.is_file())
}

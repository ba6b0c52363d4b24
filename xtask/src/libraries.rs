//! Builds the libraries under `libraries`, with the staged hipcc.
//!
//! A maths library is an archive that cargo makes, linked with the kernels of some folders.

use crate::build::Builder;
use crate::llvm::Llvm;
use crate::{files, fronts, process, root};
use anyhow::Result;
use hipparcos_frontend::Prefix;
use std::path::{Path, PathBuf};
use std::process::Command;

struct Library {
    folder: &'static str,
    /// How the paths of its HIP and C++ files start.
    sources: &'static [&'static str],
    /// How the names that it exports start.
    prefixes: &'static [&'static str],
    /// What projects pass to `-l`. Those that call hipSPARSE or hipSOLVER also look for the
    /// libraries beneath AMD's own, whose interfaces we lack.
    link_names: &'static [&'static str],
    /// NVIDIA's comes with the driver, in the system's folders, so projects set no run path for it.
    /// Ours then has no soname, and a linker script makes programs record its full path.
    is_known_by_path: bool,
}

const LIBRARIES: &[Library] = &[
    Library {
        folder: "blas",
        sources: &["blas", "dense"],
        prefixes: &["cublas", "hipblas", "rocblas_"],
        link_names: &["cublas", "cublasLt", "hipblas", "hipblaslt", "rocblas"],
        is_known_by_path: false,
    },
    Library {
        folder: "fft",
        sources: &["fft"],
        prefixes: &["cufft", "hipfft"],
        link_names: &["cufft", "hipfft"],
        is_known_by_path: false,
    },
    Library {
        folder: "sparse",
        sources: &["sparse", "dense/kernels/elements"],
        prefixes: &["cusparse", "hipsparse"],
        link_names: &["cusparse", "hipsparse", "rocsparse"],
        is_known_by_path: false,
    },
    Library {
        folder: "solver",
        sources: &["solver", "dense"],
        prefixes: &["cusolver", "hipsolver"],
        link_names: &["cusolver", "hipsolver", "rocsolver"],
        is_known_by_path: false,
    },
    Library {
        folder: "random",
        sources: &["random"],
        prefixes: &["curand", "hiprand", "rocrand_"],
        link_names: &["curand", "hiprand", "rocrand"],
        is_known_by_path: false,
    },
    Library {
        folder: "nvml",
        sources: &["nvml"],
        prefixes: &["nvml"],
        link_names: &["nvidia-ml"],
        is_known_by_path: true,
    },
];
const COMPILE_FLAGS: [&str; 5] = ["-std=c++17", "-O1", "-Wall", "-fPIC", "-c"];
const LINK_FLAGS: [&str; 8] = [
    "-shared",
    "-no-hip-rt",
    "-lhipparcos",
    "-ldl",
    "-lpthread",
    "-Wl,-rpath,$ORIGIN",
    "-Wl,--gc-sections,--strip-debug",
    // A handler for forks outlives a `dlclose`.
    "-Wl,-z,nodelete,-z,defs",
];

/// In a release, a newer compiler also outdates the kernels.
pub fn build(builder: &Builder, stage: &Prefix, release: bool) -> Result<()> {
    let packages: Vec<_> = LIBRARIES.iter().filter_map(Library::package).collect();
    let products = builder.compile(&packages.iter().map(String::as_str).collect::<Vec<_>>())?;
    for library in LIBRARIES {
        let archive = format!("libhipparcos_{}.a", library.folder);
        let archive = products.iter().find(|file| file.ends_with(&archive));
        let mut sources: Vec<_> = library.sources.iter().flat_map(|it| files_of(it)).collect();
        sources.retain(|file| files::has_extension(file, &["hip", "cpp"]));
        let objects = sources.iter().map(|it| compile(it, stage, release));
        library.link(objects.collect::<Result<_>>()?, archive, stage)?;
        library.give_link_names(stage, &builder.llvm)?;
    }
    Ok(())
}

fn files_of(start: &str) -> Vec<PathBuf> {
    let folder = root().join("libraries");
    let mut all = files::under(&folder);
    all.retain(|file| file.with_extension("").starts_with(folder.join(start)));
    all
}

/// The object of one source, which is compiled again if any file that it read has changed.
fn compile(source: &Path, stage: &Prefix, release: bool) -> Result<PathBuf> {
    let name = source.strip_prefix(root())?;
    let profile = if release { "release" } else { "debug" };
    let object = root()
        .join("target")
        .join(profile)
        .join(name)
        .with_extension("o");
    let record = object.with_extension("d");
    let listed = std::fs::read_to_string(&record).unwrap_or_default();
    let is_input = |word: &&str| !word.ends_with([':', '\\']);
    let read = listed.split_whitespace().filter(is_input);
    let mut inputs: Vec<_> = read.map(PathBuf::from).chain([source.to_owned()]).collect();
    inputs.extend(release.then(|| stage.compiler()));
    if !files::is_fresh(&object, &inputs) {
        eprintln!("   Compiling {}", name.display());
        files::clear(&object)?;
        let mut hipcc = Command::new(stage.bin().join("hipcc"));
        hipcc.current_dir(root()).args(COMPILE_FLAGS);
        if files::has_extension(source, &["cpp"]) {
            hipcc.args(["-x", "c++"]);
        }
        process::run(
            hipcc
                .args(["-MMD", "-MF"])
                .arg(record)
                .arg(source)
                .arg("-o")
                .arg(&object),
        )?;
    }
    Ok(object)
}

impl Library {
    fn package(&self) -> Option<String> {
        let manifest = root().join(format!("libraries/{}/Cargo.toml", self.folder));
        manifest
            .exists()
            .then(|| format!("hipparcos-{}", self.folder))
    }

    fn soname(&self) -> String {
        format!("libhipparcos-{}.so.1", self.folder)
    }

    fn link(&self, objects: Vec<PathBuf>, archive: Option<&PathBuf>, stage: &Prefix) -> Result<()> {
        // With a version of their own, these names bind no call that was linked against a vendor's library.
        let names: String = self.prefixes.iter().map(|it| format!(" {it}*;")).collect();
        let versions = root().join(format!("target/libraries/{}.map", self.folder));
        files::write(
            &versions,
            &format!("HIPPARCOS_1 {{ global:{names} local: *; }};\n"),
        )?;
        let library = stage.lib().join(self.soname());
        let inputs = objects.iter().chain(archive).chain([&versions]);
        if files::is_fresh(&library, &inputs.cloned().collect::<Vec<_>>()) {
            return Ok(());
        }
        files::clear(&library)?;
        let mut hipcc = Command::new(stage.bin().join("hipcc"));
        hipcc.args(objects).arg("-Wl,--whole-archive").args(archive);
        hipcc.arg("-Wl,--no-whole-archive").args(LINK_FLAGS);
        hipcc
            .args(["-Xlinker", "--version-script", "-Xlinker"])
            .arg(versions);
        hipcc.args((!self.is_known_by_path).then(|| format!("-Wl,-soname,{}", self.soname())));
        process::run(hipcc.arg("-o").arg(&library))?;
        match self.is_known_by_path {
            true => Ok(()),
            false => fronts::hide_names(&library),
        }
    }

    /// NVIDIA's libraries also come as archives. Ours are linker scripts for the shared library.
    fn give_static_names(&self, stage: &Prefix, llvm: &Llvm) -> Result<()> {
        let (soname, twin) = (
            self.soname(),
            format!("hipparcos/static-{}.so", self.folder),
        );
        fronts::build_static_twin(
            &stage.lib().join(&soname),
            &soname,
            &stage.lib().join(&twin),
            llvm,
        )?;
        let script = format!("INPUT(AS_NEEDED({twin}))\n");
        let mut names = self.link_names.iter().filter(|name| name.starts_with("cu"));
        names.try_for_each(|name| {
            files::write(&stage.lib().join(format!("lib{name}_static.a")), &script)
        })
    }

    fn give_link_names(&self, stage: &Prefix, llvm: &Llvm) -> Result<()> {
        let (soname, lib) = (self.soname(), stage.lib());
        let mut names = self.link_names.iter();
        if self.is_known_by_path {
            let script = format!("INPUT(AS_NEEDED({soname}))\n");
            return names
                .try_for_each(|name| files::write(&lib.join(format!("lib{name}.a")), &script));
        }
        self.give_static_names(stage, llvm)?;
        let twin = format!("libhipparcos-{}.so", self.folder);
        fronts::build_twin(&lib.join(&soname), &soname, &lib.join(&twin), llvm)?;
        names.try_for_each(|name| files::symlink(&twin, &lib.join(format!("lib{name}.so"))))
    }
}

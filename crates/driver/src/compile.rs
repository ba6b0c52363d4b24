//! Plans the compilation of one source file.

use super::options::{Goal, Language};
use super::plan::{Invocation, Planner, Step, stem};
use super::{Flavour, offload, words};
use anyhow::{Result, bail};
use hipparcos_frontend::{Platform, find_program};
use std::path::{Path, PathBuf};

pub const QUIET: &str = "-Wno-unused-command-line-argument";

impl Planner<'_> {
    pub fn compile(
        &self,
        number: usize,
        source: &str,
        language: Language,
        output: &Path,
    ) -> Result<Vec<Step>> {
        Ok(match language {
            Language::Offload(dialect) => offload::plan(self, number, source, dialect, output),
            _ => vec![self.compile_plain(source, language, output)?],
        })
    }

    /// The compiler of plain C and C++, which also links. Code written for nvcc expects g++.
    pub fn host_compiler(&self) -> Invocation {
        let gcc = || find_program("g++").map(|_| Invocation::of("g++"));
        let chosen = match (&self.options.host_compiler, self.options.flavour) {
            (Some(folder), _) if Path::new(folder).is_dir() => {
                Some(Invocation::of(Path::new(folder).join("g++")))
            }
            (Some(program), _) => Some(Invocation::of(program)),
            (None, Flavour::Nvcc) => gcc(),
            (None, _) => None,
        };
        chosen.unwrap_or_else(|| self.clang().arg(QUIET))
    }

    pub fn clang(&self) -> Invocation {
        let colour = self.colour.then_some("-fcolor-diagnostics");
        (Invocation::of(&self.toolchain.clang).arg("--driver-mode=g++")).args(colour)
    }

    fn compile_plain(&self, source: &str, language: Language, output: &Path) -> Result<Step> {
        let options = self.options;
        let (name, standard) = match language {
            Language::C => ("c", &options.c_standard),
            Language::Assembly => ("assembler-with-cpp", &None),
            _ => ("c++", &options.cpp_standard),
        };
        if let Goal::CodeObject(_) = options.goal {
            bail!("{source} is compiled as {name}, which has no device code");
        }
        let identity = match options.flavour {
            Flavour::Nvcc => "-D__NVCC__=1".into(),
            _ => Platform::chosen().definition(),
        };
        let command = (self.host_compiler().args(self.goal_flag()))
            .args(standard)
            .args(&options.shared_flags)
            .args(&options.host_flags)
            .args(options.openmp.then_some("-fopenmp"))
            .args(self.mode_flags())
            .args([&identity, "-isystem"])
            .arg(self.prefix.include())
            .args(self.dependency_flags(source, output))
            .args(["-x", name, source]);
        Ok(Step::Run(command.output(output)))
    }

    pub fn goal_flag(&self) -> Option<&'static str> {
        match self.options.goal {
            Goal::Dependencies => None,
            Goal::Preprocess => Some("-E"),
            Goal::CheckSyntax => Some("-fsyntax-only"),
            Goal::Assembly => Some("-S"),
            _ => Some("-c"),
        }
    }

    pub fn mode_flags(&self) -> Vec<&'static str> {
        let mut flags = Vec::new();
        if self.options.per_thread_stream {
            flags.push(match self.options.flavour {
                Flavour::Nvcc => "-DCUDA_API_PER_THREAD_DEFAULT_STREAM=1",
                _ => "-DHIP_API_PER_THREAD_DEFAULT_STREAM=1",
            });
        }
        flags
    }

    /// What a dependency file calls the product: never a file of the scratch folder.
    fn product(&self, source: &str, output: &Path) -> PathBuf {
        let named = self.options.output.as_ref().map(PathBuf::from);
        match self.options.goal {
            Goal::CodeObject(_) | Goal::Assembly | Goal::Object => Some(output.to_owned()),
            Goal::Dependencies | Goal::Preprocess | Goal::CheckSyntax => None,
            _ => named,
        }
        .unwrap_or_else(|| format!("{}.o", stem(source)).into())
    }

    /// Where the rule goes that is written along with the product.
    pub fn dependency_file(&self, source: &str, output: &Path) -> Option<PathBuf> {
        let wanted = &self.options.dependencies;
        let beside = || self.product(source, output).with_extension("d");
        let along = wanted.mode.as_ref()?.ends_with('D');
        (wanted.file.as_ref().map(PathBuf::from)).or_else(|| along.then(beside))
    }

    pub fn dependency_flags(&self, source: &str, output: &Path) -> Vec<String> {
        let wanted = &self.options.dependencies;
        let Some(mode) = &wanted.mode else {
            return Vec::new();
        };
        let mut flags = Invocation::of(mode).args(&wanted.flags);
        for target in self.dependency_targets(source, output) {
            flags = flags.arg("-MT").arg(target);
        }
        if let Some(file) = self.dependency_file(source, output) {
            flags = flags.arg("-MF").arg(file);
        }
        flags.0
    }

    /// The same rule, written to `file` by a device pass, for which clang's driver drops `-MD`.
    pub fn device_dependency_flags(&self, source: &str, output: &Path, file: &Path) -> Vec<String> {
        let wanted = &self.options.dependencies;
        let mut flags = Invocation::of("-dependency-file")
            .arg(file)
            .args(&wanted.flags);
        for target in self.dependency_targets(source, output) {
            flags = flags.arg("-MT").arg(target);
        }
        let system_headers = matches!(wanted.mode.as_deref(), Some("-M" | "-MD"));
        flags
            .args(system_headers.then_some("-sys-header-deps"))
            .for_front_end()
    }

    fn dependency_targets(&self, source: &str, output: &Path) -> Vec<String> {
        match &self.options.dependencies.targets[..] {
            [] => vec![words::for_make(
                &self.product(source, output).to_string_lossy(),
            )],
            named => named.to_vec(),
        }
    }
}

//! Plans the compilation of one source file.
//!
//! ```text
//! device: clang ─ bitcode ─ compiler device ─ container ─┐
//! host:   clang ─ bitcode ─────────────────── compiler host ─ clang ─ object
//! ```

use super::Flavour;
use super::options::{Goal, Language};
use super::plan::{Invocation, Planner, Step, stem};
use crate::system::Content;
use anyhow::{Result, bail};
use hipparcos_container::Digest;
use hipparcos_frontend::{Dialect, Side, Unit, find_program};
use std::path::{Path, PathBuf};

/// Code that nvcc and g++ accept, and their flags, must not stop clang.
const AS_LENIENT_AS_NVCC: [&str; 9] = [
    "-Wno-c++11-narrowing",
    "-Wno-deprecated-literal-operator",
    "-Wno-ignored-optimization-argument",
    "-Wno-invalid-constexpr",
    "-Wno-missing-template-arg-list-after-template-kw",
    "-Wno-register",
    "-Wno-reserved-user-defined-literal",
    "-Wno-unknown-warning-option",
    "-Wno-vla-cxx-extension",
];
const QUIET: &str = "-Wno-unused-command-line-argument";

/// A HIP or CUDA source file on its way to `output`.
struct Offload<'a> {
    planner: &'a Planner<'a>,
    number: usize,
    source: String,
    dialect: Dialect,
    output: &'a Path,
    /// Tells this file's static kernels and variables from those of the files linked with it.
    identity: String,
}

impl Planner<'_> {
    pub fn compile(
        &self,
        number: usize,
        source: &str,
        language: Language,
        output: &Path,
    ) -> Result<Vec<Step>> {
        let Language::Offload(dialect) = language else {
            return Ok(vec![self.compile_plain(source, language, output)?]);
        };
        let saved = (source == "-").then(|| self.intermediate(number, "input", "txt"));
        let offload = Offload {
            planner: self,
            number,
            source: (saved.as_ref()).map_or(source.into(), |path| path.display().to_string()),
            dialect,
            output,
            identity: self.identity(source),
        };
        let saving = saved.map(Step::SaveInput);
        Ok(saving.into_iter().chain(offload.steps()).collect())
    }

    fn identity(&self, source: &str) -> String {
        let path = std::path::absolute(source).unwrap_or_default();
        let text = format!(
            "{path:?} {:?} {:?}",
            self.options.output, self.options.shared_flags
        );
        format!("{:016x}", Digest::of(&[text.as_bytes()]).0)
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

    fn clang(&self) -> Invocation {
        let colour = self.colour.then_some("-fcolor-diagnostics");
        (Invocation::of(&self.clang).arg("--driver-mode=g++")).args(colour)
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
            Flavour::Nvcc => "-D__NVCC__=1",
            _ => "-D__HIP_PLATFORM_SPIRV__=1",
        };
        let command = (self.host_compiler().args(self.goal_flag()))
            .args(standard)
            .args(&options.shared_flags)
            .args(&options.host_flags)
            .args(options.openmp.then_some("-fopenmp"))
            .args(self.mode_flags())
            .args([identity, "-isystem"])
            .arg(self.prefix.include())
            .args(self.dependency_flags(source, output, None))
            .args(["-x", name, source]);
        Ok(Step::Run(command.output(output)))
    }

    fn goal_flag(&self) -> Option<&'static str> {
        match self.options.goal {
            Goal::Dependencies => None,
            Goal::Preprocess => Some("-E"),
            Goal::CheckSyntax => Some("-fsyntax-only"),
            Goal::Assembly => Some("-S"),
            _ => Some("-c"),
        }
    }

    fn mode_flags(&self) -> Vec<&'static str> {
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
    fn dependency_file(&self, source: &str, output: &Path) -> Option<PathBuf> {
        let wanted = &self.options.dependencies;
        let beside = || self.product(source, output).with_extension("d");
        let along = wanted.mode.as_ref()?.ends_with('D');
        (wanted.file.as_ref().map(PathBuf::from)).or_else(|| along.then(beside))
    }

    fn dependency_flags(&self, source: &str, output: &Path, file: Option<PathBuf>) -> Vec<String> {
        let wanted = &self.options.dependencies;
        let Some(mode) = &wanted.mode else {
            return Vec::new();
        };
        let mut flags = Invocation::of(mode).args(&wanted.flags);
        if !wanted.has_target {
            flags = flags.arg("-MQ").arg(self.product(source, output));
        }
        if let Some(file) = file.or_else(|| self.dependency_file(source, output)) {
            flags = flags.arg("-MF").arg(file);
        }
        flags.0
    }
}

impl Offload<'_> {
    fn file(&self, extension: &str) -> PathBuf {
        (self.planner).intermediate(self.number, &self.source, extension)
    }

    fn steps(&self) -> Vec<Step> {
        let options = self.planner.options;
        let shown_side = options.only_side.unwrap_or(match options.flavour {
            Flavour::Nvcc if options.goal == Goal::Preprocess => Side::Device,
            _ => Side::Host,
        });
        let direct = |side| {
            let command = self.front_end(side, true).args(self.planner.goal_flag());
            vec![Step::Run(command.output(self.output))]
        };
        match options.goal {
            Goal::Dependencies | Goal::Preprocess => direct(shown_side),
            Goal::CodeObject(_) => self.container(self.output, true),
            _ if options.only_side.is_some() => direct(shown_side),
            Goal::CheckSyntax => vec![Step::Sides {
                host: direct(Side::Host),
                device: direct(Side::Device),
            }],
            _ => self.object(),
        }
    }

    /// clang on one side of the source. The `main` side writes the user's dependency file.
    fn front_end(&self, side: Side, main: bool) -> Invocation {
        let (planner, options) = (self.planner, self.planner.options);
        let include = planner.prefix.include();
        let unit = Unit {
            relocatable: options.relocatable,
            contract: options.contract,
            fast_math: options.fast_math,
            debug: options.device_debug,
            ..Unit::new(self.dialect, &include)
        };
        let lenient = (self.dialect == Dialect::Cuda).then_some(AS_LENIENT_AS_NVCC);
        let mut command = (planner.clang().arg(QUIET))
            .args(lenient.into_iter().flatten())
            .arg("-include")
            .arg(unit.prelude())
            .args(&options.cpp_standard)
            .args(&options.shared_flags)
            .args(planner.mode_flags())
            .args(unit.language(side))
            .arg(format!("-cuid={}", self.identity));
        if options.openmp {
            // clang's driver would take a plain `-fopenmp` for a second kind of offloading.
            command = command.args(match side {
                Side::Host => ["-Xclang", "-fopenmp"],
                Side::Device => ["-D_OPENMP=202011", "-Wno-source-uses-openmp"],
            });
        }
        command = match side {
            Side::Host => command.args(self.host_flags()),
            // glibc's checked `printf` and `memcpy` are host functions.
            Side::Device => (command.arg("-U_FORTIFY_SOURCE"))
                .args((options.line_tables && !options.device_debug).then_some(LINE_TABLES))
                .args(&options.device_flags),
        };
        let rule = (!main).then(|| self.file("device.d"));
        (command.args(planner.dependency_flags(&self.source, self.output, rule))).arg(&self.source)
    }

    /// Objects must link with any linker, so they hold machine code even under `-flto`.
    fn host_flags(&self) -> impl Iterator<Item = &String> {
        let flags = self.planner.options.host_flags.iter();
        flags.filter(|flag| !flag.starts_with("-flto"))
    }

    fn device_pass(&self, main: bool) -> Invocation {
        let command = self.front_end(Side::Device, main).args(Unit::BITCODE);
        command.output(self.file("device.bc"))
    }

    fn lowering_flags(&self) -> Vec<String> {
        Vec::from_iter(self.planner.options.device_debug.then(|| "-G".into()))
    }

    fn container(&self, output: &Path, main: bool) -> Vec<Step> {
        let lower = (Invocation::of(self.planner.prefix.compiler()).arg("device"))
            .args(self.lowering_flags())
            .arg(self.file("device.bc"))
            .output(output);
        let options = self.planner.options;
        let lowering = match options.device_debug || options.line_tables {
            true => Step::Run(lower),
            false => Step::Explained {
                first: lower.clone(),
                again: vec![
                    Step::Run(self.device_pass(main).args([LINE_TABLES, "-w"])),
                    Step::Run(lower),
                ],
            },
        };
        vec![Step::Run(self.device_pass(main)), lowering]
    }

    fn object(&self) -> Vec<Step> {
        let planner = self.planner;
        let (device, embedding) = self.device_side();
        // clang registers kernels only when it has a file to embed. `compiler host` replaces it.
        let host = (self.front_end(Side::Host, true).args(Unit::BITCODE))
            .args(["-Xclang", "-fcuda-include-gpubinary", "-Xclang"])
            .arg(planner.prefix.toolchain_record())
            .output(self.file("host.bc"));
        let host = vec![Step::Run(host)];
        let rewrite = (embedding.arg(self.file("host.bc"))).output(self.file("whole.bc"));
        let generate = (planner
            .clang()
            .args([QUIET, "-w"])
            .args(planner.goal_flag()))
        .args(&planner.options.shared_flags)
        .args(self.host_flags())
        .arg(self.file("whole.bc"))
        .output(self.output);
        let mut steps = vec![
            Step::Sides { host, device },
            Step::Run(rewrite),
            Step::Run(generate),
        ];
        if let Some(to) = planner.dependency_file(&self.source, self.output) {
            let from = self.file("device.d");
            steps.push(Step::Append { from, to });
        }
        steps
    }

    /// The steps that make the device code, and the start of the command that embeds it.
    fn device_side(&self) -> (Vec<Step>, Invocation) {
        let planner = self.planner;
        let embed = |file: &Path, content| {
            (Invocation::of(planner.prefix.compiler())
                .args(["host", "--embed"])
                .arg(file))
            .args(["--section", &planner.system.section_specifier(content)])
        };
        if !planner.options.relocatable {
            let container = self.file("container");
            return (
                self.container(&container, false),
                embed(&container, Content::Containers),
            );
        }
        let symbol = format!("__hipparcos_device_link_{}", self.identity);
        let (bitcode, output) = (self.file("device.bc"), self.file("relocatable"));
        let embedding = (embed(&output, Content::Relocatable).args(["--linked-as", &symbol]))
            .arg("--device-bitcode")
            .arg(&bitcode);
        let pack = Step::Pack {
            bitcode,
            symbol,
            flags: self.lowering_flags(),
            output,
        };
        // The device link has no source to compile again, should it need to name a line.
        let lines = (!planner.options.device_debug).then_some(LINE_TABLES);
        (
            vec![Step::Run(self.device_pass(false).args(lines)), pack],
            embedding,
        )
    }
}

const LINE_TABLES: &str = "-gline-tables-only";

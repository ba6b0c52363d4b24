//! Plans the compilation of a HIP or CUDA source file.
//!
//! ```text
//! device: clang ─ bitcode ─ compiler device ─ container ─┐
//! host:   clang ─ bitcode ─────────────────── compiler host ─ clang ─ object
//! ```

use super::Flavour;
use super::compile::QUIET;
use super::options::Goal;
use super::plan::{Invocation, Planner, Step};
use crate::spelling::{as_text, for_system};
use crate::system::Content;
use hipparcos_container::Digest;
use hipparcos_frontend::precompiled::{self, Header};
use hipparcos_frontend::{Dialect, Side, Unit, host_modes};
use std::path::{Path, PathBuf};

const LINE_TABLES: &str = "-gline-tables-only";
const HIP_HEADER: &str = "hip/hip_runtime.h";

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

pub fn plan(
    planner: &Planner,
    number: usize,
    source: &str,
    dialect: Dialect,
    output: &Path,
) -> Vec<Step> {
    let saved = (source == "-").then(|| planner.intermediate(number, "input", "txt"));
    let options = planner.options;
    // The output's name and the `-I` flags mean other files in another folder.
    let folder = std::env::current_dir().unwrap_or_default();
    let flags = [&options.shared_flags, &options.device_flags];
    let identity = format!("{folder:?} {source:?} {:?} {flags:?}", options.output);
    let offload = Offload {
        planner,
        number,
        source: (saved.as_ref()).map_or(source.into(), as_text),
        dialect,
        output,
        identity: format!("{:016x}", Digest::of(&[identity.as_bytes()]).0),
    };
    let saving = saved.map(Step::SaveInput);
    saving.into_iter().chain(offload.steps()).collect()
}

/// The flags that give the device side the host side's macros.
pub fn host_modes(planner: &Planner) -> Vec<String> {
    let options = planner.options;
    let clang = (Invocation::of(&planner.toolchain.clang).args(["--driver-mode=g++", "-w"]))
        .args(precompiled::split_flags(&options.shared_flags).0)
        .args(&options.host_flags)
        .args(options.openmp.then_some("-fopenmp"));
    host_modes::flags(&clang.0)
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
            Goal::Dependencies if options.only_side.is_none() => {
                [direct(Side::Host), self.device_dependencies()].concat()
            }
            Goal::Dependencies | Goal::Preprocess => direct(shown_side),
            Goal::CodeObject(extension) => {
                let text = (extension == "ptx").then(|| Step::ToText(self.output.to_owned()));
                self.container(self.output, true)
                    .into_iter()
                    .chain(text)
                    .collect()
            }
            _ if options.only_side.is_some() => direct(shown_side),
            Goal::CheckSyntax => vec![Step::Sides {
                host: direct(Side::Host),
                device: direct(Side::Device),
            }],
            _ => self.object(),
        }
    }

    /// Adds the device side's rule to the host's, for `-M`.
    fn device_dependencies(&self) -> Vec<Step> {
        let (planner, from) = (self.planner, self.file("device.d"));
        let command = (self.language(Side::Device, &planner.options.shared_flags))
            .args(planner.device_dependency_flags(&self.source, self.output, &from))
            .args(["-w", "-E", &self.source])
            .output("/dev/null");
        let to = planner.dependency_file(&self.source, self.output);
        let to = to.unwrap_or_else(|| self.output.to_owned());
        vec![Step::Run(command), Step::Append { from, to }]
    }

    /// clang, with all that decides how one side reads a header.
    fn language(&self, side: Side, shared_flags: &[String]) -> Invocation {
        let (planner, options) = (self.planner, self.planner.options);
        let (include, plugin) = (planner.prefix.include(), planner.prefix.plugin());
        let unit = Unit {
            plugin: Some(&plugin),
            architecture: options.architecture.unwrap_or_default(),
            relocatable: options.relocatable,
            fusing: options.fusing,
            fast_math: options.fast_math,
            flushes: options.flushes == Some(true),
            debug: options.device_debug,
            standard_wrappers: planner.standard_wrappers.as_deref(),
            ..Unit::new(self.dialect, planner.toolchain.llvm_major, &include)
        };
        // clang's driver would take a plain `-fopenmp` for a second kind of offloading.
        let openmp = options.openmp.then(|| match side {
            Side::Host => Invocation::of("-fopenmp").for_front_end(),
            Side::Device => {
                let flags = Invocation::of("-Wno-source-uses-openmp").arg("-isystem");
                flags.arg(planner.prefix.private().join("device-side")).0
            }
        });
        let command = (planner.clang().arg(QUIET))
            .arg("-include")
            .arg(unit.prelude())
            .args(&options.cpp_standard)
            .args(shared_flags)
            .args(planner.mode_flags())
            .args(openmp.into_iter().flatten())
            .args(unit.language(side));
        match side {
            Side::Host => command.args(self.host_flags()),
            // glibc's checked `printf` and `memcpy` are host functions.
            Side::Device => (command.arg("-U_FORTIFY_SOURCE"))
                .args(&planner.host_modes)
                .args((options.line_tables && !options.device_debug).then_some(LINE_TABLES))
                .args(&options.device_flags),
        }
    }

    /// clang on one side of the source. The `main` side writes the user's dependency file.
    fn front_end(&self, side: Side, main: bool) -> Invocation {
        let planner = self.planner;
        let (source, output) = (self.source.as_str(), self.output);
        let dependencies = match planner.dependency_file(source, output) {
            Some(file) if side == Side::Device => {
                let file = if main { file } else { self.file("device.d") };
                planner.device_dependency_flags(source, output, &file)
            }
            _ => planner.dependency_flags(source, output),
        };
        (self.language(side, &planner.options.shared_flags))
            .arg(format!("-cuid={}", self.identity))
            .args(dependencies)
            .arg(&self.source)
    }

    fn parse(&self, side: Side, command: Invocation) -> Step {
        let (shared_flags, include) = (
            &self.planner.options.shared_flags,
            self.planner.prefix.include(),
        );
        let (flags, folders) = precompiled::split_flags(shared_flags);
        let mut folders: Vec<_> = folders.iter().map(for_system).collect();
        folders.retain(|folder| folder.canonicalize().ok() != include.canonicalize().ok());
        let text = std::fs::read(for_system(&self.source)).unwrap_or_default();
        let whole_runtime = self.dialect == Dialect::Hip
            && !shared_flags.iter().any(|flag| flag == "-include")
            && precompiled::starts_by_including(&String::from_utf8_lossy(&text), HIP_HEADER);
        let header = Header {
            clang: self
                .language(side, &flags)
                .arg(self.planner.prefix.private().join("empty.h"))
                .0,
            file: match whole_runtime {
                true => include.join(HIP_HEADER),
                false => {
                    Unit::new(self.dialect, self.planner.toolchain.llvm_major, &include).prelude()
                }
            },
            folders,
        };
        Step::Parse { command, header }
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
        let options = self.planner.options;
        let flags = [(options.device_debug, "-G"), (!options.spirv, "--no-spirv")];
        let chosen = flags.into_iter().filter(|(wanted, _)| *wanted);
        chosen.map(|(_, flag)| flag.into()).collect()
    }

    fn container(&self, output: &Path, main: bool) -> Vec<Step> {
        let lower = (Invocation::of(self.planner.prefix.compiler()).arg("device"))
            .args(self.lowering_flags())
            .args(self.planner.options.relocatable.then_some("--relocatable"))
            .arg(self.file("device.bc"))
            .output(output);
        let options = self.planner.options;
        let lowering = match options.device_debug || options.line_tables {
            true => Step::Run(lower),
            false => Step::Explained {
                first: lower.clone(),
                again: vec![
                    self.parse(
                        Side::Device,
                        self.device_pass(main).args([LINE_TABLES, "-w"]),
                    ),
                    Step::Run(lower),
                ],
            },
        };
        vec![self.parse(Side::Device, self.device_pass(main)), lowering]
    }

    fn object(&self) -> Vec<Step> {
        let planner = self.planner;
        let (device, embedding) = self.device_side();
        // clang registers kernels only when it has a file to embed. `compiler host` replaces it.
        let host = (self.front_end(Side::Host, true).args(Unit::BITCODE))
            .args(["-Xclang", "-fcuda-include-gpubinary", "-Xclang"])
            .arg(planner.prefix.toolchain_record())
            .output(self.file("host.bc"));
        let host = vec![self.parse(Side::Host, host)];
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
            vec![
                self.parse(Side::Device, self.device_pass(false).args(lines)),
                pack,
            ],
            embedding,
        )
    }
}

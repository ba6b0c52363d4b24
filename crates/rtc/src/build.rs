//! Runs clang and then our compiler, on files in a folder of their own.

use crate::options::Options;
use crate::{Fault, Result, Source};
use hipparcos_container::image::NAME_VARIABLE;
use hipparcos_frontend::precompiled::Header;
use hipparcos_frontend::{Prefix, Side, Toolchain, Unit, dependency_flags, prerequisites};
use hipparcos_jit::compiler;
use hipparcos_system::{self as system, Ending};
use serde_json::json;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::SystemTime;

/// The folder in which clang sees the headers that were given in memory.
const GIVEN_HEADERS: &str = "/<headers>";

pub struct Built {
    pub code: Vec<u8>,
    pub log: String,
    pub started: SystemTime,
    /// The files on disk that it was made from, and the program's folders that were searched.
    pub inputs: Vec<PathBuf>,
    pub folders: Vec<PathBuf>,
    /// Where Hipparcos's own headers are.
    pub own_headers: PathBuf,
}

/// Files that the tools pass to each other. Dropping it removes them.
pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> Result<Self> {
        let folder = tempfile::Builder::new().prefix("hipparcos-").tempdir();
        folder
            .map(Self)
            .map_err(|why| Fault::Tool.because(format!("cannot make a temporary folder: {why}\n")))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: &[u8]) -> Result<PathBuf> {
        let path = self.path(name);
        fs::write(&path, content).map_err(|why| {
            Fault::Tool.because(format!("cannot write {}: {why}\n", path.display()))
        })?;
        Ok(path)
    }

    pub fn read(&self, name: &str) -> Result<Vec<u8>> {
        fs::read(self.path(name))
            .map_err(|why| Fault::Tool.because(format!("a compiler left no {name}: {why}\n")))
    }
}

/// Gives the tool's log. An exit status of one is the `input`'s fault.
pub fn run_tool(command: &mut Command, standard_input: &[&[u8]], input: Fault) -> Result<String> {
    let program = Path::new(command.get_program()).display().to_string();
    let finished = system::run(
        command.env_remove("LD_PRELOAD"),
        standard_input,
        compiler::time_limit(),
    )
    .map_err(|why| Fault::Tool.because(format!("{program} cannot be run: {why}\n")))?;
    match finished.ending {
        Ending::Exited(status) if status.success() => Ok(finished.log),
        // Its missing output will tell if it failed.
        Ending::Unknown => Ok(finished.log),
        Ending::Exited(status) if status.code() == Some(1) => Err(input.because(finished.log)),
        Ending::Exited(status) | Ending::Killed(status) => {
            Err(Fault::Tool.because(format!("{}{program} failed ({status})\n", finished.log)))
        }
        Ending::TimedOut => {
            Err(Fault::Tool.because(format!("{}{program} took too long\n", finished.log)))
        }
    }
}

pub fn run(source: &Source, options: &Options) -> Result<Built> {
    let started = SystemTime::now();
    let prefix = Prefix::around(&compiler::support_folder().join("toolchain"));
    let prefix = prefix.ok_or_else(|| {
        Fault::Tool.because("run-time compilation needs a whole installation of Hipparcos\n")
    })?;
    let Toolchain { llvm_major, clang } = prefix
        .toolchain()
        .map_err(|why| Fault::Tool.because(why + "\n"))?;
    let own_headers = prefix.include();
    let unit = Unit {
        relocatable: options.relocatable,
        fusing: options.fusing,
        fast_math: options.fast_math,
        debug: options.debug,
        run_time: true,
        ..Unit::new(source.dialect, llvm_major, &own_headers)
    };
    let job = Job {
        source,
        options,
        clang,
        unit,
        scratch: Scratch::new()?,
    };

    let (mut log, mut inputs) = job.parse(options.lines)?;
    // Line tables cost time, so they are made only when an error needs its place.
    log += &job.lower().or_else(|error| match error.fault {
        Fault::Source if !options.lines => job.parse(true).and_then(|_| job.lower()),
        _ => Err(error),
    })?;
    inputs.retain(|path| path.is_file() && !path.starts_with(job.scratch.path("")));
    inputs.push(job.clang.clone());
    log::info!(
        "compiled {} in {:.0?}",
        source.name,
        started.elapsed().unwrap_or_default()
    );
    let (code, folders) = (job.scratch.read("container")?, job.folders());
    Ok(Built {
        code,
        log,
        started,
        inputs,
        folders,
        own_headers,
    })
}

struct Job<'a> {
    source: &'a Source,
    options: &'a Options,
    clang: PathBuf,
    unit: Unit<'a>,
    scratch: Scratch,
}

impl Job<'_> {
    fn folders(&self) -> Vec<PathBuf> {
        let beside = Path::new(&self.source.name)
            .parent()
            .filter(|folder| folder.is_dir());
        let given = self.options.folders.iter().map(PathBuf::from);
        beside
            .map(Path::to_owned)
            .into_iter()
            .chain(given)
            .chain([".".into()])
            .collect()
    }

    /// The flags that a precompiled header must agree on.
    fn language(&self, lines: bool) -> Vec<String> {
        let own = self.unit.language(Side::Device).into_iter();
        let mut flags: Vec<_> = own
            .map(|flag| flag.to_string_lossy().into_owned())
            .collect();
        flags.extend(
            [
                "-std=c++17",
                "-fno-color-diagnostics",
                "-fno-crash-diagnostics",
            ]
            .map(String::from),
        );
        flags.extend((lines && !self.options.debug).then(|| "-gline-tables-only".into()));
        flags.extend(self.options.language.iter().cloned());
        flags
    }

    /// Gives the warnings, and the files that clang read.
    fn parse(&self, lines: bool) -> Result<(String, Vec<PathBuf>)> {
        let prelude = self.unit.include.join(match self.source.dialect {
            crate::Dialect::Hip => "hip/hip_runtime.h",
            crate::Dialect::Cuda => "cuda_runtime.h",
        });
        let empty = compiler::support_folder().join("empty.h");
        let [clang, empty] =
            [&self.clang, &empty].map(|path| vec![path.to_string_lossy().into_owned()]);
        let clang = [clang, self.language(lines), empty].concat();
        let header = Header {
            clang,
            file: prelude.clone(),
            folders: Vec::new(),
        };
        // Macros may be meant for our headers, or be one of the names that those declare.
        let configures = |flag: &String| {
            ["-D__", "-U__", "-DHIP", "-DCUDA", "-DNDEBUG"]
                .iter()
                .any(|start| flag.starts_with(start))
        };
        let precompiled = (!self.options.macros.iter().any(configures))
            .then(|| header.obtain_with_inputs(&self.scratch.path("")))
            .flatten();

        let mut command = Command::new(&self.clang);
        command
            .args(self.language(lines))
            .args(Unit::BITCODE)
            .args(&self.options.macros);
        match &precompiled {
            Some((file, _)) => command
                .args(["-Xclang", "-include-pch", "-Xclang"])
                .arg(file),
            None => command.arg("-include").arg(prelude),
        };
        command
            .arg("-ivfsoverlay")
            .arg(self.write_headers()?)
            .args(["-I", GIVEN_HEADERS]);
        for folder in self.folders() {
            command.arg("-I").arg(folder);
        }
        command.args(dependency_flags(&self.scratch.path("rule")));
        command.args(["-", "-o"]).arg(self.scratch.path("bitcode"));
        let log = run_tool(&mut command, &[&self.text()], Fault::Source)?;
        let mut inputs = prerequisites(&String::from_utf8_lossy(&self.scratch.read("rule")?));
        inputs.extend(precompiled.into_iter().flat_map(|(_, inputs)| inputs));
        Ok((log, inputs))
    }

    /// Describes the given headers to clang's virtual file system, where any name will do.
    fn write_headers(&self) -> Result<PathBuf> {
        let mut roots = Vec::new();
        for (number, (name, text)) in self.source.headers.iter().enumerate() {
            let file = self.scratch.write(&format!("header-{number}"), text)?;
            roots.push(json!({"type": "file", "name": Path::new(GIVEN_HEADERS).join(name), "external-contents": file}));
        }
        let overlay = json!({"version": 0, "use-external-names": false, "roots": roots});
        self.scratch
            .write("headers.json", overlay.to_string().as_bytes())
    }

    fn text(&self) -> Vec<u8> {
        let quoted = |text: &str| {
            text.replace('\\', "\\\\")
                .replace('"', "\\\"")
                .replace('\n', " ")
        };
        let mut before = String::new();
        let mut after = String::from("\n\n");
        if self.options.default_device {
            before += "#pragma clang force_cuda_host_device begin\n";
            after += "#pragma clang force_cuda_host_device end\n";
        }
        for name in &self.options.forced_includes {
            before += &format!("#include \"{name}\"\n");
        }
        before += &format!("#line 1 \"{}\"\n", quoted(&self.source.name));
        after += "#line 1 \"name expressions\"\n";
        for (number, expression) in self.source.expressions.iter().enumerate() {
            // clang 21 picks among overloaded kernels only outside a device variable.
            let chosen = format!("__hipparcos_chosen_{number}");
            after += &format!(
                "constexpr auto {chosen} = {expression}; \
                 extern \"C\" {{ __attribute__((device, used)) auto {NAME_VARIABLE}{number} = {chosen}; }}\n"
            );
        }
        let text = self
            .source
            .text
            .strip_prefix("\u{feff}".as_bytes())
            .unwrap_or(&self.source.text);
        [before.as_bytes(), text, after.as_bytes()].concat()
    }

    fn lower(&self) -> Result<String> {
        let mut command = Command::new(compiler::path());
        command
            .arg("device")
            .arg(self.scratch.path("bitcode"))
            .arg("-o")
            .arg(self.scratch.path("container"));
        command.args(self.options.debug.then_some("-G"));
        command.args(self.options.relocatable.then_some("--relocatable"));
        command.args((!self.source.expressions.is_empty()).then_some("--names"));
        run_tool(&mut command, &[], Fault::Source)
    }
}

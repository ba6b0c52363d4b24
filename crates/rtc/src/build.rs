//! Runs clang and then our compiler, on files in a folder of their own.

use crate::options::Options;
use crate::{Fault, Result, Source, lookups};
use hipparcos_container::Digest;
use hipparcos_container::image::NAME_VARIABLE;
use hipparcos_frontend::precompiled::{FOLDER_SETTINGS, Header};
use hipparcos_frontend::{Prefix, Side, Toolchain, Unit, dependency_flags, prerequisites};
use hipparcos_jit::compiler;
use hipparcos_system::{self as system, Ending};
use serde_json::json;
use std::collections::BTreeSet;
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
    /// The files on disk that clang read, and those behind its precompiled header.
    pub inputs: Vec<PathBuf>,
    pub precompiled: BTreeSet<PathBuf>,
    /// Where a new file would change the program.
    pub candidates: BTreeSet<PathBuf>,
    /// The preprocessor's output, where those paths are not known.
    pub preprocessed: Option<Digest>,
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

pub struct Job<'a> {
    source: &'a Source,
    options: &'a Options,
    pub toolchain: Toolchain,
    own_headers: PathBuf,
    plugin: PathBuf,
}

impl<'a> Job<'a> {
    pub fn new(source: &'a Source, options: &'a Options) -> Result<Self> {
        let prefix = Prefix::around(&compiler::support_folder().join("toolchain"));
        let prefix = prefix.ok_or_else(|| {
            Fault::Tool.because("run-time compilation needs a whole installation of Hipparcos\n")
        })?;
        let toolchain = prefix.toolchain();
        Ok(Self {
            source,
            options,
            toolchain: toolchain.map_err(|why| Fault::Tool.because(why + "\n"))?,
            own_headers: prefix.include(),
            plugin: prefix.plugin(),
        })
    }

    pub fn run(&self) -> Result<Built> {
        let (started, scratch) = (SystemTime::now(), &Scratch::new()?);
        let (mut log, precompiled) = self.parse(scratch, self.options.lines)?;
        // Line tables cost time, so they are made only when an error needs its place.
        log += &self.lower(scratch).or_else(|error| match error.fault {
            Fault::Source if !self.options.lines => {
                self.parse(scratch, true).and_then(|_| self.lower(scratch))
            }
            _ => Err(error),
        })?;
        let (name, taken) = (&self.source.name, started.elapsed().unwrap_or_default());
        log::info!("compiled {name} in {taken:.0?}");
        let mut inputs = files_read(scratch, &precompiled)?;
        let candidates = self.candidates(&inputs);
        let mut preprocessed = None;
        if candidates.is_none() {
            preprocessed = Some(self.preprocess_in(scratch)?);
            // A header that appeared between the two runs must not pass unnoticed.
            inputs.extend(files_read(scratch, &precompiled)?);
        }
        Ok(Built {
            code: scratch.read("container")?,
            log,
            started,
            inputs,
            precompiled,
            candidates: candidates.unwrap_or_default(),
            preprocessed,
        })
    }

    pub fn preprocess(&self) -> Option<Digest> {
        self.preprocess_in(&Scratch::new().ok()?).ok()
    }

    fn preprocess_in(&self, scratch: &Scratch) -> Result<Digest> {
        let mut command = self.clang(scratch, self.options.lines, None)?;
        command.args(["-E", "-o"]).arg(scratch.path("text"));
        run_tool(&mut command, &[&self.text()], Fault::Source)?;
        Ok(Digest::of(&[&scratch.read("text")?]))
    }

    fn candidates(&self, inputs: &[PathBuf]) -> Option<BTreeSet<PathBuf>> {
        let flags = &self.options.language;
        let names_folders = flags.iter().any(|flag| flag == "-Xclang")
            || FOLDER_SETTINGS.map(std::env::var_os) != [None, None];
        if names_folders {
            return None;
        }
        let main = format!("#include \"{}\"\n", self.prelude().display());
        let main = [main.as_bytes(), &self.text()].concat();
        let headers = self.source.headers.iter().map(|(_, text)| &text[..]);
        let macros = self.options.macros.iter().map(String::as_bytes);
        let texts: Vec<_> = headers.chain(macros).chain([&main[..]]).collect();
        let folders = [self.folders(), self.unit().header_folders()].concat();
        lookups::candidates(&texts, inputs, &folders)
    }

    fn unit(&self) -> Unit<'_> {
        let (options, major) = (self.options, self.toolchain.llvm_major);
        Unit {
            plugin: Some(&self.plugin),
            architecture: options.architecture,
            relocatable: options.relocatable,
            fusing: options.fusing,
            fast_math: options.fast_math,
            flushes: options.flushes == Some(true),
            debug: options.debug,
            run_time: true,
            ..Unit::new(self.source.dialect, major, &self.own_headers)
        }
    }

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
        let own = self.unit().language(Side::Device).into_iter();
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

    fn prelude(&self) -> PathBuf {
        self.own_headers.join(match self.source.dialect {
            crate::Dialect::Hip => "hip/hip_runtime.h",
            crate::Dialect::Cuda => "cuda_runtime.h",
        })
    }

    /// Gives the warnings, and the files behind the precompiled header.
    fn parse(&self, scratch: &Scratch, lines: bool) -> Result<(String, BTreeSet<PathBuf>)> {
        let empty = compiler::support_folder().join("empty.h");
        let [clang, empty] =
            [&self.toolchain.clang, &empty].map(|path| vec![path.to_string_lossy().into_owned()]);
        let clang = [clang, self.language(lines), empty].concat();
        let header = Header {
            clang,
            file: self.prelude(),
            folders: Vec::new(),
        };
        // Macros may be meant for our headers, or be one of the names that those declare.
        let configures = |flag: &String| {
            ["-D__", "-U__", "-DHIP", "-DCUDA", "-DNDEBUG"]
                .iter()
                .any(|start| flag.starts_with(start))
        };
        let precompiled = (!self.options.macros.iter().any(configures))
            .then(|| header.obtain_with_inputs(&scratch.path("")))
            .flatten();
        let (header, inputs) = precompiled.unzip();
        let mut command = self.clang(scratch, lines, header)?;
        command.args(Unit::BITCODE);
        command.arg("-o").arg(scratch.path("bitcode"));
        let log = run_tool(&mut command, &[&self.text()], Fault::Source)?;
        Ok((log, inputs.into_iter().flatten().collect()))
    }

    /// clang, reading the source from its standard input. The caller says what it makes.
    fn clang(&self, scratch: &Scratch, lines: bool, header: Option<PathBuf>) -> Result<Command> {
        let mut command = Command::new(&self.toolchain.clang);
        command
            .args(self.language(lines))
            .args(&self.options.macros);
        match header {
            Some(file) => command
                .args(["-Xclang", "-include-pch", "-Xclang"])
                .arg(file),
            None => command.arg("-include").arg(self.prelude()),
        };
        command
            .arg("-ivfsoverlay")
            .arg(self.write_headers(scratch)?)
            .args(["-I", GIVEN_HEADERS]);
        for folder in self.folders() {
            command.arg("-I").arg(folder);
        }
        command.args(dependency_flags(&scratch.path("rule")));
        command.arg("-");
        Ok(command)
    }

    /// Describes the given headers to clang's virtual file system, where any name will do.
    fn write_headers(&self, scratch: &Scratch) -> Result<PathBuf> {
        let mut roots = Vec::new();
        for (number, (name, text)) in self.source.headers.iter().enumerate() {
            let file = scratch.write(&format!("header-{number}"), text)?;
            roots.push(json!({"type": "file", "name": Path::new(GIVEN_HEADERS).join(name), "external-contents": file}));
        }
        let overlay = json!({"version": 0, "use-external-names": false, "roots": roots});
        scratch.write("headers.json", overlay.to_string().as_bytes())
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

    fn lower(&self, scratch: &Scratch) -> Result<String> {
        let mut command = Command::new(compiler::path());
        command
            .arg("device")
            .arg(scratch.path("bitcode"))
            .arg("-o")
            .arg(scratch.path("container"));
        command.args(self.options.debug.then_some("-G"));
        command.args(self.options.relocatable.then_some("--relocatable"));
        command.args((!self.source.expressions.is_empty()).then_some("--names"));
        run_tool(&mut command, &[], Fault::Source)
    }
}

/// What clang's last run read from disk, but for the files that are `known`.
fn files_read(scratch: &Scratch, known: &BTreeSet<PathBuf>) -> Result<Vec<PathBuf>> {
    let mut files = prerequisites(&String::from_utf8_lossy(&scratch.read("rule")?));
    let is_given = |path: &Path| path.starts_with(GIVEN_HEADERS) || path.starts_with(&scratch.0);
    files.retain(|path| !is_given(path) && !known.contains(path));
    Ok(files)
}

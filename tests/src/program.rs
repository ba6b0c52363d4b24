//! A test that is one self-checking program.

use crate::device::{self, Device};
use crate::directives::Directives;
use crate::process::{self, Outcome};
use crate::{Suite, entries, trial, vulkan};
use anyhow::{Context, Result, anyhow, ensure};
use libtest_mimic::{Completion, Trial};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

const EXTENSIONS: [&str; 4] = ["cu", "hip", "cpp", "c"];
const BUILD_LIMIT: Duration = Duration::from_secs(600);
/// The programs of this area are also built with `-G`, and run on [`DEBUG_DEVICES`].
const DEBUG_AREA: &str = "language";
const DEBUG_DEVICES: [Device; 3] = [Device::Cpu, Device::Intel, Device::Nvidia];
/// How the error codes for an unsupported feature are spelt.
const REFUSALS: [&str; 2] = ["NotSupported", "NOT_SUPPORTED"];

pub struct Program {
    suite: Arc<Suite>,
    name: String,
    source: PathBuf,
    directives: Directives,
    /// The flags by which this build differs from the plain one.
    variant: Vec<String>,
    built: OnceLock<Result<Outcome, String>>,
}

impl Program {
    pub fn all(suite: &Arc<Suite>) -> Result<Vec<Arc<Self>>> {
        let top = suite.tests.join("programs");
        let mut programs = Vec::new();
        for source in entries(&top).iter().flat_map(|area| entries(area)) {
            let extension = source.extension().unwrap_or_default();
            if EXTENSIONS.iter().any(|known| extension == *known) {
                programs.extend(Self::variants(suite, &source, source.strip_prefix(&top)?)?);
            }
        }
        programs.retain(|program| suite.nvcc.is_none() || program.suits_nvidias_nvcc());
        Ok(programs)
    }

    fn variants(suite: &Arc<Suite>, source: &Path, name: &Path) -> Result<Vec<Arc<Self>>> {
        let directives = Directives::read(source, "// ")?;
        let mut variants = [vec![""], directives.all("variant")].concat();
        if name.starts_with(DEBUG_AREA) && directives.all("error").is_empty() {
            variants.push("-G");
        }
        let make = |flags: &&str| Self {
            suite: suite.clone(),
            name: format!("{}{}", name.display(), flags.replace(' ', "")),
            source: source.to_owned(),
            directives: directives.clone(),
            variant: flags.split_whitespace().map(String::from).collect(),
            built: OnceLock::new(),
        };
        Ok(variants.iter().map(make).map(Arc::new).collect())
    }

    fn compiler_name(&self) -> &str {
        let cuda = self.source.extension().is_some_and(|it| it == "cu");
        let chosen = self.directives.all("compiler").first().copied();
        chosen.unwrap_or(if cuda { "nvcc" } else { "hipcc" })
    }

    fn suits_nvidias_nvcc(&self) -> bool {
        self.compiler_name() == "nvcc"
            && !self.expects_error()
            && self.directives.runs_on(Device::Nvidia)
            && self.directives.all("ours-only").is_empty()
    }

    fn expects_error(&self) -> bool {
        !self.directives.all("error").is_empty()
    }

    fn executable(&self) -> PathBuf {
        self.suite.output.join(format!("{}.out", self.name))
    }

    /// Builds the program, and validates its SPIR-V.
    pub fn build_trial(self: &Arc<Self>) -> Option<Trial> {
        let program = self.clone();
        let work = move || program.check_build().map(|()| Completion::Completed);
        (!self.suite.prebuilt).then(|| trial(format!("{}::build", self.name), work))
    }

    pub fn run_trial(self: &Arc<Self>, device: Device) -> Option<Trial> {
        let suits = match device {
            Device::Ocloc => !self.suite.prebuilt && self.variant.is_empty(),
            Device::Radv | Device::Anv => self.variant.is_empty(),
            Device::Checker => {
                self.directives.runs_on(Device::Cpu) && self.directives.all("unchecked").is_empty()
            }
            _ => self.directives.runs_on(device),
        };
        let wanted = suits
            && (!self.suite.samples || device.samples(&self.name))
            && !self.expects_error()
            && (self.variant != ["-G"] || DEBUG_DEVICES.contains(&device));
        let (program, name) = (self.clone(), format!("{}::{}", self.name, device.name()));
        wanted.then(|| trial(name, move || program.run(device)))
    }

    fn build(&self) -> Result<&Outcome> {
        let attempt = || self.compile().map_err(|error| format!("{error:#}"));
        self.built
            .get_or_init(attempt)
            .as_ref()
            .map_err(|why| anyhow!("{why}"))
    }

    fn compile(&self) -> Result<Outcome> {
        let executable = self.executable();
        std::fs::create_dir_all(executable.parent().context("a program has a folder")?)?;
        let mut words = self.compiler_name().split(' ');
        let ours = self
            .suite
            .prefix
            .join("bin")
            .join(words.next().unwrap_or_default());
        let mut command = Command::new(self.suite.nvcc.as_ref().unwrap_or(&ours));
        command.args(words);
        device::scramble_freed_memory(&mut command);
        if self.compiler_name() == "nvcc" {
            command.args(self.suite.nvcc.as_ref().map(|_| "-arch=sm_90"));
            command.args(["--extended-lambda", "--expt-relaxed-constexpr"]);
        }
        command.env("HIPPARCOS_CACHE_DIR", self.suite.scratch.join("cache"));
        command
            .args((!self.compiler_name().ends_with(" cc")).then_some("-std=c++17"))
            .arg("-I")
            .arg(self.suite.tests.join("programs"));
        command
            .arg(&self.source)
            .args(self.directives.words("flags"))
            .args(&self.variant);
        process::run(command.arg("-o").arg(executable), BUILD_LIMIT)
    }

    fn check_build(&self) -> Result<()> {
        let outcome = self.build()?;
        if self.expects_error() {
            ensure!(!outcome.status.success(), "it builds, but must not");
            for text in self.directives.all("error") {
                ensure!(outcome.says(text), "the error lacks {text:?}; {outcome}");
            }
            return Ok(());
        }
        ensure!(outcome.status.success(), "{outcome}");
        match self.suite.nvcc {
            Some(_) => Ok(()),
            None => validate_spirv(&self.suite, &self.executable()),
        }
    }

    fn run(&self, device: Device) -> Result<Completion> {
        if let Some(why) = device.absence() {
            return Ok(Completion::ignored_with(why));
        }
        if let Some(why) = self.directives.why_not_yet(device) {
            return Ok(Completion::ignored_with(format!(
                "does not pass yet: {why}"
            )));
        }
        if !self.suite.prebuilt {
            ensure!(self.build()?.status.success(), "it does not build");
        }
        if device == Device::Ocloc {
            let mut command = Command::new(self.suite.tests.join("ocloc.sh"));
            device.select(command.arg(self.executable()), &self.suite)?;
            process::run(&mut command, BUILD_LIMIT)?.success()?;
            return Ok(Completion::Completed);
        }
        if matches!(device, Device::Radv | Device::Anv) {
            vulkan::compile_for_gpus(device, &self.executable(), &self.suite, BUILD_LIMIT)?;
            return Ok(Completion::Completed);
        }
        let folder = tempfile::tempdir_in(&self.suite.scratch)?;
        let mut command = self.command(device)?;
        command
            .current_dir(folder.path())
            .args(self.directives.words("arguments"));
        device.select(&mut command, &self.suite)?;
        let settings = self.directives.words("env");
        command.envs(
            settings
                .iter()
                .filter_map(|setting| setting.split_once('=')),
        );
        let outcome = process::run(&mut command, self.directives.time_limit()?)?;
        let refused =
            outcome.status.code() == Some(1) && REFUSALS.iter().any(|it| outcome.says(it));
        // Zink lacks 64-bit atomics, pinned memory and a clock, and many programs need one of them.
        if refused && (device == Device::Zink || self.directives.names("may-be-refused", device)) {
            return Ok(Completion::ignored_with("refused, as it may be"));
        }
        let is_clean = device != Device::Checker || outcome.says("check: no findings");
        ensure!(is_clean, "{outcome}");
        self.judge(&outcome).with_context(|| outcome.to_string())?;
        Ok(Completion::Completed)
    }

    fn command(&self, device: Device) -> Result<Command> {
        if device != Device::Checker {
            return device.command(&self.executable(), &self.suite);
        }
        let mut command = Command::new(self.suite.prefix.join("bin/hipparcos"));
        // Many of the programs leave their memory to the exit. `projects/checker` tests leaks.
        command
            .args(["check", "--allow-leaks", "--"])
            .arg(self.executable());
        Ok(command)
    }

    fn judge(&self, outcome: &Outcome) -> Result<()> {
        let mut lines = outcome.stdout.lines();
        let failures = self.directives.all("fails");
        ensure!(
            outcome.status.success() == failures.is_empty(),
            "\nthe exit status is wrong"
        );
        for wanted in self.directives.all("prints") {
            ensure!(
                lines.any(|line| line == wanted),
                "\nit does not print {wanted:?}"
            );
        }
        for wanted in [&failures[..], &self.directives.all("says")].concat() {
            ensure!(outcome.says(wanted), "\nit does not say {wanted:?}");
        }
        let last = outcome.stdout.lines().last();
        ensure!(
            !failures.is_empty() || last == Some("ok"),
            "\nthe last line is not \"ok\""
        );
        Ok(())
    }
}

pub fn validate_spirv(suite: &Suite, executable: &Path) -> Result<()> {
    let folder = tempfile::tempdir_in(&suite.scratch)?;
    let mut inspect = Command::new(suite.prefix.join("bin/hipparcos"));
    inspect
        .arg("inspect")
        .arg(executable)
        .arg("--spirv")
        .arg(folder.path());
    let listing = process::run(&mut inspect, BUILD_LIMIT)?;
    if !listing.says("holds no device code") {
        listing.success()?;
    }
    let validator = device::tool(suite, "pocl")?.join("bin/spirv-val");
    for module in entries(folder.path()) {
        let outcome = process::run(Command::new(&validator).arg(&module), BUILD_LIMIT)?;
        let name = module.file_name().unwrap_or_default().display();
        outcome
            .success()
            .with_context(|| format!("spirv-val refuses {name}"))?;
    }
    Ok(())
}

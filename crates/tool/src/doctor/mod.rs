//! `hipparcos doctor`, which builds the program in `checks`, and runs each check on each device.
//!
//! This process loads no driver, so whatever one does, there is a report.

mod child;
mod facts;
mod verdict;

use anyhow::{Context, Result, anyhow, ensure};
use facts::{Facts, Listing};
use hipparcos_device::Backend;
use hipparcos_frontend::Prefix;
use hipparcos_settings as settings;
use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::time::Duration;
use verdict::Verdict;

const SOURCES: [(&str, &str); 6] = [
    ("main.hip", include_str!("checks/main.hip")),
    ("harness.h", include_str!("checks/harness.h")),
    ("language.h", include_str!("checks/language.h")),
    ("memory.h", include_str!("checks/memory.h")),
    ("numbers.h", include_str!("checks/numbers.h")),
    ("threads.h", include_str!("checks/threads.h")),
];

const BUILD_LIMIT: Duration = Duration::from_secs(600);
/// After this many hangs, a device's other checks are skipped.
const MOST_HANGS: usize = 3;
/// How many of its last lines a check that does not pass gets in the report.
const MOST_LINES: usize = 8;

#[derive(clap::Args)]
pub struct Options {
    /// Run only the checks of these names
    #[arg(value_name = "CHECK")]
    checks: Vec<String>,
    /// Count a check as hung after this long
    #[arg(long, value_name = "SECONDS", default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..))]
    time_limit: u64,
    #[arg(long, hide = true)]
    list_devices: bool,
}

struct Doctor {
    program: PathBuf,
    checks: Vec<String>,
    limit: Duration,
    tally: BTreeMap<Verdict, usize>,
    out: std::io::Stdout,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let mut out = std::io::stdout();
    if options.list_devices {
        writeln!(out, "\n{}", serde_json::to_string(&Listing::read())?)?;
        return Ok(ExitCode::SUCCESS);
    }
    settings::check(&settings::Topic::ALL).map_err(anyhow::Error::msg)?;
    let prefix = Prefix::around(&std::env::current_exe()?);
    let prefix = prefix.context("this command is not in an installed tree")?;
    write_facts(&mut out, "Machine", &facts::machine(&prefix))?;

    let folder = tempfile::tempdir().context("cannot create a temporary folder")?;
    let program = build(&prefix, folder.path())?;
    let mut doctor = Doctor {
        checks: choose_checks(&program, &options.checks)?,
        program,
        limit: Duration::from_secs(options.time_limit),
        tally: BTreeMap::new(),
        out,
    };
    match settings::DEVICE.get().filter(|it| !it.trim().is_empty()) {
        Some(choice) => doctor.examine_all(&choice)?,
        None => (Backend::ALL.iter()).try_for_each(|it| doctor.examine_all(it.name()))?,
    }
    doctor.conclude()
}

fn write_facts(out: &mut impl Write, title: &str, facts: &Facts) -> Result<()> {
    writeln!(out, "{title}")?;
    for (label, fact) in facts {
        writeln!(out, "  {label:<21} {fact}")?;
    }
    Ok(())
}

fn build(prefix: &Prefix, folder: &Path) -> Result<PathBuf> {
    for (name, text) in SOURCES {
        std::fs::write(folder.join(name), text).context("cannot write a temporary file")?;
    }
    let program = folder.join("checks");
    let mut hipcc = Command::new(prefix.bin().join("hipcc"));
    hipcc
        .args(["-O2", "-std=c++17"])
        .arg(folder.join(SOURCES[0].0));
    let built = child::run(hipcc.arg("-o").arg(&program), BUILD_LIMIT)?;
    ensure!(
        built.succeeded(),
        "hipcc cannot build the checks ({}):\n{}",
        built.describe(),
        built.output
    );
    Ok(program)
}

fn choose_checks(program: &Path, wanted: &[String]) -> Result<Vec<String>> {
    let listed = Command::new(program)
        .output()
        .context("cannot run what hipcc has built")?;
    let said = String::from_utf8_lossy(&listed.stderr);
    ensure!(
        listed.status.success(),
        "what hipcc has built does not start ({}):\n{said}",
        listed.status
    );
    let all: Vec<String> = String::from_utf8(listed.stdout)?
        .lines()
        .map(Into::into)
        .collect();
    match wanted.iter().find(|name| !all.contains(name)) {
        Some(name) => Err(anyhow!(
            "no check is named `{name}`. These exist: {}",
            all.join(", ")
        )),
        None if wanted.is_empty() => Ok(all),
        None => Ok(wanted.to_vec()),
    }
}

impl Doctor {
    /// `choice` is a value of `HIPPARCOS_DEVICE`.
    fn examine_all(&mut self, choice: &str) -> Result<()> {
        let mut command = Command::new(std::env::current_exe()?);
        command.args(["doctor", "--list-devices"]);
        let ending = child::run(command.env(settings::DEVICE.entry.name, choice), self.limit)?;
        // Drivers print too.
        let listing =
            (ending.output.lines()).find_map(|line| serde_json::from_str::<Listing>(line).ok());
        if !ending.succeeded() || listing.is_none() {
            writeln!(self.out, "\n{choice}")?;
            self.record("listing devices", Verdict::of(&ending), &ending)?;
        }
        let listing = listing.unwrap_or_default();
        for problem in &listing.problems {
            writeln!(self.out, "\n{choice}: not usable: {problem}")?;
        }
        for (number, (title, facts)) in listing.devices.iter().enumerate() {
            write_facts(&mut self.out, &format!("\n{title}"), facts)?;
            self.examine(choice, number)?;
        }
        Ok(())
    }

    fn examine(&mut self, choice: &str, number: usize) -> Result<()> {
        let mut hangs = 0;
        for name in self.checks.clone() {
            if hangs == MOST_HANGS {
                *self.tally.entry(Verdict::Skipped).or_default() += 1;
                writeln!(self.out, "  {name:<21} {}", Verdict::Skipped.word())?;
                continue;
            }
            let mut command = Command::new(&self.program);
            command.arg(number.to_string()).arg(&name);
            let ending = child::run(command.env(settings::DEVICE.entry.name, choice), self.limit)?;
            let verdict = Verdict::of(&ending);
            hangs += usize::from(verdict == Verdict::Hung);
            self.record(&name, verdict, &ending)?;
        }
        Ok(())
    }

    fn record(&mut self, name: &str, verdict: Verdict, ending: &child::Ending) -> Result<()> {
        *self.tally.entry(verdict).or_default() += 1;
        let detail = match verdict.is_fault() {
            true => ending.describe(),
            false => format!("{:.1} s", ending.time.as_secs_f64()),
        };
        writeln!(self.out, "  {name:<21} {:<8} {detail}", verdict.word())?;
        if verdict != Verdict::Passed {
            let lines: Vec<_> = ending.output.lines().collect();
            for line in &lines[lines.len().saturating_sub(MOST_LINES)..] {
                writeln!(self.out, "    | {line}")?;
            }
        }
        Ok(())
    }

    fn conclude(mut self) -> Result<ExitCode> {
        ensure!(!self.tally.is_empty(), "there is no device to check");
        let counts =
            (self.tally.iter()).map(|(verdict, count)| format!("{count} {}", verdict.word()));
        writeln!(self.out, "\n{}", counts.collect::<Vec<_>>().join(", "))?;
        let has_fault = self.tally.keys().any(|verdict| verdict.is_fault());
        Ok(ExitCode::from(u8::from(has_fault)))
    }
}

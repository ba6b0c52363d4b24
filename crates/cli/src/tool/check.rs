//! `hipparcos check`.

use super::inspect::demangle;
use super::watch::{self, Program};
use anyhow::{Context, Result};
use hipparcos_device::finding::{self, Allocation, Finding, Kind, Place};
use hipparcos_device::system::Caller;
use serde_json::{Value, json};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

#[derive(clap::Args)]
pub struct Options {
    /// Also write the findings to this file
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
    /// Do not report memory that is never freed
    #[arg(long)]
    allow_leaks: bool,
    #[command(flatten)]
    program: Program,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let mut command = options.program.command();
    command.env("HIPPARCOS_DEVICE", "cpu");
    let (status, mut findings) = watch::run::<Finding>(&mut command, finding::SETTING)?;
    findings.retain(|finding| finding.kind != Kind::Leak || !options.allow_leaks);
    let reports: Vec<_> = fold(findings).into_iter().map(Report::new).collect();
    for report in &reports {
        eprintln!("{report}");
    }
    match reports.len() {
        0 => eprintln!("hipparcos check: no findings"),
        1 => eprintln!("hipparcos check: 1 finding"),
        count => eprintln!("hipparcos check: {count} findings"),
    }
    if reports.iter().any(|report| report.line.is_none()) {
        eprintln!("hipparcos check: build with -g to see every file and line");
    }
    if let Some(path) = &options.json {
        let findings: Vec<_> = reports.iter().map(Report::to_json).collect();
        let whole = json!({ "exit_status": status.code(), "findings": findings });
        std::fs::write(path, format!("{whole:#}\n"))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(match reports.is_empty() {
        true => watch::exit_code(status),
        false => ExitCode::FAILURE,
    })
}

/// Keeps the first of the findings that have the same cause, in order, and counts the rest.
fn fold(findings: Vec<Finding>) -> Vec<Finding> {
    let (mut folded, mut places) = (Vec::<Finding>::new(), HashMap::new());
    for finding in findings {
        let lines = finding.at.as_ref().map(|at| at.lines.clone());
        let site = (lines.as_ref())
            .is_some_and(Vec::is_empty)
            .then_some(finding.site);
        let allocation = finding
            .allocation
            .as_ref()
            .map(|at| at.allocated_by.clone());
        let leaked = allocation.filter(|_| finding.kind == Kind::Leak);
        let cause = (finding.kind, finding.kernel.clone(), lines, site, leaked);
        let place = *places.entry(cause).or_insert(folded.len());
        match folded.get_mut(place) {
            Some(first) => first.count += finding.count,
            None => folded.push(finding),
        }
    }
    folded
}

/// A finding, with the lines of the host's calls looked up.
struct Report {
    finding: Finding,
    line: Option<String>,
    allocated_at: Option<String>,
    freed_at: Option<String>,
}

impl Report {
    fn new(finding: Finding) -> Self {
        let allocation = finding.allocation.as_ref();
        let allocated_at = allocation.and_then(|at| source_line(&at.allocated_by));
        Self {
            line: match &finding.at {
                Some(at) => at.lines.first().cloned(),
                None => allocated_at.clone(),
            },
            freed_at: allocation.and_then(|at| source_line(&at.freed_by)),
            allocated_at,
            finding,
        }
    }

    fn to_json(&self) -> Value {
        let finding = &self.finding;
        let (file, line) = (self.line.as_ref())
            .and_then(|at| at.rsplit_once(':'))
            .unzip();
        let allocation = |at: &Allocation| {
            json!({
                "address": at.address,
                "bytes": at.bytes,
                "allocated_at": self.allocated_at,
                "freed_at": self.freed_at,
            })
        };
        json!({
            "kind": finding.kind,
            "message": finding.message,
            "count": finding.count,
            "file": file,
            "line": line.and_then(|line| line.parse::<u32>().ok()),
            "kernel": finding.kernel.as_deref().map(demangle),
            "block": finding.at.as_ref().map(|_| finding.block),
            "thread": finding.at.as_ref().map(|at| at.thread),
            "other": finding.other,
            "array": finding.array.as_deref().map(demangle),
            "allocation": finding.allocation.as_ref().map(allocation),
        })
    }
}

impl std::fmt::Display for Report {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        let finding = &self.finding;
        let line = self.line.as_deref().unwrap_or("hipparcos check");
        writeln!(out, "{line}: {}: {}", title(finding.kind), finding.message)?;
        if let (Some(kernel), Some(Place { thread, lines })) = (&finding.kernel, &finding.at) {
            for call in lines.iter().skip(1) {
                writeln!(out, "  called from {call}")?;
            }
            let (kernel, block, thread) =
                (demangle(kernel), triple(finding.block), triple(*thread));
            writeln!(out, "  in {kernel}, block {block}, thread {thread}")?;
        }
        if let Some(Place { thread, lines }) = &finding.other {
            let line = clause("at", lines.first());
            writeln!(out, "  the other is thread {}{line}", triple(*thread))?;
        }
        if let Some(array) = &finding.array {
            writeln!(out, "  the array is {}", demangle(array))?;
        }
        if let Some(Allocation { address, .. }) = &finding.allocation {
            let made = clause("allocated at", self.allocated_at.as_ref());
            let freed = clause("freed at", self.freed_at.as_ref());
            writeln!(out, "  the allocation is at {address:#x}{made}{freed}")?;
        }
        match finding.count {
            1 => Ok(()),
            count => writeln!(out, "  seen {count} times"),
        }
    }
}

fn title(kind: Kind) -> &'static str {
    match kind {
        Kind::OutOfBounds => "out of bounds",
        Kind::Misaligned => "misaligned",
        Kind::UseAfterFree => "use after free",
        Kind::Uninitialised => "uninitialised memory",
        Kind::Race => "race",
        Kind::AbsentLane => "absent lane",
        Kind::Leak => "leak",
    }
}

fn triple([x, y, z]: [u32; 3]) -> String {
    format!("({x}, {y}, {z})")
}

fn clause(words: &str, line: Option<&String>) -> String {
    line.map_or(String::new(), |line| format!(", {words} {line}"))
}

/// The innermost of the calls that is in the program's own source, past our headers' wrappers.
fn source_line(callers: &[Caller]) -> Option<String> {
    let headers = crate::own_prefix().ok()?.include();
    let headers = [headers.canonicalize().ok()?, headers];
    // Further out is the C library, whose lines would only mislead.
    let mut callers = callers
        .chunk_by(|one, next| one.file == next.file)
        .next()?
        .iter();
    callers.find_map(|caller| {
        let answer = Command::new("addr2line")
            .args([
                "--inlines",
                "--exe",
                &caller.file,
                &format!("{:#x}", caller.address),
            ])
            .output();
        let answer = String::from_utf8(answer.ok()?.stdout).ok()?;
        let mut places = answer.lines().filter_map(|place| {
            let (file, line) = place.split(" (discriminator").next()?.rsplit_once(':')?;
            let is_ours = headers.iter().any(|ours| Path::new(file).starts_with(ours));
            (!is_ours && line.parse::<u32>().ok()? > 0).then(|| (Path::new(file), line))
        });
        let (file, line) = places.next()?;
        let here = std::env::current_dir().unwrap_or_default();
        let file = file.strip_prefix(here).unwrap_or(file);
        Some(format!("{}:{line}", file.display()))
    })
}

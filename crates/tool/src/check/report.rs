//! A finding as text and as JSON.

use crate::inspect::demangle;
use hipparcos_system::Caller;
use hipparcos_trace::finding::{Allocation, Finding, Kind};
use serde_json::{Value, json};
use std::path::Path;
use std::process::Command;

/// A finding, with the lines of the host's calls looked up.
pub struct Report {
    finding: Finding,
    pub line: Option<String>,
    allocated_at: Option<String>,
    freed_at: Option<String>,
}

impl Report {
    pub fn new(finding: Finding) -> Self {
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

    pub fn to_json(&self) -> Value {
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
            "block": finding.at.as_ref().map(|at| at.block),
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
        if let (Some(kernel), Some(at)) = (&finding.kernel, &finding.at) {
            for call in at.lines.iter().skip(1) {
                writeln!(out, "  called from {call}")?;
            }
            let (block, thread) = (triple(at.block), triple(at.thread));
            writeln!(
                out,
                "  in {}, block {block}, thread {thread}",
                demangle(kernel)
            )?;
        }
        if let (Some(at), Some(other)) = (&finding.at, &finding.other) {
            let block = match other.block == at.block {
                true => String::new(),
                false => format!("block {}, ", triple(other.block)),
            };
            let line = clause("at", other.lines.first());
            writeln!(
                out,
                "  the other is {block}thread {}{line}",
                triple(other.thread)
            )?;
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
    let headers = hipparcos_driver::own_prefix().ok()?.include();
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

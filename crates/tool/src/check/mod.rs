//! `hipparcos check`.

mod report;

use super::watch::{self, Program};
use anyhow::{Context, Result, ensure};
use hipparcos_driver::note;
use hipparcos_trace::finding::{self, Finding, Kind, Record};
use report::Report;
use serde_json::json;
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;
use std::process::ExitCode;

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
    // A scheduler's numbers mean its GPUs.
    command.env_remove("HIP_VISIBLE_DEVICES");
    let (status, records) = watch::run(&mut command, finding::SETTING)?;
    ensure!(
        !records.is_empty(),
        "nothing was checked: the program did not use Hipparcos's CPU device ({status})"
    );
    let (mut kernels, mut findings) = (HashSet::new(), Vec::new());
    for record in records {
        match record {
            Record::Started => {}
            Record::Kernel(name) => drop(kernels.insert(name)),
            Record::Finding(finding) => findings.push(*finding),
        }
    }
    findings.retain(|finding| finding.kind != Kind::Leak || !options.allow_leaks);
    let reports: Vec<_> = fold(findings).into_iter().map(Report::new).collect();
    for report in &reports {
        note!("{report}");
    }
    let (found, checked) = (
        count(reports.len(), "finding"),
        count(kernels.len(), "kernel"),
    );
    note!("hipparcos check: {found}; {checked} checked");
    if reports.iter().any(|report| report.line.is_none()) {
        note!("hipparcos check: build with -g to see every file and line");
    }
    if let Some(path) = &options.json {
        let findings: Vec<_> = reports.iter().map(Report::to_json).collect();
        let whole =
            json!({ "exit_status": status.code(), "kernels": kernels.len(), "findings": findings });
        std::fs::write(path, format!("{whole:#}\n"))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(match reports.is_empty() {
        true => watch::exit_code(status),
        false => ExitCode::FAILURE,
    })
}

fn count(number: usize, noun: &str) -> String {
    match number {
        0 => format!("no {noun}s"),
        1 => format!("1 {noun}"),
        _ => format!("{number} {noun}s"),
    }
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

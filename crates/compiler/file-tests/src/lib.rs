//! Runs a folder of `.ll` files as tests of the compiler's passes. Comments say what to expect:
//!
//! | comment | meaning |
//! |---|---|
//! | `; passes: NAME,NAME` | What to run. |
//! | `; check: TEXT` | A line of the output, after that of the last check, holds this. |
//! | `; check-not: TEXT` | No line holds this. |
//! | `; check-count: N TEXT` | Exactly N lines hold this. |
//! | `; error: TEXT` | The passes fail, and say this. |
//!
//! In a text, `...` stands for any characters.

#![forbid(unsafe_code)]

use hipparcos_ir::passes::Watch;
use libtest_mimic::{Arguments, Trial};
use std::path::Path;
use std::process::ExitCode;

/// Runs the passes that a file asks for, and gives the output or the error.
pub type Runner = fn(&Case) -> Result<String, String>;

pub struct Case {
    pub text: String,
}

impl Case {
    /// What follows `; NAME:` on each line that starts so.
    pub fn directives(&self, name: &str) -> Vec<&str> {
        let start = format!("; {name}:");
        let lines = self.text.lines();
        lines
            .filter_map(|line| Some(line.trim().strip_prefix(&start)?.trim()))
            .collect()
    }

    pub fn passes(&self) -> Vec<&str> {
        self.directives("passes")
            .into_iter()
            .flat_map(|list| list.split(','))
            .collect()
    }

    fn judge(&self, outcome: Result<String, String>) -> Result<(), String> {
        let (output, wanted) = match (outcome, self.directives("error")) {
            (Ok(output), errors) if errors.is_empty() => (output, self.directives("check")),
            (Ok(_), _) => return Err("the passes succeed, but must not".into()),
            (Err(why), errors) if errors.is_empty() => return Err(why),
            (Err(why), errors) => (why, errors),
        };
        let mut lines = output.lines();
        if let Some(missing) = wanted
            .iter()
            .find(|text| !lines.any(|line| holds(line, text)))
        {
            return Err(format!(
                "{missing:?} is missing, or out of order, in:\n{output}"
            ));
        }
        let absent = self
            .directives("check-not")
            .into_iter()
            .map(|text| ("0", text));
        let counted = self.directives("check-count").into_iter();
        for (count, text) in
            absent.chain(counted.map(|line| line.split_once(' ').unwrap_or((line, ""))))
        {
            let found = output.lines().filter(|line| holds(line, text)).count();
            if count.parse() != Ok(found) {
                return Err(format!(
                    "{text:?} is on {found} lines, not {count}, of:\n{output}"
                ));
            }
        }
        Ok(())
    }
}

fn holds(line: &str, pattern: &str) -> bool {
    let mut parts = pattern.split("...");
    parts
        .try_fold(line, |rest, part| Some(rest.split_once(part)?.1))
        .is_some()
}

/// The `main` of a test program that has no harness.
pub fn main(folder: impl AsRef<Path>, runner: Runner) -> ExitCode {
    let (verify, print) = (true, false);
    Watch { verify, print }.start();
    let listing = std::fs::read_dir(folder).expect("a folder of tests");
    let mut paths: Vec<_> = listing.map(|entry| entry.expect("a file").path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "ll"));
    paths.sort();
    let trials = paths.into_iter().map(|path| {
        let name = format!("passes/{}", path.file_name().unwrap_or_default().display());
        Trial::test(name, move || {
            let case = Case {
                text: std::fs::read_to_string(path)?,
            };
            Ok(case.judge(runner(&case))?)
        })
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}

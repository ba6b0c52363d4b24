//! The comments by which a test says how it is built and judged.

use crate::device::Device;
use anyhow::{Context, Result, bail, ensure};
use std::path::Path;
use std::time::Duration;

const DEFAULT_SECONDS: u64 = 120;

#[derive(Clone)]
pub struct Directives {
    lines: Vec<String>,
    /// Stands for `%S`.
    folder: String,
}

impl Directives {
    /// Reads the lines that start with `comment`.
    pub fn read(path: &Path, comment: &str) -> Result<Self> {
        let text = std::fs::read_to_string(path).with_context(|| path.display().to_string())?;
        let lines = text.lines().filter_map(|line| line.strip_prefix(comment));
        let directives = Self {
            lines: lines.map(String::from).collect(),
            folder: path.parent().unwrap_or(path).display().to_string(),
        };
        if let Some(line) = directives.lines.iter().find(|line| hides_directive(line)) {
            bail!(
                "{}: a directive must start its line: {line}",
                path.display()
            );
        }
        for word in directives.words("devices") {
            let known = <Device as clap::ValueEnum>::value_variants();
            let is_known = known.iter().any(|device| device.is_called(&word));
            ensure!(is_known, "{}: no device is called {word}", path.display());
        }
        Ok(directives)
    }

    /// The text of each `NAME: TEXT`.
    pub fn all(&self, name: &str) -> Vec<&str> {
        let texts = self.lines.iter().filter_map(|line| line.strip_prefix(name));
        texts.filter_map(|rest| rest.strip_prefix(": ")).collect()
    }

    pub fn words(&self, name: &str) -> Vec<String> {
        let words = self.all(name).into_iter().flat_map(str::split_whitespace);
        words.map(|word| word.replace("%S", &self.folder)).collect()
    }

    pub fn names(&self, name: &str, device: Device) -> bool {
        self.words(name).iter().any(|word| device.is_called(word))
    }

    pub fn runs_on(&self, device: Device) -> bool {
        self.all("devices").is_empty() || self.names("devices", device)
    }

    /// The reason that a line `not-yet: DEVICE WHY` gives.
    pub fn why_not_yet(&self, device: Device) -> Option<&str> {
        let mut lines = (self.all("not-yet").into_iter()).filter_map(|line| line.split_once(' '));
        lines.find_map(|(word, why)| device.is_called(word).then_some(why))
    }

    pub fn time_limit(&self) -> Result<Duration> {
        let seconds = self
            .all("timeout")
            .first()
            .map(|text| text.parse())
            .transpose();
        let seconds = seconds.context("timeout takes a number of seconds")?;
        Ok(Duration::from_secs(seconds.unwrap_or(DEFAULT_SECONDS)))
    }
}

/// A directive after a sentence would be ignored, and its check lost without a sign.
fn hides_directive(line: &str) -> bool {
    let names = [
        "compiler",
        "devices",
        "error",
        "fails",
        "flags",
        "may-be-refused",
        "not-yet",
        "prints",
        "says",
    ];
    names
        .iter()
        .any(|name| line.contains(&format!(". {name}: ")))
}

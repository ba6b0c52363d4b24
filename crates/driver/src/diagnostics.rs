//! Reads what clang prints.

use std::collections::HashSet;

/// An error, and the place at which clang shows it.
pub struct Fault {
    pub file: String,
    line: usize,
    /// In bytes, from one.
    column: usize,
    pub message: String,
    /// All of it, with its excerpt and notes.
    pub text: String,
}

impl Fault {
    fn parse(text: String) -> Option<Self> {
        let (place, message) = text.lines().find_map(|line| line.split_once(": error: "))?;
        let mut parts = place.rsplitn(3, ':');
        Some(Self {
            column: parts.next()?.parse().ok()?,
            line: parts.next()?.parse().ok()?,
            file: parts.next()?.to_owned(),
            message: message.to_owned(),
            text: text.clone(),
        })
    }

    pub fn offset_in(&self, source: &str) -> Option<usize> {
        let before = source.split_inclusive('\n').take(self.line.checked_sub(1)?);
        let offset = before.map(str::len).sum::<usize>() + self.column.checked_sub(1)?;
        source.is_char_boundary(offset).then_some(offset)
    }

    pub fn as_warning(&self, message: &str) -> String {
        format!(
            "{}:{}:{}: warning: {message}\n",
            self.file, self.line, self.column
        )
    }
}

pub fn faults(messages: &str) -> Vec<Fault> {
    let all = split(&without_colour(messages));
    all.into_iter().filter_map(Fault::parse).collect()
}

fn without_colour(text: &str) -> String {
    let mut parts = text.split("\x1b[");
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |plain, part| {
        plain + part.split_once('m').map_or(part, |it| it.1)
    })
}

/// The host side's diagnostics, then those that only the device side has.
pub fn merge(host: &str, device: &str) -> String {
    let host = split(host);
    let seen: HashSet<_> = host.iter().collect();
    let device = split(device).into_iter();
    host.concat() + &device.filter(|it| !seen.contains(it)).collect::<String>()
}

/// Splits clang's output into warnings and errors, each with its inclusions, excerpt and notes.
fn split(text: &str) -> Vec<String> {
    let (mut found, mut inclusions) = (Vec::<String>::new(), String::new());
    for line in text.split_inclusive('\n') {
        if line.contains(" generated when compiling for ") {
            continue;
        }
        inclusions.push_str(line);
        if line.contains("In file included from ") {
            continue;
        }
        let is_excerpt = line
            .split_once(" | ")
            .is_some_and(|(margin, _)| !margin.contains(':'));
        let starts = !is_excerpt && (line.contains("warning: ") || line.contains("error: "));
        match found.last_mut() {
            Some(current) if !starts => current.push_str(&std::mem::take(&mut inclusions)),
            _ => found.push(std::mem::take(&mut inclusions)),
        }
    }
    found
}

//! Reads what clang prints.

use std::collections::HashSet;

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

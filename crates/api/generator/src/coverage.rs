//! The coverage page of the manual.

use crate::dialect::Dialect;
use crate::table::{Call, Table};

const INTRODUCTION: &str = "# API coverage

This page is generated from the API table in `crates/api/table`. A call that is not built returns
`hipErrorNotSupported`, or its dialect's equivalent. A call that is built returns the same on a device that lacks the
feature: see [devices](devices.md). Calls that are not listed are not declared, so a program that uses one does not compile.

| API | built | not built |
|---|---|---|
";

pub fn page(table: &Table) -> String {
    let public = |call: &&Call| !call.name.starts_with("__");
    let mut text = INTRODUCTION.to_owned();
    for dialect in Dialect::ALL {
        let calls = table
            .calls()
            .filter(public)
            .filter(|call| call.dialect == dialect);
        let (built, missing): (Vec<_>, Vec<_>) = calls.partition(|call| call.body.is_some());
        text += &format!(
            "| {} | {} | {} |\n",
            dialect.title(),
            built.len(),
            missing.len()
        );
    }
    for area in &table.areas {
        let calls = area.calls.iter().filter(public);
        let (built, missing): (Vec<_>, Vec<_>) = calls.partition(|call| call.body.is_some());
        if built.len() + missing.len() > 0 {
            text += &format!("\n## {}\n", area.title);
            text += &(list("Built", &built) + &list("Not built", &missing));
        }
    }
    text
}

fn list(label: &str, calls: &[&Call]) -> String {
    if calls.is_empty() {
        return String::new();
    }
    let line = |calls: &[&Call]| {
        let names: Vec<_> = calls
            .iter()
            .map(|call| format!("`{}`", call.name))
            .collect();
        names.join(", ")
    };
    let lines: Vec<_> = calls.chunks(3).map(line).collect();
    format!("\n**{label}:**\n{}\n", lines.join(",\n"))
}

//! The coverage page of the manual.

use crate::dialect::Dialect;
use crate::table::{Call, Table};

const INTRODUCTION: &str = "# API coverage

This page is generated from the API table in `crates/api/table`. Every function of HIP 6.4's `hip_runtime_api.h`, and of
CUDA 12.8's `cuda_runtime_api.h` and `cuda.h`, is declared and exported, and the table counts against those. Each version
of a call counts; forms for per-thread streams do not. The lists also have hipRTC, NVRTC and calls from other headers.

A call that is not built returns `hipErrorNotSupported`, or its dialect's equivalent, and says so once on stderr. A call
that is built returns the same on a device that lacks the feature: see [devices](devices.md).

| API | functions | built | not built |
|---|---|---|---|
";

pub fn page(table: &Table) -> String {
    let public = |call: &&Call| {
        !call.name.starts_with("__") && (call.is_declared || table.base.contains_key(&call.symbol))
    };
    let mut text = INTRODUCTION.to_owned();
    for dialect in [Dialect::Hip, Dialect::Cuda, Dialect::Driver] {
        let counts =
            |call: &&Call| call.dialect == dialect && table.base.contains_key(&call.symbol);
        let calls = table.calls().filter(counts);
        let (built, missing): (Vec<_>, Vec<_>) = calls.partition(|call| call.body.is_some());
        let (title, built, missing) = (dialect.title(), built.len(), missing.len());
        text += &format!("| {title} | {} | {built} | {missing} |\n", built + missing);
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

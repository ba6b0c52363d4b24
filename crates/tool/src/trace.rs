//! `hipparcos trace`.

use super::inspect::demangle;
use super::watch::{self, Program};
use anyhow::{Context, Result};
use hipparcos_driver::note;
use hipparcos_trace::{self as trace, Category, Event, Track};
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// The tables, and how many rows each shows. The timeline has everything.
const TABLES: [(Category, &str, usize); 5] = [
    (Category::Kernel, "kernel", usize::MAX),
    (Category::Copy, "copy", usize::MAX),
    (Category::Compile, "compile", 10),
    (Category::Range, "range", 20),
    (Category::Call, "call", 10),
];

#[derive(clap::Args)]
pub struct Options {
    /// Where to write the timeline, which ui.perfetto.dev opens
    #[arg(short, long, value_name = "FILE", default_value = "trace.json")]
    output: PathBuf,
    #[command(flatten)]
    program: Program,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let (status, mut events) = watch::run::<Event>(&mut options.program.command(), trace::SETTING)?;
    if events.is_empty() {
        note!("hipparcos trace: the program made no call to Hipparcos");
    }
    for event in &mut events {
        if event.category != Category::Range {
            event.name = demangle(&event.name);
        }
    }
    for (category, title, rows) in TABLES {
        print_table(&events, category, title, rows);
    }
    let path = &options.output;
    write_timeline(&events, path).with_context(|| format!("cannot write {}", path.display()))?;
    note!("hipparcos trace: wrote {}", path.display());
    Ok(watch::exit_code(status))
}

#[derive(Default)]
struct Total {
    count: u64,
    nanoseconds: u64,
    bytes: u64,
}

fn print_table(events: &[Event], category: Category, title: &str, rows: usize) {
    let mut totals = BTreeMap::<&str, Total>::new();
    let mut executors = BTreeMap::<&str, BTreeSet<&str>>::new();
    for event in events {
        if event.category == category {
            let total = totals.entry(&event.name).or_default();
            total.count += 1;
            total.nanoseconds += event.duration;
            total.bytes += event.bytes;
        } else if (event.category, category) == (Category::Executor, Category::Kernel) {
            (executors.entry(&event.name).or_default()).insert(&event.detail);
        }
    }
    if totals.is_empty() {
        return;
    }
    let mut totals: Vec<_> = totals.into_iter().collect();
    totals.sort_by_key(|(_, total)| std::cmp::Reverse(total.nanoseconds));
    note!(
        "{:>12} {:>9} {:>12}  {title}",
        "total ms",
        "count",
        "mean µs"
    );
    for (name, total) in totals.iter().take(rows) {
        let (count, nanoseconds) = (total.count, total.nanoseconds as f64);
        let (all, mean) = (nanoseconds / 1e6, nanoseconds / 1e3 / count as f64);
        let mut notes: Vec<_> = (executors.get(name).into_iter().flatten())
            .map(|note| format!("  [{note}]"))
            .collect();
        if total.bytes > 0 {
            let (bytes, rate) = (total.bytes, total.bytes as f64 / nanoseconds.max(1.0));
            notes.push(format!("  [{bytes} bytes, {rate:.1} GB/s]"));
        }
        note!("{all:12.3} {count:9} {mean:12.1}  {name}{}", notes.concat());
    }
    if totals.len() > rows {
        note!("{:37}and {} more", "", totals.len() - rows);
    }
    note!("");
}

/// Writes the Trace Event format, whose times are microseconds.
fn write_timeline(events: &[Event], path: &Path) -> Result<()> {
    let origin = events.iter().map(|event| event.start).min().unwrap_or(0);
    let mut out = BufWriter::new(File::create(path)?);
    let (mut rows, mut separator) = (HashMap::new(), "");
    out.write_all(b"{\"traceEvents\": [\n")?;
    for (number, event) in events.iter().enumerate() {
        let mut records = Vec::new();
        let next = rows.len() + 1;
        let row = *(rows.entry((event.process, &event.track))).or_insert_with(|| {
            records.push(name_row(event, next));
            next
        });
        records.extend(describe(event, number, row, origin));
        for record in records {
            write!(out, "{separator}{record}")?;
            separator = ",\n";
        }
    }
    out.write_all(b"\n]}\n")?;
    Ok(out.flush()?)
}

fn name_row(event: &Event, row: usize) -> Value {
    let name = match &event.track {
        Track::Thread(number) => format!("host thread {number}"),
        Track::Stream { device, number } => format!("stream {number} on {device}"),
        Track::Process => "ranges".to_owned(),
    };
    json!({ "ph": "M", "name": "thread_name", "pid": event.process, "tid": row, "args": { "name": name } })
}

fn describe(event: &Event, number: usize, row: usize, origin: u64) -> Vec<Value> {
    let (start, duration) = (
        (event.start - origin) as f64 / 1e3,
        event.duration as f64 / 1e3,
    );
    let record = |phase: &str, time: f64, extra: &str, value: Value| {
        let mut record = json!({
            "ph": phase, "name": event.name, "cat": event.category,
            "pid": event.process, "tid": row, "ts": time, extra: value,
        });
        if event.bytes > 0 {
            record["args"]["bytes"] = event.bytes.into();
        }
        if !event.detail.is_empty() {
            record["args"]["detail"] = event.detail.as_str().into();
        }
        record
    };
    match event.track {
        Track::Process => vec![
            record("b", start, "id", number.into()),
            record("e", start + duration, "id", number.into()),
        ],
        Track::Thread(_) if event.duration == 0 => vec![record("i", start, "s", "t".into())],
        _ => vec![record("X", start, "dur", duration.into())],
    }
}

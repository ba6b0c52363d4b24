//! The manual's page of settings.

use crate::{ALL, Entry, Topic};

pub const PAGE_PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/settings.md");

const INTRODUCTION: &str = "# Settings

This page is generated from `crates/settings/src/table.rs`. Settings are environment variables. Words may be in any case,
and an empty variable counts as absent unless its row says otherwise.

A bad value is refused with a line that says what would do. A program then finds no device, a run-time compilation
fails, and `hipcc`, `nvcc` and `hipparcos` exit with an error. The compilers look only at the settings for compiling.
Variables of OpenMP and of the vendors' drivers follow their own rules.
";

fn title(topic: Topic) -> &'static str {
    match topic {
        Topic::Devices => "Devices",
        Topic::Compiling => "Compiling, and the cache",
        Topic::Logging => "Logging",
        Topic::ChipStar => "chipStar's settings",
        Topic::Development => "Working on Hipparcos",
    }
}

fn row(entry: &Entry) -> String {
    let (name, values, default) = (entry.name, (entry.expected)(), entry.default);
    let mut meaning = entry.meaning.to_owned();
    if let Some(ours) = entry.yields_to {
        meaning += &format!(" It is read only without `{}`.", ours.name);
    }
    format!("| `{name}` | {values} | {default} | {meaning} |\n")
}

pub fn page() -> String {
    let mut text = INTRODUCTION.to_owned();
    for topic in Topic::ALL {
        text += &format!("\n## {}\n\n", title(topic));
        text += "| setting | values | default | meaning |\n|---|---|---|---|\n";
        let entries = ALL.iter().filter(|entry| entry.topic == topic);
        text.extend(entries.map(|entry| row(entry)));
    }
    text
}

#[test]
fn the_page_is_current() {
    assert!(
        std::fs::read_to_string(PAGE_PATH).is_ok_and(|stored| stored == page()),
        "docs/settings.md is out of date: run `cargo run -p hipparcos-settings`"
    );
}

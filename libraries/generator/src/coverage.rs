//! The manual's page of the libraries' calls.

use crate::table::{Entry, Table};
use std::collections::BTreeMap;

const INTRODUCTION: &str = "# Coverage of the maths libraries

This page is generated from the tables in `libraries/*/table`. [The maths libraries](maths-libraries.md) describes what the
calls do. Names stand here without their prefix and their `_64` forms, and `<S,D>dot` means `Sdot` and `Ddot`. In rocBLAS and
rocRAND they are in lower case, with underscores.

A call that is not built is declared and exported. It returns the library's status for \"not supported\", and says so once on stderr.

| prefix | built | not built |
|---|---|---|
";

pub fn page(tables: &[(&str, Table)]) -> String {
    let mut text = INTRODUCTION.to_owned();
    for (_, table) in tables {
        for spelling in table.spellings() {
            let calls = table.calls().filter(|it| *it.spelling == spelling);
            let (built, missing): (Vec<_>, Vec<_>) = calls.partition(|it| it.entry.body.is_some());
            let (prefix, built, missing) = (&spelling.0, built.len(), missing.len());
            text += &format!("| `{prefix}` | {built} | {missing} |\n");
        }
    }
    for (title, table) in tables {
        text += &format!("\n## {title}\n\n| area | prefixes | calls |\n|---|---|---|\n");
        for area in table.entries.chunk_by(|one, next| one.title == next.title) {
            text += &rows(area);
        }
    }
    text
}

/// One row for each set of spellings.
fn rows(area: &[Entry]) -> String {
    let mut names = BTreeMap::<_, Vec<_>>::new();
    for entry in area {
        let prefixes: Vec<_> = entry.spellings.iter().map(|it| it.0.as_str()).collect();
        let row = names.entry((entry.body.is_none(), prefixes.join(", ")));
        let quoted = entry.patterns.iter().map(|name| format!("`{name}`"));
        row.or_default().extend(quoted);
    }
    let title = &area[0].title;
    let row = |((is_missing, prefixes), names): ((bool, String), Vec<String>)| {
        let mark = if is_missing { "**Not built:** " } else { "" };
        format!("| {title} | {prefixes} | {mark}{} |\n", names.join(", "))
    };
    names.into_iter().map(row).collect()
}

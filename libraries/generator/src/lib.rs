//! Reads the maths libraries' tables (`libraries/*/table`) and writes everything that follows from
//! them. `libraries/README.md` gives the syntax.
//!
//! This runs at build time only, so a mistake in a table is a panic that quotes the entry.

mod batches;
mod coverage;
mod declarations;
mod exports;
mod legacy;
mod spelling;
mod table;

use hipparcos_api_generator::root;
use std::path::PathBuf;
use table::Table;

/// Each one's folder and title.
const LIBRARIES: &[(&str, &str)] = &[
    ("blas", "BLAS"),
    ("fft", "FFT"),
    ("sparse", "Sparse matrices"),
    ("solver", "Dense solvers"),
    ("random", "Random numbers"),
];

/// All that a library's build script does.
pub fn write_exports(library: &str) -> std::io::Result<()> {
    let table = Table::read(library);
    for source in &table.sources {
        println!("cargo::rerun-if-changed={}", source.display());
    }
    let out = PathBuf::from(std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    std::fs::write(out.join("exports.rs"), exports::source(&table))
}

/// The generated files that are checked in, so that headers and manual need no build.
pub fn checked_in_files() -> Vec<(PathBuf, String)> {
    let tables = LIBRARIES.iter();
    let tables: Vec<_> = tables.map(|it| (it.1, Table::read(it.0))).collect();
    let header = |name: &str| root().join(format!("include/hipparcos/libraries/{name}.h"));
    let page = root().join("docs/library-coverage.md");
    let mut files = vec![(page, coverage::page(&tables))];
    for (_, table) in &tables {
        for spelling in table.spellings() {
            let text = declarations::header(table, &spelling);
            files.push((header(&spelling.0), text));
            if spelling.0 == "cublas" {
                files.push((header("cublas_names"), declarations::plain_names(table)));
                files.push((header("cublas_legacy"), legacy::header(table)));
            }
            if spelling.0 == "hipblas" {
                let names = declarations::second_names(table, &spelling);
                files.push((header("hipblas_names"), names));
            }
        }
    }
    files
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_checked_in_files_are_current() {
        for file in super::checked_in_files() {
            assert!(
                !hipparcos_api_generator::is_stale(&file),
                "{} is out of date: run `cargo run -p hipparcos-library-generator`",
                file.0.display()
            );
        }
    }
}

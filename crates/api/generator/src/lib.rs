//! Reads the API table (`crates/api/table`) and writes everything that follows from it.
//!
//! This runs at build time only, so a mistake in the table is a panic that quotes the entry.

mod constants;
mod coverage;
mod declarations;
mod dialect;
mod exports;
pub mod syntax;
mod table;

pub use constants::constants;
pub use exports::exports;
pub use table::Table;

use dialect::Dialect;
use std::path::{Path, PathBuf};

/// The root of the checkout.
pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../..")
}

/// The generated files that are checked in, so that headers and manual need no build.
pub fn checked_in_files(root: &Path) -> Vec<(PathBuf, String)> {
    let table = Table::read(root);
    let mut files = vec![(root.join("docs/coverage.md"), coverage::page(&table))];
    for dialect in Dialect::ALL {
        let name = format!("include/hipparcos/api/{}_calls.h", dialect.file_stem());
        files.push((root.join(name), declarations::header(&table, dialect)));
    }
    let typedefs = declarations::driver_typedefs(&table);
    files.push((root.join("include/cudaTypedefs.h"), typedefs));
    files
}

/// Writes those of `files` whose text has changed.
pub fn rewrite(files: Vec<(PathBuf, String)>) -> std::io::Result<()> {
    let mut stale = files.iter().filter(|file| is_stale(file));
    stale.try_for_each(|(path, text)| std::fs::write(path, text))
}

pub fn is_stale((path, text): &(PathBuf, String)) -> bool {
    !std::fs::read_to_string(path).is_ok_and(|stored| stored == *text)
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_function_of_the_base_is_exported() {
        let table = super::Table::read(&super::root());
        let symbols = table
            .calls()
            .map(|it| [Some(it.symbol.clone()), it.per_thread_symbol()]);
        let symbols: Vec<_> = symbols.flatten().flatten().collect();
        let missing = table.base.keys().filter(|name| !symbols.contains(name));
        assert_eq!(missing.collect::<Vec<_>>(), [""; 0]);
    }

    #[test]
    fn the_checked_in_files_are_current() {
        for file in super::checked_in_files(&super::root()) {
            assert!(
                !super::is_stale(&file),
                "{} is out of date: run `cargo run -p hipparcos-api-generator`",
                file.0.display()
            );
        }
    }
}

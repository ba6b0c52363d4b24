//! `hipparcos cache`.

use anyhow::{Context, Result};
use hipparcos_jit::cache::{self, Folder};
use std::io::{Write, stdout};

const OFF: &str = "the cache is off, since its folder is set to nothing";

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_enum, default_value = "show")]
    action: Action,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Action {
    /// Says where the cache is, and how full
    Show,
    /// Removes all entries
    Clear,
}

pub fn run(options: &Options) -> Result<()> {
    let Some(path) = cache::location() else {
        writeln!(stdout(), "{OFF}")?;
        return Ok(());
    };
    let folder = open()?;
    if options.action == Action::Clear {
        folder.clear().context("cannot clear the cache")?;
    }
    let usage = folder.usage().context("cannot read the cache")?;
    let megabytes = |bytes: u64| bytes as f64 / f64::from(1 << 20);
    let (used, limit) = (megabytes(usage.bytes), megabytes(cache::limit_bytes()));
    writeln!(stdout(), "folder:  {}", path.display())?;
    writeln!(stdout(), "entries: {}", usage.entries)?;
    writeln!(stdout(), "size:    {used:.1} MB of {limit:.0} MB")?;
    Ok(())
}

/// The cache, or why programs cannot use it.
pub fn open() -> Result<Folder> {
    let path = cache::location().context(OFF)?;
    Folder::private(&path, cache::limit_bytes())
        .with_context(|| format!("the cache {} is not used", path.display()))
}

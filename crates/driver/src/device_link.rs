//! Links relocatable device code. Each object refers to its container by a symbol of its own;
//! the object written here defines all of them as the one linked container.

use super::plan::{Invocation, Planner};
use crate::embedded::{self, Piece};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};

pub fn link(
    inputs: &[PathBuf],
    output: &Path,
    planner: &Planner,
    run: impl FnOnce(&Invocation) -> Result<()>,
) -> Result<()> {
    let pieces = gather(inputs)?;
    let mut container = Vec::new();
    if !pieces.is_empty() {
        let linked = planner.scratch.join("device-link.container");
        run(&lowering(&pieces, planner)?.output(&linked))?;
        container = fs::read(linked)?;
    }
    let symbols: Vec<_> = pieces.iter().map(|piece| piece.symbol.as_str()).collect();
    let object = embedded::container_object(planner.system, &container, &symbols)?;
    fs::write(output, object).with_context(|| format!("cannot write {}", output.display()))
}

fn gather(inputs: &[PathBuf]) -> Result<Vec<Piece>> {
    let mut pieces = Vec::<Piece>::new();
    for input in inputs.iter().filter(|input| !is_shared_library(input)) {
        let read = || embedded::pieces(&fs::read(input)?);
        for piece in read().with_context(|| format!("cannot read {}", input.display()))? {
            match pieces.iter().find(|other| other.symbol == piece.symbol) {
                None => pieces.push(piece),
                // Build systems name an archive more than once.
                Some(other) => ensure!(
                    other.bitcode == piece.bitcode,
                    "{} and an earlier input hold different device code from one command. \
                     Remove the stale one, or compile each with its own -o",
                    input.display()
                ),
            }
        }
    }
    Ok(pieces)
}

fn is_shared_library(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let unversioned = name.trim_end_matches(|it: char| it.is_ascii_digit() || it == '.');
    unversioned.ends_with(".so") || unversioned.ends_with(".dylib")
}

fn lowering(pieces: &[Piece], planner: &Planner) -> Result<Invocation> {
    let mut flags: Vec<_> = pieces.iter().flat_map(|piece| &piece.flags).collect();
    flags.sort();
    flags.dedup();
    let mut command = (Invocation::of(planner.prefix.compiler()).arg("device")).args(flags);
    for (number, piece) in pieces.iter().enumerate() {
        let file = planner.scratch.join(format!("device-link.{number}.bc"));
        fs::write(&file, &piece.bitcode)?;
        command = command.arg(file);
    }
    Ok(command)
}

//! Reads again a CUDA file that clang has refused, in ways that come closer to nvcc.

use super::diagnostics;
use super::plan::Invocation;
use super::repair::Repairs;
use anyhow::Result;
use std::path::Path;

/// One repair may uncover the need for another.
const MOST_READINGS: usize = 6;

/// clang's mode for C++'s parallel algorithms compiles every function for the device, and lets
/// device code call it. `hipparcos/as_nvcc.h` and the lowering's `host-calls` do the rest.
const ANY_SPACE: [&str; 4] = [
    "--hipstdpar",
    "-D__HIPPARCOS_ANY_SPACE__=1",
    "-default-function-attr",
    "hipparcos-any-space",
];
const HOST_CALL: &str = "reference to __host__ function";

/// Whether a run of clang succeeded, and what it said.
pub type Reading = (Result<()>, String);

/// `may_ignore_spaces` says whether what is left could be the device side's stricter view of
/// `__host__` and `__device__`.
pub fn read_again(
    command: &Invocation,
    mut reading: Reading,
    scratch: &Path,
    may_ignore_spaces: impl Fn() -> bool,
    run: impl Fn(&Invocation) -> Reading,
) -> Result<Reading> {
    let folder = tempfile::tempdir_in(scratch)?;
    let (mut repairs, mut any_space) = (Repairs::default(), false);
    for _ in 1..MOST_READINGS {
        let is_repaired = repairs.learn(&reading.1);
        if !any_space && (!is_repaired || reading.1.contains(HOST_CALL)) && may_ignore_spaces() {
            any_space = true;
            repairs.warnings += &host_call_warning(&reading.1).unwrap_or_default();
        } else if !is_repaired {
            break;
        }
        let mut command = command.clone().args(repairs.flags(folder.path())?);
        if any_space {
            command = command.args(Invocation(ANY_SPACE.map(String::from).into()).for_front_end());
        }
        reading = run(&command);
        if reading.0.is_ok() {
            let is_quiet = command.0.iter().any(|word| word == "-w");
            let warnings = if is_quiet { "" } else { &repairs.warnings };
            return Ok((Ok(()), warnings.to_owned() + &reading.1));
        }
    }
    Ok(reading)
}

fn host_call_warning(messages: &str) -> Option<String> {
    let faults = diagnostics::faults(messages);
    let first = faults.iter().find(|it| it.message.starts_with(HOST_CALL))?;
    Some(first.as_warning(
        "device code calls a host function; it is compiled for the device if this file defines \
         it, and otherwise fails the launch when it is called",
    ))
}

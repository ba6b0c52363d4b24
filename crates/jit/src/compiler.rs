//! The client of the compiler program. LLVM stays in that process, so its crash is our error.

use crate::cache::{self, Entry};
use crate::{bundle, notice};
use hipparcos_container::{Blob, Container, Digest};
use hipparcos_device::{Error, ErrorKind, Result};
use hipparcos_job::{Job, Target};
use hipparcos_settings as settings;
use hipparcos_system::{self as system, Ending};
use hipparcos_trace::{self as trace, Category};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::{Duration, Instant};

const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(600);

/// The installation's `lib/hipparcos`, found from the library or the program that holds this code.
pub fn support_folder() -> &'static Path {
    static FOLDER: OnceLock<PathBuf> = OnceLock::new();
    FOLDER.get_or_init(|| {
        let own = system::own_path().unwrap_or_default();
        let folder = own.parent().unwrap_or(Path::new("/"));
        match folder.parent() {
            Some(prefix) if folder.ends_with("bin") => prefix.join("lib/hipparcos"),
            _ => folder.join("hipparcos"),
        }
    })
}

/// Where the compiler program should be.
pub fn path() -> PathBuf {
    (settings::COMPILER.get()).unwrap_or_else(|| support_folder().join("compiler"))
}

/// How long one compile may take before it counts as hung.
pub fn time_limit() -> Duration {
    let seconds = settings::COMPILE_SECONDS.get();
    seconds.map_or(DEFAULT_TIME_LIMIT, |given| {
        Duration::from_secs(given.0.into())
    })
}

/// A device's own code for the kernel whose bitcode is `portable`, from a bundle, the cache or
/// the compiler. Only the last reads the bitcode.
pub fn compile(container: &Container, portable: &Blob, job: &Job) -> Result<Entry> {
    if let Some(entry) = bundle::find(portable, job) {
        return Ok(entry);
    }
    cache::get_or_build_file(&[&job_key(portable, job).to_bytes()], || {
        let start = Instant::now();
        let name = &job.kernel.name;
        let _span = trace::span(Category::Compile, name);
        let input = [&to_json(job), &b"\n"[..], container.read(portable)?];
        let code =
            notice::while_compiling(name, || run(Command::new(path()).arg("kernel"), &input))
                .map_err(|error| explain(error, name, container.llvm_major()))?;
        log::info!("compiled {name} in {:.0?}", start.elapsed());
        Ok(code)
    })
}

/// Names a job's result, whichever build of the compiler makes it.
pub fn job_key(portable: &Blob, job: &Job) -> Digest {
    let processor = match &job.target {
        Target::Cpu(target) if target.processor == "native" => {
            // The compiler reads this setting itself.
            let lanes = settings::CPU_LANES.get();
            format!("{} {lanes:?}", system::processor_identity())
        }
        _ => String::new(),
    };
    let source = portable.digest.to_bytes();
    cache::digest(&[b"kernel", &source, &to_json(job), processor.as_bytes()])
}

fn to_json(job: &Job) -> Vec<u8> {
    serde_json::to_vec(job).expect("a job holds only numbers, text and lists")
}

/// Runs one of our programs on the parts of `input`, and gives its standard output. If it fails,
/// crashes, hangs or is missing, the error says so and holds its log.
pub fn run(command: &mut Command, input: &[&[u8]]) -> Result<Vec<u8>> {
    run_within(command, input, time_limit())
}

fn run_within(command: &mut Command, input: &[&[u8]], limit: Duration) -> Result<Vec<u8>> {
    let program = Path::new(command.get_program()).display().to_string();
    let fail = |what: String| Error::new(ErrorKind::Compile, format!("{program} {what}"));
    let lose = |what: String| Error {
        kind: ErrorKind::CompilerLost,
        ..fail(what)
    };
    // Profilers and sanitizers that the user preloads are meant for their own program.
    let finished = system::run(command.env_remove("LD_PRELOAD"), input, limit)
        .map_err(|error| lose(format!("cannot be run: {error}")))?;
    let log = finished.log.trim_end();
    match finished.ending {
        Ending::Killed(status) => Err(lose(format!("was killed ({status}):\n{log}"))),
        Ending::Exited(status) if !status.success() => {
            Err(fail(format!("failed ({status}):\n{log}")))
        }
        Ending::TimedOut => Err(fail(format!(
            "was stopped after {limit:?}, which HIPPARCOS_COMPILE_SECONDS can raise:\n{log}"
        ))),
        _ if finished.output.is_empty() => Err(fail(format!("gave no output:\n{log}"))),
        _ => {
            if !log.is_empty() {
                log::debug!("{program}: {log}");
            }
            Ok(finished.output)
        }
    }
}

fn explain(error: Error, kernel: &str, written_by: u32) -> Error {
    let message = match installed_llvm_major() {
        Some(installed) if installed < written_by => format!(
            "the program was built with LLVM {written_by}, and this Hipparcos has LLVM \
             {installed}, which cannot read its code: upgrade Hipparcos, or rebuild the program"
        ),
        _ => error.message,
    };
    Error::new(error.kind, format!("cannot compile {kernel}: {message}"))
}

/// Read from `compiler --version`, which ends in `LLVM` and its version.
fn installed_llvm_major() -> Option<u32> {
    let limit = Duration::from_secs(5).min(time_limit());
    let version = run_within(Command::new(path()).arg("--version"), &[], limit).ok()?;
    let version = String::from_utf8(version).ok()?;
    let mut numbers = (version.rsplit_once("LLVM ")?.1).split(|c: char| !c.is_ascii_digit());
    numbers.next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn script(text: &str, limit: Duration) -> Result<Vec<u8>> {
        let input = vec![b'x'; 1 << 20];
        run_within(Command::new("sh").args(["-c", text]), &[&input], limit)
    }

    #[test]
    fn input_reaches_the_program_and_output_comes_back() {
        assert_eq!(script("wc -c", DEFAULT_TIME_LIMIT).unwrap(), b"1048576\n");
    }

    #[test]
    fn only_a_crash_is_the_kernels_fault() {
        let error = script("ulimit -c 0; kill -SEGV $$", DEFAULT_TIME_LIMIT).unwrap_err();
        assert_eq!(error.kind, ErrorKind::Compile);
        assert!(error.message.contains("SIGSEGV"));
    }

    #[test]
    fn a_killed_program_gives_its_signal_and_log() {
        let error = script("echo last words >&2; kill -KILL $$", DEFAULT_TIME_LIMIT).unwrap_err();
        assert_eq!(error.kind, ErrorKind::CompilerLost);
        assert!(error.message.contains("SIGKILL") && error.message.contains("last words"));
    }

    #[test]
    fn a_hang_is_stopped() {
        let error = script("exec sleep 1000", Duration::from_millis(50)).unwrap_err();
        assert!(error.message.contains("was stopped"));
    }

    #[test]
    fn a_missing_program_is_named() {
        let error = run(&mut Command::new("/absent/compiler"), &[]).unwrap_err();
        assert!(error.message.starts_with("/absent/compiler cannot be run"));
    }
}

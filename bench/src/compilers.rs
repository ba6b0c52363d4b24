//! Times the compilers themselves, on small sources.

use crate::Options;
use crate::contender::Contender;
use crate::program::Section;
use crate::report::Report;
use anyhow::{Result, anyhow, ensure};
use hipparcos_frontend::Prefix;
use std::process::Command;
use std::time::Instant;

const SMALL_PROGRAM: &str = include_str!("small_program.cu");
const RUNS: usize = 5;

fn best_time(command: &mut Command) -> Result<f64> {
    let mut best = f64::INFINITY;
    for _ in 0..RUNS {
        let start = Instant::now();
        ensure!(command.status()?.success(), "{command:?} failed");
        best = best.min(start.elapsed().as_secs_f64());
    }
    Ok(best)
}

/// `compile` is `hipcc -O2` beside nvcc. Run-time compilation is set beside clang on an empty file.
pub fn time(report: &mut Report, options: &Options) -> Result<()> {
    let prefix = Prefix::new(&options.prefix);
    let clang = prefix.toolchain().map_err(|why| anyhow!(why))?.clang;
    let in_hip = SMALL_PROGRAM
        .replace("cuda_runtime", "hip/hip_runtime")
        .replace("cuda", "hip");
    let runs = [
        (
            "compile",
            Contender::Nvidia,
            Some(prefix.bin().join("hipcc")),
            "small.hip",
            in_hip.as_str(),
        ),
        (
            "compile",
            Contender::Nvcc,
            options.nvcc.clone(),
            "small.cu",
            SMALL_PROGRAM,
        ),
        ("rtc_cold", Contender::Clang, Some(clang), "empty.cpp", ""),
    ];
    for (row, contender, compiler, name, text) in runs {
        let Some(compiler) = compiler else { continue };
        let source = options.output.join(name);
        std::fs::write(&source, text)?;
        let mut command = Command::new(compiler);
        command
            .arg("-O2")
            .args(text.is_empty().then_some("-c"))
            .arg(&source);
        command.arg("-o").arg(source.with_extension("out"));
        command.env("HIPPARCOS_CACHE_DIR", options.output.join("cache"));
        report.add(
            Section::Surroundings,
            contender,
            vec![(row.to_owned(), best_time(&mut command)?)],
        );
    }
    Ok(())
}

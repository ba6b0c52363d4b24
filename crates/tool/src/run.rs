//! `hipparcos run`: lets a program that opens NVIDIA's libraries by name find ours.

use crate::watch::Program;
use anyhow::{Context, Result};
use hipparcos_driver::{become_program, own_prefix, quote};
use std::env;
use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Options {
    /// Print the variables as commands for a shell, and run nothing
    #[arg(long, exclusive = true)]
    print_env: bool,
    #[command(flatten)]
    program: Option<Program>,
}

pub fn run(options: &Options) -> Result<()> {
    let variables = variables()?;
    if let Some(program) = &options.program {
        return become_program(program.command().envs(variables));
    }
    let mut script = String::new();
    for (name, value) in variables {
        let value = value
            .to_str()
            .with_context(|| format!("{name} is not UTF-8"))?;
        script += &format!("export {name}={}\n", quote(value));
    }
    Ok(std::io::stdout().write_all(script.as_bytes())?)
}

fn variables() -> Result<[(&'static str, OsString); 4]> {
    let prefix = own_prefix()?;
    let folder = prefix.stand_in();
    Ok([
        ("CUDA_HOME", folder.clone().into()),
        ("CUDA_PATH", folder.clone().into()),
        put_first("LD_LIBRARY_PATH", folder.join("lib64"))?,
        put_first("PATH", prefix.bin())?,
    ])
}

fn put_first(list: &'static str, folder: PathBuf) -> Result<(&'static str, OsString)> {
    // An empty entry would mean the current folder.
    let old = env::var_os(list).filter(|it| !it.is_empty());
    let others = old
        .iter()
        .flat_map(env::split_paths)
        .filter(|it| *it != folder);
    let joined = env::join_paths([folder.clone()].into_iter().chain(others));
    Ok((
        list,
        joined.with_context(|| format!("{list} cannot hold {}", folder.display()))?,
    ))
}

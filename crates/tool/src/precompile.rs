//! `hipparcos precompile`.

use super::ahead::{self, Source};
use super::inspect::demangle;
use anyhow::{Context, Result, anyhow};
use hipparcos_driver::note;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    source: Source,
}

pub fn run(options: &Options) -> Result<()> {
    super::cache::open()?;
    let kernels = options.source.read()?.kernels;
    for device in hipparcos_runtime::select_devices().map_err(|why| anyhow!(why))? {
        note!("compiling for {}", device.info().name);
        ahead::for_each(&kernels, |kernel| {
            let compile = || {
                let loaded = device.load_kernel(&kernel.container, &kernel.code)?;
                (kernel.blocks.iter()).try_for_each(|block| loaded.prepare(*block))
            };
            compile().with_context(|| demangle(&kernel.code.kernel.name))
        })?;
    }
    Ok(())
}

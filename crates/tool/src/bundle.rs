//! `hipparcos bundle`.

use super::ahead::{self, Kernel, Source};
use crate::mach_o;
use crate::relink::relink;
use anyhow::{Context, Result, ensure};
use hipparcos_frontend::{FRONT_LIBRARY, OPENMP_FRONT, RUNTIME_LIBRARY};
use hipparcos_jit::cache::Folder;
use hipparcos_jit::{bundle, compiler};
use hipparcos_job::spirv::SpirvTarget;
use hipparcos_job::{CpuTarget, Executor, Job, PtxTarget, Specialisation, Target};
use std::fs;
use std::io::{Write, stdout};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    source: Source,
    /// The folder to write
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(options: &Options) -> Result<()> {
    let contents = options.source.read()?;
    let (program, lib) = (&options.source.program, options.folder.join("lib"));
    let precompiled = lib.join("hipparcos").join(bundle::FOLDER);
    let installed = hipparcos_driver::own_prefix()?.lib();
    let ours = fs::read(installed.join(RUNTIME_LIBRARY))?;
    // A folder may hold several programs, but their code suits only the library that it came with.
    ensure!(
        fs::read(lib.join(RUNTIME_LIBRARY)).map_or(true, |theirs| theirs == ours),
        "{} holds a bundle of another build of Hipparcos: remove it first",
        options.folder.display()
    );
    fs::create_dir_all(&precompiled)
        .with_context(|| format!("cannot create {}", precompiled.display()))?;
    for name in [RUNTIME_LIBRARY, FRONT_LIBRARY, OPENMP_FRONT] {
        // macOS needs no fronts.
        if installed.join(name).exists() && !lib.join(name).exists() {
            fs::copy(installed.join(name), lib.join(name))?;
        }
    }
    let probe = hipparcos_runtime::opencl_probe();
    let name = probe.file_name().unwrap_or_default();
    fs::copy(&probe, lib.join("hipparcos").join(name))
        .with_context(|| format!("cannot copy {}", probe.display()))?;
    let copy = copy_relinked(program, &options.folder, "/lib")?;
    for library in &contents.libraries {
        copy_relinked(library, &lib, "")?;
    }
    if let Some(library) = &contents.openmp {
        let copy = lib.join(library.file_name().unwrap_or_default());
        fs::write(copy, fs::read(library)?)?;
    }

    let jobs: Vec<_> = contents.kernels.iter().flat_map(jobs).collect();
    ahead::for_each(&jobs, |(kernel, job)| {
        let portable = &kernel.code.portable;
        let code = compiler::compile(&kernel.container, portable, job)?.bytes;
        let file = Folder::installed(&precompiled).write(bundle::key(portable, job), &code)?;
        Ok(fs::set_permissions(
            file,
            fs::Permissions::from_mode(0o644),
        )?)
    })?;
    writeln!(stdout(), "{}", copy.display())?;
    Ok(())
}

/// Scalar code serves any block size, and vectorised code those that are known.
fn jobs(kernel: &Kernel) -> Vec<(&Kernel, Job)> {
    let mut wanted = Vec::new();
    for processor in bundle::PROCESSORS {
        let on_cpu = |executor| Target::Cpu(CpuTarget::new(processor, executor));
        wanted.push((on_cpu(Executor::Scalar), None));
        if !kernel.code.kernel.debug && *processor != "x86-64" {
            let blocks = kernel.blocks.iter();
            wanted.extend(blocks.map(|block| (on_cpu(Executor::Best), Some(*block))));
        }
    }
    let for_gpu = |capability: &u32| {
        (
            Target::Ptx(PtxTarget {
                capability: *capability,
            }),
            None,
        )
    };
    wanted.extend(bundle::CAPABILITIES.iter().map(for_gpu));
    // The container has the general form for any driver.
    for (_, target) in SpirvTarget::NAMED {
        let blocks = kernel.blocks.iter().copied().map(Some);
        let general = (target != SpirvTarget::default()).then_some(None);
        wanted.extend(
            blocks
                .chain(general)
                .map(|block| (Target::Spirv(target), block)),
        );
    }
    let job = |(target, block)| Job {
        kernel: kernel.code.kernel.clone(),
        target,
        specialisation: Specialisation {
            block,
            ..Specialisation::default()
        },
    };
    wanted.into_iter().map(|one| (kernel, job(one))).collect()
}

/// Copies an executable or a library into `folder`, making it look for libraries in `lib`, which
/// is what follows that folder's path.
fn copy_relinked(source: &Path, folder: &Path, lib: &str) -> Result<PathBuf> {
    let copy = folder.join(source.file_name().context("the program has no name")?);
    let is_itself = copy.canonicalize().ok() == Some(source.canonicalize()?);
    ensure!(
        !is_itself,
        "{} is in the bundle's folder already",
        source.display()
    );
    let mut bytes = fs::read(source)?;
    let of_macos = mach_o::Linkage::of(&bytes);
    if of_macos.is_none() {
        let relinked = relink(&mut bytes, &format!("$ORIGIN{lib}"));
        relinked.with_context(|| source.display().to_string())?;
    }
    fs::write(&copy, bytes).with_context(|| format!("cannot write {}", copy.display()))?;
    fs::set_permissions(&copy, fs::Permissions::from_mode(0o755))?;
    of_macos.map_or(Ok(()), |linkage| linkage.relink(&copy, lib))?;
    Ok(copy)
}

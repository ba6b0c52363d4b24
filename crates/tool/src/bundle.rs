//! `hipparcos bundle`.

use super::ahead::{self, Kernel, Source};
use anyhow::{Context, Result, ensure};
use hipparcos_jit::cache::Folder;
use hipparcos_jit::{bundle, compiler};
use hipparcos_job::{CpuTarget, Executor, Job, PtxTarget, Specialisation, Target};
use object::read::elf::{Dyn, ElfFile64};
use object::{Endianness, Object, ObjectSection, elf};
use std::fs;
use std::io::{Write, stdout};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

/// Ends the path that a program has in place of a static runtime.
const BY_PATH: &str = "/runtime-by-path.so";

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
    let runtime = hipparcos_driver::own_prefix()?
        .lib()
        .join("libhipparcos.so");
    let runtime = runtime.canonicalize()?;
    let runtime_name = runtime.file_name().unwrap_or_default().to_string_lossy();
    let (ours, theirs) = (fs::read(&runtime)?, lib.join(&*runtime_name));
    // A folder may hold several programs, but their code suits only the library that it came with.
    ensure!(
        fs::read(&theirs).map_or(true, |theirs| theirs == ours),
        "{} holds a bundle of another build of Hipparcos: remove it first",
        options.folder.display()
    );
    fs::create_dir_all(&precompiled)
        .with_context(|| format!("cannot create {}", precompiled.display()))?;
    if !theirs.exists() {
        fs::copy(&runtime, &theirs)?;
    }
    let copy = copy_relinked(program, &options.folder, "$ORIGIN/lib", &runtime_name)?;
    for library in &contents.libraries {
        copy_relinked(library, &lib, "$ORIGIN", &runtime_name)?;
    }
    if let Some(library) = &contents.openmp {
        let copy = lib.join(library.file_name().unwrap_or_default());
        fs::write(copy, fs::read(library)?)?;
    }

    let jobs: Vec<_> = contents.kernels.iter().flat_map(jobs).collect();
    ahead::for_each(&jobs, |(kernel, job)| {
        let portable = &kernel.code.portable;
        let code = compiler::compile(&kernel.container, portable, job)?.bytes;
        let file =
            Folder::installed(&precompiled).write(compiler::job_key(portable, job), &code)?;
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
        let on_cpu = |executor| {
            let processor = (*processor).to_owned();
            Target::Cpu(CpuTarget {
                processor,
                executor,
            })
        };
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

/// Copies an executable or a library into `folder`, making it look for libraries in `lib`.
fn copy_relinked(source: &Path, folder: &Path, lib: &str, runtime: &str) -> Result<PathBuf> {
    let copy = folder.join(source.file_name().context("the program has no name")?);
    let is_itself = copy.canonicalize().ok() == Some(source.canonicalize()?);
    ensure!(
        !is_itself,
        "{} is in the bundle's folder already",
        source.display()
    );
    let mut bytes = fs::read(source)?;
    relink(&mut bytes, lib, runtime).with_context(|| source.display().to_string())?;
    fs::write(&copy, bytes).with_context(|| format!("cannot write {}", copy.display()))?;
    fs::set_permissions(&copy, fs::Permissions::from_mode(0o755))?;
    Ok(copy)
}

/// Writes over the paths that linking with our library left: a run path, or else the full path
/// that stands in for a static runtime.
fn relink(bytes: &mut [u8], lib: &str, runtime: &str) -> Result<()> {
    let mut finds_runtime = false;
    for (tag, start, old) in dynamic_texts(bytes)? {
        let new = match tag {
            elf::DT_NEEDED if old.ends_with(BY_PATH) => format!("{lib}/{runtime}"),
            elf::DT_NEEDED => continue,
            _ => run_path(lib, &old),
        };
        if new.len() <= old.len() {
            bytes[start..][..new.len()].copy_from_slice(new.as_bytes());
            bytes[start + new.len()] = 0;
            finds_runtime = true;
        }
    }
    ensure!(
        finds_runtime,
        "it has no run path to replace: link it with -Wl,-rpath,'{lib}'"
    );
    Ok(())
}

/// Ours, then the program's other folders, as far as there is room.
fn run_path(ours: &str, old: &str) -> String {
    let mut new = ours.to_owned();
    for folder in old.split(':') {
        let has_runtime = Path::new(folder).join("libhipparcos.so").exists();
        if !has_runtime && new.len() + 1 + folder.len() <= old.len() {
            new = format!("{new}:{folder}");
        }
    }
    new
}

/// The needed libraries and the run paths, each with its tag and its offset in the file.
fn dynamic_texts(bytes: &[u8]) -> Result<Vec<(u32, usize, String)>> {
    let file = ElfFile64::<Endianness>::parse(bytes)?;
    let endian = file.endian();
    let entries = file.elf_section_table().dynamic(endian, bytes)?;
    let names = file
        .section_by_name(".dynstr")
        .and_then(|names| names.file_range());
    let (names, _) = names.context("it is not linked dynamically")?;
    let read = |entry: &elf::Dyn64<Endianness>| {
        let wanted = [elf::DT_NEEDED, elf::DT_RUNPATH, elf::DT_RPATH];
        let tag = entry.tag32(endian).filter(|tag| wanted.contains(tag))?;
        let start = names.checked_add(entry.d_val(endian))? as usize;
        let text = std::ffi::CStr::from_bytes_until_nul(bytes.get(start..)?).ok()?;
        Some((tag, start, text.to_str().ok()?.to_owned()))
    };
    let entries = entries.into_iter().flat_map(|(entries, _)| entries);
    Ok(entries.filter_map(read).collect())
}

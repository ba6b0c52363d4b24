//! What `precompile` and `bundle` share: a program's kernels, their block sizes, and a way to
//! work through many compiles.

use anyhow::{Context, Result, ensure};
use hipparcos_container::{Container, KernelCode};
use hipparcos_driver::embedded;
use hipparcos_driver::{note, note_part};
use hipparcos_frontend::RANDOM_LIBRARY;
use hipparcos_jit::block_sizes;
use hipparcos_system as system;
use object::{Object, ObjectSymbol};
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

/// For a kernel that has never run here, and whose sizes the user does not give.
const USUAL_BLOCKS: [[u32; 3]; 4] = [[256, 1, 1], [128, 1, 1], [64, 1, 1], [16, 16, 1]];
const BAR_WIDTH: usize = 40;

#[derive(clap::Args)]
pub struct Source {
    /// An executable or a shared library
    pub program: PathBuf,
    /// A block size to compile for, such as 256 or 16x16. Sizes with which a
    /// kernel has run on this machine are added; if there are none, the usual ones are taken
    #[arg(long = "block", value_name = "SIZE", value_parser = parse_block)]
    blocks: Vec<[u32; 3]>,
}

pub struct Kernel {
    pub container: Arc<Container>,
    pub code: KernelCode,
    pub blocks: Vec<[u32; 3]>,
}

pub struct Contents {
    pub kernels: Vec<Kernel>,
    /// The program's shared libraries that hold kernels.
    pub libraries: Vec<PathBuf>,
    /// LLVM's OpenMP runtime for the host, if the program uses it.
    pub openmp: Option<PathBuf>,
}

pub fn parse_block(text: &str) -> Result<[u32; 3]> {
    let mut block = [1; 3];
    let mut sizes = text.split(['x', ',']);
    for (axis, size) in block.iter_mut().zip(&mut sizes) {
        *axis = size.parse()?;
    }
    let threads = block.into_iter().fold(1, u32::saturating_mul);
    ensure!(sizes.next().is_none(), "a block has three axes at most");
    ensure!(
        (1..=1024).contains(&threads),
        "a block has 1 to 1024 threads"
    );
    Ok(block)
}

impl Source {
    pub fn read(&self) -> Result<Contents> {
        let mut kernels = self.kernels_of(&self.program)?;
        let (mut all, mut libraries) = (libraries_of(&self.program), Vec::new());
        let is_linked = all.iter().any(|path| path.ends_with(RANDOM_LIBRARY));
        if !is_linked
            && all
                .iter()
                .chain([&self.program])
                .any(|path| wants_generators(path))
        {
            all.push(hipparcos_jit::compiler::support_folder().with_file_name(RANDOM_LIBRARY));
        }
        let is_openmp = |path: &&PathBuf| {
            (path.file_name()).is_some_and(|name| name.as_encoded_bytes().starts_with(b"libomp."))
        };
        let openmp = all.iter().find(is_openmp).cloned();
        for library in all {
            let found = self.kernels_of(&library)?;
            libraries.extend((!found.is_empty()).then_some(library));
            kernels.extend(found);
        }
        ensure!(
            !kernels.is_empty(),
            "{} holds no kernel",
            self.program.display()
        );
        Ok(Contents {
            kernels,
            libraries,
            openmp,
        })
    }

    fn kernels_of(&self, path: &Path) -> Result<Vec<Kernel>> {
        let file =
            std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let containers = embedded::containers(&file).with_context(|| path.display().to_string())?;
        let mut kernels = Vec::new();
        for container in containers.into_iter().map(Arc::new) {
            for name in container.kernel_names() {
                let code = container
                    .kernel(name)?
                    .context("a listed kernel is missing")?;
                kernels.push(Kernel {
                    container: Arc::clone(&container),
                    blocks: self.blocks_for(&code),
                    code,
                });
            }
        }
        Ok(kernels)
    }

    fn blocks_for(&self, code: &KernelCode) -> Vec<[u32; 3]> {
        let bound = code.kernel.max_threads;
        let mut blocks = [self.blocks.clone(), block_sizes::known(code)].concat();
        if blocks.is_empty() {
            blocks.extend(USUAL_BLOCKS);
            blocks.extend(bound.map(|threads| [threads.min(1024), 1, 1]));
        }
        blocks.retain(|block| bound.is_none_or(|bound| block.iter().product::<u32>() <= bound));
        blocks.sort_unstable();
        blocks.dedup();
        blocks
    }
}

/// The runtime opens the random-number library for such a file, so the loader may not list it.
fn wants_generators(path: &Path) -> bool {
    let bytes = std::fs::read(path).unwrap_or_default();
    object::File::parse(&*bytes).is_ok_and(|file| {
        let mut needed = file.dynamic_symbols().filter(ObjectSymbol::is_undefined);
        needed.any(|symbol| {
            symbol
                .name()
                .is_ok_and(|name| name.contains("randCreateGenerator"))
        })
    })
}

/// Where the loader finds the program's libraries.
fn libraries_of(program: &Path) -> Vec<PathBuf> {
    let file = std::fs::read(program).unwrap_or_default();
    if let Some(linkage) = crate::mach_o::Linkage::of(&file) {
        return linkage.find_libraries(program);
    }
    let listing = Command::new("ldd").arg("--").arg(program).output();
    let listing = listing.map(|listing| listing.stdout).unwrap_or_default();
    let path_in = |line: &str| Some(line.split_once(" => ")?.1.rsplit_once(" (")?.0.into());
    String::from_utf8_lossy(&listing)
        .lines()
        .filter_map(path_in)
        .collect()
}

/// Does `work` on each item, on all processors, and shows how far it is. One kernel's failure does
/// not keep the others from their turn.
pub fn for_each<T: Sync>(items: &[T], work: impl Fn(&T) -> Result<()> + Sync) -> Result<()> {
    let (next, outcomes) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    let worker = || {
        while let Some(item) = items.get(next.fetch_add(1, Ordering::Relaxed)) {
            let outcome = work(item);
            let mut outcomes = outcomes.lock().expect("no worker panics");
            outcomes.push(outcome);
            show_progress(outcomes.len(), items.len());
        }
    };
    std::thread::scope(|scope| {
        for _ in 0..system::available_processors() {
            scope.spawn(worker);
        }
    });
    let outcomes = outcomes.into_inner().expect("no worker panics");
    let mut failures = outcomes.into_iter().filter_map(Result::err);
    failures.next().map_or(Ok(()), |first| {
        let (failed, all) = (1 + failures.count(), items.len());
        Err(first.context(format!("{failed} of {all} failed; the first")))
    })
}

/// A terminal gets a bar that grows; a log gets it once, when it is full.
fn show_progress(finished: usize, all: usize) {
    let bar = "#".repeat(BAR_WIDTH * finished / all);
    let line = format!("[{bar:BAR_WIDTH$}] {finished}/{all}");
    match (std::io::stderr().is_terminal(), finished == all) {
        (true, false) => note_part!("\r{line}"),
        (true, true) => note!("\r{line}"),
        (false, true) => note!("{line}"),
        (false, false) => {}
    }
}

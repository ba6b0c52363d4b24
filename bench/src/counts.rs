//! Counts the instructions and the spills that Intel's GPU compiler makes of each kernel and of its
//! twin in OpenCL C. That needs no GPU.

use crate::Options;
use crate::report::geometric_mean;
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;

/// `ocloc`'s name for each GPU, and the target that `hipparcos inspect` has for it.
const GPUS: [(&str, &str); 3] = [
    ("bmg", "intel-gpu"),
    ("pvc", "intel-gpu"),
    ("dg2-g10", "intel-gpu-without-doubles"),
];

/// What the Level Zero back end gives the driver.
const OUR_OPTIONS: &str =
    "-ze-fp32-correctly-rounded-divide-sqrt -ze-intel-enable-auto-large-GRF-mode";
/// It adds this unless a launch has proved that the module's narrow offsets reach far enough.
const WIDE_OFFSETS: &str = "-ze-opt-greater-than-4GB-buffer-required";

/// The twins are as accurate as our kernels, and get as many registers.
const TWIN_OPTIONS: &str =
    "-cl-std=CL3.0 -cl-fp32-correctly-rounded-divide-sqrt -cl-intel-enable-auto-large-GRF-mode";

#[derive(Clone, Copy)]
struct Count {
    instructions: u64,
    spilt_bytes: u64,
}

/// For each kernel and each GPU: ours and the twin's, where the GPU takes the twin.
#[derive(Default)]
pub struct Counts(BTreeMap<String, [Option<[Count; 2]>; GPUS.len()]>);

pub fn ocloc(options: &Options) -> Option<PathBuf> {
    Some(options.tools.as_ref()?.join("unstable/commands/ocloc")).filter(|it| it.exists())
}

impl Counts {
    pub fn add(&mut self, source: &Path, options: &Options) -> Result<()> {
        let (twin, stem) = (
            source.with_extension("cl"),
            source.file_stem().unwrap_or_default(),
        );
        let folder = options.output.join("counts").join(stem);
        _ = std::fs::remove_dir_all(&folder);
        std::fs::create_dir_all(&folder)?;
        let (object, block) = (folder.join("kernels.cubin"), directive(&twin, "block")?);
        let (block, assumed) = (block.unwrap_or("256".into()), directive(&twin, "inspect")?);
        let told = with_block(&twin, &block, &folder)?;
        let mut nvcc = Command::new(options.prefix.join("bin/nvcc"));
        run(nvcc
            .args(["-std=c++17", "-O3", "-cubin", "-o"])
            .args([&object, source]))?;
        for (index, (gpu, target)) in GPUS.into_iter().enumerate() {
            let assemble = |file: &Path, flags: &str| assemble(file, gpu, flags, &folder, options);
            let twins = match assemble(&told, TWIN_OPTIONS) {
                Err(error) if format!("{error}").contains("double") => continue,
                other => other?,
            };
            let mut inspect = Command::new(options.prefix.join("bin/hipparcos"));
            inspect
                .arg("inspect")
                .arg(&object)
                .arg("--spirv")
                .arg(folder.join(gpu));
            inspect.args(assumed.iter().flat_map(|it| it.split(' ')));
            run(inspect.args(["--target", target, "--block", &block]))?;
            for (name, theirs) in twins {
                let module = module_of(&name, &folder.join(gpu))?;
                let flags = match module.to_string_lossy().ends_with(".narrow.spv") {
                    true => OUR_OPTIONS.to_owned(),
                    false => format!("{OUR_OPTIONS} {WIDE_OFFSETS}"),
                };
                let ours = assemble(&module, &flags)?.into_values().next();
                let row = self
                    .0
                    .entry(format!("{} {name}", stem.display()))
                    .or_default();
                row[index] = Some([ours.context("ocloc gives no assembly")?, theirs]);
            }
        }
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn ratios(&self, gpu: usize) -> impl Iterator<Item = f64> {
        self.0.values().filter_map(move |row| row[gpu]).map(ratio)
    }

    pub fn to_json(&self) -> Value {
        let pair = |counts: [Count; 2]| {
            let [ours, twin] = counts
                .map(|it| json!({"instructions": it.instructions, "spilt_bytes": it.spilt_bytes}));
            json!({"ours": ours, "twin": twin})
        };
        let row = |cells: &[Option<_>]| {
            Value::from_iter(
                GPUS.iter()
                    .zip(cells)
                    .map(|((gpu, _), cell)| (*gpu, cell.map(pair))),
            )
        };
        Value::from_iter(
            self.0
                .iter()
                .map(|(name, cells)| (name.clone(), row(cells))),
        )
    }
}

fn ratio([ours, twin]: [Count; 2]) -> f64 {
    ours.instructions as f64 / twin.instructions as f64
}

/// What the twin's line `// NAME: TEXT` says.
fn directive(twin: &Path, name: &str) -> Result<Option<String>> {
    let text = std::fs::read_to_string(twin).with_context(|| twin.display().to_string())?;
    let start = format!("// {name}: ");
    let stated = text.lines().find_map(|line| line.strip_prefix(&start));
    Ok(stated.map(str::to_owned))
}

/// A copy of the twin that knows the shape of its block, as our kernels do.
fn with_block(twin: &Path, block: &str, folder: &Path) -> Result<PathBuf> {
    let sizes = Vec::from_iter(block.split('x').chain(["1", "1"]).take(3)).join(", ");
    let head = format!("#define kernel __kernel __attribute__((reqd_work_group_size({sizes})))\n");
    let copy = folder.join("twin.cl");
    std::fs::write(&copy, head + &std::fs::read_to_string(twin)?)?;
    Ok(copy)
}

fn module_of(kernel: &str, folder: &Path) -> Result<PathBuf> {
    let mangled = format!("_Z{}{kernel}", kernel.len());
    let mut files = folder.read_dir()?.flatten();
    let found = files.find(|file| file.file_name().to_string_lossy().contains(&mangled));
    Ok(found
        .with_context(|| format!("only the twin has {kernel}"))?
        .path())
}

/// The count of each kernel in a file of SPIR-V or of OpenCL C.
fn assemble(
    file: &Path,
    gpu: &str,
    flags: &str,
    folder: &Path,
    options: &Options,
) -> Result<BTreeMap<String, Count>> {
    let dump = folder.join(format!(
        "{gpu}-{}",
        file.file_name().unwrap_or_default().display()
    ));
    std::fs::create_dir_all(&dump)?;
    let mut command = Command::new(ocloc(options).context("ocloc is missing: run ./x setup")?);
    command.args(["compile", "-device", gpu, "-options", flags]);
    command.args((file.extension() == Some("spv".as_ref())).then_some("-spirv_input"));
    command.arg("-file").arg(file).arg("-out_dir").arg(&dump);
    command.envs([
        ("IGC_ShaderDumpEnable", "1"),
        ("IGC_ShaderDumpRegexFilter", "\\.asm"),
    ]);
    run(command.env("IGC_DumpToCustomDir", &dump))?;
    let mut listings: Vec<_> = dump.read_dir()?.flatten().map(|file| file.path()).collect();
    listings.retain(|file| file.extension() == Some("asm".as_ref()));
    let mut counts = BTreeMap::new();
    for listing in listings {
        counts.extend(read_listing(&std::fs::read_to_string(listing)?));
    }
    Ok(counts)
}

fn read_listing(text: &str) -> Option<(String, Count)> {
    let field = |name| {
        text.lines()
            .find_map(|line| line.strip_prefix(name)?.split_whitespace().next())
    };
    let count = Count {
        instructions: field("//.instCount")?.parse().ok()?,
        spilt_bytes: field("//.spill size").map_or(Some(0), |bytes| bytes.parse().ok())?,
    };
    // Functions that are not static go into a kernel of the compiler's own.
    let name = field("//.kernel").filter(|name| !name.starts_with("Intel_"))?;
    Some((name.to_owned(), count))
}

fn run(command: &mut Command) -> Result<()> {
    let output = (command.output()).with_context(|| format!("cannot run {command:?}"))?;
    let [printed, log] =
        [&output.stdout, &output.stderr].map(|bytes| String::from_utf8_lossy(bytes));
    ensure!(
        output.status.success(),
        "{command:?} fails:\n{printed}{log}"
    );
    Ok(())
}

impl fmt::Display for Counts {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.is_empty() {
            return Ok(());
        }
        let mut line = |name: &str, cell: &dyn Fn(usize) -> String| {
            let cells = (0..GPUS.len()).map(|gpu| format!("{:>34}", cell(gpu)));
            writeln!(out, "{name:<30}{}", String::from_iter(cells))
        };
        line("instructions [spilt bytes]", &|gpu| {
            format!("{}: ours / twin's", GPUS[gpu].0)
        })?;
        for (name, row) in &self.0 {
            line(name, &|gpu| row[gpu].map(describe).unwrap_or_default())?;
        }
        let figure = |ratio: Option<f64>| ratio.map(|it| format!("{it:.2}")).unwrap_or_default();
        line("geometric mean", &|gpu| {
            figure(geometric_mean(self.ratios(gpu)))
        })?;
        line("worst", &|gpu| figure(self.ratios(gpu).reduce(f64::max)))
    }
}

fn describe(counts: [Count; 2]) -> String {
    let [ours, twin] = counts.map(|it| match it.spilt_bytes {
        0 => it.instructions.to_string(),
        bytes => format!("{} [{bytes}]", it.instructions),
    });
    format!("{ours} / {twin} = {:.2}", ratio(counts))
}

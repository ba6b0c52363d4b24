//! `hipparcos inspect`.

use anyhow::{Context, Result, ensure};
use hipparcos_container::texture::{Addressing, Descriptor, Level};
use hipparcos_container::{Container, KernelCode, SlotKind, Storage};
use hipparcos_driver::embedded;
use hipparcos_jit::compiler;
use hipparcos_job::spirv::{self, Ability, SpirvTarget};
use hipparcos_job::{Job, Specialisation, Target};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

/// Mangled names can be longer than a file's name may be.
const LONGEST_FILE_STEM: usize = 160;

#[derive(clap::Args)]
pub struct Options {
    /// An executable, library, object or code object
    file: PathBuf,
    /// Write each kernel's SPIR-V into this folder
    #[arg(long, value_name = "DIR")]
    spirv: Option<PathBuf>,
    /// Compile that SPIR-V for this kind of device: intel-gpu, intel-gpu-without-doubles, intel-cpu,
    /// llvmpipe or any [default: write what the file holds]
    #[arg(long, value_name = "NAME", requires = "spirv", value_parser = SpirvTarget::named)]
    target: Option<SpirvTarget>,
    /// Compile it for blocks of this size, such as 256 or 16x16
    #[arg(long, value_name = "SIZE", requires = "target", value_parser = crate::ahead::parse_block)]
    block: Option<[u32; 3]>,
    /// Take it that the device's own sines have passed their trial
    #[arg(long, requires = "target")]
    own_sines: bool,
    /// Compile in a texture of 1024 by 1024 floats, clamped and with this filter, for each 64-bit integer parameter
    #[arg(long, value_name = "FILTER", requires = "block", value_parser = ["point", "linear"])]
    texture: Option<String>,
    /// Write each kernel's portable module, as LLVM bitcode, into this folder
    #[arg(long, value_name = "DIR")]
    bitcode: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    let name = options.file.display();
    let file = fs::read(&options.file).with_context(|| format!("cannot read {name}"))?;
    let containers = embedded::containers(&file).with_context(|| name.to_string())?;
    let mut out = std::io::stdout().lock();
    if containers.is_empty() {
        ensure!(
            !embedded::pieces(&file)?.is_empty(),
            "{name} holds no device code"
        );
        writeln!(out, "relocatable device code: link it to see its kernels")?;
    }
    for (module, container) in containers.iter().enumerate() {
        let (bytes, llvm) = (container.bytes().len(), container.llvm_major());
        writeln!(out, "module {module}: {bytes} bytes, LLVM {llvm}")?;
        for (number, name) in container.kernel_names().enumerate() {
            let code = container
                .kernel(name)?
                .context("a listed kernel is missing")?;
            writeln!(out, "{}", describe(&code))?;
            save(
                container,
                &code,
                &format!("{module}.{number}.{name}"),
                options,
            )?;
        }
        for variable in &container.data().variables {
            let kind = match variable.storage {
                Storage::Device => "__device__",
                Storage::Constant => "__constant__",
                Storage::Managed { .. } => "__managed__",
            };
            writeln!(
                out,
                "  {kind} {}: {} bytes",
                demangle(&variable.name),
                variable.size
            )?;
        }
    }
    Ok(())
}

pub fn demangle(name: &str) -> String {
    let symbol = cpp_demangle::Symbol::new(name)
        .ok()
        .filter(|_| name.starts_with("_Z"));
    let text = symbol.and_then(|symbol| symbol.demangle(&Default::default()).ok());
    text.unwrap_or_else(|| name.to_owned())
}

fn describe(code: &KernelCode) -> String {
    let kernel = &code.kernel;
    format!(
        "  kernel {}\n    bytes: {} of arguments, {} shared, {} private; SPIR-V forms: {}",
        demangle(&kernel.name),
        kernel.argument_bytes,
        kernel.static_shared_bytes,
        kernel.private_bytes,
        code.spirv.len(),
    )
}

fn save(container: &Container, code: &KernelCode, name: &str, options: &Options) -> Result<()> {
    let stem: String = name
        .replace('/', "_")
        .chars()
        .take(LONGEST_FILE_STEM)
        .collect();
    if let (Some(folder), Some(target)) = (&options.spirv, options.target) {
        let sines = options.own_sines.then_some(Ability::FastSines);
        let job = Job {
            kernel: code.kernel.clone(),
            target: Target::Spirv(target.with(sines.as_slice())),
            specialisation: Specialisation {
                block: options.block,
                textures: textures(code, options.texture.as_deref()),
                ..Specialisation::default()
            },
        };
        let output = compiler::compile(container, &code.portable, &job)?;
        let (form, module) =
            spirv::split(&output.bytes).context("the compiler's output is malformed")?;
        let offsets = if form.reach.is_some_and(|it| it.is_narrow) {
            ".narrow"
        } else {
            ""
        };
        write(folder, &format!("{stem}{offsets}.spv"), module)?;
    } else if let Some(folder) = &options.spirv {
        for (form, (_, blob)) in code.spirv.iter().enumerate() {
            write(folder, &format!("{stem}.{form}.spv"), container.read(blob)?)?;
        }
    }
    if let Some(folder) = &options.bitcode {
        write(
            folder,
            &format!("{stem}.bc"),
            container.read(&code.portable)?,
        )?;
    }
    Ok(())
}

fn textures(code: &KernelCode, filter: Option<&str>) -> Vec<(u32, Vec<Option<u32>>)> {
    let descriptor = Descriptor {
        channels: 1,
        texel_bytes: 4,
        addressing: [Addressing::Clamp; 3],
        linear: filter == Some("linear"),
        levels: vec![Level {
            address: 0,
            slice_pitch: 4 << 20,
            row_pitch: 4 << 10,
            size: [1024, 1024, 1],
        }],
        ..Descriptor::default()
    };
    let slots = (0..).zip(&code.kernel.slots).filter(|_| filter.is_some());
    let handles = slots.filter(|(_, slot)| slot.kind == SlotKind::Integer && slot.size == 8);
    handles
        .map(|(index, _)| (index, descriptor.lasting_words()))
        .collect()
}

fn write(folder: &Path, name: &str, content: &[u8]) -> Result<()> {
    let written = fs::create_dir_all(folder).and_then(|()| fs::write(folder.join(name), content));
    written.with_context(|| format!("cannot write into {}", folder.display()))
}

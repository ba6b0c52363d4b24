//! The command line of `hipcc`, which is clang's.

use super::options::{Goal, Language, Options, Question};
use super::words::Words;
use super::{Flavour, gcc_flags};
use anyhow::Result;
use hipparcos_frontend::{Architecture, Fusing, Side};

/// Flags that choose a GPU, a vendor's installation or a way through clang's own driver. One
/// container serves every device, so they change nothing.
const WITHOUT_EFFECT: &[&str] = &[
    "--amdgpu-target=",
    "--cuda-path=",
    "--gpu-bundle-output",
    "--hip-device-lib",
    "--hip-link",
    "--hip-path=",
    "--hip-version=",
    "--no-gpu-bundle-output",
    "--no-offload-",
    "--offload-compress",
    "--offload-jobs=",
    "--offload-new-driver",
    "--offload=",
    "--rocm-device-lib-path=",
    "--rocm-path=",
    "-fhip-fp32-correctly-rounded-divide-sqrt",
    "-fintegrated-objemitter",
    "-fno-hip-fp32-correctly-rounded-divide-sqrt",
    "-fno-integrated-objemitter",
    "-mcode-object-version=",
    "-mcumode",
    "-mno-unsafe-fp-atomics",
    "-mno-wavefrontsize64",
    "-munsafe-fp-atomics",
    "-nogpuinc",
    "-nogpulib",
    "-nohipwrapperinc",
    "-parallel-jobs=",
];

pub fn parse(flavour: Flavour, arguments: Vec<String>) -> Result<Options> {
    let mut options = Options::new(flavour);
    let mut words = Words::new(arguments);
    let mut language = None;
    while let Some(word) = words.next()? {
        if word == "-x" {
            language = Language::named(&words.value_of("-x")?)?;
        } else if let Some(name) = word.strip_prefix("-x") {
            language = Language::named(name)?;
        } else if word.starts_with('-') && word != "-" {
            take(word, &mut words, &mut options)?;
        } else {
            options.add_file(word, language);
        }
    }
    if options.only_side == Some(Side::Device) && options.goal >= Goal::Assembly {
        options.goal = Goal::CodeObject("hsaco");
    }
    Ok(options)
}

fn take(flag: String, words: &mut Words, options: &mut Options) -> Result<()> {
    let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| flag.starts_with(prefix));
    match flag.as_str() {
        "-c" => options.stop_at(Goal::Object),
        "-S" => options.stop_at(Goal::Assembly),
        "-E" => options.stop_at(Goal::Preprocess),
        "-fsyntax-only" => options.stop_at(Goal::CheckSyntax),
        "--genco" => options.stop_at(Goal::CodeObject("hsaco")),
        "--emit-static-lib" => options.stop_at(Goal::Archive),
        "-dlink" => options.stop_at(Goal::DeviceLink),
        "-o" => options.output = Some(words.value_of("-o")?),
        "--cuda-host-only" | "--offload-host-only" => options.only_side = Some(Side::Host),
        "--cuda-device-only" | "--offload-device-only" => options.only_side = Some(Side::Device),
        "-fgpu-rdc" | "-fcuda-rdc" => options.relocatable = true,
        "-fno-gpu-rdc" | "-fno-cuda-rdc" => options.relocatable = false,
        "-fgpu-default-stream=per-thread" => options.per_thread_stream = true,
        "-fgpu-default-stream=legacy" => options.per_thread_stream = false,
        "-G" => options.device_debug = true,
        "-lineinfo" => options.line_tables = true,
        "-use_fast_math" | "--use_fast_math" => options.use_fast_math(),
        "-fgpu-approx-transcendentals" => options.fast_math = true,
        "-fgpu-flush-denormals-to-zero" | "-fcuda-flush-denormals-to-zero" => {
            options.flushes = Some(true)
        }
        "-fno-gpu-flush-denormals-to-zero" | "-fno-cuda-flush-denormals-to-zero" => {
            options.flushes = Some(false)
        }
        "--no-spirv" => options.spirv = false,
        "-no-hip-rt" => options.link_runtime = false,
        "-Xarch_host" => options.host_flags.push(words.value_of(&flag)?),
        "-Xarch_device" => {
            let value = words.value_of(&flag)?;
            if !note_device_mode(&value, options) {
                options.device_flags.push(value);
            }
        }
        "-mllvm" => {
            let value = words.value_of(&flag)?;
            if !value.trim_start_matches('-').starts_with("amdgpu") {
                options.host_flags.extend([flag, value]);
            }
        }
        "-Xoffload-linker" => drop(words.value_of(&flag)?),
        "--offload-arch" => note_architectures(&words.value_of(&flag)?, options),
        _ if starts(&["--offload-arch=", "--cuda-gpu-arch=", "--gpu-architecture="]) => {
            note_architectures(flag.split_once('=').unwrap_or_default().1, options);
        }
        "-mwavefrontsize64" => anyhow::bail!("{flag}: a warp has 32 lanes on every device"),
        "-v" | "--verbose" => options.verbose = true,
        "-###" => (options.verbose, options.dry_run) = (true, true),
        "--keep" => options.keep = Some(".".into()),
        "-h" | "--help" => options.question = Some(Question::Help),
        "--version" => options.question = Some(Question::Version),
        _ if starts(&["-save-temps", "--save-temps"]) => options.keep = Some(".".into()),
        _ if starts(&["-print-", "--print-", "-dump"]) => {
            options.question = Some(Question::ForClang(flag));
        }
        _ if starts(WITHOUT_EFFECT) => {}
        _ if starts(&["-o"]) => options.output = Some(flag[2..].to_owned()),
        _ => {
            note_device_mode(&flag, options);
            gcc_flags::take(flag, words, options)?;
        }
    }
    Ok(())
}

/// NVIDIA's names count for CUDA files, and AMD's change nothing.
fn note_architectures(list: &str, options: &mut Options) {
    for architecture in list.split(',').filter_map(Architecture::named) {
        architecture.add_to(&mut options.architecture);
    }
}

/// Notes what a host compiler's flag means for device code, and says whether it is such a flag.
fn note_device_mode(flag: &str, options: &mut Options) -> bool {
    match flag {
        "-ffast-math" | "-Ofast" => options.fast_math = true,
        "-fno-fast-math" => options.fast_math = false,
        "-g0" => options.line_tables = false,
        _ if flag.starts_with("-g") => options.line_tables = true,
        "-ffp-model=strict" => options.fusing = Fusing::Never,
        _ => match flag.strip_prefix("-ffp-contract=") {
            Some(name) => options.fusing = Fusing::named(name),
            None => return flag.starts_with("-O"),
        },
    }
    true
}

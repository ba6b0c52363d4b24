//! The settings. After a change, run `cargo run -p hipparcos-settings` to write the manual's page.

use crate::Topic::{ChipStar, Compiling, Development, Devices, Logging};
use crate::value::{Choice, Number, OrDefault};
use crate::{Entry, Setting};
use std::path::PathBuf;

/// Declares each setting, and lists them all.
macro_rules! settings {
    ($($constant:ident: $kind:ty = $setting:expr;)*) => {
        $(pub static $constant: Setting<$kind> = $setting;)*
        pub(crate) static ALL: &[&Entry] = &[$(&$constant.entry),*];
    };
}

type AnyNumber = Number<0, { u32::MAX }>;

settings! {
    DEVICE: String = Setting::new(
        "HIPPARCOS_DEVICE", Devices, "every GPU, or else the CPU",
        "A comma list of `cpu`, `opencl`, `level-zero`, `nvidia` or `vulkan`, each with an optional \
         `:part of a name`. Only the named drivers are opened. An entry that matches nothing prints what \
         exists, and every call returns `hipErrorNoDevice`.",
    );
    VISIBLE_DEVICES: String = Setting::new(
        "HIP_VISIBLE_DEVICES", Devices, "all",
        "Numbers that pick from those devices and order them. The list ends at the first that names \
         none. NVIDIA's driver applies `CUDA_VISIBLE_DEVICES` before this.",
    );
    DEVICE_PER_RANK: bool = Setting::new(
        "HIPPARCOS_DEVICE_PER_RANK", Devices, "`0`",
        "Each process sees one device: its rank on its node, modulo the number of devices. The rank \
         comes from Open MPI, MPICH, MVAPICH, PALS or Slurm.",
    );
    CPU_THREADS: Number<1, 4096> = Setting::new(
        "HIPPARCOS_CPU_THREADS", Devices, "the affinity mask, within the container's quota",
        "How many threads the CPU device uses.",
    );
    SPECIALISE: Specialise = Setting::new(
        "HIPPARCOS_SPECIALISE", Devices, "`background`",
        "On the CPU and NVIDIA devices, a hot kernel is compiled again for its unchanging grid, \
         integer arguments and alignment. A program's exit waits up to two seconds for that. `wait` \
         does so at its second launch, and waits; `off` never does.",
    );
    VULKAN_QUEUES: Number<1, 64> = Setting::new(
        "HIPPARCOS_VULKAN_QUEUES", Devices, "8, or as many as the driver has",
        "The most queues that a Vulkan device's streams [share](vulkan.md#limits). Fewer open sooner.",
    );
    NVIDIA_LIBRARIES: bool = Setting::new(
        "HIPPARCOS_NVIDIA_LIBRARIES", Devices, "on",
        "Whether the maths libraries hand large problems to \
         [NVIDIA's own](maths-libraries.md#nvidias-libraries), where those are installed.",
    );
    OPENCL_MEMORY: OpenClMemory = Setting::new(
        "HIPPARCOS_OPENCL_MEMORY", Devices, "the best that the device has",
        "The [kind of memory](opencl.md) to use. It drives even a CPU as a GPU.",
    );
    SPIRV_FORM: SpirvForm = Setting::new(
        "HIPPARCOS_SPIRV_FORM", Devices, "`best`",
        "`portable` makes [portable forms](spirv.md#forms), with no sub-groups or float \
         atomics. `bare` also emulates generic pointers, doubles, `fma`, division and roots. `native` uses sub-groups on Intel's CPU driver too, whose compiler aborts on some \
         kernels that have them.",
    );

    CACHE_DIR: PathBuf = Setting::new(
        "HIPPARCOS_CACHE_DIR", Compiling, "`$XDG_CACHE_HOME/hipparcos`, or `~/.cache/hipparcos`",
        "The [cache's](cache.md) folder. Empty turns the cache off.",
    );
    CACHE_MEGABYTES: AnyNumber = Setting::new(
        "HIPPARCOS_CACHE_MEGABYTES", Compiling, "2048",
        "Past this, the entries used longest ago are removed.",
    );
    COMPILE_SECONDS: AnyNumber = Setting::new(
        "HIPPARCOS_COMPILE_SECONDS", Compiling, "600",
        "A compile that takes longer is stopped, and its launch fails with the log.",
    );
    COMPILER: PathBuf = Setting::new(
        "HIPPARCOS_COMPILER", Compiling, "`hipparcos/compiler` beside the library",
        "The program that compiles kernels.",
    );
    CLANG: PathBuf = Setting::new(
        "HIPPARCOS_CLANG", Compiling, "the one that Hipparcos was built with",
        "Another clang of the same major version.",
    );
    HIP_PLATFORM: String = Setting::new(
        "HIP_PLATFORM", Compiling, "`spirv`",
        "With `amd`, HIP code, `hipconfig` and CMake see [AMD's platform](porting.md#amds-platform).",
    );

    LOG: Level = Setting::new(
        "HIPPARCOS_LOG", Logging, "`off`",
        "`warn` says why a call failed, `info` adds choices of device and code, and `trace` lists \
         every call.",
    );

    CHIP_BE: OrDefault<ChipBackend> = Setting::new(
        "CHIP_BE", ChipStar, "any", "The back end.",
    ).yielding_to(&DEVICE);
    CHIP_DEVICE_TYPE: OrDefault<ChipDeviceType> = Setting::new(
        "CHIP_DEVICE_TYPE", ChipStar, "any", "The kind of device.",
    ).yielding_to(&DEVICE);
    CHIP_PLATFORM: OrDefault<AnyNumber> = Setting::new(
        "CHIP_PLATFORM", ChipStar, "any",
        "The platform, in the driver's order. It cannot be set with `CHIP_DEVICE_TYPE`.",
    ).yielding_to(&DEVICE);
    CHIP_DEVICE: OrDefault<AnyNumber> = Setting::new(
        "CHIP_DEVICE", ChipStar, "any", "The device of that platform.",
    ).yielding_to(&DEVICE);
    CHIP_LOGLEVEL: Level = Setting::new(
        "CHIP_LOGLEVEL", ChipStar, "`off`", "The log's level, which may also be `err` or `crit`.",
    ).yielding_to(&LOG);
    CHIP_MODULE_CACHE_DIR: PathBuf = Setting::new(
        "CHIP_MODULE_CACHE_DIR", ChipStar, "ours", "The cache's folder, or empty for no cache.",
    ).yielding_to(&CACHE_DIR);
    CHIP_JIT_FLAGS: String = Setting::new(
        "CHIP_JIT_FLAGS", ChipStar, "none",
        "More options for an OpenCL or Level Zero driver's compiler.",
    );

    CPU_EXECUTOR: CpuExecutor = Setting::new(
        "HIPPARCOS_CPU_EXECUTOR", Development, "`best`",
        "`scalar` uses only the scalar executor, the oracle for `./x test random`.",
    );
    CPU_PROCESSOR: String = Setting::new(
        "HIPPARCOS_CPU_PROCESSOR", Development, "`native`",
        "Compiles for an older processor: `x86-64-v3` has AVX2, and `x86-64-v2` has only SSE.",
    );
    CPU_LANES: Number<1, 64> = Setting::new(
        "HIPPARCOS_CPU_LANES", Development, "chosen for each kernel",
        "Prefers gangs of this width, rounded up to a power of two.",
    );
    MERGE_BLOCKS: Number<1, 8> = Setting::new(
        "HIPPARCOS_MERGE_BLOCKS", Development, "chosen by timing",
        "Merges this many blocks on each axis in every variant that allows it. `1` merges none.",
    );
    FORCE_TACTIC: bool = Setting::new(
        "HIPPARCOS_FORCE_TACTIC", Development, "chosen by timing",
        "Every variant that allows it streams its stores on the CPU, or separates its arrays on NVIDIA.",
    );
    DUMP_CPU: PathBuf = Setting::new(
        "HIPPARCOS_DUMP_CPU", Development, "none",
        "A file for the last kernel's final IR. `FILE.scalar` gets what the emitter was given.",
    );
    SPIRV_DRIVER: SpirvDriver = Setting::new(
        "HIPPARCOS_SPIRV_DRIVER", Development, "the device's",
        "The kind of driver whose [faults](spirv.md#drivers-faults) the compiler works around.",
    );
    VULKAN_PLAYS: VulkanPlays = Setting::new(
        "HIPPARCOS_VULKAN_PLAYS", Development, "the device itself",
        "A Vulkan device does without what [this poorer one](vulkan.md#playing-a-poorer-device) lacks.",
    );
    DUMP_SPIRV: PathBuf = Setting::new(
        "HIPPARCOS_DUMP_SPIRV", Development, "none",
        "A folder for the LLVM IR that each SPIR-V module is made from.",
    );
}

/// Declares the type of a setting that is one of a few words.
macro_rules! choice {
    ($kind:ident { $($value:ident = $words:literal),* $(,)? }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $kind { $($value),* }

        impl Choice for $kind {
            const WORDS: &[(&str, Self)] = &[$(($words, Self::$value)),*];
        }
    };
}

choice!(Specialise { Background = "background", Wait = "wait", Off = "off 0" });
choice!(OpenClMemory { Unified = "unified", Fine = "fine", Coarse = "coarse", Buffers = "buffers" });
choice!(SpirvForm { Best = "best", Native = "native", Portable = "portable", Bare = "bare" });
choice!(SpirvDriver { Gpu = "gpu", IntelCpu = "intel-cpu", Any = "any" });
choice!(VulkanPlays { Least = "least", Radv = "radv", Anv = "anv", MoltenVk = "moltenvk", Idle = "idle" });
choice!(CpuExecutor { Best = "best", Scalar = "scalar" });
choice!(ChipBackend { OpenCl = "opencl", LevelZero = "level0" });
choice!(ChipDeviceType { Gpu = "gpu", Cpu = "cpu", Pocl = "pocl" });
choice!(Level {
    Off = "off 0",
    Error = "error err crit critical",
    Warn = "warn warning",
    Info = "info 1 on",
    Debug = "debug",
    Trace = "trace",
});

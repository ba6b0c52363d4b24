//! The flags of clang's two passes over a source file.
//!
//! Both dialects are parsed with clang's NVPTX data model, which accepts what the SPIR-V one
//! refuses: `__int128`, inline PTX and pointers to kernels.

use crate::{Architecture, CUDA_VERSION, Platform};
use hipparcos_container::BASE_CAPABILITY;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

const TRIPLE: &str = "nvptx64-nvidia-cuda";
pub(crate) const PLUGIN_FLAG: &str = "-fplugin=";
/// Code that nvcc and g++ accept, and their flags, must not stop clang.
const AS_LENIENT_AS_NVCC: [&str; 12] = [
    "-Wno-c++11-narrowing",
    "-Wno-cuda-compat",
    "-Wno-deprecated-literal-operator",
    "-Wno-error=return-mismatch",
    "-Wno-ignored-optimization-argument",
    "-Wno-invalid-constexpr",
    "-Wno-missing-template-arg-list-after-template-kw",
    "-Wno-nvcc-compat",
    "-Wno-register",
    "-Wno-reserved-user-defined-literal",
    "-Wno-unknown-warning-option",
    "-Wno-vla-cxx-extension",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Hip,
    Cuda,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Host,
    Device,
}

/// Which multiplies and adds may be fused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fusing {
    Never,
    /// As C allows: an assignment rounds.
    WithinExpressions,
    #[default]
    Anywhere,
}

impl Fusing {
    /// For the value of `-ffp-contract`.
    pub fn named(name: &str) -> Self {
        match name {
            "off" => Self::Never,
            "on" => Self::WithinExpressions,
            _ => Self::Anywhere,
        }
    }

    /// For nvcc's `-fmad`.
    pub fn switched(is_on: bool) -> Self {
        if is_on { Self::Anywhere } else { Self::Never }
    }

    fn flag(self) -> &'static str {
        match self {
            Self::Never => "-ffp-contract=off",
            Self::WithinExpressions => "-ffp-contract=on",
            Self::Anywhere => "-ffp-contract=fast-honor-pragmas",
        }
    }
}

/// How one source file is read.
#[derive(Clone, Debug)]
pub struct Unit<'a> {
    pub dialect: Dialect,
    /// The major version of the clang that reads it.
    pub llvm_major: u32,
    /// The folder of our headers.
    pub include: &'a Path,
    /// clang's wrappers of standard headers, which it leaves out of HIP once its own HIP headers are.
    pub standard_wrappers: Option<&'a Path>,
    /// See [`crate::Prefix::plugin`].
    pub plugin: Option<&'a Path>,
    /// HIP code does not see it.
    pub architecture: Architecture,
    /// Device code is linked across files.
    pub relocatable: bool,
    pub fusing: Fusing,
    pub fast_math: bool,
    /// Subnormal floats count as zero.
    pub flushes: bool,
    /// Device code is built for a debugger, which is nvcc's `-G`.
    pub debug: bool,
    /// Compiled by hipRTC or NVRTC, where the headers include no system header.
    pub run_time: bool,
}

impl<'a> Unit<'a> {
    pub fn new(dialect: Dialect, llvm_major: u32, include: &'a Path) -> Self {
        Self {
            dialect,
            llvm_major,
            include,
            standard_wrappers: None,
            plugin: None,
            architecture: Architecture::default(),
            relocatable: false,
            fusing: Fusing::default(),
            fast_math: false,
            flushes: false,
            debug: false,
            run_time: false,
        }
    }

    /// Makes the device side's unoptimised bitcode. Add the user's flags, `-o` and the source.
    pub fn device_pass(&self) -> Vec<OsString> {
        let mut flags = self.language(Side::Device);
        flags.extend(["-include".into(), self.prelude().into()]);
        flags.extend(Self::BITCODE.map(OsString::from));
        flags
    }

    /// Asks for bitcode as clang's front end wrote it, with no pass run on it.
    pub const BITCODE: [&'static str; 4] = ["-c", "-emit-llvm", "-Xclang", "-disable-llvm-passes"];

    /// The header that every source file sees first.
    pub fn prelude(&self) -> PathBuf {
        self.include.join(match self.dialect {
            Dialect::Hip => "hipparcos/prelude.h",
            Dialect::Cuda => "cuda_runtime.h",
        })
    }

    /// The language, target and macros of one side, without the prelude.
    pub fn language(&self, side: Side) -> Vec<OsString> {
        let mut flags = words(&["-nogpuinc", "-nogpulib", "--no-offload-new-driver"]);
        flags.extend(self.target_flags(side));
        for folder in self.header_folders() {
            flags.extend(["-isystem".into(), folder.into()]);
        }
        if self.dialect == Dialect::Hip {
            flags.extend([
                "-idirafter".into(),
                self.include.join(crate::LAST_HEADERS).into(),
            ]);
        }
        flags.extend(self.plugin_flags());
        // Frameworks mark their deduction guides for the device, as older compilers need.
        flags.push("-Wno-deprecated-attributes".into());
        flags.extend(words(&["-D__HIPPARCOS__=1", "-Wno-unknown-cuda-version"]));
        flags.extend(match self.dialect {
            Dialect::Hip => hip_identity(),
            Dialect::Cuda => cuda_identity(self.architecture),
        });
        flags.extend(self.mode_flags());
        match side {
            Side::Host => flags.push("--cuda-host-only".into()),
            Side::Device => flags.extend(self.device_flags()),
        }
        flags
    }

    pub fn header_folders(&self) -> Vec<PathBuf> {
        let (own, wrappers) = (self.include.to_owned(), self.standard_wrappers);
        match self.dialect {
            // Where CUDA 13 keeps libcu++, CUB and Thrust, and where a user may link newer ones.
            Dialect::Cuda => vec![own.join("cccl"), own],
            Dialect::Hip => [own.join("hipparcos/thrust-in-hip"), own]
                .into_iter()
                .chain(wrappers.map(Path::to_owned))
                .collect(),
        }
    }

    fn plugin_flags(&self) -> Vec<OsString> {
        let is_cuda = self.dialect == Dialect::Cuda;
        let Some(plugin) = self.plugin else {
            return Vec::new();
        };
        let mut flag = OsString::from(PLUGIN_FLAG);
        flag.push(plugin);
        let lenient = AS_LENIENT_AS_NVCC.iter().filter(|_| is_cuda);
        lenient.map(OsString::from).chain([flag]).collect()
    }

    fn target_flags(&self, side: Side) -> Vec<OsString> {
        let processor = format!("sm_{BASE_CAPABILITY}");
        let architecture = format!("--offload-arch={processor}");
        match (self.dialect, self.llvm_major) {
            (Dialect::Cuda, _) => words(&[&architecture]),
            (Dialect::Hip, 22..) => words(&[&architecture, &format!("--offload-targets={TRIPLE}")]),
            // This clang's driver refuses HIP for NVPTX, and its front end does not.
            (Dialect::Hip, _) => {
                let target = match side {
                    Side::Host => &["-aux-triple", TRIPLE][..],
                    Side::Device => &[
                        "-triple",
                        TRIPLE,
                        "-target-cpu",
                        &processor,
                        "-fno-threadsafe-statics",
                    ],
                };
                let mut flags = [words(&["--offload-arch=gfx900"]), for_front_end(target)].concat();
                if side == Side::Device {
                    // These undo what the driver adds for AMD's GPUs.
                    flags.extend(words(&["-fvisibility=default", "-Wno-atomic-alignment"]));
                }
                flags
            }
        }
    }

    fn mode_flags(&self) -> Vec<OsString> {
        let cuda = self.dialect == Dialect::Cuda;
        let modes = [
            (self.relocatable, "-fgpu-rdc"),
            (self.relocatable && cuda, "-D__CUDACC_RDC__=1"),
            (self.debug && cuda, "-D__CUDACC_DEBUG__=1"),
            (self.fast_math, "-D__HIPPARCOS_FAST_MATH__=1"),
            (self.run_time, "-D__HIPPARCOS_RTC__=1"),
            (self.run_time && cuda, "-D__CUDACC_RTC__=1"),
            (self.run_time && !cuda, "-D__HIPCC_RTC__=1"),
        ];
        let chosen = modes.into_iter().filter(|(wanted, _)| *wanted);
        chosen.map(|(_, flag)| flag.into()).collect()
    }

    fn device_flags(&self) -> Vec<OsString> {
        let mut flags = words(&["--cuda-device-only", "-Wno-unused-command-line-argument"]);
        flags.extend(for_front_end(&["-target-feature", "+ptx80"]));
        if self.dialect == Dialect::Cuda {
            flags.extend(self.architecture.device_flags().into_iter().map(Into::into));
        }
        // nvcc lets a function end without the value that it promises.
        flags.push("-fno-strict-return".into());
        // clang would fold the cast of a constant that does not fit to poison.
        flags.push("-fno-strict-float-cast-overflow".into());
        // A structure that holds a `long double` must have the host's size.
        if cfg!(target_arch = "x86_64") {
            flags.extend(for_front_end(&["-mlong-double-80"]));
        } else if cfg!(target_os = "linux") {
            flags.extend(for_front_end(&["-mlong-double-128"]));
        }
        flags.extend(self.fast_math.then(|| "-fapprox-func".into()));
        if self.flushes {
            // clang's own flag also marks the module, which then links only with its like.
            flags.extend(for_front_end(&[
                "-default-function-attr",
                "hipparcos-flush",
            ]));
        }
        flags.push(self.fusing.flag().into());
        flags.extend(words(match self.debug {
            true => &["-O0", "-g", "-Xclang", "-disable-O0-optnone"],
            false => &["-O2"],
        }));
        flags
    }
}

fn hip_identity() -> Vec<OsString> {
    words(&[
        &Platform::chosen().definition(),
        "-U__NVPTX__",
        "-U__PTX__",
        "-U__CUDA_ARCH__",
        "-x",
        "hip",
    ])
}

fn cuda_identity(architecture: Architecture) -> Vec<OsString> {
    let [major, minor, build] = CUDA_VERSION;
    let mut flags = words(&[
        "--cuda-path-ignore-env",
        "-D__CUDACC__=1",
        "-D__NVCC__=1",
        &format!("-D__CUDACC_VER_MAJOR__={major}"),
        &format!("-D__CUDACC_VER_MINOR__={minor}"),
        &format!("-D__CUDACC_VER_BUILD__={build}"),
        "-D__CUDACC_EXTENDED_LAMBDA__=1",
        "-D__CUDACC_RELAXED_CONSTEXPR__=1",
        "-U__CUDA_ARCH_LIST__",
        &format!("-D__CUDA_ARCH_LIST__={}0", architecture.capability),
        "-x",
        "cuda",
    ]);
    // Without a version, clang launches kernels by the calls of CUDA 8.
    flags.extend(for_front_end(&[&format!(
        "-target-sdk-version={major}.{minor}"
    )]));
    flags
}

fn words(list: &[&str]) -> Vec<OsString> {
    list.iter().map(OsString::from).collect()
}

fn for_front_end(list: &[&str]) -> Vec<OsString> {
    let pairs = list.iter().map(|flag| ["-Xclang", flag]);
    pairs.flatten().map(OsString::from).collect()
}

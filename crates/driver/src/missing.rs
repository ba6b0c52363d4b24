//! The vendors' libraries and features that we lack, so that a build can say so by name. The
//! libraries' headers, in `include/`, refuse for themselves.

/// How the names of a library's files start, and what it is called.
const LIBRARIES: &[(&str, &str)] = &[
    ("cudnn", "cuDNN"),
    ("cufftw", "cuFFTW"),
    ("cufile", "cuFile"),
    ("cupti", "CUPTI"),
    ("cutensor", "cuTENSOR"),
    ("miopen", "MIOpen"),
    ("nccl", "NCCL"),
    ("npp", "NPP"),
    ("nvjitlink", "nvJitLink"),
    ("nvjpeg", "nvJPEG"),
    ("nvvm", "libNVVM"),
    ("rccl", "RCCL"),
    ("rocfft", "rocFFT"),
    ("rocsolver", "rocSOLVER"),
    ("rocsparse", "rocSPARSE"),
];

/// The library that `-lNAME` asks for, if we lack it.
pub fn library(name: &str) -> Option<&'static str> {
    let name = name.to_lowercase();
    let row = LIBRARIES.iter().find(|(start, _)| name.starts_with(start));
    row.map(|(_, title)| *title)
}

/// A line to add to clang's diagnostics, when what we lack is their cause.
pub fn note(diagnostics: &str) -> Option<String> {
    let feature = diagnostics
        .lines()
        .filter(|line| line.contains("error: "))
        .find_map(cause)?;
    Some(format!("note: Hipparcos does not provide {feature}\n"))
}

fn cause(error: &str) -> Option<&'static str> {
    let in_device_code = ["in __global__ function", " __device__ function"];
    let nested = error.contains("reference to __global__ function")
        && in_device_code.iter().any(|text| error.contains(text));
    let nested = nested
        || error.contains("launch from __device__")
        || error.contains("undeclared identifier cudaLaunchDevice")
        || error.contains("cudaGetParameterBuffer");
    nested.then_some("dynamic parallelism: kernels cannot launch kernels")
}

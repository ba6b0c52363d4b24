//! What Mesa's CPU device has and does not say, and the setting that it needs.

use hipparcos_backend_spirv::library::Loaded;
use std::ffi::CStr;

/// It states 32 kB, which is less than CUDA's programs count on, and allocates what a launch asks for.
pub const LOCAL_BYTES: usize = 128 << 10;

const MOST_THREADS: u32 = 32;

/// How many groups it runs at once. It states eight compute units on any machine.
pub fn threads() -> u32 {
    let chosen = std::env::var("LP_NUM_THREADS")
        .ok()
        .and_then(|text| text.parse().ok());
    let processors = || std::thread::available_parallelism().map_or(1, |count| count.get() as u32);
    chosen.unwrap_or_else(processors).clamp(1, MOST_THREADS)
}

/// Keeps its compiler from AVX-512, with which it gets some selections of bits wrong. Mesa reads the
/// setting as the loader starts it, so this comes first.
pub fn repair(drivers: &[String]) {
    const SETTING: &CStr = c"GALLIUM_OVERRIDE_CPU_CAPS";
    let is_enabled = std::env::var_os("RUSTICL_ENABLE").is_some();
    if !is_enabled || std::env::var_os(&*SETTING.to_string_lossy()).is_some() {
        return;
    }
    let mesa = drivers
        .iter()
        .filter(|name| name.contains("libRusticlOpenCL"));
    for library in mesa.filter_map(|name| Loaded::open(name).ok()) {
        let code = library.address(c"clGetExtensionFunctionAddress");
        // SAFETY: drivers are never unloaded.
        unsafe { hipparcos_system::show_variable_to(code, SETTING, c"avx".into()) };
    }
}

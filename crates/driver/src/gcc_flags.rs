//! Sorts the flags that gcc and clang share by the stages that they concern. A flag that is not
//! known here goes to clang on both sides, so that types agree, and clang names it if it is wrong.

use super::Flavour;
use super::options::{Goal, Input, Options};
use super::words::{self, Words};
use anyhow::Result;

const SHARED_WITH_VALUE: [&str; 17] = [
    "-D",
    "-U",
    "-I",
    "-F",
    "-include",
    "-imacros",
    "-isystem",
    "-iquote",
    "-idirafter",
    "-isysroot",
    "-iprefix",
    "-iwithprefix",
    "--sysroot",
    "-target",
    "-Xclang",
    "-Xpreprocessor",
    "--param",
];
const HOST_WITH_VALUE: [&str; 3] = ["-arch", "-B", "-Xassembler"];
const LINK_WITH_VALUE: [&str; 7] = ["-Xlinker", "-z", "-u", "-T", "-e", "-rpath", "-framework"];
const LINK_PREFIXES: [&str; 13] = [
    "-Wl,",
    "-static",
    "-shared-lib",
    "-rdynamic",
    "-pie",
    "-no-pie",
    "-nostdlib",
    "-nodefaultlibs",
    "-nostartfiles",
    "-fuse-ld=",
    "--ld-path=",
    "--rtlib=",
    "-unwindlib=",
];
/// Optimisation, instrumentation and floating-point modes, which device code chooses for itself.
const HOST_PREFIXES: [&str; 26] = [
    "-O",
    "-g",
    "-pg",
    "-Wa,",
    "--coverage",
    "-fassociative-math",
    "-fcf-protection",
    "-fcoverage",
    "-ffast-math",
    "-ffinite-math",
    "-ffp-",
    "-finstrument",
    "-flto",
    "-fno-inline",
    "-fno-sanitize",
    "-fno-signed-zeros",
    "-fopenmp-simd",
    "-fprofile",
    "-freciprocal-math",
    "-frounding-math",
    "-fsanitize",
    "-fstack-",
    "-ftest-coverage",
    "-ftrapv",
    "-funsafe-math",
    "-fvisibility",
];

/// Takes one flag, with its value if that is the next word.
pub fn take(flag: String, words: &mut Words, options: &mut Options) -> Result<()> {
    let name = flag.as_str();
    match name {
        "-M" | "-MM" | "-MD" | "-MMD" => {
            if !name.ends_with('D') {
                options.stop_at(Goal::Dependencies);
            }
            options.dependencies.mode = Some(flag);
        }
        "-MP" | "-MG" => options.dependencies.flags.push(flag),
        "-MF" | "-MT" | "-MQ" | "-L" | "-l" => {
            take_joined(format!("{name}{}", words.value_of(name)?), options);
        }
        "-shared" | "-dynamiclib" => options.shared_library = true,
        "-fopenmp" | "-fopenmp=libomp" | "-fopenmp=libgomp" | "-fopenmp=libiomp5" => {
            options.openmp = true;
        }
        "-fno-openmp" => options.openmp = false,
        "-s" | "-r" => options.inputs.push(Input::LinkFlag(flag)),
        _ if SHARED_WITH_VALUE.contains(&name) => {
            let value = words.value_of(name)?;
            options.shared_flags.extend([flag, value]);
        }
        _ if HOST_WITH_VALUE.contains(&name) => {
            let value = words.value_of(name)?;
            options.host_flags.extend([flag, value]);
        }
        _ if LINK_WITH_VALUE.contains(&name) => {
            let value = words.value_of(name)?;
            options.inputs.extend([flag, value].map(Input::LinkFlag));
        }
        _ => take_joined(flag, options),
    }
    Ok(())
}

fn take_joined(flag: String, options: &mut Options) {
    let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| flag.starts_with(prefix));
    if let Some(file) = flag.strip_prefix("-MF") {
        options.dependencies.file = Some(file.to_owned());
    } else if let Some(target) = flag.strip_prefix("-MT") {
        options.dependencies.targets.push(target.to_owned());
    } else if let Some(target) = flag.strip_prefix("-MQ") {
        options.dependencies.targets.push(words::for_make(target));
    } else if let Some(folder) = flag.strip_prefix("-L") {
        options.library_folders.push(folder.to_owned());
    } else if let Some(name) = flag.strip_prefix("-l") {
        options.inputs.push(Input::Library(name.to_owned()));
    } else if starts(&["-std=", "--std="]) {
        match flag.contains("++") {
            true => options.cpp_standard = Some(flag),
            false => options.c_standard = Some(flag),
        }
    } else if starts(&LINK_PREFIXES) {
        options.inputs.push(Input::LinkFlag(flag));
    } else if options.flavour == Flavour::Nvcc && starts(&["-W", "-pedantic"]) && !starts(&["-Wp,"])
    {
        // The host's compiler never sees device code, so its flags can only quieten that.
        options
            .device_flags
            .extend(starts(&["-Wno-"]).then(|| flag.clone()));
        options.host_flags.push(flag);
    } else if starts(&HOST_PREFIXES) {
        options.host_flags.push(flag);
    } else {
        options.shared_flags.push(flag);
    }
}

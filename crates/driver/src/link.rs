//! Plans what is made of objects: a program, a library or the object of a device link.

use super::options::{Goal, Input};
use super::plan::{Invocation, Planner, Step};
use super::{Flavour, missing};
use crate::system::System;
use std::path::{Path, PathBuf};

const STATIC_RUNTIME: &str = "cudart_static";
const OPENMP_LIBRARIES: [&str; 3] = ["gomp", "omp", "iomp5"];

impl Planner<'_> {
    pub fn link(&self, inputs: &[Input]) -> Vec<Step> {
        let options = self.options;
        let output = |default: &str| PathBuf::from(options.output.as_deref().unwrap_or(default));
        match options.goal {
            Goal::DeviceLink => vec![self.device_link(inputs, output("a_dlink.o"))],
            Goal::Archive => self.archive(inputs, &output("a.a")),
            _ => self.program(inputs, &output("a.out")),
        }
    }

    fn device_link(&self, inputs: &[Input], output: PathBuf) -> Step {
        let files = inputs.iter().filter_map(|input| match input {
            Input::File(path) => Some(path.into()),
            Input::Library(name) => self.find_archive(name),
            _ => None,
        });
        let inputs = files.collect();
        Step::DeviceLink { inputs, output }
    }

    /// The archive that the linker takes for `-lNAME`. Device code never crosses shared libraries.
    fn find_archive(&self, name: &str) -> Option<PathBuf> {
        let names = match name.strip_prefix(':') {
            Some(exact) => vec![exact.to_owned()],
            None => vec![format!("lib{name}.a")],
        };
        let folders = self.options.library_folders.iter().map(Path::new);
        let mut paths = folders.flat_map(|folder| names.iter().map(|name| folder.join(name)));
        paths.find(|path| crate::spelling::for_system(path).is_file())
    }

    /// hipcc's `--emit-static-lib` links device code, and nvcc's `-lib` leaves that for later.
    fn archive(&self, inputs: &[Input], output: &Path) -> Vec<Step> {
        let mut steps = vec![Step::Remove(output.to_owned())];
        let mut command = Invocation::of("ar").arg("qcs").arg(output);
        if self.options.flavour != Flavour::Nvcc {
            let linked = self.scratch.join("device-link.o");
            command = command.arg(&linked);
            steps.push(self.device_link(inputs, linked));
        }
        let files = inputs.iter().filter_map(|input| match input {
            Input::File(path) => Some(path),
            _ => None,
        });
        steps.push(Step::Run(command.args(files)));
        steps
    }

    fn program(&self, inputs: &[Input], output: &Path) -> Vec<Step> {
        let options = self.options;
        let mut steps = Vec::new();
        let mut command = (self.host_compiler().args(self.library_flags()))
            .args(
                options
                    .shared_library
                    .then(|| self.system.shared_library_flag()),
            )
            // CMake learns the implicit libraries from what the linker shows.
            .args((options.verbose && options.flavour != Flavour::Nvcc).then_some("-v"))
            .args(&options.shared_flags)
            .args(&options.host_flags)
            .args(options.library_folders.iter().map(|it| format!("-L{it}")));
        if options.device_link {
            // libtool takes each `.o` that a verbose link shows for one of the compiler's own.
            let linked = self.scratch.join("device-link.object");
            command = command.arg(&linked);
            steps.push(self.device_link(inputs, linked));
        }
        let mut openmp = options.openmp;
        // nvcc finds a library's symbols for the files after it too.
        let is_grouped = options.flavour == Flavour::Nvcc && self.system == System::Linux;
        command = command.args(is_grouped.then_some("-Wl,--start-group"));
        for input in inputs {
            match input {
                Input::Library(name) if OPENMP_LIBRARIES.contains(&name.as_str()) => openmp = true,
                Input::Library(name) if name == STATIC_RUNTIME => {}
                Input::Library(name) => match missing::library(name) {
                    // Makefiles often name a library that the program never calls.
                    Some(title) => steps.push(Step::Warn(format!(
                        "Hipparcos does not provide {title}; linking without -l{name}"
                    ))),
                    None => command = command.arg(format!("-l{name}")),
                },
                Input::Source(word, _) | Input::File(word) | Input::LinkFlag(word) => {
                    command = command.arg(word);
                }
            }
        }
        command = command.args(is_grouped.then_some("-Wl,--end-group"));
        if openmp {
            command = command.args(self.openmp_flags());
            // It has the routines for a device's memory, and is linked only if one is called.
            command = command.args(self.options.link_runtime.then_some("-lomptarget"));
        }
        if !inputs.contains(&Input::LinkFlag("-r".into())) {
            command = command.args(self.runtime_flags());
        }
        steps.push(Step::Run(command.output(output)));
        if let Some(arguments) = &options.run {
            let program = Invocation::of(Path::new(".").join(output));
            steps.push(Step::Run(program.args(arguments)));
        }
        steps
    }

    /// Comes first, so that `-lcudart` is ours even where a Makefile names a vendor's folder.
    pub fn library_flags(&self) -> [String; 1] {
        [format!("-L{}", self.prefix.lib().display())]
    }

    fn runtime_flags(&self) -> Vec<String> {
        let folder = self.prefix.lib().display().to_string();
        let runtime = self.options.link_runtime.then_some("-lhipparcos");
        let libraries = runtime.iter().chain(self.system.default_libraries());
        let flags = libraries.map(|flag| flag.to_string());
        flags.chain(self.system.run_path(&folder)).collect()
    }

    /// LLVM's OpenMP library also serves the calls that g++ emits, so one runtime serves both.
    fn openmp_flags(&self) -> Vec<String> {
        let folder = self.toolchain.libraries();
        let library = folder.join(self.system.library_file("omp"));
        if !library.exists() {
            return vec!["-lomp".into()];
        }
        let run_path = self.system.run_path(&folder.display().to_string());
        Invocation::of(library).args(run_path).0
    }
}

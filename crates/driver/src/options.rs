//! What a command line asks for, whichever driver's spelling it used.

use super::Flavour;
use anyhow::{Result, bail};
use hipparcos_frontend::{Architecture, Dialect, Fusing, Side};
use std::path::Path;

/// Where the work stops. Of two that are asked for, the earlier holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Goal {
    /// `-M` and `-MM`.
    Dependencies,
    Preprocess,
    CheckSyntax,
    /// A container for `hipModuleLoad`, with the file extension that the flag implies.
    CodeObject(&'static str),
    Assembly,
    Object,
    DeviceLink,
    Archive,
    Link,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Offload(Dialect),
    Cpp,
    C,
    Assembly,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Source(String, Language),
    /// An object, an archive or a shared library.
    File(String),
    /// The name after `-l`.
    Library(String),
    /// A flag for the link, whose place among the files may matter.
    LinkFlag(String),
}

#[derive(Debug, Default)]
pub struct Dependencies {
    /// `-M`, `-MM`, `-MD` or `-MMD`.
    pub mode: Option<String>,
    pub file: Option<String>,
    /// As Make spells them.
    pub targets: Vec<String>,
    /// `-MP` and `-MG`.
    pub flags: Vec<String>,
}

/// A request for information in place of a build.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Help,
    Version,
    /// The supported architectures, each after this word.
    Architectures(&'static str),
    /// A flag such as `-dumpmachine`, which clang answers.
    ForClang(String),
}

#[derive(Debug)]
pub struct Options {
    pub flavour: Flavour,
    pub goal: Goal,
    pub inputs: Vec<Input>,
    pub output: Option<String>,
    pub output_folder: Option<String>,
    /// For every compilation, on both sides.
    pub shared_flags: Vec<String>,
    /// For host code, and for the link.
    pub host_flags: Vec<String>,
    pub device_flags: Vec<String>,
    pub c_standard: Option<String>,
    pub cpp_standard: Option<String>,
    pub dependencies: Dependencies,
    pub library_folders: Vec<String>,
    /// From `-ccbin`: compiles plain C and C++, and links.
    pub host_compiler: Option<String>,
    pub only_side: Option<Side>,
    /// The lowest that was named.
    pub architecture: Option<Architecture>,
    pub relocatable: bool,
    pub device_link: bool,
    pub fusing: Fusing,
    pub fast_math: bool,
    /// Whether subnormal floats count as zero, if a flag says.
    pub flushes: Option<bool>,
    pub device_debug: bool,
    pub line_tables: bool,
    /// Without it the program builds sooner, and runs only on the CPU device and NVIDIA's GPUs.
    pub spirv: bool,
    pub per_thread_stream: bool,
    pub openmp: bool,
    pub shared_library: bool,
    pub link_runtime: bool,
    /// Runs the linked program with these arguments.
    pub run: Option<Vec<String>>,
    /// The folder in which intermediate files stay.
    pub keep: Option<String>,
    pub verbose: bool,
    pub dry_run: bool,
    pub question: Option<Question>,
}

impl Options {
    pub fn new(flavour: Flavour) -> Self {
        Self {
            flavour,
            goal: Goal::Link,
            inputs: Vec::new(),
            output: None,
            output_folder: None,
            shared_flags: Vec::new(),
            host_flags: Vec::new(),
            device_flags: Vec::new(),
            c_standard: None,
            cpp_standard: None,
            dependencies: Dependencies::default(),
            library_folders: Vec::new(),
            host_compiler: None,
            only_side: None,
            architecture: None,
            relocatable: false,
            device_link: true,
            fusing: Fusing::default(),
            fast_math: false,
            flushes: None,
            device_debug: false,
            line_tables: false,
            spirv: true,
            per_thread_stream: false,
            openmp: false,
            shared_library: false,
            link_runtime: true,
            run: None,
            keep: None,
            verbose: false,
            dry_run: false,
            question: None,
        }
    }

    /// nvcc's flag, which implies `-ftz=true`.
    pub fn use_fast_math(&mut self) {
        self.fast_math = true;
        self.flushes.get_or_insert(true);
    }

    pub fn stop_at(&mut self, goal: Goal) {
        self.goal = self.goal.min(goal);
    }

    /// Adds a file. `language` is from `-x`, which never turns an object into a source.
    pub fn add_file(&mut self, path: String, language: Option<Language>) {
        let extension = Path::new(&path).extension().and_then(|text| text.to_str());
        let dialect = match self.flavour {
            Flavour::Nvcc => Dialect::Cuda,
            _ => Dialect::Hip,
        };
        let implied = match extension.unwrap_or_default() {
            "o" | "obj" | "a" | "so" | "dylib" | "lo" => {
                return self.inputs.push(Input::File(path));
            }
            "cu" | "hip" => Some(Language::Offload(dialect)),
            "cpp" | "cc" | "cxx" | "c++" | "C" => Some(match self.flavour {
                Flavour::Hipcc => Language::Offload(dialect),
                _ => Language::Cpp,
            }),
            "c" => Some(Language::C),
            "s" | "S" => Some(Language::Assembly),
            _ => None,
        };
        self.inputs.push(match language.or(implied) {
            Some(language) => Input::Source(path, language),
            None => Input::File(path),
        });
    }

    pub fn sources(&self) -> impl Iterator<Item = (&str, Language)> {
        self.inputs.iter().filter_map(|input| match input {
            Input::Source(path, language) => Some((path.as_str(), *language)),
            _ => None,
        })
    }

    pub fn has_device_code(&self) -> bool {
        (self.sources()).any(|(_, language)| matches!(language, Language::Offload(_)))
    }

    pub fn has_files(&self) -> bool {
        (self.inputs.iter()).any(|input| matches!(input, Input::Source(..) | Input::File(_)))
    }
}

impl Language {
    /// Reads the word after `-x`.
    pub fn named(name: &str) -> Result<Option<Self>> {
        Ok(Some(match name {
            "hip" => Self::Offload(Dialect::Hip),
            "cu" | "cuda" => Self::Offload(Dialect::Cuda),
            "c++" => Self::Cpp,
            "c" => Self::C,
            "assembler" | "assembler-with-cpp" => Self::Assembly,
            "none" => return Ok(None),
            _ => bail!("unknown language {name} after -x"),
        }))
    }
}

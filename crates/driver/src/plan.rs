//! The steps of a build, as data.

use super::options::{Goal, Input, Options};
use super::words;
use crate::spelling::as_text;
use crate::system::System;
use anyhow::{Result, ensure};
use hipparcos_frontend::precompiled::Header;
use hipparcos_frontend::{Prefix, Toolchain};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

/// A program and its arguments.
#[derive(Clone, Debug, PartialEq)]
pub struct Invocation(pub Vec<String>);

impl Invocation {
    pub fn of(program: impl AsRef<OsStr>) -> Self {
        Self(Vec::new()).arg(program)
    }

    pub fn arg(mut self, word: impl AsRef<OsStr>) -> Self {
        self.0.push(as_text(word));
        self
    }

    pub fn args(self, words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        words.into_iter().fold(self, Self::arg)
    }

    /// The words, as flags that clang's driver hands to its front end unread.
    pub fn for_front_end(self) -> Vec<String> {
        let pairs = self.0.into_iter().map(|word| ["-Xclang".into(), word]);
        pairs.flatten().collect()
    }

    pub fn output(self, path: impl AsRef<OsStr>) -> Self {
        self.arg("-o").arg(path)
    }
}

impl std::fmt::Display for Invocation {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let quoted: Vec<_> = self.0.iter().map(|word| words::quote(word)).collect();
        formatter.write_str(&quoted.join(" "))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Run(Invocation),
    /// Runs clang on a source, with the header that it starts with precompiled if that can be.
    Parse {
        command: Invocation,
        header: Header,
    },
    /// Runs the two sides of a source file at once, and shows each diagnostic only once.
    Sides {
        host: Vec<Step>,
        device: Vec<Step>,
    },
    /// If `first` fails, `again` fails in the same way, but can name the source line.
    Explained {
        first: Invocation,
        again: Vec<Step>,
    },
    /// Adds the content of `from` to the end of `to`, where `-` is standard output.
    Append {
        from: PathBuf,
        to: PathBuf,
    },
    Remove(PathBuf),
    /// Rewrites a container in its text form, for programs that expect PTX.
    ToText(PathBuf),
    /// Saves standard input, which each side must read.
    SaveInput(PathBuf),
    /// Wraps relocatable bitcode for the section of an object.
    Pack {
        bitcode: PathBuf,
        symbol: String,
        flags: Vec<String>,
        output: PathBuf,
    },
    /// Links the relocatable device code that `inputs` hold, if any, into an object.
    DeviceLink {
        inputs: Vec<PathBuf>,
        output: PathBuf,
    },
    Warn(String),
}

pub struct Planner<'a> {
    pub options: &'a Options,
    pub prefix: Prefix,
    pub toolchain: Toolchain,
    /// See [`hipparcos_frontend::Toolchain::standard_wrappers`].
    pub standard_wrappers: Option<PathBuf>,
    /// See [`hipparcos_frontend::host_modes`].
    pub host_modes: Vec<String>,
    pub system: System,
    /// The folder of intermediate files.
    pub scratch: PathBuf,
    pub colour: bool,
}

impl Planner<'_> {
    pub fn plan(&self) -> Result<Vec<Step>> {
        let options = self.options;
        ensure!(options.has_files(), "no input files");
        if options.goal > Goal::Object {
            return self.plan_link();
        }
        let count = options.sources().count();
        ensure!(count > 0, "none of the input files is a source file");
        ensure!(
            count == 1 || options.output.is_none(),
            "-o names one file, but there are {count} sources"
        );
        let mut steps = Vec::new();
        for (number, (source, language)) in options.sources().enumerate() {
            let output = options.output.clone().map(PathBuf::from);
            let output = output.unwrap_or_else(|| self.default_output(source));
            steps.extend(self.compile(number, source, language, &output)?);
        }
        Ok(steps)
    }

    /// Compiles the sources into the scratch folder, and links them where they stood.
    fn plan_link(&self) -> Result<Vec<Step>> {
        let (mut steps, mut inputs) = (Vec::new(), self.options.inputs.clone());
        for (number, input) in inputs.iter_mut().enumerate() {
            if let Input::Source(source, language) = input {
                let object = self.intermediate(number, source, "o");
                steps.extend(self.compile(number, source, *language, &object)?);
                *input = Input::File(as_text(object));
            }
        }
        steps.extend(self.link(&inputs));
        Ok(steps)
    }

    fn default_output(&self, source: &str) -> PathBuf {
        let extension = match self.options.goal {
            Goal::CodeObject(extension) => extension,
            Goal::Assembly => "s",
            Goal::Object => "o",
            _ => return "-".into(),
        };
        let folder = self.options.output_folder.as_deref().unwrap_or_default();
        Path::new(folder).join(format!("{}.{extension}", stem(source)))
    }

    /// `number` keeps apart sources that have one name in different folders.
    pub fn intermediate(&self, number: usize, source: &str, extension: &str) -> PathBuf {
        let stem = stem(source).trim_start_matches('-');
        self.scratch.join(format!("{stem}.{number}.{extension}"))
    }
}

pub fn stem(source: &str) -> &str {
    let stem = Path::new(source).file_stem().and_then(OsStr::to_str);
    stem.unwrap_or(source)
}

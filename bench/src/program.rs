//! The benchmarks' sources, and the part of the report that each belongs to.

use crate::Options;
use anyhow::Result;
use std::path::{Path, PathBuf};

pub const LIBRARIES: &str = "libraries";
pub const FIRST_RESULT: &str = "first_result";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Section {
    /// Only these count in the means.
    Kernels,
    Surroundings,
    Features,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Program {
    pub section: Section,
    pub name: String,
    pub source: PathBuf,
}

impl Program {
    pub fn has_extension(&self, extension: &str) -> bool {
        self.source.extension().is_some_and(|it| it == extension)
    }

    fn at(source: PathBuf) -> Option<Self> {
        let name = source.file_stem()?.to_str()?.to_owned();
        let is_feature = source.parent()?.ends_with("features");
        let section = match source.extension()?.to_str()? {
            "cu" | "hip" | "cpp" if is_feature => Section::Features,
            "cu" if ["overheads", FIRST_RESULT, LIBRARIES].contains(&name.as_str()) => {
                Section::Surroundings
            }
            "cu" => Section::Kernels,
            _ => return None,
        };
        Some(Self {
            section,
            name,
            source,
        })
    }
}

/// Those of `programs` and of the folder beside it that the filters choose. A filter may also name a
/// folder.
pub fn find(beside: &str, options: &Options) -> Result<Vec<Program>> {
    let mut programs = Vec::new();
    for folder in [&options.programs, &options.programs.with_file_name(beside)] {
        for entry in folder.read_dir()? {
            let program = Program::at(entry?.path());
            programs.extend(program.filter(|it| is_chosen(folder, &it.name, &options.filters)));
        }
    }
    programs.sort();
    Ok(programs)
}

fn is_chosen(folder: &Path, name: &str, filters: &[String]) -> bool {
    let matches = |word: &String| name.contains(word) || folder.ends_with(word);
    filters.is_empty() || filters.iter().any(matches)
}

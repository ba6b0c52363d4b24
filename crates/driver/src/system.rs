//! All that the drivers do differently from one operating system to another.

use object::{Architecture, BinaryFormat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    Linux,
    MacOs,
}

/// What a section of an object file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Containers,
    /// Device code that is still to be linked.
    Relocatable,
}

impl System {
    pub const HOST: Self = match cfg!(target_os = "macos") {
        true => Self::MacOs,
        false => Self::Linux,
    };

    pub const ARCHITECTURE: Architecture = match cfg!(target_arch = "aarch64") {
        true => Architecture::Aarch64,
        false => Architecture::X86_64,
    };

    pub fn format(self) -> BinaryFormat {
        match self {
            Self::Linux => BinaryFormat::Elf,
            Self::MacOs => BinaryFormat::MachO,
        }
    }

    /// A segment, which only Mach-O has, and a section.
    pub fn section(self, content: Content) -> (&'static str, &'static str) {
        match (self, content) {
            (Self::Linux, Content::Containers) => ("", "hipparcos_code"),
            (Self::Linux, Content::Relocatable) => ("", "hipparcos_relocatable"),
            (Self::MacOs, Content::Containers) => ("__TEXT", "__hipparcos_code"),
            (Self::MacOs, Content::Relocatable) => ("__TEXT", "__hipparcos_rdc"),
        }
    }

    /// The section's name as LLVM spells it.
    pub fn section_specifier(self, content: Content) -> String {
        match self.section(content) {
            ("", section) => section.to_owned(),
            (segment, section) => format!("{segment},{section}"),
        }
    }

    pub fn library_file(self, name: &str) -> String {
        match self {
            Self::Linux => format!("lib{name}.so"),
            Self::MacOs => format!("lib{name}.dylib"),
        }
    }

    pub fn shared_library_flag(self) -> &'static str {
        match self {
            Self::Linux => "-shared",
            Self::MacOs => "-dynamiclib",
        }
    }

    /// Makes a program find libraries in `folder`. `-Wl` would split a path at its commas.
    pub fn run_path(self, folder: &str) -> [String; 4] {
        ["-Xlinker", "-rpath", "-Xlinker", folder].map(String::from)
    }

    /// What nvcc links unasked, and programs therefore leave out.
    pub fn default_libraries(self) -> &'static [&'static str] {
        match self {
            Self::Linux => &["-lpthread", "-ldl", "-lrt"],
            Self::MacOs => &[],
        }
    }
}

//! The platform that HIP code and build systems are told of.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Platform {
    Spirv,
    /// For projects that know no other. A warp still has 32 lanes, and no macro names AMD's
    /// instructions, so such code takes its portable paths.
    Amd,
}

impl Platform {
    pub fn chosen() -> Self {
        match hipparcos_settings::HIP_PLATFORM.get().as_deref() {
            Some("amd") => Self::Amd,
            _ => Self::Spirv,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Spirv => "spirv",
            Self::Amd => "amd",
        }
    }

    pub fn runtime(self) -> &'static str {
        match self {
            Self::Spirv => "hipparcos",
            Self::Amd => "rocclr",
        }
    }

    pub fn name_of_macro(self) -> String {
        format!("__HIP_PLATFORM_{}__", self.name().to_uppercase())
    }

    pub fn definition(self) -> String {
        format!("-D{}=1", self.name_of_macro())
    }
}

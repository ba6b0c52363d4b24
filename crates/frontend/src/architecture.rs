//! The compute capability for which a CUDA file is read.

use hipparcos_container::{BASE_CAPABILITY, CAPABILITY_ATTRIBUTE};

/// What `__CUDA_ARCH__` says. Device code is compiled once, so of the architectures that a command
/// names the lowest counts, and none counts as less than 8.0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Architecture {
    /// The compute capability, without its dot.
    pub capability: u32,
    features: Features,
}

/// The letter after the number, which adds features that later GPUs lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Features {
    Lasting,
    OfFamily,
    OfArchitecture,
}

impl Default for Architecture {
    fn default() -> Self {
        Self {
            capability: BASE_CAPABILITY,
            features: Features::Lasting,
        }
    }
}

impl Architecture {
    /// Reads a name such as `sm_86`, `compute_90a` or `native`.
    pub fn named(name: &str) -> Option<Self> {
        if ["native", "all", "all-major"].contains(&name) {
            return Some(Self::default());
        }
        let (kind, version) = name.split_once('_')?;
        let digits = version.trim_end_matches(char::is_alphabetic);
        let features = match &version[digits.len()..] {
            "" => Features::Lasting,
            "f" => Features::OfFamily,
            "a" => Features::OfArchitecture,
            _ => return None,
        };
        let capability = digits.parse().ok()?;
        let is_known = ["sm", "compute", "lto"].contains(&kind) && (10..1000).contains(&capability);
        let named = Self {
            capability,
            features,
        };
        is_known.then(|| named.max(Self::default()))
    }

    /// Takes one more of a command's architectures into account.
    pub fn add_to(self, lowest: &mut Option<Self>) {
        *lowest = Some(lowest.map_or(self, |other| other.min(self)));
    }

    /// Advice for a file whose device code does not compile.
    pub fn advice(self) -> Option<String> {
        (self != Self::default()).then(|| {
            format!(
                "note: __CUDA_ARCH__ is {}0 here; naming sm_{BASE_CAPABILITY} as an architecture \
                 gives the older path\n",
                self.capability
            )
        })
    }

    /// The macros of the device side, where clang's own are those of the base capability.
    pub(crate) fn device_flags(self) -> Vec<String> {
        if self == Self::default() {
            return Vec::new();
        }
        let number = self.capability;
        let mut flags = vec![
            "-U__CUDA_ARCH__".into(),
            format!("-D__CUDA_ARCH__={number}0"),
            "-Xclang".into(),
            "-default-function-attr".into(),
            "-Xclang".into(),
            format!("{CAPABILITY_ATTRIBUTE}={number}"),
        ];
        if self.features >= Features::OfFamily {
            flags.push(format!("-D__CUDA_ARCH_FAMILY_SPECIFIC__={number}0"));
        }
        if self.features == Features::OfArchitecture {
            flags.push(format!("-D__CUDA_ARCH_SPECIFIC__={number}0"));
            flags.push(format!("-D__CUDA_ARCH_FEAT_SM{number}_ALL=1"));
        }
        flags
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lowest(names: &[&str]) -> u32 {
        let mut lowest = None;
        for name in names {
            Architecture::named(name).unwrap().add_to(&mut lowest);
        }
        lowest.unwrap_or_default().capability
    }

    #[test]
    fn the_lowest_counts_and_is_at_least_the_base() {
        assert_eq!(lowest(&["sm_90a", "compute_86", "sm_120f"]), 86);
        assert_eq!(lowest(&["sm_90", "sm_52"]), 80);
        assert_eq!(lowest(&["sm_90", "native"]), 80);
        assert_eq!(lowest(&[]), 80);
    }

    #[test]
    fn other_names_are_not_architectures() {
        for name in ["", "90", "sm_", "sm_9", "sm_90b", "gfx_90a", "sm_-90"] {
            assert_eq!(Architecture::named(name), None, "{name}");
        }
    }
}

//! The options of hipRTC and NVRTC. Either takes the other's spellings too.

use crate::{Fault, Result};
use hipparcos_frontend::{Architecture, Fusing};

#[derive(Debug, Default, PartialEq)]
pub struct Options {
    pub architecture: Architecture,
    pub relocatable: bool,
    pub fusing: Fusing,
    pub fast_math: bool,
    /// Whether subnormal floats count as zero, if an option says.
    pub flushes: Option<bool>,
    pub debug: bool,
    pub lines: bool,
    /// Functions with no qualifier are device functions.
    pub default_device: bool,
    pub folders: Vec<String>,
    pub forced_includes: Vec<String>,
    /// `-D` and `-U` flags.
    pub macros: Vec<String>,
    /// Other flags for clang.
    pub language: Vec<String>,
}

/// These take a value, after `=` or as the next option, and change nothing: one portable module
/// serves all architectures, and division and roots are always exact.
const IGNORED_WITH_VALUE: [&str; 15] = [
    "offload-arch",
    "amdgpu-target",
    "mcpu",
    "maxrregcount",
    "prec-sqrt",
    "prec-div",
    "dopt",
    "Xptxas",
    "ptxas-options",
    "diag-suppress",
    "diag-warn",
    "diag-error",
    "split-compile",
    "mllvm",
    "Ofast-compile",
];

const IGNORED: [&str; 22] = [
    "restrict",
    "extra-device-vectorization",
    "modify-stack-limit",
    "device-int128",
    "no-source-include",
    "minimal",
    "display-error-number",
    "no-display-error-number",
    "brief-diagnostics",
    "extensible-whole-program",
    "ewp",
    "pch",
    "munsafe-fp-atomics",
    "mno-unsafe-fp-atomics",
    "mcumode",
    "mno-cumode",
    "mno-wavefrontsize64",
    "fno-gpu-rdc",
    "nogpuinc",
    "nogpulib",
    "save-temps",
    "no-cache",
];

impl Options {
    pub fn parse(options: &[String]) -> Result<Self> {
        let mut parsed = Self::default();
        let mut rest = options
            .iter()
            .map(|option| option.trim())
            .filter(|option| !option.is_empty());
        while let Some(option) = rest.next() {
            let invalid = || {
                Fault::Option.because(format!(
                    "error: the option '{option}' is not known, or lacks its value\n"
                ))
            };
            parsed.take(option, &mut rest).ok_or_else(invalid)?;
        }
        Ok(parsed)
    }

    fn take<'a>(
        &mut self,
        option: &'a str,
        rest: &mut impl Iterator<Item = &'a str>,
    ) -> Option<()> {
        let bare = option.strip_prefix("--").or(option.strip_prefix('-'))?;
        let (name, given) = match bare.split_at_checked(1) {
            Some((letter @ ("D" | "U" | "I"), value)) if !option.starts_with("--") => (
                letter,
                Some(value.trim_start()).filter(|value| !value.is_empty()),
            ),
            _ => bare
                .split_once(['=', ' '])
                .map_or((bare, None), |(name, value)| {
                    (name, Some(value.trim_start()))
                }),
        };
        let mut value = || given.or_else(|| rest.next());
        let is_on = |text: &str| {
            ["false", "true"]
                .iter()
                .position(|word| *word == text)
                .map(|at| at == 1)
        };
        match name {
            "D" | "define-macro" => self.macros.push(format!("-D{}", value()?)),
            "U" | "undefine-macro" => self.macros.push(format!("-U{}", value()?)),
            "I" | "include-path" | "isystem" => {
                self.folders.push(value()?.trim_matches('"').to_owned())
            }
            "include" | "pre-include" => self.forced_includes.push(value()?.to_owned()),
            "std" => self
                .language
                .push(format!("-std={}", value()?.replace("c++03", "c++11"))),
            "rdc" | "relocatable-device-code" => self.relocatable = is_on(value()?)?,
            "dc" | "device-c" | "fgpu-rdc" | "dlto" | "dlink-time-opt" => self.relocatable = true,
            "dw" | "device-w" => self.relocatable = false,
            // hipRTC programs give AMD's names here too.
            "arch" | "gpu-architecture" => {
                self.architecture = Architecture::named(value()?).unwrap_or_default()
            }
            "builtin-move-forward" | "builtin-initializer-list" => {
                let part = name["builtin-".len()..].replace('-', "_").to_uppercase();
                let flag = format!("-D__HIPPARCOS_WITHOUT_{part}__");
                self.language.extend((!is_on(value()?)?).then_some(flag));
            }
            "fmad" => self.fusing = Fusing::switched(is_on(value()?)?),
            "ffp-contract" => self.fusing = Fusing::named(value()?),
            "ffast-math" | "Ofast" => self.fast_math = true,
            "use_fast_math" => {
                self.fast_math = true;
                self.flushes.get_or_insert(true);
            }
            "ftz" => self.flushes = Some(is_on(value()?)?),
            "fgpu-flush-denormals-to-zero" => self.flushes = Some(true),
            "fno-gpu-flush-denormals-to-zero" => self.flushes = Some(false),
            "G" | "device-debug" => self.debug = true,
            "g" | "lineinfo" | "generate-line-info" | "gline-tables-only" => self.lines = true,
            "w" | "disable-warnings" => self.language.push("-w".into()),
            "default-device" | "device-as-default-execution-space" => self.default_device = true,
            "Xclang" => self
                .language
                .extend(["-Xclang".into(), value()?.to_owned()]),
            "O" | "O0" | "O1" | "O2" | "O3" | "Os" => {}
            _ if IGNORED.contains(&name) => {}
            _ if IGNORED_WITH_VALUE.contains(&name) => _ = value()?,
            _ if option.starts_with("-W") || option.starts_with("-f") => {
                self.language.push(option.to_owned())
            }
            _ => return None,
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(options: &[&str]) -> Result<Options> {
        Options::parse(
            &options
                .iter()
                .map(|option| option.to_string())
                .collect::<Vec<_>>(),
        )
    }

    #[test]
    fn a_macro_keeps_its_quotes_and_spaces() {
        let parsed = parse(&["-DNAME=\"a = b\"", "-D", "X", "--define-macro=Y=1", "-U Z"]).unwrap();
        assert_eq!(parsed.macros, ["-DNAME=\"a = b\"", "-DX", "-DY=1", "-UZ"]);
    }

    #[test]
    fn values_may_follow_in_any_of_three_ways() {
        let parsed = parse(&["-rdc", "true", "--fmad=false", "-arch sm_80", "-I/a b"]).unwrap();
        assert!(parsed.relocatable && parsed.fusing == Fusing::Never);
        assert_eq!(parsed.folders, ["/a b"]);
    }

    #[test]
    fn fast_maths_flushes_unless_told_not_to() {
        let flushes = |options| parse(options).unwrap().flushes;
        assert_eq!(flushes(&["--use_fast_math"]), Some(true));
        assert_eq!(flushes(&["--ftz=false", "--use_fast_math"]), Some(false));
    }

    #[test]
    fn a_bad_option_is_named() {
        for bad in ["--nonsense", "-rdc=perhaps", "-I", "file.cu", "-"] {
            let error = parse(&[bad]).unwrap_err();
            assert!(error.fault == Fault::Option && error.log.contains(bad));
        }
    }
}

//! The command line of `nvcc`. Each flag has a long and a short name, and its value follows a
//! space or `=`.

use super::options::{Goal, Input, Language, Options, Question};
use super::words::{self, Words};
use super::{Flavour, gcc_flags};
use anyhow::{Context, Result, bail};
use hipparcos_frontend::{Architecture, Fusing};

/// The long and short names of flags that take no value.
const SWITCHES: &[(&str, &str)] = &[
    ("compile", "c"),
    ("cubin", "cubin"),
    ("debug", "g"),
    ("device-c", "dc"),
    ("device-debug", "G"),
    ("device-link", "dlink"),
    ("device-w", "dw"),
    ("disable-warnings", "w"),
    ("dryrun", "dryrun"),
    ("fatbin", "fatbin"),
    ("fdevice-syntax-only", "fdevice-syntax-only"),
    ("fsyntax-only", "fsyntax-only"),
    ("forward-unknown-opts", "forward-unknown-opts"),
    (
        "forward-unknown-to-host-compiler",
        "forward-unknown-to-host-compiler",
    ),
    (
        "forward-unknown-to-host-linker",
        "forward-unknown-to-host-linker",
    ),
    ("generate-dependencies", "M"),
    ("generate-dependencies-with-compile", "MD"),
    ("generate-dependency-targets", "MP"),
    ("generate-line-info", "lineinfo"),
    ("generate-nonsystem-dependencies", "MM"),
    ("generate-nonsystem-dependencies-with-compile", "MMD"),
    ("help", "h"),
    ("keep", "keep"),
    ("lib", "lib"),
    ("link", "link"),
    ("list-gpu-arch", "arch-ls"),
    ("list-gpu-code", "code-ls"),
    ("no-device-link", "nodlink"),
    ("no-exceptions", "noeh"),
    ("no-spirv", "no-spirv"),
    ("preprocess", "E"),
    ("profile", "pg"),
    ("ptx", "ptx"),
    ("run", "run"),
    ("save-temps", "save-temps"),
    ("shared", "shared"),
    ("use_fast_math", "use_fast_math"),
    ("verbose", "v"),
    ("version", "V"),
];

const WITH_VALUE: &[(&str, &str)] = &[
    ("compiler-bindir", "ccbin"),
    ("compiler-options", "Xcompiler"),
    ("cudart", "cudart"),
    ("default-stream", "default-stream"),
    ("define-macro", "D"),
    ("dependency-output", "MF"),
    ("dependency-target-name", "MT"),
    ("fmad", "fmad"),
    ("ftz", "ftz"),
    ("generate-code", "gencode"),
    ("gpu-architecture", "arch"),
    ("include-path", "I"),
    ("keep-dir", "keep-dir"),
    ("library", "l"),
    ("library-path", "L"),
    ("linker-options", "Xlinker"),
    ("machine", "m"),
    ("optimize", "O"),
    ("options-file", "optf"),
    ("output-directory", "odir"),
    ("output-file", "o"),
    ("pre-include", "include"),
    ("relocatable-device-code", "rdc"),
    ("run-args", "run-args"),
    ("std", "std"),
    ("system-include", "isystem"),
    ("undefine-macro", "U"),
    ("Werror", "Werror"),
    ("x", "x"),
];

/// Switches for what is always on, or for stages of NVIDIA's compiler that we do not have.
const SWITCHES_WITHOUT_EFFECT: &[(&str, &str)] = &[
    ("allow-unsupported-compiler", "allow-unsupported-compiler"),
    ("display-error-number", "err-no"),
    ("dlink-time-opt", "dlto"),
    ("expt-extended-lambda", "expt-extended-lambda"),
    ("expt-relaxed-constexpr", "expt-relaxed-constexpr"),
    ("extended-lambda", "extended-lambda"),
    ("extensible-whole-program", "ewp"),
    ("extra-device-vectorization", "extra-device-vectorization"),
    ("gen-opt-lto", "gen-opt-lto"),
    ("keep-device-functions", "keep-device-functions"),
    ("lto", "lto"),
    ("m64", "m64"),
    ("no-compress", "no-compress"),
    ("no-display-error-number", "no-err-no"),
    ("resource-usage", "res-usage"),
    ("restrict", "restrict"),
    ("source-in-ptx", "src-in-ptx"),
    ("use-local-env", "use-local-env"),
    ("Wdefault-stream-launch", "Wdefault-stream-launch"),
    ("Wext-lambda-captures-this", "Wext-lambda-captures-this"),
    ("Wmissing-launch-bounds", "Wmissing-launch-bounds"),
    ("Wno-deprecated-declarations", "Wno-deprecated-declarations"),
    ("Wno-deprecated-gpu-targets", "Wno-deprecated-gpu-targets"),
    ("Wreorder", "Wreorder"),
];

/// One container serves every GPU, and division and roots are always exact.
const VALUES_WITHOUT_EFFECT: &[(&str, &str)] = &[
    ("archive-options", "Xarchive"),
    ("brief-diagnostics", "brief-diag"),
    ("compress-mode", "compress-mode"),
    ("cudadevrt", "cudadevrt"),
    ("cudafe-options", "Xcudafe"),
    (
        "device-entity-has-hidden-visibility",
        "device-entity-has-hidden-visibility",
    ),
    ("diag-error", "diag-error"),
    ("diag-suppress", "diag-suppress"),
    ("diag-warn", "diag-warn"),
    ("dopt", "dopt"),
    ("fatbin-options", "Xfatbin"),
    ("frandom-seed", "frandom-seed"),
    ("ftemplate-backtrace-limit", "ftemplate-backtrace-limit"),
    ("gpu-code", "code"),
    ("jump-table-density", "jtd"),
    ("maxrregcount", "maxrregcount"),
    ("nvlink-options", "Xnvlink"),
    ("Ofast-compile", "Ofc"),
    ("optimization-info", "opt-info"),
    ("prec-div", "prec-div"),
    ("prec-sqrt", "prec-sqrt"),
    ("ptxas-options", "Xptxas"),
    ("split-compile", "split-compile"),
    ("split-compile-extended", "split-compile-extended"),
    ("static-global-template-stub", "static-global-template-stub"),
    ("threads", "t"),
    ("time", "time"),
];

struct Parser {
    options: Options,
    words: Words,
    /// Unlike gcc's, nvcc's `-x` also holds for the files before it.
    language: Option<Language>,
    /// Where in the inputs each file belongs.
    files: Vec<(usize, String)>,
    forwards: bool,
    unknown: Option<String>,
    keep_folder: Option<String>,
}

pub fn parse(arguments: Vec<String>) -> Result<Options> {
    let mut parser = Parser {
        options: Options::new(Flavour::Nvcc),
        words: Words::new(arguments),
        language: None,
        files: Vec::new(),
        forwards: false,
        unknown: None,
        keep_folder: None,
    };
    while let Some(word) = parser.words.next()? {
        match word.starts_with('-') && word != "-" {
            true => parser.take(word)?,
            false => parser.files.push((parser.options.inputs.len(), word)),
        }
    }
    parser.finish()
}

/// The long name of a flag. nvcc takes either name after either number of dashes.
fn look_up(table: &[(&'static str, &str)], name: &str) -> Option<&'static str> {
    let row = table.iter().find(|row| row.0 == name || row.1 == name);
    row.map(|row| row.0)
}

fn truth(flag: &str, value: &str) -> Result<bool> {
    match value {
        "true" | "1" => Ok(true),
        "false" | "0" => Ok(false),
        _ => bail!("--{flag} takes true or false, not {value}"),
    }
}

fn architecture(name: &str) -> Result<Architecture> {
    Architecture::named(name.trim_matches('"'))
        .with_context(|| format!("{name} is not an architecture, such as sm_80 or native"))
}

impl Parser {
    fn finish(mut self) -> Result<Options> {
        if let (Some(flag), false) = (&self.unknown, self.forwards) {
            bail!("unknown option {flag} (pass a host compiler's flags after -Xcompiler)");
        }
        for (at, file) in self.files.into_iter().rev() {
            self.options.add_file(file, self.language);
            self.options.inputs[at..].rotate_right(1);
        }
        if self.options.keep.is_some() && self.keep_folder.is_some() {
            self.options.keep = self.keep_folder;
        }
        Ok(self.options)
    }

    fn take(&mut self, word: String) -> Result<()> {
        let bare = word.trim_start_matches('-');
        let (name, joined) = match bare.split_once('=') {
            Some((name, value)) => (name, Some(value.to_owned())),
            None => (bare, None),
        };
        let mut value = || {
            joined
                .clone()
                .map_or_else(|| self.words.value_of(&word), Ok)
        };
        if let Some(flag) = look_up(SWITCHES, bare) {
            self.switch(flag)
        } else if look_up(SWITCHES_WITHOUT_EFFECT, bare).is_some() {
            Ok(())
        } else if look_up(VALUES_WITHOUT_EFFECT, name).is_some() {
            value().map(drop)
        } else if let Some(flag) = look_up(WITH_VALUE, name) {
            let value = value()?;
            self.set(flag, &value)
        } else if name == "ftemplate-depth" {
            let flag = format!("-{name}={}", value()?);
            self.forward(vec![flag])
        } else if let Some((letter @ ("D" | "U" | "I" | "L" | "l" | "O"), value)) =
            word[1..].split_at_checked(1)
        {
            self.set(look_up(WITH_VALUE, letter).unwrap_or_default(), value)
        } else if bare
            .strip_prefix('t')
            .is_some_and(|count| count.parse::<u32>().is_ok())
        {
            Ok(())
        } else {
            self.unknown.get_or_insert(word.clone());
            gcc_flags::take(word, &mut self.words, &mut self.options)
        }
    }

    fn switch(&mut self, flag: &str) -> Result<()> {
        let options = &mut self.options;
        match flag {
            "compile" => options.stop_at(Goal::Object),
            "cubin" => options.stop_at(Goal::CodeObject("cubin")),
            "fatbin" => options.stop_at(Goal::CodeObject("fatbin")),
            "ptx" => options.stop_at(Goal::CodeObject("ptx")),
            "device-c" | "device-w" => {
                options.relocatable = flag == "device-c";
                options.stop_at(Goal::Object);
            }
            "device-link" => options.stop_at(Goal::DeviceLink),
            "fdevice-syntax-only" | "fsyntax-only" => options.stop_at(Goal::CheckSyntax),
            "lib" => options.stop_at(Goal::Archive),
            "link" => options.stop_at(Goal::Link),
            "preprocess" => options.stop_at(Goal::Preprocess),
            "run" => drop(options.run.get_or_insert_default()),
            "no-device-link" => options.device_link = false,
            "no-spirv" => options.spirv = false,
            "device-debug" => options.device_debug = true,
            "generate-line-info" => options.line_tables = true,
            "use_fast_math" => options.use_fast_math(),
            "no-exceptions" => options.shared_flags.push("-fno-exceptions".into()),
            "keep" | "save-temps" => options.keep = Some(".".into()),
            "verbose" => options.verbose = true,
            "dryrun" => (options.verbose, options.dry_run) = (true, true),
            "help" => options.question = Some(Question::Help),
            "version" => options.question = Some(Question::Version),
            "list-gpu-arch" => options.question = Some(Question::Architectures("compute")),
            "list-gpu-code" => options.question = Some(Question::Architectures("sm")),
            _ if flag.starts_with("forward-unknown") => self.forwards = true,
            // The short names of the rest are gcc's.
            _ => {
                let rows = SWITCHES.iter().filter(|row| row.0 == flag);
                self.forward(rows.map(|row| format!("-{}", row.1)).collect())?;
            }
        }
        Ok(())
    }

    fn set(&mut self, flag: &str, value: &str) -> Result<()> {
        let options = &mut self.options;
        match (flag, value) {
            ("compiler-bindir", _) => options.host_compiler = Some(value.into()),
            ("compiler-options", _) => self.forward(words::split_list(value))?,
            ("cudart", "none" | "shared" | "static") => options.link_runtime = value != "none",
            ("default-stream", "legacy" | "null" | "per-thread") => {
                options.per_thread_stream = value == "per-thread";
            }
            ("define-macro", _) => self.forward_each("-D", macro_list(value))?,
            ("undefine-macro", _) => self.forward_each("-U", value.split(','))?,
            ("include-path", _) => self.forward_each("-I", value.split(','))?,
            ("system-include", _) => self.forward_each("-isystem", value.split(','))?,
            ("pre-include", _) => self.forward_each("-include", value.split(','))?,
            ("library", _) => self.forward_each("-l", value.split(','))?,
            ("library-path", _) => self.forward_each("-L", value.split(','))?,
            ("dependency-output", _) => self.forward_each("-MF", [value])?,
            ("dependency-target-name", _) => self.forward_each("-MT", [value])?,
            ("linker-options", _) => {
                for word in words::split_list(value) {
                    let pair = ["-Xlinker".into(), word];
                    options.inputs.extend(pair.map(Input::LinkFlag));
                }
            }
            ("ftz", _) => options.flushes = Some(truth(flag, value)?),
            ("gpu-architecture", _) => architecture(value)?.add_to(&mut options.architecture),
            ("generate-code", _) => {
                let mut parts = value.split(',').map(|it| it.trim_matches(['"', '\\', ' ']));
                let name = parts.find_map(|part| part.strip_prefix("arch="));
                let name = name.with_context(|| format!("--{flag} {value} lacks its arch="))?;
                architecture(name)?.add_to(&mut options.architecture);
            }
            ("fmad", _) => options.fusing = Fusing::switched(truth(flag, value)?),
            ("relocatable-device-code", _) => options.relocatable = truth(flag, value)?,
            ("keep-dir", _) => self.keep_folder = Some(value.into()),
            ("machine", "64") => {}
            ("optimize", _) => options.host_flags.push(format!("-O{value}")),
            ("options-file", _) => {
                let mut files = value.split(',').rev();
                files.try_for_each(|file| self.words.insert_file(file))?;
            }
            ("output-directory", _) => options.output_folder = Some(value.into()),
            ("output-file", _) => options.output = Some(value.into()),
            ("run-args", _) => options.run = Some(words::split_list(value)),
            ("std", _) => self.forward(vec![format!("-std={value}")])?,
            // clang warns of other things than nvcc, so a build that was clean would break.
            ("Werror", _) => {}
            ("x", _) => self.language = Language::named(value)?,
            _ => bail!("--{flag} does not take {value}"),
        }
        Ok(())
    }

    fn forward_each<'a>(
        &mut self,
        flag: &str,
        values: impl IntoIterator<Item = &'a str>,
    ) -> Result<()> {
        let pairs = values.into_iter().flat_map(|value| [flag, value]);
        self.forward(pairs.map(String::from).collect())
    }

    /// Takes words that are spelt as for gcc.
    fn forward(&mut self, list: Vec<String>) -> Result<()> {
        let mut words = Words::new(list);
        while let Some(word) = words.next()? {
            gcc_flags::take(word, &mut words, &mut self.options)?;
        }
        Ok(())
    }
}

/// `-DA=1,B` defines two macros, but `-DPAIR=1,2` and `-DF(a,b)=a` one.
fn macro_list(value: &str) -> Vec<&str> {
    let starts_name = |part: &str| part.starts_with(|it: char| it.is_alphabetic() || it == '_');
    match value.split(',').all(starts_name) && !value.contains(['(', '"', '<', '{']) {
        true => value.split(',').collect(),
        false => vec![value],
    }
}

//! `hipconfig`, which build systems ask where HIP is and how to use it.

use anyhow::{Result, bail};
use hipparcos_frontend::{HIP_VERSION, Prefix};
use std::io::{IsTerminal, Write, stdout};

const HELP: &str = "\
Prints where Hipparcos is installed, and how to compile against it.

Usage: hipconfig [OPTION]...

  -p, --path, -R, --rocmpath  the installed prefix
  -l, --hipclangpath          the folder of the clang++ that CMake takes for HIP
  -C, --cpp_config            flags with which a C or C++ compiler reads HIP's headers
  -P, --platform              spirv
  -c, --compiler              clang
  -r, --runtime               hipparcos
  -v, --version               the HIP release whose interface is offered
  -f, --full                  all of these, which is the default
  -n, --newline               end with a newline, also in a pipe

Example: g++ $(hipconfig -C) -c host.cpp";

pub fn version() -> String {
    hipparcos_frontend::dotted(HIP_VERSION)
}

/// Only `-I` and `-D` without a value: some clients delete each `=` from these flags.
fn preprocessor_flags(prefix: &Prefix) -> String {
    format!("-D__HIP_PLATFORM_SPIRV__ -I{}", prefix.include().display())
}

fn answer(option: &str, prefix: &Prefix) -> Result<String> {
    Ok(match option {
        "-p" | "--path" | "-R" | "--rocmpath" => prefix.root.display().to_string(),
        "-l" | "--hipclangpath" => prefix.clang_folder().display().to_string(),
        "-C" | "--cpp_config" => preprocessor_flags(prefix),
        "-P" | "--platform" => "spirv".into(),
        "-c" | "--compiler" => "clang".into(),
        "-r" | "--runtime" => "hipparcos".into(),
        "-v" | "--version" => version(),
        "-f" | "--full" => summary(prefix)?,
        "-h" | "--help" => format!("{HELP}\n"),
        "-n" | "--newline" => String::new(),
        _ => bail!("unknown option {option}"),
    })
}

fn summary(prefix: &Prefix) -> Result<String> {
    let rows = [
        ("HIP_PATH", "--path"),
        ("HIP_CLANG_PATH", "--hipclangpath"),
        ("HIP_COMPILER", "--compiler"),
        ("HIP_PLATFORM", "--platform"),
        ("HIP_RUNTIME", "--runtime"),
        ("CPP_CONFIG", "--cpp_config"),
    ];
    let mut text = format!("HIP version: {}\n", version());
    for (name, option) in rows {
        text += &format!("{name:<15}: {}\n", answer(option, prefix)?);
    }
    Ok(text)
}

pub fn run(options: &[String]) -> Result<()> {
    let prefix = crate::own_prefix()?;
    let answers = options.iter().map(|option| answer(option, &prefix));
    let mut text = match options {
        [] => summary(&prefix)?,
        _ => answers.collect::<Result<String>>()?,
    };
    // CMake uses paths as they come, so a pipe gets no newline unless it asks.
    let asked = options.iter().any(|it| it == "-n" || it == "--newline");
    if (asked || stdout().is_terminal()) && !text.ends_with('\n') {
        text.push('\n');
    }
    write!(stdout(), "{text}")?;
    stdout().flush()?;
    Ok(())
}

//! `hipconfig`, which build systems ask where HIP is and how to use it.

use anyhow::{Result, bail};
use hipparcos_frontend::{HIP_VERSION, Platform, Prefix};
use std::io::{IsTerminal, Write, stdout};

const HELP: &str = "\
Prints where Hipparcos is installed, and how to compile against it.

Usage: hipconfig [OPTION]...

  -p, --path, -R, --rocmpath  the installed prefix
  -l, --hipclangpath          the folder of the clang++ that CMake takes for HIP
  -C, --cpp_config            flags with which a C or C++ compiler reads HIP's headers
  -P, --platform              spirv, or amd if HIP_PLATFORM says so
  -c, --compiler              clang
  -r, --runtime               hipparcos, or rocclr for that platform
  -v, --version               the HIP release whose interface is offered
  -f, --full                  all of these, which is the default
  -n, --newline               end with a newline, also in a pipe

Example: g++ $(hipconfig -C) -c host.cpp";

pub fn version() -> String {
    hipparcos_frontend::dotted(HIP_VERSION)
}

/// Only `-I` and `-D` without a value: some clients delete each `=` from these flags.
fn preprocessor_flags(prefix: &Prefix) -> String {
    format!(
        "-D{} -I{}",
        Platform::chosen().name_of_macro(),
        prefix.include().display()
    )
}

fn answer(option: &str, prefix: &Prefix) -> Result<String> {
    Ok(match option {
        "-p" | "--path" | "-R" | "--rocmpath" => prefix.root.display().to_string(),
        "-l" | "--hipclangpath" => prefix.clang_folder().display().to_string(),
        "-C" | "--cpp_config" => preprocessor_flags(prefix),
        "-P" | "--platform" => Platform::chosen().name().into(),
        "-c" | "--compiler" => "clang".into(),
        "-r" | "--runtime" => Platform::chosen().runtime().into(),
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

/// `rocm_agent_enumerator`. Build systems choose a warp's width by the chip that it names, so it
/// names one with 32 lanes. The processor, `gfx000`, comes first unless only GPUs are asked for.
pub fn list_agents(options: &[String]) -> Result<()> {
    let asks_for = |word: &str| options.iter().any(|it| it == word);
    if !asks_for("GPU") && !asks_for("-name") {
        writeln!(stdout(), "gfx000")?;
    }
    if !asks_for("CPU") {
        writeln!(stdout(), "gfx1100")?;
    }
    Ok(())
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

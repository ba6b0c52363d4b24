//! Mends the sections of `target update`, in the bitcode of a host side that clang is compiling.
//!
//! Most of that needs only the bitcode. But clang takes a section for contiguous unless constants
//! prove that it is not, and then does not even evaluate its step. So such sections are marked in
//! the preprocessed source, and clang's first pass runs again on that.

mod marks;

use crate::process::Reported;
use crate::words;
use anyhow::{Context, Result, bail, ensure};
use hipparcos_frontend::Prefix;
use marks::Marked;
use std::os::unix::process::{CommandExt, parent_id};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const BITCODE: &str = "-emit-llvm-bc";

/// `device` is the device side's bitcode. The caller is a hook, so its parent is clang.
pub fn mend(prefix: &Prefix, device: &str) -> Result<()> {
    let found = output_of(Command::new(prefix.compiler()).args(["sections", "find", device]))?;
    let found = String::from_utf8(found)?;
    let Some((host, source)) = found.split_once('\0') else {
        return Ok(());
    };
    let folder = tempfile::tempdir()?;
    let marked = compile_marked(&FirstPass::of(host, source)?, folder.path())?;
    let mut compiler = Command::new(prefix.compiler());
    output_of(compiler.args(["sections", "complete", host]).args(marked)).map(drop)
}

fn output_of(command: &mut Command) -> Result<Vec<u8>> {
    let output = command.stderr(Stdio::inherit()).output();
    let output =
        output.with_context(|| format!("cannot run {}", command.get_program().display()))?;
    ensure!(output.status.success(), Reported);
    Ok(output.stdout)
}

/// `None` if no section needs a mark.
fn compile_marked(pass: &FirstPass, folder: &Path) -> Result<Option<PathBuf>> {
    let text =
        output_of(
            pass.command("-E", &[])
                .args(["-o", "-", "-x", &pass.language, &pass.source]),
        )?;
    let (source, bitcode) = (folder.join("marked"), folder.join("marked.bc"));
    let (is_cpp, mut complaint) = (pass.language.starts_with("c++"), Vec::new());
    // Debug information names the source's folder, and not this one.
    let home = Path::new(".").join(&pass.source).with_file_name("");
    let same_folder = format!(
        "-fdebug-prefix-map={}/={}",
        folder.display(),
        home.display()
    );
    // Marking does not parse C++, so it may spoil an item. One that has no step then stays as it is.
    for wanted in [Marked::WithStepsOrRows, Marked::WithSteps] {
        let Some(marked) = marks::mark(&text, wanted, is_cpp) else {
            return Ok(None);
        };
        std::fs::write(&source, marked)?;
        let mut clang = pass.command(BITCODE, &["-include", "-include-pch", "-imacros"]);
        clang.args([
            "-x",
            if is_cpp {
                "c++-cpp-output"
            } else {
                "cpp-output"
            },
        ]);
        clang.arg(&same_folder);
        let output = clang.arg(&source).arg("-o").arg(&bitcode).output()?;
        if output.status.success() {
            return Ok(Some(bitcode));
        }
        complaint = output.stderr;
    }
    let complaint = String::from_utf8_lossy(&complaint);
    bail!("clang cannot describe a section with a step in `target update`:\n{complaint}")
}

/// clang's first pass over the host side.
struct FirstPass {
    /// Without the output, the language and the source.
    words: Vec<String>,
    language: String,
    source: String,
}

impl FirstPass {
    /// Has the clang that started this process list its commands.
    fn of(host: &str, source: &str) -> Result<Self> {
        let parent = PathBuf::from(format!("/proc/{}", parent_id()));
        let line = std::fs::read_to_string(parent.join("cmdline"));
        let line = line.context("cannot read clang's command line")?;
        let mut given = line.split_terminator('\0');
        let mut clang = Command::new(std::fs::read_link(parent.join("exe"))?);
        clang.arg0(given.next().unwrap_or_default());
        let listing = clang.arg("-###").args(given).output()?.stderr;
        let listing = String::from_utf8_lossy(&listing);
        let mut commands = listing.lines().map(words::split);
        let found = commands.find_map(|words| Self::parse(&words, host, source));
        found.with_context(|| format!("cannot tell how clang compiles {source}"))
    }

    fn parse(command: &[String], host: &str, source: &str) -> Option<Self> {
        let [words @ .., _, output, _, language, input] = command else {
            return None;
        };
        let has = |flag| words.iter().any(|word| word == flag);
        let is_first_pass = has(BITCODE) && !has("-fopenmp-is-target-device");
        // Under `-save-temps` the input is not the source, but the output has a fixed name.
        (is_first_pass && (input == source || output == host)).then(|| Self {
            words: words.to_vec(),
            language: language.clone(),
            source: input.clone(),
        })
    }

    /// With another action, and without the `dropped` flags and their values.
    fn command(&self, action: &str, dropped: &[&str]) -> Command {
        let (mut command, mut words) = (Command::new(&self.words[0]), self.words[1..].iter());
        while let Some(word) = words.next() {
            match word.as_str() {
                BITCODE => _ = command.arg(action),
                flag if flag == "-dependency-file" || dropped.contains(&flag) => _ = words.next(),
                _ => _ = command.arg(word),
            }
        }
        command.arg("-w");
        command
    }
}

//! Carries out a plan.

use super::plan::{Invocation, Planner, Step};
use super::{Flavour, banner, device_link, diagnostics, missing};
use crate::Reported;
use crate::embedded::Piece;
use crate::spelling::for_system;
use anyhow::{Context, Result, bail};
use hipparcos_container::image;
use hipparcos_frontend::precompiled::Header;
use std::fs::{self, File};
use std::io;
use std::process::{Command, Stdio};

/// Whether some steps succeeded, and what they said.
type Reading = (Result<()>, String);

struct Executor<'a> {
    planner: &'a Planner<'a>,
    /// Diagnostics are collected here, when they are not shown as they come.
    held: Option<String>,
}

pub fn run(steps: &[Step], planner: &Planner) -> Result<()> {
    if planner.options.verbose {
        note_part!("{}", banner::verbose_preamble(planner));
    }
    let held = None;
    Executor { planner, held }.all(steps)?;
    if planner.options.verbose {
        note_part!("{}", banner::verbose_epilogue(planner));
    }
    Ok(())
}

/// Runs `steps`, and returns their diagnostics.
fn holding(steps: &[Step], planner: &Planner) -> Reading {
    let held = Some(String::new());
    let mut executor = Executor { planner, held };
    (executor.all(steps), executor.held.unwrap_or_default())
}

fn hold(command: &Invocation, planner: &Planner) -> Reading {
    holding(&[Step::Run(command.clone())], planner)
}

/// Runs clang on a source, with its first header precompiled if that can be.
fn read_quickly(command: &Invocation, header: &Header, planner: &Planner) -> Reading {
    // Commands that are shown must work when they are pasted.
    let precompiled = (!planner.options.verbose).then(|| header.obtain(&planner.scratch));
    if let Some(file) = precompiled.flatten() {
        let flags = Invocation::of("-include-pch").arg(file).for_front_end();
        let (result, messages) = hold(&command.clone().args(flags), planner);
        // The file may be evicted or go stale meanwhile, which must not fail a build.
        let is_blamed = [
            "PCH",
            "precompiled",
            "AST file",
            "PLEASE submit a bug report",
        ];
        if result.is_ok() || !is_blamed.iter().any(|word| messages.contains(word)) {
            return (result, messages);
        }
    }
    hold(command, planner)
}

impl Executor<'_> {
    fn all(&mut self, steps: &[Step]) -> Result<()> {
        steps.iter().try_for_each(|step| self.one(step))
    }

    fn one(&mut self, step: &Step) -> Result<()> {
        let planner = self.planner;
        match step {
            Step::Run(command) => self.invoke(command)?,
            Step::Parse { command, header } => {
                let reading = read_quickly(command, header, planner);
                self.show(&reading.1);
                reading.0?;
            }
            Step::Sides { host, device } => self.sides(host, device)?,
            Step::Explained { first, again } => {
                let (result, messages) = hold(first, planner);
                if result.as_ref().is_err_and(|error| error.is::<Reported>()) {
                    self.all(again)?;
                }
                self.show(&messages);
                result?;
            }
            Step::Warn(message) => self.show(&format!("warning: {message}\n")),
            _ if planner.options.dry_run => {}
            Step::Append { from, to } if to.as_os_str() == "-" => {
                io::copy(&mut File::open(for_system(from))?, &mut io::stdout())?;
            }
            Step::Append { from, to } => {
                let mut to = File::options().append(true).open(for_system(to))?;
                io::copy(&mut File::open(for_system(from))?, &mut to)?;
            }
            Step::Remove(path) if for_system(path).exists() => fs::remove_file(for_system(path))?,
            Step::Remove(_) => {}
            Step::ToText(path) => {
                let path = for_system(path);
                fs::write(&path, image::to_text(&fs::read(&path)?))?;
            }
            Step::SaveInput(path) => drop(io::copy(&mut io::stdin(), &mut File::create(path)?)?),
            Step::Pack {
                bitcode,
                symbol,
                flags,
                output,
            } => {
                let piece = Piece {
                    symbol: symbol.clone(),
                    flags: flags.clone(),
                    bitcode: fs::read(for_system(bitcode))?,
                };
                fs::write(for_system(output), piece.to_bytes())?;
            }
            Step::DeviceLink { inputs, output } => {
                let inputs: Vec<_> = inputs.iter().map(for_system).collect();
                device_link::link(&inputs, &for_system(output), planner, |command| {
                    let (result, messages) = hold(command, planner);
                    self.show_with_note(&messages);
                    result
                })?;
            }
        }
        Ok(())
    }

    fn show(&mut self, messages: &str) {
        match &mut self.held {
            Some(held) => held.push_str(messages),
            None => note_part!("{messages}"),
        }
    }

    fn show_with_note(&mut self, messages: &str) {
        self.show(messages);
        self.show(&missing::note(messages).unwrap_or_default());
    }

    fn invoke(&mut self, invocation: &Invocation) -> Result<()> {
        let options = self.planner.options;
        if options.verbose {
            let mark = if options.flavour == Flavour::Nvcc {
                "#$"
            } else {
                ""
            };
            note!("{mark} {invocation}");
        }
        if options.dry_run {
            return Ok(());
        }
        let program = &invocation.0[0];
        let mut command = Command::new(for_system(program));
        command.args(invocation.0[1..].iter().map(for_system));
        command.stdin(Stdio::inherit()).stdout(Stdio::inherit());
        if self.held.is_none() {
            command.stderr(Stdio::inherit());
        }
        let output = (command.output()).with_context(|| format!("cannot run {program}"))?;
        self.show(&String::from_utf8_lossy(&output.stderr));
        match output.status.code() {
            Some(0) => Ok(()),
            Some(_) => Err(Reported.into()),
            None => bail!("{program} crashed ({})", output.status),
        }
    }

    fn sides(&mut self, host: &[Step], device: &[Step]) -> Result<()> {
        let planner = self.planner;
        let (host, device) = std::thread::scope(|scope| {
            let device = scope.spawn(|| holding(device, planner));
            (holding(host, planner), device.join())
        });
        let device = device.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        self.show_with_note(&diagnostics::merge(&host.1, &device.1));
        if host.0.is_ok() && device.0.is_err() {
            let architecture = planner.options.architecture.unwrap_or_default();
            self.show(&architecture.advice().unwrap_or_default());
        }
        device.0.and(host.0)
    }
}

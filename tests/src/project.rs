//! A test that is a folder with a script, `test.sh`, which uses the installed tree as a user
//! does. It runs in an empty folder, and passes by exiting with zero.

use crate::device::Device;
use crate::directives::Directives;
use crate::{Suite, entries, process, trial};
use anyhow::Result;
use libtest_mimic::{Completion, Trial};
use std::path::Path;
use std::process::Command;
use std::sync::Arc;

pub fn trials(suite: &Arc<Suite>) -> Result<Vec<Trial>> {
    let mut trials = Vec::new();
    for folder in entries(&suite.tests.join("projects")) {
        if !folder.is_dir() || folder.ends_with("common") {
            continue;
        }
        let directives = Directives::read(&folder.join("test.sh"), "# ")?;
        let wanted = |device: &&Device| match directives.all("devices").is_empty() {
            true => **device == Device::Cpu,
            false => directives.runs_on(**device),
        };
        for &device in suite.devices.iter().filter(wanted) {
            let name = folder.strip_prefix(&suite.tests)?.display();
            let name = format!("{name}::{}", device.name());
            let (suite, folder, directives) = (suite.clone(), folder.clone(), directives.clone());
            trials.push(trial(name, move || {
                run(&suite, &folder, &directives, device)
            }));
        }
    }
    Ok(trials)
}

fn run(
    suite: &Suite,
    folder: &Path,
    directives: &Directives,
    device: Device,
) -> Result<Completion> {
    if let Some(why) = device.absence() {
        return Ok(Completion::ignored_with(why));
    }
    let work = tempfile::tempdir_in(&suite.scratch)?;
    let inherited = std::env::var_os("PATH").unwrap_or_default();
    let path = [suite.prefix.join("bin")]
        .into_iter()
        .chain(std::env::split_paths(&inherited));
    let mut command = Command::new("sh");
    command
        .arg("-eux")
        .arg(folder.join("test.sh"))
        .current_dir(work.path());
    command.env("PATH", std::env::join_paths(path)?);
    command.env("PREFIX", &suite.prefix).env("SOURCE", folder);
    command.envs(suite.tools.as_ref().map(|tools| ("TOOLS", tools)));
    device.select(&mut command, suite)?;
    process::run(&mut command, directives.time_limit()?)?.success()?;
    Ok(Completion::Completed)
}

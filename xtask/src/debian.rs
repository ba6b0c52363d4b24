//! Downloads from a release of Debian that need not be this system's. The system is not changed.

use crate::{files, process};
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const ARCHIVE: &str = "[signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] \
                       http://deb.debian.org/debian";

/// An `apt-get` that keeps all of its state, and what it downloads, in one folder.
pub struct Apt {
    state: PathBuf,
}

impl Apt {
    /// `kind` is `deb` or `deb-src`.
    pub fn new(state: &Path, kind: &str, release: &str) -> Result<Self> {
        for part in ["lists/partial", "archives/partial", "parts"] {
            std::fs::create_dir_all(state.join(part))?;
        }
        let source = format!("{kind} {ARCHIVE} {release} main\n");
        files::write(&state.join("sources.list"), &source)?;
        files::write(&state.join("status"), "")?;
        let apt = Self {
            state: state.to_owned(),
        };
        apt.run(&["update"]).map(|()| apt)
    }

    pub fn run(&self, words: &[&str]) -> Result<()> {
        let places = [
            ("Etc::sourcelist", "sources.list"),
            ("Etc::sourceparts", "parts"),
            ("State::lists", "lists"),
            ("State::status", "status"),
            ("Cache", ""),
        ];
        let user = process::read(Command::new("id").arg("-un"))?;
        let mut command = Command::new("apt-get");
        command.args(["-qq", "-o", &format!("APT::Sandbox::User={user}")]);
        for (setting, name) in places {
            let place = self.state.join(name);
            command.args(["-o", &format!("Dir::{setting}={}", place.display())]);
        }
        command.current_dir(self.state.join("archives"));
        process::run(command.args(words).stdout(Stdio::null()))
    }

    /// The files of this extension that have been downloaded.
    pub fn downloads(&self, extension: &str) -> Vec<PathBuf> {
        let mut all = files::under(&self.state.join("archives"));
        all.retain(|file| files::has_extension(file, &[extension]));
        all
    }

    pub fn unpack_packages(self, folder: &Path) -> Result<()> {
        for package in self.downloads("deb") {
            process::run(
                Command::new("dpkg-deb")
                    .arg("--extract")
                    .args([&package, folder]),
            )?;
        }
        self.remove()
    }

    pub fn remove(self) -> Result<()> {
        Ok(std::fs::remove_dir_all(self.state)?)
    }
}

//! Makes an environment of conda-forge's packages, on a machine that has no conda client.
//!
//! Usage: `hipparcos-conda FOLDER [--no-deps] PACKAGE...`

#![forbid(unsafe_code)]

use anyhow::{Context, Result};
use rattler::install::Installer;
use rattler_conda_types::{
    Channel, ChannelConfig, MatchSpec, Matches, ParseStrictness, RepoDataRecord, Subdir,
};
use rattler_repodata_gateway::Gateway;
use rattler_solve::{SolverImpl, SolverTask, resolvo};
use rattler_virtual_packages::{VirtualPackageOverrides, VirtualPackages};
use std::path::PathBuf;

const WITHOUT_DEPENDENCIES: &str = "--no-deps";

#[tokio::main]
async fn main() -> Result<()> {
    let mut arguments = std::env::args_os().skip(1);
    let folder = PathBuf::from(arguments.next().context("name a folder and packages")?);
    let words: Vec<_> = arguments.map(|word| word.display().to_string()).collect();
    let names = words.iter().filter(|word| *word != WITHOUT_DEPENDENCIES);
    let wanted = names.map(|name| MatchSpec::from_str(name, ParseStrictness::Lenient));
    let wanted = wanted.collect::<Result<Vec<_>, _>>()?;
    #[expect(deprecated, reason = "the other provider takes minutes to compile")]
    let cryptography = rustls::crypto::ring::default_provider();
    // This fails only where a provider is installed already.
    _ = cryptography.install_default();
    let mut packages = solve(&wanted).await?;
    if wanted.len() < words.len() {
        packages.retain(|package| wanted.iter().any(|spec| spec.matches(package)));
    }
    let installer = Installer::new().with_execute_link_scripts(true);
    installer.install(folder, packages).await?;
    Ok(())
}

/// The newest packages that suit `wanted` and this machine, with all that they depend on.
async fn solve(wanted: &[MatchSpec]) -> Result<Vec<RepoDataRecord>> {
    let settings = ChannelConfig::default_with_root_dir(std::env::current_dir()?);
    let channel = Channel::from_str("conda-forge", &settings)?;
    let platform = Subdir::current().context("conda-forge has no packages for this system")?;
    let query = Gateway::new().query([channel], [platform, Subdir::NoArch], wanted.to_vec());
    let offered = query.recursive(true).await?;
    let machine = VirtualPackages::detect(&VirtualPackageOverrides::from_env(), None)?;
    let task = SolverTask {
        specs: wanted.to_vec(),
        virtual_packages: machine.into_generic_virtual_packages().collect(),
        ..SolverTask::from_iter(&offered.repodata)
    };
    Ok(resolvo::Solver.solve(task)?.records)
}

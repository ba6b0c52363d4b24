//! `hipparcos devices`.

use anyhow::{Result, anyhow};
use hipparcos_device::DeviceInfo;
use std::io::Write;

pub fn run() -> Result<()> {
    let found = hipparcos_runtime::survey();
    let chosen = hipparcos_runtime::select_devices();
    let mut out = std::io::stdout().lock();
    for device in &found.devices {
        let info = device.info();
        let mut offered = chosen.iter().flatten().map(|device| device.info());
        let number = offered.position(|other| identity(other) == identity(info));
        let number = number.map_or("-".into(), |number| number.to_string());
        writeln!(out, "{number:>2}  {}", describe(info))?;
    }
    for problem in &found.problems {
        writeln!(out, "\nNot usable: {problem}")?;
    }
    writeln!(
        out,
        "\nPrograms see the numbered devices. HIPPARCOS_DEVICE=KIND[:NAME] chooses others."
    )?;
    chosen.map(drop).map_err(|why| anyhow!(why))
}

fn identity(info: &DeviceInfo) -> impl PartialEq {
    (info.backend, info.uuid, info.pci, &info.name, &info.driver)
}

fn describe(info: &DeviceInfo) -> String {
    let gibibytes = info.memory_bytes as f64 / f64::from(1 << 30);
    format!(
        "{:<11} {}\n{:15} {}; {} processors, {gibibytes:.1} GiB{}",
        info.backend.name(),
        info.name,
        "",
        info.driver,
        info.processors,
        if info.fp64 {
            ""
        } else {
            ", no double precision"
        },
    )
}

//! What a bug report must say about the machine and its devices.

use hipparcos_device::{Backend, Device};
use hipparcos_frontend::Prefix;
use hipparcos_settings as settings;
use serde::{Deserialize, Serialize};
use std::process::Command;

/// Each has a label.
pub type Facts = Vec<(String, String)>;

/// The starts of the variables that steer us or a driver.
const SETTINGS: [&str; 14] = [
    "HIPPARCOS_",
    "CHIP_",
    "HIP_VISIBLE_",
    "CUDA_VISIBLE_",
    "ROCR_VISIBLE_",
    "ZE_",
    "ZEX_",
    "IGC_",
    "OCL_ICD_",
    "CL_CONFIG_",
    "POCL_",
    "RUSTICL_",
    "GALLIUM_",
    "LD_PRELOAD",
];

fn first_line(command: &mut Command) -> String {
    let output = command.output().map(|it| it.stdout).unwrap_or_default();
    let output = String::from_utf8_lossy(&output);
    output.lines().next().unwrap_or("unknown").into()
}

fn labelled<const N: usize>(facts: [(&str, String); N]) -> Facts {
    facts.map(|(label, fact)| (label.into(), fact)).into()
}

pub fn machine(prefix: &Prefix) -> Facts {
    let clang = (prefix.toolchain()).map(|it| first_line(Command::new(it.clang).arg("--version")));
    let release = std::fs::read_to_string("/etc/os-release").unwrap_or_default();
    let system = release
        .lines()
        .find_map(|line| line.strip_prefix("PRETTY_NAME="));
    let mut facts = labelled([
        ("Hipparcos", env!("CARGO_PKG_VERSION").into()),
        ("clang", clang.unwrap_or_else(|why| why)),
        (
            "system",
            system.unwrap_or("unknown").trim_matches('"').into(),
        ),
        ("kernel", first_line(Command::new("uname").arg("-srm"))),
    ]);
    let mut set: Vec<_> = std::env::vars_os()
        .map(|(name, value)| format!("{}={}", name.display(), value.display()))
        .filter(|setting| SETTINGS.iter().any(|start| setting.starts_with(start)))
        .collect();
    set.sort();
    facts.extend(set.into_iter().map(|setting| ("setting".into(), setting)));
    facts
}

/// The devices that `HIPPARCOS_DEVICE` picks, in the order of their numbers.
#[derive(Default, Serialize, Deserialize)]
pub struct Listing {
    pub devices: Vec<(String, Facts)>,
    pub problems: Vec<String>,
}

impl Listing {
    /// Loads drivers, and so is called in a process of its own.
    pub fn read() -> Self {
        let choice = settings::DEVICE.get().unwrap_or_default();
        let whole = Backend::ALL.into_iter().find(|it| it.name() == choice);
        let mut listing = Self::default();
        if let Some(found) = whole.map(hipparcos_runtime::discover) {
            listing.problems = found.problems;
            if found.devices.is_empty() {
                return listing;
            }
        }
        match hipparcos_runtime::select_devices() {
            Ok(devices) => listing.devices = devices.iter().map(|it| describe(&**it)).collect(),
            Err(why) => listing.problems.push(why),
        }
        listing
    }
}

fn describe(device: &dyn Device) -> (String, Facts) {
    let info = device.info();
    let features = [
        (info.fp64, "doubles"),
        (info.cooperative_launch, "cooperative launch"),
        (info.has_clock, "a clock of its own"),
        (info.atomics_on_host_memory, "atomics on pinned memory"),
        (info.device_reaches_host_memory, "access to ordinary memory"),
        (
            info.abilities.concurrent_managed_access,
            "concurrent managed access",
        ),
    ];
    let those = |is_present: bool| {
        let names = features.iter().filter(|it| it.0 == is_present);
        names.map(|it| it.1).collect::<Vec<_>>().join(", ")
    };
    let size = format!(
        "{} processors at {} MHz, {} MiB",
        info.processors,
        info.clock_khz / 1000,
        info.memory_bytes >> 20
    );
    let block = format!(
        "{} threads, {} bytes of shared memory",
        info.max_threads_per_block, info.max_shared_bytes
    );
    let mut facts = labelled([
        ("driver", info.driver.clone()),
        ("size", size),
        ("block", block),
        ("has", those(true)),
        ("lacks", those(false)),
    ]);
    facts.extend((device.details().into_iter()).map(|(label, fact)| (label.into(), fact)));
    facts.retain(|(_, fact)| !fact.is_empty());
    (format!("{}: {}", info.backend.name(), info.name), facts)
}

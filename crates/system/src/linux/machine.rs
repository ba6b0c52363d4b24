//! Facts about the host's processors and memory.

use std::fs::{File, read_to_string};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::sync::OnceLock;

/// A field of the first processor's description. Reading the others' is slow on large machines.
fn processor_field(names: &[&str]) -> Option<&'static str> {
    static DESCRIPTION: OnceLock<Vec<String>> = OnceLock::new();
    let lines = DESCRIPTION.get_or_init(|| {
        let Ok(file) = File::open("/proc/cpuinfo") else {
            return Vec::new();
        };
        let lines = BufReader::with_capacity(512, file).lines();
        let lines = lines.map_while(Result::ok);
        lines.take_while(|line| !line.is_empty()).collect()
    });
    lines.iter().find_map(|line| {
        let (name, value) = line.split_once(':')?;
        names.contains(&name.trim()).then(|| value.trim())
    })
}

pub fn processor_name() -> &'static str {
    processor_field(&["model name"]).unwrap_or(std::env::consts::ARCH)
}

/// Differs between any two processors for which `native` code differs. The nodes of a cluster
/// often share a home folder, and so a cache.
pub fn processor_identity() -> String {
    let fields: [&[&str]; 4] = [
        &["vendor_id", "CPU implementer"],
        &["cpu family", "CPU architecture"],
        &["model", "CPU part"],
        &["flags", "Features"],
    ];
    let values = fields.map(|names| processor_field(names).unwrap_or("?"));
    format!("{} {}", std::env::consts::ARCH, values.join(" "))
}

pub fn clock_khz() -> u32 {
    let megahertz = processor_field(&["cpu MHz"]).and_then(|text| text.parse::<f64>().ok());
    megahertz.map_or(1_000_000, |megahertz| (megahertz * 1000.0) as u32)
}

pub fn largest_cache_bytes() -> u64 {
    let levels = [libc::_SC_LEVEL3_CACHE_SIZE, libc::_SC_LEVEL2_CACHE_SIZE];
    // SAFETY: the call has no precondition.
    let sizes = levels.map(|level| unsafe { libc::sysconf(level) });
    sizes.into_iter().fold(1 << 20, i64::max) as u64
}

fn memory_field(name: &str) -> Option<u64> {
    let text = read_to_string("/proc/meminfo").ok()?;
    let value = text.lines().find_map(|line| line.strip_prefix(name))?;
    Some(value.split_whitespace().next()?.parse::<u64>().ok()? * 1024)
}

/// The files that may limit a process in these control groups, of either version.
fn memory_limit_files(groups: &str) -> Vec<String> {
    let mut files = Vec::new();
    for line in groups.lines() {
        let (top, file, group) = match line.splitn(3, ':').collect::<Vec<_>>()[..] {
            ["0", "", group] => ("/sys/fs/cgroup", "memory.max", group),
            [_, "memory", group] => ("/sys/fs/cgroup/memory", "memory.limit_in_bytes", group),
            _ => continue,
        };
        let within = Path::new(group).ancestors();
        files.extend(within.map(|group| format!("{top}{}", group.join(file).display())));
    }
    files
}

fn container_memory_limit() -> Option<u64> {
    let files = memory_limit_files(&read_to_string("/proc/self/cgroup").ok()?);
    let limit = |file: &String| read_to_string(file).ok()?.trim().parse().ok();
    files.iter().filter_map(limit).min()
}

/// The host's memory, or its container's limit.
pub fn memory_bytes() -> u64 {
    let limits = [memory_field("MemTotal:"), container_memory_limit()];
    limits.into_iter().flatten().min().unwrap_or(4 << 30)
}

/// Each GPU's domain, bus and device if it is on the PCI bus, and its vendor or zero. No driver is
/// loaded to find them.
pub fn graphics_processors() -> Vec<(Option<[u32; 3]>, u32)> {
    let hexadecimal =
        |text: &str| u32::from_str_radix(text.trim().trim_start_matches("0x"), 16).ok();
    let describe = |name: std::ffi::OsString| {
        let device = Path::new("/sys/class/drm").join(name).join("device");
        let device = device.canonicalize().unwrap_or_default();
        let place = device.file_name().unwrap_or_default().to_string_lossy();
        let place: Vec<_> = place.split([':', '.']).map_while(hexadecimal).collect();
        let vendor = read_to_string(device.join("vendor")).unwrap_or_default();
        (
            place.first_chunk().copied(),
            hexadecimal(&vendor).unwrap_or(0),
        )
    };
    let nodes = std::fs::read_dir("/dev/dri")
        .into_iter()
        .flatten()
        .flatten();
    let names = nodes.map(|node| node.file_name());
    (names
        .filter(|name| name.to_string_lossy().starts_with("renderD"))
        .map(describe))
    .collect()
}

#[test]
fn a_group_is_limited_by_each_group_around_it() {
    let expected = [
        "/sys/fs/cgroup/memory/job/memory.limit_in_bytes",
        "/sys/fs/cgroup/memory/memory.limit_in_bytes",
        "/sys/fs/cgroup/memory.max",
    ];
    assert_eq!(memory_limit_files("4:memory:/job\n1:cpu:/\n0::/"), expected);
}

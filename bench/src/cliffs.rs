//! Features that have no peer in their own row, each beside another way to do the same work.

use crate::contender::Contender::{self, *};
use crate::report::Report;
use serde_json::Value;
use std::fmt;

type Measurement = (&'static str, Contender);

/// A feature, and what it is set beside.
const PAIRS: &[(Measurement, Measurement)] = &[
    (("thrust_sort", Cpu), ("host_sort", Cpu)),
    (("wmma_global", Cpu), ("float_product", Cpu)),
    (("wmma_shared", Cpu), ("float_product", Cpu)),
    (("half_arithmetic", Cpu), ("float_arithmetic", Cpu)),
    (("half2_arithmetic", Cpu), ("float_arithmetic", Cpu)),
    (("bfloat16_arithmetic", Cpu), ("float_arithmetic", Cpu)),
    (("virtual_calls", Cpu), ("host_virtual_calls", Cpu)),
    (("function_pointers", Cpu), ("host_function_pointers", Cpu)),
    (("recursion", Cpu), ("host_recursion", Cpu)),
    (("float_atomics", Cpu), ("int_atomics", Cpu)),
    (("float_atomics_one", Cpu), ("int_atomics_one", Cpu)),
    (("thrust_scan", Intel), ("thrust_scan", Cpu)),
    (("thrust_copy_if", Intel), ("thrust_copy_if", Cpu)),
    (("hip_launch", Nvidia), ("launch", Nvcc)),
    (("hiprtc_launch", Nvidia), ("driver_launch", Nvcc)),
    (("hip_upload_small", Nvidia), ("upload_small", Nvcc)),
    (("hip_download_small", Nvidia), ("download_small", Nvcc)),
    (("openmp_region_small", Nvidia), ("launch_wait", Nvcc)),
];

/// The title and the speed of each pair that was timed.
pub struct Cliffs(Vec<(String, f64)>);

impl Cliffs {
    pub fn of(report: &Report) -> Self {
        let seconds = |(row, contender): Measurement| report.seconds(row, contender);
        let title = |(row, contender): Measurement| format!("{row} on {}", contender.name());
        let speeds = PAIRS.iter().filter_map(|&(ours, peer)| {
            let speed = seconds(peer)? / seconds(ours)?;
            Some((format!("{} beside {}", title(ours), title(peer)), speed))
        });
        Self(speeds.collect())
    }

    pub fn to_json(&self) -> Value {
        Value::from_iter(self.0.iter().cloned())
    }
}

impl fmt::Display for Cliffs {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.0.is_empty() {
            return Ok(());
        }
        writeln!(out, "Speed, in times that of another row:")?;
        for (title, speed) in &self.0 {
            writeln!(out, "{speed:8.3}  {title}")?;
        }
        writeln!(out)
    }
}

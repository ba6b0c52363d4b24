//! Code that `hipparcos bundle` has compiled ahead, for machines that have no compiler.

use crate::cache::{Entry, Folder};
use crate::{compiler, identity};
use hipparcos_container::{Blob, Digest};
use hipparcos_job::spirv::SpirvTarget;
use hipparcos_job::{Job, Target};

/// Lies in the installation's `lib/hipparcos`, and holds code by its [`key`].
pub const FOLDER: &str = "precompiled";

/// The processors for which a bundle holds code, the best first.
#[cfg(target_arch = "x86_64")]
pub const PROCESSORS: &[&str] = &["x86-64-v4", "x86-64-v3", "x86-64"];
#[cfg(not(target_arch = "x86_64"))]
pub const PROCESSORS: &[&str] = &["generic"];

/// The compute capabilities for which it holds PTX, the best first. Later GPUs run that too.
pub const CAPABILITIES: &[u32] = &[80, 70];

/// The best code in the bundle that does this job on this machine.
pub fn find(portable: &Blob, job: &Job) -> Option<Entry> {
    let path = compiler::support_folder().join(FOLDER);
    if !path.is_dir() {
        return None;
    }
    stand_ins(&job.target).into_iter().find_map(|target| {
        let job = Job {
            target,
            ..job.clone()
        };
        Folder::installed(&path).get(key(portable, &job))
    })
}

/// A bundle's code suits only the build of the runtime that came with it.
pub fn key(portable: &Blob, job: &Job) -> Digest {
    let parts = [identity::of_runtime(), compiler::job_key(portable, job)];
    Digest::of(&[parts.map(Digest::to_bytes).as_flattened()])
}

fn stand_ins(wanted: &Target) -> Vec<Target> {
    let mut found = Vec::new();
    match wanted.clone() {
        Target::Cpu(mut target) => {
            for processor in PROCESSORS.iter().filter(|name| runs_here(name)) {
                target.processor = (*processor).to_owned();
                found.push(Target::Cpu(target.clone()));
            }
        }
        Target::Spirv(own) => {
            let named = SpirvTarget::NAMED.into_iter().map(|(_, target)| target);
            found.extend(named.filter(|target| target.suits(own)).map(Target::Spirv));
        }
        Target::Ptx(mut target) => {
            let own = target.capability;
            for capability in CAPABILITIES.iter().filter(|older| **older <= own) {
                target.capability = *capability;
                found.push(Target::Ptx(target.clone()));
            }
        }
    }
    found
}

#[cfg(target_arch = "x86_64")]
fn runs_here(processor: &str) -> bool {
    use std::arch::is_x86_feature_detected as has;
    let vectors = has!("avx2") && has!("fma") && has!("f16c");
    let v3 = vectors && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("movbe");
    let wide = has!("avx512f") && has!("avx512bw") && has!("avx512cd");
    match processor {
        "x86-64-v4" => v3 && wide && has!("avx512dq") && has!("avx512vl"),
        "x86-64-v3" => v3,
        _ => true,
    }
}

#[cfg(not(target_arch = "x86_64"))]
fn runs_here(_processor: &str) -> bool {
    true
}

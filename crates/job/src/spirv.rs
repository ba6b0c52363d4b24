//! What a job for SPIR-V knows of its device, and what it gives back.

use hipparcos_container::spirv_abi::SpirvForm;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SpirvTarget {
    pub driver: Driver,
    /// A kernel may require sub-groups of 32, which advance independently of each other.
    pub native_warps: bool,
    /// It adds `float`s, and `double`s, atomically in both global and local memory.
    pub atomic_additions: [bool; 2],
}

/// The kinds of driver that get different code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Driver {
    Gpu,
    IntelCpu,
    /// PoCL, or any driver at all: the form that a container keeps is made for this.
    #[default]
    Any,
}

/// A fault or a habit of a driver that the compiler works around.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quirk {
    /// It splits a loop around a barrier and loses lanes, so a thread's site is hidden from it.
    SplitsBarrierLoops,
    /// It divides in inactive lanes, by zero, so divisors are hidden from it.
    DividesInInactiveLanes,
    /// It shares a private array among threads, so each is also touched at the kernel's start.
    SharesPrivateArrays,
    /// It runs one block on each processor, so a wait for blocks that cannot start must fail.
    HoldsFewBlocks,
    /// It runs both sides of a divergent branch, so a long and unlikely block becomes a loop.
    RunsUnlikelyBlocks,
    /// It gathers unless it can prove that neighbours' addresses are neighbours, so they get a second.
    GathersRows,
    /// It overflows its stack on a cycle of phis of pointers, so those become integers.
    FollowsPointerCycles,
}

impl Driver {
    pub fn has(self, quirk: Quirk) -> bool {
        use Quirk::*;
        match quirk {
            SplitsBarrierLoops | DividesInInactiveLanes | HoldsFewBlocks => self != Self::Gpu,
            SharesPrivateArrays => self == Self::Any,
            FollowsPointerCycles => self == Self::Gpu,
            RunsUnlikelyBlocks | GathersRows => self == Self::IntelCpu,
        }
    }
}

impl SpirvTarget {
    /// The devices that `hipparcos inspect` knows by name, and for which a bundle holds code. Of those
    /// with one kind of driver, the most able comes first.
    pub const NAMED: [(&str, Self); 4] = [
        ("intel-gpu", Self::new(Driver::Gpu, true, [true, true])),
        (
            "intel-gpu-without-doubles",
            Self::new(Driver::Gpu, true, [true, false]),
        ),
        (
            "intel-cpu",
            Self::new(Driver::IntelCpu, false, [false, false]),
        ),
        ("any", Self::new(Driver::Any, false, [false, false])),
    ];

    const fn new(driver: Driver, native_warps: bool, atomic_additions: [bool; 2]) -> Self {
        Self {
            driver,
            native_warps,
            atomic_additions,
        }
    }

    pub fn named(name: &str) -> Result<Self, String> {
        let found = Self::NAMED.iter().find(|(known, _)| *known == name);
        let names = || Self::NAMED.map(|(name, _)| name).join(", ");
        (found.map(|(_, target)| *target)).ok_or_else(|| format!("the targets are {}", names()))
    }

    /// Whether code made for this target runs on the other's device.
    pub fn suits(self, device: Self) -> bool {
        let abilities = |target: Self| {
            [
                target.native_warps,
                target.atomic_additions[0],
                target.atomic_additions[1],
            ]
        };
        let mut pairs = abilities(self).into_iter().zip(abilities(device));
        self.driver == device.driver && pairs.all(|(needs, has)| has || !needs)
    }
}

/// The job's output: the form as one line of JSON, then the module.
pub fn join(form: &SpirvForm, module: &[u8]) -> Vec<u8> {
    let line = serde_json::to_vec(form).expect("a form holds only numbers, text and lists");
    [&line, &b"\n"[..], module].concat()
}

pub fn split(output: &[u8]) -> Option<(SpirvForm, &[u8])> {
    let (line, rest) = output.split_at(output.iter().position(|byte| *byte == b'\n')?);
    Some((serde_json::from_slice(line).ok()?, &rest[1..]))
}

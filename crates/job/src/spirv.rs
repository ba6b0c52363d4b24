//! What a job for SPIR-V knows of its device, and what it gives back.

use Ability::*;
use hipparcos_container::spirv_abi::SpirvForm;
use serde::{Deserialize, Serialize};

/// A form that is made for one shape of block serves only grids with at most this many threads along x.
pub const MOST_THREADS_ALONG_X: u64 = 1 << 31;

/// The default is the target of the form that a container keeps.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SpirvTarget {
    pub driver: Driver,
    /// A bit for each [`Ability`].
    abilities: u64,
}

/// What only some drivers promise. Code that is made without one is right on those that have it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ability {
    /// A kernel may require sub-groups of 32, which advance independently of each other.
    NativeWarps,
    /// It adds `float`s atomically, in both global and local memory.
    FloatAdditions,
    DoubleAdditions,
    GenericPointers,
    /// It takes the scope `CrossDevice`.
    SystemScope,
    /// Its division and square root of `float`s are correctly rounded.
    RoundsDivision,
    /// So are those of `double`s, as OpenCL promises.
    RoundsDoubleDivision,
    /// Its `fma` of `float`s rounds once.
    FusesFloats,
    FusesDoubles,
    Doubles,
    /// It computes with `half`s, and keeps their subnormals.
    Halves,
    /// All blocks, and the host, see a volatile access as it is.
    CoherentCaches,
    /// It takes `SPV_INTEL_cache_controls`.
    CacheControls,
    /// It takes `SPV_KHR_integer_dot_product`, for four bytes in a word.
    DotProducts,
    /// Its sub-groups shuffle up and down.
    RelativeShuffles,
    /// It is quicker with offsets of 32 bits, which reach only the allocation that a parameter points into.
    NarrowOffsets,
    /// Memory is moved to it for each launch, so it gains from knowing which a kernel can reach.
    LentMemory,
    /// Its `native_exp2` has been seen to keep CUDA's bound. The next four say so of other such functions.
    FastExponentials,
    FastLogarithms,
    FastSines,
    FastRoots,
    FastQuotients,
    /// It takes compute shaders for Vulkan, and no kernels. The rest are about those.
    Shaders,
    /// Arrays of several types can lie in the same shared memory.
    ExplicitLayout,
    /// It has 256 bytes of push constants.
    ManyParameters,
    /// It keeps subnormal `float`s when it is told to.
    FloatSubnormals,
    DoubleSubnormals,
    HalfSubnormals,
    /// Its `fma` of `float`s then keeps them too.
    SubnormalFma,
    /// Its dot product of two pairs of `float`s does, and is an `fma` if one factor is 1.
    SubnormalDots,
    /// So do its minimum and maximum.
    SubnormalExtremes,

    /// Its cooperative matrices of 16 by 8 sums lie in a warp's lanes as PTX's tiles do.
    HalfTiles,
    ByteTiles,
    /// The form keeps its shared and private memory in global memory, since the device has too little.
    Spills,
}

impl Ability {
    /// What a driver of kernels has, if it says that it keeps subnormal `float`s.
    pub const WITH_SUBNORMAL_FLOATS: [Self; 3] = [FloatSubnormals, SubnormalFma, SubnormalExtremes];
}

/// The kinds of driver that get different code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Driver {
    Gpu,
    IntelCpu,
    /// Mesa's CPU compiler, under OpenCL or Vulkan.
    Llvmpipe,
    /// PoCL, zink, or any driver at all: the form that a container keeps is made for this.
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
    /// It turns to another sub-group only at a barrier, so a kernel that waits has no native warps.
    SwitchesOnlyAtBarriers,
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
    /// It hangs on such a cycle of pointers to shared memory.
    FollowsSharedPointerCycles,
    /// Its vectoriser fails on some kinds of kernel, so it is told to leave those alone.
    VectorisesWrongly,
    /// With AVX-512, it swaps two words that a constant mask mixes, so the mask is hidden from it.
    SwapsMixedWords,
    /// It loads from an address that all lanes share though none is active, so addresses are
    /// made to seem different in each.
    LoadsInInactiveLanes,
    /// It gives lanes private memory with no padding between, so variables take whole 64-bit words.
    PacksPrivateMemory,
    /// It gets calls wrong, and so is told to inline them all.
    MishandlesCalls,
    /// It loses lanes in the jumps that stand for recursion, so those are given to it well nested.
    LosesLanesInRecursion,
    /// It takes any `double` over 2²⁴ for a whole number, so those are rounded by integer instructions.
    LeavesLargeDoubles,
    /// It gets a choice by a 64-bit number's comparison with a limit just under 2³² wrong, so the limit is hidden from it.
    MisreadsWideLimits,
    /// It misses that a store to a private variable changes what a pointer reads, so those reads are volatile.
    MissesPrivateAliases,
}

impl Driver {
    pub fn has(self, quirk: Quirk) -> bool {
        use Quirk::*;
        match quirk {
            SplitsBarrierLoops
            | DividesInInactiveLanes
            | HoldsFewBlocks
            | SwitchesOnlyAtBarriers => self != Self::Gpu,
            SwapsMixedWords => matches!(self, Self::Any | Self::Llvmpipe),
            LeavesLargeDoubles => self == Self::Llvmpipe,
            SharesPrivateArrays | MisreadsWideLimits => self == Self::Any,
            LoadsInInactiveLanes | PacksPrivateMemory | MishandlesCalls | LosesLanesInRecursion => {
                self == Self::Llvmpipe
            }
            MissesPrivateAliases => self != Self::IntelCpu,
            FollowsPointerCycles => self == Self::Gpu,
            FollowsSharedPointerCycles => self != Self::Gpu,
            VectorisesWrongly => self != Self::Gpu,
            RunsUnlikelyBlocks | GathersRows => self == Self::IntelCpu,
        }
    }
}

impl Default for SpirvTarget {
    fn default() -> Self {
        Self::ANY
    }
}

impl SpirvTarget {
    /// What OpenCL promises of any device with doubles and `CL_FP_DENORM`.
    const ANY: Self = Self::keeping_subnormals(Driver::Any).with(&[
        FusesFloats,
        FusesDoubles,
        RoundsDoubleDivision,
        Doubles,
    ]);
    const INTEL: [Ability; 4] = [GenericPointers, SystemScope, RoundsDivision, FusesFloats];
    const INTEL_CPU: Self = (Self::keeping_subnormals(Driver::IntelCpu).with(&Self::INTEL))
        .with(&[FusesDoubles, RoundsDoubleDivision, Doubles, CoherentCaches]);
    /// Intel documents no sine that is as precise as CUDA's quick one.
    const ARC: Self = (Self::keeping_subnormals(Driver::Gpu).with(&Self::INTEL))
        .with(&[
            NativeWarps,
            RelativeShuffles,
            FloatAdditions,
            Halves,
            CacheControls,
            DotProducts,
        ])
        .with(&[FastExponentials, FastLogarithms, FastRoots, FastQuotients]);

    /// The devices that `hipparcos inspect` knows by name, and for which a bundle holds code. Of those
    /// with one kind of driver, the most able comes first.
    pub const NAMED: [(&str, Self); 5] = [
        (
            "intel-gpu",
            Self::ARC.with(&[FusesDoubles, RoundsDoubleDivision, Doubles, DoubleAdditions]),
        ),
        (
            "intel-gpu-without-doubles",
            Self::ARC.with(&[NarrowOffsets]),
        ),
        ("intel-cpu", Self::INTEL_CPU),
        (
            "llvmpipe",
            Self::keeping_subnormals(Driver::Llvmpipe).with(&[Doubles, CoherentCaches]),
        ),
        ("any", Self::ANY),
    ];

    /// A target with no ability.
    pub const fn new(driver: Driver) -> Self {
        Self {
            driver,
            abilities: 0,
        }
    }

    const fn keeping_subnormals(driver: Driver) -> Self {
        Self::new(driver)
            .with(&Ability::WITH_SUBNORMAL_FLOATS)
            .with(&[DoubleSubnormals])
    }

    pub fn has(self, ability: Ability) -> bool {
        self.abilities & bits(&[ability]) != 0
    }

    pub const fn with(mut self, abilities: &[Ability]) -> Self {
        self.abilities |= bits(abilities);
        self
    }

    pub const fn without(mut self, abilities: &[Ability]) -> Self {
        self.abilities &= !bits(abilities);
        self
    }

    pub fn named(name: &str) -> Result<Self, String> {
        let found = Self::NAMED.iter().find(|(known, _)| *known == name);
        let names = || Self::NAMED.map(|(name, _)| name).join(", ");
        (found.map(|(_, target)| *target)).ok_or_else(|| format!("the targets are {}", names()))
    }

    /// Whether code made for this target runs on the other's device.
    pub fn suits(self, device: Self) -> bool {
        self.driver == device.driver
            && self.has(Shaders) == device.has(Shaders)
            && self.abilities & !device.abilities == 0
    }
}

const fn bits(abilities: &[Ability]) -> u64 {
    match abilities {
        [] => 0,
        [first, others @ ..] => 1 << *first as u32 | bits(others),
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

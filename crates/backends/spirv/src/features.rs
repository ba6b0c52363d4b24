//! What a device can run, and so which form of a kernel it gets.

use crate::DriverKind;
use hipparcos_container::spirv_abi::{SpirvForm, SpirvParameter};
use hipparcos_container::{Kernel, WARP_SIZE};
use hipparcos_job::spirv::{Ability, SpirvTarget};
use hipparcos_settings as settings;
use hipparcos_spirv_editor::Module;

/// What a kernel does without, if the driver refuses it.
pub(crate) const EXTRAS: &[Ability] = &[
    Ability::NativeWarps,
    Ability::FloatAdditions,
    Ability::DoubleAdditions,
    Ability::Halves,
    Ability::CacheControls,
    Ability::DotProducts,
    Ability::RelativeShuffles,
    Ability::NarrowOffsets,
    Ability::HalfTiles,
    Ability::ByteTiles,
];

/// What the compiler otherwise makes of integers.
const EMULATED: &[Ability] = &[
    Ability::GenericPointers,
    Ability::RoundsDivision,
    Ability::RoundsDoubleDivision,
    Ability::FusesFloats,
    Ability::FusesDoubles,
    Ability::Doubles,
];

/// A SPIR-V capability that only some devices have, with its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Capability {
    Float16 = 9,
    Float64 = 10,
    Int64Atomics = 12,
    GenericPointer = 38,
    GroupNonUniformVote = 62,
    GroupNonUniformArithmetic = 63,
    GroupNonUniformBallot = 64,
    GroupNonUniformShuffle = 65,
    GroupNonUniformShuffleRelative = 66,
    WorkgroupMemoryExplicitLayout = 4428,
    ShaderClock = 5055,
    SubgroupShuffleIntel = 5568,
    AtomicFloat32MinMax = 5612,
    AtomicFloat64MinMax = 5613,
    AtomicFloat32Add = 6033,
    AtomicFloat64Add = 6034,
}

impl Capability {
    const DESCRIBED: [(Self, &str); 16] = [
        (Self::Float16, "half precision (fp16)"),
        (Self::Float64, "double precision (fp64)"),
        (Self::Int64Atomics, "64-bit atomics"),
        (Self::GenericPointer, "generic pointers"),
        (Self::GroupNonUniformVote, "sub-group votes"),
        (Self::GroupNonUniformArithmetic, "sub-group arithmetic"),
        (Self::GroupNonUniformBallot, "sub-group ballots"),
        (Self::GroupNonUniformShuffle, "sub-group shuffles"),
        (Self::GroupNonUniformShuffleRelative, "relative shuffles"),
        (
            Self::WorkgroupMemoryExplicitLayout,
            "an explicit layout of shared memory",
        ),
        (Self::ShaderClock, "a clock"),
        (Self::SubgroupShuffleIntel, "Intel's sub-group shuffles"),
        (Self::AtomicFloat32MinMax, "atomic float comparison"),
        (Self::AtomicFloat64MinMax, "atomic double comparison"),
        (Self::AtomicFloat32Add, "atomic float addition"),
        (Self::AtomicFloat64Add, "atomic double addition"),
    ];

    /// The float atomics that a device has in both global and local memory. The two APIs give
    /// them in the same bits, one word for `float` and one for `double`.
    pub fn float_atomics(single: u64, double: u64) -> impl Iterator<Item = Self> {
        const ADD: u64 = 1 << 1 | 1 << 17;
        const MIN_MAX: u64 = 1 << 2 | 1 << 18;
        let all = [
            (Self::AtomicFloat32Add, single & ADD == ADD),
            (Self::AtomicFloat64Add, double & ADD == ADD),
            (Self::AtomicFloat32MinMax, single & MIN_MAX == MIN_MAX),
            (Self::AtomicFloat64MinMax, double & MIN_MAX == MIN_MAX),
        ];
        all.into_iter()
            .filter_map(|(capability, present)| present.then_some(capability))
    }
}

#[derive(Clone, Debug)]
pub struct Features {
    pub device_name: String,
    /// Whose quirks the compiler works around.
    pub driver: DriverKind,
    /// The newest SPIR-V that the driver reads.
    pub spirv_version: (u8, u8),
    pub capabilities: Vec<Capability>,
    /// The abilities that no capability tells of.
    pub promises: Vec<Ability>,
    /// The widths that a kernel may require of its sub-groups.
    pub sub_group_sizes: Vec<u32>,
    /// A group that has started keeps running while another one spins.
    pub groups_progress: bool,
    /// The driver can run all groups of a launch at once.
    pub cooperative: bool,
    /// The parts of the device that each run whole groups; at least one.
    pub processors: u32,
    pub is_gpu: bool,
    pub local_bytes: usize,
    pub parameter_bytes: usize,
    pub max_group_threads: u32,
    pub max_group: [u32; 3],
    pub max_grid: [u32; 3],
}

impl Features {
    /// How many groups one processor runs at once, where the driver gives no useful figure. A GPU's
    /// processor holds the kernel's `largest_group`, and so holds smaller ones that add up to it.
    pub fn surely_resident(&self, shape: &crate::Shape, largest_group: u32) -> u32 {
        /// Each group takes a barrier, of which Intel's smallest processors have this many.
        const BARRIERS: u32 = 16;
        if !self.is_gpu {
            return 1;
        }
        let threads = shape.group.iter().product::<u32>();
        let by_threads =
            largest_group.min(self.max_group_threads) / threads.next_multiple_of(32).max(1);
        // Local memory is given out in powers of two.
        let by_memory = self.max_shared_bytes() as usize / shape.local_bytes.next_power_of_two();
        by_threads.min(by_memory as u32).clamp(1, BARRIERS)
    }

    /// What the compiler may count on, as far as the settings allow.
    pub(crate) fn target(&self) -> SpirvTarget {
        let driver = match settings::SPIRV_DRIVER.get() {
            None => self.driver,
            Some(settings::SpirvDriver::Gpu) => DriverKind::Gpu,
            Some(settings::SpirvDriver::IntelCpu) => DriverKind::IntelCpu,
            Some(settings::SpirvDriver::Any) => DriverKind::Any,
        };
        let all = SpirvTarget::new(driver).with(&self.abilities());
        match settings::SPIRV_FORM.get() {
            Some(settings::SpirvForm::Portable) => all.without(EXTRAS),
            Some(settings::SpirvForm::Bare) => all.without(EXTRAS).without(EMULATED),
            _ => all,
        }
    }

    fn abilities(&self) -> Vec<Ability> {
        let has_warps = self.sub_group_sizes.contains(&WARP_SIZE)
            && self.spirv_version >= (1, 3)
            && self.has(Capability::GroupNonUniformBallot)
            && self.has(Capability::GroupNonUniformShuffle);
        let by_capability = [
            (Ability::FloatAdditions, Capability::AtomicFloat32Add),
            (Ability::DoubleAdditions, Capability::AtomicFloat64Add),
            (
                Ability::RelativeShuffles,
                Capability::GroupNonUniformShuffleRelative,
            ),
            (Ability::GenericPointers, Capability::GenericPointer),
            (Ability::Doubles, Capability::Float64),
        ];
        let present = by_capability.into_iter().filter(|(_, it)| self.has(*it));
        let present = present.map(|(ability, _)| ability);
        // Intel's GPUs that have sub-groups of eight are those without 64-bit additions.
        let is_narrow =
            self.promises.contains(&Ability::CacheControls) && self.sub_group_sizes.contains(&8);
        (present.chain(has_warps.then_some(Ability::NativeWarps)))
            .chain(is_narrow.then_some(Ability::NarrowOffsets))
            .chain(self.promises.iter().copied())
            .collect()
    }

    pub fn has(&self, capability: Capability) -> bool {
        self.capabilities.contains(&capability)
    }

    /// The most shared memory to offer a block. Where the device has room above CUDA's default
    /// limit, some is kept back for what emulated warps exchange.
    pub fn max_shared_bytes(&self) -> u32 {
        const DEFAULT_LIMIT: usize = 48 << 10;
        const OPT_IN_LIMIT: usize = 163 << 10;
        const EXCHANGE: usize = 16 << 10;
        let spare = self.local_bytes.saturating_sub(EXCHANGE);
        spare
            .clamp(DEFAULT_LIMIT, OPT_IN_LIMIT)
            .min(self.local_bytes) as u32
    }

    /// What the kernel needs, in any form, that this device lacks.
    pub(crate) fn lack_for_kernel(&self, kernel: &Kernel) -> Option<String> {
        (kernel.needs.progress && !self.groups_progress)
            .then(|| "a guarantee of progress for blocks that wait for each other".into())
    }

    /// What this form needs that this device lacks.
    pub(crate) fn lack_for_form(&self, form: &SpirvForm, spirv: &[u8]) -> Option<String> {
        let parameter_bytes: usize = form.parameters.iter().map(parameter_bytes).sum();
        if parameter_bytes > self.parameter_bytes {
            return Some(format!("room for {parameter_bytes} bytes of arguments"));
        }
        // The driver says what is wrong with a module that cannot be walked.
        let module = Module::parse(spirv).ok()?;
        if module.version() > self.spirv_version {
            let (major, minor) = module.version();
            return Some(format!("SPIR-V {major}.{minor}"));
        }
        let used: Vec<u32> = module.capabilities().collect();
        let lacking = Capability::DESCRIBED
            .iter()
            .find(|(capability, _)| used.contains(&(*capability as u32)) && !self.has(*capability));
        lacking.map(|(_, description)| description.to_string())
    }
}

fn parameter_bytes(parameter: &SpirvParameter) -> usize {
    match parameter {
        SpirvParameter::Value { size, .. } => *size as usize,
        _ => size_of::<u64>(),
    }
}

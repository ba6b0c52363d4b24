//! What the driver says about a device, and what follows from it.

use crate::api::{self, Addresses, Concurrent, Core, Handle, Unified, constants as cl};
use crate::discovery::LOADER;
use crate::{intel_cpu, llvmpipe};
use hipparcos_backend_spirv::library::Loaded;
use hipparcos_backend_spirv::{Ability, Capability, DriverKind, Features, INTEL, text};
use hipparcos_container::Digest;
use hipparcos_device::{Abilities, Backend, DeviceInfo, Error, Result};
use hipparcos_settings as settings;
use std::ffi::{CStr, CString, c_void};
use std::ptr::null_mut;

const AMD: u32 = 0x1002;
const NVIDIA: u32 = 0x10de;

/// How the host and a device share addresses, the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MemoryModel {
    /// Intel's unified shared memory.
    Unified,
    /// Shared virtual memory that the host can touch at any time.
    FineGrained,
    /// Shared virtual memory that the host can touch only while it is mapped.
    CoarseGrained,
    /// Buffers that have addresses. The host has its own copy of managed memory.
    Buffers,
}

impl MemoryModel {
    /// Whether the host and the device take turns at managed memory.
    pub fn lends(self) -> bool {
        matches!(self, Self::CoarseGrained | Self::Buffers)
    }

    /// With `HIPPARCOS_OPENCL_MEMORY`, a device is driven as a GPU that has only this kind of
    /// memory, no access to ordinary host memory, and no atomics on unified host memory.
    fn imposed() -> Option<Self> {
        Some(match settings::OPENCL_MEMORY.get()? {
            settings::OpenClMemory::Unified => Self::Unified,
            settings::OpenClMemory::Fine => Self::FineGrained,
            settings::OpenClMemory::Coarse => Self::CoarseGrained,
            settings::OpenClMemory::Buffers => Self::Buffers,
        })
    }
}

pub struct Description {
    pub core: &'static Core,
    pub platform: Handle,
    pub device: Handle,
    pub info: DeviceInfo,
    pub features: Features,
    pub model: MemoryModel,
    /// Present with [`MemoryModel::Unified`].
    pub unified: Option<Unified>,
    /// Present with [`MemoryModel::Buffers`].
    pub addresses: Option<Addresses>,
    pub concurrent: Option<Concurrent>,
    pub svm_atomics: bool,
    pub max_allocation_bytes: u64,
    /// How many `float`s its processor's vectors hold.
    pub vector_lanes: u32,
    /// The orders and scopes that it has, for atomics and for fences.
    pub orderings: [u64; 2],
    pub priority_hints: bool,
    /// It takes `SPV_KHR_no_integer_wrap_decoration`.
    pub reads_wrap_promises: bool,
    /// It takes `OpenCL.DebugInfo.100`.
    pub reads_debug_scopes: bool,
    pub is_intel: bool,
    pub is_known_intel_cpu: bool,
    pub is_pocl: bool,
    pub is_zink: bool,
    pub is_cpu: bool,
    pub identity: String,
}

pub fn platform_name(core: &Core, platform: Handle) -> String {
    platform_text(core, platform, cl::PLATFORM_NAME)
}

fn platform_text(core: &Core, platform: Handle, question: u32) -> String {
    // SAFETY: the platform is live, and `list` passes a buffer of the size that it states.
    let answer = api::list("clGetPlatformInfo", |size, value, written| unsafe {
        (core.clGetPlatformInfo)(platform, question, size, value, written)
    });
    text(&answer.unwrap_or_default())
}

/// Asks about one device. What a driver does not know reads as zero or empty, which for every
/// question here means that the device lacks the feature.
struct Questions {
    core: &'static Core,
    device: Handle,
    extensions: String,
    is_intel: bool,
    is_mesa: bool,
}

impl Questions {
    fn list<T: Copy + Default>(&self, name: u32) -> Vec<T> {
        // SAFETY: the device is live, and `list` passes a buffer of the size that it states.
        let values = api::list("clGetDeviceInfo", |size, value, written| unsafe {
            (self.core.clGetDeviceInfo)(self.device, name, size, value, written)
        });
        values.unwrap_or_default()
    }

    fn value<T: Copy + Default>(&self, name: u32) -> T {
        self.list(name).first().copied().unwrap_or_default()
    }

    fn text(&self, name: u32) -> String {
        text(&self.list(name))
    }

    fn has(&self, extension: &str) -> bool {
        self.extensions.split(' ').any(|name| name == extension)
    }

    /// A value that only an extension defines.
    fn extended<T: Copy + Default>(&self, extension: &str, name: u32) -> Option<T> {
        self.has(extension).then(|| self.value(name))
    }

    fn unified_access(&self, name: u32) -> bool {
        let access: Option<u64> = self.extended("cl_intel_unified_shared_memory", name);
        access.is_some_and(|bits| bits & cl::UNIFIED_SHARED_MEMORY_ACCESS_INTEL != 0)
    }

    fn svm(&self, capability: u64) -> bool {
        self.value::<u64>(cl::DEVICE_SVM_CAPABILITIES) & capability != 0
    }

    fn is(&self, device_type: u64) -> bool {
        self.value::<u64>(cl::DEVICE_TYPE) & device_type != 0
    }

    fn is_zink(&self) -> bool {
        self.is_mesa && self.text(cl::DEVICE_NAME).starts_with("zink")
    }

    fn memory_models(&self) -> impl Iterator<Item = MemoryModel> {
        let kinds = [
            cl::DEVICE_HOST_MEM_CAPABILITIES_INTEL,
            cl::DEVICE_DEVICE_MEM_CAPABILITIES_INTEL,
            cl::DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL,
        ];
        let present = [
            kinds
                .into_iter()
                .all(|kind| self.unified_access(kind))
                .then_some(MemoryModel::Unified),
            self.svm(cl::DEVICE_SVM_FINE_GRAIN_BUFFER)
                .then_some(MemoryModel::FineGrained),
            self.svm(cl::DEVICE_SVM_COARSE_GRAIN_BUFFER)
                .then_some(MemoryModel::CoarseGrained),
            self.has("cl_ext_buffer_device_address")
                .then_some(MemoryModel::Buffers),
        ];
        present.into_iter().flatten()
    }

    fn spirv_version(&self) -> Option<(u8, u8)> {
        let versions = self.text(cl::DEVICE_IL_VERSION);
        let parsed = versions.split_whitespace().filter_map(|version| {
            let (major, minor) = version.strip_prefix("SPIR-V_")?.split_once('.')?;
            Some((major.parse().ok()?, minor.parse().ok()?))
        });
        parsed.max()
    }

    fn capabilities(&self) -> Vec<Capability> {
        let by_extension = [
            (Capability::Float16, "cl_khr_fp16"),
            (Capability::Float64, "cl_khr_fp64"),
            (Capability::ShaderClock, "cl_khr_kernel_clock"),
            (Capability::SubgroupShuffleIntel, "cl_intel_spirv_subgroups"),
            (
                Capability::GroupNonUniformVote,
                "cl_khr_subgroup_non_uniform_vote",
            ),
            (
                Capability::GroupNonUniformArithmetic,
                "cl_khr_subgroup_non_uniform_arithmetic",
            ),
            (Capability::GroupNonUniformBallot, "cl_khr_subgroup_ballot"),
            (
                Capability::GroupNonUniformShuffle,
                "cl_khr_subgroup_shuffle",
            ),
            (
                Capability::GroupNonUniformShuffleRelative,
                "cl_khr_subgroup_shuffle_relative",
            ),
        ];
        let present = by_extension.iter().filter(|(_, name)| self.has(name));
        let mut capabilities: Vec<_> = present.map(|(capability, _)| *capability).collect();
        if self.text(cl::DEVICE_VERSION).starts_with("OpenCL 2.")
            || self.value::<u32>(cl::DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT) != 0
        {
            capabilities.push(Capability::GenericPointer);
        }
        capabilities.extend(self.has_wide_atomics().then_some(Capability::Int64Atomics));
        let atomics = |name| self.extended("cl_ext_float_atomics", name).unwrap_or(0);
        capabilities.extend(Capability::float_atomics(
            atomics(cl::DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT),
            atomics(cl::DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT),
        ));
        capabilities
    }

    /// Mesa names neither extension. Its compiler has all of these atomics for llvmpipe and for AMD's GPUs.
    fn has_wide_atomics(&self) -> bool {
        let name = self.text(cl::DEVICE_NAME);
        let is_known = name.starts_with("llvmpipe") || name.contains("radeonsi");
        self.is_mesa && is_known
            || self.has("cl_khr_int64_base_atomics") && self.has("cl_khr_int64_extended_atomics")
    }

    /// The orders and scopes that it has, for atomics and for fences.
    fn orderings(&self) -> [u64; 2] {
        let names = [
            cl::DEVICE_ATOMIC_MEMORY_CAPABILITIES,
            cl::DEVICE_ATOMIC_FENCE_CAPABILITIES,
        ];
        names.map(|name| match () {
            _ if self.text(cl::DEVICE_VERSION).starts_with("OpenCL 2.") => u64::MAX,
            // Mesa states the least that OpenCL allows, and compiles all that Vulkan has.
            _ if self.is_mesa => !cl::DEVICE_ATOMIC_SCOPE_ALL_DEVICES,
            _ => self.value(name),
        })
    }

    /// Intel's compilers round division correctly when asked, also where the device does not say so.
    fn promises(&self) -> Vec<Ability> {
        let [single, half] = [cl::DEVICE_SINGLE_FP_CONFIG, cl::DEVICE_HALF_FP_CONFIG]
            .map(|name| self.value::<u64>(name));
        let reaches_system = |bits: &u64| bits & cl::DEVICE_ATOMIC_SCOPE_ALL_DEVICES != 0;
        // Without the instruction, Mesa calls a routine that is missing from some builds.
        let fuses = !self.is_mesa || single & cl::FP_FMA != 0;
        let is_cpu = self.is(cl::DEVICE_TYPE_CPU);
        let all = [
            (
                Ability::SystemScope,
                self.orderings().iter().all(reaches_system),
            ),
            (
                Ability::RoundsDivision,
                self.is_intel || single & cl::FP_CORRECTLY_ROUNDED_DIVIDE_SQRT != 0,
            ),
            (Ability::FusesFloats, fuses),
            (Ability::FusesDoubles, fuses),
            (Ability::RoundsDoubleDivision, true),
            (Ability::DoubleSubnormals, true),
            (Ability::Halves, half & cl::FP_DENORM != 0),
            (
                Ability::DotProducts,
                !is_cpu && self.has("cl_khr_integer_dot_product"),
            ),
            (Ability::CoherentCaches, is_cpu),
            (Ability::CacheControls, self.is_intel && !is_cpu),
        ];
        let promised = all.into_iter().filter(|(_, is_promised)| *is_promised);
        // llvmpipe keeps them, and does not say so.
        let keeps_floats = single & cl::FP_DENORM != 0 || self.is_mesa && is_cpu;
        let subnormals = Ability::WITH_SUBNORMAL_FLOATS
            .into_iter()
            .filter(|_| keeps_floats);
        promised
            .map(|(ability, _)| ability)
            .chain(subnormals)
            .collect()
    }

    /// Intel's GPUs count each vector engine as a compute unit, and run a group on a whole sub-slice.
    fn processors(&self) -> u32 {
        if self.is_mesa && self.is(cl::DEVICE_TYPE_CPU) {
            return llvmpipe::threads();
        }
        let engines = self.extended(
            "cl_intel_device_attribute_query",
            cl::DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL,
        );
        let engines: u32 = engines
            .filter(|_| self.is(cl::DEVICE_TYPE_GPU))
            .unwrap_or(1);
        (self.value::<u32>(cl::DEVICE_MAX_COMPUTE_UNITS) / engines.max(1)).max(1)
    }

    fn features(&self, spirv_version: (u8, u8), cooperative: bool) -> Features {
        let sub_group_sizes: Vec<usize> = match self.has("cl_intel_required_subgroup_size") {
            true => self.list(cl::DEVICE_SUB_GROUP_SIZES_INTEL),
            false => Vec::new(),
        };
        let threads = |limit: usize| limit.min(1024) as u32;
        // OpenCL promises no progress between groups. A CPU driver gives each running group a
        // thread, and these vendors' GPUs keep a group running once it has started.
        let keeps_groups = [INTEL, AMD, NVIDIA].contains(&self.value(cl::DEVICE_VENDOR_ID));
        Features {
            device_name: self.text(cl::DEVICE_NAME),
            driver: match (self.is(cl::DEVICE_TYPE_CPU), self.is_intel) {
                // Code with no workarounds goes wrong there in a loop around a barrier.
                _ if self.is_zink() => DriverKind::Any,
                (false, _) => DriverKind::Gpu,
                (true, true) => DriverKind::IntelCpu,
                (true, false) if self.is_mesa => DriverKind::Llvmpipe,
                (true, false) => DriverKind::Any,
            },
            spirv_version,
            capabilities: self.capabilities(),
            promises: self.promises(),
            sub_group_sizes: sub_group_sizes.iter().map(|size| *size as u32).collect(),
            groups_progress: self.is(cl::DEVICE_TYPE_CPU) || keeps_groups,
            // A grid that surely has room runs as an ordinary one, and fails if it stalls.
            cooperative: cooperative || keeps_groups && self.is(cl::DEVICE_TYPE_GPU),
            processors: self.processors(),
            is_gpu: self.is(cl::DEVICE_TYPE_GPU),
            local_bytes: self.value::<u64>(cl::DEVICE_LOCAL_MEM_SIZE) as usize,
            parameter_bytes: self.value(cl::DEVICE_MAX_PARAMETER_SIZE),
            max_group_threads: threads(self.value(cl::DEVICE_MAX_WORK_GROUP_SIZE)),
            max_group: self
                .value::<[usize; 3]>(cl::DEVICE_MAX_WORK_ITEM_SIZES)
                .map(threads),
            max_grid: [u32::MAX; 3],
        }
    }

    fn info(
        &self,
        driver: String,
        features: &Features,
        model: MemoryModel,
        shares_all_memory: bool,
        atomics_on_host_memory: bool,
    ) -> DeviceInfo {
        let name = features.device_name.clone();
        let uuid = self.extended("cl_khr_device_uuid", cl::DEVICE_UUID_KHR);
        let pci: Option<[u32; 4]> =
            self.extended("cl_khr_pci_bus_info", cl::DEVICE_PCI_BUS_INFO_KHR);
        let place = format!("{name} {driver} {pci:?}");
        DeviceInfo {
            backend: Backend::OpenCl,
            is_gpu: features.is_gpu,
            uuid: uuid.unwrap_or_else(|| Digest::of(&[place.as_bytes()]).to_bytes()),
            pci: pci.map(|[domain, bus, device, _]| [domain, bus, device]),
            memory_bytes: self.value(cl::DEVICE_GLOBAL_MEM_SIZE),
            cache_bytes: self.value(cl::DEVICE_GLOBAL_MEM_CACHE_SIZE),
            processors: features.processors,
            clock_khz: match self.value::<u32>(cl::DEVICE_MAX_CLOCK_FREQUENCY) {
                // Programs divide by it, and a driver need not know it.
                0 => hipparcos_system::clock_khz(),
                megahertz => megahertz * 1000,
            },
            max_threads_per_block: features.max_group_threads,
            max_threads_per_processor: features.max_group_threads,
            max_shared_bytes: features.max_shared_bytes(),
            fp64: features.has(Capability::Float64),
            host_reaches_device_memory: shares_all_memory && self.is(cl::DEVICE_TYPE_CPU),
            device_reaches_host_memory: shares_all_memory,
            has_clock: false,
            atomics_on_host_memory,
            cooperative_launch: features.cooperative,
            abilities: Abilities {
                concurrent_managed_access: shares_all_memory && self.is(cl::DEVICE_TYPE_CPU),
                lacks_pinned_memory: model.lends(),
                registers_in_place: shares_all_memory,
                atomics_with_host: !features.is_gpu,
                prefers_pinned_sources: !shares_all_memory,
                ..Abilities::default()
            },
            figures: Default::default(),
            name,
            driver,
        }
    }
}

impl Description {
    /// Says why a device cannot be used.
    pub fn read(core: &'static Core, platform: Handle, device: Handle) -> Result<Self> {
        let platform_name = platform_name(core, platform);
        let is_intel = platform_name.starts_with("Intel");
        let mut ask = Questions {
            core,
            device,
            extensions: String::new(),
            is_intel,
            is_mesa: platform_name == "rusticl",
        };
        ask.extensions = ask.text(cl::DEVICE_EXTENSIONS);
        let name = ask.text(cl::DEVICE_NAME);
        let lacks = |what: &str| Error::unsupported(format!("{name} lacks {what}"));
        let spirv_version = ask.spirv_version().ok_or_else(|| lacks("SPIR-V"))?;
        // An older driver takes SPIR-V through an extension, and lacks the calls that the loader makes.
        let standard = ask.text(cl::DEVICE_VERSION);
        if standard.starts_with("OpenCL 1.") || standard.starts_with("OpenCL 2.0") {
            return Err(lacks("OpenCL 2.1"));
        }
        if ask.value::<u32>(cl::DEVICE_ADDRESS_BITS) != 64 {
            return Err(lacks("64-bit addresses"));
        }
        if ask.text(cl::DEVICE_PROFILE) != "FULL_PROFILE" && !ask.has("cles_khr_int64") {
            return Err(lacks("64-bit integers"));
        }
        let imposed = MemoryModel::imposed();
        if ask.is_zink() && imposed.is_none() {
            let message = "kernels are not known to be right under zink: use the Vulkan device";
            return Err(Error::unsupported(message));
        }
        let mut models = ask.memory_models();
        let model = models.find(|model| imposed.is_none_or(|imposed| imposed == *model));
        let model = model.ok_or_else(|| match imposed {
            None => lacks("unified memory, shared virtual memory and buffers with addresses"),
            Some(_) => lacks("the memory that HIPPARCOS_OPENCL_MEMORY asks for"),
        })?;

        // SAFETY: the platform is live, and the name is a C string.
        let find = |name: &CStr| unsafe {
            (core.clGetExtensionFunctionAddressForPlatform)(platform, name.as_ptr())
        };
        // SAFETY: the tables have the signatures that the extensions specify.
        let (unified, concurrent) = unsafe {
            let unified = (model == MemoryModel::Unified).then(|| Unified::load(find));
            let concurrent = ask.has("cl_intel_concurrent_dispatch");
            (unified, concurrent.then(|| Concurrent::load(find).ok()))
        };
        // The loader has the call that is not the extension's own.
        let find_anywhere = |name: &CStr| match find(name).is_null() {
            true => Loaded::open(LOADER).map_or(null_mut(), |loader| loader.address(name)),
            false => find(name),
        };
        // SAFETY: the table has the signatures of OpenCL's headers.
        let addresses =
            (model == MemoryModel::Buffers).then(|| unsafe { Addresses::load(find_anywhere) });
        let (unified, concurrent) = (unified.transpose().map_err(lacks)?, concurrent.flatten());

        let is_pocl = platform_name == "Portable Computing Language";
        let short_name = if is_pocl { "PoCL" } else { &platform_name };
        let version = ask.text(cl::DRIVER_VERSION);
        let driver = format!("{short_name} {version}");
        // These drivers' threads share out the groups evenly, so with no more groups each takes one.
        let has_thread_each =
            is_pocl && is_threaded_cpu(&name) || ask.is_mesa && ask.is(cl::DEVICE_TYPE_CPU);
        let mut features = ask.features(spirv_version, concurrent.is_some() || has_thread_each);
        (features.promises).extend(model.lends().then_some(Ability::LentMemory));
        if features.driver == DriverKind::Llvmpipe {
            features.local_bytes = features.local_bytes.max(llvmpipe::LOCAL_BYTES);
        }
        let insists = settings::SPIRV_FORM.get() == Some(settings::SpirvForm::Native);
        if ask.is(cl::DEVICE_TYPE_CPU) && (is_pocl || !insists) {
            // PoCL's sub-group operations wait for the whole group, which a warp's must not.
            // Intel's compiler aborts the process on those of a kernel that it cannot vectorise.
            features.sub_group_sizes.clear();
        }
        let shares_all_memory = imposed.is_none()
            && (ask.svm(cl::DEVICE_SVM_FINE_GRAIN_SYSTEM)
                || ask.unified_access(cl::DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL));
        let on_host: Option<u64> = unified
            .as_ref()
            .map(|_| ask.value(cl::DEVICE_HOST_MEM_CAPABILITIES_INTEL));
        let host_atomics = on_host.is_none_or(|bits| {
            imposed.is_none() && bits & cl::UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL != 0
        });
        // These drivers' translator reads more than they say.
        let reads = |extension| is_intel || is_pocl || ask.has(extension);
        Ok(Self {
            core,
            platform,
            device,
            identity: format!("opencl {name} {driver} {standard} {}", ask.extensions),
            info: ask.info(driver, &features, model, shares_all_memory, host_atomics),
            features,
            model,
            unified,
            addresses: addresses.transpose().map_err(lacks)?,
            concurrent,
            svm_atomics: ask.svm(cl::DEVICE_SVM_ATOMICS),
            max_allocation_bytes: ask.value(cl::DEVICE_MAX_MEM_ALLOC_SIZE),
            vector_lanes: (ask.value::<u32>(cl::DEVICE_NATIVE_VECTOR_WIDTH_FLOAT)).clamp(1, 64),
            orderings: ask.orderings(),
            priority_hints: ask.has("cl_khr_priority_hints"),
            reads_wrap_promises: reads("cl_khr_spirv_no_integer_wrap_decoration"),
            reads_debug_scopes: reads("cl_khr_spirv_extended_debug_info"),
            is_intel,
            is_known_intel_cpu: ask.is(cl::DEVICE_TYPE_CPU)
                && intel_cpu::is_known_release(&platform_name, &version),
            is_pocl,
            is_zink: ask.is_zink(),
            is_cpu: ask.is(cl::DEVICE_TYPE_CPU),
        })
    }

    /// Gives the driver a variable that the rest of the process does not see, if that is possible.
    pub fn show_variable(&self, name: &'static CStr, value: CString) -> bool {
        // SAFETY: drivers are never unloaded.
        unsafe { hipparcos_system::show_variable_to(self.driver_code(), name, value) }
    }

    /// An address in the driver's own library: that of its `clGetPlatformInfo`.
    fn driver_code(&self) -> *const c_void {
        let extensions = platform_text(self.core, self.platform, cl::PLATFORM_EXTENSIONS);
        if !extensions.contains("cl_khr_icd") {
            return self.core.clGetPlatformInfo as *const c_void;
        }
        // SAFETY: under this extension, a platform starts with the address of its driver's table
        // of functions, in which this one is the second.
        unsafe { *(*(self.platform.0 as *const *const *const c_void)).add(1) }
    }

    /// The unified calls that take pointers, where they are needed. Intel's CPU driver takes any
    /// pointer as shared virtual memory too. It then spares itself the tracking, which is a quarter
    /// of a launch's cost, and which keeps a record of each address ever copied.
    pub fn tracking_calls(&self) -> Option<&Unified> {
        (self.unified.as_ref()).filter(|_| !(self.is_known_intel_cpu && self.is_host()))
    }

    pub fn is_intel_gpu(&self) -> bool {
        self.is_intel && self.info.is_gpu
    }

    /// The device is the host's own processor, and needs to be told of no memory.
    pub fn is_host(&self) -> bool {
        self.info.host_reaches_device_memory
    }
}

/// PoCL's device of plain threads is named `cpu-` and the processor. Its others promise less.
fn is_threaded_cpu(name: &str) -> bool {
    let kind = name.strip_prefix("cpu-");
    kind.is_some_and(|kind| !kind.starts_with("tbb") && !kind.starts_with("minimal"))
}

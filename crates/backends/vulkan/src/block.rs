//! One allocation of the driver's with a buffer over all of it, and its place among the program's
//! addresses.
//!
//! The driver chooses the device's address, which may be one that the host uses or cannot have. So
//! the program sees that address less a constant [`Bias`], and kernels add it again. Pinned memory
//! is mapped at the program's address, and for the rest that address is only reserved.

use crate::error::Checked;
use crate::logical::Logical;
use ash::vk;
use hipparcos_device::{Address, Error, ErrorKind, Result};
use hipparcos_system::{Mapping, anonymous_file};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

const HOST_MEMORY: vk::ExternalMemoryHandleTypeFlags =
    vk::ExternalMemoryHandleTypeFlags::HOST_ALLOCATION_EXT;
const PINNED: vk::MemoryPropertyFlags = vk::MemoryPropertyFlags::from_raw(
    vk::MemoryPropertyFlags::HOST_VISIBLE.as_raw()
        | vk::MemoryPropertyFlags::HOST_COHERENT.as_raw(),
);
/// A process has no address from here on, and kernels keep tags in the bits above.
const ADDRESS_LIMIT: u64 = 1 << 47;

/// It is chosen when the device gives its first address.
#[derive(Default)]
pub struct Bias(OnceLock<u64>);

impl Bias {
    /// Each GPU's addresses come to lie around a place of their own, where no system puts anything.
    fn choose(first: u64, is_gpu: bool) -> u64 {
        const SPACING: u64 = 1 << 42;
        static NEXT_PLACE: AtomicU64 = AtomicU64::new(8 * SPACING);
        match is_gpu {
            true => {
                (first >> 32 << 32).wrapping_sub(NEXT_PLACE.fetch_add(SPACING, Ordering::Relaxed))
            }
            // A software device has the host's addresses, which lie in the upper half.
            false => ADDRESS_LIMIT / 2,
        }
    }

    pub fn on_device(&self, address: Address) -> u64 {
        address.wrapping_add(u64::from(self.high_half()) << 32)
    }

    pub fn high_half(&self) -> u32 {
        (self.0.get().expect("a context starts with a block") >> 32) as u32
    }
}

pub struct Block {
    logical: Arc<Logical>,
    pub buffer: vk::Buffer,
    memory: vk::DeviceMemory,
    pub address: Address,
    pub bytes: u64,
    is_mapped: bool,
    /// What lies at the program's address.
    place: Option<Mapping>,
    /// The pages that the driver has imported, if they are ours.
    pages: Option<Mapping>,
}

fn no_room(why: std::io::Error) -> Error {
    let message = format!("the host cannot map a Vulkan device's memory: {why}");
    Error::new(ErrorKind::OutOfMemory, message)
}

impl Block {
    /// `bytes` is whole pages.
    pub fn new(logical: &Arc<Logical>, bias: &Bias, is_pinned: bool, bytes: u64) -> Result<Self> {
        let (options, is_gpu) = (logical.options(), logical.description.info.is_gpu);
        let of_file = || Self::of_file(logical, bias, is_pinned, bytes);
        if options.imports && (!is_gpu || is_pinned && !options.placed_maps) {
            return of_file();
        }
        match Self::of_driver(logical, bias, is_pinned, bytes) {
            Err(error) if is_pinned && options.imports => of_file().map_err(|_| error),
            outcome => outcome,
        }
    }

    fn of_driver(logical: &Arc<Logical>, bias: &Bias, is_pinned: bool, bytes: u64) -> Result<Self> {
        let mut block = Self::with_buffer(logical, bytes, false)?;
        let kind = match is_pinned {
            true => block.memory_type(!0, PINNED, vk::MemoryPropertyFlags::HOST_CACHED)?,
            false => block.memory_type(
                !0,
                vk::MemoryPropertyFlags::DEVICE_LOCAL,
                Default::default(),
            )?,
        };
        block.bind(
            vk::MemoryAllocateInfo::default().memory_type_index(kind),
            bias,
        )?;
        block.reserve()?;
        if is_pinned {
            block.map_in_place()?;
        }
        Ok(block)
    }

    /// The driver imports one mapping of a file, and the program gets another.
    fn of_file(logical: &Arc<Logical>, bias: &Bias, is_pinned: bool, bytes: u64) -> Result<Self> {
        let file = anonymous_file().map_err(no_room)?;
        file.set_len(bytes).map_err(no_room)?;
        let pages = Mapping::of_file(&file, 0, bytes as usize).map_err(no_room)?;
        // SAFETY: the block keeps the pages until the driver has let them go.
        let mut block = unsafe { Self::import(logical, bias, pages.address() as u64, bytes) }?;
        block.pages = Some(pages);
        if is_pinned {
            let place = Mapping::of_file_at(block.address as usize, &file, bytes as usize);
            block.place = Some(place.map_err(no_room)?);
        } else {
            block.reserve()?;
        }
        Ok(block)
    }

    /// # Safety
    /// The device imports memory. The range is aligned as it wants, and outlives the block.
    pub unsafe fn import(
        logical: &Arc<Logical>,
        bias: &Bias,
        start: u64,
        bytes: u64,
    ) -> Result<Self> {
        let mut block = Self::with_buffer(logical, bytes, true)?;
        let (mut allowed, pointer) = (
            vk::MemoryHostPointerPropertiesEXT::default(),
            start as *mut _,
        );
        let ask = logical.imports.fp().get_memory_host_pointer_properties_ext;
        // SAFETY: the caller vouches for the extension and the pointer.
        let asked = unsafe { ask(logical.device.handle(), HOST_MEMORY, pointer, &mut allowed) };
        asked.result().of("vkGetMemoryHostPointerPropertiesEXT")?;
        let kind = block.memory_type(
            allowed.memory_type_bits,
            PINNED,
            vk::MemoryPropertyFlags::HOST_CACHED,
        )?;
        let mut import = (vk::ImportMemoryHostPointerInfoEXT::default())
            .handle_type(HOST_MEMORY)
            .host_pointer(pointer);
        let info = vk::MemoryAllocateInfo::default().memory_type_index(kind);
        block
            .bind(info.push_next(&mut import), bias)
            .map(|()| block)
    }

    fn with_buffer(logical: &Arc<Logical>, bytes: u64, is_imported: bool) -> Result<Self> {
        let usage = vk::BufferUsageFlags::SHADER_DEVICE_ADDRESS
            | vk::BufferUsageFlags::STORAGE_BUFFER
            | vk::BufferUsageFlags::TRANSFER_SRC
            | vk::BufferUsageFlags::TRANSFER_DST;
        let mut external = vk::ExternalMemoryBufferCreateInfo::default().handle_types(HOST_MEMORY);
        let info = vk::BufferCreateInfo::default().size(bytes).usage(usage);
        let info = crate::offer::chain!(info, is_imported => &mut external);
        Ok(Self {
            logical: logical.clone(),
            // SAFETY: the structure is complete.
            buffer: unsafe { logical.device.create_buffer(&info, None) }.of("vkCreateBuffer")?,
            memory: vk::DeviceMemory::null(),
            address: 0,
            bytes,
            is_mapped: false,
            place: None,
            pages: None,
        })
    }

    /// A driver lists the types with fewer properties first.
    fn memory_type(
        &self,
        allowed: u32,
        needed: vk::MemoryPropertyFlags,
        preferred: vk::MemoryPropertyFlags,
    ) -> Result<u32> {
        // SAFETY: the buffer is this device's.
        let needs = unsafe {
            self.logical
                .device
                .get_buffer_memory_requirements(self.buffer)
        };
        let types = (0_u32..).zip(self.logical.description.memory.memory_types_as_slice());
        let fitting = types.filter(|(index, kind)| {
            (allowed & needs.memory_type_bits) >> index & 1 == 1
                && kind.property_flags.contains(needed)
        });
        let best = fitting.min_by_key(|(_, kind)| !kind.property_flags.contains(preferred));
        let lacks = || Error::unsupported(format!("the device has no memory that is {needed:?}"));
        best.filter(|_| needs.size <= self.bytes)
            .map(|(index, _)| index)
            .ok_or_else(lacks)
    }

    fn bind(&mut self, info: vk::MemoryAllocateInfo, bias: &Bias) -> Result<()> {
        let mut flags =
            vk::MemoryAllocateFlagsInfo::default().flags(vk::MemoryAllocateFlags::DEVICE_ADDRESS);
        let (device, info) = (
            &self.logical.device,
            info.allocation_size(self.bytes).push_next(&mut flags),
        );
        // SAFETY: the memory suits the buffer, which has none yet.
        let on_device = unsafe {
            self.memory = device.allocate_memory(&info, None).of("vkAllocateMemory")?;
            (device.bind_buffer_memory(self.buffer, self.memory, 0)).of("vkBindBufferMemory")?;
            device.get_buffer_device_address(
                &vk::BufferDeviceAddressInfo::default().buffer(self.buffer),
            )
        };
        let is_gpu = self.logical.description.info.is_gpu;
        self.address =
            on_device.wrapping_sub(*bias.0.get_or_init(|| Bias::choose(on_device, is_gpu)));
        if self.address >= ADDRESS_LIMIT {
            let message = format!("the host has no place for the device's address {on_device:#x}");
            return Err(Error::unsupported(message));
        }
        Ok(())
    }

    /// Does nothing unless the block's pages are ours.
    ///
    /// # Safety
    /// The range is in the block, and nothing uses it.
    pub unsafe fn clear_pages(&self, offset: u64, bytes: usize) {
        if let Some(pages) = &self.pages {
            // SAFETY: the caller vouches for the range.
            unsafe { ((pages.address() as u64 + offset) as *mut u8).write_bytes(0, bytes) };
        }
    }

    fn reserve(&mut self) -> Result<()> {
        let place = Mapping::reserve_at(self.address as usize, self.bytes as usize);
        self.place = Some(place.map_err(no_room)?);
        Ok(())
    }

    fn map_in_place(&mut self) -> Result<()> {
        let mut place =
            vk::MemoryMapPlacedInfoEXT::default().placed_address(self.address as *mut _);
        let info = (vk::MemoryMapInfoKHR::default())
            .flags(vk::MemoryMapFlags::PLACED_EXT)
            .memory(self.memory)
            .size(vk::WHOLE_SIZE);
        let (map, info) = (
            self.logical.maps.fp().map_memory2_khr,
            info.push_next(&mut place),
        );
        // SAFETY: the mapping replaces only our own reservation.
        let mapped = unsafe {
            map(
                self.logical.device.handle(),
                &info,
                &mut std::ptr::null_mut(),
            )
        };
        mapped.result().of("vkMapMemory2KHR")?;
        self.is_mapped = true;
        Ok(())
    }
}

impl Drop for Block {
    fn drop(&mut self) {
        (self.logical.destroyed_buffers).fetch_add(1, Ordering::AcqRel);
        let device = &self.logical.device;
        // SAFETY: no queued work uses the block. Its place is free before the driver can give its
        // address to another.
        unsafe {
            if self.is_mapped {
                device.unmap_memory(self.memory);
            }
            self.place = None;
            device.destroy_buffer(self.buffer, None);
            device.free_memory(self.memory, None);
        }
        self.pages = None;
    }
}

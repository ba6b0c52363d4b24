//! Copies and fills, as commands on buffers.
//!
//! A device cannot reach ordinary memory, so that passes through pinned memory a part at a time. The
//! call returns once all of it has been read or written, as it does under NVIDIA's driver.

use crate::commands::{Command, Kept, Sink};
use crate::memory::{Located, Memory, Staged};
use crate::semaphore::Point;
use crate::timeline::Timeline;
use ash::vk;
use hipparcos_backend_spirv::{runs, span};
use hipparcos_device::{Address, Error, ErrorKind, Extent, Region, Result};
use std::collections::VecDeque;
use std::sync::Arc;

const PART_BYTES: usize = 2 << 20;
/// The host works on one part while the device works on the others.
const PARTS_IN_FLIGHT: usize = 3;
/// The most that a command can hold itself.
const INLINE_BYTES: usize = 64 << 10;
/// A shorter row is filled by copying, since one command then serves all rows.
const LONG_ROW_BYTES: usize = 4096;

pub struct Mover<'a, S> {
    pub sink: &'a S,
    pub memory: &'a Arc<Memory>,
}

/// A contiguous range on both sides.
#[derive(Clone, Copy)]
struct Piece {
    on_host: Address,
    in_buffer: u64,
    bytes: usize,
}

/// Groups the rows of a box, cut where need be, into parts that each fit in pinned memory.
fn parts(host: Region, device: Region, extent: Extent) -> impl Iterator<Item = Vec<Piece>> {
    let pieces = runs([host, device], extent).flat_map(|([on_host, in_buffer], bytes)| {
        (0..bytes).step_by(PART_BYTES).map(move |done| Piece {
            on_host: on_host + done as u64,
            in_buffer: in_buffer + done as u64,
            bytes: PART_BYTES.min(bytes - done),
        })
    });
    let mut pieces = pieces.peekable();
    std::iter::from_fn(move || {
        let (mut part, mut room) = (Vec::new(), PART_BYTES);
        while let Some(piece) = pieces.next_if(|piece| piece.bytes <= room) {
            room -= piece.bytes;
            part.push(piece);
        }
        (!part.is_empty()).then_some(part)
    })
}

/// Each piece, with its offset when all lie side by side.
fn packed(part: &[Piece]) -> impl Iterator<Item = (Piece, u64)> {
    part.iter().scan(0, |end, piece| {
        Some((*piece, std::mem::replace(end, *end + piece.bytes as u64)))
    })
}

fn copy_of(to: u64, from: u64, bytes: usize) -> vk::BufferCopy {
    vk::BufferCopy {
        src_offset: from,
        dst_offset: to,
        size: bytes as u64,
    }
}

/// # Safety
/// Both ranges are the host's to use.
unsafe fn move_bytes(to: Address, from: Address, bytes: usize) {
    // SAFETY: the caller vouches for them.
    unsafe { (to as *mut u8).copy_from(from as *const u8, bytes) };
}

fn foreign() -> Error {
    Error::new(ErrorKind::InvalidValue, "the memory is not the device's")
}

impl<S: Sink> Mover<'_, S> {
    /// The region's buffer, and the region with offsets into that for addresses.
    fn locate(&self, region: Region, extent: Extent) -> Option<(vk::Buffer, Region)> {
        let Located { buffer, offset } =
            self.memory.locate(region.address, span(region, extent))?;
        Some((
            buffer,
            Region {
                address: offset,
                ..region
            },
        ))
    }

    /// Refuses ordinary memory.
    pub fn copy_on_device(&self, to: Region, from: Region, extent: Extent) -> Result<()> {
        let [to, from] = [to, from].map(|side| self.locate(side, extent).ok_or_else(foreign));
        self.between_buffers(to?, from?, extent)
    }

    /// Vulkan forbids a copy whose sides overlap, so such a one goes through other memory.
    fn between_buffers(
        &self,
        (target, to): (vk::Buffer, Region),
        (source, from): (vk::Buffer, Region),
        extent: Extent,
    ) -> Result<()> {
        let rows = runs([to, from], extent);
        if target != source || hipparcos_backend_spirv::are_disjoint(to, from, extent) {
            let copies: Vec<_> = rows
                .map(|([to, from], bytes)| copy_of(to, from, bytes))
                .collect();
            return self.record(target, source, &copies, None);
        }
        let staged = Staged::new(self.memory, extent.row_bytes * extent.rows * extent.slices)?;
        let Located { buffer, offset } = staged.located();
        let both_ways = |(([to, from], bytes), row): (([u64; 2], usize), u64)| {
            let between = offset + row * bytes as u64;
            (copy_of(between, from, bytes), copy_of(to, between, bytes))
        };
        let (there, back): (Vec<_>, Vec<_>) = rows.zip(0..).map(both_ways).unzip();
        self.record(buffer, source, &there, Some(staged.clone()))?;
        self.record(target, buffer, &back, Some(staged))
    }

    fn record(
        &self,
        to: vk::Buffer,
        from: vk::Buffer,
        copies: &[vk::BufferCopy],
        kept: Option<Kept>,
    ) -> Result<()> {
        // SAFETY: the ranges lie in the buffers, which stay until the command has run.
        self.sink
            .record(Command::Other, kept, |device, commands| unsafe {
                device.cmd_copy_buffer(commands, from, to, copies)
            })
    }

    /// Vulkan fills only whole words. The rest is copied from a row of the pattern.
    pub fn fill(&self, to: Region, pattern: &[u8], extent: Extent) -> Result<()> {
        let (buffer, to) = self.locate(to, extent).ok_or_else(foreign)?;
        let (mut words, mut rest) = (Vec::new(), Vec::new());
        for ([start], bytes) in runs([to], extent) {
            let end = start + bytes as u64;
            let whole = start.next_multiple_of(4)..end / 4 * 4;
            if !whole.is_empty() && (bytes >= LONG_ROW_BYTES || extent.rows * extent.slices == 1) {
                rest.extend([start..whole.start, whole.end..end]);
                words.push(whole);
            } else {
                rest.push(start..end);
            }
        }
        rest.retain(|range| !range.is_empty());
        let word = u32::from_ne_bytes(std::array::from_fn(|byte| pattern[byte % pattern.len()]));
        if !words.is_empty() {
            self.sink.record(Command::Other, None, |device, commands| {
                for range in words {
                    // SAFETY: the range is whole words of the buffer.
                    unsafe {
                        device.cmd_fill_buffer(
                            commands,
                            buffer,
                            range.start,
                            range.end - range.start,
                            word,
                        )
                    };
                }
            })?;
        }
        let Some(longest) = rest
            .iter()
            .map(|range| (range.end - range.start) as usize)
            .max()
        else {
            return Ok(());
        };
        let staged = Staged::new(self.memory, longest.next_multiple_of(4))?;
        // SAFETY: the pinned memory is new and aligned, and has room for these words.
        unsafe { std::slice::from_raw_parts_mut(staged.address as *mut u32, longest.div_ceil(4)) }
            .fill(word);
        let row = staged.located();
        let copies = rest
            .iter()
            .map(|range| copy_of(range.start, row.offset, (range.end - range.start) as usize));
        self.record(buffer, row.buffer, &Vec::from_iter(copies), Some(staged))
    }
}

impl Mover<'_, Arc<Timeline>> {
    /// # Safety
    /// As [`Queue::copy`](hipparcos_device::Queue::copy).
    pub unsafe fn copy(&self, to: Region, from: Region, extent: Extent) -> Result<()> {
        // SAFETY: the caller vouches for the regions, and one that has no buffer is ordinary memory.
        unsafe {
            match (self.locate(to, extent), self.locate(from, extent)) {
                (Some(to), Some(from)) => self.between_buffers(to, from, extent),
                (Some((buffer, to)), None) => self.upload(buffer, parts(from, to, extent)),
                (None, Some((buffer, from))) => self.download(buffer, parts(to, from, extent)),
                (None, None) => {
                    self.sink.finish()?;
                    runs([to, from], extent)
                        .for_each(|([to, from], bytes)| move_bytes(to, from, bytes));
                    Ok(())
                }
            }
        }
    }

    fn stage(&self, part: &[Piece]) -> Result<Arc<Staged>> {
        Staged::new(self.memory, part.iter().map(|piece| piece.bytes).sum())
    }

    /// # Safety
    /// The host may read its side of each piece.
    unsafe fn upload(
        &self,
        buffer: vk::Buffer,
        parts: impl Iterator<Item = Vec<Piece>>,
    ) -> Result<()> {
        let (mut in_flight, mut parts) = (VecDeque::<Point>::new(), parts.peekable());
        while let Some(part) = parts.next() {
            if let [
                Piece {
                    on_host,
                    in_buffer,
                    bytes,
                },
            ] = part[..]
                && bytes <= INLINE_BYTES
                && (in_buffer | bytes as u64).is_multiple_of(4)
            {
                // SAFETY: the caller vouches for the bytes, which the command copies at once.
                let update = |device: &ash::Device, commands| unsafe {
                    let data = std::slice::from_raw_parts(on_host as *const u8, bytes);
                    device.cmd_update_buffer(commands, buffer, in_buffer, data);
                };
                self.sink.record(Command::Other, None, update)?;
                continue;
            }
            if in_flight.len() == PARTS_IN_FLIGHT {
                in_flight.pop_front().as_ref().map_or(Ok(()), Point::wait)?;
            }
            let staged = self.stage(&part)?;
            let pinned = staged.located();
            let copies = packed(&part).map(|(piece, offset)| {
                // SAFETY: the caller vouches for the source, and the pinned memory is new.
                unsafe { move_bytes(staged.address + offset, piece.on_host, piece.bytes) };
                copy_of(piece.in_buffer, pinned.offset + offset, piece.bytes)
            });
            self.record(
                buffer,
                pinned.buffer,
                &Vec::from_iter(copies),
                Some(staged.clone()),
            )?;
            if parts.peek().is_some() {
                in_flight.push_back(self.sink.end()?);
            }
        }
        Ok(())
    }

    /// # Safety
    /// The host may write its side of each piece.
    unsafe fn download(
        &self,
        buffer: vk::Buffer,
        mut parts: impl Iterator<Item = Vec<Piece>>,
    ) -> Result<()> {
        let mut in_flight = VecDeque::new();
        loop {
            for part in parts.by_ref().take(PARTS_IN_FLIGHT - in_flight.len()) {
                let staged = self.stage(&part)?;
                let pinned = staged.located();
                let copies = packed(&part).map(|(piece, offset)| {
                    copy_of(pinned.offset + offset, piece.in_buffer, piece.bytes)
                });
                self.record(
                    pinned.buffer,
                    buffer,
                    &Vec::from_iter(copies),
                    Some(staged.clone()),
                )?;
                in_flight.push_back((self.sink.end()?, staged, part));
            }
            let Some((end, staged, part)) = in_flight.pop_front() else {
                return Ok(());
            };
            end.wait()?;
            for (piece, offset) in packed(&part) {
                // SAFETY: the caller vouches for the target, and the device has written the source.
                unsafe { move_bytes(piece.on_host, staged.address + offset, piece.bytes) };
            }
        }
    }
}

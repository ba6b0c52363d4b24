//! The container's bytes. Numbers are little-endian.
//!
//! | offset | size | content |
//! |---|---|---|
//! | 0 | 8 | [`MAGIC`] |
//! | 8 | 4 | [`VERSION`] |
//! | 12 | 4 | major version of the LLVM that wrote the bitcode |
//! | 16 | 8 | length of the whole container |
//! | 24 | 8 | length of the index, which ends the container |
//! | 32 | 16 | checksum of the bytes above and the index |
//!
//! The index names blobs, each with a checksum that is verified when the blob is read. So
//! opening a container costs nothing for the kernels that are never launched.

use crate::spirv_abi::SpirvForm;
use crate::{DataSegment, Kernel, KernelCode, validate};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;

pub const MAGIC: [u8; 8] = *b"HIPPARCO";
pub const VERSION: u32 = 1;
pub const HEADER_BYTES: usize = 48;
const CHECKSUM_AT: usize = 32;
/// An image may come as a bare pointer, so a length is believed only up to this.
const MOST_BYTES: u64 = 4 << 30;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("this is not a Hipparcos code object")]
    NotAContainer,
    #[error("the code object has format {0}, and this Hipparcos reads up to {VERSION}: upgrade it")]
    TooNew(u32),
    #[error("the code object is damaged: {0}")]
    Damaged(String),
}

type Result<T> = std::result::Result<T, FormatError>;

fn damaged(why: impl ToString) -> FormatError {
    FormatError::Damaged(why.to_string())
}

/// The first half of a BLAKE3 hash. It identifies content, so it also serves in cache keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Digest(pub u64, pub u64);

impl Digest {
    pub fn of(parts: &[&[u8]]) -> Self {
        let mut hasher = blake3::Hasher::new();
        for part in parts {
            hasher.update(part);
        }
        Self::from_bytes(hasher.finalize().as_bytes())
    }

    fn from_bytes(bytes: &[u8]) -> Self {
        Self(number(&bytes[..8]), number(&bytes[8..16]))
    }

    pub fn to_bytes(self) -> [u8; 16] {
        (u128::from(self.1) << 64 | u128::from(self.0)).to_le_bytes()
    }
}

fn number(bytes: &[u8]) -> u64 {
    let fold = |sum, byte: &u8| sum << 8 | u64::from(*byte);
    bytes.iter().rev().fold(0, fold)
}

/// A range of a container's bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blob {
    offset: u64,
    pub length: u64,
    pub digest: Digest,
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct Index {
    /// Sorted by name. Each blob holds a [`KernelCode`].
    kernels: Vec<(String, Blob)>,
    /// The highest of the kernels' own.
    #[serde(skip_serializing_if = "Option::is_none")]
    capability: Option<u32>,
    data: DataSegment,
    initial_data: Option<Blob>,
    /// Named blobs that only some containers have, such as the names that hipRTC resolved.
    attachments: Vec<(String, Blob)>,
}

/// An opened container.
pub struct Container {
    bytes: Cow<'static, [u8]>,
    index: Index,
}

impl Container {
    /// The length of the container that starts with `header`, for images passed without one.
    pub fn length(header: &[u8]) -> Result<usize> {
        if !header.starts_with(&MAGIC) {
            return Err(FormatError::NotAContainer);
        }
        if header.len() < HEADER_BYTES {
            return Err(damaged("its header is cut short"));
        }
        let length = number(&header[16..24]);
        match number(&header[8..12]) as u32 {
            0 => Err(damaged("it has no format version")),
            1..=VERSION if length > MOST_BYTES => Err(damaged("it claims more than 4 GiB")),
            1..=VERSION => Ok(length as usize),
            newer => Err(FormatError::TooNew(newer)),
        }
    }

    /// Opens the container at the start of `bytes`.
    pub fn open(bytes: impl Into<Cow<'static, [u8]>>) -> Result<Self> {
        let bytes = bytes.into();
        let length = Self::length(&bytes)?;
        let index = length
            .checked_sub(number(&bytes[24..32]) as usize)
            .filter(|start| *start >= HEADER_BYTES)
            .and_then(|start| bytes.get(start..length))
            .ok_or_else(|| damaged("it is cut short"))?;
        if Digest::of(&[&bytes[..CHECKSUM_AT], index]) != Digest::from_bytes(&bytes[CHECKSUM_AT..])
        {
            return Err(damaged("its index has the wrong checksum"));
        }
        let index: Index = serde_json::from_slice(index).map_err(damaged)?;
        if !index.kernels.is_sorted_by_key(|(name, _)| name) {
            return Err(damaged("its kernels are out of order"));
        }
        validate::data(&index.data).map_err(damaged)?;
        Ok(Self { bytes, index })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes[..number(&self.bytes[16..24]) as usize]
    }

    /// Identifies the whole content.
    pub fn digest(&self) -> Digest {
        Digest::from_bytes(&self.bytes[CHECKSUM_AT..])
    }

    /// The major version of the LLVM that wrote the bitcode; an older one cannot read it.
    pub fn llvm_major(&self) -> u32 {
        number(&self.bytes[12..16]) as u32
    }

    /// The compute capability that all its kernels run on.
    pub fn capability(&self) -> u32 {
        self.index.capability.unwrap_or(crate::BASE_CAPABILITY)
    }

    pub fn kernel_names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.index.kernels.iter().map(|(name, _)| name.as_str())
    }

    pub fn kernel(&self, name: &str) -> Result<Option<KernelCode>> {
        let kernels = &self.index.kernels;
        let Ok(at) = kernels.binary_search_by(|(other, _)| other.as_str().cmp(name)) else {
            return Ok(None);
        };
        let code = serde_json::from_slice(self.read(&kernels[at].1)?).map_err(damaged)?;
        validate::kernel(&code).map_err(damaged)?;
        Ok(Some(code))
    }

    pub fn data(&self) -> &DataSegment {
        &self.index.data
    }

    /// The start of the data segment's initial content; the rest is zero.
    pub fn initial_data(&self) -> Result<&[u8]> {
        let blob = self.index.initial_data.as_ref();
        blob.map_or(Ok(&[]), |blob| self.read(blob))
    }

    pub fn attachment(&self, name: &str) -> Result<Option<&[u8]>> {
        let found = self
            .index
            .attachments
            .iter()
            .find(|(other, _)| other == name);
        found.map(|(_, blob)| self.read(blob)).transpose()
    }

    pub fn read(&self, blob: &Blob) -> Result<&[u8]> {
        let bytes = (self.bytes().get(blob.offset as usize..))
            .and_then(|rest| rest.get(..blob.length as usize))
            .ok_or_else(|| damaged("a part lies outside it"))?;
        if Digest::of(&[bytes]) != blob.digest {
            return Err(damaged("a part has the wrong checksum"));
        }
        Ok(bytes)
    }
}

/// Builds a container.
pub struct Writer {
    bytes: Vec<u8>,
    index: Index,
}

impl Writer {
    pub fn new(llvm_major: u32) -> Self {
        let mut bytes = [
            &MAGIC[..],
            &VERSION.to_le_bytes(),
            &llvm_major.to_le_bytes(),
        ]
        .concat();
        bytes.resize(HEADER_BYTES, 0);
        let index = Index::default();
        Self { bytes, index }
    }

    pub fn add_kernel(&mut self, kernel: Kernel, portable: &[u8], spirv: &[(SpirvForm, Vec<u8>)]) {
        let name = kernel.name.clone();
        self.index.capability = self.index.capability.max(kernel.capability);
        let code = KernelCode {
            kernel,
            portable: self.add(portable),
            spirv: (spirv
                .iter()
                .map(|(form, code)| (form.clone(), self.add(code))))
            .collect(),
        };
        let record = self.add(&to_json(&code));
        self.index.kernels.push((name, record));
    }

    pub fn set_data(&mut self, data: DataSegment, initial: &[u8]) {
        let used = initial.iter().rposition(|byte| *byte != 0);
        self.index.initial_data = used.map(|last| self.add(&initial[..=last]));
        self.index.data = data;
    }

    pub fn attach(&mut self, name: &str, content: &[u8]) {
        let blob = self.add(content);
        self.index.attachments.push((name.to_owned(), blob));
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.index.kernels.sort_by(|a, b| a.0.cmp(&b.0));
        seal(self.bytes, &to_json(&self.index))
    }

    fn add(&mut self, content: &[u8]) -> Blob {
        self.bytes.resize(self.bytes.len().next_multiple_of(8), 0);
        let offset = self.bytes.len() as u64;
        self.bytes.extend_from_slice(content);
        Blob {
            offset,
            length: content.len() as u64,
            digest: Digest::of(&[content]),
        }
    }
}

/// Appends the index, and completes the header.
fn seal(mut bytes: Vec<u8>, index: &[u8]) -> Vec<u8> {
    let length = (bytes.len() + index.len()) as u64;
    bytes[16..24].copy_from_slice(&length.to_le_bytes());
    bytes[24..32].copy_from_slice(&(index.len() as u64).to_le_bytes());
    let checksum = Digest::of(&[&bytes[..CHECKSUM_AT], index]);
    bytes[CHECKSUM_AT..HEADER_BYTES].copy_from_slice(&checksum.to_bytes());
    bytes.extend(index);
    bytes
}

fn to_json(table: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(table).expect("the tables hold only numbers, text and lists")
}

#[cfg(test)]
mod tests;

//! Finds the extent of a code object that comes as a bare pointer.

use crate::prelude::*;
use hipparcos_container::image::{TEXT_HEADING, from_text};
use hipparcos_container::{Container, HEADER_BYTES, MAGIC};

const BUNDLE_MAGIC: &[u8] = b"__CLANG_OFFLOAD_BUNDLE__";
const SPIRV_MAGIC: u32 = 0x0723_0203;
/// Start the wrappers that clang makes for CUDA and for HIP.
const WRAPPER_MAGICS: [u32; 2] = [0x4662_43b1, 0x4849_5046];

/// Reads no further than the first byte that differs, since the image may be short.
fn starts_with(image: Untyped, magic: &[u8]) -> bool {
    magic
        .iter()
        .enumerate()
        .all(|(at, byte)| image.offset(at).read() == Ok(*byte))
}

/// The container or SPIR-V module at `image`, looking through clang's wrappers and bundles.
pub fn bytes<'a>(image: Untyped) -> Result<&'a [u8]> {
    image.read::<u8>()?;
    if starts_with(image, &MAGIC) {
        image.bytes(Container::length(image.bytes(HEADER_BYTES)?)?)
    } else if WRAPPER_MAGICS
        .iter()
        .any(|magic| starts_with(image, &magic.to_le_bytes()))
    {
        bytes(image.offset(8).read()?)
    } else if starts_with(image, BUNDLE_MAGIC) {
        bundled(image)
    } else if starts_with(image, &SPIRV_MAGIC.to_le_bytes()) {
        image.bytes(spirv_length(image)?)
    } else {
        Err(Code::InvalidImage.because("this is neither a Hipparcos code object nor SPIR-V"))
    }
}

/// A copy of the code object at `image`, which may also be in its text form.
pub fn copy(image: Untyped) -> Result<Vec<u8>> {
    match starts_with(image, TEXT_HEADING.as_bytes()) {
        true => of_file(image.output::<u8>().input().c_text()?.to_bytes().to_vec()),
        false => Ok(bytes(image)?.to_vec()),
    }
}

/// The first entry that is not empty, as the host's is.
fn bundled<'a>(bundle: Untyped) -> Result<&'a [u8]> {
    let mut entry = bundle.offset(BUNDLE_MAGIC.len() + 8);
    for _ in 0..bundle.offset(BUNDLE_MAGIC.len()).read::<u64>()? {
        let [offset, size, name_bytes]: [usize; 3] = entry.read()?;
        if size > 0 {
            return bundle.offset(offset).bytes(size);
        }
        entry = entry.offset(24).offset(name_bytes);
    }
    Err(Code::InvalidImage.because("the bundle holds no device code"))
}

/// SPIR-V states no length. It ends with a function, once every function that it names is there.
fn spirv_length(image: Untyped) -> Result<usize> {
    const ENTRY_POINT: u32 = 15;
    const FUNCTION: u32 = 54;
    const FUNCTION_END: u32 = 56;
    const FUNCTION_CALL: u32 = 57;
    let word = |index: usize| image.offset(4 * index).read::<u32>();
    let (mut named, mut defined) = (
        std::collections::BTreeSet::new(),
        std::collections::BTreeSet::new(),
    );
    let mut at = 5;
    loop {
        let (count, opcode) = (word(at)? as usize >> 16, word(at)? & 0xffff);
        ensure(
            count > 0,
            Code::InvalidImage,
            "the SPIR-V module is cut short",
        )?;
        match opcode {
            ENTRY_POINT => named.insert(word(at + 2)?),
            FUNCTION_CALL => named.insert(word(at + 3)?),
            FUNCTION => defined.insert(word(at + 2)?),
            FUNCTION_END if named.is_subset(&defined) => return Ok(4 * (at + count)),
            _ => false,
        };
        at += count;
    }
}

/// The code object in a file's bytes.
pub fn of_file(content: Vec<u8>) -> Result<Vec<u8>> {
    if content.starts_with(TEXT_HEADING.as_bytes()) {
        return Ok(from_text(&content).map_err(hipparcos_device::Error::from)?);
    }
    if !content.starts_with(BUNDLE_MAGIC) {
        let is_known =
            content.starts_with(&MAGIC) || content.starts_with(&SPIRV_MAGIC.to_le_bytes());
        ensure(
            is_known,
            Code::InvalidImage,
            "this is neither a Hipparcos code object nor SPIR-V",
        )?;
        return Ok(content);
    }
    let start = content
        .windows(MAGIC.len())
        .position(|window| window == MAGIC);
    let start = start
        .ok_or_else(|| Code::InvalidImage.because("the bundle holds no Hipparcos code object"))?;
    Ok(content[start..].to_vec())
}

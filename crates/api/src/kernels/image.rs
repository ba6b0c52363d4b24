//! Finds the extent of a code object that comes as a bare pointer, and makes one of PTX.

use crate::prelude::*;
use hipparcos_container::image::{
    MACHINE_CODE_MAGICS, TEXT_HEADING, from_text, is_bitcode, is_ptx, refusal_of_machine_code,
};
use hipparcos_container::{Container, HEADER_BYTES, MAGIC};
use hipparcos_runtime::tell_user;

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
        let magic = MACHINE_CODE_MAGICS.iter().find(|it| starts_with(image, it));
        Err(unknown(magic.copied().unwrap_or_default()))
    }
}

fn unknown(start: &[u8]) -> Error {
    let why = "this is not a Hipparcos code object, PTX or SPIR-V";
    Code::InvalidImage.because(refusal_of_machine_code(start).unwrap_or(why))
}

/// Says why the code cannot be loaded, since many clients show only the error's number.
fn tell(error: &Error) {
    tell_user(&format_args!(
        "cannot load a module: {}",
        error.message.trim_end()
    ));
}

fn compile(content: Vec<u8>) -> Result<Vec<u8>> {
    hipparcos_rtc::link(&[("the module".into(), content)]).map_err(crate::rtc::explain)
}

/// A copy of the code object at `image`, which may also be PTX or our text form.
pub fn copy(image: Untyped) -> Result<Vec<u8>> {
    let first = image.read::<u8>()?;
    let is_text = first.is_ascii_whitespace() || b"/.\xef".contains(&first);
    match is_text {
        true => of_file(image.output::<u8>().input().c_text()?.to_bytes().to_vec()),
        false => Ok(bytes(image).inspect_err(tell)?.to_vec()),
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
    code_in(content).inspect_err(tell)
}

fn code_in(content: Vec<u8>) -> Result<Vec<u8>> {
    if content.starts_with(TEXT_HEADING.as_bytes()) {
        let decoded = from_text(&content).map_err(hipparcos_device::Error::from)?;
        return if is_bitcode(&decoded) {
            compile(content)
        } else {
            Ok(decoded)
        };
    } else if is_ptx(&content) {
        return compile(content);
    }
    if !content.starts_with(BUNDLE_MAGIC) {
        let is_known =
            content.starts_with(&MAGIC) || content.starts_with(&SPIRV_MAGIC.to_le_bytes());
        return if is_known {
            Ok(content)
        } else {
            Err(unknown(&content))
        };
    }
    let start = content
        .windows(MAGIC.len())
        .position(|window| window == MAGIC);
    let start = start
        .ok_or_else(|| Code::InvalidImage.because("the bundle holds no Hipparcos code object"))?;
    Ok(content[start..].to_vec())
}

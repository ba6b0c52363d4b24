//! hipRTC, NVRTC, the NVVM library and the linkers, over the `hipparcos-rtc` crate.

pub mod jit_link;
pub mod linker;
pub mod nvvm;
pub mod program;

use crate::prelude::*;
use hipparcos_rtc::Fault;

pub fn explain(error: hipparcos_rtc::Error) -> Error {
    let code = match error.fault {
        Fault::Option => Code::InvalidOption,
        Fault::Source => Code::Compilation,
        Fault::Link => Code::Linking,
        Fault::Ptx => Code::InvalidPtx,
        Fault::Tool => Code::Unknown,
    };
    code.because(error.log)
}

/// A name or an option. Bytes that are not UTF-8 could not be passed on faithfully.
fn texts(list: In<In<u8>>, count: i32) -> Result<Vec<String>> {
    require(count >= 0, "a count is negative")?;
    let list = list.to_vec(count as usize)?;
    list.iter()
        .map(|text| text.text().map(str::to_owned))
        .collect()
}

/// These libraries hand over each result in two calls: one for its size, and one for its bytes.
pub fn give_size(content: Result<Vec<u8>>, bytes: Out<usize>) -> Result<()> {
    bytes.write(content?.len())
}

pub fn give(content: Result<Vec<u8>>, buffer: Out<u8>) -> Result<()> {
    buffer.write_all(&content?)
}

//! hipRTC, NVRTC and the linker calls, over the `hipparcos-rtc` crate.

pub mod linker;
pub mod program;

use crate::prelude::*;
use hipparcos_rtc::Fault;

fn explain(error: hipparcos_rtc::Error) -> Error {
    let code = match error.fault {
        Fault::Option => Code::InvalidOption,
        Fault::Source => Code::Compilation,
        Fault::Link => Code::Linking,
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

//! Remembers the block sizes with which each kernel has run. Vectorised code and SPIR-V are
//! for one size, so compiling ahead needs to know them.

use crate::cache;
use hipparcos_container::KernelCode;

const MOST: usize = 32;

pub fn known(code: &KernelCode) -> Vec<[u32; 3]> {
    let entry = cache::get(&[b"block sizes", &code.portable.digest.to_bytes()]);
    let sizes = entry.and_then(|entry| serde_json::from_slice(&entry.bytes).ok());
    sizes.unwrap_or_default()
}

pub fn remember(code: &KernelCode, block: [u32; 3]) {
    let mut sizes = known(code);
    if !sizes.contains(&block) {
        sizes.insert(0, block);
        sizes.truncate(MOST);
        let bytes = serde_json::to_vec(&sizes).unwrap_or_default();
        cache::put(&[b"block sizes", &code.portable.digest.to_bytes()], &bytes);
    }
}
